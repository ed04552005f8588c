"""Every example on the game's page is an order that can be given."""

import re
from pathlib import Path

import pytest

from games.core import typed
from games.fab_bulge.policies import POLICIES
from games.fab_bulge.terms import ALLIED, Cohesion
from tests.games.fab_bulge.position import GAME, allies, battle, germans

PAGE = (Path(__file__).parents[3] / "docs/games/fab-bulge.md").read_text(encoding="utf-8")


def section(heading):
    return PAGE.split(f"\n## {heading}\n")[1].split("\n## ")[0]


def quoted(text):
    return re.findall(r"`([^`]+)`", text)


def rows(heading):
    lines = [it for it in section(heading).splitlines() if it.startswith("| ")]
    return [[cell.strip() for cell in it.split("|")[1:-1]] for it in lines[1:]]


def allied_admin():
    game = allies("106 in St. Vith, 101 in Sprimont, Lehr in Prüm").with_steps("106", 1)
    game.marked("106", cohesion=Cohesion.DISORDERED).with_dead("110")
    game.with_chits("Allied command", "Allied staff", "US engineers", "Air mission")
    game.with_chits("1st Army infantry rebuild").with_chits("US engineers", box="eliminated")
    return game.with_blown("Wiltz", "Ettelbruck").admin()


def german_admin():
    game = germans("106 in St. Vith, Lehr in Prüm").with_chits("Von der Heydte", box="cup")
    game.with_chits("German staff", "Greif interdiction", "Greif bridge team", "Bodenplatte")
    return game.with_chits("Release of 11 Panzer").draw()


def attacks():
    game = battle("62", "110").joined()
    game.with_units("Lehr in St. Vith, 18 in St. Vith, 106 in St. Vith, CCB in St. Vith")
    game.with_units("7A in Houffalize").with_chits("5th Panzer artillery", "5th Panzer rockets")
    return game.with_chits("1st Army artillery", "Air mission", "Allied command").combat()


SCENES = {
    "Reinforcement": lambda: (
        germans().with_chits("Allied command").with_chits("US engineers", box="used").reinforce()
    ),
    "German reinforcement": lambda: (
        germans(turn=9)
        .with_chits("7th Army artillery", "5th Panzer artillery", box="used")
        .reinforce()
    ),
    "Admin": allied_admin,
    "German admin": german_admin,
    "Movement": lambda: allies("101 in Sprimont").move(),
    "Attacks": attacks,
    "Defence": lambda: attacks().answer("attack Weiswampach"),
    "Air supply": lambda: (
        allies("101 in Bastogne").surrounded("Bastogne").with_chits("Air mission").supply()
    ),
}


@pytest.mark.parametrize(
    ("prompt", "text"),
    [(prompt, text) for prompt, orders, _ in rows("Typed orders") for text in quoted(orders)],
)
def test_a_typed_order(prompt, text):
    decision = SCENES[prompt]().decision
    orders = typed.parse(decision, text)
    assert orders and all(decision.describe(decision.read(orders)))


def test_the_standing_orders():
    listed = {
        quoted(policy)[0]: quoted(f"{default} {others}")
        for policy, default, others in rows("Standing orders")
    }
    assert listed == {name: list(it.values) for name, it in POLICIES.items()}
    text = "hold Bastogne; yield Wiltz; blow St Vith; keep St Vith; forget St Vith"
    game = allies().with_orders(ALLIED, f"policy defence orders; {text}")
    assert list(game.view(ALLIED).standing) == ["defence", "ground 47", "ground 38"]


def test_the_options_and_scenarios():
    options = {it.partition("=")[0] for cell, _ in rows("Options") for it in quoted(cell)}
    assert options == {it.id for it in GAME.options}
    assert all(f"| `{it.id}` " in PAGE for it in GAME.scenarios)
