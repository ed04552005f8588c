"""Bomber Command's maps: the theatre, and the city that is being bombed."""

from games.bomber_command.game import BomberCommand
from games.bomber_command.kit import Kit
from games.bomber_command.view import NightView
from renderers.bomber_command import alt, city, theatre
from renderers.page import Page
from renderers.picture import Picture, Scope


def compose(
    kit: Kit, view: NightView, scope: Scope, since: NightView | None = None
) -> tuple[Page, str]:
    """The laid-out page, whose `placed` lists every label and counter, and its alt text."""
    bombing = (view.sketch and view.sketch.bombing) or view.bombing
    if bombing and scope is Scope.ACTION and not view.result:
        return city.compose(kit, view, bombing, since), alt.of_city(kit, view, bombing)
    return theatre.compose(kit, view, scope, since), alt.of_theatre(kit, view, since)


def has_close_up(view: NightView) -> bool:
    return view.bombing is not None and not view.result


def render(game: BomberCommand, view: NightView, scope: Scope, since: NightView | None) -> Picture:
    page, text = compose(game.kit(view.scenario), view, scope, since)
    return Picture(page.png(), text)
