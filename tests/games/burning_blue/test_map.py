"""The map, against everything that the rulebook reveals of its own."""

from importlib.resources import files
from itertools import pairwise, product

import pytest

from games.burning_blue import components as rows
from games.burning_blue.board import BOX, THAMES_ROW, Board
from games.burning_blue.terms import FIGHTER_FIELDS, SEAS, SECTORS, STATIONS, Site, Terrain, Zone
from games.core.packs import Pack
from games.core.words import squash

PACK = Pack.from_folder(files("games.burning_blue") / "data")
BOARD = Board(PACK, 1)
ARCS = {row.station: row for row in PACK.rows("arcs", rows.Arc)}
GROUPS = {row.name: row for row in PACK.rows("sectors", rows.Sector)}


def ground(name):
    return BOARD.hexes[BOARD.spot(name)]


def places(*kinds, board=BOARD):
    return [place for place in board.places.values() if place.kind in kinds]


def test_the_map_is_a_full_rectangle():
    """2.2.1"""
    assert {(it.row, it.column) for it in BOARD.hexes.values()} == set(
        product(range(6, 36), range(1, 47))
    )


def test_neighbours_are_one_hex_apart_on_the_page():
    """2.2.1"""
    for spot in ("1835", "1744"):
        bearings = [round(BOARD.bearing(spot, each)) for each in BOARD.neighbours(spot)]
        assert sorted(bearings) == [30, 90, 150, 210, 270, 330]


def test_dover_is_1835_with_two_stations_on_one_arc():
    """11.3.2"""
    assert {BOARD.spot(name) for name in ("Dover", "Dover CH", "Dover CHL")} == {"1835"}
    high, low = ARCS["Dover CH"], ARCS["Dover CHL"]
    assert (high.left, high.right) == (low.left, low.right)


def test_1744_is_french_coast_six_hexes_from_caffiers():
    """17.2.3"""
    assert (BOARD.hexes["1744"].terrain, BOARD.zones("1744")) == (Terrain.COAST, (Zone.FRANCE,))
    assert BOARD.distance("1744", BOARD.spot("Caffiers")) == 6
    assert BOARD.forms(2, "1744")


def test_the_thames_is_coast_through_london():
    """2.2.2, 20.3.2"""
    for name in ("Westminster", "The City", "Royal Docks", "Tilbury", "Thameshaven"):
        assert ground(name).terrain is Terrain.COAST
        assert ground(name).row - THAMES_ROW in (0, 1)
    assert ground("Reading").terrain is Terrain.LAND


def test_land_never_touches_the_open_sea():
    """2.2.2"""
    for spot, it in BOARD.hexes.items():
        if it.terrain is Terrain.LAND:
            assert all(BOARD.hexes[n].terrain is not Terrain.SEA for n in BOARD.neighbours(spot))


@pytest.mark.parametrize(
    ("name", "landmark"),
    [
        ("Canterbury", True),
        ("Yeovil", True),
        ("Biggin Hill", True),
        ("Detling", True),
        ("Dunkirk CH", True),
        ("Dungeness", True),
        ("West Malling", False),
        ("Truleigh CHL", False),
        ("Convoy Peewit", False),
    ],
)
def test_landmarks(name, landmark):
    """2.2.3"""
    assert BOARD.is_landmark(BOARD.spot(name)) is landmark


def test_there_are_fifteen_zones_and_only_open_sea_is_in_a_sea_zone():
    """2.2.4, 6.3.2"""
    assert {it.zone for it in BOARD.hexes.values()} == set(Zone)
    for spot, it in BOARD.hexes.items():
        assert {zone in SEAS for zone in BOARD.zones(spot)} == {it.terrain is Terrain.SEA}
        assert it.border is not it.zone


@pytest.mark.parametrize(
    ("name", "zone"),
    [
        ("Newport", Zone.TANGMERE),
        ("Ventnor CH", Zone.TANGMERE),
        ("The Needles", Zone.TANGMERE),
        ("Rochford", Zone.HORNCHURCH),
        ("The City", Zone.LONDON),
        ("Channel West", Zone.CHANNEL),
        ("Channel East", Zone.CHANNEL),
        ("Baie de Seine", Zone.CHANNEL),
        ("Cherbourg", Zone.FRANCE),
    ],
)
def test_zones(name, zone):
    """6.3.2"""
    assert BOARD.zones(BOARD.spot(name)) == (zone,)


def test_luftwaffe_bases_are_in_france():
    """2.2.6, 4.2"""
    assert {"Caffiers", "Montreuil"} <= {base.name for base in places(Site.BASE)}
    assert all(BOARD.forms(2, base.hex) for base in places(Site.BASE))


def test_groups_and_partners():
    """4.3.2, 20.3.1"""
    outside = {name: row.group for name, row in GROUPS.items() if row.group != 11}
    assert outside == {Zone.DUXFORD: 12, Zone.FILTON: 10, Zone.MIDDLE_WALLOP: 10}
    partners = {name: row.partner for name, row in GROUPS.items() if row.partner}
    assert partners == {Zone.MIDDLE_WALLOP: Zone.NORTHOLT, Zone.TANGMERE: Zone.MIDDLE_WALLOP}


