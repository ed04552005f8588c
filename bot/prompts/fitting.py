"""Adds a player's own orders to a draft that the computer has filled in."""

from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from typing import Any

from bot.prompts.draft import Draft
from games.core import typed
from games.core.decisions import Decision
from games.core.orders import Answer, Order, Refusal
from games.core.shapes import Shape
from games.core.words import squash

MOST_REMEMBERED = 32
"""One press asks the same questions of a draft several times, and each replays all its orders."""


def add_order(decision: Decision[Any], draft: Draft, order: Order) -> Draft:
    base = Draft(room_for(decision, draft, order.verb), draft.suggested)
    return draft.holding(_fit(decision, base, lambda orders: decision.add(orders, order)))


def add_text(decision: Decision[Any], draft: Draft, text: str) -> Draft:
    """All of the typed orders, or none. `clear` or `pass` among them empties the draft so far."""
    if len(text) > typed.MOST_CHARACTERS:
        raise Refusal(f"That is over {typed.MOST_CHARACTERS} characters. Send it in parts.")
    edited = draft
    for line in typed.BREAK.split(text):
        if is_word(decision, line, "clear", *typed.NOTHING):
            edited = edited.holding(())
        else:
            edited = _add_line(decision, edited, line)
    return draft.holding(edited.orders)


def room_for(decision: Decision[Any], draft: Draft, verb: str) -> Answer:
    """The orders that a new one is picked against.

    A suggestion may use up all that a verb has to offer. Its last such orders are then looked past.
    """
    return _room_for(decision, draft.orders, draft.suggested, verb)


def is_open(decision: Decision[Any], orders: Answer, verb: str) -> bool:
    _, shape = next_part(decision, orders, Order(verb))
    return shape is None or bool(shape.offer())


@lru_cache(maxsize=MOST_REMEMBERED)
def next_part(decision: Decision[Any], orders: Answer, order: Order) -> tuple[Order, Shape | None]:
    return decision.next_part(orders, order)


@lru_cache(maxsize=MOST_REMEMBERED)
def _room_for(decision: Decision[Any], orders: Answer, suggested: Answer, verb: str) -> Answer:
    for order in reversed(orders):
        if order.verb == verb and order in suggested:
            if is_open(decision, orders, verb):
                break
            orders = decision.salvage(each for each in orders if each is not order)
    return orders


def is_word(decision: Decision[Any], line: str, *words: str) -> bool:
    """Whether the line is just one of these words, and the game has no use of its own for it."""
    return squash(line) in words and squash(line) not in decision.verbs


def _add_line(decision: Decision[Any], draft: Draft, line: str) -> Draft:
    return draft.holding(_fit(decision, draft, lambda orders: typed.parse(decision, line, orders)))


def _fit(decision: Decision[Any], draft: Draft, add: Callable[[Answer], Answer]) -> Answer:
    """Where only suggested orders stand in the way, as few of them as possible give way."""
    try:
        return add(draft.orders)
    except Refusal as refusal:
        own = decision.salvage(order for order in draft.orders if order not in draft.suggested)
        if own == draft.orders:
            raise
        try:
            alone = add(own)
        except Refusal:
            raise refusal from None
    for index in reversed(range(len(draft.orders))):
        if draft.orders[index] in draft.suggested:
            rest = decision.salvage(draft.orders[:index] + draft.orders[index + 1 :])
            with suppress(Refusal):
                if all(order in rest for order in own):
                    return add(rest)
    return alone
