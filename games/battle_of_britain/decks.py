"""5: the German deck. Each card is picked only as it is drawn, so no order exists to be known."""

from msgspec import Struct, field

from games.battle_of_britain.terms import Directive
from games.core.dice import Dice

STREAM = "german deck"


class GermanDeck(Struct):
    """From the top: `upper` cards, among which Adlerangriff is shuffled; Target London; the rest of
    `unseen`; and the cards that swaps have put `under` it (7.2.1).
    """

    unseen: list[str] = field(default_factory=list)
    upper: int = 0
    events: list[Directive] = field(default_factory=list)
    under: list[str] = field(default_factory=list)

    def __len__(self) -> int:
        return len(self.unseen) + len(self.events) + len(self.under)

    def bury_events(self) -> None:
        """An odd card goes in the upper half."""
        self.upper, self.events = -(-len(self.unseen) // 2) + 1, list(Directive)

    def draw(self, dice: Dice) -> str | Directive:
        if self.upper:
            self.upper -= 1
            if Directive.ADLER in self.events and dice.below(self.upper + 1, STREAM) == 0:
                return self.events.pop(0)
        elif self.events:
            return self.events.pop(0)
        return dice.draw(self.unseen, STREAM) if self.unseen else self.under.pop(0)
