"""18.2: the tote board, with every squadron by its sector and airfield."""

from collections.abc import Iterator, Mapping

from games.burning_blue.control import scramble_limit
from games.burning_blue.kit import Kit
from games.burning_blue.pieces import Orders, Squadron
from games.burning_blue.room import HF_RANGE, Room
from games.burning_blue.sky import Cloud
from games.burning_blue.terms import TURN, Duty, Site, Status, Zone, clock
from games.burning_blue.view import BattleView
from renderers.burning_blue import colours as c
from renderers.burning_blue import plaques
from renderers.burning_blue.changes import Changes
from renderers.burning_blue.fighters import in_words
from renderers.burning_blue.symbols import Symbol
from renderers.layout import Box
from renderers.lettering import Face, Style, written
from renderers.panel import MARGIN, Item, panel
from renderers.sheet import Sheet
from renderers.sprites import Sprite, plate, row, symbol
from renderers.strips import TEXT, words

LOW_FUEL = 4 * TURN
LABEL, LINE = 160, 35  # Pixels, for a sector's name and for a line of the short board.
LAMPS = {
    Status.AVAILABLE: ("avail", c.FRAME, c.CHALK),
    Status.READY: ("ready", c.READY, c.INK),
    Status.SCRAMBLING: ("scramble", c.AMBER, c.INK),
    Status.AIRBORNE: ("", c.WHITE, c.RAF),
    Status.LANDED: ("landed", c.FRAME_LIGHT, c.CHALK_DIM),
    Status.REFORMING: ("reform", c.FRAME_LIGHT, c.CHALK_DIM),
    Status.REARMING: ("rearm", c.FRAME_LIGHT, c.CHALK_DIM),
    Status.REFUELLING: ("refuel", c.FRAME_LIGHT, c.CHALK_DIM),
    Status.DESTROYED: ("destroyed", c.FRAME, c.ALERT),
}
"""Each state's short word, its ground and its ink."""


def _homing(room: Room, unit: Squadron) -> bool:
    stack = room.formation_of(unit.name)
    return stack is not None and stack.duty is Duty.PANCAKE


