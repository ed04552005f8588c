import json
import logging

import pytest

from bot import logins
from bot.logs import Formatter


def record(message, *arguments):
    try:
        try:
            raise KeyError("ace of " + "spades")
        except KeyError as error:
            raise ValueError(f"no {error}") from error
    except ValueError as error:
        made = logging.LogRecord(
            "bot", logging.ERROR, "", 1, message, arguments, (ValueError, error, None)
        )
    made.table = 7
    return made


@pytest.mark.parametrize("as_json", [False, True])
def test_the_log_has_an_errors_place_but_not_its_words_or_the_token(as_json):
    line = Formatter("hush", as_json=as_json).format(record("Sent %s", "Bot hush"))
    assert "hush" not in line and "spades" not in line
    assert "ValueError" in line and "caused by KeyError" in line and "in record" in line


def test_a_json_entry_is_one_line_that_names_its_table():
    line = Formatter("hush", as_json=True).format(record("Two\nlines"))
    assert "\n" not in line
    assert json.loads(line).items() >= {"level": "ERROR", "table": 7, "error": "ValueError"}.items()


@pytest.mark.parametrize("shards", [1, 16])
def test_a_day_of_crashes_never_spends_the_last_login(shards):
    remaining, left = 1000, 86400.0
    while left > 0:
        limit = {"total": 1000, "remaining": remaining, "reset_after": int(left * 1000)}
        left -= logins.delay(limit, shards) + 1
        remaining -= shards * (left > 0)
    assert logins.RESERVE <= remaining < 100
