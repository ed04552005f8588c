"""The defender answers all of a phase's battles."""

from functools import partial

from games.core.decisions import Verb
from games.core.orders import Args
from games.core.shapes import PickOne, Shape
from games.core.words import listed
from games.fab_bulge import armies, battles, policies, retreats, telling
from games.fab_bulge.asks import choices
from games.fab_bulge.asks.fighting import Fighting, Stands
from games.fab_bulge.front import Block, Front
from games.fab_bulge.kit import Kit
from games.fab_bulge.orders import Stand
from games.fab_bulge.terms import ACTIONS
from games.fab_bulge.view import BulgeView, Part


class Defending(Fighting):
    title = "Defence"
    attacking = False

    def __init__(self, kit: Kit, view: BulgeView) -> None:
        super().__init__(kit, view)
        self.acting = Part.ACTION in self.parts
        self.example = f"hold {kit.name(view.battles[0].area)}"

    def question(self) -> str:
        if Part.CHITS not in self.parts:
            return "A Special Action can pull your units out of this battle, or bring one in."
        plan = self.blank()
        asks = {
            "assign chits": any(self.usable(plan, it) for it in plan),
            "name point units": self._leader(plan, ()).offer(),
            "say whether to hold or give way when hit": self._manned(plan, ()).offer(),
        }
        wanted = listed(text for text, open_ in asks.items() if open_)
        return f"You are attacked: {wanted or 'there is nothing to choose but to confirm'}."

    def grammar(self) -> list[Verb[Stands]]:
        verbs = [
            Verb(
                "defend",
                "Assign chits",
                [self._area, self.chits_shape],
                self._defend,
                1,
                ("support",),
            )
        ]
        verbs = verbs * (Part.CHITS in self.parts) + self.shared_verbs()
        verbs.append(
            Verb("hold", "Hold at all costs", [self._manned], partial(self._stance, "hold"), 1)
        )
        give = [self._manned, self._toward]
        verbs.append(
            Verb(
                "yield",
                "Give way when hit",
                give,
                partial(self._stance, "yield"),
                1,
                ("retreat", "give way"),
            )
        )
        if self.acting:
            out = [self._leavable, self._toward, self._to_withdraw]
            verbs.append(Verb("withdraw", "Special Action: withdraw", out, self._withdraw, 1))
            help_ = [self._joinable, self._helper, self._to_reinforce]
            verbs.append(Verb("reinforce", "Special Action: reinforce", help_, self._reinforce, 1))
        return verbs

    def front(self, plan: Stands) -> Front:
        joining = {it.reinforcement: area for area, it in plan.items() if it.reinforcement}
        front = self.view.front.copy() if joining else self.view.front
        for unit, area in joining.items():
            front.block(unit).area = area
        return front

    def describe(self, plan: Stands) -> list[str]:
        kit, lines, unsaid = self.kit, [], False
        for battle in self.view.battles:
            area, stand = battle.area, plan[battle.area]
            backed = f" with {telling.chits(battle.attack.chits)}" * bool(battle.attack.chits)
            place, against = self.place(area), f"{self.foes(area)}{backed}"
            toward = f" towards {kit.name(stand.toward)}" if stand.toward else ""
            if stand.withdraw:
                lines.append(f"{place}: you withdraw{toward} from {against}, by {stand.action}.")
                continue
            forces, chances = self.summary(plan, area, battle.attack)
            manned = bool(self.view.front.at(area, self.side))
            stance = stand.stance or policies.held_at(self.view.standing, "ground", area)
            manners = {"hold": " Hold.", "yield": f" If hit, give way{toward}."}
            unsaid = unsaid or (manned and stance not in manners)
            joined = f" {stand.reinforcement} joins by {stand.action}." * bool(stand.reinforcement)
            lines.append(f"{place}: {forces}, against {against}.{joined}")
            lines.append(chances + manners.get(stance, "") * manned)
        policy = policies.POLICIES["ground"]
        otherwise = policy.values[policy.held(self.view.standing, "ground")]
        lines += [f"Standing order for the rest, when hit: {otherwise}."] * unsaid
        return lines + self.footnotes(plan, lines)

    def actions(self, plan: Stands, area: int, blocks: list[Block]) -> list[str]:
        free = self.unclaimed(plan, area, *ACTIONS)
        return [
            it
            for it in armies.for_blocks(self.kit, self.view.front, self.side, blocks)
            if it in free
        ]

    def _battles(self, areas: list[int], why: str) -> choices.Shortlist:
        offered = [self.battle_choice(it) for it in areas]
        return choices.Shortlist(
            "Battle",
            offered,
            lead="at",
            leads=("in", "from"),
            unlisted=choices.other_areas(self.kit, lambda area: why),
        )

    def _area(self, plan: Stands, args: Args) -> Shape:
        areas = [at for at, it in plan.items() if not it.withdraw]
        shape = self._battles(areas, "You are not making a stand there.")
        shape.idle = [str(it) for it in areas if not self.usable(plan, it)]
        return shape

    def _defend(self, plan: Stands, args: Args) -> None:
        area = int(args[0][0])
        plan[area].chits = self.assigned(plan, area, args[1])

    def _manned(self, plan: Stands, args: Args) -> Shape:
        areas = [it for it in plan if self.view.front.at(it, self.side)]
        return self._battles(
            areas, "No unit of yours is attacked there. Assets alone cannot retreat (6.42)."
        )

    def _toward(self, plan: Stands, args: Args) -> Shape:
        front, area = self.view.front, int(args[0][0])
        areas = {
            to: None
            for it in front.at(area, self.side)
            for to in retreats.refuges(self.kit, front, it)
        }
        why = choices.other_areas(
            self.kit,
            lambda area: (
                "A retreat goes to the nearest friendly, uncontested area with room (6.6): "
                f"{listed(map(self.kit.name, areas), 'or') or 'here there is none'}."
            ),
        )
        offered = [choices.area(self.kit, it) for it in areas]
        return PickOne(
            "Towards",
            offered,
            "6.6",
            lead="to",
            leads=("towards", "toward"),
            least=0,
            default=(),
            assumed=len(offered) < 2,
            unlisted=why,
        )

    def _stance(self, stance: str, plan: Stands, args: Args) -> None:
        stand = plan[int(args[0][0])]
        stand.stance, stand.toward = stance, int(args[1][0]) if args[1:] and args[1] else 0
        if stand.withdraw:
            stand.withdraw, stand.action = False, ""

    def _leavable(self, plan: Stands, args: Args) -> Shape:
        front = self.view.front
        areas = [
            at
            for at in plan
            if self.actions(plan, at, blocks := front.at(at, self.side))
            and retreats.all_can(self.kit, front, blocks)
        ]
        return self._battles(
            areas, "Withdrawing takes a Special Action, supplied units and a way out (8.24)."
        )

    def _to_withdraw(self, plan: Stands, args: Args) -> Shape:
        area = int(args[0][0])
        return choices.paying(
            self.kit, self.actions(plan, area, self.view.front.at(area, self.side))
        )

    def _withdraw(self, plan: Stands, args: Args) -> None:
        toward = int(args[1][0]) if args[1] else 0
        plan[int(args[0][0])] = Stand(action=args[2][0], withdraw=True, toward=toward)

    def helpers(self, plan: Stands, area: int) -> list[Block]:
        busy = {it.reinforcement for at, it in plan.items() if at != area}
        near = battles.helpers(self.kit, self.view.front, area, self.side)
        return [it for it in near if it.name not in busy and self.actions(plan, area, [it])]

    def _joinable(self, plan: Stands, args: Args) -> Shape:
        why = (
            "Reinforcing takes a Special Action, one unit in the battle, and a fit one next to "
            "it, out of contact (8.23)."
        )
        return self._battles([it for it in plan if self.helpers(plan, it)], why)

    def _helper(self, plan: Stands, args: Args) -> Shape:
        offered = [choices.block(self.kit, it) for it in self.helpers(plan, int(args[0][0]))]
        return PickOne("Unit", offered, "8.23", lead="with")

    def _to_reinforce(self, plan: Stands, args: Args) -> Shape:
        shape = choices.paying(
            self.kit, self.actions(plan, int(args[0][0]), [self.view.front.block(args[1][0])])
        )
        shape.lead = "by"
        return shape

    def _reinforce(self, plan: Stands, args: Args) -> None:
        stand = plan[area := int(args[0][0])]
        stand.reinforcement, stand.action, stand.withdraw = args[1][0], args[2][0], False
        stand.chits, stand.close_support = self.backing(plan, area).allowed(stand.chits), ""
