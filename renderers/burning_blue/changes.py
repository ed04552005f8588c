"""What differs from `since`, the view in which the seat last acted. It is all drawn in blue."""

from typing import NamedTuple

from games.burning_blue.pieces import Squadron
from games.burning_blue.room import Activity, Contact
from games.burning_blue.terms import Duty, Spot
from games.burning_blue.view import BattleView
from games.core.words import counted, listed
from renderers.burning_blue import colours as c
from renderers.burning_blue.chart import Chart
from renderers.sheet import Pen
from renderers.strips import CHANGED, sample

TRAIL = Pen(c.NEW, 4, (1, 9))


class Changes(NamedTuple):
    """Counters whose faces have changed, the moves of the RAF's, and the rest in words."""

    squadrons: frozenset[str] = frozenset()
    contacts: frozenset[int] = frozenset()
    activity: frozenset[Activity] = frozenset()
    moves: tuple[tuple[Spot, Spot], ...] = ()
    facts: tuple[str, ...] = ()


def _state(squadron: Squadron) -> object:
    return squadron.status, squadron.losses, squadron.disruption, squadron.pancake


def _face(contact: Contact) -> object:
    return contact.shown, contact.tallied, contact.strength, contact.height, contact.units


def _facts(view: BattleView, since: BattleView) -> list[str]:
    now, then = view.room, since.room
    known = {it.number for it in since.contacts if it.shown}
    appeared = [f"H{it.number}" for it in view.contacts if it.shown and it.number not in known]
    faded = [f"H{it.number}" for it in view.contacts if not it.shown and it.number in known]
    bombed = [name for name in now.bombed if name not in then.bombed]
    dead = [name for name in now.dead_stations if name not in then.dead_stations]
    british = now.score.raf_losses - then.score.raf_losses
    german = now.score.german_losses - then.score.german_losses
    facts = (
        (appeared, f"{listed(appeared)} plotted"),
        (faded, f"{listed(faded)} lost"),
        (bombed, f"{listed(bombed)} bombed"),
        (dead, f"{listed(dead)} off the air"),
        (british > 0, f"{counted(british, 'RAF fighter')} down"),
        (german > 0, f"{counted(german, 'raider')} down"),
        (then.sky.zones and now.sky.zones != then.sky.zones, "the weather has changed"),
    )
    return [fact for true, fact in facts if true]


def between(view: BattleView, since: BattleView | None) -> Changes:
    """A campaign's next game starts afresh, so nothing in it is marked."""
    if since is None or (since.room.day, since.room.game) != (view.room.day, view.room.game):
        return Changes()
    before, faces = since.room.squadrons, {it.number: _face(it) for it in since.contacts}
    return Changes(
        frozenset(
            name
            for name, it in view.room.squadrons.items()
            if before and (name not in before or _state(it) != _state(before[name]))
        ),
        frozenset(it.number for it in view.contacts if faces.get(it.number) != _face(it)),
        frozenset(view.activity) - frozenset(since.activity),
        tuple(
            (old.at, stack.at)
            for stack in view.room.formations.values()
            if stack.duty is not Duty.PANCAKE
            and (old := since.room.formation_of(stack.units[0]))
            and old.at != stack.at
        ),
        tuple(_facts(view, since)),
    )


def draw_trails(chart: Chart, changes: Changes) -> None:
    for start, end in changes.moves:
        chart.line([chart.at(start), chart.at(end)], TRAIL)
    if any(changes[:4]):
        chart.key[CHANGED] = sample(Pen(c.NEW, 5))
