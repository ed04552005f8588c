"""The whole truth about one night."""

from msgspec import Struct, field

from games.bomber_command import routes
from games.bomber_command.kit import Kit
from games.bomber_command.pieces import (
    Air,
    Bombing,
    Fighter,
    Mission,
    Play,
    Plot,
    Score,
    Seen,
    Sighting,
    Sky,
)
from games.bomber_command.terms import (
    SIDES,
    Area,
    AttackKind,
    RaidId,
    RaidKind,
    UnitId,
    Zone,
)
from games.bomber_command.view import Ask, Counter, Marker, RaidBox, Target, When
from games.core.hexes import Hex
from games.core.kits import Attached
from games.core.seats import Seat
from games.core.state import Question, State


class Raid(Struct):
    """`at` is the head's index in the track. `stretched` is the long stream of 7.2.3.

    `struck` lists the GCI units that have attacked it in this phase (9.3).
    """

    id: RaidId
    plot: Plot
    at: int = -1
    stretched: bool = False
    losses: int = 0
    disruption: int = 0
    damage: int = 0
    hunts: int = 0
    oboe_lost: bool = False
    resolved: bool = False
    recovered: bool = False
    struck: list[UnitId] = field(default_factory=list)

    @property
    def kind(self) -> RaidKind:
        return self.plot.kind


class Deck(Struct):
    """Cards are drawn blind from `pile`, so it has no order. `hand` gives the turn of each draw."""

    pile: list[int] = field(default_factory=list)
    hand: dict[int, int] = field(default_factory=dict)
    discards: list[int] = field(default_factory=list)
    sealed: tuple[list[int], int] | None = None
    """The cards to give up and the number to draw, held until both sides have chosen."""


class Drop(Struct):
    """10.2: a bomb marker, and the raid that it belongs to."""

    city: str
    turn: int
    raid: RaidId


class Opening(Struct):
    """9.1.2: a combat marker, and the raid that it belongs to."""

    marker: Marker
    raid: RaidId


class Attack(Struct, omit_defaults=True):
    """A German attack. `hex` gives the weather.

    `announced` is set once a fighter has been told what it is attacking (9.9), and `outbound`
    once Dropped Guard has been turned down. `bonus` is from Stragglers: Himmelbett.
    """

    kind: AttackKind
    raid: RaidId
    hex: Hex
    unit: UnitId | None = None
    city: str = ""
    stacked: bool = False
    flak: int = 0
    bonus: int = 0
    optional: bool = False
    announced: bool = False
    outbound: bool = False
    spending: bool = False
    losses: int = 0
    disruption: int = 0
    six: bool = False
    silenced: bool = False


class Moment(Struct, omit_defaults=True):
    """An open card window. Moments nest, as when a card starts an attack or draws a reply."""

    when: When
    plays: list[Play] = field(default_factory=list)
    units: list[UnitId] = field(default_factory=list)
    card: Play | None = None
    attack: Attack | None = None
    area: Area | None = None
    streams: bool = False
    cancelled: bool = False
    interrupted: bool = False


class Night(State, kw_only=True):
    sky: Sky = field(default_factory=Sky)
    air: Air = field(default_factory=Air)
    score: Score = field(default_factory=Score)
    weather_markers: dict[Zone, int] = field(default_factory=dict)
    targets: list[Target] = field(default_factory=list)
    moon_turn: int = 0
    """From the target chit (12.1.2)."""
    raids: dict[RaidId, Raid] = field(default_factory=dict)
    boxes: dict[RaidId, RaidBox] = field(default_factory=dict)
    """What has been made public about each raid (8.3)."""
    fighters: dict[UnitId, Fighter] = field(default_factory=dict)
    missions: dict[UnitId, Mission] = field(default_factory=dict)
    decks: dict[Seat, Deck] = field(default_factory=lambda: {seat: Deck() for seat in SIDES})
    turn_cards: list[Play] = field(default_factory=list)
    moments: list[Moment] = field(default_factory=list)
    counters: list[Counter] = field(default_factory=list)
    openings: list[Opening] = field(default_factory=list)
    drops: list[Drop] = field(default_factory=list)
    attacks: list[Attack] = field(default_factory=list)
    attacks_this_turn: int = 0
    pausing: bool = False
    """The German side asked to roll this phase's attacks one at a time."""
    sightings: list[Sighting] = field(default_factory=list)
    cities: dict[str, Bombing] = field(default_factory=dict)
    resolving: Drop | None = None
    closing: bool = False

    kit = Attached[Kit]()

    @property
    def moment(self) -> Moment:
        return self.moments[-1]

    @property
    def bombing(self) -> Bombing:
        assert self.resolving is not None
        return self.cities[self.resolving.city]

    def sight(self, hex_: Hex, how: Seen) -> None:
        """7.2.5: kept in order of hex, since the order of the raids is a secret."""
        self.sightings = sorted({*self.sightings, Sighting(self.turn, hex_, how)})

    def hexes_of(self, raid: Raid) -> routes.Track:
        """The map hexes that a raid holds now, head first."""
        held = routes.held(self.kit, raid.plot, raid.at)
        return (*held, raid.plot.track[raid.at - 1]) if raid.stretched else held

    def raid_in(self, hex_: Hex) -> Raid:
        """4.4: no two raids share a hex once they have moved."""
        return next(raid for raid in self.raids.values() if hex_ in self.hexes_of(raid))

    def in_england(self) -> list[Raid]:
        return [
            raid
            for raid in self.raids.values()
            if raid.at >= len(raid.plot.track) and not raid.recovered
        ]

    def inside(self, raid: Raid) -> list[Fighter]:
        return [fighter for fighter in self.fighters.values() if fighter.raid == raid.id]


class Query(Question, kw_only=True):
    """A question of this game."""

    def ask(self, night: Night, seat: Seat) -> Ask:
        raise TypeError(f"{type(self).__name__} asks nothing")
