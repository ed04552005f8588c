"""10.2.1, 10.2.6, 18.2.4: the RAF's orders. An order to a squadron on the ground scrambles it."""

from games.burning_blue import control, endurance
from games.burning_blue.asks import places
from games.burning_blue.asks.advice import source
from games.burning_blue.asks.roster import WAITS, Signals
from games.burning_blue.asks.vectoring import Vectoring
from games.burning_blue.pieces import Orders
from games.burning_blue.terms import TURN, Duty, Status
from games.core.decisions import Verb
from games.core.orders import Args
from games.core.shapes import Choice, PickOne, Shape
from games.core.words import capitalised, counted

__all__ = ["Controlling", "Signals"]

OWN = Choice("own", "Its own airfield", aliases=("home", "base"))
TIMES_OFFERED = 12


class Controlling(Vectoring):
    title = "Fighter control"
    example = "intercept 74, 54 hostile 1; orbit 32 over Kenley angels 18; wait 10:40"

    def question(self) -> str:
        if self.steering:
            return "There is news. Any orders, before your squadrons move?"
        limit = counted(control.scramble_limit(self.room), "unit")
        if self.room.now > self.room.start:
            return f"Any orders? You can scramble {limit} this turn."
        return (
            "Orders last until you change them, and scramble a squadron that is on the ground. "
            f"You can scramble {limit} this turn; any more follow in turn."
        )

    def grammar(self) -> list[Verb[Signals]]:
        who, height = self._who, self._height
        return [
            Verb(
                "intercept",
                "Intercept a raid",
                [self._interceptors, self._raid, self._over, source],
                self._intercept,
                aliases=("attack", "scramble", "vector"),
            ),
            Verb(
                "orbit",
                "Orbit a place",
                [who, self._landmark, height, source],
                self._orbit,
                aliases=("scramble", "patrol", "cover"),
                bare=True,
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
                [who, self._anywhere, height, source],
                self._vector,
                aliases=("fly", "scramble"),
            ),
            Verb(
                "line",
                "Patrol a line",
                [who, self._end, self._end, height, source],
                self._line,
                aliases=("patrol", "patrol line"),
            ),
            Verb(
                "wing",
                "Form a wing",
                [who, self._rendezvous, self._meeting_height, source],
                self._wing,
                aliases=("pair", "balbo"),
            ),
            Verb("cancel", "Cancel a scramble or a wing", [self._pending], self._cancel),
            Verb("release", "Open to suggestions again", [self._own], self._release),
            Verb("rest", "Leave at available", [self._resting], self._rest),
            Verb("call", "Call to readiness", [self._resting], self._call),
        ]

    def _airborne(self, plan: Signals, args: Args) -> Shape:
        return self._some(self.room.having(Status.AIRBORNE), "10.3.4", "is not in the air")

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
            plan.own.discard(name)

    def _pending(self, plan: Signals, args: Args) -> Shape:
        units = [
            self.units[name]
            for name, orders in plan.orders.items()
            if orders.mates or self.units[name].status not in (Status.AIRBORNE, Status.SCRAMBLING)
        ]
        return self._some(units, "18.2.4", "is not waiting to scramble or to join a wing")

    def _cancel(self, plan: Signals, args: Args) -> None:
        for name in args[0]:
            held = plan.orders.pop(name)
            plan.own.discard(name)
            if self.units[name].status in (Status.AIRBORNE, Status.SCRAMBLING):
                plan.orders[name] = Orders(Duty.VECTOR, held.to, held.height)

    def _own(self, plan: Signals, args: Args) -> Shape:
        units = [self.units[name] for name in plan.orders if name in plan.own]
        return self._some(units, "10.2.6", "has no order of your own")

    def _release(self, plan: Signals, args: Args) -> None:
        plan.own -= {it.name for name in args[0] for it in self._stack(plan, name)}

    def _resting(self, plan: Signals, args: Args) -> Shape:
        units = [it for it in self.room.squadrons.values() if it.grounded]
        shape = self._some(
            [it for it in units if it.status not in (Status.READY, Status.SCRAMBLING)],
            "18.2.2",
            "is at readiness or beyond",
        )
        shape.most = max(len(shape.choices), 1)
        return shape

    def _rest(self, plan: Signals, args: Args) -> None:
        """It leaves the scramble queue too."""
        plan.called |= dict.fromkeys(args[0], False)
        plan.orders = {name: it for name, it in plan.orders.items() if name not in args[0]}

    def _call(self, plan: Signals, args: Args) -> None:
        plan.called |= dict.fromkeys(args[0], True)

    def _wait(self, plan: Signals, args: Args) -> Shape:
        choices = [
            Choice(name, capitalised(text), note, (text.removeprefix("the "), *self._spans(name)))
            for name, (text, note) in WAITS.items()
        ]
        for turns, time in enumerate(places.times(self.room.now, range(2, TIMES_OFFERED + 1)), 2):
            spans = (f"{turns * TURN} minutes", f"{turns * TURN} min", f"{turns} turns")
            choices.insert(-1, time._replace(note=spans[0], aliases=(*time.aliases, *spans)))
        hint = f"Say change, next turn, fight, end, or a time up to {choices[-2].label}."
        return places.Bounded(
            "Until", choices, lead="until", leads=("till", "for", "to"), hint=hint
        )

    def _spans(self, wait: str) -> tuple[str, ...]:
        """Other ways to say the next turn."""
        [soon] = places.times(self.room.now, [1])
        return (*soon.aliases, f"{TURN} minutes", f"{TURN} min", "1 turn") * (wait == "turn")

    def _set_wait(self, plan: Signals, args: Args) -> None:
        [value] = args[0]
        plan.watch = value if value in WAITS else "time"
        plan.until = 0 if value in WAITS else self.room.now + places.turn_of(value) * TURN
