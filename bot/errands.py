"""What is asked of a table, whether by a command, a button, or the answer to “which table?”."""

from bot import missed, replies, reports
from bot.addresses import Errand
from bot.client import Interaction
from bot.people import consent, notices, requests
from bot.posts import Post
from bot.prompts import desk, panel, presses
from bot.records import charts
from bot.table import Table
from bot.timing import courtesies
from db import proposals
from db.proposals import Motion
from db.tables import Status
from renderers.picture import Scope


async def run(interaction: Interaction, table: Table, errand: Errand, detail: str = "") -> None:
    """`detail` is the map's scope, the typed orders, a motion and its turn, or a proposal's id."""
    room, user = interaction.client.room, interaction.user
    replies.concerns(interaction, table.id, table.row.twin_id)
    match errand:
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
        case Errand.NUDGE:
            await replies.tell(interaction, Post(await courtesies.nudge(room, table.id, user.id)))
        case Errand.EXTEND | Errand.MORE_TIME:
            text = await courtesies.extend(
                room, table.id, user.id, own_only=errand != Errand.EXTEND
            )
            await replies.tell(interaction, Post(text))
        case Errand.PROPOSE:
            motion, _, turn = detail.partition(":")
            text = await consent.propose(
                room, table.id, user.id, Motion(motion), int(turn) if turn else None
            )
            await replies.tell(
                interaction, Post(f"{table.heading(table.seat_of(user.id))}\n{text}")
            )
        case Errand.AGREE | Errand.DECLINE:
            agreed = errand == Errand.AGREE
            text = await consent.answer(room, table.id, user.id, int(detail), agreed=agreed)
            heading = table.heading(table.seat_of(user.id))
            await replies.rewrite(interaction, Post(f"{heading}\n{text}"))
        case _:
            await requests.run(interaction, table, errand, detail)


async def _status(interaction: Interaction, table: Table) -> None:
    """Where the game stands. A player also gets any DM that failed, and their prompt."""
    room, seat = interaction.client.room, table.seat_of(interaction.user.id)
    if table.row.status == Status.OPEN:
        await replies.tell(interaction, Post(notices.notice(table).text))
        return
    if seat:
        await missed.show(interaction, table, seat)
    await replies.tell_all(interaction, reports.status(table, seat, room.now()))
    if proposal := await proposals.fetch(room.pool, table.id):
        await replies.tell(interaction, consent.question(table, seat, proposal))
    if seat and seat in table.match.waiting:
        await presses.show(interaction, await desk.move(room, table, seat))


async def _map(interaction: Interaction, table: Table, scope: Scope) -> None:
    seat = table.seat_of(interaction.user.id)
    if seat and seat in table.match.waiting:
        chart = panel.chart(await desk.move(interaction.client.room, table, seat), scope)
    else:
        chart = await charts.present(interaction.client.room.pool, table, seat, scope)
    await replies.tell(interaction, Post(table.heading(seat), chart=chart), table)
