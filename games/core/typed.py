"""Orders as text: read what a player types, complete it, and write an order back out."""

import difflib
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, NamedTuple

from games.core.decisions import Decision, Verb
from games.core.orders import Answer, Args, Order, Refusal
from games.core.shapes import Choice, Number, Path, Shape, Values
from games.core.words import WORD, listed, spellings, squash

MOST_CHARACTERS = 2000
MOST_WORDS_IN_A_NAME = 10
NOTHING = frozenset({"pass", "none", "nothing"})
JOINTS = frozenset({"and", "then", "via", "to"})
BREAK = re.compile(r"[;\n]")
MINUS = re.compile(r"(?:^|\s)[-−–]$")


def parse(decision: Decision[Any], text: str, draft: Answer = ()) -> Answer:
    """The draft with the typed orders added. Semicolons or new lines part the orders."""
    if len(text) > MOST_CHARACTERS:
        raise Refusal(f"That is over {MOST_CHARACTERS} characters. Send it in parts.")
    for line in BREAK.split(text):
        if squash(line) and squash(line) not in NOTHING:
            draft = decision.add(draft, _Reader(decision, draft, line).order())
    return draft


def complete(decision: Decision[Any], text: str, draft: Answer = ()) -> list[str]:
    """Longer texts that start as this one does, most likely first."""
    line = BREAK.split(text)[-1].lstrip()
    before = text[: len(text) - len(line)]
    try:
        draft = parse(decision, before, draft)
    except Refusal:
        return []
    endings = _Reader(decision, draft, line[:MOST_CHARACTERS]).completions()
    return [before + ending for ending in dict.fromkeys(endings)]


def spell(decision: Decision[Any], answer: Answer) -> list[str]:
    """Each order as it could be typed, less the parts that are at their default."""
    plan, lines = decision.blank(), []
    for order in answer:
        words = [order.verb]
        args: Args = ()
        for part, values in zip(decision.verbs[order.verb].parts, order.args, strict=False):
            shape = part(plan, args)
            if shape and values and values != shape.default:
                joint = " " if isinstance(shape, Path) else ", "
                words += [shape.lead, joint.join(_name(shape, value) for value in values)]
            elif shape and shape.least and not values:
                values = shape.default or shape.forced() or ()
            args += (values,)
        decision.obey(plan, order)
        lines.append(" ".join(word for word in words if word))
    return lines


