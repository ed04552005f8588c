"""A pack that the rules could not play is refused, and one that passes can be played."""

import csv
from contextlib import suppress
from functools import cache
from random import Random

import pytest

from games.burning_blue.kit import Kit
from games.core.catalogue import load
from games.core.dice import seed_from
from games.core.match import Match
from games.core.pack_files import PackError, read_files
from tests.games.sheets import Sheets

GAME = load("burning-blue")
SHEETS = Sheets(GAME)
rows_of, as_file, first_row = cache(SHEETS.rows_of), SHEETS.as_file, SHEETS.first_row


def without(table, column, *values):
    return as_file(table, [row for row in rows_of(table) if row[column] not in values])


def plus(table, *changes):
    """With a copy of the first row for each set of changes."""
    return as_file(table, [*rows_of(table), *(rows_of(table)[0] | it for it in changes or [{}])])


def where(table, key, value, /, **cells):
    return as_file(table, [row | cells if row[key] == value else row for row in rows_of(table)])


def valued(name, value):
    return where("values", "name", name, value=str(value))


def numbered(table, column, count, stem):
    return plus(table, *({column: f"{stem}{number}"} for number in range(count)))


CHARTS = {
    "flak.csv: this table is empty": as_file("flak", []),
    "column roll: an earlier row": plus("cohesion"),
    "column shift: an earlier row": plus("bombing"),
    "“combat bounce” is missing": without("values", "name", "combat bounce"),
    "give -9 to 9 for “combat bounce”": valued("combat bounce", 40),
    "give an even number of angels": valued("early squadron angels", 15),
    "give 7 to 11 times of day": without("times", "name", "dusk"),
    "column hour: an earlier row": plus("times", {"name": "Sunrise", "roll": "3"}),
    "which two dice can roll": first_row("times", roll="1"),
    "give the range of HF radio": first_row("events", effect="radio", amount="0"),
    "“broken 11” is not a layer": first_row("weather", bad="broken 11"),
    "haze.csv, row 2, column weather: “smog 4”": first_row("haze", weather="smog 4"),
    "yellow has 14 counters": first_row("weather", colour="red"),
    "List that many for roll 3": plus("front_zones", {"roll": "3"}),
    "give at least 10 cards": as_file("cards", rows_of("cards")[:3]),
    "a report is of 1 aircraft or more": first_row("strengths", a="0"),
}
GEOGRAPHY = {
    "the hexes must fill a rectangle": without("hexes", "row", "20"),
    "column column: an earlier row": plus("hexes"),
    "hex 5050 is off the map": first_row("places", row="50", column="50"),
    "a box has the same name": plus("places", {"name": "CAEN", "kind": "town"}),
    "would be read as a hex": plus("places", {"name": "1835", "kind": "town"}),
    "with no comma or semicolon": plus("places", {"name": "Rye, Sussex", "kind": "town"}),
    "places.csv: keep at most 400": numbered("places", "name", 400, "Town "),
    "list scenarios by number": where("places", "name", "Dover", scenarios="1-3"),
    "add a row for Kenley": without("sectors", "name", "Kenley"),
    "“France” is not a sector": first_row("sectors", partner="France"),
    "name the sector that it belongs to": where("places", "name", "Manston", sector=""),
    "Kenley has 0 sector stations": without("places", "name", "Kenley"),
    "a sector station is in every scenario": where("places", "name", "Kenley", scenarios="1"),
    "column box: “Brest” is not a box": first_row("exits", box="Brest"),
    "column touches: “Brest” is not a box": first_row("boxes", touches="Brest"),
    "no way leads to the map": plus("boxes", {"name": "Brest", "touches": ""}),
    "raids form up only in France": where("boxes", "name", "Channel West", fleet="3"),
    "Luftflotte 3 has nowhere to form up": where("boxes", "fleet", "3", fleet="2"),
    "“Dover” is not an RDF station": first_row("arcs", station="Dover"),
    "silence the station": where("places", "name", "Rye CH", scenarios="1"),
}
FORCES = {
    "aircraft.csv, row 14, column name: an earlier row": plus("aircraft", {"name": "SPIT FIRE"}),
    "add a fighter named Me110": where("aircraft", "name", "Me110", column="medium"),
    "give at least 16 angels": first_row("aircraft", ceiling="4"),
    "give a fighter 15 to 60 turns": first_row("aircraft", endurance="3"),
    "this is for a fighter": where("aircraft", "name", "Ju87", keeps_bombs="yes"),
    "“Fw190” is not an aircraft": first_row("gruppen", aircraft="Fw190"),
    "give a fighter unit a place or a box": first_row("gruppen", base=""),
    "“Dover” is not a place or box in France": first_row("gruppen", base="Dover"),
    "only a unit of Luftflotte 3 transfers": first_row("gruppen", transfer="Guines"),
    "would have another unit's name": plus("gruppen", {"name": "4./JG26"}),
    "gruppen.csv: keep at most 150": numbered("gruppen", "name", 150, "KG"),
    "column aircraft: “He111” is not a fighter": first_row("squadrons", aircraft="He111"),
    "a Gruppe has the same name": first_row("squadrons", name="iii jg26"),
    "read as a flight of another squadron": first_row("squadrons", name="74 A"),
    "column base: “Detling” is not a sector station": first_row("squadrons", base="Detling"),
    "column forward: “Calais”": first_row("squadrons", forward="Calais"),
    "keep convoys to 40 rows": numbered("squadrons", "name", 20, "90"),
    "convoys may start with no squadron": where("squadrons", "scenario", "convoys", wing_roll="7"),
}
SCENARIOS = {
    "chits.csv, column scenario: add a row for london": without("chits", "scenario", "london"),
    "column scenario: an earlier row": plus("scenarios"),
    "convoys has 3 rows for a day of 2 games": plus("surges"),
    "“I/KG30” is not a Gruppe in convoys": first_row("scenarios", low_level="I/KG30"),
    "column dead_stations: “Rye”": first_row("scenarios", dead_stations="Rye"),
    "“999” is not a squadron in convoys": first_row("scenarios", south_wings="999"),
    "“London” is not a sector": first_row("scenarios", twelve_group="London"),
    "convoys has 0 scouts": first_row("scenarios", scout="yes"),
    "scenarios.csv, row 2, column least_vp: no": first_row("scenarios", least_vp="400"),
    "surges.csv, row 2, column least_vp: no": first_row("surges", least_chits="4", most_chits="1"),
    "column chit: an earlier row": plus("chits", {"chit": "a"}),
    "give 1 to 3 letters": first_row("chits", chit="12"),
    "keep convoys to 47 chits": plus("chits", *({"chit": f"X{it}"} for it in "ABCDEFGHIJKLMNOPQR")),
    "“two Ju87” is not a force": first_row("chits", bombers="two Ju87"),
    "“0g Ju87” is not a force": first_row("chits", bombers="0g Ju87"),
    "column fighters: “Ju87” is not a fighter": first_row("chits", fighters="1g Ju87"),
    "keep a chit to 24 units": first_row("chits", fighters="9s Me109, 9s Me109, 9s Me109"),
    "column vp: give at least 1": first_row("chits", vp="0"),
    "leave a Freie Jagd only its fighters": first_row("chits", targets=""),
    "give a Freie Jagd some fighters": where("chits", "targets", "", fighters=""),
    "a Staffel for each target": first_row("chits", targets="Dover, Deal", bombers="1s Do17"),
    "keep a chit to 4 targets": first_row("chits", targets="Dover, Deal, Ford, Poole, Cowes"),
    "a target is here twice": first_row("chits", targets="Dover, DOVER"),
    "name one alternate": first_row("chits", alternate=""),
    "“Calais” is not a target in convoys": first_row("chits", targets="Calais"),
    "“Convoy Bacon” is not a target in london": plus(
        "chits", {"scenario": "london", "chit": "ZZ", "targets": "Convoy Bacon"}
    ),
    "Luftflotte 2 has too few such units": first_row("chits", bombers="3g Ju87"),
    "too few Staffel counters": first_row("chits", fighters="9s Me109")
    | valued("Staffel counters", 6),
}
FAULTS = CHARTS | GEOGRAPHY | FORCES | SCENARIOS


