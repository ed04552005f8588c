"""What a side has ordered, and how far the rules have got with it."""

from enum import StrEnum

from msgspec import Struct, field

from games.fab_bulge.kit import Bridge
from games.fab_bulge.terms import Motion


class Deed(StrEnum):
    """5.2. A unit with none holds its position (5.24)."""

    MOVE = "move"
    DIG = "dig"
    RESERVE = "reserve"


class March(Struct, frozen=True):
    """One unit's part in a movement phase. `action` is the Special Action that it takes (8.21)."""

    deed: Deed
    unit: str
    route: tuple[int, ...] = ()
    action: str = ""


class Stride(Struct):
    """A move under way, from `origin`, that has `spent` points on so many `areas`.

    It is `withdrawing` if it began in a battle (5.34). `ford` is an area whose bridge has just
    been blown in its face, which it may still enter (5.35).
    """

    unit: str
    origin: int
    withdrawing: bool = False
    exploiting: bool = False
    spent: int = 0
    areas: int = 0
    fuelled: bool = False
    ford: int = 0


class Going(Struct):
    """A movement phase so far. Only the mover sees it, since it names blocks.

    `crossed` are the rivers crossed into the enemy, and `tried` the bridges that the enemy has
    tried to blow (5.35). `hobbled` units have failed against a Greif team, and `forfeited` are the
    zones of reserve markers lost that way (17.11). `left` is what remains of an interrupted answer.
    A `windfall` is fuel captured on the way (16.13).
    """

    motion: Motion = Motion.OPERATIONAL
    done: list[str] = field(default_factory=list)
    crossed: list[Bridge] = field(default_factory=list)
    tried: list[Bridge] = field(default_factory=list)
    hobbled: list[str] = field(default_factory=list)
    forfeited: list[int] = field(default_factory=list)
    stride: Stride | None = None
    left: list[March] = field(default_factory=list)
    windfall: bool = False
    news: str = ""
    """Why the mover is asked again."""


class Stand(Struct):
    """One side's orders for one battle. The enemy sees only its `chits`.

    `close_support` is the unit that its air mission helps, which otherwise fires as artillery.
    `stance` is a value of the policy on attacks or on ground. `action` is a Special Action spent
    to refight, or to `withdraw`, or to bring in a `reinforcement`. It would retreat `toward` that.
    The enemy knows of it once it is `declared`, and its chits are in play once it is `named`.
    """

    chits: list[str] = field(default_factory=list)
    point: str = ""
    close_support: str = ""
    stance: str = ""
    action: str = ""
    withdraw: bool = False
    reinforcement: str = ""
    toward: int = 0
    declared: bool = False
    named: bool = False


class Battle(Struct):
    area: int
    attack: Stand = field(default_factory=Stand)
    defence: Stand = field(default_factory=Stand)


class Due(Struct):
    """A unit that is to arrive this turn. One that is `late` was shut out before (4.1)."""

    unit: str
    late: bool = False
