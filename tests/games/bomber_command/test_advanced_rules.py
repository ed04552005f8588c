"""12.0: the advanced rules."""

import pytest
from msgspec.structs import replace

from games.bomber_command.terms import BRITISH, GERMAN, RaidKind, Status, Weather
from games.bomber_command.view import Asked, When
from tests.games.bomber_command import scenes
from tests.games.bomber_command.position import Position
from tests.games.bomber_command.scenes import HOMEBOUND, city_map
from tests.games.bomber_command.tables import DORNIER, JUNKERS, TWIN

BAD = 3
LONG_ROUTE = "C6 H5 Hannover K2 I3 C6"
"""Twenty hexes."""


def set_up(*dice, **settings):
    """The starred unit's die comes before these."""
    return Position("berlin", **settings).roll_next(1, *dice).run()


def foggy_zones(night):
    return list(night.state.sky.weather.values()).count(Weather.FOG)


@pytest.mark.parametrize(("die", "faces"), [(2, {"clear", "cloud"}), (BAD, {"fog", "haze"})])
def test_the_weather_is_bad_on_three_or_more(die, faces):
    """12.1, 12.1.1"""
    night = set_up(die, weather="on").pass_to(BRITISH, Asked.PLOT)
    assert night.state.sky.bad == (die == BAD)
    assert set(night.state.sky.weather.values()) <= faces


def test_at_most_two_zones_have_thick_weather():
    """12.1.1"""
    nights = [set_up(BAD, seed=seed, weather="on").answer(BRITISH) for seed in range(15)]
    assert max(map(foggy_zones, nights)) == 2


def test_a_weather_card_keeps_to_the_limit():
    """12.1.1"""
    for seed in range(10):
        night = Position("berlin", seed=seed, weather="on").laid_out().with_cards(17)
        night.with_weather("fog", "England", "7JD").state.sky.bad = True
        night.state.weather_markers = {
            zone: 6 + n for n, zone in enumerate(night.state.sky.weather)
        }
        assert foggy_zones(scenes.any_time(night).play(17, "for weather")) == 2


@pytest.mark.parametrize(
    ("dice", "up", "down"), [((5, 5), None, None), ((5, 6), 8, None), ((6, 6), None, 8)]
)
def test_the_moon_rises_on_eleven_and_sets_on_twelve_near_the_chits_turn(dice, up, down):
    """12.1.2: the chit says 6."""
    night = set_up(3, 3, *dice, moon="on")
    if up or down:
        assert night.view(BRITISH).ask.among == ("4", "5", "6", "7", "8")
        night.answer(BRITISH, "8")
    sky = night.view(GERMAN).sky
    assert (sky.moon_up, sky.moon_down, night.asked) == (up, down, Asked.PLOT)


@pytest.mark.parametrize(
    ("marker", "turn", "moon"),
    [("moon_up", 4, 1), ("moon_up", 5, 0), ("moon_down", 5, 1), ("moon_down", 4, 0)],
)
def test_the_moon_changes_as_its_turn_begins(berlin, marker, turn, moon):
    """12.1.2: the attack is on turn 4."""
    setattr(berlin.state.sky, marker, turn)
    assert scenes.tame_boar(berlin).modifiers("attack") == [2 + moon]


@pytest.mark.parametrize(
    ("die", "dice", "wind"),
    [(BAD, (4, 4), 120), (BAD, (2, 2), None), (BAD, (5, 5), None), (1, (4, 4), None)],
)
def test_wind_blows_on_five_to_nine_in_bad_weather(die, dice, wind):
    """12.1.3"""
    night = set_up(die, 3, 3, *dice, weather="on", wind="on").pass_to(BRITISH, Asked.PLOT)
    assert night.state.sky.wind == wind


@pytest.mark.parametrize(
    ("wind", "modifier"),
    [(120, -1), (60, -1), (180, -1), (90, -1), (30, 0), (0, 1), (240, 1), (300, 1)],
)
def test_a_wind_from_astern_hinders_infiltration_and_one_from_ahead_helps(berlin, wind, modifier):
    """12.1.3, the illustration: the raid last flew south-east, at 120°."""
    berlin.state.sky.wind = wind
    assert scenes.infiltration(berlin).modifiers("infiltration") == [modifier]


def test_a_unit_becomes_an_intruder_after_its_scramble_roll(berlin):
    """12.2, 12.2.1: Berlin allows one, of 3JD or 4JD."""
    berlin.strict().with_options("intruders").fighter_move()
    berlin.answer(GERMAN, f"send {TWIN}, {JUNKERS}, {DORNIER} to G5")
    assert berlin.pass_to(GERMAN, Asked.INTRUDERS).told("take-off")
    assert "12.2.1" in berlin.refusal(GERMAN, f"intrude {DORNIER}")
    assert berlin.refusal(GERMAN, f"intrude {TWIN}, {JUNKERS}")
    assert berlin.answer(GERMAN, f"intrude {TWIN}").fighter(TWIN).intruder


