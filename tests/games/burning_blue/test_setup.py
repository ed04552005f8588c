"""Chapters 4 and 6: the day, the chits and the two sides' set-up."""

import pytest

from games.burning_blue import forces
from games.burning_blue.raids import Mission
from games.burning_blue.terms import LUFTWAFFE, RAF, Size, Status, Sun, Task, Wind, Zone, clock
from tests.games.burning_blue.position import NOON, Position, deploying, drawing, noon


def usable(day, *held):
    return forces.usable(day.kit, day.state.staff, Mission(time_of_day="dawn", chits=list(held)))


def test_the_set_up_runs_from_the_chits_to_the_first_turn():
    """5.1, 6.4, 6.4.5, 6.7"""
    day, asked = Position().run(), []
    for _ in range(4):
        asked.append((day.waiting[0], day.asked))
        day.answer(day.waiting[0])
    assert asked == [
        (LUFTWAFFE, "Raid chits"),
        (LUFTWAFFE, "Plot the raids"),
        (RAF, "RAF set-up"),
        (RAF, "Fighter control"),
    ]


def test_two_dice_give_the_time_and_the_sun():
    """6.2, 2.1, 2.2.8"""
    room = Position().roll_next(4, 4).run().room
    assert (clock(room.now), room.sky.sun, room.picture) == ("14:00", Sun.SW, 0)


@pytest.mark.parametrize(("dice", "wind"), [((1, 1), Wind.CROSS), ((6, 6), Wind.HEAD)])
def test_two_dice_give_the_wind(dice, wind):
    """6.3.1"""
    assert Position().roll_next(3, 3, *dice).run().room.sky.wind is wind


def test_three_bad_zones_on_a_five():
    """6.3, 6.3.2, 6.3.3, 2.3.3: the example."""
    zones = Position().roll_next(3, 3, 3, 3, 4, 2, 3).run().room.sky.zones
    bad = {zone for zone, face in zones.items() if face != "clear"}
    assert len(zones) == 15
    assert bad == {Zone.BIGGIN_HILL, Zone.HORNCHURCH, Zone.NORTH_SEA}


def test_haze_lies_over_london_alone():
    """6.3.4"""
    day = Position().roll_next(*[3] * 7, 6).run()
    over = [day.room.sky.at(day.board, day.spot(it), 4).words for it in ("The City", "Dover")]
    assert over == ["haze", "clear"]


def test_a_chit_that_would_pass_the_most_vp_goes_back(day):
    """6.4.1, 6.4.2, 2.3.4: the example of 54 and 21."""
    assert "B" not in usable(day, "A")
    assert "F" in usable(day, "A")


def test_the_last_chit_must_reach_the_least_vp(day):
    """6.4.2: the example of 8, 9 and then 12 or 13."""
    assert "E" not in usable(day, "C", "D")
    assert "F" in usable(day, "C", "D")


def test_a_chit_needs_its_luftflotte_to_have_the_units(day):
    """4.2, 6.4.2: the example of the Ju87s."""
    assert "G" in usable(day)
    assert "G" not in usable(day, "C")


def test_a_chit_beyond_the_scenarios_range_is_never_drawn(day):
    """6.1, 6.4.2: the example of JJ."""
    assert "JJ" not in usable(day)
    assert "JJ" in usable(noon("london"))


def test_no_two_chits_share_a_hex_or_erpro_210(day):
    """6.4.2"""
    assert "I" not in usable(day, "C")
    assert "J" not in usable(day, "I")


def test_a_chit_may_go_back_only_if_its_target_is_under_cloud(day):
    """6.4.2"""
    assert "under cloud" in drawing(noon(), "A").refusal(LUFTWAFFE, "return A")
    drawing(day.with_weather("broken 10"), "A").answer(LUFTWAFFE, "return A")
    assert "A" not in day.state.mission.chits
    assert forces.enough(day.kit, day.state.mission)


def test_one_chit_may_be_chosen_by_agreement(day):
    """6.4.7"""
    drawing(day.with_options("pick")).answer(LUFTWAFFE, "choose K")
    assert day.state.mission.chits == ["K"]
    assert day.refusal(LUFTWAFFE, "choose L")