def _name(shape: Shape, value: str) -> str:
    """The label, unless it would be read as another choice."""
    choice = shape.find(value)
    twins = [each for each in shape.offer() if squash(each.label) == squash(choice.label)]
    return choice.label if len(twins) < 2 else f"{choice.label} {choice.value}"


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
    line: str
    stops: list[_Stop] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.line = unicodedata.normalize("NFC", self.line)
        self.spans = list(WORD.finditer(self.line))
        self.words = [squash(span[0]) for span in self.spans]
        self.plan = self.decision.plan(self.draft)
        self.verb, self.start = self._verb()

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

    def completions(self) -> Iterator[str]:
        if len(self.words) < 2:
            for verb in self.decision.open_verbs(self.draft):
                if verb.name.startswith(squash(self.line)) and verb.name != squash(self.line):
                    yield verb.name
        try:
            list(islice(self._parts((), self.start), 20))
        except Refusal:
            return
        for at, shape, picked in sorted(self.stops, key=lambda stop: -stop.at):
            fragment = self._name(at, len(self.words))
            head = self.line[: self.spans[at].start()] if fragment else self.line.rstrip() + " "
            pool = shape.offer(picked)
            if fragment and isinstance(shape, Path):
                pool += shape.choices
            for choice in pool:
                label = " ".join(choice.members) if isinstance(shape, Path) else ""
                if any(name.startswith(fragment) for name in _names(choice)):
                    yield (head + (label or choice.label)).strip()

    def _verb(self) -> tuple[Verb[Any], int]:
        verbs = self.decision.verbs
        if self.words and self.words[0] in verbs:
            return verbs[self.words[0]], 1
        return next(iter(verbs.values())), 0

    def _parts(self, args: Args, at: int) -> Iterator[Args]:
        if len(args) == len(self.verb.parts):
            if at == len(self.words):
                yield args
            return
        shape = self.verb.parts[len(args)](self.plan, args)
        if shape is None:
            yield from self._parts((*args, ()), at)
            return
        lead = [squash(word) for word in shape.lead.split()]
        start = at + len(lead) if lead and self.words[at : at + len(lead)] == lead else at
        for values, end in self._picks(shape, (), start):
            if end == len(self.words) or len(args) + 1 < len(self.verb.parts):
                shape.check(values)
                yield from self._parts((*args, values), end)
        implied = () if shape.least == 0 else shape.default or shape.forced()
        if implied is not None:
            skip = self.words[at : at + 1] and self.words[at] in NOTHING
            yield from self._parts((*args, implied), at + bool(skip))

    def _picks(self, shape: Shape, picked: Values, at: int) -> Iterator[tuple[Values, int]]:
        """Runs of names from here, longest first."""
        index: dict[str, list[Choice]] = {}
        labels = Counter(squash(choice.label) for choice in shape.choices)
        for choice in shape.choices:
            if not isinstance(shape, Number) or choice.value.startswith("-") == self._negative(at):
                # Twins are told apart by label and value together.
                twin = f" {choice.value}" * (labels[squash(choice.label)] > 1)
                for name in {*_names(choice), squash(choice.label + twin)}:
                    index.setdefault(name, []).append(choice)
        runs = []
        while True:
            self.stops.append(_Stop(at, shape, picked))
            found = self._longest(index, at)
            after = at
            while not found and picked and JOINTS.intersection(self.words[after : after + 1]):
                after += 1
                found = self._longest(index, after)
            if not found:
                break
            choices, at = found
            picked = shape.settle(picked + self._one(choices, picked).values)
            runs.append((picked, at))
            if shape.most == 1:
                self.stops.append(_Stop(at, Shape("", ()), ()))
                break
        return reversed(runs)

    def _name(self, start: int, end: int) -> str:
        return squash(" ".join(self.words[start:end]))

    def _negative(self, at: int) -> bool:
        """A dash is only a separator, except where it stands as the sign of a number."""
        return at < len(self.spans) and bool(MINUS.search(self.line[: self.spans[at].start()]))

    def _longest(self, index: dict[str, list[Choice]], at: int) -> tuple[list[Choice], int] | None:
        for end in range(min(len(self.words), at + MOST_WORDS_IN_A_NAME), at, -1):
            if choices := index.get(self._name(at, end)):
                return choices, end
        return None

    def _one(self, choices: list[Choice], picked: Values) -> Choice:
        """Twins, such as two copies of a card, are taken in turn."""
        fresh = [each for each in choices if not each.barred and each.value not in picked]
        labels = list(dict.fromkeys(each.label for each in fresh))
        if len(labels) > 1:
            raise Refusal(f"That could mean {listed(labels, 'or')}. Name one of them.")
        return (fresh or choices)[0]

    def _fault(self) -> Refusal:
        example = f" For example: {self.decision.example}" if self.decision.example else ""
        if not self.stops:
            return Refusal(f"“{self.verb.name}” takes nothing after it.{example}")
        at, shape, _ = max(reversed(self.stops), key=lambda stop: stop.at)
        if at == len(self.words):
            return shape.refusal("Something is missing at the end.")
        word = "−" * self._negative(at) + self.spans[at][0][:40]
        if not shape.label:
            return Refusal(f"I did not expect “{word}” there. Part orders with a semicolon.")
        names = {name: choice.label for choice in shape.choices for name in _names(choice)}
        guesses = [self._name(at, at + length) for length in (3, 2, 1)]
        near = [
            names[name]
            for guess in guesses
            for name in difflib.get_close_matches(guess, names, n=3, cutoff=0.75)
        ]
        if at == 0 and not near:
            verbs = listed((verb.name for verb in self.decision.open_verbs(self.draft)), "or")
            start = f"Start with {verbs}." if verbs else "You can only confirm."
            return Refusal(f"I do not know “{word}”. {start}{example}")
        return shape.refusal(f"I do not know “{word}”.", list(dict.fromkeys(near))[:3])


def _names(choice: Choice) -> set[str]:
    names = (choice.label, choice.value, *choice.aliases)
    return {spelling for name in names for spelling in spellings(name)}
