"""What Germany believes of each main force: a chance for each place and goal.

It is a Bayes filter over `courses`, run on the sightings of each turn. A sighting that a main
force would not explain is put down to a diversion, so diversions can mislead it.
"""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from games.bomber_command.computer.courses import WAITING, Course, Move, moves
from games.bomber_command.kit import Kit
from games.bomber_command.pieces import Seen
from games.bomber_command.plots import FOLLOW_UP_GAP
from games.bomber_command.terms import BERLIN, ENGLAND, Zone
from games.bomber_command.view import NightView
from games.core.hexes import Hex

# How often something else accounts for a sighting, against 1 for a main force in that hex.
OTHER_HEAD = 0.12
OTHER_STREAM = 0.05
OTHER_MARKER = 0.15
OTHER_BOMBS = 0.05
NO_DECOY = 0.002
MISSED = 0.04
"""The chance that a detection shows other raids, but not this one."""
IMPOSSIBLE = 0.002
"""Never 0, because a real route need not be one that `courses` expects."""
FIRST_TURN_ENTRY, LATER_ENTRY = 0.55, 0.4
RESCUE = 1e-5
FAINT = 3e-4

Chances = dict[Course, float]


class Evidence(NamedTuple):
    """One turn's sightings. `bombs` leaves out those since shown to be Mosquitos'."""

    heads: frozenset[Hex]
    streams: frozenset[Hex]
    markers: frozenset[Hex]
    bombs: frozenset[Hex]
    confirmed: frozenset[Hex]


class Force(NamedTuple):
    """`held` is the chance that it holds each hex, and `bombed` that it has just bombed there."""

    courses: Chances
    held: dict[Hex, float]
    bombed: dict[Hex, float]


def believe(kit: Kit, view: NightView, turn: int) -> tuple[Force, ...]:
    """Each main force, as that turn's Raid Move left it."""
    return _filtered(kit, _evidence(kit, view, turn))


def _evidence(kit: Kit, view: NightView, last: int) -> tuple[Evidence, ...]:
    seen: dict[tuple[int, Seen], frozenset[Hex]] = defaultdict(frozenset)
    for sighting in view.sightings:
        seen[sighting.turn, sighting.how] |= {sighting.hex}
    mains = {kit.hex_of(city.city) for city in view.cities}
    pending = {kit.hex_of(marker.city) for marker in view.bomb_markers}
    turns = []
    for turn in range(1, last + 1):
        drops = seen[turn, Seen.BOMBS] - seen[turn - 1, Seen.BOMBS]
        # 9.1.2: only a stream is still over its city on the turn after the drop.
        lingering = drops & seen[turn + 1, Seen.BOMBS] if kit.scenario == BERLIN else frozenset()
        markers = seen[turn, Seen.FLAK] | seen[turn, Seen.GCI] | seen[turn, Seen.BOMBS]
        turns.append(
            Evidence(
                seen[turn, Seen.HEAD],
                seen[turn, Seen.STREAM],
                markers,
                drops & (mains | pending),
                drops & (mains | lingering),
            )
        )
    return tuple(turns)


def _goals(kit: Kit, pool: str) -> dict[Hex, float]:
    """3.3: from the chits, which are public. 4.5.2: a follow-up goes where the first raid did."""
    chits = [chit for chit in kit.chits if chit.pool == pool]
    goals: dict[Hex, float] = defaultdict(float)
    for chit in chits:
        shares = {kit.hex_of(chit.city): 1.0} if chit.city else _goals(kit, "A")
        for goal, share in shares.items():
            goals[goal] += share / len(chits)
    return goals


@lru_cache(maxsize=256)
def _filtered(kit: Kit, evidence: tuple[Evidence, ...]) -> tuple[Force, ...]:
    pools = "A" if kit.scenario == BERLIN else "AB"
    if not evidence:
        return tuple(
            Force({Course(goal, WAITING): it for goal, it in _goals(kit, pool).items()}, {}, {})
            for pool in pools
        )
    turn, latest = len(evidence), evidence[-1]
    before = _filtered(kit, evidence[:-1])
    flights = [
        _flown(kit, force, turn, pool, latest) for force, pool in zip(before, pools, strict=True)
    ]
    first = _weighed(kit, flights[0], latest, Force({}, {}, {}))
    if len(flights) == 1:
        return (first,)
    # Two raids never share a hex (4.4), so what one explains is no evidence for the other.
    second = _weighed(kit, flights[1], latest, first)
    return _weighed(kit, flights[0], latest, second), second


