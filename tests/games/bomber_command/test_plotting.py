"""3.5, 4.0: plotting, and what is said of a plot that will not do."""

import pytest

from games.bomber_command import routes
from games.bomber_command.rules.setup import PlotRaids
from games.bomber_command.terms import BRITISH, GERMAN, RaidKind
from games.bomber_command.view import Target
from games.core import typed
from tests.games.bomber_command.position import ROUTE, Position

MAIN = f"main {ROUTE}"
DECOY = "decoy D3 F2 F4 C6"


def plotting(scenario="berlin", *targets, seed=0):
    night = Position(scenario, seed=seed).laid_out()
    night.state.raids, night.state.targets = {}, list(targets or [Target("Hannover", 7)])
    return night.run(PlotRaids(seats=[BRITISH]))


def late_war():
    return plotting("downfall", Target("Hannover", 7), Target("Kassel", 3))


def plots(night):
    return [raid.plot for raid in night.view(BRITISH).raids]


def spaced(*orders):
    """Raids that enter too far apart to meet."""
    turns = [f"enter {n} on turn {2 * n}" for n in range(2, len(orders) + 1)]
    return "; ".join([*orders, *turns])


def mosquitos(count):
    cities = ("Berlin", "Bremen", "Emden", "Lübeck", "Münster", "Nürnberg")
    return [f"mosquito {city}" for city in cities[:count]]


def test_a_route_is_typed_as_its_waypoints():
    """2.5, 3.5.2, 4.0, 4.2, 4.3.1: no other raid has to fly."""
    [plot] = plots(plotting().answer(BRITISH, "C6 H5 Hannover I3 C6"))
    assert " ".join(plot.track) == "C6 D5 E6 F5 G6 H5 I5 J5 K5 J4 J3 I3 H3 G4 F4 E5 D5 C6"
    assert (plot.kind, plot.target, plot.entry) == (RaidKind.MAIN, "Hannover", 1)


@pytest.mark.parametrize("name", ["Osnabruck", "osnabrueck", "OSNABRÜCK"])
def test_a_city_needs_no_umlaut(name):
    night = plotting().answer(BRITISH, spaced(MAIN, f"mosquito {name}"))
    assert plots(night)[1].target == "Osnabrück"


def test_a_misspelt_city_gets_a_suggestion():
    assert "Hannover" in plotting().refusal(BRITISH, "main C6 H5 Hanovre I3 C6")


@pytest.mark.parametrize(
    ("text", "rule", "mend"),
    [
        ("", "4.0", "main force"),
        ("mosquito Berlin", "4.0", "main force"),
        ("main E6 H5 Hannover I3 C6", "4.2", "D5"),
        ("main C6 H5 Hannover I3", "4.2", "C7"),
        ("main C6 H5 J5 J3 I3 C6", "3.5.2", "Hannover"),
        ("main C6 F4 F6 H5 H6 J5 K5 I3 C6", "4.2.1", "F6"),
        ("main C6 H5 Hannover K3 H4 H2 F3 F4 C6", "4.2.1", "K3"),
        (f"{MAIN}; mosquito Hannover", "4.3.2", "Hannover"),
        (f"{MAIN}; mosquito Amsterdam", "3.3.1", "Amsterdam"),
        (f"{MAIN}; gardening D3 F2 F4 C6", "4.3.3", "H3"),
        (f"{MAIN}; decoy D6 G7 G5 C7", "4.3.4", "G7"),
        (f"{MAIN}; decoy D6 H6 D6 C6", "4.3.4", "H6"),
        (f"{MAIN}; decoy D5 J5 D5 C6", "4.3.4", "decoy"),
        (f"{MAIN}; decoy D3 D4 D3 D4 D3 D4 D3 D4 D3 D5 C6", "4.3.4", "8"),
        (f"{MAIN}; enter 1 on turn 17", "4.2.2", "16"),
        (f"{MAIN}; drop 1", "4.0", "route"),
        (f"{MAIN}; escort 1 Bremen H4 J4 H3 C6", "4.4.1", "H4"),
    ],
)
def test_a_bad_plot_is_refused_with_its_rule_and_a_way_out(text, rule, mend):
    """3.3.1, 3.5.2, 4.2, 4.2.1, 4.3, 4.3.2, 4.3.3, 4.3.4"""
    night = plotting()
    refusal = night.refusal(BRITISH, text)
    assert f"({rule}" in refusal
    assert mend in refusal
    assert not night.state.raids


