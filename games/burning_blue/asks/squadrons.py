"""The RAF's squadrons and flights as parts of an order, and its orders in words."""

from collections.abc import Iterable

from games.burning_blue.kit import Kit
from games.burning_blue.pieces import Formation, Orders, Squadron
from games.burning_blue.room import Room
from games.burning_blue.terms import Duty, Size, Spot, Status, Value
from games.burning_blue.view import BattleView
from games.core.shapes import Choice
from games.core.words import listed


def choice(squadron: Squadron, note: str) -> Choice:
    forms = ("No. {}", "{} Squadron", "No. {} Squadron") if squadron.size is Size.SQUADRON else ()
    return Choice(
        squadron.name, squadron.title, note, tuple(it.format(squadron.name) for it in forms)
    )


def barred(room: Room, why: str) -> list[Choice]:
    """Every squadron, so that one which a list leaves out is refused with the reason."""
    gone = {Status.SPLIT: "flies as A and B Flights", Status.DESTROYED: "has no aircraft left"}
    return [
        choice(it, "")._replace(
            barred=f"{it.title} {gone[it.status]}." if it.status in gone else f"{it.title} {why}"
        )
        for it in room.squadrons.values()
    ]


def with_flights(room: Room) -> dict[str, Squadron]:
    """3.3.1: every unit that can be named, with the flights that a ready squadron would make."""
    found = {
        it.name: it for it in room.squadrons.values() if it.grounded or it.status is Status.AIRBORNE
    }
    for squadron in list(found.values()):
        if squadron.status is Status.READY and squadron.can_split:
            found |= {flight.name: flight for flight in squadron.flights()}
    return found


def lacks_counters(kit: Kit, room: Room, names: Iterable[str]) -> str:
    """3.3.1: why these cannot all be flights."""
    known = with_flights(room)
    parents = {known[name].parent for name in names if name not in room.squadrons}
    out = sum(
        it.name != it.parent and it.status is not Status.DESTROYED for it in room.squadrons.values()
    )
    most = kit.values[Value.FLIGHTS]
    return f"There are only {most} flight counters (3.3.1)." * (out + 2 * len(parents) > most)


def place_of(kit: Kit, room: Room, squadron: Squadron) -> Spot:
    formation = room.formation_of(squadron.name)
    return formation.at if formation else kit.fields[squadron.field].hex


def business(kit: Kit, view: BattleView, formation: Formation) -> str:
    """What it is doing, as far as this view shows."""
    leader = view.room.leader(formation)
    if leader.dogfight:
        return "in a dogfight"
    if formation.tally:
        return f"after Hostile {formation.tally}"
    if formation.duty is Duty.PANCAKE:
        return f"pancaking at {formation.field}"
    if view.desk and leader.name in view.desk.orders:
        return f"to {order_words(kit, view.desk.orders[leader.name])}"
    bound = kit.board.name(formation.to or formation.at)
    return "in orbit" if formation.orbiting else f"bound for {bound}"


def order_words(kit: Kit, orders: Orders) -> str:
    name = kit.board.name
    height = "" if orders.height is None else f" at angels {orders.height}"
    match orders.duty:
        case Duty.INTERCEPT:
            return f"intercept Hostile {orders.raid}{height}"
        case Duty.ORBIT:
            return f"orbit {name(orders.to)}{height}"
        case Duty.LINE:
            return f"patrol {name(orders.to)} to {name(orders.back)}{height}"
        case Duty.VECTOR:
            return f"fly to {name(orders.to)}{height}"
        case Duty.WING:
            after = f", then {order_words(kit, orders.after)}" if orders.after else ""
            return f"form a wing of {listed(orders.mates)} over {name(orders.to)}{height}{after}"
        case Duty.PANCAKE:
            return "pancake" + f" at {orders.field}" * bool(orders.field)
