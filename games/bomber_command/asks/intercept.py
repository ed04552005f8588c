"""9.1.2: declaring the attacks of the Raid Move phase."""

from dataclasses import dataclass, field
from functools import cached_property

from games.bomber_command import card_rules, flight
from games.bomber_command.asks.base import CardPrompt, Plan, units_of
from games.bomber_command.asks.deploy import marker_bar
from games.bomber_command.pieces import Fighter
from games.bomber_command.terms import AttackKind, UnitId
from games.bomber_command.view import Marker, Sketch
from games.core.decisions import Verb
from games.core.hexes import Hex
from games.core.orders import Args, Order, Refusal
from games.core.shapes import Choice, PickOne, PickSome, Shape
from games.core.views import View
from games.core.words import listed

BOAR = ("wild boar", "attack", "attack with")
HOLD = ("no attack", "no attacks", "no attack by")


@dataclass
class InterceptPlan(Plan):
    """Markers go by their index in the view. Flak fires unless its marker is `silent`."""

    gci: dict[int, UnitId] = field(default_factory=dict)
    boars: dict[UnitId, str] = field(default_factory=dict)
    silent: list[int] = field(default_factory=list)
    pause: bool = False


class Intercept(CardPrompt[InterceptPlan]):
    title, example = "Intercept", "boar I./JG 300 over Hannover; gci H5 with I./NJG 1"

    def question(self) -> str:
        return "Raids are within reach. Declare every attack now; then they are all rolled."

    def blank(self) -> InterceptPlan:
        return InterceptPlan()

    def grammar(self) -> list[Verb[InterceptPlan]]:
        return [
            Verb("boar", "Wild Boar attack", [self._boars, self._city], self._boar, aliases=BOAR),
            Verb(
                "gci",
                "GCI attack",
                [self._gci_marker, self._gci_unit],
                self._gci,
                aliases=("attack",),
            ),
            Verb("hold", "Hold units back", [self._declared], self._hold, aliases=HOLD),
            Verb("silence", "Hold the flak's fire", [self._flak], self._silence, key=0),
            Verb("pause", "Roll one at a time", [], self._pause, key=0),
            *self.card_verbs(),
        ]

    def sketch(self, plan: InterceptPlan) -> View:
        goals = [(unit, self.view.markers[index].hex) for index, unit in plan.gci.items()]
        goals += [(unit, self.kit.hex_of(city)) for unit, city in plan.boars.items()]
        starts = {name: it.hex for name, it in self.view.fighters.items() if it.hex}
        return self.drawn(Sketch(strikes=tuple((starts[unit], goal) for unit, goal in goals)))

    def describe(self, plan: InterceptPlan) -> list[str]:
        lines = [
            f"GCI in {choice.label}: {plan.gci.get(int(choice.value) - 1, 'no attack')}."
            for choice in self._markers(AttackKind.GCI)
        ]
        guns = [it for it in self._markers(AttackKind.FLAK) if int(it.value) - 1 not in plan.silent]
        lines += [f"Flak fires: {listed(it.label for it in guns)}."] * bool(guns)
        boars: dict[str, list[UnitId]] = {}
        for unit, city in plan.boars.items():
            column = "stacked" if self.view.fighters[unit].box == city else "late"
            boars.setdefault(f"{city}, {column}", []).append(unit)
        lines += [f"Wild Boar over {how}: {listed(units)}." for how, units in boars.items()]
        if idle := [unit for unit in self._cities if unit not in plan.boars]:
            lines.append(f"Could attack as Wild Boar, but will not: {listed(idle)}.")
        lines += ["You are asked before each roll."] * plan.pause
        return [*(lines or ["No attack."]), *self.describe_cards(plan)]

    @cached_property
    def _cities(self) -> dict[UnitId, list[str]]:
        return {
            name: cities
            for name, fighter in self.view.fighters.items()
            if (cities := flight.wild_boar_cities(self.kit, self.view, fighter))
        }

    @cached_property
    def _cover(self) -> dict[Hex, list[UnitId]]:
        return flight.gci_cover(self.kit, self.view.fighters.values())

    def _markers(self, kind: AttackKind) -> list[Choice]:
        choices, seen = [], list[Marker]()
        for number, marker in enumerate(self.view.markers, 1):
            seen.append(marker)
            nth = f" ({seen.count(marker)})" if seen.count(marker) > 1 else ""
            if marker.kind is kind:
                choices.append(Choice(str(number), f"{marker.city or marker.hex}{nth}"))
        return choices

    def _boars(self, plan: InterceptPlan, args: Args) -> Shape:
        def bar(fighter: Fighter) -> str:
            far = "is not over a bombed city, nor stacked next to a Bomb Drop (9.5.1, 9.5.2)."
            return "" if fighter.name in self._cities else marker_bar(fighter) or far

        return self.some_units("Units", "9.5.1", bar)

    def _city(self, plan: InterceptPlan, args: Args) -> Shape:
        cities = dict.fromkeys(city for unit in units_of(args[0]) for city in self._cities[unit])
        choices = [card_rules.city_choice(self.kit, city) for city in cities]

        def others() -> list[Choice]:
            why = f"is not a bombed city within reach (9.5.1). Name {listed(cities, 'or')}."
            return [
                card_rules.city_choice(self.kit, city)._replace(barred=f"{city} {why}")
                for city in self.kit.cities
            ]

        return PickOne("Over", choices, "9.5.1", "over", leads=("at", "on", "in"), unlisted=others)

    def _boar(self, plan: InterceptPlan, args: Args) -> None:
        units, city = units_of(args[0]), args[1][0]
        if far := [unit for unit in units if city not in self._cities[unit]]:
            near = [unit for unit in units if unit not in far]
            mends = [Order.of("boar", near, city)] * bool(near)
            raise Refusal(f"Out of reach of {city} (9.5.1, 9.5.2): {listed(far)}.", mends)
        plan.boars |= dict.fromkeys(units, city)

    def _gci_marker(self, plan: InterceptPlan, args: Args) -> Shape:
        choices = self._markers(AttackKind.GCI)

        def others() -> list[Choice]:
            marked = listed((choice.label for choice in choices), "or")
            mend = f"You can name {marked}." if marked else "There is none this turn."
            why = "GCI attacks a raid that has just passed through an active Himmelbett hex (9.3)"
            return [
                Choice(hex_, hex_, barred=f"{why}, and {hex_} has no such marker. {mend}")
                for hex_ in self.kit.hexes
            ]

        return PickOne("GCI marker", choices, "9.3", lead="in", leads=("at",), unlisted=others)

    def _gci_unit(self, plan: InterceptPlan, args: Args) -> Shape:
        hex_ = self.view.markers[int(args[0][0]) - 1].hex
        why = f"is not on GCI in or next to {hex_}, in that division (9.3)."
        able = self._cover.get(hex_, [])
        return PickOne(
            "Unit", self.unit_choices(lambda it: "" if it.name in able else why), "9.3", "with"
        )

    def _gci(self, plan: InterceptPlan, args: Args) -> None:
        index, markers = int(args[0][0]) - 1, self.view.markers
        if index in plan.gci:
            twins = [at for at, it in enumerate(markers) if it == markers[index]]
            mends = [Order.of("gci", at + 1, args[1]) for at in twins if at not in plan.gci]
            raise Refusal(
                f"A marker takes one GCI attack (9.3), and {plan.gci[index]} has that one in "
                f"{markers[index].hex}. To change it, first give “hold {plan.gci[index]}”.",
                mends[:1],
            )
        plan.gci[index] = UnitId(args[1][0])

    def _declared(self, plan: InterceptPlan, args: Args) -> Shape:
        declared = {*plan.boars, *plan.gci.values()}
        return self.some_units(
            "Units", "9.0", lambda it: "" if it.name in declared else "is not attacking."
        )

    def _hold(self, plan: InterceptPlan, args: Args) -> None:
        plan.boars = {unit: city for unit, city in plan.boars.items() if unit not in args[0]}
        plan.gci = {index: unit for index, unit in plan.gci.items() if unit not in args[0]}

    def _flak(self, plan: InterceptPlan, args: Args) -> Shape:
        choices, chosen = self._markers(AttackKind.FLAK), [str(it + 1) for it in plan.silent]
        most = len(choices) + 1
        return PickSome("Guns", choices, "9.0", least=0, most=most, chosen=tuple(chosen))

    def _silence(self, plan: InterceptPlan, args: Args) -> None:
        plan.silent = sorted(int(number) - 1 for number in args[0])

    def _pause(self, plan: InterceptPlan, args: Args) -> None:
        plan.pause = True
