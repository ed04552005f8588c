"""What the rules need of a pack's tables, taken together, to play every mode through."""

from games.battle_of_britain import components as rows
from games.battle_of_britain import odds
from games.battle_of_britain.kit import Kit
from games.battle_of_britain.pieces import Plane
from games.battle_of_britain.terms import (
    BRITISH_HAND,
    COLOURS,
    DEFENCES,
    GERMAN_HAND,
    Area,
    Effect,
    Kind,
)
from games.core.pack_faults import LONGEST_NAME, REPEATED, Faults
from games.core.packs import Fault, Pack, PackRules
from games.core.typed import BREAK
from games.core.words import listed, squash

LONGEST_PLACE = 60
MOST_CARDS = 200
"""In one deck. The box has far fewer."""
GERMAN_KINDS = {Kind.FIGHTER, Kind.BOMBER, Kind.ACE, Kind.COMMAND}
NIGHT_KINDS = {Kind.FIGHTER, *DEFENCES}
BRITISH_KINDS = {*NIGHT_KINDS, Kind.ACE, Kind.COMMAND}
GERMAN_EFFECTS = {Effect.BOUNCE, Effect.FORMATION, Effect.AIM}


def check(pack: Pack) -> list[Fault]:
    """The decks are counted only once each of their cards is known."""
    cards = pack.rows("cards", rows.Card)
    faults = [*_cards(cards), *_copies(pack, cards), *_results(pack.rows("results", rows.Outcome))]
    return faults or [*_decks(Kit(pack))]


RULES = PackRules(rows.TABLES, {("decks", "card"): ("cards", "name")}, check)


def _cards(cards: list[rows.Card]) -> Faults:
    for at, card in enumerate(cards):
        if not squash(card.name) or len(card.name) > LONGEST_NAME:
            yield Fault("cards", at, "name", f"a name has 1 to {LONGEST_NAME} letters.")
        elif BREAK.search(card.name):
            yield Fault("cards", at, "name", "a semicolon or a new line would end a typed order.")
        elif squash(card.name) in (squash(other.name) for other in cards[:at]):
            yield Fault("cards", at, "name", REPEATED)
        for column in ("hit", "dice") if card.kind in (Kind.BOMBER, *DEFENCES) else ():
            if not getattr(card, column):
                yield Fault("cards", at, column, f"a card of kind {card.kind} needs at least 1.")
        if card.kind is Kind.FIGHTER and not card.rating:
            yield Fault("cards", at, "rating", "a fighter needs at least 1 (8.2).")
        if card.special is not None and card.special <= card.rating:
            yield Fault("cards", at, "special", "this must be above the rating (8.2).")
        if card.kind is Kind.BOMBER:
            yield from _bomber(at, card)
        if card.kind is Kind.COMMAND:
            yield from _command(at, card, cards)


def _bomber(at: int, card: rows.Card) -> Faults:
    """Bombs on the radar cost the RAF no card, so a game of those alone might never end."""
    if card.range < Area.AIRFIELDS:
        yield Fault("cards", at, "range", "a bomber must reach the airfields, area 2 (7.2.2).")
    if card.rounds == 1:
        yield Fault("cards", at, "rounds", "every bomber stays for 2 rounds (3.1.2).")


def _command(at: int, card: rows.Card, cards: list[rows.Card]) -> Faults:
    if not card.amount and card.effect not in (Effect.NONE, Effect.AMBUSH):
        yield Fault("cards", at, "amount", f"the effect {card.effect} needs at least 1.")
    aircraft = (Plane(it.name) for it in cards if it.kind in (Kind.FIGHTER, Kind.BOMBER))
    if card.only and not any(odds.is_for(card, plane) for plane in aircraft):
        yield Fault("cards", at, "only", f"no aircraft's name starts with “{card.only}”.")


def _results(results: list[rows.Outcome]) -> Faults:
    for at, row in enumerate(results):
        for column in ("london", "elsewhere"):
            if len(getattr(row, column)) > LONGEST_PLACE:
                yield Fault("results", at, column, f"a place has at most {LONGEST_PLACE} letters.")


def _copies(pack: Pack, cards: list[rows.Card]) -> Faults:
    by_name = {card.name: card for card in cards}
    for at, row in enumerate(pack.rows("decks", rows.Copies)):
        card, german = by_name.get(row.card), row.deck == "german"
        kinds = GERMAN_KINDS if german else NIGHT_KINDS if row.deck == "night" else BRITISH_KINDS
        if card is None:
            yield Fault("decks", at, "card", f"no row of cards is named “{row.card}”.")
        elif card.kind not in kinds:
            cause = f"this deck takes only cards of kind {listed(sorted(kinds), 'or')} (3)."
            yield Fault("decks", at, "card", cause)
        elif card.kind is Kind.COMMAND and (card.effect in GERMAN_EFFECTS) != german:
            yield Fault(
                "decks", at, "card", f"the effect {card.effect} is the other side's (12.1)."
            )


def _decks(kit: Kit) -> Faults:
    """5: enough to deal from, with a card to spare."""
    for deck, least, kind in (
        ("german", GERMAN_HAND * len(COLOURS) + 1, Kind.BOMBER),
        ("british", BRITISH_HAND + 1, Kind.FIGHTER),
    ):
        if len(kit.deck(deck)) < least or not kit.of_kind(kit.deck(deck), kind):
            cause = f"the {deck} deck needs at least {least} cards, with a {kind} among them (5)."
            yield Fault("decks", None, "count", cause)
    british = kit.deck("british", "three", "co-op", "two", "hard")
    if max(map(len, (british, kit.deck("german"), kit.deck("night")))) > MOST_CARDS:
        yield Fault("decks", None, "count", f"a deck has at most {MOST_CARDS} cards.")
    if len(kit.results) > MOST_CARDS:
        yield Fault("results", None, "count", f"a deck has at most {MOST_CARDS} cards.")
