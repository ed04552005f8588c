"""2.3, 2.4: one record for each row of the tables in `data/`.

A hex is a row and a column, since a spreadsheet would turn 0935 into 935. A result of losses and
a cohesion modifier is written `1+2`, since it would turn 1/2 into a date.
"""

import re
from typing import Annotated, Literal, get_args

from msgspec import Meta

from games.burning_blue.terms import Course, Site, Size, Spot, Sun, Terrain, Value, Wind, Zone
from games.core.hexes import numbered
from games.core.packs import Row

ScenarioId = Literal["convoys", "eagle-week", "airfields", "london", "fighter-bombers"]
SCENARIOS: tuple[ScenarioId, ...] = get_args(ScenarioId)
Colour = Literal["yellow", "green", "blue", "red"]
Coordinate = Annotated[int, Meta(ge=1, le=50)]
Angels = Annotated[int, Meta(ge=0, le=40, multiple_of=2)]
Few = Annotated[int, Meta(ge=0, le=9)]
Count = Annotated[int, Meta(ge=0, le=99)]
Points = Annotated[int, Meta(ge=0, le=500)]
Bearing = Annotated[int, Meta(ge=0, le=360)]
Fleet = Literal[2, 3]
Hits = Annotated[str, Meta(pattern=r"^\d[+-]\d$")]
Reading = Annotated[str, Meta(pattern=r"^\d[a-e][+-][02468]$")]
"""11.5: the detection value, the strength letter and the error in height, as `2c+2`."""
Sight = Literal["none", "0", "1", "2", "3", "4", "5", "confusion", "big raid"]
Muster = Literal["on time", "late 1", "late 2", "late 3", "disrupted", "half escort", "no escort"]
Meeting = Literal["miss", "intercept", "bounce", "straggler"]
Response = Annotated[str, Meta(pattern=r"^(none|react|dogfight|late|fend[1-3])\*?$")]
"""13.3.4: a star calls for the close escort."""

FORCE = re.compile(r"(\d) ?([gs]) ?(.+)", re.IGNORECASE)


def names(cell: str) -> list[str]:
    """A cell that lists things parts them with commas or semicolons."""
    return [name.strip() for name in re.split("[,;]", cell) if name.strip()]


def force(cell: str) -> list[tuple[Size, str]]:
    """6.4.1: each unit of a cell such as `2g Ju87, 1s Ju88`."""
    found = (FORCE.fullmatch(part) for part in names(cell))
    return [
        (Size.GRUPPE if match[2].lower() == "g" else Size.STAFFEL, match[3])
        for match in found
        if match
        for _ in range(int(match[1]))
    ]


class Located(Row, frozen=True, kw_only=True):
    """2.2.1: rows rise to the north and columns to the east. Even rows sit half a hex east."""

    row: Coordinate
    column: Coordinate

    @property
    def hex(self) -> Spot:
        return numbered(self.row, self.column)


class Ground(Located, frozen=True, kw_only=True):
    """2.2.2, 2.2.4, 14.1. A hex on a `border` lies in that zone too. `late` guns are the red."""

    terrain: Terrain
    zone: Zone
    border: Zone | None = None
    haa: Literal["no", "yes", "late"] = "no"
    laa: bool = False
    balloons: bool = False


class Place(Located, frozen=True, kw_only=True):
    """`sector` is that of a fighter field or a relay. `scenarios` limits it, as `1, 2`."""

    name: str
    kind: Site
    sector: Zone | None = None
    scenarios: str = ""


class Box(Row, frozen=True, kw_only=True):
    """8.1.6. `fleet` may form up in it (9.2.4). Its row and column say only where it lies."""

    name: str
    zone: Zone
    row: Annotated[int, Meta(ge=-9, le=60)]
    column: Annotated[int, Meta(ge=-9, le=60)]
    fleet: Fleet | None = None
    touches: str = ""
    closed_to_raf: bool = False


