"""8, 12.3: air combat. The RAF rolls first in each pair, and a die that is not scripted misses."""

import pytest

from games.battle_of_britain.terms import BRITISH
from tests.games.battle_of_britain.position import BLUE, RED, Position, duel

ESCORTED = "Bf 109E, Ju 88A"


def asking(**subjects):
    position = Position()
    for seat, subject in subjects.items():
        position.with_orders(seat, f"policy {subject} ask")
    return position


def test_areas_go_in_number_order_each_through_combat_defences_and_bombs():
    """4, 8"""
    battle = Position().play(
        red="cities with Ju 88A",
        blue="radar with He 111H",
        green="radar with Do 17Z",
        british="radar with Hurricane I, Balloons; cities with Spitfire II",
    )
    steps = [(it.phase, it.kind) for it in battle.events if it.roll]
    assert list(dict.fromkeys(steps)) == [
        *(("Radar", kind) for kind in ("shot", "defence", "bombed")),
        *(("Other cities", kind) for kind in ("shot", "bombed")),
    ]
    assert [text.split("'")[0] for text in battle.told("bombed")] == ["Blue", "Green", "Red"]


def test_defences_alone_make_no_air_combat():
    """8"""
    assert duel("Bf 109E, Ju 88A, Experte", "Heavy Flak").told("round", "shot", "ace") == []


def test_the_raf_shares_out_its_fighters_after_seeing_the_raids():
    """8"""
    battle = asking(british="split").play(
        red="radar with Ju 87B", blue="radar with Ju 88A", british="1 Hurricane I, Spitfire II"
    )
    assert {"Red: Ju 87B.", "Blue: Ju 88A."} <= set(battle.heard(BRITISH))
    battle.answer(BRITISH, "Hurricane I Blue; Spitfire II Blue")
    assert battle.told("round") == ["Round 1 against Blue.", "Round 2 against Blue."]


def test_the_raf_offers_a_fighter_and_the_german_picks_its_opponent():
    """8.1"""
    position = asking(british="offer", red="escort")
    battle = duel(ESCORTED, "Hurricane I, Spitfire II", position=position)
    battle.answer(BRITISH, "Spitfire").answer(RED, "Ju 88A")
    assert battle.told("shot")[::2][:2] == [
        "RAF Spitfire II misses Red's Ju 88A.",
        "RAF Hurricane I misses Red's Bf 109E.",
    ]


def test_a_spare_bomber_neither_fires_nor_is_fired_on():
    """8.1"""
    assert "Ju 88A" not in " ".join(duel("Bf 110C, Ju 88A", "Hurricane I").told("shot"))


def test_a_spare_fighter_may_stay_out():
    """8.1"""
    battle = duel("Ju 88A", "Hurricane I, Spitfire II", position=asking(british="support"))
    assert battle.answer(BRITISH, "stay out").needed() == [3, 1]


@pytest.mark.parametrize(
    ("dice", "lost", "points"),
    [
        ((3, 6), "Bf 110C", (1, 0)),
        ((4, 2), "Hurricane I", (0, 1)),
        ((3, 2), "Bf 110C, Hurricane I", (1, 1)),
        ((4, 3), "", (0, 0)),
    ],
)
def test_fighters_fire_together_and_each_kill_scores_one(dice, lost, points):
    """8.2"""
    battle = duel("Bf 110C, Ju 88A", "Hurricane I", *dice)
    assert (battle.lost, (battle.points(BRITISH), battle.points(RED))) == (lost, points)


@pytest.mark.parametrize(("dice", "lost"), [((3, 1), "Ju 88A"), ((4, 1), "Hurricane I")])
def test_a_bomber_fires_only_if_it_survives(dice, lost):
    """8.2"""
    assert duel("Ju 88A", "Hurricane I", *dice).lost == lost


def test_an_easy_target_gives_its_attacker_one_more():
    """3.1.2"""
    assert duel("Ju 87B", "Hurricane I", 4).lost == "Ju 87B"


def test_a_fighter_that_is_driven_off_fires_and_goes_back_to_the_hand():
    """8.2"""
    battle = duel(ESCORTED, "Hurricane I", 3, 4)
    assert (battle.lost, battle.hand(BRITISH), battle.needed()) == (
        "Bf 109E",
        "Hurricane I",
        [3, 3],
    )


@pytest.mark.parametrize(("die", "hand", "points"), [(3, "Ju 88A", 0), (4, "", 1)])
def test_a_damaged_bomber_goes_home_or_crashes_and_neither_fires_nor_bombs(die, hand, points):
    """8.2"""
    battle = duel("Ju 88A", "Spitfire II", 5, die)
    assert (battle.hand(RED), battle.points(BRITISH)) == (hand, points)
    assert (battle.needed(), battle.told("bombed")) == ([4], [])


def test_a_damaged_fighter_still_fires():
    """8.2"""
    assert duel(ESCORTED, "Spitfire II", 5, 3, 1).lost == "Spitfire II"


def test_a_supporter_can_kill_and_cannot_be_hit():
    """8.1, 8.2"""
    battle = duel("Bf 109E, Bf 110C, Ju 88A", "Hurricane I", 1, 6, 1)
    assert battle.told("shot")[2].startswith("In support, Red's Bf 1")
    assert battle.lost.count("Bf") == battle.lost.count("Hurricane") == 1


