"""What a moderator can do to a table. None of it reads a seat's view, and all of it is public."""

from dataclasses import replace

from bot import dispatches
from bot.people import admission, consent, handover, lobby, substitutes, terms
from bot.people.admission import Person
from bot.room import Room
from bot.table import Table
from bot.timing import pauses
from db.tables import Ending, Pause, Status
from games.core.orders import Refusal


async def pause(room: Room, number: int, moderator: int) -> None:
    async with room.locked(number) as (db, table):
        table.check_running()
        if table.row.pause == Pause.MODERATOR:
            raise Refusal(f"{table.name} is already paused. /mod resume starts it again.")
        news = f"<@{moderator}> has paused the game, as a moderator."
        await pauses.pause(db, table, Pause.MODERATOR, room.now(), news)


async def resume(room: Room, number: int, moderator: int) -> None:
    async with room.locked(number) as (db, table):
        if not table.row.pause:
            raise Refusal(f"{table.name} is not paused.")
        news = f"<@{moderator}> has resumed the game, as a moderator."
        await pauses.resume(db, table, room.now(), news)


async def end(room: Room, table: Table, moderator: int) -> None:
    if table.row.status == Status.OPEN:
        await lobby.close(room, table, moderator, moderator=True)
        return
    async with room.locked(table.id) as (db, table):
        await dispatches.say(db, table, f"<@{moderator}> ends the game, as a moderator.")
        await consent.end(db, table, Ending.MODERATED, "A moderator ends the game", room.now())


async def replace_player(
    room: Room, table: Table, moderator: int, named: str, substitute: Person | None
) -> None:
    """With no substitute, the computer plays the seat until someone takes it."""
    table.check_running()
    seat = terms.seat_named(table.game, table.seating, named)
    if substitute:
        if substitute.id == moderator:
            raise Refusal("A moderator cannot seat themselves, and read a player's secrets.")
        await handover.check_unspoilt(room.pool, table, seat, substitute.id)
        try:
            await admission.admit(room, substitute, table.name, "say so")
        except Refusal as refusal:
            raise Refusal(f"Nothing changed. Tell {substitute.name} this: {refusal}") from None
    async with room.locked(table.id) as (db, table):
        table.check_running()
        why = f"<@{moderator}> replaces {table.player(seat)}, as a moderator."
        await table.put_seat(db, replace(table.seats[seat], barred=moderator))
        if substitute:
            await handover.check_unspoilt(db, table, seat, substitute.id)
            await handover.pass_seat(db, table, seat, substitute.id, room.now(), why)
        elif table.seats[seat].computer:
            raise Refusal("The computer already has that seat. Name a player to give it to.")
        else:
            await substitutes.vacate(db, table, seat, room.now(), why)
