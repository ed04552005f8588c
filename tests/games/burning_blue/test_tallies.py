"""Chapter 12: seeing the enemy, chasing him and losing him."""

import pytest

from games.burning_blue.rules import tallies
from games.burning_blue.sky import Cloud
from games.burning_blue.terms import LUFTWAFFE, RAF, Duty, Phase, Picture, Size
from tests.games.burning_blue.position import noon
from tests.games.burning_blue.tables import HAA


def weather(day):
    return tallies.weather(day.state, day.formation(), day.raid())


@pytest.mark.parametrize(
    ("sky", "reach"),
    [("clear", 5), ("patchy 12", 1), ("haze 12", 1), ("broken 12", 1), ("overcast 12", 0)],
)
def test_the_weather_limits_how_far_a_squadron_sees(sky, reach):
    """12.1"""

    def sees(hexes):
        day = noon().seeing().with_weather(sky).with_squadron("74", str(2030 - hexes))
        return bool(day.with_raid().detected().raf_combat().told("tally"))

    assert (sees(reach), sees(reach + 1)) == (True, False)


@pytest.mark.parametrize(("height", "cloud"), [(10, Cloud.BROKEN), (14, Cloud.CLEAR)])
def test_the_unit_best_seen_decides_the_weather(day, height, cloud):
    """12.1: the first example."""
    day.with_weather("broken 12").with_squadron("74", height=height)
    assert weather(day.with_raid("He111, Me109 top 16").detected()) is cloud


@pytest.mark.parametrize(("height", "error"), [(16, -4), (12, 4)])
def test_the_worse_of_the_true_and_reported_heights_counts(day, height, error):
    """12.1: the second example."""
    day.with_weather("broken 14").with_squadron("74", height=8)
    assert weather(day.with_raid(height=height).detected(error=error)) is Cloud.BROKEN


def test_the_first_raid_seen_is_the_one_pursued(day):
    """10.2.3, 12.1, 12.1.2, 3.1.3"""
    day.seeing().with_squadron("74", "2026").with_raid().detected()
    day.with_raid(place="2028", id="B").detected("B").raf_combat()
    assert (day.formation().tally, day.formation().duty) == (2, None)
    assert len(day.told("tally", "looked")) == 1


def test_each_raid_is_tried_once(day):
    """12.1"""
    day.with_squadron("74").with_raid().detected().with_raid(id="B").detected("B")
    assert len(day.raf_combat().told("looked")) == 2


def test_a_squadron_need_not_look(day):
    """12.1"""
    day.seeing().with_policy(RAF, "look ask").with_squadron("74").with_raid().detected()
    assert not day.raf_combat().answer(RAF, "no").formation().tally


@pytest.mark.parametrize(
    ("name", "place", "orbit", "detected", "column"),
    [
        ("74", "2030", False, True, Picture.GOOD),
        ("74", "2030", False, False, Picture.POOR),
        ("234", "2030", False, True, Picture.GOOD),
        ("234", "2030", True, True, Picture.POOR),
        ("242", "2030", False, True, Picture.POOR),
        ("242", "2330", False, True, Picture.GOOD),
    ],
)
def test_the_air_picture_helps_only_a_squadron_that_is_steered_to_a_detected_raid(
    day, name, place, orbit, detected, column
):
    """12.1.1, 20.3.2"""
    day.with_squadron(name, place, orbit=orbit).with_raid(place=place)
    raid = day.detected().raid() if detected else day.raid()
    assert tallies.picture(day.state, day.formation(name), raid) is column


def test_the_cards_number_must_reach_the_raid_and_gunfire_adds_one(day):
    """12.1.1, 14.1.2"""
    day.seeing("2").with_squadron("74", "2224").with_raid(place="2227").detected()
    assert not day.raf_combat().formation().tally
    day.room.gunfire = [HAA]
    assert day.raf_combat().formation().tally
    assert not day.admin().room.gunfire


@pytest.mark.parametrize(("units", "seen"), [("He111, Do17", True), ("He111, Me109 close", False)])
def test_a_big_raid_is_two_bomber_gruppen(day, units, seen):
    """12.1.1"""
    day.seeing("big raid").with_squadron("74", "2026").with_raid(units).detected().raf_combat()
    assert bool(day.formation().tally) is seen


@pytest.mark.parametrize(("place", "misled"), [("2023", True), ("2022", False)])
def test_confusion_shows_a_raid_that_is_no_further_off_even_a_hidden_one(day, place, misled):
    """12.1.1"""
    day.seeing("confusion").with_squadron("74", "2026").with_raid(place="2029").detected()
    day.with_raid("Me109", place, id="B").raf_combat()
    assert (day.state.quarry(day.formation()) is day.raid("B")) is misled


def test_confusion_does_nothing_outside_the_combat_phases(day):
    """12.1.1"""
    day.seeing("confusion").with_squadron("74", "Maidstone", orbit=True)
    day.with_raid().with_raid("Me109", "2028", id="B").raid_move()
    assert not day.told("tally")


