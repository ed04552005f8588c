"""`/rule`, `/card` and `/unit`. A table gives them its game and its pack, and nothing else."""

import asyncio
import re
from collections.abc import Iterable

from bot import replies, whereabouts
from bot.addresses import Shelf
from bot.client import Interaction
from bot.learning import explaining
from bot.people import terms
from bot.posts import MOST_ITEMS, Post
from bot.table import Table
from games.core import catalogue, guide_search
from games.core.guide import Guide, Piece, guide_to
from games.core.guide_search import Fit, Found
from games.core.orders import Refusal
from games.core.words import listed, squash

NUMBERED_TITLE = re.compile(r"(\d{1,3}(?:\.\d{1,3})*) (\D.*)")


async def show(interaction: Interaction, shelf: Shelf, typed: str, game: str | None) -> None:
    found, at, guides = await _find(interaction, shelf, typed, game)
    if not found:
        where = listed((each.game.title for each in guides), "or") if game else "any game"
        raise Refusal(
            f"I find no {shelf} like “{typed.strip()}” in {where}. Type less, and pick from the "
            "list that appears."
        )
    best = [each for each in found if each.fit == found[0].fit]
    if len({each.guide for each in best}) > 1:
        rows = explaining.choices(best, "Which one?")
        await replies.tell(interaction, Post("Several games have that.", rows=rows))
        return
    table = at.get(found[0].guide)
    near = [each for each in found if each.fit <= max(found[0].fit, Fit.TEXT)]
    await replies.tell(interaction, explaining.answer(near, pack_of=table.name if table else ""))


async def offers(interaction: Interaction, shelf: Shelf, typed: str, game: str | None) -> list[str]:
    found, _, _ = await _find(interaction, shelf, typed, game)
    return list(dict.fromkeys(map(explaining.label, found)))[:MOST_ITEMS]


async def _find(
    interaction: Interaction, shelf: Shelf, typed: str, game: str | None
) -> tuple[list[Found], dict[Guide, Table], list[Guide]]:
    """What fits, best first; the table of each guide that has one; and the guides searched."""
    tables = await whereabouts.candidates(interaction, None)
    # Of two tables of one game, the newer gives the pack.
    by_game = {table.game.id: table for table in tables}
    at = {guide_to(table.game): table for table in by_game.values()}
    guides = [*at, *(guide_to(catalogue.load(it)) for it in catalogue.ids() if it not in by_game)]
    name, _, title = typed.rpartition(explaining.JOINT.strip())
    if name and (meant := [it for it in guides if squash(it.game.title) == squash(title)]):
        typed, guides = name.strip(" …"), meant
    elif game:
        guides = [it for it in guides if it.game.id == terms.game_named(game).id]
    found = await asyncio.to_thread(_search, guides, shelf, typed)
    own = [each for each in found if each.guide in at]
    # A passing mention in one's own game gives way to a name in another.
    if own and (own[0].fit <= Fit.OTHER_NAME or own[0].fit == found[0].fit):
        found = own
    return found, at, guides


def _search(guides: Iterable[Guide], shelf: Shelf, typed: str) -> list[Found]:
    found = [each for guide in guides for each in _in_one(guide, shelf, typed)]
    return sorted(found, key=lambda each: each.fit)


def _in_one(guide: Guide, shelf: Shelf, typed: str) -> list[Found]:
    """A card is found by `/unit` too, and a unit by `/card`, but after any of the kind asked."""
    if shelf != "rule":
        found = guide_search.pieces(guide, typed)
        return sorted(found, key=lambda it: isinstance(it.entry, Piece) and it.entry.kind != shelf)
    offered = NUMBERED_TITLE.fullmatch(typed.strip())
    return guide_search.sections(guide, offered[1] if offered else typed)
