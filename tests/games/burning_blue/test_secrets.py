"""2.1.1, 11.1.2: two days that the rules do not yet tell apart look the same to the RAF."""

import msgspec
import pytest

from games.burning_blue.raids import Feint
from games.burning_blue.terms import LUFTWAFFE, RAF, Course, Phase
from games.core import typed
from games.core.dice import Dice, seed_from
from tests.games.burning_blue.position import NOON, Position, noon
from tests.games.burning_blue.tables import BALLOONS

PACES = ["standing", "strict"]


def as_the_raf_saw(day):
    """Every view and message to the end of the prompts, with who was waited on."""
    views = [day.view(RAF), day.view(None)]
    while day.waiting:
        views += [day.answer(day.waiting[0]).view(RAF), day.view(None)]
    return msgspec.json.encode(views), day.heard(RAF)


def for_turns(day, count):
    return [as_the_raf_saw(day.phase(*list(Phase)[2:])) for _ in range(count)]


def far_off(day):
    """A raid that keeps the game going, and does nothing else."""
    return day.with_raid(place="Caen", id="P", delay=18)


@pytest.mark.parametrize("pace", PACES)
def test_a_hidden_raid_leaves_no_trace_in_prompts_or_messages(pace):
    """Its navigation, its failed tallies, its orbit and its recovery are all unseen."""

    def sky(busy):
        day = far_off(noon(pace=pace)).with_squadron("74", "2026")
        if busy:
            day.with_raid(place="1730", out=("1727",), target="Yeovil")
            day.with_raid("Me109", "2330", id="B", out=("2326",), orbit="2326", stay=2)
            day.with_raid("Me109", "1538", id="C", out=())
        return for_turns(day, 2)

    assert sky(busy=True) == sky(busy=False)


def test_hidden_draws_and_rolls_shift_no_public_die_or_card():
    def after(busy):
        day = noon()
        battle, day.state.dice = day.state, Dice(seed_from(1))
        for _ in range(25 * busy):
            battle.card("A")
            battle.hidden("navigation A", 2)
        battle.card("tallies")
        return battle.roll(6), battle.drawn["tallies"], day.view(RAF)

    assert after(busy=True) == after(busy=False)


def test_a_dummy_comes_and_goes_like_a_raid_that_forms_up_undetected():
    def activity(real):
        day = far_off(noon()).with_card(ch="0c+0")
        if real:
            day.with_raid(place="Calais", delay=2)
        else:
            day.plan.feints = [Feint(1, day.spot("Calais"), 0, 2)]
        seen = [as_the_raf_saw(day.phase(Phase.FORM_UP))]
        return [*seen, as_the_raf_saw(day.with_card(ch="9c+0").at("12:10").phase(Phase.FORM_UP))]

    assert activity(real=True) == activity(real=False)
    assert len(activity(real=True)[1][1]) == 2


def test_raids_are_numbered_and_listed_by_the_map_and_not_by_their_plots():
    def found(*places):
        day = noon().with_card(observers="0c+0")
        for name, place in zip("AB", places, strict=True):
            day.with_raid(place=place, id=name)
        return as_the_raf_saw(day.roll_next(6, 5).phase(Phase.EVENT).raid_move())

    assert found("2030", "1730") == found("1730", "2030")


def test_the_order_of_a_raids_units_tells_no_more_than_their_backs():
    def tallied(units):
        day = noon().seeing().with_policy(RAF, "target ask").with_squadron("74", height=16)
        day.with_raid(units).detected().raf_combat()
        return day.view(RAF), day.heard(RAF)

    assert tallied("He111, Me109 close, Me110 top 16") == tallied("Me109 top 16, Me110 top, Do17")


def test_menus_and_refusals_know_nothing_of_a_hidden_raid():
    def offered(hidden):
        day = noon().with_squadron("54").with_raid(place="2033").detected()
        day = day.with_raid(place="2426", id="B") if hidden else day
        replies = [day.refused(it) for it in ("intercept 74 hostile 2", "pancake 54 at Manston")]
        replies.append(typed.complete(day.match.decision(RAF), "intercept 74 "))
        day.answer(RAF).with_policy(RAF, "look ask").raf_combat()
        return replies, day.offers

    assert offered(hidden=True) == offered(hidden=False)


