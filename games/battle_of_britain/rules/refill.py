"""11: the table is cleared, the hands are filled, and the marker passes on."""

from games.battle_of_britain import faces, policies, tactics
from games.battle_of_britain.battle import Battle
from games.battle_of_britain.pieces import Sector, Table
from games.battle_of_britain.rules import commands, victory
from games.battle_of_britain.rules.areas import turn_up_the_rest
from games.battle_of_britain.rules.choosing import Deciding
from games.battle_of_britain.rules.drawing import british_card, german_card
from games.battle_of_britain.terms import (
    BRITISH,
    BRITISH_HAND,
    GERMAN_HAND,
    Effect,
    Kind,
    Phase,
    Roles,
)
from games.core.calls import Call, Offer, Picks
from games.core.policies import ASK, expire, in_words
from games.core.state import Step

PLAY, KEEP, DISCARD = "play", "keep", "discard"


class Gather(Step, tag="gather"):
    """Aircraft go back to their hands, and night cards to their deck. Defences stay."""

    def run(self, battle: Battle) -> None:
        battle.phase, table = Phase.REFILL, battle.table
        turn_up_the_rest(battle)
        piles = [(raid.seat, raid) for raid in table.raids]
        for hand, pile in [*piles, *((BRITISH, it.day) for it in table.sectors.values())]:
            flown = (name for it in pile.planes if it.flying for name in (it.card, it.ace))
            battle.give(hand, *pile.cards, *flown)
        sectors = {area: Sector(defences=list(it.defences)) for area, it in table.sectors.items()}
        battle.last, battle.table = table, Table([], sectors)
        if battle.directive:
            battle.past_events.append(battle.directive)
            battle.directive = None


class Reprisal(Deciding, tag="reprisal"):
    """3.2.4, 11: each British command is kept or discarded, or a Reprisal played.

    This is before the Germans draw, so that a Reprisal counts in this turn's check for victory.
    By policy a full hand with no fighter gives up its other commands, or it would never draw one.
    """

    title, subject, window = "End of the turn", "reprisal", True

    def question(self, battle: Battle) -> str:
        return "You may play a Reprisal, and discard commands, before the hands are filled (11)."

    def pose(self, battle: Battle) -> list[Call]:
        calls, wish = [], self.policy(battle)
        if wish in ("best", ASK):
            rivals = battle.raiders if battle.mode.roles is Roles.ROTATING else []
            suits = tactics.british_win_suits(battle.scores, battle.defender, rivals)
            wish = PLAY if suits else DISCARD
        hand = battle.hands[BRITISH]
        clogged = len(hand) >= BRITISH_HAND and not battle.kit.of_kind(hand, Kind.FIGHTER)
        for key, (label, card) in commands.held(battle, BRITISH, Effect).items():
            fates = {Effect.NONE: [DISCARD], Effect.REPRISAL: [PLAY, KEEP, DISCARD]}
            best = wish if card.effect is Effect.REPRISAL else DISCARD if clogged else KEEP
            offers = tuple(
                Offer(fate, fate.capitalize(), weight=int(fate == best), declines=fate == KEEP)
                for fate in fates.get(card.effect, [KEEP, DISCARD])
            )
            calls.append(Call(key, label, "3.2.4", offers))
        return calls

    def settle(self, battle: Battle, picks: Picks) -> None:
        for key, (_, card) in commands.held(battle, BRITISH, Effect).items():
            if picks[key] == DISCARD:
                battle.take(BRITISH, card.name)
                battle.discard(card.name)
                battle.announce("discarded", f"The RAF discards {card.name}.", minor=True)
            elif picks[key] == PLAY:
                commands.play(battle, BRITISH, card)
                lost = [name for _ in range(card.amount) if (name := german_card(battle))]
                battle.discard(*lost)
                text = (
                    f"The German deck loses {faces.named(battle.kit.in_order(lost)) or 'nothing'}."
                )
                battle.announce("reprisal", text, "3.2.4")


class Refill(Step, tag="refill"):
    """The Germans draw a card at a time round the table, and then the British."""

    def run(self, battle: Battle) -> None:
        drawn = {seat: list[str]() for seat in (*battle.raiders, BRITISH)}
        for seat in battle.raiders * GERMAN_HAND:
            if len(battle.hands[seat]) < GERMAN_HAND and (card := german_card(battle)):
                battle.give(seat, card)
                drawn[seat].append(card)
        while len(battle.hands[BRITISH]) < BRITISH_HAND and (card := british_card(battle)):
            battle.give(BRITISH, card)
            drawn[BRITISH].append(card)
        for hand, cards in drawn.items():
            if cards:
                reader = battle.defender if hand == BRITISH else hand
                text = f"You draw {faces.named(cards)}{' for the RAF' * (reader != hand)}."
                battle.tell((reader,), "drew", text, minor=True)
        decks = f"German {len(battle.german_deck)}, British {len(battle.british_deck)}"
        battle.announce("decks", f"Cards left in the decks: {decks}.")
        victory.judge(battle)


class PassMarker(Step, tag="pass marker"):
    """11, 13.2: to the left. In a rotating game the British role and hand go with it."""

    def run(self, battle: Battle) -> None:
        expire(battle, lambda _, subject, order: in_words(policies.POLICIES, {}, subject, order))
        battle.marker = battle.round_the_table[1]
