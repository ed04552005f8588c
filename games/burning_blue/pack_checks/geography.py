"""The map: its hexes, places, boxes, sectors and RDF arcs."""

import re
from collections import Counter
from itertools import product

from games.burning_blue import components as rows
from games.burning_blue.pack_checks.faults import Faults, ill_named, misspelt, repeats, unknown
from games.burning_blue.terms import FIGHTER_FIELDS, SECTORS, STATIONS, Site, Zone
from games.core.hexes import numbered
from games.core.packs import Fault, Pack
from games.core.words import listed, squash

MOST_PLACES = 400
MOST_BOXES = 20
LONGEST_PLACE = 32
SCENARIO_LIST = re.compile(r"[1-5,; ]*")


def check(pack: Pack) -> Faults:
    hexes = pack.rows("hexes", rows.Ground)
    places, boxes = pack.rows("places", rows.Place), pack.rows("boxes", rows.Box)
    exits = pack.rows("exits", rows.Exit)
    yield from _hexes(hexes)
    on_map = {row.hex for row in hexes}
    for table, found in (("places", places), ("exits", exits)):
        for at, row in enumerate(found):
            if row.hex not in on_map:
                yield Fault(table, at, "row", f"hex {row.hex} is off the map. Move it on.")
    yield from _names(places, boxes)
    yield from _sectors(pack.rows("sectors", rows.Sector), places)
    yield from _boxes(boxes, exits)
    yield from _arcs(pack.rows("arcs", rows.Arc), places, boxes)


def _hexes(hexes: list[rows.Ground]) -> Faults:
    yield from repeats("hexes", "column", (row.hex for row in hexes))
    north, east = [row.row for row in hexes], [row.column for row in hexes]
    whole = product(range(min(north), max(north) + 1), range(min(east), max(east) + 1))
    if holes := sorted({numbered(*each) for each in whole} - {row.hex for row in hexes}):
        rest = f" and {len(holes) - 5} more" * (len(holes) > 5)
        cause = f"the hexes must fill a rectangle. Add {', '.join(holes[:5])}{rest}."
        yield Fault("hexes", None, "", cause)
    if len({*north}) < 2 or len({*east}) < 2:
        yield Fault("hexes", None, "", "give at least two rows and two columns.")
    if not any(row.zone in SECTORS for row in hexes):
        yield Fault("hexes", None, "zone", "no hex is in England. Put some in a sector (6.3.2).")


def _names(places: list[rows.Place], boxes: list[rows.Box]) -> Faults:
    tables = {"places": [it.name for it in places], "boxes": [it.name for it in boxes]}
    for (table, names), most in zip(tables.items(), (MOST_PLACES, MOST_BOXES), strict=True):
        yield from ill_named(table, "name", names, LONGEST_PLACE)
        yield from repeats(table, "name", map(squash, names))
        if len(names) > most:
            yield Fault(table, None, "", f"keep at most {most} rows.")
        for at, name in enumerate(names):
            if squash(name).isdigit():
                yield Fault(table, at, "name", "this would be read as a hex. Put a letter in it.")
    boxed = {squash(box.name) for box in boxes}
    for at, place in enumerate(places):
        if squash(place.name) in boxed:
            yield Fault("places", at, "name", "a box has the same name. Rename one.")
        if not SCENARIO_LIST.fullmatch(place.scenarios):
            cause = "list scenarios by number, as “1, 2”, or leave the cell empty for all."
            yield Fault("places", at, "scenarios", cause)


def _sectors(sectors: list[rows.Sector], places: list[rows.Place]) -> Faults:
    yield from repeats("sectors", "name", (row.name for row in sectors))
    if missing := [zone for zone in SECTORS if zone not in {row.name for row in sectors}]:
        yield Fault("sectors", None, "name", f"add a row for {listed(missing)} (4.3.3).")
    for at, row in enumerate(sectors):
        for column, zone in (("name", row.name), ("partner", row.partner)):
            yield from unknown("sectors", at, column, filter(None, [zone]), SECTORS, "a sector")
    for at, place in enumerate(places):
        if place.kind in (*FIGHTER_FIELDS, Site.RELAY) and place.sector not in SECTORS:
            yield Fault("places", at, "sector", "name the sector that it belongs to (4.3.3).")
        if place.kind is Site.SECTOR and place.scenarios:
            cause = "a sector station is in every scenario. Leave the cell empty."
            yield Fault("places", at, "scenarios", cause)
    stations: Counter[Zone | None] = Counter(it.sector for it in places if it.kind is Site.SECTOR)
    for zone in SECTORS:
        if stations[zone] != 1:
            cause = f"{zone} has {stations[zone]} sector stations. Give it one (4.3.3)."
            yield Fault("places", None, "kind", cause)


def _boxes(boxes: list[rows.Box], exits: list[rows.Exit]) -> Faults:
    names = [box.name for box in boxes]
    yield from repeats("exits", "column", ((row.box, row.hex) for row in exits))
    for at, row in enumerate(exits):
        yield from misspelt("exits", at, "box", row.box, names, "a box")
    for at, box in enumerate(boxes):
        yield from unknown("boxes", at, "touches", rows.names(box.touches), names, "a box")
        if box.fleet and box.zone is not Zone.FRANCE:
            yield Fault("boxes", at, "fleet", "raids form up only in France (9.2.4). Empty it.")
    links = [{squash(box.name), squash(it)} for box in boxes for it in rows.names(box.touches)]
    reached = {squash(row.box) for row in exits}
    for _ in boxes[:MOST_BOXES]:
        reached = reached.union(*(link for link in links if link & reached))
    for at, name in enumerate(names):
        if squash(name) not in reached:
            cause = "no way leads to the map. Give it an exit, or touch a box that has one (8.1.6)."
            yield Fault("boxes", at, "touches", cause)


def _arcs(arcs: list[rows.Arc], places: list[rows.Place], boxes: list[rows.Box]) -> Faults:
    stations = [place.name for place in places if place.kind in STATIONS]
    names = [box.name for box in boxes]
    yield from repeats("arcs", "station", (row.station for row in arcs))
    for at, arc in enumerate(arcs):
        yield from misspelt("arcs", at, "station", arc.station, stations, "an RDF station")
        yield from unknown("arcs", at, "boxes", rows.names(arc.boxes), names, "a box")
    for at, place in enumerate(places):
        if place.kind in STATIONS and place.scenarios:
            cause = (
                "leave this empty, and silence the station under dead_stations in scenarios.csv."
            )
            yield Fault("places", at, "scenarios", cause)
