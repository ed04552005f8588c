"""13.1 to 13.5: interception, fire and cohesion."""

import pytest

from games.burning_blue.rules import combat
from games.burning_blue.rules.attacks import Renew
from games.burning_blue.terms import LUFTWAFFE, RAF, Status, Sun
from tests.games.burning_blue.position import noon

USUAL = (3, 3)


def bounced(day, units="Me109", height=12, **squadron):
    """A sweep has tallied 74 Squadron in its own hex."""
    return (
        day.with_squadron("74", height=height, **squadron)
        .with_raid(units, height=height)
        .stalking()
    )


def attacking(day, units="He111", **squadron):
    return day.with_squadron("74", **squadron).with_raid(units).tallied()


def column(day):
    return day.said("combat")[0].partition(")")[0].partition("(")[2]


@pytest.mark.parametrize(
    ("place", "height", "attacks"),
    [("2029", 10, True), ("2029", 8, False), ("2028", 12, False), ("2030", 30, True)],
)
def test_an_attack_comes_from_within_a_hex_and_at_most_two_below(day, place, height, attacks):
    """13.1, 13.2.4, 13.3, 13.3.1"""
    assert bool(attacking(day, place=place, height=height).raf_combat().told("combat")) is attacks


def test_the_attacker_jumps_to_its_target_and_pays_for_a_climb(day):
    """8.1.5, 13.3.2"""
    attacking(day, place="2029", height=10).raf_combat()
    assert day.where("74") == ("2030", 12)
    assert day.modifiers("combat") == [{"climbed": -1}] * 2


def test_the_raf_picks_its_target_by_its_back(day):
    """13.3.1"""
    attacking(day.with_policy(RAF, "target ask"), "He111, Me109 top 14, Me110 top 16").raf_combat()
    assert day.offers == [
        "Unit 1 · a bomber Gruppe at angels 12",
        "Unit 2 · a fighter Gruppe at angels 14",
    ]
    assert "an Me109 Gruppe" in day.answer(RAF, "2").said("interception")[0]
    assert not day.told("reaction")


def test_a_hidden_sweep_shows_its_backs_when_it_attacks(day):
    """13.2.5, 13.3.1"""
    day.with_squadron("74").with_raid("Me109", height=18).stalking().with_unit("I/A", disruption=1)
    [event] = day.raid_combat().told("sighting")
    assert "a fighter Gruppe (disruption 1) at angels 18" in event.text


def test_a_scattered_squadron_is_caught_as_stragglers_from_the_sun(day):
    """13.3.2: the example."""
    day.with_squadron("74", height=10, disruption=1).with_raid("Me109", height=14).stalking()
    day.roll_next(2, 2).raid_combat()
    assert day.modifiers("interception") == [{"up sun": 1, "from above": 1}]
    assert "stragglers" in day.said("interception")[0]


@pytest.mark.parametrize(
    ("place", "height", "sky", "sunny"),
    [
        ("2031", 16, "clear", True),
        ("2029", 16, "clear", False),
        ("2031", 14, "clear", False),
        ("2031", 16, "overcast 24", False),
    ],
)
def test_up_sun_is_sunward_and_four_above_under_an_open_sky(day, place, height, sky, sunny):
    """13.3.3, 19.2.6"""
    day.room.sky.sun = Sun.E
    attacking(day.with_weather(sky), place=place, height=height).raf_combat()
    assert ("up sun" in day.modifiers("interception")[0]) is sunny


def test_a_bounce_helps_the_attack_and_both_sides_take_the_same_modifiers(day):
    """13.3.2, 13.4, 13.4.3"""
    assert attacking(day).roll_next(6, 5).raf_combat().modifiers("combat") == [{"bounce": 2}] * 2


def test_a_green_squadron_intercepts_and_fights_the_worse(day):
    """3.2.4"""
    attacking(day, green=True).raf_combat()
    assert day.modifiers("interception") == [{"green": -1}]
    assert day.modifiers("combat")[0] == {"green attacker": -1}


def test_two_gruppen_on_spitfires_in_vics_at_angels_30(day):
    """13.4.1: the example, 8 against 4."""
    bounced(day, "Me109, Me110", 30, vic=True).with_unit("II/A", disruption=1)
    assert combat.rating(day.state, day.state.members(day.raid()), 30) == 8
    assert column(day.raid_combat()) == "column +4"


@pytest.mark.parametrize(
    ("names", "height", "state", "rating"),
    [
        ("111", 24, {}, 5),
        ("111", 26, {}, 4),
        ("74", 28, {}, 6),
        ("74", 12, {"disruption": 1}, 5),
        ("74 A", 12, {}, 4),
        ("111, 74", 12, {}, 7),
        ("74, 54 A", 12, {}, 6),
        ("74, 54 A, 65 A", 12, {}, 7),
    ],
)
def test_a_rating_is_the_best_units_and_one_for_each_further_whole(
    day, names, height, state, rating
):
    """13.4.1"""
    [formation] = day.with_squadron(names, **state).room.formations.values()
    assert combat.rating(day.state, day.state.members(formation), height) == rating


def test_vics_matter_only_in_defence(day):
    """3.2.4, 13.4.1"""
    assert column(attacking(day, "Me109", vic=True).raf_combat()) == "column −1"


def test_four_against_six_is_column_minus_two(day):
    """13.4.2: the example."""
    assert column(bounced(day, "Me110").with_unit("I/A", disruption=1).raid_combat()) == "column −2"


def test_the_column_stops_at_four(day):
    """13.4.2"""
    assert column(bounced(day, "Me109, Me109, Me109, Me109, Me109").raid_combat()) == "column +4"


