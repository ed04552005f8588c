"""Finds a guide's sections and pieces by what a player types: a number, a name or a few words."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from games.core.guide import Guide, Piece, Section
from games.core.words import WORD, spellings, squash

RULE = re.compile(r"\W*(?:rules?\W*)?(\d{1,3}(?:[., ]\d{1,3}){0,4})\W*", re.IGNORECASE)
SMALL_WORDS = {"a", "an", "the", "of", "to", "is", "do", "does", "how", "what", "i", "rule", "work"}
LIKENESS = 0.8
SHORTEST_STEM = 3


class Fit(IntEnum):
    """How well something matches, best first."""

    EXACT = 0
    NAME = 1
    OTHER_NAME = 2
    TEXT = 3
    MISSPELT = 4


class Found(NamedTuple):
    fit: Fit
    guide: Guide
    entry: Section | Piece


def rule_number(typed: str) -> str | None:
    match = RULE.fullmatch(typed)
    return ".".join(str(int(each)) for each in re.split("[., ]", match[1])) if match else None


def sections(guide: Guide, typed: str) -> list[Found]:
    """A number finds the section that covers it, and then those under it."""
    if number := rule_number(typed):
        own = guide.covering(number)
        rest = [Found(Fit.NAME, guide, it) for it in guide.under(number) if it is not own]
        return [Found(Fit.EXACT, guide, own), *rest] if own else rest
    return _found(guide, ((it, _fit(typed, it.title, it.also, it.text)) for it in guide.sections))


def pieces(guide: Guide, typed: str) -> list[Found]:
    fits = ((it, _fit(typed, it.name, it.also, " ".join(it.lines))) for it in guide.pieces)
    return _found(guide, fits)


def _found(guide: Guide, fits: Iterable[tuple[Section | Piece, Fit | None]]) -> list[Found]:
    found = [Found(fit, guide, entry) for entry, fit in fits if fit is not None]
    return sorted(found, key=lambda each: each.fit)


def _fit(typed: str, name: str, also: str, text: str) -> Fit | None:
    """`also` has other names, parted by commas."""
    whole = squash(typed)
    if not whole:
        return None if typed.strip() else Fit.NAME
    if any(whole in spellings(each) for each in (name, *also.split(","))):
        return Fit.EXACT if whole in spellings(name) else Fit.NAME
    asked = [word for word in _words(typed) if word not in SMALL_WORDS] or [*_words(typed)]
    if _has(asked, name) or any(each.startswith(whole) for each in spellings(name)):
        return Fit.NAME
    if _has(asked, f"{name} {also}"):
        return Fit.OTHER_NAME
    if _has(asked, f"{name} {also} {text}"):
        return Fit.TEXT
    known = (*_words(f"{name} {also}"), squash(name))
    spelt = (word.isalpha() and get_close_matches(word, known, 1, LIKENESS) for word in asked)
    return Fit.MISSPELT if all(spelt) else None


def _has(asked: list[str], text: str) -> bool:
    """Each word begins one of the text's, with or without a plural's ending."""
    stems = (word.removesuffix("s") if len(word) > SHORTEST_STEM else word for word in asked)
    return all(any(each.startswith(stem) for each in _words(text)) for stem in stems)


@lru_cache(maxsize=4096)
def _words(text: str) -> tuple[str, ...]:
    """Letters and digits are parted, so that `Ju88` is `Ju 88`."""
    words = (squash(word) for word in WORD.findall(text))
    return tuple(part for word in words for part in re.findall(r"\d+|\D+", word))
