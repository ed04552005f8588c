"""What the outbox holds. Each letter is one message sent or edited."""

import msgspec
from msgspec import Struct

from bot.posts import Card, Post
from db import outbox
from db.pool import Db
from games.core.seats import Seat


class Note(Struct, tag="note"):
    """A finished message. It is silent unless `ping`. A `live` one replaces the seat's controls."""

    post: Post
    ping: bool = False
    live: bool = False


class Notice(Struct, tag="notice"):
    """Send the thread's first message, or bring it up to date."""


class Call(Struct, tag="call"):
    """Tell a role, in the table's channel, of a seat to take. It is silent unless `ping`."""

    text: str
    role: int
    ping: bool


class Prompt(Struct, tag="prompt"):
    """The end of a story, with the seat's draft and controls if that prompt is still open."""

    text: str
    prompt: int
    ping: bool


class Redraw(Struct, tag="redraw"):
    """Bring the seat's prompt up to date: its draft was changed from another message."""

    prompt: int


class Spend(Struct, tag="spend"):
    """Remove the seat's controls, and leave a receipt in place of the draft."""

    receipt: Card | None = None


Letter = Note | Notice | Call | Prompt | Redraw | Spend

_decoder: msgspec.json.Decoder[Letter] = msgspec.json.Decoder(Letter)


async def queue(db: Db, table: int, seat: Seat | None, *letters: Letter) -> None:
    await outbox.queue(db, table, [(seat, msgspec.json.encode(letter)) for letter in letters])


def opened(owed: outbox.Owed) -> Letter:
    return _decoder.decode(owed.letter)
