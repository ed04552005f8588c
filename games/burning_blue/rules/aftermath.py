"""13.6: who goes home after a combat, and who stays in a dogfight."""

from collections.abc import Sequence

from games.burning_blue import endurance, plots, telling
from games.burning_blue.battle import Battle
from games.burning_blue.pieces import Dogfight, Formation, Gruppe, Squadron, Unit
from games.burning_blue.raids import Raid
from games.burning_blue.rules import combat, parting
from games.burning_blue.rules.choosing import Choice
from games.burning_blue.rules.combat import Combat, Fight
from games.burning_blue.terms import LUFTWAFFE, RAF, TURN, Spot, Task
from games.core.calls import Call, Offer, Picks
from games.core.seats import Seat
from games.core.state import Step

STAY, HOME = "stay", "home"
OUTMATCHED, FUEL_TO_FIGHT = 2, 2


def fought_out(fight: Fight) -> list[Step]:
    """The combat and all that follows it, in the book's order."""
    return [
        Combat(fight=fight),
        Scatter(fight=fight),
        BreakOff(side=RAF, fight=fight),
        BreakOff(side=LUFTWAFFE, fight=fight),
        Tangle(fight=fight),
    ]


def of_side(battle: Battle, fight: Fight, side: Seat) -> list[Unit]:
    units = battle.in_the_air([*fight.attackers, *fight.defenders])
    return [unit for unit in units if combat.side_of(battle, unit.name) == side]


def fighters(battle: Battle, fight: Fight, side: Seat) -> list[Unit]:
    """Those that could fight on. A Jabo that is over its target, scattered, is not one."""
    units = of_side(battle, fight, side)
    return [it for it in units if not (battle.is_bomber(it) or it.pancake or it.broken)]


def standing(battle: Battle, fight: Fight, side: Seat) -> list[Unit]:
    """13.6.1: those, with the side's others in a dogfight that has been attacked from outside."""
    units = fighters(battle, fight, side)
    if fight.into in battle.room.dogfights:
        british, germans = parting.dogfighters(battle, fight.into)
        units += [it for it in (british if side == RAF else germans) if it not in units]
    return units


def opposed(battle: Battle, fight: Fight) -> bool:
    return not fight.straggler and all(standing(battle, fight, side) for side in (RAF, LUFTWAFFE))


def spare(battle: Battle, unit: Unit) -> int:
    """Its turns of fuel in hand."""
    stack, now = battle.stack_of(unit.name), battle.room.now
    assert stack is not None
    if isinstance(unit, Squadron):
        return endurance.squadron_spare(battle.kit, now, unit, stack.at)
    assert isinstance(unit, Gruppe) and isinstance(stack, Raid)
    way = (stack.at, *battle.board.path(stack.at, stack.plot.recover))
    return endurance.raider_spare(battle.kit, now, unit, way, plots.FIGHTER_MP)


def go_home(battle: Battle, names: Sequence[str], why: str) -> None:
    """A side's units, after a fight that both sides have seen."""
    units = battle.in_the_air(names)
    if units and isinstance(units[0], Squadron):
        parting.recall(battle, names, why)
    elif units:
        text = f"{telling.faces(units)} turn{'s' * (len(units) == 1)} for home{why}."
        battle.announce("broke off", text, "13.6")
        for raid in battle.stacks_of(names):
            assert isinstance(raid, Raid)
            parting.send_home(battle, raid, names, "")


class Scatter(Step, tag="scatter"):
    """13.6 (1)"""

    fight: Fight

    def run(self, state: Battle) -> None:
        british = [it.name for it in of_side(state, self.fight, RAF) if it.broken]
        parting.recall(state, british, "")
        germans = of_side(state, self.fight, LUFTWAFFE)
        raids = [
            it for it in state.stacks_of(unit.name for unit in germans) if isinstance(it, Raid)
        ]
        spent = [
            it for it in germans if any(it.name in parting.spent(state, raid) for raid in raids)
        ]
        for unit in spent:
            unit.height = self.fight.height
        if bombers := [it for it in spent if state.is_bomber(it)]:
            state.announce(
                "broke off", f"{telling.faces(bombers)} turns for home, scattered.", "13.6"
            )
            state.then(Shepherd(side=LUFTWAFFE, bomber=bombers[0].name))
        else:
            go_home(state, [unit.name for unit in spent], ", scattered")


class Shepherd(Choice, tag="shepherd", kw_only=True):
    """9.3.6"""

    title = "Bombers turn back"
    subject = "shepherd"

    bomber: str

    def question(self, state: Battle) -> str:
        return f"{self.bomber} is turning back. Which escorts go with it?"

    def pose(self, state: Battle) -> list[Call]:
        raid = state.raid_of(self.bomber)
        assert raid is not None
        wanted = parting.shepherds(state, raid)
        return [
            Call(
                it.name,
                it.name,
                "9.3.6",
                (
                    Offer(STAY, "Stay with the raid"),
                    Offer(HOME, "Go with it", weight=2 * (it.name in wanted)),
                ),
            )
            for it in parting.free_escorts(state, raid) * (len(state.tasked(raid, Task.BOMB)) > 1)
        ]

    def settle(self, state: Battle, picks: Picks) -> None:
        raid = state.raid_of(self.bomber)
        assert raid is not None
        escorts = [name for name, pick in picks.items() if pick == HOME]
        parting.scatter(state, raid, escorts, told=not escorts)


