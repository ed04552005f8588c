"""Cards 1 to 55, but for plain modifiers and cancels."""

import pytest

from games.bomber_command.terms import BRITISH, GERMAN, RaidKind, Status
from games.bomber_command.view import Asked, When
from tests.games.bomber_command import scenes
from tests.games.bomber_command.scenes import HOMEBOUND, any_time
from tests.games.bomber_command.tables import DORNIER, EASTERN, JUNKERS, SINGLE, TWIN

AFTER = When.AFTER_ATTACK


@pytest.fixture
def night(berlin):
    return berlin.strict()


@pytest.mark.parametrize("where", [{"place": "K5"}, {"raid": "A"}])
def test_corona_controllers_deplete_any_airborne_unit(night, where):
    any_time(night.with_cards(1).with_fighter(TWIN, **where))
    assert night.refusal(BRITISH, f"play Corona Controllers on {JUNKERS}")
    assert night.play(1, f"on {TWIN}").fighter(TWIN).depleted


@pytest.mark.parametrize("card", [2, 6])
def test_jamming_rises(night, card):
    assert any_time(night.with_cards(card)).play(card).state.air.jamming == 6


@pytest.mark.parametrize("card", [3, 4, 5])
def test_corkscrew_saves_one_bomber(night, card):
    scenes.tame_boar(night.with_cards(card).roll_next(5, 4)).play(card, at=AFTER).finish()
    assert (night.raid().losses, night.raid().disruption) == (2, 1)


@pytest.mark.parametrize(("card", "when"), [(3, AFTER), (4, AFTER), (5, AFTER), (10, When.ATTACK)])
def test_a_heavy_load_bars_evasion_until_it_is_homebound(night, card, when):
    """12.3.1"""
    scenes.tame_boar(night.with_cards(card).with_raid(heavy=True).roll_next(5, 4, 5, 4))
    assert "12.3.1" in night.refusal(BRITISH, f"play {card}", at=when)
    scenes.tame_boar(night.finish(), turn=HOMEBOUND).play(card, at=when)
    assert night.hand(BRITISH) == set()


def test_corkscrew_does_nothing_against_flak(night):
    assert scenes.flak(night.with_cards(3).roll_next(5, 4)).refusal(BRITISH, "play 3", When.ATTACK)
    assert (BRITISH, AFTER) not in night.prompts()


@pytest.mark.parametrize(
    ("unit", "radar", "modifier"), [(TWIN, 0, 2 - 1), (SINGLE, 0, 1), (TWIN, 60, 5), (TWIN, 62, 5)]
)
def test_high_rate_window_blinds_twins_without_sn2(night, unit, radar, modifier):
    night.with_cards(9, radar or 88).with_fighter(unit, "Hannover").raid_move(5).play(9)
    night.answer(GERMAN, f"boar {unit}; silence Hannover", at=Asked.INTERCEPT)
    night.answer(GERMAN, f"play {radar}" * bool(radar), at=When.ATTACK)
    assert night.finish().modifiers("attack") == [modifier]


def test_high_rate_window_gives_every_raid_away_with_no_roll(night):
    night.with_cards(9).raid_move(4).play(9).finish().detection().finish()
    assert (night.counters(), night.modifiers("detection")) == ((["J5"], ["H5", "I5"]), [])


@pytest.mark.parametrize("unit", [TWIN, DORNIER])
def test_high_altitude_calls_off_an_attack_and_its_cards_go_back(night, unit):
    scenes.tame_boar(night.with_cards(10, 27, 65), unit).play(65, at=When.ATTACK)
    night.answer(BRITISH).play(27).play(10, at=When.ATTACK).finish()
    assert (night.told("attack"), night.hand(BRITISH), night.hand(GERMAN)) == ([], {27}, {65})


def test_high_altitude_does_not_stop_other_types(night):
    scenes.tame_boar(night.with_cards(10), JUNKERS)
    assert "card 10" in night.refusal(BRITISH, "play 10", at=When.ATTACK)


@pytest.mark.parametrize(("turn", "shown"), [(2, ([], ["K7", "K8"])), (3, ([], []))])
def test_southern_germany_hides_what_lies_in_the_seventh_division(night, turn, shown):
    night.with_raid(RaidKind.DECOY, "K6 K11").with_cards(12).roll_next(6, 5)
    assert scenes.detection(night, turn).play(12, at=When.DETECTED).finish().counters() == shown


