"""The picture in words, the most urgent first."""

from games.burning_blue.kit import Kit
from games.burning_blue.room import Contact
from games.burning_blue.terms import Status, Zone, clock
from games.burning_blue.view import BattleView
from renderers.alt import listing
from renderers.burning_blue import margins, plaques, staff, weather
from renderers.burning_blue.changes import Changes
from renderers.strips import SINCE


def _contact(kit: Kit, contact: Contact) -> str:
    where = kit.board.name(contact.at)
    if contact.height is None:
        return f"{contact.title} unidentified at {where}"
    report = plaques.report(contact).replace("A", "angels ")
    return f"{contact.title} {report} at {where}" + " (tallied)" * contact.tallied


def describe(kit: Kit, view: BattleView, changes: Changes) -> list[str]:
    room, name = view.room, kit.board.name
    routes = staff.flights(kit, view)
    raids = (
        f"{it.letter} {staff.task(it)}"
        + (f" at {name(it.raid.at)}" if it.raid and it.flying else f" from {name(it.plot.form)}")
        for it in routes
    )
    aloft = (
        f"{room.title(it)} angels {room.leader(it).height} at {name(it.at)}"
        for it in room.formations.values()
    )
    cloudy = weather.in_words(room.sky, list(Zone))
    time = f" at {clock(room.now)}" * bool(room.now)
    return [
        f"The plotting table of south-east England{time}: {margins.heading(view)}",
        listing(SINCE, changes.facts),
        listing("Targets", staff.targets(kit, view, routes)),
        listing("Raids", raids),
        listing("Plotted", (_contact(kit, it) for it in view.contacts if it.shown)),
        listing("Forming up", (name(it.at) for it in view.activity)),
        listing("Dogfights", (name(it.at) for it in room.dogfights.values())),
        listing("Airborne", aloft),
        listing("At readiness", (it.name for it in room.having(Status.READY))),
        listing("Bombed", room.bombed),
        listing("Off the air", room.dead_stations),
        listing("Cloud over", (zone for zones in cloudy.values() for zone in zones)),
        margins.score(view) * bool(view.turn),
    ]
