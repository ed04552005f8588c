"""The Bulge's pictures, on its set-up and on fronts more crowded than play's."""

import pytest
from msgspec.structs import replace
from PIL import ImageChops, ImageColor

from games.core.packs import Pack
from games.fab_bulge.front import Post, Trail
from games.fab_bulge.kit import CAMPAIGN, Kit
from games.fab_bulge.orders import Battle, Going
from games.fab_bulge.terms import ALLIED, GERMAN, Cohesion, Kind, Landing, Motion, Supply
from games.fab_bulge.view import Ask, Asked
from renderers import fab_bulge
from renderers.fab_bulge import board, colours, counters, crop
from renderers.fab_bulge.chart import CLOSE, FAR, USUAL, Chart
from renderers.fab_bulge.geography import crossing
from renderers.picture import Scope
from tests.renderers.drawn import Drawing, overlaps
from tests.renderers.fronts import KIT, NUTS, PACK, bare, block, high_tide, seen, set_up

BASTOGNE, ST_VITH = 47, 23


class Drawn(Drawing):
    def __init__(self, view, scope=Scope.ACTION, since=None, kit=KIT, around=None):
        super().__init__(fab_bulge, kit, view, scope, since, around)


def with_blocks(*blocks, seat=GERMAN, **ground):
    front = bare()
    front.blocks, front.ground = list(blocks), replace(front.ground, **ground)
    return seen(front, seat)


def title(it):
    return f"{it.name or f'hidden {it.nation} block'} in {it.area}"


def edited(**changes):
    tables = {name: PACK.tables[name].replace(*change) for name, change in changes.items()}
    assert all(text != PACK.tables[name] for name, text in tables.items())
    return Kit(Pack(PACK.tables | tables), CAMPAIGN)


@pytest.mark.parametrize("scope", Scope)
@pytest.mark.parametrize(("seed", "seat"), [(0, GERMAN), (1, ALLIED), (2, None)])
def test_a_crowded_front_hides_nothing(seed, seat, scope):
    view = high_tide(seed, seat)
    picture = Drawn(view, scope, seen(set_up(), seat))
    assert not overlaps(picture.placed)
    shown = [it for it in view.front.blocks if it.area in picture.chart.areas]
    titles = {title(it) for it in shown}
    assert len(shown) > 20
    assert sorted(it for it in picture.names if it in titles) == sorted(map(title, shown))
    if scope is not Scope.FRAME:
        assert {KIT.name(it) for it in picture.chart.areas} <= set(picture.names)


@pytest.mark.parametrize("seed", range(3))
def test_every_block_stands_in_its_own_area(seed):
    view = high_tide(seed)
    picture = Drawn(view, Scope.WHOLE)
    assert len(picture.chart.areas) == len(KIT.areas)
    for it in view.front.blocks:
        assert picture.chart.holds(it.area, picture.placed_as(title(it)).box.middle), title(it)


def test_five_blocks_a_side_all_find_room():
    """24.15 overstacks an entry; this is worse."""
    names = [*list(KIT.units)[:5], *list(KIT.units)[-5:]]
    picture = Drawn(with_blocks(*(replace(block(it, 6), shown=True) for it in names)))
    picture.check()
    assert {f"{it} in 6" for it in names} <= set(picture.names)


@pytest.mark.parametrize("scope", Scope)
def test_hidden_blocks_all_look_alike(scope):
    def picture(name, seat):
        drawn = Drawn(with_blocks(block(name, 5), seat=seat), scope)
        return drawn.png, drawn.alt

    assert picture("Peiper", ALLIED) == picture("326 VG", ALLIED)
    assert picture("150 Panzer", GERMAN)[0] != picture("326 VG", GERMAN)[0]


def test_blocks_are_drawn_in_the_order_of_the_view():
    pair = block("Peiper", 5), block("12 VG", 5)
    for first, second in (pair, pair[::-1]):
        picture = Drawn(with_blocks(first, second))
        assert picture.placed_as(title(first)).box.left < picture.placed_as(title(second)).box.left


def test_every_face_and_back_differs_in_grey():
    faces = [
        counters.face(it, steps, USUAL.block)
        for it in KIT.units.values()
        for steps in range(1, len(it.steps) + 1)
    ]
    faces += [counters.back(it, USUAL.block) for it in colours.BLOCKS]
    assert len({it.convert("L").tobytes() for it in faces}) == len(faces)


