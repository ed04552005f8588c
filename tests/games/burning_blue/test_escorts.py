"""13.3.4, 13.6 and 20.2: escorts, dogfights and wings."""

import pytest

from games.burning_blue.terms import LUFTWAFFE, RAF, Phase
from tests.games.burning_blue.position import noon

USUAL = (3, 3)
LATE, REACT, CLOSE, DRAWN_IN, FEND = (3, 4), (4, 4), (4, 5), (5, 5), (5, 6)
ESCORTED = "He111, Me109 top 16"


@pytest.fixture
def day():
    """Both sides stay in every fight."""
    return noon().with_policy(RAF, "dogfight stay").with_policy(LUFTWAFFE, "dogfight stay")


def met(day, reaction, units=ESCORTED, names="74", then=()):
    day.with_squadron(names).with_raid(units).tallied(names.partition(",")[0])
    return day.roll_next(*USUAL, *reaction, *then).raf_combat()


def attacks(day):
    return [it.partition(" over ")[0] for it in day.said("interception")]


def fights(day):
    return [it.partition(" (")[0] for it in day.said("combat") if "back" not in it]


def dogfighting(day, units="Me109", **squadron):
    day.with_squadron("74", **squadron).with_raid(units).stalking().raid_combat().forget()
    return day.with_unit("74", dry=False).with_unit("I/A", dry=False)


def test_a_reaction_cancels_the_attack_and_the_escort_attacks_instead(day):
    """13.2.6, 13.3.4, 13.3.5"""
    assert fights(met(day, REACT)) == ["An Me109 Gruppe fires on 74 Sqn"]


def test_a_late_escort_attacks_after_the_squadron_has(day):
    """13.3.4, 13.3.5: the example."""
    assert fights(met(day, LATE)) == [
        "74 Sqn fires on a He111 Gruppe",
        "An Me109 Gruppe fires on 74 Sqn",
    ]


def test_an_escort_that_does_not_react_does_nothing(day):
    """13.3.4"""
    assert fights(met(day, USUAL)) == ["74 Sqn fires on a He111 Gruppe"]


def test_no_escort_reacts_to_an_attack_on_stragglers(day):
    """13.3.4"""
    day.with_squadron("74").with_raid(ESCORTED).with_unit("I/A", disruption=2).tallied()
    assert not day.roll_next(5, 6).raf_combat().told("reaction")


def test_an_escort_keeps_its_height_and_is_never_up_sun(day):
    """13.3.3, 13.3.4"""
    met(day.with_policy(RAF, "dogfight leave"), REACT)
    assert day.modifiers("interception")[1] == {"from above": 1}
    assert day.unit("II/A").height == 16


@pytest.mark.parametrize(("reaction", "aircraft"), [(CLOSE, "Me110"), (REACT, "Me109")])
def test_a_starred_result_calls_for_the_close_escort(day, reaction, aircraft):
    """13.3.4"""
    assert aircraft in fights(met(day, reaction, f"{ESCORTED}, Me110 close"))[0]


def test_close_escort_fights_a_point_the_worse(day):
    """13.4.1"""
    assert "column 0" in met(day, REACT, "He111, Me109 close").said("combat")[0]


def test_any_escorts_of_one_task_may_react_together(day):
    """13.3.4"""
    units = f"{ESCORTED}, Me109 top 16, Me109 top 16, Me109 close"
    offers = met(day.with_policy(LUFTWAFFE, "escort ask"), REACT, units).offers
    assert "III/A and IV/A" in offers
    assert [it for it in offers if "V/A" in it.split()] == ["V/A"]


def test_each_attack_is_finished_before_the_next_and_an_escort_may_react_again(day):
    """13.1, 13.2: the examples."""
    day.with_policy(RAF, "dogfight leave").with_squadron("74").with_squadron("111")
    day.with_raid(ESCORTED).tallied().tallied("111")
    day.roll_next(*USUAL, *REACT, *USUAL * 4, *USUAL, *REACT).raf_combat()
    assert attacks(day) == [
        "74 Sqn intercepts a He111 Gruppe",
        "An Me109 Gruppe intercepts 74 Sqn",
        "111 Sqn intercepts a He111 Gruppe",
        "An Me109 Gruppe intercepts 111 Sqn",
    ]


def second_attack(day, units):
    met(day.with_policy(LUFTWAFFE, "escort one"), REACT, units).forget()
    return day.with_squadron("111").tallied("111").roll_next(*USUAL, *DRAWN_IN).raf_combat()


def test_a_dogfight_around_the_raid_may_draw_an_attacker_in(day):
    """13.3.4"""
    second_attack(day, f"{ESCORTED}, Me109 top 16")
    assert day.unit("111").dogfight == day.unit("74").dogfight == 1
    assert not fights(day)


