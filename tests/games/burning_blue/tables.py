"""Small fixed components for the rule tests, so that tuning the real ones breaks no test.

Only the map's geometry is the built-in one. On every table a roll of 6 does the least that it can.
"""

import csv
import io
from importlib.resources import files

from games.burning_blue.components import SCENARIOS, Card
from games.burning_blue.terms import Value
from games.core.packs import Pack

BUILT_IN = Pack.from_folder(files("games.burning_blue") / "data").tables
HAA, LATE_HAA, LAA, BALLOONS = "2228", "2422", "2128", "2327"
"""Chatham, Westminster, Rochester and Tilbury. No other hex has guns or balloons."""

VALUES = {
    Value.UP_SUN: 1,
    Value.ABOVE: 1,
    Value.INTERCEPT_CLIMBED: -1,
    Value.INTERCEPT_GREEN: -1,
    Value.INTERCEPT_DIVING: 2,
    Value.INTERCEPT_CLOUD: -1,
    Value.INTERCEPT_BAD: -2,
    Value.REACT_BOUNCE: -2,
    Value.BOUNCE: 2,
    Value.CLIMBED: -1,
    Value.GREEN: -1,
    Value.WING: 1,
    Value.DRY: 3,
    Value.DIVED: 1,
    Value.BALLOON_DIVE: 2,
    Value.BALLOON_DOWN: -1,
    Value.CROSSWIND: 1,
    Value.SHIFT_DISRUPTION: 2,
    Value.SHIFT_PATCHY: 1,
    Value.SHIFT_BROKEN: 2,
    Value.SHIFT_BAD: 4,
    Value.SHIFT_LOST: 4,
    Value.SHIFT_DECOY: 5,
    Value.SHIFT_DIVE: -2,
    Value.SHIFT_LOW: -2,
    Value.SHIFT_UNMATCHED: -1,
    Value.GOOD_BOXES: 1,
    Value.DEGRADED_BOXES: 1,
    Value.FLIGHTS: 4,
    Value.STAFFELN: 9,
    Value.EARLY_REACH: 8,
    Value.EARLY_HEIGHT: 16,
    Value.EARLY_FUEL: 4,
    Value.LATE_REACH: 2,
    Value.LATE_HEIGHT: 6,
    Value.LATE_FUEL: 1,
    Value.WIND_ARC: 45,
}
FIRE = {2: "0+0", 9: "1+0", 10: "2+0", 11: "3+0", 12: "0+6"}
"""On every column. With the usual dice, a 12 scatters its target."""
COLUMNS = "minus_4,minus_3,minus_2,minus_1,even,plus_1,plus_2,plus_3,plus_4,medium,light"
CARD = dict.fromkeys(Card.__struct_fields__[1:7], "9c+0") | dict.fromkeys(
    Card.__struct_fields__[7:], "none"
)
"""It detects nothing, and sees nothing."""


def table(head, rows):
    return "".join(f"{line}\n" for line in (head, *rows))


def in_each_scenario(text):
    head, *rows = text.splitlines()
    return table(f"scenario,{head}", (f"{name},{row}" for name in SCENARIOS for row in rows))


def hexes():
    def row(cells):
        spot = f"{int(cells['row']):02}{int(cells['column']):02}"
        haa = {HAA: "yes", LATE_HAA: "late"}.get(spot, "")
        kept = (cells[name] for name in ("row", "column", "terrain", "zone", "border"))
        return ",".join((*kept, haa, "yes" * (spot == LAA), "yes" * (spot == BALLOONS)))

    rows = csv.DictReader(io.StringIO(BUILT_IN["hexes"]))
    return table("row,column,terrain,zone,border,haa,laa,balloons", map(row, rows))


