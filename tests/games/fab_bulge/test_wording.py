"""What the prompts offer and say, and how the story reads."""

from games.fab_bulge import telling
from games.fab_bulge.terms import ALLIED, GERMAN
from tests.games.fab_bulge.position import GAME, allies, battle, germans


def open_verbs(game):
    return [it.name for it in game.decision.open_verbs(())]


def test_a_list_of_chits_names_each_army_once():
    chits = [*["5th Panzer artillery"] * 2, "5th Panzer rockets", "Fuel", "7th Army rockets"]
    assert telling.chits(chits) == "5th Panzer artillery ×2 and rockets; 7th Army rockets; Fuel"


def test_the_reusable_special_action_is_called_one():
    game = germans("18 in Prüm").with_chits("German command").move()
    assert "German command (a Special Action)" in GAME.briefing(game.view(GERMAN)).headlines[1]


def test_a_battles_prompts_offer_only_what_could_change_it():
    game = battle("18, 62", "106").combat()
    assert open_verbs(game) == ["point", "press", "abort"]
    assert open_verbs(game.answer()) == ["hold", "yield"]
    assert "chits" not in game.decision.question()
    assert "106 Infantry, against 2 German blocks." in game.read_back()


def test_a_move_says_what_ground_it_takes_or_gives_up():
    game = germans("18 in Bleialf, 62 in Weiswampach").with_units("110 in Weiswampach").joined()
    read = game.move().read_back("18 to St Vith; 62 to Lützkampen")
    assert "You take St. Vith. You give up Weiswampach." in read


def test_a_unit_that_a_bridge_has_stopped_is_in_the_read_back():
    game = germans("Lehr in Pronsfeld, 106 in St. Vith").roll_next(1).move("Lehr to St Vith")
    assert game.decision.question().startswith("The bridge to St. Vith is gone: Panzer Lehr")
    assert game.read_back().startswith("Panzer Lehr stops in Lützkampen.")


def test_a_move_through_its_own_objectives_is_told_in_one_line():
    game = germans("Lehr in Prüm").move("Lehr to Lützkampen")
    assert game.story(ALLIED) == "A German block moves from Prüm to Lützkampen via Pronsfeld."


def test_the_fall_of_an_area_is_told_once():
    for place in ("Weiswampach", "Bastogne"):
        game = germans(f"110 in {place}").with_units(f"Lehr in {place}").roll_next(10, 1, 1)
        assert game.fight().story().count(f"take {place}") == 1
        assert f"hold {place}" not in game.story()


def test_face_up_armour_checks_to_exploit_without_being_asked():
    game = battle("Lehr", "110").with_orders(GERMAN, "policy exploit ask")
    assert game.roll_next(10, 1, 1, 1, 1, 1).fight().asked is None and game.marks("Lehr").exploit


def test_a_side_with_nothing_to_play_is_told_why_it_is_asked():
    game = allies("106 in St. Vith").with_chits("Allied command")
    assert "the enemy cannot tell" in game.admin().decision.question()
    assert "the enemy cannot tell" in game.answer().break_through().decision.question()
