"""The Battle of Britain's picture: the table, and a seat's hand."""

from games.battle_of_britain.game import BattleOfBritain
from games.battle_of_britain.kit import Kit
from games.battle_of_britain.view import BattleView
from renderers.battle_of_britain import alt, pages, situation
from renderers.battle_of_britain.changes import Changes
from renderers.battle_of_britain.colours import PALETTE
from renderers.page import Page
from renderers.picture import Scope


def kit_of(game: BattleOfBritain, view: BattleView) -> Kit:
    return game.kit


def compose(
    kit: Kit, view: BattleView, scope: Scope, since: BattleView | None = None, around: None = None
) -> Page:
    if scope is Scope.FRAME:
        sheets = pages.frame(kit, view, situation.scenes(view, scope)[0])
    else:
        sheets = pages.snapshot(kit, view, scope, Changes(view, since))
    return Page(tuple(sheets), PALETTE)


def sentences(
    kit: Kit, view: BattleView, scope: Scope, since: BattleView | None = None
) -> list[str]:
    return list(alt.of_table(view, situation.scenes(view, scope)[0], Changes(view, since)))
