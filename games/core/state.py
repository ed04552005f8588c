"""A game's whole state, with the stack of steps that says what the rules do next."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Any, ClassVar

from msgspec import Struct, field

from games.core.dice import Dice, Modifier, Roll
from games.core.events import Event
from games.core.seats import EVERYONE, Audience, Seat
from games.core.standing import StandingOrders
from games.core.views import Outline, Result


class Step(Struct, tag_field="step", kw_only=True):
    """A small saved record of work to do. Each subclass names its own `tag`.

    A step is `quiet` only if it could never roll, or read or show a secret. Undo reaches back
    over quiet steps alone.
    """

    quiet: ClassVar[bool] = False

    def run(self, state: Any) -> None:  # noqa: ANN401 - each game narrows it to its own state
        """Do the work. The step has already left the stack."""


class Question(Step, kw_only=True):
    """A step that waits for `seats`. It leaves the stack as the last of them answers."""

    seats: list[Seat] = field(default_factory=list)

    def answer(self, state: Any, seat: Seat, plan: Any) -> None:  # noqa: ANN401
        """Carry out the plan of a legal answer."""


def steps_in(package: str) -> tuple[type[Step], ...]:
    """Every step that a package has defined, but for those that are only bases for others."""

    def leaves(kind: type[Step]) -> Iterator[type[Step]]:
        for each in kind.__subclasses__():
            if each.__module__.startswith(f"{package}.") and not each.__subclasses__():
                yield each
            yield from leaves(each)

    return tuple(sorted(leaves(Step), key=lambda step: step.__name__))


class State(Struct, dict=True, kw_only=True):
    scenario: str
    options: dict[str, str]
    dice: Dice
    turn: int = 0
    phase: str = "Set-up"
    stack: list[Any] = field(default_factory=list)
    standing: dict[Seat, StandingOrders] = field(default_factory=dict)
    result: Result | None = None

    @cached_property
    def told(self) -> list[Event]:
        """Events not yet handed over. They are not saved."""
        return []

    @property
    def question(self) -> Question | None:
        top = self.stack[-1] if self.stack and not self.result else None
        return top if isinstance(top, Question) and top.seats else None

    @property
    def waiting(self) -> tuple[Seat, ...]:
        return tuple(self.question.seats) if self.question else ()

    @property
    def strict(self) -> bool:
        """Whether the table asks every choice that standing orders would otherwise make."""
        return self.options["pace"] == "strict"

    def option(self, name: str) -> bool:
        return self.options[name] == "on"

    def outline(self, seat: Seat | None) -> Outline:
        """What everybody knows, in any game."""
        return Outline(
            seat=seat,
            scenario=self.scenario,
            turn=self.turn,
            phase=self.phase,
            waiting=self.waiting,
            result=self.result,
            options=self.options,
        )

    def then(self, *steps: Step) -> None:
        """Do these next, in the order given."""
        self.stack.extend(reversed(steps))

    def roll(
        self, dice: int, modifiers: Iterable[Modifier] = (), against: int | None = None
    ) -> Roll:
        thrown = tuple(self.dice.d6() for _ in range(dice))
        return Roll(thrown, tuple(each for each in modifiers if each.amount), against)

    def roll_pool(self, counts: Iterable[Modifier]) -> Roll:
        """As many dice as the counts come to, and at least one."""
        reasons = tuple(each for each in counts if each.amount)
        size = max(1, sum(each.amount for each in reasons))
        return Roll(tuple(self.dice.d6() for _ in range(size)), reasons, pool=True)

    def announce(
        self, kind: str, text: str, rule: str = "", roll: Roll | None = None, *, minor: bool = False
    ) -> None:
        self.tell(EVERYONE, kind, text, rule, roll, minor=minor)

    def tell(
        self,
        audience: Audience,
        kind: str,
        text: str,
        rule: str = "",
        roll: Roll | None = None,
        *,
        minor: bool = False,
    ) -> None:
        self.told.append(Event(audience, self.turn, self.phase, kind, text, rule, roll, minor))
