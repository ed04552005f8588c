"""What is in the air: fighters and their orders, and all that has been seen of the raids."""

from collections import Counter, defaultdict
from typing import NamedTuple

from games.bomber_command.pieces import Fighter, Mission
from games.bomber_command.terms import ENGLAND, UnitId
from games.bomber_command.view import NightView
from games.core.hexes import Hex
from renderers.bomber_command import colours as c
from renderers.bomber_command.board import highlight
from renderers.bomber_command.chart import Chart
from renderers.bomber_command.counters import SCRAMBLING, counter, face, summary, tab, tally
from renderers.bomber_command.symbols import Symbol
from renderers.layout import Box, Point
from renderers.lettering import Style, printed
from renderers.sheet import Pen
from renderers.shelves import PIECES
from renderers.sprites import Sprite, faded, plate, row, symbol

FADING = (1.0, 1.0, 0.75, 0.5)  # A sighting's strength, by its age in turns.
KEY_COUNTER = 16
MOVE = Pen(c.GERMAN, 4)
MISSION = Pen(c.DEPLETED, 2.5, (7, 9))
STRIKE = Pen(c.FIRE, 6)


class Aloft(NamedTuple):
    """Where each unit in the picture is drawn, and the stacks that are only summed up."""

    spots: dict[UnitId, Point]
    summed: dict[Hex, list[Fighter]]


def sightings(view: NightView) -> dict[Hex, int]:
    """7.2.5: the last turn on which a raid was seen in each hex, until it has faded.

    Once the night is over, none has faded.
    """
    return {
        each.hex: each.turn
        for each in sorted(view.sightings)
        if view.result or view.turn - each.turn < len(FADING)
    }


def shade_sightings(chart: Chart, view: NightView) -> None:
    """Once the night is over, all that Germany saw lies under the true plots."""
    for hex_ in sightings(view) if view.result else ():
        chart.wash(highlight(chart.zoom.hex, c.ALERT, c.ALERT), chart.at(hex_))


def key(chart: Chart) -> dict[str, Sprite]:
    """What the two sides' pieces look like, whether or not any is in the picture."""
    size = chart.size(1.3)
    return {
        "fighters": tally(3, 0, chart.size(0.9)),
        "detected": symbol(Symbol.RAID, size),
        "seen on turn": _sighting(1, chart.size(0.85)),
    }


def missions(view: NightView) -> dict[UnitId, Mission]:
    return view.missions | (view.sketch.missions if view.sketch else {})


def light_himmelbett(chart: Chart, view: NightView) -> None:
    """9.3: a unit on GCI activates its hex, and those beside it in the same division."""
    kit, active = chart.kit, set()
    for fighter in view.fighters.values():
        if fighter.gci and fighter.hex:
            near = (fighter.hex, *kit.adjacent(fighter.hex))
            active |= {each for each in near if kit.zone(each) is kit.zone(fighter.hex)}
    for each in chart.hexes:
        if each.himmelbett and each.hex in active:
            chart.wash(highlight(chart.zoom.hex, c.LIT, c.LIT_EDGE), chart.at(each.hex))
            chart.key["active GCI"] = symbol(Symbol.ACTIVE, chart.size(1.2))


@PIECES.keeps
def _marker(icon: Symbol, text: str, size: int, fill: str) -> Sprite:
    content = row(symbol(icon, size), printed(text, Style(size, c.WHITE)), gap=2)
    return plate(content, fill, c.WHITE, pad=7, radius=size)


def place_contacts(chart: Chart, view: NightView) -> None:
    """8.2: detected raids. They sit high in a hex that they share with other pieces."""
    held = Counter(each.hex for each in view.fighters.values())
    held.update(each.hex for each in view.counters)
    held.update(hex_ for raid in view.raids for hex_ in raid.hexes)
    for each in view.counters:
        mark, meaning = (Symbol.STREAM, "stream") if each.stream else (Symbol.RAID, "raid")
        chart.wash(highlight(chart.zoom.hex, c.ALERT, c.RED), chart.at(each.hex))
        sprite = symbol(mark, round(chart.zoom.hex * 0.16) + chart.size(1))
        shared = held[each.hex] > 1
        start = chart.at(each.hex, -0.14 * shared, -0.24 * shared)
        if chart.put(f"{meaning} {each.hex}", sprite, each.hex, start):
            chart.key[f"{meaning} detected"] = symbol(mark, chart.size(1.3))


def place_markers(chart: Chart, view: NightView, boxes: dict[str, Box]) -> None:
    """9.1.2, 10.2: combat, bomb and mine markers, and the raids that are home (7.2.4)."""
    size = chart.size(0.8)
    for bombs in view.bomb_markers:
        text = "bombs" if bombs.turn == view.turn else "resolve"
        start = boxes[bombs.city].middle if bombs.city in boxes else None
        sprite = _marker(Symbol.BOMB, text, size, c.RED)
        chart.put(f"bombs {bombs.city}", sprite, chart.kit.hex_of(bombs.city), start)
    for (hex_, kind), count in Counter((each.hex, each.kind) for each in view.markers).items():
        text = kind.value if count == 1 else f"{kind.value} ×{count}"
        chart.put(f"{kind} attack {hex_}", _marker(Symbol.BURST, text, size, c.FLAK), hex_)
    for hex_ in view.score.mines:
        chart.put(f"mined {hex_}", _marker(Symbol.BOMB, "mined", size, c.RANGE), hex_)
    if view.in_england:
        sprite = _marker(Symbol.ROUNDEL, f"×{view.in_england}", size, c.RAF)
        chart.put("raids in England", sprite, ENGLAND, chart.at(ENGLAND, 0, 0.35))


