"""A pack that the rules could not play is refused, and one that passes can be played."""

from contextlib import suppress
from random import Random

import pytest

from games.core import catalogue
from games.core.pack_files import PackError, read_files
from tests.games.battle_of_britain.tables import PACK
from tests.games.sheets import Sheets
from tests.suite.recordings import record

GAME = catalogue.load("battle-of-britain", PACK)
SHEETS = Sheets(GAME)
rows_of, as_file = SHEETS.rows_of, SHEETS.as_file


def changed(table, keep, **cells):
    return as_file(table, [row | cells if keep(row) else row for row in rows_of(table)])


def card(named, **cells):
    return changed("cards", lambda row: row["name"] == named, **cells)


def plus(table, **cells):
    return as_file(table, [*rows_of(table), rows_of(table)[0] | cells])


def counts(count, *names):
    return changed("decks", lambda row: {row["deck"], row["card"]} & set(names), count=count)


NO_BOMBERS = [
    row | {"card": "Bf 109E"} if row["deck"] == "german" else row for row in rows_of("decks")
]
FAULTS = {
    "column name: a name has 1 to 24 letters": plus("cards", name="Messerschmitt Bf 109 E-4/N"),
    "column name: a name has 1 to": plus("cards", name="?"),
    "column name: a semicolon": plus("cards", name="Bf; 109"),
    "column name: an earlier row has the same": plus("cards", name="bf109e"),
    "row 4, column hit: a card of kind bomber needs at least 1": card("He 111H", hit="0"),
    "column dice: a card of kind flak needs at least 1": card("Heavy Flak", dice="0"),
    "column rating: a fighter needs at least 1": card("Defiant I", rating="0"),
    "column special: this must be above the rating": card("Bf 109E", special="3"),
    "column range: a bomber must reach the airfields": card("Ju 87B", range="1"),
    "column rounds: every bomber stays for 2 rounds": card("Ju 87B", rounds="1"),
    "column amount: the effect aim needs at least 1": card("Pathfinders", amount="0"),
    "column only: no aircraft's name starts with “Huricane”": card("Ambush", only="Huricane"),
    "column card: no row of cards is named “Gladiator”": plus("decks", card="Gladiator"),
    "only cards of kind ace, bomber, command or fighter": plus("decks", card="Balloons"),
    "only cards of kind balloons, fighter or flak": plus("decks", deck="night", card="Ace"),
    "the effect ambush is the other side's": plus("decks", card="Ambush"),
    "the effect aim is the other side's": plus("decks", deck="two", card="Pathfinders"),
    "the german deck needs at least 21 cards": counts("1", "german"),
    "with a bomber among them": as_file("decks", NO_BOMBERS),
    "the british deck needs at least 7 cards": counts("0", "british"),
    "with a fighter among them": counts("0", "Hurricane I"),
    "decks.csv, column count: a deck has at most 200": counts("60", "german"),
    "results.csv, column count: a deck has at most 200": as_file(
        "results", [rows_of("results")[0] | {"count": "60"}] * 4
    ),
    "column london: a place has at most 60 letters": plus("results", london="x" * 61),
}


@pytest.mark.parametrize("words", FAULTS)
def test_a_fault_is_named_with_its_place(words):
    with pytest.raises(PackError) as caught:
        read_files(GAME, FAULTS[words])
    assert words in str(caught.value)


def test_the_test_pack_passes():
    assert GAME.pack_rules.check(PACK) == []


def damaged(table, rng):
    rows = rows_of(table)
    column = rng.choice([name for name in rows[0] if name != "source"])
    cell = rng.choice([rng.choice(rows)[column], rng.choice(["", "0", "1", "2", "6"])])
    share = rng.choice([0.1, 0.3, 1])
    return changed(table, lambda _: rng.random() < share, **{column: cell})


def odd_game(seed):
    """The game on a pack with those of several random changes that the checks let through."""
    rng, files = Random(seed), {}
    for table in list(GAME.pack_rules.tables) * 8:
        with suppress(PackError):
            more = files | damaged(table, rng)
            files = more if read_files(GAME, more).digest != PACK.digest else files
    return catalogue.load(GAME.id, read_files(GAME, files))


@pytest.mark.parametrize("seed", range(6))
def test_an_odd_pack_that_passes_can_be_played(seed):
    game = odd_game(seed)
    assert game.pack.digest != PACK.digest
    assert record(game, game.scenarios[seed].id, 2 * seed).moves


def test_a_pack_needs_no_night_cards_or_results():
    """7.4, 10"""
    files = counts("0", "night") | changed("results", lambda _: True, count="0")
    assert record(catalogue.load(GAME.id, read_files(GAME, files)), "rotating-4", 0).moves
