"""4.2, 6.4.2, 6.4.3: which chits can be flown together, and the units that fly them."""

import re
from collections.abc import Collection, Iterable, Sequence

from msgspec.structs import replace

from games.burning_blue import components as rows
from games.burning_blue.kit import Kit
from games.burning_blue.pieces import Gruppe
from games.burning_blue.raids import Mission, Staff
from games.burning_blue.sky import Cloud, Sky
from games.burning_blue.terms import Size, Spot, Task, Value

PATROL_TYPE, PATROL_FLEET = "Me109", 2  # 6.4.4
MIXED = ("Me110", "Me110", "Me109")  # 3.2.5
ROMAN = ("I", "II", "III", "IV", "V")
GRUPPE_NAME = re.compile(rf"({'|'.join(ROMAN)})\.?/(.+)")


def staffeln(gruppe: Gruppe) -> list[Gruppe]:
    """3.3.2: II/JG26 has the 4th, 5th and 6th."""
    match = GRUPPE_NAME.fullmatch(gruppe.name)
    before, rest = (3 * ROMAN.index(match[1]), match[2]) if match else (0, gruppe.name)
    return [replace(gruppe, name=f"{before + n}./{rest}", size=Size.STAFFEL) for n in (1, 2, 3)]


def counters_left(kit: Kit, units: Iterable[Gruppe]) -> int:
    """3.3.2"""
    return kit.values[Value.STAFFELN] - sum(unit.name != unit.parent for unit in units)


def serving(kit: Kit, fleet: int, aircraft: str, taken: Collection[str]) -> list[Gruppe]:
    """4.2.1: a Luftflotte's own units of a type, then any that it can borrow."""
    found = [
        (row.fleet != fleet, row, row.base if row.fleet == fleet else row.transfer)
        for row in kit.gruppen.values()
        if row.aircraft == aircraft and row.name not in taken
        if row.fleet == fleet or (fleet == 2 and row.transfer and kit.conditions.transfers)
    ]
    return [
        Gruppe(
            name=row.name,
            parent=row.name,
            aircraft=aircraft,
            size=Size(row.size),
            base=base,
            task=Task.SWEEP,
        )
        for _, row, base in sorted(found, key=lambda each: each[0])
    ]


class Muster:
    """Hands out units, each once. A Gruppe is split only when a Staffel is wanted."""

    def __init__(self, kit: Kit, destroyed: Collection[str]) -> None:
        self.kit, self.taken = kit, set(destroyed)
        self.units: dict[str, Gruppe] = {}
        self._spare: list[tuple[int, Gruppe]] = []

    def take(self, fleet: int, size: Size, aircraft: str, near: Spot) -> Gruppe | None:
        """Low-level raiders come first, and fighters from the nearest base."""
        kit, board = self.kit, self.kit.board
        free = serving(kit, fleet, aircraft, self.taken)
        free.sort(
            key=lambda it: (
                kit.gruppen[it.name].fleet != fleet,
                not kit.flies_low(it.name),
                board.distance(board.spot(it.base), near) if it.base else 0,
            )
        )
        unit = next((it for it in free if it.size is size), None)
        if not unit and size is Size.STAFFEL and counters_left(kit, self.units.values()) > 0:
            spare = [it for own, it in self._spare if (own, it.aircraft) == (fleet, aircraft)]
            if spare:
                unit = spare[0]
                self._spare.remove((fleet, unit))
            elif free:
                unit, *rest = staffeln(free[0])
                self._spare += [(fleet, it) for it in rest]
        if unit:
            self.taken.add(unit.parent)
            self.units[unit.name] = unit
        return unit

    def supply(self, chit: rows.Chit) -> bool:
        """False if it cannot be done. Bombers are split if that is how to cover every target."""
        kit, board = self.kit, self.kit.board
        targets = board.named(chit.targets)
        near = board.spot(targets[0]) if targets else narrows(kit)
        for cell, task in ((chit.bombers, Task.BOMB), (chit.fighters, Task.SWEEP)):
            for size, aircraft in kit.force(cell):
                unit = self.take(chit.fleet, size, aircraft, near)
                if not unit:
                    return False
                unit.chit, unit.task = chit.chit, task
        while True:
            own = [it for it in self.units.values() if it.chit == chit.chit]
            bombing = [it for it in own if it.task is Task.BOMB]
            if len(bombing) >= len(targets):
                return counters_left(kit, self.units.values()) >= 0
            large = next((it for it in bombing if it.size is Size.GRUPPE), None)
            if not large:
                return False
            del self.units[large.name]
            self.units |= {it.name: it for it in staffeln(large)}

    def patrol(self, gruppen: int, small: int) -> None:
        """6.4.4: as many as are left, each in a box of its own while there are boxes."""
        for count, size in enumerate([Size.GRUPPE] * gruppen + [Size.STAFFEL] * small):
            if unit := self.take(PATROL_FLEET, size, PATROL_TYPE, narrows(self.kit)):
                unit.task, unit.box = Task.PATROL, count % 6 + 1


def narrows(kit: Kit) -> Spot:
    """The fighter field that is nearest to France."""
    board = kit.board
    return min(kit.fields.values(), key=lambda it: board.xy(it.hex)[1] - board.xy(it.hex)[0]).hex


def mustered(kit: Kit, chits: Sequence[str], destroyed: Collection[str]) -> Muster | None:
    """Luftflotte 3 is served first, since only it lends."""
    muster = Muster(kit, destroyed)
    ordered = sorted((kit.chits[name] for name in chits), key=lambda chit: -chit.fleet)
    return muster if all(muster.supply(chit) for chit in ordered) else None


def limits(kit: Kit, mission: Mission) -> rows.Draw:
    return kit.surges[mission.draw] if mission.draw >= 0 else kit.conditions


def worth(kit: Kit, chits: Iterable[str]) -> int:
    return sum(kit.chits[name].vp for name in chits)


def enough(kit: Kit, mission: Mission) -> bool:
    draw = limits(kit, mission)
    return len(mission.chits) >= draw.least_chits and worth(kit, mission.chits) >= draw.least_vp


def usable(kit: Kit, staff: Staff, mission: Mission) -> list[str]:
    """6.4.2, 23.2.2: the chits in the cup that could be the next."""
    draw, board = limits(kit, mission), kit.board
    held = [kit.chits[name] for name in mission.chits]
    if len(held) >= draw.most_chits:
        return []
    gone = {*staff.spent, *mission.returned, *(it for each in staff.missions for it in each.chits)}
    hexes = {board.spot(name) for chit in held for name in board.named(chit.targets)}
    floor = draw.least_vp * (len(held) + 1 == draw.most_chits)

    def erpro(chit: rows.Chit) -> bool:
        return any(kit.aircraft[name].keeps_bombs for _, name in kit.force(chit.bombers))

    return [
        name
        for name, chit in kit.chits.items()
        if name not in gone
        and floor <= worth(kit, mission.chits) + chit.vp <= draw.most_vp
        and hexes.isdisjoint(map(board.spot, board.named(chit.targets)))
        and not (erpro(chit) and any(map(erpro, held)))
        and mustered(kit, [*mission.chits, name], staff.destroyed)
    ]


def clouded(kit: Kit, sky: Sky, chit: str) -> bool:
    """6.4.2 (f)"""
    spots = map(kit.board.spot, kit.board.named(kit.chits[chit].targets))
    covers = (cloud for spot in spots for cloud in sky.over(kit.board, spot))
    return any(cloud is Cloud.BROKEN or cloud.bad for cloud in covers)