def _lamp(room: Room, unit: Squadron, size: int, changes: Changes, *, short: bool) -> Sprite:
    word, ground, ink = LAMPS[unit.status]
    parts = [plaques.text(plaques.names([unit.name]), size, ink)]
    if unit.status is Status.AIRBORNE:
        fuel = unit.due - room.now
        parts.append(plaques.text(plaques.angels(unit.height), size * 0.88, c.INK))
        left = f"{fuel} min" if fuel > 0 else "no fuel"
        parts.append(plaques.text(left, size * 0.88, c.INK if fuel > LOW_FUEL else c.RED))
    else:
        parts.append(plaques.text(word if short else unit.status, size * 0.88, ink))
    if _homing(room, unit):
        parts.append(symbol(Symbol.PANCAKE, size * 3 // 4))
        ground = c.OLD
    if short and unit.losses and unit.status is not Status.DESTROYED:
        parts.append(plaques.text(f"−{unit.losses}", size * 0.88, ink))
    radius = plaques.ROUND if unit.status is Status.AIRBORNE else 3
    edge = ink if ground == c.FRAME else ground
    lamp = plate(row(*parts, gap=5), ground, edge, pad=7, radius=radius)
    return plate(lamp, c.NEW, c.NEW, pad=6) if unit.name in changes.squadrons else lamp


def _fields(kit: Kit, room: Room, sector: Zone) -> dict[str, list[Squadron]]:
    """The sector's station first. A squadron that has landed away is still its own sector's."""
    own = sorted(
        (it for it in kit.fields.values() if it.sector is sector),
        key=lambda it: it.kind is not Site.SECTOR,
    )
    fields: dict[str, list[Squadron]] = {it.name: [] for it in own}
    for unit in room.squadrons.values():
        if unit.sector is sector and unit.status is not Status.SPLIT:
            fields.setdefault(unit.field, []).append(unit)
    return {name: units for name, units in fields.items() if units or _harm(kit, room, name)}


def _harm(kit: Kit, room: Room, field: str) -> str:
    """16.4.1, 16.4.2, 19.2.9"""
    misty = room.sky.zones and room.sky.at(kit.board, kit.board.spot(field), 0) is Cloud.MIST
    state = room.field_at(field)
    harms = (
        (state.damage, f"capacity −{state.damage}"),
        (state.frozen and state.frozen >= room.now, f"shut to {clock(state.frozen)}"),
        (field in room.dead_rooms, "ops room hit"),
        (misty, "closed by mist"),
    )
    return ", ".join(harm for true, harm in harms if true)


def _short_items(kit: Kit, room: Room, sector: Zone, changes: Changes) -> Iterator[Item]:
    for field, units in _fields(kit, room, sector).items():
        lead = []
        if field != sector:
            lead.append(written(field, Style(TEXT - 2, c.CHALK_DIM, face=Face.ITALIC, room=170)))
        if harm := _harm(kit, room, field):
            lead.append(written(harm, Style(TEXT - 2, c.ALERT)))
        if not units:
            yield f"tote {field}", row(*lead)
        for unit in units:
            yield f"tote {unit.name}", row(*lead, _lamp(room, unit, TEXT, changes, short=True))
            lead = []


def _short(kit: Kit, room: Room, changes: Changes, width: int) -> Sheet:
    """A line or two for each sector."""
    spots: list[tuple[Item, int, int]] = []
    rules, y = [], 4
    for sector in kit.sectors:
        items, x = list(_short_items(kit, room, sector, changes)), MARGIN + LABEL
        if not items:
            continue
        rules.append(y)
        name = written(sector, Style(TEXT, c.CHALK, room=LABEL - 6))
        spots.append(((f"sector {sector}", name), MARGIN, y))
        for item in items:
            if x + item[1].width > width - 4:
                x, y = MARGIN + LABEL, y + LINE
            spots.append((item, x, y))
            x += item[1].width + 8
        y += LINE + 1
    sheet = Sheet.plain((width, y + 4), c.FRAME)
    for rule in rules[1:]:
        sheet.fill(Box(MARGIN, rule - 1, width - MARGIN, rule), c.FRAME_LIGHT)
    for (label, sprite), left, top in spots:
        sheet.start(label, sprite, left, top + LINE / 2)
    return sheet


def _log(unit: Squadron) -> str:
    """3.2.2: the rest of its counter and its line of the log sheet."""
    notes = (
        (unit.vic, "Vic"),
        (unit.green, "green"),
        (unit.vhf, "VHF"),
        (unit.disruption, "disrupted"),
        (unit.dry, "low ammo"),
    )
    return " · ".join(note for true, note in notes if true)


def _column(kit: Kit, view: BattleView, sector: Zone, changes: Changes, width: int) -> list[Item]:
    room, orders = view.room, view.desk.orders if view.desk else {}

    def line(text: str, size: int, colour: str, face: Face = Face.UPRIGHT) -> Sprite:
        return written(text, Style(size, colour, face=face, room=width))

    items = [(f"sector {sector}", line(f"{sector} · {kit.group(sector)} Group", 34, c.AMBER))]
    for field, units in _fields(kit, room, sector).items():
        items.append((f"tote {field}", line(field, 27, c.CHALK, Face.ITALIC)))
        if harm := _harm(kit, room, field):
            items.append((f"harm {field}", line(harm, 23, c.ALERT)))
        for unit in units:
            lamp = _lamp(room, unit, 27, changes, short=False)
            style = Style(22, c.CHALK_DIM, room=max(60, width - lamp.width - 8))
            strength = written(f"{unit.left} {unit.aircraft}", style)
            items.append((f"tote {unit.name}", row(lamp, strength, gap=8)))
            if log := _log(unit):
                items.append((f"log {unit.name}", line(log, 20, c.CHALK_DIM)))
            if unit.name in orders:
                order = in_words(kit.board, orders[unit.name])
                items.append((f"order {unit.name}", line(order, 23, c.SKY)))
    return items


def _full(kit: Kit, view: BattleView, changes: Changes, width: int) -> Iterator[Sheet]:
    """A column for each sector, in two tiers."""
    sectors, abreast = list(kit.sectors), max(1, (len(kit.sectors) + 1) // 2)
    step = (width - MARGIN) // abreast
    for first in range(0, len(sectors), abreast):
        tier = [_column(kit, view, it, changes, step - 30) for it in sectors[first:][:abreast]]
        height = max(sum(sprite.height + 5 for _, sprite in items) for items in tier) + 2 * MARGIN
        sheet = Sheet.plain((width, height), c.FRAME)
        for index, items in enumerate(tier):
            x, y = MARGIN + index * step + 12, MARGIN
            sheet.fill(Box(x - 14, y, x - 10, height - MARGIN), c.FRAME_LIGHT)
            for name, sprite in items:
                sheet.start(name, sprite, x, y + sprite.height / 2)
                y += sprite.height + 5
        yield sheet


def limits(room: Room) -> str:
    """20.1, 20.1.1, 10.1.2"""
    facts = (
        f"Scramble limit {scramble_limit(room)} a turn",
        f"response {room.response / 2:g} Sqns",
        f"HF reaches {room.hf_range} hexes" * (room.hf_range != HF_RANGE),
    )
    return " · ".join(filter(None, facts))


def _orders(kit: Kit, lead: str, orders: Mapping[str, Orders]) -> list[str]:
    alike: dict[str, list[str]] = {}
    for name, order in orders.items():
        alike.setdefault(in_words(kit.board, order), []).append(name)
    groups = [f"{plaques.names(names)} {order}" for order, names in alike.items()]
    return [lead, *groups] if groups else []


def board(kit: Kit, view: BattleView, changes: Changes, width: int, *, full: bool) -> list[Sheet]:
    room = view.room
    if not room.squadrons:
        return []
    drafted, given = (
        view.sketch.orders if view.sketch else {},
        view.desk.orders if view.desk else {},
    )
    units = [room.squadrons[it] for it in given if it in room.squadrons and it not in drafted]
    aloft = [it for it in units if it.status is Status.AIRBORNE and not _homing(room, it)]
    queue = _orders(kit, "To scramble:", {it.name: given[it.name] for it in units if it.grounded})
    lasting = _orders(kit, "Orders:", {it.name: given[it.name] for it in aloft})
    lettering = width * 2 // 3 if full else width
    return [
        panel(width, c.GREEN, words(_orders(kit, "Your draft:", drafted), c.WHITE, lettering)),
        panel(width, c.FRAME, words([limits(room)], c.AMBER, lettering)),
        *(_full(kit, view, changes, width) if full else [_short(kit, room, changes, width)]),
        panel(width, c.FRAME_LIGHT, words(queue, c.AMBER, lettering)),
        panel(width, c.FRAME_LIGHT, words([] if full else lasting, c.SKY, width)),
    ]
