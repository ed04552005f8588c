"""27.0, 27.2: the umpire's own fighters."""

from collections.abc import Iterator

from msgspec import Struct

from games.core.calls import Call, Offer, Picks
from games.core.hexes import Spot, distance
from games.core.seats import Seat
from games.core.state import Step
from games.nightfighter import flight, grid, odds
from games.nightfighter.flight import Course
from games.nightfighter.grid import AHEAD, LEFT, RIGHT
from games.nightfighter.pieces import Bomber, Fighter
from games.nightfighter.rules.ambush import Pounce
from games.nightfighter.rules.bombers import Advance, BomberPhase
from games.nightfighter.rules.choosing import Umpiring
from games.nightfighter.rules.fog import Fade, aside
from games.nightfighter.sortie import Sortie
from games.nightfighter.terms import Arc, Role


class Hunt(Struct):
    """An intruder's mode. `targets` are the fighters that the umpire may choose among.

    With none it cruises. With some it is in pursuit if it has a fix, and otherwise on Serrate.
    """

    intruder: int
    targets: list[str]
    pursuit: bool = False


class Way(Struct):
    """One way for an intruder to fly."""

    target: str
    sidestep: str
    course: Course


class IntruderPhase(Step, tag="intruder phase"):
    """Modes are set before anything moves. 7.2.1: the intruders then move after the bombers."""

    def run(self, sortie: Sortie) -> None:
        hunts = [_mode(sortie, it) for it in sortie.aloft if it.role is Role.INTRUDER]
        sortie.then(BomberPhase(), Steer(hunts=hunts), Fade())


def _mode(sortie: Sortie, intruder: Bomber) -> Hunt:
    kit, at = sortie.kit, intruder.hex
    ai = kit.ai_sets.get(intruder.fit.ai)
    # 27.2.3: its set is never jammed.
    if fixed := [
        it for it in sortie.hunters if ai and odds.on_the_scope(kit, ai, intruder, it.hex)
    ]:
        least = min(distance(at, it.hex) for it in fixed)
        return Hunt(intruder.id, [it.name for it in fixed if distance(at, it.hex) == least], True)
    if intruder.facing != grid.NORTH:
        return Hunt(intruder.id, [])
    # 27.2.2: the nearest column, and in it the first fighter that it would meet.
    heard = [it for it in sortie.hunters if grid.in_arc(at, grid.NORTH, Arc.WIDE, it.hex)]
    heard.sort(key=lambda fighter: -grid.row(fighter.hex))
    by_column = {grid.column(it.hex) - grid.column(at): it.name for it in heard}
    least = min(map(abs, by_column), default=0)
    return Hunt(intruder.id, [by_column[it] for it in sorted(by_column) if abs(it) == least])


class Steer(Umpiring, tag="steer"):
    """27.2.1: every intruder's path is chosen at once, so that asking does not count them."""

    title = "Intruders"

    hunts: list[Hunt]

    def chooser(self, sortie: Sortie, calls: list[Call]) -> Seat | None:
        """4.0: the player knows that nothing can have entered before the first turn's move."""
        return super().chooser(sortie, calls) if calls or sortie.turn > 1 else None

    def question(self, sortie: Sortie) -> str:
        return "Choose where each intruder ends its move (27.2)."

    def pose(self, sortie: Sortie) -> list[Call]:
        calls = []
        for hunt in self.hunts:
            intruder, ways = sortie.bombers[hunt.intruder], _ways(sortie, hunt)
            merit = {name: _merit(sortie, way) for name, way in ways.items()}
            best = min(merit.values())
            offers = tuple(
                Offer(name, name, str(way.course), int(merit[name] == best), way.course.end)
                for name, way in sorted(ways.items(), key=lambda pair: merit[pair[0]])
            )
            mode = "in pursuit" if hunt.pursuit else "on Serrate" if hunt.targets else "cruising"
            calls.append(Call(str(intruder.id), f"{intruder.name} {mode}", "27.2", offers))
        return calls

    def settle(self, sortie: Sortie, picks: Picks) -> None:
        chosen = [(hunt, _ways(sortie, hunt)[picks[str(hunt.intruder)]]) for hunt in self.hunts]
        for hunt, way in reversed(chosen):
            move = Prowl(hunt.intruder, way.sidestep, list(way.course.moves))
            sortie.then(move, *[Pounce(hunt.intruder, way.target, hunt.pursuit)] * bool(way.target))


