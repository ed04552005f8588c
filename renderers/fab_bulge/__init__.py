"""FAB: The Bulge's situation map."""

from games.fab_bulge.game import Bulge
from games.fab_bulge.kit import Kit
from games.fab_bulge.view import BulgeView
from renderers.fab_bulge import alt, pages
from renderers.fab_bulge.situation import Situation
from renderers.page import Page
from renderers.picture import Picture, Scope


def compose(
    kit: Kit, view: BulgeView, scope: Scope, since: BulgeView | None = None
) -> tuple[Page, str]:
    """The laid-out page, whose `placed` lists every label and counter, and its alt text."""
    if scope is Scope.FRAME:
        now = Situation(kit, view)
        return pages.frame(now), alt.describe(now)
    now = Situation(kit, view, since)
    return pages.compose(now, whole=scope is Scope.WHOLE), alt.describe(now)


def render(game: Bulge, view: BulgeView, scope: Scope, since: BulgeView | None) -> Picture:
    page, text = compose(game.kit(view.scenario), view, scope, since)
    return Picture(page.png(), text)