class Exit(Located, frozen=True, kw_only=True):
    """A hex that a box touches."""

    box: str


class Arc(Row, frozen=True, kw_only=True):
    """11.3.1, 11.3.2: a station sees clockwise from `left` to `right`, and into its `boxes`."""

    station: str
    left: Bearing
    right: Bearing
    boxes: str = ""
    north_sea_only: bool = False


class Sector(Row, frozen=True, kw_only=True):
    """4.3.2. Where control is shared, its squadrons can also hear its `partner` (20.3.1)."""

    name: Zone
    group: Literal[10, 11, 12]
    partner: Zone | None = None


class Aircraft(Row, frozen=True, kw_only=True):
    """3.2.3. `column` is the one on which it is attacked (13.4.2).

    From `thin_air` up it loses a point of rating (13.4.1). One that dives on `small` targets does
    so only on convoys and RDF (16.2.2). `keeps_bombs` marks Erpro 210 (3.2.5, 9.4.4).
    """

    name: str
    column: Literal["fighter", "medium", "light"]
    ceiling: Angels
    endurance: Count = 0
    rating: Few = 0
    small_rating: Few = 0
    thin_air: Angels | None = None
    dives: Literal["no", "yes", "small"] = "no"
    keeps_bombs: bool = False

    @property
    def bomber(self) -> bool:
        return self.column != "fighter"


class Gruppe(Row, frozen=True, kw_only=True):
    """4.1, 4.2. `transfer` is its base in Luftflotte 2, if it can move there (4.2.1).

    `first` is the number of the first scenario that has it (4.2.2).
    """

    name: str
    aircraft: str
    fleet: Fleet
    size: Literal["Gruppe", "Staffel"] = "Gruppe"
    base: str = ""
    transfer: str = ""
    first: Annotated[int, Meta(ge=1, le=5)] = 1


class Scoped(Row, frozen=True, kw_only=True):
    scenario: ScenarioId


class Squadron(Scoped, frozen=True, kw_only=True):
    """4.3.1, 6.6.1, 6.6.2. The `ready` columns are by the die of 6.6.3.

    One with a `wing_roll` comes only if the Duxford Wing's dice reach that (6.6.7). The `scout`
    is 421 Flight (20.4).
    """

    name: str
    aircraft: str
    base: str
    forward: str = ""
    vic: bool = False
    green: bool = False
    vhf: bool = False
    ready_1_2: bool = False
    ready_3_4: bool = False
    ready_5_6: bool = False
    wing_roll: Annotated[int, Meta(ge=0, le=12)] = 0
    scout: bool = False


class Draw(Scoped, frozen=True, kw_only=True):
    """6.4.1: how many chits a game has, and what they may be worth."""

    least_chits: Annotated[int, Meta(ge=1, le=4)]
    most_chits: Annotated[int, Meta(ge=1, le=4)]
    least_vp: Points
    most_vp: Points


class Conditions(Draw, frozen=True, kw_only=True):
    """6.1. `low_level` lists Gruppen, and `dead_stations` RDF stations.

    `twelve_group` is a sector that is then in 12 Group (4.3.2). `south_wings` are the leaders of
    its wings that may patrol south of the Thames, or `any`; `south_confuses` is the loss to the
    air picture (20.3.2). `scout` says whether 421 Flight flies.
    """

    patrol: Literal["low", "high"]
    response: Count
    matching: Few
    small_dummies: Annotated[int, Meta(ge=0, le=3)] = 0
    large_dummies: Annotated[int, Meta(ge=0, le=3)] = 0
    low_level: str = ""
    dead_stations: str = ""
    transfers: bool = False
    late_guns: bool = False
    twelve_group: Zone | None = None
    south_wings: str = ""
    south_confuses: bool = True
    shared_control: bool = False
    scout: Literal["no", "option", "yes"] = "no"


