"""The places on the table and their names, which give way to the counters in order of rank."""

from collections.abc import Callable, Collection, Iterator
from itertools import chain
from typing import NamedTuple

from games.burning_blue.components import Place
from games.burning_blue.room import Room
from games.burning_blue.terms import Site, Terrain, Zone
from renderers.burning_blue import colours as c
from renderers.burning_blue.chart import Chart
from renderers.burning_blue.geography import site
from renderers.burning_blue.symbols import Symbol
from renderers.layout import Box, Point, around, beside
from renderers.lettering import Face, Style, printed, written
from renderers.sheet import Pen
from renderers.sprites import Sprite, row, stamped, symbol, upended

LONGEST_NAME = 9  # In heights of its own lettering.
WANTED = -1
ELBOW = 4
FRENCH_HARBOUR = Site.TOWN, Zone.FRANCE, Terrain.COAST
MINOR = 2  # The first rank that a crowded picture can do without.
LEADER = Pen(c.QUIET, 1.5)
LINK = Pen(c.MURK, 2, (1, 7))


class Look(NamedTuple):
    """`mark` and `text` are shares of the size of a name."""

    rank: int
    symbol: Symbol | None
    meaning: str
    mark: float
    text: float
    colour: str
    face: Face = Face.UPRIGHT


LOOKS = {
    Site.SECTOR: Look(0, Symbol.SECTOR, "sector station", 0.9, 1.1, c.RAF),
    Site.SATELLITE: Look(1, Symbol.SATELLITE, "satellite", 0.7, 0.88, c.RAF),
    Site.CONVOY: Look(1, Symbol.CONVOY, "convoy", 1.3, 0.85, c.INK, Face.ITALIC),
    Site.PORT: Look(1, Symbol.PORT, "port", 0.72, 0.88, c.INK),
    Site.CH: Look(2, Symbol.CH, "CH", 0.78, 0.76, c.RDF),
    Site.AIRFIELD: Look(2, Symbol.AIRFIELD, "airfield", 0.66, 0.8, c.QUIET),
    Site.FACTORY: Look(3, Symbol.FACTORY, "factory", 0.7, 0.8, c.QUIET),
    Site.TOWN: Look(2, Symbol.TOWN, "", 0.45, 0.82, c.QUIET, Face.ITALIC),
    Site.BASE: Look(3, Symbol.BASE, "Luftwaffe base", 0.66, 0.78, c.GERMAN),
    Site.CHL: Look(3, Symbol.CHL, "CHL", 0.66, 0.72, c.RDF),
    Site.NAME: Look(3, None, "", 0, 0.78, c.SEA_NAME, Face.ITALIC),
    Site.RELAY: Look(4, Symbol.RELAY, "HF relay", 0.8, 0.7, c.RAF, Face.ITALIC),
    Site.HEADQUARTERS: Look(4, Symbol.HEADQUARTERS, "HQ", 0.7, 0.7, c.RAF, Face.ITALIC),
}


def _site(chart: Chart, place: Place) -> Point:
    return chart.pixel(site(place.name, chart.board.xy(place.hex)))


def _sprite(chart: Chart, place: Place, room: Room) -> Sprite | None:
    """16.4: a place wears its damage."""
    look = LOOKS[place.kind]
    if place.name in room.dead_stations and look.symbol:
        chart.explain("off the air", Symbol.DEAD)
        size = chart.size(1.1)
        return stamped(symbol(look.symbol, size), symbol(Symbol.DEAD, round(size * 0.8)))
    if place.name in room.bombed:
        chart.explain("bombed", Symbol.BOMBED)
        return symbol(Symbol.BOMBED, chart.size(1.25))
    return symbol(look.symbol, chart.size(look.mark)) if look.symbol else None


def _label(chart: Chart, place: Place, *, wanted: bool) -> Sprite:
    look = LOOKS[place.kind]
    halo = c.SEA if chart.board.hexes[place.hex].terrain is Terrain.SEA else c.LAND
    style = Style(chart.size(look.text), look.colour, halo, look.face, chart.size(LONGEST_NAME))
    if wanted:
        return written(
            place.name, style._replace(size=chart.size(1.1), colour=c.RED, face=Face.UPRIGHT)
        )
    return printed(place.name, style)


def _mark(chart: Chart, place: Place, room: Room, *, must: bool) -> Box | None:
    at, sprite, name = _site(chart, place), _sprite(chart, place, room), f"mark of {place.name}"
    if sprite is None:
        return Box.centred(at, (2, 2))
    spots = around(at, chart.zoom.hex * 0.36)
    box = chart.pin(name, sprite, spots, at, LEADER) if must else chart.place(name, sprite, spots)
    look = LOOKS[place.kind]
    if box and look.symbol and look.meaning and (chart.zoom.whole or look.rank < MINOR):
        chart.explain(look.meaning, look.symbol)
    return box


def _name(chart: Chart, place: Place, mark: Box, rivals: list[Box], rank: int) -> bool:
    """A name keeps off other places' marks if it can, or it would seem to be theirs."""
    label = _label(chart, place, wanted=rank == WANTED)
    near = list(filter(mark.grown(label.width + 2 * ELBOW).overlaps, rivals))
    near = [rival.grown(ELBOW) for rival in near if rival != mark]

    def apart(box: Box) -> bool:
        return not any(map(box.overlaps, near))

    tests: list[Callable[[Box], bool] | None] = [lambda box: apart(box) and chart.is_clear(box)]
    if rank < MINOR or chart.zoom.whole:
        tests += [apart, None]
    spots = list(beside(mark, label.size, 0))
    if any(chart.place(place.name, label, spots, suits) for suits in tests):
        return True
    must = rank == WANTED or (rank <= 1 if chart.zoom.whole else not rank and chart.zoom.roomy)
    box = chart.place(place.name, label, around(mark.middle, 400)) if must else None
    if box:
        chart.line([mark.middle, box.grown(-3).nearest(mark.middle)], LEADER)
    return box is not None


