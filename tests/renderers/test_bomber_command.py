"""Bomber Command's maps, on random games and on positions more crowded than play makes them."""

import math
import random

import pytest
from msgspec.structs import replace
from PIL import ImageColor

from games.bomber_command.kit import Kit
from games.bomber_command.pieces import Fighter, Mission, Plot, Seen, Sighting
from games.bomber_command.terms import BRITISH, GERMAN, RaidKind, Status, Task
from games.bomber_command.view import Asked, Counter, RaidBox, Sketch
from games.core import catalogue
from games.core.dice import seed_from
from games.core.hexes import centre
from games.core.match import Match
from games.core.packs import Pack
from renderers import bomber_command
from renderers.bomber_command.chart import WHOLE, Chart
from renderers.bomber_command.colours import LAND
from renderers.bomber_command.counters import counter
from renderers.bomber_command.geography import geography
from renderers.picture import Scope, render
from tests.renderers.crowds import PACK, bombed, crowded, kit_of, plotting, quiet
from tests.renderers.drawn import Drawing, overlaps

BERLIN = kit_of("berlin")
UNIT = "I./NJG 1"
each_scenario = pytest.mark.parametrize(
    "kit", [BERLIN, kit_of("downfall")], ids=lambda kit: kit.scenario
)


class Drawn(Drawing):
    def __init__(self, kit, view, scope=Scope.WHOLE, around=None):
        super().__init__(bomber_command, kit, view, scope, around=around)

    def units(self):
        stacks = (name.removeprefix("units ") for name in self.names if name.startswith("units "))
        return sorted(unit for stack in stacks for unit in stack.split(", "))

    def middle(self, name):
        return self.placed_as(name).box.middle

    def colour(self, hex_, east=0, south=0):
        return self.chart.ground.getpixel(self.chart.at(hex_, east, south))


def aloft(kit, **markers):
    view = quiet(kit, GERMAN)
    view.fighters[UNIT] = Fighter(UNIT, Status.AIRBORNE, "H5", fuel=4, **markers)
    return view


@each_scenario
@pytest.mark.parametrize("seed", range(3))
def test_a_crowded_map_hides_nothing(kit, seed):
    view = crowded(kit, seed, (BRITISH, GERMAN, None)[seed], spread=3 - seed)
    whole, action = Drawn(kit, view), Drawn(kit, view, Scope.ACTION)
    assert not overlaps(whole.placed)
    action.check()
    assert whole.units() == sorted(kit.units)
    assert {*kit.cities, *kit.beacons} <= set(whole.names)
    city = view.bomb_markers[0].city
    assert {city, f"bombs {city}", f"raid {view.counters[0].hex}"} <= set(action.names)
    assert action.image.width == 960


