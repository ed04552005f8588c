"""The picture in words, the most urgent first."""

from collections import Counter
from collections.abc import Iterator

from games.burning_blue.kit import Kit
from games.burning_blue.pieces import Formation
from games.burning_blue.room import Contact
from games.burning_blue.terms import Duty, Spot, Status, Zone, clock
from games.burning_blue.view import BattleView
from games.core.words import counted
from renderers.alt import listing
from renderers.burning_blue import fighters, margins, plaques, staff, tote, weather
from renderers.burning_blue.changes import Changes
from renderers.strips import SINCE

NEARBY = 5  # Hexes.


def _where(kit: Kit, spot: Spot) -> str:
    """A hex's number is enough for a squadron, since the raids are given their landmarks."""
    return kit.board.name(spot) if spot in kit.board.sites else spot


def _contact(kit: Kit, contact: Contact) -> str:
    facts = [f"H{contact.number} at {kit.board.name(contact.at)}"]
    facts += [f"{contact.strength}+"] * bool(contact.strength)
    facts.append("unidentified" if contact.height is None else f"angels {contact.height}")
    if contact.tallied:
        kinds = Counter("bomber unit" if it.bomber else "fighter unit" for it in contact.units)
        seen = " and ".join(counted(number, kind) for kind, number in kinds.items())
        facts.append(f"tallied as {seen}" if seen else "tallied")
    return ", ".join(facts)


def _formation(kit: Kit, view: BattleView, stack: Formation) -> str:
    room, members = view.room, view.room.members(stack)
    fuel = min(it.due for it in members) - room.now
    states = (
        (stack.tally, f"tally on H{stack.tally}"),
        (any(it.disruption for it in members), "disrupted"),
        (stack.id in view.stalked, "stalked"),
        (fuel <= tote.LOW_FUEL, "low on fuel"),
    )
    place = f"{'/'.join(stack.units)} at {_where(kit, stack.at)}"
    facts = [place, f"angels {room.leader(stack).height}"]
    return ", ".join(facts + [word for true, word in states if true])


def _raid(kit: Kit, flight: staff.Flight) -> str:
    raid, name = flight.raid, kit.board.name
    if raid and flight.flying:
        known = f" (H{raid.number})" * bool(raid.number)
        return f"{flight.letter}{known} {staff.task(flight)}, at {name(raid.at)}"
    start = f"{name(flight.plot.form)} at {clock(flight.forms)}"
    return f"{flight.letter} {staff.task(flight)}, from {start}"


def _drafted(kit: Kit, view: BattleView) -> Iterator[str]:
    if view.sketch:
        for name, (spot, height) in view.sketch.starts.items():
            yield f"{name} starts at {_where(kit, spot)}, angels {height}"
        for name, orders in view.sketch.orders.items():
            yield f"{name} {fighters.in_words(kit.board, orders)}"


def near(kit: Kit, view: BattleView, place: str) -> str:
    board = kit.board
    spot = place if place in board.hexes else board.spot(place)
    pieces = [(f"H{it.number}", it.at) for it in view.contacts if it.shown]
    pieces += [(f"{plaques.names(it.units)} Sqn", it.at) for it in view.room.formations.values()]
    close = (name for name, at in pieces if board.distance(spot, at) <= NEARBY)
    return listing(f"Within {NEARBY} hexes", close) or f"Nothing is plotted within {NEARBY} hexes"


def describe(kit: Kit, view: BattleView, changes: Changes) -> list[str]:
    room, name = view.room, kit.board.name
    routes, stacks = staff.flights(kit, view), room.formations.values()
    homing = [it for it in stacks if it.duty is Duty.PANCAKE]
    forming = (f"{it.strength}+ " * bool(it.strength) + f"at {name(it.at)}" for it in view.activity)
    plotted = listing("Plotted", (_contact(kit, it) for it in view.contacts if it.shown), "; ")
    cloudy = weather.in_words(room.sky, list(Zone))
    time = f" at {clock(room.now)}" * bool(room.now)
    return [
        f"The plotting table of south-east England{time}: {margins.heading(view)}",
        margins.score(view) * bool(view.turn and not view.result),
        listing(SINCE, changes.facts, "; "),
        listing("Your draft", _drafted(kit, view), "; "),
        listing("Targets", staff.targets(kit, view, routes)),
        listing("Raids", (_raid(kit, it) for it in routes), "; "),
        plotted * (not routes),
        listing("Forming up", forming, "; "),
        listing("Dogfights", (name(it.at) for it in room.dogfights.values())),
        listing("Airborne", (_formation(kit, view, it) for it in stacks if it not in homing), "; "),
        listing("Going home", (f"{'/'.join(it.units)} at {_where(kit, it.at)}" for it in homing)),
        plotted * bool(routes),
        listing("At readiness", (it.name for it in room.having(Status.READY))),
        listing("Available", (it.name for it in room.having(Status.AVAILABLE))),
        listing("Bombed", room.bombed),
        listing("Off the air", room.dead_stations),
        listing("Weather", (f"{it} over {', '.join(zones)}" for it, zones in cloudy.items()), "; "),
    ]
