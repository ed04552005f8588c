"""10.2.1, 10.2.6, 18.2.4: the RAF's orders. An order to a squadron on the ground scrambles it."""

from collections import Counter
from dataclasses import dataclass

from msgspec.structs import replace

from games.burning_blue import control, endurance
from games.burning_blue.asks import places, squadrons
from games.burning_blue.kit import Kit
from games.burning_blue.pieces import Orders, Squadron
from games.burning_blue.terms import AIRFIELDS, TURN, Duty, Spot, Status, clock
from games.burning_blue.view import Asked, BattleView, Sketch
from games.core.decisions import Decision, Verb
from games.core.orders import Answer, Args, Refusal
from games.core.shapes import Choice, PickOne, PickSome, Shape
from games.core.words import capitalised, counted, listed

ABOVE = Choice("above", "Above it", "Four angels over its reported height", ("above",))
OWN = Choice("own", "Its own airfield", aliases=("home", "base"))
WAITS = {
    "change": ("something changes", "A report, a turn, a tally, a fight or an arrival"),
    "turn": ("the next turn", ""),
    "fight": ("a tally, a fight or bombs", ""),
    "end": ("the end", "Your orders and policies play it out"),
}
TIMES_OFFERED = 12
MOST_IN_A_WING = 6


@dataclass
class Signals:
    """`watch` and `until` say how long the clock runs."""

    orders: dict[str, Orders]
    called: dict[str, bool]
    watch: str
    until: int


