"""Small fixed components for the rule tests, so that tuning the real ones breaks no test.

Only the map's geometry is the built-in one.
"""

import csv
import io
import math
from importlib.resources import files

from games.core.hexes import centre, distance
from games.core.packs import Pack

TWIN = "I./NJG 1"
JUNKERS = "II./NJG 1"
DORNIER = "I./NJG 3"
DANISH = "IV./NJG 3"
EASTERN = "I./NJG 5"
SINGLE = "I./JG 300"
DETACHMENT = "I./NJG 101"
JET = "10./NJG 11"

UNITS = f"""name,airfield,hex,division,aircraft,full,depleted,starred,scenario
{TWIN},Deelen,H6,3JD,Me110,2,1,,
{JUNKERS},Twente,I6,3JD,Ju88,2,1,,
{DORNIER},Vechta,I5,2JD,Do217,1,0,,
{DANISH},Grove,Jutland,2JD,Ju88,2,1,,
{EASTERN},Stendal,M4,1JD,Me110,2,1,,
{SINGLE},Hangelar,J8,3JD,Me109,1,0,,
{DETACHMENT},Ingolstadt,O9,7JD,Ju88,,1,yes,
{JET},Lohausen,I8,3JD,Me262,,2,,downfall
"""
AIRCRAFT = "name,engines,endurance\nMe110,2,6\nJu88,2,8\nDo217,2,7\nMe109,1,3\nMe262,2,2\n"
CITIES = """name,hex,flak,map,oboe,signature,scenario
Berlin,N3,5,B,,poor,
Braunschweig,L4,2,B,,poor,
Bremen,J4,3,B,,good,
Dortmund,J6,3,B,yes,,
Düsseldorf,I8,3,B,yes,,berlin
Düsseldorf,I8,3,,,,downfall
Emden,H4,1,B,yes,good,
Hannover,K5,3,B,,,
Kassel,L6,2,B,yes,poor,
Lübeck,K3,0,B,,,
Münster,J6,1,B,,,
Nürnberg,O8,2,B,,,
Osnabrück,J5,1,B,,,
Peenemünde,N1,,B,,,
Wilhelmshaven,I4,2,B,,,
"""
BEACONS = "name,hex\nGertrud,L4\nHeinz,K6\nLudwig,I5\n"
CHITS = """pool,city,vp,moon,oil,scenario
A,Hannover,7,6,,
B,Kassel,3,9,yes,downfall
B,,1,9,,downfall
"""
# Nothing happens up to 7. From 8 each column has its own count, and from 10 it also disrupts.
COMBAT = """total,gci,tame_boar,stacked,late,flak_loss,flak_disruption,flak_damage
7,0,0,0,0,0,0,0
8,1,3,4,2,1,0,0
9,1,3,4,2,1,0,0
10,1d,3d,4d,2d,1,2,3
"""
SCRAMBLE = "total,lost,mishap\n9,0,\n10,1,\n11,2,yes\n"
RECOVERY = "total,lost,mishap\n9,0,\n10,1,\n11,2,\n12,2,\n13,2,yes\n"
AIRFIELD_WEATHER = """weather,scramble,recovery
clear,0,0
haze,0,0
broken cloud,0,0
cloud,1,2
heavy cloud,2,3
fog,3,5
"""
JAMMING = "level,infiltration\n3,5\n4,6\n5,7\n6,8\n7,9\n"
AREA_FLAK = {"J6": 1, "G7": 0}
MINES = {"H3": 3, "G4": 2, "K2": 4}
SYMBOLS = ("equipment", "electronic", "operations", "bombing")
"""A card's symbol goes by its number, modulo four."""
INNER_AREAS = (
    "centre",
    "centre",
    "residential",
    "industry",
    "transport",
    "residential",
    "industry",
)
OIL_WORKS = 4

BUILT_IN = Pack.from_folder(files("games.bomber_command") / "data")


def _hexes():
    rows = list(csv.DictReader(io.StringIO(BUILT_IN.tables["hexes"])))
    text = io.StringIO()
    writer = csv.DictWriter(text, list(rows[0]))
    writer.writeheader()
    for row in rows:
        fixed = {"area_flak": AREA_FLAK.get(row["hex"]), "mines": MINES.get(row["hex"])}
        writer.writerow(row | fixed)
    return text.getvalue()


def _city_map():
    """Rings about area 1, each numbered clockwise from north.

    2-7 are mixed, 8-19 residential and 20-36 fields, less the north-east corner.
    """

    def place(hex_):
        (x, y), (middle_x, middle_y) = centre(hex_), centre("E5")
        return distance(hex_, "E5"), math.atan2(x - middle_x, middle_y - y) % math.tau

    grid = [f"{column}{row}" for column in "BCDEFGH" for row in range(1, 10)]
    hexes = sorted((it for it in grid if distance(it, "E5") <= 3 and it != "H3"), key=place)
    terrains = [*INNER_AREAS, *["residential"] * 12, *["field"] * 17]
    return "map,area,hex,terrain,oil\n" + "".join(
        f"B,{area},{hex_},{terrain},{'yes' * (area == OIL_WORKS)}\n"
        for area, (hex_, terrain) in enumerate(zip(hexes, terrains, strict=True), 1)
    )


PACK = Pack(
    {
        "hexes": _hexes(),
        "cities": CITIES,
        "beacons": BEACONS,
        "units": UNITS,
        "aircraft": AIRCRAFT,
        "chits": CHITS,
        "weather_markers": "good,bad\n" + "clear,fog\n" * 6 + "cloud,haze\n" * 10,
        "airfield_weather": AIRFIELD_WEATHER,
        "wind": "roll,bearing\n5,0\n6,60\n7,90\n8,120\n9,240\n",
        "jamming": JAMMING,
        "combat": COMBAT,
        "scramble": SCRAMBLE,
        "recovery": RECOVERY,
        "city_maps": _city_map(),
        "cards": "number,symbol\n" + "".join(f"{n},{SYMBOLS[n % 4]}\n" for n in range(1, 111)),
        "patrols": "kind,strength\npatrol,2\npatrol,3\npatrol,4\nadgb,3\n",
    }
)


def pack_with(**tables):
    return Pack(PACK.tables | tables)
