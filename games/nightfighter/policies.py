"""The subjects of standing orders."""

from games.core import policies as shared
from games.core.policies import ASK, Policy
from games.core.standing import Standing, StandingOrders, Wake

SHIELD = "shield"
"""The umpire's one subject: the ID of the bomber that ties go to protect."""

POLICIES = {
    "attack": Policy(
        "In position to attack",
        {
            ASK: "ask me",
            "fire": "fire the better guns",
            "patient": "fire, but not from a poor position",
        },
    ),
    "follow": Policy(
        "A bomber corkscrews",
        {ASK: "ask me", "guess": "follow it if I know where, or else hold straight"},
    ),
    "corkscrew": Policy("My own corkscrew", {ASK: "ask me", "straight": "stay in my hex"}),
    "tally": Policy("Tallies", {"best": "try for the best target, and keep it", ASK: "ask me"}),
    "look": Policy("The general tally roll", {"roll": "roll", "skip": "skip it", ASK: "ask me"}),
    "ai": Policy("Jammed AI", {"roll": "roll", "skip": "skip the roll", ASK: "ask me"}),
    "handoff": Policy("Searchlight handoffs", {"roll": "roll", "skip": "skip", ASK: "ask me"}),
}

SEEN = ("fixed", "lit", "tallied", "fired on", "intruder", "tail warning")
WAKES = {
    "clue": Wake("anything is found", (*SEEN, "contact", "searching", "contrails")),
    "sighting": Wake("a bomber is fixed or seen", SEEN),
    "end": Wake("the end, but for fights", ()),
}


def shielded(orders: StandingOrders) -> int | None:
    return int(orders[SHIELD].value) if SHIELD in orders else None


def in_words(subject: str, order: Standing) -> str:
    if subject == SHIELD:
        return f"Where there is a tie, bomber {order.value} is the last to be found"
    return shared.in_words(POLICIES, WAKES, subject, order)
