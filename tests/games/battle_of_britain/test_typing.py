"""Orders as people type them."""

import pytest

from games.battle_of_britain.terms import BRITISH, Directive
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


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("radar with a Stuka and one 109", "Bf 109E, Ju 87B"),
        ("radar w/ heinkel, a 109, a 109, an ace", "Bf 109E, Bf 109E, He 111H, Experte"),
        ("airfields with Stuka, 109; radar", "Bf 109E, Ju 87B"),
    ],
)
def test_cards_counted_in_words_or_kept_from_the_draft(text, cards):
    (raid,) = raiding().answer(RED, text).state.table.raids
    assert (raid.area, ", ".join(raid.cards)) == (RADAR, cards)


def test_a_new_target_never_drops_a_card_unasked():
    assert "missing" in raiding().refusal(RED, "radar with Heinkel, 109; cities")


@pytest.mark.parametrize(
    "text", ["swap Stuka, 109", "swap stuka and a 109", "discard 109 109", "swap both 109s"]
)
def test_a_second_card_in_a_swap_is_refused_by_rule(text):
    """7.2.1"""
    refusal = raiding().refusal(RED, text)
    assert "only one" in refusal and "7.2.1" in refusal


@pytest.mark.parametrize(
    "text", ["Stuka, 109", "send stuka and 109 to the radar", "2 stukas + 109 to radar"]
)
def test_a_raid_typed_cards_first_is_told_the_order(text):
    battle = Position().holding(red="Bf 109E, Ju 87B, Ju 87B").begin()
    assert battle.refusal(RED, text).startswith("Name the target first")


def test_night_named_last_is_told_where_it_goes():
    assert "with the target" in raiding().refusal(RED, "cities with Heinkel by night")


@pytest.mark.parametrize(
    "text", ["Spitfire over the airfields", "radar with Spitfire, airfields with Hurricane"]
)
def test_a_placing_with_an_area_astray_is_told_the_order(text):
    assert placing().refusal(BRITISH, text).startswith("Name each area before its cards")


def test_in_an_events_turn_a_raids_cards_alone_will_do():
    """12.2"""
    battle = Position().with_event(Directive.ADLER).holding(red=GERMAN_HAND).begin()
    (raid,) = battle.answer(BRITISH).answer(RED, "2 109s, Stuka").state.table.raids
    assert (raid.area, raid.cards) == (AIRFIELDS, ["Bf 109E", "Bf 109E", "Ju 87B"])


@pytest.mark.parametrize("text", ["Spitfire, 2 Hurricanes", "both hurricanes, a spitfire", "all"])
def test_two_marks_of_one_fighter_are_counted_together(text):
    hand = "Hurricane I, Hurricane II, Spitfire II"
    battle = Position().with_event(Directive.ADLER).holding(british=f"{hand}, Ambush").begin()
    assert ", ".join(battle.answer(BRITISH, text).state.sealed) == hand


@pytest.mark.parametrize("text", ["move flak to radar", "move flak from the cities to 1"])
def test_a_defence_is_moved_by_any_of_its_names(text):
    """6"""
    battle = Position().with_radar(2).with_defences(CITIES, "Heavy Flak").begin()
    assert "already over the other cities (6)" in battle.refusal(BRITISH, "move flak to cities")
    assert battle.answer(BRITISH, text).defences(RADAR) == "Heavy Flak"