def test_downfall_allows_any_number_of_intruders(berlin, downfall):
    """12.2.1"""
    order = f"send {TWIN}, {JUNKERS} to England"
    assert "12.2.1" in berlin.with_options("intruders").fighter_move().refusal(GERMAN, order)
    downfall.with_options("intruders").fighter_move().answer(GERMAN, order)
    assert downfall.fighter(TWIN).intruder
    assert downfall.fighter(JUNKERS).intruder


def test_only_an_intruder_flies_to_england(berlin):
    """12.2.2"""
    berlin.with_options("intruders").with_fighter(TWIN, "C6").fighter_move()
    assert "12.2.1" in berlin.refusal(GERMAN, f"send {TWIN} to England")


@pytest.mark.parametrize(
    ("start", "goal", "end"),
    [("C6", "England", "England"), ("C5", "England", "C6"), ("England", "D7", "D7")],
)
def test_england_is_a_whole_move_from_its_neighbours(berlin, start, goal, end):
    """12.2.2"""
    berlin.with_options("intruders").with_fighter(TWIN, start, intruder=True, fuel=8)
    berlin.fighter_move().answer(GERMAN, f"send {TWIN} to {goal}")
    assert berlin.fighter(TWIN).hex == end


def test_an_intruder_makes_no_other_attack(berlin):
    """12.2.2"""
    berlin.with_fighter(TWIN, "K5", intruder=True).with_fighter(JUNKERS, "K5").raid_move(5)
    assert "12.2.2" in berlin.refusal(GERMAN, f"boar {TWIN} over Hannover")
    assert "12.2.2" in berlin.finish().tame_boar().refusal(GERMAN, f"infiltrate {TWIN}")


def test_from_england_an_intruder_diverts_out_of_range(berlin):
    """7.4.7, 12.2.2"""
    scenes.landing(berlin, TWIN, "England")
    assert (berlin.modifiers("landed"), berlin.fighter(TWIN).status) == ([5 + 4], Status.REMOVED)


@pytest.fixture
def over_england(berlin):
    berlin.with_options("intruders").on_turn(11)
    for unit in (TWIN, JUNKERS):
        berlin.with_fighter(unit, "England", intruder=True)
    return berlin


def test_the_air_defence_fires_once_and_first_in_englands_weather(over_england):
    """9.2.3, 12.2.3, 12.2.4"""
    night = over_england.strict().with_weather("haze", "England").roll_next(4, 5).tame_boar()
    night.answer(BRITISH, f"attack {JUNKERS}", at=Asked.ADGB)
    assert (night.modifiers("british attack"), night.fighters_lost) == ([3 - 1], 1)
    assert night.answer(GERMAN, "attack all on 1").finish().modifiers("attack") == [2 - 1, 1 - 1]


@pytest.mark.parametrize(("first", "losses"), [((5, 2), 4 + 4), ((6, 1, 1, 2), 4 + 3)])
def test_intruders_attack_as_stacked_until_a_gunner_fires(over_england, first, losses):
    """12.2.4: even if he misses."""
    night = over_england.tame_boar().roll_next(*first, 5, 2).answer(GERMAN, "attack all on 1")
    assert night.raid().losses == losses


@pytest.mark.parametrize(
    ("route", "heavy", "bombs", "concentration"),
    [
        ("C6 H5 Hannover K3 I3 C6", False, 20, 9),
        ("C6 H5 Hannover K3 I3 C6", True, 24, 11),
        (LONG_ROUTE, False, 16, 7),
        (LONG_ROUTE, True, 20, 9),
    ],
)
def test_the_load_sets_the_bombs_and_their_concentration(
    berlin, route, heavy, bombs, concentration
):
    """10.4.1, 10.4.2, 12.3, 12.3.1, 12.3.2: on routes of 19 and 20 hexes."""
    berlin.with_options("loads").with_raid(route=route, heavy=heavy).roll_next(2, 3)
    assert len(berlin.raid().plot.track) == 19 + (route == LONG_ROUTE)
    scenes.marking(berlin).answer(BRITISH, "he 0").pass_to(BRITISH, Asked.FIRES)
    assert (sum(scenes.bombs(berlin).values()), scenes.bombs(berlin)[1]) == (bombs, concentration)


