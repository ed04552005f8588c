"""Small labels: whose a thing is, and what is true of it."""

from games.battle_of_britain.terms import BRITISH
from games.core.seats import Seat
from renderers.battle_of_britain import colours as c
from renderers.battle_of_britain.symbols import Symbol
from renderers.lettering import Style, printed, written
from renderers.sprites import Sprite, plate, row, symbol
from renderers.strips import TEXT


def name_of(hand: Seat) -> str:
    return "RAF" if hand == BRITISH else hand.capitalize()


def owner(hand: Seat, size: int = TEXT) -> Sprite:
    colour, ink = c.SEATS[hand]
    name = printed(name_of(hand), Style(size, ink))
    if hand == BRITISH:
        name = row(symbol(Symbol.ROUNDEL, size), name)
    return plate(name, colour, colour, pad=8, radius=size if hand == BRITISH else 2)


def note(text: str, colour: str, size: int = TEXT) -> Sprite:
    return written(text, Style(size, colour))


def plated(content: Sprite, ground: str, pad: int = 7) -> Sprite:
    return plate(content, ground, ground, pad=pad, radius=content.height)


def pill(text: str, ground: str, ink: str, size: int = 21) -> Sprite:
    return plated(note(text, ink, size), ground)


def new(text: str = "new") -> Sprite:
    return pill(text, c.NEW, c.WHITE)


def ace() -> Sprite:
    return plated(row(symbol(Symbol.ACE, 20), note("ace +1", c.INK, 21), gap=1), c.AMBER, pad=4)
