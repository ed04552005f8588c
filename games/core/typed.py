"""Orders as text: read what a player types, complete it, and write an order back out."""

import difflib
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import islice
from typing import Any, NamedTuple, TypeVar

from games.core.decisions import Decision, Verb
from games.core.orders import Answer, Args, Order, Refusal
from games.core.shapes import Choice, Number, Path, Shape, Values
from games.core.words import WORD, listed, spellings, squash

T = TypeVar("T")

MOST_CHARACTERS = 2000
MOST_WORDS_IN_A_NAME = 10
MOST_QUOTED = 40
NOTHING = frozenset({"pass", "none", "nothing", "no"})
LIST_JOINTS = frozenset({"and", "then"})
JOINTS = LIST_JOINTS | {"via", "to"}
BREAK = re.compile(r"[;\n]")
MINUS = re.compile(r"(?:^|\s)[-−–]$")
END_OF_A_NAME = re.compile(r",|\s(?:and|then|via|to|on|at|in|from|for|with|over)\b", re.IGNORECASE)


def parse(decision: Decision[Any], text: str, draft: Answer = ()) -> Answer:
    """The draft with the typed orders added. Semicolons or new lines part the orders."""
    if len(text) > MOST_CHARACTERS:
        raise Refusal(f"That is over {MOST_CHARACTERS} characters. Send it in parts.")
    for line in BREAK.split(text):
        if squash(line) and squash(line) not in NOTHING:
            draft = decision.add(draft, _read(decision, draft, _Line(line)))
    return draft


def complete(decision: Decision[Any], text: str, draft: Answer = ()) -> list[str]:
    """Longer texts that start as this one does, most likely first."""
    line = BREAK.split(text)[-1].lstrip()
    before = text[: len(text) - len(line)]
    try:
        draft = parse(decision, before, draft)
    except Refusal:
        return []
    typed = _Line(line[:MOST_CHARACTERS])
    verbs = [verb.name for verb in decision.open_verbs(draft)] if len(typed.words) < 2 else []
    endings = [verb for verb in verbs if verb.startswith(squash(line)) and verb != squash(line)]
    for reader in _readers(decision, draft, typed):
        endings += reader.completions()
    return [before + ending for ending in dict.fromkeys(endings)]


def spell(decision: Decision[Any], answer: Answer) -> list[str]:
    """Each order as it could be typed, less the parts that are at their default."""
    plan, lines = decision.blank(), []
    for order in answer:
        words = [order.verb]
        args: Args = ()
        for part, values in zip(decision.verbs[order.verb].parts, order.args, strict=False):
            shape = part(plan, args)
            if shape and values and (values != shape.default or not shape.least):
                joint = " " if isinstance(shape, Path) else ", "
                names = (_name(shape, value, values[:at]) for at, value in enumerate(values))
                words += [shape.lead, joint.join(names)]
            elif shape and shape.least and not values:
                values = shape.default or shape.forced() or ()
            elif shape and not values and not args:
                words.append("none")
            args += (values,)
        decision.obey(plan, order)
        lines.append(" ".join(word for word in words if word))
    return lines


def _name(shape: Shape, value: str, picked: Values) -> str:
    """The label, unless it would be read as a twin that comes before this choice."""
    choice = shape.find(value)
    twins = _twins(shape.choices).get(squash(choice.label), [])
    if choice not in twins or choice == next((x for x in twins if x.value not in picked), choice):
        return choice.label
    return f"{choice.label} (copy {twins.index(choice) + 1})"


def _twins(choices: Iterable[Choice]) -> dict[str, list[Choice]]:
    """The open choices that share a label, by that label."""
    found: dict[str, list[Choice]] = {}
    for choice in choices:
        if not choice.barred:
            found.setdefault(squash(choice.label), []).append(choice)
    return {label: twins for label, twins in found.items() if len(twins) > 1}


class _Line:
    """One typed order, as words."""

    def __init__(self, text: str) -> None:
        self.text = unicodedata.normalize("NFC", text)
        self.spans = list(WORD.finditer(self.text))
        self.words = [squash(span[0]) for span in self.spans]

    def name(self, start: int, end: int) -> str:
        return squash(" ".join(self.words[start:end]))

    def longest(self, index: Mapping[str, T], at: int) -> tuple[T, int] | None:
        """What the longest name from here stands for, and where it ends.

        A name runs across a comma only if no shorter one stops at it.
        """
        ends = range(min(len(self.words), at + MOST_WORDS_IN_A_NAME), at, -1)
        for end in sorted(ends, key=lambda end: not self._first_comma_at(at, end)):
            if (name := self.name(at, end)) in index:
                return index[name], end
        return None

    def _first_comma_at(self, start: int, end: int) -> bool:
        """Whether the first comma after word `start` comes just before word `end`."""
        comma = self.text.find(",", self.spans[start].start())
        after = self.spans[end].start() if end < len(self.spans) else len(self.text)
        return self.spans[end - 1].end() <= comma < after

    def has(self, at: int, words: Iterable[str]) -> bool:
        return at < len(self.words) and self.words[at] in words

    def negative(self, at: int) -> bool:
        """A dash is only a separator, except where it stands as the sign of a number."""
        return at < len(self.spans) and bool(MINUS.search(self.text[: self.spans[at].start()]))

    def quote(self, at: int, *, whole_name: bool) -> str:
        """What was typed here: one word, or all that might belong to one name."""
        rest = END_OF_A_NAME.split(self.text[self.spans[at].start() :])[0]
        typed = " ".join(rest.split()).rstrip(".") if whole_name else self.spans[at][0]
        return "−" * self.negative(at) + typed[:MOST_QUOTED]


