"""A pack that the rules could not play is refused, and one that passes can be played."""

from contextlib import suppress
from functools import cache
from random import Random

import pytest

from games.core.catalogue import load
from games.core.dice import seed_from
from games.core.match import Match
from games.core.pack_files import PackError, read_files
from games.fab_bulge.pack_checks import RULES, check
from renderers.picture import Scope, render
from tests.games.sheets import Sheets

GAME = load("fab-bulge")
SHEETS = Sheets(GAME)
rows_of, as_file = cache(SHEETS.rows_of), SHEETS.as_file


def matches(row, key):
    return all(row[column] == str(value) for column, value in key.items())


def without(table, **key):
    return as_file(table, [row for row in rows_of(table) if not matches(row, key)])


def where(table, key, **cells):
    return as_file(table, [row | cells if matches(row, key) else row for row in rows_of(table)])


def plus(table, *changes):
    """With a copy of the first row for each set of changes."""
    return as_file(table, [*rows_of(table), *(rows_of(table)[0] | it for it in changes or [{}])])


def area(number, /, **cells):
    return where("areas", {"number": number}, **cells)


def arrival(name, /, on="full", **cells):
    return where("arrivals", {"unit": name, "sheet": on}, **cells)


def chit(name, /, **cells):
    return where("chits", {"name": name}, **cells)


def issue(name, /, **cells):
    return plus("schedule", {"chit": name, "count": "1"} | cells)


RELEASE = "Release of 11 Panzer"
FAULTS = {
    "the map has 98 areas. Add 44.": without("areas", number=44),
    "column number: an earlier row": area(44, number="45"),
    "“Bastogne” names an earlier row too": area(48, name="bastogne"),
    "column aliases: “Clervaux” names an earlier row": area(22, aliases="Clervaux"),
    "a number always means the area": area(22, aliases="47"),
    "give a name of 1 to 24 letters": area(22, name="Here, there"),
    "column entry: an earlier row": area(28, entry="A"),
    "entry X starts in German hands": area(1, held="allied"),
    "3rd Army needs an entry": as_file(
        "areas",
        [it | {"entry": ""} if "K" <= it["entry"] <= "Q" else it for it in rows_of("areas")],
    ),
    "the British may arrive at entry D": area(58, british="no"),
    "column other: an earlier row": plus("borders", {"one": "48", "other": "47"}),
    "between two different areas": plus("borders", {"one": "47", "other": "47"}),
    "only a river has a bridge": where("borders", {"one": 47, "other": 48}, blown="yes"),
    "column river: give a name of up to 24": where("borders", {"river": "Our"}, river="O" * 25),
    "nothing joins 98 to the rest": without("borders", other=98),
    "at most 12 borders. Drop some from 1.": plus(
        "borders", *({"other": str(n)} for n in range(50, 62))
    ),
    "column area: an earlier row": plus("introduction"),
    "exactly one area is the goal": where("introduction", {"area": 47}, role=""),
    "starts in German hands supplies": where("introduction", {"supplies": "german"}, supplies=""),
    "no border joins 93": plus("introduction", {"area": "93"}),
    "column short: “Lehr” names an earlier row": where("units", {"name": "2 Panzer"}, short="Lehr"),
    "column short: give a name of 1 to 7": where("units", {"name": "Peiper"}, short="Kampfgruppe"),
    "at most 50 German units": plus(
        "units", *({"name": f"Unit {n}", "short": f"U{n}", "aliases": ""} for n in range(20))
    ),
    "at most 40 German chits": plus("chits", *({"name": f"Guns {n}"} for n in range(20))),
    "column name: an earlier row": plus("chits"),
    "one chit of the kind “fuel”": chit("Fuel", kind="staff"),
    "one chit of the kind “bid fuel”": without("chits", kind="bid fuel"),
    "no German army has “air” chits": chit("Air mission", army="7th Army"),
    "only a regiment or a release names": chit("Fuel", unit="Peiper"),
    "name the unit that this release is for": chit(RELEASE, unit=""),
    "“11 Panther” is not a known unit. Use one such as 11 Panzer": chit(RELEASE, unit="11 Panther"),
    "“1 Infantry” is on the other side": chit(RELEASE, unit="1 Infantry"),
    "“Piper” is not a known unit": arrival("Peiper", unit="Piper"),
    "column unit: an earlier row": plus("arrivals"),
    "“Petrol” is not a known chit": issue("Petrol"),
    "column turn: an earlier row": plus("track"),
    "the full sheet lacks turn 7": without("track", turn=7),
    "the introduction sheet lacks turn 3": without("track", sheet="introduction", turn=3),
    "no lower than the first": where("reserves", {"first": 7}, last="5"),
    "markers for one of these zones": plus("reserves"),
    "Peiper has only 2": arrival("Peiper", steps="3"),
    "only a unit of the set-up starts in reserve": arrival("9 Panzer", reserve="yes"),
    "give either an area or entries": arrival("9 Panzer", area="4"),
    "column area: 5 is not one of the introduction's": arrival("26 VG", "introduction", area="5"),
    "column area: the British stay": arrival("Guards Armoured", area="47", entries=""),
    "column entries: the British stay": arrival("Guards Armoured", entries="A-D"),
    "give an area instead": arrival("Peiper", area="", entries="Z"),
    "give an entry on the map": arrival("1 Infantry", entries="I"),
    "or a range such as A-C": arrival("1 Infantry", entries="A, B, D"),
    "X, Y and Z are the German entries": arrival("9 Panzer", entries="A"),
    "Blankenheim has room for 2": arrival("Peiper", area="6"),
    "Eupen starts in enemy hands with no enemy": arrival("Peiper", area="30"),
    "the introduction sheet starts with no German unit": without("arrivals", sheet="introduction"),
    "only a garrison or task force of turn 1": issue("Fuel", area="4"),
    "23 is not one of the introduction's": issue("Garrison", sheet="introduction", area="23"),
    "Prüm starts in enemy hands": issue("Garrison", area="4"),
    "where this garrison starts": issue("Garrison", turn="3"),
    "where this task force starts": issue("Task force"),
    "it works only when drawn": issue("German delayed response"),
    "no entry for a released unit": issue(RELEASE, sheet="introduction", turn="2"),
    "Peiper arrives without being released": chit(RELEASE, unit="Peiper"),
}


