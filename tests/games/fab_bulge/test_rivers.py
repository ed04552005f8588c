"""5.35, 17.12: bridges, and the attempts to blow them."""

from games.fab_bulge.terms import ALLIED, GERMAN, Cohesion
from tests.games.fab_bulge.position import allies, germans


def at_the_our(more="", **settings):
    return germans(f"Lehr in Lützkampen, 106 in St. Vith, {more}", **settings)


def assault():
    return at_the_our().with_blown("Lützkampen", "St. Vith").move("Lehr via St Vith")


def test_a_blown_bridge_takes_a_whole_move():
    """5.32"""
    game = germans("Lehr in Lützkampen").with_blown("Lützkampen", "St. Vith").move()
    assert "(6 MP, blown bridge)" in game.read_back("Lehr via St Vith")
    assert "via Bleialf" in game.read_back("Lehr to St Vith")


def test_a_named_crossing_is_kept_when_another_order_changes():
    game = germans("Lehr in Lützkampen, 18 in Prüm").with_blown("Lützkampen", "St. Vith").move()
    assert "blown bridge" in game.read_back("18 to Pronsfeld; Lehr via St Vith; hold 18")


def test_one_unit_a_phase_crosses_each_river_into_the_enemy():
    """5.35"""
    game = at_the_our("62 in Lützkampen, 18 in Bleialf").move()
    assert "only one unit a phase" in game.refusal("Lehr to St Vith; 62 to St Vith")
    assert game.answer("Lehr to St Vith; 18 to St Vith").where("18") == "St. Vith"


def test_any_number_cross_into_an_empty_area_and_nobody_blows_the_bridge():
    """5.35"""
    game = germans("Lehr in Lützkampen, 18 in Lützkampen").move("Lehr to St Vith; 18 to St Vith")
    assert (game.where("18"), game.needs("5.35")) == ("St. Vith", [])


def test_the_charges_fail_on_a_six():
    """5.35"""
    game = at_the_our().roll_next(6).move("Lehr to St Vith")
    assert (game.where("Lehr"), game.needs("5.35"), game.ground.blown) == ("St. Vith", [5], [])


def test_a_unit_that_began_next_to_the_blown_bridge_may_cross_as_a_river_assault():
    """5.35"""
    game = at_the_our().roll_next(5).move("Lehr to St Vith")
    assert "may still cross" in game.decision.question()
    game.answer("Lehr to St Vith")
    assert (game.where("Lehr"), game.ground.assaults) == ("St. Vith", [23])


def test_one_from_further_back_loses_a_point_and_may_go_elsewhere():
    """5.35"""
    game = germans("18 in Pronsfeld, 106 in St. Vith").roll_next(1).move("18 to St Vith")
    assert game.where("18") == "Lützkampen"
    assert "cannot move to St. Vith" in game.refusal("18 to St Vith")
    assert "is 4 MP" in game.refusal("18 to Weiswampach")
    assert game.answer("18 to Pronsfeld").where("18") == "Pronsfeld"


def test_the_other_orders_come_back_as_the_draft():
    """5.35"""
    game = at_the_our("18 in Prüm").roll_next(1).move("Lehr to St Vith; 18 to Dasburg")
    assert game.where("18") == "Prüm"
    game.match.answer(GERMAN, game.decision.leftover())
    assert (game.where("Lehr"), game.where("18")) == ("St. Vith", "Dasburg")


def test_a_stopped_unit_gains_no_new_move_by_being_ordered_last():
    """5.35"""
    game = germans("18 in Pronsfeld, 62 in Prüm, 106 in St. Vith").roll_next(1)
    game.move("18 to St Vith")
    assert "is 4 MP" in game.refusal("18 to Pronsfeld; 62 to Ehlenz; 18 to Weiswampach")
    game.answer("62 to Ehlenz; 18 to Pronsfeld")
    assert (game.where("18"), game.where("62")) == ("Pronsfeld", "Ehlenz")


