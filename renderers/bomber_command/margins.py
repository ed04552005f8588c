"""The strips round a map: the state of the night above it, the tote board below."""

from games.bomber_command import losses
from games.bomber_command.kit import Kit
from games.bomber_command.terms import Status, Weather, Zone
from games.bomber_command.view import NightView, RaidBox
from games.core.words import capitalised, listed
from renderers import strips
from renderers.bomber_command import colours as c
from renderers.bomber_command.counters import counter
from renderers.bomber_command.forces import Aloft, infiltrators
from renderers.bomber_command.symbols import Symbol
from renderers.lettering import Style, printed
from renderers.panel import Item, panel
from renderers.sheet import Sheet
from renderers.sprites import plate, row, symbol
from renderers.strips import TEXT, scaled, words


def heading(view: NightView) -> str:
    if view.result:
        return "The night is over"
    return f"Turn {view.turn} · {view.phase}" if view.turn else view.phase


def title(width: int, text: str, view: NightView) -> Sheet:
    whose = f"{view.seat.title()} eyes only" if view.seat and not view.result else "Open map"
    return strips.title(width, text, f"{view.scenario.title()} scenario · {whose}")


def caption(width: int, view: NightView) -> Sheet:
    text = view.result.headline if view.result else f"Turn {view.turn} opens"
    return strips.caption(width, text, capitalised(losses.in_words(view)[0]))


def _losses(view: NightView) -> str:
    return capitalised(" · ".join(losses.in_words(view)))


def conditions(kit: Kit, view: NightView) -> list[str]:
    sky, air = view.sky, view.air
    needed = kit.jamming.get(air.jamming)
    return [
        f"Jamming {air.jamming}" + (f" (infiltrate on {needed})" if needed else ""),
        "Naxos" * air.naxos,
        "Beleuchter" * air.beleuchter,
        {1: "Good visibility", -1: "Poor visibility"}.get(sky.visibility, ""),
        f"Moon from turn {sky.moon_up}" if sky.moon_up and sky.moon_down is None else "",
        f"Moon sets turn {sky.moon_down}" if sky.moon_down is not None else "",
        f"Wind to {sky.wind}°" if sky.wind is not None else "",
        "FIDO" * sky.fido,
        f"Patrols {listed(air.patrols)}" * bool(air.patrols),
        f"Dawn turn {sky.dawn}" if sky.dawn else "",
        _losses(view) * bool(view.turn),
    ]


def _weather(zone: Zone, weather: Weather, size: int) -> Item:
    sprite = row(
        printed(zone.value, Style(size, c.CHALK_DIM)),
        symbol(Symbol[weather.name], size + 2),
        printed(weather.value.split()[0], Style(size, c.CHALK)),
    )
    return f"weather {zone}", sprite


def header(width: int, kit: Kit, view: NightView) -> list[Sheet]:
    skies = view.sky.weather
    weather = [_weather(zone, skies[zone], scaled(TEXT, width)) for zone in Zone if zone in skies]
    return [
        title(width, heading(view), view),
        panel(width, c.FRAME, words(conditions(kit, view), width=width)),
        panel(width, c.FRAME_LIGHT, weather, gap=scaled(18, width)),
    ]


def _raid_line(box: RaidBox) -> str:
    lost = "claimed" if losses.unconfirmed(box) else "lost"
    counts = {lost: box.losses, "disruption": box.disruption, "damaged": box.damage}
    facts = [box.kind or "", *(f"{count} {what}" for what, count in counts.items() if count)]
    return " · ".join([f"Raid {box.id}", *filter(None, facts)])


def _away(view: NightView, aloft: Aloft) -> list[str]:
    hexes: dict[str, list[str]] = {}
    for name, it in view.fighters.items():
        if it.airborne and it.hex and name not in aloft.spots:
            hexes.setdefault(it.hex, []).append(name)
    return [
        f"{len(it)} units in {at}" if it[1:] else f"{it[0]} in {at}" for at, it in hexes.items()
    ]


def tote(width: int, kit: Kit, view: NightView, aloft: Aloft, *, whole: bool) -> list[Sheet]:
    """The units inside each raid. The whole map adds raid boxes, stacks and grounded units."""
    inside = infiltrators(view)
    lines = {str(box.id): _raid_line(box) for box in view.boxes if whole or box.id in inside}
    raids: list[Item] = []
    for raid in sorted({*lines, *inside}):
        [(text, line)] = words([lines.get(raid, f"Raid {raid}")], c.AMBER, width)
        raids.append((text, plate(line, c.FRAME, c.CHALK_DIM, pad=10)))
        raids += [
            (f"units {f.name}", counter(kit, f, 26 if whole else 20)) for f in inside.get(raid, [])
        ]
    stacks: list[Item] = []
    for hex_, stack in aloft.summed.items() if whole else ():
        stacks += words([f"In {hex_}"], c.CHALK_DIM, width)
        stacks += [(f"stacked {f.name}", counter(kit, f, 26)) for f in stack]
    grounded: list[Item] = []
    for status in Status:
        names = [name for name, fighter in view.fighters.items() if fighter.status is status]
        if whole and names and status is not Status.AIRBORNE:
            grounded.append((status, printed(status.capitalize(), Style(TEXT, c.AMBER))))
            for name in names:
                home = printed(kit.units[name].hex, Style(TEXT, c.CHALK_DIM))
                label = printed(name, Style(TEXT, c.CHALK, room=260))
                grounded.append((f"grounded {name}", row(label, home)))
    return [
        panel(width, c.FRAME_LIGHT, raids, gap=12),
        panel(width, c.FRAME, stacks, gap=10),
        panel(width, c.FRAME, grounded, gap=16),
        strips.elsewhere(width, _away(view, aloft)),
    ]