@pytest.mark.parametrize(("die", "streams"), [(2, ["H5", "I5"]), (3, [])])
def test_command_confusion_hides_streams_on_three_or_more(night, die, streams):
    scenes.detection(night.with_cards(16).roll_next(6, 5, die)).play(16, at=When.DETECTED)
    assert night.finish().counters() == (["J5"], streams)


@pytest.mark.parametrize("card", [12, 16])
def test_a_failed_detection_roll_opens_no_window(night, card):
    assert (BRITISH, When.DETECTED) not in scenes.detection(night.with_cards(card)).prompts()


def test_special_tinsel_lasts_for_the_turn(night):
    any_time(night.with_cards(15)).play(15)
    scenes.infiltration(scenes.infiltration(night).finish(), JUNKERS).finish()
    assert night.modifiers("infiltration") == [-1, -1]
    assert night.play_from(5).view(GERMAN).turn_cards == ()


@pytest.mark.parametrize(
    ("die", "zone"), list(enumerate(["3JD", "3JD", "2JD", "1JD", "4JD", "7JD"], 1))
)
def test_weather_redraws_a_random_division(night, die, zone):
    any_time(night.with_cards(17).roll_next(die)).play(17, "for weather")
    assert [each for each, it in night.state.sky.weather.items() if it != "clear"] == [zone]


def test_weather_may_light_fido_instead(night):
    """7.6.1"""
    any_time(night.with_cards(17)).play(17, "for FIDO")
    assert (night.state.sky.fido, night.told("weather")) == (True, [])


@pytest.mark.parametrize("card", [19, 20])
def test_fuel_famine_grounds_a_weak_unit_for_good(night, card):
    scenes.scramble(night.with_cards(card), f"{TWIN}, {DORNIER}")
    assert night.refusal(BRITISH, f"play {card} on {TWIN}")
    night.play(card, f"on {DORNIER}").finish()
    assert (night.fighter(DORNIER).status, len(night.told("take-off"))) == (Status.REMOVED, 1)


def test_firebash_adds_the_unused_patrol(downfall):
    downfall.state.air.patrols, downfall.state.air.spare_patrols = [2, 3], [4]
    assert any_time(downfall.with_cards(21)).play(21).state.air.patrols == [2, 3, 4]


@pytest.mark.parametrize(("dice", "rtb"), [((1, 2), False), ((1, 1), True)])
def test_low_fuel_depletes_on_top_of_the_attack(night, dice, rtb):
    scenes.tame_boar(night.with_cards(22).roll_next(*dice)).play(22, at=AFTER)
    assert (night.fighter(TWIN).depleted, night.fighter(TWIN).rtb) == (True, rtb)


@pytest.mark.parametrize(("before", "after"), [(1, 0), (3, 1)])
def test_lucky_crews_remove_up_to_two_flak_damage(night, before, after):
    night.with_cards(23).raid().damage = before
    assert any_time(night).play(23, "on A").view(GERMAN).boxes[0].damage == after


@pytest.mark.parametrize(("card", "naxos", "beleuchter"), [(25, False, True), (48, True, False)])
def test_radio_silence_and_dogleg_remove_their_markers(night, card, naxos, beleuchter):
    air = night.with_cards(card).state.air
    air.naxos = air.beleuchter = True
    any_time(night).play(card)
    assert (air.naxos, air.beleuchter) == (naxos, beleuchter)


@pytest.mark.parametrize(
    ("card", "die", "modifier"),
    [(30, 1, 2), (30, 6, 2), (31, 1, 0), (31, 6, 3), (32, 1, 0), (32, 6, 3)],
)
def test_gunners_fire_without_a_six_or_fire_better(night, card, die, modifier):
    """9.7.2"""
    scenes.tame_boar(night.with_cards(card).roll_next(die, 2)).play(card, at=AFTER)
    assert night.finish().modifiers("defensive fire") == [modifier]


