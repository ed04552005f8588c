"""Bomber Command's maps: the theatre, and the city that is being bombed."""

from games.bomber_command.game import BomberCommand

from games.bomber_command.kit import Kit
from games.bomber_command.view import NightView
from renderers.bomber_command import alt, city, theatre
from renderers.page import Page
from renderers.picture import Picture, Scope


def compose(kit: Kit, view: NightView, scope: Scope) -> tuple[Page, str]:
    """The laid-out page, whose `placed` lists every label and counter, and its alt text."""
    bombing = (view.sketch and view.sketch.bombing) or view.bombing
    if bombing and scope is Scope.ACTION:
        return city.compose(kit, view, bombing), alt.of_city(kit, view, bombing)
    return theatre.compose(kit, view, scope), alt.of_theatre(kit, view)


def render(game: BomberCommand, view: NightView, scope: Scope) -> Picture:
    page, text = compose(game.kit(view.scenario), view, scope)
    return Picture(page.png(), text)
