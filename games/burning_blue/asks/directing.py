"""10.2.2, 10.2.7: the Luftwaffe's policies, and its orders to raids that are on their way.

It can give them at any time. They take effect at its next Form-up or Movement phase.
"""

from collections.abc import Callable

from games.burning_blue import coverage, plots
from games.burning_blue.asks import places, plan_words
from games.burning_blue.asks.plotting import ESCAPE_POINTS, MOST_STAY
from games.burning_blue.kit import Kit
from games.burning_blue.policies import (
    ABORT,
    BALLOONS,
    DESCEND,
    DUMMY,
    ESCAPE,
    FIRST,
    LUFTWAFFE_POLICIES,
    REJOIN,
    SPEED,
    STAY,
    STRAFE,
)
from games.burning_blue.raids import Raid
from games.burning_blue.terms import AIRFIELDS, LEVEL, Spot, Task
from games.burning_blue.view import BattleView
from games.core.decisions import Verb
from games.core.orders import Args
from games.core.policies import PolicyOrders
from games.core.shapes import Choice, Number, PickOne, PickSome, Shape
from games.core.standing import Standing, StandingOrders
from games.core.words import counted, listed

ALL = "all"


def _after(lead: str, shape: Shape) -> Shape:
    """A word between a raid and a number, since “A 2” would name raid A2."""
    shape.lead = lead
    return shape