def test_escorts_in_a_dogfight_cannot_react(day):
    """13.3.4, 13.6.1"""
    assert not second_attack(day, ESCORTED).told("reaction")


def test_with_no_dogfight_that_result_is_a_reaction(day):
    """13.3.4"""
    assert fights(met(day, DRAWN_IN)) == ["An Me109 Gruppe fires on 74 Sqn"]


def test_two_of_five_fend_off_the_escort_which_may_then_attack_the_rest(day):
    """13.3.4, 20.2.4: the example."""
    day.with_policy(RAF, "target ask", "dogfight leave")
    met(day, FEND, names="74, 54, 65, 32, 111").answer(RAF, "111 Sqn and 32 Sqn")
    assert fights(day) == [
        "74 Sqn, 54 Sqn and 65 Sqn fire on a He111 Gruppe",
        "An Me109 Gruppe fires on 111 Sqn and 32 Sqn",
        "An Me109 Gruppe fires on 74 Sqn, 54 Sqn and 65 Sqn",
    ]


def test_those_that_fend_off_are_a_wing_with_the_tally_and_their_best_leader(day):
    """20.2.4"""
    day.with_policy(RAF, "target ask").with_policy(LUFTWAFFE, "dogfight leave")
    met(day.with_unit("111", green=True), FEND, names="74, 54, 65, 32, 111")
    wing = (
        day.answer(RAF, "111 Sqn and 32 Sqn").pass_until(lambda: day.told("split")).formation("32")
    )
    assert (wing.units, wing.tally) == (["32", "111"], 1)


def test_a_late_escort_may_attack_both_parts_of_a_wing_that_has_broken(day):
    """20.2.3: the example."""
    day.with_policy(RAF, "dogfight leave").with_policy(LUFTWAFFE, "escort ask")
    met(day, LATE, names="74, 54", then=(*USUAL * 2, 6, 6, *USUAL))
    assert "None" not in day.offers
    day.answer(LUFTWAFFE).answer(LUFTWAFFE, "II/A")
    assert [it.rpartition(" ")[0][-2:] for it in attacks(day)[1:]] == ["54", "74"]


def test_an_escort_goes_with_scattered_bombers_if_the_luftwaffe_likes(day):
    """9.3.6, 13.6"""
    day.with_policy(LUFTWAFFE, "shepherd ask").with_policy(RAF, "press once")
    met(day, USUAL, "He111, Do17, Me109 close, Me109 top 16", then=(6, 6))
    day.answer(LUFTWAFFE, "III/A go with it")
    assert (day.raid("A2").units, day.raid().units) == (["I/A", "III/A"], ["II/A", "IV/A"])
    assert (day.raid("A2").homing, day.unit("III/A").pancake) == (True, False)


def test_a_scattered_escort_goes_home_alone_from_the_height_of_the_fight(day):
    """13.6"""
    met(day, REACT, then=(*USUAL * 2, 6, 6))
    assert (day.raid("A2").units, day.unit("II/A").height) == (["II/A"], 12)


def test_the_raf_chooses_first_whether_to_stay(day):
    """13.6"""
    day.with_policy(RAF, "dogfight ask").with_policy(LUFTWAFFE, "dogfight ask")
    assert met(day, REACT).waiting == (RAF,)
    assert day.answer(RAF, "stay").waiting == (LUFTWAFFE,)
    assert not day.answer(LUFTWAFFE, "go home").room.dogfights


def test_a_dogfight_of_escorts_travels_with_the_raid(day):
    """13.6.1"""
    met(day, REACT).raf_move().raid_move()
    assert day.where("74") == day.where("II/A") == ("2027", 12)


def test_a_dogfight_with_a_sweep_stays_where_it_is(day):
    """13.6.1"""
    dogfighting(day).raf_move().raid_move().pursuit().raf_combat().raid_combat()
    assert day.where("74") == day.where("I/A") == ("2030", 12)
    assert not day.told("combat")


def test_top_cover_climbs_back_when_its_dogfight_ends(day):
    """9.3.7, 13.6.1"""
    assert met(day, REACT).order("pancake 74").raf_move().unit("II/A").height == 16


def test_a_dogfight_has_no_interception_and_half_the_losses(day):
    """13.2.3, 13.6.1: the example."""
    dogfighting(day).roll_next(5, 5, 4, 5).phase(Phase.DOGFIGHT)
    assert (day.unit("74").losses, day.unit("I/A").losses) == (1, 1)
    assert not day.told("interception")


