"""Cards 56 to 110, but for plain modifiers and cancels."""

import pytest

from games.bomber_command.terms import BRITISH, GERMAN, RaidKind
from games.bomber_command.view import Asked, When
from tests.games.bomber_command import scenes
from tests.games.bomber_command.scenes import HOMEBOUND, any_time
from tests.games.bomber_command.tables import DANISH, DORNIER, JUNKERS, SINGLE, TWIN


@pytest.fixture
def night(berlin):
    return berlin.strict()


@pytest.mark.parametrize("card", [56, 57])
@pytest.mark.parametrize(("turn", "guns", "flak"), [(4, "Osnabruck", 1), (7, "I3", 0)])
def test_straying_bombers_meet_a_citys_flak_or_searchlights(night, card, turn, guns, flak):
    """9.6.2"""
    any_time(night.with_cards(card).on_turn(turn).with_counters().roll_next(5, 3))
    night.play(card, f"on {guns}").finish()
    assert (night.modifiers("flak"), night.raid().losses) == ([flak], 1)


@pytest.mark.parametrize("city", ["Hannover", "Bremen", "Kassel"])
def test_no_stray_flak_from_a_city_bombed_stripped_or_elsewhere(night, city):
    """3.6, 9.6.2"""
    night.with_cards(56).on_turn(5).with_counters().state.air.redeployed = ["Bremen"]
    assert any_time(night).refusal(GERMAN, f"play 56 on {city}")
    assert night.hand(GERMAN) == {56}


@pytest.mark.parametrize(("card", "naxos", "beleuchter"), [(69, False, True), (77, True, False)])
def test_beleuchter_and_naxos_place_their_markers(night, card, naxos, beleuchter):
    air = any_time(night.with_cards(card)).play(card).state.air
    assert (air.naxos, air.beleuchter) == (naxos, beleuchter)


@pytest.mark.parametrize(
    ("die", "zone"), list(enumerate(["3JD", "2JD", "1JD", "4JD", "7JD", "England"], 1))
)
def test_weather_redraws_a_random_zone_and_lights_no_fido(night, die, zone):
    assert any_time(night.with_cards(70).roll_next(die)).refusal(GERMAN, "play 70 for FIDO")
    weather = night.play(70).state.sky.weather
    assert [each for each, it in weather.items() if it != "clear"] == [zone]


@pytest.mark.parametrize("card", [71, 72, 73, 76, 102, 104])
def test_jamming_falls(night, card):
    assert any_time(night.with_cards(card)).play(card).state.air.jamming == 4


@pytest.mark.parametrize("card", [78, 79])
@pytest.mark.parametrize(
    ("weather", "city", "flak", "boar"),
    [
        ("clear", "Hannover", 3 + 1, 2 + 1),
        ("broken cloud", "Hannover", 3 - 1 + 1, 2 - 1 + 1),
        ("haze", "Hannover", 3 - 1, 2 - 1 + 1),
        ("clear", "Bremen", 3, 2),
    ],
)
def test_searchlights_help_wild_boar_and_in_open_skies_flak(night, card, weather, city, flak, boar):
    night.with_cards(card).with_weather(weather).with_fighter(TWIN, "Hannover").raid_move(5)
    night.answer(GERMAN, f"play {card} on {city}; boar {TWIN}", at=Asked.INTERCEPT).finish()
    assert (night.modifiers("flak"), night.modifiers("attack")) == ([flak], [boar])


@pytest.mark.parametrize(("pile", "lit"), [((1, 2), {2: 1}), ((1, 1), {})])
def test_civil_defence_stops_one_fire_and_the_bombs_are_spent(night, pile, lit):
    """10.5.3"""
    scenes.adjusting(night.with_cards(82), {2: pile}).play(82, at=When.CONVERSION).finish()
    assert (scenes.fires(night), scenes.bombs(night)) == (lit, {})


