"""Play in a terminal: what a seat is shown, as text or as data, and how its typing is read."""

import shlex
import textwrap
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import groupby
from typing import Any

from msgspec import Struct

from bot.gamefile import GameFile
from games.core import typed
from games.core.decisions import Decision, Verb
from games.core.events import Event, heard_by
from games.core.orders import Answer, Args, Order, Refusal
from games.core.seats import Seat
from games.core.shapes import Choice, Path, Shape, Values
from games.core.words import listed

WIDTH = 100
CHOICES_SHOWN = 24


class Part(Struct):
    label: str
    lead: str
    least: int
    most: int
    choices: list[dict[str, str]]


class Form(Struct):
    """A verb's parts, as they stand when the first choice is taken in each part before."""

    name: str
    label: str
    parts: list[Part]


class Asked(Struct):
    """`suggestion` is text that `act` takes as it is."""

    title: str
    question: str
    example: str
    verbs: list[Form]
    suggestion: str | None


def report(game_file: GameFile, seat: Seat | None) -> dict[str, Any]:
    match = game_file.match
    view = match.view(seat)
    return {
        "finished": match.result is not None,
        "waiting": match.waiting,
        "view": view,
        "events": heard_by(seat, game_file.events),
        "decision": _asked(game_file, seat),
        "briefing": match.game.briefing(view),
        "can_undo": seat is not None and match.can_undo(seat),
    }


def page(game_file: GameFile, seat: Seat | None, *, whole_story: bool) -> Iterator[str]:
    """Unless the whole story is wanted, it starts with the turn before this one."""
    match = game_file.match
    view = match.view(seat)
    briefing = match.game.briefing(view)
    reader = f"{match.game.seat_titles[seat]} player" if seat else "spectator"
    yield f"{match.game.title} · {match.game.scenario(view.scenario).title} · {reader}"
    heard = heard_by(seat, game_file.events)
    told = [event for event in heard if whole_story or event.turn >= view.turn - 1]
    yield from story(told)
    texts = {event.text for event in told}
    details = (line for line in briefing.details if line not in texts)
    yield from _section("Situation", (*briefing.headlines, *details))
    cards = (f"{c.name}: {c.text}{f' [{c.order}]' * bool(c.order)}" for c in briefing.hand)
    yield from _section("Hand", cards)
    yield from _section("Standing orders", briefing.orders)
    if asked := _asked(game_file, seat):
        yield from _prompt(asked)
    yield ""
    if seat and match.can_undo(seat):
        yield "You can take back your last answer with act --undo."
    yield from status(game_file)


def orders_page(game_file: GameFile, seat: Seat) -> Iterator[str]:
    """A seat's standing orders, and how to change them."""
    game, view = game_file.match.game, game_file.match.view(seat)
    decision = game.standing_orders(view)
    yield from _section("In force", decision.describe(decision.blank()))
    yield from _prompt(_described(decision, None))


def story(events: Iterable[Event]) -> Iterator[str]:
    for (turn, phase), told in groupby(events, lambda event: (event.turn, event.phase)):
        yield from _section(
            f"Turn {turn} · {phase}" if turn else phase,
            (f"{each.text} ({each.working})" if each.working else each.text for each in told),
        )


def status(game_file: GameFile) -> list[str]:
    match = game_file.match
    if match.result:
        return [f"Game over: {match.result.headline}", *(f"  {x}" for x in match.result.lines)]
    return [f"Waiting for: {listed(match.waiting)}"]


def read_answer(decision: Decision[Any], text: str) -> Answer:
    """A whole legal answer, or a refusal with its mends spelled out."""
    draft: Answer = ()
    try:
        for line in typed.BREAK.split(text):
            longer = typed.parse(decision, line, draft)
            if longer is not draft:
                _check_not_overruled(decision, draft, longer[-1])
            draft = longer
        decision.read(draft)
    except Refusal as refusal:
        lines = [str(refusal)]
        for mend in refusal.mends:
            with suppress(Refusal):
                lines.append(f"  Try: {typed.spell(decision, (*draft, mend))[-1]}")
        raise Refusal("\n".join(lines)) from refusal
    return draft


