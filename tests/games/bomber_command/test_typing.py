"""What people naturally type means what they meant by it."""

import pytest

from games.bomber_command.terms import BRITISH, GERMAN
from games.core import typed
from tests.games.bomber_command import prompts
from tests.games.bomber_command.prompts import MAIN, decision, night, plan
from tests.games.bomber_command.tables import (
    DANISH,
    DETACHMENT,
    DORNIER,
    EASTERN,
    JUNKERS,
    SINGLE,
    TWIN,
    UNITS,
    pack_with,
)

EVERY_UNIT = ", ".join([TWIN, JUNKERS, DORNIER, DANISH, EASTERN, SINGLE, DETACHMENT])


@pytest.mark.parametrize(
    ("prompt", "text", "meaning"),
    [
        (prompts.fly, "send NJG1 to Gertrud", f"send {TWIN}, {JUNKERS} to Gertrud"),
        (prompts.fly, "JG300 Berlin", f"send {SINGLE} to Berlin"),
        (prompts.fly, "send all NJG 3, NJG 101 K5", f"{DORNIER}, {DANISH}, {DETACHMENT} K5"),
        (prompts.fly, "send 1/NJG1, 2./NJG 1 to K5", f"send {TWIN}, {JUNKERS} to K5"),
        (prompts.fly, "send all to Gertrud", f"send {EVERY_UNIT} to Gertrud"),
        (prompts.fly, f"scramble {TWIN} for Heinz", f"send {TWIN} to Heinz"),
        (prompts.fly, f"move {TWIN} to Heinz", f"send {TWIN} to Heinz"),
        (prompts.fly, f"send {DORNIER} to GCI in I5", f"send {DORNIER} to GCI I5"),
        (prompts.fly, f"send {TWIN} to Stendal", f"send {TWIN} to M4"),
        (prompts.fly, "send Stendal to Berlin", f"send {EASTERN} to Berlin"),
        (prompts.intercept, "GCI in H5", f"gci H5 with {TWIN}"),
        (prompts.intercept, "attack H5 with 1/NJG1", f"gci H5 with {TWIN}"),
        (prompts.bomb_drop, "boar all", f"boar {SINGLE} over Hannover"),
        (prompts.bomb_drop, "wild boar JG 300 at Hannover", f"boar {SINGLE} over Hannover"),
        (prompts.bomb_drop, "attack all", f"boar {SINGLE} over Hannover"),
        (prompts.bomb_drop, "silence", "silence Hannover"),
        (prompts.tame_boar, "infiltrate all", f"infiltrate {TWIN}"),
        (prompts.tame_boar, "attack NJG1 at Osnabrück", f"infiltrate {TWIN} at J5"),
        (prompts.tame_boar, f"infiltrate {TWIN} at Ludwig", f"infiltrate {TWIN} at I5"),
        (prompts.plot, "main Hannover", "main"),
        (prompts.plot, "main force to Hannover", "main"),
        (prompts.plot, "main Hannover C6 H5 Hannover I3 C6", MAIN),
        (prompts.plot, f"{MAIN} on turn 2", f"{MAIN}; enter 1 on turn 2"),
        (prompts.plot, "main; mosquitos Kassel on turn 3", "main; mosquito Kassel; enter 2 3"),
        (prompts.plot, "main; mines in H3", "main; gardening H3"),
        (prompts.fires, "fires 2 1", "fires in 2 1 from 1 HE and 1 I"),
        (prompts.fires, "fires 2 0", "fires in 2 no fire"),
        (prompts.errors, "move HE from 1 to 2", "shift HE 1 to 2"),
    ],
)
def test_another_way_of_saying_it(prompt, text, meaning):
    position = prompt()
    assert plan(position, text) == plan(position, meaning) != decision(position).blank()


def test_a_unit_may_name_its_own_beacon_for_the_contact_beside_it():
    position = night().on_turn(5).with_counters().with_fighter(TWIN, "Gertrud").tame_boar()
    assert plan(position, "infiltrate all at Gertrud").tries == {TWIN: "K5"}


def test_a_staffel_with_a_counter_of_its_own_keeps_its_number():
    pack = pack_with(units=UNITS + "2./NJG 1,Venlo,H7,3JD,Me110,1,0,,\n")
    assert plan(night(pack=pack).fighter_move(), "2./NJG 1 K5").scrambles == ["2./NJG 1"]


def test_stack_all_puts_each_loose_unit_on_a_box_of_its_own_hex():
    """7.3"""
    tasks = plan(prompts.deploy(), "leave all; stack all").tasks
    boxes = {unit: task.box for unit, task in tasks.items()}
    assert boxes == {TWIN: "Gertrud", JUNKERS: "Hannover", SINGLE: "Braunschweig"}


@pytest.mark.parametrize(
    ("strengths", "text", "taken"),
    [
        ((2, 3, 4), "take 2, 3", [2, 3]),
        ((2, 3, 4), "4 and 3", [3, 4]),
        ((3, 3, 4), "take 3, 3", [3, 3]),
    ],
)
def test_patrols_are_taken_by_strength(strengths, text, taken):
    """3.2.2"""
    rows = "".join(f"patrol,{strength}\n" for strength in strengths)
    position = prompts.patrol_pool(pack=pack_with(patrols=f"kind,strength\n{rows}adgb,3\n"))
    assert position.answer(BRITISH, text).state.air.patrols == taken


@pytest.mark.parametrize(
    ("hand", "text", "cards"),
    [
        ((58, 66), "cancel", [58]),
        ((61, 65, 66), "cancel", [61, 65]),
        ((58, 66), "yes", [58]),
        ((58, 66), "no", []),
        ((58, 66), "cancel none", []),
    ],
)
def test_a_bare_cancel_cancels_in_the_one_way_there_is(hand, text, cards):
    """6.2.2, 6.2.3"""
    assert plan(prompts.reply(*hand), text) == cards


def stops(position):
    orders = position.view(GERMAN).standing
    return {subject.removeprefix("ask:"): order.until for subject, order in orders.items()}


def test_each_ask_adds_a_stop_with_its_own_scope_until_it_is_taken_off(berlin):
    berlin.with_orders(GERMAN, "ask detection").with_orders(GERMAN, "ask attack for this turn")
    berlin.with_orders(GERMAN, "ask scramble; ask me at every landing")
    assert stops(berlin) == {"detection": None, "attack": 1, "scramble": None, "recovery": None}
    assert "attack" not in stops(berlin.with_orders(GERMAN, "stop asking at attack"))
    assert stops(berlin.with_orders(GERMAN, "unask all")) == {}


@pytest.mark.parametrize("text", ["on until the end", "on until end of the night", "until end"])
def test_carrying_on_to_the_end(berlin, text):
    orders = berlin.with_orders(GERMAN, f"carry {text}").view(GERMAN).standing
    assert orders["carry on"].value == "end"


@pytest.mark.parametrize(
    ("text", "spelled"),
    [
        ("play 42; play 43", ["play Master Bomber", "play Master Bomber"]),
        ("play 43", ["play Master Bomber (copy 2)"]),
    ],
)
def test_twin_cards_are_spelled_without_their_numbers(text, spelled):
    asked = decision(prompts.fires(42, 43))
    answer = typed.parse(asked, text)
    assert typed.spell(asked, answer) == spelled
    assert typed.parse(asked, "; ".join(spelled)) == answer
