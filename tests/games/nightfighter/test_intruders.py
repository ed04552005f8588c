"""27.0, 17.4.4: the umpire's own fighters. Red is number 4."""

import pytest

from games.nightfighter.terms import UMPIRE, Role, Status
from tests.games.nightfighter.position import night, red

RAID = {"attackers": ["Heavy,6,,", "Mosquito,2,intruder,"]}
WARNING = ["Tail warning"]


def hunted(fighter="0912", intruder="0910", **changes):
    return red(fighter, **RAID, **changes).with_intruder(intruder)


def ambush(*dice, **changes):
    return hunted(**changes).roll_next(*dice, intruders=[4]).bombers_move()


def ends(game):
    return sorted(game.bombers_move().offers(UMPIRE)[0])


@pytest.mark.parametrize("seed", range(4))
def test_one_intruder_at_most_is_drawn_and_it_takes_the_first_column(seed):
    """27.0, 27.1"""
    game = night(entries=["1,3"], seed=seed).with_pool(101, 102)
    game.with_pool(301, 302, 303, aircraft="Mosquito", role=Role.INTRUDER).entry()
    columns = sorted((it.hex[:2], it.role) for it in game.state.aloft)
    assert columns == [("03", Role.INTRUDER), ("05", Role.BOMBER), ("08", Role.BOMBER)]


def test_with_no_fighter_ahead_it_flies_for_the_exit_at_full_mp_or_one_less():
    """27.2, 27.2.1"""
    assert ends(hunted("0905", umpire="seat")) == ["0914 N", "0915 N"]


def test_off_its_column_it_turns_for_the_exit_as_fast_as_it_can():
    """27.2, 27.2.2: Red is in its arc, but Serrate works only when it faces the exit."""
    assert ends(hunted("1808", "0910 SE", umpire="seat")) == ["1112 N", "1113 N"]


def test_an_intruder_that_leaves_the_map_is_gone():
    """27.2"""
    assert hunted("0905", "0925").bombers_move().bomber(302).status is Status.LEFT


def test_it_moves_after_the_bombers_and_does_not_end_on_one():
    """7.2.1, 27.2.1"""
    assert ends(hunted("0905", umpire="seat").with_bomber("0912")) == ["0914 N"]


@pytest.mark.parametrize(("fighter", "end"), [("1425", "1014"), ("0425", "0814"), ("0925", "0915")])
def test_on_serrate_it_sidesteps_for_nothing_and_then_flies_straight(fighter, end):
    """27.2.2. The first is the book's example: one hex to the right, and five ahead."""
    game = hunted(fighter, umpire="seat").bombers_move().answer(end, UMPIRE)
    assert (game.place(302), game.bomber(302).spent) == (end, 5)


def test_on_serrate_it_makes_for_the_nearest_column_and_not_the_nearest_fighter():
    """27.2.2"""
    assert ends(hunted("1214", umpire="seat").with_fighter("Blue", "0726")) == ["0813 N", "0814 N"]


def test_between_two_columns_as_near_the_umpire_picks():
    """27.2.2"""
    game = hunted("1126", umpire="seat").with_fighter("Blue", "0720")
    assert {end[:2] for end in ends(game)} == {"08", "10"}


def test_a_marker_is_told_of_from_where_it_stood_before_the_sidestep():
    """7.0, 27.2.2"""
    game = hunted("1425").with_intruder("0910", fixed_by=["Red"]).bombers_move()
    assert game.story().startswith("The bomber in 0910 flies on to 10")


def test_with_a_fix_it_turns_freely_onto_its_targets_tail_though_the_band_is_jammed():
    """24.5.2, 27.2.3"""
    game = hunted("1012 NE", ai_jamming="heavy", jammed_bands="P").bombers_move()
    assert (game.place(302), game.heard(), game.markers) == ("1012 NE", [], [])


def test_it_does_not_pursue_into_a_bombers_hex():
    """27.2.1"""
    assert hunted().with_bomber("0909").bombers_move().bomber(302).hex != "0912"


@pytest.mark.parametrize("fighter", ["0911", "0914"])
def test_it_stops_in_its_targets_hex_and_attacks_at_once(fighter):
    """27.2.4: in pursuit after one hex, and on Serrate after four."""
    game = hunted(fighter).roll_next(1, 3, 3, intruders=[4]).bombers_move()
    assert (game.place(302), game.fighter().hits, game.markers) == (fighter, 1, [])
    assert (game.modifiers("ambushed"), game.told("ambushed")[0].phase) == ([4], game.state.phase)


@pytest.mark.parametrize(("moon", "attacks"), [("none", 0), ("half", 1)])
def test_it_tallies_as_a_fighter_does_a_fixed_target(moon, attacks):
    """15.1.1, 27.2.4: the fourth die is the moon's."""
    game = hunted("0911", moon=moon).roll_next(intruders=[1, 1, 1, 4]).bombers_move()
    assert len(game.told("ambushed")) == attacks


def test_it_cannot_attack_across_its_targets_heading():
    """27.2.4"""
    assert hunted("0914 S").roll_next(intruders=[4]).bombers_move().heard() == []


