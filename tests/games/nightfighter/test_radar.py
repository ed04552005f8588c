"""13.0, 24.2.3, 24.3.2, 24.4, 24.5.1, 25.0: search counters."""

import pytest

from games.core.hexes import distance
from games.nightfighter import grid
from games.nightfighter.terms import UMPIRE
from tests.games.nightfighter.position import red


def radar(sets, *bombers, **changes):
    game = red("0305", radars=sets, **changes)
    for id, hex_ in enumerate(bombers, 101):
        game.with_bomber(hex_, id)
    return game


def test_a_contact_is_a_bare_yes():
    """2.2.2, 13.0, 13.1, 13.1.1: the book's example."""
    game = radar("Freya/Würzburg", "0914", "1012").fly("Freya 0912; Würzburg 1214")
    assert [(it.contact, len(it.sweeps)) for it in game.searches] == [(True, 0), (False, 1)]
    assert game.told("contact")[0].text == "Freya at 0912: contact within 2."
    assert game.markers == []


def test_a_miss_points_at_the_nearest_bomber():
    """13.1.2"""
    [search] = radar("Freya", "0915", "0905").fly("Freya 0912").searches
    assert (search.contact, search.sweeps) == (False, ("0913",))


def test_the_umpire_picks_among_equal_hexes_and_equal_bombers():
    """13.1.2: the book's example, with 1017 or 1118, and 1317 or 1418."""
    game = radar("Freya/Würzburg", "1216", "1419", umpire="seat")
    game.fly("Freya 1018; Würzburg 1417")
    assert game.offers(UMPIRE) == [["1017", "1118"], ["1317", "1418"]]


def test_the_bot_breaks_a_tie_by_lot():
    """5.0, 13.1.2"""
    games = (radar("Freya", "1216", seed=seed).fly("Freya 1018") for seed in range(8))
    assert {game.searches[0].sweeps for game in games} == {("1017",), ("1118",)}


def test_in_an_empty_sky_the_sweep_may_go_anywhere():
    """13.1.2"""
    game = radar("Freya", umpire="seat").fly("Freya 0912")
    assert game.offers(UMPIRE) == [list(grid.around("0912"))]
    assert ("phantom in 0302" in game.story(UMPIRE), "phantom" in game.story()) == (True, False)


def test_in_an_empty_sky_the_bots_sweeps_agree_on_a_phantom():
    """5.0, 13.1.2: it is in 0302."""
    game = radar("Freya/Würzburg").fly("Freya 0310; Würzburg 0905")
    assert [it.sweeps for it in game.searches] == [("0309",), ("0804",)]


def test_counters_last_one_turn_and_leave_a_record():
    """2.2.3, 13.1.3, 13.1.4"""
    game = radar("Freya", "0905").play_on().answer("Freya 0908").answer()
    assert [[it.hex for it in each.searches] for each in game.view().reports[1:3]] == [["0908"], []]


def test_a_counter_is_placed_once_and_only_if_the_scenario_gives_it():
    """13.1"""
    assert [it.hex for it in radar("Freya").fly("Freya 0908; Freya 0909").searches] == ["0909"]
    assert "(13.1)" in red().fighters_move().refusal("search Freya 0908")


@pytest.mark.parametrize(
    ("jamming", "hex_", "contact"),
    [("light", "0914", True), ("light", "0915", False), ("heavy", "0916", True)],
)
def test_jammed_radar_gives_no_sweep_and_under_heavy_jamming_a_value_of_4(jamming, hex_, contact):
    """24.5, 24.5.1"""
    [search] = radar("Freya", hex_, radar_jamming=jamming).fly("Freya 0912").searches
    assert (search.contact, search.sweeps) == (contact, ())


def test_a_gci_miss_plots_the_nearest_bomber_to_within_a_hex():
    """25.0, 25.1"""
    game = radar("GCI", "0916", "0925", umpire="seat").fly("GCI 0912")
    assert game.offers(UMPIRE) == [grid.within("0916", 1)]
    assert game.answer("1016", UMPIRE).searches[0].sweeps == ("1016",)


@pytest.mark.parametrize("name", ["GCI", "MEW"])
def test_gci_and_mew_plot_nothing_in_an_empty_sky(name):
    """25.1, 25.2.1"""
    assert radar(name).fly(f"{name} 0912").searches[0].sweeps == ()


@pytest.mark.parametrize(
    ("hex_", "jamming", "exact"),
    [
        ("0912", "none", True),
        ("0913", "none", False),
        ("0912", "light", True),
        ("0912", "heavy", False),
    ],
)
def test_gci_reports_a_bomber_in_its_own_hex_unless_heavily_jammed(hex_, jamming, exact):
    """24.5.1, 25.1.1"""
    [search] = radar("GCI", hex_, radar_jamming=jamming).fly("GCI 0912").searches
    assert (search.contact, search.exact) == (True, exact)


