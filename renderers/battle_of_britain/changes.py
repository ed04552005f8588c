"""What differs from a seat's earlier view. With no such view, nothing does."""

from collections import Counter
from typing import NamedTuple

from games.battle_of_britain.pieces import Pile, Raid, Score
from games.battle_of_britain.terms import Area
from games.battle_of_britain.view import BattleView
from games.core.seats import Seat


class Changes(NamedTuple):
    view: BattleView
    since: BattleView | None

    def raid(self, raid: Raid) -> bool:
        if not self.since or raid.seat == self.view.seat:
            return False
        known = (it.seat for it in self.since.table.raids)
        return self.since.turn != self.view.turn or raid.seat not in known

    def pile(self, area: Area, pile: Pile, *, night: bool) -> bool:
        if not self.since or self.view.seat == self.view.defender:
            return False
        sector = self.since.table.sectors[area]
        before = sector.night if night else sector.day
        return self.since.turn != self.view.turn or pile.size > before.size

    def defences(self, area: Area) -> bool:
        now, before = (
            it.table.sectors[area].defences for it in (self.view, self.since or self.view)
        )
        return bool(Counter(now) - Counter(before))

    def drawn(self, hand: Seat) -> Counter[str]:
        """Cards that were neither in the seat's own hand nor out on its raid."""
        if not self.since or hand not in self.since.hands:
            return Counter()
        table = self.since.table
        piles: list[Pile] = [raid for raid in table.raids if raid.seat == hand]
        piles += [it.day for it in table.sectors.values() if hand not in self.view.mode.colours]
        out = [name for pile in piles for name in pile.cards]
        out += [name for pile in piles for it in pile.planes for name in (it.card, it.ace)]
        return Counter(self.view.hands[hand]) - Counter([*self.since.hands[hand], *out])

    def scored(self, seat: Seat) -> Score:
        now, before = self.view.scores[seat], (self.since or self.view).scores[seat]
        return Score(max(0, now.british - before.british), max(0, now.german - before.german))

    def spent(self, *, german: bool) -> int:
        now, before = self.view, self.since or self.view
        lost = before.german_deck - now.german_deck, before.british_deck - now.british_deck
        return max(0, lost[not german])

    def in_words(self) -> list[str]:
        """Those that have no mark of their own."""
        view, since = self.view, self.since or self.view
        known = {since.directive, *since.waiting_events, *since.past_events}
        events = (*view.past_events, view.directive, *view.waiting_events)
        facts = [f"{event} was drawn" for event in events if event and event not in known]
        facts += ["the cities have closed"] * bool(since.results and not view.results)
        return facts + ["the radar was hit"] * (view.radar > since.radar)