@pytest.mark.parametrize(
    ("use", "infiltration", "attack"), [("attacks", 0, 3), ("infiltration", 1, 2)]
)
def test_contrails_help_all_attacks_or_all_infiltrations(night, use, infiltration, attack):
    any_time(night.with_cards(83)).play(83, f"for {use}")
    scenes.flak(scenes.infiltration(night.roll_next(6, 5)).finish()).finish()
    assert night.modifiers("infiltration") == [infiltration]
    assert (night.modifiers("attack"), night.modifiers("flak")) == ([attack], [3])


def test_a_straggler_attack_is_by_any_free_unit_within_two_hexes(night):
    night.with_fighter(SINGLE, "J7").with_fighter(TWIN, "J8").with_fighter(JUNKERS, "H5", gci=True)
    night.with_fighter(DORNIER, "K5", scrambling=True).with_cards(89).on_turn(4).with_counters()
    night.tame_boar().pass_to(GERMAN, Asked.TAME_BOAR)
    assert all(night.refusal(GERMAN, f"play 89 on {it} at J5") for it in (TWIN, JUNKERS, DORNIER))
    night.roll_next(4, 3).play(89, f"on {SINGLE} at J5").finish()
    assert (night.raid().losses, night.fighter(SINGLE).hex) == (3, "J7")


def test_a_straggler_attack_takes_the_place_of_infiltration(night):
    night.with_fighter(TWIN, "J5").with_cards(89).on_turn(4).with_counters().tame_boar()
    night.answer(GERMAN, f"play 89 on {TWIN} at J5; infiltrate {TWIN}", at=Asked.TAME_BOAR).finish()
    assert [event.kind for event in night.told("infiltration", "attack")] == ["attack"]


def test_the_ta154_makes_a_twins_attack_a_hunt(night):
    """9.9.2"""
    scenes.on_mosquitos(night.with_cards(90).roll_next(4, 3)).play(90, at=When.ATTACK).finish()
    assert (night.raid().losses, night.raid().hunts) == (4, 4)


@pytest.mark.parametrize(("kind", "unit"), [(RaidKind.MOSQUITO, SINGLE), (RaidKind.MAIN, TWIN)])
def test_the_ta154_needs_a_twin_and_mosquitos(night, kind, unit):
    scenes.wild_boar(night.with_cards(90).with_raid(kind), unit)
    assert "card 90" in night.refusal(GERMAN, "play 90", at=When.ATTACK)


@pytest.mark.parametrize("card", [91, 92])
def test_every_gci_unit_within_three_hexes_joins_in_at_plus_one(night, card):
    """9.3"""
    night.with_fighter(DORNIER, "I3", gci=True).with_fighter(DANISH, "I2", gci=True)
    scenes.gci(night.with_cards(card).with_fighter(JUNKERS, "H6")).play(card, at=When.ATTACK)
    assert night.finish().modifiers("attack") == [2 + 1, 1 + 1]


@pytest.mark.parametrize("card", [91, 92])
def test_only_a_gci_attack_gathers_the_gci_units(night, card):
    scenes.tame_boar(night.with_cards(card))
    assert f"card {card}" in night.refusal(GERMAN, f"play {card}", at=When.ATTACK)


@pytest.mark.parametrize(
    ("use", "redeployed", "flak"), [("add", [], 4), ("restore", ["Hannover"], 3)]
)
def test_mobile_flak_strengthens_a_city_or_brings_its_guns_back(night, use, redeployed, flak):
    """2.3.5"""
    night.with_cards(93).state.air.redeployed = list(redeployed)
    night.fighter_move().play(93, f"for {use} on Hannover")
    assert scenes.flak(night).finish().modifiers("flak") == [flak]


@pytest.mark.parametrize("city", ["Hannover", "Bremen"])
def test_mobile_flak_goes_to_no_city_that_is_bombed_or_stripped(night, city):
    night.with_cards(93).on_turn(6, moved=False).state.air.redeployed = ["Bremen"]
    assert night.fighter_move().refusal(GERMAN, f"play 93 for add on {city}")
    assert night.state.air.mobile_flak == []


