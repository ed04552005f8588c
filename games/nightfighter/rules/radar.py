"""13.0, 24.2.3, 24.3.2, 24.4, 25.0: search counters, and what the umpire answers."""

from collections.abc import Iterable

from msgspec.structs import replace

from games.core.calls import Call, Offer, Picks
from games.core.hexes import Hex, Spot, distance
from games.core.seats import Seat
from games.core.state import Step
from games.core.words import listed
from games.nightfighter import grid
from games.nightfighter.pieces import H2S_NUMBER, Bomber, Search
from games.nightfighter.plans import jamming_of
from games.nightfighter.rules.choosing import Umpiring
from games.nightfighter.sortie import Sortie
from games.nightfighter.terms import FORWARD_HOMERS, Arc, Gear, Jamming, Phase, Radar, Role

MEW_SWEEPS = 5
RULES = {
    Radar.SEARCH: "13.1.1",
    Radar.GCI: "25.1",
    Radar.MEW: "25.2",
    Radar.FLENSBURG: "24.2.3",
    Radar.NAXOS: "24.3.2",
    Radar.SERRATE: "24.4",
}


class RadarPhase(Step, tag="radar phase"):
    """13.1.1, 13.1.3: last turn's counters are gone, and these are all down before any answer."""

    searches: list[Search]

    def run(self, sortie: Sortie) -> None:
        sortie.phase = Phase.RADAR
        searches = [
            search
            for search in self.searches
            if not search.fighter or sortie.fighters[search.fighter].flying
        ]
        if sortie.has_umpire and any(_is_a_bluff(sortie, search) for search in searches):
            text = f"A sweep with nothing to point at may follow the phantom in {sortie.phantom}."
            sortie.confide("phantom", text, "13.1.2")
        if searches:
            sortie.then(Sweeps(searches=searches))


class Sweeps(Umpiring, tag="sweeps"):
    title = "Radar sweeps"

    searches: list[Search]

    def chooser(self, sortie: Sortie, calls: list[Call]) -> Seat | None:
        """24.5.1: the player knows that a jammed set gives no sweep."""
        clear = any(jamming_of(sortie.kit, it.kind) is Jamming.NONE for it in self.searches)
        return super().chooser(sortie, calls) if clear else None

    def question(self, sortie: Sortie) -> str:
        return "Place each sweep. All of these hexes are truthful, so pick the least helpful (5.0)."

    def pose(self, sortie: Sortie) -> list[Call]:
        return [
            Call(key, key, "13.1.2" if search.kind is Radar.SEARCH else RULES[search.kind], offers)
            for search in self.searches
            for key, offers in _sweeps(sortie, search).items()
        ]

    def settle(self, sortie: Sortie, picks: Picks) -> None:
        for search in self.searches:
            ranges = [distance(search.hex, it.hex) for it in _heard(sortie, search)]
            heavy = jamming_of(sortie.kit, search.kind) is Jamming.HEAVY
            answered = replace(
                search,
                contact=any(each <= search.value for each in ranges),
                exact=search.kind is Radar.GCI and 0 in ranges and not heavy,  # 25.1.1, 24.5.1
                # In map order, since MEW's own order would tell which bomber is nearest.
                sweeps=tuple(sorted(Hex(picks[key]) for key in _sweeps(sortie, search))),
            )
            sortie.report.searches.append(answered)
            kind = "contact" if answered.contact else "sweep"
            sortie.announce(kind, in_words(answered), RULES[search.kind])


def in_words(search: Search) -> str:
    found = "contact" if search.contact else "no contact"
    found = "a bomber is in that very hex" if search.exact else f"{found} within {search.value}"
    if not search.sweeps:
        sweeps = ""
    elif search.kind in (Radar.GCI, Radar.MEW):
        sweeps = f"; plot{'s' * (len(search.sweeps) > 1)} at {listed(search.sweeps)}"
    else:
        way = next(it for it in range(6) if grid.step(search.hex, it) == search.sweeps[0])
        sweeps = f"; the sweep points {grid.COMPASS[way]}"
    return f"{search.counter} at {search.hex}: {found}{sweeps}."


