"""A pack that the rules could not play is refused, and one that passes can be played."""

from contextlib import suppress
from random import Random

import pytest

from games.core import catalogue
from games.core.pack_files import PackError, read_files
from tests.games.sheets import Sheets
from tests.suite.recordings import record

GAME = catalogue.load("bomber-command")
SHEETS = Sheets(GAME)
rows_of, as_file, first_row = SHEETS.rows_of, SHEETS.as_file, SHEETS.first_row


def every_row(table, **cells):
    return as_file(table, [row | cells for row in rows_of(table)])


def without(table, column, *values):
    return as_file(table, [row for row in rows_of(table) if row[column] not in values])


def plus(table, **cells):
    return as_file(table, [*rows_of(table), rows_of(table)[0] | cells])


FAULTS = {
    "row 2, column hex: “Kiel” is not a letter and a row": first_row("hexes", hex="Kiel"),
    "column hex: an earlier row has": plus("hexes"),
    "Z30 is cut off": plus("hexes", hex="z30"),
    "I1, the way to Jutland": without("hexes", "hex", "I1"),
    "column exit: no hex has this mark": every_row("hexes", exit=""),
    "England is a box": first_row("hexes", division="England"),
    "row 2, column hex: A1 is not on the map": first_row("cities", hex="A1"),
    "another place is called Berlin": first_row("beacons", name="BERLIN"),
    "another place is called K5": first_row("beacons", name="k5"),
    "Berlin is another place's name too": first_row("cities", also="Berlin"),
    "cannot be typed in an order": first_row("units", name="I; II"),
    "a name has at most 24": first_row("beacons", name="Funkfeuer" * 3),
    "3 cities need flak": every_row("cities", flak=""),
    "chits.csv (built in), row 2, column city: there is no city": without(
        "cities", "name", "Berlin"
    ),
    "has no city map": every_row("cities", map=""),
    "there is no aircraft “Ta154”": first_row("units", aircraft="Ta154"),
    "less than the depleted strength": first_row("units", full="0", depleted="2"),
    "there is no unit in the Berlin": as_file("units", []),
    "only pool B has follow-up chits": first_row("chits", city=""),
    "has only pool A": first_row("chits", pool="B"),
    "pool B needs a city": without("chits", "pool", "B"),
    "an oil target needs an oil area": every_row("city_maps", oil=""),
    "city_maps has no map A": without("city_maps", "map", "A"),
    "needs industry or transport": every_row("city_maps", terrain="field", oil=""),
    "areas are numbered 1 to 99": first_row("city_maps", area="0"),
    "cut off from": plus("city_maps", area="99", hex="Z1"),
    "column total: there is no row for 8": without("combat", "total", "8"),
    "“1x” is not in this column's form": first_row("combat", gci="1x"),
    "column level: there is no row for 6": without("jamming", "level", "6"),
    "there is no row for fog": without("airfield_weather", "weather", "fog"),
    "45 is not a multiple of 30": first_row("wind", bearing="45"),
    "scramble.csv: this table has no rows": as_file("scramble", []),
    "at least 7 markers": as_file("weather_markers", rows_of("weather_markers")[:6]),
    "3 patrols and one adgb": without("patrols", "kind", "adgb"),
    "the German deck has 0 cards": as_file("cards", rows_of("cards")[:55]),
}


@pytest.mark.parametrize("cause", FAULTS)
def test_a_pack_that_cannot_be_played_is_refused(cause):
    with pytest.raises(PackError) as caught:
        read_files(GAME, FAULTS[cause])
    assert any(cause in problem for problem in caught.value.problems), caught.value.problems


def damaged(table, rng):
    """The table with some rows dropped, or some of one column's cells swapped for others."""
    rows = rows_of(table)
    share = rng.choice([0.02, 0.2, 0.9])
    if rng.random() < 0.3:
        return as_file(table, [row for row in rows if rng.random() > share])
    column = rng.choice([name for name in rows[0] if name != "source"])
    cell = rng.choice([rng.choice(rows)[column], rng.choice(["", "0", "1", "16", "99", "-99"])])
    return as_file(table, [row | {column: cell} if rng.random() < share else row for row in rows])


def odd_game(seed):
    """The game on a pack with every change, of one for each table, that the checks let through."""
    rng, game = Random(seed), GAME
    for table in GAME.pack_rules.tables:
        with suppress(PackError):
            game = catalogue.load(GAME.id, read_files(game, damaged(table, rng)))
    return game


@pytest.mark.parametrize("seed", range(2))
def test_an_odd_pack_that_passes_can_be_played(seed):
    game = odd_game(seed)
    assert game.pack.digest != GAME.pack.digest
    for scenario in game.scenarios:
        assert record(game, scenario.id, seed).moves
