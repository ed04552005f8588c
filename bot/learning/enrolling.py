"""`/learn`: which lesson someone gets, and opening its table."""

from bot import replies
from bot.client import Interaction
from bot.learning import lessons
from bot.people import lobby, terms, venues
from bot.people.terms import Terms
from bot.posts import Post, plain, small
from bot.prompts import desk, presses
from bot.table import Table
from bot.timing.control import TimeControl
from db.lessons import taken_by
from games.core import catalogue
from games.core.orders import Refusal
from games.core.words import listed


async def learn(interaction: Interaction, named: str | None) -> None:
    """With no game named, the lesson under way, or else the easiest that has not been taken."""
    room, offered = interaction.client.room, lessons.on_offer()
    taken = await taken_by(room.pool, interaction.user.id)
    game = terms.game_named(named) if named else None
    for each in taken:
        if each.running and (game is None or each.game == game.id):
            await _resume(interaction, await room.table(each.table))
            return
    new = [each for each in offered if each not in {it.game for it in taken}]
    game = game or catalogue.load((new or [*offered])[0])
    if game.id not in offered:
        raise Refusal(f"{game.title} has no lesson. Use /game new, with opponent: computer.")
    if interaction.guild is None:
        raise Refusal(
            "A lesson needs a thread, so start it with /learn in a text channel of your server. "
            "You then play it here."
        )
    channel, lesson = await venues.for_a_new_table(interaction, "/learn"), offered[game.id]
    scenario, options = terms.setup(game, lesson.scenario, "")
    seating = game.seating(scenario.id, options)
    seats = terms.places(seating, lesson.seat, interaction.user.id, None, computer=True)
    wanted = Terms(game.id, scenario, options, seats, TimeControl(None), lesson=True)
    [table] = await lobby.open_table(room, channel, interaction.user, wanted)
    replies.concerns(interaction, table.id)
    dms = await interaction.user.create_dm()
    lines = [
        f"Your lesson in **{plain(game.title)}** has begun. "
        f"[Open your DMs]({dms.jump_url}) to play it."
    ]
    if others := [catalogue.load(each).title for each in offered if each != game.id]:
        lines.append(small(f"`/learn game:` also teaches {plain(listed(others))}."))
    await replies.tell(interaction, Post("\n".join(lines)))


async def _resume(interaction: Interaction, table: Table) -> None:
    seat = table.own_seat(interaction.user.id)
    text = (
        f"Your lesson in **{plain(table.game.title)}** is under way in your DMs. `/resign` ends "
        "it, and `/learn game:` starts another beside it."
    )
    replies.concerns(interaction, table.id)
    await replies.tell(interaction, Post(text))
    if seat in table.match.waiting:
        await presses.show(interaction, await desk.move(interaction.client.room, table, seat))
