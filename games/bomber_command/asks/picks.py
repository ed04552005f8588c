"""The prompts that ask for one choice."""

from games.bomber_command import card_rules, conditions
from games.bomber_command.asks.base import Choose
from games.bomber_command.kit import Kit
from games.bomber_command.terms import BERLIN, UnitId, Zone
from games.core.hexes import Hex
from games.core.shapes import Choice, Path, PickOne, PickSome, Shape, Values

PATROLS_TAKEN = 2  # 3.2.2
CITIES_STRIPPED = 3  # 3.6


def patrol_names(kit: Kit) -> list[str]:
    """Each patrol goes by its strength, with a letter if an earlier one has that strength too."""
    return [
        f"{strength}{'b' * kit.patrols[:index].count(strength)}"
        for index, strength in enumerate(kit.patrols)
    ]


class PatrolPool(Choose):
    title, verb, example = "Patrols", "take", "take 3, 4"

    def question(self) -> str:
        return "Take two patrols. Each is away for as many turns as its strength once used."

    def shape(self) -> Shape:
        choices = [
            Choice(name, f"Strength {strength}", aliases=(str(strength), f"patrol {strength}"))
            for name, strength in zip(patrol_names(self.kit), self.kit.patrols, strict=True)
        ]
        return PickSome("Patrols", choices, "3.2.2", least=PATROLS_TAKEN, most=PATROLS_TAKEN)


class Zones(Choose):
    title, verb, example = "Weather", "order", "order England 3JD 2JD"
    nothing = "Order: England, 3JD, 2JD, 1JD, 7JD and 4JD."

    def question(self) -> str:
        return "In what order do the zones get their weather? Only two can have fog or heavy cloud."

    def shape(self) -> Shape:
        zones = [Choice(zone, zone) for zone in Zone]

        def onward(picked: Values) -> list[Choice]:
            return [zone for zone in zones if zone.value not in picked]

        return Path("Order", zones, "3.4.1", least=0, most=len(zones), onward=onward)


class Moon(Choose):
    title, verb = "Moon", "turn"

    def question(self) -> str:
        return f"Name the turn on which the moon {self.ask.about}. It helps the fighters while up."

    def shape(self) -> Shape:
        turns = [Choice(turn, turn) for turn in self.ask.among]
        return PickOne("Turn", turns, "12.1.2", leads=("on turn",))

    def describe(self, plan: list[str]) -> list[str]:
        return [f"The moon {self.ask.about} as turn {plan[0]} begins." if plan else self.nothing]


class Redeploy(Choose):
    title, verb = "Redeploy flak", "strip"

    def question(self) -> str:
        return "Choose three cities that lose all their flak tonight."

    def shape(self) -> Shape:
        cities = sorted(self.kit.cities.values(), key=lambda city: city.flak or 0)
        choices = [
            card_rules.city_choice(self.kit, city.name)._replace(
                barred="" if city.map else f"{city.name} is no main force target (3.3.1, 3.6)."
            )
            for city in cities
        ]
        return PickSome("Cities", choices, "3.6", least=CITIES_STRIPPED, most=CITIES_STRIPPED)


class Leave(Choose):
    title, verb, nothing = "Leave raids", "leave", "Every unit stays in its raid."

    def question(self) -> str:
        return "Which units leave their raids? They must return to base, and you then move them."

    def shape(self) -> Shape:
        shape = self.some_units(
            "Leaving", "9.4.3", lambda it: "" if it.raid and not it.rtb else "is not in a raid."
        )
        shape.least = 0
        return shape


class _AmongUnits(Choose):
    def among(self) -> list[Choice]:
        fighters = (self.view.fighters[UnitId(name)] for name in self.ask.among)
        return [card_rules.unit_choice(self.kit, fighter) for fighter in fighters]


class Intruders(_AmongUnits):
    title, verb, nothing = "Intruders", "intrude", "No new intruder."

    def question(self) -> str:
        return "Declare intruders? They can fly to England, and can attack nowhere else."

    def shape(self) -> Shape:
        most = 1 if self.view.scenario == BERLIN else len(self.ask.among)
        return PickSome("Intruders", self.among(), "12.2.1", least=0, most=most)


class AirDefence(_AmongUnits):
    title, verb, nothing = "Air defence", "attack", "The air defence holds its fire."

    def question(self) -> str:
        return "England's air defence may attack one intruder."

    def shape(self) -> Shape:
        return PickOne("Attack", self.among(), "12.2.3", least=0)


class Streams(Choose):
    title, verb, nothing = "Streams", "stretch", "Each stream stays in its head's hex."

    def question(self) -> str:
        return "Streams are about to be shown. Any may trail into the hex behind it for this turn."

    def shape(self) -> Shape:
        raids = [raid for raid in self.view.raids if raid.id in self.ask.among]
        choices = [Choice(raid.id, f"Raid {raid.id}", raid.plot.kind) for raid in raids]
        return PickSome("Two hexes long", choices, "7.2.3", least=0, most=max(len(choices), 2))


class WeatherHex(Choose):
    title, verb = "Weather for an attack", "hex"

    def question(self) -> str:
        return (
            f"{self.ask.about} attacks. Which hex gives the weather? Germany hears only its effect."
        )

    def shape(self) -> Shape:
        choices = []
        for hex_ in self.ask.among:
            weather = conditions.weather_modifier(self.kit, self.view.sky, Hex(hex_))
            choices.append(Choice(hex_, hex_, f"{weather.reason}, {weather.amount:+}"))
        return PickOne("Hex", choices, "9.4.4")


class DropHex(Choose):
    title, verb = "A fighter drops out", "hex"

    def question(self) -> str:
        return f"{self.ask.about} leaves your raid. In which hex does it come out?"

    def shape(self) -> Shape:
        choices = [Choice(hex_, hex_, self.kit.locate(Hex(hex_))) for hex_ in self.ask.among]
        return PickOne("Hex", choices, "9.4.3")
