"""Chapters 7 and 11: RDF, the Observer Corps and hidden raids."""

import pytest

from games.burning_blue import coverage
from games.burning_blue.rules import detection
from games.burning_blue.terms import LUFTWAFFE, RAF, Phase, Zone
from tests.games.burning_blue.position import noon
from tests.games.burning_blue.tables import HAA

STRAIT = "1636"
"""At sea, and close under Dover's two stations."""


def checked(day, id="A"):
    detection.check(day.state, day.raid(id))
    return day.run()


def reports(day):
    return [(it.strength, it.height) for it in day.contacts]


@pytest.mark.parametrize(
    ("dice", "found"),
    [((3, 4), ["A"]), ((1, 4), []), ((6, 5), ["A", "B"]), ((1, 6), ["B"])],
)
def test_a_one_checks_the_detected_raids_and_a_six_the_others(day, dice, found):
    """7, 11.2: the example. The card finds only the larger raid."""
    day.with_card(observers="2c+0").with_raid().detected().with_raid("He111, He111", id="B")
    day.roll_next(*dice).phase(Phase.EVENT)
    assert sorted(it.id for it in day.state.aloft if it.report) == found


def test_the_checks_come_before_the_event(day):
    """7"""
    day.state.front = [Zone.KENLEY]
    day.with_card(observers_clear="0c+0").with_raid(place="Kenley").roll_next(6, 4)
    assert day.phase(Phase.EVENT).contacts
    assert day.room.sky.zones[Zone.KENLEY] == "overcast 8"


def test_a_raid_is_checked_as_it_forms_up(day):
    """11.0, 11.2, 11.3, 11.3.3, 11.5, 11.5.4, 9.1.1, 2.5"""
    day.with_card(ch="1c+2").with_raid(place="Calais", delay=1).at("12:05").phase(Phase.FORM_UP)
    assert reports(day) == [(30, 14)]


def test_a_raid_is_checked_on_coming_into_a_box_that_rdf_sees(day):
    """11.2"""
    day.with_card(ch="0c+0").with_raid(place="Caen", out=("Baie de Seine",)).raid_move()
    assert [it.at for it in day.contacts] == ["Baie de Seine"]


def test_crossing_the_coast_brings_no_check(day):
    """11.2"""
    assert not day.with_card(ch="0c+0", observers="0c+0").with_raid(place="2038").turns(2).contacts


def test_a_raid_stays_detected_out_of_cover_until_a_check_fails(day):
    """11.1, 11.2.2"""
    day.with_card(ch="0c+0").with_raid(place="0905").detected().raid_move()
    day.raid().at = "0702"
    assert day.phase(Phase.EVENT).contacts
    day.room.dead_stations = ["Ventnor CH"]
    assert not checked(day).contacts


@pytest.mark.parametrize(
    ("place", "dead", "seen"),
    [
        ("1845", (), True),
        ("1945", ("Canewdon CH",), False),
        ("0601", (), True),
        ("0601", ("Ventnor CH",), False),
        ("1012", (), True),
        ("1033", ("Dover CH", "Dover CHL"), True),
        ("1034", ("Dover CH", "Dover CHL"), False),
        ("0840", ("Dover CH",), True),
        ("0740", ("Dover CH",), False),
        ("Cherbourg", (), False),
    ],
)
def test_a_station_needs_its_arc_and_its_range(day, place, dead, seen):
    """11.3.1"""
    assert coverage.covers(day.kit, dead, place) is seen


def test_a_starred_station_sees_only_the_north_sea_and_its_box(day):
    """11.3.2"""
    places = ("2636", "Dunkerque", STRAIT)
    assert [coverage.covers(day.kit, ("Dover CH", "Dover CHL"), it) for it in places] == [
        True,
        True,
        False,
    ]


@pytest.mark.parametrize(
    ("units", "place", "report"),
    [
        ("Do17", "1238", [(13, 0)]),
        ("Do17", "1138", []),
        ("Do17, Me109 top 10", "1138", [(60, 0)]),
    ],
)
def test_only_chl_sees_a_raid_that_is_wholly_at_angels_0(day, units, place, report):
    """11.3.4"""
    day.with_card(ch="0c+0", chl="0a+0").with_raid(units, place, 0)
    assert reports(checked(day)) == report


@pytest.mark.parametrize(
    ("place", "height", "value", "found"),
    [
        (STRAIT, 28, 1, True),
        (STRAIT, 30, 1, False),
        (STRAIT, 30, 0, True),
        ("2030", 18, 1, True),
        ("2030", 20, 1, False),
        ("2030", 20, 0, True),
    ],
)
def test_a_high_raid_is_harder_to_find_except_on_a_0(day, place, height, value, found):
    """11.3.3, 11.4"""
    day.with_card(ch=f"{value}c+0", observers=f"{value}c+0").with_raid("Me109", place, height)
    assert bool(checked(day).contacts) is found


