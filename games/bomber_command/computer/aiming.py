"""10.3, 10.4: the aimpoint, the load, and where the last bombs fall."""

from functools import lru_cache
from math import comb
from random import Random
from statistics import fmean

from games.bomber_command import card_rules, conditions, fires
from games.bomber_command.asks.aiming import Aim, concentration
from games.bomber_command.card_types import Effect
from games.bomber_command.cards import use_of
from games.bomber_command.computer import cardplay
from games.bomber_command.computer.chances import TWO_DICE
from games.bomber_command.computer.yields import Ground, burning, grounds, marked, promise
from games.bomber_command.kit import CityMap, Kit
from games.bomber_command.pieces import Bombing, Method, Pile
from games.bomber_command.routes import BOMBS
from games.bomber_command.rules.marking import MARKING, METHOD_MODIFIER, SIGNATURE_MODIFIER
from games.bomber_command.terms import COUNTRYSIDE, Area, Weather
from games.bomber_command.view import NightView
from games.core.orders import Answer, Order

USUAL_HE = (6, 9)
USUAL_SHIFTS = 2
GATHERING = 0.25
"""The share of the bombs beside the TI that shifts are expected to bring into a fire."""


@lru_cache(maxsize=65536)
def _on_the_markers(
    ground: Ground, behind: Ground, count: int, bombs: int, he: int, room: int
) -> float:
    """The mean over the blind draw (10.4.1), with one more bomb lying on the approach."""
    total = 0.0
    for drawn in range(max(0, count - bombs + he), min(he, count) + 1):
        chance = comb(he, drawn) * comb(bombs - he, count - drawn) / comb(bombs, count)
        for waiting, share in (((1, 0), he / bombs), ((0, 1), 1 - he / bombs)):
            total += chance * share * marked(ground, (drawn, count - drawn), room, behind, waiting)
    return total - behind.bomb


@lru_cache(maxsize=1024)
def _rings(city: CityMap, ti: Area) -> list[list[Area]]:
    rings: dict[int, list[Area]] = {}
    for area in city.areas:
        rings.setdefault(city.distance(ti, area), []).append(area)
    return [rings[ring] for ring in sorted(rings) if ring]


def _scattered(city: CityMap, land: dict[Area, Ground], ti: Area, bombs: int) -> float:
    """10.4.2: the bombs that miss the markers, and the fires that shifts may make of them."""
    total, share = 0.0, GATHERING
    for ring in _rings(city, ti):
        best = sorted((land[area] for area in ring), key=lambda it: -it.bomb)[: max(bombs, 0)]
        total += sum(it.bomb + share * it.fire / 4 for it in best)
        bombs, share = bombs - len(ring), GATHERING / 2
    return total


def _weather(kit: Kit, view: NightView, bombing: Bombing) -> Weather:
    return conditions.weather_in(kit, view.sky, kit.hex_of(bombing.city))


def _marking(
    kit: Kit, view: NightView, bombing: Bombing, cards: int
) -> dict[tuple[int, int], float]:
    """10.3.2: the chance of each drift, with the bombs that then fall on the markers."""
    city, weather = kit.cities[bombing.city], _weather(kit, view, bombing)
    by_radar = not city.oboe and bombing.method is not Method.NEWHAVEN
    modifier = METHOD_MODIFIER[bombing.method] - city.oboe - (weather is Weather.CLEAR) + cards
    modifier += SIGNATURE_MODIFIER[city.signature] * by_radar
    falls: dict[tuple[int, int], float] = {}
    for total, chance in TWO_DICE.items():
        _, drift, rows = next(row for row in MARKING if total + modifier <= row[0])
        fall = (drift, concentration(weather, rows))
        falls[fall] = falls.get(fall, 0) + chance
    return falls