def _check_not_overruled(decision: Decision[Any], draft: Answer, order: Order) -> None:
    """An answer is acted on at once, with no draft in which to see that an order has gone."""
    if earlier := decision.overruled(draft, order):
        lines = typed.spell(decision, (*draft, order))
        raise Refusal(
            f"“{lines[-1]}” would take the place of “{lines[draft.index(earlier)]}”. "
            "Give one order that says all that you want."
        )


def spelled(decision: Decision[Any], answer: Answer) -> str:
    return "; ".join(typed.spell(decision, answer)) or "pass"


def _asked(game_file: GameFile, seat: Seat | None) -> Asked | None:
    if seat is None or seat not in game_file.match.waiting:
        return None
    decision = game_file.match.decision(seat)
    suggestion = decision.leftover() or game_file.answer_by("computer", seat)
    return _described(decision, spelled(decision, suggestion))


def _described(decision: Decision[Any], suggestion: str | None) -> Asked:
    forms = [
        Form(verb.name, verb.label, list(_parts(decision, verb)))
        for verb in decision.open_verbs(())
    ]
    return Asked(decision.title, decision.question(), decision.example, forms, suggestion)


def _parts(decision: Decision[Any], verb: Verb[Any]) -> Iterator[Part]:
    plan = decision.blank()
    args: Args = ()
    for part in verb.parts:
        shape = part(plan, args)
        if shape is None:
            args += ((),)
            continue
        choices = [_choice(each) for each in shape.offer()]
        yield Part(shape.label, shape.lead, shape.least, shape.most, choices)
        if shape.least and not choices:
            return
        args += (_first(shape),)


def _choice(choice: Choice) -> dict[str, str]:
    return {"value": choice.value, "label": choice.label, "note": choice.note}


def _first(shape: Shape) -> Values:
    picked: Values = ()
    wanted = shape.most if isinstance(shape, Path) else shape.least
    while len(picked) < wanted and (offered := shape.offer(picked)):
        singles = [each for each in offered if not each.members]
        picked += (singles or offered)[0].values
    return picked


def _prompt(asked: Asked) -> Iterator[str]:
    yield from _section(asked.title, [asked.question])
    for form in asked.verbs:
        slots = [_slot(part) for part in form.parts]
        yield ""
        yield _wrapped(f"{' '.join([form.name, *slots])}  — {form.label}", 2)
        for part in form.parts:
            yield _wrapped(f"{part.label}: {_choices(part)}", 6)
    yield ""
    yield "  Part orders with a semicolon; “pass” gives none."
    if asked.example:
        yield f"  Example: {asked.example}"
    if asked.suggestion:
        yield f"  Suggested: {shlex.quote(asked.suggestion)}"


def _slot(part: Part) -> str:
    slot = f"{part.lead} <{part.label}>{'...' if part.most > 1 else ''}".strip()
    return slot if part.least else f"[{slot}]"


def _choices(part: Part) -> str:
    names = [f"{x['label']} ({x['note']})" if x["note"] else x["label"] for x in part.choices]
    rest = len(names) - CHOICES_SHOWN
    more = f", and {rest} more" if rest > 0 else ""
    return f"{', '.join(names[:CHOICES_SHOWN])}{more}" or "none"


def _section(heading: str, lines: Iterable[str]) -> list[str]:
    body = [_wrapped(line, 2) for text in lines for line in text.splitlines()]
    return ["", heading, *body] if body else []


def _wrapped(text: str, indent: int) -> str:
    margin = " " * indent
    return textwrap.fill(text, WIDTH, initial_indent=margin, subsequent_indent=margin + "  ")
