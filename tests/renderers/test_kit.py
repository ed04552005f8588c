"""The parts that every game's renderer shares."""

import io
import random
from itertools import combinations

from PIL import Image

from renderers import sprites
from renderers.layout import Box, Layout, around, beside, in_hex
from renderers.lettering import Style, written
from renderers.page import Page
from renderers.palettes import Inks, indexed
from renderers.panel import panel
from renderers.sheet import Pen, Sheet
from renderers.shelves import Shelf
from renderers.sprites import rasterise

BLACK, WHITE = (0, 0, 0), (255, 255, 255)
PEN = Pen("black", 4)


def blank(width=200, height=200):
    return Sheet.plain((width, height), "white")


def block(width, height):
    return sprites.block((width, height), "red")


def test_boxes_that_all_want_one_spot_neither_overlap_nor_leave_the_page():
    rng, layout = random.Random(1), Layout((500, 400))
    sizes = [(rng.randint(5, 150), rng.randint(5, 40)) for _ in range(40)]
    boxes = [layout.take(size, around((30, 30), 700)) for size in sizes]
    assert not any(one.overlaps(other) for one, other in combinations(boxes, 2))
    assert all(min(box) >= 0 and box.right <= 500 and box.bottom <= 400 for box in boxes)


def test_boxes_may_touch_but_not_share_a_pixel():
    assert not Box(0, 0, 10, 10).overlaps(Box(10, 0, 20, 10))
    assert Box(0, 0, 10, 10).overlaps(Box(9, 9, 20, 20))


def test_spots_beside_a_box_are_clear_of_it():
    box = Box(100, 100, 120, 120)
    spots = [Box.centred(spot, (61, 17)) for spot in beside(box, (61, 17))]
    assert all(box.grown(3).overlaps(spot) and not box.overlaps(spot) for spot in spots)


def test_spots_in_a_hex_reach_its_corners_but_not_beyond_its_sides():
    xs, ys = zip(*in_hex((0, 0), 50, (0, 0)), strict=True)
    assert max(ys) <= 50 < max(xs) < 58


def test_a_sprite_with_no_room_is_left_off_unless_it_is_pinned():
    sheet = blank()
    sheet.place("first", block(80, 80), [(100, 100)])
    assert sheet.place("second", block(20, 20), [(100, 100)]) is None
    box = sheet.pin("third", block(20, 20), [(100, 100)], (100, 100), PEN)
    assert [each.name for each in sheet.placed] == ["first", "third"]
    assert not box.overlaps(sheet.placed[0].box)
    assert sheet.ground.getpixel((100, 100)) == BLACK


def test_a_line_passes_under_a_sprite():
    sheet = blank()
    sheet.place("label", block(20, 20), [(100, 100)])
    sheet.line([(0, 100), (200, 100)], PEN)
    image = sheet.finished()
    assert (image.getpixel((50, 100)), image.getpixel((100, 100))) == (BLACK, (255, 0, 0))


def test_a_dashed_line_has_gaps():
    sheet = blank()
    sheet.line([(0, 100), (200, 100)], Pen("black", 4, (20, 20)))
    assert [sheet.ground.getpixel((x, 100)) for x in (20, 40, 60)] == [BLACK, WHITE, BLACK]


def test_an_arrow_keeps_its_head_out_from_under_a_counter():
    sheet = blank()
    sheet.place("counter", block(60, 60), [(150, 100)])
    sheet.arrow((10, 100), (150, 100), PEN)
    barbs = sheet.finished().crop((95, 103, 120, 112)).convert("L")
    assert barbs.getextrema()[0] == 0


def test_accents_are_drawn_and_long_text_is_cut_to_its_room():
    style = Style(24, "black")
    assert written("Köln", style).tobytes() != written("Koln", style).tobytes()
    assert 90 < written("Mönchengladbach " * 20, style._replace(room=120)).width <= 121


def test_a_panel_wraps_and_loses_nothing():
    sheet = panel(300, "white", [(str(n), block(100, 20)) for n in range(5)])
    assert [each.name for each in sheet.placed] == list("01234")
    assert len({each.box.top for each in sheet.placed}) == 3


def test_svg_is_drawn_to_its_view_box():
    image = rasterise('<rect width="1" height="2"/>', 20, 20, "0 0 2 2")
    assert (image.getpixel((5, 5))[3], image.getpixel((15, 5))[3]) == (255, 0)


def test_a_page_is_a_palette_png_with_its_boxes_where_they_are_drawn():
    top, bottom = blank(100, 30), blank(100, 50)
    bottom.place("mark", block(10, 10), [(50, 20)])
    page = Page((top, panel(100, "white", []), bottom), Inks(["white", "red"]).palette())
    image = Image.open(io.BytesIO(page.png()))
    assert (image.mode, image.size) == ("P", (100, 80))
    assert image.convert("RGB").crop(page.placed[0].box).getcolors() == [(100, (255, 0, 0))]


def test_a_spot_that_does_not_suit_is_passed_over_and_stays_free():
    layout = Layout((100, 100))
    spots = [(20, 20), (60, 60)]
    assert layout.take((10, 10), spots, lambda box: box.left > 50) == Box(55, 55, 65, 65)
    assert layout.take((10, 10), spots) == Box(15, 15, 25, 25)


def test_a_line_crosses_a_box_only_if_it_passes_through():
    box = Box(10, 10, 20, 20)
    assert box.is_crossed((0, 15), (30, 15))
    assert box.is_crossed((0, 0), (15, 15))
    assert not box.is_crossed((0, 0), (8, 8))
    assert not box.is_crossed((0, 15), (15, 0))


def test_a_full_shelf_lets_go_of_what_has_lain_unused_for_longest():
    shelf, made = Shelf(1), []

    @shelf.keeps
    def image(name, side=300):
        made.append(name)
        return Image.new("RGB", (side, side))

    for name in "abacab":
        image(name)
        assert 360_000 < shelf.used <= shelf.room
    assert made == list("abcb")
    assert image("too large", side=600).width == 600
    assert shelf.used <= shelf.room


def test_a_sprite_weighs_its_pixels_and_those_of_its_parts():
    disc = sprites.shape('<circle r="9"/>', 100, 100)
    pair = sprites.row(disc, disc, gap=0)
    light = pair.weight
    pair.load()
    assert light > 80_000 == pair.weight - light


def test_a_colour_in_the_palette_is_never_taken_for_its_neighbour():
    palette = Inks(["#f2efe4", "#f7f3e3", "#d3d3cf", "#ced1cd"]).palette()
    assert indexed(Image.frombytes("RGB", (4, 1), palette), palette).tobytes() == bytes(range(4))
