"""An answer is a list of orders, and a refusal says why one will not do."""

from collections.abc import Sequence

from msgspec import Struct

Args = tuple[tuple[str, ...], ...]


class Order(Struct, frozen=True):
    """A verb, and the values picked for each of its parts."""

    verb: str
    args: Args = ()

    @classmethod
    def of(cls, verb: str, *args: str | int | Sequence[str | int]) -> "Order":
        parts = [[arg] if isinstance(arg, str | int) else arg for arg in args]
        return cls(verb, tuple(tuple(str(value) for value in part) for part in parts))


Answer = tuple[Order, ...]


class Refusal(Exception):
    """An answer that changes nothing. The text names the rule and the mend.

    `mends` are legal orders close to the refused one, ready to be offered.
    """

    def __init__(self, text: str, mends: Sequence[Order] = ()) -> None:
        super().__init__(text)
        self.mends = tuple(mends)