def test_luftflotte_2_borrows_and_is_reinforced_from_the_third_scenario(day):
    """4.1, 4.2.1, 4.2.2, 2.2.6: the example of II/JG27."""

    def bases(kit, fleet):
        return {it.name: it.base for it in forces.serving(kit, fleet, "Me109", ())}

    assert bases(noon("eagle-week").kit, 2).keys().isdisjoint({"II/JG27", "I/JG77"})
    assert "I/JG77" in bases(day.kit, 2)
    assert (bases(day.kit, 2)["II/JG27"], bases(day.kit, 3)["II/JG27"]) == (
        "Montreuil",
        "Cherbourg",
    )


def test_debden_is_in_12_group_only_at_first(day):
    """4.3.2"""
    assert (noon("convoys").kit.group(Zone.DEBDEN), day.kit.group(Zone.DEBDEN)) == (12, 11)


def test_a_squadron_at_a_satellite_belongs_to_its_sector(day):
    """4.3.1, 4.3.3, 6.6.1, 6.6.2, 3.2.1, 3.2.2"""
    unit = day.unit("65")
    assert (unit.field, unit.sector, unit.vhf) == ("Rochford", Zone.HORNCHURCH, True)


def test_a_headquarters_is_no_landmark(day):
    """4.3.4"""
    assert "landmark" in day.refused("orbit 74 over Box HQ")


@pytest.mark.parametrize(
    ("scenario", "sizes"),
    [("convoys", [Size.STAFFEL]), ("airfields", [Size.GRUPPE, Size.STAFFEL])],
)
def test_the_channel_patrol_is_read_at_the_scenarios_level(scenario, sizes):
    """6.4.4"""
    units = noon(scenario).plotting("A").plan.units.values()
    assert [it.size for it in units if it.task is Task.PATROL] == sizes


def test_the_channel_patrol_has_only_the_me109s_that_are_left():
    """6.4.4"""
    units = noon("eagle-week").plotting("A", "K").plan.units.values()
    assert not [it for it in units if it.task is Task.PATROL]


@pytest.mark.parametrize(("die", "status"), [(2, Status.AVAILABLE), (3, Status.READY)])
def test_one_die_gives_every_squadrons_readiness(die, status):
    """6.6, 6.6.3, 6.6.6"""
    assert deploying(readiness=die).unit("65").status is status


def test_the_duxford_wing_grows_by_its_roll():
    """6.6.7"""
    assert "19" in deploying(wing=(4, 4)).room.squadrons
    assert "19" not in deploying(wing=(3, 4)).room.squadrons


def test_squadrons_start_in_the_air_as_the_warning_allows():
    """6.6.5"""
    day = deploying().answer(RAF, "early 74 over Chatham; early 32 over Maidstone; ready 234")
    assert day.where("74") == (day.spot("Chatham"), 16)
    assert (day.room.response, day.unit("234").status) == (4, Status.READY)
    assert day.unit("56").status is Status.AVAILABLE


@pytest.mark.parametrize(
    ("strength", "text"),
    [(30, "early 74"), (60, "late 74; late 54"), (60, "early 234"), (60, "late 74 over Dover")],
)
def test_no_other_squadron_starts_in_the_air(strength, text):
    """6.6.5"""
    assert deploying(strength=strength).refusal(RAF, text)


def test_a_flight_in_the_air_counts_half_and_leaves_its_mate_ready():
    """6.6.5"""
    day = deploying().answer(RAF, "late 74 A; late 54 A")
    assert (day.room.response, day.unit("74 B").status) == (2, Status.READY)


def test_a_squadron_may_start_at_its_forward_airfield():
    """6.6.4, 18.1.2"""
    assert deploying().answer(RAF, "forward 74").unit("74").field == "Rochford"


def test_421_flight_starts_in_the_air_for_nothing():
    """20.4"""
    day = deploying("fighter-bombers", strength=0).answer(RAF, "scout Dover")
    scout = day.unit("421")
    assert day.where("421") == ("1835", 16)
    assert (scout.due, scout.left, day.room.response) == (NOON + 14 * 5, 2, 0)


def test_421_flight_flies_over_london_only_by_agreement():
    """20.4"""
    assert "421" not in deploying("london").room.squadrons
    assert "421" in deploying("london", scout="on").room.squadrons
