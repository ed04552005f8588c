"""The marks on cards and on the table, each drawn in a square from -50 to 50."""

from enum import Enum

from renderers.battle_of_britain import colours as c
from renderers.shapes import BOMBER, BURST, ROUNDEL, disc, fill, line, shrunk
from renderers.sprites import OWN_COLOUR as _OWN

_CROSS = "M-34-34L34 34M-34 34L34-34"


def _solid(d: str) -> str:
    return fill(d, _OWN, "none")


class Symbol(Enum):
    KILL = disc(30, "none", _OWN, 11) + line("M0-44V-16M0 44V16M-44 0H-16M44 0H16", _OWN, 11)
    TURN = line("M30 38V-6A26 26 0 0 0-22-6V6", _OWN, 15) + _solid("M-48 4H4L-22 42Z")
    HIGH = _solid("M0-42L44 34H-44Z")
    LOW = _solid("M0 42L44-34H-44Z")
    ONE_ROUND = _solid("M-34-44H34L7 0L34 44H-34L-7 0Z")
    EASY = disc(39, "none", _OWN, 12) + disc(19, _OWN)
    SUN = disc(22, _OWN) + line(
        "M0-45V-35M0 45V35M-45 0H-35M45 0H35M-32-32L-25-25M32 32L25 25M-32 32L-25 25M32-32L25-25",
        _OWN,
        10,
    )
    SHORT = line("M-42 0H10M38-34V34", _OWN, 14) + _solid("M-6-30L30 0L-6 30Z")
    MOON = _solid("M8-44A44 44 0 1 0 43 16A36 36 0 0 1 8-44Z")
    ACE = fill("M0-45L12-14L46-13L19 8L28 41L0 22L-28 41L-19 8L-46-13L-12-14Z", c.AMBER, c.INK)
    DOWN = line(_CROSS, c.WHITE, 20) + line(_CROSS, c.RED, 12)
    AIRCRAFT = _solid(BOMBER)
    CROSS = shrunk(line(_CROSS, _OWN, 18), 0.7)
    DAMAGE = _solid(BURST)
    ROUNDEL = ROUNDEL
    CHEVRONS = _solid("M0-42L42-12V6L0-24L-42 6V-12ZM0-6L42 24V42L0 12L-42 42V24Z")

    RADAR = line(
        "M-18 45L0-44L18 45M-13 22H13M-8-2H8M-13 22L8-2M-18 45L13 22"
        "M-20-42Q-28-28-20-14M20-42Q28-28 20-14M-35-46Q-47-28-35-8M35-46Q47-28 35-8",
        _OWN,
        6,
    )
    AIRFIELDS = _solid(
        "M-48 40V14Q-10-26 28 14V40H14V16H-34V40ZM36 40V-42H41V40ZM36-42L4-34V-28L36-22Z"
    )
    LONDON = _solid(
        "M-46 44V20H-26V4H-22Q-22-22-5-26V-35H-2V-48H2V-35H5V-26Q22-22 22 4H26V20H46V44Z"
    )
    CITIES = _solid("M-46 44V6L-24-10V6L-2-10V6L20-10V6H26L28-44H40L44 44Z")
