"""Each sheet's set-up, arrivals, schedule and track, against the map that it is played on."""

import re
from collections import Counter

from games.core.packs import Fault, Pack
from games.core.words import listed
from games.fab_bulge.components import Arrival, Issue
from games.fab_bulge.kit import CAMPAIGN, GERMAN_ENTRIES, INTRODUCTION, Kit, letters
from games.fab_bulge.pack_checks.faults import Faults
from games.fab_bulge.terms import GERMAN, SIDES, STACK, TITLES, Army, Kind

SHEETS = {"full": CAMPAIGN, "introduction": INTRODUCTION}
RANGE = re.compile(r"[A-Z]( *[-–] *[A-Z])?", re.IGNORECASE)
AT_SET_UP = (Kind.GARRISON, Kind.TASK_FORCE)


def check(pack: Pack) -> Faults:
    for sheet, scenario in SHEETS.items():
        kit = Kit(pack, scenario)
        arrivals = {
            at: it for at, it in enumerate(pack.rows("arrivals", Arrival)) if it.sheet == sheet
        }
        issues = {at: it for at, it in enumerate(pack.rows("schedule", Issue)) if it.sheet == sheet}
        for at, arrival in arrivals.items():
            yield from (Fault("arrivals", at, *it) for it in _arrival(kit, arrival))
        for at, issue in issues.items():
            yield from (Fault("schedule", at, *it) for it in _issue(kit, issue))
        yield from _set_up(kit, sheet, arrivals, issues)
        if missing := [turn for turn in range(1, kit.last_turn + 1) if turn not in kit.track]:
            yield Fault("track", None, "turn", f"the {sheet} sheet lacks turn {listed(missing)}.")


def _arrival(kit: Kit, arrival: Arrival) -> list[tuple[str, str]]:
    """The columns at fault, and why."""
    unit, area = kit.units[arrival.unit], kit.areas.get(arrival.area or 0)
    side, found = unit.army.nation.side, []
    if (arrival.steps or 0) > len(unit.steps):
        found.append(("steps", f"{unit.name} has only {len(unit.steps)}."))
    if arrival.reserve and arrival.turn > 1:
        found.append(("reserve", "only a unit of the set-up starts in reserve."))
    if bool(arrival.area) == bool(arrival.entries):
        found.append(("area", "give either an area or entries."))
    elif arrival.area and not area:
        found.append(("area", f"{arrival.area} is not one of the introduction's areas."))
    elif area and unit.army is Army.BRITISH and not area.british:
        found.append(("area", "the British stay north-west of the Meuse (14.43)."))
    elif arrival.entries and (arrival.turn == 1 or kit.inset):
        found.append(("entries", "give an area instead, in a set-up or the introduction."))
    elif arrival.entries:
        given = letters(arrival.entries) if RANGE.fullmatch(arrival.entries) else ""
        entries = [it for it in given if it in kit.entries]
        if not entries:
            found.append(("entries", "give an entry on the map, or a range such as A-C."))
        elif any((it in GERMAN_ENTRIES) != (side == GERMAN) for it in entries):
            found.append(("entries", "X, Y and Z are the German entries, and the rest are Allied."))
        elif unit.army is Army.BRITISH and not all(
            kit.areas[kit.entries[it]].british for it in entries
        ):
            found.append(("entries", "the British stay north-west of the Meuse (14.43)."))
    return found


def _issue(kit: Kit, issue: Issue) -> list[tuple[str, str]]:
    chit, found = kit.chits[issue.chit], []
    if issue.area and (issue.turn > 1 or chit.kind not in AT_SET_UP):
        found.append(("area", "only a garrison or task force of turn 1 has an area."))
    elif issue.area and issue.area not in kit.areas:
        found.append(("area", f"{issue.area} is not one of the introduction's areas."))
    elif issue.area and kit.areas[issue.area].held != kit.owner(issue.chit):
        found.append(("area", f"{kit.name(issue.area)} starts in enemy hands."))
    elif not issue.area and (
        chit.kind is Kind.GARRISON or (chit.kind in AT_SET_UP and issue.turn == 1)
    ):
        found.append(("area", f"give the area where this {chit.kind} starts, on turn 1."))
    if chit.kind is Kind.DELAY and issue.turn == 1:
        found.append(("turn", "it works only when drawn (17.34), so give turn 2 or later."))
    if chit.kind is Kind.RELEASE and kit.inset:
        found.append(("chit", "the introduction has no entry for a released unit."))
    elif chit.kind is Kind.RELEASE and chit.unit in kit.arrivals:
        found.append(
            ("chit", f"{chit.unit} arrives without being released. Drop one or the other.")
        )
    return found


def _set_up(kit: Kit, sheet: str, arrivals: dict[int, Arrival], issues: dict[int, Issue]) -> Faults:
    """2.4, 5.1"""
    starters = {at: it for at, it in arrivals.items() if it.turn == 1 and it.area in kit.areas}
    sides = {at: kit.units[it.unit].army.nation.side for at, it in starters.items()}
    manned = {(sides[at], it.area) for at, it in starters.items()}
    manned |= {(kit.owner(it.chit), it.area) for it in issues.values() if it.count}
    stacks: Counter[object] = Counter()
    for at, it in starters.items():
        area = kit.areas[it.area or 0]
        stacks[sides[at], area.number] += 1
        if stacks[sides[at], area.number] > STACK:
            yield Fault(
                "arrivals", at, "area", f"{area.name} has room for {STACK} of a side's units."
            )
        if (area.held, area.number) not in manned:
            cause = f"{area.name} starts in enemy hands with no enemy in it. Change its “held”."
            yield Fault("arrivals", at, "area", cause)
    for side in SIDES:
        if side not in sides.values():
            yield Fault(
                "arrivals", None, "", f"the {sheet} sheet starts with no {TITLES[side]} unit."
            )
