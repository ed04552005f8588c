"""8.0: jamming and detection."""

import pytest

from games.bomber_command.terms import GERMAN, RaidKind
from games.bomber_command.view import When
from tests.games.bomber_command import scenes
from tests.games.bomber_command.tables import TWIN

STREAM = ["H5", "I5"]


@pytest.fixture
def two_raids(berlin):
    """On turn 4 the main force is in J5, and Mosquitos are in K3."""
    return berlin.with_raid(RaidKind.MOSQUITO, "D3 L3 Berlin", "Berlin", id="B")


@pytest.mark.parametrize(
    ("dice", "naxos", "heads", "streams"),
    [
        ((1, 3), True, [], []),
        ((2, 3), False, [], []),
        ((2, 3), True, ["J5"], []),
        ((2, 4), False, ["J5", "K3"], []),
        ((2, 4), True, ["J5", "K3"], STREAM),
        ((3, 4), False, ["J5", "K3"], STREAM),
    ],
)
def test_one_roll_against_jamming_shows_every_raid(two_raids, dice, naxos, heads, streams):
    """7.2.2, 8.0, 8.2, 8.2.1"""
    two_raids.state.air.naxos = naxos
    assert scenes.detection(two_raids.roll_next(*dice)).counters() == (heads, streams)


@pytest.mark.parametrize(("dice", "heads"), [((1, 3), []), ((2, 3), ["J5"])])
def test_a_tie_shows_an_infiltrated_raid(two_raids, dice, heads):
    """8.2"""
    two_raids.with_fighter(TWIN, raid="A").roll_next(*dice)
    assert scenes.detection(two_raids).counters() == (heads, [])


def test_naxos_finds_a_decoy_as_it_does_a_main_force(berlin):
    """4.3.4, 8.2"""
    berlin.with_raid(RaidKind.DECOY).roll_next(2, 3).state.air.naxos = True
    assert scenes.detection(berlin).counters() == (["J5"], [])


def test_stream_counters_off_the_map_are_ignored(berlin):
    """8.2.1"""
    assert scenes.detection(berlin.roll_next(6, 5), turn=1).counters() == (["D5"], ["C6"])


def test_naxos_helps_only_detection_and_beleuchter_only_infiltration(berlin):
    """8.1"""
    berlin.state.air.naxos = berlin.state.air.beleuchter = True
    assert scenes.detection(berlin).modifiers("detection") == [0]
    assert scenes.infiltration(berlin).modifiers("infiltration") == [1]


def test_jamming_changes_add_up_and_stop_at_the_end_of_the_track(berlin):
    """8.1: the track here starts at 3."""
    berlin.with_cards(71, 72, 73).fighter_move().answer(GERMAN, "play 71; play 72; play 73")
    assert berlin.finish().state.air.jamming == 3
    scenes.infiltration(scenes.detection(berlin).finish())
    assert [it.roll.against for it in berlin.told("detection", "infiltration")] == [3, 5]


def test_jamming_and_its_markers_outlast_the_turn(berlin):
    """8.1"""
    berlin.with_cards(69, 71, 77).play_from(1).answer(GERMAN, "play 69; play 71; play 77")
    air = berlin.pass_until(lambda: berlin.state.turn == 3).state.air
    assert (air.jamming, air.naxos, air.beleuchter) == (4, True, True)


def test_a_raids_id_comes_out_with_its_first_loss(berlin):
    """8.3"""
    scenes.flak(scenes.detection(berlin.roll_next(6, 5)))
    assert berlin.view(GERMAN).boxes == ()
    scenes.flak(berlin.roll_next(2, 3), turn=6)
    assert [(box.id, box.kind, box.losses) for box in berlin.view(GERMAN).boxes] == [("A", None, 1)]


def test_removing_naxos_after_the_roll_does_not_change_its_result(berlin):
    """6.2, 8.2"""
    berlin.strict().with_cards(25).roll_next(2, 3).state.air.naxos = True
    scenes.detection(berlin).play(25, at=When.DETECTED).finish()
    assert (berlin.state.air.naxos, berlin.counters()) == (False, (["J5"], []))
