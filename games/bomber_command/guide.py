"""The cards, and the faces of the German units."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from games.bomber_command.card_types import Card
from games.bomber_command.cards import CARDS
from games.bomber_command.components import Aircraft, CardMark, Scoped, Unit
from games.core.guide import Guide, Piece, piece
from games.core.words import counted, listed

R = TypeVar("R", Unit, Aircraft)


class BomberCommandGuide(Guide):
    def components(self) -> Iterator[Piece]:
        pack = self.game.pack
        copies: dict[str, list[tuple[Card, CardMark]]] = {}
        for mark in pack.rows("cards", CardMark):
            copies.setdefault(CARDS[mark.number].name, []).append((CARDS[mark.number], mark))
        for name, alike in copies.items():
            numbers = ",".join(str(card.number) for card, _ in alike)
            yield piece("card", name, alike[0][1], "6.2 6.2.3", _card(alike), numbers)
        types = pack.rows("aircraft", Aircraft)
        for name, faces in _by_name(pack.rows("units", Unit)).items():
            lines = (_unit(face, types) for face in faces)
            yield piece("unit", name, faces[0], "9.7 9.8 7.5", lines)
        for name, kinds in _by_name(types).items():
            lines = (f"{_when(each)}{_type(each).capitalize()}." for each in kinds)
            yield piece("unit", name, kinds[0], "7.4.2 7.5", lines)


def _by_name(rows: Iterable[R]) -> dict[str, list[R]]:
    """A name may have a row for each scenario."""
    named: dict[str, list[R]] = {}
    for row in rows:
        named.setdefault(row.name, []).append(row)
    return named


def _card(alike: list[tuple[Card, CardMark]]) -> Iterator[str]:
    """Copies can differ in their symbol and scenario, and both sides have a Weather card."""
    for side, text in dict.fromkeys((card.side, card.text) for card, _ in alike):
        own = [mark for card, mark in alike if (card.side, card.text) == (side, text)]
        yield f"{side.capitalize()}: {text}"
        for symbol, scenario in dict.fromkeys((mark.symbol, mark.scenario) for mark in own):
            numbers = [it.number for it in own if (it.symbol, it.scenario) == (symbol, scenario)]
            only = f", in {scenario.capitalize()} only" * (scenario != "all")
            yield f"Card{'s' * (len(numbers) > 1)} {listed(numbers)}: {symbol} symbol{only}."


def _unit(row: Unit, types: list[Aircraft]) -> str:
    kind = next(
        each
        for each in types
        if each.name == row.aircraft
        and (row.scenario == "all" or each.scenario in ("all", row.scenario))
    )
    strength = f"Strength {row.full}, or {row.depleted} when depleted"
    if row.full is None:
        strength = f"A detachment of strength {row.depleted}"
    return (
        f"{_when(row)}{row.aircraft}, {_type(kind)}. {strength}. "
        f"Based at {row.airfield} ({row.hex}), in {row.division}."
        + " It takes part only on a roll of 1 or 2."
        * row.starred
    )


def _type(row: Aircraft) -> str:
    engines = "twin" if row.engines == 2 else "single"
    return f"{engines}-engine, with fuel for {counted(row.endurance, 'turn')}"


def _when(row: Scoped) -> str:
    return "" if row.scenario == "all" else f"In {row.scenario.capitalize()}: "


GUIDE = BomberCommandGuide
