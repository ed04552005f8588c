"""9.2: a fighter's path as it is typed or picked: by its moves, or by where it ends."""

from collections.abc import Sequence
from functools import cache

from games.core.hexes import Hex, Spot, distance
from games.core.orders import Order, Refusal
from games.core.shapes import Choice, Shape, Values
from games.core.words import counted, listed, squash
from games.nightfighter import flight, grid
from games.nightfighter.asks import places
from games.nightfighter.flight import Course
from games.nightfighter.grid import AHEAD, LEFT, RIGHT
from games.nightfighter.pieces import Marker
from games.nightfighter.plans import Envelope

MOST_WORDS = 24
MENDS = 4
CHASE = "chase"
NO_ROOM = "⚠ No room to turn back from the edge"
HINT = "Give a hex and a heading, as “0712 north”, or moves, as “ahead 2, left, ahead”."


class TooFar(Refusal):
    """A path that one more hex of speed might allow."""


@cache
def _words() -> tuple[Choice, ...]:
    runs = (
        Choice(
            str(count),
            f"ahead {count}",
            aliases=(f"{count} ahead", f"a{count}", f"straight {count}", f"forward {count}"),
            members=(AHEAD,) * count,
        )
        for count in range(1, 11)
    )
    return (
        Choice(AHEAD, AHEAD, aliases=("a", "straight", "forward", "straight on")),
        Choice(LEFT, LEFT, aliases=("l", "turn left")),
        Choice(RIGHT, RIGHT, aliases=("r", "turn right")),
        Choice(CHASE, CHASE, aliases=("follow", "attack", "bomber", "chase the bomber")),
        *runs,
        *map(places.facing_choice, range(6)),
        *places.every_hex(),
    )


def shape(name: str, envelope: Envelope, markers: Sequence[Marker]) -> Shape:
    """The lists offer the tail of each bomber in reach, or else a hex and then its headings."""
    ends: dict[Hex, list[Course]] = {}
    for course in envelope.courses():
        if not course.leaves:
            ends.setdefault(course.end.hex, []).append(course)
    bombers = {marker.hex for marker in markers}
    tails = [
        Choice(f"tail {it.hex} {way}", f"On the bomber's tail in {it.hex}", members=(it.hex, way))
        for it in dict.fromkeys(Spot(marker.hex, marker.facing) for marker in markers)
        if any(course.end == it for course in ends.get(it.hex, ()))
        for way in [grid.FACINGS[it.facing]]
    ]

    def destination(hex_: Hex) -> Choice:
        ways = listed(sorted(grid.FACINGS[it.end.facing] for it in ends[hex_]), "or")
        note = f"{'A bomber is here. ' * (hex_ in bombers)}Heading {ways}"
        note += f". {NO_ROOM}" * all(it.cornered for it in ends[hex_])
        only = (hex_, grid.FACINGS[ends[hex_][0].end.facing]) if len(ends[hex_]) == 1 else ()
        return Choice(hex_, hex_, note, members=only)

    def onward(picked: Values) -> list[Choice]:
        if not picked:
            hexes = sorted(ends, key=lambda hex_: (hex_ not in bombers, hex_))
            off = Choice("off", "Off the map", "No path stays on it", members=usual(envelope).moves)
            return [*tails, *map(destination, hexes)] or [off]
        courses = ends.get(Hex(picked[0]), []) if len(picked) == 1 else []
        return [
            places.facing_choice(
                it.end.facing, NO_ROOM if it.cornered else f"Its heading after {it}"
            )
            for it in courses
        ]

    label = f"Fly {name} to"
    return places.HexPath(
        label, _words(), "9.2", leads=("to", "via"), most=MOST_WORDS, hint=HINT, onward=onward
    )


def usual(envelope: Envelope) -> Course:
    """With no order: the plainest path that leaves room to stay on the map."""
    return min(envelope.courses(), key=lambda course: (course.leaves, course.cornered))


