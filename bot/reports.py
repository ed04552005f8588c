"""What the commands that only look have to say."""

from datetime import datetime, timedelta

from bot import story
from bot.posts import pages, plain, small
from bot.table import Table
from bot.timing import clocks
from bot.timing.durations import span
from db.tables import Status
from games.core.seats import Seat


def status(table: Table, seat: Seat | None, now: datetime) -> list[str]:
    view = table.match.view(seat)
    briefing = table.game.briefing(view)
    blocks = [players(table), *map(plain, briefing.headlines), *map(plain, briefing.details)]
    blocks += [small(f"Standing order: {plain(order)}") for order in briefing.orders]
    blocks += story.ending(table) if view.result else [_time(table, now), story.waiting_for(table)]
    return pages(table.heading(seat, story.moment(view.turn, view.phase)), blocks)


def hand(table: Table, seat: Seat) -> list[str]:
    cards = table.game.briefing(table.match.view(seat)).hand
    return pages(table.heading(seat, "Your hand"), story.cards(cards) or ["You hold no cards."])


def players(table: Table) -> str:
    """Where seats share a side, each side has a line."""
    sides: dict[Seat, list[str]] = {}
    for seat, side in table.seating.items():
        sides.setdefault(side, []).append(f"{table.title(seat)}: {table.player(seat)}")
    if len(sides) == len(table.seating):
        return " · ".join(only for [only] in sides.values())
    return "\n".join(" · ".join([f"__{table.title(side)}__", *it]) for side, it in sides.items())


def games(tables: list[Table], user: int) -> list[str]:
    if not tables:
        return [
            "You are in no game. In a server, `/game new` opens one and `/game list` finds one."
        ]
    return pages("**Your games**", (_summary(table, table.own_seat(user)) for table in tables))


def _time(table: Table, now: datetime) -> str:
    parts = [str(table.time)]
    if table.time.increment is not None:
        parts += [
            f"{table.title(seat)} has {span(clocks.bank(table, seat, now) or timedelta())}"
            for seat in table.people
        ]
    return small(" · ".join(parts))


def _summary(table: Table, seat: Seat) -> str:
    if table.row.status == Status.OPEN:
        state = "Waiting for a player to join."
    elif seat in table.sittings:
        state = f"**Your move**, {story.due(table, seat)}."
    else:
        state = story.waiting_for(table)
    turn = f"Turn {table.row.turn} · " if table.row.turn else ""
    return f"{table.heading(seat)}: {state}\n{small(f'{turn}<#{table.row.thread_id}>')}"
