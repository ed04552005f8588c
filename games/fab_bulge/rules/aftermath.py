"""6.29, 6.8, 18.7: how a combat round ends."""

from games.core.calls import Call, Offer, Picks
from games.core.dice import Modifier
from games.core.seats import Seat
from games.core.state import Step
from games.fab_bulge import chits, fire, telling
from games.fab_bulge.ardennes import Ardennes
from games.fab_bulge.rules import control, firing, hits
from games.fab_bulge.rules.party import Party
from games.fab_bulge.rules.retreat import Retreat, in_turn
from games.fab_bulge.terms import GUNS


class Outcome(Step, tag="outcome"):
    def run(self, state: Ardennes) -> None:
        round_, defence = state.round, Party(state, attacking=False)
        destroyed = not defence.steps
        shelled = round_.broken
        round_.broken = round_.broken or (destroyed and round_.spare > 0)
        cleared = round_.retreated or not (defence.blocks or defence.posts)
        if state.option("overrun") and cleared and defence.enemy.blocks and not round_.aborted:
            _overrun(state, defence, destroyed=destroyed, shelled=shelled)
        going = in_turn(state, defence.blocks) if round_.retreated else []
        state.then(*(Retreat(unit=it, toward=defence.stand.toward) for it in going), *ending(state))


def _overrun(state: Ardennes, defence: Party, *, destroyed: bool, shelled: bool) -> None:
    """18.7"""
    guns, spare = defence.assigned(*GUNS), state.round.spare
    if guns and shelled and state.round.target:
        spare += firing.volley(state, defence.enemy, state.round.target)
    for chit in guns:
        roll = state.test(
            [Modifier(int(destroyed), "defence destroyed"), Modifier(spare, "spare hits")], base=1
        )
        if lost := fire.hits(roll):
            defence.stand.chits.remove(chit)
            chits.discard(state.kit, state.front, chit, lost=True)
        state.announce("overrun", f"{chit} {'is overrun' if lost else 'gets away'}.", "18.7", roll)


def ending(state: Ardennes) -> list[Step]:
    """6.8: never after a river assault, or in the Breakthrough."""
    assault = state.battles[0].area in state.ground.assaults
    opening = state.round.broken and not assault and not state.breakthrough
    return [*[Exploit(attacking=True)] * opening, Close()]


class Exploit(hits.InBattle, tag="exploit"):
    """6.8. While its blocks are hidden, a side that wants to be asked is, armour or no."""

    title = "Exploitation"
    subject = "exploit"
    window = True

    def chooser(self, state: Ardennes, calls: list[Call]) -> Seat | None:
        hidden = not all(it.shown for it in self.party(state).blocks)
        return super().chooser(state, calls) if hidden else None

    def question(self, state: Ardennes) -> str:
        return f"The way is open beyond {self.party(state).place}. A morale check shows the unit."

    def pose(self, state: Ardennes) -> list[Call]:
        calls, shy = [], self.policy(state) == "shown"
        for block in self.party(state).blocks:
            if state.kit.units[block.name].arm.armour and block.fit:
                stay = Offer("stay", "Decline", weight=2 * (shy and not block.shown), declines=True)
                offers = (Offer("check", "Check to exploit"), *[stay] * (not block.shown))
                calls.append(Call(block.name, block.name, "6.8", offers))
        return calls

    def settle(self, state: Ardennes, picks: Picks) -> None:
        for block in (state.front.block(name) for name, pick in picks.items() if pick == "check"):
            text = f"{telling.face(state.kit, block)} tries to exploit"
            block.marks.exploit = not control.steady(
                state, fire.unit(state.kit, block), text, "6.8"
            )


class Close(Step, tag="close"):
    """6.29, 4.22"""

    def run(self, state: Ardennes) -> None:
        battle, front = state.battles.pop(0), state.front
        for stand in (battle.attack, battle.defence):
            for chit in stand.chits if stand.named else ():
                chits.discard(state.kit, front, chit)
        state.fought.append(area := battle.area)
        before = front.holder(area)
        control.tidy(state)
        row, holder = state.kit.areas[area], front.holder(area)
        side = telling.PLURAL[holder]
        if holder == before:
            still = ", which stays contested" * (area in front.contested())
            state.announce("battle ends", f"{side} hold {row.name}{still}.")
        elif not row.objective:  # One that is has been announced, with any fuel that it gave.
            state.announce("battle ends", f"{side} take {row.name}.")
