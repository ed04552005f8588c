"""Everything that lies open on the table, and what the plotters have been told of the raids."""

from msgspec import Struct, field

from games.burning_blue.pieces import Airfield, Dogfight, Formation, Squadron
from games.burning_blue.sky import Sky
from games.burning_blue.terms import Size, Spot, Status, Zone
from games.core.words import listed

HF_RANGE = 8  # 10.1.2


class Fix(Struct, frozen=True):
    """5.3.1: where a raid was at a time."""

    time: int
    at: Spot


class Silhouette(Struct, frozen=True):
    """12.1.2, 13.3.1: the back of a counter."""

    bomber: bool
    size: Size
    height: int
    disruption: int


class Contact(Struct, frozen=True, kw_only=True):
    """9.1.1, 11.1.1: a hostile raid counter. They are numbered as they first appear.

    One that is not `shown` has left the map, and `at` is where it was last `seen`. One that is
    shown but has no `height` is undetected. `strength` is in aircraft, or 0 where none is posted.
    `units` are as last seen, and are current while it is `tallied`. `bound` is its order counter.
    """

    number: int
    at: Spot
    seen: int
    shown: bool
    tallied: bool = False
    strength: int = 0
    height: int | None = None
    units: tuple[Silhouette, ...] = ()
    track: tuple[Fix, ...] = ()
    bound: Spot = ""
    orbiting: bool = False

    @property
    def title(self) -> str:
        return f"Hostile {self.number}"


class Activity(Struct, frozen=True, order=True):
    """9.3.1: a form-up counter, real or dummy, with its reported strength or 0."""

    at: Spot
    strength: int


class Score(Struct):
    """2.2.7, 22: the Luftwaffe's VP by their cause, and the aircraft that each side has lost."""

    points: dict[str, float] = field(default_factory=dict)
    raf_losses: int = 0
    ground_losses: int = 0
    german_losses: int = 0

    @property
    def total(self) -> float:
        return sum(self.points.values())

    def add(self, cause: str, points: float) -> None:
        if points:
            self.points[cause] = self.points.get(cause, 0.0) + points


class Room(Struct, kw_only=True):
    """`picture` is the box of the air picture's track, from 0 (12.1.5).

    `limit` is the scramble limit (20.1.1), and `extra` this turn's change to it. `response` is in
    flights (20.1). `gunfire` marks HAA that has fired this turn (14.1.2), and `balloons` those
    shot down (15.2). `bombed` lists the targets hit. `game` counts a campaign's, from 1.
    """

    day: int = 1
    game: int = 0
    time_of_day: str = ""
    start: int = 0
    now: int = 0
    sky: Sky = field(default_factory=Sky)
    squadrons: dict[str, Squadron] = field(default_factory=dict)
    formations: dict[str, Formation] = field(default_factory=dict)
    dogfights: dict[int, Dogfight] = field(default_factory=dict)
    fields: dict[str, Airfield] = field(default_factory=dict)
    dead_stations: list[str] = field(default_factory=list)
    dead_rooms: list[Zone] = field(default_factory=list)
    picture: int = 0
    limit: int = 1
    extra: int = 0
    hf_range: int = HF_RANGE
    response: int = 0
    gunfire: list[Spot] = field(default_factory=list)
    balloons: dict[Spot, int] = field(default_factory=dict)
    bombed: list[str] = field(default_factory=list)
    came_south: bool = False
    score: Score = field(default_factory=Score)

    def members(self, formation: Formation) -> list[Squadron]:
        return [self.squadrons[name] for name in formation.units]

    def leader(self, formation: Formation) -> Squadron:
        return self.squadrons[formation.units[0]]

    def formation_of(self, name: str) -> Formation | None:
        return next((each for each in self.formations.values() if name in each.units), None)

    def title(self, formation: Formation) -> str:
        if len(formation.units) == 1:
            return self.leader(formation).title
        return f"the wing of {listed(formation.units)}"

    def having(self, *statuses: Status) -> list[Squadron]:
        return [each for each in self.squadrons.values() if each.status in statuses]

    def field_at(self, name: str) -> Airfield:
        """To read. An airfield has a record only once something has happened to it."""
        return self.fields.get(name) or Airfield()
