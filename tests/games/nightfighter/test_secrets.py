"""1.2.2, 5.0, 5.1: what the pilot may not know reads the same either way."""

import pytest
from msgspec.json import encode

from games.core.dice import PUBLIC, Dice
from games.nightfighter.terms import PILOT, UMPIRE
from tests.games.nightfighter.position import Position, night, on_a_tail, red

RAID = ["Heavy,4,,Monica", "Mosquito,2,intruder,"]


def exits(game):
    """All that has reached the pilot, who is waited on included."""
    return game.heard(), game.view(), game.game.briefing(game.view())


def prompts(game, turns=1):
    """Play on, rolling whatever is offered, and record the pilot's exits at every stop."""
    seen, last = [], game.play_on().state.turn + turns
    while game.state.turn < last:
        seen.append(exits(game))
        seat = game.waiting[0]
        game.answer("roll" * (game.asked in ("The tally roll", "Jammed AI")), seat)
    return seen


@pytest.mark.parametrize("pace", ["standing", "strict"])
@pytest.mark.parametrize("umpire", ["bot", "seat"])
def test_a_wrong_number_reads_as_an_empty_sky(pace, umpire):
    """5.0, 10.1, 17.4, 24.5.2, 28.2.1: the bomber ends in Red's own hex, on its heading."""
    changes = {"ai_jamming": "light", "jammed_bands": "L", "h2s": True, "fishpond": "on"}
    empty, full = (red(ai="BC", pace=pace, umpire=umpire, **changes) for _ in range(2))
    assert prompts(full.with_bomber("0911", 106)) == prompts(empty)
    assert "does not notice Red" in full.story(UMPIRE)


@pytest.mark.parametrize("umpire", ["bot", "seat"])
def test_an_intruder_that_sees_nothing_leaves_no_trace(umpire):
    """27.2.3, 27.2.4"""
    empty, full = (red(attackers=RAID, umpire=umpire) for _ in range(2))
    assert prompts(full.with_intruder("0910")) == prompts(empty)
    assert "cannot see Red" in full.story(UMPIRE)


@pytest.mark.parametrize("umpire", ["bot", "seat"])
def test_an_entry_leaves_no_trace_even_when_the_pool_is_empty(umpire):
    """8.1.1, 8.1.3"""
    empty, full = (red(entries=["2,3"], umpire=umpire).with_bomber("1810") for _ in range(2))
    assert prompts(full.with_pool(101, 103, 104)) == prompts(empty.with_pool())
    assert (len(empty.state.aloft), len(full.state.aloft)) == (1, 4)


def test_an_unseen_corkscrew_by_an_unarmed_bomber_leaves_no_trace():
    """17.4.3"""
    game = red().with_bomber("0912", aircraft="Unarmed").roll_next(reaction=[6, 1], corkscrew=[1])
    assert (exits(game.combat()), game.place(102)) == (exits(red().combat()), "0811")


def test_the_way_of_a_corkscrew_is_not_shown_by_the_prompt_to_follow_it():
    """17.4.3"""
    left, right = (on_a_tail().roll_next(reaction=[6, 1], corkscrew=[die]) for die in (1, 6))
    assert exits(left.attack()) == exits(right.with_bomber("0811", 103).attack())


def test_a_marker_shows_no_id_type_damage_alert_or_equipment():
    """5.1, 28.2: nor does the prompt to attack it."""
    changes = {"gear": ["Oblique guns"], "alert": "on"}
    other = {"id": 305, "aircraft": "Mosquito", "hits": 1, "alert": True, "gear": ["Monica"]}
    assert exits(on_a_tail(**changes).combat()) == exits(
        on_a_tail(bomber=other, **changes).combat()
    )


def test_markers_are_listed_by_place_and_not_by_id():
    """5.1"""
    one = night().with_bomber("0912", 101, lit="H").with_bomber("0916", 102, lit="K")
    two = night().with_bomber("0916", 101, lit="K").with_bomber("0912", 102, lit="H")
    assert exits(one) == exits(two)


def test_the_hits_on_a_bomber_are_forgotten_with_its_marker():
    """5.1"""
    game = on_a_tail().roll_next(4, 4).attack()
    assert game.view().markers[0].seen_hits == 2
    game.fly().tally().with_fighter("Red", "0912").roll_next(2).tally()
    assert (game.view().markers[0].seen_hits, game.bomber().hits) == (0, 2)


def test_a_bombers_speed_is_not_named_where_it_costs_no_die():
    """19.1.3"""
    slow, fast = (
        red("0908", ai="SN-2b").with_bomber("0912", aircraft=it).fly("ahead 4").ai().tally()
        for it in ("Slow", "Heavy")
    )
    assert exits(slow) == exits(fast)


def test_only_the_umpire_sees_the_true_map_until_the_end():
    """1.2.2, 5.1"""
    game = red(umpire="seat", turns=2).with_bomber("0305")
    assert [len(game.view(seat).bombers) for seat in (PILOT, None, UMPIRE)] == [0, 0, 1]
    assert b"0305" not in encode(game.view())
    assert len(game.play_on().answer().view().bombers) == 1


@pytest.mark.parametrize("seed", range(3))
def test_every_public_die_is_shown_in_order_and_no_other(seed):
    """5.0: so that the dice can be checked against the seed."""
    game = Position(
        seed=seed,
        attackers=["Heavy,12,,Monica", "Mosquito,3,intruder,"],
        defenders=["Red,4,Ju88,,,rows,6,6,", "Blue,5,Hunter,,Oblique guns,rows,6,6,"],
        entries=[f"{turn},3" for turn in range(1, 6)],
        chits=["6,12,7,6,12,7"],
        turns=9,
        moon="random",
        visibility="good",
        searchlights="G H K",
        flak=True,
        ai_jamming="light",
        jammed_bands="L",
        tracking="on",
    ).run()
    game.with_orders("policy attack fire; policy follow guess")
    while game.waiting:
        game.answer()
    shown = [die for event in game.heard(None) if event.roll for die in event.roll.dice]
    fresh = Dice(game.state.dice.seed)
    assert shown == [fresh.d6() for _ in range(game.state.dice.counters[PUBLIC])]
