"""What a card depicts, as one colour of SVG in a square from -50 to 50. Aircraft fly north."""

from typing import NamedTuple

from games.battle_of_britain.components import Card
from games.battle_of_britain.terms import Effect, Kind
from games.core.words import squash
from renderers import shapes
from renderers.shapes import shrunk
from renderers.sprites import Sprite, icon


class Airframe(NamedTuple):
    """`wing` and `tail` are the starboard ones. `engine` is where a twin's nacelle starts."""

    wing: str
    tail: str
    nose: int
    end: int
    girth: float
    engine: tuple[int, int] | None = None
    more: str = ""

    @property
    def svg(self) -> str:
        nose, girth = self.nose, self.girth
        half = f'<path d="{self.wing}"/><path d="{self.tail}"/>{self.more}'
        if self.engine:
            x, y = self.engine
            half += f'<ellipse cx="{x}" cy="{y + 13}" rx="3.8" ry="14"/>'
            half += f'<rect x="{x - 7}" y="{y}" width="14" height="1.8"/>'
        else:
            half += f'<rect y="{nose + 3}" width="10" height="2"/>'
        body = (
            f"M0 {nose}C{girth} {nose + 1} {girth} {nose + 12} {girth} -6L1.3 {self.end}H-1.3"
            f"L{-girth} -6C{-girth} {nose + 12} {-girth} {nose + 1} 0 {nose}Z"
        )
        return f'{half}<g transform="scale(-1 1)">{half}</g><path d="{body}"/>'


_ROUND_TAIL = "M0 24Q15 26 15 31Q14 35 0 34Z"
_TWIN_TAIL = "M0 27L14 28V24H16.5V37H14V35H0Z"
_FIGHTER = Airframe("M0-19L39-12Q45-8 39-4L0 3Z", _ROUND_TAIL, -35, 37, 4.6)
_BOMBER = Airframe("M0-17L45-9Q51-5 45-1L0 6Z", _ROUND_TAIL, -37, 38, 5, (16, -28))
TYPES = {
    "spitfire": Airframe("M0-20C22-21 40-17 45-10C38 0 18 3 0 4Z", _ROUND_TAIL, -38, 38, 4),
    "hurricane": Airframe("M0-20H13L40-15Q48-10 40-5L13 2H0Z", _ROUND_TAIL, -35, 38, 5.6),
    "defiant": _FIGHTER._replace(more='<circle cy="5" r="6.5"/>', tail="M0 23L16 32V35H0Z"),
    "blenheim": Airframe(
        "M0-18L43-9Q51-5 43 0L0 7Z", "M0 23Q18 25 18 30Q16 35 0 34Z", -33, 38, 4.4, (14, -27)
    ),
    "beaufighter": Airframe(
        "M0-21H16L44-14Q50-10 44-6L16 3H0Z", "M0 22L18 27V33H0Z", -26, 38, 5, (15, -34)
    ),
    "bf109": Airframe("M0-18L40-14V-5L0 1Z", "M0 26L14 29V34H0Z", -36, 39, 4.2),
    "bf110": Airframe("M0-17L46-12V-6L0 1Z", _TWIN_TAIL, -35, 37, 3.4, (14, -28)),
    "he111": Airframe(
        "M0-19H14L45-8Q52-2 44 2Q26 9 11 8L6 3H0Z",
        "M0 23Q19 25 19 31Q17 37 0 35Z",
        -36,
        39,
        5.6,
        (15, -30),
    ),
    "do17": Airframe(
        "M0-17L43-13Q53-7 43-1L0 5Z",
        _TWIN_TAIL,
        -36,
        38,
        2.8,
        (14, -27),
        '<ellipse cy="-25" rx="5.2" ry="12"/>',
    ),
    "ju88": Airframe(
        "M0-14H20L46-8Q50-5 46-2L22 6H0Z", "M0 24L18 30V35H0Z", -36, 39, 4.4, (15, -34)
    ),
    "ju87": Airframe(
        "M0-19H13L45-13V-7L13 4L0 0Z",
        "M0 26H18V34H0Z",
        -37,
        39,
        4.4,
        more='<ellipse cx="13" cy="-19" rx="3" ry="9"/>',
    ),
}
"""By a part of the card's name. Any other aircraft is drawn by its kind."""