def test_a_long_route_costs_nothing_in_the_basic_game(berlin):
    """10.4.1"""
    assert scenes.marking(berlin.with_raid(route=LONG_ROUTE)).view(BRITISH).ask.count == 20


def test_a_southern_entry_adds_five_hexes(downfall):
    """12.3.2"""
    downfall.with_options("loads").with_raid(route="G9 K7 Hannover H5 C6")
    assert 15 <= len(downfall.raid().plot.track) < 20
    assert scenes.marking(downfall, "4").view(BRITISH).ask.count == 16


def test_only_a_main_force_is_given_a_heavy_load():
    """12.3.1"""
    night = set_up(loads="on")
    assert "12.3.1" in night.refusal(BRITISH, f"{LONG_ROUTE}; mosquito Berlin; heavy 2")
    assert night.answer(BRITISH, f"{LONG_ROUTE}; heavy 1").view(BRITISH).raids[0].plot.heavy


@pytest.mark.parametrize(("turn", "heavy"), [(5, True), (HOMEBOUND - 1, False)])
def test_a_heavy_load_is_declared_and_easier_to_hit_until_the_tail_is_past(berlin, turn, heavy):
    """12.3.1"""
    scenes.tame_boar(berlin.strict().with_raid(heavy=True), turn=turn)
    assert berlin.pass_to(GERMAN, When.ATTACK).view(GERMAN).window.attack.heavy == heavy
    assert berlin.finish().modifiers("attack") == [2 + heavy]


def test_a_heavy_load_does_not_help_flak(berlin):
    """12.3.1"""
    assert scenes.flak(berlin.with_raid(heavy=True)).modifiers("flak") == [3]


@pytest.mark.parametrize(
    ("option", "north", "side"), [("approach", 1, 5), ("north", 1, 5), ("north", 4, 2)]
)
def test_the_route_fixes_the_approach(berlin, option, north, side):
    """12.4, 12.4.1, the example. The area on side n of area 1 is n + 1."""
    berlin.with_options(option).with_raid(route="G8 H8 I8", target="Düsseldorf")
    berlin.state.targets = [replace(berlin.state.targets[0], north=north - 1)]
    assert city_map(scenes.marking(berlin, "1", "Düsseldorf")).approach == side + 1


def test_north_is_rolled_before_the_plot_and_in_secret():
    """12.4.1"""
    nights = [set_up(seed=seed, north="on") for seed in range(8)]
    assert len({night.view(BRITISH).targets[0].north for night in nights}) > 2
    assert nights[0].heard(GERMAN) == set_up().heard(GERMAN)


def test_in_the_fog_of_war_a_hit_names_no_raid(berlin):
    """12.5"""
    scenes.flak(berlin.with_options("fog").roll_next(6, 5))
    assert (berlin.view(GERMAN).boxes, berlin.view(BRITISH).raids[0].damage) == ((), 3)
    assert not any("raid A" in event.text for event in berlin.heard(GERMAN))


def test_in_the_fog_of_war_a_fighter_learns_only_that_there_is_damage(berlin):
    """12.5"""
    berlin.strict().with_options("fog").raid().damage = 3
    view = scenes.tame_boar(berlin).pass_to(GERMAN, When.ATTACK).view(GERMAN)
    assert view.window.attack.damaged
    assert [(box.losses, box.disruption, box.damage) for box in view.boxes] == [(None,) * 3]


def test_in_the_fog_of_war_disruption_is_told_at_the_bombing_and_losses_at_the_end(berlin):
    """12.5"""
    raid = berlin.with_options("fog").raid()
    raid.losses, raid.disruption = 4, 6
    berlin.play_from(6).finish()
    assert "7 disruption" in berlin.told("errors")[0].text
    assert [box.losses for box in berlin.view(GERMAN).boxes] == [4]


def test_in_the_fog_of_war_lucky_crews_names_no_raid(berlin):
    """12.5"""
    berlin.with_options("fog").with_cards(23).with_raid(RaidKind.DECOY, id="B")
    berlin.raid("B").damage = 3
    scenes.any_time(berlin).play(23, "on B")
    assert (berlin.raid("B").damage, berlin.view(GERMAN).boxes) == (1, ())
    assert not any("raid B" in event.text for event in berlin.heard(GERMAN))


def test_in_the_fog_of_war_a_landing_stream_tells_its_harm_however_small(berlin):
    """7.6, 9.8.3, 12.5"""
    raid = berlin.with_options("fog").on_turn(11).raid()
    raid.disruption, raid.damage = 3, 1
    [landing] = berlin.deployment().heard(GERMAN)
    assert "3 disruption" in landing.text
    assert "1 flak damage" in landing.text
