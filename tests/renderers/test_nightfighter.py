"""Nightfighter's map, on real games and on positions more crowded than play makes them."""

import math
import random
from itertools import combinations

import pytest
from msgspec.structs import replace
from PIL import ImageChops, ImageColor, ImageStat

from games.core.hexes import Spot
from games.core.views import Result
from games.nightfighter import grid
from games.nightfighter.pieces import Marker, Score, Search, Sky
from games.nightfighter.terms import PILOT, UMPIRE, Radar, Role, Status
from games.nightfighter.view import Sketch
from renderers import nightfighter
from renderers.colours import mixed
from renderers.nightfighter import colours as c
from renderers.picture import Scope, render
from renderers.strips import CHANGED
from tests.renderers.drawn import Drawing, overlaps
from tests.renderers.skies import GAME, TURN, bomber, crowded, kit_of, opening, quiet, searched

CONTACT = Search("Freya", Radar.SEARCH, "0505", 2, contact=True)
MISS = Search("Freya", Radar.SEARCH, "0505", 2, sweeps=("0506",))


class Drawn(Drawing):
    def __init__(self, view, scope=Scope.ACTION, since=None, around=None):
        super().__init__(nightfighter, kit_of(view), view, scope, since, around)

    def at(self, hex_, east=0, south=0):
        x, y = self.chart.at(hex_, east, south)
        return round(x), round(y) + self.boxes["top ruler"].top

    def shows(self, colour, hex_, east=0.1, south=0.28):
        """By default at a spot that is clear of the hex's number and of its sides."""
        pixel = self.image.getpixel(self.at(hex_, east, south))
        return math.dist(pixel, ImageColor.getrgb(colour)) < 9

    def stands_in(self, name, hex_):
        return math.dist(self.boxes[name].middle, self.at(hex_)) < self.chart.zoom.hex / 2

    def picture_of(self, name):
        return self.image.crop(self.boxes[name]).convert("L")


def differ(one, other):
    """Whether two greyscale pictures are plainly unlike."""
    return ImageStat.Stat(ImageChops.difference(one, other.resize(one.size))).mean[0] > 15


@pytest.mark.parametrize("scenario", [each.id for each in GAME.scenarios])
def test_a_random_game_is_drawn_with_its_drafts_and_unveiled_at_its_end(scenario):
    match, rng, asked = opening(scenario), random.Random(1), set()
    while not match.result:
        decision = match.decision(PILOT)
        answer = decision.random(rng)
        view = decision.sketch(decision.plan(answer))
        if (view.ask.kind, view.turn > 3) not in asked:
            asked.add((view.ask.kind, view.turn > 3))
            drawn = Drawn(view)
            assert not overlaps(drawn.placed)
            assert {f"fighter {it.name}" for it in view.own if it.flying} <= set(drawn.boxes)
            assert not any(name.startswith("bomber ") for name in drawn.boxes)
        match.answer(PILOT, answer)
    view = match.view(None)
    end = Drawn(view)
    assert not overlaps(end.placed)
    assert {f"tag of bomber {it.id}" for it in view.bombers} <= set(end.boxes)


@pytest.mark.parametrize("scope", Scope)
@pytest.mark.parametrize("seed", range(4))
def test_a_crowded_map_hides_no_aircraft_and_no_fresh_search(scope, seed):
    view = crowded("wild-boar", seed, spread=1 + seed, unveiled=seed % 2)
    drawn = Drawn(view, scope)
    drawn.check()
    pieces = [f"{kind} {name}" for name in view.fighters for kind in ("fighter", "end")]
    bombers = [f"bomber {it.id}" for it in view.bombers]
    pieces += bombers or [f"marker {it.hex}" for it in view.markers]
    searches = [f"search {it.counter}" for it in view.reports[-2].searches]
    labels = [f"tag of {it}" for it in pieces] + [f"name of {it}" for it in searches]
    assert {*pieces, *searches, *labels} <= set(drawn.boxes)


def test_row_01_is_at_the_bottom_and_even_columns_sit_higher():
    drawn = Drawn(quiet(), Scope.WHOLE)
    (x, low), (east, even), (_, high) = (drawn.boxes[h].middle for h in ("0101", "0201", "0102"))
    assert high < even < low and x < east
    assert len(grid.MAP - drawn.boxes.keys()) <= 3  # Those under Red and its name.


