"""The small signs on the map and on its counters."""

from enum import StrEnum

from games.core.seats import Seat
from games.fab_bulge.terms import GERMAN, Arm, Nation, Quality
from renderers.fab_bulge import colours as c
from renderers.lettering import Style, printed
from renderers.shapes import BOMBER, BURST, disc, fill, line, shrunk
from renderers.shelves import PIECES
from renderers.sprites import Sprite, icon, shape, stamped

TILE = "M-46-46H46V46H-46Z"
FIVE_POINTS = "M0-46L12-14L46-13L19 8L29 42L0 22L-29 42L-19 8L-46-13L-12-14Z"
CANOPY = "M-34-2A34 32 0 0 1 34-2Z"
CORDS = "M-32-2L0 36L32-2M0-2V36"
DROP = "M0-38C10-18 26-4 26 12A26 26 0 0 1-26 12C-26-4-10-18 0-38Z"
WAVES = "M-30-12q10-14 20 0t20 0t20 0M-30 16q10-14 20 0t20 0t20 0"
SWORDS = "M-18-18L18 18M18-18L-18 18"
SLASH = "M-30-30L30 30"


class Sign(StrEnum):
    """Each is named as the key names it."""

    DECLARED = "attack declared"
    FOUGHT = "fought"
    ASSAULT = "river assault"
    BLOWN = "bridge blown"
    GUARDED = "Greif team"
    RESTRICTED = "whole move, no armour"
    INTERDICTED = "air interdiction"
    AIRLIFT = "supplied by air"
    POOLED = "assets pooled"
    STAR = "1 VP to its holder"
    GOAL = "the objective"
    APPROACH = "approach to it"
    FUEL = "fuel"
    CHANGED = "changed"
    RESERVE = "reserve"
    EXPLOIT = "exploiting"
    DISORDERED = "disordered"
    RECOVERING = "recovering"
    UNSUPPLIED = "unsupplied"
    CUT_OFF = "no supply path now"
    WAIVER = "may leave its zone"


class Piece(StrEnum):
    """What either side may have on the map besides blocks."""

    WORKS = "field works"
    ROADBLOCK = "roadblock"
    DEFENDED = "defended roadblock"
    GARRISON = "garrison"
    TASK_FORCE = "task force"
    PARATROOPS = "paratroops"
    SOURCE = "supply source"


def _badge(colour: str) -> str:
    return disc(46, colour, c.INK, 7)


def _chute(ink: str) -> str:
    return fill(CANOPY, ink, "none") + line(CORDS, ink, 6)


SIGNS = {
    Sign.DECLARED: fill(BURST, c.FRONT, c.INK, 4) + line(SWORDS, c.WHITE, 9),
    Sign.FOUGHT: fill(BURST, c.CHALK_DIM, c.INK, 4) + line("M-17 2L-5 15L18-14", c.INK, 9),
    Sign.ASSAULT: _badge(c.RIVER_NAME) + line(WAVES, c.WHITE, 10),
    Sign.BLOWN: disc(45, c.WHITE, c.FRONT, 9) + shrunk(line(SWORDS, c.FRONT, 14), 1.2),
    Sign.GUARDED: _badge(c.PIECES[GERMAN]),
    Sign.RESTRICTED: disc(46, c.FRONT, c.WHITE, 7) + line("M-24 0H24", c.WHITE, 18),
    Sign.INTERDICTED: _badge(c.WHITE) + shrunk(fill(BOMBER, c.RIVER_NAME, "none"), 0.92),
    Sign.AIRLIFT: _badge(c.WHITE) + shrunk(_chute(c.RIVER_NAME), 0.9),
    Sign.POOLED: _badge(c.WHITE),
    Sign.STAR: fill(FIVE_POINTS, c.AMBER, c.INK, 7),
    Sign.GOAL: _badge(c.AMBER) + shrunk(fill(FIVE_POINTS, c.INK, "none"), 0.8),
    Sign.APPROACH: _badge(c.AMBER) + disc(15, c.INK),
    Sign.FUEL: shrunk(fill(DROP, c.AMBER, "none"), 1.2),
    Sign.CHANGED: disc(40, c.NEW, c.WHITE, 14),
    Sign.RESERVE: _badge(c.WHITE),
    Sign.EXPLOIT: _badge(c.AMBER) + line("M-22-20L-4 0L-22 20M4-20L22 0L4 20", c.INK, 11),
    Sign.DISORDERED: fill(TILE, c.FRONT, c.INK, 7),
    Sign.RECOVERING: fill(TILE, c.AMBER, c.INK, 7),
    Sign.UNSUPPLIED: _badge(c.FRONT) + fill(DROP, c.WHITE, "none") + line(SLASH, c.INK, 11),
    Sign.CUT_OFF: _badge(c.WHITE)
    + shrunk(fill(DROP, "none", c.FRONT, 10), 0.85)
    + line(SLASH, c.FRONT, 9),
    Sign.WAIVER: _badge(c.ZONE),
}
LETTERS = {
    Sign.GUARDED: ("G", c.WHITE),
    Sign.POOLED: ("P", c.INK),
    Sign.RESERVE: ("R", c.INK),
    Sign.DISORDERED: ("D", c.WHITE),
    Sign.RECOVERING: ("d", c.INK),
    Sign.WAIVER: ("Z", c.WHITE),
}
EMBLEMS = {
    Nation.GERMANY: line("M-30 0H30M0-30V30", c.CHALK_DIM, 16),
    Nation.US: shrunk(fill(FIVE_POINTS, c.TRAILS[Nation.US.side], "none"), 0.85),
    Nation.BRITAIN: disc(30, c.WHITE, c.RIVER_NAME, 14) + disc(11, c.FRONT),
}


