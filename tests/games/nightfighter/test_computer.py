"""The computer player: that it is legal and repeatable, and that it hunts with purpose."""

from collections import Counter, defaultdict
from functools import cache
from random import Random

import pytest

from bot.simulation import Trial, play
from games.core import catalogue
from games.core.dice import seed_from
from games.core.hexes import Spot, distance
from games.core.match import Match
from games.nightfighter import flight, grid
from games.nightfighter.computer import belief, reach
from games.nightfighter.computer.cells import HEX_AT, cell_of
from games.nightfighter.pieces import Search
from games.nightfighter.terms import PILOT, PILOTS, UMPIRE, Radar
from tests.games.nightfighter.position import night, on_a_tail, red

GAME = catalogue.load("nightfighter")
SCENARIOS = [scenario.id for scenario in GAME.scenarios]
EVERY_RULE = {option.id: option.values[-1] for option in GAME.options}


@cache
def played(scenario, every_rule=False, seed=7):
    """Each view of one whole game, with its answer and the unseen bombers' hexes."""
    match, _ = Match.start(GAME, seed_from(seed), scenario, EVERY_RULE if every_rule else {})
    record = []
    while not match.result:
        view = match.view(match.waiting[0])
        answer = GAME.computer(view, (), len(record))
        record.append((view, answer, [it.hex for it in match.state.aloft if not it.shown]))
        match.answer(view.seat, answer)
    return record


def suggested(position, seat=PILOT, seed=0):
    return position.game.computer(position.view(seat), (), seed)


def planned(position, seat=PILOT, seed=0):
    return position.match.decision(seat).read(suggested(position, seat, seed))


def end(position, name="Red", seat=PILOT):
    return planned(position.fighters_move(), seat).legs[name].course.end


def expected(kit, view):
    """The unseen bombers to expect in each hex."""
    odds = defaultdict(float)
    for track in belief.believe(kit, view):
        for _, cell, chance in track if track.marked is None else ():
            odds[HEX_AT[cell]] += chance
    return odds


def one_wave(turn=2, **changes):
    """Three bombers of speed 3 came in on turn 1: columns 3, 8 and 5, or 16, 11 and 14."""
    return night(entries=["1,3"], attackers=["Heavy,3,,"], **changes).on_turn(turn)


# Legal and repeatable


@pytest.mark.parametrize("every_rule", [False, True])
@pytest.mark.parametrize("scenario", SCENARIOS)
def test_it_plays_every_seat_legally_and_never_flies_off_by_choice(scenario, every_rule):
    for view, answer, _ in played(scenario, every_rule):
        if view.ask.kind == "fly":
            for name, leg in GAME.decision(view).read(answer).legs.items():
                it = view.fighters[name]
                doomed = it.flying and (cell_of(it.hex), it.facing) not in reach.airworthy()
                assert not leg.course.leaves or doomed or it.blind(view.turn)


@pytest.mark.parametrize("scenario", ["searchlight-belt", "tame-boar", "intruders"])
def test_it_answers_legally_wherever_random_play_has_left_it(scenario):
    for seed in range(3):
        match, _ = Match.start(GAME, seed_from(seed), scenario, {"equipment": "experimental"})
        rng = Random(seed)
        while not match.result:
            decision = match.decision(PILOT)
            decision.read(GAME.computer(match.view(PILOT), (), seed))
            match.answer(PILOT, decision.random(rng))


def test_the_same_view_and_seed_give_the_same_answer_with_nothing_remembered():
    for at, (view, answer, _) in list(enumerate(played("tame-boar")))[::3]:
        belief._after.cache_clear()
        assert GAME.computer(view, (), at) == answer


def test_the_seed_varies_its_stations():
    view = played("cats-eyes")[0][0]
    assert len({GAME.computer(view, (), seed) for seed in range(5)}) > 1


def test_as_umpire_it_draws_by_the_offers_weights():
    position = red(umpire="seat", radars="Freya").fly("Freya at 0906")
    [call] = position.view(UMPIRE).ask.docket.calls
    picks = Counter(planned(position, UMPIRE, seed)[call.key] for seed in range(40))
    assert set(picks) == {offer.value for offer in call.offers if offer.weight}


@pytest.mark.parametrize("scenario", ["cats-eyes", "searchlight-belt", "steinbock"])
def test_it_scores_far_more_than_random_play(scenario):
    def kills(player):
        trial = Trial.of(GAME, scenario, {}, {PILOT: player})
        return sum(play(GAME, trial, seed).figures["kills"] for seed in range(5))

    assert kills("computer") >= kills("random") + 4


# Belief


def test_it_expects_bombers_where_the_chits_and_their_speed_put_them():
    """7.2, 8.1.3, 8.2.1"""
    position = one_wave(turn=3)
    odds = expected(position.kit, position.view())
    assert {grid.column(it) for it in odds} == {3, 5, 8, 11, 14, 16}
    assert {grid.row(it) for it in odds} == {7, 8, 9}
    assert sum(odds.values()) == pytest.approx(3)


def test_one_bomber_tells_which_way_the_stream_leans():
    """8.1.2"""
    position = one_wave().with_bomber("0305", lit="G")
    odds = expected(position.kit, position.view())
    assert odds["0505"] > 1.5 * odds["1405"]


