"""The small choices: set-up, patrols, and those that standing orders usually make."""

from random import Random

from games.bomber_command import conditions, flight, policies
from games.bomber_command.asks.patrols import standing_sorties
from games.bomber_command.asks.picks import CITIES_STRIPPED, PATROLS_TAKEN, patrol_names
from games.bomber_command.kit import Kit
from games.bomber_command.terms import BERLIN, BRITISH, ENGLAND, UnitId, Zone
from games.bomber_command.view import NightView
from games.core.hexes import Hex
from games.core.orders import Answer, Order


def patrol_pool(kit: Kit, view: NightView, rng: Random) -> Answer:
    """The strongest: most units take off once, so a quick return counts for little."""
    ranked = sorted(range(len(kit.patrols)), key=lambda index: -kit.patrols[index])
    return (Order.of("take", sorted(patrol_names(kit)[it] for it in ranked[:PATROLS_TAKEN])),)


def zones(kit: Kit, view: NightView, rng: Random) -> Answer:
    """Thick weather may run out (12.1.1), so England and the targets draw last."""
    last = [*(kit.zone(kit.hex_of(target.city)) for target in view.targets), Zone.ENGLAND]
    return (Order.of("order", sorted(Zone, key=lambda zone: zone in last)),)


def moon(kit: Kit, view: NightView, rng: Random) -> Answer:
    """As little moon as can be."""
    assert view.ask is not None
    return (Order.of("turn", view.ask.among[-1 if view.ask.about == "rises" else 0]),)


def redeploy(kit: Kit, view: NightView, rng: Random) -> Answer:
    """The flak that is least likely to see a main force."""

    def loss(name: str) -> tuple[int, int]:
        flak = kit.cities[name].flak
        guns = 0 if flak is None else flak + 1
        return guns * sum(chit.city == name for chit in kit.chits), guns

    cities = sorted((name for name, city in kit.cities.items() if city.map), key=loss)
    return (Order.of("strip", sorted(cities[:CITIES_STRIPPED])),)


def patrols(kit: Kit, view: NightView, rng: Random) -> Answer:
    assert view.ask is not None
    if policies.policy(view.standing, BRITISH, "patrols") == "hold":
        return ()
    return tuple(
        Order.of("patrol", it.strength, it.unit, "airfield" if it.airfield else "aircraft")
        for it in standing_sorties(kit, view, view.ask)
    )


def intruders(kit: Kit, view: NightView, rng: Random) -> Answer:
    """Those that were sent to England."""
    assert view.ask is not None
    bound = [name for name, mission in view.missions.items() if mission.hex == ENGLAND]
    units = [name for name in view.ask.among if name in bound]
    return (Order.of("intrude", units[: 1 if view.scenario == BERLIN else None]),) if units else ()


def air_defence(kit: Kit, view: NightView, rng: Random) -> Answer:
    assert view.ask is not None

    def threat(name: str) -> tuple[bool, int]:
        fighter = view.fighters[UnitId(name)]
        return not fighter.rtb, flight.strength(kit, fighter)

    return (Order.of("attack", max(view.ask.among, key=threat)),) if view.ask.among else ()


def intrude(kit: Kit, view: NightView, rng: Random) -> Answer:
    """Every intruder takes a stream, if one shows."""
    assert view.ask is not None
    units = [name for name, it in view.fighters.items() if it.hex == ENGLAND and not it.rtb]
    raid = view.ask.among.index("stream") if "stream" in view.ask.among else 0
    return (Order.of("attack", units, raid + 1),) if units else ()


def streams(kit: Kit, view: NightView, rng: Random) -> Answer:
    """A long stream is easier to find, which suits only a decoy."""
    assert view.ask is not None
    long = policies.policy(view.standing, BRITISH, "streams") == "long"
    raids = [
        raid.id
        for raid in view.raids
        if raid.id in view.ask.among and (long or raid.plot.aim is None)
    ]
    return (Order.of("stretch", raids),) if raids else ()


def weather_hex(kit: Kit, view: NightView, rng: Random) -> Answer:
    assert view.ask is not None
    murkiest = min(
        view.ask.among, key=lambda it: conditions.weather_modifier(kit, view.sky, Hex(it)).amount
    )
    return (Order.of("hex", murkiest),)


def drop_hex(kit: Kit, view: NightView, rng: Random) -> Answer:
    """Out of range if that can be (7.4.7), and otherwise far from its airfield."""
    assert view.ask is not None
    costs = kit.costs_to(kit.units[UnitId(view.ask.about)].hex)
    worst = max(view.ask.among, key=lambda it: (flight.out_of_range(kit, Hex(it)), costs[Hex(it)]))
    return (Order.of("hex", worst),)


def as_it_stands(kit: Kit, view: NightView, rng: Random) -> Answer:
    """For a prompt whose blank answer is the sound one."""
    return ()
