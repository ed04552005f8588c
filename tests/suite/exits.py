"""Every way in which information leaves a game, read for one seat or for spectators."""

from random import Random

import msgspec

from games.core import typed
from games.core.orders import Order, Refusal
from renderers import picture


def view(match, seat, history):
    """As bytes, so that the order of a mapping counts too."""
    return msgspec.json.encode(match.view(seat))


def waiting(match, seat, history):
    return match.waiting, seat and match.prompt(seat)


def undo(match, seat, history):
    return seat and match.can_undo(seat)


def prompt(match, seat, history):
    seen = [match.game.briefing(match.view(seat))]
    for decision in _decisions(match, seat):
        answer = decision.random(Random(0))
        plan = decision.read(answer)
        seen += [decision.title, decision.question(), decision.example, decision.leftover()]
        seen += [answer, decision.describe(plan), msgspec.json.encode(decision.sketch(plan))]
        for verb in decision.open_verbs(()):
            _, shape = decision.next_part((), Order(verb.name))
            seen += [verb.label, shape and (shape.label, shape.chosen, shape.offer())]
    return seen


def autocomplete(match, seat, history):
    return [
        typed.complete(decision, text)
        for decision in _decisions(match, seat)
        for text in ("", *(f"{verb} " for verb in decision.verbs))
    ]


def refusals(match, seat, history):
    """The replies to a move and an undo, allowed or not, and to typing that is nearly right."""
    if seat is None:
        return []
    copy = type(match).load(match.game, match.save())
    replies = [_reply(match.decision, seat), _reply(copy.undo, seat)]
    for decision in _decisions(match, seat):
        replies.append(_reply(decision.read, ()))
        lines = typed.spell(decision, decision.random(Random(0)))
        texts = ["xyzzy", *decision.verbs, *(line.rpartition(" ")[0] for line in lines)]
        replies += [_reply(typed.parse, decision, text) for text in texts]
    return replies


def image(match, seat, history):
    return [picture.render(match.game, match.view(seat), scope) for scope in picture.Scope]


def computer(match, seat, history):
    return seat in match.waiting and match.game.computer(match.view(seat), history, 1)


QUICK = (view, waiting, undo)
ALL = (*QUICK, prompt, autocomplete, refusals, image, computer)


def _decisions(match, seat):
    if seat is None or match.result:
        return []
    asked = [match.decision(seat)] if seat in match.waiting else []
    return [*asked, match.game.standing_orders(match.view(seat))]


def _reply(action, *arguments):
    try:
        action(*arguments)
    except Refusal as refusal:
        return str(refusal), refusal.mends
    return None
