"""Lengths of time, as people type them and as they read them."""

import re
from datetime import timedelta

import pytimeparse2  # type: ignore[import-untyped]

from games.core.orders import Refusal
from games.core.words import counted

MINUTE, HOUR, DAY = timedelta(minutes=1), timedelta(hours=1), timedelta(days=1)
UNITS = ((DAY, "day"), (HOUR, "hour"), (MINUTE, "minute"))
COUNTS = {"a": 1, "an": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
COUNT = re.compile(rf"\b({'|'.join(COUNTS)})\b")
NO_UNIT = re.compile(r"\d[\d.]*(?![\d.]*\s*[a-z])")
EXAMPLES = "such as 36h, 2 days or 1h 30m"


def read(text: str, least: timedelta, most: timedelta) -> timedelta:
    """To the nearest minute. Text that could be taken two ways is refused, never guessed at."""
    text = text.strip()
    typed = COUNT.sub(lambda word: str(COUNTS[word[0]]), text.lower().replace(" and ", " "))
    if re.search(r"\d:\d", typed):
        raise Refusal(f"“{text}” could be hours or minutes. Give units, {EXAMPLES}.")
    if re.search(r"\d,\d", typed):
        raise Refusal(f"The comma in “{text}” could part thousands or decimals. Write 1.5h or 90m.")
    if bare := NO_UNIT.search(typed):
        raise Refusal(f"The {bare[0]} in “{text}” has no unit. Give one, {EXAMPLES}.")
    seconds = pytimeparse2.parse(typed)
    if not isinstance(seconds, int | float) or seconds < 0:
        raise Refusal(f"I cannot read “{text}” as a time. Put the largest unit first, {EXAMPLES}.")
    time = round(seconds / 60) * MINUTE
    if not least <= time <= most:
        raise Refusal(f"“{text}” is {span(time)}. Choose from {span(least)} to {span(most)}.")
    return time


def span(time: timedelta) -> str:
    parts = []
    for unit, name in UNITS:
        count, time = divmod(time, unit)
        parts += [counted(count, name)] * bool(count)
    return " ".join(parts) or "0 minutes"