@PIECES.keeps
def _sighting(turn: int, size: int) -> Sprite:
    content = row(symbol(Symbol.SIGHTING, size), printed(f"T{turn}", Style(size, c.RED)), gap=2)
    return plate(content, c.ALERT, c.RED, radius=size)


def place_sightings(chart: Chart, view: NightView) -> None:
    detected = {each.hex for each in view.counters}
    for hex_, turn in sightings(view).items():
        if hex_ not in detected:
            sprite = _sighting(turn, chart.size(0.85))
            aged = sprite if view.result else faded(sprite, FADING[view.turn - turn])
            if chart.place(f"sighting {hex_}", aged, chart.within(hex_)):
                chart.key["seen by Germany" if view.result else "last seen"] = sprite


def _fan(chart: Chart, stack: list[Fighter], size: int, *, raided: bool) -> list[Sprite]:
    """A counter for each unit, or none if they would spill out of their hex."""
    if len(stack) + raided > chart.zoom.fan:
        return []
    counters = [counter(chart.kit, fighter, size) for fighter in stack]
    return counters if sum(each.height for each in counters) <= chart.zoom.hex else []


def place_fighters(chart: Chart, view: NightView) -> Aloft:
    """Fan each hex's units out, or sum them up if they are too many."""
    stacks: defaultdict[Hex, list[Fighter]] = defaultdict(list)
    for fighter in view.fighters.values():
        if fighter.airborne and fighter.hex and chart.shows(chart.at(fighter.hex)):
            stacks[fighter.hex].append(fighter)
    size = chart.size(0.82 if chart.zoom.fan else 0.9)
    aloft, raided = Aloft({}, {}), {each.hex for each in view.counters}
    for hex_, stack in sorted(stacks.items()):
        groups = [[fighter] for fighter in stack]
        if sprites := _fan(chart, stack, size, raided=hex_ in raided):
            chart.key["engines, strength, fuel"] = face("unit", 2, 2, 5, False, KEY_COUNTER)
            if any(fighter.depleted for fighter in stack):
                chart.key["depleted"] = face("unit", 2, 1, 5, True, KEY_COUNTER)
        else:
            large = chart.size(1.15) if chart.zoom.whole else size
            groups, sprites = [stack], [summary(chart.kit, stack, large, boxes=chart.zoom.fan > 0)]
            aloft.summed[hex_] = stack
            chart.key["twin-engined units"] = tally(3, 0, size)
        if any(fighter.scrambling for fighter in stack):
            chart.key["scrambling"] = tab(SCRAMBLING, size)
        x, y = chart.at(hex_, 0, 0.2 if hex_ in raided else 0.06 * (len(sprites) == 1))
        y -= sum(sprite.height for sprite in sprites) / 2
        for group, sprite in zip(groups, sprites, strict=True):
            names = [fighter.name for fighter in group]
            if box := chart.put(
                f"units {', '.join(names)}", sprite, hex_, (x, y + sprite.height / 2)
            ):
                aloft.spots.update(dict.fromkeys(names, box.middle))
            y += sprite.height + 1
    return aloft


def draw_orders(chart: Chart, view: NightView, spots: dict[UnitId, Point]) -> None:
    """A solid arrow is this turn's move, and a dashed one the rest of a mission."""
    moves = view.sketch.moves if view.sketch else {}
    short, arrows = 0.1 * chart.zoom.hex, []
    sent = missions(view)
    for name, fighter in view.fighters.items():
        here = fighter.hex or (None if fighter.airborne else chart.kit.units[name].hex)
        start = spots.get(name) or (here and chart.at(here))
        if name in moves and moves[name] != here:
            here, end = moves[name], chart.at(moves[name])
            arrows += [(start, end, MOVE)] if start else []
            start = end
        if start and name in sent and sent[name].hex != here:
            arrows.append((start, chart.at(sent[name].hex), MISSION))
    for one, other in view.sketch.strikes if view.sketch else ():
        if one == other:
            chart.wash(highlight(chart.zoom.hex, "none", c.FIRE), chart.at(one))
        arrows.append((chart.at(one), chart.at(other), STRIKE))
    for start, end, pen in dict.fromkeys(arrows):
        if chart.shows(start) or chart.shows(end):
            chart.arrow(start, end, pen, short=short)


def infiltrators(view: NightView) -> dict[str, list[Fighter]]:
    """9.4.1: the units inside each raid, whose place is secret."""
    inside: defaultdict[str, list[Fighter]] = defaultdict(list)
    for fighter in view.fighters.values():
        if fighter.raid:
            inside[fighter.raid].append(fighter)
    return dict(sorted(inside.items()))