def lettered(ground: Sprite, text: str, ink: str, share: float = 0.85, down: float = 0.5) -> Sprite:
    return stamped(ground, printed(text, Style(round(ground.height * share), ink)), (0.52, down))


@PIECES.keeps
def sign(which: Sign, size: int) -> Sprite:
    image = icon(SIGNS[which], size)
    return lettered(image, *LETTERS[which]) if which in LETTERS else image


@PIECES.keeps
def piece(which: Piece, side: Seat, size: int) -> Sprite:
    ground, ink = c.PIECES[side], c.LETTERING[side]
    trestle = line("M-28-22L-6 22M-6-22L-28 22M6-22L28 22M28-22L6 22M-34 0H34", ink, 8)
    marks = {
        Piece.WORKS: line("M-34 16H-20V-16H-6V16H8V-16H22V16H34", ink, 9),
        Piece.ROADBLOCK: trestle,
        Piece.DEFENDED: trestle,
        Piece.GARRISON: fill("M-30 30V-30H-16V-16H-7V-30H7V-16H16V-30H30V30Z", ink, "none"),
        Piece.TASK_FORCE: "",
        Piece.PARATROOPS: _chute(ink),
        Piece.SOURCE: shrunk(fill(DROP, ink, "none"), 0.85),
    }
    manned = which not in (Piece.WORKS, Piece.ROADBLOCK, Piece.SOURCE)
    edge = c.WHITE if side == GERMAN else c.INK
    body = fill(TILE, ground, edge, 6) if manned else disc(47, ground, edge, 6)
    image = icon(body + marks[which], size)
    return lettered(image, "TF", ink, 0.7) if which is Piece.TASK_FORCE else image


def emblem(nation: Nation, size: int) -> Sprite:
    return icon(EMBLEMS[nation], size)


@PIECES.keeps
def arm(which: Arm, ink: str, width: int) -> Sprite:
    """13.3: the usual map symbols."""
    cross, slash = line("M-44-32L44 32M-44 32L44-32", ink, 7), line("M-44 32L44-32", ink, 7)
    track = "M-14-16H14A16 16 0 0 1 14 16H-14A16 16 0 0 1-14-16Z"
    marks = {
        Arm.INFANTRY: cross,
        Arm.AIRBORNE: cross + line("M-18 28Q-9 12 0 28Q9 12 18 28", ink, 7),
        Arm.MOUNTAIN: cross + fill("M-18 32L0 12L18 32Z", ink, "none"),
        Arm.TANKS: fill(track, ink, ink, 6),
        Arm.MECHANISED: cross + fill(track, "none", ink, 9),
        Arm.CAVALRY: slash + fill(track, "none", ink, 9),
    }
    body = fill("M-45-33H45V33H-45Z", "none", ink, 7) + marks[which]
    return shape(body, width, round(width * 0.76), "-50 -38 100 76")


def pip(quality: Quality, ink: str, size: int) -> Sprite:
    """2.3: a diamond, a disc or a ring."""
    bodies = {
        Quality.ELITE: fill(
            "M0-50L50 0L0 50L-50 0Z", c.AMBER if ink == c.WHITE else c.FRONT, "none"
        ),
        Quality.VETERAN: disc(42, ink),
        Quality.GREEN: disc(34, "none", ink, 16),
    }
    return icon(bodies[quality], size)


@PIECES.keeps
def difficulty(terrain: int, size: int) -> Sprite:
    peak = icon(fill("M0-48L48 44H-48Z", c.FAINT, c.WHITE, 4), size)
    return lettered(peak, str(terrain), c.WHITE, 0.68, 0.62)


@PIECES.keeps
def points(side: Seat, count: int, size: int) -> Sprite:
    """19.1: an area that scores for one side only."""
    star = icon(fill("M0-48L46-14L29 44H-29L-46-14Z", c.PIECES[side], c.INK, 6), size)
    return lettered(star, str(count), c.AMBER if side == GERMAN else c.INK, 0.72, 0.53)
