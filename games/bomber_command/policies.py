"""The subjects of standing orders: cards, places to stop, and policies for situations."""

from typing import NamedTuple

from games.bomber_command.terms import BRITISH, GERMAN, SIDES
from games.bomber_command.view import When
from games.core.policies import Policy
from games.core.seats import Seat
from games.core.standing import StandingOrders, Wake

# A card is on AUTO, HOLD or FIRST_CHANCE, or is kept for the unit that its order names.
AUTO = "auto"
HOLD = "hold"
FIRST_CHANCE = "first chance"


class Stop(NamedTuple):
    """A public event at which a seat can have itself asked, whatever its hand holds."""

    label: str
    seats: tuple[Seat, ...] = SIDES


STOPS = {
    "first attack": Stop("the first attack of each turn"),
    "attack": Stop("every attack"),
    "infiltration": Stop("every infiltration roll"),
    "detection": Stop("every detection roll"),
    "card": Stop("every enemy card"),
    "bomb drop": Stop("any Bomb Drop", (BRITISH,)),
    "scramble": Stop("every scramble"),
    "recovery": Stop("every landing"),
    "marking": Stop("the marking roll"),
    "conversion": Stop("every fire"),
    "phase": Stop("the start of each phase"),
    "hex": Stop("every choice of a raid's hex", (BRITISH,)),
    "leaving": Stop("leaving a raid, before I move", (GERMAN,)),
    "deployment": Stop("every Deployment", (GERMAN,)),
}

STOP_AT = {
    When.PHASE: "phase",
    When.RAID_MOVE: "phase",
    When.BOMB_DROP: "bomb drop",
    When.SCRAMBLE: "scramble",
    When.ATTACK: "attack",
    When.AFTER_ATTACK: "attack",
    When.DETECTION: "detection",
    When.DETECTED: "detection",
    When.INFILTRATION: "infiltration",
    When.RECOVERY: "recovery",
    When.MARKING: "marking",
    When.CONVERSION: "conversion",
    When.REPLY: "card",
}

WAKES = {
    "sighting": Wake("a raid gives itself away", ("counters", "passage", "bomb drop")),
    "scramble": Wake("a unit scrambles", ("scrambled",)),
    "attack": Wake("a fighter attacks", ("attack",)),
    "bomb drop": Wake("bombs fall", ("bomb drop",)),
    "landfall": Wake("a raid is back over England", ("landfall",)),
    "end": Wake("the end of the night", ()),
}


_PAIRS = "Cancelling with a pair"
_NEVER = {"never": "never"}
_SPEND = {"spend": "spend a pair on a major card"}
_OFFER = {"offer": "ask me after a major card, outside Bombing"}
_FINISH = Policy("Ending early", {"no": "play on", "agree": "agree to end after this turn"})

DOWNFALL_ONLY = ("patrols", "streams")
POLICIES: dict[Seat, dict[str, Policy]] = {
    BRITISH: {
        "pairs": Policy(_PAIRS, _NEVER | _SPEND | _OFFER),
        "patrols": Policy("Patrols", {"use": "attack the strongest unit", "hold": "hold"}),
        "streams": Policy("Streams", {"short": "one hex long", "long": "two hexes long"}),
        "finish": _FINISH,
    },
    GERMAN: {
        "pairs": Policy(_PAIRS, _OFFER | _SPEND | _NEVER),
        "damage": Policy("Flak damage", {"spend": "spend it for +1", "keep": "leave it"}),
        "fuel": Policy("Low fuel", {"home": "turn for home in time", "stay": "stay, and divert"}),
        "finish": _FINISH,
    },
}


def card_subject(number: int) -> str:
    return f"card:{number}"


def stop_subject(stop: str) -> str:
    return f"ask:{stop}"


def card_order(orders: StandingOrders, number: int) -> str:
    order = orders.get(card_subject(number))
    return order.value if order else AUTO


def policy(orders: StandingOrders, seat: Seat, name: str) -> str:
    return POLICIES[seat][name].held(orders, name)