def test_the_higher_rating_attacks_in_a_dogfight_without_regard_to_vics_or_green(day):
    """3.2.4, 13.6.1"""
    dogfighting(day, vic=True, green=True).phase(Phase.DOGFIGHT)
    assert day.said("combat")[0].startswith("An Me109 Gruppe fires on 74 Sqn (column +1)")
    assert day.modifiers("combat") == [{}, {}]


@pytest.mark.parametrize(("die", "first"), [(3, "74 Sqn"), (4, "An Me109")])
def test_a_die_breaks_a_tie_in_a_dogfight(day, die, first):
    """13.6.1"""
    dogfighting(day).with_unit("I/A", disruption=1).roll_next(die).phase(Phase.DOGFIGHT)
    assert fights(day)[0].startswith(first)


def test_an_outsider_attacks_a_dogfighter_who_is_out_of_his_vics_and_then_joins(day):
    """13.4.1, 13.6.1"""
    dogfighting(day, vic=True).with_raid("Me109", id="B").stalking(id="B").raid_combat()
    assert "column +1" in day.said("combat")[0]
    assert day.unit("I/B").dogfight == day.unit("I/A").dogfight == 1


def test_an_outsider_joins_a_dogfight_even_if_its_own_target_has_left(day):
    """13.6.1"""
    dogfighting(day, "Me109, Me109").with_squadron("111").tallied("111")
    day.roll_next(*USUAL, 6, 6).raf_combat()
    assert day.unit("111").dogfight == day.unit("74").dogfight == 1


def test_a_wing_breaks_up_in_a_dogfight(day):
    """13.6.1, 20.2"""
    met(day, REACT, names="74, 54")
    assert sorted(it.units for it in day.room.formations.values()) == [["54"], ["74"]]


def test_a_wing_has_a_point_against_bombers(day):
    """20.2.3"""
    assert met(day, USUAL, "He111", "74, 54").modifiers("combat")[0] == {"wing": 1}


@pytest.mark.parametrize(("in_vics", "edge"), [("74", "+1"), ("54", "0")])
def test_a_wing_defends_whole_and_only_its_leaders_vics_count(day, in_vics, edge):
    """20.2.3"""
    day.with_squadron("74, 54").with_unit(in_vics, vic=True).with_raid("Me109").stalking()
    assert f"74 Sqn and 54 Sqn (column {edge})" in day.raid_combat().said("combat")[0]


def test_a_wing_looks_once_and_all_share_the_tally(day):
    """12.1.4, 20.2.2: the example."""
    day.with_squadron("242, 310, 19", "2026").with_raid().detected()
    assert len(day.raf_combat().told("looked")) == 1
    assert day.seeing().raf_combat().formation("19").tally == 1


def test_a_wing_hears_by_its_leaders_radio(day):
    """20.2.2"""
    day.with_squadron("74, 32", "Oxford").order("vector 32 to Reading").raf_move()
    assert day.formation().to == day.spot("Reading")


def gathering(day, names, height=10):
    for name in names.split(", "):
        day.with_squadron(name, "Duxford", height)
    return day.order(f"wing {names} over Duxford")


@pytest.mark.parametrize(
    ("sky", "height", "die", "formed"),
    [
        ("clear", 10, 4, True),
        ("clear", 10, 5, False),
        ("clear", 12, 1, False),
        ("overcast 10", 10, 1, True),
        ("overcast 10", 10, 2, False),
    ],
)
def test_a_wing_forms_over_an_airfield_at_angels_10_or_less(day, sky, height, die, formed):
    """20.2.1"""
    gathering(day.with_weather(sky), "242, 19", height).roll_next(die).phase(Phase.FORM_UP)
    assert (day.formation("19") is day.formation("242")) is formed


def test_a_wing_may_gather_below_the_cloud(day):
    """20.2.1"""
    day.with_weather("overcast 10").order("wing 242, 19 over Duxford angels 4").turns(4)
    assert day.formation("19").units == ["242", "19"]


@pytest.mark.parametrize("text", ["wing 242, 74", "wing 74, 54 over Dover", "wing 74"])
def test_a_wing_is_of_one_group_and_needs_an_airfield(day, text):
    """20.2.1"""
    assert "20.2.1" in day.refused(text)


def test_a_pair_that_takes_off_together_is_a_wing_at_once(day):
    """20.2.5"""
    day.room.limit = 2
    assert day.order("wing 54, 74").turns().formation().units == ["54", "74"]
    assert not day.told("gathering")


def test_a_balbo_needs_two_successes(day):
    """20.2.6: the example."""
    gathering(day, "242, 310, 19").roll_next(2, 5, 3)
    assert [len(day.phase(Phase.FORM_UP).formation("242").units) for _ in range(3)] == [1, 1, 3]
