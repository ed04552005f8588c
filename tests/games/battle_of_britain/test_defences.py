"""9: flak and balloons."""

import pytest

from games.battle_of_britain.terms import BRITISH
from tests.games.battle_of_britain.position import AIRFIELDS, LONDON, Position, duel

NIGHT_RAID = "london by night with He 111H"
NO_HELP = "Blenheim IF, Blenheim IF"


def aiming():
    return Position().with_orders(BRITISH, "policy flak ask")


def by_night(defence, *dice):
    """Two night fighters miss first."""
    battle = Position().late().with_defences(LONDON, defence).night_cards(NO_HELP)
    return battle.roll_next(6, 6, *dice).play(red=NIGHT_RAID)


@pytest.mark.parametrize(
    ("flak", "bomber", "dice", "down"),
    [
        ("Heavy Flak", "He 111H", (6, 2), True),
        ("Heavy Flak", "He 111H", (3, 3), False),
        ("Light Flak", "Do 17Z", (2, 6), True),
        ("Light Flak", "He 111H", (2, 2), False),
        ("Heavy Flak", "Ju 88A", (2, 2), False),
        ("Heavy Flak", "Ju 88A", (6, 1), True),
    ],
)
def test_flak_rolls_twice_and_is_better_at_its_own_height(flak, bomber, dice, down):
    """3.2.2, 9.1 and its example"""
    battle = duel(bomber, flak, *dice)
    assert (battle.lost, battle.points(BRITISH)) == (bomber * down, down)
    assert (bool(battle.told("bombed")), battle.defences(AIRFIELDS)) == (not down, flak)


def test_both_dice_are_for_the_one_bomber_that_the_raf_picks():
    """9.1"""
    battle = duel("He 111H, Ju 88A", "Heavy Flak", 1, 1, position=aiming())
    assert battle.answer(BRITISH, "Red's Ju 88A").lost == "Ju 88A"


def test_defences_are_all_aimed_before_any_fires_and_a_kill_scores_once():
    """9.1, 9.2"""
    battle = duel("He 111H, Ju 88A", "Heavy Flak, Balloons", 1, 1, 1, position=aiming())
    battle.answer(BRITISH, "Heavy Flak Red's Ju 88A; Balloons Red's Ju 88A")
    assert (battle.lost, battle.points(BRITISH)) == ("Ju 88A, Balloons", 1)


def test_defences_never_fire_on_fighters_or_on_bombers_already_down():
    """9"""
    battle = duel("Bf 109E, Ju 88A", "Hurricane I, Heavy Flak", 6, 6, 1)
    assert battle.told("defence") == []


def test_flak_fires_once_by_day_and_again_by_night():
    """9.1"""
    battle = Position().late().with_defences(LONDON, "Heavy Flak").night_cards(NO_HELP)
    assert battle.play(red=NIGHT_RAID, blue="london with He 111H").told("defence") == [
        "RAF Heavy Flak, needing 2 or less: no hit on Blue's He 111H.",
        "RAF Heavy Flak, needing 1 or less: no hit on Red's He 111H.",
    ]


def test_flak_fires_once_against_two_day_raids():
    """9.1"""
    battle = Position().with_defences(AIRFIELDS, "Heavy Flak")
    assert len(battle.play(red="2 with He 111H", blue="2 with He 111H").told("defence")) == 1


def test_night_flak_fires_only_by_night():
    """3.3, 9.1"""
    battle = Position().late().night_cards("40 mm Flak, 40 mm Flak").roll_next(2, 2, 6, 1)
    battle.play(red=NIGHT_RAID, blue="london with Do 17Z")
    assert (battle.lost, len(battle.told("defence")), battle.defences(LONDON)) == ("He 111H", 2, "")


@pytest.mark.parametrize(("die", "lost"), [(1, "Ju 88A, Balloons"), (2, "")])
def test_balloons_hit_on_one_by_day_and_are_then_spent(die, lost):
    """9.2"""
    battle = duel("Ju 88A", "Balloons", die)
    assert (battle.lost, battle.defences(AIRFIELDS)) == (lost, "Balloons" * (not lost))


@pytest.mark.parametrize(("balloons", "damage"), [("Balloons", 2), ("Balloons, Balloons", 1)])
def test_each_miss_by_day_spoils_the_bombers_aim(balloons, damage):
    """9.2"""
    misses = [6] * balloons.count("Balloons")
    assert duel("Ju 88A", balloons, *misses, 1, 2, 3).points("red") == damage


@pytest.mark.parametrize(("die", "lost"), [(2, "He 111H, Balloons"), (3, "")])
def test_balloons_hit_on_two_by_night_and_spoil_no_aim(die, lost):
    """9.2"""
    battle = by_night("Balloons", die, 3, 3, 3)
    assert (battle.lost, battle.points("red")) == (lost, 2 * (not lost))


def test_night_balloons_that_hit_go_back_to_their_deck():
    """9.2, 11"""
    battle = Position().late().night_cards("Night Balloons, Night Balloons").roll_next(2)
    assert (battle.play(red=NIGHT_RAID).lost, battle.defences(LONDON)) == ("He 111H", "")
