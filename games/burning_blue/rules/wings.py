"""20.2.1, 20.2.6: squadrons form a wing over an airfield."""

from games.burning_blue import control
from games.burning_blue.battle import Battle
from games.burning_blue.pieces import Formation, Orders, whole
from games.burning_blue.rules import airfields
from games.burning_blue.rules.flying import BALBO
from games.burning_blue.terms import Duty
from games.core.state import Step
from games.core.words import listed

FORMS, FORMS_IN_BAD_WEATHER = 4, 1


class Gather(Step, tag="gather"):
    def run(self, state: Battle) -> None:
        for orders in dict.fromkeys(
            it for it in state.desk.orders.values() if it.duty is Duty.WING
        ):
            mates = [name for name in orders.mates if _is_coming(state, name, orders)]
            found = [state.room.formation_of(name) for name in mates]
            formations = list({it.id: it for it in found if it}.values())
            if mates and all(found) and len(formations) == 1:
                state.desk.orders |= dict.fromkeys(
                    mates, orders.after or Orders(Duty.ORBIT, orders.to)
                )
            elif mates and all(found):
                _try(state, formations, orders)


def _is_coming(battle: Battle, name: str, orders: Orders) -> bool:
    """Those that have been called away, or have gone after the enemy, are not waited for."""
    own, formation = battle.desk.orders.get(name), battle.room.formation_of(name)
    busy = formation and (formation.tally or battle.entangled(formation))
    return own is not None and own.mates == orders.mates and not busy


def _try(battle: Battle, formations: list[Formation], orders: Orders) -> None:
    leader, height = formations[0], battle.height(formations[0])
    if height > control.WING_HEIGHT or any(
        (it.at, battle.height(it)) != (orders.to, height) for it in formations
    ):
        leader.gathered = 0
        return
    units = [unit for each in formations for unit in battle.members(each)]
    most = (
        FORMS_IN_BAD_WEATHER if battle.room.sky.at(battle.board, orders.to, height).bad else FORMS
    )
    roll = battle.roll(1)
    leader.gathered += roll.total <= most
    names = listed(unit.name for unit in units)
    text = f"{names} try to form up over {battle.board.name(orders.to)}, needing {most} or less."
    battle.announce("gathering", text, "20.2.1", roll, minor=True)
    if leader.gathered > (whole(units) >= BALBO):
        airfields.join(battle, formations, orders)
