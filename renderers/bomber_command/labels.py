"""The names on the theatre map. Each stays in its own hex if it can, and on clean ground."""

from collections.abc import Collection, Iterable, Iterator
from itertools import chain

from games.core.hexes import Hex
from renderers.bomber_command import colours as c
from renderers.bomber_command.chart import LEADER, Chart
from renderers.layout import Box, Point, around, beside, hex_reach
from renderers.lettering import Face, Style, printed
from renderers.sprites import Sprite, row

LONGEST_NAME = 9  # In heights of its own lettering.
LANDMARK_FLAK = 3
LEADER_GAPS = (10, 20)
ELBOW_ROOM = 3
FARTHEST_OUT = 0.3  # In hexes, for the middle of a name that could be left off.
SPILL_STEP = 10  # Pixels. Spots that spill about as much keep the order that `beside` gives.


def city_facts(chart: Chart, letter: str, *, oboe: bool) -> Sprite:
    return printed(letter + "•" * oboe, Style(chart.size(0.75), c.FLAK, c.LAND))


def _label(chart: Chart, name: str) -> Sprite:
    """The whole map letters the best defended cities large, to steer by when it is shrunk."""
    room = chart.size(LONGEST_NAME)
    if name not in chart.kit.cities:
        return printed(name, Style(chart.size(0.9), c.BEACON, c.LAND, Face.ITALIC, room))
    city, share = chart.kit.cities[name], 1.0
    if chart.zoom.whole:
        alone = len(chart.kit.cities_in(city.hex)) == 1
        share = 1.25 if alone and (city.flak or 0) >= LANDMARK_FLAK else 0.95
    label = printed(name, Style(chart.size(share), c.INK, c.LAND, room=room))
    if not (chart.zoom.whole and city.map):
        return label
    return row(label, city_facts(chart, city.map, oboe=city.oboe), gap=0)


def name_boxes(chart: Chart, boxes: dict[str, Box], names: Collection[str], *, must: bool) -> None:
    """Name cities, the best defended first, then beacons. Unless they `must`, some go unnamed."""
    cities = chart.kit.cities

    def rank(name: str) -> tuple[int, str]:
        return -(cities[name].flak or 0) if name in cities else 1, name

    for name in sorted(boxes.keys() & set(names), key=rank):
        _name_box(chart, name, boxes, must=must)


def _name_box(chart: Chart, name: str, boxes: dict[str, Box], *, must: bool) -> None:
    """A name that does not touch its mark, or that lies in another town's hex, gets a leader."""
    kit, label, box = chart.kit, _label(chart, name), boxes[name]
    hex_, near = kit.hex_of(name), box.grown(label.width + 30)
    rivals = [other.grown(7) for other in filter(near.overlaps, boxes.values()) if other != box]
    towns = [each for each in kit.adjacent(hex_) if kit.boxes[each]]

    def fitting(spots: Iterable[Point]) -> Iterator[Point]:
        """A name must not touch another mark, or it would seem to be that one's."""
        for at in _homely(chart, hex_, label, spots):
            if not any(map(Box.centred(at, label.size).overlaps, rivals)):
                yield at

    def no_trespass(spots: Iterable[Point]) -> Iterator[Point]:
        return (at for at in spots if all(chart.beyond(town, at) > ELBOW_ROOM for town in towns))

    if chart.place(name, label, no_trespass(fitting(beside(box, label.size, 0)))):
        return
    apart = list(fitting(at for gap in LEADER_GAPS for at in beside(box, label.size, gap)))
    close = (at for at in apart if chart.beyond(hex_, at) < FARTHEST_OUT * chart.zoom.hex)
    spots: Iterable[Point] = no_trespass(close)
    if must:
        inside = chart.within(hex_, box.middle)
        spots = chain(
            spots, no_trespass(apart), inside, apart, around(box.middle, max(chart.ground.size))
        )
    if found := chart.place(name, label, spots):
        chart.line([box.middle, found.grown(-3).nearest(box.middle)], LEADER)


def _homely(chart: Chart, hex_: Hex, label: Sprite, spots: Iterable[Point]) -> list[Point]:
    """Those first at which least of the label lies outside the hex."""

    middle, side, half = chart.at(hex_), chart.zoom.hex / 2, label.width / 2

    def spill(at: Point) -> float:
        x, y = at
        left, right = hex_reach(middle, (x - half, y)), hex_reach(middle, (x + half, y))
        return (max(left, side) + max(right, side)) // SPILL_STEP

    return sorted(spots, key=spill)


def name_quietly(chart: Chart, name: str, hex_: Hex, mark: Box) -> None:
    """An airfield or a town that is no target: named inside its own hex, or not at all."""
    style = Style(chart.size(0.74), c.QUIET, c.LAND, Face.ITALIC, chart.size(LONGEST_NAME))
    label = printed(name, style)
    spots = [at for at in beside(mark, label.size, 0) if not chart.beyond(hex_, at)]
    chart.place(
        f"name of {name}", label, chart.clean_first(label, _homely(chart, hex_, label, spots))
    )


def name_hexes(chart: Chart) -> None:
    """Each hex's name goes at its top, or wherever else inside it there is room."""
    style = Style(chart.size(0.8), c.HEX_NAME)
    inset = 0.46 - style.size / 2 / chart.zoom.hex
    for each in chart.hexes:
        label = printed(each.hex, style)
        usual = [chart.at(each.hex, x, y) for y in (-inset, inset) for x in (0, -0.17, 0.17)]
        if not chart.place(each.hex, label, (at for at in usual if chart.is_clean(label, at))):
            rimmed = printed(each.hex, style._replace(halo=c.LAND))
            chart.place(each.hex, rimmed, chain(usual, chart.within(each.hex, usual[0])))
