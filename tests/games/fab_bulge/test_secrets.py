"""2.2, 6.24, 6.29: what a side may not know reads the same either way."""

import pytest
from msgspec.json import encode

from games.fab_bulge.terms import ALLIED, GERMAN, Landing, Nation
from tests.games.fab_bulge.position import GAME, allies, battle, germans

OUTSIDERS = pytest.mark.parametrize("seat", [ALLIED, None])


def exits(game, seat=ALLIED):
    view = game.view(seat)
    return game.heard(seat), encode(view), GAME.briefing(view)


def faces(game, seat=ALLIED):
    return [(it.name, it.steps) for it in game.view(seat).front.forces(GERMAN)]


@OUTSIDERS
def test_a_block_shows_its_area_nation_and_markers_and_no_more(seat):
    """2.2, 12.0"""
    one, other = (germans(f"{it} in Prüm").marked(it, reserve=True) for it in ("Lehr", "62"))
    assert exits(one, seat) == exits(other, seat)
    [block] = one.view(seat).front.blocks
    assert (block.nation, block.area, block.marks.reserve) == (Nation.GERMANY, 4, True)


def test_the_british_can_be_told_from_the_americans():
    """12.0"""
    blocks = allies("43 in Namur, 106 in Namur").view(GERMAN).front.blocks
    assert {(it.nation, it.name) for it in blocks} == {(Nation.US, ""), (Nation.BRITAIN, "")}


@OUTSIDERS
def test_two_blocks_that_meet_cannot_be_told_apart_as_they_leave(seat):
    """Neither an id, nor a place in a list, nor where it came from follows a block."""

    def played(leaver):
        game = germans("Lehr in Prüm, 18 in Dasburg").move("Lehr to Pronsfeld; 18 to Pronsfeld")
        return exits(game.move(f"{leaver} to Lützkampen"), seat)

    assert played("Lehr") == played("18")


def test_the_umpires_own_order_of_blocks_shows_nowhere():
    one, other = germans("Lehr in Prüm, 18 in Irrel"), germans("18 in Irrel, Lehr in Prüm")
    assert exits(one) == exits(other)


def test_hidden_blocks_withdraw_in_no_fixed_order():
    """8.24"""

    def first_out(seed):
        game = battle("106", "Lehr, 18", seed=seed).with_chits("German command")
        game.with_orders(GERMAN, "policy ground ask").fight(defence="withdraw Weiswampach")
        return game.view(GERMAN).ask.docket.question

    assert len({first_out(seed) for seed in range(8)}) == 2


def test_a_withdrawal_shows_nobody_and_its_prompts_do_not_betray_armour():
    """8.24, 14.1"""

    def played(unit):
        game = germans(f"{unit} in Bleialf, 106 in Bleialf").surrounded("Bleialf", ALLIED)
        game.german_in("Prüm", "Pronsfeld").with_chits("German command").state.phasing = ALLIED
        game.with_orders(GERMAN, "policy ground ask").fight(defence="withdraw Bleialf")
        return exits(game), game.waiting

    assert played("Lehr") == played("18")


def test_blocks_turn_up_once_both_point_units_are_named():
    """6.24"""
    game = battle("Lehr, 18", "106").combat("point 18")
    assert faces(game) == [("", 0)] * 2
    assert faces(game.answer("")) == [("18 VG", 3), ("Panzer Lehr", 4)]


def test_they_stay_up_while_the_area_is_contested_and_are_hidden_again_after():
    """6.29"""
    game = battle("Lehr", "106").fight().supply()
    assert faces(game) == [("Panzer Lehr", 4)]
    game.roll_next(10, 10, 10, 1).fight("attack Weiswampach", "yield Weiswampach")
    assert faces(game) == [("", 0)]
    assert [it.name for it in game.view(GERMAN).front.forces(ALLIED)] == [""]


def test_the_attackers_point_unit_and_stance_are_secret_from_the_defender():
    """6.24"""
    one, other = (battle("Lehr, 18", "106").joined() for _ in range(2))
    one.combat("attack 22; point 18; press 22")
    assert exits(one) == exits(other.combat("attack 22; point Lehr; abort 22"))


