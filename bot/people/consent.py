"""What takes everyone's agreement: a pause, resuming, a rewind, a draw and abandoning the game.

The computer agrees to anything, so at a table with one person a proposal is carried at once.
"""

from dataclasses import replace
from datetime import datetime

from bot import dispatches, letters
from bot.addresses import Errand, TableAddress
from bot.letters import Note
from bot.posts import Button, Post, small
from bot.room import Room
from bot.settling import Change, settle
from bot.table import Table
from bot.timing import pauses
from bot.timing.durations import DAY, HOUR, span
from db import log, proposals, tenures
from db.log import Deed, Entry
from db.pool import Connection
from db.proposals import Motion, Proposal
from db.tables import Ending, Pause
from games.core.orders import Refusal
from games.core.seats import Seat
from games.core.views import Result
from games.core.words import listed

BETWEEN_PINGS = HOUR
SILENCE_RESUMES = 3 * DAY
"""Otherwise a player who never came back would keep the game paused for ever."""
WORDS = {
    Motion.PAUSE: "a pause",
    Motion.RESUME: "resuming",
    Motion.DRAW: "a draw",
    Motion.ABANDON: "abandoning the game, with no result",
}


async def propose(room: Room, number: int, user: int, motion: Motion, turn: int | None) -> str:
    """Proposing what another has proposed agrees to it. Anything else takes its place."""
    async with room.locked(number) as (db, table):
        seat, now = table.own_seat(user), room.now()
        _check_in_order(table, motion)
        if motion == Motion.REWIND:
            await _check_opposed(db, table, seat)
            turn, _ = await _landing(db, table, turn)
        standing = await proposals.fetch(db, table.id)
        if standing and (standing.motion, standing.turn) == (motion, turn):
            return await _agree(room, db, table, seat, standing)
        proposal = await proposals.make(db, table.id, seat, motion, turn, now)
        if table.people == [seat] or (motion, table.row.pause) == (Motion.RESUME, Pause.IDLE):
            return await _carry(room, db, table, seat, proposal)
        await _put_to_the_others(db, table, seat, proposal, now)
        return _pending(table, proposal)


async def answer(room: Room, number: int, user: int, proposal_id: int, *, agreed: bool) -> str:
    async with room.locked(number) as (db, table):
        seat, proposal = table.own_seat(user), await proposals.fetch(db, number)
        if proposal is None or proposal.id != proposal_id:
            return "That proposal no longer stands, so nothing changed. `/propose` makes another."
        if agreed:
            return await _agree(room, db, table, seat, proposal)
        await proposals.close(db, table.id)
        verb = "withdraws" if seat == proposal.agreed[0] else "declines"
        news = f"{table.player(seat)} {verb} {_words(proposal)}."
        await dispatches.announce(db, table, news, to=set(proposal.agreed) - {seat})
        return news


def question(table: Table, seat: Seat | None, proposal: Proposal) -> Post:
    """The proposal, with whatever this reader can do about it."""
    lines = [
        table.heading(seat),
        f"{table.player(proposal.agreed[0])} proposes {_words(proposal)}.",
    ]

    def button(errand: Errand, label: str) -> Button:
        address = str(TableAddress(table.id, errand, str(proposal.id)))
        return Button(address, label, "success" if errand == Errand.AGREE else "secondary")

    if seat is None:
        return Post("\n".join(lines))
    if seat in proposal.agreed:
        return Post("\n".join(lines), rows=[[button(Errand.DECLINE, "Withdraw")]])
    if proposal.motion not in (Motion.PAUSE, Motion.RESUME):
        lines.append(small("Finishing your next move declines it."))
    buttons = [button(Errand.AGREE, "Agree"), button(Errand.DECLINE, "Decline")]
    return Post("\n".join(lines), rows=[buttons])


async def end(db: Connection, table: Table, ending: Ending, headline: str, now: datetime) -> None:
    events = table.match.end(Result(None, headline))
    await settle(db, table, Change(Entry(Deed.END, None, events), ending=ending), now)


def _check_in_order(table: Table, motion: Motion) -> None:
    table.check_running()
    pause = table.row.pause
    if motion == Motion.RESUME and not pause:
        raise Refusal(f"{table.name} is not paused.")
    if (motion == Motion.PAUSE and pause) or (motion, pause) == (Motion.RESUME, Pause.MODERATOR):
        raise pauses.refusal(table)


