"""9.4.1: who tries which contact, and who attacks from inside."""

from dataclasses import dataclass, field
from functools import cached_property

from games.bomber_command import flight, odds
from games.bomber_command.asks.base import CardPrompt, Plan, units_of
from games.bomber_command.asks.deploy import marker_bar
from games.bomber_command.cards import CARDS, STRAGGLERS
from games.bomber_command.kit import clamped
from games.bomber_command.pieces import Fighter
from games.bomber_command.terms import UnitId
from games.bomber_command.view import Counter, Sketch
from games.core.decisions import Verb
from games.core.dice import at_least
from games.core.orders import Args, Order, Refusal
from games.core.shapes import Choice, PickOne, Shape
from games.core.views import View
from games.core.words import listed

BEST = "best"
TRY = ("tame boar", "try", "attack", "attack with")
REST = ("no attack", "no attacks", "no attack by")


@dataclass
class TameBoarPlan(Plan):
    tries: dict[UnitId, str] = field(default_factory=dict)
    resting: list[UnitId] = field(default_factory=list)
    pause: bool = False


class TameBoar(CardPrompt[TameBoarPlan]):
    title, example = "Tame Boar", "infiltrate I./NJG 1, II./NJG 1 at K5"

    def question(self) -> str:
        if self.contacts:
            return "Choose who tries to get into a raid. Then every unit inside one attacks."
        if any(it.raid and not it.rtb for it in self.view.fighters.values()):
            return "No other unit has a contact. Every unit inside a raid attacks, unless it rests."
        card = CARDS[STRAGGLERS].name
        if STRAGGLERS in self.view.hand:
            return (
                f"No unit has a contact, but {card} lets one within two hexes of a counter attack."
            )
        return (
            "No unit has a contact, so there is nothing to do. You are asked so that Britain "
            f"cannot tell whether you hold {card}."
        )

    def blank(self) -> TameBoarPlan:
        return TameBoarPlan()

    def grammar(self) -> list[Verb[TameBoarPlan]]:
        return [
            Verb(
                "infiltrate",
                "Infiltrate",
                [self._able, self._contact],
                self._infiltrate,
                aliases=TRY,
            ),
            Verb("hold", "Call off an infiltration", [self._trying], self._hold),
            Verb(
                "rest",
                "Hold fire inside a raid",
                [self._attackers],
                self._rest,
                key=0,
                aliases=REST,
            ),
            Verb("pause", "Roll one at a time", [], self._pause, key=0),
            *self.card_verbs(),
        ]

    def sketch(self, plan: TameBoarPlan) -> View:
        starts = {name: it.hex for name, it in self.view.fighters.items() if it.hex}
        strikes = tuple((starts[unit], self.kit.hex_of(name)) for unit, name in plan.tries.items())
        return self.drawn(Sketch(strikes=strikes))

    def describe(self, plan: TameBoarPlan) -> list[str]:
        groups: dict[str, list[UnitId]] = {}
        for unit, name in plan.tries.items():
            groups.setdefault(f"Try to infiltrate at {name} ({self._odds(unit, name)})", []).append(
                unit
            )
        for unit, fighter in self.view.fighters.items():
            if unit in plan.resting:
                groups.setdefault("No attack", []).append(unit)
            elif fighter.raid and not fighter.rtb:
                groups.setdefault(f"Attack inside raid {fighter.raid}", []).append(unit)
            elif unit in self.contacts and unit not in plan.tries:
                groups.setdefault("Could try, but will not", []).append(unit)
        lines = [f"{doing}: {listed(units)}." for doing, units in groups.items()]
        lines += ["You are asked before each roll."] * plan.pause
        return [*(lines or ["No attack."]), *self.describe_cards(plan)]

    @cached_property
    def contacts(self) -> dict[UnitId, list[str]]:
        """Each unit's contacts: first a stream, which must be a large raid; then the easiest."""

        def promise(unit: UnitId, name: str) -> tuple[bool, int]:
            stream = Counter(self.kit.hex_of(name), stream=True) in self.view.counters
            return not stream, self.dice_needed(unit, name)

        found = {}
        for unit in units_of(self.ask.among):
            contacts = flight.contacts(self.kit, self.view, self.view.fighters[unit])
            ranked = sorted((promise(unit, it.name), it.name) for it in contacts)
            found[unit] = [name for _, name in ranked]
        return found

    def dice_needed(self, unit: UnitId, contact: str) -> int:
        fighter, hex_ = self.view.fighters[unit], self.kit.hex_of(contact)
        modifiers = odds.infiltration_modifiers(self.kit, self.view, fighter, hex_)
        return clamped(self.kit.jamming, self.view.air.jamming) - sum(it.amount for it in modifiers)

    def _odds(self, unit: UnitId, contact: str) -> str:
        needed = self.dice_needed(unit, contact)
        return f"needs {needed}, {at_least(needed):.0%}"

    def _able(self, plan: TameBoarPlan, args: Args) -> Shape:
        def bar(fighter: Fighter) -> str:
            if fighter.name in self.contacts:
                return ""
            if fighter.raid and not fighter.rtb:
                return f"is inside raid {fighter.raid}, and attacks with no order (9.4.1)."
            if not self.kit.twin_engined(fighter.name):
                return "has single engines, and cannot infiltrate (9.4)."
            return marker_bar(fighter) or (
                "has no try left, or no contact: a counter or bombed city in its hex, or a counter "
                "next to its beacon (9.4.1)."
            )

        return self.some_units("Units", "9.4.1", bar)

    def _contact(self, plan: TameBoarPlan, args: Args) -> Shape:
        units = units_of(args[0])
        choices = {}
        for unit in units:
            for name in self.contacts[unit]:
                kinds = [
                    "stream" if it.stream else "raid" for it in self.view.counters if it.hex == name
                ]
                note = f"{listed(kinds) or 'bombed city'} · {self._odds(unit, name)}"
                choices[name] = Choice(name, name, note)
        best = [Choice(BEST, "Best", "Each unit's most promising contact")] * (len(choices) > 1)
        default = (BEST,) if best else None
        return PickOne(
            "Contact",
            [*best, *choices.values()],
            "9.4.1",
            lead="at",
            default=default,
            leads=("in", "near", "over", "from", "on", "at beacon"),
            unlisted=lambda: self._other_places(units, list(choices)),
        )

    def _other_places(self, units: list[UnitId], contacts: list[str]) -> list[Choice]:
        """A place stands for a contact in its hex, and the units' own beacon for their best."""
        kit, choices = self.kit, []
        waiting_on = {self.view.fighters[unit].box for unit in units}
        for place in (*kit.hexes, *kit.beacons, *kit.cities):
            meant = [name for name in contacts if kit.hex_of(name) == kit.hex_of(place)]
            if not meant and waiting_on == {place}:
                meant = [BEST] if len(contacts) > 1 else contacts
            why = f"No contact at {place} (9.4.1). You can name {listed(contacts, 'or')}."
            choices.append(Choice(place, place, members=tuple(meant[:1]), barred=why * (not meant)))
        return choices

    def _infiltrate(self, plan: TameBoarPlan, args: Args) -> None:
        units, name = units_of(args[0]), args[1][0]
        if far := [unit for unit in units if name != BEST and name not in self.contacts[unit]]:
            near = [unit for unit in units if unit not in far]
            mends = [Order.of("infiltrate", near, name)] * bool(near)
            raise Refusal(f"No contact with {name} (9.4.1): {listed(far)}.", mends)
        plan.tries |= {unit: self.contacts[unit][0] if name == BEST else name for unit in units}

    def _trying(self, plan: TameBoarPlan, args: Args) -> Shape:
        return self.some_units(
            "Units", "9.4.1", lambda it: "" if it.name in plan.tries else "is not trying."
        )

    def _hold(self, plan: TameBoarPlan, args: Args) -> None:
        plan.tries = {unit: name for unit, name in plan.tries.items() if unit not in args[0]}

    def _attackers(self, plan: TameBoarPlan, args: Args) -> Shape:
        def bar(fighter: Fighter) -> str:
            attacks = fighter.name in plan.tries or (fighter.raid and not fighter.rtb)
            return "" if attacks else "has no attack to give up."

        shape = self.some_units("Units", "9.0", bar, plan.resting)
        shape.least = 0
        return shape

    def _rest(self, plan: TameBoarPlan, args: Args) -> None:
        plan.resting = units_of(args[0])

    def _pause(self, plan: TameBoarPlan, args: Args) -> None:
        plan.pause = True
