"""Card faces in three sizes, and their backs."""

from typing import NamedTuple

from games.battle_of_britain.components import Card
from games.battle_of_britain.pieces import Plane
from games.battle_of_britain.terms import DEFENCES, Area, Effect, Fate, Kind
from renderers.battle_of_britain import colours as c
from renderers.battle_of_britain.fitting import paragraph
from renderers.battle_of_britain.silhouettes import silhouette
from renderers.battle_of_britain.symbols import Symbol
from renderers.layout import Size
from renderers.lettering import Style, printed
from renderers.shelves import PIECES
from renderers.sprites import (
    Sprite,
    column,
    faded,
    plate,
    row,
    shape,
    stamped,
    symbol,
    within,
)

LARGE, SMALL, SLIP, BACK = (148, 236), (120, 136), (132, 54), (66, 80)
RIM = 5
FAN = 24
MARK = 21
FOOT = 36
"""The height of a small card's numbers."""


class Livery(NamedTuple):
    paper: str
    ink: str
    art: str
    edge: str
    radius: int


LIVERIES = {
    True: Livery(c.GERMAN, c.CHALK, c.CHALK, c.CHALK_DIM, 1),
    False: Livery(c.PAPER, c.INK, c.RAF, c.RAF, 13),
}
"""By whether the card is German."""


@PIECES.keeps
def _blank(size: Size, livery: Livery, band: int = 0, colour: str = "none") -> Sprite:
    (width, height), radius = size, livery.radius
    box = f'x="1" y="1" width="{width - 2}" rx="{radius}"'
    body = f'<rect {box} height="{height - 2}" fill="{livery.paper}"/>'
    if band:
        body += f'<rect {box} height="{band}" fill="{colour}"/>'
        body += f'<path d="M1 15H{width - 1}V{band + 1}H1Z" fill="{colour}"/>'
    body += (
        f'<rect {box} height="{height - 2}" fill="none" stroke="{livery.edge}" stroke-width="2"/>'
    )
    return shape(body, width, height)


def _headed(card: Card, size: Size, livery: Livery, lettering: int) -> tuple[Sprite, int]:
    """A card with only its name, on a band that tells its kind, and where that band ends."""
    colour, ink = {
        Kind.FIGHTER: (livery.paper, livery.ink),
        Kind.BOMBER: (c.CHALK_DIM, c.INK),
        Kind.FLAK: (c.RAF, c.WHITE),
        Kind.BALLOONS: (c.RAF, c.WHITE),
    }.get(card.kind, (c.AMBER, c.INK))
    name = paragraph(card.name, lettering, ink, (size[0] - 2 * RIM - 2, 2 * lettering - 4))
    band = max(name.height, lettering + 3) + 3
    return _with(_blank(size, livery, band, colour), name, 2, band), band + 1


def _with(image: Sprite, part: Sprite, top: int, bottom: int) -> Sprite:
    part = within(part, (image.width - 2 * RIM, bottom - top))
    return stamped(image, part, (0.5, (top + bottom) / 2 / image.height))


