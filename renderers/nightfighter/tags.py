"""The label beside an aircraft: who it is, and how it stands. Nothing drawn here is kept."""

from collections.abc import Iterable
from typing import NamedTuple

from games.nightfighter import grid
from games.nightfighter.pieces import Bomber, Fighter, Marker
from games.nightfighter.terms import Role, Status
from games.nightfighter.view import SortieView
from renderers.lettering import Style, written
from renderers.nightfighter import colours as c
from renderers.nightfighter.chart import Chart
from renderers.nightfighter.symbols import Symbol
from renderers.sprites import Sprite, column, plate, row, symbol


class Badge(NamedTuple):
    meaning: str
    shape: Symbol
    shown: object
    text: str = ""


def initials(view: SortieView, names: Iterable[str]) -> str:
    """A fighter that shares its initial with another is told apart by its number."""
    firsts = [name[:1] for name in view.fighters]
    return " ".join(
        name[:1] + str(view.fighters[name].number) * (firsts.count(name[:1]) > 1) for name in names
    )


def _badges(chart: Chart, badges: Iterable[Badge], size: int, ink: str) -> list[Sprite]:
    sprites = []
    for meaning, shape, shown, text in badges:
        if shown:
            chart.explain(meaning, shape)
            mark = symbol(shape, round(size * 0.92))
            sprites.append(row(mark, written(text, Style(size, ink)), gap=1) if text else mark)
    return sprites


def _plate(title: Sprite, badges: list[Sprite], ground: str, edge: str) -> Sprite:
    """Several badges go on a second line, since a long label hides more of the map."""
    content = column(title, row(*badges), gap=-1) if len(badges) > 1 else row(title, *badges)
    return plate(content, ground, edge)


def of_fighter(chart: Chart, view: SortieView, it: Fighter) -> Sprite:
    size = chart.size(1)
    badges = (
        Badge("hits", Symbol.HIT, it.hits, str(it.hits)),
        Badge("dives left", Symbol.HEIGHT, it.dives, str(it.dives)),
        Badge(
            "blind through turn",
            Symbol.BLIND,
            it.blind(view.turn),
            f"T{it.blind_until}",
        ),
        Badge("tail warning", Symbol.WARNING, it.warned),
    )
    title = written(it.name, Style(size, c.INK, room=5 * size))
    if not view.turn and view.sketch and (start := view.sketch.ends.get(it.name)):
        title = row(title, written(start.hex, Style(size, c.INK)), gap=6)
    return _plate(title, _badges(chart, badges, size, c.INK), c.CHALK, c.VOID)


def _holds(view: SortieView, it: Marker) -> list[Badge]:
    return [
        Badge("seen by", Symbol.TALLY, it.tallied_by, initials(view, it.tallied_by)),
        Badge("on the AI of", Symbol.FIX, it.fixed_by, initials(view, it.fixed_by)),
        Badge("searchlights", Symbol.SEARCHLIGHT, it.lit, it.lit),
    ]


def of_marker(chart: Chart, view: SortieView, it: Marker) -> Sprite:
    """2.2.4: a marker is known only by its hex."""
    size = chart.size(1)
    heading = f" {grid.FACINGS[it.facing]}" * (it.facing != grid.NORTH)
    badges = [*_holds(view, it), Badge("hits", Symbol.HIT, it.seen_hits, str(it.seen_hits))]
    title = written(f"{it.hex}{heading}", Style(size, c.WHITE))
    return _plate(title, _badges(chart, badges, size, c.WHITE), c.RED, c.WHITE)


def of_bomber(chart: Chart, view: SortieView, it: Bomber) -> Sprite:
    size, intruder = chart.size(0.88), it.role is Role.INTRUDER
    style = Style(size, c.INTRUDER if intruder else c.CONTACT, room=7 * size)
    if it.status is Status.LEFT:
        return plate(written(str(it.id), style), c.VOID, c.VOID, pad=3)
    badges = [
        *_holds(view, it),
        Badge("hits", Symbol.HIT, it.hits and it.flying, str(it.hits)),
        Badge("alert", Symbol.ALERT, it.alert and it.flying),
        Badge("torpedo aboard", Symbol.TORPEDO, it.armed and it.status is not Status.DOWN),
        Badge("flares", Symbol.FLARE, it.role is Role.DROPPER),
    ]
    due = f" due T{it.due}" * (it.status is Status.WAITING)
    name = row(
        written(f"{it.id}{due}", style._replace(colour=c.WHITE)),
        *_badges(chart, badges, size, c.WHITE),
    )
    return plate(column(name, written(it.fit.aircraft, style), gap=-3), c.VOID, style.colour, pad=4)
