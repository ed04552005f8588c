"""The Reinforcement phase as one draft."""

from msgspec.structs import replace

from games.core.decisions import Decision, Verb
from games.core.orders import Args
from games.core.shapes import PickOne, Shape
from games.fab_bulge import armies, arrivals
from games.fab_bulge.arrivals import Muster
from games.fab_bulge.asks import choices
from games.fab_bulge.front import Front
from games.fab_bulge.kit import Kit
from games.fab_bulge.terms import ACTIONS
from games.fab_bulge.view import BulgeView


class Reinforcing(Decision[Muster]):
    """What must be done and is not ordered is done in the first way that is open."""

    title = "Reinforcement"

    def __init__(self, kit: Kit, view: BulgeView) -> None:
        super().__init__(view)
        assert view.seat is not None
        self.kit, self.view, self.side = kit, view, view.seat
        self.due = {it.unit: it for it in view.due}
        whole = self.completed(Muster())
        self.example = next(
            (f"{unit} at {kit.name(area)}" for unit, (area, _) in whole.entries.items()), ""
        )

    def question(self) -> str:
        kept = arrivals.keepable(self.view.front, self.side)
        guns = arrivals.scrappable(self.kit, self.view.front, self.side)
        asks = {
            "Choose where your new units come on.": self.due,
            "Place your task forces, which never move again.": self.view.task_forces,
            "You saved your Special Action, so you may take back one Used asset.": kept,
            "Choose the Used artillery asset that falls behind for good.": guns,
        }
        return " ".join(text for text, wanted in asks.items() if wanted)

    def blank(self) -> Muster:
        return Muster()

    def grammar(self) -> list[Verb[Muster]]:
        return [
            Verb(
                "enter", "Bring on a unit", [self._unit, self._entry, self._action], self._enter, 1
            ),
            Verb(
                "place",
                "Place task forces",
                [self._sites],
                self._place,
                0,
                ("task force", "task forces"),
            ),
            Verb("keep", "Take back an asset", [self._keepable], self._keep, 0),
            Verb("scrap", "Give up artillery", [self._scrappable], self._scrap, 0, ("lose",)),
        ]

    def closed(self, plan: Muster) -> Muster:
        return self.completed(super().closed(plan))

    def completed(self, plan: Muster) -> Muster:
        kit = self.kit
        whole = Muster(dict(plan.entries), list(plan.posts), plan.keep, plan.scrap)
        for name in sorted(self.due, key=lambda it: len(self._free(whole, it))):
            if name not in whole.entries and (areas := self._free(whole, name)):
                whole.entries[name] = (areas[0], "")
        for _ in self.view.task_forces[len(whole.posts) :]:
            whole.posts += arrivals.post_sites(kit, self._front(whole), self.view.options)[:1]
        guns = arrivals.scrappable(kit, self._front(whole), self.side)
        whole.scrap = whole.scrap if whole.scrap in guns else next(iter(guns), "")
        return whole

    def describe(self, plan: Muster) -> list[str]:
        kit, plan = self.kit, self.completed(plan)
        lines = [
            f"{unit} comes on at {kit.name(area)}{f', by {action}' * bool(action)}."
            for unit, (area, action) in plan.entries.items()
        ]
        lines += [
            f"{it} finds no open entry, and waits a turn."
            for it in self.due
            if it not in plan.entries
        ]
        lines += [f"A task force goes to {kit.name(area)}." for area in plan.posts]
        if arrivals.keepable(self.view.front, self.side):
            lines.append(f"You take back {plan.keep or 'nothing'}.")
        return lines + [f"You give up {plan.scrap}."] * bool(plan.scrap)

    def sketch(self, plan: Muster) -> BulgeView:
        return replace(self.view, front=self._front(self.completed(plan)))

    def _front(self, plan: Muster, less: str = "") -> Front:
        front = self.view.front.copy()
        arrivals.keep(front, self.side, plan.keep)
        arrivals.bring(
            self.kit, front, {unit: it for unit, it in plan.entries.items() if unit != less}
        )
        arrivals.station(front, self.view.task_forces, plan.posts)
        return front

    def _free(self, plan: Muster, unit: str) -> list[int]:
        return arrivals.listed_entries(
            self.kit, self._front(plan, unit), self.due[unit], self.view.turn
        )

    def _actions(self, plan: Muster, unit: str, area: int) -> list[str]:
        """8.27"""
        front = self._front(plan, unit)
        held = front.available(self.kit, self.side, *ACTIONS)
        return [it for it in held if armies.serves(self.kit, front, it, unit, area)]

    def _unit(self, plan: Muster, args: Args) -> Shape:
        return PickOne(
            "Unit", [choices.unit(self.kit, it, str(self.kit.units[it].army)) for it in self.due]
        )

    def _entry(self, plan: Muster, args: Args) -> Shape:
        kit, unit = self.kit, args[0][0]
        free = self._free(plan, unit)
        dear = [
            it
            for it in arrivals.appropriate(kit, self._front(plan, unit), unit)
            if it not in free and self._actions(plan, unit, it)
        ]
        offered = []
        for area in free + dear:
            letter = kit.areas[area].entry or ""
            choice = choices.area(
                kit,
                area,
                f"Entry {letter}" * bool(letter) + " · takes a Special Action" * (area in dear),
            )
            offered.append(choice._replace(aliases=(*choice.aliases, *letter)))
        why = (
            f"{unit} cannot come on there: it needs an open entry of its own, with room (4.1, "
            "8.27)."
        )
        return PickOne(
            "At",
            offered,
            "4.1",
            lead="at",
            leads=("in", "to"),
            unlisted=choices.other_areas(kit, lambda area: why),
        )

    def _action(self, plan: Muster, args: Args) -> Shape | None:
        unit, area = args[0][0], int(args[1][0])
        return (
            None
            if area in self._free(plan, unit)
            else choices.paying(self.kit, self._actions(plan, unit, area))
        )

    def _enter(self, plan: Muster, args: Args) -> None:
        plan.entries[args[0][0]] = (int(args[1][0]), "".join(args[2]))

    def _sites(self, plan: Muster, args: Args) -> Shape:
        kit, count = self.kit, len(self.view.task_forces)
        sites = arrivals.post_sites(kit, self.view.front, self.view.options) if count else []
        why = "A task force goes in a friendly, uncontested area that is in supply (16.22)."
        offered = [choices.area(kit, it) for it in sites]
        return choices.Repeatable(
            "Areas",
            offered,
            "16.22",
            lead="in",
            leads=("at",),
            most=max(count, 1),
            unlisted=choices.other_areas(kit, lambda area: why),
        )

    def _place(self, plan: Muster, args: Args) -> None:
        plan.posts = list(map(int, args[0]))

    def _keepable(self, plan: Muster, args: Args) -> Shape:
        return PickOne(
            "Asset",
            [choices.chit(self.kit, it) for it in arrivals.keepable(self.view.front, self.side)],
            "4.1",
        )

    def _keep(self, plan: Muster, args: Args) -> None:
        plan.keep = args[0][0]

    def _scrappable(self, plan: Muster, args: Args) -> Shape:
        guns = arrivals.scrappable(self.kit, self._front(plan), self.side)
        return PickOne("Artillery", [choices.chit(self.kit, it) for it in guns], "16.12")

    def _scrap(self, plan: Muster, args: Args) -> None:
        plan.scrap = args[0][0]
