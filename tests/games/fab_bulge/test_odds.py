"""The odds that a draft is read back with."""

from itertools import product

import pytest

from games.fab_bulge.terms import ALLIED, Cohesion
from tests.games.fab_bulge.position import battle, germans

ATTACK = "attack Weiswampach"


def test_the_attacker_is_told_the_odds_as_a_range_until_the_enemy_is_known():
    hidden = battle("18", "110").combat().read_back()
    assert "You: 3 dice, 0.6–1.5 hits, 49–88% to force" in hidden and "They" not in hidden
    known = battle("18", "110").joined().combat().read_back(ATTACK)
    assert "You: 3 dice, 1.2 hits, 78% to force a retreat or loss. They: 1 die, 0.5 hits." in known


def test_the_defender_is_told_what_a_known_attack_may_do():
    known = battle("18", "110").joined().combat(ATTACK).read_back()
    assert "You: 1 die, 0.5 hits. They: 3 dice, 1.2 hits, 78% to force a retreat or loss." in known


def test_a_move_is_read_back_with_the_odds_of_the_battle_that_it_starts():
    game = germans("18 in Bucholz, 110 in St. Vith").move()
    assert "Battle in St. Vith, before chits: ↳ You: 3 dice, 0.6–1.5" in game.read_back("18 to 23")


def test_no_attack_is_called_certain():
    assert " 99% " in battle("Lehr, 2Pz", "106").joined().combat().read_back(ATTACK)


@pytest.mark.parametrize(
    ("works", "shaken", "chits"),
    [
        (False, False, ("artillery", "rockets")),
        (False, True, ("artillery",)),
        (True, False, ("artillery",)),
        (True, False, ("artillery", "engineers")),
    ],
)
def test_the_chance_is_that_of_the_battle_as_it_is_fought(works, shaken, chits):
    """6.33, 6.42: every way that the attacker's dice can fall, while the defender's miss."""
    order = f"{ATTACK} with {', '.join(chits)}"

    def ready():
        game = battle("18", "110").with_steps("18", 1).joined()
        game.with_chits(*(f"5th Panzer {it}" for it in chits))
        if shaken:
            game.marked("110", cohesion=Cohesion.DISORDERED)
        return (game.with_works() if works else game).combat()

    guns, total = len(chits) - ("engineers" in chits), 0
    for dice in product((1, 10), repeat=len(chits) + 1):
        game = ready().roll_next(*dice[:guns], 10, *dice[guns:]).answer(order).answer()
        needs = game.needs("6.25") + game.needs("6.28")
        chance = 0.5 ** (len(dice) - len(needs))
        for die, need in zip(dice, needs, strict=False):
            chance *= need / 10 if die == 1 else 1 - need / 10
        total += chance * (not game.front.at(game.area("Weiswampach"), ALLIED))
    assert f" {total:.0%} to force a retreat or loss" in ready().read_back(order)
