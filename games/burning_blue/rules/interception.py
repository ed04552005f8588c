"""13.3: the interception roll, and the escort's reaction to it."""

from itertools import combinations, islice

from msgspec.structs import replace

from games.burning_blue import telling
from games.burning_blue.battle import Battle
from games.burning_blue.board import apart
from games.burning_blue.control import ADVANTAGE
from games.burning_blue.kit import look_up
from games.burning_blue.pieces import Formation, Gruppe, Stack, Unit, whole
from games.burning_blue.rules import aftermath, combat, parting, showing
from games.burning_blue.rules.choosing import Choice
from games.burning_blue.rules.combat import Fight
from games.burning_blue.sky import Cloud
from games.burning_blue.terms import ESCORTS, LUFTWAFFE, Spot, Task, Value
from games.core.calls import Call, Offer, Picks
from games.core.dice import Modifier
from games.core.state import Step
from games.core.words import listed

SQUADRONS = ("one", "two", "three", "four", "five")
MEETINGS = {
    "miss": "fail{s} to close with",
    "intercept": "intercept{s}",
    "bounce": "bounce{s}",
    "straggler": "catch{es} stragglers of",
}
MOST_OFFERS = 24
NONE = "none"


def by_weather(battle: Battle, cloud: Cloud, broken: Value, bad: Value) -> Modifier:
    return battle.modifier(bad if cloud.bad else broken, cloud.words, cloud >= Cloud.BROKEN)


def up_sun(battle: Battle, start: Spot, height: int, fight: Fight) -> bool:
    """13.3.3"""
    board, sky = battle.board, battle.room.sky
    sunward = start == fight.at or apart(board.bearing(fight.at, start), sky.sun.bearing) < 1
    return (
        sunward
        and height - fight.height >= ADVANTAGE
        and not sky.hides_sun(board, fight.at, fight.height)
    )


class Intercept(Step, tag="intercept"):
    """13.3.2. Escorts keep their place; others jump to the interception point."""

    fight: Fight

    def run(self, state: Battle) -> None:
        fight = self.fight
        attackers, defenders = state.in_the_air(fight.attackers), state.in_the_air(fight.defenders)
        stack = state.stack_of(fight.attackers[0])
        assert stack is not None
        escorts = isinstance(attackers[0], Gruppe) and attackers[0].task in ESCORTS
        state.clashes += [(one.name, other.name) for one in attackers for other in defenders]
        roll = state.roll(2, self._modifiers(state, stack, attackers, escorts))
        target = defenders[0]
        column = "most" if target.broken else ("none", "one", "two")[target.disruption]
        meeting = getattr(look_up(state.kit.interception, roll.total), column)
        if not escorts:
            stack.at = fight.at
            stack.halt()
            for unit in attackers:
                unit.climbed, unit.height = unit.climbed or fight.height > unit.height, fight.height
        verb = MEETINGS[meeting].format(
            s="s" * (len(attackers) == 1), es="es" * (len(attackers) == 1)
        )
        text = (
            f"{telling.faces(attackers)} {verb} {telling.faces(defenders)} over "
            f"{state.board.name(fight.at)}, at angels {fight.height}."
        )
        state.announce("interception", text, "13.3.2", roll, minor=meeting == "miss")
        if meeting == "miss":
            return
        bounce, straggler = meeting != "intercept", meeting == "straggler"
        fight = replace(fight, bounce=bounce, straggler=straggler, into=target.dogfight)
        raid = state.raid_of(target.name)
        bombing = isinstance(target, Gruppe) and target.task is Task.BOMB
        if raid and bombing and parting.free_escorts(state, raid) and not fight.straggler:
            state.then(React(fight=fight, raid=raid.id))
        else:
            state.then(*aftermath.fought_out(fight))
        aircraft = state.kit.aircraft[target.aircraft]
        if (
            isinstance(target, Gruppe)
            and target.bombs
            and not (aircraft.bomber or aircraft.keeps_bombs)
        ):
            target.bombs = False
            state.announce("jettison", "The fighter-bombers jettison their bombs.", "9.4.4")

    def _modifiers(
        self, state: Battle, stack: Stack, attackers: list[Unit], escorts: bool
    ) -> list[Modifier]:
        fight, height = self.fight, min(unit.height for unit in attackers)
        target = state.unit(fight.defenders[0])
        cloud = state.room.sky.between(state.board, stack.at, height, fight.at, fight.height)
        return [
            state.modifier(
                Value.UP_SUN, "up sun", not escorts and up_sun(state, stack.at, height, fight)
            ),
            state.modifier(Value.ABOVE, "from above", height - fight.height >= ADVANTAGE),
            state.modifier(Value.INTERCEPT_CLIMBED, "climbed", any(it.climbed for it in attackers)),
            state.modifier(Value.INTERCEPT_GREEN, "green", combat.is_green(attackers)),
            state.modifier(
                Value.INTERCEPT_DIVING,
                "target has dived",
                isinstance(target, Gruppe) and target.dived,
            ),
            by_weather(state, cloud, Value.INTERCEPT_CLOUD, Value.INTERCEPT_BAD),
        ]


