"""13.2: when a stack must attack, what it attacks, and whether it goes in again."""

from games.burning_blue import telling
from games.burning_blue.battle import Battle
from games.burning_blue.pieces import Formation, Stack, Unit
from games.burning_blue.raids import Raid
from games.burning_blue.rules import aftermath, parting, showing, tallies
from games.burning_blue.rules.choosing import Choice
from games.burning_blue.rules.combat import Fight
from games.burning_blue.rules.interception import Intercept
from games.burning_blue.terms import FULL, LUFTWAFFE, RAF
from games.core.calls import Call, Offer, Picks
from games.core.state import Step
from games.core.words import capitalised, listed

REACH_UP = 2  # 13.3.1
AGAIN, KEEP, DROP, HOME = "again", "keep", "drop", "home"


def in_reach(battle: Battle, stack: Stack) -> list[Unit]:
    """13.3.1: the units of its quarry that it is placed to attack."""
    target, units = battle.quarry(stack), battle.members(stack)
    if (
        not target
        or any(it.pancake or it.dogfight for it in units)
        or tallies.shadows(battle, stack)
    ):
        return []
    if battle.board.distance(stack.at, target.at) > 1:
        return []
    enemies = (
        showing.lined_up(battle, target) if isinstance(target, Raid) else battle.members(target)
    )
    return [unit for unit in enemies if unit.height <= battle.height(stack) + REACH_UP]


def fresh_targets(battle: Battle, stack: Stack) -> list[Unit]:
    """13.2: none twice in a phase. A wing is attacked whole or not at all (20.2.3)."""
    reached = in_reach(battle, stack)
    fresh = [
        it for it in reached if all((own, it.name) not in battle.clashes for own in stack.units)
    ]
    return fresh if isinstance(stack, Formation) or len(fresh) == len(reached) else []


def must_attack(battle: Battle, stack: Stack) -> bool:
    """13.2.4, 13.2.5: the first attack of a phase. Any more are by choice."""
    target = battle.quarry(stack)
    pairs = ((own, other) for own in stack.units for other in (target.units if target else ()))
    return bool(fresh_targets(battle, stack)) and not any(pair in battle.clashes for pair in pairs)


def attack(battle: Battle, stack: Stack) -> None:
    target, side = battle.quarry(stack), RAF if isinstance(stack, Formation) else LUFTWAFFE
    assert target is not None
    battle.then(Press(side=side, units=list(stack.units)))
    if battle.quarry(target):
        other = LUFTWAFFE if side == RAF else RAF
        battle.then(Press(side=other, units=list(target.units), attacked=False))
    battle.then(parting.Regroup())
    if side == RAF:
        battle.then(Aim(formation=stack.id))
    else:
        assert isinstance(stack, Raid)
        text = f"The attackers are {telling.backs(showing.silhouettes(battle, stack))}."
        battle.announce("sighting", text, "13.3.1", minor=True)
        fight = Fight(list(stack.units), list(target.units), target.at, battle.height(target))
        battle.then(Intercept(fight=fight))


class Engage(Step, tag="engage"):
    """13.2.1, 13.2.2. After a move, a die decides between stacks that pursue each other."""

    stack: str
    moving: bool = False

    def run(self, state: Battle) -> None:
        stack = state.airborne(self.stack)
        if not stack or not must_attack(state, stack):
            return
        target = state.quarry(stack)
        assert target is not None
        if self.moving and state.quarry(target) is stack and must_attack(state, target):
            roll = state.roll(1)
            british = roll.total <= 3
            text = (
                f"Each has seen the other, and the {'RAF' if british else 'Luftwaffe'} gets in "
                "first."
            )
            state.announce("head on", text, "13.2.2", roll, minor=True)
            stack = stack if isinstance(stack, Formation) == british else target
        attack(state, stack)


class Aim(Choice, tag="aim", kw_only=True):
    """13.3.1: the RAF picks one unit, by its back."""

    title = "Attack"
    subject = "target"

    formation: str

    def question(self, state: Battle) -> str:
        formation = state.room.formations[self.formation]
        return (
            f"{capitalised(state.room.title(formation))} goes in at Hostile {formation.tally}. "
            "Against which unit?"
        )

    def pose(self, state: Battle) -> list[Call]:
        """The policy takes the lowest, which are the bombing units, and the most shaken of them."""
        formation, offers = state.room.formations[self.formation], []
        for number, unit in enumerate(fresh_targets(state, formation), 1):
            back = showing.silhouette(state, state.staff.units[unit.name])
            if self.policy(state) == "fighters":
                weight = 200 * (not back.bomber) + back.height
            else:
                weight = (
                    200 * back.bomber + 2 * (50 - back.height) + back.disruption * (not unit.broken)
                )
            label = f"Unit {number} · {telling.backs([back])}"
            offers.append(Offer(str(number), label, weight=weight))
        return [Call("target", "Target", "13.3.1", tuple(offers))]

    def settle(self, state: Battle, picks: Picks) -> None:
        formation = state.room.formations[self.formation]
        unit, raid = (
            fresh_targets(state, formation)[int(picks["target"]) - 1],
            state.quarry(formation),
        )
        assert isinstance(raid, Raid)
        for squadron in state.members(formation):
            if squadron.name not in raid.met:  # 22.1
                raid.met.append(squadron.name)
                raid.matched += squadron.size.sixths / FULL
        state.then(Intercept(fight=Fight(list(formation.units), [unit.name], raid.at, unit.height)))


