"""Builds an order from selects, a part at a time, however many choices a part has."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from bot.posts import MOST_ITEMS, Item
from bot.prompts.draft import Draft, Picking
from bot.prompts.fitting import add_order, next_part, room_for
from games.core import typed
from games.core.decisions import Decision, Verb
from games.core.orders import Order, Refusal
from games.core.shapes import Choice, Path, PickSome, Shape, Values
from games.core.views import View

REMOVE = "-"
"""Stands as a verb for taking orders out of the draft."""

# The values of a select's items. A choice's own value follows CHOICE.
CHOICE = "="
MORE = "more"
NONE = "none"


class Page(NamedTuple):
    """One select's worth of a shape. `least` and `most` count its items."""

    items: list[Item]
    least: int
    most: int


def takes_several(shape: Shape) -> bool:
    return shape.most > 1 and not isinstance(shape, Path)


def start(decision: Decision[Any], draft: Draft, verb: str) -> tuple[Picking, Shape | None]:
    """The first thing to pick for a verb. With no shape, the order is whole as it stands."""
    return _reach(decision, draft, Order(verb))


def shape_at(decision: Decision[Any], draft: Draft, picking: Picking) -> Shape:
    shape = _reach(decision, draft, picking.order)[1]
    if shape is None:
        raise Refusal("That order has nothing left to pick. Cancel it and begin again.")
    return shape


