"""Records that lie open on the table, so that the state and the views share their types."""

from enum import StrEnum

from msgspec import Struct, field

from games.bomber_command.terms import Area, RaidId, RaidKind, Status, Task, UnitId, Weather, Zone
from games.core.hexes import Hex


class Fighter(Struct, omit_defaults=True):
    """A nightfighter unit and its markers (2.3.4).

    In the air it has a `hex`, unless it is inside the raid `raid`, whose place is secret.
    `box` is the city or beacon that it is stacked on.
    """

    name: UnitId
    status: Status = Status.READY
    hex: Hex | None = None
    box: str = ""
    raid: RaidId | None = None
    fuel: int = 0
    depleted: bool = False
    scrambling: bool = False
    gci: bool = False
    rtb: bool = False
    intruder: bool = False

    @property
    def airborne(self) -> bool:
        return self.status is Status.AIRBORNE

    @property
    def free(self) -> bool:
        """On the map with no marker that bars an attack (7.4.2, 7.4.3, 9.3, 12.2.2)."""
        return self.hex is not None and not (
            self.scrambling or self.gci or self.rtb or self.intruder
        )


class Mission(Struct, frozen=True):
    """Where a unit was sent. It keeps going until it is there. Only the German side sees it."""

    hex: Hex
    task: Task
    box: str = ""


class Plot(Struct, frozen=True):
    """4.2: a raid's flight path, hex by hex from entry to exit. Only the British side sees it.

    `aim` is the index of the target's hex in `track`. `target` is a city or a mine hex.
    An escort flies with the plot numbered `parent` as far as the index `split` (4.4.1).
    """

    kind: RaidKind
    track: tuple[Hex, ...]
    target: str = ""
    aim: int | None = None
    entry: int = 1
    slow: bool = False
    heavy: bool = False
    parent: int | None = None
    split: int | None = None


class Sky(Struct):
    """3.4. `moon_up` and `moon_down` are the first turns with and without the moon."""

    weather: dict[Zone, Weather] = field(default_factory=dict)
    bad: bool = False
    visibility: int = 0
    dawn: int = 0
    moon_up: int | None = None
    moon_down: int | None = None
    wind: int | None = None
    fido: bool = False


class Air(Struct):
    """The jamming track (8.1), and the markers and cards whose effects last."""

    jamming: int = 0
    naxos: bool = False
    beleuchter: bool = False
    alerted: bool = False
    intruders: int = 0
    redeployed: list[str] = field(default_factory=list)
    mobile_flak: list[str] = field(default_factory=list)
    patrols: list[int] = field(default_factory=list)
    spent_patrols: list[tuple[int, int]] = field(default_factory=list)
    """The strength of each, and the turn of its return (9.2.4)."""
    spare_patrols: list[int] = field(default_factory=list)


class Play(Struct, frozen=True):
    """A card, the use declared for it (6.2.4), and what it is played on."""

    card: int
    use: str
    target: str = ""


class Seen(StrEnum):
    """How a raid gave itself away."""

    HEAD = "raid"
    STREAM = "stream"
    FLAK = "flak"
    GCI = "GCI"
    BOMBS = "bombs"
    MINES = "mines"
    FIGHTER = "fighter"


class Sighting(Struct, frozen=True, order=True):
    """7.2.5: some raid was in this hex on this turn."""

    turn: int
    hex: Hex
    how: Seen


class BombMarker(Struct):
    """2.3.6, 10.2: it reads Bomb Drop on `turn`, and Resolve Bombing on the next."""

    city: str
    turn: int


class Pile(Struct, omit_defaults=True):
    """What lies in one area. `old` counters are those of an earlier raid (10.6)."""

    he: int = 0
    incendiaries: int = 0
    fires: int = 0
    old_he: int = 0
    old_incendiaries: int = 0
    old_fires: int = 0
    firestorm: bool = False


class Method(StrEnum):
    """10.3.2"""

    NEWHAVEN = "Newhaven"
    PARRAMATTA = "Parramatta"
    WANGANUI = "Wanganui"


class Bombing(Struct):
    """A city map in use (10.1).

    `heading` is the compass point, from 0, on which the approach marker lies from the TI.
    `cup` holds the bombs not yet placed. `converted` counts how many of the TI area and the
    approach area have had their turn (10.5.3).
    """

    city: str
    north: int = 0
    aimpoint: Area | None = None
    ti: Area | None = None
    approach: Area | None = None
    heading: int = 0
    drift: int | None = None
    method: Method = Method.NEWHAVEN
    shift: int = 0
    cup: Pile = field(default_factory=Pile)
    piles: dict[Area, Pile] = field(default_factory=dict)
    errors: int = 0
    accuracy: int = 0
    creepback: int = 2
    crept: bool = False
    converted: int = 0
    raids: int = 0

    def pile(self, area: Area) -> Pile:
        return self.piles.setdefault(area, Pile())


class Shift(Struct, frozen=True):
    """10.5.1: one bomb moved, by any number of areas."""

    incendiary: bool
    start: Area
    end: Area


class Score(Struct):
    """11.1: what both sides can count during play."""

    fighters_lost: int = 0
    mosquito_vp: int = 0
    mines: dict[Hex, int] = field(default_factory=dict)