def shot(mark: Symbol, number: int, size: int, ink: str) -> Sprite:
    return row(symbol(mark, size * 2 // 3, ink), printed(str(number), Style(size, ink)), gap=1)


def dice(count: int, hit: int, size: int, livery: Livery) -> Sprite:
    die = plate(printed(str(hit), Style(size - 3, livery.paper)), livery.ink, livery.ink, radius=6)
    return row(printed(f"{count}×", Style(size * 3 // 4, livery.ink)), die, gap=1)


def _numbers(card: Card, german: bool, size: int) -> dict[str, Sprite]:
    livery, numbers = LIVERIES[german], {}
    if card.kind in (Kind.BOMBER, *DEFENCES):
        numbers["bombs" if german else "kills"] = dice(card.dice, card.hit, size, livery)
    if card.kind in (Kind.FIGHTER, Kind.BOMBER):
        if card.rating:
            numbers["kills"] = shot(Symbol.KILL, card.rating, size, livery.ink)
        if card.special:
            does = "repels" if german else "damages"
            numbers[does] = shot(Symbol.TURN, card.special, size, livery.ink)
    return numbers


def traits(card: Card, german: bool) -> dict[Symbol, str]:
    """What sets an aircraft or a gun apart, as a mark and in words."""
    aircraft = card.kind in (Kind.FIGHTER, Kind.BOMBER)
    aimed = card.kind is Kind.FLAK
    bomber = card.kind is Kind.BOMBER
    reach = f"areas 1–{card.range}" if card.range > Area.RADAR else "area 1"
    found = {
        Symbol.HIGH: ("+1 v high" if aimed else "high") * (card.height == "high"),
        Symbol.LOW: ("+1 v low" if aimed else "low") * (card.height == "low"),
        Symbol.SUN: "day only" * (bomber and card.day_only),
        Symbol.ONE_ROUND: "one round" * (card.kind is Kind.FIGHTER and card.rounds == 1),
        Symbol.EASY: "easy target" * (aircraft and card.clumsy),
        Symbol.SHORT: reach * (aircraft and german and card.range < Area.CITIES),
    }
    return {mark: words for mark, words in found.items() if words}


def effect(card: Card) -> tuple[str, str]:
    """What an ace or a command does, in a word or two and then in a few."""
    fighter, bomber, amount = card.only or "fighter", card.only or "bomber", card.amount
    if card.kind is Kind.ACE:
        return "+1 / −1", "+1 to a fighter, −1 to its attackers"
    return {
        Effect.NONE: ("no effect", "Does nothing, and is discarded"),
        Effect.REPRISAL: (f"deck −{amount}", f"The German deck loses {amount}"),
        Effect.ABREAST: (f"+{amount} to kill", f"+{amount} to a {fighter} against a bomber"),
        Effect.AMBUSH: ("fires first", f"A {fighter} fires before an escort"),
        Effect.BOUNCE: (f"+{amount} to kill", f"+{amount} to a {fighter} for a round"),
        Effect.FORMATION: (f"enemy −{amount}", f"−{amount} to attacks on a {bomber}"),
        Effect.AIM: (f"+{amount} to bomb", f"+{amount} to each die of a {bomber}"),
    }[card.effect]


@PIECES.keeps
def large(card: Card, german: bool) -> Sprite:
    """For a hand: every number has its word."""
    livery, (width, height) = LIVERIES[german], LARGE
    image, top = _headed(card, LARGE, livery, 27)
    if numbers := _numbers(card, german, 40):
        remarks = [*traits(card, german).values()] + ["+1 by night"] * (card.kind is Kind.BALLOONS)
        named = (
            column(it, printed(word, Style(21, livery.ink)), gap=-3) for word, it in numbers.items()
        )
        parts = [within(row(*named, gap=10), (width - 2 * RIM - 2, 70))]
        if remarks:
            ink = c.AMBER if german else c.RAF
            parts.append(paragraph(", ".join(remarks), 22, ink, (width - 2 * RIM, 62), ", "))
        foot = column(*parts)
    else:
        foot = paragraph(effect(card)[1], 24, livery.ink, (width - 2 * RIM - 4, 98))
    bottom = height - RIM - 2 - foot.height
    image = _with(image, silhouette(card, min(bottom - top - 4, 124), livery.art), top, bottom)
    return _with(image, foot, bottom, bottom + foot.height)


@PIECES.keeps
def small(card: Card, german: bool, fate: Fate = Fate.FLYING) -> Sprite:
    """For the table. An aircraft that has left the fight has its fate in place of its numbers."""
    livery, (width, height) = LIVERIES[german], SMALL
    image, top = _headed(card, SMALL, livery, 23)
    bottom = height - FOOT - 3
    art = silhouette(card, min(bottom - top - 2, 70), livery.art)
    if fate is Fate.DOWN:
        art = stamped(faded(art, 0.6), symbol(Symbol.DOWN, art.width * 3 // 4))
        foot = plate(printed("shot down", Style(22, c.WHITE)), c.RED, c.RED)
    elif fate is Fate.HOME:
        art, foot = faded(art, 0.6), printed("went home", Style(22, livery.ink))
    elif numbers := _numbers(card, german, 32):
        foot = row(*numbers.values(), gap=9)
    else:
        foot = printed(effect(card)[0], Style(23, livery.ink))
    image = _with(image, art, top, bottom)
    image = _with(image, foot, bottom, bottom + FOOT)
    marks = traits(card, german) if fate is Fate.FLYING else {}
    left, right, high, low = RIM, width - RIM - MARK, top + 2, bottom - MARK
    corners = (left, low), (right, low), (left, high), (right, high)
    signs = (symbol(mark, MARK, c.AMBER if german else c.INK) for mark in marks)
    return Sprite(
        SMALL, [(image, 0, 0), *((it, *at) for it, at in zip(signs, corners, strict=False))]
    )


@PIECES.keeps
def slip(card: Card, german: bool) -> Sprite:
    """For hands that are only looked back on."""
    livery = LIVERIES[german]
    name = paragraph(card.name, 21, livery.ink, (SLIP[0] - 50, SLIP[1] - 8))
    return stamped(_blank(SLIP, livery), row(silhouette(card, 38, livery.art), name, gap=3))


def token(card: Card, plane: Plane, german: bool) -> Sprite:
    """An aircraft with no words: its shape, its ace and its fate."""
    livery = LIVERIES[german]
    paper, art = livery.paper, silhouette(card, 38, livery.art)
    if plane.fate is Fate.DOWN:
        paper, art = c.RED, symbol(Symbol.CROSS, 38, c.WHITE)
    elif plane.fate is Fate.HOME:
        art = faded(art, 0.55)
    image = plate(art, paper, livery.edge, pad=2, radius=livery.radius)
    return stamped(image, symbol(Symbol.ACE, 20), (0.75, 0.75)) if plane.ace else image


@PIECES.keeps
def _back(german: bool) -> Sprite:
    livery = LIVERIES[german]._replace(edge=c.WHITE)
    if german:
        return stamped(_blank(BACK, livery), symbol(Symbol.CHEVRONS, 40, c.CHALK_DIM))
    return stamped(_blank(BACK, livery._replace(paper=c.RAF)), symbol(Symbol.ROUNDEL, 44))


def fan(count: int, german: bool) -> Sprite:
    backs = [(_back(german), at * FAN, 0) for at in range(count)]
    return Sprite((BACK[0] + FAN * (count - 1), BACK[1]), backs)