@pytest.mark.parametrize(("old", "point"), [(False, ""), (True, "18 VG")])
def test_the_defenders_point_unit_is_hidden_from_the_attacker_only_in_a_new_battle(old, point):
    """6.24"""
    game = battle("106, 110", "Lehr, 18", pace="strict")
    (game.joined() if old else game).combat("attack Weiswampach").answer("point 18")
    assert (game.waiting, game.view(ALLIED).battles[0].defence.point) == (ALLIED, point)


def test_a_morale_check_shows_a_unit_only_for_the_roll():
    """6.7"""
    game = germans("Lehr in Marche").supply()
    assert "Panzer Lehr (4 elite steps, armour)" in game.story(ALLIED)
    assert faces(game) == [("", 0)]


def test_hidden_armour_may_decline_to_exploit_and_read_as_infantry():
    """6.8"""

    def played(unit):
        game = battle(unit, "106").with_chits("Allied command")
        game.with_orders(GERMAN, "policy exploit ask").fight(defence="withdraw Weiswampach")
        return exits(game), exits(game.answer("no"))

    assert played("Lehr") == played("18")


def test_a_replacement_does_not_say_who_got_it():
    def played(unit):
        game = germans("18 in Prüm, 62 in Prüm").with_steps("18", 1).with_steps("62", 1)
        return exits(game.with_chits("German staff").admin(f"replace {unit}"))

    assert played("18") == played("62")


def test_among_blocks_that_look_alike_the_umpire_picks_by_lot():
    """8.32"""

    def seen(seed):
        game = allies("Lehr in Prüm, 18 in Prüm", seed=seed).with_chits("Allied staff")
        return game.admin("look at Prüm").heard()[-1].text

    assert len({seen(seed) for seed in range(8)}) == 2


def test_whether_a_side_is_asked_does_not_turn_on_what_its_blocks_are():
    """8.21"""
    for unit in ("Lehr", "18"):
        assert germans(f"{unit} in Prüm").with_chits("German command").break_through().waiting


def test_the_chit_boxes_are_open_and_the_order_of_the_draw_is_known_to_nobody():
    """2.1, 4.2"""
    cup = ("Fuel", "Bodenplatte", "German staff")
    one, other = (germans(seed=it).with_chits(*cup[::it], box="cup") for it in (1, -1))
    assert exits(one) == exits(other)
    assert one.view(ALLIED).front.ground.boxes[GERMAN].cup == sorted(cup)


def test_nobody_knows_how_heydte_landed_until_an_american_goes_in():
    """16.11"""
    game = germans().with_chits("Von der Heydte", box="cup").roll_next(1).draw()
    game.answer("drop Stoumont")
    assert (game.ground.posts[0].landing, game.state.dice.script) == (Landing.UNKNOWN, [1])


def test_arrivals_are_on_the_public_schedule_but_their_blocks_are_not_named():
    """4.1"""
    game = germans(turn=1)
    assert "7 Armored" in " ".join(GAME.briefing(game.view(GERMAN)).details)
    one, other = (germans().reinforce(f"7A at {a}; 1 at {b}") for a, b in ("AB", "BA"))
    assert exits(one, GERMAN) == exits(other, GERMAN)


def test_random_arrivals_are_known_only_to_their_owner():
    """18.9"""
    one, other = (germans(arrivals="on", seed=it).reinforce() for it in (0, 1))
    assert one.view(ALLIED).due != other.view(ALLIED).due
    assert exits(one, GERMAN) == exits(other, GERMAN)


def test_fuel_and_assigned_chits_are_seen_as_at_a_table():
    """16.13, 6.22"""
    game = germans("Lehr in Prüm, 106 in St. Vith").with_chits("Fuel", "5th Panzer rockets")
    game.move("Lehr to St Vith").combat("attack St Vith with rockets")
    assert "using fuel" in game.story(ALLIED) and "Lehr" not in game.story(ALLIED)
    assert "a German block with 5th Panzer rockets" in game.read_back()


def test_a_mover_that_is_interrupted_keeps_its_remaining_orders_to_itself():
    """5.35"""

    def played(rest):
        game = germans("Lehr in Lützkampen, 18 in Prüm, 106 in St. Vith").roll_next(1)
        return exits(game.move(f"Lehr to St Vith; {rest}"))

    assert played("18 to Dasburg") == played("dig 18")
