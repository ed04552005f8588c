"""The pictures that look back, as views frozen for drawing later."""

from typing import Any

import msgspec

from bot.posts import Chart, Film
from bot.table import Table
from db import history
from db.pool import Db
from games.core.events import Event
from games.core.game import Game
from games.core.match import Match
from games.core.seats import Seat
from games.core.views import View
from renderers.picture import Scope


async def last_seen(db: Db, table: Table, seat: Seat | None) -> bytes | None:
    """The view in which the seat last acted, against which its maps mark what has changed."""
    save = await history.last_acted_in(db, table.id, seat) if seat else None
    if save is None or table.match.result:
        return None
    return msgspec.json.encode(Match.load(table.game, save).view(seat))


async def present(db: Db, table: Table, seat: Seat | None, scope: Scope) -> Chart:
    view = msgspec.json.encode(table.match.view(seat))
    return Chart(view, scope, await last_seen(db, table, seat))


def illustrations(game: Game[Any, Any], public: View, events: list[Event]) -> dict[int, Chart]:
    """The picture for each event that earns one, by the event's index."""
    shown = ((index, game.illustration(public, event)) for index, event in enumerate(events))
    return {index: Chart(msgspec.json.encode(it)) for index, it in shown if it is not None}


async def replay(db: Db, table: Table) -> Film | None:
    """A finished game turn by turn, with the fog lifted. None if it ended during set-up."""
    game, match = table.game, table.match
    assert match.result is not None
    saves = await history.turns(db, table.id, match.state.turn)
    states = [Match.load(game, save).state for save in saves]
    states = [*(state for state in states if not state.result), match.state]
    views = tuple(msgspec.json.encode(game.unveiled(state)) for state in states)
    return Film(views) if len(views) > 1 else None
