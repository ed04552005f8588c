"""A picture in words, within Discord's limits."""

from collections.abc import Iterable

LONGEST = 1023  # Discord allows alt text 1,024 characters.
LONGEST_TOLD = 1800  # A message may have 2,000.


def listing(lead: str, items: Iterable[str], joint: str = ", ") -> str:
    text = joint.join(dict.fromkeys(filter(None, items)))
    return f"{lead}: {text}" if text else ""


def joined(sentences: Iterable[str], longest: int = LONGEST, joint: str = " ") -> str:
    text = joint.join(f"{it.rstrip('.')}." for it in sentences if it)
    return text if len(text) <= longest else text[: longest - 1].rsplit(" ", 1)[0] + "…"
