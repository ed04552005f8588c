"""What the British seat expects of each area, and what its cards would do there."""

from collections import Counter
from random import Random

from games.battle_of_britain import limits, odds
from games.battle_of_britain.computer import guesses
from games.battle_of_britain.computer.forecast import Cards, forecast
from games.battle_of_britain.computer.stakes import stakes_of
from games.battle_of_britain.kit import Kit
from games.battle_of_britain.limits import Target
from games.battle_of_britain.terms import DEFENCES, MOST_RAIDS, TOWNS, Area, Kind, Roles
from games.battle_of_britain.view import BattleView, PlaceAsk

TEAM_HABITS = {Area.RADAR: 3, Area.AIRFIELDS: 6, Area.LONDON: 0.3, Area.CITIES: 0.7}
RIVAL_HABITS = {Area.RADAR: 1, Area.AIRFIELDS: 4, Area.LONDON: 3, Area.CITIES: 2}
"""Where raids go, in ten. Those of the last turn are added to these."""
BLINDNESS = 0.2
"""What it costs to place first next turn, in cards for each raider."""
HORIZON = 5
"""A defence is valued for at most this many more turns, since raids come to avoid it."""

Coming = tuple[list[Cards], float]
"""An area's day raids, and the chance that it is those."""


class Threats:
    def __init__(self, kit: Kit, view: BattleView, rng: Random) -> None:
        self.kit, self.view, self.stakes = kit, view, stakes_of(kit, view)
        self.alone = view.mode.roles is Roles.ROTATING
        recent = Counter(raid.area for raid in view.last.raids) if view.last else Counter()
        habits = {
            area: (habit + recent[area]) * rng.uniform(0.7, 1.3) * self._open(area)
            for area, habit in (RIVAL_HABITS if self.alone else TEAM_HABITS).items()
        }
        total = sum(habits.values())
        self.habits = {area: habit / total for area, habit in habits.items()}
        self.coming = {area: self._coming(area) for area in Area}
        # In a rotating game it is the next player who would be blind.
        blindness = BLINDNESS * len(view.raiders) * (not view.waiting_events and not self.alone)
        self.blindness = blindness * self.stakes.british_card

    def defended(self, area: Area, cards: Cards) -> float:
        """What the RAF gains with this turn's cards there."""
        kit, stakes = self.kit, self.stakes
        new, aces = kit.of_kind(cards, *DEFENCES), kit.of_kind(cards, Kind.ACE)
        fighters = kit.of_kind(cards, Kind.FIGHTER)
        defences = self.view.table.sectors[area].defences + new
        worth = -sum(
            chance * self._harm(area, raids, fighters, aces, defences)
            for raids, chance in self.coming[area]
        )
        for raid in self.view.table.raids_on(area, night=True)[:1]:
            target = Target(area, night=True)
            bombers = guesses.usual_raid(kit, target, raid.size)
            worth -= stakes.worth(target, forecast(kit, bombers, tuple(defences), True))
        # 11: a defence stays on the table, so the deck must replace it.
        later = sum(self.lasting(card, area, at_home=False) for card in new)
        return worth + later - len(new) * stakes.british_card

    def lasting(self, card: str, area: Area, *, at_home: bool) -> float:
        """What a defence there does in the turns to come, beside those that are there already."""
        kit, stakes, target = self.kit, self.stakes, Target(area)
        bombers = guesses.usual_raid(kit, target, 1)
        if not bombers:
            return 0
        bomber = kit.cards[bombers[0]]
        prize = stakes.german_card + odds.payload(bomber) * stakes.yields[target]
        raided = 1 - (1 - self.habits[area]) ** len(self.view.raiders)
        crowd = len(self.view.table.sectors[area].defences) - at_home
        turns = min(stakes.turns_left + 0.5, HORIZON) / (
            len(self.view.raiders) if self.alone else 1
        )
        chance = odds.defence_chance(kit.cards[card], bomber, night=False)
        return turns * raided * chance * prize * 0.9**crowd

    def _harm(
        self, area: Area, raids: list[Cards], fighters: list[str], aces: list[str], guns: list[str]
    ) -> float:
        """8: the fighters are shared evenly between the raids, or all meet the weaker of two."""
        count = len(raids)
        ways = [[(*fighters[at::count], *aces[at::count]) for at in range(count)]]
        if count == MOST_RAIDS and fighters:
            ways += [[(*fighters, *aces), ()], [(), (*fighters, *aces)]]
        return min(
            sum(
                self._raid(area, raid, (*way[at], *guns[at::count]), count)
                for at, raid in enumerate(raids)
            )
            for way in ways
        )

    def _raid(self, area: Area, raid: Cards, british: Cards, sharing: int) -> float:
        result = forecast(self.kit, raid, british, False)
        blinded = (area is Area.RADAR) * (1 - result.none - result.one) / sharing
        return self.stakes.worth(Target(area), result) + self.blindness * blinded

    def _open(self, area: Area) -> bool:
        view = self.view
        if area is Area.LONDON and view.above_london is not None:
            return False
        return area not in TOWNS or bool(view.results)

    def _coming(self, area: Area) -> list[Coming]:
        """Raids on the table are read by their size. Each raider yet to place may add one."""
        view, target = self.view, Target(area)
        sent = view.table.raids_on(area, night=False)
        known = [guesses.usual_raid(self.kit, target, raid.size) for raid in sent]
        usual = guesses.usual_raid(self.kit, target)
        if view.directive:
            return [([usual] * len(view.raiders), 1)]
        early = view.radar >= limits.BLINDED or (isinstance(view.ask, PlaceAsk) and view.ask.single)
        waited = (len(view.raiders) - len(view.table.raids)) * early
        if not waited or limits.closed(view, target):
            return [(known, 1)]
        habit = self.habits[area]
        none, one = (1 - habit) ** waited, waited * habit * (1 - habit) ** (waited - 1)
        return [
            ([*known, *[usual] * more][:MOST_RAIDS], chance)
            for more, chance in enumerate((none, one, 1 - none - one))
        ]