def test_the_built_in_pack_has_no_fault():
    assert check(GAME.pack) == []
    assert read_files(GAME, SHEETS.files).digest == GAME.pack.digest


@pytest.mark.parametrize("cause", FAULTS)
def test_a_fault_is_named(cause):
    with pytest.raises(PackError) as refusal:
        read_files(GAME, FAULTS[cause])
    assert any(cause in problem for problem in refusal.value.problems), refusal.value


@pytest.mark.parametrize("table", sorted(RULES.tables.keys() - {"schedule", "reserves"}))
def test_an_empty_table_is_refused(table):
    with pytest.raises(PackError):
        read_files(GAME, as_file(table, []))


def test_a_unit_may_be_named_in_any_spelling():
    pack = read_files(GAME, arrival("Führer Escort", unit="fuhrer escort"))
    assert pack.digest == GAME.pack.digest


def damaged(table, rng):
    """The table with some rows dropped, or some of one column's cells swapped for others."""
    rows, share = rows_of(table), rng.choice([0.03, 0.2, 1])
    if rng.random() < 0.2:
        return as_file(table, [row for row in rows if rng.random() > share])
    column = rng.choice([name for name in rows[0] if name != "source"])
    cell = rng.choice([rng.choice(rows)[column], rng.choice(["", "0", "1", "3", "9", "yes", "no"])])
    return as_file(table, [row | {column: cell} if rng.random() < share else row for row in rows])


def odd_game(seed):
    """The game on a pack with every change, of two for each table, that the checks let through."""
    rng, game = Random(seed), GAME
    for table in [*RULES.tables] * 2:
        with suppress(PackError):
            game = type(GAME)(read_files(game, damaged(table, rng)))
    return game


@pytest.mark.parametrize(("seed", "scenario"), [(0, "introduction"), (1, "tournament")])
def test_an_odd_pack_that_passes_can_be_played_and_drawn(seed, scenario):
    game, rng = odd_game(seed), Random(seed)
    assert game.pack.digest != GAME.pack.digest
    options = {option.id: option.values[0] for option in game.options}
    match, _ = Match.start(game, seed_from(seed), scenario, options)
    while match.waiting:
        match.answer(match.waiting[0], match.decision(match.waiting[0]).random(rng))
    assert match.result
    assert render(game, match.view(None), Scope.WHOLE).png.startswith(b"\x89PNG")
