"""Which strips make up a picture, from top to bottom."""

from games.battle_of_britain.kit import Kit
from games.battle_of_britain.terms import BRITISH, Area, Phase
from games.battle_of_britain.view import BattleView
from renderers import strips
from renderers.battle_of_britain import areas, combat, hands, key, situation, tags, tote
from renderers.battle_of_britain import colours as c
from renderers.battle_of_britain.changes import Changes
from renderers.battle_of_britain.situation import Scene
from renderers.panel import MARGIN, panel
from renderers.picture import Scope
from renderers.sheet import Sheet
from renderers.sprites import row, within
from renderers.strips import PHONE_WIDTH

CAPTION = 60
FRAME_TABLE = 900


def _header(view: BattleView) -> list[Sheet]:
    reader = None if view.result else view.seat
    whose = f"{tags.name_of(reader)}'s eyes only" if reader else "Open table"
    first, *rest = situation.facts(view)
    facts = strips.words([first], c.AMBER) + strips.words(rest)
    if view.drafted:
        facts.insert(1, ("draft", tags.pill("Draft shown", c.AMBER, c.INK)))
    return [
        strips.title(PHONE_WIDTH, situation.heading(view), f"{view.mode.title} · {whose}"),
        panel(PHONE_WIDTH, c.FRAME, facts),
    ]


def snapshot(kit: Kit, view: BattleView, scope: Scope, changes: Changes) -> list[Sheet]:
    """While a combat waits on a choice, the crop keeps only its area."""
    main, *earlier = scenes = situation.scenes(view, scope)
    shown = list(Area)
    sheets = [
        *_header(view),
        tote.scores(view, changes),
        tote.decks(kit, view, changes),
        tote.events(view, main),
        *strips.news(PHONE_WIDTH, changes.in_words()),
    ]
    if main.past:
        sheets.append(combat.looking_back(main))
    elif view.fight and not view.result:
        sheets += combat.in_hand(kit, view.table, view.fight)
        shown = shown if scope is Scope.WHOLE else [view.table.raid(view.fight.raid).area]
    sheets += [areas.one(kit, view, main, area, changes) for area in shown]
    sheets += [hands.everyones(kit, view)] if view.result else hands.own(kit, view, changes)
    for scene in earlier:
        sheets.append(combat.looking_back(scene))
        sheets += [areas.one(kit, view, scene, area, changes) for area in Area]
    last = situation.previous(view)
    if last and last not in scenes and view.phase == Phase.PLACING:
        sheets += combat.digest(kit, last)
    return [*sheets, key.legend(kit, [each.name for sheet in sheets for each in sheet.placed])]


def frame(kit: Kit, view: BattleView, scene: Scene) -> list[Sheet]:
    """Every strip has a fixed height, so that a replay holds still."""
    title = f"Turn {scene.turn}" if scene.past or scene.table.raids else "The battle opens"
    remark = f"{tags.name_of(scene.defender)} as the RAF" * (scene.defender != BRITISH)
    words = row(
        tags.note(title, c.CHALK, 44),
        tags.note(view.result.headline if view.result else remark, c.AMBER, 30),
        gap=22,
    )
    caption = Sheet.plain((PHONE_WIDTH, CAPTION), c.FRAME)
    caption.start(title, within(words, (PHONE_WIDTH - 2 * MARGIN, CAPTION)), MARGIN, CAPTION / 2)
    unchanged = Changes(view, None)
    return [
        caption,
        tote.scores(view, unchanged, roles=False),
        tote.decks(kit, view, unchanged),
        tote.events(view, scene),
        *areas.fitted(kit, view, scene, FRAME_TABLE),
        hands.everyones(kit, view),
    ]
