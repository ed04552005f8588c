"""The computer player: what it does in a position, and that it beats chance."""

from collections import Counter
from statistics import fmean

import pytest

from bot.simulation import Trial, play
from games.battle_of_britain.computer.forecast import forecast
from games.battle_of_britain.limits import Target
from games.battle_of_britain.pieces import Raid, Score
from games.battle_of_britain.terms import BRITISH, MODES, Area, Directive
from games.battle_of_britain.view import PlaceAsk, RaidAsk, Stage
from games.core import catalogue
from games.core.dice import seed_from
from games.core.match import Match

GAME = catalogue.load("battle-of-britain")
RED, BLUE, GREEN, YELLOW = MODES["rotating-4"].colours
ME109, HEINKEL, STUKA = "Bf 109E", "He 111H", "Ju 87B"
HURRICANE, SPITFIRE, FLAK = "Hurricane I", "Spitfire II", "Heavy Flak"
ESCORTED = [ME109, HEINKEL, HEINKEL]
SEEDS = range(12)


def position(scenario, seat, hand, ask, raids=(), **facts):
    """A first turn's view. Red has the marker, and `raids` are each a seat, an area and a size."""
    match, _ = Match.start(GAME, seed_from(1), scenario)
    match.state.marker = RED
    view = match.view(seat)
    view.hands[seat if isinstance(ask, RaidAsk) else BRITISH] = GAME.kit.in_order(hand)
    view.table.raids = [Raid(seat=who, area=area, size=size) for who, area, size in raids]
    view.ask = ask
    for name, value in facts.items():
        setattr(view, name, value)
    return view


def german(hand, raids=(), scenario="fixed-4", seat=GREEN, stage=Stage.SWAPPED, **facts):
    return position(scenario, seat, hand, RaidAsk(stage), raids, **facts)


def british(hand, raids=(), *, may_move=False, **facts):
    return position("fixed-4", BRITISH, hand, PlaceAsk(False, may_move), raids, **facts)


def plans(view):
    return [GAME.decision(view).read(GAME.computer(view, (), seed)) for seed in SEEDS]


def usual_target(view):
    return Counter(plan.target for plan in plans(view)).most_common(1)[0][0]


def test_the_forecast_of_a_lone_bomber_is_exact():
    """8.2: a Hurricane has two shots at it, unless the bomber's reply downs the Hurricane."""
    bomber = GAME.kit.cards[HEINKEL]
    reply = bomber.rating / 6
    survives = 1 / 2 * (reply + (1 - reply) / 2)
    result = forecast(GAME.kit, (HEINKEL,), (HURRICANE,), False)
    assert result.german_lost == pytest.approx(1 - survives)
    assert result.british_lost == pytest.approx(reply / 2 * (1 + (1 - reply) / 2))
    assert result.damage == pytest.approx(survives * bomber.hit * bomber.dice / 6)


def test_it_escorts_a_day_raid_and_flies_its_ace():
    for plan in plans(german([ME109, HEINKEL, HEINKEL, HEINKEL, "Experte"], seat=RED)):
        assert {ME109, HEINKEL, "Experte"} <= set(plan.cards)


def test_it_sends_only_bombers_where_a_blind_raf_has_placed_nothing():
    view = german([ME109, ME109, HEINKEL, HEINKEL, HEINKEL], radar=2)
    view.table.sectors[Area.RADAR].day.size = 1
    for plan in plans(view):
        assert (plan.target, plan.cards) == (Target(Area.AIRFIELDS), [HEINKEL] * 3)


def test_it_avoids_massed_flak():
    view = german(ESCORTED, radar=2)
    assert usual_target(view).area is Area.AIRFIELDS
    view.table.sectors[Area.AIRFIELDS].defences = [FLAK] * 6
    assert usual_target(view).area is not Area.AIRFIELDS


def test_it_takes_the_radar_when_its_team_mates_have_the_airfields():
    view = german(ESCORTED, [(RED, Area.AIRFIELDS, 3), (BLUE, Area.AIRFIELDS, 3)])
    assert usual_target(view) == Target(Area.RADAR)


