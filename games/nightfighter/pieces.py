"""2.2: the aircraft, the markers, and the record of what has been searched."""

from msgspec import Struct, field

from games.core.hexes import Hex, Spot
from games.core.seats import Seat
from games.nightfighter.terms import Gear, Moon, Radar, Role, Skill, Status, Visibility

H2S_NUMBER = 6  # 24.3.1
RANGES = {Visibility.POOR: (0, 1), Visibility.MODERATE: (0, 3), Visibility.GOOD: (1, 5)}
"""3.3.2: how far a bomber can be seen in the dark, and when it is lit."""


class Sky(Struct, frozen=True):
    """3.3"""

    moon: Moon = Moon.NONE
    visibility: Visibility = Visibility.MODERATE
    cloudy: bool = False

    @property
    def moonlit(self) -> bool:
        return self.moon is not Moon.NONE


class Fit(Struct, frozen=True):
    """An aircraft type as it flies tonight."""

    aircraft: str
    speed: str
    ai: str = ""
    gear: tuple[Gear, ...] = ()

    def mp(self, turn: int, *, hurrying: bool = False) -> int:
        """7.2, 9.1: a star is one more on even turns. 28.2: hurrying adds half a step."""
        halves = 2 * int(self.speed[0]) + self.speed.endswith("*") + hurrying
        return halves // 2 + (halves % 2 and turn % 2 == 0)


class Fighter(Struct, kw_only=True):
    """2.2.1, 5.1: all of this is on the player's map.

    `track` is every hex that it has been in, and its last move was the final `spent` of them.
    `shaken` is the turn on which it last evaded or corkscrewed, and `stalled` the turn whose
    move it misses after breaking away. `engaged` is true once it has had its turn in the Combat
    phase, and `attacked` is also true of an attack broken off.
    """

    name: str
    number: int
    seat: Seat
    fit: Fit
    skill: Skill = Skill.REGULAR
    status: Status = Status.WAITING
    hex: Hex = Hex("")
    facing: int = 0
    hits: int = 0
    dives: int = 0
    alert: bool = False
    blind_until: int = 0
    shaken: int = 0
    stalled: int = 0
    warned: bool = False
    spent: int = 0
    turned: bool = False
    dived: bool = False
    engaged: bool = False
    attacked: bool = False
    fired_oblique: bool = False
    poor_position: bool = False
    track: list[Hex] = field(default_factory=list)

    @property
    def flying(self) -> bool:
        return self.status is Status.FLYING

    @property
    def in_play(self) -> bool:
        return self.status in (Status.WAITING, Status.FLYING)

    def blind(self, turn: int) -> bool:
        """17.3.2"""
        return 0 < turn <= self.blind_until

    def can_search(self, turn: int) -> bool:
        """17.3.2, 17.4.4, 27.3.1: with eyes, AI or a homing set."""
        return self.flying and not self.blind(turn) and self.shaken != turn


class Marker(Struct, kw_only=True):
    """2.2.4, 2.2.5, 2.2.6: what the player knows of a bomber while it is fixed or tallied.

    `lit` is the zone that holds it. `seen_hits` are those scored since it was last found.
    """

    hex: Hex = Hex("")
    facing: int = 0
    lit: str = ""
    fixed_by: list[str] = field(default_factory=list)
    tallied_by: list[str] = field(default_factory=list)
    seen_hits: int = 0
    corkscrewed: bool = False

    @property
    def held(self) -> bool:
        return bool(self.lit or self.fixed_by or self.tallied_by)

    def marker(self) -> "Marker":
        return Marker(
            hex=self.hex,
            facing=self.facing,
            lit=self.lit,
            fixed_by=sorted(self.fixed_by),
            tallied_by=sorted(self.tallied_by),
            seen_hits=self.seen_hits,
            corkscrewed=self.corkscrewed,
        )


class Bomber(Marker, kw_only=True):
    """5.1: a bomber or an intruder, on the umpire's map.

    One that waits has its entry hex, and comes on at turn `due` with `spent` MP. `lot` breaks ties.
    `shown` is true while the player's map has its marker. `positions` says, for each fighter that
    has tallied it this turn, whether that was from a poor position (28.4). `armed` is a
    torpedo aboard, and `exposed` an intruder that has given itself away this turn (16.0).
    """

    id: int
    fit: Fit
    role: Role = Role.BOMBER
    status: Status = Status.WAITING
    due: int = 0
    lot: int = 0
    hits: int = 0
    alert: bool = False
    armed: bool = False
    shown: bool = False
    exposed: bool = False
    spent: int = 0
    turned: bool = False
    positions: dict[str, bool] = field(default_factory=dict)
    track: list[Hex] = field(default_factory=list)

    @property
    def number(self) -> int:
        """2.2.1"""
        return self.id % 10

    @property
    def flying(self) -> bool:
        return self.status is Status.FLYING

    @property
    def name(self) -> str:
        """For the umpire alone."""
        return f"{self.fit.aircraft} {self.id}"


class Search(Struct, frozen=True):
    """2.2.2: a search counter and its answer. `exact` is GCI's same-hex report (25.1.1).

    `fighter` carries it, if it is a homing set.
    """

    counter: str
    kind: Radar
    hex: Hex
    value: int
    fighter: str = ""
    contact: bool = False
    exact: bool = False
    sweeps: tuple[Hex, ...] = ()


class Report(Struct):
    """2.2.3, 13.1.4: what one turn showed the player, kept so that nobody needs a pencil.

    `fighters` are where those able to search stood. `zones` had a search marker. `lost` are where
    markers left the map, and `seen` where they stood at the turn's end. `faces` is the general
    tally roll. `contrails`, `warned` and `ambushed` name fighters.
    """

    turn: int
    fighters: dict[str, Spot] = field(default_factory=dict)
    searches: list[Search] = field(default_factory=list)
    zones: list[str] = field(default_factory=list)
    lost: list[Spot] = field(default_factory=list)
    seen: list[Spot] = field(default_factory=list)
    kills: list[Hex] = field(default_factory=list)
    faces: list[int] = field(default_factory=list)
    contrails: list[str] = field(default_factory=list)
    warned: list[str] = field(default_factory=list)
    ambushed: list[str] = field(default_factory=list)


class Score(Struct):
    """What is known of the victory points before the end. `kills` are where bombers fell."""

    kills: list[Hex] = field(default_factory=list)
    losses: int = 0
    torpedoes: int = 0
    lit_torpedoes: int = 0
