"""10.3.1, 10.4: the aimpoint, the load, and where the last bombs fall."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from games.bomber_command import conditions, fires
from games.bomber_command.asks.base import CardPrompt, Choose, Plan, Prompt
from games.bomber_command.kit import CityMap
from games.bomber_command.pieces import Bombing, Method
from games.bomber_command.terms import COUNTRYSIDE, DOWNFALL, Area, Terrain, Weather
from games.bomber_command.view import Sketch
from games.core.decisions import Verb
from games.core.orders import Args, Refusal
from games.core.shapes import Choice, Number, Path, PickOne, PickSome, Shape, Values
from games.core.views import View
from games.core.words import counted, listed

P = TypeVar("P")

LADDER = (13, 11, 9, 7, 6, 5, 4, 3, 2, 2, 1, 1)  # 10.4.2
RUNGS = {
    Weather.CLEAR: 2,
    Weather.BROKEN: 3,
    Weather.CLOUD: 5,
    Weather.HAZE: 5,
    Weather.HEAVY: 7,
    Weather.FOG: 7,
}
MARKED = {  # 10.3.2
    Method.NEWHAVEN: "by eye",
    Method.PARRAMATTA: "blind, on the ground",
    Method.WANGANUI: "blind, with flares above the cloud",
}


def concentration(weather: Weather, rows_up: int) -> int:
    return LADDER[max(0, min(len(LADDER) - 1, RUNGS[weather] - rows_up))]


class OverCity(Prompt[P]):
    @cached_property
    def bombing(self) -> Bombing:
        assert self.view.bombing is not None
        return self.view.bombing

    @cached_property
    def city(self) -> CityMap:
        return self.kit.city_map(self.bombing.city)

    def area_choice(self, area: Area, note: str = "", barred: str = "") -> Choice:
        if area == COUNTRYSIDE:
            return Choice(str(area), "Countryside", note, ("out",), barred=barred)
        terrain = "oil works" if self.city.areas[area].oil else self.city.terrain(area)
        return Choice(
            str(area), f"Area {area}", f"{terrain}{f' · {note}' if note else ''}", (), (), barred
        )

    def other_areas(self, why: str) -> Callable[[], list[Choice]]:
        """Every area, barred, for a shape that lists only some. `why` follows the area's name."""
        return lambda: [
            self.area_choice(area, barred=f"{f'Area {area}' if area else 'The countryside'} {why}")
            for area in (*self.city.areas, COUNTRYSIDE)
        ]

    def by_worth(self, areas: list[Area]) -> list[Area]:
        return sorted(areas, key=lambda area: -fires.values(self.kit, self.bombing, area)[1])


@dataclass
class AimPlan(Plan):
    aimpoint: Area | None = None
    heading: int | None = None


class Aim(OverCity[AimPlan], CardPrompt[AimPlan]):
    title, example = "Aim", "aim 31 from 30"

    def question(self) -> str:
        return (
            f"{self.bombing.city} is marked {MARKED[self.bombing.method]} ({self.bombing.method}). "
            "Choose the aimpoint, the approach (where bombs creep back to), and any marking cards."
        )

    def blank(self) -> AimPlan:
        heading = int(self.ask.among[0]) if self.ask.among else None
        return AimPlan(aimpoint=self.bombing.aimpoint, heading=heading)

    def grammar(self) -> list[Verb[AimPlan]]:
        aim = Verb("aim", "Aim", [self._aimpoint, self._approach], self._aim, key=0)
        return [aim, self.play_verb()]

    def finish(self, plan: AimPlan) -> None:
        if plan.aimpoint is None or plan.heading is None:
            raise Refusal("Choose an aimpoint and an approach first (10.3.1).")

    def sketch(self, plan: AimPlan) -> View:
        if plan.aimpoint is None or plan.heading is None:
            return self.view
        bombing = fires.copied(self.bombing)
        bombing.aimpoint, bombing.heading = plan.aimpoint, plan.heading
        bombing.approach = self.city.around(plan.aimpoint)[plan.heading]
        return self.drawn(Sketch(bombing=bombing))

    def describe(self, plan: AimPlan) -> list[str]:
        line = "No aimpoint and approach yet."
        if plan.aimpoint is not None and plan.heading is not None:
            approach = self.city.around(plan.aimpoint)[plan.heading]
            line = (
                f"Aim at area {plan.aimpoint} ({self.city.terrain(plan.aimpoint)}), approaching "
                f"over area {approach} ({self.city.terrain(approach)})."
            )
        return [line, *self.describe_cards(plan)]

    def _bar(self, area: Area) -> str:
        row, fixed = self.city.areas[area], self.bombing.aimpoint
        oil = next(it.oil for it in self.view.targets if it.city == self.bombing.city)
        if fixed:
            return f"A follow-up keeps the first aimpoint, area {fixed} (10.6)." * (area != fixed)
        if row.terrain is Terrain.FIELD:
            return f"Area {area} is fields. Aim at a built-up area (10.3.1)."
        if oil and not row.oil:
            return "This is an oil target: aim at the oil works (10.3.1)."
        if self.view.scenario == DOWNFALL and row.terrain not in fires.WORKS:
            return "In Downfall the aimpoint is industry or transport (10.3.1)."
        return ""

    def _aimpoint(self, plan: AimPlan, args: Args) -> Shape:
        areas = sorted(self.city.areas, key=lambda it: list(Terrain).index(self.city.terrain(it)))
        choices = [self.area_choice(area, barred=self._bar(area)) for area in areas]
        chosen = () if plan.aimpoint is None else (str(plan.aimpoint),)
        return PickOne("Aimpoint", choices, "10.3.1", lead="at", chosen=chosen)

    def _approach(self, plan: AimPlan, args: Args) -> Shape | None:
        if self.ask.among:
            return None
        areas = self.by_worth(list(self.city.around(Area(int(args[0][0])))))
        choices = [self.area_choice(area) for area in areas]
        beside = listed(sorted(filter(None, areas)), "or")
        why = f"does not touch the aimpoint, as the approach must (10.3.1). Come from {beside}."
        return PickOne(
            "Approach",
            choices,
            "10.3.1",
            lead="from",
            default=(choices[0].value,),
            leads=("over",),
            unlisted=self.other_areas(why),
        )

    def _aim(self, plan: AimPlan, args: Args) -> None:
        plan.aimpoint = Area(int(args[0][0]))
        if args[1]:
            plan.heading = self.city.around(plan.aimpoint).index(Area(int(args[1][0])))


