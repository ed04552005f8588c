"""Names as people type them, and lists as people read them."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

WORD = re.compile(r"[^\W_]+")
NOT_A_LETTER = re.compile(r"(?P<between>(?<=\d)[\W_]+(?=\d))|[\W_]+")
UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


@lru_cache(maxsize=4096)
def squash(text: str) -> str:
    """Drop what makes no difference: case, accents, spaces and punctuation.

    Numbers stay apart, by a full stop, so that `1, 2` is not 12.
    """
    plain = unicodedata.normalize("NFKD", text.casefold())
    return NOT_A_LETTER.sub(lambda gap: "." if gap["between"] else "", plain)


def spellings(name: str) -> set[str]:
    if name.isascii():
        return {squash(name)}
    return {squash(name), squash(name.casefold().translate(UMLAUTS))}


def listed(items: Iterable[object], joint: str = "and") -> str:
    names = [str(item) for item in items]
    if len(names) < 2:
        return "".join(names)
    return f"{', '.join(names[:-1])} {joint} {names[-1]}"


def capitalised(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the other letters alone."""
    return text[:1].upper() + text[1:]


def figure(number: float) -> str:
    """With a real minus sign."""
    return f"{number:g}".replace("-", "−")


def counted(count: float, noun: str, plural: str = "") -> str:
    return f"{count:g} {noun if count == 1 else plural or noun + 's'}"
