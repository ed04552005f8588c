"""The Battle of Britain's part in the shared suite: its secrets, and what no move may change."""

from collections import Counter

from games.battle_of_britain.terms import BRITISH, COLOURS, MODES, Roles
from games.core import catalogue
from tests.suite.secrecy import Secret, reseed

UNDOES = False
"""Every answer draws a card, rolls, or passes the move on."""

# The kinds of event by which the rules give a card away.
SHOWN = {"revealed", "shown", "sat out", "command", "discarded", "placed", "inherited", "result"}
DRAWN = SHOWN | {"drew", "event", "scored", "reprisal"}


def conserved(battle):
    """Each card of the two decks is in one place. Night cards are only lent to the table."""
    deck, table = battle.german_deck, battle.table
    cards = [*deck.unseen, *deck.under, *battle.british_deck, *battle.discards]
    cards += [card for hand in battle.hands.values() for card in hand]
    cards += [card for sector in table.sectors.values() for card in sector.defences]
    for pile in (*table.raids, *(sector.day for sector in table.sectors.values())):
        cards += pile.cards
        cards += [card for it in pile.planes if it.flying for card in (it.card, it.ace) if card]
    events = [*deck.events, *battle.waiting_events, *battle.past_events, battle.directive]
    return Counter(cards), sorted(filter(None, events))


def nudge(view):
    return catalogue.load("battle-of-britain").computer(view, (), view.turn)


def _trade(battle, cards, deck, rng, *, alike=False):
    """Swap each card for one of the deck's, perhaps only for one that could stand in its place."""
    faces = battle.kit.cards
    for at, name in enumerate(cards):
        fits = [it for it in deck if not alike or faces[it].kind is faces[name].kind]
        if fits:
            cards[at] = other = rng.choice(fits)
            deck[deck.index(other)] = name
    cards[:] = battle.kit.in_order(cards)


def _mid_choice(battle):
    """A prompt of small choices already lists its seat's cards."""
    return hasattr(battle.question, "docket")


def other_german_cards(seat):
    def change(match, rng):
        battle = match.state
        if not _mid_choice(battle):
            _trade(battle, battle.hands[seat], battle.german_deck.unseen, rng)
            for raid in battle.table.raids:
                if raid.seat == seat and not raid.turned:
                    _trade(battle, raid.cards, battle.german_deck.unseen, rng, alike=True)

    return change


def other_british_cards(holder):
    """The hand and the face-down cards, while `holder` has the role."""

    def change(match, rng):
        battle = match.state
        if battle.defender != (holder or BRITISH) or _mid_choice(battle):
            return
        if battle.sealed:
            hand = battle.hands[BRITISH]
            for card in battle.sealed:
                hand.remove(card)
            _trade(battle, battle.sealed, battle.british_deck, rng, alike=True)
            battle.give(BRITISH, *battle.sealed)
            return
        _trade(battle, battle.hands[BRITISH], battle.british_deck, rng)
        for sector in battle.table.sectors.values():
            if not sector.day.turned:
                _trade(battle, sector.day.cards, battle.british_deck, rng, alike=True)

    return change


def other_deck_order(match, rng):
    for stream in ("german deck", "british deck", "results", "night deck"):
        match.state.dice.counters[stream] = rng.randrange(10**6)


def _kinds(kinds):
    return lambda event: event.kind in kinds


def _modes(keep):
    return tuple(name for name, mode in MODES.items() if keep(mode))


SECRETS = [
    Secret("seed", None, reseed, lambda event: event.roll is not None or event.kind in DRAWN),
    Secret("deck order", None, other_deck_order, _kinds(DRAWN)),
    *(
        Secret(f"{seat} cards", seat, other_german_cards(seat), _kinds(DRAWN), scenarios)
        for seat in (COLOURS[0], COLOURS[2])
        for scenarios in [_modes(lambda mode, seat=seat: seat in mode.colours)]
    ),
    *(
        Secret(name, holder, other_british_cards(holder), _kinds(DRAWN), scenarios)
        for name, holder, roles in (
            ("british cards, while blue has them", COLOURS[1], Roles.ROTATING),
            ("british cards", BRITISH, Roles.FIXED),
            ("the script's cards", None, Roles.COOPERATIVE),
        )
        for scenarios in [_modes(lambda mode, roles=roles: mode.roles is roles)]
    ),
]