@pytest.mark.parametrize(("patrol", "pool", "away"), [(2, [], [(3, 4)]), (3, [2], [])])
def test_orgelpfeife_removes_a_patrol_from_the_pool_or_the_track(night, patrol, pool, away):
    air = night.with_cards(94).state.air
    air.patrols, air.spent_patrols = [2], [(3, 4)]
    any_time(night).play(94, f"on patrol {patrol}")
    assert (air.patrols, air.spent_patrols, air.spare_patrols) == (pool, away, [])


def test_a_quick_reaction_flies_one_hex_unmarked_past_flower_and_patrols(night):
    night.with_cards(95, 38).state.air.patrols = [3]
    night.fighter_move().answer(GERMAN, f"play 95 on {TWIN}; send {TWIN} to H3")
    assert "card 38" in night.refusal(BRITISH, "play Flower", at=When.SCRAMBLE)
    assert (BRITISH, Asked.PATROLS) not in night.prompts()
    unit = night.fighter(TWIN)
    assert (unit.hex, unit.scrambling, unit.fuel) == ("H5", False, 6 - 1)
    assert len(night.told("take-off")) == 1


def test_smoke_brings_creepback_a_fire_sooner_on_industry(night):
    """10.5.4"""
    scenes.adjusting(night.with_cards(97), {4: (6, 0)}, ti=4, approach=20)
    night.play(97, "for creepback", at=When.CONVERSION).finish()
    assert (scenes.fires(night), scenes.bombs(night)) == ({4: 1}, {20: 3})


def test_smoke_does_not_bring_creepback_in_the_centre(night):
    scenes.adjusting(night.with_cards(97), {1: (1, 1)})
    assert night.refusal(GERMAN, "play 97 for creepback", at=When.CONVERSION)
    assert night.hand(GERMAN) == {97}


def test_dropped_guard_adds_two_on_a_homebound_raid_and_silences_its_gunners(night):
    scenes.tame_boar(night.with_cards(108, 30).roll_next(6, 5), turn=HOMEBOUND)
    night.play(108, at=When.ATTACK)
    assert "card 30" in night.refusal(BRITISH, "play 30", at=When.AFTER_ATTACK)
    assert (night.finish().modifiers("attack"), night.told("defensive fire")) == ([2 + 2], [])


@pytest.mark.parametrize(("kind", "turn"), [(RaidKind.MAIN, 5), (RaidKind.DECOY, HOMEBOUND)])
def test_dropped_guard_stays_in_hand_unless_the_tail_is_past_a_target(night, kind, turn):
    scenes.tame_boar(night.with_cards(108).with_raid(kind), turn=turn).play(108, at=When.ATTACK)
    assert night.finish().hand(GERMAN) == {108}
    assert night.modifiers("attack") == [2 + (kind is RaidKind.DECOY)]


def early_arrival(night, turn=5):
    night.with_cards(109).with_fighter(TWIN, "K5").roll_next(4, 3, 4, 3).raid_move(turn)
    night.pass_to(GERMAN, Asked.INTERCEPT)
    return f"play 109 on {TWIN}; boar {TWIN}; silence Hannover"


def test_an_early_arrival_attacks_again_as_if_stacked(night):
    """9.5.1"""
    assert night.answer(GERMAN, early_arrival(night)).finish().raid().losses == 2 + 4


def test_an_early_arrival_on_mosquitos_goes_back_to_the_hand(night):
    night.answer(GERMAN, early_arrival(night.with_raid(RaidKind.MOSQUITO))).finish()
    assert (night.raid().losses, night.hand(GERMAN)) == (2, {109})


def test_an_early_arrival_is_only_for_the_bomb_drop(night):
    assert "card 109" in night.refusal(GERMAN, early_arrival(night, turn=6))
