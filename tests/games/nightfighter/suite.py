"""Nightfighter's part in the shared suite: its secrets, and what no move may change."""

from games.core import catalogue
from games.core.hexes import numbered
from games.nightfighter import grid
from games.nightfighter.terms import UMPIRE, Role, Status
from tests.suite.secrecy import Secret, reseed

# The kinds of event by which the rules give a hidden bomber away.
FOUND = {"contact", "sweep", "fixed", "searching", "lit", "tallied", "contrails", "tail warning"}
FELT = {"fired on", "intruder", "torpedo", "flares", "over", "lost", "flew on", "corkscrew"}


def conserved(sortie):
    """Each attacker is in the pool or has been drawn, and no chit is in the cup twice."""
    drawn = [bomber.id for bomber in sortie.bombers.values() if bomber.hex]
    return (
        sorted([*sortie.pool, *drawn]),
        list(sortie.fighters),
        len(set(sortie.cup)) - len(sortie.cup),
    )


def nudge(view):
    """Blind play seldom finds a bomber."""
    return catalogue.load("nightfighter").computer(view, (), view.turn)


def _unseen(sortie):
    """Those that no marker shows and no step is about to use."""
    busy = set()
    for step in sortie.stack:
        busy |= {getattr(step, name, None) for name in ("bomber", "intruder")}
        busy |= {*getattr(step, "bombers", ()), *(it.intruder for it in getattr(step, "hunts", ()))}
    asking_umpire = UMPIRE in sortie.waiting
    return [it for it in sortie.aloft if not it.shown and it.id not in busy and not asking_umpire]


def other_places(match, rng):
    for bomber in _unseen(match.state):
        if bomber.role in (Role.BOMBER, Role.INTRUDER):
            bomber.hex = rng.choice(grid.HEXES)
        elif bomber.role is Role.TORPEDO:
            bomber.hex = numbered(rng.choice(sorted(match.state.kit.lanes)), grid.row(bomber.hex))


def fewer_bombers(match, rng):
    for bomber in _unseen(match.state)[1:]:
        if rng.random() < 0.5:
            bomber.status = Status.LEFT


def other_alerts(match, rng):
    """Shown bombers too: a marker does not say which is alert."""
    for bomber in match.state.aloft:
        bomber.alert, bomber.lot = rng.random() < 0.5, rng.randrange(10**6)


def other_chits(match, rng):
    sortie = match.state
    if sortie.colour:
        sortie.colour = rng.choice(["red", "yellow"])
        sortie.dice.counters["chits"] = rng.randrange(10**6)


def _found(event):
    return event.kind in FOUND | FELT


def _by_chance(event):
    """The umpire is told of the hidden dice too."""
    return event.roll is not None or _found(event) or event.audience == (UMPIRE,)


SECRETS = [
    Secret("seed", None, reseed, _by_chance),
    Secret("bombers' places", UMPIRE, other_places, _found),
    Secret("bombers left", UMPIRE, fewer_bombers, _found),
    Secret("alerts and lots", UMPIRE, other_alerts, _by_chance),
    Secret("chits", UMPIRE, other_chits, _found),
]