@dataclass
class LoadPlan(Plan):
    he: int | None = None


class Load(OverCity[LoadPlan], CardPrompt[LoadPlan]):
    title, example = "Bomb load", "he 7"

    def question(self) -> str:
        weather = conditions.weather_in(self.kit, self.view.sky, self.kit.hex_of(self.bombing.city))
        on_ti = concentration(weather, self.bombing.shift + int(self.ask.among[0]))
        return (
            f"How many of your {self.ask.count} bombs are HE? They are drawn blind, and {on_ti} "
            "will fall on the markers. A fire takes HE and an incendiary in the centre, two bombs "
            "with an incendiary among homes, or three with an HE on industry or transport."
        )

    def blank(self) -> LoadPlan:
        return LoadPlan()

    def grammar(self) -> list[Verb[LoadPlan]]:
        return [Verb("he", "High explosive", [self._count], self._load, key=0), self.play_verb()]

    def finish(self, plan: LoadPlan) -> None:
        if plan.he is None:
            raise Refusal("Say how many of the bombs are HE first (10.4.1).")

    def describe(self, plan: LoadPlan) -> list[str]:
        if plan.he is None:
            return ["No load chosen yet.", *self.describe_cards(plan)]
        incendiaries = counted(self.ask.count - plan.he, "incendiary", "incendiaries")
        return [f"Drop {plan.he} HE and {incendiaries}.", *self.describe_cards(plan)]

    def _count(self, plan: LoadPlan, args: Args) -> Shape:
        return Number("HE bombs", 0, self.ask.count, rule="10.4.1", chosen=plan.he)

    def _load(self, plan: LoadPlan, args: Args) -> None:
        plan.he = int(args[0][0])


class Place(OverCity[list[str]], Choose):
    title, verb, example = "Last bombs", "place", "place 12, 14, 20"

    def question(self) -> str:
        bombs = counted(self.ask.count, "bomb")
        if self.ask.about:
            return (
                f"The markers are in the countryside, so every second bomb is wasted. Place {bombs}"
                f", one to an area. The next is {self.ask.about}; name one area to see each first."
            )
        return f"Choose areas in the outer ring for the last {bombs}. Each is then drawn blind."

    def shape(self) -> Shape:
        areas = self.by_worth(fires.open_ring(self.kit, self.bombing))
        choices = [self.area_choice(area) for area in areas]
        if not self.ask.about:
            ring = listed(sorted(areas), "or")
            rest = self.other_areas(f"is not an empty area of the next ring (10.4.2). Name {ring}.")
            return PickSome("Areas", choices, "10.4.2", most=self.ask.count, unlisted=rest)

        def onward(picked: Values) -> list[Choice]:
            return [it for it in choices if it.value not in picked and len(picked) < self.ask.count]

        rest = self.other_areas("is not an empty area of the city (10.4.3). Name one that is.")
        return Path("Areas", choices, "10.4.3", most=self.ask.count, onward=onward, unlisted=rest)

    def describe(self, plan: list[str]) -> list[str]:
        if not plan:
            return [self.nothing]
        areas = listed(f"{area} ({self.city.terrain(Area(int(area)))})" for area in plan)
        left = self.ask.count - len(plan)
        more = [f"You are then asked for {counted(left, 'more bomb')}."] * bool(left)
        return [f"Bomb {'area' if len(plan) == 1 else 'areas'} {areas}.", *more]

    def sketch(self, plan: list[str]) -> View:
        return self.drawn(Sketch(areas=tuple(Area(int(area)) for area in plan)))
