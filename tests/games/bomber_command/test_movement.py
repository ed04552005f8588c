"""7.0 to 7.3: how fighters and raids move."""

import pytest

from games.bomber_command.pieces import Seen
from games.bomber_command.terms import BRITISH, GERMAN, AttackKind, RaidKind
from games.bomber_command.view import Asked
from tests.games.bomber_command.tables import DANISH, DORNIER, JUNKERS, SINGLE, TWIN

OVER_THE_RUHR = "D6 J6 N4"
"""It enters J6, which has area flak, as the first hex of turn 4."""


def fly(night, text=""):
    return night.fighter_move().answer(GERMAN, text, at=Asked.FLY)


def deploying(night):
    return night.with_orders(GERMAN, "ask deployment").deployment().pass_to(GERMAN, Asked.DEPLOY)


def turns_under_flak(night):
    for turn in range(1, 7):
        night.raid_move(turn).finish()
    return [event.turn for event in night.told("flak")]


@pytest.mark.parametrize("unit", [TWIN, SINGLE])
def test_a_unit_flies_up_to_two_hexes(berlin, unit):
    """7.0, 7.1"""
    berlin.with_fighter(unit, "J4")
    assert fly(berlin).fighter(unit).hex == "J4"
    assert fly(berlin, f"send {unit} to J5").fighter(unit).hex == "J5"
    assert fly(berlin, f"send {unit} to J9").fighter(unit).hex == "J7"


@pytest.mark.parametrize(("goal", "hex_"), [("J9", "J6"), ("stay", "J5")])
def test_a_scramble_marker_allows_one_hex_and_then_comes_off(berlin, goal, hex_):
    """2.3.4, 7.1"""
    fly(berlin.with_fighter(TWIN, "J5", scrambling=True), f"send {TWIN} to {goal}")
    assert (berlin.fighter(TWIN).hex, berlin.fighter(TWIN).scrambling) == (hex_, False)


@pytest.mark.parametrize(
    ("start", "scrambling", "goal", "end"),
    [
        ("Jutland", False, "I3", "I1"),
        ("Jutland", True, "I3", "Jutland"),
        ("I1", False, "Jutland", "Jutland"),
        ("I1", True, "Jutland", "I1"),
        ("I2", False, "Jutland", "I1"),
    ],
)
def test_jutland_is_a_whole_move_from_i1(berlin, start, scrambling, goal, end):
    """7.1.1"""
    fly(berlin.with_fighter(DANISH, start, scrambling=scrambling), f"send {DANISH} to {goal}")
    assert berlin.fighter(DANISH).hex == end


def test_counters_stay_up_until_raid_move_and_leave_a_record(berlin):
    """7.2, 7.2.5, 8.2"""
    fly(berlin.on_turn(3).roll_next(6, 5).detection())
    assert berlin.counters() == (["H5"], ["F5", "G6"])
    assert berlin.raid_move(4).counters() == ([], [])
    assert [(it.turn, it.hex) for it in berlin.view(GERMAN).sightings if it.how is Seen.HEAD] == [
        (3, "H5")
    ]


def test_bombers_do_not_halt_on_their_city(berlin):
    """7.2, 10.2"""
    berlin.raid_move(5)
    assert berlin.view(BRITISH).raids[0].hexes == ("J4", "K5", "J5")
    assert [marker.city for marker in berlin.view(GERMAN).bomb_markers] == ["Hannover"]


def test_gardening_halts_on_its_mine_hex_and_flies_on(berlin):
    """4.3.3, 7.2"""
    berlin.with_raid(RaidKind.GARDENING, "D3 H3 C6", "H3")
    held = [berlin.raid_move(turn).view(BRITISH).raids[0].hexes for turn in (2, 3, 4)]
    assert held == [("G3",), ("H3",), ("F4",)]


@pytest.mark.parametrize(
    ("kind", "turns"),
    [
        (RaidKind.MAIN, [4, 5]),
        (RaidKind.DECOY, [4, 5]),
        (RaidKind.MOSQUITO, [4]),
        (RaidKind.GARDENING, [4]),
    ],
)
def test_a_berlin_stream_takes_two_turns_to_pass_a_hex(berlin, kind, turns):
    """7.2.1, 7.2.2, 9.1.2"""
    berlin.with_raid(kind, "D6 J6 N4 Berlin N1 Peenemünde", "Peenemünde")
    assert turns_under_flak(berlin) == turns


def test_a_downfall_stream_passes_a_hex_in_one_turn(downfall):
    """7.2.1, 7.2.3, 9.1.2"""
    downfall.with_raid(route=f"{OVER_THE_RUHR} Peenemünde", target="Peenemünde")
    assert turns_under_flak(downfall) == [4]


@pytest.mark.parametrize(("answer", "stream"), [("", "J5"), ("stretch A", "I5")])
def test_a_downfall_stream_lies_with_its_head_or_one_hex_behind(downfall, answer, stream):
    """7.2.3, 8.2.1"""
    downfall.strict().on_turn(4).roll_next(6, 5).detection()
    assert downfall.answer(BRITISH, answer, at=Asked.STREAMS).counters() == (["J5"], [stream])
    assert downfall.raid_move(5).view(BRITISH).raids[0].hexes == ("J4",)


