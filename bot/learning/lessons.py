"""A lesson is a table against the computer that explains itself, and counts for nothing."""

from typing import Any

from bot import letters
from bot.letters import Note
from bot.posts import Post, plain, small
from bot.table import Table
from db import lessons
from db.pool import Db
from games.core import catalogue
from games.core.decisions import Decision
from games.core.guide import Guide, Lesson, Part, guide_to
from games.core.seats import Seat

HOW = (
    "Each prompt comes with a sound move filled in, so **Confirm** alone will do. Change it with "
    "the lists when you feel ready. A new kind of decision is explained when it first comes up, "
    "and **What does this mean?** explains it again."
)
TERMS = "A lesson has no deadline, and is left out of /stats and the ladder. /resign ends it."


def on_offer() -> dict[str, Lesson]:
    """By game, the easiest first."""
    found = ((each, guide_to(catalogue.load(each)).lesson) for each in catalogue.ids())
    offered = [(game, lesson) for game, lesson in found if lesson]
    return dict(sorted(offered, key=lambda each: each[1].difficulty))


def could_be(table: Table) -> bool:
    """This rules out most tables with no query."""
    lesson = guide_to(table.game).lesson if table.time.limit is None else None
    return lesson is not None and lesson.scenario == table.row.scenario and len(table.people) == 1


async def is_one(db: Db, table: Table) -> bool:
    return could_be(table) and await lessons.exists(db, table.id)


async def begin(db: Db, table: Table) -> None:
    """The goal comes ahead of the game's own opening."""
    [seat] = table.people
    await lessons.begin(db, table.id)
    lines = [table.heading(seat, "Lesson"), plain(_part(table, seat).goal), "", HOW, small(TERMS)]
    await letters.queue(db, table.id, seat, Note(Post("\n".join(lines))))


async def explains(db: Db, table: Table, decision: Decision[Any], prompt: int) -> bool:
    """Whether this is the prompt at which a lesson first meets such a decision."""
    subject = guide_to(table.game).subject(decision) if could_be(table) else None
    return subject is not None and await lessons.explains(db, table.id, subject, prompt)


async def close(db: Db, table: Table) -> None:
    """Once a lesson's game is over, say what to try next. It is said only once."""
    if not could_be(table) or not table.match.result or not await lessons.close(db, table.id):
        return
    [seat] = table.people
    lines = [table.heading(seat, "What to try next"), plain(_part(table, seat).next), ""]
    if swaps(table, seat):
        lines.append("**Rematch** teaches you the other side.")
    lines.append("In your server, `/game new` opens a game that counts.")
    taken = {each.game for each in await lessons.taken_by(db, table.seats[seat].holder or 0)}
    if following := next((game for game in on_offer() if game not in taken), None):
        lines.append(f"`/learn` there teaches {plain(catalogue.load(following).title)} next.")
    await letters.queue(db, table.id, seat, Note(Post("\n".join(lines))))


def swaps(table: Table, seat: Seat) -> bool:
    """Whether the rematch of a lesson is one too, as it is when it brings a new side."""
    lesson = _lesson(guide_to(table.game))
    return seat == lesson.seat and len(lesson.sides) > 1


def _lesson(guide: Guide) -> Lesson:
    assert guide.lesson is not None
    return guide.lesson


def _part(table: Table, seat: Seat) -> Part:
    return _lesson(guide_to(table.game)).sides[table.seating[seat]]
