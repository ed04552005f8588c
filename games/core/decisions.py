"""What a seat is asked. Built from its view alone, so no offer or refusal can leak."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Generic, TypeVar

from games.core.orders import Answer, Args, Order, Refusal
from games.core.shapes import Shape
from games.core.views import View
from games.core.words import listed

P = TypeVar("P")

MOST_ORDERS = 200
RANDOM_TRIES = 200


@dataclass
class Verb(Generic[P]):
    """One kind of order. Each part is shaped by the plan so far and the parts before it.

    A part that returns None does not apply, and its values are empty. `apply` adds the order to
    the plan, or refuses and leaves the plan alone. With `key`, a new order takes the place of an
    earlier one whose first `key` parts are the same. `aliases` are other words or phrases that can
    be typed for the name. Verbs that share one are tried in turn. The name of a `bare` verb
    can be left out, like that of the first.
    """

    name: str
    label: str
    parts: Sequence[Callable[[P, Args], Shape | None]]
    apply: Callable[[P, Args], None]
    key: int | None = None
    aliases: tuple[str, ...] = ()
    bare: bool = False


class Decision(ABC, Generic[P]):
    """A list of orders that builds a plan `P`, which is what the rules then carry out.

    A draft is an answer that is legal so far. The first verb is the usual one: its controls are
    shown first, and its name may be left out of typed text.
    """

    title: str
    example: str = ""

    def __init__(self, view: View) -> None:
        self._view = view

    @abstractmethod
    def question(self) -> str:
        """What is asked, in a sentence or two."""

    @abstractmethod
    def blank(self) -> P: ...

    @abstractmethod
    def grammar(self) -> Sequence[Verb[P]]: ...

    @abstractmethod
    def describe(self, plan: P) -> list[str]:
        """The plan read back in words, with any warning."""

    def finish(self, plan: P) -> None:
        """Refuse a plan that cannot be confirmed as it stands."""

    def sketch(self, plan: P) -> View:
        """The view with the plan drawn in."""
        return self._view

    def leftover(self) -> Answer:
        """What remains of an interrupted answer. It opens the draft in place of a suggestion."""
        return ()

    def portable(self, draft: Answer) -> Answer:
        """The part of a draft that is worth keeping for another game."""
        return draft

    def barred_verbs(self) -> Mapping[str, str]:
        """Words that start an order which cannot be given here, each with its refusal."""
        return {}

    @cached_property
    def verbs(self) -> dict[str, Verb[P]]:
        return {verb.name: verb for verb in self.grammar()}

    def open_verbs(self, draft: Answer) -> list[Verb[P]]:
        """The verbs that have something to offer after this draft."""
        plan = self.plan(draft)
        return [
            verb
            for verb in self.verbs.values()
            if not verb.parts or (first := verb.parts[0](plan, ())) is None or first.offer()
        ]

    def next_part(self, draft: Answer, order: Order) -> tuple[Order, Shape | None]:
        """An unfinished order with its forced parts filled in, and the part to pick next.

        The first part is filled in only if it is assumed, so that no order gives itself.
        """
        plan, args = self.plan(draft), order.args
        for part in self._verb(order).parts[len(args) :]:
            shape = part(plan, args)
            values = () if shape is None else shape.forced() if args or shape.assumed else None
            if values is None:
                return Order(order.verb, args), shape
            args += (values,)
        return Order(order.verb, args), None

    def base(self, draft: Answer, order: Order) -> Answer:
        """The draft less the order that this one would replace."""
        key = self._verb(order).key
        if key is None:
            return draft
        mark = (order.verb, order.args[:key])
        return tuple(each for each in draft if (each.verb, each.args[:key]) != mark)

    def add(self, draft: Answer, order: Order) -> Answer:
        """The draft with one more order."""
        self.obey(self.plan(draft), order)
        if len(draft) >= MOST_ORDERS:
            raise Refusal(f"A draft holds at most {MOST_ORDERS} orders. Clear it and start again.")
        shorter = (*self.base(draft, order), order)
        with suppress(Refusal):
            if self.plan(shorter) == self.plan((*draft, order)):
                return shorter
        return (*draft, order)

    def overruled(self, draft: Answer, order: Order) -> Order | None:
        """An order of the same verb in the draft, which this one would leave with no effect."""
        before, after = self.plan(draft), self.plan((*draft, order))
        for index, earlier in enumerate(draft):
            if earlier.verb == order.verb and earlier.args:
                rest = draft[:index] + draft[index + 1 :]
                with suppress(Refusal):
                    if self.plan((*rest, order)) == after and self.plan(rest) != before:
                        return earlier
        return None

    def salvage(self, orders: Iterable[Order]) -> Answer:
        """Those of the orders that are still legal, in turn."""
        return self.sift(orders)[0]

    def sift(self, orders: Iterable[Order]) -> tuple[Answer, P]:
        """What `salvage` keeps, with its plan."""
        plan, kept = self.blank(), []
        for order in orders:
            with suppress(Refusal):
                self.obey(plan, order)
                kept.append(order)
        return tuple(kept), plan

    def plan(self, draft: Answer) -> P:
        plan = self.blank()
        for order in draft:
            self.obey(plan, order)
        return plan

    def read(self, answer: Answer) -> P:
        """The plan of a whole answer."""
        return self.closed(self.plan(answer))

    def closed(self, plan: P) -> P:
        """The plan as the rules will carry it out, now that no more orders are coming."""
        self.finish(plan)
        return plan

    def obey(self, plan: P, order: Order) -> None:
        verb = self._verb(order)
        if len(order.args) > len(verb.parts):
            raise Refusal(f"That is more than “{verb.name}” takes.")
        args: Args = ()
        for index, part in enumerate(verb.parts):
            values = order.args[index] if index < len(order.args) else ()
            if shape := part(plan, args):
                if not values and shape.least:
                    values = shape.default or (args and shape.forced()) or ()
                shape.check(values)
            args += (values if shape else (),)
        verb.apply(plan, args)

    def random(self, rng: Random) -> Answer:
        """A legal answer, drawn blind."""
        for _ in range(RANDOM_TRIES):
            plan, orders = self.blank(), []
            verbs = list(self.verbs.values())
            for _ in range(rng.randint(0, len(verbs) + 1) if verbs else 0):
                verb = verbs[0] if rng.random() < 0.4 else rng.choice(verbs)
                if order := self._random_order(plan, verb, rng):
                    orders.append(order)
            with suppress(Refusal):
                self.finish(plan)
                return tuple(orders)
        raise RuntimeError(f"found no legal answer to {self.title}")

    def _random_order(self, plan: P, verb: Verb[P], rng: Random, args: Args = ()) -> Order | None:
        for part in verb.parts[len(args) :]:
            shape = part(plan, args)
            values = shape.draw(rng) if shape else ()
            if values is None:
                return None
            args += (values,)
        try:
            verb.apply(plan, args)
        except Refusal:
            return None
        return Order(verb.name, args)

    def _verb(self, order: Order) -> Verb[P]:
        if order.verb not in self.verbs:
            known = listed(self.verbs, "or")
            raise Refusal(f"“{order.verb}” is not an order for {self.title}. Use {known}.")
        return self.verbs[order.verb]
