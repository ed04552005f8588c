"""Our components hold to every fact that the book gives about the printed ones."""

from collections import Counter
from importlib.resources import files
from itertools import pairwise, product

import pytest

from games.bomber_command import routes
from games.bomber_command.components import TABLES
from games.bomber_command.kit import Kit
from games.bomber_command.pieces import Plot
from games.bomber_command.terms import (
    COUNTRYSIDE,
    JUTLAND,
    RaidKind,
    Signature,
    Symbol,
    Terrain,
    Weather,
    Zone,
)
from games.core.hexes import distance, neighbours, reading_order
from games.core.packs import Pack
from games.core.words import spellings, squash

PACK = Pack.from_folder(files("games.bomber_command") / "data")
BERLIN, DOWNFALL = Kit(PACK, "berlin"), Kit(PACK, "downfall")
DIVISIONS = set(Zone) - {Zone.ENGLAND}


@pytest.fixture(params=[BERLIN, DOWNFALL], ids=lambda kit: kit.scenario)
def kit(request):
    return request.param


def where(kit, column):
    return {row.hex for row in kit.hexes.values() if getattr(row, column)}


def connected(hexes):
    reached = [min(hexes)]
    for hex_ in reached:
        reached += [each for each in neighbours(hex_) if each in hexes and each not in reached]
    return len(reached) == len(hexes)


@pytest.mark.parametrize("table", TABLES)
def test_a_table_has_its_records_columns_and_a_source_on_each_row(table):
    header, *lines = PACK.tables[table].splitlines()
    assert set(header.split(",")) == set(TABLES[table].__struct_fields__)
    assert len(PACK.rows(table, TABLES[table])) == len(lines) > 0
    assert {line.rsplit(",", 1)[1] for line in lines} <= {"book", "reported", "opsroom"}


def test_the_places_that_the_book_names_are_in_its_hexes(kit):
    """2.1.1, 4.2.1, 9.5.2, 9.6.1, 12.4.1"""
    named = {"Hannover": "K5", "Gertrud": "L4", "Dortmund": "J6", "Osnabrück": "J5"}
    named |= {"Düsseldorf": "I8", "Bremen": "J4", "Wilhelmshaven": "I4"}
    assert {name: kit.hex_of(name) for name in named} == named
    assert "Gertrud" in kit.beacons


def test_everything_stands_on_the_map(kit):
    """2.1.1"""
    pieces = [*kit.cities.values(), *kit.beacons.values(), *kit.units.values()]
    assert {piece.hex for piece in pieces} <= {*kit.hexes, JUTLAND}
    assert connected(set(kit.hexes))


def test_no_name_can_be_taken_for_another(kit):
    cities = kit.cities.values()
    names = [*kit.cities, *kit.beacons, *kit.units, *kit.hexes]
    names += [other for city in cities for other in city.also.split("/") if other]
    typed = Counter(spelling for name in names for spelling in spellings(name))
    assert [name for name, count in typed.items() if count > 1] == []
    assert {"cologne", "munich", "brunswick", "hanover", "nuremberg"} <= set(map(squash, names))


def test_the_ruhr_is_three_hexes_of_3jd(kit):
    """2.1.2, 3.4.3, 9.6.1"""
    assert where(kit, "ruhr") == {"J6", "I7", "I8"}
    assert {kit.zone(each) for each in where(kit, "ruhr")} == {Zone.JD3}
    assert kit.hexes["J6"].area_flak is not None


def test_five_divisions_share_the_map(kit):
    """2.1.2"""
    for zone in DIVISIONS:
        assert connected({row.hex for row in kit.hexes.values() if row.division is zone})
    assert {row.division for row in kit.hexes.values()} == DIVISIONS
    assert kit.zone("I1") is kit.zone(JUTLAND)


def test_himmelbett_crosses_a_boundary_at_i5(kit):
    """2.1.2, 9.3"""
    assert {"H5", "H6", "I5"} <= where(kit, "himmelbett")
    assert kit.zone("H5") is kit.zone("H6") is not kit.zone("I5")
    assert connected(where(kit, "himmelbett"))


def test_allied_airspace_has_no_german_defences():
    """2.1.2, 7.4.8"""
    held = where(DOWNFALL, "himmelbett") | where(DOWNFALL, "searchlights")
    for pieces in (DOWNFALL.units, DOWNFALL.cities, DOWNFALL.beacons):
        held |= {piece.hex for piece in pieces.values()}
    assert Zone.JD4 not in {DOWNFALL.zone(each) for each in held}


