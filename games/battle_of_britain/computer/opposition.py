"""7.1, 7.3, 13.3: how many British fighters a German expects over each area."""

from collections.abc import Sequence
from itertools import cycle

from games.battle_of_britain import limits
from games.battle_of_britain.limits import BLINDED, Target
from games.battle_of_britain.rules.script import PRIORITY
from games.battle_of_britain.terms import Area, Directive, Mode, Roles
from games.battle_of_britain.view import BattleView

Cover = dict[Area, float]

IS_FIGHTER = 0.85
"""The chance that a card placed face down is a fighter."""
IN_HAND = 3.4
"""The fighters that a British hand usually has."""


def cover(view: BattleView, raids: Sequence[Target]) -> Cover:
    """Once these raids, which begin with those on the table, have all been placed."""
    if view.directive:
        return {view.directive.area: IN_HAND - 0.3 * (view.directive is Directive.ADLER)}
    most = limits.quota(view).in_area
    placed = {area: min(it.day.size, most) * IS_FIGHTER for area, it in view.table.sectors.items()}
    if view.radar >= BLINDED:
        return placed
    if view.radar and view.mode.roles is Roles.COOPERATIVE:
        left = view.mode.cards - 1 - len(view.table.raids)
        for target in raids[len(view.table.raids) :][: max(left, 0)]:
            placed[target.area] += IS_FIGHTER
        return placed
    return forewarned(view.mode, raids, placed)


def forewarned(mode: Mode, raids: Sequence[Target], placed: Cover) -> Cover:
    """The script deals its fighters round the raided areas, even those raided by night. A player
    is taken to fill the airfields first."""
    scripted, fighters = mode.roles is Roles.COOPERATIVE, dict.fromkeys(Area, 0.0) | placed
    left = min(mode.cards * 0.95, mode.fighters, IN_HAND) - sum(placed.values())
    raided = {target.area for target in raids if scripted or not target.night}
    areas = [area for area in PRIORITY if area in raided]
    if mode.roles is Roles.FIXED and raids.count(Target(Area.AIRFIELDS)) > 1:
        areas.insert(0, Area.AIRFIELDS)
    for area, _ in zip(cycle(areas), range(2 * mode.cards)):
        more = max(min(1, left, mode.in_area - fighters[area]), 0)
        fighters[area] += more
        left -= more
    return fighters


def blind(mode: Mode) -> Cover:
    """With the radar down, the best two fighters go to the airfields and the radar."""
    third = IS_FIGHTER * (mode.fighters > 2)
    return {Area.AIRFIELDS: 1, Area.RADAR: IS_FIGHTER, Area.CITIES: third, Area.LONDON: 0}
