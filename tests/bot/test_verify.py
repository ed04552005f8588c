"""`opsroom verify`, on records of real games and on ones that have been tampered with."""

import hashlib
import hmac
import json
from datetime import UTC, datetime

import pytest
from click.testing import CliRunner

from bot.cli import main
from bot.records import audit
from bot.records.record import FORMAT, Line, Record, Sent
from games.core.dice import Dice, seed_from
from games.core.match import Match
from tests.suite.recordings import TABLES, random_moves, recordings

NOON = datetime(2026, 1, 1, 12, tzinfo=UTC)
SEEDS = [seed_from(1), seed_from(2)]


@pytest.fixture(scope="module")
def rewound():
    """A game that is rewound after thirty moves, and resigned after thirty more."""
    match, events = Match.start(TABLES[0].game, SEEDS[0], TABLES[0].scenario)
    history, saves = [*map(Line, events)], []
    for again in (True, False):
        for _, move in zip(range(30), random_moves(match, 0), strict=False):
            deed = "orders" if move.standing else "answer"
            history += [Line(sent=Sent(move.seat, deed, NOON, 0, move.answer))]
            history += map(Line, move.events)
            saves.append(move.after)
        events = match.rewind(saves[20], SEEDS[1]) if again else match.resign(match.seats[0])
        history += map(Line, events)
    commitments, state = [Dice(it).commitment for it in SEEDS], match.state
    terms = ("Berlin 1", match.game.id, state.scenario, state.options, match.game.pack.digest)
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
    return [line for line in record["history"] if "roll" in line.get("event", ())]


def test_a_true_record_is_sound_on_both_sides_of_a_rewind(verify, record):
    status, output = verify(record, *(f"--commitment={it.upper()}" for it in record["commitments"]))
    counts = [int(line.split()[-3]) for line in output.splitlines()[1:3]]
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


def test_a_rerun_follows_the_orders_through_a_rewind(verify, record):
    assert "hidden draws and all" in verify(record, "--rerun")[1]
    assert "other components" in verify(record | {"pack": "0"}, "--rerun")[1]


def test_only_a_rerun_catches_a_false_hidden_draw(verify, record):
    events = (line["event"] for line in record["history"] if "event" in line)
    secret = next(event for event in events if event["audience"] != ["*"])
    true, secret["text"] = secret["text"], "Your target is Atlantis."
    assert verify(record)[0] == 0
    status, output = verify(record, "--rerun")
    assert status == 1 and true in output


def test_a_rerun_refuses_an_order_that_was_not_legal(verify, record):
    sent = next(line["sent"] for line in record["history"] if "sent" in line)
    sent["orders"] = [{"verb": "cheat"}]
    status, output = verify(record, "--rerun")
    assert status == 1 and "is illegal" in output


@pytest.mark.parametrize("table", TABLES, ids=str)
def test_every_game_tells_each_public_roll_once_and_in_order(table):
    """Otherwise an honest record would not verify."""
    for seed, recording in enumerate(recordings(table)):
        events = [*recording.opening, *(it for move in recording.moves for it in move.events)]
        assert audit.check_rolls(seed_from(seed), events)
        thrown = Match.load(table.game, recording.moves[-1].after).state.dice.counters["public"]
        assert sum(len(event.roll.dice) for event in events if event.roll) == thrown
