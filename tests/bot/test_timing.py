"""Times as people type them, and quiet hours on the days that the clocks change."""

from datetime import UTC, datetime, time

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.timing import durations, hours
from bot.timing.control import TimeControl
from bot.timing.durations import DAY, HOUR, MINUTE
from db.people import Hours
from games.core.orders import Refusal


@pytest.mark.parametrize(
    ("text", "limit", "increment"),
    [
        ("36h", 36 * HOUR, None),
        (" 2 Days ", 2 * DAY, None),
        ("1.5 hours", 90 * MINUTE, None),
        ("1d12h", 36 * HOUR, None),
        ("a day and 6 hrs", 30 * HOUR, None),
        ("two weeks", 14 * DAY, None),
        ("30m", 30 * MINUTE, None),
        ("3d + 4h", 3 * DAY, 4 * HOUR),
        ("1 hour+0", HOUR, 0 * HOUR),
        ("No limit", None, None),
    ],
)
def test_a_time_is_read_as_it_was_meant(text, limit, increment):
    assert TimeControl.read(text) == TimeControl(limit, increment)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("36", "The 36 in “36” has no unit"),
        ("1h30", "The 30 in “1h30” has no unit"),
        ("3d+4", "The 4 in “4” has no unit"),
        ("1:30", "could be hours or minutes"),
        ("1,5h", "The comma"),
        ("1m", "“1m” is 1 minute. Choose from 5 minutes to 14 days"),
        ("1 month", "is 30 days"),
        ("-2h", "cannot read"),
        ("soon", "cannot read"),
        ("1e13d", "has no unit|cannot read"),
        ("3d+", "one time plus one increment"),
    ],
)
def test_a_doubtful_time_is_refused_with_its_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        TimeControl.read(text)


@given(st.text("0123456789.:,+- dhmwinfae", max_size=20))
def test_any_text_is_refused_or_reads_back_as_the_same_time(text):
    try:
        limit = TimeControl.read(text).limit
    except Refusal:
        return
    assert durations.read(durations.span(limit), MINUTE, 60 * DAY) == limit


@pytest.mark.parametrize("text", ["23-7:30", "11pm to 7.30am", "2300 – 0730", "11 PM-07:30"])
def test_quiet_hours_are_read_on_either_clock(text):
    assert hours.read_quiet(text) == (time(23), time(7, 30))


@pytest.mark.parametrize(
    ("text", "cause"),
    [("11-7", "is 20 hours"), ("7-7", "is 1 day"), ("25-7", "cannot read"), ("23", "two times")],
)
def test_doubtful_quiet_hours_are_refused(text, cause):
    with pytest.raises(Refusal, match=cause):
        hours.read_quiet(text)


def test_a_zone_is_a_place():
    assert hours.read_zone("new york") == hours.read_zone("America/New_York") == "America/New_York"
    for text in ("EST", "UTC+2", "../../etc/passwd"):
        with pytest.raises(Refusal, match="no time zone"):
            hours.read_zone(text)


@pytest.mark.parametrize(("day", "wakes"), [(28, 6), (29, 5)])
def test_quiet_hours_follow_summer_time(day, wakes):
    berlin = Hours("Europe/Berlin", time(23), time(7))
    night, morning = (datetime(2026, 3, day, hour, tzinfo=UTC) for hour in (0, wakes))
    assert hours.awake(berlin, night) == morning == hours.awake(berlin, morning)
    assert hours.deadline(berlin, night) == morning + HOUR == hours.deadline(berlin, morning)
    assert hours.deadline(berlin, night - 3 * HOUR) == night - 3 * HOUR
