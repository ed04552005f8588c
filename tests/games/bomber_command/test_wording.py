"""What prompts, read-backs and events say must not mislead."""

import pytest

from games.bomber_command.rules.setup import PlaceMoon
from games.bomber_command.terms import BRITISH, GERMAN, RaidKind
from games.bomber_command.view import Asked, When
from games.core.orders import Order
from tests.games.bomber_command import prompts, scenes
from tests.games.bomber_command.prompts import decision, read_back
from tests.games.bomber_command.tables import DETACHMENT, SINGLE, TWIN


def briefing(night, seat):
    return night.game.briefing(night.view(seat))


def story(night):
    return "\n".join(event.text for event in night.events)


@pytest.mark.parametrize(
    ("orders", "fuel", "place", "warning"),
    [
        ("", 4, "Berlin", "Will not get there, since low fuel turns it for home first"),
        ("policy fuel stay", 2, "Berlin", "Will not get there, since its fuel runs out"),
        ("policy fuel stay", 4, "Berlin", "too little fuel to come home"),
    ],
)
def test_a_mission_that_outlasts_the_fuel_is_warned_of(berlin, orders, fuel, place, warning):
    """7.5"""
    berlin.with_orders(GERMAN, orders).with_fighter(TWIN, "H6", fuel=fuel).fighter_move()
    text = read_back(berlin, f"send {TWIN} to {place}")
    assert warning in text
    assert ("there on turn" in text) != ("Will not get there" in text)


@pytest.mark.parametrize("unit", [TWIN, SINGLE])
@pytest.mark.parametrize("place", ["Kassel", "Hannover", "Braunschweig", "Berlin", "Peenemünde"])
def test_a_scramble_is_warned_of_exactly_when_it_will_not_arrive(berlin, unit, place):
    """7.4.2, 7.5"""
    order, visited = f"send {unit} to {place}", set()
    warned = "Will not get there" in read_back(berlin.fighter_move(), order)
    berlin.answer(GERMAN, order).deployment()
    while berlin.fighter(unit).airborne:
        visited.add(berlin.fighter_move().finish().fighter(unit).hex)
        berlin.deployment()
    assert warned == (berlin.kit.hex_of(place) not in visited)


def test_a_mosquito_is_a_claim_until_it_is_home(berlin):
    """9.9.1"""
    scenes.on_mosquitos(berlin.roll_next(1, 5))
    claims = berlin.raid().losses
    assert claims
    for seat in (BRITISH, GERMAN, None):
        headline = briefing(berlin, seat).headlines[0]
        assert f"lost: 0 bombers, 0 fighters · claimed: {claims} Mosquito" in headline
    berlin.on_turn(11).roll_next(1, *[2] * (claims - 1)).deployment()
    assert briefing(berlin, GERMAN).headlines[0].endswith("lost: 1 bomber, 0 fighters")


def test_a_loss_on_a_raid_of_unknown_kind_gives_nothing_away(berlin):
    """9.9, 12.5"""
    berlin.with_raid(RaidKind.MOSQUITO).raid().losses = 1
    assert "claimed: 1 Mosquito" in briefing(berlin, BRITISH).headlines[0]
    assert briefing(berlin, GERMAN).headlines[0].endswith("lost: 1 bomber, 0 fighters")
    assert "1 bomber (claims included)" in briefing(berlin.with_options("fog"), GERMAN).headlines[0]


@pytest.mark.parametrize(
    ("card", "words"), [(89, "lets one"), (65, "cannot tell whether you hold")]
)
def test_tame_boar_with_no_contact_says_why_it_is_asked(berlin, card, words):
    berlin.with_cards(card).on_turn(4).with_counters().with_fighter(SINGLE, "K5").tame_boar()
    question = decision(berlin.pass_to(GERMAN, Asked.TAME_BOAR)).question()
    assert "Stragglers: Tame Boar" in question and words in question


@pytest.mark.parametrize(("card", "words"), [(13, "Play any cards"), (41, "None of your cards")])
def test_a_card_window_says_when_nothing_can_be_played(card, words):
    """6.2"""
    night = scenes.infiltration(prompts.night().strict().with_cards(card))
    assert words in decision(night.pass_to(BRITISH, When.INFILTRATION)).question()


def test_the_list_of_targets_holds_only_cities():
    """3.5.2"""
    plot = prompts.plot()
    _, targets = decision(plot).next_part((), Order("mosquito"))
    assert {it.value for it in targets.offer()} < set(plot.kit.cities)
    assert "Mosquito to Berlin" in read_back(plot, f"{prompts.MAIN}; mosquito Berlin")


def test_a_units_line_says_that_it_is_depleted_or_a_detachment(berlin):
    berlin.with_fighter(TWIN, "K5", depleted=True).with_fighter(DETACHMENT, "K5")
    lines = "\n".join(briefing(berlin.with_fighter(SINGLE, "K5"), GERMAN).details)
    assert f"{TWIN}: Me110, strength 1 · depleted · in K5" in lines
    assert f"{DETACHMENT}: Ju88, strength 1 · detachment · in K5" in lines
    assert f"{SINGLE}: Me109, strength 1 · in K5" in lines