def test_bombers_without_an_escort_go_by_night():
    view = german([HEINKEL] * 3, scenario="rotating-4", seat=YELLOW, past_events=list(Directive))
    assert usual_target(view).night


def test_it_swaps_a_spare_bomber_in_hope_of_an_escort():
    for plan in plans(german([HEINKEL] * 4 + ["Do 17Z"], stage=Stage.FRESH)):
        assert plan.swap == ["Do 17Z"]


def test_it_never_swaps_its_only_bomber():
    for plan in plans(german([ME109] * 4 + [STUKA], stage=Stage.FRESH)):
        assert STUKA not in plan.swap


def test_with_no_bomber_it_takes_the_free_swap_before_showing_its_hand():
    """7.2.1"""
    assert {len(it.swap) for it in plans(german([ME109] * 5, stage=Stage.FRESH))} == {1}
    assert {len(it.swap) for it in plans(german([ME109] * 5))} == {2}


@pytest.mark.parametrize(("own", "bombs"), [(Score(0, 25), True), (Score(14, 0), False)])
def test_in_a_rotating_game_it_hurts_the_raf_only_if_a_german_win_suits_it(own, bombs):
    """11.1"""
    scores = {RED: Score(6, 12), BLUE: Score(6, 12), GREEN: Score(6, 12), YELLOW: own}
    decks = {"turn": 7, "german_deck": 10, "british_deck": 9, "scores": scores}
    view = german(ESCORTED, scenario="rotating-4", seat=YELLOW, radar=2, **decks)
    assert (usual_target(view).area is Area.AIRFIELDS) == bombs


def test_the_raf_meets_the_raids_with_its_best_fighters():
    hand = [SPITFIRE, SPITFIRE, HURRICANE, HURRICANE, HURRICANE, "Ace"]
    for plan in plans(british(hand, [(RED, Area.AIRFIELDS, 3), (BLUE, Area.AIRFIELDS, 3)])):
        assert plan.cards[Area.AIRFIELDS] == [SPITFIRE, SPITFIRE, "Ace"]


def test_a_blind_raf_always_covers_the_airfields():
    for plan in plans(british([SPITFIRE, SPITFIRE], radar=2)):
        assert plan.cards[Area.AIRFIELDS] == [SPITFIRE]


def test_the_raf_moves_an_idle_gun_to_the_airfields_and_leaves_a_busy_one():
    """6"""
    view = british([HURRICANE] * 4, may_move=True, radar=2)
    view.table.sectors[Area.AIRFIELDS].defences = [FLAK]
    assert Counter(plan.move for plan in plans(view)).most_common(1)[0][0] is None
    view.table.sectors[Area.LONDON].defences = [FLAK]
    moves = Counter(plan.move for plan in plans(view))
    assert moves.most_common(1)[0][0] == (FLAK, Area.LONDON, Area.AIRFIELDS)


def test_a_seed_repeats_its_answer_and_other_seeds_vary_it():
    view = british([SPITFIRE, "Spitfire I", HURRICANE, FLAK, "Light Flak"], radar=2)
    answers = [GAME.computer(view, (), seed) for seed in SEEDS]
    assert answers == [GAME.computer(view, (), seed) for seed in SEEDS]
    assert len(set(answers)) > 1


@pytest.mark.parametrize("scenario", MODES)
@pytest.mark.parametrize("pace", ["standing", "strict"])
def test_its_answers_are_legal_among_random_players(scenario, pace):
    trial = Trial.of(GAME, scenario, {"pace": pace}, {RED: "random"})
    assert not play(GAME, trial, 1).error


@pytest.mark.parametrize(
    ("at_random", "figure"), [([BRITISH], "german_won"), ([RED, BLUE, GREEN], "british_won")]
)
def test_each_side_beats_random_opponents(at_random, figure):
    trial = Trial.of(GAME, "fixed-4", {}, dict.fromkeys(at_random, "random"))
    assert fmean(play(GAME, trial, seed).figures[figure] for seed in range(8)) >= 0.75
