"""Builds a seat's view. A hidden block has no name or number, and its place in the list follows
from its area and markers alone, so it can be tracked no better than at a table."""

from games.core.calls import Put
from games.core.seats import Seat
from games.fab_bulge.ardennes import Ardennes
from games.fab_bulge.front import Block, Front
from games.fab_bulge.orders import Battle, Stand
from games.fab_bulge.terms import ALLIED
from games.fab_bulge.view import Ask, Asked, BulgeView


def view_of(state: Ardennes, seat: Seat | None, *, unveiled: bool = False) -> BulgeView:
    ask = _ask(state, seat)
    lifted = unveiled or state.result is not None
    blocks = [_block(it, own=lifted or it.side == seat) for it in state.front.blocks]
    blocks.sort(key=lambda it: (it.area, it.nation, it.name, it.marks))
    return BulgeView(
        seat=seat,
        scenario=state.scenario,
        turn=state.turn,
        phase=state.phase,
        waiting=state.waiting,
        result=state.result,
        options=state.options,
        phasing=state.phasing,
        front=Front(state.ground, blocks),
        breakthrough=state.breakthrough,
        going=state.going if ask and ask.kind in (Asked.MOVE, Asked.ADMIN) else None,
        battles=[_battle(state, it, seat) for it in state.battles],
        fought=state.fought,
        due=state.due[seat] if seat else [],
        task_forces=state.task_forces if seat == ALLIED else [],
        standing=state.standing.get(seat, {}) if seat else {},
        ask=ask,
    )


def _block(block: Block, *, own: bool) -> Block:
    if own:
        return block
    if block.shown:
        return Block(block.nation, block.area, block.marks, block.name, block.steps, shown=True)
    return Block(block.nation, block.area, block.marks)


def _battle(state: Ardennes, battle: Battle, seat: Seat | None) -> Battle:
    def stand(orders: Stand, *, own: bool) -> Stand:
        shown = any(it.shown and it.name == orders.point for it in state.front.blocks)
        return (
            orders
            if own
            else Stand(orders.chits, orders.point * (shown and (orders.named or orders.declared)))
        )

    attacks = seat == state.phasing
    defends = seat is not None and not attacks
    known = battle.defence.named or battle.defence.declared
    defence = stand(battle.defence, own=defends) if defends or known else Stand()
    return Battle(battle.area, stand(battle.attack, own=attacks), defence)


def _ask(state: Ardennes, seat: Seat | None) -> Ask | None:
    question = state.question
    if question is None or seat not in question.seats:
        return None
    if isinstance(question, Put):
        return Ask(Asked.CALLS, docket=question.docket)
    ask: Ask = question.ask  # type: ignore[attr-defined]
    return ask
