"""Who sees which cards, and that who is asked depends on none of them."""

import msgspec
import pytest

from games.battle_of_britain.terms import BRITISH, MODES
from tests.games.battle_of_britain.position import BLUE, GREEN, RED, Position, duel


def known_to(battle, seat):
    view = battle.view(seat)
    return msgspec.json.encode([view, battle.game.briefing(view), battle.heard(seat)]).decode()


@pytest.mark.parametrize("scenario", MODES)
def test_no_german_sees_another_germans_hand(scenario):
    """5, 13.2, 13.3: not even a team-mate's."""
    battle = Position(scenario).holding(blue="Ju 87B, Pathfinders").begin()
    readers = [it for it in (*battle.match.seats, None) if "Pathfinders" in known_to(battle, it)]
    assert readers == [BLUE]


def test_the_british_hand_passes_on_and_its_last_holder_stops_seeing_it():
    """11"""
    battle = Position("rotating-4").holding(british="Ambush").play()
    assert [BRITISH in battle.view(seat).hands for seat in (RED, BLUE)] == [True, False]
    battle.refill()
    assert [BRITISH in battle.view(seat).hands for seat in (RED, BLUE)] == [False, True]
    assert "Ambush" not in [card.name for card in battle.game.briefing(battle.view(RED)).hand]
    assert battle.heard(BLUE)[-1] == "You hold the British hand: 5 × Defiant I and Ambush."
    assert "Ambush" not in known_to(battle, GREEN)


def test_the_rafs_player_can_tell_the_two_hands_apart():
    battle = Position("rotating-4").holding(british="Ace", red="Experte").begin()
    hand = battle.game.briefing(battle.view(RED)).hand
    assert [(it.name, it.text.split(".")[0]) for it in hand] == [
        ("Ace", "British"),
        ("Experte", "German"),
    ]


def test_a_raid_and_a_swap_show_only_their_counts():
    """7.2.1, 7.2.2"""
    battle = Position().holding(red="Ju 87B, Bf 110C").begin().answer(RED, "swap Bf 110C")
    battle.answer(RED, "radar with Ju 87B")
    for seat in (BLUE, BRITISH, None):
        assert battle.heard(seat)[-2:] == [
            "Red swaps 1 card.",
            "Red sends 1 card against the radar.",
        ]
        assert not any(name in known_to(battle, seat) for name in ("Ju 87B", "Bf 110C", "Do 17Z"))


def test_a_later_area_stays_face_down_while_an_earlier_one_is_fought():
    """4, 8"""
    battle = Position(pace="strict").late().night_cards("Blenheim IF, Blenheim IF")
    battle.play(red="1 with Ju 88A", blue="3 by night with He 111H", british="2 with Spitfire II")
    assert battle.answer(BRITISH).waiting == RED
    assert not any(it in known_to(battle, RED) for it in ("He 111H", "Spitfire", "Blenheim"))


@pytest.mark.parametrize("pace", ["standing", "strict"])
def test_holding_a_command_never_changes_who_is_asked(pace):
    """12.1"""

    def asked(**hands):
        battle = duel("Ju 88A", "Hurricane I", position=Position(pace=pace).holding(**hands))
        return battle.prompts(), battle.refill().waiting

    assert asked() == asked(red="Tight Formation, Pathfinders", british="Line Abreast, Reprisal")


def test_every_public_die_is_in_an_event_in_order():
    dice = [4, 5, 3, 2, 6, 5, 6, 6, 4, 5, 3, 4, 1, 2, 3]
    battle = duel("Bf 109E, Ju 88A, He 111H, Experte", "Spitfire II, Ace, Heavy Flak", *dice)
    rolled = [die for event in battle.events if event.roll for die in event.roll.dice]
    assert len(rolled) == battle.state.dice.counters["public"]
    assert rolled == (dice + [6] * len(rolled))[: len(rolled)]
