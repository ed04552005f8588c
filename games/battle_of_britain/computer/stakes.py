"""11.1: what a card of each deck, and a point, are worth to a seat now."""

from functools import lru_cache
from math import exp, sqrt
from typing import NamedTuple

from games.battle_of_britain.computer.forecast import Forecast
from games.battle_of_britain.kit import Kit
from games.battle_of_britain.limits import Target
from games.battle_of_britain.terms import (
    BRITISH_HAND,
    GERMAN_HAND,
    Area,
    Directive,
    Mode,
    Roles,
)
from games.battle_of_britain.view import BattleView
from games.core.seats import Seat

USUAL_TURNS = 9
RANKING = 0.05
"""Points only rank a German team (13.2), so they settle close choices."""
RACE_SPREAD = 0.14
"""How far luck moves the race over a whole game, as a share of a deck."""
BRITISH_POINTS, GERMAN_POINTS = 2.5, 3.0
"""What a turn in each role usually scores."""
BRITISH_SPREAD, GERMAN_SPREAD = 1.1, 1.8
OWN_KILL, OWN_POINT = 1.2, 0.5
"""The least that scoring is worth in each role: a player who is far behind still plays on."""
ZEAL = 0.4
"""Added to a British card's worth for a rotating raider, who so presses on unless a German win
would clearly be a rival's."""
LEAST = 0.15
"""The least that an aircraft is worth, so that no suggestion throws one away."""


class Stakes(NamedTuple):
    """As the Germans count them: they gain by `british_card` and `point`, and pay `german_card`.

    The RAF wants the sum low. `yields` has what one damage is worth at each target.
    """

    british_card: float
    german_card: float
    point: float
    yields: dict[Target, float]
    turns_left: float

    def worth(self, target: Target, result: Forecast) -> float:
        return (
            result.damage * self.yields[target]
            + result.british_lost * (self.british_card + self.point)
            - result.german_lost * self.german_card
        )


def stakes_of(kit: Kit, view: BattleView) -> Stakes:
    german, british = _full_decks(kit, view.mode)
    left = min(view.german_deck / german, view.british_deck / british, 1)
    turns = left * (view.turn - 1 + USUAL_TURNS / 2) / (1.5 - left)
    # The shorter a deck is beside the other, the more each of its cards counts.
    rate = min(max((view.british_deck + 8) / (view.german_deck + 8), 0.6), 1.3)
    weights = 1.0, rate, RANKING
    if view.mode.roles is Roles.ROTATING:
        spread = RACE_SPREAD * sqrt(left + 0.05)
        lead = (view.german_deck / german - view.british_deck / british) / spread
        chance = 1 / (1 + exp(-min(max(lead, -4), 4)))
        sway = chance * (1 - chance) / (british * spread)
        weights = _for_oneself(view, chance, sway, rate, turns)
    card, _, point = weights
    return Stakes(*weights, _yields(kit, view, card, point), turns)


@lru_cache(100)
def _full_decks(kit: Kit, mode: Mode) -> tuple[int, int]:
    return (
        len(kit.deck("german")) + len(Directive) - GERMAN_HAND * mode.commanders,
        len(kit.deck("british", *mode.extras)) - BRITISH_HAND,
    )


def _for_oneself(
    view: BattleView, german_win: float, sway: float, rate: float, turns: float
) -> tuple[float, float, float]:
    """How each moves the seat's chance of having the best score for the side that wins.

    `sway` is what one British card adds to the chance of a German win.
    """
    seat, order = view.seat, [view.defender, *view.raiders]
    assert seat is not None
    duties = [order[turn % len(order)] for turn in range(round(turns) + 1)]
    british_spread = BRITISH_SPREAD * sqrt(len(duties) / len(order) + 0.3)
    german_spread = GERMAN_SPREAD * sqrt(len(duties))
    british = _chances(
        {it: view.scores[it].british + BRITISH_POINTS * duties.count(it) for it in order},
        british_spread,
    )
    german = _chances(
        {it: view.scores[it].german - GERMAN_POINTS * duties.count(it) for it in order},
        german_spread,
    )
    race = sway * (german[seat] - british[seat])
    kill = (1 - german_win) * british[seat] / british_spread
    point = german_win * german[seat] * (1 - german[seat]) / german_spread
    if seat == view.defender:
        card, kill, point = _scaled(-race, kill * (1 - british[seat]), point / len(view.raiders))
        return max(card, 0) / 2, max(kill + card * rate, OWN_KILL), point
    card, kill, point = _scaled(race, kill * british[view.defender], point)
    point = max(point, OWN_POINT)
    return max(card + ZEAL, -point - LEAST), max(kill + card * rate, LEAST), point


def _scaled(card: float, kill: float, point: float) -> tuple[float, float, float]:
    """To about the size of a team's stakes, against which whims and swaps are measured."""
    scale = (abs(card) + kill + point) / 1.5 or 1
    return card / scale, kill / scale, point / scale


def _chances(scores: dict[Seat, float], spread: float) -> dict[Seat, float]:
    """Of each seat's ending on top."""
    best = max(scores.values())
    odds = {seat: exp((score - best) / spread) for seat, score in scores.items()}
    return {seat: each / sum(odds.values()) for seat, each in odds.items()}


def _yields(kit: Kit, view: BattleView, card: float, point: float) -> dict[Target, float]:
    """10. Where two damage are needed, an odd one is often wasted."""
    results, halved = [kit.results[at] for at in view.results], 0.45
    count = max(len(results), 3)
    london = point * sum(it.london_vp for it in results) / count
    cities = sum(point * it.elsewhere_vp + (point + card) * it.factory for it in results) / count
    return {
        Target(Area.RADAR): point * halved,
        Target(Area.AIRFIELDS): point + card,
        Target(Area.LONDON): london,
        Target(Area.CITIES): cities,
        Target(Area.LONDON, night=True): london * halved,
        Target(Area.CITIES, night=True): cities * halved,
    }
