"""The game's page: every order that it shows can be typed, and its lists are whole."""

import re
from pathlib import Path

import pytest

from games.burning_blue.pieces import Orders
from games.burning_blue.policies import POLICIES
from games.burning_blue.raids import Mission
from games.burning_blue.rules.campaign import Close
from games.burning_blue.terms import LUFTWAFFE, Duty, Status, Zone
from games.core import typed
from games.core.orders import Refusal
from games.core.policies import ASK
from tests.games.burning_blue.position import Position, deploying, drawing, noon

PAGE = (Path(__file__).parents[3] / "docs/games/burning-blue.md").read_text(encoding="utf-8")
SWEEP = "route A via Hawkinge, Tilbury"


def rows(heading):
    section = PAGE.partition(f"# {heading}\n")[2].partition("\n#")[0]
    return [line for line in section.splitlines() if line.startswith("| `")]


def chits():
    yield drawing(noon(pick="on").with_weather("broken 10"), "A"), ""
    yield drawing(noon(pick="on")), ""


def plots():
    yield noon("eagle-week", escape="on").plotting("A"), ""
    yield noon().plotting("A"), "home A via Dover"
    yield noon().plotting("K"), SWEEP
    yield noon().plotting("L"), "route A via Ashford"
    yield from ((noon().plotting(chit), "") for chit in "BGHJ")


def set_ups():
    yield deploying("fighter-bombers"), "early 54"
    yield deploying(), "early 54; early 74"


def controls():
    day = (
        noon().with_squadron("65").with_raid().detected().with_unit("234", status=Status.AVAILABLE)
    )
    day.state.desk.orders["56"] = Orders(Duty.VECTOR, "1835")
    yield day.control(), "orbit 32"


def stops():
    day = noon(escape="on").plotting("K").briefed(f"{SWEEP}; orbit A at Hawkinge")
    day.with_raid(id="B").raid("B").homing = True
    yield day.with_policy(LUFTWAFFE, "stops 5").raid_move(), ""


def campaigns():
    yield Position(games="2", surge="on").run(), ""
    yield Position(days="3", preparation="on").run(), ""
    day = noon(games="2").plotting("A").answer(LUFTWAFFE)
    day.state.staff.missions.insert(0, Mission(time_of_day="dawn"))
    day.room.dead_rooms = [Zone.KENLEY]
    yield day.roll_next(1).run(Close()), ""
    yield day.answer(LUFTWAFFE), ""


def accepts(decision, text):
    try:
        return bool(decision.plan(typed.parse(decision, text)))
    except Refusal:
        return False


@pytest.mark.parametrize(
    ("heading", "prompts"),
    [
        ("Raid chits", chits),
        ("Plot the raids", plots),
        ("RAF set-up", set_ups),
        ("Fighter control", controls),
        ("Orders to the raids", stops),
        ("Campaigns", campaigns),
    ],
)
def test_every_order_on_the_page_is_accepted_and_every_verb_is_shown(heading, prompts):
    orders = [it for row in rows(heading) for it in re.findall("`(.+?)`", row.split("|")[1])]
    refused, verbs = list(orders), set()
    for day, before in prompts():
        decision = day.match.decision(day.waiting[0])
        verbs |= decision.verbs.keys() - {"policy", "briefly"}
        refused = [it for it in refused if not accepts(decision, f"{before}; {it}".strip("; "))]
    assert refused == []
    assert verbs == {it.split()[0] for it in orders}


def test_the_page_lists_every_policy_with_its_values():
    listed = [re.findall("`(.+?)`", row) + [ASK] * ("*" in row) for row in rows("Standing orders")]
    assert {name: values for name, *values in listed} == {
        name: list(policy.values) for name, policy in POLICIES.items()
    }


def test_the_page_lists_every_option(day):
    listed = {it for row in rows("Options") for it in re.findall("`([a-z]+)", row.split("|")[1])}
    assert listed == {option.id for option in day.game.options}
