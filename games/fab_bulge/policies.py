"""The standing orders that meet a situation when its player is not asked."""

from games.core.policies import ASK, Policy
from games.core.standing import StandingOrders

POLICIES = {
    "defence": Policy(
        "Defence",
        {
            ASK: "ask me once for all of a phase's battles",
            "orders": "answer battles by these standing orders",
        },
    ),
    "point": Policy(
        "Point unit",
        {
            "best": "lead with the unit that is hardest to hit",
            "cheapest": "lead with the unit that is easiest to spare",
        },
    ),
    "chits": Policy(
        "Chits in defence",
        {"spend": "use the artillery, assets and air at hand", "save": "use none"},
    ),
    "ground": Policy(
        "When hit in defence",
        {
            "judge": "give ground to save steps, but hold an objective while that can be done",
            "hold": "never retreat",
            "yield": "retreat whenever that absorbs a hit",
            ASK: "ask me",
        },
    ),
    "attack": Policy(
        "When hit in attack",
        {
            "judge": "press on only if the attack is still worth its losses",
            "press": "never abort",
            "abort": "abort whenever that saves a step",
            ASK: "ask me",
        },
    ),
    "losses": Policy(
        "Losses",
        {"assets": "lose assets before steps", "steps": "lose steps before assets", ASK: "ask me"},
    ),
    "bridges": Policy(
        "Bridges",
        {
            "blow": "try to blow one that the enemy attacks over",
            "keep": "leave them",
            ASK: "ask me",
        },
    ),
    "exploit": Policy(
        "Exploitation",
        {
            "always": "armour always checks to exploit",
            "shown": "hidden armour declines, and stays hidden",
            ASK: "ask me",
        },
    ),
}
LOCAL = {"hold": "ground", "yield": "ground", "blow": "bridges", "keep": "bridges"}
"""The values that can be set for one area, each with its subject."""


def local(subject: str, area: int) -> str:
    return f"{subject} {area}"


def held_at(orders: StandingOrders, subject: str, area: int) -> str:
    key = local(subject, area)
    return orders[key].value if key in orders else POLICIES[subject].held(orders, subject)
