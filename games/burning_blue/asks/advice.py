"""Keeps the computer's suggestions off the squadrons that a person has ordered himself."""

from random import Random
from typing import Any

from games.burning_blue.pieces import Desk
from games.core.decisions import Decision
from games.core.orders import Answer, Order
from games.core.shapes import Choice, PickOne, Values

OWN, SUGGESTED = ("own",), ("suggested",)


class Source(PickOne):
    """The last part of an order that sends a squadron somewhere. It is never asked for."""

    def __init__(self) -> None:
        choices = [Choice(OWN[0], "as my own"), Choice(SUGGESTED[0], "as suggested")]
        super().__init__("", choices, default=OWN, assumed=True)

    def offer(self, picked: Values = ()) -> list[Choice]:
        return []

    def draw(self, rng: Random) -> Values:
        return OWN


def source(plan: object, args: object) -> Source:
    return Source()


def still_own(desk: Desk) -> set[str]:
    """An order lapses when the rules replace it, as when its raid is gone or fuel runs low."""
    return {
        name
        for name, orders in desk.own.items()
        if name in desk.orders and desk.orders[name] in (orders, orders.after)
    }


def suggestion(decision: Decision[Any], desk: Desk, answer: Answer) -> Answer:
    """The computer's answer, marked as its own, less what would undo a person's orders."""
    own, kept = still_own(desk), []
    for order in answer:
        parts = decision.verbs[order.verb].parts
        if own.isdisjoint(order.args[0]):
            blanks = ((),) * (len(parts) - len(order.args) - 1)
            marked = Order(order.verb, (*order.args, *blanks, SUGGESTED))
            kept.append(marked if parts[-1] is source else order)
    return decision.salvage(kept) if own else tuple(kept)
