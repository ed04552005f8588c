"""One table as the database holds it now: its settings, its players and its game."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import msgspec

from bot.posts import plain
from bot.timing.control import TimeControl
from db import seats
from db.forgetting import FORGOTTEN
from db.people import Hours
from db.pool import Db
from db.seats import SeatRow
from db.sittings import Sitting
from db.tables import Status, TableRow, Timeout
from games.core.game import Game, Scenario
from games.core.match import Match
from games.core.orders import Refusal
from games.core.seats import Seat, Side


def table_name(scenario: Scenario, number: int) -> str:
    return f"{scenario.title} {number}"


@dataclass
class Table:
    row: TableRow
    game: Game[Any, Any]
    seats: dict[Seat, SeatRow]
    sittings: dict[Seat, Sitting]
    players_hours: dict[int, Hours] = field(default_factory=dict)

    @property
    def id(self) -> int:
        return self.row.id

    @property
    def scenario(self) -> Scenario:
        return self.game.scenario(self.row.scenario)

    @property
    def name(self) -> str:
        return table_name(self.scenario, self.id)

    @property
    def options(self) -> dict[str, str]:
        return msgspec.json.decode(self.row.options, type=dict[str, str])

    @cached_property
    def seating(self) -> dict[Seat, Side]:
        """Every seat in the game's own order, with its side."""
        return self.game.seating(self.row.scenario, self.options)

    @property
    def people(self) -> list[Seat]:
        """The seats that a person holds."""
        return [seat for seat in self.seating if self.seats[seat].holder]

    @property
    def time(self) -> TimeControl:
        return TimeControl(self.row.time_limit, self.row.increment, Timeout(self.row.timeout))

    @cached_property
    def match(self) -> Match:
        if self.row.status == Status.CANCELLED:
            raise Refusal(f"{self.name} was closed before it began. Open a table with /game new.")
        if self.row.save is None:
            raise Refusal(f"{self.name} has not begun: a seat is still free.")
        return Match.load(self.game, self.row.save)

    def check_running(self) -> None:
        if result := self.match.result:
            raise Refusal(f"This game is over: {result.headline}.")

    async def put_seat(self, db: Db, row: SeatRow) -> None:
        """The caller holds the table's lock."""
        self.seats[row.seat] = row
        await seats.put(db, self.id, row)

    def hours(self, seat: Seat) -> Hours:
        return self.players_hours.get(self.seats[seat].holder or 0, Hours())

    def seat_of(self, user: int) -> Seat | None:
        return next((seat for seat, row in self.seats.items() if row.holder == user), None)

    def own_seat(self, user: int) -> Seat:
        seat = self.seat_of(user)
        if seat is None:
            raise Refusal(f"You have no seat at {self.name}. You can watch with /status and /map.")
        return seat

    def title(self, seat: Seat) -> str:
        return self.game.seat_titles[seat]

    def heading(self, seat: Seat | None, *more: str) -> str:
        """What heads every message, so that a player of several games knows which this is."""
        return f"**{plain(' · '.join([self.label(seat), *more]))}**"

    def label(self, seat: Seat | None) -> str:
        return f"{self.name} · {self.title(seat)}" if seat else self.name

    def player(self, seat: Seat) -> str:
        row = self.seats[seat]
        nobody = f"<@{row.invited}> is invited" if row.invited else "free"
        nobody = FORGOTTEN if self.row.status == Status.FINISHED else nobody
        return "the computer" if row.computer else f"<@{row.holder}>" if row.holder else nobody
