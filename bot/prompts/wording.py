"""What a prompt says: the situation, the question, the draft read back, and the deadline."""

from typing import Any

from bot import story
from bot.learning import explaining
from bot.posts import MOST_CARD_TEXT, Card, Post, clip, plain, small
from bot.prompts import picking
from bot.prompts.desk import Desk
from db.drafts import Kind
from games.core.decisions import Decision
from games.core.guide import guide_to
from games.core.orders import Answer, Refusal
from games.core.words import counted

MOST_IN_A_PARAGRAPH = 800


def card(desk: Desk) -> Card:
    decision, draft = desk.decision, desk.draft
    briefing = desk.briefing
    moving = desk.address.kind == Kind.MOVE
    above = [plain("\n".join(briefing.headlines))] if moving else []
    above.append(f"**{plain(decision.question())}**")
    below = [_in_hand(desk) if draft.steps else _not_ready(decision, draft.orders)]
    if moving:
        hand = ", ".join(story.copies(briefing.hand).values())
        due = f"Your move, {story.due(desk.table, desk.address.seat)}"
        below.append(small(f"{due} · Hand: {plain(hand)}" if hand else due))
    top, bottom = _paragraphs(above), _paragraphs(below)
    if draft.explained and (topic := guide_to(desk.table.game).topic(decision)):
        top = f"{explaining.in_a_lesson(topic)}\n\n{top}"
    suggested = draft.orders == draft.suggested and not draft.earlier
    title = "" if not moving else "__Suggested__\n" if suggested else "__Your draft__\n"
    room = MOST_CARD_TEXT - len(top) - len(bottom) - len(title) - 4
    middle = title + _read_back(decision, decision.plan(draft.orders), room)
    text = "\n\n".join(part for part in (top, middle, bottom) if part)
    return Card(decision.title, text, live=True)


def explanation(desk: Desk) -> Post:
    """The answer to “What does this mean?”."""
    decision, draft, in_hand = desk.decision, desk.draft, None
    if draft.steps:
        in_hand = _verb_in_hand(desk), picking.shape_at(decision, draft, draft.steps[-1])
    moving = desk.address.kind == Kind.MOVE
    return explaining.prompt(guide_to(desk.table.game), decision, in_hand, moving=moving)


def receipt(decision: Decision[Any], plan: object, outcome: str) -> Card:
    """What stays of a prompt once it has been answered."""
    return Card(f"{decision.title} · {outcome}", _read_back(decision, plan, MOST_CARD_TEXT))


def _read_back(decision: Decision[Any], plan: object, room: int) -> str:
    lines = [plain(line) for line in decision.describe(plan)] or ["No orders."]
    shown = len(lines)
    text = "\n".join(lines)
    while len(text) > room and shown:
        shown -= 1
        text = "\n".join([*lines[:shown], f"…and {counted(len(lines) - shown, 'more line')}."])
    return text


def _not_ready(decision: Decision[Any], answer: Answer) -> str:
    try:
        decision.read(answer)
    except Refusal as refusal:
        return f"**Not ready to confirm.** {plain(str(refusal))}"
    return ""


def _verb_in_hand(desk: Desk) -> str:
    verb = desk.draft.steps[-1].order.verb
    return "Remove" if verb == picking.REMOVE else desk.decision.verbs[verb].label


def _in_hand(desk: Desk) -> str:
    parts = [f"{part}: {names}" for part, names in picking.so_far(desk.decision, desk.draft)]
    return "\n".join([f"__{plain(_verb_in_hand(desk))}__", *map(plain, parts), "Pick below."])


def _paragraphs(texts: list[str]) -> str:
    return "\n\n".join(clip(text, MOST_IN_A_PARAGRAPH) for text in texts if text)
