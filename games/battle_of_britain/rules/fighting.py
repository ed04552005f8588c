"""Who is in the air combat in hand. `hand` is `BRITISH`, or the raid's colour."""

from games.battle_of_britain.battle import Battle
from games.battle_of_britain.pieces import Fight, Pair, Plane, Raid
from games.battle_of_britain.rules.choosing import told_apart
from games.battle_of_britain.terms import BRITISH
from games.core.seats import Seat


def current(battle: Battle) -> tuple[Fight, Raid]:
    assert battle.fight is not None
    return battle.fight, battle.table.raid(battle.fight.raid)


def other(battle: Battle, hand: Seat) -> Seat:
    return current(battle)[1].seat if hand == BRITISH else BRITISH


def planes(battle: Battle, hand: Seat) -> list[Plane]:
    _, raid = current(battle)
    return battle.table.facing(raid).planes if hand == BRITISH else raid.planes


def members(pair: Pair, hand: Seat) -> list[int]:
    return pair.british if hand == BRITISH else pair.german


def unpaired(battle: Battle, hand: Seat) -> dict[int, Plane]:
    fight, raid = current(battle)
    paired = {place for pair in fight.pairs for place in members(pair, hand)}
    return {
        place: plane
        for place, plane in enumerate(planes(battle, hand))
        if plane.flying and place not in paired and (hand != BRITISH or plane.raid == raid.seat)
    }


def leads(battle: Battle, pair: Pair, hand: Seat) -> tuple[Plane, Plane]:
    """That side's plane in the pair, and its opponent."""
    own, enemy = (planes(battle, it)[members(pair, it)[0]] for it in (hand, other(battle, hand)))
    return own, enemy


def pair_names(battle: Battle, hand: Seat) -> dict[str, str]:
    pairs = (leads(battle, pair, hand) for pair in current(battle)[0].pairs)
    return told_apart({at: f"{own.card} against {foe.card}" for at, (own, foe) in enumerate(pairs)})
