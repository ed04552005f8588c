"""10.1, 18.1: what the RAF's controller can do, from the open table alone."""

import math
from collections.abc import Sequence

from games.burning_blue import components as rows
from games.burning_blue import endurance
from games.burning_blue.board import THAMES_ROW
from games.burning_blue.kit import Kit
from games.burning_blue.pieces import Formation, Orders, Squadron
from games.burning_blue.plots import FIGHTER_MP
from games.burning_blue.room import Contact, Room
from games.burning_blue.sky import Cloud
from games.burning_blue.terms import Duty, Site, Spot

THREAT_RANGE = 5  # 10.3.4
ADVANTAGE = 4  # 13.3.3
USUAL_HEIGHT = 16
WING_HEIGHT = 10  # 20.2.1
LOOK_AHEAD = 8


def in_command(kit: Kit, room: Room, squadron: Squadron, at: Spot) -> bool:
    """10.1.1, 10.1.2, 16.4.2, 20.3.1"""
    partner = kit.sectors[squadron.sector].partner if kit.conditions.shared_control else None
    rooms = [it for it in (squadron.sector, partner) if it and it not in room.dead_rooms]
    masts = (mast for sector in rooms for mast in kit.transmitters[sector])
    return any(squadron.vhf or kit.board.distance(mast, at) <= room.hf_range for mast in masts)


def hears(kit: Kit, room: Room, formation: Formation) -> bool:
    """20.2.2"""
    return in_command(kit, room, room.leader(formation), formation.at)


def capacity(kit: Kit, room: Room, field: str) -> int:
    """18.1.1: the units that it can send off or take in each turn, or 0 while it is closed."""
    place, state = kit.fields[field], room.field_at(field)
    misty = room.sky.at(kit.board, place.hex, 0) is Cloud.MIST  # 19.2.9
    if misty or state.frozen >= room.now:  # 16.4.1
        return 0
    return max((2 if place.kind is Site.SECTOR else 1) - state.damage, 0)


def scramble_limit(room: Room) -> int:
    """20.1.1"""
    return max(room.limit + room.extra, 0)


def threatened(kit: Kit, contacts: Sequence[Contact], field: str) -> bool:
    spot = kit.fields[field].hex
    return any(it.shown and kit.board.distance(it.at, spot) <= THREAT_RANGE for it in contacts)


def nearest_field(kit: Kit, room: Room, at: Spot, fields: Sequence[str]) -> str:
    """An open one, if any is."""
    return min(
        fields,
        key=lambda name: (
            not capacity(kit, room, name),
            kit.board.distance(at, kit.fields[name].hex),
        ),
    )


def own_field(kit: Kit, room: Room, squadron: Squadron, at: Spot) -> str:
    return nearest_field(kit, room, at, endurance.homes(squadron))


def barred_patrol(kit: Kit, squadrons: Sequence[Squadron], spot: Spot) -> str:
    """20.3.2: why these, flying as one, may not orbit or end a patrol line there."""
    leader, allowed = squadrons[0], rows.names(kit.conditions.south_wings.lower())
    wing = len(squadrons) > 1 and not {"any", leader.parent.lower()}.isdisjoint(allowed)
    if kit.group(leader.sector) == 12 and kit.board.is_south(spot) and not wing:
        return (
            f"{leader.title} is 12 Group's, and may not patrol south of row {THAMES_ROW} (20.3.2)."
        )
    return ""


def can_reach(kit: Kit, spot: Spot) -> bool:
    """20.3.3"""
    board, anywhere = kit.board, next(iter(kit.fields.values())).hex
    way = board.path(anywhere, spot) if spot in board.boxes else ()
    return not any(each in board.boxes and board.boxes[each].closed_to_raf for each in way)


def forecast(kit: Kit, contact: Contact, turns: int) -> Spot:
    """Where it will be if it holds the course and speed of its last two moves.

    One with no track yet is taken to make for the nearest English coast.
    """
    board, track = kit.board, contact.track[-3:]
    if contact.orbiting:
        return contact.at
    if contact.bound or len(track) < 2 or any(fix.at in board.boxes for fix in track):
        goal = contact.bound or min(
            board.england, key=lambda it: (board.distance(contact.at, it), it)
        )
        return (contact.at, *board.path(contact.at, goal)[: 3 * turns])[-1]
    (x1, y1), (x2, y2), (x, y) = (board.xy(it) for it in (track[0].at, track[-1].at, contact.at))
    steps = (each / (len(track) - 1) for each in range(turns, 0, -1))
    ahead = (board.hex_at(x + (x2 - x1) * step, y + (y2 - y1) * step) for step in steps)
    return next((spot for spot in ahead if spot), contact.at)


def wanted_height(
    kit: Kit, squadrons: Sequence[Squadron], orders: Orders, contact: Contact | None
) -> int:
    height = orders.height
    if height is None and contact and contact.height is not None:
        height = contact.height + ADVANTAGE
    elif height is None:
        height = max(squadrons[0].height, USUAL_HEIGHT)
    if orders.duty is Duty.WING:
        height = min(height, WING_HEIGHT)
    return min(height, *(kit.aircraft[it.aircraft].ceiling for it in squadrons))


def aim(kit: Kit, room: Room, squadron: Squadron, at: Spot, contact: Contact, height: int) -> Spot:
    """10.3.1: the vector that meets a raid soonest at this height.

    It stays over England, within radio range and clear of the Channel patrols.
    """
    board = kit.board
    climbing = math.ceil(max(height - ADVANTAGE - squadron.height, 0) / 3)

    def safe(spot: Spot) -> bool:
        friendly = spot in board.england or spot not in board.patrolled
        return spot in board.over_england and friendly and in_command(kit, room, squadron, spot)

    course = [forecast(kit, contact, turns) for turns in range(1, LOOK_AHEAD + 1)]
    for turns, spot in enumerate(course, 1):
        if safe(spot) and board.distance(at, spot) + climbing <= FIGHTER_MP * turns + 1:
            return spot
    goal = next((spot for spot in course if spot in board.england), course[0])
    return next((spot for spot in reversed(board.path(at, goal)) if safe(spot)), at)