def _readers(decision: Decision[Any], draft: Answer, line: _Line) -> list["_Reader"]:
    """One for each verb that the line could start with, or else for each that can be left out."""
    index: dict[str, list[Verb[Any]]] = {}
    for verb in decision.verbs.values():
        for name in (verb.name, *verb.aliases):
            index.setdefault(squash(name), []).append(verb)
    unnamed = [verb for at, verb in enumerate(decision.verbs.values()) if verb.bare or not at]
    verbs, start = line.longest(index, 0) or (unnamed, 0)
    return [_Reader(decision, draft, line, verb, start) for verb in verbs]


def _read(decision: Decision[Any], draft: Answer, line: _Line) -> Order:
    """If no reading is legal, the refusal is that of the one that got furthest."""
    if not decision.verbs:
        raise Refusal("There is nothing to order here. You can only confirm.")
    failures = []
    for reader in _readers(decision, draft, line):
        try:
            return reader.order()
        except Refusal as refusal:
            failures.append((reader.progress(), reader, refusal))
    _, reader, furthest = max(failures, key=lambda failure: failure[0])
    barred = line.longest({squash(word): why for word, why in decision.barred_verbs().items()}, 0)
    raise Refusal(barred[0]) if barred and barred[1] > reader.start else furthest


class _Stop(NamedTuple):
    """A place in the text where a choice could stand."""

    at: int
    shape: Shape
    picked: Values


