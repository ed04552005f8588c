"""Dice from a keyed hash, so that a game can be checked once its seed is shown."""

import hashlib
import hmac
from collections.abc import Sequence
from typing import TypeVar

from msgspec import Struct, field

T = TypeVar("T")

PUBLIC = "public"
THROWS = tuple(one + two for one in range(1, 7) for two in range(1, 7))
"""The total of each way that two dice can fall."""


def seed_from(number: int) -> str:
    """A repeatable seed for tests, simulations and hot-seat files. It is not secret."""
    return hashlib.sha256(f"opsroom:{number}".encode()).hexdigest()


def signed(amount: float) -> str:
    return f"{amount:+g}".replace("-", "−")


def at_least(needed: int) -> float:
    """The chance that two dice come to that much."""
    return sum(total >= needed for total in THROWS) / len(THROWS)


class Dice(Struct):
    """A 256-bit seed in hex, and how far each stream has been read.

    Each hidden purpose has its own stream, so a hidden roll shifts nothing public. `retired` are
    the seeds that rewinds have replaced, oldest first.
    """

    seed: str
    counters: dict[str, int] = field(default_factory=dict)
    retired: list[str] = field(default_factory=list)

    @property
    def commitment(self) -> str:
        return hashlib.sha256(bytes.fromhex(self.seed)).hexdigest()

    def below(self, limit: int, stream: str) -> int:
        counter = self.counters.get(stream, 0)
        self.counters[stream] = counter + 1
        digest = hmac.digest(bytes.fromhex(self.seed), f"{stream}:{counter}".encode(), "sha256")
        return int.from_bytes(digest) % limit

    def d6(self, stream: str = PUBLIC) -> int:
        return self.below(6, stream) + 1

    def die(self, sides: int) -> int:
        """A public one."""
        return self.below(sides, PUBLIC) + 1

    def pick(self, items: Sequence[T], stream: str) -> T:
        return items[self.below(len(items), stream)]

    def draw(self, cup: list[T], stream: str) -> T:
        """Take one item out of the cup, blind."""
        return cup.pop(self.below(len(cup), stream))

    def shuffled(self, items: Sequence[T], stream: str) -> list[T]:
        cup = list(items)
        return [self.draw(cup, stream) for _ in items]


class Modifier(Struct, frozen=True):
    amount: int
    reason: str


class Roll(Struct, frozen=True):
    """A roll that explains itself.

    The dice of a `pool` are read one by one, and its modifiers say why there are that many.
    With `needs`, each die succeeds at or under it, and the modifiers say why it is what it is.
    """

    dice: tuple[int, ...]
    modifiers: tuple[Modifier, ...] = ()
    against: int | None = None
    pool: bool = False
    sides: int = 6
    needs: int | None = None

    @property
    def total(self) -> int:
        return sum(self.dice) + sum(modifier.amount for modifier in self.modifiers)

    def __str__(self) -> str:
        faces = f"rolled {', '.join(map(str, self.dice))}"
        reasons = [f"{signed(each.amount)} {each.reason}" for each in self.modifiers]
        if self.needs is not None:
            why = f": {', '.join(reasons)}" * bool(reasons)
            return f"{faces}, needing {self.needs}{' or less' * (self.needs > 1)}{why}"
        if self.pool:
            return f"{faces} · dice: {', '.join(reasons).removeprefix('+')}" if reasons else faces
        terms = ["+".join(map(str, self.dice)), *reasons]
        if len(self.dice) + len(self.modifiers) == 1:
            text = f"rolled {self.total}"
        else:
            text = f"{', '.join(terms)} = {self.total}".replace("= -", "= −")
        return text if self.against is None else f"{text} against {self.against}"
