"""The subjects of standing orders."""

from games.core import policies as shared
from games.core.policies import ASK, Policy
from games.core.standing import Standing

BOTH = {
    "dogfight": Policy(
        "After a fight with fighters",
        {
            "sound": "stay in it if not outmatched, and with fuel to spare",
            "stay": "always stay",
            "leave": "always go home",
            ASK: "ask me",
        },
    ),
    "press": Policy(
        "After an attack",
        {"again": "attack again while I can", "once": "go home", ASK: "ask me"},
    ),
    "losses": Policy("Losses among several units", {"spread": "spread them", ASK: "ask me"}),
    "fuel": Policy(
        "Fuel",
        {
            "safe": "turn for home with a little in hand",
            "bold": "turn for home at the last moment",
            "ignore": "never turn back unless I say so",
        },
    ),
}

RAF_POLICIES = {
    "look": Policy(
        "Tallies",
        {
            "bombers": "try for any raid, but leave known fighters unless sent after them",
            "all": "try for every raid",
            "sent": "try only for the raid that a squadron is sent after",
            ASK: "ask me",
        },
    ),
    "target": Policy(
        "Targets",
        {"bombers": "go for the bombers", "fighters": "go for the fighters", ASK: "ask me"},
    ),
    **BOTH,
    "chase": Policy(
        "Pursuit",
        {"coast": "give up at the English coast", "always": "never give up", ASK: "ask me"},
    ),
    "divert": Policy(
        "A squadron's airfield is closed",
        {"nearest": "land at the nearest open one", "wait": "wait over it"},
    ),
    "decoy": Policy(
        "German pilots confuse their target",
        {"never": "let them miss", "highest": "let them see my highest other formation"},
    ),
    "flights": Policy(
        "Flights on the ground", {"rejoin": "rejoin them", "apart": "keep them apart"}
    ),
    "scout": Policy("421 Flight", {"shadow": "shadow what it sees", "attack": "attack it"}),
}

STOPS = {"30": 30, "15": 15, "5": 5}
LUFTWAFFE_POLICIES = {
    "stops": Policy(
        "Stop for my orders",
        {"30": "every half hour", "15": "every quarter", "5": "every turn", "never": "never"},
    ),
    "hunt": Policy(
        "A Freie Jagd",
        {
            "sound": "goes for what is not above it, while it has fuel",
            "all": "goes for all that it sees",
            "never": "keeps to its route",
        },
    ),
    "hunters": Policy(
        "A Freie Jagd of several units",
        {"together": "goes for one target", "singly": "sends one unit after each target"},
    ),
    "pursue": Policy(
        "Pursuers move",
        {"later": "in the Pursuit phase", "sooner": "with the raids"},
    ),
    "escort": Policy(
        "Escorts that react",
        {"all": "the strongest group", "one": "the strongest single unit", ASK: "ask me"},
    ),
    "shepherd": Policy(
        "Bombers that turn back",
        {"alone": "go alone", "escorted": "take an escort", ASK: "ask me"},
    ),
    **BOTH,
    "confusion": Policy(
        "RAF pilots confuse their target",
        {"fighters": "let them see a Freie Jagd", "never": "let them miss", ASK: "ask me"},
    ),
    "patrol": Policy(
        "A Channel patrol that has attacked",
        {"return": "goes back to its box", "pursue": "pursues", ASK: "ask me"},
    ),
    "mishap": Policy(
        "If half the escort misses the form-up",
        {"top": "keep the top cover", "close": "keep the close escort"},
    ),
    "cloud": Policy(
        "Cloud at a raid's height",
        {"under": "go under it", "over": "go over it", "through": "hold the height"},
    ),
}
POLICIES = RAF_POLICIES | LUFTWAFFE_POLICIES

ABORT, SPEED, STAY, STRAFE, BALLOONS = "abort", "speed", "stay", "strafe", "balloons"
REJOIN, DESCEND, ESCAPE, DUMMY, FIRST = "rejoin", "descend", "escape", "dummy", "first"
"""The Luftwaffe's orders to its raids. A subject is one of these and a raid's name or a dummy's
number. Its value lists units or places, parted by commas."""

FIGHTING = ("tally", "combat", "bombing", "fuel")
WATCHES = {
    "change": (
        *FIGHTING,
        *("activity", "contact", "report", "faded", "turned", "landfall", "arrived", "limit"),
    ),
    "fight": FIGHTING,
}
"""The kinds of public event that stop the RAF's clock."""
LONGEST_WATCH = 15
"""Minutes that the clock runs for `change` while a raid is on the table."""


def in_words(subject: str, order: Standing) -> str:
    known = subject in POLICIES
    return shared.in_words(POLICIES, {}, subject, order) if known else f"the order “{subject}”"
