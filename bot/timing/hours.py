"""A person's quiet hours and absence: reading them, and what they do to a moment."""

import re
from datetime import UTC, datetime, time, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from bot.timing.durations import DAY, HOUR, span
from db.people import Hours
from games.core.orders import Refusal
from games.core.words import squash

LONGEST_QUIET = 12 * HOUR
BREAKFAST = HOUR
"""No deadline falls this soon after quiet hours."""
CLOCK_TIME = re.compile(r"(\d{1,2})(?:[:.]?([0-5]\d))?\s*(am|pm)?")
UNTIL = re.compile(r"\s*(?:[-–—]|to|until|till)\s*")
REGIONS = ("Africa", "America", "Asia", "Atlantic", "Australia", "Europe", "Indian", "Pacific")


def awake(hours: Hours, moment: datetime) -> datetime:
    """The first moment from this one at which the person may be notified."""
    return _past_quiet(hours, back(hours, moment), timedelta())


def back(hours: Hours, moment: datetime) -> datetime:
    return max(moment, hours.away_until or moment)


def deadline(hours: Hours, moment: datetime) -> datetime:
    return _past_quiet(hours, moment, BREAKFAST)


def read_quiet(text: str) -> tuple[time, time]:
    typed = text.strip().lower().replace("midnight", "12am").replace("noon", "12pm")
    ends = [_clock_time(each) for each in UNTIL.split(typed)]
    match ends:
        case [time() as start, time() as end]:
            length = timedelta(hours=end.hour - start.hour, minutes=end.minute - start.minute) % DAY
        case _:
            raise Refusal(f"I cannot read “{text}”. Give two times, such as 23-7 or 11pm-7:30am.")
    if not timedelta() < length <= LONGEST_QUIET:
        raise Refusal(
            f"From {start:%H:%M} to {end:%H:%M} is {span(length or DAY)}, and the most is "
            f"{span(LONGEST_QUIET)}. Use the 24-hour clock, or am and pm."
        )
    return start, end


def read_zone(text: str) -> str:
    """An abbreviation or an offset is refused, since it says nothing of summer time."""
    meant = squash(text)
    found = [it for it in zones() if meant in (squash(it), squash(it.rpartition("/")[2]))]
    if found:
        return found[0]
    raise Refusal(
        f"I know no time zone “{text}”. Pick a large city that keeps your time from the list, "
        "such as Europe/London, so that summer time is followed."
    )


@cache
def zones() -> list[str]:
    return [*sorted(it for it in available_timezones() if it.startswith(REGIONS)), "UTC"]


def _clock_time(text: str) -> time | None:
    found = CLOCK_TIME.fullmatch(text)
    if not found or int(found[1]) > (12 if found[3] else 24):
        return None
    hour = int(found[1]) % 12 + 12 * (found[3] == "pm") if found[3] else int(found[1]) % 24
    return time(hour, int(found[2] or 0))


def _past_quiet(hours: Hours, moment: datetime, slack: timedelta) -> datetime:
    if hours.zone is None or hours.quiet_from is None or hours.quiet_to is None:
        return moment
    zone = ZoneInfo(hours.zone)
    today = moment.astimezone(zone).date()
    for day in (today - DAY, today):
        next_day = day + DAY * (hours.quiet_to < hours.quiet_from)
        start = datetime.combine(day, hours.quiet_from, zone).astimezone(UTC)
        end = datetime.combine(next_day, hours.quiet_to, zone).astimezone(UTC) + slack
        if start <= moment < end:
            return end
    return moment