class Gazetteer:
    """The places in a crop. Those that are `wanted`, such as targets, are named in red."""

    def __init__(self, chart: Chart, room: Room, wanted: Collection[str]) -> None:
        self._chart, self._room, self._wanted = chart, room, {*wanted, *room.bombed}
        self._marks: dict[str, Box | None] = {}
        shown = [it for it in chart.board.places.values() if chart.shows(chart.at(it.hex))]
        self._places = sorted(shown, key=self._rank)

    def _rank(self, place: Place) -> int:
        if place.name in self._wanted:
            return WANTED
        rank, ground = LOOKS[place.kind].rank, self._chart.board.hexes[place.hex]
        across = (place.kind, ground.zone, ground.terrain) == FRENCH_HARBOUR
        return min(rank, 1) if across or place.name in self._room.dead_stations else rank

    def _ranked(self, *ranks: int) -> Iterator[Place]:
        depth = self._chart.zoom.depth
        return (it for it in self._places if (rank := self._rank(it)) in ranks and rank <= depth)

    def mark(self, *ranks: int) -> None:
        for place in self._ranked(*ranks):
            must = self._rank(place) <= 0 or place.name in self._room.dead_stations
            must = must or place.kind is Site.CONVOY
            if must or place.kind is not Site.TOWN:
                self._marks[place.name] = _mark(self._chart, place, self._room, must=must)

    def name(self, *ranks: int) -> None:
        rivals = [mark for mark in self._marks.values() if mark]
        for place in self._ranked(*ranks):
            if place.name not in self._marks:
                self._town(place, rivals)
            elif mark := self._marks[place.name]:
                _name(self._chart, place, mark, rivals, self._rank(place))

    def _town(self, place: Place, rivals: list[Box]) -> None:
        """A dot means nothing without its name, so it is drawn only once that has found room."""
        chart = self._chart
        size = chart.size(LOOKS[place.kind].mark)
        dot = Box.centred(_site(chart, place), (size, size))
        if _name(chart, place, dot, rivals, self._rank(place)):
            _mark(chart, place, self._room, must=False)


def name_boxes(chart: Chart) -> None:
    """8.1.6, 11.3.1: a box that RDF can see into has a mast by its name."""
    seen = {box for arc in chart.kit.arcs for box in chart.board.named(arc.boxes)}
    size = min(30, round(9 + chart.zoom.hex / 2))
    for name, (west, south, east, north), afloat, _ in chart.table.trays:
        (left, top), (right, bottom) = chart.pixel((west, north)), chart.pixel((east, south))
        label = printed(
            name, Style(size, c.SEA_NAME if afloat else c.QUIET, room=size * LONGEST_NAME)
        )
        if name in seen:
            label = row(label, symbol(Symbol.CH, size * 3 // 4))
        if bottom - top > right - left:
            label = upended(label)
            x, y = min(right, chart.ground.width) - label.width / 2 - 1, (top + bottom) / 2
            spots = [(x, y)] * (x - label.width / 2 > left - 4)
        else:
            step, y = label.width / 2 + 5, (top + bottom) / 2
            spots = [(left + step, y), (right - step, y), (chart.at(name)[0], y)]
        chart.place(name, label, chain(*(around(at, 14) for at in spots)))


def link_relays(chart: Chart) -> None:
    """10.1.2"""
    for relay in chart.board.places.values():
        if relay.kind is Site.RELAY and relay.sector in chart.board.places:
            chart.line([_site(chart, relay), _site(chart, chart.board.places[relay.sector])], LINK)


def mark_defences(chart: Chart) -> None:
    """14.1, 15. The guns are printed on the table."""
    if chart.zoom.depth < MINOR:
        return
    size, sprite = chart.zoom.hex, symbol(Symbol.BALLOON, round(6 + chart.zoom.hex / 5))
    for ground, (x, y) in chart.hexes:
        spots = around((x + size / 5, y + size / 5), size / 3)
        if ground.balloons and chart.place(f"balloons at {ground.hex}", sprite, spots):
            chart.explain("balloons", Symbol.BALLOON)
    chart.explain("HAA", Symbol.HAA)
    chart.explain("LAA", Symbol.LAA)


def number_hexes(chart: Chart) -> None:
    if not chart.zoom.number:
        return
    style, rise = Style(chart.zoom.number, c.HEX_NAME), chart.zoom.hex * 0.2
    suits = None if chart.zoom.whole else chart.is_clear
    for ground, (x, y) in chart.hexes:
        spot = ground.hex
        chart.place(spot, printed(spot, style), ((x, y - rise), (x, y + rise), (x, y)), suits)


def number_edges(chart: Chart) -> None:
    """Where hexes are too small for their numbers: rows down the left, columns along the top."""
    if chart.zoom.number or not chart.hexes:
        return
    style, step = Style(17, c.QUIET, c.LAND), 1 if chart.zoom.hex > 30 else 2
    left, top = (min(at[axis] for _, at in chart.hexes) for axis in (0, 1))
    for ground, (x, y) in chart.hexes:
        if y == top and not ground.column % step:
            label = printed(f"{ground.column:02}", style)
            chart.place(f"column {ground.column}", label, [(x, max(y, 11))])
        elif x < left + chart.zoom.hex * 0.75 and y != top and not ground.row % step:
            label = printed(f"{ground.row:02}··", style)
            chart.place(f"row {ground.row}", label, [(max(left, 20), y)])