def test_a_patrols_disruption_is_told_and_a_detachment_is_not_depleted_again(downfall):
    """9.2.1, 9.8.1"""
    downfall.state.air.patrols = [3]
    scenes.scramble(downfall.with_orders(BRITISH, "ask scramble"), DETACHMENT).roll_next(6, 1)
    told = story(downfall.answer(BRITISH, f"patrol 3 on {DETACHMENT}"))
    assert "1 fighter lost, and a disruption result" in told
    assert "being a detachment, must return to base" in told and "again" not in told


def test_a_second_plot_for_one_target_is_said_to_replace_the_first():
    """4.3.3"""
    once = "main; gardening H3"
    assert "replaces" not in read_back(prompts.plot(), once)
    assert "H3 takes one raid (4.3.3)" in read_back(prompts.plot(), f"{once}; gardening H3")


@pytest.mark.parametrize(
    ("hex_", "meant", "words"),
    [
        ("J6", (), "Dortmund/Münster (J6)"),
        ("J6", ("Münster", "Berlin"), "Münster (J6)"),
        ("L4", (), "Braunschweig/Gertrud (L4)"),
        ("L4", ("Gertrud",), "beacon Gertrud (L4)"),
        ("K5", ("Berlin",), "Hannover (K5)"),
        ("E5", (), "E5"),
    ],
)
def test_a_hex_is_named_by_what_is_meant_or_else_by_all_that_it_holds(berlin, hex_, meant, words):
    assert berlin.kit.locate(hex_, *meant) == words


def test_a_raid_over_its_target_is_placed_there(berlin):
    berlin.with_raid(route="J5 Münster", target="Münster").raid_move(1)
    assert "A (main force) at Münster (J6)" in story(berlin)


def test_a_minelayer_has_mined_and_not_bombed(berlin):
    berlin.with_raid(RaidKind.GARDENING, "H4 H3", "H3").on_turn(1).raid().disruption = 1
    assert "mined H3" in "\n".join(briefing(berlin.bombing(), GERMAN).details)


@pytest.mark.parametrize(
    ("dice", "words"),
    [((1, 1), "(clear, 1 row better)"), ((3, 3), "(clear)"), ((4, 4), "1 row worse")],
)
def test_the_concentration_is_told_in_rows(berlin, dice, words):
    """10.4.2"""
    assert words in story(scenes.marking(berlin.roll_next(*dice)).answer(BRITISH, "he 7"))


def test_a_separate_roll_that_moves_nothing_says_so(berlin):
    scenes.marking(berlin.with_options("marking").roll_next(3, 3, 3, 3))
    assert "The concentration is as the weather has it." in story(berlin)


def test_the_load_is_asked_in_words_that_fit_one_bomb(berlin):
    scenes.marking(berlin.with_weather("fog").roll_next(6, 6))
    assert "and 1 will fall on the markers" in decision(berlin).question()


def test_the_moons_turn_is_read_back_as_a_sentence(berlin):
    berlin.state.moon_turn = 9
    berlin.run(PlaceMoon(seats=[BRITISH], rising=True))
    assert read_back(berlin, "9") == "The moon rises as turn 9 begins."


def test_the_weather_card_says_what_it_does(berlin):
    text = "play Weather for redraw"
    assert read_back(scenes.any_time(berlin.with_cards(17)), text) == "Play Weather (redraw)."
    assert "Britain plays Weather (redraw)." in story(berlin.answer(BRITISH, text))


def test_every_line_of_a_move_is_a_sentence(berlin):
    berlin.with_cards(102).with_fighter(TWIN, "H5", gci=True).fighter_move()
    assert read_back(berlin, "play Route Markers").splitlines() == [
        "Units: 1 on GCI and 6 on the ground.",
        "Play Route Markers.",
    ]


def test_a_unit_on_its_last_fuel_inside_a_raid_is_not_said_to_be_sure_to_divert(berlin):
    """7.4.4"""
    berlin.on_turn(4).with_fighter(TWIN, raid="A", fuel=1).fighter_move()
    assert f"diverts unless near its airfield (7.4.4): {TWIN}." in read_back(berlin)


def test_letting_a_card_stand_says_what_could_have_cancelled_it():
    assert read_back(prompts.reply(58, 66)) == "Let it stand. You could cancel it, using VHF."


def test_the_marking_method_is_explained(berlin):
    assert "marked by eye (Newhaven)" in decision(scenes.aiming(berlin)).question()


def test_placing_some_of_the_last_bombs_says_that_more_will_be_asked(berlin):
    scenes.marking(berlin.roll_next(3, 3)).answer(BRITISH, "he 7")
    assert read_back(berlin, "place 8").splitlines() == [
        "Bomb area 8 (residential).",
        "You are then asked for 4 more bombs.",
    ]


def test_like_shifts_are_told_once_and_a_doused_fire_as_put_out(berlin):
    berlin.with_cards(82).state.sky.visibility = -1
    scenes.adjusting(berlin, {1: (2, 0), 2: (1, 1)})
    told = story(berlin.answer(GERMAN, "shift HE 1 to 4; shift HE 1 to 4").finish())
    assert "Germany moves bombs: HE 1 → 4 (×2)." in told
    assert "The new fire in area 2 (centre) is put out." in told
