"""The strips round the map: the turn, sky and score above it, and the absent aircraft below."""

from games.core.words import capitalised, counted
from games.nightfighter import odds
from games.nightfighter.kit import Kit
from games.nightfighter.pieces import RANGES
from games.nightfighter.teaching import LESSONS
from games.nightfighter.terms import HOMERS, UMPIRE, Moon, Role, Status
from games.nightfighter.view import SortieView
from renderers import strips
from renderers.nightfighter import colours as c
from renderers.nightfighter import crop
from renderers.nightfighter.aircraft import MEANINGS
from renderers.nightfighter.symbols import Symbol
from renderers.panel import Item, panel
from renderers.sheet import Sheet
from renderers.sprites import row, symbol


def heading(kit: Kit, view: SortieView) -> str:
    if view.result:
        return view.result.headline
    return f"Turn {view.turn} of {kit.conditions.turns} · {view.phase}" if view.turn else "Set-up"


def score(kit: Kit, view: SortieView) -> str:
    """Damaged bombers count only at the end, when the result's own words have the points."""
    facts = [counted(len(view.score.kills), "kill")]
    facts += [f"{view.score.losses} lost"] * bool(view.score.losses)
    if torpedoes := view.score.torpedoes + view.score.lit_torpedoes:
        facts.append(counted(torpedoes, "torpedo", "torpedoes"))
    if not view.result:
        facts.append(f"{odds.points(kit, view.score)} of {kit.conditions.win} points")
    return " · ".join(facts).replace("-", "−")


def conditions(kit: Kit, view: SortieView) -> list[str]:
    sky = view.sky
    dark, lit = RANGES[sky.visibility]
    lights = kit.flares or (kit.searchlights and not sky.cloudy)
    fits = (kit.fit(it.aircraft, it.fit) for it in kit.attackers if it.role is not Role.INTRUDER)
    speeds = sorted({fit.mp(turn) for fit in fits for turn in (1, 2)})
    span = "–".join(map(str, dict.fromkeys(speeds[:1] + speeds[-1:])))
    return [
        "No moon" if sky.moon is Moon.NONE else capitalised(f"{sky.moon} moon"),
        capitalised(f"{sky.visibility} visibility: see {dark}") + f", lit {lit}" * bool(lights),
        "Cloud" * sky.cloudy,
        f"Raid speed {span}" * bool(span),
    ]


def header(width: int, kit: Kit, view: SortieView) -> list[Sheet]:
    note = LESSONS[view.scenario].title
    note += " · Umpire's eyes only" * (view.seat == UMPIRE and not view.result)
    facts = strips.words(conditions(kit, view), width=width)
    facts += strips.words([score(kit, view)], c.AMBER, width)
    title = "The night is over" if view.result else heading(kit, view)
    if view.result:
        facts = strips.words([view.result.headline], c.AMBER, width) + facts
    return [strips.title(width, title, note), panel(width, c.FRAME, facts)]


def caption(width: int, kit: Kit, view: SortieView) -> Sheet:
    text = "The night is over" if view.result else f"Turn {view.turn}" if view.turn else "Set-up"
    return strips.caption(width, text, score(kit, view))


def absent(kit: Kit, view: SortieView) -> list[str]:
    """The fighters that have no counter on the map."""
    facts = [f"{it.name} has left" for it in view.fighters.values() if it.status is Status.LEFT]
    if waiting := crop.in_the_box(kit, view):
        shut = " (none may leave this turn)" * bool(view.turn and not view.box_open)
        facts.insert(0, f"In the beacon box: {', '.join(waiting)}{shut}")
    return facts


def escaped(view: SortieView) -> list[str]:
    """The true bombers that have flown off the map, by type."""
    gone: dict[str, list[str]] = {}
    for it in sorted(view.bombers, key=lambda it: it.id):
        if it.status is Status.LEFT:
            gone.setdefault(it.fit.aircraft, []).append(f"{it.id}{' (hit)' * bool(it.hits)}")
    return [f"Got away: {aircraft} {', '.join(ids)}" for aircraft, ids in gone.items()]


def tote(width: int, kit: Kit, view: SortieView) -> Sheet:
    size, items = strips.scaled(30, width), list[Item]()
    for shape, facts in (Symbol.FIGHTER, absent(kit, view)), (Symbol.UNSEEN, escaped(view)):
        lines = strips.words(facts, width=width - size)
        items += [(text, row(symbol(shape, size), line)) for text, line in lines]
    return panel(width, c.FRAME, items)


def replay_key(width: int, kit: Kit) -> Sheet:
    """The same all game, since a replay's frames must be of one size."""
    shapes = [Symbol.FIGHTER, Symbol.BOMBER, Symbol.UNSEEN, Symbol.KILL]
    shapes += [Symbol.UNSEEN_INTRUDER] * kit.has_intruders
    key = {MEANINGS[shape]: shape for shape in shapes}
    fits = (kit.fit(it.aircraft, it.fit) for it in kit.defenders.values())
    if kit.ground_radars or any(gear in HOMERS for fit in fits for gear in fit.gear):
        key |= {"contact": Symbol.CONTACT, "nothing": Symbol.MISS}
    sprites = {meaning: symbol(shape, 30) for meaning, shape in key.items()}
    return strips.legend(width, sprites, 23, dark=True)
