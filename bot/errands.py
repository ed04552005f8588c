"""What is asked of a table, whether by a command, a button, or the answer to “which table?”."""

from bot import maps, missed, replies, reports
from bot.addresses import Errand
from bot.client import Interaction
from bot.people import consent, notices, requests
from bot.posts import Post
from bot.prompts import desk, presses
from bot.table import Table
from bot.timing import courtesies
from db import proposals
from db.proposals import Motion
from db.tables import Status
from renderers.picture import Scope


async def run(interaction: Interaction, table: Table, errand: Errand, detail: str = "") -> None:
    """`detail` is a map's scope and place, typed orders, a motion and turn, or a proposal's id."""
    room, user = interaction.client.room, interaction.user
    replies.concerns(interaction, table.id, table.row.twin_id)
    match errand:
        case Errand.STATUS:
            await _status(interaction, table)
        case Errand.MAP:
            scope, _, place = detail.partition(":")
            seat, shown = table.seat_of(user.id), Scope(scope or Scope.WHOLE)
            await replies.tell(interaction, await maps.post(room, table, seat, shown, place), table)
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
