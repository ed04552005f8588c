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
    scenes, changes = situation.scenes(view, scope), Changes(view, since)
    if scope is Scope.FRAME:
        sheets = pages.frame(kit, view, scenes[0])
    else:
        sheets = pages.snapshot(kit, view, scenes, changes)
    return Page(tuple(sheets), PALETTE), alt.of_table(view, scenes[0], changes)


def render(
    game: BattleOfBritain, view: BattleView, scope: Scope, since: BattleView | None
) -> Picture:
    page, text = compose(game.kit, view, scope, since)
    return Picture(page.png(), text)
