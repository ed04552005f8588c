"""Marks of what has changed, the map of a finished night, and the replay."""

import io

import pytest
from msgspec.structs import replace
from PIL import Image, ImageColor

from games.bomber_command.pieces import Fighter, Pile, Seen, Sighting
from games.bomber_command.terms import BRITISH, GERMAN, Status
from games.core import catalogue
from games.core.views import Result
from renderers.alt import joined
from renderers.bomber_command import colours, compose, sentences
from renderers.bomber_command.chart import WHOLE, Chart
from renderers.picture import Scope
from renderers.replay import animate
from tests.renderers.crowds import bombed, crowded, kit_of, quiet

KIT = kit_of("berlin")
UNIT = "I./NJG 1"
BLUE = ImageColor.getrgb(colours.NEW)


def drawn(view, since=None, scope=Scope.WHOLE):
    page, alt = compose(KIT, view, scope, since), joined(sentences(KIT, view, scope, since))
    return page, Image.open(io.BytesIO(page.png())).convert("RGB"), alt


def blue_in(image):
    return sum(count for count, colour in image.getcolors() if colour == BLUE)


def marked(view, since, hexes):
    """Those of the hexes that have blue in them or round them."""
    page, image, _ = drawn(view, since)
    top, reach = sum(sheet.ground.height for sheet in page.sheets[:3]), WHOLE.hex * 0.6
    middles = {hex_: Chart(KIT, WHOLE).at(hex_) for hex_ in hexes}
    return {
        hex_
        for hex_, (x, y) in middles.items()
        if blue_in(image.crop((x - reach, top + y - reach, x + reach, top + y + reach))) > 40
    }


def flying(hex_, **changes):
    view = quiet(KIT, GERMAN, **changes)
    view.fighters[UNIT] = Fighter(UNIT, Status.AIRBORNE, hex_, fuel=4)
    return view


def test_only_what_is_new_is_marked():
    old, new = Sighting(4, "G4", Seen.HEAD), Sighting(5, "K5", Seen.HEAD)
    before, now = flying("H9", sightings=(old,)), flying("H10", sightings=(old, new))
    assert marked(now, before, ["G4", "K5", "H9", "N8"]) == {"K5", "H9"}


def test_a_map_with_nothing_new_is_the_plain_map():
    view = crowded(KIT, 1, GERMAN)
    assert drawn(view, view)[1:] == drawn(view)[1:]


def test_changes_with_no_place_on_the_map_are_listed_and_in_the_alt_text():
    page, _, alt = drawn(flying("H9", bombers_lost=3), quiet(KIT, GERMAN, bombers_lost=1))
    assert {"2 bombers lost", "1 unit up"} <= {each.name for each in page.placed}
    assert "Since your last move: 2 bombers lost, 1 unit up" in alt


def test_a_city_map_marks_the_areas_whose_bombs_have_changed():
    before, now = bombed(KIT, 1, "Berlin"), bombed(KIT, 1, "Berlin")
    assert not blue_in(drawn(now, before, Scope.ACTION)[1])
    now.bombing.piles[now.bombing.ti] = Pile(fires=9)
    assert blue_in(drawn(now, before, Scope.ACTION)[1]) > 500


def test_a_finished_night_shows_every_sighting_under_the_plots():
    playing = replace(crowded(KIT, 1, BRITISH), turn=12, sightings=(Sighting(1, "E9", Seen.HEAD),))
    over = replace(playing, result=Result(None, "A draw"))
    names = {each.name for each in drawn(over, scope=Scope.ACTION)[0].placed}
    assert {"sighting E9", f"flight {over.raids[0].id}"} <= names
    assert "sighting E9" not in {each.name for each in drawn(playing)[0].placed}


@pytest.mark.parametrize(("most_bytes", "full_size"), [(10_000_000, True), (60_000, False)])
def test_a_replay_keeps_every_frame_and_shrinks_to_fit(most_bytes, full_size):
    views = [crowded(KIT, seed, BRITISH) for seed in range(3)]
    gif = animate(catalogue.load("bomber-command"), views, most_bytes)
    image = Image.open(io.BytesIO(gif))
    assert len(gif) <= most_bytes
    assert (image.n_frames, image.width == 960) == (3, full_size)
