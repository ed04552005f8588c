"""9.2: British patrols. The GCI column loses one from 8, and disrupts from 10."""

import pytest

from games.bomber_command.terms import BRITISH, GERMAN, Status
from games.bomber_command.view import Asked
from tests.games.bomber_command import scenes
from tests.games.bomber_command.tables import DETACHMENT, TWIN


@pytest.fixture
def night(downfall):
    downfall.state.air.patrols = [2, 3]
    return downfall.with_orders(BRITISH, "ask scramble, recovery")


@pytest.mark.parametrize(
    ("dice", "lost", "depleted"), [((2, 2), 0, False), ((2, 3), 1, False), ((6, 1), 1, True)]
)
def test_a_patrol_rolls_on_the_gci_column_where_disruption_depletes(night, dice, lost, depleted):
    """9.2, 9.2.1, 9.2.4: its doubles and sixes mean nothing."""
    scenes.scramble(night).roll_next(*dice).answer(BRITISH, f"patrol 3 on {TWIN}")
    assert (night.fighters_lost, night.fighter(TWIN).depleted) == (lost, depleted)
    assert [it.kind for it in night.told("british attack", "take-off", "defensive fire")] == [
        "british attack",
        "take-off",
    ]


def test_a_patrol_sends_a_detachment_home(night):
    """9.2.1, 9.8.1"""
    scenes.scramble(night, DETACHMENT).roll_next(4, 3).answer(BRITISH, f"patrol 3 on {DETACHMENT}")
    assert night.fighter(DETACHMENT).rtb


def test_weather_and_light_modify_a_patrol(night):
    """9.2.1, 9.2.4"""
    night.with_weather("cloud", "3JD").state.sky.visibility = 1
    scenes.scramble(night).answer(BRITISH, f"patrol 3 on {TWIN}")
    assert night.modifiers("british attack") == [3 - 2 + 1]


def test_a_patrol_attacks_a_landing_unit_after_its_roll(night):
    """5.0, 9.2.4"""
    scenes.landing(night)
    assert night.told("landed")
    assert "9.2.5" in night.refusal(BRITISH, f"patrol 3 on {TWIN} airfield")
    night.roll_next(6, 5).answer(BRITISH, f"patrol 3 on {TWIN}")
    unit = night.fighter(TWIN)
    assert (night.fighters_lost, unit.status, unit.depleted) == (1, Status.REARMING, False)


def test_a_unit_meets_one_patrol_a_phase(night):
    """9.2.4"""
    text = f"patrol 3 on {TWIN}; patrol 2 on {TWIN} airfield"
    assert "9.2.4" in scenes.scramble(night).refusal(BRITISH, text)


def test_a_patrol_is_away_for_as_many_turns_as_its_strength(night):
    """9.2.4, the example, though it missed."""
    night.play_from(2).answer(GERMAN, f"send {TWIN} to K5", at=Asked.FLY)
    night.answer(BRITISH, f"patrol 3 on {TWIN}")
    assert night.pass_until(lambda: night.state.turn == 4).state.air.patrols == [2]
    assert night.pass_until(lambda: night.state.turn == 5).state.air.patrols == [2, 3]


@pytest.mark.parametrize(
    ("die", "status", "rolls"), [(2, Status.AIRBORNE, 1), (3, Status.CLOSED, 0)]
)
def test_an_airfield_closes_on_six_with_no_scramble_roll(night, die, status, rolls):
    """9.2.5"""
    scenes.scramble(night).roll_next(die).answer(BRITISH, f"patrol 3 on {TWIN} airfield")
    assert (night.fighter(TWIN).status, len(night.told("take-off"))) == (status, rolls)
    assert night.state.air.patrols == [2]


@pytest.mark.parametrize("weather", ["fog", "heavy cloud"])
def test_thick_weather_hides_an_airfield(night, weather):
    """9.2.5"""
    scenes.scramble(night.with_weather(weather, "3JD"))
    assert "9.2.5" in night.refusal(BRITISH, f"patrol 3 on {TWIN} airfield")
