"""The shapes that one part of an order can take: pick one, pick some, a number, a path."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any, NamedTuple

from games.core.orders import Refusal
from games.core.words import listed

Values = tuple[str, ...]


class Choice(NamedTuple):
    """One thing that can be picked. It can be typed by its label, an alias or its value.

    A choice with `members` is shorthand for those values. One that is `barred` is understood but
    never offered, and picking it is refused in those words.
    """

    value: str
    label: str
    note: str = ""
    aliases: tuple[str, ...] = ()
    members: Values = ()
    barred: str = ""

    @property
    def values(self) -> Values:
        return self.members or (self.value,)


class Deferred(Sequence[Choice]):
    """Choices that are listed only if they are looked at, which checking an order need not do."""

    def __init__(self, choices: Callable[[], Iterable[Choice]]) -> None:
        self._make = choices

    @cached_property
    def _listed(self) -> list[Choice]:
        return list(self._make())

    def __getitem__(self, at: Any) -> Any:  # noqa: ANN401 - an index or a slice
        return self._listed[at]

    def __iter__(self) -> Iterator[Choice]:
        return iter(self._listed)

    def __len__(self) -> int:
        return len(self._listed)


@dataclass
class Shape:
    """`label` heads the control, and `lead` is the word that may be typed before the part.

    `chosen` is what the draft holds now. `default` is used when typed text leaves the part out,
    and if it is `assumed` the controls do not ask for the part either.
    Choices come most likely first. `hint` says what to name, where a list of choices would not.

    `leads` may be typed in place of `lead`. `unlisted` gives choices that are understood but never
    offered: shorthand, and what the rules bar. A listed choice of the same name comes first. They
    may be many, so they are made only when text is read or a value is refused.
    """

    label: str
    choices: Sequence[Choice]
    rule: str = ""
    lead: str = ""
    least: int = 1
    most: int = 1
    chosen: Values = ()
    default: Values | None = None
    assumed: bool = False
    hint: str = ""
    leads: tuple[str, ...] = ()
    unlisted: Callable[[], Iterable[Choice]] = tuple

    def offer(self, picked: Values = ()) -> list[Choice]:
        """What may be picked next."""
        return [each for each in self.choices if not each.barred and each.value not in picked]

    def forced(self) -> Values | None:
        """The answer, where there is no need to ask."""
        if self.assumed:
            return self.default
        offered = self.offer()
        return offered[0].values if len(offered) == 1 and self.least == 1 else None

    def find(self, value: str) -> Choice:
        for choice in self.choices:
            if choice.value == value and not choice.members:
                return choice
        for choice in self.unlisted():
            if choice.value == value and choice.barred:
                return choice
        raise self.refusal(f"“{value}” is not a choice here.")

    def expand(self, picked: Sequence[str]) -> Values:
        """Replace shorthand by its members."""
        groups = {choice.value: choice.members for choice in self.choices if choice.members}
        return self.settle([each for value in picked for each in groups.get(value, (value,))])

    def settle(self, values: Sequence[str]) -> Values:
        return tuple(dict.fromkeys(values))

    def check(self, values: Values) -> None:
        for value in values:
            if barred := self.find(value).barred:
                raise Refusal(barred)
        if self.settle(values) != values:
            raise self.refusal("That names one thing twice.")
        if not self.least <= len(values) <= self.most:
            wanted = f"{self.least} to {self.most}" if self.least < self.most else self.most
            raise self.refusal(f"Name {wanted}, not {len(values)}.")

    def draw(self, rng: Random) -> Values | None:
        values = [choice.value for choice in self.offer() if not choice.members]
        if len(values) < self.least:
            return None
        return tuple(rng.sample(values, rng.randint(self.least, min(self.most, len(values)))))

    def unknown(self, typed: str, near: Sequence[str]) -> Refusal:
        return self.refusal(f"I do not know “{typed}”.", near)

    def refusal(self, fault: str, near: Sequence[str] = ()) -> Refusal:
        labels = list(dict.fromkeys(choice.label for choice in self.offer()))
        if near:
            mend = f"Did you mean {listed(near, 'or')}?"
        elif self.hint:
            mend = self.hint
        elif len(labels) > 8:
            mend = f"Try one such as {listed(labels[:4], 'or')}."
        else:
            mend = f"You can name {listed(labels, 'or')}." if labels else "None is open to you now."
        return Refusal(f"{self.label}{f' ({self.rule})' if self.rule else ''}: {fault} {mend}")


class PickOne(Shape):
    pass


class PickSome(Shape):
    """From `least` to `most` different choices."""


class Number(PickOne):
    def __init__(
        self, label: str, low: int, high: int, *, rule: str = "", chosen: int | None = None
    ) -> None:
        choices = [Choice(str(number), str(number)) for number in range(low, high + 1)]
        super().__init__(label, choices, rule, chosen=() if chosen is None else (str(chosen),))

    def unknown(self, typed: str, near: Sequence[str]) -> Refusal:
        if typed.removeprefix("−").isdecimal():
            return self.refusal(f"{typed} is out of range.")
        return super().unknown(typed, near)

    def refusal(self, fault: str, near: Sequence[str] = ()) -> Refusal:
        """Here `hint` says why the range is what it is."""
        low, high = self.choices[0].value, self.choices[-1].value
        mend = f"Give a number from {low} to {high}." if low != high else f"It can only be {low}."
        rule = f" ({self.rule})" if self.rule else ""
        return Refusal(" ".join(filter(None, [f"{self.label}{rule}:", fault, self.hint, mend])))


@dataclass
class Path(Shape):
    """Places in order, picked one at a time. `choices` are all that can be typed.

    `onward` offers the sound next places after those picked; when it offers none, the path is
    complete. Unless it is `whole`, it can be ended before then.
    """

    onward: Callable[[Values], list[Choice]] | None = None
    whole: bool = False

    def offer(self, picked: Values = ()) -> list[Choice]:
        return self.onward(picked) if self.onward else list(self.choices)

    def forced(self) -> Values | None:
        return None

    def settle(self, values: Sequence[str]) -> Values:
        return tuple(values)

    def draw(self, rng: Random) -> Values | None:
        picked: Values = ()
        while len(picked) < self.most and (offered := self.offer(picked)):
            picked += rng.choice(offered).values
        return picked if len(picked) >= self.least else None
