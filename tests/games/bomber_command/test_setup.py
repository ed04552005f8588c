"""3.0: setting up. In Berlin the open dice are the starred unit's, visibility, then dawn."""

import pytest

from games.bomber_command.terms import BRITISH, GERMAN, SIDES, AttackKind, Status, Weather, Zone
from games.bomber_command.view import Asked
from tests.games.bomber_command import scenes
from tests.games.bomber_command.position import ROUTE, Position
from tests.games.bomber_command.tables import CHITS, DETACHMENT, JET, PACK, TWIN, pack_with


def set_up(scenario="berlin", *dice, **settings):
    return Position(scenario, **settings).roll_next(*dice).run()


@pytest.mark.parametrize(("scenario", "jamming"), [("berlin", 5), ("downfall", 6)])
def test_each_scenario_has_its_own_jamming_and_counters(scenario, jamming):
    """1.4, 2.0, 3.1, 3.1.1, 3.1.2, 8.1, 13.0"""
    night = set_up(scenario)
    assert night.state.air.jamming == jamming
    assert (JET in night.state.fighters) == (scenario == "downfall")
    assert night.fighters_lost == 0


def test_a_night_is_for_two_players():
    """1.3"""
    assert set_up().match.seats == (BRITISH, GERMAN)


def test_units_start_ready_at_full_strength_and_detachments_depleted():
    """2.2.2, 3.2, 3.2.1"""
    night = set_up()
    assert {fighter.status for fighter in night.state.fighters.values()} == {Status.READY}
    assert [name for name, it in night.state.fighters.items() if it.depleted] == [DETACHMENT]


@pytest.mark.parametrize(("die", "status"), [(2, Status.READY), (3, Status.REMOVED)])
def test_a_starred_unit_flies_on_one_or_two(die, status):
    """3.2.1"""
    assert set_up("berlin", die).fighter(DETACHMENT).status is status


def test_britain_takes_two_of_three_patrols_in_downfall_only():
    """2.2.3, 3.2.2"""
    night = set_up("downfall")
    assert "3.2.2" in night.refusal(BRITISH, "take strength 2, strength 3, strength 4")
    assert night.answer(BRITISH, "take strength 2, strength 4").state.air.patrols == [2, 4]
    assert set_up("berlin").pass_to(GERMAN, Asked.FLY).state.air.patrols == []


def test_only_britain_sees_the_target_chit():
    """2.3.1, 3.3"""
    night = set_up()
    assert [(it.city, it.vp) for it in night.view(BRITISH).targets] == [("Hannover", 7)]
    assert night.view(GERMAN).targets == night.view(None).targets == ()
    assert not any("Hannover" in event.text for event in night.heard(GERMAN))


def test_each_zone_draws_its_own_marker_good_side_up():
    """2.3.3, 3.4, 3.4.1"""
    night = set_up()
    assert set(night.state.sky.weather) == set(Zone)
    assert set(night.state.sky.weather.values()) <= {Weather.CLEAR, Weather.CLOUD}
    assert len(set(night.state.weather_markers.values())) == 6


def test_markers_are_laid_in_the_order_declared():
    """3.4.1, the example: one run of draws, under two declarations."""

    def markers(order):
        night = set_up("berlin", 1, 6, weather="on").answer(BRITISH, f"order {order}")
        return [night.state.weather_markers[Zone(zone)] for zone in order.split()]

    assert markers("England 3JD 2JD 1JD 7JD 4JD") == markers("4JD 7JD 1JD 2JD 3JD England")


@pytest.mark.parametrize(
    ("weather", "open_country", "ruhr"),
    [
        ("clear", 0, -1),
        ("haze", -1, -1),
        ("broken cloud", -1, -1),
        ("cloud", -2, -2),
        ("heavy cloud", -2, -2),
        ("fog", 0, -1),
    ],
)
def test_weather_modifies_combat_and_the_ruhr_is_never_better_than_haze(
    berlin, weather, open_country, ruhr
):
    """3.4.2, 3.4.3 and its example. Hannover and Dortmund both have flak 3."""
    scenes.flak(berlin.with_weather(weather))
    scenes.flak(berlin.with_raid(route="D6 Dortmund K6", target="Dortmund"), turn=4)
    assert berlin.modifiers("flak") == [3 + open_country, 3 + ruhr]


@pytest.mark.parametrize(
    ("weather", "method"),
    [("clear", "Parramatta"), ("broken cloud", "Parramatta"), ("fog", "Wanganui")],
)
def test_the_ruhr_is_bombed_in_the_worse_of_haze_and_its_weather(berlin, weather, method):
    """3.4.3 and its example"""
    scenes.marking(berlin.with_weather(weather, "3JD"), city="Dortmund")
    assert scenes.city_map(berlin).method == method


def test_jutland_has_the_weather_of_the_second_division(berlin):
    """3.4.2"""
    berlin.with_weather("cloud", "2JD").with_fighter(TWIN, "Jutland").with_cards(33)
    assert scenes.any_time(berlin).play(33, f"on {TWIN}").modifiers("british attack") == [2 - 2]


@pytest.mark.parametrize(("die", "visibility"), [(1, 1), (2, 0), (5, 0), (6, -1)])
def test_visibility_is_rolled(die, visibility):
    """3.4.4"""
    assert set_up("berlin", 1, die).state.sky.visibility == visibility


