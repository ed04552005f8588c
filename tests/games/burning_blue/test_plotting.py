"""9.1 to 9.3.2: raids are made up, plotted and formed."""

import pytest

from games.burning_blue import plots
from games.burning_blue.terms import LUFTWAFFE, RAF, Phase, Size, Task, clock
from tests.games.burning_blue.position import NOON, noon


def crews(day):
    return [
        (plot.target, sorted(unit.aircraft for unit in plots.crew(day.plan, plot)))
        for plot in day.plan.plots.values()
    ]


def named(day, task=None, aircraft="Me109", chit="A"):
    units = day.plan.units.values()
    return [
        it.name
        for it in units
        if (it.aircraft, it.chit) == (aircraft, chit) and task in (None, it.task)
    ]


def warmwell_and_yeovil(day):
    one, two, three = named(day.plotting("H"), chit="H")
    return one, two, three, "assign I/ZG2 to B"


def test_a_sweep_and_one_raid_that_parts_for_two_targets(day):
    """6.4.3, 9.2.5: the example's first way."""
    one, two, three, rest = warmwell_and_yeovil(day)
    text = f"assign {one} to new; assign {two}, {three} to A; {rest}; join B with A"
    day.briefed(f"{text}; time A 12:30; time C 12:00")
    assert [len(raid.units) for raid in day.state.staff.raids.values()] == [5, 1]
    assert len(day.told("form-up")) == 2


def test_a_sweep_and_two_raids(day):
    """6.4.3, 9.1, 9.1.2, 9.2.1: the example's second way."""
    one, two, three, rest = warmwell_and_yeovil(day)
    text = f"assign {one}, {two} to new; assign {three} to A; {rest}"
    day.answer(LUFTWAFFE, f"{text}; time A 12:20; time B 12:40; time C 12:00")
    assert crews(day) == [
        ("Warmwell", ["Ju87", "Me109"]),
        ("Yeovil", ["Ju87", "Me110"]),
        ("", ["Me109", "Me109"]),
    ]


def test_every_target_must_have_bombers(day):
    """6.4.3"""
    assert "No raid goes to Yeovil" in day.plotting("H").refusal(LUFTWAFFE, "target B Warmwell")


def test_chits_share_no_units(day):
    """6.4.3"""
    assert "own chit" in day.plotting("B", "D").refusal(LUFTWAFFE, "assign III/KG76 to B")


def test_another_gruppe_of_the_type_may_fly(day):
    """6.4.3"""
    day.plotting("B", "D").answer(LUFTWAFFE, "swap III/KG76 for II/KG2")
    assert named(day, aircraft="Do17", chit="B") == ["II/KG2"]


def test_a_gruppe_is_split_to_cover_its_targets(day):
    """3.1.1, 3.3.2"""
    units = [it for it in day.plotting("J").plan.units.values() if it.chit]
    assert [it.size for it in units] == [Size.STAFFEL] * 3


def test_escorts_are_split_only_for_several_targets(day):
    """3.3.2"""
    assert day.plotting("A").refusal(LUFTWAFFE, f"split {named(day)[0]}")
    other = noon().plotting("H").answer(LUFTWAFFE, "split I/ZG2")
    assert named(other, aircraft="Me110", chit="H") == ["1./ZG2", "2./ZG2", "3./ZG2"]


def test_erpro_210_may_split_into_me110s_and_me109s(day):
    """3.2.5"""
    units = day.plotting("J").answer(LUFTWAFFE, "mix Erpro 210").plan.units.values()
    assert [it.aircraft for it in units if it.chit] == ["Me110", "Me110", "Me109"]


def test_close_escort_flies_with_the_bombers_and_top_cover_above(day):
    """9.1.3, 9.2.3, 9.4.3: the example."""
    close, low, high = named(day.plotting("A"))
    text = f"assign {close} to A as close; assign {low} to A at 16; assign {high} to A at 20"
    day.briefed(f"height A 12; {text}")
    assert [day.unit(it).height for it in ("I/KG1", close, low, high)] == [12, 12, 16, 20]


@pytest.mark.parametrize(
    ("chit", "text", "rule"),
    [
        ("A", "height A 24", "8.1.4"),
        ("A", "height A 0", "9.2.3"),
        ("A", "assign I/JG26 to A as top at 8", "9.4.3"),
        ("A", "method A dive", "16.2.2"),
        ("A", "method A low", "16.2.3"),
        ("A", "form A Cherbourg", "9.2.4"),
        ("A", "recover A Dover", "9.2.4"),
        ("H", "form A Calais", "9.2.4"),
        ("A", "time A 13:35", "9.2.7"),
        ("A", "orbit A at Guildford", "9.4.1"),
        ("G", "height A 16", "16.2.2"),
        ("L", "height A 26", "9.4.4"),
    ],
)
def test_a_plot_that_breaks_a_rule_is_refused_with_its_number(day, chit, text, rule):
    """3.2.3, 8.1.4, 9.2, 9.2.3, 9.2.4, 9.2.7, 9.4.2, 9.4.4"""
    assert rule in day.plotting(chit).refusal(LUFTWAFFE, text)