def test_every_marker_differs_in_grey():
    states = [
        {},
        *({"cohesion": it} for it in (Cohesion.DISORDERED, Cohesion.RECOVERING)),
        *({"supply": it} for it in (Supply.NONE, Supply.AIR)),
        *({it: True} for it in ("reserve", "exploit", "waiver", "greif")),
    ]
    looks = {Drawn(with_blocks(block("Peiper", 5, **it))).grey("Peiper in 5") for it in states}
    assert len(looks) == len(states)


def test_all_that_can_lie_on_the_ground_is_drawn_and_explained():
    posts = [
        Post(KIT.first(Kind.GARRISON), ALLIED, ST_VITH),
        Post(KIT.first(Kind.TASK_FORCE), ALLIED, 24),
        Post(KIT.first(Kind.ENGINEER), GERMAN, 3),
        Post(KIT.first(Kind.PARATROOPS), GERMAN, 31, Landing.UNKNOWN),
    ]
    marks = {"interdicted": [4], "airlifted": [22], "pooled": [25], "assaults": [ST_VITH]}
    sides = {"works": {ST_VITH: ALLIED}, "roadblocks": {34: ALLIED}}
    view = with_blocks(posts=posts, blown=[(11, 23)], guarded=[(12, 23)], **marks, **sides)
    names = set(Drawn(view, Scope.WHOLE).names)
    for side, what, where in [
        ("Allied ", "garrison", "in 23"),
        ("Allied ", "task force", "in 24"),
        ("German ", "defended roadblock", "in 3"),
        ("German ", "paratroops", "in 31"),
        ("Allied ", "field works", "in 23"),
        ("Allied ", "roadblock", "in 34"),
        ("", "air interdiction", "in 4"),
        ("", "supplied by air", "in 22"),
        ("", "assets pooled", "in 25"),
        ("", "river assault", "in 23"),
        ("", "bridge blown", "at 11/23"),
        ("", "Greif team", "at 12/23"),
        ("", "whole move, no armour", "at 4/11"),
    ]:
        assert {f"{side}{what} {where}", f"key: {what}"} <= names
    assert {f"entry {it}" for it in KIT.entries} <= names
    assert {f"star in {n}" for n, it in KIT.areas.items() if it.star} <= names


def test_the_front_line_moves_with_control():
    def reddened(view):
        chart = Drawn(view, Scope.WHOLE).chart
        x, y = chart.pixel(crossing(47, 48, 0.25))
        near = chart.ground.crop((x - 10, y - 10, x + 10, y + 10))
        return ImageColor.getrgb(colours.FRONT) in {it for _, it in near.getcolors(400)}

    assert reddened(with_blocks(german=[48]))
    assert not reddened(with_blocks(german=[47, 48]))


def test_a_pocket_and_its_blocks_are_marked():
    """9.31"""
    ring = sorted({*bare().ground.german, 19, 21, *KIT.borders[BASTOGNE]})
    defender = block("10 Armored", BASTOGNE)
    pocket = Drawn(with_blocks(defender, seat=ALLIED, german=ring))
    relieved = Drawn(with_blocks(defender, seat=ALLIED, german=[it for it in ring if it != 64]))
    assert "Cut off: Bastogne" in pocket.alt
    assert {"key: cut off", "key: no supply path now"} <= set(pocket.names)
    assert "key: no supply path now" not in relieved.names


def test_a_draft_is_drawn_in_amber_and_holds_the_crop():
    view = seen(set_up())
    stars = Drawn(view).count(colours.AMBER)
    view.front.ground.trails = [Trail(GERMAN, (10, 25, 34), planned=True)]
    picture = Drawn(view)
    assert picture.count(colours.AMBER) > stars + 500
    assert picture.chart.zoom is CLOSE
    assert {10, 25, 34} <= set(picture.chart.areas)
    assert "Planned: Bucholz to Trois Ponts" in picture.alt


def test_an_arrow_may_leap_between_areas_that_do_not_touch():
    picture = Drawn(with_blocks(trails=[Trail(GERMAN, (6, 23), "strategic", planned=True)]))
    assert picture.chart.holds(ST_VITH, picture.placed_as("arrowhead").box.middle)


def test_the_crop_goes_to_the_battle_or_to_the_units_that_may_move():
    fight = Drawn(seen(set_up(), battles=[Battle(16)]))
    assert "attack declared in 16" in fight.names
    assert 5 not in fight.chart.areas
    reacting = Drawn(seen(set_up(), ask=Ask(Asked.MOVE), going=Going(Motion.REACTION)))
    assert "Peiper in 5" in reacting.names
    assert 16 not in reacting.chart.areas


