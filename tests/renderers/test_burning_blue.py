"""The Burning Blue's pictures, on random games and on positions more crowded than play's."""

import math

import pytest
from msgspec.structs import replace
from PIL import ImageColor

from games.burning_blue.kit import Kit
from games.burning_blue.pieces import Desk, Orders
from games.burning_blue.raids import Mission, Staff
from games.burning_blue.room import Activity, Contact, Fix, Silhouette
from games.burning_blue.terms import LUFTWAFFE, RAF, SEAS, Duty, Size, Terrain, Zone
from games.burning_blue.view import Ask, Asked, Sketch
from games.core.packs import Pack
from renderers import burning_blue
from renderers.burning_blue import colours
from renderers.burning_blue.chart import OVERVIEW, WHOLE, Chart
from renderers.burning_blue.ground import drawn, table_of
from renderers.picture import Scope
from tests.renderers.drawn import Drawing, overlaps
from tests.renderers.raids import (
    NOON,
    PACK,
    bare,
    crowded,
    kit_of,
    plan,
    plotting,
    quiet,
    take_off,
    under_way,
)

KIT = kit_of("london")


class Drawn(Drawing):
    def __init__(self, view, scope=Scope.ACTION, since=None, kit=KIT, around=None):
        super().__init__(burning_blue, kit, view, scope, since, around)
        self.names = set(self.names)


def hostile(at, **changes):
    fields = {"number": 1, "at": at, "seen": NOON + 45, "shown": True, "strength": 60, "height": 14}
    return Contact(**fields | changes)


def aloft(at="1930", **order):
    view = quiet(KIT)
    take_off(view, ["92"], at, **order)
    return view


@pytest.mark.parametrize("scope", Scope)
@pytest.mark.parametrize(("seed", "seat"), [(0, RAF), (1, LUFTWAFFE), (2, None)])
def test_a_crowded_table_hides_nothing(seed, seat, scope):
    view = crowded(KIT, seed, seat, spread=6 - 2 * seed, aloft=18)
    picture = Drawn(view, scope)
    assert not overlaps(picture.placed)
    chart = picture.charts[0]
    stacks = [it for it in view.room.formations.values() if chart.shows(chart.at(it.at))]
    assert len(stacks) > 12
    assert {f"formation {it.id}" for it in stacks} <= picture.names
    assert {"contact 4", "contact 5", "activity 0", "dogfight 1", "Detling"} <= picture.names
    toted = scope is Scope.WHOLE or (scope is Scope.ACTION and seat != LUFTWAFFE)
    assert ({f"tote {name}" for name in view.room.squadrons} <= picture.names) is toted


@pytest.mark.parametrize("scope", Scope)
def test_a_view_with_no_weather_and_no_squadrons_is_drawn(scope):
    Drawn(bare(KIT), scope).check()


def test_the_whole_table_names_its_fields_boxes_and_seas_and_nearly_every_place():
    kit = kit_of("convoys")
    names = Drawn(quiet(kit), Scope.WHOLE, kit=kit).names
    assert {*kit.fields, *kit.board.boxes, *(f"zone {zone}" for zone in SEAS)} <= names
    assert len(kit.board.places.keys() & names) > 0.92 * len(kit.board.places)
    assert len(kit.board.hexes.keys() & names) > 0.7 * len(kit.board.hexes)


def test_the_coast_is_drawn_where_the_hexes_say_it_is():
    chart = Chart(KIT, WHOLE)
    for ground, at in chart.hexes:
        red, _, blue = chart.ground.getpixel(at)
        if ground.terrain is Terrain.SEA or ground.zone is Zone.FRANCE:
            assert ground.terrain is Terrain.COAST or (blue > red) is (ground.terrain == "sea")


def test_the_action_is_close_and_each_pin_is_in_its_own_hex():
    view = aloft("1930")
    view.contacts += [hostile("1930"), hostile("1733", number=2)]
    picture = Drawn(view)
    chart = picture.charts[0]
    assert (picture.image.width, chart.zoom.hex) == (960, 64)
    for name in ("RAF at 1930", "hostile at 1930", "hostile at 1733"):
        assert math.dist(picture.placed_as(name).box.middle, chart.at(name[-4:])) < 32


