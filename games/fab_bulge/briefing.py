"""A view in words."""

from collections.abc import Iterator
from itertools import groupby
from operator import itemgetter

from games.core.views import Briefing
from games.core.words import listed
from games.fab_bulge import score, telling
from games.fab_bulge.kit import Kit
from games.fab_bulge.terms import DAYS, GERMAN, SIDES, TITLES
from games.fab_bulge.view import Asked, BulgeView

COUNTED = (Asked.ADMIN, Asked.ATTACK, Asked.DEFEND)
"""The prompts whose read-back gives the chits that the draft leaves."""


def briefing(kit: Kit, view: BulgeView, orders: list[str]) -> Briefing:
    ground = view.front.ground
    headlines = [
        f"{DAYS[view.turn - 1]} December · turn {view.turn} of {kit.last_turn} · "
        f"{_standing(kit, view)}"
    ]
    held = ground.boxes[view.seat].available if view.seat else []
    if held and not (view.ask and view.ask.kind in COUNTED):
        headlines.append(f"Your chits: {telling.stock(kit, held)}.")
    details = list(_areas(kit, view))
    for side in SIDES:
        boxes = ground.boxes[side]
        details.append(
            f"{TITLES[side]} chits available: {telling.chits(boxes.available)}. Used: "
            f"{telling.chits(boxes.used)}."
        )
        details.append(f"{TITLES[side]} cup: {telling.chits(boxes.cup)}.")
    for label, bridges in (("Blown", ground.blown), ("Greif teams", ground.guarded)):
        if bridges:
            details.append(f"{label}: {listed('–'.join(map(kit.name, it)) for it in bridges)}.")
    details += [f"Eliminated: {listed(ground.dead)}."] * bool(ground.dead)
    for side in SIDES if view.options["arrivals"] == "off" else ():
        coming = [
            it.unit
            for it in kit.arrivals.values()
            if it.turn == view.turn + 1 <= kit.last_turn
            and kit.units[it.unit].army.nation.side == side
        ]
        details += [f"{TITLES[side]} arrivals next turn: {listed(coming)}."] * bool(coming)
    return Briefing(tuple(headlines), tuple(details), (), tuple(orders))


def _standing(kit: Kit, view: BulgeView) -> str:
    if kit.goals:
        taken = all(view.front.holder(it) == GERMAN for it in kit.goals)
        return f"the Germans must {'keep' if taken else 'take'} {telling.places(kit, kit.goals)}"
    day, text = kit.track[view.turn], score.in_words(score.lead(kit, view.front, view.options))
    if day.german_wins and day.allied_wins:
        text += (
            f" (the Germans win this turn with a lead of {day.german_wins}, "
            f"the Allies with {day.allied_wins})"
        )
    return text


def _areas(kit: Kit, view: BulgeView) -> Iterator[str]:
    front, ground = view.front, view.front.ground
    marked = {
        "field works": ground.works,
        "roadblock": ground.roadblocks,
        "river assault": ground.assaults,
        "air interdiction": ground.interdicted,
        "pooled assets": ground.pooled,
    }
    pieces = [(it.area, telling.known(kit, it)) for it in front.blocks]
    pieces += [(it.area, telling.post(it)) for it in ground.posts]
    pieces += [(area, name) for name, areas in marked.items() for area in areas]
    for area, there in groupby(sorted(pieces, key=itemgetter(0)), key=itemgetter(0)):
        yield f"{kit.name(area)} ({TITLES[front.holder(area)]}): {listed(it for _, it in there)}."
