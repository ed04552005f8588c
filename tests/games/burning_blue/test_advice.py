"""Suggestions leave a person's own orders alone, and a draft warns of what it will cost."""

import pytest

from games.burning_blue.asks import advice
from games.burning_blue.rules import parting
from games.burning_blue.terms import RAF, Duty
from games.core import typed
from tests.games.burning_blue.position import noon

ADVICE = "intercept 74 hostile 1; orbit 32 over Dover"


@pytest.fixture
def day():
    return noon().with_squadron("74").with_squadron("32").with_raid().detected()


def advised(day, text=ADVICE):
    """What is left of this answer of the computer's, as it would be typed."""
    decision = day.control().match.decision(RAF)
    bare = [
        type(it)(it.verb, it.args[:-1]) if it.args[-1] == advice.OWN else it
        for it in typed.parse(decision, text)
    ]
    return typed.spell(decision, advice.suggestion(decision, day.state.desk, tuple(bare)))


def named(lines):
    return [it.split()[1] for it in lines]


def test_a_squadron_with_a_persons_order_gets_no_suggestion_until_it_is_released(day):
    assert named(advised(day.order("orbit 74 over Kenley"))) == ["32"]
    assert named(advised(day.order("release 74"))) == ["74", "32"]
    assert day.state.desk.orders["74"].duty is Duty.ORBIT


def test_a_suggestion_that_was_confirmed_can_be_replaced_by_the_next(day):
    day.order("; ".join(advised(day)))
    assert day.state.desk.orders["74"].duty is Duty.INTERCEPT
    assert named(advised(day)) == ["74", "32"]


def test_no_suggestion_cancels_a_persons_scramble(day):
    assert advised(day.order("orbit 54 over Dover"), "cancel 54") == []


def test_a_persons_order_lapses_when_the_squadron_turns_for_home(day):
    assert advice.still_own(day.order("orbit 74 over Kenley").state.desk) == {"74"}
    parting.recall(day.state, ["74"], " for fuel")
    assert advice.still_own(day.state.desk) == set()


@pytest.mark.parametrize(("spare", "warned"), [(1, False), (0, True)])
def test_a_scramble_beyond_the_known_response_level_is_warned_of(day, spare, warned):
    """20.1"""
    day.room.response = 2 * (day.kit.conditions.response - spare)
    decision = day.control().match.decision(RAF)
    lines = decision.describe(decision.plan(typed.parse(decision, "orbit 54 over Kenley")))
    assert any("may cost 3 VP" in it for it in lines) is warned