def test_low_level_raiders_may_fly_at_angels_0(day):
    """9.2.3, 16.2.3"""
    assert day.plotting("B", "D").briefed("method A low").unit("III/KG76").height == 0


def test_raids_form_up_within_ninety_minutes_or_thirty_at_dusk(day):
    """9.2.7"""
    assert clock(day.plotting("A").briefed("time A 13:30").raid().forms) == "13:30"
    dusk = noon()
    dusk.state.mission.time_of_day = "dusk"
    assert "18:30" in dusk.plotting("A").refusal(LUFTWAFFE, "time A 18:35")


def test_a_route_runs_straight_from_waypoint_to_waypoint(day):
    """9.2.2, 2.2.1"""
    track = day.plotting("A").briefed("route A via Deal").raid().track
    [turn] = track.turns
    assert track.spots[turn : track.target + 1] == [str(it) for it in range(2036, 2018, -1)]


def test_a_sweep_may_not_fly_along_with_the_bombers(day):
    """9.2.6"""
    one, *_ = named(day.plotting("A"))
    text = f"assign {one} to new; time A 12:00; time B 12:00; speed B 3"
    assert "9.2.6" in day.refusal(LUFTWAFFE, text)


@pytest.mark.parametrize(
    ("chit", "most", "more"),
    [
        ("A", "Deal, Ashford", "Lewes"),
        ("K", "Deal, Ashford, Lewes, Horsham, Dorking, Chatham, Margate", "Dover"),
    ],
)
def test_waypoints_may_be_limited(chit, most, more):
    """9.2.9"""
    day = noon(waypoints="on").plotting(chit)
    assert "9.2.9" in day.refusal(LUFTWAFFE, f"route A via {most}, {more}")
    assert not day.answer(LUFTWAFFE, f"route A via {most}").waiting


def test_a_late_form_up_leaves_the_recovery_time_alone():
    """6.4.6, 9.2.8, 17.1.2"""
    prompt, late = (
        noon().plotting("A").roll_hidden("form-up", *dice).briefed() for dice in ((3, 3), (4, 5))
    )
    assert late.raid().forms == prompt.raid().forms + 10
    assert late.unit("I/JG26").due == prompt.unit("I/JG26").due


def test_form_up_goes_by_the_worst_weather_under_any_unit(day):
    """9.2.8"""
    day.with_weather("overcast 18", "France").plotting("A").briefed("height A 14")
    assert day.raid().forms == NOON + 5


@pytest.mark.parametrize(("die", "escorts", "disruption"), [(1, 3, 1), (3, 2, 0), (5, 0, 0)])
def test_a_twelve_brings_a_mishap(day, die, escorts, disruption):
    """9.2.8"""
    units = day.plotting("A").roll_hidden("form-up", 6, 6, die).briefed().state.members(day.raid())
    assert sum(it.task is not Task.BOMB for it in units) == escorts
    assert sum(it.disruption for it in units) == disruption


def test_a_counter_due_before_the_start_is_there_at_set_up(day):
    """6.5, 9.3.1: the example."""
    day.plotting("A").briefed("form A Calais; time A 12:10")
    assert [it.at for it in day.view(RAF).activity] == [day.spot("Calais")]


@pytest.mark.parametrize(("fleet", "first"), [(2, "11:50"), (3, "12:05")])
def test_a_counter_stands_until_its_raid_forms_up(day, fleet, first):
    """9.3.1, 9.3.2: the example."""
    day.with_raid(place="Calais", delay=2, fleet=fleet).at("11:40")
    standing = []
    while not day.raid().formed:
        standing += [clock(day.room.now)] * len(day.phase(Phase.FORM_UP).view(RAF).activity)
        day.room.now += 5
    assert (standing[0], standing[-1]) == (first, "12:05")


def test_there_is_no_counter_beyond_rdf(day):
    """9.3.1"""
    assert not day.plotting("H").briefed("time A 12:00; time B 12:30").view(RAF).activity


def test_a_dummy_stands_to_its_timetable_and_can_be_used_again(day):
    """9.3.1, 11.6.1"""
    day.with_card(ch="0c+0").plotting("A").briefed("time A 13:30; dummy 2 at Calais for 1")
    assert [it.strength for it in day.view(RAF).activity] == [60]
    assert not day.phase(Phase.FORM_UP).view(RAF).activity
    day.instruct(LUFTWAFFE, "dummy 2 at Boulogne").phase(Phase.FORM_UP)
    assert [it.at for it in day.view(RAF).activity] == [day.spot("Boulogne")]