def _chased(name: str, envelope: Envelope, words: Values, markers: Sequence[Marker]) -> Values:
    """A chase as the moves that end nearest to a bomber's tail: the one named, held or nearest."""
    if CHASE not in words:
        return words
    named = [word for word in words if word != CHASE]
    quarry = [it for it in markers if named in ([], [it.hex])]
    if not quarry:
        raise Refusal(f"The map shows no such bomber to chase. {HINT}")
    start = envelope.start.hex
    bomber = min(
        quarry,
        key=lambda it: (
            name not in it.tallied_by,
            name not in it.fixed_by,
            distance(start, it.hex),
        ),
    )

    def miss(course: Course) -> tuple[int, ...]:
        astray = min((course.end.facing - bomber.facing) * way % 6 for way in (1, -1))
        return course.leaves, distance(course.end.hex, bomber.hex) + astray, course.cornered

    return min(envelope.courses(), key=miss).moves


def read(name: str, envelope: Envelope, words: Values, markers: Sequence[Marker]) -> Course:
    """A path of moves may be too short as yet, since buttons build it a move at a time."""
    words = _chased(name, envelope, words, markers)
    if set(words) <= {AHEAD, LEFT, RIGHT}:
        return by_moves(name, envelope, words)
    facing = grid.FACINGS.index(words[-1]) if words[-1] in grid.FACINGS else None
    hexes = tuple(Hex(word) for word in words[: len(words) - (facing is not None)])
    if not hexes or not grid.MAP.issuperset(hexes):
        raise Refusal(f"That is neither a place nor a run of moves. {HINT}")
    goal = hexes[-1]
    wanted = (
        next((it.facing for it in markers if it.hex == goal), None) if facing is None else facing
    )

    def miss(course: Course) -> tuple[int, ...]:
        astray = wanted is not None and course.end.facing != wanted
        return course.leaves, distance(course.end.hex, goal), astray, course.cornered

    found = sorted(envelope.courses(hexes[:-1]), key=miss)
    if found and distance(envelope.start.hex, goal) > envelope.most and facing is None:
        return found[0]
    if found and found[0].end.hex == goal and facing in (None, found[0].end.facing):
        return found[0]
    near = [it.end for it in sorted(envelope.courses(), key=miss)[:MENDS] if not it.leaves]
    place = " ".join([*hexes, *([] if facing is None else [f"heading {grid.COMPASS[facing]}"])])
    far = distance(envelope.start.hex, goal) >= envelope.most
    raise (TooFar if far else Refusal)(
        f"{name} cannot fly to {place}. {_limits(envelope)}",
        [Order.of("fly", name, [end.hex, grid.FACINGS[end.facing]]) for end in near],
    )


def goal_of(words: Values) -> Hex | None:
    """The hex that a path is to end in, or else come as near to as it can."""
    return Hex(words[-1]) if words[-1] in grid.MAP and CHASE not in words else None


def by_moves(name: str, envelope: Envelope, moves: Sequence[str]) -> Course:
    course = flight.trace(envelope.start, moves)
    if course.turns and envelope.straight:
        raise Refusal(f"{name} is blind, and can only fly straight (17.3.2).")
    if len(course.hexes) > envelope.most:
        raise TooFar(f"{name} can fly only {counted(envelope.most, 'hex', 'hexes')} now (9.1).")
    return course


def shortfall(envelope: Envelope, course: Course) -> int:
    """9.1: how many more hexes it must fly."""
    return 0 if course.leaves else max(0, envelope.least - len(course.hexes))


def _limits(envelope: Envelope) -> str:
    span = f"{envelope.least} to " * (envelope.least < envelope.most) + str(envelope.most)
    if envelope.straight:
        return f"It is blind, and flies {span} hexes straight on (17.3.2)."
    return f"It flies {span} hexes, the first straight on, and can turn 60° in each (9.1, 9.2)."


def is_a_word(name: str) -> bool:
    """Whether it would be read as part of a path."""
    return any(squash(name) in map(squash, (it.value, it.label, *it.aliases)) for it in _words())
