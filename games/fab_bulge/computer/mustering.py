"""The Reinforcement phase, and supply from the air."""

from games.core.orders import Answer, Order
from games.fab_bulge import arrivals, supply
from games.fab_bulge.computer.appraisal import Appraisal
from games.fab_bulge.computer.clashes import asset, troop
from games.fab_bulge.terms import ALLIED, GERMAN, Kind

SITES = 24
KEPT = (Kind.FUEL, Kind.ENGINEER, Kind.STAFF, Kind.ARMOUR, Kind.ROCKETS, Kind.ARTILLERY)
"""4.1: the Used assets to take back, best first."""


def reinforce(appraisal: Appraisal) -> Answer:
    kit, view, side = appraisal.kit, appraisal.view, appraisal.side
    front, layout, orders = view.front.copy(), appraisal.start, []
    if spare := arrivals.keepable(front, side):
        order = [*KEPT, *Kind]
        kept = min(spare, key=lambda it: order.index(kit.kind(it)))
        arrivals.keep(front, side, kept)
        orders.append(Order.of("keep", kept))
    if guns := arrivals.scrappable(kit, front, side):
        boxes = front.ground.boxes[GERMAN]
        living = [*boxes.cup, *boxes.available, *boxes.used]
        orders.append(Order.of("scrap", max(guns, key=lambda it: (living.count(it), it))))
    options = {it.unit: arrivals.listed_entries(kit, front, it, view.turn) for it in view.due}
    for due in sorted(view.due, key=lambda it: len(options[it.unit])):
        if entries := arrivals.listed_entries(kit, front, due, view.turn):
            area = max(entries, key=lambda it: appraisal.pull[it])
            block = arrivals.enter(kit, front, due.unit, area, kit.arrivals[due.unit].steps)
            layout = layout.with_unit(troop(kit, block), area)
            orders.append(Order.of("enter", due.unit, area))
    places = []
    sites = arrivals.post_sites(kit, view.front, view.options)[:SITES]
    for chit in view.task_forces if sites else ():
        post = asset(kit, chit)
        places.append(max(sites, key=lambda it: appraisal.score(layout.with_post(post, it))))
        layout = layout.with_post(post, places[-1])
    return (*orders, *[Order.of("place", places)] * bool(places))


def airlift(appraisal: Appraisal) -> Answer:
    """17.21: a drop lasts until the next Supply phase, so only the Allies' own scores."""
    kit, view = appraisal.kit, appraisal.view

    def need(area: int) -> float:
        power = sum(it.power for it in appraisal.start.stacks.get(area, ()))
        scores = view.phasing == ALLIED and area in appraisal.start.held
        return 0.15 * power + scores * kit.areas[area].objective

    areas = sorted(supply.starved(kit, view.front, view.options), key=need, reverse=True)
    missions = len(view.front.available(kit, ALLIED, Kind.AIR))
    drops = [it for it in areas[:missions] if need(it) > 0.25]
    return (Order.of("supply", drops),) if drops else ()