def test_the_raf_may_turn_german_confusion_to_another_formation(day):
    """12.1.1"""
    day.seeing("confusion").with_policy(RAF, "decoy highest").with_raid("Me109")
    day.with_squadron("74", "2026").with_squadron("54", "2027", 14).raid_combat()
    assert day.raid().tally == day.formation("54").id


def test_a_tally_shows_the_backs_of_the_counters(day):
    """12.1.2, 2.3.1"""
    day.seeing().with_squadron("74", "2026").with_raid("He111, Me109 Staffel top 16").detected()
    [contact] = day.with_unit("I/A", disruption=1).raf_combat().contacts
    assert [(it.bomber, it.size, it.height, it.disruption) for it in contact.units] == [
        (True, Size.GRUPPE, 12, 1),
        (False, Size.STAFFEL, 16, 0),
    ]


@pytest.mark.parametrize(("height", "free"), [(8, True), (10, False), (18, False), (20, True)])
def test_a_raid_far_above_or_below_may_be_let_go(day, height, free):
    """12.1.2"""
    day.seeing().with_policy(RAF, "look ask").with_squadron("74", "2026", height)
    day.with_raid().detected().raf_combat().answer(RAF, "hostile 1")
    assert (day.asked == "Tally-ho") is free


def test_a_squadron_that_lets_a_raid_go_looks_no_further(day):
    """12.1.2"""
    day.seeing().with_policy(RAF, "look ask").with_squadron("74", "2026", 4)
    day.with_raid().detected().with_raid(id="B").detected("B").raf_combat()
    day.answer(RAF, "hostile 1").answer(RAF, "let it go")
    assert (day.waiting, day.formation().tally, day.formation().duty) == ((), 0, Duty.VECTOR)


def test_escorts_look_for_nobody(day):
    """12.1.3"""
    day.seeing().with_squadron("74", "2027").with_raid("He111, Me109 top 16").raid_combat()
    assert not day.told("stalked")


@pytest.mark.parametrize(("policy", "raids"), [("together", 1), ("singly", 2)])
def test_the_units_of_a_sweep_share_a_try_or_part_for_their_own_targets(day, policy, raids):
    """12.1.4"""
    day.seeing().with_policy(LUFTWAFFE, f"hunters {policy}").with_raid("Me109, Me109")
    day.with_squadron("74", "2026").with_squadron("54", "2025").raid_combat()
    assert len({it.tally for it in day.state.aloft} - {""}) == raids


def test_the_raf_sees_both_parts_of_a_tallied_raid_and_keeps_one(day):
    """12.1.4"""
    day.with_policy(RAF, "target ask").with_squadron("74", "2020")
    day.with_raid("He111, Me109 close").tallied().instruct(LUFTWAFFE, "abort A II/A").raid_move()
    assert "a fighter Gruppe" in day.said("split")[0]
    assert [it.number for it in day.answer(RAF, "hostile 2").contacts] == [2]


def test_a_cohesion_roll_of_three_or_less_harms_the_air_picture_and_a_six_mends_it(day):
    """12.1.5"""
    day.with_squadron("74").with_raid().tallied().roll_hidden("cohesion", 1, 2)
    day.roll_next(*[3] * 6, 1, 1).raf_combat()
    assert day.kit.picture(day.room.picture) is Picture.POOR
    assert [day.roll_next(die).admin().room.picture for die in (5, 6)] == [2, 1]


def test_an_orbit_tries_for_each_point_spent_in_its_zone_and_fights_before_the_bombs(day):
    """10.3.2, 13.2.1, 16.2: the example."""
    day.seeing("0").with_squadron("74", "Guildford", orbit=True).with_raid(place="2021")
    kinds = [it.kind for it in day.raid_move().told("looked", "tally", "interception", "bombing")]
    assert kinds == ["looked", "tally", "interception", "bombing"]
    assert day.raid().index == 3


def test_a_sweep_that_an_orbit_has_missed_may_attack_it_and_then_stops(day):
    """10.3.2, 13.2.1, 13.6"""
    day.with_card(poor="5").with_squadron("74", "Maidstone", orbit=True)
    day.with_raid("Me109").detected().raid_move()
    assert day.said("interception")[0].startswith("An Me109 Gruppe intercepts 74 Sqn")
    assert day.raid().at == "2028"


def test_a_sweep_that_misses_its_interception_ends_its_move_there(day):
    """13.3.2"""
    day.with_card(poor="5").with_squadron("74", "Maidstone", orbit=True)
    assert day.with_raid("Me109").detected().roll_next(1, 1).raid_move().raid().at == "2028"


def test_a_squadron_that_tallies_an_orbit_above_it_ends_its_move(day):
    """10.3.2"""
    day.with_card(good="5").with_policy(RAF, "look all").with_squadron("74")
    day.with_raid("Me109", "2028", 16, orbit="2028").detected().raid().orbit_until = 24 * 60
    day.order("vector 74 to 2020").raf_move()
    assert (day.formation().at, day.formation().tally) == ("2029", 1)


