"""Bomber Command's maps: the theatre, and the city that is being bombed."""

from games.bomber_command.game import BomberCommand
from games.bomber_command.kit import Kit
from games.bomber_command.pieces import Bombing
from games.bomber_command.view import NightView
from renderers.bomber_command import alt, city, theatre
from renderers.page import Page
from renderers.picture import Scope


def kit_of(game: BomberCommand, view: NightView) -> Kit:
    return game.kit(view.scenario)


def _close_up(view: NightView, scope: Scope) -> Bombing | None:
    bombing = (view.sketch and view.sketch.bombing) or view.bombing
    return bombing if scope is Scope.ACTION and not view.result else None


def _city_maps(view: NightView) -> dict[str, Bombing]:
    bombed = filter(None, (*view.cities, view.bombing))
    return {f"{each.city} city map": each for each in bombed}


def compose(
    kit: Kit,
    view: NightView,
    scope: Scope,
    since: NightView | None = None,
    around: str | None = None,
) -> Page:
    if bombing := _city_maps(view).get(around) if around else _close_up(view, scope):
        return city.compose(kit, view, bombing, since)
    return theatre.compose(kit, view, scope, since, around)


def sentences(kit: Kit, view: NightView, scope: Scope, since: NightView | None = None) -> list[str]:
    if bombing := _close_up(view, scope):
        return alt.of_city(kit, view, bombing)
    return alt.of_theatre(kit, view, since)


def place_names(kit: Kit, view: NightView) -> list[str]:
    return [*_city_maps(view), *theatre.sites(kit)]


def has_close_up(view: NightView) -> bool:
    return view.bombing is not None and not view.result
