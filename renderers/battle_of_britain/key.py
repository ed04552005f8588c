"""The key to the marks that a picture uses."""

from collections.abc import Sequence

from games.battle_of_britain.kit import Kit
from games.battle_of_britain.terms import DEFENCES, Kind
from renderers import strips
from renderers.battle_of_britain import cards
from renderers.battle_of_britain import colours as c
from renderers.battle_of_britain.symbols import Symbol
from renderers.sheet import Sheet
from renderers.sprites import Sprite, faded, plate, row, symbol

SIZE = 22
TRAITS = {
    Symbol.HIGH: "high",
    Symbol.LOW: "low",
    Symbol.SUN: "day only",
    Symbol.ONE_ROUND: "one round",
    Symbol.EASY: "easy target",
    Symbol.SHORT: "short range",
}


def legend(kit: Kit, placed: Sequence[str]) -> Sheet:
    """`placed` names what is on the page. A "card" is one drawn small, with marks for words."""
    names = [name.removeprefix("card ") for name in placed if name.startswith("card ")]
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
    aircraft = (card for card in shown if card.kind not in DEFENCES)
    marks = {mark for card in aircraft for mark in cards.traits(card, card.name in german)}
    key |= {words: symbol(mark, SIZE, c.INK) for mark, words in TRAITS.items() if mark in marks}
    if any(card.kind is Kind.FLAK and card.height for card in shown):
        heights = (symbol(mark, SIZE, c.INK) for mark in (Symbol.HIGH, Symbol.LOW))
        key["on flak: +1 against that height"] = row(*heights, gap=0)
    if any(name.startswith("tokens ") for name in placed):
        key["shot down"] = plate(symbol(Symbol.CROSS, SIZE, c.WHITE), c.RED, c.RED, pad=0)
        key["ace"] = symbol(Symbol.ACE, SIZE + 2)
        key["faint: went home"] = faded(symbol(Symbol.AIRCRAFT, SIZE + 4), 0.5)
    return strips.legend(strips.PHONE_WIDTH, key, SIZE)
