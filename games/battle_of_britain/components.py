"""2, 3: one record for each row of the tables in `data/`."""

from typing import Annotated, Literal

from msgspec import Meta

from games.battle_of_britain.terms import Effect, Kind
from games.core.packs import Row

Pips = Annotated[int, Meta(ge=0, le=6)]
Count = Annotated[int, Meta(ge=0, le=60)]
DeckName = Literal["german", "british", "three", "co-op", "two", "hard", "night"]


class Card(Row, frozen=True, kw_only=True):
    """3.1.1, 3.1.2, 3.1.3, 3.2.1, 3.2.2, 3.2.3, 3.3: one face. `also` lists other names.

    `rating` is the roll that kills, and `special` the one that repels or damages (8.2). `hit` and
    `dice` are a bomber's or a defence's. `range` is the furthest area. `clumsy` is the book's
    enemy +1. A command has an `effect` of some `amount`, perhaps `only` for one type of aircraft.
    """

    name: str
    kind: Kind
    also: str = ""
    rating: Pips = 0
    special: Pips | None = None
    rounds: Annotated[int, Meta(ge=1, le=2)] = 2
    range: Annotated[int, Meta(ge=1, le=4)] = 4
    hit: Pips = 0
    dice: Pips = 0
    height: Literal["high", "low"] | None = None
    clumsy: bool = False
    day_only: bool = False
    effect: Effect = Effect.NONE
    amount: Pips = 0
    only: str = ""


class Copies(Row, frozen=True, kw_only=True):
    """13.1, 13.3, 13.4: `three`, `co-op`, `two` and `hard` are added to the British deck."""

    deck: DeckName
    card: str
    count: Count


class Outcome(Row, frozen=True, kw_only=True):
    """3.4: a bombing result. With `factory`, its other-cities half also costs a British card."""

    london: str
    london_vp: Annotated[int, Meta(ge=0, le=9)]
    elsewhere: str
    elsewhere_vp: Annotated[int, Meta(ge=0, le=9)]
    factory: bool = False
    count: Count = 1


TABLES: dict[str, type[Row]] = {"cards": Card, "decks": Copies, "results": Outcome}
