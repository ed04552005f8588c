"""The board above the table: the decks' race to empty, the events and the scores."""

from games.battle_of_britain.kit import Kit
from games.battle_of_britain.terms import (
    BRITISH,
    BRITISH_HAND,
    GERMAN,
    GERMAN_HAND,
    Directive,
    Roles,
)
from games.battle_of_britain.view import BattleView
from games.core.seats import Seat
from renderers.battle_of_britain import colours as c
from renderers.battle_of_britain import situation, tags
from renderers.battle_of_britain.changes import Changes
from renderers.battle_of_britain.symbols import Symbol
from renderers.battle_of_britain.trays import GAP
from renderers.layout import Box
from renderers.panel import MARGIN
from renderers.sheet import Sheet
from renderers.sprites import Sprite, block, row, symbol, within
from renderers.strips import PHONE_WIDTH

LINE = 40
TRACK = 250, PHONE_WIDTH - MARGIN - 62


def _longest(kit: Kit, view: BattleView) -> int:
    """The larger deck as it was dealt, so that both tracks keep one scale all game."""
    german = len(kit.deck("german")) + len(Directive) - GERMAN_HAND * view.mode.commanders
    british = len(kit.deck("british", *view.mode.extras)) - BRITISH_HAND
    return max(
        german, british + int(view.options["spitfires"]), view.german_deck, view.british_deck
    )


def decks(kit: Kit, view: BattleView, changes: Changes) -> Sheet:
    """A stroke for each card, with the top of the deck at the right."""
    sheet = Sheet.plain((PHONE_WIDTH, 2 * LINE + 4), c.FRAME)
    slots = _longest(kit, view)
    step = (TRACK[1] - TRACK[0]) / slots
    for at, (side, count) in enumerate(
        (("German", view.german_deck), ("British", view.british_deck))
    ):
        y, german = LINE * at + LINE // 2, not at
        mark = symbol(Symbol.CHEVRONS, 26, c.CHALK) if german else symbol(Symbol.ROUNDEL, 26)
        sheet.start(f"{side} deck", row(mark, tags.note(f"{side} deck", c.CHALK), gap=6), MARGIN, y)
        left = tags.note(str(count), c.CHALK, 34)
        sheet.start(f"{side} deck {count}", left, TRACK[0] - GAP - left.width, y)
        spent = changes.spent(german=german)
        london = count - 1 - view.above_london if german and view.above_london is not None else -1
        for card in range(slots):
            colour, reach = (c.CHALK, 12) if card < count else (c.FRAME_LIGHT, 12)
            if card == london:
                colour, reach = c.AMBER, 18
            elif count <= card < count + spent:
                colour, reach = c.NEW, 5
            x = TRACK[0] + card * step
            sheet.fill(Box(round(x), y - reach, round(x + step * 0.7), y + reach + 1), colour)
        if spent:
            sheet.start(f"new {side} deck", tags.new(f"−{spent}"), TRACK[1] + 4, y)
    return sheet


def events(view: BattleView, scene: situation.Scene) -> Sheet:
    sheet = Sheet.plain((PHONE_WIDTH, LINE + 2), c.FRAME)
    x = MARGIN
    for event in Directive:
        state = situation.event(view, scene, event)
        if view.directive is event:
            sprite = tags.pill(f"{event}: {state}", c.AMBER, c.INK, 26)
        else:
            ink = c.CHALK_DIM if event in view.past_events else c.CHALK
            due = c.CHALK_DIM if event in view.past_events else c.AMBER
            sprite = row(tags.note(f"{event}:", ink), tags.note(state, due), gap=6)
        if event is Directive.LONDON and view.above_london is not None:
            sprite = row(block((10, 28), c.AMBER), sprite, gap=8)
        x = sheet.start(f"{event} {state}", sprite, x, LINE / 2) + 30
    results = tags.note(f"Bombing results: {len(view.results)}", c.CHALK_DIM)
    sheet.start("results", results, PHONE_WIDTH - MARGIN - results.width, LINE / 2)
    return sheet


def _points(view: BattleView, seat: Seat, changes: Changes) -> Sprite:
    score, gain, rotating = (
        view.scores[seat],
        changes.scored(seat),
        view.mode.roles is Roles.ROTATING,
    )
    parts = []
    for shown, mark, points, more in (
        (rotating or seat == BRITISH, symbol(Symbol.ROUNDEL, 26), score.british, gain.british),
        (seat != BRITISH, symbol(Symbol.CHEVRONS, 26, c.CHALK), score.german, gain.german),
    ):
        if shown:
            fresh = [tags.plated(tags.note(f"+{more}", c.WHITE, 21), c.NEW, pad=3)] * bool(more)
            parts.append(row(mark, tags.note(str(points), c.CHALK, 34), *fresh))
    return row(*parts, gap=12)


def scores(view: BattleView, changes: Changes, *, roles: bool = True) -> Sheet:
    """A tile for each player. A winner is ringed, and with `roles` so is whoever is awaited."""
    seats = [*[BRITISH] * (view.mode.roles is not Roles.ROTATING), *view.mode.colours]
    sheet = Sheet.plain((PHONE_WIDTH, 2 * LINE + 14), c.FRAME)
    step = (PHONE_WIDTH - 2 * MARGIN + GAP) // len(seats)
    for at, seat in enumerate(seats):
        left, room = MARGIN + at * step, (step - 3 * GAP, LINE)
        side = seat if view.mode.roles is Roles.ROTATING or seat == BRITISH else GERMAN
        won = bool(view.result and side in view.result.winners)
        ring = c.AMBER if won or (roles and seat in view.waiting) else None
        sheet.fill(Box(left, 0, left + step - GAP, 2 * LINE + 5), c.FRAME_LIGHT, ring)
        names = [tags.owner(seat)]
        if won:
            names.append(tags.note("wins", c.AMBER))
        elif roles and seat == view.defender != BRITISH and not view.result:
            names.append(tags.owner(BRITISH))
        if seat == view.seat:
            names.append(tags.note("you", c.CHALK_DIM))
        sheet.start(f"seat {seat}", within(row(*names, gap=6), room), left + GAP, 22)
        sheet.start(f"score {seat}", within(_points(view, seat, changes), room), left + GAP, 61)
    return sheet
