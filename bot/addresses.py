"""What a control's custom_id says. It is all that is needed to answer a press after a restart."""

from dataclasses import astuple, dataclass, replace
from enum import StrEnum
from typing import Literal, cast

from db.drafts import Kind
from games.core.seats import Seat

FAMILIES = ("table:", "draft:", "guide:")
"""How the custom_ids that `read` knows begin. Other cogs listen for their own."""

Shelf = Literal["rule", "card", "unit"]


class Errand(StrEnum):
    """What can be asked of a table, by a command or by a button."""

    JOIN = "join"
    FILL = "fill"
    CLOSE = "close"
    STAND = "stand"
    REMATCH = "rematch"
    STATUS = "status"
    MAP = "map"
    HAND = "hand"
    ORDERS = "orders"
    ACT = "act"
    RESIGN = "resign"
    RESIGN_NOW = "resign-now"
    NUDGE = "nudge"
    EXTEND = "extend"
    MORE_TIME = "more-time"
    PROPOSE = "propose"
    AGREE = "agree"
    DECLINE = "decline"
    LEAVE = "leave"
    SEEK = "seek"
    LEAVE_NOW = "leave-now"
    STAY = "stay"


class Press(StrEnum):
    """What can be done to a draft."""

    PICK = "pick"
    BEGIN = "begin"
    MENU = "menu"
    DONE = "done"
    BACK = "back"
    CANCEL = "cancel"
    TYPE = "type"
    TYPED = "typed"
    MEND = "mend"
    UNDO = "undo"
    CLEAR = "clear"
    SUGGEST = "suggest"
    CONFIRM = "confirm"
    MAP = "map"
    HAND = "hand"
    ORDERS = "orders"
    EXPLAIN = "explain"


@dataclass(frozen=True)
class TableAddress:
    """With no table, the control is a select that asks which."""

    table: int | None
    errand: Errand
    detail: str = ""

    def __str__(self) -> str:
        return f"table:{self.table or ''}:{self.errand}:{self.detail}"


@dataclass(frozen=True)
class DraftAddress:
    """One revision of one draft. `seat` is only ever checked against who pressed.

    `prompt` is 0 for standing orders, and for an Undo offered while the seat is not asked.
    """

    table: int
    seat: Seat
    kind: Kind
    prompt: int
    revision: int
    press: Press = Press.CONFIRM
    detail: str = ""

    def __str__(self) -> str:
        return ":".join(map(str, ("draft", *astuple(self))))

    def to(self, press: Press, detail: str = "") -> str:
        return str(replace(self, press=press, detail=detail))


@dataclass(frozen=True)
class GuideAddress:
    """A list of rules or pieces. Its values are what could be typed to find each."""

    shelf: Shelf

    def __str__(self) -> str:
        return f"guide::{self.shelf}"


def read(custom_id: str) -> TableAddress | DraftAddress | GuideAddress:
    family, table, rest = custom_id.split(":", 2)
    if family == "guide":
        return GuideAddress(cast("Shelf", rest))
    if family == "table":
        errand, detail = rest.split(":", 1)
        return TableAddress(int(table) if table else None, Errand(errand), detail)
    seat, kind, prompt, revision, press, detail = rest.split(":", 5)
    return DraftAddress(
        int(table), Seat(seat), Kind(kind), int(prompt), int(revision), Press(press), detail
    )
