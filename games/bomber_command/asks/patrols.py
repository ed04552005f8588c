"""9.2.4, 9.2.5: sending the patrols."""

from typing import NamedTuple

from games.bomber_command import card_rules, conditions, flight
from games.bomber_command.asks.base import Prompt
from games.bomber_command.kit import Kit
from games.bomber_command.terms import UnitId
from games.bomber_command.view import Ask, NightView
from games.core.decisions import Verb
from games.core.orders import Args
from games.core.shapes import Choice, PickOne, Shape

LIKELY_TO_CLOSE = 3


class Sortie(NamedTuple):
    strength: int
    unit: UnitId
    airfield: bool


def _airfield_bar(kit: Kit, view: NightView, ask: Ask, plan: list[Sortie], unit: UnitId) -> str:
    airfield = kit.units[unit].airfield
    weather = conditions.weather_in(kit, view.sky, kit.units[unit].hex)
    if ask.about != "scrambling" or weather in conditions.THICK:
        return "An airfield is attacked at a scramble, and not in fog or heavy cloud (9.2.5)."
    if any(it.airfield and kit.units[it.unit].airfield == airfield for it in plan):
        return f"{airfield} can meet only one patrol in a phase (9.2.4)."
    return ""


def standing_sorties(kit: Kit, view: NightView, ask: Ask) -> list[Sortie]:
    """The strongest patrol takes the strongest unit, and its airfield if that is likely to work."""
    units = sorted(map(UnitId, ask.among), key=lambda it: -flight.strength(kit, view.fighters[it]))
    sorties: list[Sortie] = []
    for strength, unit in zip(sorted(view.air.patrols, reverse=True), units, strict=False):
        airfield = strength >= LIKELY_TO_CLOSE and not _airfield_bar(kit, view, ask, sorties, unit)
        sorties.append(Sortie(strength, unit, airfield))
    return sorties


class Patrols(Prompt[list[Sortie]]):
    title, example = "Patrols", "patrol 3 on I./NJG 1 airfield"

    def question(self) -> str:
        return f"German units are {self.ask.about}. Send any patrols against them."

    def blank(self) -> list[Sortie]:
        return []

    def grammar(self) -> list[Verb[list[Sortie]]]:
        return [Verb("patrol", "Send a patrol", [self._patrol, self._unit, self._aim], self._send)]

    def describe(self, plan: list[Sortie]) -> list[str]:
        lines = [
            f"Patrol {it.strength} attacks {'the airfield of ' * it.airfield}{it.unit}, "
            f"and is back on turn {self.view.turn + it.strength}."
            for it in plan
        ]
        return lines or ["The patrols wait."]

    def _patrol(self, plan: list[Sortie], args: Args) -> Shape:
        pool = list(self.view.air.patrols)
        for sortie in plan:
            pool.remove(sortie.strength)
        choices = [Choice(str(it), f"Strength {it}") for it in sorted(set(pool), reverse=True)]
        return PickOne("Patrol", choices, "9.2.4")

    def _unit(self, plan: list[Sortie], args: Args) -> Shape:
        choices = [
            card_rules.unit_choice(self.kit, self.view.fighters[UnitId(name)])._replace(
                barred=f"{name} can meet only one patrol in a phase (9.2.4)."
                * any(sortie.unit == name for sortie in plan)
            )
            for name in self.ask.among
        ]
        return PickOne("Against", choices, "9.2.4", lead="on")

    def _aim(self, plan: list[Sortie], args: Args) -> Shape:
        bar = _airfield_bar(self.kit, self.view, self.ask, plan, UnitId(args[1][0]))
        choices = [
            Choice("aircraft", "Aircraft", "Shoot them down"),
            Choice("airfield", "Airfield", "Shut the unit in", barred=bar),
        ]
        return PickOne("Attack", choices, "9.2.5", default=("aircraft",))

    def _send(self, plan: list[Sortie], args: Args) -> None:
        plan.append(Sortie(int(args[0][0]), UnitId(args[1][0]), args[2] == ("airfield",)))