def page(shape: Shape, picking: Picking) -> Page:
    """Ticking “More” keeps the ticks and turns the page. Any other answer ends the part."""
    several = takes_several(shape)
    offered = _offered(shape, picking)
    optional = not shape.least and not several and not isinstance(shape, Path)
    extra = [Item(NONE, "None")] if optional else []
    paged = len(offered) + len(extra) > MOST_ITEMS
    if paged:
        size = MOST_ITEMS - 1 - len(extra)
        count = -(-len(offered) // size)
        number = picking.page % count
        offered = offered[number * size : (number + 1) * size]
        note = "Tick this too, to keep your ticks and see more" if several else ""
        label = "More…" if number + 1 < count else "Back to the first page…"
        extra.append(Item(MORE, f"{label} (this is page {number + 1} of {count})", note))
    items = [_item(shape, picking, choice) for choice in offered] + extra
    if not several:
        return Page(items, 1, 1)
    most = min(len(items), shape.most + paged)
    fewest = 1 if any(choice.members for choice in offered) else most
    return Page(items, 0 if paged else min(shape.least, fewest), most)


def begin(decision: Decision[Any], draft: Draft, verb: str) -> Draft:
    return _continue(decision, draft.at(), Order(verb))


def pick(decision: Decision[Any], draft: Draft, verb: str, ticked: Sequence[str]) -> Draft:
    """Take a select's answer. A first part's select is on show before its order is begun."""
    picking = draft.steps[-1] if draft.steps else start(decision, draft, verb)[0]
    shape = shape_at(decision, draft, picking)
    values = [each.removeprefix(CHOICE) for each in ticked if each.startswith(CHOICE)]
    picked = picking.picked
    if takes_several(shape):
        shown = {item.value for item in page(shape, picking).items}
        kept = [each for each in picked if CHOICE + each not in shown or each in values]
        picked = tuple(dict.fromkeys([*kept, *values]))
    if MORE in ticked:
        return draft.at(*draft.steps[:-1], Picking(picking.order, picked, picking.page + 1))
    if isinstance(shape, Path):
        onward = {choice.value: choice.values for choice in shape.offer(picked)}
        steps = [step for value in values for step in onward.get(value, (value,))]
        return _walk(decision, draft, picking, shape, (*picked, *steps))
    return _end_part(decision, draft, picking, shape, picked if takes_several(shape) else values)


def pick_typed(decision: Decision[Any], draft: Draft, text: str, view: View) -> Draft:
    """Take the whole of the part in hand from typed names."""
    picking = draft.steps[-1]
    shape = shape_at(decision, draft, picking)
    orders = typed.parse(_OnePart(view, shape), typed.BREAK.sub(",", text))
    values = orders[0].args[0] if orders else ()
    if isinstance(shape, Path):
        return _walk(decision, draft, picking, shape, values)
    return _end_part(decision, draft, picking, shape, values)


def as_it_stands(shape: Shape, picking: Picking) -> Values | None:
    """What the part would be if the player picked nothing more, where that is enough."""
    if isinstance(shape, Path) and shape.whole:
        return None
    if takes_several(shape) or isinstance(shape, Path):
        values = shape.expand(picking.picked)
        return values if len(values) >= shape.least else shape.default
    return shape.chosen or shape.default or (None if shape.least else ())


def done(decision: Decision[Any], draft: Draft) -> Draft:
    picking = draft.steps[-1]
    shape = shape_at(decision, draft, picking)
    return _end_part(decision, draft, picking, shape, as_it_stands(shape, picking) or ())


def so_far(decision: Decision[Any], draft: Draft) -> list[tuple[str, str]]:
    """The label of each part of the order in hand, with the names picked for it."""
    picking = draft.steps[-1]
    parts = []
    if picking.order.verb != REMOVE:
        plan = decision.plan(room_for(decision, draft, picking.order.verb))
        args = picking.order.args
        for index, values in enumerate(args):
            shape = decision.verbs[picking.order.verb].parts[index](plan, args[:index])
            if shape and values:
                parts.append((shape.label, names(shape, values)))
    shape = shape_at(decision, draft, picking)
    if picking.picked:
        parts.append((shape.label, names(shape, picking.picked)))
    return parts


def names(shape: Shape, values: Values) -> str:
    labels = {choice.value: choice.label for choice in reversed(shape.choices)}
    return (" → " if isinstance(shape, Path) else ", ").join(labels.get(v, v) for v in values)


def _reach(decision: Decision[Any], draft: Draft, order: Order) -> tuple[Picking, Shape | None]:
    """Pass over the parts that leave nothing to choose."""
    if order.verb == REMOVE:
        lines = typed.spell(decision, draft.orders)
        choices = [Choice(str(number), line) for number, line in enumerate(lines, 1)]
        return Picking(order), PickSome("Orders to remove", choices, most=len(choices))
    orders = room_for(decision, draft, order.verb)
    order, shape = next_part(decision, orders, order)
    while shape and not shape.offer():
        if shape.least and not shape.default:
            raise shape.refusal("Nothing fits what you have picked.")
        longer = Order(order.verb, (*order.args, shape.default or ()))
        order, shape = next_part(decision, orders, longer)
    return Picking(order, shape.chosen if shape and takes_several(shape) else ()), shape


def _continue(decision: Decision[Any], draft: Draft, order: Order) -> Draft:
    picking, shape = _reach(decision, draft, order)
    return draft.at(*draft.steps, picking) if shape else add_order(decision, draft, picking.order)


def _walk(
    decision: Decision[Any], draft: Draft, picking: Picking, shape: Shape, picked: Values
) -> Draft:
    if len(picked) < shape.most and shape.offer(picked):
        return draft.at(*draft.steps, Picking(picking.order, picked))
    return _end_part(decision, draft, picking, shape, picked)


def _end_part(
    decision: Decision[Any], draft: Draft, picking: Picking, shape: Shape, picked: Sequence[str]
) -> Draft:
    values, order = shape.expand(picked), picking.order
    shape.check(values)
    if order.verb == REMOVE:
        kept = (each for number, each in enumerate(draft.orders, 1) if str(number) not in values)
        return draft.holding(decision.salvage(kept))
    return _continue(decision, draft, Order(order.verb, (*order.args, values)))


def _offered(shape: Shape, picking: Picking) -> list[Choice]:
    offered = shape.offer(picking.picked if isinstance(shape, Path) else ())
    return list({choice.value: choice for choice in offered}.values())


def _item(shape: Shape, picking: Picking, choice: Choice) -> Item:
    """Discord sends nothing when a ticked item is picked again, so a single choice gets a mark."""
    if takes_several(shape):
        return Item(
            CHOICE + choice.value, choice.label, choice.note, choice.value in picking.picked
        )
    now = not isinstance(shape, Path) and choice.value in shape.chosen
    return Item(CHOICE + choice.value, f"✓ {choice.label}" if now else choice.label, choice.note)


class _OnePart(Decision[None]):
    """Lets the reader of typed orders read a single part."""

    title = "this list"

    def __init__(self, view: View, shape: Shape) -> None:
        super().__init__(view)
        self._shape = shape

    def question(self) -> str:
        return self._shape.label

    def blank(self) -> None:
        return None

    def grammar(self) -> list[Verb[None]]:
        return [Verb("pick", self._shape.label, [lambda *_: self._shape], lambda *_: None)]

    def describe(self, plan: None) -> list[str]:
        return []