def test_dawn_is_ten_turns_and_a_die_away():
    """3.4.5"""
    assert set_up("berlin", 1, 3, 4).state.sky.dawn == 14


@pytest.mark.parametrize(
    ("visibility", "moon", "dawn", "light"),
    [(1, None, 16, 1), (-1, None, 5, -1), (1, 1, 16, 2), (-1, 1, 4, 3), (1, 1, 3, 3)],
)
def test_light_modifies_infiltration_and_combat(berlin, visibility, moon, dawn, light):
    """3.4.4, 3.4.5, 12.1.2: on turn 4. Dawn replaces the rest."""
    sky = berlin.state.sky
    sky.visibility, sky.moon_up, sky.dawn = visibility, moon, dawn
    scenes.infiltration(berlin.roll_next(6, 5))
    assert berlin.modifiers("infiltration") == [light]
    assert berlin.modifiers("attack") == [2 + light]


def test_dawn_does_not_end_the_game(berlin):
    """3.4.5"""
    berlin.state.sky.dawn = 7
    assert berlin.play_from(7).finish().state.turn == 11


def test_moon_and_wind_are_not_rolled_in_the_basic_game():
    """3.4.6, 12.0"""
    night = set_up("berlin", *[6] * 9)
    assert not night.told("moon", "wind")
    assert not night.state.sky.bad


def test_germany_strips_three_cities_after_the_plot_and_before_the_deal():
    """2.3.5, 3.3.1, 3.6"""
    night = set_up("downfall").pass_to(GERMAN, Asked.REDEPLOY)
    assert night.state.raids
    assert not night.hand(BRITISH)
    assert "3.3.1" in night.refusal(GERMAN, "strip Düsseldorf, Emden, Kassel")
    assert "3.6" in night.refusal(GERMAN, "strip Emden, Kassel")
    night.answer(GERMAN, "strip Emden, Kassel, Hannover")
    assert night.view(BRITISH).air.redeployed == ["Emden", "Hannover", "Kassel"]


@pytest.mark.parametrize(
    ("route", "fires"), [("K6 Hannover", False), ("N2 Peenemünde", False), ("K4 Lübeck", True)]
)
def test_stripped_flak_and_an_x_never_fire_but_a_printed_zero_does(downfall, route, fires):
    """3.6, 9.6"""
    downfall.state.air.redeployed = ["Hannover"]
    downfall.with_raid(route=route, target=route.split()[1]).raid_move(1)
    assert any(kind is AttackKind.FLAK for _, kind, _ in downfall.markers()) == fires


def test_each_side_keeps_five_of_eight_after_the_plot():
    """3.5, 3.7, 6.1"""
    night = set_up()
    assert not night.hand(BRITISH)
    assert set(night.answer(BRITISH, ROUTE).waiting) == set(SIDES)
    kept = {}
    for seat in SIDES:
        dealt = [str(card) for card in night.hand(seat)]
        assert len(dealt) == 8
        assert "3.7" in night.refusal(seat, f"keep {', '.join(dealt[:6])}")
        night.answer(seat, f"keep {', '.join(dealt[:5])}")
        kept[seat] = set(map(int, dealt[:5]))
    assert {seat: night.hand(seat) for seat in SIDES} == kept
    assert night.view(None).deck_sizes == {BRITISH: 50, GERMAN: 50}
    assert night.state.turn == 1


def test_cards_of_the_other_scenario_are_left_out():
    """2.7, 3.7, 6.0"""
    rows = PACK.tables["cards"].splitlines()[1:]
    marks = {"1": "berlin", "21": "downfall"}
    cards = "".join(f"{row},{marks.get(row.split(',')[0], '')}\n" for row in rows)
    pack = pack_with(cards=f"number,symbol,scenario\n{cards}")
    assert set(set_up(pack=pack).state.decks[BRITISH].pile) == set(range(1, 56)) - {21}


def test_in_downfall_britain_may_pick_a_bombing_card_and_draw_four():
    """3.7.1"""
    night = set_up("downfall").pass_to(BRITISH, Asked.PICK)
    assert "3.7.1" in night.refusal(BRITISH, "pick Airborne Cigar")
    night.answer(BRITISH, "pick Low-Level Marking")
    assert 47 in night.hand(BRITISH)
    assert (len(night.hand(BRITISH)), night.waiting) == (5, (GERMAN,))
    assert not any("Low-Level" in event.text for event in night.heard(GERMAN))


def second_targets(dawn_die, pack=PACK):
    nights = [set_up("downfall", 1, dawn_die, seed=seed, pack=pack) for seed in range(8)]
    targets = [night.pass_to(BRITISH, Asked.PLOT).view(BRITISH).targets for night in nights]
    assert {first.city for first, _ in targets} == {"Hannover"}
    return {(second.city, second.oil, second.follow_up) for _, second in targets}


def test_downfall_draws_a_second_target_or_a_follow_up():
    """4.5, 4.5.1, 4.5.2"""
    assert second_targets(4) == {("Kassel", True, False), ("Hannover", False, True)}


def test_a_short_night_has_no_follow_up_to_a_target_of_two_vp_or_more():
    """4.5.3"""
    worth = {vp: pack_with(chits=CHITS.replace("Hannover,7", f"Hannover,{vp}")) for vp in (1, 2)}
    assert second_targets(3, worth[2]) == {("Kassel", True, False)}
    assert ("Hannover", False, True) in second_targets(3, worth[1])