class React(Step, tag="react"):
    """13.2.6, 13.3.4"""

    fight: Fight
    raid: str

    def run(self, state: Battle) -> None:
        fight, raid = self.fight, state.staff.raids[self.raid]
        attackers = state.in_the_air(fight.attackers)
        cloud = state.room.sky.at(state.board, fight.at, fight.height)
        bounce = state.modifier(Value.REACT_BOUNCE, "bounce", fight.bounce)
        roll = state.roll(2, [bounce, by_weather(state, cloud, Value.REACT_CLOUD, Value.REACT_BAD)])
        column = SQUADRONS[min(max(whole(attackers), 1), len(SQUADRONS)) - 1]
        cell = getattr(look_up(state.kit.reaction, roll.total), column)
        result, names = cell.rstrip("*"), telling.faces(attackers)
        escort = Escort(
            side=LUFTWAFFE,
            escorts=[it.name for it in parting.free_escorts(state, raid)],
            victims=fight.attackers,
            close=cell.endswith("*"),
        )
        melee = next((it.dogfight for it in showing.lined_up(state, raid) if it.dogfight), 0)
        if result == "dogfight" and melee:
            state.announce(
                "reaction", f"The dogfight around the raid draws in {names}.", "13.3.4", roll
            )
            dogfight = state.room.dogfights[melee]
            aftermath.entangle(state, attackers, dogfight.at, dogfight.height)
        elif result.startswith("fend") and len(attackers) > 1:
            state.announce("reaction", "Part of the wing fends off the escort.", "13.3.4", roll)
            state.then(
                FendOff(fight=fight, count=min(int(result[-1]), len(attackers) - 1), escort=escort)
            )
        elif result == "late":
            state.announce("reaction", "The escort comes late.", "13.3.4", roll)
            state.then(*aftermath.fought_out(fight), escort)
        elif result == NONE:
            state.announce("reaction", "The escort does not react.", "13.3.4", roll, minor=True)
            state.then(*aftermath.fought_out(fight))
        else:
            state.announce(
                "reaction", f"The escort turns on {names}, and the attack fails.", "13.3.4", roll
            )
            state.then(escort)


