"""Each card's face, and the decks that hold it."""

from collections.abc import Iterator

from games.battle_of_britain import faces
from games.battle_of_britain.components import Card, Copies
from games.battle_of_britain.terms import Kind
from games.core.guide import Guide, Piece, piece
from games.core.packs import Source
from games.core.words import listed

RULES = {
    Kind.FIGHTER: "3 8.2",
    Kind.BOMBER: "3 8.2 10",
    Kind.FLAK: "9.1",
    Kind.BALLOONS: "9.2",
    Kind.ACE: "12.3",
    Kind.COMMAND: "12.1 3.2.4",
}
DECKS = {
    "german": "in the German deck",
    "british": "in the British deck",
    "night": "in the night deck",
    "three": "added to the British deck in every mode but those for four",
    "co-op": "added in co-operative games",
    "two": "added in Co-op Two",
    "hard": "for the spitfires option",
}


class BattleOfBritainGuide(Guide):
    def components(self) -> Iterator[Piece]:
        copies = self.game.pack.rows("decks", Copies)
        for card in self.game.pack.rows("cards", Card):
            held = [row for row in copies if row.card == card.name and row.count]
            german = any(row.deck == "german" for row in held)
            lines = [
                f"{'German' if german else 'British'} {card.kind}.",
                f"{faces.text(card, german=german)}.",
                f"{listed(f'{row.count} {DECKS[row.deck]}' for row in held)}." * bool(held),
            ]
            also = card.also.replace("/", ",")
            yield piece("card", card.name, card, RULES[card.kind], lines, also)
        for event, effect in faces.EVENTS.items():
            face = ("An event in the German deck.", f"Next turn, {effect}.")
            yield Piece("card", str(event), face, ("12.2",), Source.BOOK)


GUIDE = BattleOfBritainGuide