def test_the_luftwaffe_is_asked_about_confusion_whether_or_not_it_has_a_raid_to_show():
    def confused(other):
        day = noon().seeing("confusion").with_policy(LUFTWAFFE, "confusion ask")
        day.with_squadron("74", "2026").with_raid().detected()
        day = day.with_raid("Me109", "2023", id="B") if other else day
        assert day.raf_combat().waiting == (LUFTWAFFE,)
        assert day.said("looked") == ["74 Sqn does not find Hostile 1, and draws Confusion."]
        return as_the_raf_saw(day)

    assert confused(other=True) == confused(other=False)


def test_a_claim_of_the_true_weather_looks_like_any_other_miss():
    def missed(height, error, card):
        day = noon(pace="strict").with_weather("broken 14").with_card(good_clear=card)
        day.with_squadron("74", "2027", 8).with_raid(height=height).detected(error=error)
        return as_the_raf_saw(day.raf_combat().answer(RAF, "hostile 1"))

    assert missed(16, -4, "5") == missed(12, 0, "none")


def test_a_fight_does_not_give_away_german_ammunition_or_fuel():
    def fought(**log):
        day = noon().with_policy(RAF, "dogfight leave").with_squadron("74").with_raid("Me109")
        day.with_unit("I/A", **log).tallied().roll_hidden("cohesion", 1, 3)
        return as_the_raf_saw(day.raf_combat())

    assert fought(dry=True, due=NOON + 60) == fought()


def test_bombing_shows_its_points_and_not_their_reasons():
    def bombed(course, disruption, *dice):
        day = noon().with_raid(place="2020").with_unit("I/A", disruption=disruption)
        assert day.roll_hidden("navigation", *dice).raid_move().raid().course is course
        return as_the_raf_saw(day)

    assert bombed(Course.LOST, 0, 5, 5, 1) == bombed(Course.TRUE, 2, 3, 3)


def test_a_hidden_raids_cohesion_moves_the_air_picture_with_no_cause_given():
    day = noon().with_raid("Do17", "2328", 4, out=(BALLOONS, "2324"))
    day.roll_hidden("cohesion", 1, 1).roll_hidden("cables", 1).raid_move()
    assert [it.text for it in day.heard(RAF)] == [
        "The air picture slips a box, and is now degraded."
    ]
    assert (day.unit("I/A").losses, day.points) == (1, 0)


def test_fuel_losses_are_kept_off_the_track():
    def recovered(due):
        day = noon().with_raid("Me109", "1541", out=()).with_unit("I/A", due=due).raid_move()
        return day.unit("I/A").losses, as_the_raf_saw(day)

    (lost, late), (none, early) = recovered(NOON - 10), recovered(NOON + 60)
    assert (lost, none, late) == (4, 0, early)


def test_an_empty_patrol_box_looks_like_no_patrol_at_all():
    def flown(patrol):
        day = noon(pace="strict").with_squadron("74", "1636")
        return as_the_raf_saw((day.with_patrol(box=5) if patrol else day).raid_combat())

    assert flown(patrol=True) == flown(patrol=False)


def test_a_campaigns_fog_and_seed_lift_only_at_its_end():
    """23.2: the seed is shown with the result, and would tell every later game's draws."""
    day = Position(games="2").run()
    between = 0
    while day.waiting:
        assert day.match.result is None
        assert [day.view(seat).staff for seat in (RAF, None)] == [None, None]
        between += day.room.game == 2
        text = "wait end" if day.asked == "Fighter control" else ""
        day.answer(day.waiting[0], text)
    assert between
    assert len(day.told("over")) == 2
    assert len(day.view(None).staff.missions) == 2
    assert not [it for it in day.heard(RAF)[:-1] if "chit" in it.text.lower()]