def test_the_built_in_pack_passes_and_is_as_it_is_exported():
    assert read_files(GAME, SHEETS.files).digest == GAME.pack.digest
    for table, text in GAME.pack.tables.items():
        assert rows_of(table) == list(csv.DictReader(text.splitlines()))


@pytest.mark.parametrize("cause", FAULTS)
def test_a_pack_that_cannot_be_played_is_refused(cause):
    with pytest.raises(PackError) as caught:
        read_files(GAME, FAULTS[cause])
    assert any(cause in problem for problem in caught.value.problems), caught.value.problems


def test_a_misspelt_name_is_answered_with_the_nearest():
    with pytest.raises(PackError, match="Use one such as Folkestone"):
        read_files(GAME, first_row("chits", alternate="Folkstone"))


def test_lists_and_names_may_be_typed_loosely():
    files = first_row("chits", targets="dover; RYE ch", bombers="1G do 17;2 s JU-88")
    files |= first_row("squadrons", aircraft="HURRICANE", base="biggin hill")
    kit = Kit(read_files(GAME, files), "convoys")
    assert kit.board.named(kit.chits["A"].targets) == ["Dover", "Rye CH"]
    assert [name for _, name in kit.force(kit.chits["A"].bombers)] == ["Do17", "Ju88", "Ju88"]
    assert (kit.squadrons[0].aircraft, kit.squadrons[0].base) == ("Hurricane", "Biggin Hill")


def damaged(table, rng):
    """The table with some rows dropped, or some of one column's cells swapped for others."""
    rows = rows_of(table)
    share = rng.choice([0.2, 0.5, 1])
    if rng.random() < 0.2:
        return as_file(table, [row for row in rows if rng.random() > share])
    column = rng.choice([name for name in rows[0] if name != "source"])
    odd = ["", "0", "1", "2", "9", "16", "40", "yes", "no", "9+9", "fend3", "rain 40", "lost"]
    cell = rng.choice([rng.choice(rows)[column], rng.choice(odd)])
    return as_file(table, [row | {column: cell} if rng.random() < share else row for row in rows])


def odd_game(seed):
    """The game on a pack with every change, of one for each table, that the checks let through."""
    rng, game = Random(seed), GAME
    for table in GAME.pack_rules.tables:
        with suppress(PackError):
            game = type(GAME)(read_files(game, damaged(table, rng)))
    return game


@pytest.mark.parametrize("seed", range(2))
def test_an_odd_pack_that_passes_can_be_played(seed):
    game, rng = odd_game(seed), Random(seed)
    assert game.pack.digest != GAME.pack.digest
    match, _ = Match.start(game, seed_from(seed), rng.choice(game.scenarios).id, {})
    while match.waiting:
        match.answer(match.waiting[0], match.decision(match.waiting[0]).random(rng))
    assert match.result