class Prowl(Step, tag="prowl"):
    """27.2.2: the sidestep costs no MP."""

    intruder: int
    sidestep: str
    moves: list[str]

    def run(self, sortie: Sortie) -> None:
        intruder = sortie.bombers[self.intruder]
        intruder.spent = self.moves.count(AHEAD)
        intruder.turned = intruder.spent < len(self.moves)
        sortie.then(Advance(bomber=intruder.id, moves=self.moves, sidestep=self.sidestep))


def _ways(sortie: Sortie, hunt: Hunt) -> dict[str, Way]:
    """27.2.1: full MP or one less, and not ending on a bomber if that can be helped."""
    intruder = sortie.bombers[hunt.intruder]
    most = intruder.fit.mp(sortie.turn, hurrying=intruder.alert and sortie.option("alert"))
    if not hunt.targets:
        ways = [Way("", AHEAD, course) for course in _cruises(intruder, most)]
    else:
        chase = _pursuits if hunt.pursuit else _homings
        fighters = (sortie.fighters[name] for name in hunt.targets)
        ways = [way for fighter in fighters for way in chase(sortie, intruder, fighter, most)]
    taken = {other.hex for other in sortie.aloft if other is not intruder}
    named: dict[str, Way] = {}
    for way in [way for way in ways if way.course.end.hex not in taken] or ways:
        end = way.course.end
        name = "Off the map" if way.course.leaves else f"{end.hex} {grid.FACINGS[end.facing]}"
        named.setdefault(f"{name} after {way.target}" if len(hunt.targets) > 1 else name, way)
    return named


def _cruises(intruder: Bomber, most: int) -> Iterator[Course]:
    """27.2: for the exit, turning towards it as fast as it can."""
    for turn in [LEFT] * (intruder.facing <= 3) + [RIGHT] * (intruder.facing >= 3):
        course = Course((), (), Spot(intruder.hex, intruder.facing))
        while len(course.hexes) < most and not course.leaves:
            course = course.then(AHEAD)
            if course.end.facing != grid.NORTH and not course.leaves:
                course = course.then(turn)
            if len(course.hexes) >= most - 1 or course.leaves:
                yield course


def _homings(sortie: Sortie, intruder: Bomber, target: Fighter, most: int) -> Iterator[Way]:
    """27.2.2. 27.2.4: it stops in its target's hex."""
    across = grid.column(target.hex) - grid.column(intruder.hex)
    side = AHEAD if not across else RIGHT if across > 0 else LEFT
    course = Course((), (), Spot(aside(sortie, intruder, side), grid.NORTH))
    while len(course.hexes) < most:
        course = course.then(AHEAD)
        stopped = course.leaves or course.end.hex == target.hex
        if stopped or len(course.hexes) >= most - 1:
            yield Way(target.name, side, course)
        if stopped:
            return


def _pursuits(sortie: Sortie, intruder: Bomber, target: Fighter, most: int) -> Iterator[Way]:
    """27.2.3: as freely as a fighter."""
    start = Spot(intruder.hex, intruder.facing)
    for course in flight.courses(start, most - 1, most, stop=target.hex):
        yield Way(target.name, AHEAD, course)


def _merit(sortie: Sortie, way: Way) -> tuple[int, ...]:
    """Less is better: on its target's tail, or else close behind with it on the scope."""
    if not way.target:
        return ()
    target, end = sortie.fighters[way.target], way.course.end
    if way.course.leaves:
        return (3,)
    if (end.hex, end.facing) == (target.hex, target.facing):
        return (0,)
    ahead = grid.in_arc(end.hex, end.facing, Arc.WIDE, target.hex) and end.hex != target.hex
    swing = abs((end.facing - target.facing + 3) % 6 - 3)
    return 2 - ahead, distance(end.hex, target.hex) + 2 * swing