@pytest.mark.parametrize(("aircraft", "kind"), [("He111", "medium"), ("Ju87", "light")])
def test_bombers_have_their_own_columns(day, aircraft, kind):
    """13.4.2"""
    assert kind in column(attacking(day, aircraft).raf_combat())


def test_each_side_rolls_for_the_others_losses(day):
    """13.4.3"""
    attacking(day).roll_next(*USUAL, 5, 6, 4, 5).raf_combat()
    assert (day.unit("I/A").losses, day.unit("74").losses) == (3, 1)


def test_the_owner_shares_out_the_losses(day):
    """13.4.3"""
    day.with_policy(RAF, "losses ask").with_squadron("74, 54").with_raid().tallied()
    day.roll_next(*USUAL, *USUAL, 4, 5).raf_combat().answer(RAF, "loss 1 54; loss 2 54")
    assert (day.unit("74").losses, day.unit("54").losses) == (0, 2)


@pytest.mark.parametrize(("units", "most"), [("He111", 24), ("He111 Staffel", 8)])
def test_a_unit_that_loses_all_its_aircraft_is_gone_with_the_tallies_on_it(day, units, most):
    """12.3, 13.4.3"""
    attacking(day, units).with_unit("I/A", losses=most - 1).roll_next(*USUAL, 5, 6).raf_combat()
    assert (day.unit("I/A").losses, day.raid().done, day.formation().tally) == (most, True, 0)


@pytest.mark.parametrize(("name", "most"), [("74", 12), ("74 A", 6)])
def test_a_squadron_bears_twelve_losses_and_a_flight_six(day, name, most):
    """13.4.3"""
    day.with_squadron(name, losses=most - 1).with_raid().tallied(name)
    assert day.roll_next(*USUAL, *USUAL, 4, 5).raf_combat().unit(name).status is Status.DESTROYED


def test_stragglers_are_bounced_for_half_the_losses_and_spend_nothing(day):
    """13.4.4"""
    bounced(day, disruption=1).roll_next(*USUAL, 4, 5).raid_combat()
    squadron, gruppe = day.unit("74"), day.unit("I/A")
    assert (squadron.losses, squadron.dry, squadron.fought) == (2, False, False)
    assert (gruppe.dry, gruppe.dogfight, len(day.told("cohesion"))) == (True, 0, 1)


@pytest.mark.parametrize(("units", "levels"), [("Me109", 1), ("He111", 0), ("Erpro 210 Jabo", 0)])
def test_bombers_and_erpro_210_have_their_own_cohesion_column(day, units, levels):
    """13.5"""
    attacking(day, units).roll_hidden("cohesion", 4, 5).raf_combat()
    assert day.unit("I/A").disruption == levels


def test_a_gruppe_goes_home_at_three_disruptions_and_a_staffel_at_one():
    """10.2.8, 13.5.1"""

    def goes(units, before):
        day = attacking(noon(), units).with_unit("I/A", disruption=before)
        return day.roll_hidden("cohesion", 5, 5).raf_combat().raid().homing

    assert [goes("He111", 1), goes("He111", 2), goes("He111 Staffel", 0)] == [False, True, True]


def test_bombers_scattered_over_their_target_bomb_first(day):
    """13.5.1"""
    day.seeing("0").with_squadron("74", "Guildford", orbit=True).with_raid(place="2020")
    day.roll_next(*USUAL, 6, 6).raid_move()
    assert (day.room.bombed, day.raid().homing) == (["Guildford"], True)


def test_a_second_fight_finds_a_squadron_short_of_ammunition(day):
    """13.2, 13.5.2: the first example, of a second Gruppe attacked."""
    attacking(day, "He111, Do17").raf_combat()
    assert [it.roll.total for it in day.told("cohesion") if it.roll] == [6, 9]
    assert day.unit("74").pancake


def test_no_unit_is_attacked_twice_in_a_phase(day):
    """13.2, 13.6"""
    assert len(attacking(day).raf_combat().told("interception")) == 1
    assert len(day.run(Renew(stack=day.formation().id)).told("interception")) == 1


def test_a_renewed_attack_takes_a_unit_that_has_not_been_attacked(day):
    """13.6"""
    attacking(day.with_policy(RAF, "press ask"), "He111, Do17").raf_combat().answer(RAF, "keep")
    day.run(Renew(stack=day.formation().id))
    assert ["Do17" in it for it in day.said("interception")] == [False, True]


@pytest.mark.parametrize(
    ("text", "tally", "pancake"),
    [("keep", 1, False), ("break off", 0, False), ("go home", 0, True)],
)
def test_after_its_attack_a_squadron_may_break_off_or_go_home(day, text, tally, pancake):
    """10.2.8, 12.3, 13.6"""
    attacking(day.with_policy(RAF, "press ask")).raf_combat().answer(RAF, text)
    assert (day.formation().tally, day.unit("74").pancake) == (tally, pancake)


def test_a_pursuer_that_has_been_attacked_may_break_off_too(day):
    """13.6"""
    bounced(day.with_policy(RAF, "press ask", "dogfight stay")).with_policy(
        LUFTWAFFE, "dogfight leave"
    )
    day.with_raid(id="B").tallied(id="B").raid_combat()
    assert day.offers == ["Keep after it", "Break off", "Go home"]


def test_the_raf_orders_its_own_attacks(day):
    """13.2.7"""
    attacking(day.with_policy(RAF, "target ask")).with_squadron("111").tallied("111")
    assert day.raf_combat().answer(RAF, "111").said("interception")[0].startswith("111 Sqn")


def test_the_luftwaffe_names_the_raid_that_attacks_first(day):
    """13.2.7"""
    bounced(day).with_raid("Me110", id="B").stalking(id="B").instruct(LUFTWAFFE, "first B")
    assert day.raid_combat().said("interception")[0].startswith("An Me110")
