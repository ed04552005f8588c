"""The dice tables, counters and cards."""

from collections import Counter, defaultdict

from games.burning_blue import components as rows
from games.burning_blue.pack_checks.faults import Faults, ill_named, repeats
from games.burning_blue.sky import column
from games.burning_blue.terms import HIGHEST, LEVEL, Value, Zone
from games.core.packs import Fault, Pack
from games.core.words import listed, squash

MOST_GAMES = 4  # 23.1
FEWEST_TIMES, MOST_TIMES = 2 * MOST_GAMES - 1, 11
FEWEST_CARDS = 10
MOST_MODIFIER = 9
RANGES = {
    Value.GOOD_BOXES: (1, 9),
    Value.DEGRADED_BOXES: (1, 9),
    Value.FLIGHTS: (0, 24),
    Value.STAFFELN: (6, 30),
    Value.EARLY_REACH: (0, 20),
    Value.EARLY_HEIGHT: (0, HIGHEST),
    Value.EARLY_FUEL: (0, 12),
    Value.LATE_REACH: (0, 20),
    Value.LATE_HEIGHT: (0, HIGHEST),
    Value.LATE_FUEL: (0, 12),
    Value.WIND_ARC: (0, 89),
}
"""Every other value is a modifier."""
KEYS = {"strengths": "gruppen", "form_up_fuel": "height", "bombing": "shift", "values": "name"}
"""The column by which a table is read, where that is not a roll."""


def unfilled(pack: Pack) -> Faults:
    for table, kind in rows.TABLES.items():
        if not pack.rows(table, kind):
            cause = "this table is empty. Fill it, or leave its file out to keep the built-in one."
            yield Fault(table, None, "", cause)


def check(pack: Pack) -> Faults:
    for table, kind in rows.TABLES.items():
        rolled = issubclass(kind, rows.Rolled) and kind is not rows.FrontZone
        if key := KEYS.get(table, "roll" * rolled):
            yield from repeats(table, key, (getattr(row, key) for row in pack.rows(table, kind)))
    yield from _values(pack.rows("values", rows.Setting))
    yield from _times(pack.rows("times", rows.TimeOfDay))
    yield from _events(pack.rows("events", rows.Happening))
    yield from _weather(pack)
    yield from _fronts(pack)
    if len(pack.rows("cards", rows.Card)) < FEWEST_CARDS:
        yield Fault("cards", None, "", f"give at least {FEWEST_CARDS} cards; the box has 55 (2.9).")
    for at, strength in enumerate(pack.rows("strengths", rows.Strength)):
        for letter in "abcde":
            if not getattr(strength, letter):
                yield Fault("strengths", at, letter, "a report is of 1 aircraft or more (11.5.2).")


def _values(values: list[rows.Setting]) -> Faults:
    given = {row.name for row in values}
    for name in Value:
        if name not in given:
            yield Fault("values", None, "name", f"“{name}” is missing. Add a row for it.")
    for at, row in enumerate(values):
        low, high = RANGES.get(row.name, (-MOST_MODIFIER, MOST_MODIFIER))
        if not low <= row.value <= high:
            yield Fault("values", at, "value", f"give {low} to {high} for “{row.name}”.")
        elif row.name in (Value.EARLY_HEIGHT, Value.LATE_HEIGHT) and row.value % LEVEL:
            yield Fault("values", at, "value", "give an even number of angels (8.1.4).")


def _times(times: list[rows.TimeOfDay]) -> Faults:
    yield from ill_named("times", "name", (row.name for row in times))
    yield from repeats("times", "name", (squash(row.name) for row in times))
    yield from repeats("times", "hour", ((row.hour, row.minute) for row in times))
    if not FEWEST_TIMES <= len(times) <= MOST_TIMES:
        cause = (
            f"give {FEWEST_TIMES} to {MOST_TIMES} times of day, so that {MOST_GAMES} games can be "
            "played with none next to another (23.1)."
        )
        yield Fault("times", None, "", cause)
    for at, row in enumerate(times):
        if not 2 <= row.roll <= 12:
            yield Fault("times", at, "roll", "give 2 to 12, which two dice can roll (6.2).")


def _events(events: list[rows.Happening]) -> Faults:
    for at, row in enumerate(events):
        if row.effect == "radio" and row.amount < 1:
            yield Fault("events", at, "amount", "give the range of HF radio, in hexes (10.1.2).")


def _weather(pack: Pack) -> Faults:
    counters = pack.rows("weather", rows.WeatherCounter)
    faces = [
        ("weather", at, side, getattr(row, side))
        for at, row in enumerate(counters)
        for side in ("fair", "bad")
    ]
    hazes = pack.rows("haze", rows.Haze)
    faces += [("haze", at, "weather", row.weather) for at, row in enumerate(hazes)]
    for table, at, side, face in faces:
        try:
            column(face)
        except ValueError as error:
            cause = (
                f"“{error}” is not a layer. Write “clear”, or a kind of weather with even heights "
                f"up to {HIGHEST}, as “broken 10-14, patchy 18”."
            )
            yield Fault(table, at, side, cause)
    have = Counter(row.colour for row in counters)
    for colour in dict.fromkeys(row.colour for row in pack.rows("fronts", rows.Front)):
        if have[colour] < len(Zone):
            cause = (
                f"{colour} has {have[colour]} counters. Give it {len(Zone)}, one a zone (6.3.3)."
            )
            yield Fault("weather", None, "colour", cause)


def _fronts(pack: Pack) -> Faults:
    found = pack.rows("front_zones", rows.FrontZone)
    yield from repeats("front_zones", "zone", ((row.roll, row.zone) for row in found))
    most = max(row.zones for row in pack.rows("fronts", rows.Front))
    orders: dict[int, set[Zone]] = defaultdict(set)
    for row in found:
        orders[row.roll].add(row.zone)
    if short := [roll for roll, zones in orders.items() if len(zones) < most]:
        cause = f"a front can cover {most} zones. List that many for roll {listed(short)} (6.3.3)."
        yield Fault("front_zones", None, "zone", cause)
