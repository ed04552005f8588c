"""Reads what was typed into `/game new`, for any game in the catalogue."""

import re
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from games.core import catalogue
from games.core.game import Game, Scenario
from games.core.match import among, settings
from games.core.orders import Refusal
from games.core.seats import Seat
from games.core.words import listed, squash

OPTION_BREAK = re.compile(r"[,;\s]+")
EQUALS = re.compile(r"\s*[=:]\s*")


@dataclass(frozen=True)
class Terms:
    game: Game[Any, Any]
    scenario: Scenario
    options: dict[str, str]
    seat: Seat
    time_limit: timedelta
    against_computer: bool


def read(
    game_id: str,
    scenario: str | None,
    side: str | None,
    options: str,
    time_limit: timedelta,
    *,
    against_computer: bool,
) -> Terms:
    game = catalogue.load(game_id)
    by_title = {squash(each.title): each.id for each in game.scenarios}
    scenario = by_title.get(squash(scenario or ""), scenario)
    scenario_id, chosen = settings(game, scenario, _pairs(game, options))
    played = game.scenario(scenario_id)
    seats = {game.seat_titles[seat]: seat for seat in played.seats}
    by_id = {squash(seat): title for title, seat in seats.items()}
    title = among(by_id.get(squash(side), side), list(seats), "side") if side else next(iter(seats))
    return Terms(game, played, chosen, seats[title], time_limit, against_computer)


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
