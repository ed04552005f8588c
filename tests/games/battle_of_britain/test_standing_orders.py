"""What is decided for a seat that is not asked, and how it asks to be."""

import pytest

from games.battle_of_britain.terms import BRITISH
from games.core.orders import Refusal
from tests.games.battle_of_britain.position import AIRFIELDS, BLUE, LONDON, RED, Position, duel


def busy(position):
    """A turn with every kind of small choice in it."""
    position.late().with_defences(LONDON, "Balloons").holding(british="Ambush")
    position.night_cards("40 mm Flak, 40 mm Flak").holding(
        red="Bf 109E, Bf 110C, Ju 88A, Experte", blue="He 111H, Do 17Z", green="Ju 88A"
    )
    position.holding(british="Hurricane I, Spitfire II, Defiant I, Heavy Flak, Ace").begin()
    placings = {
        "red": "radar with 109, 110, Ju 88, ace",
        "blue": "radar with Heinkel, Dornier",
        "green": "london by night with Ju 88",
        "british": "radar with Hurricane, Spitfire, Ace; airfields with Defiant, Heavy Flak",
    }
    titles = set()
    while position.waiting:
        titles.add(position.asked)
        placing = position.asked in ("Your raid", "Fighter Command")
        sharing = "Hurricane I Red; Spitfire II Red" * (position.asked == "Sharing out fighters")
        position.answer(position.waiting, placings[position.waiting] if placing else sharing)
    return titles


def test_by_default_a_seat_is_asked_only_to_place():
    assert busy(Position()) == {"Your raid", "Fighter Command"}


def test_a_strict_table_is_asked_each_choice():
    assert busy(Position(pace="strict")) >= {
        "Moving a defence",
        "Night cards",
        "Sharing out fighters",
        "Seating an ace",
        "Pairing",
        "Commands",
        "Bombing",
    }


@pytest.mark.parametrize(
    ("seat", "subject", "titles"),
    [
        (BRITISH, "move", {"Moving a defence"}),
        (BRITISH, "night", {"Night cards"}),
        (BRITISH, "split", {"Sharing out fighters"}),
        (BRITISH, "aces", {"Seating an ace"}),
        (BLUE, "commands", {"Commands", "Bombing"}),
    ],
)
def test_asking_for_one_subject_adds_only_its_prompts(seat, subject, titles):
    asked = busy(Position().with_orders(seat, f"policy {subject} ask"))
    assert set() < asked - {"Your raid", "Fighter Command"} <= titles


@pytest.mark.parametrize(("order", "area"), [("", AIRFIELDS), ("policy move never", LONDON)])
def test_a_defence_leaves_a_closed_area(order, area):
    """6"""
    battle = Position().with_defences(LONDON, "Balloons").with_orders(BRITISH, order)
    assert battle.begin().defences(area) == "Balloons"


@pytest.mark.parametrize(("order", "first"), [("", "Defiant I"), ("policy offer best", "Spitfire")])
def test_the_weakest_fighter_is_offered_first_and_the_escort_meets_it(order, first):
    """8.1"""
    position = Position().with_orders(BRITISH, order)
    shot = duel("Bf 110C, Ju 88A", "Spitfire II, Defiant I", position=position).told("shot")[0]
    assert first in shot
    assert "Bf 110C" in shot


def test_held_commands_stay_in_the_hand_until_the_order_expires():
    position = Position().holding(red="Pathfinders, Tight Formation")
    position.with_orders(RED, "policy commands hold for this turn")
    battle = duel("Ju 88A", "Hurricane I", position=position)
    assert battle.game.briefing(battle.view(RED)).hand[-1].order == "Standing order: hold them."
    assert battle.refill().lost == ""
    assert "Expired: Command cards: hold them." in battle.heard(RED)
    assert not any("Expired" in text for text in battle.heard(BLUE))


@pytest.mark.parametrize(
    ("scores", "order", "played"),
    [
        ({"red": (5, 0), "blue": (0, 5)}, "", True),
        ({"red": (0, 5), "blue": (5, 0)}, "", False),
        ({"red": (0, 5), "blue": (5, 0)}, "policy reprisal play", True),
        ({"red": (5, 0), "blue": (0, 5)}, "policy reprisal keep", False),
    ],
)
def test_a_reprisal_is_played_if_a_british_win_suits_its_holder(scores, order, played):
    """3.2.4"""
    battle = Position("rotating-4").holding(british="Reprisal").with_scores(**scores)
    assert bool(battle.with_orders(RED, order).play().refill().told("reprisal")) == played


def test_a_full_hand_with_no_fighter_sheds_its_commands():
    """11"""
    battle = Position().holding(british="Ace, Ace, Ace, Line Abreast, Line Abreast, Ambush")
    assert battle.play().refill().hand(BRITISH).count("Defiant I") == 3


@pytest.mark.parametrize(("seat", "order"), [(RED, "flak ask"), (BRITISH, "escort ask")])
def test_a_seat_has_only_its_own_sides_policies(seat, order):
    with pytest.raises(Refusal):
        Position().with_orders(seat, f"policy {order}")
