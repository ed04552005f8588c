"""What `/act` offers as a player types."""

from typing import Any

from bot.posts import MOST_ITEM_TEXT, MOST_ITEMS
from bot.prompts.draft import Draft
from games.core import typed
from games.core.decisions import Decision
from games.core.words import squash


def completions(decision: Decision[Any], draft: Draft, text: str) -> list[str]:
    """What is typed comes first, because Discord may send the first offer on Enter."""
    offers = [text.strip()] if text.strip() else []
    if decision.verbs:
        own = decision.salvage(order for order in draft.orders if order not in draft.suggested)
        offers += typed.complete(decision, text, draft.orders) or typed.complete(
            decision, text, own
        )
    words = [word for word in ("confirm", "clear") if word.startswith(squash(text))]
    fitting = [offer for offer in dict.fromkeys(offers) if len(offer) <= MOST_ITEM_TEXT]
    if len(text.strip()) > MOST_ITEM_TEXT:
        return []
    return list(dict.fromkeys(fitting[: MOST_ITEMS - len(words)] + words))
