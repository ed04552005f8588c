"""What a seat may know: the open table, and its own side's secrets."""

from enum import StrEnum

from msgspec import Struct, field

from games.burning_blue.pieces import Desk, Orders
from games.burning_blue.raids import Plan, Staff
from games.burning_blue.room import Activity, Contact, Room
from games.burning_blue.terms import Spot
from games.core.calls import Docket
from games.core.standing import StandingOrders
from games.core.views import View


class Asked(StrEnum):
    SCHEDULE = "schedule"
    CHITS = "chits"
    PLOT = "plot"
    CANCEL = "cancel"
    REBASE = "rebase"
    DEPLOY = "deploy"
    CONTROL = "control"
    STEER = "steer"
    DIRECT = "direct"
    CALLS = "calls"


class Ask(Struct, frozen=True):
    """`mission` is the game of the day that is being planned, from 0."""

    kind: Asked
    mission: int = 0
    docket: Docket | None = None


class Sketch(Struct, frozen=True):
    """A draft, to be drawn over the map: the Luftwaffe's `plan`, or the RAF's `orders`.

    `starts` are the hexes and heights of squadrons that are to begin in the air.
    """

    plan: Plan | None = None
    orders: dict[str, Orders] = {}
    starts: dict[str, tuple[Spot, int]] = {}


class BattleView(View, kw_only=True):
    """`desk` is the RAF's alone and `staff` the Luftwaffe's, until the game is over.

    `stalked` are the formations that bear a Luftwaffe tally counter (11.1.1).
    """

    options: dict[str, str]
    room: Room
    contacts: list[Contact]
    activity: list[Activity]
    stalked: list[str]
    desk: Desk | None = None
    staff: Staff | None = None
    standing: StandingOrders = field(default_factory=dict)
    ask: Ask | None = None
    sketch: Sketch | None = None

    def option(self, name: str) -> bool:
        return self.options[name] == "on"

    def contact(self, number: int) -> Contact | None:
        """One that is on the map."""
        return next((it for it in self.contacts if it.number == number and it.shown), None)
