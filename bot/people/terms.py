"""Reads what was typed into `/game new`, for any game in the catalogue."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from bot.timing.control import USUAL, TimeControl
from db.seats import SeatRow
from db.servers import Server
from db.tables import Timeout
from games.core import catalogue
from games.core.game import Game, Scenario
from games.core.match import among, settings
from games.core.orders import Refusal
from games.core.seats import Seat, Side
from games.core.words import listed, squash

OPTION_BREAK = re.compile(r"[,;\s]+")
EQUALS = re.compile(r"\s*[=:]\s*")


@dataclass(frozen=True)
class Terms:
    """With `match`, a second game is played at once with the sides swapped."""

    game_id: str
    scenario: Scenario
    options: dict[str, str]
    seats: list[SeatRow]
    time: TimeControl
    match: bool = False
    rematch_of: int | None = None
    lesson: bool = False


def game_named(typed: str) -> Game[Any, Any]:
    by_title = {squash(catalogue.load(each).title): each for each in catalogue.ids()}
    return catalogue.load(by_title.get(squash(typed), typed))


def setup(
    game: Game[Any, Any], scenario: str | None, options: str
) -> tuple[Scenario, dict[str, str]]:
    by_title = {squash(each.title): each.id for each in game.scenarios}
    scenario = by_title.get(squash(scenario or ""), scenario)
    scenario_id, chosen = settings(game, scenario, _pairs(game, options))
    return game.scenario(scenario_id), chosen


def seat_named(game: Game[Any, Any], seating: Mapping[Seat, Side], typed: str | None) -> Seat:
    """By its id or its title. A side's name means its first seat, and nothing the very first."""
    if not typed:
        return next(iter(seating))
    for names in (seating.keys(), seating.values()):
        for seat, name in zip(seating, names, strict=True):
            if squash(typed) in (squash(name), squash(game.seat_titles[name])):
                return seat
    titles = {game.seat_titles[seat]: seat for seat in seating}
    return titles[among(typed, list(titles), "side at this table")]


def places(
    seating: Mapping[Seat, Side], own: Seat, opener: int, guest: int | None, *, computer: bool
) -> list[SeatRow]:
    """A guest plays against the opener, or beside them where the computer is the opponent."""
    rows = {seat: SeatRow(seat, side, computer=computer) for seat, side in seating.items()}
    rows[own] = SeatRow(own, seating[own], opener)
    if guest:
        others = [seat for seat in seating if seat != own]
        if guest == opener:
            raise Refusal("You cannot challenge yourself. Choose opponent: computer to practise.")
        if not others:
            raise Refusal("This table has one seat, so there is nobody to challenge.")
        if computer and len(others) == 1:
            raise Refusal("This table has one other seat. Give a challenge or the computer.")
        seat = min(others, key=lambda other: (seating[other] == seating[own]) != computer)
        rows[seat] = SeatRow(seat, seating[seat], invited=guest)
    return list(rows.values())


def swapped(rows: list[SeatRow]) -> list[SeatRow]:
    """Everyone moves to the next side, with their team. If sides are uneven, to the next seat."""
    teams: dict[Side, list[SeatRow]] = {}
    for row in rows:
        teams.setdefault(row.side, []).append(row)
    sizes = {len(team) for team in teams.values()}
    step = sizes.pop() if len(sizes) == 1 < len(teams) else 1
    order = [row for team in teams.values() for row in team]
    return [replace(order[at - step], seat=row.seat, side=row.side) for at, row in enumerate(order)]


def check_even(seating: Mapping[Seat, Side]) -> None:
    sides = list(seating.values())
    if len(set(sides)) != 2 or sides.count(sides[0]) * 2 != len(sides):
        raise Refusal("A match needs two sides with as many seats each, so that they can swap.")


def time_control(
    server: Server, seats: list[SeatRow], time: str | None, timeout: str | None
) -> TimeControl:
    """Someone who plays alone keeps nobody waiting, so has a limit only by asking for one."""
    if sum(not row.computer for row in seats) == 1 and not time and not timeout:
        return TimeControl(None)
    chosen = Timeout(timeout or server.timeout or Timeout.COMPUTER)
    control = TimeControl.read(time or server.time or USUAL, chosen)
    if timeout and control.limit is None:
        raise Refusal("With no time limit, time never runs out. Give a time, or no timeout.")
    return control


def option_offers(game: Game[Any, Any], typed: str) -> list[tuple[str, str]]:
    """Each way to add one more option to what is typed, with what that option does."""
    *before, last = OPTION_BREAK.split(typed)
    given = {squash(pair.partition("=")[0]) for pair in before}
    return [
        (" ".join([*before, f"{option.id}={value}"]).strip(), option.title)
        for option in game.options
        for value in option.values[1:]
        if squash(option.id) not in given and squash(last) in squash(option.id + value)
    ]


def _pairs(game: Game[Any, Any], options: str) -> dict[str, str]:
    pairs: dict[str, str] = {}
    for word in filter(None, OPTION_BREAK.split(EQUALS.sub("=", options))):
        name, equals, value = word.partition("=")
        if not equals:
            examples = (f"{each.id}={each.values[-1]}" for each in game.options)
            raise Refusal(f"Give each option as name=value: {listed(examples, 'or')}.")
        if pairs.setdefault(squash(name), value) != value:
            raise Refusal(f"“{name}” is given twice. Keep one.")
    return pairs