def test_a_stretched_stream_can_be_infiltrated(downfall):
    """7.2.3"""
    downfall.with_orders(BRITISH, "policy streams long").with_fighter(TWIN, "I5")
    downfall.on_turn(4).roll_next(6, 5, 6, 5).detection().tame_boar()
    assert downfall.answer(GERMAN, f"infiltrate {TWIN} at I5").fighter(TWIN).raid == "A"


def test_a_stream_lands_only_when_its_tail_is_in_england(berlin):
    """7.2.4, the illustration"""
    berlin.raid_move(10).deployment()
    assert berlin.view(BRITISH).raids[0].hexes == ("C6",)
    assert (berlin.view(GERMAN).in_england, berlin.raid().recovered) == (1, False)
    berlin.raid_move(11).deployment()
    assert (berlin.view(GERMAN).in_england, berlin.raid().recovered) == (0, True)


def test_leaving_the_map_costs_a_hex(downfall):
    """7.2, 7.2.4"""
    assert downfall.raid_move(9).view(GERMAN).in_england == 0
    assert downfall.raid_move(10).view(GERMAN).in_england == 1


def test_an_escort_is_not_on_the_map_until_it_splits(berlin):
    """4.4.1 and its example: it splits in I5, after one hex, and flies one more."""
    berlin.with_raid(RaidKind.MOSQUITO, "C6 H5 I5 I2", "I2", id="B", parent=0, split=6)
    berlin.with_fighter(TWIN, "H5", gci=True).with_fighter(JUNKERS, raid="A")
    berlin.raid_move(3)
    assert [hex_ for hex_, _, _ in berlin.markers()] == ["G6", "H5"]
    assert berlin.finish().roll_next(6, 5).detection().counters()[0] == ["H5"]
    berlin.with_fighter(DORNIER, "I5", gci=True).raid_move(4)
    assert berlin.view(BRITISH).raids[1].hexes == ("I4",)
    assert berlin.markers().count(("I5", AttackKind.GCI, "")) == 2
    assert berlin.fighter(JUNKERS).raid == "A"


def test_an_escort_does_not_split_after_its_parents_second_hex(berlin):
    """4.4.1: it splits as the parent leaves H5, in the next turn."""
    berlin.with_raid(RaidKind.MOSQUITO, "C6 H5 H2", "H2", id="B", parent=0, split=5)
    berlin.with_fighter(TWIN, "I6", gci=True)
    assert berlin.raid_move(3).finish().view(BRITISH).raids[1].hexes == ()
    assert berlin.raid_move(4).view(BRITISH).raids[1].hexes == ("H3",)
    assert berlin.markers().count(("H5", AttackKind.GCI, "")) == 2


def test_a_unit_is_stacked_only_at_deployment(berlin):
    """2.1.1, 7.3"""
    fly(berlin.with_fighter(TWIN, "K4"), f"send {TWIN} to Hannover")
    assert (berlin.fighter(TWIN).hex, berlin.fighter(TWIN).box) == ("K5", "")
    assert berlin.deployment().fighter(TWIN).box == "Hannover"


def test_a_hex_holds_units_on_its_city_on_its_beacon_and_loose(berlin):
    """2.1.1, 2.1.2, 7.3, the illustrations"""
    berlin.with_fighter(SINGLE, "L4").with_fighter(TWIN, "Braunschweig").with_fighter(JUNKERS, "L4")
    text = f"stack {SINGLE} on Braunschweig; stack {TWIN} on Gertrud; leave {JUNKERS}"
    deploying(berlin).answer(GERMAN, text)
    boxes = [berlin.fighter(unit).box for unit in (SINGLE, TWIN, JUNKERS)]
    assert boxes == ["Braunschweig", "Gertrud", ""]


def test_a_unit_stacks_only_in_its_own_hex(berlin):
    """7.3"""
    deploying(berlin.with_fighter(TWIN, "K5"))
    assert "7.3" in berlin.refusal(GERMAN, f"stack {TWIN} on Gertrud")


def test_leaving_a_box_is_free(berlin):
    """7.3"""
    fly(berlin.with_fighter(TWIN, "Hannover"), f"send {TWIN} to K7")
    assert (berlin.fighter(TWIN).hex, berlin.fighter(TWIN).box) == ("K7", "")


@pytest.mark.parametrize(("marker", "rule"), [("scrambling", "7.4.2"), ("rtb", "7.4.3")])
@pytest.mark.parametrize("order", [f"stack {DORNIER} on Ludwig", f"gci {DORNIER}"])
def test_a_marker_bars_deployment(berlin, marker, rule, order):
    """7.3, 7.4.2, 7.4.3, 9.3"""
    deploying(berlin.with_fighter(DORNIER, "I5", **{marker: True}))
    assert rule in berlin.refusal(GERMAN, order)
