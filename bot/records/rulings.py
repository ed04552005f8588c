"""“Report this ruling”: the position and the rule go to the host's disk, and never to Discord."""

import asyncio
import hashlib
import logging
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from bot import hotseat, story
from bot.gamefile import GameFile
from bot.posts import MOST_ITEMS, Item, Row, Select
from bot.records.addresses import Address, Want
from bot.room import Room
from bot.table import Table
from db import history
from db.history import Logged
from db.log import Deed
from games.core.events import Event
from games.core.match import Match
from games.core.orders import Refusal
from games.core.seats import EVERYONE, Seat

logger = logging.getLogger(__name__)

MOST_A_SEAT = 20
LONGEST_COMPLAINT = 1000


class Ruling(NamedTuple):
    """An event, the entry that caused it, and every event of the entries before."""

    event: Event
    entry: Logged
    earlier: list[Event]


def offer(table: Table, seat: Seat, events: Mapping[int, Event]) -> list[Row]:
    """A select of the latest events, each under its place among those that the seat has heard."""
    items = [
        Item(str(index), event.text, _citation(event))
        for index, event in reversed(list(events.items())[-MOST_ITEMS:])
    ]
    address = Address(table.id, Want.RULING, seat)
    return [Select(str(address), "Report this ruling…", items)] if items else []


async def report(room: Room, table: Table, seat: Seat, index: int, complaint: str) -> Event:
    """Write a game file for the host, and give the event that was reported."""
    ruling = _find(await history.entries(room.pool, table.id), seat, index)
    save = await history.position(room.pool, ruling.entry.id) or table.match.save()
    match = Match.load(table.game, save)
    notes = _notes(table, seat, match, ruling, complaint)
    game_file = GameFile(match, [*ruling.earlier, *notes], player_seed=0)
    path = await asyncio.to_thread(
        _write, game_file, room.reports, table.id, seat, complaint, index
    )
    logger.warning("A ruling is reported at table %d. Read it: opsroom show %s", table.id, path)
    return ruling.event


def _find(entries: list[Logged], seat: Seat, index: int) -> Ruling:
    heard = [
        (event, at) for at, it in enumerate(entries) for event in it.events if event.reaches(seat)
    ]
    event, at = heard[index]
    return Ruling(event, entries[at], [each for it in entries[:at] for each in it.events])


def _notes(table: Table, seat: Seat, match: Match, ruling: Ruling, complaint: str) -> list[Event]:
    """The report as the story's last events, so that `opsroom show` prints it."""
    event, entry = ruling.event, ruling.entry
    printable = "".join(each if each.isprintable() else " " for each in complaint)
    texts = [
        f"At {table.name}, the {table.title(seat)} player reports this ruling, from "
        f"{story.moment(event.turn, event.phase)}: {event.text}",
        f"They say: {printable}",
    ]
    if entry.seat and entry.deed in (Deed.ANSWER, Deed.COMPUTER):
        with suppress(Refusal):  # The rules may have changed since.
            answer = hotseat.spelled(match.decision(entry.seat), entry.answer)
            texts.append(f"It came of this answer, for act --seat {entry.seat}: {answer}")
    first, *rest = texts
    turn = match.state.turn
    return [
        Event(EVERYONE, turn, "Report", "reported", first, event.rule, event.roll),
        *(Event(EVERYONE, turn, "Report", "reported", text) for text in rest),
    ]


def _write(
    game_file: GameFile, folder: Path, table: int, seat: Seat, complaint: str, index: int
) -> Path:
    """The same report sent twice is one file."""
    stem = f"table-{table}-{seat}-"
    if len(list(folder.glob(f"{stem}*.json"))) >= MOST_A_SEAT:
        raise Refusal(
            f"The host has {MOST_A_SEAT} reports from your seat, which is the limit until some "
            f"are dealt with. You wrote: {complaint}"
        )
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    path = folder / f"{stem}{index}-{hashlib.sha256(complaint.encode()).hexdigest()[:6]}.json"
    game_file.write(path)
    return path


def _citation(event: Event) -> str:
    moment = story.moment(event.turn, event.phase)
    return f"{moment} · rule {event.rule}" if event.rule else moment
