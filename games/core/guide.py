"""A game explained in our own words. `games/<id>/guide.py` names its class `GUIDE`.

Beside it, `guide.toml` has the lesson and the prompts, and `guide_rules.toml` the rules.
"""

import importlib
import tomllib
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, cached_property, lru_cache
from importlib.resources import files
from typing import Any, ClassVar, Literal, NamedTuple

import msgspec
from msgspec import Struct

from games.core.calls import Calls, Choosing
from games.core.catalogue import MOST_PACKS_HELD
from games.core.decisions import Decision
from games.core.game import Game
from games.core.packs import Row, Source
from games.core.seats import Seat, Side

PieceKind = Literal["card", "unit"]
Levels = tuple[int, ...]


class Topic(Struct, frozen=True, forbid_unknown_fields=True):
    """What a prompt is for, and how to think about it."""

    text: str
    rules: tuple[str, ...] = ()


class Section(Struct, frozen=True, forbid_unknown_fields=True):
    """It covers its rules, and those under them that no other section has.

    `also` are more words to find it by.
    """

    title: str
    rules: tuple[str, ...]
    text: str
    also: str = ""


class Part(Struct, frozen=True, forbid_unknown_fields=True):
    """What one side is told before its lesson, and after."""

    goal: str
    next: str


class Lesson(Struct, frozen=True, forbid_unknown_fields=True):
    """`seat` is the easier one. Lessons are offered by `difficulty`, the lowest first."""

    scenario: str
    seat: Seat
    difficulty: int
    blurb: str
    sides: dict[Side, Part]


class Words(Struct, frozen=True, forbid_unknown_fields=True):
    """`prompts` are keyed by what `Guide.subjects` gives."""

    lesson: Lesson | None = None
    prompts: dict[str, Topic] = {}
    section: tuple[Section, ...] = ()


class Piece(NamedTuple):
    """What is printed on a component. `also` are other names for it."""

    kind: PieceKind
    name: str
    lines: tuple[str, ...]
    rules: tuple[str, ...]
    source: Source
    also: str = ""


def piece(
    kind: PieceKind, name: str, row: Row, rules: str, lines: Iterable[str], also: str = ""
) -> Piece:
    return Piece(kind, name, tuple(filter(None, lines)), tuple(rules.split()), row.source, also)


class Guide:
    """It is given a game and its pack, and never a position. A game need not have one."""

    decimal: ClassVar[bool] = False
    """Each digit after the point is a level, so that 6.41 lies under 6.4."""
    parted: ClassVar[Mapping[str, tuple[str, ...]]] = {}
    """The classes of decision that `subjects` parts among several topics, with their keys."""

    def __init__(self, game: Game[Any, Any]) -> None:
        self.game = game
        package = type(self).__module__.rpartition(".")[0]
        words = Words() if type(self) is Guide else _words(package)
        self.lesson, self.topics, self.sections = words.lesson, words.prompts, words.section

    def components(self) -> Iterable[Piece]:
        """Every piece of the game's pack."""
        return ()

    @cached_property
    def pieces(self) -> list[Piece]:
        return list(self.components())

    def subjects(self, decision: Decision[Any]) -> Iterator[str]:
        """The keys that its topic may have, best first.

        They are names of classes: a small choice's step, or else the decision and its bases.
        """
        if isinstance(decision, Calls):
            yield from self.subjects_titled(decision.title)
            yield from (call.key for call in decision.docket.calls)
        yield from (kind.__name__ for kind in type(decision).__mro__)

    def subjects_titled(self, title: str) -> list[str]:
        """Small choices with one title share a topic, since a view does not tell them apart."""
        steps = (step for step in self.game.steps if issubclass(step, Choosing))
        return [step.__name__ for step in steps if step.title == title]

    def subject(self, decision: Decision[Any]) -> str | None:
        return next((name for name in self.subjects(decision) if name in self.topics), None)

    def topic(self, decision: Decision[Any]) -> Topic | None:
        return self.topics.get(self.subject(decision) or "")

    def levels(self, rule: str) -> Levels:
        """9.0 is the chapter 9."""
        chapter, *rest = rule.split(".")
        parts = [int(each) for each in (chapter, *("".join(rest) if self.decimal else rest))]
        while len(parts) > 1 and not parts[-1]:
            parts.pop()
        return tuple(parts)

    def covering(self, rule: str) -> Section | None:
        """The section with that rule, or else with the nearest rule above it."""
        if not rule[:1].isdigit():  # Such as a card's own text.
            return None
        levels = self.levels(rule)
        above = (levels[:depth] for depth in range(len(levels), 0, -1))
        return next((self._by_rule[each] for each in above if each in self._by_rule), None)

    def under(self, rule: str) -> list[Section]:
        levels = self.levels(rule)
        found = (it for at, it in sorted(self._by_rule.items()) if at[: len(levels)] == levels)
        return list(dict.fromkeys(found))

    @cached_property
    def _by_rule(self) -> dict[Levels, Section]:
        return {self.levels(rule): it for it in self.sections for rule in it.rules}


@lru_cache(maxsize=MOST_PACKS_HELD)
def guide_to(game: Game[Any, Any]) -> Guide:
    package = f"games.{game.id.replace('-', '_')}"
    try:
        kind: type[Guide] = importlib.import_module(f"{package}.guide").GUIDE
    except ModuleNotFoundError as error:
        if error.name not in (package, f"{package}.guide"):
            raise
        kind = Guide
    return kind(game)


@cache
def _words(package: str) -> Words:
    names = ("guide.toml", "guide_rules.toml")
    text = "\n".join((files(package) / name).read_text(encoding="utf-8") for name in names)
    return msgspec.convert(_unwrapped(tomllib.loads(text)), Words)


def _unwrapped(value: object) -> object:
    """A text's lines are joined. A blank line becomes a line break."""
    match value:
        case str():
            return "\n".join(" ".join(each.split()) for each in value.strip().split("\n\n"))
        case dict():
            return {key: _unwrapped(each) for key, each in value.items()}
        case list():
            return [*map(_unwrapped, value)]
    return value