@dataclass
class _Reader:
    """Reads one order, trying the longest names first and backing up where they lead nowhere."""

    decision: Decision[Any]
    draft: Answer
    line: _Line
    verb: Verb[Any]
    start: int
    stops: list[_Stop] = field(default_factory=list)
    surplus: dict[int, Shape] = field(default_factory=dict)
    """Where a second name follows a part that takes one."""

    def __post_init__(self) -> None:
        self.plan = self.decision.plan(self.draft)
        self.end = len(self.line.words)

    def order(self) -> Order:
        first: Refusal | None = None
        for args in islice(self._parts((), self.start), 20):
            order = Order(self.verb.name, args)
            try:
                self.decision.obey(self.decision.plan(self.draft), order)
            except Refusal as refusal:
                first = first or refusal
            else:
                return order
        raise first or self._fault()

    def progress(self) -> tuple[int, bool]:
        """How many words were read, and whether the next looks like a name that would fit."""
        at = max((stop.at for stop in self.stops), default=0)
        return at, any(self._near(stop.shape, at) for stop in self.stops if stop.at == at)

    def completions(self) -> Iterator[str]:
        line = self.line
        try:
            list(islice(self._parts((), self.start), 20))
        except Refusal:
            return
        for at, shape, picked in sorted(self.stops, key=lambda stop: -stop.at):
            fragment = line.name(at, self.end)
            head = line.text[: line.spans[at].start()] if fragment else line.text.rstrip() + " "
            pool = shape.offer(picked)
            if fragment and isinstance(shape, Path):
                pool += shape.choices
            for choice in pool:
                label = " ".join(choice.members) if isinstance(shape, Path) else ""
                if any(name.startswith(fragment) for name in _names(choice)):
                    yield (head + (label or choice.label)).strip()

    def _parts(self, args: Args, at: int) -> Iterator[Args]:
        if len(args) == len(self.verb.parts):
            if at == self.end:
                yield args
            return
        shape = self.verb.parts[len(args)](self.plan, args)
        if shape is None:
            yield from self._parts((*args, ()), at)
            return
        for start in self._past_leads(shape, at):
            for values, end in self._picks(shape, (), start):
                if end == self.end or len(args) + 1 < len(self.verb.parts):
                    shape.check(values)
                    yield from self._parts((*args, values), end)
        declined = self.line.has(at, NOTHING)
        if shape.least:
            implied = shape.default or shape.forced()
        else:
            implied = () if declined or args else _only_way(shape)
        if implied is not None:
            yield from self._parts((*args, implied), at + declined)

    def _past_leads(self, shape: Shape, at: int) -> list[int]:
        """Where the part's names may start, furthest first."""
        leads = ([squash(word) for word in lead.split()] for lead in (shape.lead, *shape.leads))
        words = self.line.words
        starts = {at + len(lead) for lead in leads if lead and words[at : at + len(lead)] == lead}
        return sorted(starts, reverse=True) or [at]

    def _picks(self, shape: Shape, picked: Values, at: int) -> Iterator[tuple[Values, int]]:
        """Runs of names from here, longest first."""
        line, index = self.line, _index(shape.unlisted()) | _index(shape.choices)
        if isinstance(shape, Number):
            signed = line.negative(at)
            index = {name: it for name, it in index.items() if (it[0].value[0] == "-") == signed}
        joints = JOINTS if isinstance(shape, Path) else LIST_JOINTS
        runs, named = [], []
        while True:
            self.stops.append(_Stop(at, shape, picked))
            found, after = line.longest(index, at), at
            while not found and line.has(after, {"the", *(joints if picked else ())}):
                after += 1
                found = line.longest(index, after)
            if not found:
                if at < after < self.end:
                    self.stops.append(_Stop(after, shape, picked))
                break
            choices, at = found
            choice = self._one(choices, picked)
            if choice in named and not choice.members and not isinstance(shape, Path):
                raise shape.refusal(f"That names {choice.label} twice, and there is no other.")
            named.append(choice)
            picked = shape.settle(picked + choice.values)
            runs.append((picked, at))
            if shape.most == 1:
                self.stops.append(_Stop(at, Shape("", ()), ()))
                if line.longest(index, at + line.has(at, LIST_JOINTS)):
                    self.surplus[at] = shape
                break
        return reversed(runs)

    def _one(self, choices: list[Choice], picked: Values) -> Choice:
        """Twins, such as two copies of a card, are taken in turn."""
        fresh = [each for each in choices if not each.barred and each.value not in picked]
        labels = list(dict.fromkeys(each.label for each in fresh))
        if len(labels) > 1:
            raise Refusal(f"That could mean {listed(labels, 'or')}. Name one of them.")
        return (fresh or choices)[0]

    def _fault(self) -> Refusal:
        """Blames the part that could have used the first word which no reading got past."""
        example = f" For example: {self.decision.example}" if self.decision.example else ""
        if not self.stops:
            return Refusal(f"“{self.verb.name}” takes nothing after it.{example}")
        at = max(stop.at for stop in self.stops)
        shapes = [stop.shape for stop in reversed(self.stops) if stop.at == at]
        shapes.sort(key=lambda shape: (not shape.label, shape.assumed))
        if at == self.end:
            if at == self.start and not shapes[0].least:
                return shapes[0].refusal("Say which, or “none”.")
            return shapes[0].refusal("Something is missing at the end.")
        shape = next((each for each in shapes if self._near(each, at)), shapes[0])
        near, word = self._near(shape, at), self.line.quote(at, whole_name=False)
        if not shape.label and at in self.surplus:
            return self.surplus[at].refusal("Name only one.")
        if not shape.label:
            return Refusal(f"I did not expect “{word}” there. Part orders with a semicolon.")
        verbless = at == 0 and len(self.decision.verbs) > 1
        if verbless and not near and not (isinstance(shape, Number) and word[-1].isdecimal()):
            open_verbs = self.decision.open_verbs(self.draft)
            # A verb with no parts is mostly a button, whose name a player has never seen.
            verbs = listed(
                [it.name for it in [x for x in open_verbs if x.parts] or open_verbs], "or"
            )
            start = f"Start with {verbs}." if verbs else "You can only confirm."
            return Refusal(f"I do not know “{word}”. {start}{example}")
        phrase = not isinstance(shape, Path | Number)
        return shape.unknown(self.line.quote(at, whole_name=phrase), near)

    def _near(self, shape: Shape, at: int) -> list[str]:
        """The labels of up to three choices that look like what was typed."""
        names = {name: choice.label for choice in shape.choices for name in _names(choice)}
        near = (
            names[name]
            for length in (3, 2, 1)
            for name in difflib.get_close_matches(self.line.name(at, at + length), names, 3, 0.75)
        )
        return list(dict.fromkeys(near))[:3]


def _only_way(shape: Shape) -> Values | None:
    """What a verb means by itself, when its list may be empty: never that the list is empty."""
    offered = shape.offer()
    return shape.default or (offered[0].values if len(offered) == 1 else None)


def _index(choices: Iterable[Choice]) -> dict[str, list[Choice]]:
    """Choices by each name that they can be typed by. A twin is told by its copy or its value."""
    index: dict[str, list[Choice]] = {}
    choices = list(choices)
    for choice in choices:
        for name in _names(choice):
            index.setdefault(name, []).append(choice)
    for twins in _twins(choices).values():
        for copy, twin in enumerate(twins, 1):
            for mark in (f"copy {copy}", twin.value):
                index[squash(f"{twin.label} {mark}")] = [twin]
    return index


def _names(choice: Choice) -> set[str]:
    return spellings(choice.label) | spellings(choice.value) | _spelt(choice.aliases)


@lru_cache(maxsize=1024)
def _spelt(aliases: tuple[str, ...]) -> frozenset[str]:
    return frozenset(spelling for name in aliases for spelling in spellings(name))
