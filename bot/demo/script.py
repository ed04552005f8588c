"""How the demo's people play: they mostly confirm, and try each other way of answering once."""

from collections.abc import Awaitable, Callable, Iterator
from datetime import timedelta
from itertools import chain, cycle
from typing import Any

from simcord import ResponseMessage

from bot.demo.person import Person, buttons, selects
from bot.demo.stage import Stage
from bot.demo.transcript import Transcript
from bot.prompts import desk
from bot.prompts.desk import Desk
from bot.prompts.picking import CHOICE
from bot.table import Table
from db import tables
from games.core import typed
from games.core.game import Game, Scenario
from games.core.orders import Refusal
from games.core.seats import Seat

NAMES = ("Ada", "Ben", "Cleo", "Dev")
BETWEEN_MOVES = timedelta(minutes=37)
MOST_PICKS = 12

Habit = Callable[[Person, ResponseMessage, Desk], Awaitable[None]]


async def play_through(
    stage: Stage, transcript: Transcript, game: Game[Any, Any], scenario: Scenario
) -> dict[Seat, Person]:
    people = {
        seat: Person(stage, name, transcript.narrate)
        for seat, name in zip(scenario.seats, NAMES, strict=False)
    }
    transcript.people = list(people.values())
    (side, opener), *joiners = people.items()
    await opener.command("game new", stage.channel, game=game.id, scenario=scenario.id, side=side)
    thread = stage.channel.threads[0]
    for seat, person in joiners:
        await person.press(stage.messages(thread)[0], f"Join as {game.seat_titles[seat]}")
    number = await tables.in_thread(stage.room.pool, thread.id)
    assert number is not None

    habits = {seat: _habits() for seat in people}
    met: set[tuple[Seat, str]] = set()
    seat = side
    while (table := await stage.room.table(number)).match.waiting:
        transcript.begin(_chapter(table))
        transcript.look()
        # Whoever is at their phone finishes their sitting.
        seat = seat if seat in table.match.waiting else table.match.waiting[0]
        person, asked = people[seat], await desk.move(stage.room, table, seat)
        prompt = person.prompts()[-1]
        if asked.draft.orders and (seat, asked.decision.title) not in met:
            met.add((seat, asked.decision.title))
            await next(habits[seat])(person, prompt, asked)
        await stage.wait(BETWEEN_MOVES)
        for refusal in (await person.press(prompt, "Confirm")).followups:
            raise RuntimeError(f"{asked.decision.title} was refused: {refusal.content}")
    transcript.begin("The result")
    transcript.look()
    return people


def _habits() -> Iterator[Habit]:
    return chain((_type_it, _pick_it, _look_around), cycle((_pick_it, _pick_it, _type_it)))


def _chapter(table: Table) -> str:
    return f"Turn {table.row.turn}" if table.row.turn else "Set-up"


async def _type_it(person: Person, _: ResponseMessage, asked: Desk) -> None:
    """Mistype an order, take any mend that is offered, then type the whole draft out."""
    lines = typed.spell(asked.decision, asked.draft.orders)
    refusal = (await person.command("act", orders=_slip(asked, lines[0]))).response
    if refusal and selects(refusal):
        [mends] = selects(refusal)
        await person.pick(refusal, mends, mends["options"][0]["label"])
    text = "; ".join(["clear", *lines])
    if len(text) <= typed.MOST_CHARACTERS:
        await person.command("act", orders=text)


def _slip(asked: Desk, line: str) -> str:
    """The line less a word, if the game can mend that, or else with a word too many."""
    words = line.split()
    for index in range(1, len(words)):
        shorter = " ".join(words[:index] + words[index + 1 :])
        try:
            typed.parse(asked.decision, shorter)
        except Refusal as refusal:
            if refusal.mends:
                return shorter
    return f"{line} Z99"


async def _pick_it(person: Person, prompt: ResponseMessage, asked: Desk) -> None:
    """Build an order from the selects, and think better of it."""
    for _ in range(MOST_PICKS):
        select = selects(prompt)[0]
        choices = [each for each in select["options"] if each["value"].startswith(CHOICE)]
        choices = sorted(choices[2:] + choices[:2], key=lambda option: option["default"])
        picked = [option["label"] for option in choices[: select["min_values"] or 1]]
        if picked:
            await person.pick(prompt, select, *picked)
        if "Confirm" in buttons(prompt):
            break
    else:
        await person.press(prompt, "Cancel")
    if (await desk.move(person.stage.room, asked.table, asked.address.seat)).draft.earlier:
        await person.press(prompt, "Undo")


async def _look_around(person: Person, prompt: ResponseMessage, _: Desk) -> None:
    await person.command("hand")
    await person.press(prompt, "Orders")
    await person.press(prompt, "Map")
