"""9.1.2, 12.2.4: which attack comes next, and which raid an intruder takes."""

from dataclasses import dataclass, field

from games.bomber_command import odds
from games.bomber_command.asks.base import Prompt, units_of
from games.bomber_command.kit import Kit
from games.bomber_command.pieces import Fighter
from games.bomber_command.terms import ENGLAND, AttackKind, UnitId
from games.bomber_command.view import AttackView, NightView
from games.core.decisions import Verb
from games.core.dice import signed
from games.core.orders import Args
from games.core.shapes import Choice, PickOne, PickSome, Shape


def attack_name(attack: AttackView) -> str:
    if attack.unit is None:
        return f"{attack.city or attack.hex} flak"
    place = {
        AttackKind.GCI: f"GCI in {attack.hex}",
        AttackKind.WILD_BOAR: f"{'stacked' if attack.stacked else 'late'} over {attack.city}",
    }.get(attack.kind, attack.kind)
    return f"{attack.unit}, {place}"


def attack_in_words(kit: Kit, view: NightView, attack: AttackView) -> str:
    total = sum(modifier.amount for modifier in odds.attack_modifiers(kit, view, attack))
    raid = f"raid {attack.raid}" if attack.raid else ""
    against = f"{raid} ({attack.against})" if raid and attack.against else raid or attack.against
    unknown = " before cards" if attack.hex else " before weather and cards"
    return f"{attack_name(attack)}{f', on {against}' if against else ''}, {signed(total)}{unknown}"


@dataclass
class NextPlan:
    first: int = 0
    skipped: list[int] = field(default_factory=list)


class NextAttack(Prompt[NextPlan]):
    title = "Next attack"

    def question(self) -> str:
        return "Which attack is rolled next? Within one hex the rules fix the order (9.1.3)."

    def blank(self) -> NextPlan:
        return NextPlan()

    def grammar(self) -> list[Verb[NextPlan]]:
        return [
            Verb("roll", "Roll next", [self._any], self._roll, key=0),
            Verb("skip", "Call off attacks", [self._optional], self._skip, key=0),
        ]

    def describe(self, plan: NextPlan) -> list[str]:
        attacks = dict(enumerate(self.view.attacks))
        lines = [f"Called off: {attack_name(attacks.pop(index))}." for index in plan.skipped]
        if attack := attacks.get(plan.first) or next(iter(attacks.values()), None):
            lines.insert(0, f"Next: {attack_in_words(self.kit, self.view, attack)}.")
        return lines

    def _choices(self) -> list[Choice]:
        return [
            Choice(str(number), attack_name(it), attack_in_words(self.kit, self.view, it))
            for number, it in enumerate(self.view.attacks, 1)
        ]

    def _any(self, plan: NextPlan, args: Args) -> Shape:
        return PickOne("Attack", self._choices(), "9.1.2")

    def _optional(self, plan: NextPlan, args: Args) -> Shape:
        bar = "An attack on a combat marker stands once any is rolled (9.1.2)."
        choices = [
            choice._replace(barred="" if attack.optional else bar)
            for choice, attack in zip(self._choices(), self.view.attacks, strict=True)
        ]
        return PickSome("Call off", choices, "9.0", most=len(choices) + 1)

    def _roll(self, plan: NextPlan, args: Args) -> None:
        plan.first = int(args[0][0]) - 1

    def _skip(self, plan: NextPlan, args: Args) -> None:
        plan.skipped = sorted(int(number) - 1 for number in args[0])


class Intrude(Prompt[dict[UnitId, int]]):
    title = "Intruders"

    def question(self) -> str:
        return "Raids are landing in England. Each intruder there may attack one."

    def blank(self) -> dict[UnitId, int]:
        return {}

    def grammar(self) -> list[Verb[dict[UnitId, int]]]:
        return [Verb("attack", "Attack", [self._units, self._raid], self._attack)]

    def describe(self, plan: dict[UnitId, int]) -> list[str]:
        lines = [f"{it} attacks {self.ask.among[index]} {index + 1}." for it, index in plan.items()]
        return lines or ["No intruder attacks."]

    def _units(self, plan: dict[UnitId, int], args: Args) -> Shape:
        def bar(fighter: Fighter) -> str:
            able = fighter.hex == ENGLAND and not fighter.rtb
            return "" if able else "is not an intruder over England, fit to attack (12.2.4)."

        return self.some_units("Intruders", "12.2.4", bar)

    def _raid(self, plan: dict[UnitId, int], args: Args) -> Shape:
        choices = [
            Choice(str(number), f"{kind.capitalize()} {number}")
            for number, kind in enumerate(self.ask.among, 1)
        ]
        return PickOne("Raid", choices, "12.2.4", lead="on")

    def _attack(self, plan: dict[UnitId, int], args: Args) -> None:
        plan |= dict.fromkeys(units_of(args[0]), int(args[1][0]) - 1)
