"""Above the map, the date and the score. Beneath it, the key."""

from games.core.words import capitalised
from games.fab_bulge import score
from games.fab_bulge.terms import ALLIED, DAYS, GERMAN, TITLES, Arm, Kind, Nation, Quality
from renderers.fab_bulge import colours as c
from renderers.fab_bulge import control, counters, stacks, symbols
from renderers.fab_bulge.chart import KEY_SIZE, Chart
from renderers.fab_bulge.situation import Situation
from renderers.fab_bulge.symbols import Piece, Sign
from renderers.lettering import Style, written
from renderers.panel import Item, panel
from renderers.shapes import fill, line
from renderers.sheet import Pen, Sheet
from renderers.sprites import Sprite, icon, row
from renderers.strips import TEXT, sample, scaled, words

PEOPLES = {GERMAN: "Germans", ALLIED: "Allies"}
BRIDGE = line("M0-44V44", c.RIVER, 30) + fill("M-40-13H40V13H-40Z", c.ROAD, c.INK, 7)


def date(now: Situation) -> str:
    turn = now.view.turn
    return f"Turn {turn} · {DAYS[turn - 1]} December" if turn else "15 December"


def heading(now: Situation) -> str:
    return now.view.result.headline if now.view.result else capitalised(now.view.phase)


def standing(now: Situation) -> str:
    """19.3, 24.37"""
    for area, inset in now.kit.inset.items():
        if inset.role == "goal" and area in now.contested:
            return f"{now.kit.name(area)} is contested"
        if inset.role == "goal":
            return f"{PEOPLES[now.front.holder(area)]} hold {now.kit.name(area)}"
    lead = score.lead(now.kit, now.front, now.view.options)
    return (
        f"{PEOPLES[GERMAN if lead > 0 else ALLIED]} lead by {abs(lead)} VP"
        if lead
        else "Level on VP"
    )


def fuel(now: Situation) -> str:
    """16.13"""
    return f"German fuel {len(now.front.available(now.kit, GERMAN, Kind.FUEL, Kind.BID_FUEL))}"


def _sudden_death(now: Situation) -> str:
    """19.4"""
    day = now.kit.track.get(now.view.turn)
    leads = {GERMAN: day.german_wins, ALLIED: day.allied_wins} if day else {}
    needs = [f"{PEOPLES[side]} +{lead}" for side, lead in leads.items() if lead is not None]
    return f"sudden death: {', '.join(needs)}" if needs and not now.view.result else ""


def header(now: Situation, width: int) -> list[Sheet]:
    view, size = now.view, scaled(TEXT, width)
    top: list[Item] = [
        (text, written(text, Style(scaled(height, width), ink, room=width - 60)))
        for text, height, ink in ((date(now), 38, c.CHALK), (heading(now), 30, c.CHALK_DIM))
    ]
    tank = row(symbols.sign(Sign.FUEL, size), written(fuel(now), Style(size, c.CHALK)))
    private = f"{TITLES[view.seat]} eyes only" if view.seat and not view.result else ""
    facts = [
        *words([standing(now)], c.AMBER, width),
        (fuel(now), tank),
        *words([_sudden_death(now)], c.CHALK, width),
        *words([private], c.AMBER, width),
    ]
    return [panel(width, c.FRAME, each) for each in (top, facts)]


def _lines() -> dict[str, Sprite]:
    return {
        "road": sample(Pen(c.ROAD, 4)),
        "river": sample(Pen(c.RIVER, 8)),
        "bridge": icon(BRIDGE, KEY_SIZE),
        "zone line": sample(Pen(c.ZONE, 4, (8, 9))),
    }


def key(chart: Chart) -> dict[str, Sprite]:
    """The map's lines, how to read a block if one shows its face, and whatever else was drawn."""
    faces: dict[str, Sprite] = {}
    if any(army in chart.key for army in c.ARMIES):
        faces = {f"{it} step": symbols.pip(it, c.INK, 16) for it in reversed(Quality)}
        faces["armour"] = symbols.arm(Arm.TANKS, c.INK, 30)
        faces["infantry"] = symbols.arm(Arm.INFANTRY, c.INK, 30)
    armies: dict[str, Sprite] = {it: chart.key[it] for it in c.ARMIES if it in chart.key}
    return _lines() | faces | armies | chart.key


def frame_key() -> dict[str, Sprite]:
    """The same in every frame, so that they are all of one size."""
    return {
        **{it: counters.back(it, KEY_SIZE) for it in Nation},
        "steps": counters.tally(Nation.US, 3, KEY_SIZE),
        Piece.GARRISON: symbols.piece(Piece.GARRISON, ALLIED, KEY_SIZE),
        "German-held": control.held_key(),
        "contested": stacks.tray_key(),
        "under attack": stacks.tray_key(c.FRONT),
        "cut off": control.pocket_key(),
        **{it: symbols.sign(it, KEY_SIZE) for it in (Sign.BLOWN, Sign.STAR)},
    }
