"""What one seat may know of the night. `viewing` builds it."""

from enum import StrEnum

from msgspec import Struct, field

from games.bomber_command.pieces import (
    Air,
    Bombing,
    BombMarker,
    Fighter,
    Mission,
    Play,
    Plot,
    Score,
    Shift,
    Sighting,
    Sky,
)
from games.bomber_command.terms import Area, AttackKind, RaidId, RaidKind, UnitId
from games.core.hexes import Hex
from games.core.orders import Answer
from games.core.seats import Seat
from games.core.standing import StandingOrders
from games.core.views import View


class When(StrEnum):
    """6.2: the moments at which cards are played. Both sides know when each one comes."""

    PHASE = "phase"
    FIGHTER_MOVE = "fighter move"
    SCRAMBLE = "scramble"
    RAID_MOVE = "raid move"
    BOMB_DROP = "bomb drop"
    ATTACK = "attack"
    AFTER_ATTACK = "after attack"
    DETECTION = "detection"
    DETECTED = "detected"
    TAME_BOAR = "tame boar"
    INFILTRATION = "infiltration"
    RECOVERY = "recovery"
    MARKING = "marking"
    CONCENTRATION = "concentration"
    ERRORS = "errors"
    ACCURACY = "accuracy"
    CONVERSION = "conversion"
    REPLY = "reply"


class Asked(StrEnum):
    PATROL_POOL = "patrol pool"
    ZONES = "zones"
    MOON = "moon"
    PLOT = "plot"
    REDEPLOY = "redeploy"
    PICK = "pick"
    KEEP = "keep"
    DRAW = "draw"
    CARDS = "cards"
    REPLY = "reply"
    LEAVE = "leave"
    FLY = "fly"
    PATROLS = "patrols"
    INTRUDERS = "intruders"
    INTERCEPT = "intercept"
    NEXT_ATTACK = "next attack"
    STREAMS = "streams"
    TAME_BOAR = "tame boar"
    ADGB = "adgb"
    INTRUDE = "intrude"
    WEATHER_HEX = "weather hex"
    DROP_HEX = "drop hex"
    DEPLOY = "deploy"
    AIM = "aim"
    LOAD = "load"
    PLACE = "place"
    ERRORS = "errors"
    FIRES = "fires"


class Ask(Struct, omit_defaults=True):
    """What the seat is asked. `among` holds whatever the question chooses from."""

    kind: Asked
    about: str = ""
    among: tuple[str, ...] = ()
    count: int = 0
    leftover: Answer = ()


class Target(Struct, frozen=True):
    """3.3, 12.4.1: a main force's target."""

    city: str
    vp: int
    oil: bool = False
    follow_up: bool = False
    north: int = 0


class OwnRaid(Struct):
    """`at` is the head's index in its track: below 0 before entry, past the end in England.

    `hexes` are those that it holds now, head first.
    """

    id: RaidId
    plot: Plot
    at: int
    hexes: tuple[Hex, ...]
    recovered: bool
    losses: int
    disruption: int
    damage: int


class RaidBox(Struct):
    """8.3: a raid whose ID has come out. Under 12.5 its counts are None until the end."""

    id: RaidId
    kind: RaidKind | None
    bombed: str
    recovered: bool
    losses: int | None
    disruption: int | None
    damage: int | None
    hunts: int | None


class Counter(Struct, frozen=True, order=True):
    """8.2: a detected raid's head, or a part of its stream."""

    hex: Hex
    stream: bool


class Marker(Struct, frozen=True):
    """9.1.2: an attack that a raid's move has opened. `city` is the one being bombed."""

    hex: Hex
    kind: AttackKind
    city: str = ""


class AttackView(Struct):
    """An attack, as far as this seat knows it.

    `hex` is None inside a raid. `raid` and `against` are None until the seat is told.
    """

    kind: AttackKind
    unit: UnitId | None
    hex: Hex | None
    city: str
    stacked: bool
    strength: int
    raid: RaidId | None = None
    against: RaidKind | None = None
    heavy: bool = False
    damaged: bool = False
    spending: bool = False
    homebound: bool | None = None
    losses: int = 0
    six: bool = False
    silenced: bool = False
    bonus: int = 0
    optional: bool = False


class Window(Struct):
    """The moment in hand, and the cards that have been played into it.

    `units` are those that it concerns. `card` is the enemy card to reply to. `area` is where a
    fire is about to start. `streams` is whether a detection roll is high enough to show them.
    """

    when: When
    plays: tuple[Play, ...] = ()
    units: tuple[UnitId, ...] = ()
    card: Play | None = None
    attack: AttackView | None = None
    area: Area | None = None
    streams: bool = False


class Sketch(Struct):
    """A draft, to be drawn as arrows. Plots and missions here replace those of the view."""

    plots: tuple[Plot, ...] = ()
    missions: dict[UnitId, Mission] = field(default_factory=dict)
    moves: dict[UnitId, Hex] = field(default_factory=dict)
    strikes: tuple[tuple[Hex, Hex], ...] = ()
    shifts: tuple[Shift, ...] = ()
    areas: tuple[Area, ...] = ()
    bombing: Bombing | None = None


class NightView(View, kw_only=True):
    sky: Sky
    air: Air
    score: Score
    fighters: dict[UnitId, Fighter]
    counters: tuple[Counter, ...]
    markers: tuple[Marker, ...]
    bomb_markers: tuple[BombMarker, ...]
    sightings: tuple[Sighting, ...]
    boxes: tuple[RaidBox, ...]
    in_england: int
    bombers_lost: int
    """All losses rolled so far, Mosquito claims included."""
    turn_cards: tuple[Play, ...]
    """Cards whose effect lasts for this turn."""
    cities: tuple[Bombing, ...]
    bombing: Bombing | None
    """The city map being resolved now."""
    closing: bool
    """11.0: the raids are home, and only the fighters' landings remain."""
    hand_sizes: dict[Seat, int]
    deck_sizes: dict[Seat, int]
    discards: dict[Seat, tuple[int, ...]]
    window: Window | None = None
    attacks: tuple[AttackView, ...] = ()
    """Declared and still to be rolled."""

    # The seat's own secrets. Targets and raids are shown to everyone once the game is over.
    hand: tuple[int, ...] = ()
    held_since: dict[int, int] = field(default_factory=dict)
    standing: StandingOrders = field(default_factory=dict)
    missions: dict[UnitId, Mission] = field(default_factory=dict)
    targets: tuple[Target, ...] = ()
    raids: tuple[OwnRaid, ...] = ()
    ask: Ask | None = None
    sketch: Sketch | None = None
