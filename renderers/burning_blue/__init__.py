"""The Burning Blue's operations room: the plotting table and the tote board."""

from games.burning_blue.game import BurningBlue
from games.burning_blue.kit import Kit
from games.burning_blue.view import BattleView
from renderers.burning_blue import alt, changes, plotting
from renderers.page import Page
from renderers.picture import Scope


def kit_of(game: BurningBlue, view: BattleView) -> Kit:
    return game.kit(view.scenario)


def compose(
    kit: Kit,
    view: BattleView,
    scope: Scope,
    since: BattleView | None = None,
    around: str | None = None,
) -> Page:
    if scope is Scope.FRAME:
        return plotting.frame(kit, view)
    new = changes.between(view, since)
    return plotting.compose(kit, view, new, around, whole=scope is Scope.WHOLE)


def sentences(
    kit: Kit, view: BattleView, scope: Scope, since: BattleView | None = None
) -> list[str]:
    return alt.describe(kit, view, changes.between(view, since))


def near(kit: Kit, view: BattleView, place: str) -> str:
    return alt.near(kit, view, place)


def place_names(kit: Kit, view: BattleView) -> list[str]:
    board = kit.board
    return [*sorted([*board.places, *board.boxes]), *sorted(board.hexes)]