def test_action_too_wide_for_a_phone_is_cropped_and_the_rest_named():
    picture = Drawn(seen(bare(), battles=[Battle(it) for it in (6, 95, 90)]))
    assert picture.image.width <= crop.WIDEST
    assert {95, 90} <= set(picture.chart.areas)
    assert picture.names[picture.names.index("Out of the picture:") + 1] == "Blankenheim"


def test_far_off_news_does_not_stretch_the_picture_of_one_battle():
    before, after = seen(set_up()), seen(set_up(), battles=[Battle(16)])
    after.front.ground.german.append(26)
    picture = Drawn(after, since=before)
    assert picture.chart.ground.height <= crop.PHONE_HEIGHT
    assert "Attacks: Echternach, German 212 (3) against Allied 1 hidden" in picture.alt


def test_a_zoom_shows_and_tells_the_blocks_of_an_area_that_its_edge_cuts():
    view = with_blocks(block("Peiper", 36), block("12 VG", 48))
    assert "Peiper in 36" in Drawn(view, around="Bastogne").names
    assert "Noville, German 12 (3)" in fab_bulge.near(KIT, view, "Bastogne")


def test_what_has_changed_is_marked_and_told():
    before, after = seen(set_up()), seen(set_up())
    assert Drawn(after, since=before).png == Drawn(after).png
    after.front.ground.german.append(22)
    picture = Drawn(after, since=before)
    assert picture.grey("Weiswampach") != Drawn(before).grey("Weiswampach")
    assert picture.grey("Marnach") == Drawn(before).grey("Marnach")
    assert "German gains: Weiswampach" in picture.names


def test_what_a_draft_would_take_is_not_news():
    before, draft = seen(set_up()), seen(set_up())
    draft.front.ground.german.append(22)
    draft.front.ground.trails = [Trail(GERMAN, (12, 22), planned=True)]
    assert Drawn(draft, since=before).png == Drawn(draft).png


def test_orders_at_the_front_hold_the_crop_against_more_in_the_rear():
    routes = [(26, 27), (95, 90), (93, 91)]
    view = seen(set_up(), ALLIED)
    view.front.ground.trails = [Trail(ALLIED, it, planned=True) for it in routes]
    assert {26, 27} <= set(Drawn(view).chart.areas)


def test_the_header_gives_the_date_the_lead_and_the_fuel():
    facts = {"Turn 4 · 19 December", "Allies lead by 11 VP", "German fuel 5", "German eyes only"}
    assert facts <= set(Drawn(seen(set_up(), turn=4)).names)


def test_a_replay_keeps_one_crop():
    views = seen(set_up(), None, turn=1), high_tide(0, None), high_tide(1, turn=9)
    assert len({Drawn(it, Scope.FRAME).page.size for it in views}) == 1


@pytest.mark.parametrize("scope", Scope)
def test_the_introduction_shows_only_its_own_areas(scope):
    picture = Drawn(seen(set_up(NUTS), ALLIED, NUTS), scope, kit=NUTS)
    picture.check()
    named = {n for n, it in KIT.areas.items() if it.name in picture.names}
    assert {12, 19, 21} <= named <= NUTS.areas.keys()
    assert picture.image.width < 1200
    assert "Allies hold Bastogne" in picture.alt


def test_a_pack_s_names_and_values_are_drawn():
    name = "Wwwwwwwwwwwwwwwwwwwwwwww"
    kit = edited(areas=("Lullange,", f"{name},"), units=("Peiper,Peiper", "Peiper,WWWWWWW"))
    picture = Drawn(seen(set_up()), Scope.WHOLE, kit=kit)
    picture.check()
    assert name in picture.names


@pytest.mark.parametrize("row", ["47,48,,,", "47,48,yes,Wiltz,", "47,73,yes,,", "47,73,,Wiltz,"])
def test_a_pack_s_roads_rivers_and_borders_are_drawn(row):
    kit = edited(borders=("47,48,yes,,", row))
    usual, changed = (Chart(it, FAR).ground for it in (KIT, kit))
    assert ImageChops.difference(usual, changed).getbbox()


def test_the_board_is_drawn_once():
    one, other = (board.drawn(board.Board.of(it), USUAL.scale) for it in (KIT, Kit(PACK, CAMPAIGN)))
    assert one is other
