"""8.1, 10.2.5: an RAF formation's move, by its order or in pursuit."""

from games.burning_blue import endurance, plots
from games.burning_blue.battle import Battle
from games.burning_blue.board import THAMES_ROW
from games.burning_blue.pieces import Formation, Move
from games.burning_blue.rules import airfields, attacks, flying, losses, parting, signals, tallies
from games.burning_blue.rules.choosing import Choice
from games.burning_blue.terms import LEVEL, Duty, Phase
from games.core.calls import Call, Offer, Picks
from games.core.words import capitalised

MOST_CLIMB = 8  # 8.1.5


def begin(battle: Battle, formation: Formation) -> None:
    if battle.phase == Phase.PURSUIT:
        battle.then(Pursue(formation=formation.id))
        return
    path = list(battle.board.path(formation.at, formation.to))
    if formation.duty is Duty.LINE:  # 10.3.3
        lap = [
            *battle.board.path(formation.to, formation.back),
            *battle.board.path(formation.back, formation.to),
        ]
        path += lap * plots.FIGHTER_MP
    flying.begin(battle, formation, plots.FIGHTER_MP, path).path = path


class Pursue(Choice, tag="pursue", kw_only=True):
    """12.2, 12.3, 20.4: a pursuer picks its height, or gives up if not placed to attack."""

    title = "Pursuit"
    subject = "chase"

    formation: str

    def question(self, state: Battle) -> str:
        return "If it gives up it does not move this turn, and then takes its orders again."

    def pose(self, state: Battle) -> list[Call]:
        formation = state.room.formations[self.formation]
        raid, orders = state.quarry(formation), state.desk.orders.get(formation.units[0])
        assert raid is not None
        offers = [Offer("pursue", f"Pursue Hostile {formation.tally}")]
        top = min(state.height(formation) + MOST_CLIMB, flying.ceiling(state, formation))
        offers += [
            Offer(str(height), f"Angels {height}", "Pursue, making for this height", weight=0)
            for height in range(state.height(raid), top + 1, LEVEL)
            if height != flying.chase(state, formation)
        ]
        if state.room.leader(formation).scout or not attacks.in_reach(state, formation):
            away = self.policy(state) == "coast" and raid.at not in state.board.over_england
            recalled = orders and orders.shun == formation.tally
            offers.append(
                Offer("drop", "Give up", weight=2 * bool(away or recalled), declines=True)
            )
        return [Call("pursuit", capitalised(state.room.title(formation)), "12.3", tuple(offers))]

    def settle(self, state: Battle, picks: Picks) -> None:
        formation = state.room.formations[self.formation]
        if picks["pursuit"] == "drop":
            tallies.drop(state, formation, "gives up on", "12.3")
        else:
            height = None if picks["pursuit"] == "pursue" else int(picks["pursuit"])
            flying.start_chase(state, formation, height)


def spend(battle: Battle, formation: Formation, move: Move) -> bool:
    chasing = battle.phase == Phase.PURSUIT and formation.tally
    wanted = (
        flying.chase(battle, formation) if chasing else signals.wanted_height(battle, formation)
    )
    start, gliding = formation.at, formation.duty is Duty.PANCAKE
    if not flying.spend(battle, formation, move.path, wanted, gliding=gliding):
        return False
    if formation.at != start:
        del move.path[0]
        if formation.duty is Duty.LINE and formation.at == formation.to:
            formation.to, formation.back = formation.back, formation.to
        _cross_the_thames(battle, formation)
    battle.then(*attacks.interruptions(battle, formation))
    return True


def _cross_the_thames(battle: Battle, formation: Formation) -> None:
    """20.3.2"""
    room, ground = battle.room, battle.board.hexes.get(formation.at)
    twelve = battle.kit.group(room.leader(formation).sector) == 12
    if twelve and ground and ground.row <= THAMES_ROW and not room.came_south:
        room.came_south = True
        if battle.kit.conditions.south_confuses:
            losses.shift_picture(battle, 1, "20.3.2")


def finish(battle: Battle, formation: Formation, move: Move) -> None:
    orders = battle.desk.orders.get(formation.units[0])
    arrived = formation.at == formation.to
    flying.through_cloud(battle, formation, move)
    if formation.duty is Duty.PANCAKE:
        if arrived and battle.height(formation) <= endurance.LANDING_HEIGHT:
            airfields.land(battle, formation)
    elif arrived and move.flown and orders and orders.duty is Duty.VECTOR:
        battle.desk.news.append("arrived")
    parting.recall(battle, [it.name for it in battle.members(formation) if it.broken], "")
    battle.then(attacks.Engage(stack=formation.id, moving=True))
