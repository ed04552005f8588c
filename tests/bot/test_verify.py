"""`opsroom verify`, on records of real games and on ones that have been tampered with."""

import hashlib
import hmac
import json

import pytest
from click.testing import CliRunner

from bot.cli import main
from bot.records import audit
from bot.records.record import FORMAT, Line, Record
from games.core.dice import Dice, seed_from
from games.core.match import Match
from tests.suite.recordings import TABLES, random_moves, recordings

SEEDS = [seed_from(1), seed_from(2)]


@pytest.fixture(scope="module")
def rewound():
    """A game that goes back to its start after thirty moves, and is then resigned."""
    match, events = Match.start(TABLES[0].game, SEEDS[0], TABLES[0].scenario)
    start = match.save()
    for again in (True, False):
        for _, move in zip(range(30), random_moves(match, 0), strict=False):
            events += move.events
        events += match.rewind(start, SEEDS[1]) if again else match.resign(match.seats[0])
    commitments, history = [Dice(it).commitment for it in SEEDS], [*map(Line, events)]
    terms = ("Berlin 1", match.game.id, match.state.scenario, {}, "")
    return Record(FORMAT, *terms, None, match.result, commitments, SEEDS, history).encoded()


@pytest.fixture
def record(rewound):
    return json.loads(rewound)


@pytest.fixture
def verify(tmp_path):
    def run(record, *options):
        path = tmp_path / "record.json"
        path.write_bytes(record if isinstance(record, bytes) else json.dumps(record).encode())
        result = CliRunner().invoke(main, ["verify", str(path), *options], catch_exceptions=False)
        return result.exit_code, result.output

    return run


def rolled(record):
    return [line for line in record["history"] if "roll" in line["event"]]


def test_a_true_record_is_sound_on_both_sides_of_a_rewind(verify, record):
    status, output = verify(record, *(f"--commitment={it.upper()}" for it in record["commitments"]))
    counts = [int(line.split()[-3]) for line in output.splitlines()[1:]]
    assert status == 0
    assert len(counts) == 2 and all(counts)
    assert sum(counts) == len(rolled(record))
    assert "Compare each commitment" in verify(record)[1]


def test_the_first_die_is_as_the_docs_say(record):
    digest = hmac.digest(bytes.fromhex(SEEDS[0]), b"public:0", "sha256")
    assert rolled(record)[0]["event"]["roll"]["dice"][0] == int.from_bytes(digest, "big") % 6 + 1
    assert record["commitments"][0] == hashlib.sha256(bytes.fromhex(SEEDS[0])).hexdigest()


@pytest.mark.parametrize("which", [0, -1])
def test_a_changed_die_is_named(verify, record, which):
    event = rolled(record)[which]["event"]
    event["roll"]["dice"][0] = event["roll"]["dice"][0] % 6 + 1
    status, output = verify(record)
    assert status == 1
    assert event["text"] in output and "but the seed gives" in output


def test_a_roll_that_was_left_out_is_caught(verify, record):
    record["history"].remove(rolled(record)[0])
    assert "but the seed gives" in verify(record)[1]


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"seeds": [seed_from(9), SEEDS[1]]}, "does not match the commitment"),
        ({"seeds": ["not hex", SEEDS[1]]}, "does not match the commitment"),
        ({"seeds": SEEDS[1:]}, "1 rewind, but 1 seed"),
        ({"seeds": []}, "was not over"),
        ({"opsroom_record": FORMAT + 1}, "newer Opsroom"),
        ({"history": 5}, "is damaged"),
    ],
)
def test_a_bad_record_is_refused(verify, record, change, fault):
    status, output = verify(record | change)
    assert status == 1 and fault in output


@pytest.mark.parametrize("data", [b"", b"\xff\xfe", b"[]", b'{"opsroom_file": 1}'])
def test_another_kind_of_file_is_refused(verify, data):
    status, output = verify(data)
    assert status == 1 and "not a record" in output


def test_a_commitment_from_the_thread_must_be_in_the_record(verify, record):
    status, output = verify(record, "--commitment", Dice(seed_from(9)).commitment)
    assert status == 1 and "No seed in this record" in output


@pytest.mark.parametrize("table", TABLES, ids=str)
def test_every_game_tells_each_public_roll_once_and_in_order(table):
    """Otherwise an honest record would not verify."""
    for seed, recording in enumerate(recordings(table)):
        events = [*recording.opening, *(it for move in recording.moves for it in move.events)]
        assert audit.check_rolls(seed_from(seed), events)
        thrown = Match.load(table.game, recording.moves[-1].after).state.dice.counters["public"]
        assert sum(len(event.roll.dice) for event in events if event.roll) == thrown
