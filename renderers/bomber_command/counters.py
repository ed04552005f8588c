"""2.2.2: nightfighter counters. Each face is a printed component, and is drawn once."""

from collections.abc import Sequence

from games.bomber_command.kit import Kit
from games.bomber_command.pieces import Fighter
from renderers.bomber_command import colours as c
from renderers.bomber_command.symbols import Symbol
from renderers.lettering import Style, printed
from renderers.shelves import PIECES
from renderers.sprites import Sprite, column, plate, row, shape, stamped, symbol

SCRAMBLING = "SCR"


@PIECES.keeps
def _blank(size: int, depleted: bool) -> Sprite:
    """The depleted face is paler and has a stripe."""
    width, height = round(size * 4.2), round(size * 2.35)
    stripe = (
        f'<path d="M2 {height * 0.5}H{width - 2}V{height - 2}H2Z" fill="{c.DEPLETED}"/>'
        f'<path d="M2 {height * 0.48}H{width - 2}" stroke="{c.WHITE}" stroke-width="2"/>'
    )
    return shape(
        f'<rect x="1" y="1" width="{width - 2}" height="{height - 2}" rx="3" fill="{c.GERMAN}" '
        f'stroke="{c.WHITE}" stroke-width="1.5"/>{stripe * depleted}',
        width,
        height,
    )


def _engines(count: int, size: int) -> Sprite:
    return row(*[symbol(Symbol.ENGINE, round(size * 0.42))] * count, gap=1)


@PIECES.keeps
def face(name: str, engines: int, strength: int, fuel: int, depleted: bool, size: int) -> Sprite:
    """The unit's name above its engines, strength and fuel."""
    blank = _blank(size, depleted)
    title = printed(name, Style(round(size * 0.9), c.WHITE, room=blank.width - 4))
    power = row(_engines(engines, size), printed(str(strength), Style(size, c.WHITE)), gap=3)
    tank = row(
        symbol(Symbol.FUEL, round(size * 0.72)), printed(str(fuel), Style(size, c.AMBER)), gap=0
    )
    image = stamped(blank, title, (0.5, 0.26))
    return stamped(stamped(image, power, (0.29, 0.72)), tank, (0.76, 0.72))


@PIECES.keeps
def tab(text: str, size: int) -> Sprite:
    """A status marker (2.3.4), or the name of the box that a unit is stacked on."""
    style = Style(round(size * 0.8), c.INK, room=round(size * 5.8))
    return plate(printed(text, style), c.AMBER if text == "GCI" else c.WHITE, c.GERMAN, pad=4)


def status(fighter: Fighter) -> str:
    marks = {
        "RTB": fighter.rtb,
        "GCI": fighter.gci,
        SCRAMBLING: fighter.scrambling,
        "intruder": fighter.intruder,
        fighter.box: bool(fighter.box),
    }
    return next((text for text, applies in marks.items() if applies), "")


def counter(kit: Kit, fighter: Fighter, size: int) -> Sprite:
    unit = kit.units[fighter.name]
    depleted = fighter.depleted or unit.full is None
    strength = unit.depleted if depleted else unit.full or 0
    engines = kit.aircraft[unit.aircraft].engines
    sprite = face(fighter.name, engines, strength, fighter.fuel, depleted, size)
    return column(sprite, tab(text, size), gap=-3) if (text := status(fighter)) else sprite


@PIECES.keeps
def tally(twins: int, singles: int, size: int) -> Sprite:
    """How many twin- and single-engined units a stack has."""
    lines = [
        row(_engines(engines, size), printed(f"×{count}", Style(size, c.WHITE)), gap=2)
        for engines, count in ((2, twins), (1, singles))
        if count
    ]
    return plate(column(*lines, gap=-2), c.GERMAN, c.WHITE, radius=3)


def summary(kit: Kit, fighters: Sequence[Fighter], size: int, *, boxes: bool) -> Sprite:
    """A stack as one counter, with a tab for each status in it. `boxes` adds stacking tabs."""
    twins = sum(kit.twin_engined(fighter.name) for fighter in fighters)
    states = [status(each) for each in fighters if boxes or status(each) != each.box]
    tabs = [
        tab(text if states.count(text) == len(fighters) else f"{states.count(text)} {text}", size)
        for text in sorted(set(states) - {""})
    ]
    return column(tally(twins, len(fighters) - twins, size), *tabs, gap=-3)
