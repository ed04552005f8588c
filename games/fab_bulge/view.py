"""What one seat knows."""

from enum import StrEnum

from msgspec import Struct, field

from games.core.calls import Docket
from games.core.seats import Seat
from games.core.standing import StandingOrders
from games.core.views import View
from games.fab_bulge.front import Front
from games.fab_bulge.orders import Battle, Due, Going


class Asked(StrEnum):
    REINFORCE = "reinforce"
    ADMIN = "admin"
    MOVE = "move"
    ATTACK = "attack"
    DEFEND = "defend"
    AIRLIFT = "airlift"
    CALLS = "calls"


class Part(StrEnum):
    """6.2: the parts of a battle's orders. At the strict pace they are asked in turn."""

    DECLARE = "declare"
    ACTION = "action"
    CHITS = "chits"
    POINT = "point"


class Ask(Struct, frozen=True):
    kind: Asked
    parts: tuple[Part, ...] = ()
    docket: Docket | None = None


class BulgeView(View, kw_only=True):
    """`battles` have been declared and are still to be fought, and `fought` are done this phase.

    `due` are this seat's arrivals, and `task_forces` those that it has to place.
    """

    options: dict[str, str]
    phasing: Seat
    front: Front
    breakthrough: bool = False
    going: Going | None = None
    battles: list[Battle] = field(default_factory=list)
    fought: list[int] = field(default_factory=list)
    due: list[Due] = field(default_factory=list)
    task_forces: list[str] = field(default_factory=list)
    standing: StandingOrders = field(default_factory=dict)
    ask: Ask | None = None
