"""3, 5: the cards, and the deal."""

from collections import Counter

import pytest

from games.battle_of_britain import faces
from games.battle_of_britain.decks import GermanDeck
from games.battle_of_britain.terms import BRITISH, COLOURS, Directive
from games.core import catalogue
from games.core.dice import Dice, seed_from
from games.core.match import Match
from tests.games.battle_of_britain.tables import PACK

GAME = catalogue.load("battle-of-britain", PACK)


def dealt(scenario="rotating-4", seed=0, **options):
    return Match.start(GAME, seed_from(seed), scenario, options)[0].state


def test_each_colour_is_dealt_five_and_the_raf_six():
    """3.5, 5"""
    battle = dealt()
    sizes = {seat: len(hand) for seat, hand in battle.hands.items()}
    assert sizes == dict.fromkeys(COLOURS, 5) | {BRITISH: 6}
    assert (len(battle.german_deck), len(battle.british_deck)) == (29 - 20 + 2, 17 - 6)


def test_the_british_hand_is_dealt_again_until_it_has_a_fighter():
    """5: only 3 of these 17 cards are fighters."""
    assert all("Hurricane I" in dealt(seed=seed).hands[BRITISH] for seed in range(30))


def test_anyone_can_be_the_first_player():
    """5"""
    assert {dealt(seed=seed).marker for seed in range(30)} == set(COLOURS)


@pytest.mark.parametrize(("size", "upper"), [(8, 4), (9, 5)])
def test_adlerangriff_is_anywhere_in_the_upper_half_and_london_tops_the_lower(size, upper):
    """3.1.5, 5"""
    places = set()
    for seed in range(60):
        deck, dice = GermanDeck(["Do 17Z"] * size), Dice(seed_from(seed))
        deck.bury_events()
        drawn = [deck.draw(dice) for _ in range(size + 2)]
        places.add((drawn.index(Directive.ADLER), drawn.index(Directive.LONDON)))
    assert places == {(at, upper + 1) for at in range(upper + 1)}


@pytest.mark.parametrize(
    ("scenario", "seats", "extras"),
    [
        ("rotating-4", "red blue green yellow", {}),
        ("rotating-3", "red blue green", {"Defiant I": 1}),
        ("fixed-4", "british red blue green", {}),
        ("fixed-3", "british red blue", {"Defiant I": 1}),
        ("co-op-3", "red blue green", {"Defiant I": 1, "Hurricane II": 2}),
        ("co-op-2", "red blue", {"Defiant I": 1, "Hurricane II": 2, "Hurricane I": 4}),
    ],
)
def test_each_mode_has_its_seats_and_its_extra_cards(scenario, seats, extras):
    """13.1, 13.2, 13.3"""
    battle = dealt(scenario)
    british = Counter(battle.british_deck + battle.hands[BRITISH])
    assert british - Counter(GAME.kit.deck("british")) == extras
    assert list(GAME.seating(scenario, {})) == seats.split()


@pytest.mark.parametrize("scenario", ["rotating-4", "co-op-2"])
@pytest.mark.parametrize("count", range(5))
def test_the_harder_settings_add_spitfires(scenario, count):
    """13.4"""
    battle = dealt(scenario, spitfires=str(count))
    assert (battle.british_deck + battle.hands[BRITISH]).count("Spitfire II") == count


@pytest.mark.parametrize(
    ("name", "german", "words"),
    [
        ("Bf 109E", True, "Kills on 1–3, repels on 4, one round only, reaches London"),
        ("Ju 87B", True, "2 dice on 1–5, kills on 1, flies low, an easy target, day only"),
        ("Experte", True, "Bales out on 1"),
        ("Pathfinders", True, "+2 on each bombing die"),
        ("Spitfire II", False, "Kills on 1–4, damages on 5"),
        ("Heavy Flak", False, "2 dice, downs a bomber on 1, or 1–2 against a high one by day"),
        ("Ace", False, "Bales out on 1 or 2"),
        ("Reprisal", False, "the German deck loses 2 cards"),
        ("Blenheim IF", False, "Kills on 1–2, one round only"),
    ],
)
def test_a_face_gives_each_value_of_its_card(name, german, words):
    """3.1, 3.1.1, 3.1.2, 3.1.3, 3.1.4, 3.2, 3.2.1, 3.2.2, 3.2.3, 3.2.4, 3.3"""
    assert words in faces.text(GAME.kit.cards[name], german=german)
