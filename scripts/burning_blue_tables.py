"""Deal The Burning Blue's detection cards, and price its raid chits from their forces.

    uv run scripts/burning_blue_tables.py

It rewrites `cards.csv`, and the `vp` and `response_flights` columns of `chits.csv`. To retune
them, change the numbers below. The same numbers always give the same files.
"""

import argparse
import sys
from pathlib import Path
from random import Random
from typing import TypeVar

import msgspec

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from games.burning_blue import components as rows  # noqa: E402
from games.burning_blue.terms import FULL  # noqa: E402
from games.core.pack_cells import columns, written  # noqa: E402
from games.core.pack_sheets import write_sheet  # noqa: E402
from games.core.packs import Pack, Row  # noqa: E402

T = TypeVar("T")
DATA = ROOT / "games" / "burning_blue" / "data"
CARDS = 55  # 2.9

# Each tuple below counts the cards that show each result.
DETECTION = {  # A value of 0, 1, 2, 3, 4 and 6.
    "ch": (20, 22, 8, 3, 2, 0),
    "chl": (17, 20, 10, 5, 3, 0),
    "observers_clear": (36, 15, 3, 1, 0, 0),
    "observers_patchy": (26, 19, 7, 2, 1, 0),
    "observers_broken": (14, 17, 12, 6, 4, 2),
    "observers_bad": (5, 10, 12, 11, 9, 8),
}
STRENGTH = {  # The letters A to E.
    "ch": (8, 13, 18, 11, 5),
    "chl": (11, 15, 15, 9, 5),
    "observers_clear": (2, 9, 33, 9, 2),
    "observers_patchy": (4, 12, 26, 10, 3),
    "observers_broken": (9, 14, 17, 10, 5),
    "observers_bad": (14, 13, 11, 9, 8),
}
HEIGHT = {  # An error of -6, -4, -2, 0, +2, +4 and +6.
    "ch": (3, 7, 13, 17, 9, 4, 2),
    "chl": (7, 9, 11, 11, 8, 5, 4),
    "observers_clear": (0, 2, 10, 32, 9, 2, 0),
    "observers_patchy": (1, 4, 11, 25, 10, 3, 1),
    "observers_broken": (4, 7, 11, 15, 9, 6, 3),
    "observers_bad": (7, 8, 9, 9, 8, 7, 7),
}
TALLY = {  # Nothing, a range of 0 to 5, Confusion and Big Raid.
    "good_clear": (2, 0, 10, 15, 12, 7, 4, 2, 3),
    "good_patchy": (5, 4, 39, 0, 0, 0, 0, 3, 4),
    "good_broken": (14, 9, 25, 0, 0, 0, 0, 3, 4),
    "good_bad": (38, 13, 0, 0, 0, 0, 0, 2, 2),
    "degraded_clear": (8, 4, 13, 11, 6, 3, 1, 4, 5),
    "degraded_patchy": (14, 9, 23, 0, 0, 0, 0, 4, 5),
    "degraded_broken": (24, 11, 12, 0, 0, 0, 0, 4, 4),
    "degraded_bad": (42, 9, 0, 0, 0, 0, 0, 2, 2),
    "poor_clear": (14, 6, 12, 7, 3, 1, 1, 5, 6),
    "poor_patchy": (21, 9, 15, 0, 0, 0, 0, 5, 5),
    "poor_broken": (31, 9, 7, 0, 0, 0, 0, 4, 4),
    "poor_bad": (47, 5, 0, 0, 0, 0, 0, 2, 1),
}
BOOK_READING = (2, "c", 2)  # 11.5

# What a Gruppe adds to a chit. A Staffel adds a third of that.
BOMBER_VP, JABO_VP, FIGHTER_VP = 6.4, 5.0, 0.7
BOMBER_FLIGHTS, JABO_FLIGHTS, FIGHTER_FLIGHTS = 3.0, 3.0, 3.0
SCALES = {  # Of a chit's VP, and of its response level.
    "convoys": (1.15, 1.5),
    "eagle-week": (0.8, 1.5),
    "airfields": (0.56, 0.75),
    "london": (0.65, 0.45),
    "fighter-bombers": (0.96, 1.5),
}
BOOK_CHITS = {("airfields", "N"): (8, 9), ("airfields", "T"): (15, 18)}  # 23.2.1


def dealt(label: str, faces: tuple[T, ...], counts: tuple[int, ...]) -> list[T]:
    """Each column is shuffled apart, so that retuning one leaves the others alone."""
    pile = [face for face, count in zip(faces, counts, strict=True) for _ in range(count)]
    if len(pile) != CARDS:
        raise SystemExit(f"The counts of {label} add up to {len(pile)}, not {CARDS}.")
    Random(label).shuffle(pile)
    return pile


def readings(column: str) -> list[str]:
    piles: tuple[list[object], ...] = (
        dealt(f"{column} detection", (0, 1, 2, 3, 4, 6), DETECTION[column]),
        dealt(f"{column} strength", tuple("abcde"), STRENGTH[column]),
        dealt(f"{column} height", tuple(range(-6, 7, 2)), HEIGHT[column]),
    )
    if column == "ch":
        for pile, face in zip(piles, BOOK_READING, strict=True):
            pile.insert(0, pile.pop(pile.index(face)))
    return [f"{value}{letter}{error:+}" for value, letter, error in zip(*piles, strict=True)]


def cards() -> list[rows.Card]:
    sights = ("none", *"012345", "confusion", "big raid")
    piles = {column: readings(column) for column in DETECTION}
    piles |= {column: dealt(column, sights, counts) for column, counts in TALLY.items()}
    return [
        msgspec.convert({column: pile[at] for column, pile in piles.items()}, rows.Card)
        for at in range(CARDS)
    ]


def priced(chit: rows.Chit, bombers: set[str]) -> rows.Chit:
    units = [
        (size, (BOMBER_VP, BOMBER_FLIGHTS) if name in bombers else (JABO_VP, JABO_FLIGHTS))
        for size, name in rows.force(chit.bombers)
    ]
    units += [(size, (FIGHTER_VP, FIGHTER_FLIGHTS)) for size, _ in rows.force(chit.fighters)]
    vp, flights = BOOK_CHITS.get((chit.scenario, chit.chit)) or (
        max(1, round(scale * sum(size.sixths * worth[part] for size, worth in units) / FULL))
        for part, scale in enumerate(SCALES[chit.scenario])
    )
    return msgspec.structs.replace(chit, vp=vp, response_flights=flights)


def write(table: str, found: list[Row]) -> None:
    names = [column.name for column in columns(rows.TABLES[table])]
    cells = ([written(getattr(row, name)) for name in names] for row in found)
    (DATA / f"{table}.csv").write_text(write_sheet([names, *cells]), encoding="utf-8")


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    pack = Pack.from_folder(DATA)
    bombers = {row.name for row in pack.rows("aircraft", rows.Aircraft) if row.bomber}
    write("cards", [*cards()])
    write("chits", [priced(chit, bombers) for chit in pack.rows("chits", rows.Chit)])


if __name__ == "__main__":
    main()
