"""A refusal names the thing at fault, the rule, and a way to mend it."""

from functools import partial

import pytest

from games.bomber_command.terms import BRITISH, GERMAN
from games.core import typed
from tests.games.bomber_command import prompts
from tests.games.bomber_command.prompts import MAIN, decision
from tests.games.bomber_command.tables import DORNIER, EASTERN, JUNKERS, SINGLE, TWIN


def refusal(position, text):
    return position.refusal(position.waiting[0], text)


@pytest.mark.parametrize(
    ("prompt", "text", "words"),
    [
        (prompts.plot, f"{MAIN}; enter 1 on turn 17", "(4.2.2): 17 is out of range. Give a number"),
        (prompts.plot, "mosquito Kassel turn 17", "(4.2.2): 17 is out of range"),
        (prompts.plot, "mosquito Kassel C6 Atlantis C6", "(4.2.1): I do not know “Atlantis”"),
        (prompts.plot, f"{MAIN}; heavy 1", "optional rule (12.3)"),
        (prompts.plot, "gardening H4", "H4 is not a mine hex (4.3.3). Mines are laid in G4, H3"),
        (prompts.plot, "main Berlin", "on its chit (3.3): Hannover, not Berlin"),
        (prompts.plot, "main D5 Münster C6", "to Münster (J6) is not straight"),
        (prompts.plot, "main; decoy D6 H6 D6 C6", "H6, with Deelen airfield"),
        (prompts.late_plot, "main Hannover", "(4.0), and none is plotted to Kassel (L6)"),
        (prompts.patrol_pool, "take 1, 2", "Strength 2, Strength 3 or Strength 4"),
        (prompts.draw, "draw 2", "(6.1): 2 is out of range. A hand holds five, so discard first"),
        (prompts.draw, "discard Serrate", "Serrate is not in your hand"),
        (prompts.draw, "discard", "Say which, or “none”"),
        (partial(prompts.reply, 58, 61, 65), "cancel", "Say which, or “none”. You can name VHF"),
        (partial(prompts.reply, 66), "cancel", "Nothing in your hand cancels it"),
        (prompts.fly, f"send {SINGLE} to GCI", f"{SINGLE} has single engines"),
        (
            prompts.fly,
            f"send {TWIN} to GCI in I5",
            "hex of 3JD, and I5 is in 2JD (9.3). It can use",
        ),
        (prompts.fly, f"send {TWIN} to GCI in N3", "N3 is not a Himmelbett hex (9.3)"),
        (prompts.fly, "send NJG1 to GCI H5", "A hex takes one GCI unit (9.3)"),
        (prompts.fly, f"send {TWIN}, III./NJG 1 to K5", "“III./NJG 1”. Did you mean"),
        (prompts.fly, f"send {TWIN} to England", "(12.2)"),
        (prompts.fly, f"send {TWIN} to 2JD", "a whole division, not a place"),
        (prompts.fly, "send airborne home", "No free unit is airborne"),
        (prompts.fly, f"land {TWIN}", "send I./NJG 1 home"),
        (prompts.fly, "carry on until bombs fall", "standing order, which is not part of a move"),
        (prompts.draw, "ask detection", "/orders"),
        (prompts.late_fly, "send 4JD to Gertrud", "4JD is in Allied hands"),
        (
            prompts.intercept,
            f"gci H6 with {TWIN}",
            "(9.3), and H6 has no such marker. You can name",
        ),
        (prompts.intercept, f"attack H5 with {JUNKERS}", f"{JUNKERS} is not on GCI"),
        (prompts.intercept, "boar all", "No unit can be given that order now (9.5.1)"),
        (prompts.bomb_drop, "boar all over Berlin", "Berlin is not a bombed city within reach"),
        (prompts.tame_boar, "infiltrate all at Heinz", "No contact at Heinz (9.4.1). You can name"),
        (prompts.deploy, f"gci {SINGLE}", "has single engines"),
        (prompts.deploy, f"gci {DORNIER}", "hex of 2JD, and H5 is in 3JD"),
        (prompts.deploy, f"stack {TWIN} on Heinz", "(7.3), which is L4. Heinz is in K6"),
        (prompts.deploy, f"stack {EASTERN}", "no further city or beacon"),
        (prompts.aim, "aim 1 from 20", "Area 20 does not touch the aimpoint"),
        (prompts.errors, "shift HE 1 to out", "That takes 3 shifts, and you have 2 (10.5.2)"),
        (prompts.errors, "shift incendiary 21 to 14", "Area 21 has no incendiary to move (10.5.1)"),
        (prompts.errors, "shift HE 2 to 14", "You can move one from 1 or 20"),
        (prompts.errors, "shift HE 1 to 1", "there already"),
        (partial(prompts.errors, 96), "shift HE 1 to 20", "play Decoy before the shift"),
        (partial(prompts.fires, 42), "shift HE 8 to 2", "play Master Bomber before the shift"),
        (partial(prompts.fires, 42), "play 42; shift HE 8 to out", "Only Germany moves bombs"),
        (prompts.fires, "fires 2 4", "at most 3 fires, as in “fires 2 3”"),
        (prompts.fires, "fires 8 1", "Area 8 has no bombs that could start a fire (10.5.3)"),
    ],
)
def test_a_refusal_says(prompt, text, words):
    assert words in refusal(prompt(), text)


@pytest.mark.parametrize(
    ("prompt", "text", "mend"),
    [
        (prompts.plot, "gardening H4", "gardening"),
        (prompts.plot, "main Berlin on turn 2", "main on Turn 2"),
        (prompts.late_plot, "mosquito Berlin", "main to Hannover"),
        (prompts.deploy, "stack all on Gertrud", f"stack {TWIN}, {SINGLE} on Gertrud"),
    ],
)
def test_a_refusal_offers_a_legal_order(prompt, text, mend):
    position = prompt()
    assert typed.spell(decision(position), refusal(position, text).mends[:1])[0].startswith(mend)


def test_a_bomb_goes_to_the_countryside_only_on_shifts_that_are_left():
    """10.5.2"""
    position = prompts.errors()
    assert "10.5.2" in position.refusal(GERMAN, "shift HE 20 to out; shift HE 1 to countryside")
    assert position.answer(GERMAN, "shift HE 20 to out").waiting == (BRITISH,)
