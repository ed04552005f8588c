"""10.5: Germany's errors, then Britain's accuracy and fires."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import groupby

from games.bomber_command import card_rules, fires
from games.bomber_command.asks.aiming import OverCity
from games.bomber_command.asks.base import CardPrompt, Plan
from games.bomber_command.card_types import Effect
from games.bomber_command.cards import CARDS, use_of
from games.bomber_command.fires import Recipe
from games.bomber_command.pieces import Bombing, Shift
from games.bomber_command.terms import COUNTRYSIDE, Area
from games.bomber_command.view import Sketch, When
from games.core.decisions import Verb
from games.core.dice import signed
from games.core.orders import Args, Refusal
from games.core.shapes import Choice, PickOne, Shape, Values
from games.core.views import View
from games.core.words import capitalised, counted, listed


@dataclass
class ShiftPlan(Plan):
    """`fires` holds the areas whose conversions were chosen, not left at the most VP."""

    shifts: list[Shift] = field(default_factory=list)
    fires: dict[Area, Recipe] = field(default_factory=dict)


def bomb_name(area: Area, *, incendiary: bool) -> str:
    return f"{'incendiary' if incendiary else 'HE'} {area or 'outside'}"


def shift_in_words(shift: Shift) -> str:
    return f"{bomb_name(shift.start, incendiary=shift.incendiary)} → {shift.end or 'countryside'}"


def _bomb_choice(area: Area, note: str, barred: str, *, incendiary: bool) -> Choice:
    kinds = ("incendiary", "inc") if incendiary else ("HE",)
    aliases = (f"{kind} {lead} {area}" for kind in kinds for lead in ("", "from", "in"))
    label = capitalised(bomb_name(area, incendiary=incendiary))
    return Choice(f"{'i' if incendiary else 'he'}:{area}", label, note, (*aliases,), barred=barred)


def _recipe_choice(it: Recipe) -> Choice:
    value = f"{it.he}/{it.incendiaries}/{it.fires}"
    if not it.fires:
        return Choice(value, "No fire")
    incendiaries = counted(it.incendiaries, "incendiary", "incendiaries")
    label = f"{counted(it.fires, 'fire')} from {it.he} HE and {incendiaries}"
    return Choice(value, label, aliases=(f"{it.fires} from {it.he} HE and {it.incendiaries} I",))


@dataclass
class _Ranked(PickOne):
    """Weighing every destination is slow, so it waits until they are offered."""

    ranking: Callable[[], list[Choice]] = list

    def offer(self, picked: Values = ()) -> list[Choice]:
        return self.ranking()


class _Outcomes(PickOne):
    def unknown(self, typed: str, near: Sequence[str]) -> Refusal:
        return self.refusal(f"That area cannot make “{typed}”.")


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
        return Verb(
            "shift", "Move a bomb", [self._bomb, self._destination], self._shift, aliases=("move",)
        )

    def sketch(self, plan: ShiftPlan) -> View:
        return self.drawn(Sketch(shifts=tuple(plan.shifts)))

    def describe_shifts(self, plan: ShiftPlan) -> list[str]:
        bombing, lines = self.shifted(ShiftPlan(plan.plays)), []
        vp = fires.burn(self.kit, bombing).vp
        for shift, alike in groupby(plan.shifts):
            bombs = len(list(alike))
            for _ in range(bombs):
                fires.move(bombing, shift)
            before, vp = vp, fires.burn(self.kit, bombing).vp
            cost = counted(self._cost(shift) * bombs, "shift")
            move = shift_in_words(shift) + f", {bombs} bombs" * (bombs > 1)
            lines.append(f"{capitalised(move)} ({cost}): {signed(vp - before)} VP.")
        if left := self.points(plan):
            lines.append(f"{counted(left, 'shift')} unspent.")
        return [*self.describe_cards(plan), *lines]

    def _cost(self, shift: Shift) -> int:
        return fires.shift_costs(self.city, shift.start, pushing=self.pushing)[shift.end]

    def _more_shifts(self, plan: ShiftPlan) -> str:
        """How to get more, as a sentence to follow a refusal."""
        planned = {play.card for play in plan.plays}
        names = dict.fromkeys(
            CARDS[card].name
            for card in self.view.hand
            for play in card_rules.legal(self.kit, self.view, card)
            if card not in planned and use_of(play).effect is Effect.MODIFY
        )
        return f" For more, play {listed(names, 'or')} before the shift." * bool(names)

    def _bomb(self, plan: ShiftPlan, args: Args) -> Shape:
        bar = ""
        if self.points(plan) <= 0:
            bar = f"You have no shift left to spend (10.5.2).{self._more_shifts(plan)}"
        piles, choices = self.shifted(plan).piles, []
        for area, pile in sorted(piles.items()):
            for incendiary, count in ((False, pile.he), (True, pile.incendiaries)):
                if count and (area or not self.pushing):
                    where = f"area {area}, {self.city.terrain(area)}" if area else "the countryside"
                    note = f"{counted(count, 'bomb')} in {where}"
                    choices.append(_bomb_choice(area, note, bar, incendiary=incendiary))

        def absent() -> Iterator[Choice]:
            for incendiary, kind in ((False, "HE"), (True, "incendiary")):
                held = [
                    area
                    for area, pile in sorted(piles.items())
                    if area and (pile.incendiaries if incendiary else pile.he)
                ]
                mend = f"You can move one from {listed(held, 'or')}." if held else "No area has."
                for area in (*self.city.areas, COUNTRYSIDE):
                    why = f"Area {area} has no {kind} to move (10.5.1). {mend}"
                    if area == COUNTRYSIDE:
                        why = f"You have no {kind} to move in the countryside (10.5.1). {mend}"
                    yield _bomb_choice(area, "", bar or why, incendiary=incendiary)

        return PickOne("Bomb", choices, "10.5.1", unlisted=absent)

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
                    note = f"{counted(cost, 'shift')} · {signed(gain)} VP"
                    ranked.append((gain if self.pushing else -gain, cost, area, note))
            return [self.area_choice(area, note) for _, _, area, note in sorted(ranked)]

        more = self._more_shifts(plan)

        def bar(cost: int) -> str:
            dear = f"That takes {cost} shifts, and you have {points} (10.5.2).{more}"
            return dear if cost > points else ""

        def closed() -> list[Choice]:
            out = "Only Germany moves bombs into the countryside (10.5.1). Name an area."
            here = "The bomb is there already (10.5.1). Name another area."
            return [
                self.area_choice(it, barred=here if it == start else out)
                for it in {start, COUNTRYSIDE}
            ]

        choices = [self.area_choice(area, barred=bar(cost)) for area, cost in costs.items()]
        return _Ranked("Move to", choices, "10.5.1", "to", unlisted=closed, ranking=cache(ranking))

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
    title, example, pushing = "Fires", "shift incendiary 21 to 14; fires 22 1", False

    def question(self) -> str:
        points = self.points(self.blank())
        cards = " before cards" * bool(self._more_shifts(self.blank()))
        return (
            f"You have {counted(points, 'shift') if points else 'no shifts'}{cards}. Each moves a "
            "bomb one area: bring them together. Then they turn into fires, for most VP."
        )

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
        cold = self.other_areas("has no bombs that could start a fire (10.5.3).")
        return PickOne("Area", choices, "10.5.3", lead="in", unlisted=cold)

    def _outcome(self, plan: ShiftPlan, args: Args) -> Shape:
        area = Area(int(args[0][0]))
        totals = fires.outcomes(self.kit, self._before_burning(plan, area), area)
        ranked = sorted(totals, key=lambda it: (-it.fires, it.he + it.incendiaries))
        choices = list(map(_recipe_choice, ranked))

        def by_count() -> Iterator[Choice]:
            """A bare number is that many fires from the fewest bombs."""
            for choice in {it.value.split("/")[2]: it for it in reversed(choices)}.values():
                count = choice.value.split("/")[2]
                yield Choice(count, counted(int(count), "fire"), members=(choice.value,))

        most = max(it.fires for it in totals)
        hint = f"Its bombs allow at most {counted(most, 'fire')}, as in “fires {area} {most}”."
        return _Outcomes("Fires", choices, "10.5.3", hint=hint, leads=("to",), unlisted=by_count)

    def _fire(self, plan: ShiftPlan, args: Args) -> None:
        plan.fires[Area(int(args[0][0]))] = Recipe(*map(int, args[1][0].split("/")))