def test_a_unit_stopped_in_a_full_area_must_go_on_or_one_retreats():
    """5.1"""
    game = germans("Lehr in Pronsfeld, 18 in Lützkampen, 62 in Lützkampen, 106 in St. Vith")
    game.with_chits("Fuel").roll_next(1).move("Lehr to St Vith via Lützkampen").answer("")
    assert game.where("62") != "Lützkampen"
    assert game.marks("62").cohesion is Cohesion.DISORDERED


def test_no_bridge_is_blown_into_an_old_battle():
    """5.35"""
    game = at_the_our("18 in St. Vith").joined().move("Lehr to St Vith")
    assert game.needs("5.35") == []


def test_the_defender_may_keep_the_bridge_or_be_asked():
    """5.35"""
    assert at_the_our().with_orders(ALLIED, "keep St Vith").move("Lehr to 23").needs("5.35") == []
    game = at_the_our().with_orders(ALLIED, "policy bridges ask").move("Lehr to St Vith")
    assert game.waiting == ALLIED
    assert game.answer("no").where("Lehr") == "St. Vith"


def test_one_attacker_that_comes_by_land_makes_it_no_river_assault():
    """5.35"""
    game = at_the_our("1SS in Ligneuville").with_blown("Lützkampen", "St. Vith")
    assert game.move("Lehr via St Vith; 1SS to St Vith").ground.assaults == []


def test_one_over_a_standing_bridge_does_not():
    """5.35"""
    game = at_the_our("18 in Bleialf").with_blown("Lützkampen", "St. Vith")
    assert game.move("Lehr via St Vith; 18 to St Vith").ground.assaults == [23]


def test_a_river_assault_helps_the_defenders_fire_and_spoils_the_attackers():
    """23.7, 6.27, 6.28"""
    game = germans("2Pz in Lützkampen, CCB in St. Vith").with_blown("Lützkampen", "St. Vith")
    game.move("2nd Panzer via St Vith").roll_next(5).fight()
    assert (game.needs("6.27"), game.needs("6.28")) == ([5], [3, 3, 3])


def test_an_aborted_river_assault_goes_back_the_way_it_came():
    """6.41"""
    game = assault().roll_next(1, 1).fight("abort St Vith")
    assert (game.where("Lehr"), game.marks("Lehr").cohesion) == ("Lützkampen", Cohesion.DISORDERED)


def test_with_no_way_back_it_cannot_abort():
    """6.41, 6.6"""
    game = assault().allied_in("Lützkampen").roll_next(1, 1).fight("abort St Vith")
    assert (game.where("Lehr"), game.steps("Lehr")) == ("St. Vith", 2)


def test_nobody_exploits_a_river_assault():
    """6.8"""
    game = assault().with_steps("106", 1).roll_next(10, 1, 1, 1, 1, 1).fight()
    assert (game.steps("106"), game.needs("6.8")) == (0, [])


def test_a_greif_team_leaves_the_charges_a_one_and_goes_when_its_bridge_is_crossed():
    """17.12"""
    game = at_the_our().with_chits("Greif bridge team").admin("seize Lützkampen to St Vith")
    game.roll_next(2).move("Lehr to St Vith")
    assert (game.needs("5.35"), game.where("Lehr"), game.ground.guarded) == ([1], "St. Vith", [])


def test_a_strategic_move_over_its_bridge_relieves_it_too():
    """17.12"""
    game = germans("Lehr in Prüm").german_in("St. Vith").marked("Lehr", reserve=True)
    game.ground.guarded += [game.bridge(it, "St. Vith") for it in ("Lützkampen", "Bleialf")]
    assert len(game.with_chits("Fuel").transfer("Lehr to St Vith").ground.guarded) == 1


def test_engineers_need_a_five_against_a_greif_team_and_have_one_try():
    """17.12"""
    for die, blown in ((5, [(12, 23)]), (6, [])):
        game = allies().with_chits("US engineers", "US engineers").roll_next(die)
        game.ground.guarded.append((12, 23))
        order = "blow St Vith to Lützkampen"
        assert "cannot be done" in game.admin().refusal(f"{order}; {order}")
        assert game.answer(order).ground.blown == blown
        assert bool(game.ground.guarded) != bool(blown)
