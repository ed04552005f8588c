"""The four target areas, one above another: raids to the left, and the RAF facing them."""

from collections import Counter
from collections.abc import Iterator
from itertools import count

from games.battle_of_britain.kit import Kit
from games.battle_of_britain.pieces import Pile, Plane, Raid
from games.battle_of_britain.terms import BRITISH, Area
from games.battle_of_britain.view import BattleView
from renderers.battle_of_britain import cards, situation, tags, trays
from renderers.battle_of_britain import colours as c
from renderers.battle_of_britain.changes import Changes
from renderers.battle_of_britain.situation import CLOSED, Scene
from renderers.battle_of_britain.symbols import Symbol
from renderers.battle_of_britain.trays import GAP, Spread, Tray
from renderers.layout import Box
from renderers.lettering import Style, printed
from renderers.panel import Item
from renderers.sheet import Sheet
from renderers.sprites import Sprite, column, row, symbol
from renderers.strips import PHONE_WIDTH

SIGN = 160
ROOM = PHONE_WIDTH - SIGN - 2 * GAP
RULE = 3
EMBLEM = 40
SHRINK = 0.9


def flown(kit: Kit, plane: Plane, *, german: bool, remark: str = "") -> Item:
    """An aircraft, with its ace and anything else about it underneath."""
    remarks = [remark, f"aim −{plane.balloons}" * bool(plane.balloons)]
    pills = [tags.ace()] if plane.ace else []
    pills += [tags.pill(text, c.QUIET, c.WHITE) for text in remarks if text]
    face = cards.small(kit.cards[plane.card], german, plane.fate)
    if len(pills) > 1 and row(*pills).width <= face.width:
        pills = [row(*pills)]
    return f"card {plane.card}", column(face, *pills, gap=2)


def _contents(kit: Kit, pile: Pile, ink: str, *, german: bool, split: bool = False) -> list[Item]:
    """With `split`, there is more than one raid that a fighter might have met."""
    if not pile.turned and not pile.cards:
        backs = row(cards.fan(pile.size, german), tags.note(str(pile.size), ink, 48), gap=8)
        return [(f"{pile.size} face down", backs)] * bool(pile.size)
    planes = [
        flown(
            kit, it, german=german, remark=f"v {tags.name_of(it.raid)}" if split and it.raid else ""
        )
        for it in pile.planes
    ]
    return planes + [(f"card {it}", cards.small(kit.cards[it], german)) for it in pile.cards]


def _light(night: bool) -> tuple[str, str, list[Sprite]]:
    """A tray's ground, its ink, and the marks that say which it is."""
    ground, ink = (c.NIGHT, c.WHITE) if night else (c.DAY, c.INK)
    mark = symbol(Symbol.MOON if night else Symbol.SUN, 24, ink)
    return ground, ink, [mark, printed("night" if night else "day", Style(24, ink))]


def _raid(kit: Kit, view: BattleView, scene: Scene, raid: Raid, changes: Changes) -> Tray:
    ground, ink, marks = _light(raid.night)
    heading = [tags.owner(raid.seat), *marks]
    if scene.past or raid.damage:
        bombs = (c.AMBER, c.INK) if raid.damage else (c.QUIET, c.WHITE)
        heading.append(tags.pill(situation.outcome(raid), *bombs, size=22))
    elif view.drafted and raid.seat == view.seat:
        heading.append(tags.pill("draft", c.AMBER, c.INK))
    elif raid.cards and not raid.turned:
        heading.append(tags.pill("face down", c.QUIET, c.WHITE))
    if not scene.past and changes.raid(raid):
        heading.append(tags.new())
    contents = _contents(kit, raid, ink, german=True)
    return Tray(f"raid {raid.seat}", row(*heading), contents, ground, c.SEATS[raid.seat][0])


def _guns(kit: Kit, names: list[str]) -> list[Item]:
    """Defences that are alike share a card, with their number under it."""
    return [
        (
            f"card {name}",
            column(
                cards.small(kit.cards[name], False),
                *[tags.pill(f"× {alike}", c.RAF, c.WHITE, 24)] * (alike > 1),
                gap=2,
            ),
        )
        for name, alike in Counter(names).items()
    ]


