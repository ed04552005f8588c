"""A view in words."""

from collections.abc import Iterator
from itertools import groupby
from operator import itemgetter

from games.core.views import Briefing
from games.core.words import listed
from games.fab_bulge import score, telling
from games.fab_bulge.kit import Kit
from games.fab_bulge.terms import DAYS, SIDES, TITLES
from games.fab_bulge.view import BulgeView


def briefing(kit: Kit, view: BulgeView, orders: list[str]) -> Briefing:
    ground = view.front.ground
    headlines = [
        f"{DAYS[view.turn - 1]} December · turn {view.turn} of {kit.last_turn} · "
        f"{_standing(kit, view)}"
    ]
    if view.seat:
        headlines.append(f"Your chits: {telling.chits(ground.boxes[view.seat].available)}.")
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
        return f"the Germans must take {telling.places(kit, kit.goals)}"
    day, text = kit.track[view.turn], score.in_words(score.lead(kit, view.front, view.options))
    if day.german_wins and day.allied_wins:
        text += f" (sudden death: German {day.german_wins}, Allied {day.allied_wins})"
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