class Surge(Draw, frozen=True, kw_only=True):
    """23.2.5: one row for each game of a day that has this many `games`."""

    games: Annotated[int, Meta(ge=2, le=4)]


class Alert(Scoped, frozen=True, kw_only=True):
    """6.6.5: the squadrons that may start airborne, from this total of form-up strengths."""

    strength: Points
    early: Few
    late: Few


class Chit(Scoped, frozen=True, kw_only=True):
    """2.3.4, 6.4.1. With no `targets` it is a Freie Jagd. Fighters under `bombers` are Jabos.

    Its response level is counted in flights, two to a squadron, so that it is a whole number.
    """

    chit: str
    fleet: Fleet
    targets: str = ""
    alternate: str = ""
    bombers: str = ""
    fighters: str = ""
    vp: Points
    response_flights: Count
    date: str = ""


class PatrolChit(Row, frozen=True, kw_only=True):
    """6.4.4"""

    low_gruppen: Annotated[int, Meta(ge=0, le=3)] = 0
    low_staffeln: Annotated[int, Meta(ge=0, le=6)] = 0
    high_gruppen: Annotated[int, Meta(ge=0, le=3)] = 0
    high_staffeln: Annotated[int, Meta(ge=0, le=6)] = 0


class WeatherCounter(Row, frozen=True, kw_only=True):
    """2.3.3, 6.3.3: each face lists layers, as `broken 10-14, patchy 18`, or says `clear`."""

    colour: Colour
    fair: str
    bad: str


class Card(Row, frozen=True, kw_only=True):
    """2.9, 11.2.1, 12.1.1. The Observer Corps and the tallies go by the grade of the weather."""

    ch: Reading
    chl: Reading
    observers_clear: Reading
    observers_patchy: Reading
    observers_broken: Reading
    observers_bad: Reading
    good_clear: Sight
    good_patchy: Sight
    good_broken: Sight
    good_bad: Sight
    degraded_clear: Sight
    degraded_patchy: Sight
    degraded_broken: Sight
    degraded_bad: Sight
    poor_clear: Sight
    poor_patchy: Sight
    poor_broken: Sight
    poor_bad: Sight


class Strength(Row, frozen=True, kw_only=True):
    """11.5.2: the aircraft reported, from this many whole Gruppen. Column C is the true one."""

    gruppen: Count
    a: Points
    b: Points
    c: Points
    d: Points
    e: Points


class FormUpFuel(Row, frozen=True, kw_only=True):
    """17.1.2: the turns spent in forming up, from this height."""

    height: Angels
    turns: Few


class Setting(Row, frozen=True, kw_only=True):
    name: Value
    value: Annotated[int, Meta(ge=-9, le=90)]


class Rolled(Row, frozen=True, kw_only=True):
    """A row holds from its `roll` up to the next row's. The first also holds for less."""

    roll: Annotated[int, Meta(ge=-9, le=24)]


class TimeOfDay(Rolled, frozen=True, kw_only=True):
    """6.2. At `dusk` raids must form up sooner (9.2.7)."""

    name: str
    hour: Annotated[int, Meta(ge=4, le=20)]
    minute: Annotated[int, Meta(ge=0, le=55, multiple_of=5)] = 0
    sun: Sun
    dusk: bool = False


class Front(Rolled, frozen=True, kw_only=True):
    """6.3.3, on one die."""

    zones: Annotated[int, Meta(ge=0, le=15)]
    colour: Colour


class FrontZone(Rolled, frozen=True, kw_only=True):
    """6.3.3: the rows of one roll give the zones in the order in which they turn bad."""

    zone: Zone


class Haze(Rolled, frozen=True, kw_only=True):
    """6.3.4, on one die."""

    weather: str


class Breeze(Rolled, frozen=True, kw_only=True):
    """6.3.1: a crosswind blows `above` this height."""

    wind: Wind
    above: Angels = 0


