"""9.3.6, 10.3.4: raids and wings come apart, and units turn for home."""

import copy
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from games.burning_blue import control, plots, telling
from games.burning_blue.battle import Battle
from games.burning_blue.pieces import Formation, Gruppe, Orders, Unit
from games.burning_blue.raids import Plot, Raid, Track
from games.burning_blue.rules import detection, showing
from games.burning_blue.rules.choosing import Choice
from games.burning_blue.terms import ESCORTS, LUFTWAFFE, Duty, Spot, Task
from games.core.calls import Call, Offer, Picks
from games.core.state import Step
from games.core.words import listed

COVER_ABOVE = 4  # 9.3.7


def new_formation(battle: Battle, units: Sequence[str], at: Spot) -> Formation:
    formation = Formation(id=f"#{battle.next_number('formation')}", units=list(units), at=at)
    battle.room.formations[formation.id] = formation
    return formation


def detach(battle: Battle, formation: Formation, units: Sequence[str]) -> Formation:
    """20.2: the part has the same orders and tally as the whole."""
    if len(units) == len(formation.units):
        return formation
    name = f"#{battle.next_number('formation')}"
    part = replace(formation, id=name, units=list(units), move=copy.deepcopy(formation.move))
    formation.units = [each for each in formation.units if each not in units]
    battle.room.formations[name] = part
    return part


def split(battle: Battle, raid: Raid, units: Sequence[str], name: str = "") -> Raid:
    """The part flies on with what is left of the move. What the RAF sees of it is settled next."""
    if len(units) == len(raid.units):
        return raid
    raids, stem = battle.staff.raids, raid.id.rstrip("0123456789")
    name = name or next(f"{stem}{n}" for n in range(2, len(raids) + 3) if f"{stem}{n}" not in raids)
    part = replace(copy.deepcopy(raid), id=name, units=list(units), riders=[], lot=battle.lot(name))
    part.number, part.shown, part.report, part.last, part.fixes, part.sighted = (
        0,
        False,
        None,
        None,
        [],
        (),
    )
    bombing = {it.name: it.size.sixths for it in battle.tasked(raid, Task.BOMB)}
    part.matched *= sum(bombing.get(each, 0) for each in units) / max(sum(bombing.values()), 1)
    raid.matched -= part.matched  # 22.1
    raid.units = [each for each in raid.units if each not in units]
    raids[name] = part
    if raid.report:
        battle.then(Parted(raid=raid.id, part=name))
    return part


def part_rider(battle: Battle, raid: Raid, plot: Plot) -> None:
    """9.2.5"""
    raid.riders.remove(plot)
    units = [it.name for it in battle.staff.members(raid) if it.plot == plot.name]
    if any(battle.staff.units[name].task is Task.BOMB for name in units):
        part = split(battle, raid, units, plot.name)
        part.plot, part.target, part.track = plot, plot.target, plots.track_of(battle.board, plot)
        battle.confide(
            "parted", f"Raid {plot.name} turns off for {plot.target}.", "9.2.5", minor=True
        )


class Parted(Step, tag="parted"):
    """11.5.6, 12.1.4: those who had a tally see both parts, and keep one."""

    raid: str
    part: str

    def run(self, state: Battle) -> None:
        raid, part = state.staff.raids[self.raid], state.staff.raids[self.part]
        state.then(Recheck(raids=[raid.id, part.id]))
        if raid.flying and part.flying and (followers := state.pursuers(raid)):
            showing.place(state, part)
            raid.sighted, part.sighted = (showing.silhouettes(state, it) for it in (raid, part))
            text = (
                f"Hostile {part.number} parts from Hostile {raid.number}: "
                f"{telling.backs(part.sighted)}."
            )
            state.announce("split", text, "12.1.4")
            state.then(Follow(followers=[it.id for it in followers], raids=[raid.id, part.id]))


class Follow(Choice, tag="follow", kw_only=True):
    title = "A raid splits"
    subject = "target"

    followers: list[str]
    raids: list[str]

    def question(self, state: Battle) -> str:
        return "Which part does each formation keep in sight?"

    def pose(self, state: Battle) -> list[Call]:
        wanted = self.policy(state) != "fighters"
        offers = tuple(
            Offer(
                str(raid.number),
                f"Hostile {raid.number}",
                telling.backs(raid.sighted),
                1 + sum(1 + 9 * (it.bomber == wanted) for it in raid.sighted),
            )
            for raid in (state.staff.raids[name] for name in self.raids)
        )
        free = (state.room.formations[name] for name in self.followers)
        return [Call(it.units[0], state.room.title(it), "12.1.4", offers) for it in free]

    def settle(self, state: Battle, picks: Picks) -> None:
        for name in self.followers:
            formation = state.room.formations[name]
            formation.tally = int(picks[formation.units[0]])


