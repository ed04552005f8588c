"""3: the units, and the stacks that they fly in."""

from collections.abc import Iterable

from msgspec import Struct, field
from msgspec.structs import replace

from games.burning_blue.terms import FULL, Duty, Size, Spot, Status, Task, Zone

SCOUT_AIRCRAFT = 2  # 20.4


class Unit(Struct, kw_only=True):
    """3.1.4, 3.2.1, 3.2.2: a counter with its line of the log sheet.

    `parent` is the squadron or Gruppe that it is part of, or itself. `due` is its recovery time
    (17.1), and `dry` its ammunition box (13.5.2). `dogfight` is the number of the one it is in.
    `climbed` and `fought` last for the turn.
    """

    name: str
    parent: str
    aircraft: str
    size: Size
    base: str = ""
    height: int = 0
    losses: int = 0
    disruption: int = 0
    dry: bool = False
    due: int = 0
    pancake: bool = False
    dogfight: int = 0
    climbed: bool = False
    fought: bool = False

    @property
    def left(self) -> int:
        return self.size.aircraft - self.losses

    @property
    def broken(self) -> bool:
        """13.5.1"""
        return self.disruption >= self.size.most_disruption

    @property
    def title(self) -> str:
        return self.name


def whole(units: Iterable[Unit]) -> int:
    """11.5.1, 13.4.1: how many full squadrons or Gruppen these make."""
    return sum(unit.size.sixths for unit in units) // FULL


class Squadron(Unit, kw_only=True):
    """`field` is where it is, or last was, on the ground. It is at home in `base` and `forward`.

    It tries for readiness if it is `called`, and has made that many `tries` (18.2.2). `laps` is
    how often it must still pass through the rearming boxes (18.2.6). `parted` is true once it has
    been split (3.3.1).
    """

    sector: Zone
    status: Status
    field: str
    forward: str = ""
    vic: bool = False  # 3.2.4
    green: bool = False
    vhf: bool = False
    scout: bool = False
    called: bool = True
    tries: int = 0
    laps: int = 0
    parted: bool = False

    @property
    def left(self) -> int:
        return (SCOUT_AIRCRAFT if self.scout else self.size.aircraft) - self.losses

    @property
    def title(self) -> str:
        return f"{self.name} {'Sqn' if self.size is Size.SQUADRON else 'Flight'}"

    @property
    def grounded(self) -> bool:
        return self.status not in (Status.AIRBORNE, Status.SPLIT, Status.DESTROYED)

    @property
    def can_split(self) -> bool:
        return self.size is Size.SQUADRON and not self.parted and self.left > 1

    def flights(self) -> list["Squadron"]:
        """3.3.1: they share its losses."""
        shares = {"A": self.losses // 2, "B": self.losses - self.losses // 2}
        return [
            replace(self, name=f"{self.name} {letter}", size=Size.FLIGHT, losses=losses)
            for letter, losses in shares.items()
        ]


class Gruppe(Unit, kw_only=True):
    """A Gruppe or Staffel. `plot` names the raid that it was plotted in.

    A Channel patrol has a `box` (21.1), and a `plot` only if it is to join that raid (21.2).
    `lot` orders units that look alike, so that their order tells nothing.
    """

    task: Task
    chit: str = ""
    plot: str = ""
    box: int = 0
    joins_as: Task = Task.TOP
    bombs: bool = False
    dived: bool = False
    lot: int = 0


class Move(Struct):
    """A move under way. `climbs` are the MP spent on height, and `path` leads to a destination.

    `murk` counts the hexes of overcast flown at each height (19.2.2). `wanted` is the height that
    a pursuer has chosen (12.2).
    """

    mp: int
    start: int
    path: list[Spot] = field(default_factory=list)
    climbs: int = 0
    descended: bool = False
    flown: int = 0
    murk: dict[int, int] = field(default_factory=dict)
    wanted: int | None = None


class Stack(Struct, kw_only=True):
    """3.1.2, 8.1.1: units that move together. It has `moved` once its move of the turn begins."""

    id: str
    units: list[str]
    at: Spot
    orbiting: bool = False
    moved: bool = False
    move: Move | None = None

    def halt(self) -> None:
        """It spends no more MP in this move."""
        if self.move:
            self.move.mp = 0


class Formation(Stack, kw_only=True):
    """A squadron, a flight or a wing (20.2), whose leader is first. All of this is on the table.

    `duty`, `to` and `back` are its order counters (10.2.4): `back` is the other end of a patrol
    line, or of one that follows a vector, and `field` is where it is to land.
    With no duty it awaits an order. `tally` is the number of a
    contact. It has `gathered` that many rolls for a Balbo.
    """

    duty: Duty | None = None
    to: Spot = ""
    back: Spot = ""
    field: str = ""
    tally: int = 0
    gathered: int = 0


class Dogfight(Struct):
    """13.6.1"""

    at: Spot
    height: int


class Airfield(Struct):
    """16.4.1, 18.1.1. It is frozen until the end of the turn at `frozen`.

    `scrambles` and `landings` are this turn's.
    """

    damage: int = 0
    frozen: int = 0
    scrambles: int = 0
    landings: int = 0


class Orders(Struct, frozen=True):
    """What the controller wants of a squadron until he says otherwise. Only he knows it.

    With no `height`, an interception flies above the reported one. `raid` is a contact's number,
    and `shun` one that the squadron has been called off. `mates` are to form a wing, their leader
    first, which will then do what comes `after`.
    """

    duty: Duty
    to: Spot = ""
    height: int | None = None
    back: Spot = ""
    field: str = ""
    raid: int = 0
    shun: int = 0
    mates: tuple[str, ...] = ()
    after: "Orders | None" = None


class Desk(Struct):
    """The RAF player's own notes. Squadrons on the ground with `orders` queue to scramble.

    The clock runs to `until`, if that is set, or to an event of the sort that he would `watch`
    for. `news` has the kinds of public event since his last prompt, which was `asked` then.
    `own` are the orders that he gave himself, which no suggestion changes.
    """

    orders: dict[str, Orders] = field(default_factory=dict)
    watch: str = "turn"
    until: int = 0
    asked: int = 0
    news: list[str] = field(default_factory=list)
    own: dict[str, Orders] = field(default_factory=dict)
