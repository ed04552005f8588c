"""Lays a draft's controls out in Discord's five rows.

At rest, the first verbs show their first select at once, above a menu and the buttons. While an
order is being picked there is one select and no Confirm, so half an order cannot be sent.
"""

import hashlib
from contextlib import suppress

import msgspec

from bot.addresses import Press
from bot.posts import (
    MOST_BUTTONS,
    MOST_ITEMS,
    MOST_ROWS,
    Button,
    Chart,
    Item,
    Post,
    Row,
    Select,
    in_rows,
)
from bot.prompts import picking, wording
from bot.prompts.desk import Desk
from bot.prompts.draft import Picking
from bot.prompts.fitting import is_open, room_for
from db.drafts import Kind
from games.core import typed
from games.core.orders import Order, Refusal
from games.core.shapes import Path, Shape
from games.core.words import squash
from renderers.picture import Scope

ROWS_FOR_VERBS = MOST_ROWS - 2
EXPLAIN = "What does this mean?"


def post(desk: Desk) -> Post:
    rows = _while_picking(desk) if desk.draft.steps else _at_rest(desk)
    moving = desk.address.kind == Kind.MOVE
    return Post(card=wording.card(desk), rows=rows, chart=chart(desk) if moving else None)


def chart(desk: Desk, scope: Scope = Scope.ACTION) -> Chart:
    """The seat's map with its draft drawn in."""
    sketch = desk.decision.sketch(desk.decision.plan(desk.draft.orders))
    return Chart(msgspec.json.encode(sketch), scope, desk.since)


def mends(desk: Desk) -> list[Row]:
    """A select of the legal orders that a refusal offered."""
    decision, items = desk.decision, []
    for mend in dict.fromkeys(desk.draft.mends):
        for before in (desk.draft.orders, ()):
            with suppress(Refusal):
                items.append(Item(mark(mend), typed.spell(decision, (*before, mend))[-1]))
                break
    select = Select(desk.address.to(Press.MEND), "Use one of these instead", items[:MOST_ITEMS])
    return [select] if items else []


def mark(order: Order) -> str:
    """A name for an order that is short enough for a select."""
    return hashlib.sha256(msgspec.json.encode(order)).hexdigest()[:16]


def _at_rest(desk: Desk) -> list[Row]:
    decision, draft, address = desk.decision, desk.draft, desk.address
    verbs = []
    for verb in decision.verbs.values():
        if is_open(decision, room_for(decision, draft, verb.name), verb.name):
            verbs.append((verb, *picking.start(decision, draft, verb.name)))
    whole = [verb for verb, _, shape in verbs if shape is None][:MOST_BUTTONS]
    selects: list[Row] = []
    menu = []
    for verb, first, shape in verbs:
        shown = verb in whole
        if shape and len(selects) < ROWS_FOR_VERBS - bool(whole):
            selects.append(_select(desk, first, shape, _caption(verb.label, shape)))
            # Ticks cannot be sent unchanged, so going on with them needs the menu's Done button.
            ticks_do = picking.takes_several(shape) and (shape.chosen or not shape.least)
            shown = not (ticks_do and len(verb.parts) > 1)
        if not shown:
            menu.append(Item(f"{Press.BEGIN}:{verb.name}", verb.label))
    buttons = [Button(address.to(Press.BEGIN, verb.name), verb.label) for verb in whole]
    above: list[Row] = [*selects, *([buttons] if buttons else [])]
    more, last = _menu(desk, menu), _buttons(desk)
    if len(last) < MOST_BUTTONS:
        last.append(_explain(desk))
    elif len(above) + len(more) + 1 < MOST_ROWS:
        return [*above, *more, last, [_explain(desk)]]
    elif 0 < len(buttons) < MOST_BUTTONS:
        buttons.append(_explain(desk))
    else:
        # Every place is taken, so one goes that no answer needs: a dead Undo, or else Orders.
        live = [button for button in last if not button.disabled]
        if len(live) == len(last):
            live = [button for button in last if button.id != address.to(Press.ORDERS)]
            more = _menu(desk, menu, with_orders=True)
        last = [*live, _explain(desk)]
    return [*above, *more, last]


def _explain(desk: Desk) -> Button:
    return Button(desk.address.to(Press.EXPLAIN), EXPLAIN)


def _caption(verb: str, shape: Shape) -> str:
    caption = shape.label if squash(verb) in squash(shape.label) else f"{verb}: {shape.label}"
    if shape.chosen and not picking.takes_several(shape) and not isinstance(shape, Path):
        return f"{caption} (now {picking.names(shape, shape.chosen)})"
    return caption


def _menu(desk: Desk, verbs: list[Item], *, with_orders: bool = False) -> list[Row]:
    items = list(verbs)
    if desk.draft.orders:
        items.append(Item(f"{Press.BEGIN}:{picking.REMOVE}", "Remove an order"))
        items.append(Item(Press.CLEAR, "Clear", "Empty the draft"))
    if desk.address.kind == Kind.MOVE:
        if desk.decision.verbs:
            items.append(Item(Press.SUGGEST, "Suggest", "Let the computer fill in the draft"))
        if desk.briefing.hand:
            items.append(Item(Press.HAND, "Hand", "Your cards, explained"))
    if with_orders:
        items.append(Item(Press.ORDERS, "Orders", "Your standing orders"))
    label = "Other orders, and more…" if verbs else "More…"
    return [Select(desk.address.to(Press.MENU), label, items)] if items else []


def _buttons(desk: Desk) -> list[Button]:
    address, moving = desk.address, desk.address.kind == Kind.MOVE
    can_undo = bool(desk.draft.earlier) or (moving and desk.table.match.can_undo(address.seat))
    buttons = [
        Button(address.to(Press.CONFIRM), "Confirm" if moving else "Save", "success"),
        Button(address.to(Press.UNDO), "Undo", disabled=not can_undo),
    ]
    if desk.decision.verbs:
        buttons.append(Button(address.to(Press.TYPE), "Type…"))
    if moving:
        buttons.append(Button(address.to(Press.ORDERS), "Orders"))
        buttons.append(Button(address.to(Press.MAP), "Map"))
    return buttons


def _while_picking(desk: Desk) -> list[Row]:
    address, step = desk.address, desk.draft.steps[-1]
    shape = picking.shape_at(desk.decision, desk.draft, step)
    buttons = []
    if (values := picking.as_it_stands(shape, step)) is not None:
        kept = values and not step.picked
        label = f"Keep: {picking.names(shape, values)}" if kept else "Done" if values else "Skip"
        buttons.append(Button(address.to(Press.DONE), label, "primary"))
    if len(desk.draft.steps) > 1:
        buttons.append(Button(address.to(Press.BACK), "Back"))
    buttons.append(Button(address.to(Press.CANCEL), "Cancel"))
    buttons.append(Button(address.to(Press.TYPE), "Type…"))
    if address.kind == Kind.MOVE:
        buttons.append(Button(address.to(Press.MAP), "Map"))
    return [_select(desk, step, shape, shape.label), *in_rows([*buttons, _explain(desk)])]


def _select(desk: Desk, step: Picking, shape: Shape, label: str) -> Select:
    return Select(desk.address.to(Press.PICK, step.order.verb), label, *picking.page(shape, step))