def _british(kit: Kit, scene: Scene, area: Area, changes: Changes) -> Iterator[Tray]:
    sector = scene.table.sectors[area]
    for night, pile in ((False, sector.day), (True, sector.night)):
        ground, ink, marks = _light(night)
        split = len(scene.table.raids_on(area, night)) > 1
        contents = _contents(kit, pile, ink, german=False, split=split)
        contents += _guns(kit, sector.night_defences) if night else []
        if contents:
            heading = [tags.owner(BRITISH), *marks * night]
            if pile.cards and not pile.turned:
                heading.append(tags.pill("face down", c.QUIET, c.WHITE))
            if not scene.past and changes.pile(area, pile, night=night):
                heading.append(tags.new())
            name = f"{'night' if night else 'day'} cards {area.value}"
            yield Tray(name, row(*heading), contents, ground, c.RAF, british=True)
    if sector.defences:
        heading = [tags.plated(tags.note("Defences", c.RAF), c.LAND, pad=2)]
        if not scene.past and changes.defences(area):
            heading.append(tags.new())
        guns = _guns(kit, sector.defences)
        yield Tray(f"defences {area.value}", row(*heading), guns, c.LAND, c.RAF, british=True)


def _sign(view: BattleView, scene: Scene, area: Area) -> Sprite:
    number = printed(str(area.value), Style(30, c.QUIET))
    lines = [
        row(number, symbol(Symbol[area.name], EMBLEM, c.QUIET), gap=8),
        printed(area.label, Style(27, c.INK)),
    ]
    if area is Area.RADAR and view.radar:
        damage = row(symbol(Symbol.DAMAGE, 22, c.WHITE), tags.note(f"{view.radar} damage", c.WHITE))
        lines.append(tags.plated(damage, c.RED))
    if status := situation.status(view, scene, area):
        loud = status in (CLOSED, "full", "all raids")
        lines.append(tags.pill(status, c.INK, c.WHITE, 24) if loud else tags.note(status, c.QUIET))
    return column(*lines, gap=2)


def _band(view: BattleView, scene: Scene, area: Area, spread: Spread, height: int) -> Sheet:
    sign, closed = _sign(view, scene, area), situation.status(view, scene, area) == CLOSED
    sheet = Sheet.plain((PHONE_WIDTH, height), c.SHUT if closed else c.SKY)
    stripes = [
        [(x, 0), (x + 10, 0), (x + 10 - height, height), (x - height, height)]
        for x in range(SIGN, PHONE_WIDTH + height, 36)
    ]
    sheet.tint(stripes * closed, c.HATCH, 1)
    sheet.fill(Box(0, 0, SIGN, height), c.SHUT if closed else c.LAND)
    sheet.fill(Box(0, height - RULE, PHONE_WIDTH, height), c.FRAME)
    sheet.place(f"area {area.value}{' closed' * closed}", sign, [(SIGN / 2, (height - RULE) / 2)])
    spread.draw(sheet, SIGN + GAP, (height - RULE - spread.height) // 2)
    return sheet


def _trays(kit: Kit, view: BattleView, scene: Scene, area: Area, changes: Changes) -> list[Tray]:
    raids = (_raid(kit, view, scene, raid, changes) for raid in scene.table.raids_on(area))
    return [*raids, *_british(kit, scene, area, changes)]


def _needed(spread: Spread, sign: Sprite) -> int:
    return max(spread.height + GAP, sign.height) + GAP + RULE


def one(kit: Kit, view: BattleView, scene: Scene, area: Area, changes: Changes) -> Sheet:
    spread = trays.spread(_trays(kit, view, scene, area, changes), ROOM)
    return _band(view, scene, area, spread, _needed(spread, _sign(view, scene, area)))


def fitted(kit: Kit, view: BattleView, scene: Scene, height: int) -> list[Sheet]:
    """All four, sharing exactly that height. Their cards shrink if they must."""
    signs = [_sign(view, scene, area) for area in Area]
    contents = [_trays(kit, view, scene, area, Changes(view, None)) for area in Area]
    for step in count():
        spreads = [trays.spread(each, ROOM, SHRINK**step) for each in contents]
        heights = [*map(_needed, spreads, signs)]
        if sum(heights) <= height:
            break
    for _ in range(height - sum(heights)):
        heights[heights.index(min(heights))] += 1
    return [_band(view, scene, *each) for each in zip(Area, spreads, heights, strict=True)]
