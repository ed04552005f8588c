"""The computer player. It sees its seat's view and events, and nothing else."""

from collections.abc import Callable, Sequence
from random import Random

from games.core.events import Event
from games.core.orders import Answer
from games.fab_bulge.computer import fighting, mustering
from games.fab_bulge.computer.appraisal import Appraisal
from games.fab_bulge.computer.manoeuvre import Manoeuvre
from games.fab_bulge.computer.staff import Staff
from games.fab_bulge.kit import Kit
from games.fab_bulge.terms import Motion
from games.fab_bulge.view import Asked, BulgeView

ANSWERS: dict[Asked, Callable[[Appraisal], Answer]] = {
    Asked.REINFORCE: mustering.reinforce,
    Asked.ADMIN: lambda appraisal: Staff(appraisal).plan(),
    Asked.MOVE: lambda appraisal: Manoeuvre(appraisal).plan(),
    Asked.ATTACK: fighting.attack,
    Asked.DEFEND: fighting.defend,
    Asked.AIRLIFT: mustering.airlift,
}
FIGHTS = {Motion.OPERATIONAL: "all", Motion.STRATEGIC: "all", Motion.BREAKTHROUGH: "new"}


def answer(kit: Kit, view: BulgeView, history: Sequence[Event], seed: int) -> Answer:
    assert view.ask is not None
    if view.ask.docket:
        return view.ask.docket.favourites()
    moving = view.going if view.ask.kind is Asked.MOVE else None
    fights = FIGHTS.get(moving.motion, "none") if moving else "none"
    return ANSWERS[view.ask.kind](Appraisal(kit, view, history, Random(seed), fights))
