"""Which strips make up a picture, from top to bottom."""

from collections.abc import Iterator

from PIL import Image

from games.battle_of_britain.kit import Kit
from games.battle_of_britain.terms import BRITISH, Phase
from games.battle_of_britain.view import BattleView
from renderers import strips
from renderers.battle_of_britain import areas, combat, hands, key, situation, tags, tote
from renderers.battle_of_britain import colours as c
from renderers.battle_of_britain.changes import Changes
from renderers.battle_of_britain.fitting import within
from renderers.battle_of_britain.situation import Scene
from renderers.battle_of_britain.trays import put
from renderers.panel import MARGIN, panel
from renderers.sheet import Sheet
from renderers.sprites import row
from renderers.strips import PHONE_WIDTH

CAPTION = 60
FRAME_TABLE = 900


def _header(view: BattleView) -> list[Sheet]:
    private = view.seat and not view.result
    whose = f"{view.seat.capitalize()} eyes only" if view.seat and private else "Open table"
    first, *rest = situation.facts(view)
    facts = strips.words([first], c.AMBER) + strips.words(rest)
    if view.drafted:
        facts.insert(1, ("draft", tags.pill("Draft shown", c.AMBER, c.INK)))
    return [
        strips.title(PHONE_WIDTH, situation.heading(view), f"{view.mode.title} · {whose}"),
        panel(PHONE_WIDTH, c.FRAME, facts),
    ]


def _drawn_small(view: BattleView, scenes: list[Scene]) -> Iterator[str]:
    for table in (scene.table for scene in scenes):
        sectors = table.sectors.values()
        for pile in (*table.raids, *(it.day for it in sectors), *(it.night for it in sectors)):
            yield from (*pile.cards, *(plane.card for plane in pile.planes if plane.flying))
        yield from (name for it in sectors for name in (*it.defences, *it.night_defences))
    for hand in hands.held(view)[1:]:
        yield from view.hands[hand]


def snapshot(kit: Kit, view: BattleView, scenes: list[Scene], changes: Changes) -> list[Sheet]:
    main, *earlier = scenes
    sheets = [
        *_header(view),
        tote.scores(view, changes),
        tote.decks(kit, view, changes),
        tote.events(view),
        *strips.news(PHONE_WIDTH, changes.in_words()),
    ]
    if main.past:
        sheets.append(combat.looking_back(main))
    elif view.fight:
        sheets += combat.in_hand(kit, view.table, view.fight)
    sheets += areas.table(kit, view, main, changes)
    sheets += [hands.everyones(kit, view)] if view.result else hands.own(kit, view, changes)
    for scene in earlier:
        sheets += [combat.looking_back(scene), *areas.table(kit, view, scene, changes)]
    last = situation.previous(view)
    if last and last not in scenes and view.phase == Phase.PLACING:
        sheets += combat.digest(kit, last)
    changed = changes.since is not None
    return [*sheets, key.legend(kit, _drawn_small(view, scenes), changed=changed)]


def frame(kit: Kit, view: BattleView, scene: Scene) -> list[Sheet]:
    """Every strip has a fixed height, so that a replay holds still."""
    title = f"Turn {scene.turn}" if scene.past or scene.table.raids else "The battle opens"
    remark = f"{tags.name_of(scene.defender)} as the RAF" * (scene.defender != BRITISH)
    words = row(
        tags.note(title, c.CHALK, 44),
        tags.note(view.result.headline if view.result else remark, c.AMBER, 30),
        gap=22,
    )
    caption = Sheet(Image.new("RGB", (PHONE_WIDTH, CAPTION), c.FRAME))
    put(caption, title, within(words, (PHONE_WIDTH - 2 * MARGIN, CAPTION)), MARGIN, CAPTION / 2)
    unchanged = Changes(view, None)
    return [
        caption,
        tote.scores(view, unchanged, roles=False),
        tote.decks(kit, view, unchanged),
        tote.events(view),
        *areas.table(kit, view, scene, unchanged, FRAME_TABLE),
        hands.everyones(kit, view),
    ]