class Controlling(Decision[Signals]):
    title = "Fighter control"
    example = "intercept 74, 54 hostile 1; orbit 32 over Kenley angels 18; wait 10:40"

    def __init__(self, kit: Kit, view: BattleView) -> None:
        super().__init__(view)
        assert view.desk and view.ask
        self.kit, self.board, self.view, self.room, self.desk = (
            kit,
            kit.board,
            view,
            view.room,
            view.desk,
        )
        self.steering = view.ask.kind is Asked.STEER
        self.units = squadrons.with_flights(view.room)
        self.shown = [it for it in view.contacts if it.shown]

    def question(self) -> str:
        if self.steering:
            return (
                "There is news from the Form-up phase. Change any orders before your squadrons "
                "move."
            )
        limit = counted(control.scramble_limit(self.room), "unit")
        return (
            f"Give orders, which last until you change them. You can scramble {limit} this turn; "
            "any more will follow in turn."
        )

    def blank(self) -> Signals:
        watch, until = (self.desk.watch, self.desk.until) if self.steering else ("change", 0)
        return Signals(dict(self.desk.orders), {}, watch, until)

    def grammar(self) -> list[Verb[Signals]]:
        who, height = self._who, self._height
        return [
            Verb(
                "intercept",
                "Intercept a raid",
                [who, self._raid, self._over],
                self._intercept,
                aliases=("attack", "scramble", "vector"),
            ),
            Verb(
                "orbit",
                "Orbit a place",
                [who, self._landmark, height],
                self._orbit,
                aliases=("scramble", "patrol", "cover"),
            ),
            Verb(
                "wait",
                "Run the clock until…",
                [self._wait],
                self._set_wait,
                0,
                ("run", "run the clock"),
            ),
            Verb(
                "pancake",
                "Pancake",
                [self._airborne, self._field],
                self._pancake,
                aliases=("land", "recall", "divert"),
            ),
            Verb(
                "vector",
                "Fly to a hex",
                [who, self._anywhere, height],
                self._vector,
                aliases=("fly", "scramble"),
            ),
            Verb(
                "line",
                "Patrol a line",
                [who, self._end, self._end, height],
                self._line,
                aliases=("patrol", "patrol line"),
            ),
            Verb(
                "wing",
                "Form a wing",
                [who, self._rendezvous],
                self._wing,
                aliases=("pair", "balbo"),
            ),
            Verb("cancel", "Cancel a scramble or a wing", [self._pending], self._cancel),
            Verb("rest", "Leave at available", [self._resting], self._rest),
            Verb("call", "Call to readiness", [self._resting], self._call),
        ]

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
            lines.append(f"{listed(dropped)}: no scramble.")
        for called, text in ((True, "come to readiness"), (False, "stay at available")):
            if names := [
                self.units[it].title for it, each in plan.called.items() if each is called
            ]:
                lines.append(f"{listed(names)}: {text}.")
        until = clock(plan.until) if plan.watch == "time" else WAITS[plan.watch][0]
        return [*(lines or ["No new orders."]), f"The clock runs until {until}."]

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
        return f"{unit.aircraft}, angels {unit.height}, {self.board.name(formation.at)}"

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
        trouble = [it.at for it in self.shown] or [it.at for it in self.view.activity]
        near = min((self.board.distance(at, spot) for spot in trouble), default=0)
        return (
            unit.name not in self.room.squadrons,
            unit.status not in (Status.AIRBORNE, Status.READY),
            near,
        )

    def _some(self, units: list[Squadron], rule: str, *, barring: bool = False) -> PickSome:
        choices = [
            squadrons.choice(it, self._note(it))._replace(barred=self._bar(it) * barring)
            for it in sorted(units, key=self._urgency)
        ]
        return PickSome("Squadrons", choices, rule, most=MOST_IN_A_WING)

    def _who(self, plan: Signals, args: Args) -> Shape:
        return self._some(list(self.units.values()), "10.2.6", barring=True)

    def _first(self, args: Args) -> Spot:
        return squadrons.place_of(self.kit, self.room, self.units[args[0][0]])

    def _raid(self, plan: Signals, args: Args) -> Shape:
        choices = [
            Choice(
                f"H{it.number}",
                it.title,
                f"{f'{it.strength}+, ' * bool(it.strength)}{self.board.name(it.at)}",
                (str(it.number), f"raid {it.number}"),
            )
            for it in sorted(
                self.shown, key=lambda it: self.board.distance(self._first(args), it.at)
            )
        ]
        hint = "" if choices else "No raid is on the table. Orbit a place instead."
        return PickOne(
            "Raid", choices, "10.3.1", leads=("on", "to", "onto", "against", "at"), hint=hint
        )

    def _ceiling(self, args: Args) -> int:
        return min(self.kit.aircraft[self.units[name].aircraft].ceiling for name in args[0])

    def _over(self, plan: Signals, args: Args) -> Shape:
        return places.heights(0, self._ceiling(args), first=[ABOVE])

    def _height(self, plan: Signals, args: Args) -> Shape:
        usual = self.units[args[0][0]].height or control.USUAL_HEIGHT
        last = plan.orders.get(args[0][0])
        return places.heights(0, self._ceiling(args), (last and last.height) or usual)

    def _stack(self, plan: Signals, name: str) -> list[Squadron]:
        """Those that an order to this one binds: its wing, or the wing that it is to join."""
        formation, orders = self.room.formation_of(name), plan.orders.get(name)
        names = (orders and orders.mates) or (formation.units if formation else [name])
        return [
            self.units[each]
            for each in names
            if each in self.units and not self.units[each].pancake
        ]

    def _barred_place(self, plan: Signals, args: Args, spot: Spot) -> str:
        bars = (control.barred_patrol(self.kit, self._stack(plan, it), spot) for it in args[0])
        return next(filter(None, bars), "")

    def _landmark(self, plan: Signals, args: Args) -> Shape:
        def bar(spot: Spot) -> str:
            unfit = "An orbit needs a landmark, an airfield, the coast or a convoy (10.3.2)."
            return self._barred_place(plan, args, spot) if self.board.can_orbit(spot) else unfit

        here = self._first(args)
        return places.somewhere(
            self.board,
            "Orbit",
            here,
            bar,
            leads=("over", "at", "to"),
            default=here * (not bar(here)),
        )

    def _end(self, plan: Signals, args: Args) -> Shape:
        def bar(spot: Spot) -> str:
            if (spot,) in args[1:]:
                return "A patrol line has two different ends (10.3.3)."
            unfit = "A patrol line ends at a landmark, an airfield or the coast (10.3.3)."
            return self._barred_place(plan, args, spot) if self.board.is_marked(spot) else unfit

        if len(args) > 1:
            return places.somewhere(self.board, "To", args[1][0], bar, leads=("to", "and"))
        return places.somewhere(
            self.board, "From", self._first(args), bar, leads=("from", "between")
        )

    def _anywhere(self, plan: Signals, args: Args) -> Shape:
        def bar(spot: Spot) -> str:
            closed = "The RAF does not fly into the Channel boxes (20.3.3)."
            return closed * (not control.can_reach(self.kit, spot))

        return places.somewhere(
            self.board, "To", self._first(args), bar, leads=("to", "over", "at")
        )

    def _give(self, plan: Signals, names: tuple[str, ...], orders: Orders) -> None:
        """A squadron that is to join a wing keeps the order until it has."""
        if lack := squadrons.lacks_counters(self.kit, self.room, [*plan.orders, *names]):
            raise Refusal(lack)
        for name in [*plan.orders, *names]:
            parent = self.units[name].parent
            if parent != name and parent in (*plan.orders, *names):
                raise Refusal(f"{parent} Sqn flies whole or as flights (3.3.1). Cancel one order.")
        for unit in {it.name: it for name in names for it in self._stack(plan, name)}.values():
            formation, held = self.room.formation_of(unit.name), plan.orders.get(unit.name)
            chasing = formation.tally if formation and not unit.scout else 0
            own = replace(orders, shun=chasing if chasing != orders.raid else 0)
            waits = held and held.duty is Duty.WING and orders.duty is not Duty.WING
            plan.orders[unit.name] = replace(held, after=orders) if held and waits else own

    def _intercept(self, plan: Signals, args: Args) -> None:
        height = None if args[2] == ABOVE.values else int(args[2][0])
        self._give(plan, args[0], Orders(Duty.INTERCEPT, height=height, raid=int(args[1][0][1:])))

    def _orbit(self, plan: Signals, args: Args) -> None:
        self._give(plan, args[0], Orders(Duty.ORBIT, args[1][0], int(args[2][0])))

    def _vector(self, plan: Signals, args: Args) -> None:
        self._give(plan, args[0], Orders(Duty.VECTOR, args[1][0], int(args[2][0])))

    def _line(self, plan: Signals, args: Args) -> None:
        self._give(plan, args[0], Orders(Duty.LINE, args[1][0], int(args[3][0]), args[2][0]))

    def _rendezvous(self, plan: Signals, args: Args) -> Shape:
        def bar(spot: Spot) -> str:
            return "A wing forms over an airfield (20.2.1)." * (
                not self.board.has(spot, *AIRFIELDS)
            )

        own = self.kit.fields[self.units[args[0][0]].field].hex
        return places.somewhere(
            self.board, "Over", self._first(args), bar, leads=("over", "at"), default=own
        )

    def _wing(self, plan: Signals, args: Args) -> None:
        """20.2.1, 20.2.2: the first named leads."""
        named = [
            self.units[args[0][0]],
            *(it for name in args[0] for it in self._stack(plan, name)),
        ]
        mates = tuple(dict.fromkeys(it.name for it in named))
        formation = self.room.formation_of(mates[0])
        if not len(formation.units if formation else mates[:1]) < len(mates) <= MOST_IN_A_WING:
            raise Refusal(
                f"Name 2 to {MOST_IN_A_WING} squadrons that are not yet one wing (20.2.1)."
            )
        if len({self.kit.group(it.sector) for it in named}) > 1 or any(it.scout for it in named):
            raise Refusal(
                "A wing's squadrons come from one Group, and 421 Flight joins none (20.2.1)."
            )
        held = plan.orders.get(mates[0])
        after = held.after if held and held.duty is Duty.WING else held
        after = after if after and after.duty is not Duty.PANCAKE else None
        orders = Orders(Duty.WING, args[1][0], control.WING_HEIGHT, mates=mates, after=after)
        self._give(plan, mates, orders)

    def _airborne(self, plan: Signals, args: Args) -> Shape:
        return self._some(self.room.having(Status.AIRBORNE), "10.3.4")

    def _field(self, plan: Signals, args: Args) -> Shape:
        fields = sorted(
            self.kit.fields.values(), key=lambda it: self.board.distance(self._first(args), it.hex)
        )
        choices = [
            Choice(
                it.name,
                it.name,
                barred=next(
                    filter(None, (self._no_landing(name, it.name) for name in args[0])), ""
                ),
            )
            for it in fields
        ]
        return PickOne(
            "Airfield", [OWN, *choices], "10.3.4", lead="at", leads=("to",), default=OWN.values
        )

    def _no_landing(self, name: str, field: str) -> str:
        unit, formation = self.units[name], self.room.formation_of(name)
        assert formation is not None
        own = [formation.field] if unit.pancake else endurance.homes(unit)
        if field in own:
            return ""
        if not control.in_command(self.kit, self.room, unit, formation.at):
            return f"{unit.title} is out of command, and cannot be diverted (10.3.4)."
        safe = (
            it
            for it in own
            if control.capacity(self.kit, self.room, it)
            and not control.threatened(self.kit, self.shown, it)
        )
        return next(
            (
                f"{unit.title} must land at {it}, which is open and unthreatened (10.3.4)."
                for it in safe
            ),
            "",
        )

    def _pancake(self, plan: Signals, args: Args) -> None:
        for name in args[0]:
            plan.orders[name] = Orders(Duty.PANCAKE, field=args[1][0] * (args[1] != OWN.values))

    def _pending(self, plan: Signals, args: Args) -> Shape:
        units = [
            self.units[name]
            for name, orders in plan.orders.items()
            if orders.mates or self.units[name].status not in (Status.AIRBORNE, Status.SCRAMBLING)
        ]
        return self._some(units, "18.2.4")

    def _cancel(self, plan: Signals, args: Args) -> None:
        for name in args[0]:
            held = plan.orders.pop(name)
            if self.units[name].status in (Status.AIRBORNE, Status.SCRAMBLING):
                plan.orders[name] = Orders(Duty.VECTOR, held.to, held.height)

    def _resting(self, plan: Signals, args: Args) -> Shape:
        units = [it for it in self.room.squadrons.values() if it.grounded]
        shape = self._some(
            [it for it in units if it.status not in (Status.READY, Status.SCRAMBLING)], "18.2.2"
        )
        shape.most = max(len(shape.choices), 1)
        return shape

    def _rest(self, plan: Signals, args: Args) -> None:
        plan.called |= dict.fromkeys(args[0], False)

    def _call(self, plan: Signals, args: Args) -> None:
        plan.called |= dict.fromkeys(args[0], True)

    def _wait(self, plan: Signals, args: Args) -> Shape:
        choices = [
            Choice(name, capitalised(text), note, (text.removeprefix("the "),))
            for name, (text, note) in WAITS.items()
        ]
        choices[-1:-1] = places.times(self.room.now, range(2, TIMES_OFFERED + 1))
        return PickOne("Until", choices, lead="until", leads=("till", "for", "to"))

    def _set_wait(self, plan: Signals, args: Args) -> None:
        [value] = args[0]
        plan.watch = value if value in WAITS else "time"
        plan.until = 0 if value in WAITS else self.room.now + places.turn_of(value) * TURN