@pytest.mark.parametrize("facing", range(6))
def test_a_counter_points_at_the_hex_ahead_of_it(facing):
    drawn = Drawn(quiet("dark-fighting", facing=facing))
    (x, y), (to_x, to_y) = drawn.at("0910"), drawn.at(grid.step("0910", facing))
    nose, tail = (
        drawn.image.convert("L").getpixel((x + share * (to_x - x), y + share * (to_y - y)))
        for share in (0.31, -0.31)
    )
    assert nose > 180 > 80 > tail


def test_the_ai_arc_follows_the_draft_and_goes_dark_with_a_blind_pilot():
    scope, view = mixed(c.SKY, c.SCOPE, c.WASH), quiet()
    now = Drawn(view)
    assert now.shows(scope, "0912") and now.shows(c.SKY, "0913") and now.shows(c.SKY, "0908")
    draft = Sketch({"Red": ("0910", "0911", "0912")}, {"Red": Spot("0912", 0)})
    then = Drawn(replace(view, sketch=draft))
    assert then.shows(scope, "0914") and then.shows(c.SKY, "0811")
    assert then.stands_in("end Red", "0912") and then.shows(c.WHITE, "0911", 0, -0.2)
    view.fighters["Red"].blind_until = TURN
    assert "AI radar" in now.key - Drawn(view).key


def test_a_course_off_the_map_has_no_end():
    view = quiet(hex_="0927", sketch=Sketch({"Red": ("0927", "0928")}))
    drawn = Drawn(view)
    assert "course" in drawn.key and "end Red" not in drawn.boxes
    assert "heading north, and would leave the map" in render(GAME, view).alt


def test_a_contact_shades_its_range_and_a_miss_points_its_sweep():
    contact, miss = Drawn(searched(TURN - 1, CONTACT)), Drawn(searched(TURN - 1, MISS))
    shade = mixed(c.SKY, c.CONTACT, c.WASH)
    assert contact.shows(shade, "0507") and contact.shows(c.SKY, "0508")
    assert miss.shows(c.SKY, "0507") and miss.shows(c.SWEEP, "0506", 0, 0.3)
    assert differ(contact.picture_of("search Freya"), miss.picture_of("search Freya"))


def test_searches_fade_for_four_turns_and_all_come_back_at_the_end():
    def brightness(turn, **changes):
        drawn = Drawn(replace(searched(turn, CONTACT), **changes), Scope.FRAME)
        name = f"earlier search 0505 T{turn}"
        return drawn.picture_of(name).getextrema()[1] if name in drawn.boxes else 0

    assert brightness(TURN - 2) > brightness(TURN - 4) > brightness(TURN - 5) == 0
    assert brightness(1, result=Result(None, "Dawn")) > 0


def test_plots_ghosts_and_kills_stand_in_their_hexes():
    view = searched(TURN - 1, Search("MEW", Radar.MEW, "0505", 2, sweeps=("0303", "1207")))
    view.reports[-2].lost.append(Spot("1414", 0))
    view.score = Score(kills=["0714"])
    drawn = Drawn(view)
    for name in ("plot 0303", "plot 1207", "earlier marker 1414", "kill 0714"):
        assert drawn.stands_in(name, name[-4:])


def test_a_stirring_zone_is_lit_but_a_flare_zone_never_is():
    view = quiet("wild-boar")
    view.reports[-2].zones += ["G", "H"]
    drawn = Drawn(view, Scope.WHOLE)
    assert drawn.shows(mixed(c.BEAMS, c.LIGHT, c.WASH), "0312")
    assert drawn.shows(c.FLARES, "1012") and drawn.shows(c.BEAMS, "1612")
    assert {f"zone {letter}" for letter in kit_of(view).searchlights} <= set(drawn.boxes)
    assert {"searchlights", "flares", "flak", "searchlight beacon"} <= drawn.key
    cloudy = Drawn(replace(view, sky=Sky(cloudy=True)), Scope.WHOLE)
    assert cloudy.shows(c.CLOUD, "1612") and cloudy.key - drawn.key == {"lit cloud"}


def test_the_task_force_is_lit_while_flares_burn():
    dark, lit = (Drawn(quiet("task-force", flare_until=n), Scope.WHOLE) for n in (0, TURN + 2))
    assert dark.shows(c.SEA, "1020") and lit.shows(mixed(c.SEA, c.LIGHT, c.WASH), "1020")


def test_the_opening_shows_where_fighters_may_start():
    for scenario in ("cats-eyes", "searchlight-belt"):
        view = opening(scenario).view(PILOT)
        drawn = Drawn(view)
        assert set(kit_of(view).start_hexes("Red")) <= drawn.chart.hexes < grid.MAP
        assert "may start here" in drawn.key
    view = opening("tame-boar").view(PILOT)
    beacons = {f"beacon {hex_}" for hex_ in kit_of(view).radio_hexes}
    assert {*beacons, "beacon box", "In the beacon box: Red, Blue"} <= set(Drawn(view).boxes)