def test_each_sector_has_its_station_in_its_own_zone():
    """4.3.3"""
    assert set(GROUPS) == set(SECTORS) == {place.name for place in places(Site.SECTOR)}
    for sector in SECTORS:
        assert (BOARD.places[sector].sector, ground(sector).zone) == (sector, sector)
    assert all(place.sector in SECTORS for place in places(*FIGHTER_FIELDS, Site.RELAY))


def test_biggin_hills_satellites():
    """4.3.3"""
    own = {it.name for it in places(Site.SATELLITE) if it.sector is Zone.BIGGIN_HILL}
    assert own == {"Gravesend", "West Malling"}


def test_three_headquarters():
    """4.3.4"""
    assert [it.name for it in places(Site.HEADQUARTERS)] == ["Stanmore", "Uxbridge", "Box HQ"]


def test_every_box_leads_to_the_map_a_step_at_a_time():
    """8.1.6"""
    for box in BOARD.boxes:
        spots = (box, *BOARD.path(box, "1835"))
        assert BOARD.path("1835", box) == spots[-2::-1]
        for here, there in pairwise(spots):
            if there in BOARD.boxes:
                assert there in BOARD.named(BOARD.boxes[here].touches)
            else:
                assert there in BOARD.exits.get(here, BOARD.neighbours(here))


def test_boxes_lie_off_the_map_and_their_exits_on_its_edge():
    """8.1.6"""
    for box in BOARD.boxes.values():
        assert BOARD.hex_at(*BOARD.xy(box.name)) is None
        assert all(len(BOARD.neighbours(door)) < 6 for door in BOARD.exits[box.name])


def test_caen_is_one_box_from_cherbourg_and_the_baie_de_seine():
    """8.1.6, 17.1.3"""
    assert BOARD.distance("Caen", "Cherbourg") == BOARD.distance("Caen", "Baie de Seine") == BOX


def test_who_may_use_which_box():
    """9.2.4, 20.3"""
    assert {box for box in BOARD.boxes if BOARD.forms(3, box)} == {"Cherbourg", "Caen"}
    assert BOARD.forms(2, "Dunkerque")
    closed = {name for name, box in BOARD.boxes.items() if box.closed_to_raf}
    assert closed == {"Channel West", "Channel East"}


@pytest.mark.parametrize("sector", sorted({it.sector for it in places(Site.RELAY)}))
def test_hf_covers_a_sectors_own_fields_and_coast(sector):
    """10.1.2"""
    masts = [it.hex for it in places(Site.SECTOR, Site.RELAY) if it.sector is sector]
    own = [it.hex for it in places(*FIGHTER_FIELDS) if it.sector is sector]
    own += [at for at, it in BOARD.hexes.items() if (it.zone, it.terrain) == (sector, "coast")]
    assert max(min(BOARD.distance(mast, at) for mast in masts) for at in own) <= 8


def test_every_station_has_a_half_circle():
    """11.3.1"""
    assert set(ARCS) == {it.name for it in places(*STATIONS)}
    assert {(arc.right - arc.left) % 360 for arc in ARCS.values()} == {180}
    assert BOARD.places["Rye CH"].kind is Site.CH


def test_the_starred_stations_and_the_boxes_that_rdf_sees():
    """11.3.1, 11.3.2"""
    starred = {name for name, arc in ARCS.items() if arc.north_sea_only}
    assert {name.split()[0] for name in starred} == {"Canewdon", "Bawdsey", "Bromley", "Walton"}
    assert set() < {name for name, arc in ARCS.items() if "Dunkerque" in arc.boxes} < starred
    seen = {box for arc in ARCS.values() for box in BOARD.named(arc.boxes)}
    assert seen == {"Channel West", "Channel East", "Baie de Seine", "Dunkerque"}


def test_london_has_guns_early_and_late():
    """14.1, 15"""
    london = [it for it in BOARD.hexes.values() if it.zone is Zone.LONDON]
    assert {it.haa for it in london} == {"yes", "late"}
    assert all(it.balloons for it in london)


def test_convoys_sail_near_the_english_coast():
    """15"""
    for convoy in places(Site.CONVOY):
        assert ground(convoy.name).terrain is Terrain.SEA
        assert min(BOARD.distance(convoy.hex, at) for at in BOARD.england) <= 3
    counts = [len(places(Site.CONVOY, board=Board(PACK, number))) for number in range(1, 6)]
    assert counts == [7, 2, 0, 0, 2]


def test_names_can_be_typed_and_told_apart():
    names = [row.name for row in PACK.rows("places", rows.Place)] + list(BOARD.boxes)
    assert len({squash(name) for name in names}) == len(names)
    assert all(name.isascii() and rows.names(name) == [name] for name in names)
