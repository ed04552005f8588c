"""5: the decks, the hands and the first player."""

from games.battle_of_britain.battle import Battle
from games.battle_of_britain.pieces import Score
from games.battle_of_britain.terms import BRITISH, BRITISH_HAND, GERMAN_HAND, Kind, Roles
from games.core.state import Step

AIM = (
    "Each turn the Germans each send a raid face down, the RAF places its cards, and each area is "
    "fought out. A side loses when its deck runs out: the Germans by losing aircraft, the RAF by "
    "losing fighters and having its airfields bombed. Bombing the radar makes the RAF place first. "
    "Low rolls hit, and each card shot down scores 1."
)
WHO_WINS = {
    Roles.ROTATING: "You take turns to be the RAF, and have a score for each side. Whoever has "
    "scored most for the winning side wins.",
    Roles.FIXED: "The Germans win or lose together, but cannot see one another's hands.",
    Roles.COOPERATIVE: "You win or lose together, but cannot see one another's hands. The RAF "
    "guards the airfields first, then the radar, the other cities and London.",
}


class SetUp(Step, tag="set up"):
    def run(self, battle: Battle) -> None:
        kit, mode, dice = battle.kit, battle.mode, battle.dice
        battle.announce("briefing", f"{AIM} {WHO_WINS[mode.roles]}")
        battle.german_deck.unseen = deck = kit.deck("german")
        for seat in mode.colours:
            battle.hands[seat] = kit.in_order(dice.draw(deck, "deal") for _ in range(GERMAN_HAND))
        battle.german_deck.bury_events()

        harder = kit.deck("hard")[: int(battle.options["spitfires"])]  # 13.4
        cards = kit.deck("british", *mode.extras) + harder
        while not kit.of_kind((cards := dice.shuffled(cards, "deal"))[:BRITISH_HAND], Kind.FIGHTER):
            pass
        battle.hands[BRITISH] = kit.in_order(cards[:BRITISH_HAND])
        battle.british_deck = kit.in_order(cards[BRITISH_HAND:])

        battle.results = list(range(len(kit.results)))
        battle.marker = dice.pick(mode.colours, "first player")
        battle.scores = {seat: Score() for seat in (*mode.colours, battle.defender)}
