"""The key to the marks that a picture uses."""

from collections.abc import Iterable

from games.battle_of_britain.kit import Kit
from games.battle_of_britain.terms import DEFENCES, Kind
from renderers import strips
from renderers.battle_of_britain import cards, tags
from renderers.battle_of_britain import colours as c
from renderers.battle_of_britain.symbols import Symbol, symbol
from renderers.sheet import Sheet
from renderers.sprites import Sprite

SIZE = 22
TRAITS = {
    Symbol.HIGH: "high",
    Symbol.LOW: "low",
    Symbol.SUN: "day only",
    Symbol.ONE_ROUND: "one round",
    Symbol.EASY: "easy target",
    Symbol.SHORT: "short range",
}


def legend(kit: Kit, names: Iterable[str], *, changed: bool) -> Sheet:
    """`names` are the cards that are drawn small, with marks and no words."""
    shown, german = [kit.cards[name] for name in names], set(kit.deck("german"))
    key: dict[str, Sprite] = {
        "British points": symbol(Symbol.ROUNDEL, SIZE + 2),
        "German points": symbol(Symbol.CHEVRONS, SIZE),
    }
    if any(card.rating for card in shown):
        key["kills on this or less"] = symbol(Symbol.KILL, SIZE)
    if any(card.special for card in shown):
        key["repels or damages on exactly this"] = symbol(Symbol.TURN, SIZE)
    if any(card.kind in (Kind.BOMBER, *DEFENCES) for card in shown):
        key["two dice, each hits on 3 or less"] = cards.dice(2, 3, 26, cards.LIVERIES[False])
    marks = {mark for card in shown for mark in cards.traits(card, card.name in german)}
    key |= {words: symbol(mark, SIZE, c.INK) for mark, words in TRAITS.items() if mark in marks}
    if changed:
        key["since your move"] = tags.new()
    return strips.legend(strips.PHONE_WIDTH, key, SIZE)
