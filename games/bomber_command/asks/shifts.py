"""10.5: Germany's errors, then Britain's accuracy and fires."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache

from games.bomber_command import fires
from games.bomber_command.asks.aiming import OverCity
from games.bomber_command.asks.base import CardPrompt, Plan
from games.bomber_command.card_types import Effect
from games.bomber_command.cards import use_of
from games.bomber_command.fires import Recipe
from games.bomber_command.pieces import Bombing, Shift
from games.bomber_command.terms import COUNTRYSIDE, Area
from games.bomber_command.view import Sketch, When
from games.core.decisions import Verb
from games.core.orders import Args
from games.core.shapes import Choice, PickOne, Shape, Values
from games.core.views import View
from games.core.words import counted


@dataclass
class ShiftPlan(Plan):
    """`fires` holds the areas whose conversions were chosen, not left at the most VP."""

    shifts: list[Shift] = field(default_factory=list)
    fires: dict[Area, Recipe] = field(default_factory=dict)


def bomb_name(area: Area, *, incendiary: bool) -> str:
    return f"{'incendiary' if incendiary else 'HE'} {area or 'outside'}"


def shift_in_words(shift: Shift) -> str:
    return f"{bomb_name(shift.start, incendiary=shift.incendiary)} → {shift.end or 'countryside'}"


def _vp_change(vp: float) -> str:
    return f"{vp:+g} VP".replace("-", "−")


@dataclass
class _Ranked(PickOne):
    """Weighing every destination is slow, so it waits until they are offered."""

    ranking: Callable[[], list[Choice]] = list

    def offer(self, picked: Values = ()) -> list[Choice]:
        return self.ranking()


class Shifting(OverCity[ShiftPlan], CardPrompt[ShiftPlan]):
    pushing: bool

    def blank(self) -> ShiftPlan:
        return ShiftPlan()

    def points(self, plan: ShiftPlan) -> int:
        """10.5.2: the shifts still to spend, with the cards played and planned."""
        window = self.view.window
        assert window is not None
        if window.when is When.CONVERSION:
            return 0
        uses = [use_of(play) for play in (*window.plays, *plan.plays)]
        cards = sum(use.amount for use in uses if use.effect is Effect.MODIFY)
        own = self.bombing.errors if self.pushing else self.bombing.accuracy
        return own + cards - sum(map(self._cost, plan.shifts))

    def shifted(self, plan: ShiftPlan) -> Bombing:
        bombing = fires.copied(self.bombing)
        uses = [use_of(play) for play in plan.plays]
        bombing.creepback += sum(use.amount for use in uses if use.effect is Effect.CREEPBACK)
        for shift in plan.shifts:
            fires.move(bombing, shift)
        return bombing

    def shift_verb(self) -> Verb[ShiftPlan]:
        return Verb("shift", "Move a bomb", [self._bomb, self._destination], self._shift)

    def sketch(self, plan: ShiftPlan) -> View:
        return self.drawn(Sketch(shifts=tuple(plan.shifts)))

    def describe_shifts(self, plan: ShiftPlan) -> list[str]:
        bombing, lines = self.shifted(ShiftPlan(plan.plays)), []
        vp = fires.burn(self.kit, bombing).vp
        for shift in plan.shifts:
            fires.move(bombing, shift)
            before, vp = vp, fires.burn(self.kit, bombing).vp
            cost, move = counted(self._cost(shift), "shift"), shift_in_words(shift)
            lines.append(f"{move[0].upper()}{move[1:]} ({cost}): {_vp_change(vp - before)}.")
        if left := self.points(plan):
            lines.append(f"{counted(left, 'shift')} unspent.")
        return [*self.describe_cards(plan), *lines]

    def _cost(self, shift: Shift) -> int:
        return fires.shift_costs(self.city, shift.start, pushing=self.pushing)[shift.end]

    def _bomb(self, plan: ShiftPlan, args: Args) -> Shape:
        bar = "" if self.points(plan) > 0 else "You have no shift left to spend (10.5.2)."
        choices = []
        for area, pile in sorted(self.shifted(plan).piles.items()):
            for incendiary, count in ((False, pile.he), (True, pile.incendiaries)):
                if count and (area or not self.pushing):
                    name = bomb_name(area, incendiary=incendiary)
                    note = f"{count} in {self.city.terrain(area) if area else 'the countryside'}"
                    value = f"{'i' if incendiary else 'he'}:{area}"
                    label = name[0].upper() + name[1:]
                    choices.append(
                        Choice(value, label, note, (f"inc {area}",) * incendiary, (), bar)
                    )
        return PickOne("Bomb", choices, "10.5.1")

    def _lifted(self, args: Args, end: Area) -> Shift:
        kind, area = args[0][0].split(":")
        return Shift(kind == "i", Area(int(area)), end)

    def _destination(self, plan: ShiftPlan, args: Args) -> Shape:
        bombing, points = self.shifted(plan), self.points(plan)
        start = self._lifted(args, COUNTRYSIDE).start
        costs = fires.shift_costs(self.city, start, pushing=self.pushing)

        def ranking() -> list[Choice]:
            before, ranked = fires.burn(self.kit, bombing).vp, []
            for area, cost in costs.items():
                if cost <= points:
                    trial = fires.copied(bombing)
                    fires.move(trial, self._lifted(args, area))
                    gain = fires.burn(self.kit, trial).vp - before
                    note = f"{counted(cost, 'shift')} · {_vp_change(gain)}"
                    ranked.append((gain if self.pushing else -gain, cost, area, note))
            return [self.area_choice(area, note) for _, _, area, note in sorted(ranked)]

        dear = "That takes {} shifts, and you have {} (10.5.2)."
        choices = [
            self.area_choice(area, barred=dear.format(cost, points) if cost > points else "")
            for area, cost in costs.items()
        ]
        return _Ranked("Move to", choices, "10.5.1", lead="to", ranking=cache(ranking))

    def _shift(self, plan: ShiftPlan, args: Args) -> None:
        plan.shifts.append(self._lifted(args, Area(int(args[1][0]))))


class Errors(Shifting):
    title, example, pushing = "Errors", "shift incendiary 21 to 14", True

    def question(self) -> str:
        shifts = counted(self.points(self.blank()), "shift")
        return f"You have {shifts}. Each moves a bomb one area: break up the piles that would burn."

    def grammar(self) -> list[Verb[ShiftPlan]]:
        return [self.shift_verb(), *self.card_verbs()]

    def describe(self, plan: ShiftPlan) -> list[str]:
        vp = fires.burn(self.kit, self.shifted(plan)).vp
        return [*self.describe_shifts(plan), f"That leaves {vp:g} VP, before Britain's own shifts."]


class Fires(Shifting):
    title, example, pushing = "Fires", "shift incendiary 21 to 14", False

    def question(self) -> str:
        shifts = counted(self.points(self.blank()), "shift")
        return f"You have {shifts} to move bombs together. Then they turn into fires, for most VP."

    def grammar(self) -> list[Verb[ShiftPlan]]:
        fire = Verb("fires", "Change an area's fires", [self._area, self._outcome], self._fire, 1)
        return [self.shift_verb(), fire, self.play_verb()]

    def describe(self, plan: ShiftPlan) -> list[str]:
        burn = fires.burn(self.kit, self.shifted(plan), plan.fires)
        lit: dict[Area, int] = {}
        for conversion in burn.conversions:
            lit[conversion.area] = lit.get(conversion.area, 0) + conversion.fires
        where = ", ".join(f"{count} in area {area}" for area, count in lit.items())
        lines = [*self.describe_shifts(plan), f"Fires: {where or 'none'}."]
        if burn.crept:
            approach = self.bombing.approach or "the countryside"
            bombs = counted(burn.crept, "bomb")
            lines.append(f"Creepback moves {bombs} from {self.bombing.ti} to {approach}.")
        return [*lines, f"{burn.vp:g} VP, unless Germany plays a card or a firestorm rises."]

    def _before_burning(self, plan: ShiftPlan, area: Area) -> Bombing:
        """The map as that area's turn comes: for the approach, after any creepback."""
        bombing = self.shifted(plan)
        if area == bombing.approach:
            for conversion in fires.burn(self.kit, bombing, plan.fires).conversions:
                if conversion.area == bombing.ti:
                    fires.convert(bombing, conversion)
            fires.creep_back(bombing)
        return bombing

    def _area(self, plan: ShiftPlan, args: Args) -> Shape:
        areas = sorted({*self.shifted(plan).piles, self.bombing.approach or COUNTRYSIDE})
        choices = [
            self.area_choice(area)
            for area in areas
            if len(fires.outcomes(self.kit, self._before_burning(plan, area), area)) > 1
        ]
        return PickOne("Area", choices, "10.5.3", lead="in")

    def _outcome(self, plan: ShiftPlan, args: Args) -> Shape:
        area = Area(int(args[0][0]))
        totals = fires.outcomes(self.kit, self._before_burning(plan, area), area)
        choices = [
            Choice(
                f"{it.he}/{it.incendiaries}/{it.fires}",
                f"{it.fires} from {it.he} HE and {it.incendiaries} I" if it.fires else "No fire",
            )
            for it in sorted(totals, key=lambda it: (-it.fires, it.he + it.incendiaries))
        ]
        return PickOne("Fires", choices, "10.5.3")

    def _fire(self, plan: ShiftPlan, args: Args) -> None:
        plan.fires[Area(int(args[0][0]))] = Recipe(*map(int, args[1][0].split("/")))
