"""Skipping routine prompts until a public event."""

import pytest

from games.bomber_command.policies import WAKES
from games.bomber_command.terms import BRITISH, GERMAN
from games.bomber_command.view import Asked
from games.core import catalogue, typed
from games.core.dice import seed_from
from games.core.events import heard_by
from games.core.match import Match


def night(orders, **options):
    """Each prompt from turn 1 on, with the events told before it."""
    game = catalogue.load("bomber-command")
    match, events = Match.start(game, seed_from(3), "berlin", options)
    for seat, text in orders.items():
        match.instruct(seat, typed.parse(game.standing_orders(match.view(seat)), text))
    while not match.result:
        view = match.view(match.waiting[0])
        if view.turn:
            yield view, events
        events = events + match.answer(view.seat, game.computer(view, (), 0))


@pytest.mark.parametrize(
    ("seat", "wake"), [(BRITISH, "scramble"), (BRITISH, "bomb drop"), (GERMAN, "sighting")]
)
def test_no_routine_prompt_comes_before_the_event_and_all_come_after(seat, wake):
    routine = (Asked.DRAW, Asked.CARDS, Asked.FLY)
    view, events = next(
        (view, events)
        for view, events in night({seat: f"carry on until {wake}"})
        if view.seat == seat and view.ask.kind in routine
    )
    woke = next(event for event in heard_by(None, events) if event.kind in WAKES[wake].kinds)
    assert view.turn == woke.turn + 1
    assert not view.standing
    assert [event.audience for event in events if event.kind == "woken"] == [(seat,)]


def test_britain_carrying_on_to_the_end_is_asked_only_to_bomb():
    asked = {view.ask.kind for view, _ in night({BRITISH: "carry end"}) if view.seat == BRITISH}
    assert {Asked.AIM, Asked.LOAD} <= asked <= {Asked.AIM, Asked.LOAD, Asked.PLACE, Asked.FIRES}


def test_carrying_on_does_not_skip_a_stop_that_was_asked_for():
    prompts = night({BRITISH: "carry end; ask detection"})
    view = next(view for view, _ in prompts if view.seat == BRITISH)
    assert (view.turn, view.window.when) == (1, "detection")