def test_once_battle_is_joined_a_distant_squadron_is_listed_instead_of_drawn():
    view = aloft("1930")
    take_off(view, ["87"], KIT.board.spot("Filton"))
    assert "formation 87" in Drawn(view).names
    view.contacts.append(hostile("1832"))
    assert {"formation 87", "87 at Filton"} & Drawn(view).names == {"87 at Filton"}


def test_the_plaques_of_one_hex_stand_in_one_stack():
    picture = Drawn(quiet(KIT, contacts=[hostile("1930", number=n) for n in (1, 2, 3)]))
    first, second, third = (picture.placed_as(f"contact {n}").box for n in (1, 2, 3))
    assert (first.bottom, second.bottom) == (second.top, third.top)


def test_a_squadron_going_home_has_a_smaller_plaque():
    home, out = (Drawn(it).placed_as("formation 92") for it in (aloft(duty=Duty.PANCAKE), aloft()))
    assert home.sprite.height < out.sprite.height


def test_a_plot_long_lost_leaves_the_crop():
    lost = [hostile("1930", number=n, shown=False, seen=NOON + 45 - 10 * n) for n in (1, 2)]
    assert {"contact 1", "contact 2"} & Drawn(quiet(KIT, contacts=lost)).names == {"contact 1"}


def test_a_replay_closes_in_on_the_plan_and_holds_still():
    def frame(hexes):
        staff = replace(under_way(KIT, hexes), missions=[Mission(time_of_day="", plan=plan(KIT))])
        return Drawn(quiet(KIT, None, staff=staff), Scope.FRAME)

    early, late = frame(2), frame(11)
    assert len({(it.scale, it.origin) for it in (*early.charts, *late.charts)}) == 1
    assert early.chart.zoom is not OVERVIEW
    assert early.page.size == Drawn(bare(KIT, staff=Staff()), Scope.FRAME).page.size


def test_a_raid_in_a_box_is_in_the_crop_and_leaves_its_name_in_view():
    activity = [Activity("Cherbourg", 0), Activity("Dunkerque", 30)]
    names = Drawn(quiet(KIT, activity=activity)).names
    assert {"activity 0", "activity 1", "Cherbourg", "Dunkerque"} <= names


def test_every_state_of_a_hostile_differs_in_greyscale():
    """11.1.1, 12.1.2"""
    bomber, fighter = (Silhouette(kind, Size.GRUPPE, 14, 0) for kind in (True, False))
    states = (
        {},
        {"height": None, "strength": 0},
        {"shown": False},
        {"tallied": True, "units": (bomber,)},
        {"tallied": True, "units": (fighter,)},
    )
    views = [quiet(KIT, contacts=[hostile("1930", **state)]) for state in states]
    assert len({Drawn(view).grey("contact 1") for view in views}) == len(states)


def test_every_state_of_a_squadron_differs_in_greyscale():
    views = [aloft(), aloft(duty=Duty.PANCAKE), aloft(tally=1), aloft(height=20), aloft(), aloft()]
    views[-1].stalked.append("92")
    views[-2].room.squadrons["92"].disruption = 1
    assert len({Drawn(view).grey("formation 92") for view in views}) == len(views)


