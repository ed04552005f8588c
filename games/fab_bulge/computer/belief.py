"""Which unit each hidden block probably is, from the schedule and from what has been announced."""

import re
from collections.abc import Sequence
from functools import cache

from msgspec.structs import replace

from games.core.events import Event
from games.core.seats import Seat
from games.fab_bulge.front import Block
from games.fab_bulge.kit import Kit, letters
from games.fab_bulge.terms import ENTRIES, Kind, enemy
from games.fab_bulge.view import BulgeView

FACES = ("forces", "morale", "seen", "loss")
MOVES = ("moved", "retreat")
SUBJECT = re.compile(" (?:moves|makes|retreats) ")


@cache
def _patterns(kit: Kit) -> tuple[re.Pattern[str], re.Pattern[str], dict[str, int]]:
    """For a unit with its steps, and for a place."""
    numbers = {row.name: area for area, row in kit.areas.items()}
    units, places = (
        "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
        for names in (kit.units, numbers)
    )
    face = re.compile(rf"(?<!\w)({units})(?: \(| loses a step: )(\d)")
    return face, re.compile(rf"(?:from|to|for) ({places})"), numbers


class Tracker:
    """Follows the enemy's units as a player at the table would.

    `places` are its guesses, and `meant` the units that an event's subject might be.
    """

    def __init__(self, kit: Kit, view: BulgeView, side: Seat) -> None:
        self.kit, self.side = kit, side
        spent = view.front.ground.boxes[side].eliminated
        released = [kit.chits[it].unit for it in spent if kit.kind(it) is Kind.RELEASE]
        self.steps: dict[str, int] = {}
        self.places: dict[str, int] = {}
        self.due: dict[str, int] = {}
        self.meant: dict[str, list[str]] = {}
        for name, row in kit.units.items():
            arrival = kit.arrivals.get(name)
            if row.army.nation.side == side and (arrival or name in released):
                entries = letters(arrival.entries) if arrival else ENTRIES[row.army]
                gates = [kit.entries[it] for it in entries if it in kit.entries]
                start = (arrival and arrival.area) or (gates or kit.sources[side])[len(gates) // 2]
                self.places[name] = start
                self.steps[name] = (arrival and arrival.steps) or len(row.steps)
                self.due[name] = arrival.turn if arrival else view.turn
                self.meant[name] = [name]
                self.meant.setdefault(f"A {row.army.nation} block", []).append(name)

    def follow(self, history: Sequence[Event]) -> None:
        faces, places, numbers = _patterns(self.kit)
        battle = 0
        for event in history:
            if event.kind == "battle" and (found := places.search(event.text)):
                battle = numbers[found[1]]
            elif event.kind in FACES:
                for name, steps in faces.findall(event.text):
                    if name in self.places:
                        self.steps[name] = int(steps)
                        if event.kind == "forces" and battle:
                            self._sight(name, battle)
            elif event.kind == "eliminated":
                for name in [it for it in self.places if event.text.startswith(f"{it} ")]:
                    self.places[name] = self.kit.sources[self.side][0]
                    self.steps[name] = 1
            elif event.kind in MOVES and len(ends := places.findall(event.text)) > 1:
                self._move(event, numbers[ends[0]], numbers[ends[1]])

    def _sight(self, name: str, area: int) -> None:
        """Whoever was thought to be there was probably mistaken for it."""
        there = [it for it, at in self.places.items() if at == area]
        if name not in there and there:
            self.places[there[-1]] = self.places[name]
        self.places[name] = area

    def _move(self, event: Event, origin: int, to: int) -> None:
        units, gaps = self.kit.units, self.kit.distances[origin]
        subject = SUBJECT.split(event.text, 1)[0]
        if movers := [it for it in self.meant.get(subject, ()) if self.due[it] <= event.turn]:
            mover = min(
                movers,
                key=lambda it: (gaps[self.places[it]], not units[it].arm.armour, -self.steps[it]),
            )
            self.places[mover] = to


def guessed(kit: Kit, view: BulgeView, history: Sequence[Event]) -> list[Block]:
    """The enemy's blocks, each with a name and steps."""
    assert view.seat is not None
    side, front = enemy(view.seat), view.front
    tracker = Tracker(kit, view, side)
    tracker.follow(history)
    blocks = front.forces(side)
    known = {*front.ground.dead, *(it.name for it in blocks)}
    pairs = sorted(
        (
            99 * (kit.arrivals[name].turn > view.turn if name in kit.arrivals else 0)
            + kit.distances[block.area][area],
            -tracker.steps[name],
            name,
            index,
        )
        for index, block in enumerate(blocks)
        for name, area in tracker.places.items()
        if not block.name and name not in known and kit.units[name].army.nation is block.nation
    )
    for *_, name, index in pairs:
        if name not in known and not blocks[index].name:
            known.add(name)
            blocks[index] = replace(blocks[index], name=name, steps=tracker.steps[name])
    return [it if it.name else _anyone(kit, it) for it in blocks]


def _anyone(kit: Kit, block: Block) -> Block:
    """For a block that the schedule does not explain."""
    row = next(it for it in kit.units.values() if it.army.nation is block.nation)
    return replace(block, name=row.name, steps=len(row.steps))
