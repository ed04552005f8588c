"""The state of play in a few words, for the picture and its alt text alike."""

from typing import NamedTuple

from games.battle_of_britain import limits
from games.battle_of_britain.limits import Target
from games.battle_of_britain.pieces import Raid, Table
from games.battle_of_britain.terms import TOWNS, Area, Directive, Phase, Roles
from games.battle_of_britain.view import BattleView
from games.core.seats import Seat
from games.core.words import counted, listed
from renderers.battle_of_britain.tags import name_of
from renderers.picture import Scope

CLOSED = "closed"


class Scene(NamedTuple):
    """A table to draw, with its turn and its RAF. A `past` one has been fought out."""

    table: Table
    turn: int
    defender: Seat
    past: bool


def present(view: BattleView) -> Scene:
    return Scene(view.table, view.turn, view.defender, past=False)


def previous(view: BattleView) -> Scene | None:
    """The turn's number and its marker move on only after the refill."""
    if not view.last:
        return None
    if view.phase == Phase.REFILL:
        return Scene(view.last, view.turn, view.defender, past=True)
    defender, colours = view.defender, view.mode.colours
    if view.mode.roles is Roles.ROTATING:
        defender = colours[colours.index(defender) - 1]
    return Scene(view.last, view.turn - 1, defender, past=True)


def scenes(view: BattleView, scope: Scope) -> list[Scene]:
    """The tables to draw in full. With no raid yet placed, onlookers get the last turn's."""
    now, last = present(view), previous(view)
    if not last:
        return [now]
    if view.phase == Phase.REFILL or (scope is Scope.FRAME and not view.result):
        return [last]
    if scope is Scope.WHOLE:
        return [now, last]
    return [now if view.table.raids or (view.seat and not view.result) else last]


def heading(view: BattleView) -> str:
    return "The battle is over" if view.result else f"Turn {view.turn} · {view.phase}"


def facts(view: BattleView) -> list[str]:
    if view.result:
        return [view.result.headline]
    raf = {
        Roles.ROTATING: f"{name_of(view.defender)} is the RAF",
        Roles.FIXED: "",
        Roles.COOPERATIVE: "The RAF follows its script",
    }[view.mode.roles]
    waiting = f"Waiting for {listed(map(name_of, view.waiting))}" * bool(view.waiting)
    return [
        "Your move" if view.seat in view.waiting else waiting,
        "You are the RAF" if view.seat == view.defender else raf,
        f"Order of raids: {', '.join(map(name_of, view.raiders))}",
    ]


def event(view: BattleView, scene: Scene, which: Directive) -> str:
    """Seen from the scene's turn, which may be the one before the view's."""
    if view.directive is which:
        return ("this turn", "next turn")[view.turn - scene.turn]
    if which in view.past_events:
        return "done"
    if which in view.waiting_events:
        later = view.waiting_events.index(which) + view.turn - scene.turn
        return f"in {later + 1} turns" if later else "next turn"
    if which is Directive.LONDON and view.above_london is not None:
        return f"under {counted(view.above_london, 'card')}" if view.above_london else "on top"
    return "in the deck"


def status(view: BattleView, scene: Scene, area: Area) -> str:
    """Whether raids may go there. A past turn is not judged by this one's event."""
    raided = scene.table.raids_on(area)
    unopened = area is Area.LONDON and Directive.LONDON not in view.past_events
    shut = unopened or (area in TOWNS and not view.results)
    if scene.past:
        return CLOSED * (shut and not raided)
    if view.directive:
        return "all raids" if area is view.directive.area else CLOSED
    if shut:
        return CLOSED
    if view.phase != Phase.PLACING:
        return ""
    if limits.closed(view, Target(area)):
        return "full"
    return "day or night" * (area in TOWNS and not limits.closed(view, Target(area, night=True)))


def outcome(raid: Raid) -> str:
    return f"{raid.damage} damage, {counted(raid.points, 'point')}" if raid.damage else "no damage"
