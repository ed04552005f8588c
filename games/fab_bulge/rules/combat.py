"""3.24, 3.27, 6.1, 6.2, 7.4: the combat phases, up to the moment that a battle is joined."""

from games.core.seats import Seat
from games.core.state import Step
from games.core.words import listed
from games.fab_bulge import battles, by_orders, chits, marching, retreats, support, telling
from games.fab_bulge.ardennes import Ardennes, Round
from games.fab_bulge.front import Trail
from games.fab_bulge.orders import Battle, Stand
from games.fab_bulge.rules import aftermath, firing, hits
from games.fab_bulge.rules.asking import Asking
from games.fab_bulge.rules.party import Party
from games.fab_bulge.rules.retreat import Retreat, in_turn
from games.fab_bulge.terms import ACTIONS, TITLES, Kind, enemy
from games.fab_bulge.view import Ask, Asked, Part
from games.fab_bulge.viewing import view_of

Stands = dict[int, Stand]


class CombatPhase(Step, tag="combat phase"):
    """At the strict pace one battle is declared at a time, so it comes round `again`."""

    breakthrough: bool = False
    again: bool = False

    def run(self, state: Ardennes) -> None:
        side, front, state.breakthrough = state.phasing, state.front, self.breakthrough
        state.fought = state.fought if self.again else []
        areas = battles.possible(front, side, state.fought)
        if self.breakthrough and not front.available(state.kit, side, *ACTIONS):  # 7.41, 7.42
            areas = [it for it in areas if it not in state.ground.engaged]
        if areas:
            state.phase = f"{TITLES[side]} {'breakthrough ' * self.breakthrough}combat"
            parts = (Part.DECLARE,) if state.strict else (Part.DECLARE, Part.CHITS, Part.POINT)
            state.then(Attack(seats=[side], parts=parts))


class Planning(Asking, kw_only=True):
    parts: tuple[Part, ...]

    @property
    def ask(self) -> Ask:
        return Ask(self.kind, self.parts)


class Attack(Planning, tag="attack"):
    kind = Asked.ATTACK

    def answer(self, state: Ardennes, seat: Seat, plan: Stands) -> None:
        declared = [Battle(area, stand) for area, stand in plan.items()]
        if Part.DECLARE not in self.parts:
            state.battles[0].attack = declared[0].attack
        elif declared and state.strict:
            state.battles = declared[:1]
            state.then(NextBattle(), CombatPhase(breakthrough=state.breakthrough, again=True))
        elif declared:
            state.battles = declared
            where = telling.places(state.kit, plan)
            state.announce("declared", f"{telling.PLURAL[seat]} attack in {where}.", "6.1")
            state.then(Alert(), NextBattle())


class Alert(Step, tag="alert"):
    def run(self, state: Ardennes) -> None:
        side = enemy(state.phasing)
        if state.policy(side, "defence") == "orders":
            _adopt(state, by_orders.defence(state.kit, view_of(state, side)))
        else:
            state.then(Defend(seats=[side], parts=(Part.ACTION, Part.CHITS, Part.POINT)))


class Defend(Planning, tag="defend"):
    kind = Asked.DEFEND

    def answer(self, state: Ardennes, seat: Seat, plan: Stands) -> None:
        _adopt(state, plan)
        state.battles[0].defence.declared = state.strict and Part.POINT in self.parts


def _adopt(state: Ardennes, stands: Stands) -> None:
    for battle in state.battles:
        battle.defence = stands[battle.area]


class NextBattle(Step, tag="next battle"):
    def run(self, state: Ardennes) -> None:
        if not state.battles:
            return
        kit, battle, defender = state.kit, state.battles[0], enemy(state.phasing)
        state.round = Round()
        river = ", as a river assault" * (battle.area in state.ground.assaults)
        state.announce("battle", f"⚔ Battle for {kit.name(battle.area)}{river}.", "6.2")
        if action := battle.attack.action:
            chits.spend(kit, state.front, action)
            state.announce("action", f"{action}: the battle is fought again.", "8.22", minor=True)
        asked = (
            state.strict
            and state.front.at(battle.area, defender)
            and state.front.available(kit, defender, *ACTIONS)
        )
        state.then(*[Defend(seats=[defender], parts=(Part.ACTION,))] * bool(asked), React(), self)