def aim(kit: Kit, view: NightView, rng: Random) -> Answer:
    """The aimpoint and approach that score most, over every marking roll and drift."""
    prompt = Aim(kit, view)
    bombing, city, fixed = fires.copied(prompt.bombing), prompt.city, prompt.ask.among
    plays = cardplay.playable(kit, view, Effect.MODIFY)
    cards = sum(card_rules.amount(play, view.turn, view.sky, bombing) for play in plays)
    falls = _marking(kit, view, bombing, cards)
    ways = range(6) if bombing.drift is None else [bombing.drift]
    shape = prompt.verbs["aim"].parts[0](prompt.blank(), ())
    assert shape is not None
    ranked = []
    for choice in shape.offer():
        bombing.aimpoint = aimpoint = Area(int(choice.value))
        land = grounds(kit, bombing)
        totals = dict.fromkeys([int(fixed[0])] if fixed else range(6), 0.0)
        for (drift, count), chance in falls.items():
            for way in ways if drift else [0]:
                ti, share = aimpoint, chance / (len(ways) if drift else 1)
                for _ in range(drift):
                    ti = city.around(ti)[way] if ti else ti
                if ti == COUNTRYSIDE:
                    continue
                rest, around = _scattered(city, land, ti, BOMBS - count), city.around(ti)
                for heading in totals:
                    pile = max(
                        _on_the_markers(
                            land[ti], land[around[heading]], count, BOMBS, he, bombing.creepback
                        )
                        for he in USUAL_HE
                    )
                    totals[heading] += share * (pile + rest)
        ranked += [(total, aimpoint, heading) for heading, total in totals.items()]
    _, aimpoint, heading = max(ranked)
    approach = [] if fixed else [city.around(aimpoint)[heading]]
    return (Order.of("aim", aimpoint, approach), *cardplay.orders_for(plays))


def _gathered(ground: Ground, share: float) -> float:
    """What a shift gains by bringing random bombs together here. `share` of them are HE."""
    count = 3 if ground.terrain in fires.WORKS else 2
    mean = sum(
        comb(count, he) * share**he * (1 - share) ** (count - he) * burning(ground, he, count - he)
        for he in range(count + 1)
    )
    return (mean - count * ground.bomb) / (count - 1)


def _kindling(city: CityMap, land: dict[Area, Ground], bombing: Bombing) -> list[Ground]:
    """Where shifts may start a fire: the aimpoint, and the two rings that the other bombs fill."""
    rings = _rings(city, bombing.ti) if bombing.ti else [list(city.areas)]
    areas = [*rings[0], *(area for ring in rings[:2] for area in ring)]  # The nearer counts twice.
    return [land[bombing.aimpoint or COUNTRYSIDE], *(land[it] for it in areas if land[it].fire)]


def load(kit: Kit, view: NightView, rng: Random) -> Answer:
    """The mix that burns best where the markers have come down."""
    assert view.ask and view.bombing
    bombing, bombs = view.bombing, view.ask.count
    city, land = kit.city_map(bombing.city), grounds(kit, bombing)
    ti, behind = bombing.ti or COUNTRYSIDE, land[bombing.approach or COUNTRYSIDE]
    plays = cardplay.playable(kit, view, Effect.MODIFY) if land[ti].fire else []
    count = concentration(_weather(kit, view, bombing), bombing.shift + int(view.ask.among[0]))
    count = min(bombs, count + sum(use_of(play).amount for play in plays))
    near = _kindling(city, land, bombing)

    def score(he: int) -> float:
        pile = _on_the_markers(land[ti], behind, count, bombs, he, bombing.creepback)
        shifts = fmean(_gathered(ground, he / bombs) for ground in near)
        return pile + USUAL_SHIFTS * shifts

    return (Order.of("he", max(range(bombs + 1), key=score)), *cardplay.orders_for(plays))


def place(kit: Kit, view: NightView, rng: Random) -> Answer:
    """All that are left at once: on the dearest ground, and next to bombs that they could join."""
    assert view.ask and view.bombing
    city, land = kit.city_map(view.bombing.city), grounds(kit, view.bombing)
    piles, ring = view.bombing.piles, fires.open_ring(kit, view.bombing)
    chosen: list[Area] = []

    def merit(area: Area) -> float:
        old = piles.get(area, Pile())
        company = sum(
            land[each].fire + land[area].fire
            for each in city.around(area)
            if each and (each in chosen or each in piles)
        )
        return (
            land[area].bomb + promise(land[area], old.old_he, old.old_incendiaries) + company / 100
        )

    for _ in range(min(view.ask.count, len(ring))):
        chosen.append(max((area for area in ring if area not in chosen), key=merit))
    return (Order.of("place", chosen if view.ask.about else sorted(chosen)),)
