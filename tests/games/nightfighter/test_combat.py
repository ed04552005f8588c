"""11.0, 17.1 to 17.3, 20.0: the attack, and what comes of a kill."""

import pytest

from games.nightfighter.terms import Status
from tests.games.nightfighter.position import on_a_tail, red

KILL = (6, 6)


@pytest.mark.parametrize(
    ("dice", "hits"), [((3, 3), 0), ((3, 4), 1), ((4, 4), 2), ((4, 5), 3), ((5, 5), 4), (KILL, 4)]
)
def test_the_hit_table(dice, hits):
    """11.0: at firepower 3. It takes 3 hits to destroy this bomber."""
    bomber = on_a_tail().roll_next(*dice, 6).attack().bomber()
    assert (bomber.hits, bomber.flying) == (hits, hits < 3)


def test_hits_add_up():
    """2.2.8, 11.0"""
    game = on_a_tail(bomber={"hits": 2}).roll_next(3, 4, 6).attack()
    assert (game.view().score.kills, game.markers) == (["0912"], [])


@pytest.mark.parametrize(
    ("place", "marker"),
    [
        ("0913", {"tallied_by": ["Red"]}),
        ("0912 NE", {"tallied_by": ["Red"]}),
        ("0912", {"lit": "H", "fixed_by": ["Red"]}),
        ("0912", {"tallied_by": ["Blue"]}),
    ],
)
def test_an_attack_needs_the_same_hex_the_same_heading_and_the_fighters_own_tally(place, marker):
    """11.0"""
    game = red().with_fighter("Blue", "0911").with_bomber(place, **marker).combat()
    assert (game.waiting, game.heard()) == ((), [])


def test_a_fighter_attacks_once_in_a_turn():
    """11.0"""
    game = on_a_tail().attack()
    assert (game.waiting, game.combat().waiting, len(game.told("attack"))) == ((), (), 1)


@pytest.mark.parametrize(
    ("in_force", "blue", "asked"),
    [("yes", "0917", None), ("yes", "0918", "Attack"), ("no", "0913", "Attack")],
)
def test_deconfliction_bars_an_attack_within_five_hexes_of_a_friend(in_force, blue, asked):
    """11.1"""
    game = on_a_tail(deconfliction=in_force).with_fighter("Blue", blue).combat()
    assert (game.asked, "within 5 hexes" in game.story()) == (asked, asked is None)


def test_the_player_orders_the_attacks_on_one_bomber():
    """11.0"""
    game = red().with_fighter("Blue", "0912").with_bomber("0912", tallied_by=["Blue", "Red"])
    game.roll_next(*KILL, 6).combat().answer("blue").answer("fire")
    assert ([it.text[:4] for it in game.told("attack")], game.waiting) == (["Blue"], ())


def test_before_chapter_17_a_bomber_never_reacts_and_a_kill_has_no_roll():
    """1.1.1, 17.0"""
    game = on_a_tail(chapter=13).roll_next(*KILL, reaction=[6, 1]).attack()
    assert [event.kind for event in game.events] == ["attack", "kill"]


@pytest.mark.parametrize(
    ("skill", "corkscrewed", "power"),
    [("expert", False, 5), ("green", False, 2), ("expert", True, 2), ("green", True, -1)],
)
def test_skill_changes_firepower_and_a_corkscrew_voids_the_printed_part(skill, corkscrewed, power):
    """17.1, 17.2, 28.5"""
    game = on_a_tail(skill=skill, bomber={"corkscrewed": corkscrewed}).attack()
    assert game.modifiers() == [power]


def killing(*dice, guns="forward", **changes):
    return on_a_tail(gear=["Oblique guns"], **changes).roll_next(*KILL, *dice).attack(guns)


@pytest.mark.parametrize(
    ("dice", "blind_until"), [((2, 4), 5), ((3,), 2), ((5,), 2), ((6,), 0), ((1, 2), 0)]
)
def test_a_flash_blinds_for_a_die_of_turns_and_following_down_for_one(dice, blind_until):
    """17.3, 17.3.2"""
    assert killing(*dice).fighter().blind_until == blind_until


@pytest.mark.parametrize(
    ("die", "place"), [(2, "1012 NE"), (3, "1011 SE"), (4, "0911 S"), (6, "0812 NW")]
)
def test_a_fighter_breaks_to_a_neighbour_and_faces_away(die, place):
    """17.3.1"""
    assert killing(1, die).place() == place


def test_after_a_break_it_misses_one_move():
    """4.0, 17.3.1"""
    game = killing(1, 4).with_fighter("Blue", "0305").play_on()
    assert "(17.3.1)" in game.refusal("Red ahead 2")
    assert (game.answer().place(), game.answer().place()) == ("0911 S", "0909 S")


def test_a_pilot_whose_only_fighter_misses_its_move_is_not_asked():
    """17.3.1"""
    game = killing(1, 4).play_on()
    assert (game.view().turn, game.place()) == (3, "0911 S")


def test_a_break_off_the_map_is_for_good():
    """9.2.1, 17.3.1"""
    game = red("0112").with_bomber("0112", tallied_by=["Red"]).roll_next(*KILL, 1, 6).attack()
    assert game.fighter().status is Status.LEFT


@pytest.mark.parametrize(("guns", "hits"), [("forward", 2), ("oblique", 0)])
def test_a_collision_is_an_attack_at_firepower_2_or_from_below_at_0(guns, hits):
    """17.3.1, 20.0: skill is no help, and the next move is not missed."""
    fighter = killing(1, 1, 4, 5, guns=guns, skill="expert").fighter()
    assert (fighter.hits, fighter.hex, fighter.stalled) == (hits, "0912", 0)


def test_from_below_there_is_no_break():
    """17.3.1, 20.0"""
    assert killing(1, 4, guns="oblique").place() == "0912"


def test_a_blind_fighter_flies_straight_and_finds_nothing_until_it_recovers():
    """17.3.2"""
    game = killing(3, ai="BC").with_bomber("0911", 101).play_on()
    assert "straight (17.3.2)" in game.refusal("ahead 2, left")
    assert game.answer("ahead 2").markers == []
    assert game.answer("ahead 3").markers == ["0917"]


def test_a_blind_fighter_cannot_turn_from_the_edge():
    """17.3.2"""
    game = red().with_fighter("Red", "0926", blind_until=1).fly()
    assert game.fighter().status is Status.LEFT


def test_oblique_guns_are_a_choice_with_their_own_firepower():
    """20.0"""
    game = on_a_tail(gear=["Oblique guns"]).combat()
    assert "could mean" in game.refusal("fire")
    assert game.answer("oblique").modifiers() == [2]
