"""An answer in the making, with all that its controls must remember between presses."""

import msgspec
from msgspec import Struct

from games.core.orders import Answer, Order
from games.core.shapes import Values

MOST_UNDOS = 20


class Picking(Struct, frozen=True, omit_defaults=True):
    """An unfinished order, what is picked so far of its next part, and the page on show."""

    order: Order
    picked: Values = ()
    page: int = 0


class Draft(Struct, frozen=True, omit_defaults=True):
    """`suggested` are the orders that the computer put forward, and `earlier` serves Undo.

    `steps` lead to the order that is being picked, which is the last of them. `mends` are the
    orders that the latest refusal offered. An `explained` draft is a lesson's first of its kind.
    """

    orders: Answer = ()
    suggested: Answer = ()
    earlier: tuple[Answer, ...] = ()
    steps: tuple[Picking, ...] = ()
    mends: Answer = ()
    explained: bool = False

    @classmethod
    def decoded(cls, body: bytes) -> "Draft":
        return msgspec.json.decode(body, type=cls)

    def encoded(self) -> bytes:
        return msgspec.json.encode(self)

    def holding(self, orders: Answer) -> "Draft":
        earlier = self.earlier if orders == self.orders else (*self.earlier, self.orders)
        return Draft(orders, self.suggested, earlier[-MOST_UNDOS:], explained=self.explained)

    def suggesting(self, orders: Answer) -> "Draft":
        return msgspec.structs.replace(self.holding(orders), suggested=orders)

    def undone(self) -> "Draft":
        return Draft(self.earlier[-1], self.suggested, self.earlier[:-1], explained=self.explained)

    def at(self, *steps: Picking) -> "Draft":
        return msgspec.structs.replace(self, steps=steps)