def test_a_crooked_leg_is_refused_with_routes_that_work():
    """4.2.1"""
    refusal = plotting().refusal(BRITISH, "main C6 Hannover I3 C6")
    assert "4.2.1" in refusal
    assert refusal.mends
    for mend in refusal.mends:
        night = plotting()
        night.match.answer(BRITISH, (mend,))
        assert plots(night)[0].target == "Hannover"


@pytest.mark.parametrize("leg", ["E5 F5 G5", "E6 F5 G6"])
def test_a_spine_is_one_leg_on_either_side(leg):
    """4.2.1, the illustration"""
    [plot] = plots(plotting().answer(BRITISH, f"main D5 {leg} H5 J5 Hannover I3 C6"))
    assert " ".join(plot.track[1:4]) == leg
    assert routes.leg_ends(plot.track[:5]) == [4]


def test_four_legs_out_and_four_home_are_allowed():
    """4.2.1"""
    [plot] = plots(plotting().answer(BRITISH, "main C6 F4 F6 H5 K5 K3 H4 H3 C6"))
    assert len(routes.waypoints(plot)) == 1 + 4 + 4


@pytest.mark.parametrize(
    ("timing", "hexes"),
    [("", [2, 4, 6]), ("slow 1", [1, 3, 5]), ("enter 1 on turn 2", [0, 2, 4])],
)
def test_a_raid_flies_two_hexes_a_turn_from_any_entry_turn(timing, hexes):
    """4.2.2, 7.2"""
    night = plotting().answer(BRITISH, f"{MAIN}; {timing}")
    reached = [night.raid_move(turn).view(BRITISH).raids[0].at + 1 for turn in (1, 2, 3)]
    assert reached == hexes


def test_raid_ids_run_from_a_to_j_without_i_and_say_nothing():
    """4.1"""
    ids = {next(iter(plotting(seed=it).answer(BRITISH, MAIN).state.raids)) for it in range(30)}
    assert len(ids) > 5
    assert ids <= set("ABCDEFGHJ")


@pytest.mark.parametrize(
    "others",
    [mosquitos(3), [*mosquitos(1), "gardening H3", "gardening K2"], [*mosquitos(1), DECOY]],
)
def test_berlin_has_three_mosquito_raids_to_spend(others):
    """2.2.1, 3.5.1"""
    night = plotting()
    assert "3.5.1" in night.refusal(BRITISH, "; ".join([MAIN, *others, "mosquito Kassel"]))
    draft = "; ".join([MAIN, *others, *(f"enter {n} on turn {4 * n}" for n in (2, 3))])
    draft += "; enter 4 on turn 16" * (len(others) == 3)
    assert len(plots(night.answer(BRITISH, draft))) == 1 + len(others)


def test_at_most_two_raids_lay_mines():
    """3.5.1"""
    text = f"{MAIN}; gardening H3; gardening K2; gardening G4"
    assert "3.5.1" in plotting().refusal(BRITISH, text)


def test_downfall_has_two_main_forces_five_mosquito_raids_and_a_decoy():
    """3.5.1, 4.5.1"""
    force = ["main Hannover", "main Kassel", *mosquitos(5), DECOY]
    assert "4.0" in late_war().refusal(BRITISH, "main Hannover")
    assert "3.5.1" in late_war().refusal(BRITISH, "; ".join([*force, "mosquito Nürnberg"]))
    decision = late_war().match.decision(BRITISH)
    assert len(decision.plan(typed.parse(decision, "; ".join(force)))) == 8


