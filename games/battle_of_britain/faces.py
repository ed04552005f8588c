"""Each card explained in our own words."""

from collections import Counter
from collections.abc import Iterable

from games.battle_of_britain.components import Card
from games.battle_of_britain.terms import Area, Directive, Effect, Kind
from games.core.words import counted, listed

EVENTS = {
    Directive.ADLER: "every raid goes to the airfields by day, against four British cards placed "
    "blind. Night raids are allowed after it",
    Directive.LONDON: "every raid goes to London by day, against the whole British hand placed "
    "blind. London stays open after it",
}


def named(cards: Iterable[str]) -> str:
    counts = Counter(cards).items()
    return listed(f"{count} × {name}" if count > 1 else name for name, count in counts)


def _up_to(number: int) -> str:
    """Low rolls hit."""
    return f"1–{number}" if number > 1 else str(number)


def text(card: Card, *, german: bool) -> str:
    if card.kind is Kind.ACE:
        escape = "1" if german else "1 or 2"
        return f"Flies a fighter: +1 to it and −1 to its attackers. Bales out on {escape}"
    if card.kind is Kind.COMMAND:
        return _command(card)
    if card.kind is Kind.FLAK:
        better = f", or {_up_to(card.hit + 1)} against a {card.height} one by day" * bool(
            card.height
        )
        dice = counted(card.dice, "die", "dice")
        return f"Flak: {dice}, downs a bomber on {_up_to(card.hit)}{better}"
    if card.kind is Kind.BALLOONS:
        hits = f"Downs a bomber on {_up_to(card.hit)}, or {_up_to(card.hit + 1)} by night"
        return f"{hits}. By day, a miss spoils its aim"
    facts = [f"Kills on {_up_to(card.rating)}"]
    if card.kind is Kind.BOMBER:
        facts = [f"Bombs with {counted(card.dice, 'die', 'dice')} on {_up_to(card.hit)}"]
        facts += [f"kills on {_up_to(card.rating)}"] * bool(card.rating)
        facts += [f"flies {card.height}"] * bool(card.height)
    facts += [f"{'repels' if german else 'damages'} on {card.special}"] * bool(card.special)
    facts += ["one round only"] * (card.rounds == 1) + ["an easy target"] * card.clumsy
    facts += ["day only"] * card.day_only
    facts += [f"reaches {Area(card.range).phrase}"] * (german and card.range < Area.CITIES)
    return ", ".join(facts)


def _command(card: Card) -> str:
    fighter, bomber = card.only or "fighter", card.only or "bomber"
    return {
        Effect.NONE: "Does nothing, and is discarded at the end of the turn",
        Effect.REPRISAL: f"As a turn ends, the German deck loses {counted(card.amount, 'card')}",
        Effect.ABREAST: f"A {fighter} gets +{card.amount} against a bomber, for a round",
        Effect.AMBUSH: f"A {fighter} fires before a German fighter. Not in an event's turn",
        Effect.BOUNCE: f"A {fighter} gets +{card.amount} for a round",
        Effect.FORMATION: f"Attacks on a {bomber} get −{card.amount} for a round",
        Effect.AIM: f"A {bomber} gets +{card.amount} on each bombing die",
    }[card.effect]