def test_the_example_plot_can_be_flown(kit):
    """2.1.2, 4.2.1, 4.3.3"""
    assert {"C6", "D5"} <= set(kit.entries)
    assert {"C6", "C7"} <= set(kit.exits)
    assert "H3" in kit.mines
    out = ("D5", *routes.legs_between("D5", "I5")[0], "J4")
    assert routes.turn_at(Plot(RaidKind.MAIN, out, slow=True), len(out) - 1) == 4
    assert {"E5", "F5", "G5", "E6", "G6", *out} <= set(kit.hexes)


def test_a_route_to_hannover_is_straight_and_on_the_map(kit):
    """4.2.1"""
    for start, end in pairwise(["C6", "H5", kit.hex_of("Hannover"), "I3", "C6"]):
        assert any(set(leg) <= set(kit.hexes) for leg in routes.legs_between(start, end))


def test_only_downfall_has_southern_entries():
    """12.3.2"""
    assert where(DOWNFALL, "southern") == {"G9", "H9", "H10", "I11"} <= set(DOWNFALL.entries)
    assert not where(BERLIN, "southern")


def test_berlin_and_back_takes_twelve_or_thirteen_turns():
    city = BERLIN.hex_of("Berlin")
    out, home = (min(distance(city, h) for h in ends) for ends in (BERLIN.entries, BERLIN.exits))
    assert routes.turn_home(BERLIN, Plot(RaidKind.MAIN, (city,) * (out + home + 1))) in (12, 13)


def test_a_decoy_has_the_north_sea_to_itself(kit):
    """4.3.4"""
    assert not {*kit.exits, "D5", "E4", "F4", "G3", "H3", "H2"} & kit.closed_to_decoys


def test_part_of_the_sea_is_out_of_recovery_range(kit):
    """7.4.7"""
    assert "C6" not in kit.in_range
    assert "F5" in kit.in_range


def test_only_peenemunde_has_no_flak(kit):
    """2.1.2, 9.6"""
    assert [name for name, city in kit.cities.items() if city.flak is None] == ["Peenemünde"]
    assert {city.flak for city in kit.cities.values()} == {None, *range(6)}
    assert {city.signature for city in kit.cities.values()} == set(Signature)


def test_four_cities_are_no_main_force_target_in_downfall():
    """2.1.2, 3.3.1"""
    barred = {"Aachen", "Düsseldorf", "Mönchengladbach", "Saarbrücken"}
    assert {name for name, city in DOWNFALL.cities.items() if not city.map} == barred
    assert not barred & {chit.city for chit in DOWNFALL.chits}
    assert all(city.map for city in BERLIN.cities.values())


def test_units_carry_what_a_counter_prints(kit):
    """2.2.2, 3.2.1"""
    for unit in kit.units.values():
        assert unit.division is kit.zone(unit.hex)
        assert unit.full is None or unit.depleted < unit.full
        assert kit.endurance(unit.name) >= 2
    assert {kit.twin_engined(name) for name in kit.units} == {True, False}
    assert any(unit.starred for unit in kit.units.values())
    assert any(unit.hex == JUTLAND for unit in kit.units.values())


def test_every_downfall_unit_is_a_detachment():
    """2.2.2"""
    assert {unit.full for unit in DOWNFALL.units.values()} == {None}


def test_the_aircraft_that_rules_name_are_flown():
    """9.3.1, and card 10"""
    assert {"Me110", "Do217"} <= {unit.aircraft for unit in BERLIN.units.values()}
    assert "Me262" in {unit.aircraft for unit in DOWNFALL.units.values()}


def test_there_are_three_patrols_and_one_adgb():
    """2.2.3, 3.2.2, 9.2.4"""
    assert len(DOWNFALL.patrols) == 3
    assert 3 in DOWNFALL.patrols
    assert DOWNFALL.adgb in (2, 3, 4)


def test_each_chit_names_a_city_that_can_be_bombed(kit):
    """2.3.1, 3.3, 10.1.1"""
    for chit in kit.chits:
        if chit.city:
            areas = kit.city_map(chit.city).areas.values()
            assert not chit.oil or any(area.oil for area in areas)


def test_downfall_has_two_pools_and_a_follow_up():
    """4.5.1, 4.5.2, 4.5.3"""
    assert {(chit.pool, bool(chit.city)) for chit in BERLIN.chits} == {("A", True)}
    kinds = {(chit.pool, bool(chit.city)) for chit in DOWNFALL.chits}
    assert kinds == {("A", True), ("B", True), ("B", False)}
    assert {chit.vp >= 2 for chit in DOWNFALL.chits if chit.pool == "A"} == {True, False}


