"""What a reader may have of a table's log. `/log`, `/export` and reports all start here."""

from collections.abc import Iterable, Iterator

import msgspec

from bot.posts import MOST_FILE_BYTES, Card, Document
from bot.records.record import FORMAT, Line, Record, Sent
from bot.table import Table
from db import history
from db.history import Logged
from db.log import Deed
from db.pool import Db
from games.core.dice import Dice
from games.core.orders import Refusal
from games.core.seats import Seat

SENDING = (Deed.ANSWER, Deed.COMPUTER, Deed.ORDERS, Deed.UNDO, Deed.RESIGN)


def known_to(seat: Seat | None, entries: Iterable[Logged]) -> list[Line]:
    """A seat's own orders and the events that reach it. A spectator has only the public events."""
    return [
        line
        for line in _lines(entries)
        if (line.event and line.event.reaches(seat)) or (line.sent and line.sent.seat == seat)
    ]


async def export(db: Db, table: Table, seat: Seat | None) -> Document:
    """Everything once the game is over, and until then what the seat knows."""
    result, dice = table.match.result, table.match.state.dice
    entries, seeds = await history.entries(db, table.id), [*dice.retired, dice.seed]
    record = Record(
        opsroom_record=FORMAT,
        table=table.name,
        game=table.game.id,
        scenario=table.row.scenario,
        options=table.options,
        pack=table.row.pack,
        reader=None if result else seat,
        result=result,
        commitments=[Dice(seed).commitment for seed in seeds],
        seeds=seeds if result else [],
        history=list(_lines(entries)) if result else known_to(seat, entries),
    )
    data = record.encoded()
    if len(data) > MOST_FILE_BYTES:
        raise Refusal(f"The record of {table.name} is over Discord's 10 MiB. /log still reads it.")
    part = "" if result else f"-{seat or 'public'}"
    return Document(f"{table.game.id}-{table.id}{part}.json", data)


def _lines(entries: Iterable[Logged]) -> Iterator[Line]:
    for entry in entries:
        if entry.seat and entry.deed in SENDING:
            card = msgspec.json.decode(entry.receipt, type=Card) if entry.receipt else Card("", "")
            what = entry.answer, card.title, card.text
            yield Line(sent=Sent(entry.seat, entry.deed, entry.at, entry.turn, *what))
        yield from map(Line, entry.events)