class Press(Choice, tag="press", kw_only=True):
    """10.2.8, 13.6 (3) and (4): for each stack of the `units` that have just `attacked`.

    Otherwise they are pursuers that have been attacked, and may only give up.
    """

    title = "After the attack"
    subject = "press"

    units: list[str]
    attacked: bool = True

    def question(self, state: Battle) -> str:
        return f"What do the {'attackers' if self.attacked else 'defenders'} do now?"

    def _stacks(self, state: Battle) -> list[Stack]:
        stacks = state.stacks_of(self.units)
        return [
            it
            for it in stacks
            if not any(unit.pancake or unit.dogfight for unit in state.members(it))
            if self.attacked or any(unit.fought for unit in state.members(it))
        ]

    def pose(self, state: Battle) -> list[Call]:
        calls = []
        for stack in self._stacks(state):
            units, targets = state.members(stack), fresh_targets(state, stack) * self.attacked
            orders = state.desk.orders.get(stack.units[0]) if isinstance(stack, Formation) else None
            recalled = (
                isinstance(stack, Formation)
                and orders
                and orders.shun
                and orders.shun == stack.tally
            )
            worthwhile = (
                any(state.is_bomber(it) for it in targets)
                or state.policy(RAF, "target") == "fighters"
            )
            fought = self.attacked and any(unit.fought for unit in units)
            done = fought and self.policy(state) == "once"
            offers = [
                *[Offer(AGAIN, "Attack another unit", weight=2 * worthwhile)] * bool(targets),
                Offer(KEEP, "Keep after it" if state.quarry(stack) else "Fly on"),
                *[Offer(DROP, "Break off", weight=3 * bool(recalled))] * bool(state.quarry(stack)),
                Offer(HOME, "Go home", weight=4 * done),
            ]
            calls.append(
                Call(stack.units[0], listed(it.title for it in units), "13.6", tuple(offers))
            )
        return calls

    def settle(self, state: Battle, picks: Picks) -> None:
        for stack in self._stacks(state):
            pick = picks.get(stack.units[0])
            if pick == HOME:
                aftermath.go_home(state, list(stack.units), "")
            elif pick == DROP:
                tallies.drop(state, stack, "breaks off from", "13.6")
            elif pick == AGAIN:
                state.then(Renew(stack=stack.id))


class Renew(Step, tag="renew"):
    stack: str

    def run(self, state: Battle) -> None:
        if (stack := state.airborne(self.stack)) and fresh_targets(state, stack):
            attack(state, stack)


class Attacks(Choice, tag="attacks", kw_only=True):
    """13.2.7: the RAF's attacks of its combat phase, in the order that it likes: wings first."""

    title = "Order of attacks"
    subject = "target"

    def question(self, state: Battle) -> str:
        return "Which formation attacks next?"

    def pose(self, state: Battle) -> list[Call]:
        offers = tuple(
            Offer(
                it.units[0], capitalised(state.room.title(it)), f"Hostile {it.tally}", len(it.units)
            )
            for it in state.room.formations.values()
            if must_attack(state, it)
        )
        return [Call("next", "Next", "13.2.7", offers)] if offers else []

    def settle(self, state: Battle, picks: Picks) -> None:
        if picks and (stack := state.stack_of(picks["next"])):
            state.then(Attacks())
            attack(state, stack)


class Watch(Step, tag="watch"):
    """10.3.2, 13.2.1: a stack in orbit must look at one that has moved in its zone."""

    orbiter: str
    mover: str

    def run(self, state: Battle) -> None:
        orbiter, mover = state.airborne(self.orbiter), state.airborne(self.mover)
        if not (orbiter and mover and orbiter.orbiting):
            return
        state.then(Counter(orbiter=self.orbiter, mover=self.mover))
        if not tallies.can_look(state, orbiter):
            return
        if isinstance(orbiter, Formation) and isinstance(mover, Raid):
            state.then(Engage(stack=orbiter.id))
            tallies.look(state, orbiter, mover)
        elif isinstance(orbiter, Raid) and (hunters := tallies.hunt(state, orbiter, mover)):
            state.then(Engage(stack=hunters.id))


class Counter(Step, tag="counter"):
    """10.3.2: if it was not attacked, the mover may look for the stack in orbit."""

    orbiter: str
    mover: str

    def run(self, state: Battle) -> None:
        orbiter, mover = state.airborne(self.orbiter), state.airborne(self.mover)
        if not (orbiter and mover and tallies.can_look(state, mover)):
            return
        if any((one, other) in state.clashes for one in orbiter.units for other in mover.units):
            return
        if isinstance(mover, Formation):
            state.then(
                tallies.Look(formation=mover.id, only=orbiter.id),
                Engage(stack=mover.id, moving=True),
            )
        elif isinstance(mover, Raid) and tallies.keen(state, mover, orbiter):
            hunters = tallies.hunt(state, mover, orbiter)
            state.then(*(Engage(stack=it.id, moving=True) for it in [hunters] if it))


def interruptions(battle: Battle, mover: Stack) -> list[Step]:
    """What the enemy may do about one MP (12.2)."""
    near = [it for it in battle.enemies(mover) if battle.board.distance(it.at, mover.at) <= 1]
    return [
        *(Watch(orbiter=it.id, mover=mover.id) for it in near if it.orbiting),
        *(Engage(stack=it.id, moving=True) for it in near if battle.quarry(it) is mover),
    ]
