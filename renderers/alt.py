"""Alt text, within Discord's limit."""

from collections.abc import Iterable

LONGEST = 1023  # Discord allows 1,024 characters.


def listing(lead: str, items: Iterable[str]) -> str:
    text = ", ".join(dict.fromkeys(filter(None, items)))
    return f"{lead}: {text}" if text else ""


def joined(sentences: Iterable[str]) -> str:
    text = ". ".join(filter(None, sentences)) + "."
    return text if len(text) <= LONGEST else text[: LONGEST - 1].rsplit(" ", 1)[0] + "…"
