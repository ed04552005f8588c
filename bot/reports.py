"""What the commands that only look have to say."""

from bot import story
from bot.posts import pages, plain, relative, small
from bot.table import Table
from db.tables import Status
from games.core.seats import Seat


def status(table: Table, seat: Seat | None) -> list[str]:
    view = table.match.view(seat)
    briefing = table.game.briefing(view)
    blocks = [players(table), *map(plain, briefing.headlines), *map(plain, briefing.details)]
    blocks += [small(f"Standing order: {plain(order)}") for order in briefing.orders]
    blocks += story.ending(table) if view.result else [story.waiting_for(table)]
    return pages(table.heading(seat, story.moment(view.turn, view.phase)), blocks)


def hand(table: Table, seat: Seat) -> list[str]:
    cards = table.game.briefing(table.match.view(seat)).hand
    return pages(table.heading(seat, "Your hand"), story.cards(cards) or ["You hold no cards."])


def players(table: Table) -> str:
    return " · ".join(f"{table.title(seat)}: {table.player(seat)}" for seat in table.scenario.seats)


def games(tables: list[Table], user: int) -> list[str]:
    if not tables:
        return ["You are in no game. Open one with `/game new` in a server channel."]
    return pages("**Your games**", (_summary(table, table.own_seat(user)) for table in tables))


def _summary(table: Table, seat: Seat) -> str:
    if table.row.status == Status.OPEN:
        state = "Waiting for a player to join."
    elif seat in table.sittings:
        state = f"**Your move**, due {relative(table.sittings[seat].due_at)}."
    else:
        state = story.waiting_for(table)
    turn = f"Turn {table.row.turn} · " if table.row.turn else ""
    return f"{table.heading(seat)}: {state}\n{small(f'{turn}<#{table.row.thread_id}>')}"