def test_only_the_better_result_of_a_pair_counts_and_is_told():
    """8.2"""
    battle = duel("Ju 88A", "Hurricane II, Spitfire II", 4, 1)
    assert battle.told("shot", "damaged") == [
        "RAF Hurricane II hits Red's Ju 88A (on exactly 4).",
        "In support, RAF Spitfire II shoots down Red's Ju 88A.",
    ]


def test_a_supporter_does_not_roll_after_a_kill():
    """8.2"""
    battle = duel("Ju 88A", "Hurricane I, Spitfire II", 1, 1)
    assert (battle.needed(), battle.points(BRITISH)) == ([3], 1)


def test_a_supporter_fires_though_its_bomber_has_been_shot_down():
    """8.2"""
    position = Position().with_orders(RED, "policy escort bombers")
    assert duel(ESCORTED, "Hurricane I", 1, 3, position=position).lost == "Ju 88A, Hurricane I"


def test_a_one_round_fighter_leaves_its_bomber_to_the_second_round():
    """8.3"""
    battle = duel(ESCORTED, "Hurricane I", 6, 6, 1)
    assert (battle.lost, battle.hand(RED)) == ("Ju 88A", "Bf 109E")


def test_combat_ends_after_two_rounds_and_the_fighters_go_back_to_their_hands():
    """8.3"""
    battle = duel("Bf 110C, Ju 88A", "Hurricane I", position=asking(red="commands"))
    battle.answer(RED).answer(RED)
    assert (battle.asked, battle.needed()) == ("Bombing", [3, 2, 3, 2])
    assert (battle.hand(RED), battle.hand(BRITISH)) == ("Bf 110C", "Hurricane I")


def test_combat_ends_when_one_side_has_no_card_left():
    """8.3"""
    assert duel(ESCORTED, "Hurricane I", 6, 1).told("round", "fuel") == ["Round 1 against Red."]


@pytest.mark.parametrize(("die", "lost"), [(2, "Ju 88A"), (3, "")])
def test_night_combat_is_one_round_with_no_return_fire(die, lost):
    """8.4"""
    battle = Position().late().night_cards("Blenheim IF, 40 mm Flak").roll_next(die)
    battle.play(red="london by night with Ju 88A")
    assert (battle.needed(), battle.lost, battle.hand(BRITISH)) == ([2], lost, "")


def test_day_and_night_fighters_each_meet_their_own_raid():
    """7.4, 8.4"""
    battle = Position().late().night_cards("Blenheim IF, 40 mm Flak").roll_next(1, 1)
    battle.play(red="3 by night with Ju 88A", blue="3 with Do 17Z", british="3 with Hurricane I")
    assert battle.told("shot") == [
        "RAF Blenheim IF shoots down Red's Ju 88A.",
        "RAF Hurricane I shoots down Blue's Do 17Z.",
    ]
    assert battle.hand(BLUE) == ""


@pytest.mark.parametrize(
    ("ace", "dice", "needed", "does"),
    [
        ("", (3, 5), [2, 4], ["damages", "drives off"]),
        ("", (2, 4), [2, 4], ["shoots down", "shoots down"]),
        ("", (4, 6), [2, 4], ["misses", "misses"]),
        (", Ace", (4, 4), [3, 3], ["damages", "drives off"]),
    ],
)
def test_an_ace_moves_both_numbers_and_two_aces_cancel(ace, dice, needed, does):
    """3.1.3, 3.2.3, and the example of 12.3"""
    battle = duel(f"{ESCORTED}, Experte", f"Hurricane II{ace}", *dice)
    assert battle.needed()[:2] == needed
    assert all(verb in text for verb, text in zip(does, battle.told("shot"), strict=False))


def test_a_bomber_has_no_shot_at_an_ace():
    """12.3"""
    assert duel("Ju 88A", "Defiant I, Ace").needed() == [3, 3]


@pytest.mark.parametrize(("die", "hand", "points"), [(1, "Ju 88A, Experte", 1), (2, "Ju 88A", 2)])
def test_a_german_ace_bales_out_on_one(die, hand, points):
    """12.3"""
    battle = duel(f"{ESCORTED}, Experte", "Hurricane I", 1, 6, die)
    assert (battle.hand(RED), battle.points(BRITISH)) == (hand, points)


@pytest.mark.parametrize(("die", "hand", "points"), [(2, "Ace", 1), (3, "", 2)])
def test_a_british_ace_bales_out_on_two(die, hand, points):
    """12.3"""
    battle = duel(ESCORTED, "Hurricane I, Ace", 6, 1, die)
    assert (battle.hand(BRITISH), battle.points(RED)) == (hand, points)


def test_the_owner_names_the_aces_fighter_as_combat_begins():
    """12.3"""
    battle = duel("Ju 88A", "Hurricane I, Spitfire II, Ace", position=asking(british="aces"))
    assert battle.answer(BRITISH, "Hurricane").told("ace") == ["RAF Ace flies the Hurricane I."]


def test_nobody_is_asked_to_choose_between_like_fighters():
    """8.1, 12.3"""
    position = asking(british="aces")
    assert duel("Ju 88A", "Hurricane I, Hurricane I, Ace", position=position).waiting is None
