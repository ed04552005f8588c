"""The counters of everything in the air, fanned where they share a hex."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from games.core.hexes import Hex, Spot
from games.nightfighter import grid
from games.nightfighter.pieces import Bomber
from games.nightfighter.terms import Role, Status
from games.nightfighter.view import SortieView
from renderers.layout import Box
from renderers.lettering import Style, written
from renderers.nightfighter import colours as c
from renderers.nightfighter import tags
from renderers.nightfighter.chart import Chart
from renderers.nightfighter.symbols import Symbol
from renderers.sprites import Sprite, plate, symbol

MEANINGS = {
    Symbol.FIGHTER: "fighter",
    Symbol.DRAFTED: "after this move",
    Symbol.BOMBER: "bomber",
    Symbol.UNSEEN: "unseen bomber",
    Symbol.INTRUDER: "intruder",
    Symbol.UNSEEN_INTRUDER: "unseen intruder",
    Symbol.KILL: "kill",
    Symbol.WRECK: "fighter lost",
}
FALLEN = (Symbol.KILL, Symbol.WRECK)
# By how many share a hex: a counter's size in hexes, and where each lies in counters.
FANS = (
    (0.86, ((0, 0),)),
    (0.62, ((-0.5, 0), (0.5, 0))),
    (0.52, ((-0.5, 0.4), (0.5, 0.4), (0, -0.6))),
    (0.5, ((-0.5, 0.5), (0.5, 0.5), (-0.5, -0.5), (0.5, -0.5))),
)
SMALLEST, LARGEST = 38, 80  # Pixels. A stack spills over its hex before it gets too small to read.


class Piece(NamedTuple):
    """`tag` is made only for a piece that is in the picture, since it adds to the key."""

    name: str
    shape: Symbol
    spot: Spot
    tag: Callable[[], Sprite] | None = None


def _fighters(chart: Chart, view: SortieView) -> Iterator[Piece]:
    ends = view.sketch.ends if view.sketch else {}
    for name, it in view.fighters.items():
        tag = partial(tags.of_fighter, chart, view, it)
        if it.flying:
            yield Piece(f"fighter {name}", Symbol.FIGHTER, Spot(it.hex, it.facing), tag)
        elif it.status is Status.DOWN and it.hex:
            yield Piece(f"wreck {name}", Symbol.WRECK, Spot(it.hex, 0), partial(_name, chart, name))
        if name in ends and not view.turn:
            yield Piece(f"fighter {name}", Symbol.FIGHTER, ends[name], tag)
        elif name in ends:
            text = (
                f"{tags.initials(view, [name])} {ends[name].hex} {grid.FACINGS[ends[name].facing]}"
            )
            yield Piece(f"end {name}", Symbol.DRAFTED, ends[name], partial(_name, chart, text))


def _name(chart: Chart, text: str) -> Sprite:
    size = chart.size(0.9)
    return plate(written(text, Style(size, c.WHITE, room=6 * size)), c.VOID, c.WHITE)


def _shape(it: Bomber) -> Symbol:
    if it.status is Status.DOWN:
        return Symbol.KILL
    if it.role is Role.INTRUDER:
        return Symbol.INTRUDER if it.shown else Symbol.UNSEEN_INTRUDER
    return Symbol.BOMBER if it.shown else Symbol.UNSEEN


def _bombers(chart: Chart, view: SortieView) -> Iterator[Piece]:
    """The true bombers, where the view has them, stand for their own markers and wrecks."""
    for it in view.bombers:
        if it.status is not Status.LEFT:
            spot = Spot(it.hex, 0 if it.status is Status.DOWN else it.facing)
            yield Piece(
                f"bomber {it.id}", _shape(it), spot, partial(tags.of_bomber, chart, view, it)
            )
    if not view.bombers:
        for marker in view.markers:
            spot, tag = (
                Spot(marker.hex, marker.facing),
                partial(tags.of_marker, chart, view, marker),
            )
            yield Piece(f"marker {marker.hex}", Symbol.BOMBER, spot, tag)
        for hex_ in view.score.kills:
            yield Piece(f"kill {hex_}", Symbol.KILL, Spot(hex_, 0))


def place(chart: Chart, view: SortieView) -> list[tuple[str, Sprite, Box]]:
    """Place every counter, the tallest stacks first. Gives the label that each still needs."""
    stacks: defaultdict[Hex, list[Piece]] = defaultdict(list)
    for piece in (*_fighters(chart, view), *_bombers(chart, view)):
        stacks[piece.spot.hex].append(piece)
    labels = []
    for hex_, stack in sorted(stacks.items(), key=lambda each: -len(each[1])):
        share, offsets = FANS[min(len(stack), len(FANS)) - 1]
        fanned = min(max(SMALLEST, chart.across(share)), LARGEST)
        for index, (name, shape, spot, tag) in enumerate(stack):
            size = min(fanned, chart.size(1.7)) if shape in FALLEN else fanned
            (x, y), (east, south) = chart.at(hex_), offsets[index % len(offsets)]
            start = x + east * (fanned + 1), y + south * (fanned + 1)
            if box := chart.put(name, symbol(shape, size, turn=60 * spot.facing), hex_, start):
                chart.explain(MEANINGS[shape], shape)
                labels += [(f"tag of {name}", tag(), box)] if tag else []
    return labels
