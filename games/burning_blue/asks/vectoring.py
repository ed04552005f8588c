"""10.3, 20.2: the orders that send a squadron somewhere, in the air or from the ground."""

from msgspec.structs import replace

from games.burning_blue import control
from games.burning_blue.asks import advice, places, squadrons
from games.burning_blue.asks.roster import MOST_IN_A_WING, Roster, Signals
from games.burning_blue.pieces import Orders, Squadron
from games.burning_blue.terms import AIRFIELDS, Duty, Spot
from games.core.orders import Args, Refusal
from games.core.shapes import Choice, Shape

ABOVE = Choice("above", "Above it", "Four angels over its reported height", ("above",))
NO_RAID = "No raid is on the table to intercept (10.3.1). Orbit a place instead."


class Vectoring(Roster):
    def _who(self, plan: Signals, args: Args) -> Shape:
        return self._some(list(self.units.values()), "10.2.6", "takes no orders", barring=True)

    def _interceptors(self, plan: Signals, args: Args) -> Shape:
        """With no raid on the table there is nothing to offer, so the order is not shown."""
        shape = self._who(plan, args)
        if not self.shown:
            shape.choices = [it._replace(barred=it.barred or NO_RAID) for it in shape.choices]
        return shape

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
        leads = ("on", "to", "onto", "against", "at", "intercept", "attack")
        return places.Bounded("Raid", choices, "10.3.1", leads=leads)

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

    def _in_the_way(self, here: Spot) -> list[Choice]:
        """The English places closest to the two raids that are nearest to it."""
        raids = sorted(self.trouble, key=lambda it: self.board.distance(here, it))[:2]
        return [place for at in raids for place in places.facing(self.board, at)]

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
            leads=("over", "at", "to", "orbit", "orbit over"),
            default=here * (not bar(here)),
            likely=self._in_the_way(here),
        )

    def _end(self, plan: Signals, args: Args) -> Shape:
        def bar(spot: Spot) -> str:
            if (spot,) in args[1:]:
                return "A patrol line has two different ends (10.3.3)."
            unfit = "A patrol line ends at a landmark, an airfield or the coast (10.3.3)."
            return self._barred_place(plan, args, spot) if self.board.is_marked(spot) else unfit

        if len(args) > 1:
            return places.somewhere(self.board, "To", args[1][0], bar, leads=("to", "and"))
        here = self._first(args)
        return places.somewhere(
            self.board, "From", here, bar, leads=("from", "between"), likely=self._in_the_way(here)
        )

    def _anywhere(self, plan: Signals, args: Args) -> Shape:
        def bar(spot: Spot) -> str:
            closed = "The RAF does not fly into the Channel boxes (20.3.3)."
            return closed * (not control.can_reach(self.kit, spot))

        here = self._first(args)
        return places.somewhere(
            self.board, "To", here, bar, leads=("to", "over", "at"), likely=self._in_the_way(here)
        )

    def _give(self, plan: Signals, args: Args, orders: Orders) -> None:
        """A squadron that is to join a wing keeps the order until it has.

        One that was left at available is called to readiness.
        """
        names = args[0]
        if lack := squadrons.lacks_counters(self.kit, self.room, [*plan.orders, *names]):
            raise Refusal(lack)
        for name in [*plan.orders, *names]:
            parent = self.units[name].parent
            if parent != name and parent in (*plan.orders, *names):
                raise Refusal(f"{parent} Sqn flies whole or as flights (3.3.1). Cancel one order.")
        for unit in {it.name: it for name in names for it in self._stack(plan, name)}.values():
            formation, held = self.room.formation_of(unit.name), plan.orders.get(unit.name)
            chasing = formation.tally if formation and (orders.raid or not unit.scout) else 0
            own = replace(orders, shun=chasing if chasing != orders.raid else 0)
            waits = held and held.duty is Duty.WING and orders.duty is not Duty.WING
            plan.orders[unit.name] = replace(held, after=orders) if held and waits else own
            (plan.own.add if args[-1] == advice.OWN else plan.own.discard)(unit.name)
            name = unit.name if unit.name in self.room.squadrons else unit.parent
            if unit.grounded and not plan.called.get(name, unit.called):  # 18.2.2
                plan.called[name] = True

    def _intercept(self, plan: Signals, args: Args) -> None:
        height = None if args[2] == ABOVE.values else int(args[2][0])
        self._give(plan, args, Orders(Duty.INTERCEPT, height=height, raid=int(args[1][0][1:])))

    def _orbit(self, plan: Signals, args: Args) -> None:
        self._give(plan, args, Orders(Duty.ORBIT, args[1][0], int(args[2][0])))

    def _vector(self, plan: Signals, args: Args) -> None:
        self._give(plan, args, Orders(Duty.VECTOR, args[1][0], int(args[2][0])))

    def _line(self, plan: Signals, args: Args) -> None:
        self._give(plan, args, Orders(Duty.LINE, args[1][0], int(args[3][0]), args[2][0]))

    def _rendezvous(self, plan: Signals, args: Args) -> Shape:
        def bar(spot: Spot) -> str:
            return "A wing forms over an airfield (20.2.1)." * (
                not self.board.has(spot, *AIRFIELDS)
            )

        own = self.kit.fields[self.units[args[0][0]].field].hex
        return places.somewhere(
            self.board, "Over", self._first(args), bar, leads=("over", "at"), default=own
        )

    def _meeting_height(self, plan: Signals, args: Args) -> Shape:
        return places.heights(0, control.WING_HEIGHT, control.WING_HEIGHT, rule="20.2.1")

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
        orders = Orders(Duty.WING, args[1][0], int(args[2][0]), mates=mates, after=after)
        self._give(plan, (mates, *args[1:]), orders)
