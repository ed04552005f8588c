"""Taking cards from the two decks, and handfuls of dice."""

from msgspec.structs import replace

from games.battle_of_britain import faces
from games.battle_of_britain.battle import Battle
from games.battle_of_britain.terms import Directive
from games.core.dice import Roll


def pool(battle: Battle, dice: int) -> Roll:
    """9, 10: dice that are read one by one. The card says how many, so that needs no reason."""
    return replace(battle.roll(dice), pool=True)


def german_card(battle: Battle) -> str | None:
    """7.2.2, 11, 12.2: an event goes face up at once, and another card is drawn in its place."""
    while battle.german_deck:
        card = battle.german_deck.draw(battle.dice)
        if not isinstance(card, Directive):
            return card
        battle.waiting_events.append(card)
        when = "next turn" if len(battle.waiting_events) == 1 else "the turn after next"
        battle.announce("event", f"{card} is drawn: {when}, {faces.EVENTS[card]}.", "12.2")
    return None


def british_card(battle: Battle) -> str | None:
    return battle.dice.draw(battle.british_deck, "british deck") if battle.british_deck else None