class React(Step, tag="react"):
    """6.21. A Special Action that an earlier battle has made pointless is not spent."""

    def run(self, state: Ardennes) -> None:
        kit, front, party = state.kit, state.front, Party(state, attacking=False)
        stand = party.stand
        if stand.withdraw and retreats.all_can(kit, front, party.blocks):  # 8.24
            chits.spend(kit, front, stand.action)
            state.announce("withdraws", f"{stand.action}: the defenders slip away.", "8.24")
            for post in party.posts:
                hits.forsake(state, post)
            state.round.broken = True
            names = in_turn(state, party.blocks)
            going = [Retreat(unit=it, toward=stand.toward, orderly=True) for it in names]
            state.then(*going, *aftermath.ending(state))
            return
        if stand.reinforcement:  # 8.23
            block = front.block(stand.reinforcement)
            chits.spend(kit, front, stand.action)
            text = (
                f"{stand.action}: {telling.seen(block)} joins the defence from "
                f"{kit.name(block.area)}."
            )
            state.announce("reinforces", text, "8.23")
            state.ground.trails.append(Trail(block.side, (block.area, party.area)))
            block.marks.reserve = block.marks.greif = False
            marching.travel(kit, front, block, (party.area,))
        attacker, defender = [state.phasing], [party.side]
        in_order = [
            Attack(seats=attacker, parts=(Part.CHITS,)),
            Defend(seats=defender, parts=(Part.CHITS, Part.POINT)),
            Attack(seats=list(attacker), parts=(Part.POINT,)),
        ]
        choices = [
            front.available(kit, state.phasing, *support.KINDS),
            front.available(kit, party.side, *support.KINDS) or party.blocks[1:],
            party.enemy.blocks[1:],
        ]
        asks = [
            ask for ask, choice in zip(in_order, choices, strict=True) if choice and state.strict
        ]
        state.then(*asks, Join())


class Join(Step, tag="join"):
    """6.22 to 6.24. A chit that can no longer go in stays available."""

    def run(self, state: Ardennes) -> None:
        attack, ruse = Party(state, attacking=True), ""
        state.ground.engaged = sorted({*state.ground.engaged, attack.area})
        for party in (attack, attack.enemy):
            ruse = self._form_up(state, party) or ruse
        state.round.target = attack.enemy.point
        state.then(
            firing.Barrage(attacking=True),
            firing.Barrage(attacking=False),
            *[firing.Ruse(unit=ruse)] * bool(ruse),
            firing.Volley(attacking=False),
            firing.Breach(attacking=True),
            firing.Volley(attacking=True),
            aftermath.Outcome(),
        )

    def _form_up(self, state: Ardennes, party: Party) -> str:
        kit, front, stand = state.kit, state.front, party.stand
        backing = support.Support(
            kit, front, state.options, party.area, party.side, attacking=party.attacking
        )
        stand.chits, stand.named = backing.allowed(stand.chits), True
        for chit in stand.chits:
            chits.take(kit, front, chit)
        stand.close_support *= bool(party.assigned(Kind.AIR))
        leaders = [it for it in party.blocks if it.name != stand.reinforcement]
        ruse = firing.ruse_of(state, party)
        stand.point = (
            ruse or stand.point or by_orders.point(kit, leaders, state.policy(party.side, "point"))
        )
        for block in front.at(party.area, party.side):
            block.shown = True
        blocks = sorted(party.blocks, key=lambda it: it.name != stand.point)
        units = [
            telling.face(kit, it) + " on point" * (it.name == stand.point and len(blocks) > 1)
            for it in blocks
        ]
        forces = listed(units + [telling.post(it) for it in party.posts])
        backed = f", with {telling.chits(stand.chits)}" * bool(stand.chits)
        role = "Attacking" if party.attacking else "Defending"
        idle = sorted(
            telling.face(kit, it) for it in front.at(party.area, party.side) if it not in blocks
        )
        aside = f" Disordered, and taking no part: {listed(idle)}." * bool(idle)
        state.announce("forces", f"{role}: {forces}{backed}.{aside}", "6.24")
        return ruse
