"""FAB: The Bulge's situation map."""

from games.fab_bulge.game import Bulge
from games.fab_bulge.kit import Kit
from games.fab_bulge.view import BulgeView
from renderers.fab_bulge import alt, pages
from renderers.fab_bulge.situation import Situation
from renderers.page import Page
from renderers.picture import Scope


def kit_of(game: Bulge, view: BulgeView) -> Kit:
    return game.kit(view.scenario)


def compose(
    kit: Kit,
    view: BulgeView,
    scope: Scope,
    since: BulgeView | None = None,
    around: str | None = None,
) -> Page:
    if scope is Scope.FRAME:
        return pages.frame(Situation(kit, view))
    return pages.compose(Situation(kit, view, since), around, whole=scope is Scope.WHOLE)


def sentences(kit: Kit, view: BulgeView, scope: Scope, since: BulgeView | None = None) -> list[str]:
    return alt.describe(Situation(kit, view, since))


def near(kit: Kit, view: BulgeView, place: str) -> str:
    return alt.near(Situation(kit, view), place)


def place_names(kit: Kit, view: BulgeView) -> list[str]:
    return sorted(map(kit.name, kit.areas))