class Recheck(Step, tag="recheck"):
    """11.2 (c)"""

    raids: list[str]

    def run(self, state: Battle) -> None:
        for raid in state.aloft:
            if raid.id in self.raids and not state.pursuers(raid):
                had, raid.report, raid.shown = raid.report, None, False
                detection.check(state, raid)
                if had and not raid.report:
                    state.announce(
                        "faded", f"Hostile {raid.number} is lost to the plotters.", "11.5.6"
                    )
        showing.refresh_all(state)


def recall(battle: Battle, units: Iterable[str], why: str, field: str = "") -> None:
    """10.2.8, 10.3.4: RAF units pancake, each by itself. A cohesion check tells of its own."""
    going = []
    for name in units:
        formation, unit = battle.room.formation_of(name), battle.room.squadrons[name]
        if formation and not unit.pancake:
            own = detach(battle, formation, [name])
            unit.pancake, unit.dogfight = True, 0
            own.duty, own.tally, own.back, own.orbiting = Duty.PANCAKE, 0, "", False
            own.field = field or control.own_field(battle.kit, battle.room, unit, own.at)
            own.to = battle.kit.fields[own.field].hex
            battle.desk.orders[name] = Orders(Duty.PANCAKE)
            going += [unit.title] * (not unit.broken)
    if going:
        text = f"{listed(going)} {'pancakes' if len(going) == 1 else 'pancake'}{why}."
        battle.announce("pancake", text, "10.3.4", minor=True)
    end_dogfights(battle)


def _is_bombing(battle: Battle, unit: Gruppe) -> bool:
    """9.4.4: a Jabo that has jettisoned is a fighter like any other."""
    return unit.task is Task.BOMB and (unit.bombs or battle.is_bomber(unit))


def send_home(battle: Battle, raid: Raid, units: Sequence[str], why: str) -> None:
    """10.2.7: escorts that are named with bombers stay their escorts.

    With no `why`, both sides have been told already.
    """
    named = [it for it in battle.staff.members(raid) if it.name in units and not it.pancake]
    if not named:
        return
    bombers = any(_is_bombing(battle, unit) for unit in named)
    for unit in named:
        if not (bombers and unit.task in ESCORTS and not unit.broken):
            unit.pancake, unit.bombs, unit.dogfight = True, False, 0
    if why:
        who = f"{listed(it.name for it in named)} turn{'s' * (len(named) == 1)}"
        battle.confide("turned back", f"{raid.title}: {who} for home{why}.", "10.3.4")
    last = bombers and not battle.tasked(raid, Task.BOMB)
    turn_home(battle, raid if last else split(battle, raid, [unit.name for unit in named]))
    end_dogfights(battle)


def turn_home(battle: Battle, raid: Raid) -> None:
    if not raid.homing:
        spots = [raid.at]
        for waypoint in raid.plot.escape or (raid.plot.recover,):
            spots += battle.board.path(spots[-1], waypoint)
        raid.track, raid.index, raid.homing, raid.riders = Track(spots), 0, True, []
    raid.height, raid.tally, raid.rejoin = battle.height(raid), "", None
    raid.diving = raid.orbiting = False


def at_target(raid: Raid) -> bool:
    return raid.index == raid.track.target and not raid.homing


def spent(battle: Battle, raid: Raid) -> list[str]:
    """13.5.1: its units that must pancake. One that is over its target bombs first."""
    units = battle.staff.members(raid)
    return [
        it.name
        for it in units
        if it.broken and not it.pancake and not (it.bombs and at_target(raid))
    ]


def free_escorts(battle: Battle, raid: Raid) -> list[Gruppe]:
    """9.4.3"""
    return [unit for unit in battle.tasked(raid, *ESCORTS) if not unit.dogfight]