TABLES = {
    "hexes": hexes(),
    "arcs": """station,left,right,boxes,north_sea_only
Ventnor CH,90,270,"Channel West, Baie de Seine",
Dover CH,90,210,,
Dover CHL,90,210,,
Canewdon CH,0,180,Dunkerque,yes
""",
    "aircraft": """name,column,ceiling,endurance,rating,small_rating,thin_air,dives,keeps_bombs
Spitfire,fighter,34,23,6,4,30,,
Hurricane,fighter,32,24,5,3,26,,
Me109,fighter,34,20,7,5,,yes,
Me110,fighter,30,36,5,3,,yes,
Erpro 210,fighter,28,30,6,4,,yes,yes
Do17,medium,20,,,,,small,
He111,medium,22,,,,,,
Ju88,medium,24,,,,,small,
Ju87,light,16,,,,,yes,
""",
    "gruppen": """name,aircraft,fleet,base,transfer,first
I/JG26,Me109,2,Audembert,,
II/JG26,Me109,2,Marquise,,
III/JG26,Me109,2,Caffiers,,
I/JG3,Me109,2,Colembert,,
II/JG3,Me109,2,Samer,,
I/JG77,Me109,2,Marquise,,3
II/JG27,Me109,3,Cherbourg,Montreuil,
I/JG2,Me109,3,Caen,,
II/JG2,Me109,3,Cherbourg,,
I/ZG2,Me110,3,Caen,,
Erpro 210,Erpro 210,2,Marck,,
III/KG76,Do17,2,,,
I/KG2,Do17,2,,,
II/KG2,Do17,2,,,
I/KG1,He111,2,,,
II/KG1,He111,2,,,
I/KG53,He111,2,,,
II/StG1,Ju87,2,,,
IV/LG1,Ju87,2,,,
I/StG77,Ju87,3,,,
II/StG77,Ju87,3,,,
""",
    "squadrons": in_each_scenario(
        """name,aircraft,base,forward,vhf,ready_1_2,ready_3_4,ready_5_6,wing_roll,scout
74,Spitfire,Hornchurch,Rochford,yes,yes,yes,yes,,
54,Spitfire,Hornchurch,,yes,yes,yes,yes,,
65,Spitfire,Rochford,,yes,,yes,yes,,
32,Hurricane,Biggin Hill,,,yes,yes,yes,,
111,Hurricane,Kenley,,yes,yes,yes,yes,,
56,Hurricane,North Weald,,yes,,,yes,,
234,Spitfire,Middle Wallop,,,,,,,
242,Hurricane,Duxford,,yes,yes,yes,yes,,
310,Hurricane,Duxford,,yes,yes,yes,yes,,
19,Spitfire,Fowlmere,,yes,yes,yes,yes,8,
421,Spitfire,Gravesend,,yes,,,,,yes"""
    ),
    "scenarios": """scenario,least_chits,most_chits,least_vp,most_vp,patrol,response,matching,\
small_dummies,large_dummies,low_level,dead_stations,transfers,late_guns,twelve_group,south_wings,\
south_confuses,shared_control,scout
convoys,1,3,30,70,low,8,2,1,1,III/KG76,,,,Debden,,,,
eagle-week,1,3,30,70,high,8,2,1,1,III/KG76,Ventnor CH,,,,,,,
airfields,1,3,30,70,high,8,2,1,1,III/KG76,,yes,,,,,,
london,1,3,30,70,high,8,2,1,1,,,yes,yes,,242,,yes,option
fighter-bombers,1,3,30,70,low,8,2,1,1,,,yes,yes,,any,no,,yes
""",
    "surges": in_each_scenario(
        "games,least_chits,most_chits,least_vp,most_vp\n2,1,3,30,70\n2,1,1,1,21"
    ),
    "warnings": in_each_scenario("strength,early,late\n0,0,0\n60,2,1"),
    "chits": in_each_scenario(
        """chit,fleet,targets,alternate,bombers,fighters,vp,response_flights
A,2,Guildford,Dorking,2g He111,3g Me109,54,12
B,2,Kenley,Redhill,1g Do17,1g Me109,21,4
C,2,Dover,Folkestone,1g Ju87,1g Me109,8,6
D,2,Manston,Deal,1g Do17,,9,2
E,2,Detling,Deal,1g Do17,,12,2
F,2,Lympne,Deal,1g Do17,,13,2
G,2,Hawkinge,Deal,2g Ju87,,30,2
H,3,"Warmwell, Yeovil",Portland,2g Ju87,"1g Me110, 3g Me109",30,2
I,2,Dover CH,Deal,1g Erpro 210,,30,2
J,2,"Rye CH, Pevensey CH",Hastings,1g Erpro 210,,30,2
K,2,,,,2g Me109,30,2
L,2,Biggin Hill,Sevenoaks,1g Me109,1g Me109,30,2"""
    )
    + "london,JJ,2,Woolwich,Tilbury,1g He111,,30,2\n",
    "patrol_chits": "low_gruppen,low_staffeln,high_gruppen,high_staffeln\n0,1,1,1\n",
    "weather": "colour,fair,bad\n" + "yellow,clear,overcast 8\n" * 15,
    "cards": table(",".join(CARD), [",".join(CARD.values())] * 10),
    "strengths": table(
        "gruppen,a,b,c,d,e",
        (f"{n},{10 * n + 3},{20 * n + 6},{30 * n or 10},{40 * n},{50 * n}" for n in range(7)),
    ),
    "form_up_fuel": "height,turns\n0,1\n8,2\n16,3\n22,4\n",
    "values": table("name,value", (f"{name},{VALUES.get(name, 0)}" for name in Value)),
    "times": """roll,name,hour,minute,sun,dusk
2,dawn,6,0,east,
3,mid morning,8,0,east,
4,late morning,10,0,south-east,
6,early afternoon,12,0,south-east,
8,mid afternoon,14,0,south-west,
10,late afternoon,16,0,west,
12,dusk,18,0,west,yes
""",
    "fronts": "roll,zones,colour\n1,0,yellow\n4,3,yellow\n",
    "front_zones": "roll,zone\n2,France\n5,Biggin Hill\n5,Hornchurch\n5,North Sea\n6,Filton\n",
    "haze": "roll,weather\n1,clear\n6,haze 4\n",
    "wind": "roll,wind,above\n2,crosswind,10\n4,calm,0\n12,headwind,0\n",
    "events": """roll,name,effect,amount
2,No event,none,0
8,Good Atmospherics,radio,11
9,Quick off the mark,scramble,1
10,The cloud thickens,worsen,0
11,No event,none,0
""",
    "form_up": """roll,clear,patchy,broken,bad
2,on time,on time,on time,late 1
9,late 2,late 2,late 2,late 2
""",
    "mishaps": "roll,result\n1,disrupted\n3,half escort\n5,no escort\n",
    "navigation": """roll,clear,patchy,broken,bad
2,on course,on course,on course,on course
8,on course,on course,lost,lost
10,lost,lost,lost,lost
12,decoy,decoy,decoy,decoy
""",
    "interception": """roll,none,one,two,most
2,miss,miss,miss,miss
3,intercept,intercept,intercept,intercept
6,intercept,intercept,intercept,straggler
11,bounce,bounce,straggler,straggler
""",
    "reaction": """roll,one,two,three,four,five
2,none,none,none,none,none
7,late,late,late,late,late
8,react,react,react,react,react
9,react*,react*,react*,react*,react*
10,dogfight,dogfight,dogfight,dogfight,dogfight
11,react,fend1,fend1,fend1,fend2
""",
    "attackers_fire": table(
        f"roll,balloons,{COLUMNS}",
        (f"{roll},{roll // 2}{f',{it}' * 11}" for roll, it in FIRE.items()),
    ),
    "defenders_fire": table(
        f"roll,{COLUMNS}", (f"{roll}{f',{it}' * 11}" for roll, it in FIRE.items())
    ),
    "cohesion": """roll,fighter,bomber,balloons,cloud
2,0,0,0,0
9,1,0,0,0
10,1,1,1,1
12,3,3,1,1
""",
    "flak": "roll,laa,haa\n2,,\n9,1+0,2+0\n12,0+6,0+6\n",
    "bombing": table(
        "shift,bomber_gruppe,bomber_staffel,jabo_gruppe,jabo_staffel,strafing_gruppe,"
        "strafing_staffel",
        (f"{n},{11 - 2 * n},{5 - n},{7 - n},2,{5 - n},1" for n in range(-2, 6)),
    ),
    "ground_losses": "roll,available,other\n2,0,0\n9,1,2\n",
    "recovery": """roll,full_0,small_0,full_1,small_1,full_2,small_2,full_3,small_3
2,1,0,2,1,4,2,6,3
""",
}
PACK = Pack(BUILT_IN | TABLES)
