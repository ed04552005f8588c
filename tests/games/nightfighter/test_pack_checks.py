"""A pack that the rules could not play is refused, and one that passes can be played."""

from contextlib import suppress
from random import Random
from typing import get_args

import pytest

from games.core.dice import seed_from
from games.core.match import Match
from games.core.pack_files import PackError, read_files
from games.nightfighter.components import ScenarioId
from games.nightfighter.game import Nightfighter
from tests.games.nightfighter import tables
from tests.games.sheets import Sheets

GAME = Nightfighter(
    tables.pack(
        get_args(ScenarioId),
        attackers=[
            "Heavy,3,,Monica",
            "Mosquito,1,intruder,",
            "Slow,1,torpedo bomber,",
            "Medium,1,flare dropper,",
        ],
        defenders=["Red,4,Ju88,,Naxos,rows,4,16,yes", "Blue,5,Hunter,,,box,,,"],
        entries=["1,3", "2,1", "3,2"],
        turns=6,
        radars="Freya/GCI/MEW",
        searchlights="G H",
        flares="K",
        task_force=True,
        altitude="low",
    )
)
SHEETS = Sheets(GAME)
rows_of, as_file, first_row = SHEETS.rows_of, SHEETS.as_file, SHEETS.first_row


def without(table, column, *values):
    return as_file(table, [row for row in rows_of(table) if row[column] not in values])


def plus(table, *changes):
    """With a copy of the first row for each set of changes."""
    return as_file(table, [*rows_of(table), *(rows_of(table)[0] | it for it in changes or [{}])])


FAULTS = {
    "aircraft.csv, row 12, column name: an earlier row": plus("aircraft", {"name": "HUNTER"}),
    "ai_sets.csv, row 7, column name: an earlier row": plus("ai_sets"),
    "radars.csv, row 9, column name: an earlier row": plus("radars"),
    "row 9, column name: a name has 1 to 24": plus("radars", {"name": "Freya" * 5}),
    "row 7, column name: a name has 1 to 24": plus("ai_sets", {"name": "?"}),
    "exactly one row must be of kind naxos": without("radars", "kind", "naxos"),
    "equipment.csv, row 2, column aircraft: “Zeppelin”": first_row(
        "equipment", aircraft="Zeppelin"
    ),
    "column item: “Window” is not known": first_row("equipment", item="Window"),
    "Cat has no oblique firepower": first_row("equipment", aircraft="Cat", item="oblique guns"),
    "column zone: an earlier row": plus("zones", {"zone": "g", "row": "1"}),
    "row 2, column zone: a zone is named by one letter": first_row("zones", zone="GG"),
    "row 6, column zone: a zone is named by one letter": plus("zones", {"zone": "Ø", "row": "1"}),
    "overlaps zone G": first_row("zones", column="2"),
    "places.csv, row 24, column row: an earlier row": plus("places"),
    "rows must be of kind radio": without("places", "kind", "radio"),
    "rows must be of kind searchlight": without("places", "kind", "searchlight"),
    "numbered 1 to 18": without("places", "number", "7"),
    "at least one chit": as_file("chits", []),
    "no yellow number leads to the task force": first_row("chits", yellow_2="1"),
    "column scenario: an earlier row": plus("scenarios"),
    "column turn: an earlier row": plus("entries"),
    "defenders.csv, row 22, column name: an earlier row": plus("defenders", {"name": "RED"}),
    "column radars: “Naxos” is not known": first_row("scenarios", radars="Naxos"),
    "column searchlights: “Z” is not known": first_row("scenarios", searchlights="G, Z"),
    "column flares: “Z” is not known": first_row("scenarios", flares="z"),
    "column searchlights: give each letter": first_row("scenarios", searchlights="G-K"),
    "column flares: give each letter": first_row("scenarios", flares="none"),
    "column jammed_bands: “K” is not known": first_row("scenarios", jammed_bands="K"),
    "column task_force: “N” is not known": without("zones", "zone", "N"),
    "a task force is attacked low": first_row("scenarios", altitude="medium"),
    "the task force in zone N has none": first_row("scenarios", searchlights="N"),
    "only at high altitude": first_row("scenarios", contrails="yes"),
    "a scenario has at most 6": first_row("scenarios", radars="Freya/" * 7),
    "cannot be less than a win": first_row("scenarios", decisive="1"),
    "attackers.csv, row 2, column aircraft": first_row("attackers", aircraft="Zeppelin"),
    "column fit: “Monica” is not known": first_row("defenders", fit="Monica"),
    "row 2, column name: give one word": first_row("defenders", name="Left"),
    "row 22, column name: give one word": plus("defenders", {"name": "Red 2"}),
    "below the first row": first_row("defenders", last_row="3"),
    "entries.csv, column scenario: serrate has no row": without("entries", "scenario", "serrate"),
    "has over 6 fighters": plus("defenders", *({"name": f"Red{it}"} for it in "abcde")),
    "at most 40 aircraft": plus("attackers", {"count": "36"}),
    "in 9 rows": plus("attackers", *[{"count": "1"}] * 6),
    "an entry after its last turn": first_row("entries", turn="7"),
    "no task force to attack": first_row("scenarios", task_force="no"),
}