class BreakOff(Choice, tag="break off", kw_only=True):
    """13.6 (2)"""

    title = "Dogfight or go home"
    subject = "dogfight"

    fight: Fight

    def question(self, state: Battle) -> str:
        other = LUFTWAFFE if self.side == RAF else RAF
        enemy = telling.faces(standing(state, self.fight, other))
        return f"Those that stay will be in a dogfight with {enemy}, if the enemy stays too."

    def chooser(self, state: Battle, calls: list[Call]) -> Seat | None:
        return super().chooser(state, calls) if calls else None

    def pose(self, state: Battle) -> list[Call]:
        own, policy = fighters(state, self.fight, self.side), self.policy(state)
        if not own or not opposed(state, self.fight):
            return []
        enemy = standing(state, self.fight, LUFTWAFFE if self.side == RAF else RAF)
        if self.side == RAF:  # On what the counters' faces show.
            strength = max(state.kit.aircraft[it.aircraft].rating for it in enemy) + len(enemy) - 1
        else:
            strength = combat.rating(state, enemy, self.fight.height)
        matched = strength - combat.rating(state, own, self.fight.height) < OUTMATCHED
        calls = []
        for unit in own:
            fuel, laden = spare(state, unit), isinstance(unit, Gruppe) and unit.bombs
            stays = policy == STAY or (
                policy != "leave" and (laden or (matched and fuel > FUEL_TO_FIGHT))
            )
            offers = (
                Offer(STAY, "Stay", f"{max(fuel, 0) * TURN} minutes of fuel in hand", int(stays)),
                Offer(HOME, "Go home", weight=int(not stays)),
            )
            calls.append(Call(unit.name, unit.title, "13.6", offers))
        return calls

    def settle(self, state: Battle, picks: Picks) -> None:
        go_home(
            state, [name for name, pick in picks.items() if pick == HOME], " rather than fight on"
        )


class Tangle(Step, tag="tangle"):
    """13.6 (2), and its last paragraph: a fighter that now pursues or pancakes stops moving."""

    fight: Fight

    def run(self, state: Battle) -> None:
        fight = self.fight
        if opposed(state, fight):
            entangle(
                state,
                [*fighters(state, fight, RAF), *fighters(state, fight, LUFTWAFFE)],
                fight.at,
                fight.height,
            )
        for stack in state.stacks_of([*fight.attackers, *fight.defenders]):
            units = state.members(stack)
            stopped = state.quarry(stack) or all(
                it.dogfight or (it.pancake and not state.is_bomber(it)) for it in units
            )
            if stopped:
                stack.halt()


def entangle(battle: Battle, units: Sequence[Unit], at: Spot, height: int) -> None:
    """13.6.1: they start a dogfight or join the one that is there. Wings break up."""
    dogfights = battle.room.dogfights
    number = next((it for it, each in dogfights.items() if each == Dogfight(at, height)), 0)
    if not number:
        number = battle.next_number("dogfight")
        dogfights[number] = Dogfight(at, height)
        battle.announce(
            "dogfight",
            f"A dogfight starts over {battle.board.name(at)}, at angels {height}.",
            "13.6.1",
        )
    for unit in units:
        unit.dogfight, unit.height, unit.fought = number, height, True  # 17.1.1
        stack = battle.stack_of(unit.name)
        assert stack is not None
        stack.orbiting = False
        if isinstance(stack, Formation):
            parting.detach(battle, stack, [unit.name]).at = at


class Melee(Step, tag="melee"):
    """13.2.3, 13.6.1: the higher rating attacks."""

    number: int

    def run(self, state: Battle) -> None:
        if not (dogfight := state.room.dogfights.get(self.number)):
            return
        sides = british, germans = parting.dogfighters(state, self.number)
        edge = combat.rating(state, british, dogfight.height) - combat.rating(
            state, germans, dogfight.height
        )
        roll = None if edge else state.roll(1)
        first = roll.total <= 3 if roll else edge > 0
        text = (
            f"In the dogfight over {state.board.name(dogfight.at)}, the "
            f"{'RAF' if first else 'Luftwaffe'} has the upper hand."
        )
        state.announce("melee", text, "13.6.1", roll, minor=True)
        attackers, defenders = (
            [unit.name for unit in side] for side in sides[:: 1 if first else -1]
        )
        fight = Fight(attackers, defenders, dogfight.at, dogfight.height, dogfight=True)
        state.then(*fought_out(fight), parting.Regroup())
