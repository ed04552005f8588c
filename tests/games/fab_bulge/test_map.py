"""The Bulge's map keeps what the book and its examples say, and is drawn as the rules see it."""

import math
from collections import Counter
from importlib.resources import files
from itertools import pairwise

import pytest

from games.core.packs import Pack
from games.core.words import spellings
from games.fab_bulge import score, supply
from games.fab_bulge.components import AREAS, names
from games.fab_bulge.front import Front, Ground
from games.fab_bulge.kit import CAMPAIGN, INTRODUCTION, Kit, bridge
from games.fab_bulge.terms import ALLIED, GERMAN
from renderers.fab_bulge.geography import BEYOND, shapes

PACK = Pack.from_folder(files("games.fab_bulge") / "data")
KIT, NUTS = Kit(PACK, CAMPAIGN), Kit(PACK, INTRODUCTION)
OPTIONS = {"edition": "2016"}
BRITISH = {57, 58, 78, 79, 92, 93, 94, 95, 96}


def where(**cells):
    return {n for n, it in KIT.areas.items() if all(getattr(it, k) == v for k, v in cells.items())}


def borders(**cells):
    rows = (it for it in KIT.all_borders if all(getattr(it, k) == v for k, v in cells.items()))
    return {bridge(it.one, it.other) for it in rows}


def is_whole(members, neighbours=KIT.borders):
    members = set(members)
    queue = [members.pop()]
    while queue:
        reached = members.intersection(neighbours[queue.pop()])
        members -= reached
        queue += reached
    return not members


def set_up(kit):
    german = sorted(where(held="german") & kit.areas.keys())
    return Front(Ground(german=german, blown=sorted(borders(blown=True))))


def test_the_drawn_borders_are_those_of_the_rules():
    assert list(shapes()) == list(KIT.areas) == list(range(1, AREAS + 1))
    for area, shape in shapes().items():
        assert shape.sides.keys() - {BEYOND} == KIT.borders[area].keys()
        for other in KIT.borders[area]:
            assert shape.sides[other] == shapes()[other].sides[area][::-1]


def test_every_border_is_long_enough_to_see_and_no_four_areas_meet():
    for shape in shapes().values():
        assert all(math.dist(it[0], it[-1]) > 4 for n, it in shape.sides.items() if n != BEYOND)
    assert max(Counter(at for it in shapes().values() for at in it.outline).values()) == 3


def test_each_area_holds_its_own_middle_and_no_other():
    for area, shape in shapes().items():
        assert [n for n, it in shapes().items() if it.holds(shape.middle)] == [area]


def test_the_schnee_eifel_is_the_one_restricted_border():
    """14.1"""
    assert borders(restricted=True) == borders(restricted=True, road=False, river="") == {(4, 11)}


def test_four_bridges_start_blown():
    """24.14, 24.36"""
    assert borders(blown=True, river="Sauer") == {(15, 16), (15, 18)}
    assert borders(blown=True, river="Our") == {(13, 20), (13, 21)}
    assert len(borders(blown=True)) == 4


def test_each_river_assault_comes_over_a_blown_bridge():
    assert where(assault=True) == {16, 18, 21}
    for area in where(assault=True):
        assert any(it.blown and n in where(held="german") for n, it in KIT.borders[area].items())


@pytest.mark.parametrize(
    ("route", "zones"), [((4, 3, 12, 23), [5, 5, 5, 5]), ((4, 5, 10, 11, 23), [5, 6, 6, 5, 5])]
)
def test_the_examples_of_movement_keep_to_open_roads(route, zones):
    """23.3"""
    assert {bridge(*it) for it in pairwise(route)} <= borders(road=True, blown=False)
    assert [KIT.areas[it].zone for it in route] == zones


@pytest.mark.parametrize("kit", [KIT, NUTS], ids=lambda it: it.scenario)
def test_every_unit_starts_in_supply(kit):
    fed = {side: supply.traced(kit, set_up(kit), side, OPTIONS) for side in (GERMAN, ALLIED)}
    starters = [it for it in kit.arrivals.values() if it.turn == 1]
    assert len(starters) > 10
    assert [it for it in starters if it.area not in fed[kit.units[it.unit].army.nation.side]] == []


def test_the_meuse_parts_the_british_from_the_rest():
    """14.43"""
    assert where(british=True) == BRITISH
    assert is_whole(BRITISH)
    banks = {it for it in borders() if len(BRITISH.intersection(it)) == 1}
    assert banks == borders(river="Meuse")


@pytest.mark.parametrize("river", sorted({it.river for it in KIT.all_borders} - {""}))
def test_a_river_is_one_unbroken_line(river):
    ends = {
        (one, other): {shapes()[one].sides[other][0], shapes()[one].sides[other][-1]}
        for one, other in borders(river=river)
    }
    touching = {it: [other for other in ends if ends[it] & ends[other]] for it in ends}
    assert is_whole(ends, touching)
    assert max(Counter(at for pair in ends.values() for at in pair).values()) <= 2


@pytest.mark.parametrize("zone", [5, 6, 7])
def test_each_zone_is_in_one_piece(zone):
    """14.31"""
    assert is_whole(where(zone=zone))


def test_entries_lie_on_the_edge():
    """14.2"""
    assert "".join(sorted(KIT.entries)) == "ABCDEFGHJKLMNPQXYZ"
    assert all(BEYOND in shapes()[area].sides for area in KIT.entries.values())


def test_about_half_the_borders_have_roads_and_the_great_junctions_have_most():
    assert 0.45 < len(borders(road=True)) / len(borders()) < 0.6
    roads = Counter(KIT.name(area) for pair in borders(road=True) for area in pair)
    assert min(roads[it] for it in ("Bastogne", "St. Vith", "Marche", "Houffalize")) >= 5
    assert roads["Bastogne"] == max(roads.values())
    assert max(roads[it] for it in ("Hohes Venn", "Bleialf", "Lützkampen")) <= 2


def test_the_introduction_is_in_one_piece_and_supplied_from_its_edges():
    """24.33, 24.36, 24.37"""
    assert len(NUTS.areas) == 18
    assert is_whole(NUTS.areas, NUTS.borders)
    for side in (GERMAN, ALLIED):
        assert NUTS.sources[side]
        assert all(shapes()[it].sides.keys() - NUTS.areas.keys() for it in NUTS.sources[side])
    roles = {KIT.name(area): it.role for area, it in NUTS.inset.items() if it.role}
    assert roles.pop("Bastogne") == "goal"
    assert roles.keys() == {"Ettelbruck", "Houffalize", "Noville", "Sprimont", "Sibret"}


def test_the_set_up():
    """16.11, 24.14"""
    assert where(held="german") == {*range(1, 9), 13, 14, 15, 20}
    assert where(works=True) == {9, 10, 11, 12, 16, 18, 19, 21, 27}
    assert {KIT.name(it) for it in where(drop=True)} == {"Hohes Venn", "Stoumont"}


def test_the_allies_start_eleven_ahead():
    """19.3"""
    assert len(where(star=True)) == 6
    assert score.lead(KIT, set_up(KIT), OPTIONS) == -11


def test_no_name_means_two_areas():
    typed = Counter(
        spelling
        for it in KIT.areas.values()
        for spelling in set().union(*map(spellings, (it.name, *names(it.aliases))))
    )
    assert [spelling for spelling, count in typed.items() if count > 1] == []
