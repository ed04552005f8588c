"""What each raid would be worth to a German seat, with its effect on the other raids."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from games.battle_of_britain.computer import guesses, opposition
from games.battle_of_britain.computer.forecast import Cards, Forecast, forecast
from games.battle_of_britain.computer.opposition import Cover
from games.battle_of_britain.computer.stakes import Stakes
from games.battle_of_britain.kit import Kit
from games.battle_of_britain.limits import Target
from games.battle_of_britain.terms import MOST_RAIDS, Area, Roles
from games.battle_of_britain.view import BattleView

RADAR, AIRFIELDS, CITIES = Target(Area.RADAR), Target(Area.AIRFIELDS), Target(Area.CITIES)
HALF_BLIND = 0.3
"""What one damage to the radar is worth, beside two."""

Meetings = list[tuple[Cards, float]]
"""The British cards that a raid may meet, each with its chance."""


class Setting(NamedTuple):
    """The rest of the turn, given this seat's target. `others` is what their raids are worth, and
    `radar` is what they do to it."""

    meetings: Meetings
    others: float
    radar: Forecast | None


class Prospects:
    def __init__(self, kit: Kit, view: BattleView, stakes: Stakes) -> None:
        self.kit, self.view, self.stakes = kit, view, stakes
        self.team = view.mode.roles is not Roles.ROTATING
        self.scripted = view.mode.roles is Roles.COOPERATIVE
        self._settings: dict[Target, Setting] = {}

    def worth(self, target: Target, cards: Cards) -> float:
        if target not in self._settings:
            self._settings[target] = self._setting(target)
        meetings, total, radar = self._settings[target]
        for british, chance in meetings:
            result = forecast(self.kit, cards, british, target.night)
            total += chance * self.stakes.worth(target, result)
            if target == RADAR:
                total += chance * self._blinding(result, radar)
        return total + (self._blinding(radar, None) if radar and target != RADAR else 0)

    def _setting(self, target: Target) -> Setting:
        view = self.view
        assert view.seat is not None
        sent = [Target(raid.area, raid.night) for raid in view.table.raids]
        raids = [*sent, target]
        for _ in view.raiders[view.raiders.index(view.seat) + 1 :]:
            raids.append(self._likely(raids))
        cover, others, radar = opposition.cover(view, raids), 0.0, None
        for each in (*sent, *raids[len(sent) + 1 :]):
            result = self._usual(each, raids, cover)
            radar = result if each == RADAR else radar
            others += self.stakes.worth(each, result) * self.team
        return Setting(self._meetings(target, raids, cover, sent.count(target)), others, radar)

    def _likely(self, raids: Sequence[Target]) -> Target:
        """Where a later raider is taken to go."""
        if self.view.directive:
            return Target(self.view.directive.area)
        if RADAR not in raids and AIRFIELDS in raids and self.team and self._blinding_pays:
            return RADAR
        return AIRFIELDS if raids.count(AIRFIELDS) < MOST_RAIDS else CITIES

    def _meetings(
        self, target: Target, raids: Sequence[Target], cover: Cover, place: int | None = None
    ) -> Meetings:
        """8, 9.1: raids that fly together share the fighters and the defences.

        13.3: the script deals them in turn, so a raid's `place` in its area matters.
        """
        sharing = raids.count(target)
        defences = tuple(self.view.table.sectors[target.area].defences)
        shares = [defences[at::sharing] for at in range(sharing if defences else 1)]
        if target.night:
            cards = guesses.usual_night_cards(self.kit)
            met = [(cards[:: sum(it.night for it in raids)], 1.0)]
        else:
            whole, part = divmod(cover[target.area] / sharing, 1)
            if self.scripted and place is not None:
                whole, odd = divmod(cover[target.area], sharing)
                part = min(max(odd - place, 0), 1)
            fighter = (guesses.usual_fighter(self.kit),)
            met = [(fighter * int(whole), 1 - part), (fighter * int(whole + 1), part)]
        return [
            (cards + share, chance / len(shares))
            for cards, chance in met
            for share in shares
            if chance
        ]

    def _usual(self, target: Target, raids: Sequence[Target], cover: Cover) -> Forecast:
        cards, sums = guesses.usual_raid(self.kit, target), [0.0] * len(Forecast._fields)
        for british, chance in self._meetings(target, raids, cover):
            result = forecast(self.kit, cards, british, target.night)
            sums = [total + chance * each for total, each in zip(sums, result, strict=True)]
        return Forecast(*sums)

    def _blinding(self, first: Forecast, second: Forecast | None) -> float:
        """7.1: what the damage of one or two raids on the radar is worth next turn."""
        none, one = first.none, first.one
        if second:
            none, one = none * second.none, one * second.none + none * second.one
        return self._sight * (1 - none - one * (1 - HALF_BLIND))

    @cached_property
    def _sight(self) -> float:
        """What the raiders gain if the RAF must place first. An event mends the radar (12.2)."""
        view, mode = self.view, self.view.mode
        if view.waiting_events or (not self.team and view.seat == view.raiders[0]):
            return 0
        raids = [RADAR, *[AIRFIELDS] * (len(view.raiders) - 1)]
        # A blind script guards three areas whatever comes, so two raiders can mass against it.
        massing = self.scripted and len(raids) <= MOST_RAIDS
        plans = [raids, *[[AIRFIELDS] * len(raids)] * massing]
        blind = max(self._turn(plan, opposition.blind(mode)) for plan in plans)
        seen = max(self._turn(plan, opposition.forewarned(mode, plan, {})) for plan in plans)
        gain = max(blind - seen, 0)
        return gain * min(self.stakes.turns_left, 1) / (1 if self.team else len(raids))

    @cached_property
    def _blinding_pays(self) -> bool:
        """Whether a team that has sent one raid to the airfields does better with the radar."""
        if len(self.view.raiders) > MOST_RAIDS:
            return True
        both, split = [AIRFIELDS, AIRFIELDS], [AIRFIELDS, RADAR]
        cover = opposition.cover(self.view, split)
        blinding = self._blinding(self._usual(RADAR, split, cover), None)
        massed = self._turn(both, opposition.cover(self.view, both))
        return self._turn(split, cover) + blinding > massed

    def _turn(self, raids: Sequence[Target], cover: Cover) -> float:
        return sum(self.stakes.worth(it, self._usual(it, raids, cover)) for it in raids)
