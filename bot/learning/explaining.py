"""A prompt, a rule or a piece, explained in a private reply."""

from collections.abc import Iterable
from typing import Any

from bot import server_packs
from bot.addresses import GuideAddress
from bot.posts import MOST_ITEM_TEXT, MOST_ITEMS, Card, Item, Post, Row, Select, clip, plain, small
from games.core.decisions import Decision
from games.core.guide import Guide, Piece, Section, Topic
from games.core.guide_search import Fit, Found
from games.core.packs import Source
from games.core.shapes import Shape

JOINT = " · "
SOURCES = {
    Source.BOOK: "The rulebook's values",
    Source.REPORTED: "Values as others report them",
    Source.OPSROOM: "Opsroom's own values",
}
MOVING = (
    "**Confirm** sends your draft, which starts as the computer's suggestion. The lists and "
    "**Type…** change it, and nothing happens until you confirm."
)
INSTRUCTING = "Change an order with the lists or **Type…**, and then press **Save**."


def cited(rules: Iterable[str]) -> str:
    numbers = list(rules)
    return f"Rule{'s' * (len(numbers) > 1)} {', '.join(numbers)}" if numbers else ""


def in_a_lesson(topic: Topic) -> str:
    """It stands at the top of a prompt, set off as a quotation."""
    lines = [*plain(topic.text).splitlines(), *map(small, filter(None, [cited(topic.rules)]))]
    return "\n".join(f"> {line}" for line in lines)


def prompt(
    guide: Guide, decision: Decision[Any], picking: tuple[str, Shape] | None, *, moving: bool
) -> Post:
    """`picking` is the label of the order in hand, with the part that it waits for."""
    topic = guide.topic(decision) or Topic(decision.question())
    rules, controls = [*topic.rules], MOVING if moving else INSTRUCTING
    if picking:
        order, shape = picking
        rules += [shape.rule] * bool(guide.covering(shape.rule))
        controls = (
            f"You are part of the way through **{plain(order)}**, and the list asks for "
            f"**{plain(shape.label)}**. **Cancel** leaves your draft as it was."
        )
    elif decision.example:
        controls += f"\n{small(f'You could type: {plain(decision.example)}')}"
    rules = list(dict.fromkeys(rules))
    card = Card(decision.title, f"{plain(topic.text)}\n\n{controls}", cited(rules))
    return Post(card=card, rows=_reading(guide, rules))


def answer(found: list[Found], *, pack_of: str = "") -> Post:
    """The first, with the rest in a list. `pack_of` names the table whose pack it is from."""
    (_, guide, entry), *others = found
    rows = choices(others, "See also")
    if isinstance(entry, Section):
        footer = JOINT.join([guide.game.title, cited(entry.rules)])
        return Post(card=Card(entry.title, plain(entry.text), footer), rows=rows)
    own = pack_of and server_packs.replaced(guide.game)
    source = f"From the pack of {pack_of}" if own else SOURCES[entry.source]
    footer = JOINT.join([guide.game.title, source, cited(entry.rules)])
    card = Card(entry.name, plain("\n".join(entry.lines)), footer)
    return Post(card=card, rows=rows + _reading(guide, entry.rules))


def choices(found: list[Found], caption: str) -> list[Row]:
    if not found:
        return []
    items = {
        label(each): Item(label(each), name(each.entry), each.guide.game.title) for each in found
    }
    first = found[0].entry
    address = GuideAddress("rule" if isinstance(first, Section) else first.kind)
    return [Select(str(address), caption, [*items.values()][:MOST_ITEMS])]


def name(entry: Section | Piece) -> str:
    return f"{entry.rules[0]} {entry.title}" if isinstance(entry, Section) else entry.name


def label(found: Found) -> str:
    """It finds the same thing again, since a client may send an offer's label for its value."""
    game = JOINT + found.guide.game.title
    return clip(name(found.entry), MOST_ITEM_TEXT - len(game)) + game


def _reading(guide: Guide, rules: Iterable[str]) -> list[Row]:
    sections = filter(None, map(guide.covering, rules))
    return choices([Found(Fit.EXACT, guide, each) for each in sections], "Read a rule")
