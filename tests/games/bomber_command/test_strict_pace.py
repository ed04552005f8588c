"""6.2: a strict table stops at every window, whatever the hands hold."""

import pytest

from games.bomber_command.terms import BRITISH, GERMAN
from games.bomber_command.view import Asked, When
from tests.games.bomber_command import scenes
from tests.games.bomber_command.tables import JUNKERS, TWIN


@pytest.fixture
def night(berlin):
    """Neither side ever has a use for its card."""
    return berlin.strict().with_cards(21, 88)


def test_a_busy_turn_offers_every_window(night):
    night.with_fighter(TWIN, "K5").with_fighter(JUNKERS, "I6", fuel=1).play_from(6)
    night.answer(GERMAN, "send ready to K5", at=Asked.FLY)
    scripts = {Asked.TAME_BOAR: f"infiltrate {TWIN}", Asked.AIM: "aim 1", Asked.LOAD: "he 7"}
    windows = set()
    while night.state.turn == 6:
        seat = night.waiting[0]
        window = night.view(seat).window
        windows.add((seat, window and window.when))
        if window and window.when in (When.DETECTION, When.INFILTRATION):
            night.state.dice.script[:] = [5, 4]
        if night.asked in scripts:
            night.answer(seat, scripts.pop(night.asked))
        else:
            night.pass_once()
    both = [When.PHASE, When.RAID_MOVE, When.ATTACK, When.DETECTION, When.INFILTRATION]
    both += [When.MARKING, When.CONVERSION]
    british = [When.SCRAMBLE, When.AFTER_ATTACK, When.DETECTED, When.RECOVERY]
    assert windows >= {
        *((BRITISH, when) for when in (*both, *british, When.CONCENTRATION, When.ACCURACY)),
        *((GERMAN, when) for when in (*both, When.BOMB_DROP, When.TAME_BOAR, When.ERRORS)),
    }


def test_the_side_that_rolls_plays_first(night):
    assert scenes.detection(night).prompts() == [
        (GERMAN, When.DETECTION),
        (BRITISH, When.DETECTION),
    ]


def test_a_window_goes_round_until_both_pass(night):
    scenes.detection(night.with_cards(7, 80)).answer(GERMAN).play(7)
    assert night.asked == Asked.REPLY
    night.answer(GERMAN).play(80).answer(BRITISH)
    assert night.prompts() == [(BRITISH, When.DETECTION), (GERMAN, When.DETECTION)]
    assert night.modifiers("detection") == [2 - 1]


def test_no_standing_order_plays_a_card(night):
    assert scenes.detection(night.with_cards(7, 80)).finish().modifiers("detection") == [0]


@pytest.mark.parametrize(
    ("scene", "when", "kind", "cloud"),
    [(scenes.scramble, When.SCRAMBLE, "take-off", 1), (scenes.landing, When.RECOVERY, "landed", 2)],
)
def test_germany_may_play_before_a_scramble_or_a_landing(night, scene, when, kind, cloud):
    """6.2: the Weather card brings cloud to 3JD."""
    scene(night.with_cards(70).roll_next(1)).play(70, at=when)
    assert night.finish().modifiers(kind) == [cloud]


def test_britain_may_play_between_tame_boar_and_deployment(night):
    """6.2: a unit sent home cannot go on GCI."""
    night.with_cards(1).with_fighter(TWIN, "H5", depleted=True).deployment().play(1, f"on {TWIN}")
    assert "7.4.3" in night.refusal(GERMAN, f"gci {TWIN}", at=Asked.DEPLOY)


def test_both_sides_have_a_last_window_before_the_draw(night):
    """6.2"""
    assert night.on_turn(2).bombing().prompts() == [(BRITISH, When.PHASE), (GERMAN, When.PHASE)]