def test_a_pursuer_moves_in_the_pursuit_phase_and_attacks_on_arrival(day):
    """12.2, 13.2.2"""
    day.with_squadron("74", "2035").with_raid().tallied()
    assert day.raf_move().formation().at == "2035"
    assert day.pursuit().told("interception")


def test_a_pursuer_climbs_to_its_quarry(day):
    """12.2"""
    assert day.with_squadron("74", "2035", 8).with_raid().tallied().pursuit().where("74") == (
        "2033",
        12,
    )


def test_a_pursuer_may_choose_any_height_that_is_not_below_its_quarry(day):
    """12.2"""
    day.with_policy(RAF, "chase ask").with_squadron("74", "2035", 14).with_raid().tallied()
    assert day.pursuit().offers[1:3] == ["Angels 12", "Angels 16"]
    assert day.answer(RAF, "angels 16").where("74") == ("2032", 16)


def test_a_pursuer_attacks_a_quarry_that_moves_next_to_it(day):
    """12.2, 13.2.2"""
    day.with_squadron("74", "2027").with_raid().tallied().raid_move()
    assert "over Maidstone" in day.said("interception")[0]
    assert len(day.told("interception")) == 1


@pytest.mark.parametrize(("policy", "at"), [("later", "2030"), ("sooner", "2026")])
def test_a_sweep_pursues_in_either_phase_but_not_both(day, policy, at):
    """12.2"""
    day.with_policy(LUFTWAFFE, f"pursue {policy}").with_squadron("74", "2018")
    assert day.with_raid("Me109").stalking().raid_move().raid().at == at
    assert day.phase(Phase.PURSUIT).raid().at == "2026"


def test_the_head_of_a_chain_of_pursuits_moves_first(day):
    """5.2"""
    day.with_squadron("54", "2018").with_squadron("74", "2036")
    day.with_raid("Me109", "2035").stalking("54").tallied().pursuit()
    assert day.where("74")[0] == "2031"


@pytest.mark.parametrize(("die", "first"), [(3, "74 Sqn"), (4, "An Me109")])
def test_a_die_decides_between_two_that_pursue_each_other(day, die, first):
    """13.2.2"""
    day.with_squadron("74", "2033").with_raid("Me109").tallied().stalking()
    assert day.roll_next(die).pursuit().said("interception")[0].startswith(first)


def test_a_tally_is_lost_beyond_sight(day):
    """12.3"""
    assert not day.with_squadron("74", "2024").with_raid().tallied().raf_combat().formation().tally


def test_a_tally_is_lost_when_its_raid_recovers(day):
    """12.3"""
    day.with_squadron("74").with_raid("Me109", "1541", out=()).tallied().raid_move()
    assert not day.formation().tally


def test_a_pursuer_may_give_up_in_place_of_moving_unless_it_can_attack(day):
    """12.3"""
    day.with_squadron("74", "2032").with_squadron("54", "2031").with_raid().tallied().tallied("54")
    day.order("orbit 74, 54 over Dover").pursuit()
    assert (day.formation().tally, day.formation().at) == (0, "2032")
    assert day.said("interception")[0].startswith("54 Sqn")


@pytest.mark.parametrize(
    ("sky", "die", "kept"),
    [
        ("patchy 12", 1, True),
        ("haze 12", 2, False),
        ("haze 12", 3, True),
        ("broken 12", 3, False),
        ("broken 12", 4, True),
        ("overcast 12", 5, False),
        ("overcast 12", 6, True),
    ],
)
def test_cloud_may_break_a_tally(day, sky, die, kept):
    """12.3.1"""
    day.with_weather(sky).with_squadron("74").with_raid().tallied().roll_next(die).raf_combat()
    assert bool(day.formation().tally) is kept


def test_a_tally_lost_to_cloud_may_be_tried_again_at_once(day):
    """12.3.1"""
    day.seeing().with_weather("broken 12").with_squadron("74").with_raid().tallied().raf_combat()
    assert [it.kind for it in day.told("tally lost", "tally")] == ["tally lost", "tally"]


def test_421_flight_shadows_a_raid_and_flies_where_it_is_told():
    """20.4"""
    day = noon("fighter-bombers").seeing().with_squadron("421").with_raid().detected().raf_combat()
    day.order("vector 421 to 2027").raf_move()
    assert (day.formation("421").tally, day.formation("421").at) == (1, "2027")
    assert not day.told("interception")


def test_421_flight_drops_its_tally_when_sent_after_another_raid():
    """20.4"""
    day = noon("fighter-bombers").with_squadron("421").with_raid().tallied("421")
    day.with_raid(place="1730", id="B").detected("B").order("intercept 421 hostile 2")
    assert not day.raf_move().formation("421").tally