class Escort(Choice, tag="escort", kw_only=True):
    """13.3.4, 20.2.3: attacks one formation of the `victims`, and then may attack the others."""

    title = "The escort attacks"
    subject = "escort"

    escorts: list[str]
    victims: list[str]
    close: bool = False
    optional: bool = False

    def _target(self, state: Battle) -> Stack | None:
        """Those still in the fight come first, and the largest of them."""
        stacks = state.stacks_of(self.victims)
        return min(
            stacks, key=lambda it: (state.members(it)[0].pancake, -len(it.units)), default=None
        )

    def question(self, state: Battle) -> str:
        target = self._target(state)
        assert target is not None
        return f"Which escorts attack {telling.faces(state.members(target))}?"

    def _groups(self, state: Battle, target: Stack) -> list[list[Gruppe]]:
        """Each unit alone, then the best two, three or more of one task, and then the rest."""
        free = [
            state.staff.units[unit.name]
            for unit in state.in_the_air(self.escorts)
            if not unit.pancake
            and not unit.dogfight
            and (unit.name, target.units[0]) not in state.clashes
        ]
        tasks = [task for task in ESCORTS if any(unit.task is task for unit in free)]
        groups: list[list[Gruppe]] = []
        others: list[list[Gruppe]] = []
        for task in tasks[:1] if self.close else tasks:
            own = sorted(
                (it for it in free if it.task is task),
                key=lambda it: (-combat.rating(state, [it], 0), it.dry, -it.height),
            )
            groups += [[unit] for unit in own]
            for size in range(2, len(own) + 1):
                best, *rest = map(list, islice(combinations(own, size), MOST_OFFERS))
                groups.append(best)
                others += rest
        return [*groups, *others][:MOST_OFFERS]

    def run(self, state: Battle) -> None:
        if self._target(state):
            super().run(state)

    def pose(self, state: Battle) -> list[Call]:
        target = self._target(state)
        assert target is not None
        singly, offers = self.policy(state) == "one", []
        for group in self._groups(state, target):
            names, value = (
                [unit.name for unit in group],
                combat.rating(state, group, state.height(target)),
            )
            weight = max(4 * value - 2 * any(it.dry for it in group) - len(group), 2) * (
                len(group) == 1 or not singly
            )
            offers.append(
                Offer(",".join(names), listed(names), f"{group[0].task}, rating {value}", weight)
            )
        if self.optional or not offers:
            leaving = state.members(target)[0].pancake
            offers.append(Offer(NONE, "None", weight=99 * leaving, declines=True))
        return [Call("escorts", "Escorts", "13.3.4", tuple(offers))]

    def settle(self, state: Battle, picks: Picks) -> None:
        target = self._target(state)
        assert target is not None
        rest = [name for name in self.victims if name not in target.units]
        state.then(Escort(side=LUFTWAFFE, escorts=self.escorts, victims=rest, optional=True))
        if picks["escorts"] != NONE:
            fight = Fight(
                picks["escorts"].split(","), list(target.units), target.at, state.height(target)
            )
            state.then(Intercept(fight=fight))


class FendOff(Choice, tag="fend off", kw_only=True):
    """20.2.4: those detached are led by one that is not green, nor in vics, if there is one."""

    title = "Fend off the escort"
    subject = "target"

    fight: Fight
    count: int
    escort: Escort

    def question(self, state: Battle) -> str:
        return "Which squadrons take on the escort, while the rest go for the bombers?"

    def pose(self, state: Battle) -> list[Call]:
        units = state.in_the_air(self.fight.attackers)
        offers = tuple(
            Offer(
                ",".join(it.name for it in group),
                telling.faces(group),
                weight=combat.rating(state, group, self.fight.height),
            )
            for group in islice(combinations(units[::-1], self.count), MOST_OFFERS)
        )
        return [Call("fend", "Fend off", "20.2.4", offers)]

    def settle(self, state: Battle, picks: Picks) -> None:
        squadrons = state.room.squadrons
        fending = sorted(
            picks["fend"].split(","), key=lambda it: (squadrons[it].green, squadrons[it].vic)
        )
        wing = state.stack_of(fending[0])
        assert isinstance(wing, Formation)
        parting.detach(state, wing, fending)
        rest = [name for name in self.fight.attackers if name not in fending]
        state.then(
            *aftermath.fought_out(replace(self.fight, attackers=rest)),
            replace(self.escort, victims=fending),
            replace(self.escort, victims=rest, close=False, optional=True),
        )