class Directing(PolicyOrders):
    example = "abort B; policy hunt all"

    def __init__(self, kit: Kit, view: BattleView) -> None:
        policies = {
            name: policy
            for name, policy in LUFTWAFFE_POLICIES.items()
            if name != "cloud" or view.option("cloud")
        }
        super().__init__(view, view.standing, policies, {})
        assert view.staff
        self.kit, self.board, self.view, self.staff = kit, kit.board, view, view.staff
        self.live = {name: it for name, it in view.staff.raids.items() if not it.done}

    def grammar(self) -> list[Verb[StandingOrders]]:
        hunter, order = self._hunter, self._order
        verbs = [
            Verb(ABORT, "Send home", [self._raid, self._units], order(ABORT), 1, ("pancake",)),
            Verb(STAY, "Turns more in orbit", [self._orbiter, self._turns], order(STAY), 1),
            Verb(STRAFE, "Strafe an airfield", [hunter, self._field], order(STRAFE), 1),
            Verb(BALLOONS, "Attack balloons", [hunter, self._barrage], order(BALLOONS), 1),
            Verb(SPEED, "Fighters' speed", [hunter, self._speed], order(SPEED), 1),
            Verb(REJOIN, "Rejoin the route", [hunter, self._hex, self._height], order(REJOIN), 1),
            Verb(DESCEND, "Go home lower", [self._homing, self._lower], order(DESCEND), 1),
            Verb(FIRST, "Move a raid first", [self._raid], self._first, 0),
            Verb(DUMMY, "Place a dummy", [self._dummy, self._fake], order(DUMMY), 1),
            Verb("lift", "Lift a dummy", [self._dummy], order(DUMMY), 1),
        ]
        if self.view.option("escape"):
            verbs.append(
                Verb(ESCAPE, "Way home if broken", [self._raid, self._way], self._escape, 1)
            )
        policy, briefly = super().grammar()
        if not self.staff.raids:
            return [policy, briefly]
        return [*verbs[:2], policy, *verbs[2:], briefly]

    def words(self, subject: str, order: Standing) -> str:
        kind, _, name = subject.partition(" ")
        values = list(filter(None, order.value.split(",")))

        def spots() -> str:
            return listed(map(self.board.name, values))

        texts: dict[str, Callable[[], str]] = {
            ABORT: lambda: (
                f"Raid {name}: {'turn for' if ALL in values else f'send {listed(values)}'} home"
            ),
            STAY: lambda: f"Raid {name}: orbit for {counted(int(values[0]), 'turn')} more",
            STRAFE: lambda: f"Raid {name}: strafe {spots() or 'nothing'}",
            BALLOONS: lambda: (
                f"Raid {name}: attack the balloons {f'at {spots()}' if values else 'nowhere'}"
            ),
            SPEED: lambda: f"Raid {name}: fly {values[0]} hexes a turn",
            REJOIN: lambda: (
                f"Raid {name}: after a pursuit, make for {self.board.name(values[0])} at "
                f"angels {values[1]}"
            ),
            DESCEND: lambda: f"Raid {name}: come down to angels {values[0]}",
            ESCAPE: lambda: f"Raid {name}: if broken, go home by {spots() or 'the shortest way'}",
            FIRST: lambda: f"Raid {values[0]} moves and attacks first",
            DUMMY: lambda: f"Dummy {name}: {f'stand at {spots()}' if values else 'lift it'}",
        }
        return texts[kind]() if kind in texts else super().words(subject, order)

    @staticmethod
    def _order(kind: str) -> Callable[[StandingOrders, Args], None]:
        def give(plan: StandingOrders, args: Args) -> None:
            plan[f"{kind} {args[0][0]}"] = Standing(
                ",".join(it for part in args[1:] for it in part)
            )

        return give

    def _raids(self, fit: Callable[[Raid], object], rule: str, hint: str = "") -> Shape:
        choices = [
            Choice(
                name,
                f"Raid {name}",
                f"{it.target or Task.SWEEP}; {'over' if it.formed else 'to form at'} "
                f"{self.board.name(it.at)}",
                (f"Hostile {it.number}",) * bool(it.number),
            )
            for name, it in self.live.items()
            if fit(it)
        ]
        return PickOne("Raid", choices, rule, hint=hint)

    def _raid(self, plan: StandingOrders, args: Args) -> Shape:
        return self._raids(lambda raid: True, "10.2.7")

    def _hunter(self, plan: StandingOrders, args: Args) -> Shape:
        def fit(raid: Raid) -> bool:
            types = (self.kit.aircraft[it.aircraft] for it in self.staff.members(raid))
            return not raid.homing and not any(it.bomber for it in types)

        return self._raids(
            fit, "9.4.1", "Name a Freie Jagd or Jabos that are still on their route."
        )

    def _orbiter(self, plan: StandingOrders, args: Args) -> Shape:
        hint = "Name a raid that has an orbit ahead of it, or is in one."
        return self._raids(lambda raid: raid.plot.orbit and not raid.homing, "10.2.7", hint)

    def _units(self, plan: StandingOrders, args: Args) -> Shape:
        units = [it for it in self.staff.members(self.live[args[0][0]]) if not it.pancake]
        choices = [Choice(it.name, it.name, f"{it.aircraft}, {it.task}") for it in units]
        choices.insert(0, Choice(ALL, "The whole raid"))
        return PickSome("Units", choices, "10.2.7", "only", most=len(choices), default=(ALL,))

    def _turns(self, plan: StandingOrders, args: Args) -> Shape:
        return _after("for", Number("Turns", 0, MOST_STAY, rule="9.4.1"))

    def _ahead(self, args: Args, fit: Callable[[Spot], bool], label: str, rule: str) -> Shape:
        raid, known = self.live[args[0][0]], places.gazetteer(self.board)
        start = max(raid.index + 1, raid.track.target)
        choices = [known[it] for it in dict.fromkeys(raid.track.spots[start:]) if fit(it)]
        hint = "Name one that is ahead on its route."
        return PickSome(label, choices, rule, least=0, most=len(choices), lead="at", hint=hint)

    def _field(self, plan: StandingOrders, args: Args) -> Shape:
        return self._ahead(args, lambda it: self.board.has(it, *AIRFIELDS), "Airfields", "16.2.4")

    def _barrage(self, plan: StandingOrders, args: Args) -> Shape:
        return self._ahead(args, self.board.has_balloons, "Balloons", "15.2")

    def _speed(self, plan: StandingOrders, args: Args) -> Shape:
        return _after("at", Number("Hexes a turn", plots.BOMBER_MP, plots.FIGHTER_MP, rule="9.3.3"))

    def _hex(self, plan: StandingOrders, args: Args) -> Shape:
        known = places.gazetteer(self.board)
        spots = dict.fromkeys(self.live[args[0][0]].track.spots)
        hint = "Name a hex or place that is on its route."
        return PickOne("Where", [known[it] for it in spots], "9.3.7", lead="at", hint=hint)

    def _height(self, plan: StandingOrders, args: Args) -> Shape:
        raid = self.live[args[0][0]]
        top = min(self.kit.aircraft[it.aircraft].ceiling for it in self.staff.members(raid))
        return places.heights(LEVEL, top, raid.height)

    def _homing(self, plan: StandingOrders, args: Args) -> Shape:
        hint = "Only a raid that has turned back may leave its plotted height."
        return self._raids(lambda raid: raid.homing, "10.3.4", hint)

    def _lower(self, plan: StandingOrders, args: Args) -> Shape:
        units = self.staff.members(self.live[args[0][0]])
        return places.heights(0, min(unit.height for unit in units), rule="10.3.4")

    def _first(self, plan: StandingOrders, args: Args) -> None:
        plan[FIRST] = Standing(args[0][0])

    def _dummy(self, plan: StandingOrders, args: Args) -> Shape:
        return PickOne("Dummy", plan_words.dummies(self.kit), "9.3.1")

    def _fake(self, plan: StandingOrders, args: Args) -> Shape:
        near, dead = next(iter(self.staff.raids.values())).plot.form, self.view.room.dead_stations
        return places.somewhere(
            self.board, "Where", near, lambda it: coverage.no_dummy(self.kit, dead, it)
        )

    def _way(self, plan: StandingOrders, args: Args) -> Shape:
        raid = self.live[args[0][0]]
        return places.route(self.board, "Way home", raid.at, raid.plot.recover, ESCAPE_POINTS)

    def _escape(self, plan: StandingOrders, args: Args) -> None:
        way = plan_words.escape_route(self.board, self.live[args[0][0]].plot, args[1])
        self._order(ESCAPE)(plan, (args[0], way))


class Reviewing(Directing):
    """The same, at a fixed stop."""

    title = "Orders to the raids"

    def question(self) -> str:
        return "Your raids are about to move. Confirm to let them fly on, or change something."

    def grammar(self) -> list[Verb[StandingOrders]]:
        """An order to a raid is carried out at once, so it has no span to shorten."""
        return [verb for verb in super().grammar() if verb.name != "briefly"]

    def describe(self, plan: StandingOrders) -> list[str]:
        changed = {
            subject: order
            for subject, order in plan.items()
            if subject not in self.policies or order != self.held.get(subject)
        }
        return self.in_force(changed) or ["Fly on as plotted."]