def _heard(sortie: Sortie, search: Search) -> list[Bomber]:
    """The aircraft that this kind of set can find, nearest first. 24.0: none can switch off."""

    def emits(bomber: Bomber) -> bool:
        match search.kind:
            case Radar.FLENSBURG:  # 24.2.1, 24.2.2
                return not {Gear.MONICA, Gear.VILLAGE_INN}.isdisjoint(bomber.fit.gear)
            case Radar.NAXOS:  # 24.3.1
                fitted = sortie.kit.conditions.h2s and bomber.role is not Role.INTRUDER
                return fitted and bomber.number == H2S_NUMBER
            case Radar.SERRATE:
                return bool(bomber.fit.ai) and sortie.kit.ai_sets[bomber.fit.ai].serrate
        return True

    return sorted(filter(emits, sortie.aloft), key=lambda it: distance(search.hex, it.hex))


def _sweeps(sortie: Sortie, search: Search) -> dict[str, tuple[Offer, ...]]:
    """The hexes that are legal for each sweep counter that this search earns."""
    hexes = [bomber.hex for bomber in _heard(sortie, search)]
    contacts = [hex_ for hex_ in hexes if distance(search.hex, hex_) <= search.value]
    if search.kind is Radar.MEW:  # 25.2.1, 25.2.2
        return {
            f"{search.counter} plot {number}": _offers(grid.within(hex_, hex_ not in contacts))
            for number, hex_ in enumerate(hexes[:MEW_SWEEPS], 1)
        }
    if contacts or jamming_of(sortie.kit, search.kind) is not Jamming.NONE:  # 24.5.1
        return {}
    hexes = [hex_ for hex_ in hexes if _earns_a_sweep(sortie, search, hex_)]
    nearest = [it for it in hexes if distance(search.hex, it) == distance(search.hex, hexes[0])]
    if search.kind is Radar.GCI:  # 25.1
        plots = {each for hex_ in nearest for each in grid.within(hex_, 1)}
        return {search.counter: _offers(plots)} if plots else {}
    if nearest:  # 13.1.2
        ways = {each for hex_ in nearest for each in _towards(search.hex, hex_)}
        return {search.counter: _offers(ways)}
    misleading = _towards(search.hex, _pretence(sortie, search))
    return {search.counter: _offers(grid.around(search.hex), misleading)}


def _is_a_bluff(sortie: Sortie, search: Search) -> bool:
    return any(not it.weight for offers in _sweeps(sortie, search).values() for it in offers)


def _earns_a_sweep(sortie: Sortie, search: Search, hex_: Hex) -> bool:
    """Whether a bomber there would be missed, and pointed to."""
    if search.kind in FORWARD_HOMERS:
        at = sortie.fighters[search.fighter]
        if not grid.in_arc(at.hex, at.facing, Arc.WIDE, hex_):
            return False
    return distance(search.hex, hex_) > search.value


def _pretence(sortie: Sortie, search: Search) -> Hex:
    """The hex nearest the phantom that could truly earn a sweep. Any other would show the bluff."""
    if _earns_a_sweep(sortie, search, sortie.phantom):
        return sortie.phantom
    hexes = (hex_ for hex_ in grid.HEXES if _earns_a_sweep(sortie, search, hex_))
    return min(hexes, key=lambda hex_: distance(sortie.phantom, hex_), default=sortie.phantom)


def _towards(hex_: Hex, goal: Hex) -> list[Hex]:
    least = min(distance(each, goal) for each in grid.around(hex_))
    return [each for each in grid.around(hex_) if distance(each, goal) == least]


def _offers(hexes: Iterable[Hex], favoured: list[Hex] | None = None) -> tuple[Offer, ...]:
    return tuple(
        Offer(hex_, hex_, weight=int(not favoured or hex_ in favoured), spot=Spot(hex_, 0))
        for hex_ in sorted(hexes)
    )
