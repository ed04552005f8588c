"""A game's record: the format that `/export` writes and `opsroom verify` reads."""

from datetime import datetime

import msgspec
from msgspec import Struct

from games.core.events import Event
from games.core.orders import Answer, Refusal
from games.core.seats import Seat
from games.core.views import Result

FORMAT = 1


class Sent(Struct, frozen=True, omit_defaults=True):
    """What a seat sent. `receipt` is how it was read back then, in Discord's markup."""

    seat: Seat
    deed: str
    at: datetime
    turn: int
    orders: Answer
    title: str = ""
    receipt: str = ""


class Line(Struct, frozen=True, omit_defaults=True):
    """One of the two. Lines carry no number or grouping, which would show where a secret lay."""

    event: Event | None = None
    sent: Sent | None = None


class _Label(Struct):
    opsroom_record: int


class Record(_Label):
    """While there is no `result`, it holds only what `reader` knows, and no seed.

    There is a commitment for the first seed, and one more for each rewind.
    """

    table: str
    game: str
    scenario: str
    options: dict[str, str]
    pack: str
    reader: Seat | None
    result: Result | None
    commitments: list[str]
    seeds: list[str]
    history: list[Line]

    def encoded(self) -> bytes:
        return msgspec.json.format(msgspec.json.encode(self), indent=1)

    @classmethod
    def decoded(cls, data: bytes) -> "Record":
        try:
            if msgspec.json.decode(data, type=_Label).opsroom_record > FORMAT:
                raise Refusal("This record was written by a newer Opsroom. Upgrade to read it.")
            return msgspec.json.decode(data, type=cls)
        except (ValueError, RecursionError) as error:
            raise Refusal(f"This is not a record from /export, or is damaged ({error}).") from error
