"""Answers the errands about who sits at a table."""

from bot import referee, replies
from bot.addresses import Errand, TableAddress
from bot.client import Interaction
from bot.people import lobby, rematches, substitutes
from bot.posts import Button, Post
from bot.table import Table
from db.tables import Status
from games.core.seats import Seat


async def run(interaction: Interaction, table: Table, errand: Errand, detail: str) -> None:
    """`detail` is the seat to take or to fill, or the person who is asked to substitute."""
    room, user = interaction.client.room, interaction.user
    match errand:
        case Errand.JOIN:
            await _join(interaction, table, Seat(detail))
        case Errand.FILL:
            await lobby.fill(room, table, user.id, Seat(detail))
        case Errand.CLOSE:
            await lobby.close(room, table, user.id)
            await _done(interaction, f"{table.name} is closed.")
        case Errand.STAND:
            await lobby.stand(room, table, user.id)
            await _done(interaction, f"You have left {table.name}.")
        case Errand.REMATCH:
            await show_new(interaction, await rematches.press(interaction, table))
        case Errand.LEAVE if detail and table.row.status != Status.OPEN:
            await substitutes.seek(room, table.id, user.id, int(detail))
            text = f"I have asked <@{detail}> in the thread. The seat is yours until they take it."
            await replies.tell(interaction, Post(f"{table.heading(None)}\n{text}"))
        case Errand.LEAVE | Errand.RESIGN:
            await replies.tell(interaction, _second_thoughts(table, user.id, errand))
        case Errand.RESIGN_NOW:
            await referee.resign(room, table.id, user.id)
            await _done(interaction, f"You have resigned {table.name}.")
        case Errand.SEEK:
            await substitutes.seek(room, table.id, user.id, None)
            text = f"Your seat at {table.name} is on offer, and yours until it is taken."
            await _done(interaction, text)
        case Errand.LEAVE_NOW:
            await substitutes.leave(room, table.id, user.id)
            await _done(interaction, f"You have left {table.name}.")
        case Errand.STAY:
            await substitutes.stay(room, table.id, user.id)
            await _done(interaction, f"You are still in {table.name}.")


async def show_new(interaction: Interaction, tables: list[Table]) -> None:
    replies.concerns(interaction, *(table.id for table in tables))
    lines = [
        f"{table.heading(table.seat_of(interaction.user.id))} is in <#{table.row.thread_id}>."
        for table in tables
    ]
    await replies.tell(interaction, Post("\n".join(lines)))


async def _join(interaction: Interaction, table: Table, seat: Seat) -> None:
    room, user = interaction.client.room, interaction.user
    if table.row.save is None:
        await lobby.join(room, table, user, seat)
    else:
        await substitutes.take(room, table, user, seat)
    if interaction.channel_id != table.row.thread_id or _is_private(interaction):
        await show_new(interaction, [await room.table(table.id)])
    elif table.row.save is not None:
        await replies.rewrite(interaction, Post())


async def _done(interaction: Interaction, text: str) -> None:
    """A private question becomes its outcome. The thread's notice is redrawn by the outbox."""
    if _is_private(interaction):
        await replies.rewrite(interaction, Post(text))


def _is_private(interaction: Interaction) -> bool:
    return interaction.message is not None and interaction.message.flags.ephemeral


def _second_thoughts(table: Table, user: int, errand: Errand) -> Post:
    seat = table.own_seat(user)
    if table.row.status == Status.OPEN and user == table.row.opener:
        question, ways = "The game has not begun. Close the table?", {Errand.CLOSE: "Close table"}
    elif table.row.status == Status.OPEN:
        question, ways = "The game has not begun. Leave your seat?", {Errand.STAND: "Leave seat"}
    elif errand == Errand.RESIGN:
        table.check_running()
        question, ways = "Resign? That cannot be undone.", {Errand.RESIGN_NOW: "Resign"}
        if referee.plays_on_without(table, seat):
            question += " It is a loss for you, and the computer plays your seat for the others."
    else:
        table.check_running()
        question = (
            "Offer your seat and keep it until it is taken, or leave it to the computer until "
            "then? If your side goes on to lose, the loss is still yours."
        )
        ways = {Errand.SEEK: "Find a substitute", Errand.LEAVE_NOW: "Leave now"}
    buttons = [
        Button(
            str(TableAddress(table.id, way)), label, "primary" if way == Errand.SEEK else "danger"
        )
        for way, label in ways.items()
    ]
    buttons.append(Button(str(TableAddress(table.id, Errand.STAY)), "Stay"))
    return Post(f"{table.heading(seat)}\n{question}", rows=[buttons])
