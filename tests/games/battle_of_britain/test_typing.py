"""Orders as people type them."""

import pytest

from games.battle_of_britain.terms import BRITISH
from tests.games.battle_of_britain.position import AIRFIELDS, CITIES, RADAR, RED, Position

GERMAN_HAND = "Bf 109E, Bf 109E, He 111H, Ju 87B, Experte"
BRITISH_HAND = "Hurricane I, Hurricane I, Hurricane II, Spitfire II, Heavy Flak, Light Flak"


def raiding():
    return Position().late().holding(red=GERMAN_HAND).begin()


def placing():
    return Position().with_radar(1).holding(british=BRITISH_HAND).begin()


@pytest.mark.parametrize(
    ("text", "area", "night", "cards"),
    [
        ("Raid the airfields with He 111H.", AIRFIELDS, False, "He 111H"),
        ("attack RADAR with me109 and he-111", RADAR, False, "Bf 109E, He 111H"),
        ("bomb 2 stuka, 109, ace", AIRFIELDS, False, "Bf 109E, Ju 87B, Experte"),
        ("area 1: heinkel + 109 + 109", RADAR, False, "Bf 109E, Bf 109E, He 111H"),
        ("radar with 2 × Bf 109E and Ju 87B", RADAR, False, "Bf 109E, Bf 109E, Ju 87B"),
        ("airfield with two 109s and the Stuka", AIRFIELDS, False, "Bf 109E, Bf 109E, Ju 87B"),
        ("radar with 2x109, stuka", RADAR, False, "Bf 109E, Bf 109E, Ju 87B"),
        ("  cities at night   with Heinkel ", CITIES, True, "He 111H"),
        ("raid on other cities by day with he111h", CITIES, False, "He 111H"),
    ],
)
def test_a_raid(text, area, night, cards):
    (raid,) = raiding().answer(RED, text).state.table.raids
    assert (raid.area, raid.night, ", ".join(raid.cards)) == (area, night, cards)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("airfeilds with Heinkel", "Did you mean Airfields?"),
        ("radar with Hienkel", "Did you mean He 111H?"),
        ("radar with Ju 88", "You hold no Ju 88A. You hold 2 × Bf 109E, He 111H"),
        ("radar with 2 Heinkels", "You hold only 1 × He 111H."),
        ("radar with Heinkel, Heinkel", "names He 111H twice"),
        ("radar", "You can name Bf 109E, He 111H, Ju 87B or Experte."),
        ("play Pathfinders", "Commands are played in combat"),
    ],
)
def test_a_slip_in_a_raid_is_refused_with_its_mend(text, words):
    assert words in raiding().refusal(RED, text)


@pytest.mark.parametrize(
    ("text", "card"),
    [
        ("airfields with hurricane", "Hurricane I"),
        ("put over the airfields Hurricane Mk. II", "Hurricane II"),
        ("defend airfields with spitfire", "Spitfire II"),
        ("2 light", "Light Flak"),
        ("airfields with Spitfire; airfields with heavy flak", "Heavy Flak"),
        ("radar with Spitfire\nairfields with Spitfire", "Spitfire II"),
    ],
)
def test_a_placing(text, card):
    assert placing().answer(BRITISH, text).placed() == {AIRFIELDS: card}


def test_a_name_that_fits_two_cards_is_refused():
    assert "Heavy Flak or Light Flak" in placing().refusal(BRITISH, "radar with flak")


def test_like_cards_named_for_two_areas_are_two_copies():
    battle = Position().with_radar(2).holding(british="Hurricane I, Hurricane I").begin()
    battle.answer(BRITISH, "radar with Hurricane; airfields with Hurricane")
    assert battle.placed() == {RADAR: "Hurricane I", AIRFIELDS: "Hurricane I"}