def test_over_the_coast_the_observer_corps_reads_the_weather_below(day):
    """11.4"""
    day.with_card(ch="0c+0", observers_broken="0a+0").with_weather("broken 8, overcast 14")
    assert reports(checked(day.with_raid(place="Dover"))) == [(13, 12)]


@pytest.mark.parametrize(
    ("units", "value", "found"),
    [
        ("He111, He111, He111 Staffel", 2, True),
        ("He111, He111, He111 Staffel", 3, False),
        ("He111 Staffel", 1, False),
        ("He111 Staffel", 0, True),
    ],
)
def test_the_card_must_not_exceed_the_whole_gruppen(day, units, value, found):
    """11.5.1: the example."""
    assert bool(checked(day.with_card(observers=f"{value}c+0").with_raid(units)).contacts) is found


def test_the_report_is_of_the_lowest_unit_and_the_cards_letter(day):
    """11.5.2, 11.5.3: the example."""
    day.with_card(observers="2d+2").with_raid("He111, Me109 top 18")
    assert reports(checked(day)) == [(80, 14)]


def test_the_reported_height_follows_the_raid_and_stops_at_the_ground(day):
    """9.3.8, 11.5.3"""
    assert reports(day.with_raid().detected(error=-4).with_unit("I/A", height=2)) == [(30, 0)]


def test_a_new_report_only_ever_improves_on_the_old(day):
    """11.5.5, 11.5.6"""
    day.with_card(observers="0b-4").with_raid().detected(strength=50, error=2)
    assert reports(checked(day)) == [(26, 14)]


def test_both_parts_of_a_detected_raid_are_checked_afresh(day):
    """11.2, 11.5.6"""
    day.with_card(observers="1a+0").with_raid("He111, Me109 Staffel close").detected()
    assert reports(day.instruct(LUFTWAFFE, "abort A II/A").raid_move()) == [(13, 12)]


def test_a_tally_gives_the_true_height_and_stops_the_checks(day):
    """11.5.7, 12.1.2"""
    day.seeing().with_squadron("74", "2026").with_raid().detected(error=2).raf_combat()
    assert reports(checked(day)) == [(0, 12)]


@pytest.mark.parametrize(("card", "strength"), [("1d+4", 40), ("2d+4", 0)])
def test_a_form_up_counter_shows_a_strength_if_it_is_detected(day, card, strength):
    """11.6, 11.6.1"""
    day.with_card(ch=card).with_raid(place="Calais", delay=2).phase(Phase.FORM_UP)
    assert [it.strength for it in day.view(RAF).activity] == [strength]
    assert not day.contacts


def test_a_raid_keeps_its_counters_strength_unless_the_new_is_truer(day):
    """11.6.2"""
    day.with_card(ch="0b+0").with_raid(place="Calais", delay=1).phase(Phase.FORM_UP)
    assert reports(day.with_card(ch="0e+2").at("12:05").phase(Phase.FORM_UP)) == [(26, 14)]


def test_an_undetected_raid_shows_in_an_orbit_zone_and_hides_again(day):
    """11.1.1"""
    day.with_squadron("74", "West Malling", orbit=True).with_raid()
    assert reports(day.raid_move()) == [(0, None)]
    assert not day.raid_move().contacts


def test_an_undetected_raid_shows_to_guns_that_can_fire():
    """11.1.1"""
    for height, shown in ((24, True), (26, False)):
        assert bool(noon().with_raid("Me109", HAA, height).phase(Phase.EVENT).contacts) is shown


@pytest.mark.parametrize(
    ("place", "pancake", "shown"),
    [("2029", False, True), ("2028", False, False), ("2029", True, False)],
)
def test_an_undetected_raid_shows_next_to_a_squadron_in_raf_combat(day, place, pancake, shown):
    """11.1.1"""
    day.with_squadron("74", place, pancake=pancake).with_raid()
    assert bool(day.raf_combat().contacts) is shown
    assert not day.raid_combat().contacts


def test_a_hidden_sweep_shows_its_tally_and_not_itself(day):
    """11.1.1"""
    day.seeing().with_squadron("74", "2026").with_raid("Me109").raid_combat()
    assert (day.view(RAF).stalked, day.contacts) == ([day.formation().id], [])


def test_a_hidden_raid_declares_its_target_and_its_points(day):
    """11.1.1"""
    day.with_raid(place="2020").raid_move()
    assert [it.text for it in day.heard(RAF)] == ["Guildford is bombed, for 11 VP."]


def test_a_deck_is_drawn_through_before_it_is_shuffled(day):
    """2.9, 11.2.1"""
    for _ in day.kit.cards:
        day.state.card("A")
    assert sorted(day.state.drawn["A"]) == list(range(10))
    day.state.card("A")
    assert len(day.state.drawn["A"]) == 1