@each_scenario
def test_each_kind_of_decision_in_a_random_game_is_drawn_with_its_draft(kit):
    game, rng, asked = catalogue.load("bomber-command"), random.Random(1), set()
    match, _ = Match.start(game, seed_from(1), kit.scenario)
    while not match.result:
        seat = match.waiting[0]
        decision = match.decision(seat)
        answer = decision.random(rng)
        view = decision.sketch(decision.plan(answer))
        if (view.ask.kind, view.turn // 6) not in asked:
            asked.add((view.ask.kind, view.turn // 6))
            assert not overlaps(Drawn(kit, view, Scope.ACTION).placed)
        match.answer(seat, answer)
    assert {Asked.PLOT, Asked.FLY, Asked.AIM} <= {kind for kind, _ in asked}
    end = Drawn(kit, match.view(None))
    end.check()
    assert {f"flight {raid.id}" for raid in match.view(BRITISH).raids} <= set(end.names)
    assert render(game, match.view(None), Scope.WHOLE) == (end.png, end.alt)


@each_scenario
def test_an_empty_map_names_every_hex_and_feature(kit):
    names = set(Drawn(kit, quiet(kit)).names)
    assert set(kit.hexes) <= names
    assert {f"entry {each}" for each in kit.entries} <= names
    assert {f"exit {each}" for each in kit.exits} <= names
    assert {f"mining VP {each}" for each in kit.mines} <= names
    assert {f"airfield {u.airfield}" for u in kit.units.values() if u.hex in kit.hexes} <= names


@each_scenario
def test_on_an_empty_map_no_name_lies_in_another_towns_hex(kit):
    """Three cities in one hex leave no room for that, so one of them is tied on by a leader."""
    drawn, chart = Drawn(kit, quiet(kit)), Chart(kit, WHOLE)
    astray = [
        name
        for name in (*kit.cities, *kit.beacons)
        if len(kit.cities_in(kit.hex_of(name))) < 3
        for other in kit.adjacent(kit.hex_of(name))
        if kit.boxes[other] and not chart.beyond(other, drawn.middle(name))
    ]
    assert astray == []


@each_scenario
@pytest.mark.parametrize("seed", range(2))
def test_a_small_name_stays_in_its_hex_and_is_rimmed_against_the_lines_under_it(kit, seed):
    drawn, chart = Drawn(kit, crowded(kit, seed, BRITISH)), Chart(kit, WHOLE)
    homes = {unit.airfield: unit.hex for unit in kit.units.values()}
    homes |= {row.occupied: row.hex for row in kit.hexes.values()}
    small = [each for each in drawn.placed if each.name.startswith("name of ")]
    assert len(small) > 15
    for name, _, sprite in small:
        assert chart.beyond(homes[name.removeprefix("name of ")], drawn.middle(name)) < 1, name
        assert (*ImageColor.getrgb(LAND), 255) in {ink for _, ink in sprite.getcolors(1 << 16)}


def test_the_whole_maps_header_is_as_large_as_a_phones_once_both_are_shrunk():
    def height(scope):
        drawn = Drawn(BERLIN, quiet(BERLIN), scope)
        box = next(each.box for each in drawn.placed if each.name.startswith("Lost"))
        return (box.bottom - box.top) * 400 / drawn.page.size[0]

    assert height(Scope.WHOLE) == pytest.approx(height(Scope.ACTION), rel=0.1)


def test_claims_on_mosquitos_are_not_drawn_as_losses():
    """9.9.1"""
    box = RaidBox("C", RaidKind.MOSQUITO, "", False, 2, 0, 0, 0)
    names = Drawn(BERLIN, quiet(BERLIN, boxes=(box,), bombers_lost=3)).names
    assert "Lost: 1 bomber, 0 fighters · claimed: 2 Mosquitos" in names
    assert "Raid C · Mosquito · 2 claimed" in names


@each_scenario
def test_every_town_lies_inside_its_hex(kit):
    towns = {city.name: city.hex for city in kit.cities.values()}
    towns |= {row.occupied: row.hex for row in kit.hexes.values() if row.occupied}
    assert max(math.dist(geography().towns[name], centre(h)) for name, h in towns.items()) < 0.4


@each_scenario
@pytest.mark.parametrize("seed", range(3))
def test_plotting_shows_every_plot_and_target(kit, seed):
    view = plotting(kit, seed)
    drawn = Drawn(kit, view, Scope.ACTION)
    drawn.check()
    assert {f"flight {n + 1}" for n in range(len(view.sketch.plots))} <= set(drawn.names)
    assert {p.target for p in view.sketch.plots if p.target in kit.cities} <= set(drawn.names)


@pytest.mark.parametrize("track", [(), ("D5",), ("D5", "E5", "F5")])
def test_a_half_made_plot_is_drawn_as_far_as_it_goes(track):
    view = quiet(BERLIN, BRITISH, turn=0, sketch=Sketch(plots=(Plot(RaidKind.MAIN, track),)))
    assert ("flight 1" in Drawn(BERLIN, view, Scope.ACTION).names) == bool(track)


@pytest.mark.parametrize("city", ["Berlin", "Essen", "Hamburg", "Emden", "Peenemünde"])
def test_a_city_map_numbers_every_area_and_shows_every_pile(city):
    view = bombed(BERLIN, 1, city)
    drawn = Drawn(BERLIN, view, Scope.ACTION)
    drawn.check()
    wanted = {f"area {area}" for area in BERLIN.city_map(city).areas}
    wanted |= {f"HE {area}" for area, pile in view.bombing.piles.items() if pile.he}
    wanted |= {f"{kind} {view.bombing.ti}" for kind in ("TI", "aimpoint", "firestorm")}
    assert wanted <= set(drawn.names)
    assert f"TI in area {view.bombing.ti}" in drawn.alt


def test_a_drafted_city_map_replaces_the_views_but_not_the_whole_map():
    view = bombed(BERLIN, 1, "Essen")
    view.sketch = Sketch(bombing=replace(view.bombing, aimpoint=31))
    assert "aimpoint 31" in Drawn(BERLIN, view, Scope.ACTION).names
    assert "Hannover" in Drawn(BERLIN, view).names


def test_gci_lights_its_own_divisions_hexes():
    """9.3"""
    dark, lit = Drawn(BERLIN, aloft(BERLIN)), Drawn(BERLIN, aloft(BERLIN, gci=True))
    assert lit.colour("H6", 0.25, 0.25) != dark.colour("H6", 0.25, 0.25)
    assert lit.colour("I5", 0.35, -0.1) == dark.colour("I5", 0.35, -0.1)


def test_each_state_of_a_unit_differs_in_greyscale():
    states = [{}, {"box": "Ida"}]
    states += [{marker: True} for marker in ("depleted", "gci", "rtb", "scrambling", "intruder")]
    faces = [counter(BERLIN, aloft(BERLIN, **state).fighters[UNIT], 20) for state in states]
    assert len({face.convert("L").tobytes() for face in faces}) == len(states)


def test_a_mission_and_a_drafted_move_are_drawn():
    plain = aloft(BERLIN)
    sent = replace(plain, missions={UNIT: Mission("L4", Task.STACK, "Gertrud")})
    moved = replace(plain, sketch=Sketch(moves={UNIT: "H7"}))
    assert len({Drawn(BERLIN, view).png for view in (plain, sent, moved)}) == 3


def test_a_sighting_fades_away():
    view = quiet(
        BERLIN, turn=8, sightings=tuple(Sighting(t, f"F{t}", Seen.HEAD) for t in (4, 5, 7))
    )
    shown = {each.name: each.sprite for each in Drawn(BERLIN, view).placed}
    assert "sighting F4" not in shown
    old, new = (shown[f"sighting F{turn}"].getchannel("A").getextrema()[1] for turn in (5, 7))
    assert old < new


def test_the_crop_follows_a_contact():
    drawn = Drawn(BERLIN, quiet(BERLIN, counters=(Counter("K5", False),)), Scope.ACTION)
    assert {"raid K5", "Hannover", "Gertrud"} <= set(drawn.names)
    assert "München" not in drawn.names
    assert "Raids detected: Hannover (K5)" in drawn.alt


def test_a_pack_may_move_and_rename_things():
    long = "Llanfairpwllgwyngyll <&> 東京 " * 4
    tables = dict(PACK.tables)
    tables["cities"] = tables["cities"].replace("Kiel,J2", f"{long},J2").replace(",N3,", ",G10,")
    tables["units"] = tables["units"].replace("\nI./NJG 1,Venlo", f"\n{long},{long}")
    kit = Kit(Pack(tables), "berlin")
    drawn = Drawn(kit, crowded(kit, 1, None))
    drawn.check()
    assert long in drawn.names
    x, y = next(each.box.middle for each in drawn.placed if each.name == "city Berlin")
    assert math.dist((x, y - drawn.top), Chart(kit, WHOLE).at("G10")) < WHOLE.hex / 2