_HEAVY_GUN = (
    '<path d="M-34 40V33H-14L-10 12H10L14 33H34V40Z'
    'M-22 14L-6-12L-1-9L21-44L27-40L5-5L11-1L-5 24Z"/>'
    + shrunk(f'<path d="{shapes.BURST}"/>', 0.3, -26, -28)
)
_LIGHT_GUN = (
    '<path d="M-40 20H40V27H-40ZM-12 20V4L-20 6L-24-6L-2-16L0-12L33-29L41-37L45-28L35-25L3-5'
    'L10 20Z"/><circle cx="-25" cy="31" r="10"/><circle cx="25" cy="31" r="10"/>'
)
_BALLOON = (
    '<path d="M-46-14C-46-38 0-36 24-22L36-38Q48-34 42-14Q48 6 36 10L24-6C0 8-46 10-46-14Z'
    'M-28 0L-14 20L0 0H3L-12.5 23V44H-15.5V23L-31 0Z"/>'
)
_ACE = (
    '<path d="M0-34L8-11H31L13 4L20 28L0 14L-20 28L-13 4L-31-11H-8Z'
    "M22-22H49L44-15H22ZM36-8H48L42-1H28ZM24 5H40L34 12H22Z"
    'M-22-22H-49L-44-15H-22ZM-36-8H-48L-42-1H-28ZM-24 5H-40L-34 12H-22Z"/>'
)
_SUN = '<circle r="22"/>' + "".join(
    f'<path d="M-6-29L0-48L6-29Z" transform="rotate({turn})"/>' for turn in range(0, 360, 45)
)
_DIVING = f'<g transform="rotate(135)">{_FIGHTER.svg}</g>'
_BOMB = '<path d="M0 46C-27 34-22 0-9-18L-20-30V-45L0-37L20-45V-30L9-18C22 0 27 34 0 46Z"/>'
_COMMANDS = {
    Effect.NONE: '<path d="M-42-32H42V20H-4L-26 40V20H-42Z"/>',
    Effect.REPRISAL: shrunk(_BOMB, 0.7, -20, -10) + shrunk(_BOMB, 0.7, 20, 12),
    Effect.ABREAST: "".join(shrunk(_FIGHTER.svg, 0.55, x) for x in (-25, 25)),
    Effect.AMBUSH: shrunk(f'<path d="{shapes.CLOUD}"/>', 0.7, -16, -22)
    + shrunk(_DIVING, 0.6, 20, 22),
    Effect.BOUNCE: shrunk(_SUN, 0.55, -22, -22) + shrunk(_DIVING, 0.65, 18, 18),
    Effect.FORMATION: "".join(
        shrunk(_BOMBER.svg, 0.48, x, y) for x, y in ((0, -22), (-25, 20), (25, 20))
    ),
    Effect.AIM: '<path fill-rule="evenodd" d="M0-44A44 44 0 1 0 .1-44ZM0-36A36 36 0 1 0 .1-36Z"/>'
    + shrunk(_BOMB, 0.6),
}


def _outline(card: Card) -> str:
    if card.kind in (Kind.FIGHTER, Kind.BOMBER):
        known = (frame for name, frame in TYPES.items() if name in squash(card.name))
        return next(known, _FIGHTER if card.kind is Kind.FIGHTER else _BOMBER).svg
    if card.kind is Kind.FLAK:
        return _HEAVY_GUN if card.height == "high" else _LIGHT_GUN
    return {Kind.BALLOONS: _BALLOON, Kind.ACE: _ACE}.get(card.kind, _COMMANDS[card.effect])


def silhouette(card: Card, size: int, colour: str) -> Sprite:
    return icon(f'<g fill="{colour}">{_outline(card)}</g>', size)
