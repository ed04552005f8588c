"""What all of the RAF's orders share: the plan, its read-back, and the squadrons to name."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from msgspec.structs import replace

from games.burning_blue import control
from games.burning_blue.asks import advice, squadrons
from games.burning_blue.kit import Kit
from games.burning_blue.pieces import Orders, Squadron
from games.burning_blue.terms import FULL, Duty, Spot, Status, clock
from games.burning_blue.view import Asked, BattleView, Sketch
from games.core.decisions import Decision
from games.core.orders import Answer, Args
from games.core.shapes import Choice, PickSome
from games.core.words import listed

WAITS = {
    "change": ("something changes", "A report, a turn, a tally, a fight or an arrival"),
    "turn": ("the next turn", ""),
    "fight": ("a tally, a fight or bombs", ""),
    "end": ("the end", "Your orders and policies play it out"),
}
MOST_IN_A_WING = 6


@dataclass
class Signals:
    """`watch` and `until` say how long the clock runs. `own` have orders from a person."""

    orders: dict[str, Orders]
    called: dict[str, bool]
    watch: str
    until: int
    own: set[str]


class Roster(Decision[Signals]):
    def __init__(self, kit: Kit, view: BattleView) -> None:
        super().__init__(view)
        assert view.desk and view.ask
        self.kit, self.board, self.view = kit, kit.board, view
        self.room, self.desk = view.room, view.desk
        self.steering = view.ask.kind is Asked.STEER
        self.units = squadrons.with_flights(view.room)
        self.shown = [it for it in view.contacts if it.shown]
        self.trouble = [it.at for it in self.shown] or [it.at for it in view.activity]

    def blank(self) -> Signals:
        watch, until = (self.desk.watch, self.desk.until) if self.steering else ("change", 0)
        return Signals(dict(self.desk.orders), {}, watch, until, advice.still_own(self.desk))

    def describe(self, plan: Signals) -> list[str]:
        groups: dict[str, list[str]] = {}
        queue = self._queue(plan)
        for name, orders in plan.orders.items():
            if name in queue or orders != self.desk.orders.get(name):
                text = squadrons.order_words(self.kit, orders) + self._caution(name, orders)
                groups.setdefault(queue.get(name, "") + text, []).append(self.units[name].title)
        lines = [f"{listed(names)}: {text}." for text, names in groups.items()]
        if dropped := [
            self.units[name].title for name in self.desk.orders if name not in plan.orders
        ]:
            lines.append(f"{listed(dropped)}: scramble cancelled.")
        for called, text in ((True, "come to readiness"), (False, "stay at available")):
            if names := [
                self.units[it].title for it, each in plan.called.items() if each is called
            ]:
                lines.append(f"{listed(names)}: {text}.")
        freed = advice.still_own(self.desk) - plan.own
        if names := [self.units[it].title for it in plan.orders if it in freed]:
            lines.append(f"{listed(names)}: open to suggestions again.")
        until = clock(plan.until) if plan.watch == "time" else WAITS[plan.watch][0]
        return [
            *(lines or ["No new orders."]),
            *self._excess(queue),
            f"The clock runs until {until}.",
        ]

    def _excess(self, queue: Iterable[str]) -> list[str]:
        """20.1: a warning, if these scrambles go beyond the least that the level can be."""
        going = [*(self.units[name] for name in queue), *self.room.having(Status.SCRAMBLING)]
        total = self.room.response / 2 + sum(it.size.sixths for it in going if not it.scout) / FULL
        level = self.kit.conditions.response
        over = bool(queue) and total > level and not self.view.option("response")
        return [f"⚠ That makes {total:g} sent up. Each beyond {level} may cost 3 VP (20.1)."] * over

    def sketch(self, plan: Signals) -> BattleView:
        changed = {name: it for name, it in plan.orders.items() if it != self.desk.orders.get(name)}
        return replace(self.view, sketch=Sketch(orders=changed))

    def portable(self, draft: Answer) -> Answer:
        return ()

    def _queue(self, plan: Signals) -> dict[str, str]:
        """20.1.1: when each unit on the ground should get off."""
        found, used = {}, Counter[str]()
        for name in plan.orders:
            unit = self.units[name]
            if not unit.grounded or unit.status is Status.SCRAMBLING:
                continue
            room = used.total() < control.scramble_limit(self.room) and not self.steering
            free = used[unit.field] < control.capacity(self.kit, self.room, unit.field)
            now = unit.status is Status.READY and room and free
            used[unit.field] += now
            later = "in turn" if unit.status is Status.READY else "when ready"
            found[name] = f"scramble {'now' if now else later}, "
        return found

    def _caution(self, name: str, orders: Orders) -> str:
        unit, formation = self.units[name], self.room.formation_of(name)
        if formation and formation.tally and orders.shun:
            return " (it breaks off first, unless it is placed to attack)"
        if orders.duty is Duty.VECTOR and not control.in_command(
            self.kit, self.room, unit, orders.to
        ):
            return " (⚠ beyond radio range: it will pancake on arrival)"
        return " (⚠ Channel patrols hunt there)" * (orders.to in self.board.patrolled)

    def _note(self, unit: Squadron) -> str:
        if not (formation := self.room.formation_of(unit.name)):
            return f"{unit.aircraft}, {unit.status} at {unit.field}"
        doing = squadrons.business(self.kit, self.view, formation)
        return f"{unit.aircraft}, {self.board.name(formation.at)}, angels {unit.height}: {doing}"

    def _bar(self, unit: Squadron) -> str:
        formation = self.room.formation_of(unit.name)
        if unit.pancake:
            return f"{unit.title} is pancaking, which cannot be changed (10.2.6)."
        if formation and not control.hears(self.kit, self.room, formation):
            return f"{unit.title} is out of command (10.1.1). It can only pancake."
        return ""

    def _urgency(self, unit: Squadron) -> tuple[bool, bool, int]:
        """Those that can act come first, nearest to the trouble."""
        at = squadrons.place_of(self.kit, self.room, unit)
        near = min((self.board.distance(at, spot) for spot in self.trouble), default=0)
        return (
            unit.name not in self.room.squadrons,
            unit.pancake or unit.status not in (Status.AIRBORNE, Status.READY),
            near,
        )

    @cached_property
    def _listed(self) -> dict[tuple[object, ...], list[Choice]]:
        """They follow from the view alone, and every order of a draft asks for them again."""
        return {}

    def _some(
        self, units: list[Squadron], rule: str, others: str = "", *, barring: bool = False
    ) -> PickSome:
        """`others` says why the rest cannot be named."""
        key = (*(it.name for it in units), barring)
        if key not in self._listed:
            self._listed[key] = [
                squadrons.choice(it, self._note(it))._replace(barred=self._bar(it) * barring)
                for it in sorted(units, key=self._urgency)
            ]
        return PickSome(
            "Squadrons",
            self._listed[key],
            rule,
            most=MOST_IN_A_WING,
            unlisted=lambda: squadrons.barred(self.room, f"{others} ({rule})."),
        )

    def _first(self, args: Args) -> Spot:
        return squadrons.place_of(self.kit, self.room, self.units[args[0][0]])