def test_an_intruder_makes_no_kill_roll_and_is_never_in_a_poor_position():
    """27.2.4, 28.4"""
    game = ambush(1, 4, 4, position="on")
    assert [it.kind for it in game.heard()] == ["intruder", "reaction", "ambushed", "fighter lost"]


@pytest.mark.parametrize(("gear", "die", "fires"), [([], 5, 0), ([], 6, 1), (WARNING, 5, 1)])
def test_a_fighter_reacts_as_a_bomber_does(gear, die, fires):
    """17.4.4, 27.3"""
    assert len(ambush(die, *[3] * fires, gear=gear).told("fired back")) == fires


def test_a_fighter_that_has_been_attacked_is_alert_and_rolls_again():
    """17.4.1, 17.4.4"""
    game = ambush(1, 1, 1, 4, 3)
    assert (game.modifiers("reaction")[:2], len(game.told("fired back"))) == ([0, 2], 1)


def test_the_gunners_hit_spoils_the_attack_and_skill_is_no_help():
    """17.4.2, 17.4.4"""
    game = ambush(6, 3, 5, 5, skill="expert")
    assert (game.bomber(302).hits, game.told("ambushed")) == (1, [])


def test_a_fighter_with_no_gunner_cannot_fire_back():
    """17.4.4"""
    game = hunted().with_fighter("Red", "0912", "Cat").roll_next(6, 3, intruders=[4])
    assert (game.bombers_move().told("fired back"), len(game.told("ambushed"))) == ([], 1)


def test_the_player_picks_a_corkscrews_hex_and_the_fighter_is_not_followed_but_cannot_search():
    """17.4.4"""
    game = hunted(ai="SN-2c").with_bomber("1013", fixed_by=["Red"]).roll_next(6, 1, intruders=[4])
    game.bombers_move().answer("right")
    assert (game.place(), game.place(302), game.told("ambushed")) == ("1011", "0912", [])
    assert game.fly("ahead 4").ai().roll_next(2).tally().markers == []


def test_a_fighter_can_shoot_an_intruder_down():
    """27.2.4"""
    game = red(**RAID).with_intruder("0912", tallied_by=["Red"]).roll_next(6, 6, 6).attack()
    assert game.view().score.kills == ["0912"]


@pytest.mark.parametrize(
    ("hex_", "lit", "warned"),
    [
        ("0912", "", True),
        ("0910", "", True),
        ("0711", "", True),
        ("0909", "", False),
        ("0812", "", False),
        ("0912", "H", False),
        ("0911", "H", True),
    ],
)
def test_a_tail_warning_is_for_anything_within_two_hexes_behind(hex_, lit, warned):
    """27.3: but not for a marker in the fighter's own hex."""
    game = red(gear=WARNING, radar_jamming="heavy").with_bomber(hex_, lit=lit).fighters_move()
    assert bool(game.told("tail warning")) is warned


def test_one_warning_reads_the_same_whatever_is_behind():
    """27.3"""
    one = red(gear=WARNING, **RAID).with_bomber("0911").fighters_move()
    two = hunted(gear=WARNING).with_bomber("0811").fighters_move()
    assert (one.heard(), one.view()) == (two.heard(), two.view())
    assert len(one.heard()) == 1


def test_evading_needs_a_warning():
    """27.3, 27.3.1"""
    assert "(27.3.1)" in hunted().fighters_move().refusal("evade")


def test_evading_adds_one_mp_and_gives_up_every_search():
    """27.3.1"""
    game = hunted(gear=[*WARNING, "Serrate"], ai="BC")
    game.with_bomber("0917", fixed_by=["Red"], tallied_by=["Red"]).fighters_move()
    assert "“evade” first (27.3.1)" in game.refusal("ahead 5")
    assert "evasive action" in game.refusal("evade; Serrate 0925")
    game.answer("evade; ahead 5").ai().roll_next(2).tally()
    assert (game.place(), game.markers) == ("0917", [])


def test_a_blind_fighter_can_turn_only_if_it_evades():
    """17.3.2, 27.3.1"""
    game = hunted().with_fighter("Red", "0912", gear=WARNING, blind_until=1).fighters_move()
    assert "(17.3.2)" in game.refusal("ahead 2, left")
    assert game.answer("evade; ahead 2, left").place() == "0914 NW"


def test_every_increase_of_mp_adds_up():
    """9.1: 3, a star, a dive and evasion."""
    game = hunted().on_turn(2).with_fighter("Red", "0912", "Cat", gear=WARNING, dives=1)
    assert game.fly("dive; evade").place() == "0918"


def test_an_intruder_that_set_off_a_warning_may_slip_aside():
    """16.0"""
    game = hunted(gear=WARNING, umpire="seat").fly()
    assert game.answer("left", UMPIRE).place(302) == "0809"


def test_so_may_one_that_drew_a_reaction():
    """16.0"""
    game = hunted(umpire="seat").roll_next(6, 3, intruders=[4]).bombers_move()
    assert game.answer("0912 N", UMPIRE).fly().answer("right", UMPIRE).place(302) == "1011"
