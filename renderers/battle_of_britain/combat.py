"""Air combat: the one in hand, pair by pair, and the last turn's, a line to a raid."""

from games.battle_of_britain.kit import Kit
from games.battle_of_britain.pieces import Fight, Plane, Table
from games.battle_of_britain.terms import BRITISH
from renderers.battle_of_britain import cards, situation, tags, trays
from renderers.battle_of_britain import colours as c
from renderers.battle_of_britain.areas import flown
from renderers.battle_of_britain.situation import Scene
from renderers.battle_of_britain.symbols import Symbol
from renderers.battle_of_britain.trays import GAP, Tray
from renderers.panel import MARGIN, Item, panel
from renderers.sheet import Sheet
from renderers.sprites import Sprite, column, row, symbol, within
from renderers.strips import PHONE_WIDTH

LINE = 48


def _word(text: str) -> Item:
    """A word that stands half way down the cards beside it."""
    word = tags.note(text, c.INK, 44)
    return text, column(Sprite((36, (cards.SMALL[1] - word.height) // 2)), word)


def _side(kit: Kit, planes: list[Plane], places: list[int], *, german: bool) -> list[Item]:
    return [
        flown(kit, planes[place], german=german, remark="supports" * bool(at))
        for at, place in enumerate(places)
    ]


def in_hand(kit: Kit, table: Table, fight: Fight) -> list[Sheet]:
    raid = table.raid(fight.raid)
    fighters, theirs, pairs = table.facing(raid).planes, kit.deck("german"), []
    for number, pair in enumerate(fight.pairs, 1):
        played = [
            (name in theirs, (f"card {name}", cards.small(kit.cards[name], name in theirs)))
            for name in pair.commands
        ]
        contents = [
            *(item for german, item in played if german),
            *reversed(_side(kit, raid.planes, pair.german, german=True)),
            _word("v"),
            *_side(kit, fighters, pair.british, german=False),
            *(item for german, item in played if not german),
        ]
        heading = tags.note(f"Pair {number}", c.INK)
        pairs.append(Tray(f"pair {number}", heading, contents, c.DAY, c.QUIET))
    if fight.offered is not None:
        contents = [_word("? v"), flown(kit, fighters[fight.offered], german=False)]
        pairs.append(Tray("offered", tags.note("Offered", c.INK), contents, c.AMBER, c.INK))
    spread = trays.spread(pairs, PHONE_WIDTH - 2 * MARGIN)
    sheet = Sheet.plain((PHONE_WIDTH, spread.height + GAP), c.FRAME_LIGHT)
    spread.draw(sheet, MARGIN, 0)
    title = row(
        tags.note(f"Air combat, round {fight.round}", c.AMBER, 28),
        tags.owner(raid.seat),
        tags.note("v", c.CHALK),
        tags.owner(BRITISH),
        tags.note(f"over {raid.area.phrase}", c.CHALK),
        gap=10,
    )
    return [panel(PHONE_WIDTH, c.FRAME_LIGHT, [("air combat", title)]), sheet]


def looking_back(scene: Scene) -> Sheet:
    """The line over a turn that has been fought out."""
    parts = [tags.note(f"How turn {scene.turn} went", c.AMBER)]
    if scene.defender != BRITISH:
        parts.append(tags.note(f"{tags.name_of(scene.defender)} was the RAF", c.CHALK_DIM))
    return panel(PHONE_WIDTH, c.FRAME_LIGHT, [("last turn", row(*parts, gap=18))])


def digest(kit: Kit, scene: Scene) -> list[Sheet]:
    table = scene.table
    if not table.raids:
        return []
    sheet = Sheet.plain((PHONE_WIDTH, LINE * len(table.raids) + 4), c.FRAME_LIGHT)
    for at, raid in enumerate(table.raids):
        y, name = LINE * (at + 0.5), f"last {raid.seat}"
        sheet.start(name, tags.owner(raid.seat), MARGIN, y)
        where = [
            tags.note(raid.area.label, c.CHALK),
            *[symbol(Symbol.MOON, 22, c.CHALK)] * raid.night,
        ]
        sheet.start(f"{name} area", row(*where), 110, y)
        tokens = [cards.token(kit.cards[it.card], it, True) for it in raid.planes]
        if met := [it for it in table.facing(raid).planes if it.raid == raid.seat]:
            tokens.append(tags.note("v", c.CHALK_DIM))
            tokens += [cards.token(kit.cards[it.card], it, False) for it in met]
        sheet.start(f"tokens {raid.seat}", within(row(*tokens), (440, LINE)), 270, y)
        result = tags.note(situation.outcome(raid), c.AMBER if raid.damage else c.CHALK_DIM)
        sheet.start(f"{name} bombs", result, PHONE_WIDTH - MARGIN - result.width, y)
    return [looking_back(scene), sheet]
