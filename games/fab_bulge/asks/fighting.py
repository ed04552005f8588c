"""What the attacker's and the defender's orders for a phase's battles have in common."""

from collections import Counter
from typing import ClassVar

from msgspec.structs import replace

from games.core.decisions import Verb
from games.core.orders import Args, Refusal
from games.core.shapes import Choice, PickOne, Shape
from games.core.words import listed
from games.fab_bulge import by_orders, fire, odds, support, telling
from games.fab_bulge.asks import choices
from games.fab_bulge.asks.replaying import Replaying
from games.fab_bulge.front import Block, Front
from games.fab_bulge.kit import Kit
from games.fab_bulge.orders import Stand
from games.fab_bulge.policies import POLICIES
from games.fab_bulge.terms import ACTIONS, Kind, enemy
from games.fab_bulge.view import BulgeView, Part

Stands = dict[int, Stand]


class Fighting(Replaying[Stands]):
    attacking: ClassVar[bool]

    def __init__(self, kit: Kit, view: BulgeView) -> None:
        super().__init__(view)
        assert view.seat is not None and view.ask is not None
        self.kit, self.view, self.side, self.parts = kit, view, view.seat, view.ask.parts

    def blank(self) -> Stands:
        own = {it.area: it.attack if self.attacking else it.defence for it in self.view.battles}
        return self.copy(own)

    def copy(self, plan: Stands) -> Stands:
        return {area: replace(stand, chits=list(stand.chits)) for area, stand in plan.items()}

    def front(self, plan: Stands) -> Front:
        """As the battles will find it."""
        return self.view.front

    def blocks(self, plan: Stands, area: int) -> list[Block]:
        return support.fighting(self.front(plan), area, self.side, attacking=self.attacking)

    def backing(self, plan: Stands, area: int) -> support.Support:
        front, options = self.front(plan), self.view.options
        return support.Support(self.kit, front, options, area, self.side, attacking=self.attacking)

    def unclaimed(self, plan: Stands, area: int, *kinds: Kind) -> list[str]:
        """The chits that no other battle has been given."""
        others = [it for at, it in plan.items() if at != area]
        taken = Counter(chit for it in others for chit in (*it.chits, it.action))
        return list(
            (Counter(self.view.front.available(self.kit, self.side, *kinds)) - taken).elements()
        )

    def shared_verbs(self) -> list[Verb[Stands]]:
        verbs = [
            Verb(
                "point",
                "Name a point unit",
                [self._leader],
                self._lead,
                aliases=("lead", "lead with"),
            )
        ]
        air = Verb(
            "air",
            "Give air support to one unit",
            [self._supported],
            self._support,
            aliases=("close support",),
        )
        return verbs * (Part.POINT in self.parts) + [air] * (Part.CHITS in self.parts)

    def battle_choice(self, area: int, note: str = "") -> Choice:
        return choices.area(self.kit, area, f"{note}against {self.foes(area)}")

    def foes(self, area: int) -> str:
        front, other = self.view.front, enemy(self.side)
        return telling.forces(self.kit, front.at(area, other), front.posts(area, other))

    def place(self, area: int) -> str:
        defender = enemy(self.side) if self.attacking else self.side
        return odds.place(self.kit, self.view.front, area, defender)

    def usable(self, plan: Stands, area: int) -> list[str]:
        """The chits at hand that could go into this battle, whichever has them now."""
        backing = self.backing(plan, area)
        held = self.view.front.available(self.kit, self.side, *support.KINDS)
        return [it for it in held if not backing.fault(it, ())]

    def chits_shape(self, plan: Stands, args: Args) -> Shape | None:
        if Part.CHITS not in self.parts:
            return None
        kit, area = self.kit, int(args[0][0])
        backing, free = self.backing(plan, area), self.unclaimed(plan, area, *support.KINDS)
        usable = self.usable(plan, area)
        free = [it for it in free if it in usable]
        offered = choices.copies(kit, free) + [
            choices.borrowed(kit, it, at)
            for at, stand in plan.items()
            for it in dict.fromkeys(stand.chits)
            if at != area and it in usable
        ]

        def unlisted() -> list[Choice]:
            held = dict.fromkeys(self.view.front.available(kit, self.side, *support.KINDS))
            taken = {
                it: f"another battle has it. To move it, type “{it} from {kit.name(at)}”"
                for at, stand in plan.items()
                for it in stand.chits
            }
            faults = {it: backing.fault(it, ()) or taken.get(it, "") for it in held}
            return choices.multiples(kit, free) + [
                choices.chit(kit, it, barred=f"Not {it}: {why}.") for it, why in faults.items()
            ]

        chosen = choices.values_of(plan[area].chits if area in plan else ())
        return choices.PickChits(
            "Chits",
            offered,
            "6.22",
            lead="with",
            least=0,
            most=max(len(offered), 1),
            chosen=chosen,
            default=(),
            assumed=not offered,
            unlisted=unlisted,
            allowed=backing.allowed,
        )

    def assigned(self, plan: Stands, area: int, values: tuple[str, ...]) -> list[str]:
        """The chits that these values name. A borrowed one leaves the battle that had it."""
        backing, chits = self.backing(plan, area), sorted(choices.chits_in(values))
        for index, chit in enumerate(chits):
            if why := backing.fault(chit, chits[:index]):
                raise Refusal(f"Not {chit} as well: {why}.")
        for chit, lender in choices.lenders(values):
            plan[lender].chits.remove(chit)
        return chits

    def _leaders(self, plan: Stands, area: int) -> list[Block]:
        """8.23, 18.4"""
        blocks = [it for it in self.blocks(plan, area) if it.name != plan[area].reinforcement]
        forced = fire.disguised(self.kit, self.view.front, self.view.options, blocks)
        return [it for it in blocks if forced in ("", it.name)]

    def _leader(self, plan: Stands, args: Args) -> Shape:
        leaders = [self._leaders(plan, area) for area in plan]
        offered = [choices.block(self.kit, it) for each in leaders if len(each) > 1 for it in each]
        why = "A point unit is named only where two could lead in a declared battle (6.24, 18.4)."
        own = self.view.front.forces(self.side)
        return PickOne(
            "Point unit",
            offered,
            "6.24",
            unlisted=lambda: [choices.unit(self.kit, it.name, barred=why) for it in own],
        )

    def _lead(self, plan: Stands, args: Args) -> None:
        plan[self.front(plan).block(args[0][0]).area].point = args[0][0]

    def _supported(self, plan: Stands, args: Args) -> Shape:
        flown = [area for area, it in plan.items() if Kind.AIR in map(self.kit.kind, it.chits)]
        offered = [choices.block(self.kit, it) for area in flown for it in self.blocks(plan, area)]
        return PickOne(
            "Unit",
            offered,
            "17.21",
            lead="for",
            leads=("to",),
            hint="Give its battle an air mission first.",
        )

    def _support(self, plan: Stands, args: Args) -> None:
        plan[self.front(plan).block(args[0][0]).area].close_support = args[0][0]

    def footnotes(self, plan: Stands, lines: list[str]) -> list[str]:
        """The chits that are left, and how to read the odds in these lines."""
        boxes = Counter(self.view.front.available(self.kit, self.side, *support.KINDS, *ACTIONS))
        given = Counter(chit for it in plan.values() for chit in (*it.chits, it.action))
        left = sorted((boxes - given).elements())
        return [f"You keep {telling.stock(self.kit, left)}."] * bool(left) + odds.key(lines)

    def summary(self, plan: Stands, area: int, theirs: Stand) -> tuple[str, str]:
        """Who fights and with what, and the odds."""
        kit, stand, front = self.kit, plan[area], self.front(plan)
        policy = POLICIES["point"].held(self.view.standing, "point")
        point = stand.point or by_orders.point(kit, self._leaders(plan, area), policy)
        flown = Kind.AIR in map(kit.kind, stand.chits)
        stand = replace(stand, point=point, close_support=stand.close_support * flown)
        blocks = sorted(self.blocks(plan, area), key=lambda it: it.name != point)
        forces = [it.name + " (point)" * (it.name == point and len(blocks) > 1) for it in blocks]
        text = listed(forces + [it.chit for it in front.posts(area, self.side)])
        text += f", with {telling.chits(stand.chits)}" * bool(stand.chits)
        text += f", the air helping {stand.close_support}" * bool(stand.close_support)
        chances = odds.in_words(
            kit,
            front,
            self.view.options,
            area,
            self.side,
            (stand, theirs),
            attacking=self.attacking,
        )
        return text, chances
