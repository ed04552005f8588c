"""Where the main forces will be in the turns ahead, as chances for a fighter at each place."""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import lru_cache

from games.bomber_command.computer.belief import Chances, Force, entry_chance
from games.bomber_command.computer.courses import WAITING, moves, turns_left
from games.bomber_command.kit import Kit
from games.bomber_command.terms import ENGLAND
from games.core.hexes import Hex

HORIZON = 8
FAINT = 1e-3


def _tally() -> dict[Hex, float]:
    return defaultdict(float)


@dataclass
class Outlook:
    """One turn. Each table gives, for a hex, how many main forces are expected to be:

    in it (`held`), in or next to its beacon (`near`), in reach of a GCI unit there (`covered`),
    or dropping their bombs there (`bombed`). `ride` is how many turns of flight they have left.
    """

    held: dict[Hex, float] = field(default_factory=_tally)
    near: dict[Hex, float] = field(default_factory=_tally)
    covered: dict[Hex, float] = field(default_factory=_tally)
    bombed: dict[Hex, float] = field(default_factory=_tally)
    ride: float = 0
    landing: float = 0


@lru_cache(maxsize=16384)
def _beacons_by(kit: Kit, hexes: tuple[Hex, ...]) -> tuple[Hex, ...]:
    """9.4.1"""
    reach = {each for hex_ in hexes for each in (hex_, *kit.adjacent(hex_))}
    return tuple(dict.fromkeys(it.hex for it in kit.beacons.values() if it.hex in reach))


@lru_cache(maxsize=16384)
def _posts_by(kit: Kit, hexes: tuple[Hex, ...]) -> tuple[Hex, ...]:
    """9.3"""
    return tuple(
        dict.fromkeys(
            post
            for hex_ in hexes
            if kit.hexes[hex_].himmelbett
            for post in (hex_, *kit.adjacent(hex_))
            if kit.hexes[post].himmelbett and kit.zone(post) is kit.zone(hex_)
        )
    )


def forecast(kit: Kit, forces: tuple[Force, ...], turn: int) -> list[Outlook]:
    """From `turn`, whose Raid Move is still to come."""
    courses: Chances = defaultdict(float)
    for force in forces:
        for course, chance in force.courses.items():
            courses[course] += chance
    outlooks = []
    for ahead in range(HORIZON):
        courses, outlook = _advance(kit, courses, turn + ahead)
        outlooks.append(outlook)
    return outlooks


def _advance(kit: Kit, courses: Chances, turn: int) -> tuple[Chances, Outlook]:
    outlook = Outlook()
    after: Chances = defaultdict(float)
    paths: dict[tuple[tuple[Hex, ...], tuple[Hex, ...]], float] = defaultdict(float)
    for course, chance in courses.items():
        if course.hex == ENGLAND or chance < FAINT:
            continue
        going = chance * (entry_chance(turn) if course.hex == WAITING else 1)
        if going < chance:
            after[course] += chance - going
        options = moves(kit, course)
        likely = [it for it in options if going * it.chance > FAINT] or options[:1]
        going /= sum(move.chance for move in likely)
        for share, to, held, passed, bombed in likely:
            after[to] += going * share
            paths[held, passed] += going * share
            if bombed:
                outlook.bombed[bombed] += going * share
    for (held, passed), chance in paths.items():
        for hex_ in held:
            outlook.held[hex_] += chance
        for hex_ in _beacons_by(kit, held):
            outlook.near[hex_] += chance
        for hex_ in _posts_by(kit, passed):
            outlook.covered[hex_] += chance
    inland = {it: chance for it, chance in after.items() if it.hex in kit.hexes}
    rides = sum(chance * turns_left(kit, course) for course, chance in inland.items())
    outlook.ride = rides / (sum(inland.values()) or 1)
    outlook.landing = sum(chance for course, chance in after.items() if course.hex == ENGLAND)
    return after, outlook