def test_the_crop_is_the_whole_width_for_radars_and_closes_in_on_a_marker():
    searching, found = Drawn(quiet()), Drawn(quiet(markers=[Marker(hex="0912", lit="H")]))
    assert {"0110", "1810"} <= searching.chart.hexes
    assert found.chart.zoom.hex > 1.5 * searching.chart.zoom.hex
    assert searching.image.width == found.image.width == 960


def test_the_key_has_only_what_is_drawn():
    assert Drawn(quiet("dark-fighting")).key == {"fighter"}


@pytest.mark.parametrize(
    ("change", "meaning"),
    [
        ({"hits": 1}, "hits"),
        ({"dives": 2}, "dives left"),
        ({"blind_until": TURN}, "blind through turn"),
        ({"warned": True}, "tail warning"),
    ],
)
def test_a_fighters_state_is_on_its_tag(change, meaning):
    view = quiet("dark-fighting")
    plain = Drawn(view)
    view.fighters["Red"] = replace(view.fighters["Red"], **change)
    drawn = Drawn(view)
    assert drawn.key - plain.key == {meaning}
    assert differ(plain.picture_of("tag of fighter Red"), drawn.picture_of("tag of fighter Red"))


def test_sides_and_kinds_are_told_apart_in_greyscale():
    view = quiet(seat=UMPIRE)
    view.bombers = [
        bomber(view, 101, "0310", shown=True),
        bomber(view, 102, "0610"),
        bomber(view, 303, "1310", role=Role.INTRUDER),
        bomber(view, 104, "1610", status=Status.DOWN),
    ]
    drawn = Drawn(view, Scope.FRAME)
    names = ["fighter Red", *(f"bomber {it.id}" for it in view.bombers)]
    assert all(differ(*map(drawn.picture_of, pair)) for pair in combinations(names, 2))
    assert not drawn.shows(c.SKY, "0305", 0, 0)  # Its track.


def test_a_replays_frames_are_of_one_size():
    views = opening("intruders").view(None), crowded("intruders", 1, 3, unveiled=True)
    views += (replace(views[1], result=Result(None, "Dawn")),)
    assert len({Drawn(view, Scope.FRAME).page.size for view in views}) == 1


def test_only_what_is_new_is_marked():
    old, new = Marker(hex="0712", lit="H"), Marker(hex="1112", lit="H")
    since, view = quiet(markers=[old]), quiet(markers=[old, new], score=Score(kills=["0908"]))
    drawn = Drawn(view, since=since)
    marked = [drawn.shows(c.FRESH, hex_, 0.57, 0) for hex_ in ("0712", "1112", "0908")]
    assert marked == [False, True, True] and CHANGED in drawn.key
    assert "Since your last move: 1 bomber shot down" in render(GAME, view, since=since).alt
    assert render(GAME, view, since=view) == render(GAME, view)


def test_alt_text_tells_the_position_and_long_odd_names_stay_text():
    view = searched(TURN - 1, MISS)
    view.markers = [Marker(hex="0912", fixed_by=["Red"])]
    alt = render(GAME, view).alt
    assert all(fact in alt for fact in ("Red is in 0910", "Bomber in 0912", "Freya at 0505"))
    name = "</svg><b>&" * 200
    view = searched(TURN - 1, replace(MISS, counter=name))
    view.fighters = {name: replace(view.fighters["Red"], name=name)}
    drawn = Drawn(view)
    drawn.check()
    assert drawn.picture_of(f"tag of fighter {name}").width < 200
    assert len(render(GAME, view).alt) < 1024


@pytest.mark.parametrize("scenario", ["cats-eyes", "searchlight-belt", "task-force"])
def test_the_set_up_map_shows_where_the_bombers_enter(scenario):
    assert "bombers enter" in Drawn(opening(scenario).view(PILOT)).key


def test_a_bomber_just_lost_in_a_fighters_hex_is_not_drawn_to_one_side_of_it():
    """17.4.3: that would seem to give away its corkscrew."""
    view = quiet()
    fighter = next(it for it in view.fighters.values() if it.flying)

    def ghost_of(report):
        lost = replace(view.reports[report], lost=[Spot(fighter.hex, grid.NORTH)])
        reports = [lost if it.turn == lost.turn else it for it in view.reports]
        return f"earlier marker {fighter.hex}" in Drawn(replace(view, reports=reports)).boxes

    assert ghost_of(-2) and not ghost_of(-1)