def test_only_the_follow_up_sends_both_forces_to_one_city():
    """4.5.1"""
    first, second = ({c.city for c in DOWNFALL.chits if c.pool == pool} for pool in "AB")
    assert not first & second


def test_sixteen_weather_markers_show_six_states():
    """3.4.1, 12.1.1"""
    markers = BERLIN.weather_markers
    assert len(markers) == 16
    assert {each.good for each in markers} == {each.bad for each in markers} == set(Weather)
    assert sum(each.bad not in (Weather.FOG, Weather.HEAVY) for each in markers) >= 6


def test_five_rolls_give_five_winds():
    """12.1.3"""
    assert set(BERLIN.wind) == {5, 6, 7, 8, 9}
    assert len(set(BERLIN.wind.values())) == 5


def test_more_jamming_never_helps_infiltration():
    """8.1"""
    levels = sorted(BERLIN.jamming)
    assert levels == list(range(levels[0], levels[-1] + 1))
    assert {5, 6, 7, 8} <= set(levels)
    assert all(BERLIN.jamming[a] <= BERLIN.jamming[b] for a, b in pairwise(levels))


@pytest.mark.parametrize(
    ("table", "column"),
    [
        *product(["combat"], ["gci", "tame_boar", "stacked", "late"]),
        *product(["combat"], ["flak_loss", "flak_disruption", "flak_damage"]),
        *product(["scramble", "recovery"], ["lost"]),
    ],
)
def test_a_column_rises_from_nothing_without_a_gap(table, column):
    """7.4.2, 7.4.4, 9.6.1, 9.7"""
    rows = getattr(BERLIN, table)
    cells = [getattr(rows[total], column) for total in range(min(rows), max(rows) + 1)]
    losses = [int(str(cell).rstrip("d")) for cell in cells]
    assert losses == sorted(losses)
    assert losses[0] == 0 < losses[-1]


def test_fog_is_worse_than_fido_can_mend():
    """7.6.1"""
    assert set(BERLIN.airfield_weather) == set(Weather)
    assert BERLIN.airfield_weather[Weather.FOG].recovery >= 3


def test_each_deck_has_pairs_of_all_four_symbols(kit):
    """2.7, 6.2.3, 3.7.1"""
    decks = [[s for n, s in kit.symbols.items() if (n <= 55) == british] for british in (1, 0)]
    assert abs(len(decks[0]) - len(decks[1])) <= 2
    for deck in decks:
        assert min(deck.count(each) for each in Symbol) >= 6


def test_every_card_is_used_and_patrol_cards_only_in_downfall():
    """2.7"""
    assert {*BERLIN.symbols, *DOWNFALL.symbols} == set(range(1, 111))
    assert {21, 94} <= DOWNFALL.symbols.keys() - BERLIN.symbols.keys()


@pytest.mark.parametrize("letter", "ABCDE")
def test_a_city_is_ringed_by_fields(letter):
    """10.1, 10.1.1"""
    city = BERLIN.city_maps[letter]
    areas = list(city.areas.values())
    assert list(city.areas) == list(range(1, len(areas) + 1))
    assert (len(areas) < 0.65 * len(BERLIN.city_maps["A"].areas)) == (letter in "DE")
    assert areas == sorted(areas, key=lambda area: reading_order(area.hex))
    assert {city.terrain(area) for area in city.rim} == {Terrain.FIELD}
    assert {Terrain.INDUSTRY, Terrain.TRANSPORT} <= {area.terrain for area in areas}
    assert [area.terrain for area in areas if area.oil] == [Terrain.INDUSTRY] * (letter in "BCE")


def test_a_drift_of_two_can_carry_map_bs_approach_from_a_centre_to_a_field():
    """10.3.3"""
    city = BERLIN.city_maps["B"]
    centres = [area for area in city.areas if city.terrain(area) is Terrain.CENTRE]
    ends = {city.around(city.around(area)[way])[way] for area in centres for way in range(6)}
    assert Terrain.FIELD in {city.terrain(area) for area in ends - {COUNTRYSIDE}}


def test_the_edge_of_a_map_can_leave_eight_areas_in_the_second_ring():
    """10.4.2"""
    city = BERLIN.city_maps["C"]
    rings = [Counter(city.distance(ti, area) for area in city.areas) for ti in city.areas]
    assert any(ring[1] == 6 and ring[2] == 8 and ring[3] > 4 for ring in rings)
