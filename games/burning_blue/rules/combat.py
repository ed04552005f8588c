"""13.4: one combat, from the ratings to the cohesion checks."""

from collections.abc import Sequence

from msgspec import Struct

from games.burning_blue import telling
from games.burning_blue.battle import Battle
from games.burning_blue.kit import look_up
from games.burning_blue.pieces import Gruppe, Squadron, Unit, whole
from games.burning_blue.rules import losses
from games.burning_blue.rules.choosing import Choice
from games.burning_blue.terms import LUFTWAFFE, RAF, Size, Spot, Task, Value
from games.core.calls import Call, Offer, Picks
from games.core.dice import Modifier, signed
from games.core.seats import Seat
from games.core.state import Step

MOST_EDGE = 4  # 13.4.2
LADEN = 2  # 13.4.1


class Fight(Struct, frozen=True):
    """13.3.5: who attacks whom, at the interception point.

    `into` is the dogfight that the defenders were in when an outsider attacked them (13.6.1).
    """

    attackers: list[str]
    defenders: list[str]
    at: Spot
    height: int
    bounce: bool = False
    straggler: bool = False
    dogfight: bool = False
    into: int = 0


def side_of(battle: Battle, unit: str) -> Seat:
    return RAF if unit in battle.room.squadrons else LUFTWAFFE


def rating(battle: Battle, units: Sequence[Unit], height: int, *, in_vics: bool = False) -> int:
    """13.4.1: that of the best unit to lead, and one for each further squadron or Gruppe."""

    def led_by(unit: Unit) -> int:
        aircraft = battle.kit.aircraft[unit.aircraft]
        value = (
            aircraft.rating if unit.size in (Size.SQUADRON, Size.GRUPPE) else aircraft.small_rating
        )
        value -= bool(unit.disruption) or in_vics
        value -= aircraft.thin_air is not None and height >= aircraft.thin_air
        if isinstance(unit, Gruppe):
            value -= (unit.task is Task.CLOSE) + LADEN * (unit.bombs and aircraft.keeps_bombs)
        return value + whole(each for each in units if each is not unit)

    return max(map(led_by, units))


def column(battle: Battle, fight: Fight) -> tuple[str, str]:
    """13.4.2: its name in the tables, and in words. 20.2.3: only a wing's leader flies in vics."""
    attackers, defenders = battle.in_the_air(fight.attackers), battle.in_the_air(fight.defenders)
    kind = battle.kit.aircraft[defenders[0].aircraft].column
    if kind != "fighter":
        return kind, f"{kind} bomber column"
    vics = isinstance(defenders[0], Squadron) and defenders[0].vic and not defenders[0].dogfight
    edge = rating(battle, attackers, fight.height) - rating(
        battle, defenders, fight.height, in_vics=vics
    )
    edge = min(max(edge, -MOST_EDGE), MOST_EDGE)
    name = f"{'plus' if edge > 0 else 'minus'}_{abs(edge)}" if edge else "even"
    return name, f"column {signed(edge) if edge else 0}"


def is_green(units: Sequence[Unit]) -> bool:
    """3.2.4, 20.2.3"""
    return isinstance(units[0], Squadron) and units[0].green


def modifiers(battle: Battle, fight: Fight) -> list[Modifier]:
    """13.4.3: both sides take the same."""
    if fight.dogfight:
        return []
    attackers, defenders = battle.in_the_air(fight.attackers), battle.in_the_air(fight.defenders)
    wing = len(attackers) > 1 and battle.is_bomber(defenders[0])
    return [
        battle.modifier(Value.BOUNCE, "bounce", fight.bounce),
        battle.modifier(Value.CLIMBED, "climbed", any(unit.climbed for unit in attackers)),
        battle.modifier(Value.GREEN, "green attacker", is_green(attackers)),
        battle.modifier(Value.GREEN, "green defender", -is_green(defenders)),
        battle.modifier(Value.WING, "wing", wing),
    ]


class Combat(Step, tag="combat"):
    """13.1, 13.4.3, 13.4.4"""

    fight: Fight

    def run(self, state: Battle) -> None:
        fight, kit = self.fight, state.kit
        attackers, defenders = state.in_the_air(fight.attackers), state.in_the_air(fight.defenders)
        if not attackers or not defenders:
            return
        (name, words), shared = column(state, fight), modifiers(state, fight)
        steps: list[Step] = []
        checks: list[Step] = []
        for table, firers, victims in (
            (kit.attackers_fire, attackers, defenders),
            (kit.defenders_fire, defenders, attackers),
        ):
            roll = state.roll(2, shared)
            cell = getattr(look_up(table, roll.total), name)
            count = -(-int(cell[0]) // (2 if fight.straggler or fight.dogfight else 1))
            count, units = min(count, sum(it.left for it in victims)), [it.name for it in victims]
            many = "s" * (len(firers) == 1)
            if firers is attackers:
                text = f"{telling.faces(firers)} fire{many} on {telling.faces(victims)} ({words})"
            else:
                text = f"{telling.faces(firers)} fire{many} back"
            text += f": {count} shot down." if count else ": no loss."
            state.announce("combat", text, "13.4.3", roll, minor=not count)
            if count:
                steps.append(
                    Allot(side=side_of(state, units[0]), units=units, count=count, at=fight.at)
                )
            if not (fight.straggler and victims is defenders):
                checks.append(Cohere(units=units, modifier=int(cell[1:])))
        state.then(*steps, *checks)


class Allot(Choice, tag="allot", kw_only=True):
    """13.4.3"""

    title = "Losses"
    subject = "losses"

    units: list[str]
    count: int
    at: Spot

    def question(self, state: Battle) -> str:
        return f"Which units lose the {telling.aircraft(self.count)}?"

    def pose(self, state: Battle) -> list[Call]:
        units, calls = state.in_the_air(self.units), []
        left = {unit.name: unit.left for unit in units}
        for number in range(1, self.count + 1):
            fullest = max(left, key=lambda name: left[name])
            left[fullest] -= 1
            offers = tuple(
                Offer(it.name, it.title, f"{it.left} left", int(it.name == fullest)) for it in units
            )
            calls.append(Call(f"loss {number}", f"Loss {number}", "13.4.3", offers))
        return calls

    def settle(self, state: Battle, picks: Picks) -> None:
        """A loss that its unit cannot bear passes to another."""
        for name in picks.values():
            unit, *_ = state.in_the_air([name, *self.units])
            losses.lose(state, unit, 1, self.at)


class Cohere(Step, tag="cohere"):
    """13.5, 13.5.2, 17.1.1"""

    units: list[str]
    modifier: int

    def run(self, state: Battle) -> None:
        for unit in state.in_the_air(self.units):
            dry = state.modifier(Value.DRY, "no ammunition", unit.dry)
            losses.cohere(state, unit, [Modifier(self.modifier, "from the combat"), dry])
            unit.dry = unit.fought = not state.is_bomber(unit)
