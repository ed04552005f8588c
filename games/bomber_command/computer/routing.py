"""What a route is expected to cost Britain, and the cheapest of many that are tried."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from random import Random

from games.bomber_command import conditions, flight, router, routes
from games.bomber_command.computer.chances import DISRUPTION_VP, at_least, attack_vp
from games.bomber_command.kit import Kit, clamped
from games.bomber_command.routes import Track
from games.bomber_command.terms import BERLIN, Status
from games.bomber_command.view import NightView
from games.core.hexes import Hex, distance

Tolls = dict[Hex, float]

USUAL_STRENGTH = 2
AIRFIELD_REACH = 4
PER_HEX = 0.45
MANNED = 0.12
"""The chance of a GCI attack in a Himmelbett hex, for each unit that is based close by."""
WAITING_AT_BEACON = 0.04
"""The share of the units within reach that wait at any one beacon."""
IN_THE_STREAM = 0.015
RIDE = 2.5
WHIM = 0.25
"""How far each night's tolls are bent at random, so that no route can be counted on."""
TRIES = 120
WIDEST_DETOUR = 3


def tolls(kit: Kit, view: NightView, rng: Random) -> Tolls:
    """The VP that a main force may expect to lose in each hex."""
    bases = [
        (name, kit.costs_to(kit.units[name].hex), 1 + flight.strength(kit, fighter))
        for name, fighter in view.fighters.items()
        if fighter.status is not Status.REMOVED and kit.twin_engined(name)
    ]
    passes = 2 if kit.scenario == BERLIN else 1  # 9.1.2
    needed = clamped(kit.jamming, view.air.jamming)
    whims = {zone: rng.lognormvariate(0, WHIM) for zone in view.sky.weather}
    found = {}
    for hex_, row in kit.hexes.items():
        sky = conditions.weather_modifier(kit, view.sky, hex_).amount + view.sky.visibility
        near = sum(weight for _, costs, weight in bases if costs[hex_] <= AIRFIELD_REACH) / 3
        beacons = sum(distance(hex_, it.hex) <= 1 for it in kit.beacons.values())
        share = IN_THE_STREAM * row.land + WAITING_AT_BEACON * min(beacons, 2) * at_least(
            needed - sky
        )
        toll = PER_HEX + near * share * RIDE * attack_vp(kit, "tame_boar", USUAL_STRENGTH + sky)
        if row.himmelbett:
            posted = sum(
                flight.gci_hex(kit, name, hex_) and costs[hex_] <= 2 for name, costs, _ in bases
            )
            toll += min(1, MANNED * posted) * attack_vp(kit, "gci", USUAL_STRENGTH + sky)
        if row.area_flak is not None:
            toll += passes * attack_vp(kit, "flak", row.area_flak + sky)
        found[hex_] = toll * whims[row.division] * rng.lognormvariate(0, WHIM)
    return found


@lru_cache(maxsize=512)
def _by_two_legs(kit: Kit, starts: tuple[Hex, ...], goal: Hex) -> list[tuple[Track, int]]:
    """Every short way from one of `starts` by one leg or two, with its number of turns."""
    longest = min(distance(start, goal) for start in starts) + WIDEST_DETOUR
    found: dict[Track, int] = {}
    for start in starts:
        for leg in router.legs_from(kit, start).get(goal, ()):
            found[start, *leg] = 0
        for turn, firsts in router.legs_from(kit, start).items():
            if distance(start, turn) + distance(turn, goal) <= longest:
                for first in firsts:
                    for second in router.legs_from(kit, turn).get(goal, ()):
                        found.setdefault((start, *first, *second), 1)
    return [(track, turns) for track, turns in found.items() if len(set(track)) == len(track)]


def ways(kit: Kit, rng: Random, starts: tuple[Hex, ...], goal: Hex) -> Iterator[tuple[Track, int]]:
    """Tracks from `starts` to the goal: the shortest, those of two legs, and some of three."""
    shortest = router.shortest_from(kit, starts)[goal]
    yield shortest, max(0, len(routes.leg_ends(shortest)) - 1)
    yield from _by_two_legs(kit, starts, goal)
    last_legs = router.legs_from(kit, goal)
    turns = [
        it for it in last_legs if distance(it, goal) <= len(shortest) // 2 and it not in starts
    ]
    for _ in range(TRIES if turns else 0):
        turn = rng.choice(turns)
        if before := _by_two_legs(kit, starts, turn):
            track, count = rng.choice(before)
            track += (*rng.choice(last_legs[turn])[-2::-1], goal)
            if len(set(track)) == len(track):
                yield track, count + 1


def cost(track: Sequence[Hex], toll: Tolls) -> float:
    return sum(map(toll.__getitem__, track))


def cheapest(kit: Kit, rng: Random, goal: Hex, toll: Tolls, per_hex: float = 0) -> Track:
    """There and back. Only the turns on the way out cause disruption (4.2.1)."""
    out, _ = min(
        ways(kit, rng, kit.entries, goal),
        key=lambda way: cost(way[0], toll) + per_hex * len(way[0]) + DISRUPTION_VP * way[1],
    )
    home, _ = min(
        ways(kit, rng, kit.exits, goal), key=lambda way: cost(way[0], toll) + per_hex * len(way[0])
    )
    return out + home[-2::-1]
