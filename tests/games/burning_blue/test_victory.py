"""20.1, and chapters 22 and 23: the score, and campaigns."""

import pytest

from games.burning_blue import forces
from games.burning_blue.pieces import Airfield
from games.burning_blue.raids import Mission, Plot
from games.burning_blue.rules import losses, victory
from games.burning_blue.rules.campaign import Close
from games.burning_blue.terms import LUFTWAFFE, RAF, Zone
from tests.games.burning_blue.position import NOON, Position, noon

FALLS = {"Canterbury": "2033", "off the coast": "2037", "mid-Channel": "1838"}


def flown(day, *chits):
    day.state.mission.chits = list(chits)
    for name in chits:
        day.plan.plots[name] = Plot(name=name, chit=name, fleet=2, form="", recover="", height=0)
    return day


def between_games(day=None, *dice, **options):
    """Close the first game of two, as far as the next prompt."""
    day = (day or noon()).with_options(games="2", **options)
    day.state.staff.missions.append(Mission(time_of_day="dusk"))
    return day.roll_next(*dice).run(Close())


def campaign(**options):
    return Position(**{"games": "2"} | options).run()


@pytest.mark.parametrize(
    ("name", "place", "points"),
    [
        ("74", "Canterbury", 1),
        ("74", "off the coast", 1),
        ("74", "mid-Channel", 1.5),
        ("I/A", "off the coast", -2),
        ("I/A", "mid-Channel", -1.5),
        ("II/A", "Canterbury", -1.5),
        ("II/A", "mid-Channel", -1),
    ],
)
def test_an_aircraft_is_worth_more_where_its_crew_is_lost(day, name, place, points):
    """2.2.7, 22"""
    day.with_squadron("74").with_raid("He111, Me109 close")
    losses.lose(day.state, day.unit(name), 1, FALLS[place])
    assert day.points == points


def test_four_balloons_make_a_point(day):
    """22"""
    day.room.balloons = {"2327": 5, "1835": 6}
    assert day.run(Close()).points == 2


@pytest.mark.parametrize(
    ("points", "winner"), [(88, LUFTWAFFE), (87.5, LUFTWAFFE), (87, None), (44, None), (43.5, RAF)]
)
def test_the_luftwaffe_must_beat_its_chits_and_the_raf_halve_them(points, winner):
    """22: the example."""
    assert victory.verdict(points, 87) == winner


@pytest.mark.parametrize(
    ("chits", "option", "points"), [("ABC", "off", 10.5), ("B", "off", 19.5), ("B", "on", 37.5)]
)
def test_each_squadron_beyond_the_response_level_costs_three(chits, option, points):
    """20.1: the examples, of levels 8 and 6, 2 and 3, and of 13 squadrons and 3 flights."""
    day = flown(noon(response=option), *chits)
    day.room.response = 2 * 13 + 3
    assert victory.ledger(day.run(Close()).state) == {victory.RESPONSE: points}


def test_a_squadron_that_scrambles_again_counts_again(day):
    """20.1"""
    day.order("vector 54 to Hornchurch angels 2").turns().order("pancake 54").turns(4)
    assert day.order("vector 54 to Dover").turns().room.response == 4


def test_a_squadron_that_is_overdue_at_the_end_rolls_as_if_it_landed(day):
    """6.7, 17.2.4"""
    day.with_squadron("74", "1838", due=NOON - 5).with_squadron("54", due=NOON + 5).run(Close())
    assert day.points == 2


@pytest.mark.parametrize(("names", "points"), [("74, 54, 65", 26), ("74, 54, 65, 111", 22)])
def test_a_raid_that_is_not_matched_bombs_better(day, names, points):
    """22.1: the example, of level 2 and two Gruppen. Each squadron attacks twice."""
    day.with_options("matching").with_squadron(names, "2020").with_raid("He111, He111", "2020")
    assert day.tallied().raf_combat().raid_move().points == points


def test_a_days_games_are_not_at_adjacent_times():
    """23.1: the example."""
    day = campaign()
    assert "23.1" in day.refusal(LUFTWAFFE, "times mid morning, late morning")
    assert day.answer(LUFTWAFFE, "times dusk, mid morning").room.time_of_day == "mid morning"


def test_every_game_of_the_day_is_plotted_first_and_no_chit_is_used_twice():
    """23.2, 23.2.1, 23.2.2"""
    day = campaign()
    first, second = day.pass_until(lambda: day.waiting == (RAF,)).state.staff.missions
    assert second.plan.plots
    assert set(first.chits).isdisjoint(second.chits)
    assert set(first.chits).isdisjoint(
        forces.usable(day.kit, day.state.staff, Mission(time_of_day=""))
    )


