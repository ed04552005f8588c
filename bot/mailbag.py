"""The letters that one log entry gives rise to. They are gathered, then queued all at once."""

from dataclasses import dataclass, field, replace
from functools import cached_property

import msgspec

from bot.letters import Letter
from bot.table import Table
from db import log, outbox, seats
from db.pool import Connection
from games.core.events import Event
from games.core.seats import Seat
from games.core.views import View


@dataclass
class Mailbag:
    """The caller holds the table's lock. A seat of None is the thread."""

    db: Connection
    table: Table
    entry: int
    _letters: list[tuple[Seat | None, bytes]] = field(default_factory=list)
    _told: list[Seat] = field(default_factory=list)
    _log: dict[int, list[Event]] | None = None

    @cached_property
    def public(self) -> View:
        view: View = self.table.match.view(None)
        return view

    def add(self, seat: Seat | None, *letters: Letter) -> None:
        self._letters += [(seat, msgspec.json.encode(letter)) for letter in letters]

    async def unread(self, seat: Seat | None) -> list[Event]:
        """What a person's seat has yet to be told, which from now on counts as told.

        The thread's mark is in `table.row`, and is stored when the game is saved.
        """
        table = self.table
        if self._log is None:
            earliest = min([table.row.told, *(table.seats[each].told for each in table.people)])
            self._log = await log.since(self.db, table.id, earliest)
        if seat is None:
            after, table.row = table.row.told, replace(table.row, told=self.entry)
        else:
            after = table.seats[seat].told
            table.seats[seat] = replace(table.seats[seat], told=self.entry)
            self._told.append(seat)
        later = (events for entry, events in self._log.items() if entry > after)
        return [event for events in later for event in events if event.reaches(seat)]

    async def post(self) -> None:
        if self._letters:
            await outbox.queue(self.db, self.table.id, self._letters)
        if self._told:
            await seats.mark_told(self.db, self.table.id, self._told, self.entry)