def test_mew_plots_the_five_nearest_and_is_never_jammed():
    """25.2, 25.2.1"""
    near = ["0105", "0520", "0916", "1306", "1712"]
    [search] = radar("MEW", "1827", *near, radar_jamming="heavy").fly("MEW 0912").searches
    assert search.value == 2
    assert max(distance(*pair) for pair in zip(search.sweeps, near, strict=True)) <= 1


def test_mew_plots_its_contacts_exactly():
    """25.2.2"""
    game = radar("MEW", "0914", "1012", "0920", umpire="seat").fly("MEW 0912")
    assert game.offers(UMPIRE) == [["1012"], ["0914"], grid.within("0920", 1)]
    assert game.answer("921", UMPIRE).searches[0].sweeps == ("0914", "0921", "1012")


def homing(gear, **changes):
    """Red will be in 0912, heading north."""
    return red("0910", gear=[gear], **changes)


@pytest.mark.parametrize(
    ("gear", "h2s", "bomber", "contact"),
    [
        ("Flensburg", "no", {"gear": ["Monica"]}, True),
        ("Flensburg", "no", {"gear": ["Village Inn"]}, True),
        ("Flensburg", "yes", {"gear": ["Boozer"], "id": 106}, False),
        ("Naxos", "yes", {"id": 106}, True),
        ("Naxos", "yes", {"id": 105}, False),
        ("Naxos", "no", {"id": 106}, False),
        ("Serrate", "no", {"ai": "SN-2c"}, True),
        ("Serrate", "no", {"ai": "APS"}, False),
        ("Serrate", "no", {}, False),
    ],
)
def test_each_homing_set_hears_its_own_kind(gear, h2s, bomber, contact):
    """24.0, 24.2.3, 24.3.1, 24.3.2, 24.4"""
    game = homing(gear, h2s=h2s).with_bomber("0925", **bomber).fly(f"{gear} 0924")
    assert game.searches[0].contact is contact


@pytest.mark.parametrize("gear", ["Flensburg", "Serrate"])
def test_a_forward_set_searches_in_the_wide_arc_as_it_is_after_the_move(gear):
    """24.2.3, 24.4"""
    game = homing(gear).fighters_move()
    assert "120° ahead of Red" in game.refusal(f"{gear} 0911")
    assert "will not search" in game.read_back(f"{gear} 0120; ahead 2, right")
    assert game.answer(f"{gear} 0120; ahead 2, right").searches == []


@pytest.mark.parametrize(("gear", "sweep"), [("Flensburg", "0913"), ("Naxos", "0911")])
def test_only_naxos_points_behind(gear, sweep):
    """24.2.3, 24.3.2"""
    game = homing(gear, h2s=True).with_bomber("0908", 106, gear=["Monica"])
    game.with_bomber("0925", 206, gear=["Monica"]).fly(f"{gear} 0912")
    assert game.searches[0].sweeps == (sweep,)


def test_the_phantom_is_never_where_a_forward_set_could_not_hear_it():
    """5.0, 24.2.3: it is behind Red, and a sweep that way would show that nothing is ahead."""
    assert homing("Flensburg").fly("Flensburg 0912").searches[0].sweeps == ("0812",)


@pytest.mark.parametrize(("gear", "sets"), [("Flensburg", 0), ("Naxos", 0), ("Serrate", 1)])
def test_an_ai_fix_silences_all_but_serrate(gear, sets):
    """24.2.3, 24.3.2, 24.4"""
    game = homing(gear, ai="BC").with_bomber("0913", fixed_by=["Red"]).fighters_move()
    if not sets:
        assert "AI has a fix" in game.refusal(f"{gear} 0920")
    assert len(game.answer(f"{gear} 0920" * sets).searches) == sets


@pytest.mark.parametrize("gear", ["Flensburg", "Naxos", "Serrate"])
@pytest.mark.parametrize(("state", "rule"), [("blind_until", "17.3.2"), ("shaken", "17.4.4")])
def test_a_crew_that_is_blind_or_has_corkscrewed_cannot_home(gear, state, rule):
    """24.2.3, 24.3.2, 24.4"""
    game = homing(gear).with_fighter("Red", "0910", gear=[gear], **{state: 1})
    assert rule in game.fighters_move().refusal(f"{gear} 0920")


def test_homing_sets_are_not_jammed():
    """24.5.1"""
    [search] = homing("Naxos", radar_jamming="heavy").fly("Naxos 0912").searches
    assert (search.value, len(search.sweeps)) == (2, 1)


def test_a_fighter_lost_to_flak_does_not_search():
    """4.0"""
    game = homing("Naxos", searchlights="H", flak=True).roll_next(6, 6, 4, 4, 4)
    assert game.fly("Naxos 0912").searches == []
