"""The counters. The RAF's are white and round-ended, and the Luftwaffe's dark and square."""

from collections import Counter
from collections.abc import Iterable, Sequence

from games.burning_blue.pieces import Formation, Gruppe
from games.burning_blue.room import Contact, Room, Silhouette
from games.burning_blue.terms import Size, clock
from renderers.burning_blue import colours as c
from renderers.burning_blue.symbols import Symbol
from renderers.lettering import Style, written
from renderers.sprites import Sprite, column, plate, row, slab, stamped, symbol

ROUND = 30
ABREAST = 2
MINOR = 0.76  # The size of a plaque that is out of the fight, as a share of the usual.
LONGEST = 8  # In heights of its own lettering.


def text(words: str, size: float, colour: str) -> Sprite:
    return written(words, Style(round(size), colour, room=round(size * LONGEST * 2)))


def angels(height: int) -> str:
    return f"A{height}"


def fresh(sprite: Sprite) -> Sprite:
    """Rimmed in the colour of what is new."""
    return stamped(slab((sprite.width + 8, sprite.height + 8), c.NEW, radius=8), sprite)


def tag(words: str, size: float, colour: str) -> Sprite:
    return plate(text(words, size, colour), c.WHITE, colour)


def names(units: Iterable[str]) -> str:
    """A flight's letter is closed up, so that it cannot be taken for part of a height."""
    return "·".join(unit.replace(" ", "") for unit in units)


def badge(aircraft: str, size: int) -> Sprite:
    return plate(text(aircraft[:1], size * 0.58, c.WHITE), c.RAF, c.RAF, pad=2, radius=ROUND)


def formation(
    room: Room, stack: Formation, size: int, signs: Iterable[Symbol], *, typed: bool
) -> Sprite:
    """Its squadrons, its height and its state. If `typed`, its leader's aircraft too."""
    leader, members = room.leader(stack), room.members(stack)
    parts = [
        written(names(stack.units), Style(size, c.RAF, room=size * LONGEST)),
        *([badge(leader.aircraft, size)] if typed else ()),
        text(angels(leader.height), size * 0.88, c.INK),
    ]
    if any(each.disruption for each in members):
        parts.append(text("D", size * 0.88, c.RED))
    parts += [symbol(sign, round(size * 0.85)) for sign in signs]
    return plate(row(*parts, gap=3 if typed else 5), c.WHITE, c.RAF, pad=8, radius=ROUND)


def homing(room: Room, stack: Formation, size: int, signs: Iterable[Symbol]) -> Sprite:
    """10.3.4: small and grey, since it takes no more orders."""
    small = round(size * MINOR)
    parts = [
        written(names(stack.units), Style(small, c.RAF, room=small * LONGEST)),
        text(angels(room.leader(stack).height), small * 0.88, c.INK),
        *(symbol(sign, round(small * 0.8)) for sign in signs),
    ]
    return plate(row(*parts, gap=3), c.OLD, c.RAF, pad=6, radius=ROUND)


def report(contact: Contact) -> str:
    """11.5.4, 11.1.1"""
    if contact.height is None:
        return "?"
    return f"{contact.strength}+ " * bool(contact.strength) + angels(contact.height)


def _count(number: int, size: Size) -> str:
    return f"{number}{'g' if size is Size.GRUPPE else 's'}"


def _lines(groups: Sequence[Sprite]) -> list[Sprite]:
    return [row(*groups[at : at + ABREAST], gap=8) for at in range(0, len(groups), ABREAST)]


def _silhouettes(units: Iterable[Silhouette], size: int) -> list[Sprite]:
    """12.1.2: units that look alike are counted together, the highest first."""
    groups = []
    for unit, number in sorted(Counter(units).items(), key=lambda it: -it[0].height):
        words = f"{_count(number, unit.size)} {angels(unit.height)}"
        parts = [
            symbol(Symbol.BOMBER if unit.bomber else Symbol.FIGHTER, size),
            text(words, size * 0.8, c.AMBER if unit.bomber else c.WHITE),
        ]
        if unit.disruption:
            parts.append(text(f"D{unit.disruption}", size * 0.8, c.ALERT))
        groups.append(row(*parts, gap=2))
    return _lines(groups)


def hostile(contact: Contact, size: int, *, timed: bool) -> Sprite:
    """9.1.1. One that has left the map is small and grey."""
    name = f"H{contact.number}"
    if not contact.shown:
        words = f"{name} lost" + f" {clock(contact.seen)}" * timed
        return plate(text(words, size * MINOR * 0.9, c.QUIET), c.OLD, c.QUIET, radius=0)
    number = plate(text(name, size, c.INK), c.AMBER, c.AMBER, pad=3, radius=0)
    if contact.tallied and contact.units:
        face = row(number, column(*_silhouettes(contact.units, size)), gap=5)
    else:
        face = row(number, text(report(contact), size, c.WHITE), gap=5)
    return plate(face, c.INK, c.INK, pad=3, radius=0)


def forming(strength: int, size: int) -> Sprite:
    """9.3.1"""
    return plate(text(f"{strength}+" if strength else "?", size, c.INK), c.AMBER, c.INK, radius=0)


def force(units: Iterable[Gruppe]) -> str:
    """As a chit has it: `2g He111, 1s Me110`."""
    counts = Counter((unit.size, unit.aircraft) for unit in units)
    return ", ".join(f"{_count(n, size)} {aircraft}" for (size, aircraft), n in counts.items())


def lettered(letter: str, lines: Sequence[str], size: int, colour: str) -> Sprite:
    """One of the Luftwaffe's own raids, in the colour of its route."""
    first, *rest = lines
    name = plate(text(letter, size, colour), c.WHITE, c.WHITE, pad=3, radius=0)
    top = row(name, text(first, size, c.WHITE), gap=5)
    face = column(top, *(text(line, size * 0.8, c.WHITE) for line in rest if line))
    return plate(face, colour, c.INK, pad=4, radius=0)
