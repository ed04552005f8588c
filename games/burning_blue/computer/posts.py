"""Where the RAF waits for a raid that it cannot yet be sent after, and at what height."""

import math
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache

from games.burning_blue import control
from games.burning_blue.board import apart
from games.burning_blue.computer.threats import Threat, fleet_at, jabo_share
from games.burning_blue.kit import Kit
from games.burning_blue.room import Room
from games.burning_blue.sky import Cloud
from games.burning_blue.terms import LEVEL, Spot

SHORT_OF_TARGET = 3
COVER = 6
"""The hexes at which a post no longer covers a way in."""
FALL_OFF, SPREAD = 15, 25
"""The hexes, and the degrees off its course, that make a target much less likely."""
SHARED = 0.8
"""What a way in is still worth with a squadron on it."""
WAITING_HEIGHT, JABO_HEIGHT, LOWEST = 16, 22, 6
CLOUD_COST = {"clear": 0, "patchy": 2, "broken": 5, "bad": 12}
"""In angels of advantage."""


@lru_cache(maxsize=256)
def _gates(kit: Kit, origin: Spot) -> list[tuple[Spot, Spot, float]]:
    """Each target on this Luftflotte's chits, with a post short of it, and how likely it is."""
    board = kit.board
    odds: dict[Spot, float] = defaultdict(float)
    for chit in kit.chits.values():
        targets = board.named(chit.targets)
        for name in targets:
            own = origin in board.over_england or chit.fleet == fleet_at(kit, origin)
            odds[board.spot(name)] += chit.vp / len(targets) * (1 if own else 0.02)
    found = []
    for target, weight in odds.items():
        way = (origin, *board.path(origin, target))
        short = way[-SHORT_OF_TARGET - 1 :][0]
        coastal = short not in board.england and board.can_orbit(target)
        post = target if coastal else place_near(kit, short)
        found.append((target, post, weight * math.exp(-board.distance(origin, target) / FALL_OFF)))
    return found


@lru_cache(maxsize=1024)
def place_near(kit: Kit, spot: Spot) -> Spot:
    """10.3.3, 21.1: a named place in England that is fit for a patrol."""
    board = kit.board
    places = (it for it in board.sites if it in board.england and board.is_marked(it))
    return min(
        places,
        key=lambda it: (it in board.patrolled, math.dist(board.xy(it), board.xy(spot)), it),
        default=next(iter(kit.fields.values())).hex,
    )


def ways_in(kit: Kit, room: Room, threat: Threat) -> dict[Spot, float]:
    """The chance that it will pass each post."""
    board, track = kit.board, threat.contact.track[-2:] if threat.contact else ()
    bombed = {board.spot(name) for name in room.bombed}
    found: dict[Spot, float] = defaultdict(float)
    for target, post, weight in _gates(kit, threat.at):
        off = 0.0
        if len(track) > 1 and track[0].at != track[1].at and target != threat.at:
            off = apart(board.bearing(track[0].at, track[1].at), board.bearing(threat.at, target))
        found[post] += weight * math.exp(-off / SPREAD) * (0.3 if target in bombed else 1)
    total = sum(found.values())
    if not total:
        return {place_near(kit, threat.at): 1}
    return {post: weight / total for post, weight in found.items()}


def cover(kit: Kit, ways: dict[Spot, float], manned: Sequence[Spot]) -> dict[Spot, float]:
    """What each post would add to those that are manned. One on the coast may lie between two."""
    board, likely = kit.board, sorted(ways, key=lambda it: -ways[it])[:2]
    between = (it for way in likely for it in board.neighbours(way) if board.can_orbit(it))
    places = dict.fromkeys((*ways, *between))
    xy = {it: board.xy(it) for it in (*places, *manned)}

    def near(one: Spot, other: Spot) -> float:
        """10.3.2: an orbit's zone is worth more than a chase."""
        hexes = math.dist(xy[one], xy[other])
        return max(1 - hexes / COVER, 0) * (1 if hexes < 1.5 else 0.6)

    left = {
        way: chance * math.prod(1 - (1 - SHARED) * near(way, it) for it in manned)
        for way, chance in ways.items()
    }
    return {post: sum(chance * near(post, way) for way, chance in left.items()) for post in places}


def other_end(kit: Kit, worth: dict[Spot, float], post: Spot) -> Spot:
    """10.3.3: the next best post that is one move away, if there is one."""
    board = kit.board
    ends = [it for it in worth if 1 < board.distance(post, it) < COVER - 1]
    ends = [it for it in ends if board.is_marked(it) and board.is_marked(post)]
    return max(ends, key=lambda it: worth[it], default="")


def height_for(kit: Kit, room: Room, spot: Spot, reported: int | None) -> int:
    """12.1, 13.3.3: above the raid, unless that would put cloud between them.

    Bombers that have not been reported are expected beneath the cloud, where they can aim.
    """
    sky, board = room.sky, kit.board
    if reported is None:
        top = JABO_HEIGHT if jabo_share(kit) > 1 / 3 else WAITING_HEIGHT
        heights = range(top, LOWEST - 1, -LEVEL)
        clear = (it for it in heights if sky.below(board, spot, it) < Cloud.BROKEN)
        return next(clear, top)
    level = min(max(reported, LOWEST), 30)

    def merit(height: int) -> int:
        return height - CLOUD_COST[sky.between(board, spot, height, spot, level).grade]

    return max(range(level, level + control.ADVANTAGE + 1, LEVEL), key=merit)