def test_track_arrows_take_the_clocks_colours_in_turn():
    """5.3.1"""
    track = tuple(Fix(NOON + 5 * n, at) for n, at in enumerate(("1538", "1636", "1734", "1832")))
    picture = Drawn(quiet(KIT, contacts=[hostile("1832", track=track)]))
    for fix, colour in zip(track, colours.CLOCK, strict=False):
        arrow = picture.placed_as(f"track 1 {fix.time}").sprite
        assert arrow.getpixel((arrow.width // 2,) * 2)[:3] == ImageColor.getrgb(colour)


def test_only_what_is_new_is_marked():
    before, now = aloft("1928"), aloft("1930")
    now.contacts.append(hostile("1733"))
    now.room.bombed.append("Hawkinge")
    assert Drawn(now, since=now).png == Drawn(now).png
    picture = Drawn(now, since=before)
    assert picture.count(colours.NEW) > 500 > Drawn(now).count(colours.NEW)
    assert {"H1 plotted", "Hawkinge bombed"} <= picture.names
    assert "Since your last move: H1 plotted; Hawkinge bombed" in picture.alt


def test_the_rafs_draft_and_its_scramble_queue():
    orders = {"92 A": Orders(Duty.ORBIT, KIT.board.spot("Dover"), 20)}
    sketch = Sketch(orders=orders, starts={"41": ("2030", 12)})
    desk = Desk({"603": Orders(Duty.INTERCEPT, raid=1)})
    picture = Drawn(quiet(KIT, sketch=sketch, desk=desk, contacts=[hostile("1538")]))
    assert {"draft 92 A", "start 41", "To scramble:", "603 intercept H1"} <= picture.names
    assert picture.count(colours.GREEN) > 1000
    assert "Your draft: 41 starts at 2030, angels 12; 92 A orbit Dover A20" in picture.alt


def test_a_long_draft_is_listed_in_place_of_the_orders_that_it_changes():
    places = {"92": "Dover", "72": "Deal", "41": "Maidstone", "603": "Hawkinge"}
    orders = {name: Orders(Duty.ORBIT, KIT.board.spot(it), 20) for name, it in places.items()}
    desk = Desk({"603": Orders(Duty.INTERCEPT, raid=1)})
    names = Drawn(quiet(KIT, sketch=Sketch(orders=orders), desk=desk)).names
    assert {"Your draft:", "603 orbit Hawkinge A20"} <= names
    assert not {"draft 603", "603 intercept H1"} & names


def test_a_plan_shows_its_routes_targets_times_and_dummies():
    view = plotting(KIT)
    picture = Drawn(view)
    picture.check()
    assert {"raid A", "raid B", "raid C", "dummy 0", "note B orbits 15 min"} <= picture.names
    assert all(picture.count(colour) > 1000 for colour in colours.ROUTES[:3])
    assert "Targets: Kenley, Hornchurch" in picture.alt
    view.staff.missions[0].plan, view.sketch = plan(KIT), None
    assert Drawn(view).png == picture.png


def test_the_targets_of_drawn_chits_are_named():
    chit = next(it for it in KIT.chits.values() if it.targets)
    staff = Staff(missions=[Mission(time_of_day="", chits=[chit.chit])])
    picture = Drawn(bare(KIT, LUFTWAFFE, staff=staff, ask=Ask(Asked.CHITS)))
    assert {*KIT.board.named(chit.targets), "key: target"} <= picture.names


def test_a_replay_sets_the_report_above_the_truth_in_a_frame_of_one_size():
    unveiled = replace(crowded(KIT, 1, None), staff=under_way(KIT))
    picture = Drawn(unveiled, Scope.FRAME)
    told, true = ({each.name for each in chart.placed} for chart in picture.charts)
    assert ({"contact 1", "raid A"} & told, {"contact 1", "raid A"} & true) == (
        {"contact 1"},
        {"raid A"},
    )
    assert {"What the RAF saw", "What was really there"} <= picture.names
    assert Drawn(bare(KIT, staff=Staff()), Scope.FRAME).page.size == picture.page.size


def test_a_pack_may_move_and_rename_places_and_shares_the_drawn_table():
    long = "Saint Mary in the Marsh and Dymchurch Aerodrome"
    text = PACK.tables["places"].replace("Detling,", f"{long},")
    text = text.replace(
        "Rochford,satellite,Hornchurch,,25,30", "Rochford,satellite,Hornchurch,,18,20"
    )
    kit = Kit(Pack(PACK.tables | {"places": text}), "london")
    view = quiet(kit)
    view.room.bombed.append(long)
    picture = Drawn(view, Scope.WHOLE, kit=kit)
    assert long in picture.names
    mark = picture.placed_as("mark of Rochford").box.middle
    assert math.dist(mark, picture.charts[0].at("1820")) < 5
    assert drawn(table_of(kit), WHOLE.hex) is drawn(table_of(KIT), WHOLE.hex)
