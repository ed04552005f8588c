"""The wall above the table: the sector clock, and the facts of the day."""

import math

from games.burning_blue.kit import Kit
from games.burning_blue.terms import LUFTWAFFE, RAF, Picture, Wind, clock
from games.burning_blue.view import BattleView
from games.core.words import capitalised
from renderers.burning_blue import colours as c
from renderers.burning_blue.symbols import Symbol
from renderers.lettering import Style, printed, written
from renderers.panel import Item, panel
from renderers.shapes import area, disc, line, path
from renderers.sheet import Sheet
from renderers.shelves import PIECES
from renderers.sprites import Sprite, row, shape, symbol
from renderers.strips import TEXT, scaled, words

WHOSE = {RAF: "RAF eyes only", LUFTWAFFE: "Luftwaffe eyes only"}
PICTURES = {Picture.GOOD: c.READY, Picture.DEGRADED: c.AMBER, Picture.POOR: c.ALERT}


def _on_dial(minute: float, reach: float) -> tuple[float, float]:
    angle = math.tau * minute / 60
    return reach * math.sin(angle), -reach * math.cos(angle)


@PIECES.keeps
def sector_clock(minutes: int, size: int) -> Sprite:
    """5.3.1: the minute hand points to the colour of this turn's track arrows."""
    face = disc(48, c.CHALK, c.CHALK_DIM, 3)
    for n in range(12):
        wedge = [_on_dial(5 * n - 2.5, 45), _on_dial(5 * n + 2.5, 45), _on_dial(5 * n, 22)]
        face += area(path(wedge, closed=True), c.CLOCK[n % len(c.CLOCK)])
    face += line(path([(0, 0), _on_dial(minutes / 12, 21)]), c.INK, 7)
    face += line(path([(0, 0), _on_dial(minutes, 36)]), c.INK, 5)
    return shape(face, size, size, "-50 -50 100 100")


def heading(view: BattleView) -> str:
    room = view.room
    if view.result:
        return view.result.headline
    campaign = any(view.options.get(name, "1") != "1" for name in ("games", "days"))
    day = f"Day {room.day}, game {room.game} · " * bool(campaign and room.game)
    return day + (f"Turn {view.turn} · {view.phase}" if view.turn else view.phase)


def wind(view: BattleView) -> str:
    sky = view.room.sky
    above = f"crosswind over A{sky.wind_above}"
    return {Wind.CALM: "no wind", Wind.CROSS: above, Wind.HEAD: "westerly wind"}[sky.wind]


def score(view: BattleView) -> str:
    return f"Luftwaffe {view.room.score.total:g} VP".replace("-", "−")


def _facts(kit: Kit, view: BattleView, width: int) -> list[Item]:
    room, size = view.room, scaled(TEXT, width)
    if not room.sky.zones:
        return []
    sun = row(
        symbol(Symbol.SUN, size + 4),
        printed(room.sky.sun, Style(size, c.CHALK)),
    )
    picture, lost = kit.picture(room.picture), room.score
    losses = f"down: {lost.raf_losses + lost.ground_losses} RAF, {lost.german_losses} German"
    return [
        ("sun", sun),
        *words([wind(view)], width=width),
        *words([f"air picture {picture}"], PICTURES[picture], width),
        *words([score(view) * (not view.result), losses] if view.turn else [], width=width),
    ]


def header(kit: Kit, view: BattleView, width: int) -> list[Sheet]:
    now, facts = view.room.now or view.room.start, _facts(kit, view, width)
    items: list[Item] = []
    if now:
        time = written(clock(now), Style(scaled(48, width), c.CHALK))
        items.append((clock(now), row(sector_clock(now, scaled(64, width)), time, gap=12)))
    title = capitalised(heading(view))
    items.append((title, written(title, Style(scaled(30, width), c.CHALK, room=width * 3 // 4))))
    items += words([WHOSE[view.seat]] if view.seat and not view.result else [], c.AMBER, width)
    return [panel(width, c.FRAME, each, gap=scaled(18, width)) for each in (items, facts)]
