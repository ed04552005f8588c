"""Small fixed components for the rule tests, so that tuning the real ones breaks no test."""

from games.core.packs import Pack

SCENARIO = "intruders"

AIRCRAFT = """name,mp,mp_low,mp_high,least_mp,guns,oblique,defensive,damage,view,sight
Hunter,4,3,5,,3,2,0,3,,
Cat,3*,,,,2,,,2,yes,
Ju88,4,,,,3,2,0,3,,
Me262,7,,,5,5,,,2,,
Ta154,4,,,,3,,,2,,wide
Mosquito,5,,,,4,,,2,,
Heavy,3,,,,,,1,3,,
Medium,2*,,,,,,0,2,,
Slow,2,,,,,,0,3,,
Unarmed,4,,,,,,,2,,
"""
AI_SETS = """name,range,arc,modifier,band,resistant,boozer,serrate
BC,2,narrow,0,L,,yes,yes
SN-2b,2,hemi,-2,L,,yes,yes
SN-2c,3,wide,0,P,,,yes
Berlin,5,wide,0,S,yes,,
APS,4,wide,1,X,,,
"""
EQUIPMENT = """aircraft,item,grade,mp
Ju88,BC,standard,
Ju88,Tail warning,standard,
Ju88,SN-2c,upgrade,
Ju88,Naxos,upgrade,
Ju88,Berlin,experimental,4*
Hunter,Oblique guns,upgrade,
Ju88,Oblique guns,standard,
Mosquito,SN-2c,standard,
Heavy,Monica,upgrade,
"""
RADARS = """name,kind,value
Freya,search,2
Würzburg,search,1
GCI,gci,1
MEW,mew,2
Flensburg,flensburg,2
Naxos,naxos,2
Serrate,serrate,2
"""
ZONES = "zone,column,row\nG,1,11\nH,7,11\nK,7,15\nN,7,19\n"
"""H is 0711 to 1214, with G to its west, and K and then N to its north."""
PLACES = (
    "kind,column,row,number,facing\nradio,1,8,,\nradio,1,9,,\n"
    "searchlight,4,6,,\nsearchlight,10,6,,\n"
    + "".join(f"flare,1,{number + 8},{number},NE\n" for number in range(1, 19))
)
HEADINGS = {
    "chits": "red_1,red_2,red_3,yellow_1,yellow_2,yellow_3",
    "defenders": "name,number,aircraft,skill,fit,start,first_row,last_row,high",
    "attackers": "aircraft,count,role,fit",
    "entries": "turn,count",
}
ROWS = {
    "chits": ["3,8,5,16,11,14"],
    "defenders": ["Red,4,Hunter,,,rows,4,16,", "Blue,5,Hunter,,,rows,4,16,"],
    "attackers": ["Heavy,6,,"],
    "entries": ["40,1"],
}
CONDITIONS = {
    "theatre": "early europe",
    "turns": 40,
    "moon": "none",
    "visibility": "moderate",
    "cloud": "clear",
    "win": 6,
    "decisive": 9,
}


def pack(scenarios=(SCENARIO,), **changes):
    """`changes` are cells of the scenario's row, or the rows of a table in `ROWS`.

    A row that starts with a plus sign is the variant's.
    """
    rows = {table: changes.pop(table, usual) for table, usual in ROWS.items()}
    cells = CONDITIONS | changes
    rows["scenarios"] = [",".join("yes" if it is True else str(it) for it in cells.values())]
    headings = HEADINGS | {"scenarios": ",".join(cells)}
    tables = {"chits": "\n".join([headings["chits"], *rows.pop("chits")])}
    for table, lines in rows.items():
        scoped = (
            f"{scenario},{'yes' if line[0] == '+' else 'no'},{line.lstrip('+')}"
            for scenario in scenarios
            for line in lines
        )
        tables[table] = "\n".join([f"scenario,variant,{headings[table]}", *scoped])
    charts = {"aircraft": AIRCRAFT, "ai_sets": AI_SETS, "equipment": EQUIPMENT, "radars": RADARS}
    return Pack(tables | charts | {"zones": ZONES, "places": PLACES})