def test_the_test_pack_itself_passes():
    assert read_files(GAME, SHEETS.files).digest == GAME.pack.digest


@pytest.mark.parametrize("cause", FAULTS)
def test_a_pack_that_cannot_be_played_is_refused(cause):
    with pytest.raises(PackError) as caught:
        read_files(GAME, FAULTS[cause])
    assert any(cause in problem for problem in caught.value.problems), caught.value.problems


def test_lists_and_names_may_be_typed_loosely():
    files = first_row("scenarios", radars="wurzburg; FREYA, Würzburg", searchlights="h,g")
    files |= first_row("defenders", aircraft="ju 88", fit="sn2c, NAXOS")
    kit = Nightfighter(read_files(GAME, files)).kit("cats-eyes", {})
    assert (list(kit.ground_radars), kit.searchlights) == (
        ["Würzburg 1", "Würzburg 2", "Freya"],
        ["G", "H"],
    )
    assert kit.fit(kit.defenders["Red"].aircraft, kit.defenders["Red"].fit).ai == "SN-2c"


def test_a_name_may_have_a_sharp_s():
    assert "Großfreya" in read_files(GAME, plus("radars", {"name": "Großfreya"})).tables["radars"]


def damaged(table, rng):
    """The table with some rows dropped, or some of one column's cells swapped for others."""
    rows = rows_of(table)
    share = rng.choice([0.2, 0.5, 1])
    if rng.random() < 0.2:
        return as_file(table, [row for row in rows if rng.random() > share])
    column = rng.choice([name for name in rows[0] if name != "source"])
    odd = ["", "0", "1", "2", "8*", "9", "18", "27", "yes", "heavy", "beacon", "S", "intruder"]
    cell = rng.choice([rng.choice(rows)[column], rng.choice(odd)])
    return as_file(table, [row | {column: cell} if rng.random() < share else row for row in rows])


def odd_game(seed):
    """The game on a pack with every change, of two for each table, that the checks let through."""
    rng, game = Random(seed), GAME
    for table in [*GAME.pack_rules.tables] * 2:
        with suppress(PackError):
            game = Nightfighter(read_files(game, damaged(table, rng)))
    return game


@pytest.mark.parametrize("seed", range(3))
def test_an_odd_pack_that_passes_can_be_played(seed):
    game, rng = odd_game(seed), Random(seed)
    assert game.pack.digest != GAME.pack.digest
    for scenario in rng.sample(game.scenarios, 3):
        options = {option.id: rng.choice(option.values) for option in game.options}
        match, _ = Match.start(game, seed_from(seed), scenario.id, options)
        while match.waiting:
            match.answer(match.waiting[0], match.decision(match.waiting[0]).random(rng))
        assert match.result
