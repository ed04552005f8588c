"""A view in words."""

from collections.abc import Iterator

from games.burning_blue import control, endurance, forces, telling
from games.burning_blue.asks import plan_words, squadrons
from games.burning_blue.board import compass
from games.burning_blue.kit import Kit
from games.burning_blue.pieces import Formation
from games.burning_blue.raids import Raid, Staff
from games.burning_blue.room import Contact
from games.burning_blue.terms import TURN, Status, Wind, clock
from games.burning_blue.view import BattleView
from games.core.views import Briefing
from games.core.words import capitalised, counted, listed

MOST_HEADLINE_RAIDS = 5


def briefing(kit: Kit, view: BattleView, orders: list[str]) -> Briefing:
    room = view.room
    if not room.game:
        return Briefing(("The campaign has not begun.",), (), (), tuple(orders))
    contacts = [contact_line(kit, it) for it in view.contacts if it.shown]
    contacts += [
        (
            f"Forming up over {kit.board.name(it.at)}: "
            f"{f'{it.strength}+' if it.strength else 'an unknown force'}."
        )
        for it in view.activity
    ]
    own = list(_raids(kit, view, view.staff)) if view.staff and view.seat and not view.desk else []
    lines = own or contacts
    details = [
        *lines[MOST_HEADLINE_RAIDS:],
        *(contacts if own else ()),
        *(formation_line(kit, view, it) for it in room.formations.values()),
        *_tote(view),
        *_weather(view),
        *(_chits(kit, view.staff) if view.staff else ()),
    ]
    headlines = (_status(kit, view), *lines[:MOST_HEADLINE_RAIDS])
    return Briefing(headlines, tuple(details), (), tuple(orders))


def _status(kit: Kit, view: BattleView) -> str:
    room, staff = view.room, view.staff
    score = f"Luftwaffe {room.score.total:g} VP".replace("-", "−")
    if not room.squadrons:
        return f"{clock(room.now)} · {score}"
    if staff and not view.result:
        chits = [name for it in staff.missions[staff.current :][:1] for name in it.chits]
        score += f" (chits worth {forces.worth(kit, chits)})"
    sent = f"{counted(room.response / 2, 'squadron')} sent up"
    sent += f" (at least {kit.conditions.response} are free)" * (not view.option("response"))
    return f"{clock(room.now)} · {score} · {sent} · air picture {kit.picture(room.picture)}"


def contact_line(kit: Kit, contact: Contact) -> str:
    board, track = kit.board, contact.track
    where = f"{'orbiting' if contact.orbiting else 'over'} {board.name(contact.at)}"
    moving = len(track) > 1 and track[-2].at != contact.at and contact.seen - track[-1].time <= TURN
    if contact.bound not in ("", contact.at):
        where += f", making for {board.name(contact.bound)}"
    elif moving and not contact.orbiting:
        where += f", heading {compass(board.bearing(track[-2].at, contact.at))}"
    if contact.tallied:
        return f"{contact.title}, {where}: {telling.backs(contact.units)}."
    size = f"{contact.strength}+" if contact.strength else "an unknown force"
    height = f" at angels {contact.height}" * (contact.height is not None)
    kind = "with bombers" if any(it.bomber for it in contact.units) else "as fighters alone"
    return f"{contact.title}, {where}: {size}{height}{f', last seen {kind}' * bool(contact.units)}."


def formation_line(kit: Kit, view: BattleView, formation: Formation) -> str:
    room, name = view.room, kit.board.name
    leader = room.leader(formation)
    notes = [
        f"{max(endurance.formation_spare(kit, room, formation), 0) * TURN} min of fuel in hand",
        *["no ammunition"] * leader.dry,
        *["out of command"] * (not control.hears(kit, room, formation)),
    ]
    return (
        f"{capitalised(room.title(formation))}: {name(formation.at)}, angels {leader.height}, "
        f"{squadrons.business(kit, view, formation)}; {', '.join(notes)}."
    )


def _tote(view: BattleView) -> Iterator[str]:
    """2.6"""
    room = view.room
    for status in Status:
        if units := [it for it in room.having(status) if it.grounded]:
            yield f"{capitalised(status)}: {', '.join(f'{it.name} ({it.field})' for it in units)}."
    if damaged := [name for name, it in room.fields.items() if it.damage or it.frozen >= room.now]:
        yield f"Airfields hit: {listed(damaged)}."
    if dead := [*room.dead_stations, *(f"{it}'s operations room" for it in room.dead_rooms)]:
        yield f"Out of action: {listed(dead)}."
    score = room.score
    yield (
        f"Aircraft lost: RAF {score.raf_losses + score.ground_losses}, Luftwaffe "
        f"{score.german_losses}."
    )


def _weather(view: BattleView) -> Iterator[str]:
    sky, zones = view.room.sky, dict[str, list[str]]()
    for zone, face in sky.zones.items():
        zones.setdefault(face, []).append(zone)
    cloudy = [f"{listed(names)} {face}" for face, names in zones.items() if face != "clear"]
    yield (
        f"Weather: {'; '.join(cloudy) or 'clear'}"
        f"{f'; London also {sky.haze}' * (sky.haze != 'clear')}."
    )
    wind = {
        Wind.CROSS: f" Crosswind above angels {sky.wind_above}.",
        Wind.HEAD: " Strong westerly.",
    }
    yield f"The sun is in the {sky.sun}.{wind.get(sky.wind, '')}"


def _raids(kit: Kit, view: BattleView, staff: Staff) -> Iterator[str]:
    for raid in staff.raids.values():
        if not raid.formed:
            yield f"{raid.title} forms up at {clock(raid.forms)}, for {raid.target or 'a sweep'}."
        elif not raid.done:
            units = staff.members(raid)
            dues = [unit.due for unit in units if unit.due]
            fuel = f"; fuel to {clock(min(dues))}" if dues else ""
            force = telling.force((it.size, it.aircraft) for it in units)
            yield (
                f"{raid.title}, {force}: {kit.board.name(raid.at)}, {_business(staff, raid)}{fuel}."
            )


def _business(staff: Staff, raid: Raid) -> str:
    units = staff.members(raid)
    if all(unit.dogfight for unit in units):
        return "in a dogfight"
    if raid.tally or raid.orbiting:
        return "in pursuit" if raid.tally else "in orbit"
    if any(unit.bombs for unit in units):
        return f"making for {raid.target}" + " (lost)" * (raid.course == "lost")
    return "going home" if raid.homing or raid.target else "sweeping"


def _chits(kit: Kit, staff: Staff) -> Iterator[str]:
    for mission in staff.missions[staff.current :][:1]:
        yield from (plan_words.chit_line(kit, name) for name in mission.chits)
        yield f"This game's chits are worth {forces.worth(kit, mission.chits)} VP."
