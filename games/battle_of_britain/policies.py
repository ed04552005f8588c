"""The subjects of standing orders. With the defaults, a seat is asked only to place its cards."""

from games.core.policies import ASK, Policy

_ASK = {ASK: "ask me"}

GERMAN_POLICIES = {
    "escort": Policy(
        "Meeting a British fighter",
        {"fighters": "with my fighters first", "bombers": "with my bombers first", **_ASK},
    ),
}
BRITISH_POLICIES = {
    "move": Policy(
        "Moving a defence before the raids",
        {"best": "from a closed area to an open one", "never": "never", **_ASK},
    ),
    "night": Policy("Night cards", {"best": "where the night raids are", **_ASK}),
    "split": Policy("Sharing fighters between raids", {"best": "where they do most", **_ASK}),
    "offer": Policy(
        "Offering a fighter",
        {"weakest": "the weakest first, to draw the escort", "best": "the best first", **_ASK},
    ),
    "flak": Policy("Flak and balloon targets", {"best": "where they save most damage", **_ASK}),
    "reprisal": Policy(
        "Reprisal, and discarding commands",
        {
            "best": "play it if a British win suits me",
            "play": "play it at once",
            "keep": "keep it",
            "discard": "discard it",
            ASK: "ask me at the end of each turn",
        },
    ),
}
SHARED_POLICIES = {
    "aces": Policy("Seating aces", {"best": "in the best fighter", **_ASK}),
    "support": Policy("Spare fighters", {"best": "support where it helps most", **_ASK}),
    "commands": Policy(
        "Command cards",
        {"play": "play them when they help", "hold": "hold them", ASK: "ask me at every chance"},
    ),
}
POLICIES = SHARED_POLICIES | GERMAN_POLICIES | BRITISH_POLICIES