@pytest.mark.parametrize(("text", "worth"), [("cancel A", 21), ("cancel A, B", 0), ("", 34)])
def test_a_chit_whose_raids_are_all_called_off_counts_for_nothing(text, worth):
    """23.2.1"""
    day = noon().plotting("F", "B").answer(LUFTWAFFE)
    day.state.staff.missions.insert(0, Mission(time_of_day="dawn"))
    day.with_options(games="2").run(Close()).answer(LUFTWAFFE, text)
    assert forces.worth(day.kit, victory.flown(day.state)) == worth


def test_only_a_unit_that_is_wholly_lost_stays_lost(day):
    """23.2.3"""
    day.with_squadron("74").with_squadron("54 A").with_raid("He111, He111")
    for name, count in (("74", 12), ("54 A", 6), ("I/A", 24), ("II/A", 23)):
        losses.lose(day.state, day.unit(name), count, "2030")
    between_games(day).answer(LUFTWAFFE)
    assert ("74" in day.room.squadrons, day.unit("54").losses) == (False, 0)
    assert day.state.staff.destroyed == ["I/A"]


@pytest.mark.parametrize(("die", "damage"), [(2, 2), (3, 1), (5, 1), (6, 0)])
def test_an_airfield_is_mended_by_a_die(day, die, damage):
    """23.2.3"""
    day.room.fields["Kenley"] = Airfield(damage=2)
    assert between_games(day, die).room.field_at("Kenley").damage == damage


@pytest.mark.parametrize(("dice", "dead"), [((1, 3), 1), ((2, 4), 0)])
def test_an_operations_room_is_mended_on_a_two_and_rdf_on_a_four(day, dice, dead):
    """23.2.3"""
    day.room.dead_rooms, day.room.dead_stations = [Zone.KENLEY], ["Rye CH"]
    room = between_games(day, *dice).room
    assert (len(room.dead_rooms), len(room.dead_stations)) == (dead, dead)


def rebasing(day):
    day.room.dead_rooms = [Zone.KENLEY]
    return between_games(day, 1).answer(LUFTWAFFE)


def test_squadrons_may_leave_a_sector_whose_room_is_still_out(day):
    """23.2.3"""
    unit = rebasing(day).answer(RAF, "move 111 to Gravesend").unit("111")
    assert (unit.base, unit.field, unit.sector) == ("Gravesend", "Gravesend", Zone.BIGGIN_HILL)
    assert day.asked == "RAF set-up"


@pytest.mark.parametrize(
    "text", ["move 111 to Duxford", "move 111 to Croydon", "move 111 to Manston"]
)
def test_they_move_only_to_another_sector_of_their_group_that_has_room(day, text):
    """23.2.3"""
    day.state.postings = {"56": "Rochford"}
    assert rebasing(day).refusal(RAF, text)


def test_a_campaign_is_won_on_all_its_games_together(day):
    """23.2.4"""
    flown(day, "A").room.score.add("Bombing", 40)
    between_games(day).answer(LUFTWAFFE).answer(RAF)
    assert "40 VP, from raids worth 54" in day.state.result.headline


def test_the_luftwaffe_orders_its_efforts_in_secret():
    """23.2.5: the example."""
    day = campaign(surge="on").answer(LUFTWAFFE, "order up to 21 VP then up to 70 VP")
    assert [forces.limits(day.kit, it).most_vp for it in day.state.staff.missions] == [21, 70]


def test_the_surge_table_limits_the_games_of_a_day():
    """23.2.5: the example."""
    assert len(campaign(surge="on", games="4").answer(LUFTWAFFE).state.staff.missions) == 2


@pytest.mark.parametrize(("option", "face"), [("on", "patchy 30"), ("off", "clear")])
def test_the_weather_may_carry_over(option, face):
    """23.2.6"""
    day = between_games(noon().with_weather("patchy 30"), weather=option)
    assert day.room.sky.zones[Zone.KENLEY] == face


def test_a_second_day_follows_the_first(day):
    """23.3"""
    flown(day.with_options(games="2", days="2"), "A").run(Close())
    assert (day.asked, day.room.day, day.state.staff.spent) == ("The day's raids", 2, ["A"])


def test_one_day_may_have_four_games_and_one_three():
    """23.3.1"""
    day = campaign(days="3", preparation="on")
    assert day.refusal(LUFTWAFFE, "games 4 4 2")
    assert len(day.answer(LUFTWAFFE, "games 3 2 4").state.staff.missions) == 3