def test_a_sweep_moves_the_odds_its_way():
    """13.1.2"""
    position = night(entries=["1,1"], attackers=["Heavy,1,,"], radars="Freya").on_turn(4)
    search = Search("Freya", Radar.SEARCH, "0905", 2, sweeps=("1005",))
    position.state.reports[2].searches.append(search)
    odds = expected(position.kit, position.view())
    assert sum(chance for it, chance in odds.items() if grid.column(it) == 16) > 0.95


def test_a_lost_bomber_may_have_slipped_aside():
    """16.0"""
    position = night(entries=["1,1"], attackers=["Heavy,1,,"]).on_turn(4)
    position.state.reports[2].lost.append(Spot("0305", grid.NORTH))
    odds = expected(position.kit, position.view())
    assert odds == pytest.approx({"0308": 1 / 3, "0207": 1 / 3, "0407": 1 / 3}, abs=0.1)


@pytest.mark.parametrize("scenario", ["dark-fighting", "himmelbett", "steinbock"])
def test_with_ground_radar_it_knows_where_the_unseen_bombers_are(scenario):
    kit = GAME.kit(scenario, {})
    chances = [
        expected(kit, view)[hex_]
        for view, _, unseen in played(scenario)
        if view.ask.kind == "fly"
        for hex_ in unseen
    ]
    assert sum(chances) / len(chances) > 0.1


# Flying


@pytest.mark.parametrize("facing", range(6))
def test_its_table_of_paths_agrees_with_the_rules(facing):
    """9.2"""
    start = Spot("0914", facing)
    flown = {course.end for course in flight.courses(start, 2, 5)}
    tabled = {
        Spot(HEX_AT[cell_of(start.hex) + offset], heading)
        for heading in range(6)
        for offset, lengths in reach.paths_onto(heading)[facing].items()
        if lengths & reach.between(2, 5)
    }
    assert tabled == flown


def test_it_stays_on_the_tail_of_a_bomber_that_it_sees():
    position = red("0909").with_bomber("0912", tallied_by=["Red"])
    assert end(position) == Spot("0912", grid.NORTH)


def test_out_of_reach_it_lines_up_behind_so_as_to_close_straight():
    """19.1.3"""
    position = red("0808", ai="SN-2c").with_bomber("0913", fixed_by=["Red"])
    assert end(position) == Spot("0912", grid.NORTH)


def test_it_spends_its_dives_to_fire():
    """18.0"""
    position = red("0907", dives=3).with_bomber("0912", lit="H").fighters_move()
    leg = planned(position).legs["Red"]
    assert (leg.dives, leg.course.end) == (3, Spot("0912", grid.NORTH))


@pytest.mark.parametrize("blues_seat", [PILOT, PILOTS[1]])
def test_two_fighters_take_a_bomber_each(blues_seat):
    position = night(pilots="2").with_fighter("Red", "0909")
    position.with_fighter("Blue", "0910", seat=blues_seat)
    position.with_bomber("0912", tallied_by=["Blue"]).with_bomber("1012", 103, lit="H")
    assert end(position) == Spot("1012", grid.NORTH)


def test_a_fighter_keeps_clear_of_anothers_attack():
    """11.1"""
    position = red("0909", deconfliction=True).with_fighter("Blue", "1209")
    legs = planned(position.with_bomber("0912", tallied_by=["Red"]).fighters_move()).legs
    assert legs["Red"].course.end.hex == "0912"
    assert distance("0912", legs["Blue"].course.end.hex) > 5


def test_it_leaves_the_beacon_as_soon_as_it_may():
    """23.0"""
    assert planned(one_wave().with_fighter("Red").fighters_move()).legs["Red"].launch


def test_it_goes_for_a_torpedo_before_a_flare_dropper():
    """26.3"""
    raiders = ["Slow,1,torpedo bomber,", "Slow,1,flare dropper,"]
    position = red(
        "0905", task_force=True, torpedo=2, lit_torpedo=3, attackers=raiders, entries=["1,2"]
    ).on_turn(4)
    position.with_bomber("1008", lit="H").with_bomber("0808 NE", 203, lit="H")
    assert end(position) == Spot("1008", grid.NORTH)


def test_blind_and_warned_it_evades_rather_than_fly_off_the_map():
    """17.3.2, 27.3.1"""
    position = night().with_fighter("Red", "0925", "Ju88", blind_until=3).with_bomber("0924")
    leg = planned(position.fighters_move()).legs["Red"]
    assert leg.evades
    assert not leg.course.leaves


def test_it_searches_where_the_bombers_may_be():
    """13.1"""
    position = one_wave(radars="Freya").with_fighter("Red", "0503").fighters_move()
    search = planned(position).searches["Freya"]
    assert min(distance(search.hex, it) for it in expected(position.kit, position.view())) <= 3


def test_it_fires():
    position = on_a_tail().combat()
    assert planned(position) == {"guns": "forward"}


# Going home


def with_a_victory(position):
    position.state.score.kills = ["0101", "0102"]
    return position.fighters_move()


def test_it_goes_home_when_nothing_more_can_be_caught():
    """4.1"""
    assert planned(with_a_victory(red())).home


def test_it_hunts_on_for_a_decisive_victory_that_is_in_reach():
    position = one_wave().with_fighter("Red", "0502").with_bomber("0505", tallied_by=["Red"])
    assert not planned(with_a_victory(position)).home


def test_it_will_not_stake_a_victory_on_a_damaged_fighter_for_a_long_chance():
    position = one_wave(decisive=12).with_fighter("Red", "0502", hits=2)
    assert planned(with_a_victory(position.with_bomber("0505", tallied_by=["Red"]))).home
