"""A pack's components, indexed."""

from collections.abc import Iterable

from games.battle_of_britain.components import Card, Copies, Outcome
from games.battle_of_britain.terms import Kind
from games.core.packs import Pack


class Kit:
    """A card in play is only its name, so that nothing can tell one copy from another."""

    def __init__(self, pack: Pack) -> None:
        self.cards = {row.name: row for row in pack.rows("cards", Card)}
        self.results = [row for row in pack.rows("results", Outcome) for _ in range(row.count)]
        self._copies = pack.rows("decks", Copies)
        self._place = {name: place for place, name in enumerate(self.cards)}

    def deck(self, *names: str) -> list[str]:
        return [row.card for row in self._copies if row.deck in names for _ in range(row.count)]

    def in_order(self, cards: Iterable[str]) -> list[str]:
        return sorted(cards, key=self._place.__getitem__)

    def of_kind(self, cards: Iterable[str], *kinds: Kind) -> list[str]:
        return [name for name in cards if self.cards[name].kind in kinds]
