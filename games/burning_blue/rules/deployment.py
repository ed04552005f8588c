"""6.6: the RAF's order of battle comes to the tote board, and some of it into the air."""

from games.burning_blue.asks.deploying import Deployment
from games.burning_blue.battle import Battle
from games.burning_blue.pieces import Orders, Squadron
from games.burning_blue.rules import airfields, signals
from games.burning_blue.rules.choosing import Asking
from games.burning_blue.terms import RAF, Duty, Size, Status
from games.burning_blue.view import Asked
from games.core.seats import Seat
from games.core.state import Step
from games.core.words import listed


class Stand(Step, tag="stand"):
    """6.6.1, 6.6.3, 6.6.6, 6.6.7"""

    def run(self, state: Battle) -> None:
        kit, room = state.kit, state.room
        scout = kit.conditions.scout == "yes" or (
            kit.conditions.scout == "option" and state.option("scout")
        )
        rows = [
            it for it in kit.squadrons if it.name not in state.disbanded and (scout or not it.scout)
        ]
        if any(row.wing_roll for row in rows):
            roll = state.roll(2)
            rows = [row for row in rows if row.wing_roll <= roll.total]
            names = listed(f"{row.name} Sqn" for row in rows if row.wing_roll) or "no squadron"
            state.announce("readiness", f"The Duxford Wing adds {names}.", "6.6.7", roll)
        roll = state.roll(1)
        for row in rows:
            base = state.postings.get(row.name, row.base)
            sector = kit.fields[base].sector
            assert sector is not None
            ready = (row.ready_1_2, row.ready_3_4, row.ready_5_6)[(roll.total - 1) // 2]
            room.squadrons[row.name] = Squadron(
                name=row.name,
                parent=row.name,
                aircraft=row.aircraft,
                size=Size.FLIGHT if row.scout else Size.SQUADRON,
                base=base,
                field=base,
                forward=row.forward * (base == row.base),
                sector=sector,
                status=Status.READY if ready or row.scout else Status.AVAILABLE,
                vic=row.vic,
                green=row.green,
                vhf=row.vhf or row.scout,
                scout=row.scout,
            )
        text = f"{len(room.having(Status.READY))} of {len(rows)} squadrons are at readiness."
        state.announce("readiness", text, "6.6.3", roll)
        state.then(*[Rebase(seats=[RAF])] * bool(room.dead_rooms), Deploy(seats=[RAF]))


class Rebase(Asking, tag="rebase"):
    """23.2.3"""

    kind = Asked.REBASE

    def answer(self, state: Battle, seat: Seat, plan: dict[str, str]) -> None:
        state.postings |= plan
        for name, field in plan.items():
            unit, sector = state.room.squadrons[name], state.kit.fields[field].sector
            assert sector is not None
            unit.base, unit.field, unit.forward, unit.sector = field, field, "", sector
            state.announce("rebased", f"{unit.title} moves to {field}.", "23.2.3")


class Deploy(Asking, tag="deploy"):
    """6.6.4, 6.6.5"""

    kind = Asked.DEPLOY

    def answer(self, state: Battle, seat: Seat, plan: Deployment) -> None:
        squadrons = state.room.squadrons
        for name in plan.forward:
            squadrons[name].field = squadrons[name].forward
        for name in plan.promoted:
            squadrons[name].status = Status.READY
        for name, start in plan.starts.items():
            unit = airfields.unit_named(state, name)
            formation = airfields.launch(state, unit, start.at, start.height, start.turns_used)
            duty = Duty.ORBIT if state.board.can_orbit(start.at) else Duty.VECTOR
            state.desk.orders[name] = Orders(duty, start.at, start.height)
            signals.transmit(state, formation, by_telephone=True)
        if plan.starts:
            names = listed(squadrons[name].title for name in plan.starts)
            state.announce("deployed", f"Already in the air: {names}.", "6.6.5")