@pytest.mark.parametrize("card", [30, 31, 32])
def test_mosquitos_have_no_gunners(night, card):
    scenes.on_mosquitos(night.with_cards(card).roll_next(6, 2))
    assert f"card {card}" in night.refusal(BRITISH, f"play {card}", at=AFTER)


@pytest.mark.parametrize("card", [33, 34, 35])
@pytest.mark.parametrize(("dice", "lost", "rtb"), [((1, 2), 0, False), ((5, 3), 1, True)])
def test_serrate_and_perfectos_deplete_a_twin_and_attack_at_two(night, card, dice, lost, rtb):
    """9.2.1, 9.2.2"""
    night.with_fighter(TWIN, "K5").with_fighter(SINGLE, "K5").with_fighter(JUNKERS, raid="A")
    any_time(night.with_cards(card).roll_next(*dice))
    assert all(night.refusal(BRITISH, f"play {card} on {unit}") for unit in (SINGLE, JUNKERS))
    unit = night.play(card, f"on {TWIN}").fighter(TWIN)
    assert (night.modifiers("british attack"), night.fighters_lost) == ([2], lost)
    assert (unit.depleted, unit.rtb) == (True, rtb)


@pytest.mark.parametrize("card", [38, 39])
def test_flower_shuts_in_a_unit_in_the_west_with_no_roll(night, card):
    night.with_cards(card).with_weather("fog", "2JD")
    scenes.scramble(night, f"{TWIN}, {DORNIER}, {EASTERN}")
    assert all(night.refusal(BRITISH, f"play {card} on {unit}") for unit in (DORNIER, EASTERN))
    night.play(card, f"on {TWIN}").finish()
    assert (night.fighter(TWIN).status, len(night.told("take-off"))) == (Status.CLOSED, 2)


@pytest.mark.parametrize(("die", "lost"), list(enumerate((0, 0, 1, 1, 1, 2), 1)))
def test_mahmoud(night, die, lost):
    assert any_time(night.with_cards(40).roll_next(die)).play(40).fighters_lost == lost


@pytest.mark.parametrize(("card", "lit"), [(50, 4), (53, 3)])
def test_offset_and_sector_bombing_put_creepback_off(night, card, lit):
    """10.5.4"""
    scenes.adjusting(night.with_cards(card), {6: (0, 9)}, ti=6, approach=20)
    night.answer(BRITISH, f"play {card}; fires in 6 {lit} from 0 HE and {2 * lit} I")
    assert (scenes.fires(night.finish()), scenes.bombs(night)) == ({6: lit}, {20: 9 - 2 * lit})


def test_creepback_can_be_put_off_as_the_second_fire_starts(night):
    """10.5.4"""
    scenes.adjusting(night.with_cards(50), {6: (0, 6)}, ti=6, approach=3).answer(BRITISH)
    night.answer(BRITISH, at=When.CONVERSION).play(50, at=When.CONVERSION)
    assert scenes.fires(night.finish()) == {6: 3}


def test_a_raid_is_homebound_by_where_its_move_ended(downfall):
    """4.2: it has flown one hex past the city over which it is attacked."""
    scenes.wild_boar(downfall.strict().with_cards(51)).play(51, at=When.ATTACK)
    assert downfall.finish().modifiers("attack") == [2 - 2]


@pytest.mark.parametrize(("die", "lost"), list(enumerate((0, 0, 1, 1, 2, 2), 1)))
def test_wild_boar_draws_friendly_flak(night, die, lost):
    """9.6.3"""
    scenes.wild_boar(night.with_cards(54).roll_next(1, 2, die)).play(54, at=When.ATTACK)
    assert night.finish().fighters_lost == lost


@pytest.mark.parametrize(("die", "lost"), list(enumerate((0, 1, 1, 1, 1, 2), 1)))
def test_trigger_happy_flak_hits_a_unit_in_a_defended_citys_hex(night, die, lost):
    """9.6.3"""
    night.with_fighter(TWIN, "K5").with_fighter(JUNKERS, "Peenemünde").with_fighter(SINGLE, "K6")
    any_time(night.with_cards(55).roll_next(die))
    assert all(night.refusal(BRITISH, f"play 55 on {unit}") for unit in (JUNKERS, SINGLE))
    assert night.play(55, f"on {TWIN}").fighters_lost == lost
