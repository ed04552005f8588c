"""8.0: bombers come on, where the chits say and when the umpire likes."""

from games.core.calls import Call, Offer, Picks
from games.core.hexes import numbered
from games.core.state import Step
from games.nightfighter import grid
from games.nightfighter.pieces import Bomber
from games.nightfighter.rules import naval
from games.nightfighter.rules.choosing import Umpiring
from games.nightfighter.sortie import Sortie
from games.nightfighter.terms import Phase, Role, Status

LONGEST_DELAY = 2  # 8.1.4


class EntryPhase(Step, tag="entry phase"):
    """8.1, 8.1.1"""

    def run(self, sortie: Sortie) -> None:
        sortie.phase = Phase.ENTRY
        _fly_phantom(sortie)
        sortie.then(Enter())
        if count := sortie.kit.entries.get(sortie.turn):
            entrants = _draw(sortie, count)
            _read_chits(sortie, entrants)
            sortie.then(Schedule(bombers=[bomber.id for bomber in entrants], lone=count == 1))


class Schedule(Umpiring, tag="schedule"):
    """8.1.4, 8.2.1: how far each entrant flies, and for a lone one how late."""

    title = "Bomber entry"

    bombers: list[int]
    lone: bool

    def question(self, sortie: Sortie) -> str:
        late = " A lone bomber may come up to two turns late (8.1.4)." * self.lone
        return f"Choose how many hexes (MP) each new bomber flies as it enters (8.2.1).{late}"

    def pose(self, sortie: Sortie) -> list[Call]:
        calls = []
        for bomber in map(sortie.bombers.__getitem__, self.bombers):
            offers = tuple(
                Offer(f"{delay} {mp}", f"{mp} MP on turn {sortie.turn + delay}")
                for delay in range(LONGEST_DELAY * self.lone + 1)
                for mp in range(1, naval.mp(bomber, sortie.turn + delay) + 1)
            )
            calls.append(Call(str(bomber.id), f"{bomber.name} at {bomber.hex}", "8.2.1", offers))
        return calls

    def settle(self, sortie: Sortie, picks: Picks) -> None:
        for number, pick in picks.items():
            bomber, (delay, mp) = sortie.bombers[int(number)], map(int, pick.split())
            bomber.due, bomber.spent = sortie.turn + delay, mp


class Enter(Step, tag="enter"):
    """8.2, 8.2.1: the entry hex costs 1 MP. An entrant that would stack hangs back."""

    def run(self, sortie: Sortie) -> None:
        taken = {bomber.hex for bomber in sortie.aloft}
        for bomber in sortie.bombers.values():
            if bomber.status is not Status.WAITING or bomber.due != sortie.turn:
                continue
            track = [bomber.hex]
            while len(track) < naval.mp(bomber, sortie.turn):
                track.append(grid.step(track[-1], bomber.facing))
            tries = [*range(bomber.spent, 0, -1), *range(bomber.spent + 1, len(track) + 1)]
            free = [mp for mp in tries if track[mp - 1] in grid.MAP - taken]
            if not free:
                bomber.due += 1
                continue
            bomber.status, bomber.spent, bomber.track = Status.FLYING, free[0], track[: free[0]]
            bomber.hex = bomber.track[-1]
            taken.add(bomber.hex)
            sortie.confide("entered", f"{bomber.name} enters, to {bomber.hex}.", "8.2")
            naval.end_move(sortie, bomber)


def _draw(sortie: Sortie, count: int) -> list[Bomber]:
    """27.1: a second intruder goes back for a bomber, and the first takes the first column."""
    entrants: list[Bomber] = []
    for _ in range(count):
        barred = any(bomber.role is Role.INTRUDER for bomber in entrants)
        cup = [
            it for it in sortie.pool if not (barred and sortie.bombers[it].role is Role.INTRUDER)
        ]
        if cup:
            entrants.append(sortie.bombers[sortie.dice.pick(cup, "pool")])
            sortie.pool.remove(entrants[-1].id)
    return sorted(entrants, key=lambda bomber: bomber.role is not Role.INTRUDER)


def _chit(sortie: Sortie) -> tuple[int, int, int]:
    """8.1.2, 8.1.3: the cup is refilled only when it is empty."""
    sortie.cup = sortie.cup or list(range(len(sortie.kit.chits)))
    return sortie.kit.chits[sortie.dice.draw(sortie.cup, "chits")].side(sortie.colour)


def _read_chits(sortie: Sortie, entrants: list[Bomber]) -> None:
    """One chit serves the turn's bombers, but each naval aircraft has its own."""
    columns: list[int] = []
    for bomber in entrants:
        if bomber.role is Role.DROPPER:  # 26.2.1
            bomber.hex, bomber.facing = sortie.kit.flare_entries[_chit(sortie)[0]]
        elif bomber.role is Role.TORPEDO:  # 26.3.1
            while not (lanes := [each for each in _chit(sortie) if each in sortie.kit.lanes]):
                pass
            bomber.hex = numbered(lanes[0], 1)
        else:
            columns = columns or list(_chit(sortie))
            bomber.hex = numbered(columns.pop(0), 1)
        sortie.confide("drawn", f"{bomber.name} is drawn, to enter at {bomber.hex}.", "8.1.3")


def _fly_phantom(sortie: Sortie) -> None:
    """13.1.2: it flies like a bomber, so that sweeps in an empty sky agree with one another."""
    hexes = 2 + sortie.dice.below(2, "phantom")
    if sortie.phantom and grid.row(sortie.phantom) + hexes <= grid.ROWS:
        sortie.phantom = numbered(grid.column(sortie.phantom), grid.row(sortie.phantom) + hexes)
    else:
        column = sortie.dice.pick(sortie.kit.chits, "phantom").side(sortie.colour)[0]
        sortie.phantom = numbered(column, hexes - 1)