class Happening(Rolled, frozen=True, kw_only=True):
    """7. `amount` is the HF range, or the change in the scramble limit, for the turn."""

    name: str
    effect: Literal["none", "radio", "scramble", "worsen", "clear"]
    amount: Annotated[int, Meta(ge=-3, le=20)] = 0


class FormUp(Rolled, frozen=True, kw_only=True):
    """9.2.8, up to 11."""

    clear: Muster
    patchy: Muster
    broken: Muster
    bad: Muster


class Mishap(Rolled, frozen=True, kw_only=True):
    """9.2.8: one die, after 12 or more."""

    result: Muster


class Navigation(Rolled, frozen=True, kw_only=True):
    """9.3.4"""

    clear: Course
    patchy: Course
    broken: Course
    bad: Course


class Interception(Rolled, frozen=True, kw_only=True):
    """13.3.2, by the target's disruption."""

    none: Meeting
    one: Meeting
    two: Meeting
    most: Meeting


class Reaction(Rolled, frozen=True, kw_only=True):
    """13.3.4, by the squadrons that attack."""

    one: Response
    two: Response
    three: Response
    four: Response
    five: Response


class Fire(Rolled, frozen=True, kw_only=True):
    """13.4.3: what one side does to the other. Both add the attacker's modifiers."""

    minus_4: Hits
    minus_3: Hits
    minus_2: Hits
    minus_1: Hits
    even: Hits
    plus_1: Hits
    plus_2: Hits
    plus_3: Hits
    plus_4: Hits
    medium: Hits
    light: Hits


class AttackersFire(Fire, frozen=True, kw_only=True):
    balloons: Few


class Cohesion(Rolled, frozen=True, kw_only=True):
    """13.5, 19.2.2: levels of disruption."""

    fighter: Few
    bomber: Few
    balloons: Few
    cloud: Few


class Flak(Rolled, frozen=True, kw_only=True):
    """14.1.1: an empty cell has no effect."""

    laa: Hits | None = None
    haa: Hits | None = None


class Bombing(Row, frozen=True, kw_only=True):
    """16.3.1, 16.3.2: VP, from this column shift."""

    shift: Annotated[int, Meta(ge=-9, le=24)]
    bomber_gruppe: Count
    bomber_staffel: Count
    jabo_gruppe: Count
    jabo_staffel: Count
    strafing_gruppe: Count
    strafing_staffel: Count


class GroundLoss(Rolled, frozen=True, kw_only=True):
    """16.4.3"""

    available: Few
    other: Few


class Recovery(Rolled, frozen=True, kw_only=True):
    """17.2.4: aircraft lost by a full and by a small unit, by the turns that it is late."""

    full_0: Count
    small_0: Count
    full_1: Count
    small_1: Count
    full_2: Count
    small_2: Count
    full_3: Count
    small_3: Count


TABLES: dict[str, type[Row]] = {
    "hexes": Ground,
    "places": Place,
    "boxes": Box,
    "exits": Exit,
    "arcs": Arc,
    "sectors": Sector,
    "aircraft": Aircraft,
    "gruppen": Gruppe,
    "squadrons": Squadron,
    "scenarios": Conditions,
    "surges": Surge,
    "warnings": Alert,
    "chits": Chit,
    "patrol_chits": PatrolChit,
    "weather": WeatherCounter,
    "cards": Card,
    "strengths": Strength,
    "form_up_fuel": FormUpFuel,
    "values": Setting,
    "times": TimeOfDay,
    "fronts": Front,
    "front_zones": FrontZone,
    "haze": Haze,
    "wind": Breeze,
    "events": Happening,
    "form_up": FormUp,
    "mishaps": Mishap,
    "navigation": Navigation,
    "interception": Interception,
    "reaction": Reaction,
    "attackers_fire": AttackersFire,
    "defenders_fire": Fire,
    "cohesion": Cohesion,
    "flak": Flak,
    "bombing": Bombing,
    "ground_losses": GroundLoss,
    "recovery": Recovery,
}
