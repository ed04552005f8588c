"""6.4.3, 9.1: the half of the Luftwaffe's plan that says which unit does what."""

from collections.abc import Callable, Iterable

import msgspec
from msgspec.structs import replace

from games.burning_blue import forces, outline, plot_checks, plots
from games.burning_blue.asks import places, plan_words
from games.burning_blue.kit import Kit
from games.burning_blue.pieces import Gruppe
from games.burning_blue.raids import Plan, Plot
from games.burning_blue.terms import ESCORTS, LEVEL, Size, Task
from games.burning_blue.view import BattleView, Sketch
from games.core.decisions import Decision, Verb
from games.core.orders import Answer, Args, Refusal
from games.core.shapes import Choice, Number, PickOne, PickSome, Shape
from games.core.words import listed

ALONE = Choice("alone", "Nothing", "It flies by itself", ("none", "off"))
TASKS = [
    Choice(Task.TOP, "Top cover", "Above the bombers", ("top", "cover")),
    Choice(Task.CLOSE, "Close escort", "With them: sure to be there, but weaker", ("close",)),
]


class Forming(Decision[Plan]):
    def __init__(self, kit: Kit, view: BattleView) -> None:
        super().__init__(view)
        assert view.staff and view.ask
        self.kit, self.board, self.view, self.staff = kit, kit.board, view, view.staff
        self.mission = view.staff.missions[view.ask.mission]
        time = kit.day[self.mission.time_of_day]
        self.start = time.hour * 60 + time.minute
        self.latest = plots.LATEST_AT_DUSK if time.dusk else plots.LATEST

    def blank(self) -> Plan:
        return msgspec.json.decode(msgspec.json.encode(self.mission.plan), type=Plan)

    def grammar(self) -> list[Verb[Plan]]:
        bombing, patrol = self.bombing_raid, self._patrols
        return [
            Verb(
                "assign",
                "Assign units",
                [self._units, self._into, self._task, self._cover_at],
                self._assign,
            ),
            Verb("target", "Target", [self._choosy, self._target], self._set_target, 1),
            Verb("join", "Fly as one, then part", [bombing, self._host], self._join, 1),
            Verb("split", "Split a Gruppe", [self._splittable], self._split),
            Verb("mix", "Erpro 210 as Me110s and Me109s", [self._erpro], self._mix),
            Verb("swap", "Use another Gruppe", [self._swappable, self._reserve], self._swap),
            Verb("patrol", "Channel patrol box", [patrol, self._box], self._set_box),
            Verb(
                "divert",
                "Patrol meets a raid",
                [patrol, bombing, self._escort, self._meet_at],
                self._divert,
            ),
        ]

    def tidied(self, plan: Plan) -> Plan:
        """Without its empty raids, and with each that flies inside another made to match it."""
        manned = {name: replace(it) for name, it in plan.plots.items() if plots.crew(plan, it)}
        units = {name: replace(unit) for name, unit in plan.units.items()}
        for plot in manned.values():
            if host := manned.get(plot.inside):
                plot.form, plot.delay, plot.speed = host.form, host.delay, host.speed
                plot.height, plot.method = host.height, host.method
            else:
                plot.inside = ""
        for unit in units.values():
            unit.plot = unit.plot if unit.plot in manned else ""
        return Plan(manned, units, plan.feints)

    def faults(self, plan: Plan) -> list[str]:
        few = self.view.option("waypoints")
        found = plot_checks.faults(self.kit, plan, self.mission.chits, few_waypoints=few)
        return list(dict.fromkeys(found))

    def finish(self, plan: Plan) -> None:
        tidy = self.tidied(plan)
        if faults := self.faults(tidy):
            raise Refusal(faults[0])
        plan.plots, plan.units = tidy.plots, tidy.units

    def sketch(self, plan: Plan) -> BattleView:
        return replace(self.view, sketch=Sketch(plan=self.tidied(plan)))

    def portable(self, draft: Answer) -> Answer:
        """The next game has other chits."""
        return ()

    def has_bombers(self, plan: Plan, plot: Plot) -> bool:
        return any(self.kit.aircraft[it.aircraft].bomber for it in plots.crew(plan, plot))

    def move_to(self, plan: Plan, plot: Plot, height: int) -> None:
        """Top cover keeps its distance."""
        for each in [plot, *(it for it in plan.plots.values() if it.inside == plot.name)]:
            for unit in plots.crew(plan, each):
                if unit.task is Task.TOP:
                    moved = max(unit.height + height - each.height, LEVEL)
                    unit.height = min(moved, outline.ceiling(self.kit, [unit]))
            each.height = height

    def raids(self, plan: Plan, bar: Callable[[Plot], str], lead: str = "") -> PickOne:
        choices = [
            Choice(name, f"Raid {name}", plot.target or Task.SWEEP, barred=bar(plot))
            for name, plot in plan.plots.items()
            if plots.crew(plan, plot)
        ]
        return PickOne("Raid", choices, lead=lead, leads=("to",))

    def raid(self, plan: Plan, args: Args) -> Shape:
        return self.raids(plan, lambda plot: "")

    def bombing_raid(self, plan: Plan, args: Args) -> Shape:
        return self.raids(plan, lambda plot: "That is a Freie Jagd (9.4.1)." * (not plot.target))

    @staticmethod
    def _offer(units: Iterable[Gruppe]) -> list[Choice]:
        return [Choice(it.name, it.name, plan_words.unit_note(it)) for it in units]

    def _units(self, plan: Plan, args: Args) -> Shape:
        """21.1.1: one Channel patrol may fly a Freie Jagd."""
        taken = any(not it.chit and it.task is Task.SWEEP for it in plan.units.values())
        free = self.view.option("hunters") and not taken
        units = [it for it in plan.units.values() if it.chit or free]
        return PickSome("Units", self._offer(units), "6.4.3", most=max(len(units), 1))

    def _into(self, plan: Plan, args: Args) -> Shape:
        units = [plan.units[name] for name in args[0]]

        def bar(plot: Plot) -> str:
            if any(not it.chit or it.chit != plot.chit for it in units):
                stray = next(it for it in units if not it.chit or it.chit != plot.chit)
                own = [name for name, it in plan.plots.items() if it.chit == stray.chit != ""]
                ways = listed([*(f"raid {name}" for name in own), "a new raid"], "or")
                return f"{stray.name} flies only with its own chit's raids (6.4.3): {ways}."
            bombing = any(it.task is Task.BOMB for it in units)
            return "A Freie Jagd carries no bombs (9.1.3)." * (bombing and not plot.target)

        shape = self.raids(plan, bar, "to")
        letter = outline.next_letter(plan)
        new = Choice(letter, f"Raid {letter}", "A new raid", ("new", "new raid", "a new raid"))
        shape.choices = [*shape.choices, *[new] * bool(letter)]
        return shape

    def _task(self, plan: Plan, args: Args) -> Shape | None:
        tasks = {plan.units[name].task is Task.BOMB for name in args[0]}
        plot = plan.plots.get(args[1][0])
        escorting = False in tasks and (plot.target if plot else True in tasks)
        return self._escort(plan, args) if escorting else None

    def _escort(self, plan: Plan, args: Args) -> Shape:
        return PickOne("Task", TASKS, "9.1.2", lead="as", default=(Task.TOP,))

    def _cover_at(self, plan: Plan, args: Args) -> Shape | None:
        if args[2] != (Task.TOP,):
            return None
        units = [plan.units[name] for name in args[0]]
        plot = plan.plots.get(args[1][0]) or plan.plots.get(units[0].plot)
        top = outline.ceiling(self.kit, [it for it in units if it.task is not Task.BOMB])
        return places.heights(LEVEL, top, (plot.height if plot else 0) + outline.COVER)

    _meet_at = _cover_at

    def _assign(self, plan: Plan, args: Args) -> None:
        units, letter = [plan.units[name] for name in args[0]], args[1][0]
        if len({it.chit for it in units}) > 1 or (len(units) > 1 and not units[0].chit):
            raise Refusal("A raid's units come from one chit (6.4.3), or are one patrol (21.1.1).")
        if letter not in plan.plots:
            plan.plots[letter] = self._new_plot(plan, units)
        for unit in units:
            unit.plot, unit.box = letter, 0
            if unit.task is not Task.BOMB:
                unit.task = Task(args[2][0]) if args[2] else Task.SWEEP
                unit.height = int(args[3][0]) if args[3] else 0

    def _new_plot(self, plan: Plan, units: list[Gruppe]) -> Plot:
        """Like the raid that they leave, but a turn apart from it."""
        bombing = next((it for it in units if it.task is Task.BOMB), None)
        old = plan.plots.get((bombing or units[0]).plot)
        if bombing and old:
            delay = old.delay + 1 if old.delay < self.latest else old.delay - 1
            return replace(old, name=outline.next_letter(plan), delay=delay, inside="")
        chit = self.kit.chits.get(units[0].chit)
        plot = outline.sweep(self.kit, plan, units[0].chit, chit.fleet if chit else 2, units)
        if old and chit:
            plot.form, plot.recover, plot.delay = old.form, old.recover, max(old.delay - 1, 0)
            plot.out = (
                (*old.out, *[self.board.spot(old.target)] * bool(old.target))
                if old.target
                else old.out
            )
        return plot

    def _choosy(self, plan: Plan, args: Args) -> Shape:
        bar = "Its chit gives it no choice of target (6.4.3)."
        return self.raids(plan, lambda it: bar * (not it.target or len(self._targets(it.chit)) < 2))

    def _targets(self, chit: str) -> list[str]:
        return self.board.named(self.kit.chits[chit].targets) if chit else []

    def _target(self, plan: Plan, args: Args) -> Shape:
        names = self._targets(plan.plots[args[0][0]].chit)
        return places.Bounded("Target", [Choice(name, name) for name in names], "6.4.3")

    def _set_target(self, plan: Plan, args: Args) -> None:
        plan.plots[args[0][0]].target = args[1][0]

    def _host(self, plan: Plan, args: Args) -> Shape:
        own = plan.plots[args[0][0]]
        hosting = any(plot.inside == own.name for plot in plan.plots.values())

        def bar(plot: Plot) -> str:
            fit = plot is not own and plot.target and plot.chit == own.chit
            text = "It can join another bombing raid of its chit that flies by itself (9.2.5)."
            return text * bool(not fit or plot.inside or hosting)

        shape = self.raids(plan, bar, "with")
        shape.choices = [*shape.choices, ALONE]
        return shape

    def _join(self, plan: Plan, args: Args) -> None:
        plot, host = plan.plots[args[0][0]], plan.plots.get(args[1][0])
        plot.inside = host.name if host else ""
        if host:
            self.move_to(plan, plot, host.height)
            plot.form = host.form

    def _splittable(self, plan: Plan, args: Args) -> Shape:
        """3.3.2 (b). The bombers that (a) calls for have been split already."""
        room = forces.counters_left(self.kit, plan.units.values()) >= len(forces.MIXED)
        units = [
            it
            for it in plan.units.values()
            if room and it.size is Size.GRUPPE and it.task in ESCORTS
            if len(self._targets(it.chit)) > 1
        ]
        hint = "Only an escort of a chit with several targets can be split."
        return PickOne("Gruppe", self._offer(units), "3.3.2", hint=hint)

    def _split(self, plan: Plan, args: Args) -> None:
        plan.units |= {it.name: it for it in forces.staffeln(plan.units.pop(args[0][0]))}

    def _erpro(self, plan: Plan, args: Args) -> Shape:
        parents = [
            it.parent
            for it in plan.units.values()
            if self.kit.aircraft[it.aircraft].keeps_bombs and it.name != it.parent
        ]
        whole = [
            name for name in dict.fromkeys(parents) if parents.count(name) == len(forces.MIXED)
        ]
        hint = "Erpro 210 can be mixed only when it flies as three Staffeln."
        return PickOne("Gruppe", [Choice(name, name) for name in whole], "3.2.5", hint=hint)

    def _mix(self, plan: Plan, args: Args) -> None:
        own = [unit for unit in plan.units.values() if unit.parent == args[0][0]]
        for unit, aircraft in zip(own, forces.MIXED, strict=True):
            unit.aircraft = aircraft

    def _reserves(self, plan: Plan, unit: Gruppe) -> list[Gruppe]:
        """6.4.3: those of its type that are idle, or on patrol."""
        fleet = self.kit.chits[unit.chit].fleet if unit.chit else forces.PATROL_FLEET
        patrols = [it for it in plan.units.values() if it.task is Task.PATROL and it is not unit]
        taken = {*self.staff.destroyed, *(it.parent for it in plan.units.values())}
        found = forces.serving(self.kit, fleet, unit.aircraft, taken)
        found += patrols * (fleet == forces.PATROL_FLEET)
        return [it for it in found if (it.size, it.aircraft) == (unit.size, unit.aircraft)]

    def _swappable(self, plan: Plan, args: Args) -> Shape:
        units = [
            it for it in plan.units.values() if it.name == it.parent and self._reserves(plan, it)
        ]
        return PickOne("Unit", self._offer(units), "6.4.3")

    def _reserve(self, plan: Plan, args: Args) -> Shape:
        found = self._reserves(plan, plan.units[args[0][0]])
        choices = [Choice(it.name, it.name, it.base) for it in found]
        return PickOne("In its place", choices, "6.4.3", lead="for", leads=("with",))

    def _swap(self, plan: Plan, args: Args) -> None:
        old = plan.units[args[0][0]]
        new = next(it for it in self._reserves(plan, old) if it.name == args[1][0])
        for part in ("name", "parent", "base"):
            kept = getattr(old, part)
            setattr(old, part, getattr(new, part))
            setattr(new, part, kept)
        plan.units = {unit.name: unit for unit in plan.units.values()}

    def _patrols(self, plan: Plan, args: Args) -> Shape:
        units = [it for it in plan.units.values() if not it.chit]
        return PickSome("Patrols", self._offer(units), "21.1", most=max(len(units), 1))

    def _box(self, plan: Plan, args: Args) -> Shape:
        shape = Number("Box", 1, 6, rule="21.1")
        shape.lead, shape.leads = "box", ("in box", "in", "to box")
        return shape

    def _set_box(self, plan: Plan, args: Args) -> None:
        for name in args[0]:
            unit = plan.units[name]
            unit.task, unit.box, unit.plot = Task.PATROL, int(args[1][0]), ""

    def _divert(self, plan: Plan, args: Args) -> None:
        """21.2"""
        for name in args[0]:
            unit = plan.units[name]
            unit.task, unit.box, unit.plot = Task.PATROL, unit.box or 1, args[1][0]
            unit.joins_as, unit.height = Task(args[2][0]), int(args[3][0]) if args[3] else 0