def entry_chance(turn: int) -> float:
    """That a raid which is still waiting enters on this turn."""
    return FIRST_TURN_ENTRY if turn == 1 else LATER_ENTRY if turn != FOLLOW_UP_GAP + 1 else 0.7


def _flown(
    kit: Kit, force: Force, turn: int, pool: str, seen: Evidence
) -> list[tuple[float, Move]]:
    flights = []
    for course, chance in force.courses.items():
        going = entry_chance(turn) if course.hex == WAITING else 1
        if going < 1:
            flights.append((chance * (1 - going), Move(1, course, (), (), None)))
        flights += [(chance * going * move.chance, move) for move in moves(kit, course)]
    # A raid that has shaken the filter off is picked up again wherever it shows.
    unbombed = any(course.goal != ENGLAND for course in force.courses)
    goals = {**(_goals(kit, pool) if unbombed else {}), ENGLAND: 0.5}
    for head in sorted(seen.heads):
        held = (head, *(each for each in kit.adjacent(head) if each in seen.streams))
        flights += [
            (RESCUE * share, Move(1, Course(goal, head), held, (), None))
            for goal, share in goals.items()
            if goal != head
        ]
    flights += [
        (RESCUE, Move(1, Course(ENGLAND, each), (each,), (each,), each))
        for each in sorted(seen.confirmed)
    ]
    return flights


def _weighed(kit: Kit, flights: list[tuple[float, Move]], seen: Evidence, other: Force) -> Force:
    courses: Chances = defaultdict(float)
    held: dict[Hex, float] = defaultdict(float)
    bombed: dict[Hex, float] = defaultdict(float)
    odds: dict[tuple[tuple[Hex, ...], tuple[Hex, ...], Hex | None], float] = {}
    weights = []
    for chance, move in flights:
        key = move[2:]
        if key not in odds:
            odds[key] = _likelihood(kit, move, seen, other)
        weights.append(chance * odds[key])
    total = sum(weights)
    for weight, (_, move) in zip(weights, flights, strict=True):
        chance = weight / total
        courses[move.to] += chance
        if chance > FAINT:
            for each in move.held:
                held[each] += chance
            if move.bombed:
                bombed[move.bombed] += chance
    kept = {it: chance for it, chance in courses.items() if chance > FAINT or it.hex == WAITING}
    return Force(kept or dict(courses), dict(held), dict(bombed))


def _likelihood(kit: Kit, move: Move, seen: Evidence, other: Force) -> float:
    """How much likelier the sightings are with this move than with no main force on the map."""
    odds = 1.0
    if move.bombed:
        rival = other.bombed.get(move.bombed, 0)
        explained = IMPOSSIBLE if move.bombed in seen.confirmed else OTHER_BOMBS
        odds *= 1 / (explained + rival) if move.bombed in seen.bombs else IMPOSSIBLE
    marked = [each for each in move.passed if each in seen.markers]
    if marked:
        odds /= OTHER_MARKER + other.held.get(marked[0], 0)
    for each in move.passed:
        if kit.hexes[each].area_flak is not None and each not in seen.markers:
            odds *= IMPOSSIBLE
    if not move.held or not seen.heads or move.to.hex == ENGLAND:
        return odds
    head = move.held[0]
    rival = other.held.get(head, 0)
    if head not in seen.heads:
        return (
            odds * (3 * MISSED if kit.zone(head) is Zone.JD7 else MISSED) / (1 + bool(seen.streams))
        )
    tail = move.held[1:] if kit.scenario == BERLIN else move.held
    if not seen.streams or not tail:
        return odds / (OTHER_HEAD + rival)
    shown = sum(each in seen.streams for each in tail)
    if kit.scenario != BERLIN and not shown:  # 7.2.3: the stream may lie one hex behind.
        shown = any(each in seen.streams and each not in seen.heads for each in move.passed)
    if shown < len(tail):
        return odds * (1 if shown else MISSED)
    decoy = NO_DECOY if head in kit.closed_to_decoys else OTHER_STREAM
    return odds / (decoy + rival)