def shepherds(battle: Battle, raid: Raid) -> list[str]:
    """9.3.6: the escort that the policy sends with bombers that turn back, the shortest of fuel."""
    escorts = sorted(free_escorts(battle, raid), key=lambda it: it.due)
    return [it.name for it in escorts[:1] if battle.policy(LUFTWAFFE, "shepherd") == "escorted"]


def scatter(battle: Battle, raid: Raid, escorts: Sequence[str], *, told: bool = False) -> None:
    broken = spent(battle, raid)
    bombing = [name for name in broken if _is_bombing(battle, battle.staff.units[name])]
    for names in (
        [*bombing, *escorts] if bombing else [],
        [it for it in broken if it not in bombing],
    ):
        for each in battle.stacks_of(names):
            assert isinstance(each, Raid)
            send_home(battle, each, names, ", scattered" * (not told))


def end_dogfights(battle: Battle) -> None:
    """13.6.1: one is over when a side has nobody left in it."""
    for number in list(battle.room.dogfights):
        if not all(dogfighters(battle, number)):
            end_dogfight(battle, number)


def dogfighters(battle: Battle, number: int) -> tuple[list[Unit], list[Unit]]:
    """The RAF's, then the Luftwaffe's."""
    germans = [
        it
        for raid in battle.aloft
        for it in showing.lined_up(battle, raid)
        if it.dogfight == number
    ]
    return [it for it in battle.room.squadrons.values() if it.dogfight == number], [*germans]


def end_dogfight(battle: Battle, number: int) -> None:
    """9.3.7: escorts take station again."""
    british, germans = dogfighters(battle, number)
    for unit in germans:
        raid, task = battle.raid_of(unit.name), battle.staff.units[unit.name].task
        assert raid is not None
        bombers, ceiling = battle.height(raid), battle.kit.aircraft[unit.aircraft].ceiling
        if task is Task.CLOSE:
            unit.height = bombers
        elif task is Task.TOP and unit.height <= bombers:
            unit.height = min(bombers + COVER_ABOVE, ceiling)
    for unit in (*british, *germans):
        unit.dogfight = 0
    where = battle.board.name(battle.room.dogfights.pop(number).at)
    battle.announce("dogfight over", f"The dogfight over {where} ends.", "13.6.1", minor=True)


def _set_free(battle: Battle, raid: Raid, units: Sequence[Gruppe]) -> None:
    """9.4.4: Jabos with no bombs, and escorts with no laden Jabos, fly on as a Freie Jagd."""
    for unit in units:
        unit.task = Task.SWEEP
    part = split(battle, raid, [unit.name for unit in units])
    part.track.target, part.track.turns, part.riders, part.diving = -1, [], [], False


class Regroup(Step, tag="regroup"):
    """Puts every raid back in a shape that 9.1.3 allows."""

    def run(self, state: Battle) -> None:
        end_dogfights(state)
        state.then(self)
        if not any(self._mend(state, raid) for raid in state.aloft):
            state.stack.pop()
            showing.refresh_all(state)

    def _mend(self, state: Battle, raid: Raid) -> bool:
        """One change at a time. True if it made one."""
        units, bombing = state.staff.members(raid), state.tasked(raid, Task.BOMB)
        empty = [it for it in bombing if not it.bombs and not state.is_bomber(it)]
        sweeping = state.tasked(raid, Task.SWEEP)
        if spent(state, raid):
            scatter(state, raid, shepherds(state, raid))
        elif empty:  # 9.4.4
            escorts = state.tasked(raid, *ESCORTS) if len(empty) == len(bombing) else []
            _set_free(state, raid, [*empty, *escorts])
        elif len({(it.height, it.dogfight) for it in sweeping}) > 1:  # 9.4.1
            odd = max(sweeping, key=lambda it: (it.dogfight, it.height))
            alike = [
                it.name for it in sweeping if (it.height, it.dogfight) == (odd.height, odd.dogfight)
            ]
            part = split(state, raid, alike)
            part.height = part.height if odd.dogfight else odd.height
        elif raid.riders and not any(it.plot == raid.plot.name for it in bombing):
            for plot in list(raid.riders):
                part_rider(state, raid, plot)
        elif not bombing and not raid.homing and any(it.task in ESCORTS for it in units):
            plotted = (it for it in state.staff.units.values() if it.plot == raid.plot.name)
            if any(map(state.is_bomber, plotted)):
                turn_home(state, raid)
            else:
                _set_free(state, raid, units)
        else:
            return False
        return True