async def _check_opposed(db: Connection, table: Table, seat: Seat) -> None:
    """A loss still counts against a player who has left, so nobody may rewind to bring it about."""
    side = table.seating[seat]
    present = {table.seating[each] for each in table.people}
    for tenure in await tenures.fetch(db, table.id):
        theirs = table.seating[tenure.seat]
        if tenure.person is not None and theirs != side and theirs not in present:
            raise Refusal(
                f"A rewind needs the {table.title(theirs)} side's consent, and its player has "
                "left. You can rewind once a substitute takes that seat."
            )


async def _landing(db: Connection, table: Table, turn: int | None) -> tuple[int, bytes]:
    """The start of that turn, or by default of the last one in which something has happened."""
    if turn is not None and turn > table.row.turn:
        raise Refusal(f"{table.name} is at turn {table.row.turn}. Choose that or an earlier one.")
    for landing in await log.snapshots_to(db, table.id, table.row.turn if turn is None else turn):
        if landing[1] != table.row.save:
            return landing
        if turn is not None:
            break
    raise Refusal("There is nothing to take back from there. /log shows the turns so far.")


async def _put_to_the_others(
    db: Connection, table: Table, seat: Seat, proposal: Proposal, now: datetime
) -> None:
    last = table.seats[seat].proposed_at
    if ping := last is None or now - last >= BETWEEN_PINGS:
        await table.put_seat(db, replace(table.seats[seat], proposed_at=now))
    await letters.queue(db, table.id, None, Note(question(table, None, proposal)))
    for other in table.people:
        if other != seat:
            await letters.queue(db, table.id, other, Note(question(table, other, proposal), ping))


async def _agree(room: Room, db: Connection, table: Table, seat: Seat, proposal: Proposal) -> str:
    if seat not in proposal.agreed:
        await proposals.agree(db, table.id, seat)
        proposal = proposal._replace(agreed=[*proposal.agreed, seat])
    ignored = proposal.motion == Motion.RESUME and room.now() - proposal.at >= SILENCE_RESUMES
    if ignored or set(table.people) <= set(proposal.agreed):
        return await _carry(room, db, table, seat, proposal)
    return _pending(table, proposal)


async def _carry(room: Room, db: Connection, table: Table, by: Seat, proposal: Proposal) -> str:
    now = room.now()
    await proposals.close(db, table.id)
    match proposal.motion:
        case Motion.PAUSE:
            await pauses.pause(db, table, Pause.AGREED, now, "The game is paused by agreement.")
        case Motion.RESUME:
            await pauses.resume(db, table, now, "Play goes on.", by)
        case Motion.REWIND:
            await _rewind(room, db, table, proposal)
        case Motion.DRAW:
            await end(db, table, Ending.DRAWN, "The players agree a draw", now)
        case Motion.ABANDON:
            await end(db, table, Ending.ABANDONED, "The players abandon the game", now)
    return f"Agreed: {_words(proposal)}."


async def _rewind(room: Room, db: Connection, table: Table, proposal: Proposal) -> None:
    assert proposal.turn is not None
    (turn, save), *_ = await log.snapshots_to(db, table.id, proposal.turn)
    events = table.match.rewind(save, room.new_seed())
    await log.drop_snapshots_after(db, table.id, turn)
    commitment = table.match.state.dice.commitment
    dice = f"The dice from here are fixed by a new secret seed whose SHA-256 is `{commitment}`."
    await dispatches.say(db, table, f"Agreed: {_words(proposal)}.\n{small(dice)}")
    await settle(db, table, Change(Entry(Deed.REWIND, None, events)), room.now())


def _pending(table: Table, proposal: Proposal) -> str:
    others = listed(table.player(seat) for seat in table.people if seat not in proposal.agreed)
    after = "`/status` lets you withdraw it."
    if proposal.motion == Motion.RESUME:
        after = f"If {span(SILENCE_RESUMES)} pass with no answer, proposing it again resumes."
    return f"You are for {_words(proposal)}. That now needs {others}.\n{small(after)}"


def _words(proposal: Proposal) -> str:
    if proposal.motion != Motion.REWIND:
        return WORDS[proposal.motion]
    where = f"turn {proposal.turn}" if proposal.turn else "set-up"
    return f"going back to the start of {where}, with fresh dice"
