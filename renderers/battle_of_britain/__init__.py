"""The Battle of Britain's picture: the table, and a seat's hand."""

from games.battle_of_britain.game import BattleOfBritain
from games.battle_of_britain.kit import Kit
from games.battle_of_britain.view import BattleView
from renderers.battle_of_britain import alt, pages, situation
from renderers.battle_of_britain.changes import Changes
from renderers.battle_of_britain.colours import PALETTE
from renderers.page import Page
from renderers.picture import Picture, Scope


def compose(
    kit: Kit, view: BattleView, scope: Scope, since: BattleView | None = None
) -> tuple[Page, str]:
    """The laid-out page, whose `placed` lists every label and card, and its alt text."""
    scene, changes = situation.scenes(view, scope)[0], Changes(view, since)
    if scope is Scope.FRAME:
        sheets = pages.frame(kit, view, scene)
    else:
        sheets = pages.snapshot(kit, view, scope, changes)
    return Page(tuple(sheets), PALETTE), alt.of_table(view, scene, changes)


def render(
    game: BattleOfBritain, view: BattleView, scope: Scope, since: BattleView | None
) -> Picture:
    page, text = compose(game.kit, view, scope, since)
    return Picture(page.png(), text)
