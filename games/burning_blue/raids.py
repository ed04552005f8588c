"""9: the Luftwaffe's plots, and its raids in the air. All of this is its own secret."""

from msgspec import Struct, field

from games.burning_blue.pieces import Gruppe, Stack
from games.burning_blue.room import Fix, Score, Silhouette
from games.burning_blue.terms import Course, Method, Spot


class Plot(Struct, kw_only=True):
    """9.2.1: one raid's plan. With no `target` it is a Freie Jagd, which flies `out` and `home`.

    It forms up `delay` turns after the start, at `height`. It stays at its `orbit` for `stay`
    turns. A Jabo comes down to `attack_height` at `descent` (9.4.4). Top cover goes home at
    `cover_home` after a dive (9.2.3). It flies as part of the raid `inside` until their routes
    part (9.2.5). `escape` is its secret way home, for the option of 10.3.4.
    """

    name: str
    chit: str
    fleet: int
    form: Spot
    recover: Spot
    height: int
    target: str = ""
    method: Method = Method.LEVEL
    delay: int = 0
    out: tuple[Spot, ...] = ()
    home: tuple[Spot, ...] = ()
    speed: int = 4
    orbit: Spot = ""
    stay: int = 0
    descent: Spot = ""
    attack_height: int = 0
    cover_home: int | None = None
    strafes: tuple[Spot, ...] = ()
    balloons: tuple[Spot, ...] = ()
    inside: str = ""
    escape: tuple[Spot, ...] = ()


class Feint(Struct, frozen=True):
    """9.3.1: dummy counter `dummy` stands from `delay` turns after the start, for `stay` turns.

    It is there at set-up if `delay` is below 0.
    """

    dummy: int
    at: Spot
    delay: int
    stay: int


class Plan(Struct):
    """One game's raids, by letter, and its units, by name."""

    plots: dict[str, Plot] = field(default_factory=dict)
    units: dict[str, Gruppe] = field(default_factory=dict)
    feints: list[Feint] = field(default_factory=list)


class Mission(Struct, kw_only=True):
    """One game of a campaign, or the only one. `draw` is its row of the surge table, or -1.

    `returned` are chits put back for their weather, and `chosen` is true once one has been picked.
    """

    time_of_day: str
    draw: int = -1
    chits: list[str] = field(default_factory=list)
    returned: list[str] = field(default_factory=list)
    chosen: bool = False
    plan: Plan = field(default_factory=Plan)


class Track(Struct):
    """9.2.2: every hex of a route. `turns` and `target` are places in it; -1 is no target."""

    spots: list[Spot]
    turns: list[int] = field(default_factory=list)
    target: int = -1


class Report(Struct, frozen=True):
    """11.5.4: the strength posted, or 0, and the error in the height."""

    strength: int
    error: int


class Raid(Stack, kw_only=True):
    """9.1. It has got to place `index` of its `track`, and should be flying at `height`.

    It is in the air from `forms` until it is `done`. `riders` are plots that fly inside it.
    `rejoin` is the place in its track that it is making for (9.3.7), and `wish` the hex and height
    that it would choose. It is `homing` once its route has been given up, `diving` when its next MP
    is for an attack, and has `struck` if it has bombed or strafed this turn. `met` are the
    squadrons that have attacked it, and `matched` what they count for (22.1). A `patrol` has come
    from the Channel patrol display.

    `number` is its public one, from when it is first `shown`; `last` is where it last was.
    """

    plot: Plot
    track: Track
    height: int
    forms: int
    target: str = ""
    index: int = 0
    formed: bool = False
    done: bool = False
    riders: list[Plot] = field(default_factory=list)
    course: Course = Course.TRUE
    sought: bool = False
    switched: bool = False
    homing: bool = False
    diving: bool = False
    struck: bool = False
    orbit_until: int = 0
    tally: str = ""
    rejoin: int | None = None
    wish: tuple[Spot, int] | None = None
    met: list[str] = field(default_factory=list)
    matched: float = 0.0
    patrol: bool = False
    lot: int = 0
    number: int = 0
    shown: bool = False
    report: Report | None = None
    last: Fix | None = None
    fixes: list[Fix] = field(default_factory=list)
    sighted: tuple[Silhouette, ...] = ()

    @property
    def flying(self) -> bool:
        return self.formed and not self.done

    @property
    def title(self) -> str:
        """For its owner."""
        return f"Raid {self.id}" + f" (Hostile {self.number})" * bool(self.number)


class Staff(Struct, kw_only=True):
    """The Luftwaffe's secrets. `missions` are the day's, of which `current` is being flown.

    `dummies` are the dummy counters on the map. `sealed` is the score that is held back until the
    end. `spent` are the chits of earlier days, `destroyed` the units lost for good, and `days`
    how many games each day has. `worth` is the VP of the chits flown so far, and
    `sorties` their aircraft.
    """

    missions: list[Mission] = field(default_factory=list)
    current: int = 0
    units: dict[str, Gruppe] = field(default_factory=dict)
    raids: dict[str, Raid] = field(default_factory=dict)
    dummies: dict[int, Spot] = field(default_factory=dict)
    sealed: Score = field(default_factory=Score)
    spent: list[str] = field(default_factory=list)
    destroyed: list[str] = field(default_factory=list)
    days: list[int] = field(default_factory=list)
    worth: int = 0
    sorties: int = 0

    def members(self, raid: Raid) -> list[Gruppe]:
        return [self.units[name] for name in raid.units]