def test_a_target_takes_one_raid():
    """4.3.2, 4.3.3: a second plot for it replaces the first."""
    text = f"{MAIN}; gardening H3; gardening H3; mosquito Emden; mosquito Emden"
    night = plotting().answer(BRITISH, f"{text}; enter 2 on turn 10; enter 3 on turn 16")
    assert [plot.target for plot in plots(night)] == ["Hannover", "H3", "Emden"]


@pytest.mark.parametrize("entry", [1, 2])
def test_no_raid_ends_a_turn_on_another_or_on_its_stream(entry):
    """4.4: one turn behind, it would sit on the tail."""
    text = f"{MAIN}; mosquito Osnabrück C6 H5 J5 J4 H3 C6; enter 2 on turn {entry}"
    refusal = plotting().refusal(BRITISH, text)
    assert "4.4" in refusal
    assert refusal.mends


def test_raids_may_cross_and_a_stream_may_double_back():
    """4.4, 7.2.2: both enter H5 on turn 3."""
    text = "main C6 H5 Hannover H5 C6; mosquito Emden D7 H5 H4 F5 C7; enter 2 on turn 1"
    night = plotting().answer(BRITISH, text)
    assert night.on_turn(5).view(BRITISH).raids[0].hexes == ("J5", "K5", "J5")


def test_a_follow_up_enters_four_turns_behind():
    """4.5.2, the example"""
    night = plotting("downfall", Target("Hannover", 7), Target("Hannover", 1, follow_up=True))
    both = f"{MAIN}; {MAIN}; enter 1 on turn 2"
    assert "4.5.2" in night.refusal(BRITISH, f"{both}; enter 2 on turn 5")
    assert [it.entry for it in plots(night.answer(BRITISH, f"{both}; enter 2 on turn 6"))] == [2, 6]


def test_the_books_plot_for_bremen():
    """4.2.1, the example; 4.3.3, 4.4.1"""
    night = plotting("berlin", Target("Bremen", 7)).answer(
        BRITISH,
        "main D5 I5 Bremen H3 C6; slow 1; escort 1 Wilhelmshaven I5 I4 C7;"
        "escort 1 Osnabrück I5 J5 F7 C6; gardening H3 D3 H3 C6; enter 4 on turn 2",
    )
    night.play_from(1).pass_until(lambda: night.state.drops)
    assert night.state.turn == 4
    cities = [marker.city for marker in night.view(GERMAN).bomb_markers]
    assert cities == ["Bremen", "Osnabrück", "Wilhelmshaven"]
    assert night.view(BRITISH).raids[3].hexes == ("H3",)
    night.pass_until(lambda: night.state.turn == 8)
    assert all(raid.hexes for raid in night.view(BRITISH).raids[:3])
    assert night.finish().told("landfall")[-1].turn == 8


@pytest.mark.parametrize("city", ["Bremen", "Emden", "Kassel", "Berlin"])
def test_an_escort_plotted_for_the_player_rides_with_its_stream(city):
    """4.4.1"""
    night = plotting().answer(BRITISH, f"{MAIN}; escort 1 {city}")
    assert max(raid.plot.split or 0 for raid in night.state.raids.values()) > 1


def test_an_escort_cannot_bomb_where_it_splits():
    """4.4.1"""
    assert "Osnabrück" in plotting().refusal(BRITISH, f"{MAIN}; escort 1 Osnabrück J5 F7 C6")


def test_an_escort_cannot_rejoin():
    """4.4.1"""
    text = f"{MAIN}; escort 1 Bremen I5 J4 K5 J4 H3 C6"
    assert "4.4" in plotting().refusal(BRITISH, text)


def test_only_a_stream_takes_an_escort():
    """4.4.1"""
    text = f"{MAIN}; mosquito Berlin; escort 2 Emden"
    assert "4.4.1" in plotting().refusal(BRITISH, text)
