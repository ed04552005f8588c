"""What is asked of a table, whether by a command, a button, or the answer to “which table?”."""

from bot import letters, lobby, referee, replies, reports
from bot.addresses import Errand, TableAddress
from bot.client import Interaction
from bot.letters import Note, Prompt
from bot.posts import Button, Post
from bot.prompts import desk, panel, presses
from bot.records import charts
from bot.table import Table
from db import outbox
from db.tables import Status
from games.core.seats import Seat
from renderers.picture import Scope


async def run(interaction: Interaction, table: Table, errand: Errand, detail: str = "") -> None:
    """`detail` is the seat to join, the map's scope, or the typed orders."""
    room, user = interaction.client.room, interaction.user
    replies.concerns(interaction, table.id)
    match errand:
        case Errand.JOIN:
            if table.row.status != Status.OPEN:
                await replies.rewrite(interaction, lobby.notice(table))
            joined = await lobby.join(room, table, user, Seat(detail))
            await replies.rewrite(interaction, lobby.notice(joined))
        case Errand.CLOSE:
            await lobby.close(room, table.id, user.id)
            await replies.rewrite(interaction, Post())
        case Errand.STATUS:
            await _status(interaction, table)
        case Errand.MAP:
            await _map(interaction, table, Scope(detail or Scope.WHOLE))
        case Errand.HAND:
            await replies.tell_all(interaction, reports.hand(table, table.own_seat(user.id)))
        case Errand.ORDERS:
            orders = await desk.standing_orders(room, table, table.own_seat(user.id))
            await presses.show(interaction, orders)
        case Errand.ACT:
            await presses.act(interaction, table, detail)
        case Errand.RESIGN:
            await replies.tell(interaction, _second_thoughts(table, table.own_seat(user.id)))
        case Errand.RESIGN_NOW:
            await referee.resign(room, table.id, user.id)
            await replies.rewrite(interaction, Post(f"You have resigned {table.name}."))
        case Errand.PLAY_ON:
            await replies.rewrite(interaction, Post(f"You are still in {table.name}."))


async def _status(interaction: Interaction, table: Table) -> None:
    """Where the game stands. A player also gets any DM that failed, and their prompt."""
    room, seat = interaction.client.room, table.seat_of(interaction.user.id)
    if table.row.status == Status.OPEN:
        await replies.tell(interaction, Post(lobby.notice(table).text))
        return
    for owed in await outbox.parked(room.pool, table.id, seat) if seat else ():
        match letters.opened(owed):
            case Note(post=post):
                await replies.tell(interaction, Post(post.text, chart=post.chart), table)
            case Prompt(text=text):
                await replies.tell(interaction, Post(text))
        await outbox.remove(room.pool, owed.id)
    await replies.tell_all(interaction, reports.status(table, seat))
    if seat and seat in table.match.waiting:
        await presses.show(interaction, await desk.move(room, table, seat))


async def _map(interaction: Interaction, table: Table, scope: Scope) -> None:
    seat = table.seat_of(interaction.user.id)
    if seat and seat in table.match.waiting:
        chart = panel.chart(await desk.move(interaction.client.room, table, seat), scope)
    else:
        chart = await charts.present(interaction.client.room.pool, table, seat, scope)
    await replies.tell(interaction, Post(table.heading(seat), chart=chart), table)


def _second_thoughts(table: Table, seat: Seat) -> Post:
    if table.row.status == Status.OPEN:
        question, errand, label = "Nobody has joined. Close the table?", Errand.CLOSE, "Close table"
    elif result := table.match.result:
        return Post(f"{table.heading(seat)}\nThis game is over: {result.headline}.")
    else:
        question, errand, label = "Resign? That cannot be undone.", Errand.RESIGN_NOW, "Resign"
    buttons = [
        Button(str(TableAddress(table.id, errand)), label, "danger"),
        Button(str(TableAddress(table.id, Errand.PLAY_ON)), "Stay"),
    ]
    return Post(f"{table.heading(seat)}\n{question}", rows=[buttons])
