"""The Burning Blue's operations room: the plotting table and the tote board."""

from games.burning_blue.game import BurningBlue
from games.burning_blue.kit import Kit
from games.burning_blue.view import BattleView
from renderers.burning_blue import alt, changes, plotting
from renderers.page import Page
from renderers.picture import Picture, Scope


def compose(
    kit: Kit, view: BattleView, scope: Scope, since: BattleView | None = None
) -> tuple[Page, str]:
    """The laid-out page, whose `placed` lists every label and counter, and its alt text."""
    new = changes.between(view, since)
    if scope is Scope.FRAME:
        return plotting.frame(kit, view), alt.describe(kit, view, new)
    return plotting.compose(kit, view, new, whole=scope is Scope.WHOLE), alt.describe(
        kit, view, new
    )


def render(game: BurningBlue, view: BattleView, scope: Scope, since: BattleView | None) -> Picture:
    page, text = compose(game.kit(view.scenario), view, scope, since)
    return Picture(page.png(), text)
