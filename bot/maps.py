"""A map that is asked for: the whole of it, the action, or a zoom on one place."""

import msgspec

from bot.posts import Button, Chart, Post, Row
from bot.prompts import desk, panel
from bot.records import charts
from bot.room import Room
from bot.table import Table
from games.core.seats import Seat
from renderers import picture
from renderers.picture import Scope

ZOOM = "zoom:"
"""The table's number follows, in the custom_id of the button and of its modal."""


async def post(room: Room, table: Table, seat: Seat | None, scope: Scope, place: str = "") -> Post:
    """As the seat knows it, with its draft drawn in. `place` is as it was typed."""
    around = picture.place(table.game, table.match.view(seat), place) if place else None
    if seat and seat in table.match.waiting:
        chart = panel.chart(await desk.move(room, table, seat), scope)
    else:
        chart = await charts.present(room.pool, table, seat, scope)
    return framed(table, seat, msgspec.structs.replace(chart, around=around))


def framed(table: Table, seat: Seat | None, chart: Chart) -> Post:
    rows: list[Row] = [[Button(f"{ZOOM}{table.id}", "Zoom on a place…")]]
    return Post(table.heading(seat), rows=rows if places(table, seat) else [], chart=chart)


def places(table: Table, seat: Seat | None) -> list[str]:
    return picture.places(table.game, table.match.view(seat))
