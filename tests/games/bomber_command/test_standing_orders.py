"""Standing orders play cards for a seat that is not asked, and say when to ask it."""

import pytest

from games.bomber_command.terms import BRITISH, GERMAN, Status
from games.bomber_command.view import Asked, When
from tests.games.bomber_command import scenes
from tests.games.bomber_command.tables import JUNKERS, SINGLE, TWIN


def receipts(night, seat):
    return [event for event in night.heard(seat) if event.kind == "receipt"]


def hit(night):
    return scenes.tame_boar(night.roll_next(5, 4))


@pytest.mark.parametrize(
    ("card", "scene"),
    [
        (7, scenes.detection),
        (13, scenes.infiltration),
        (27, scenes.tame_boar),
        (37, scenes.flak),
        (3, hit),
        (22, hit),
        (38, scenes.scramble),
        (46, scenes.landing),
        (80, scenes.detection),
        (67, scenes.infiltration),
        (65, scenes.tame_boar),
        (66, scenes.marking),
        (82, lambda night: scenes.adjusting(night, {2: (1, 1)}).finish()),
    ],
)
def test_a_default_plays_the_card_and_gives_only_its_owner_a_receipt(berlin, card, scene):
    owner, other = (BRITISH, GERMAN) if card <= 55 else (GERMAN, BRITISH)
    scene(berlin.with_cards(card))
    assert berlin.view(other).discards[owner] == (card,)
    assert (len(receipts(berlin, owner)), receipts(berlin, other)) == (1, [])


def test_by_default_a_roll_gets_one_modifier_the_largest(berlin):
    assert scenes.infiltration(berlin.with_cards(13, 18, 48)).modifiers("infiltration") == [-3]


def test_a_named_cancel_is_made_unasked(berlin):
    berlin.with_cards(71, 11).fighter_move().play(71)
    assert (berlin.state.air.jamming, len(receipts(berlin, BRITISH))) == (5, 1)


@pytest.mark.parametrize(("orders", "jamming"), [("", 4), ("policy pairs spend", 5)])
def test_britain_spends_a_pair_only_when_told_to(berlin, orders, jamming):
    berlin.with_cards(72, 4, 8).with_orders(BRITISH, orders).fighter_move().play(72)
    assert berlin.state.air.jamming == jamming


@pytest.mark.parametrize("hand", [(66, 70), (65, 88)])
def test_germany_is_offered_the_pair_whatever_it_holds(berlin, hand):
    assert scenes.any_time(berlin.with_cards(6, *hand)).play(6).asked == Asked.REPLY


def test_a_held_card_is_not_played_or_spent_as_a_cancel(berlin):
    berlin.with_cards(11, 71).with_orders(BRITISH, "card Drumstick hold")
    scenes.infiltration(berlin.fighter_move().play(71))
    assert berlin.hand(BRITISH) == {11}


def test_a_card_can_be_kept_for_one_unit(berlin):
    berlin.with_cards(65).with_orders(GERMAN, f"card Experten on {SINGLE}")
    berlin.with_fighter(TWIN, "Hannover").with_fighter(SINGLE, "Hannover").raid_move(5)
    assert berlin.answer(GERMAN, "boar all").modifiers("attack") == [2, 1 + 3]


def test_first_chance_overrides_the_defaults_thrift(berlin):
    berlin.with_cards(13, 18).with_orders(BRITISH, "card 13 first chance; card 18 first chance")
    assert scenes.infiltration(berlin).modifiers("infiltration") == [-2 - 3]


@pytest.mark.parametrize(("scope", "turns"), [("for this turn", [2]), ("", [])])
def test_an_order_lasts_for_its_scope_and_expires_with_a_note(berlin, scope, turns):
    berlin.with_cards(7).with_orders(BRITISH, f"card Mandrel hold {scope}").play_from(1)
    berlin.pass_until(lambda: berlin.state.turn == 4)
    assert [event.turn for event in berlin.told("card")] == turns
    assert [event.audience for event in berlin.told("order expired")] == [(BRITISH,)] * len(turns)


def test_an_order_given_in_a_prompt_is_for_that_turn(berlin):
    berlin.with_cards(7).play_from(2).answer(BRITISH, "order Mandrel hold", at=Asked.CARDS)
    berlin.pass_until(lambda: berlin.state.turn == 4)
    assert [event.turn for event in berlin.told("card")] == [3]


def test_turn_1_opens_with_germany(berlin):
    assert berlin.with_cards(6).play_from(1).asked == Asked.FLY


def test_britain_can_have_itself_asked_on_turn_1(berlin):
    berlin.with_cards(6).with_orders(BRITISH, "ask phase").play_from(1)
    assert berlin.play(6).state.air.jamming == 6


@pytest.mark.parametrize("card", [41, 27], ids=["useless", "useful"])
@pytest.mark.parametrize(
    ("stop", "scene", "when"),
    [
        ("attack", scenes.tame_boar, When.ATTACK),
        ("infiltration", scenes.infiltration, When.INFILTRATION),
        ("detection", scenes.detection, When.DETECTION),
        ("scramble", scenes.scramble, When.SCRAMBLE),
        ("recovery", scenes.landing, When.RECOVERY),
        ("marking", scenes.marking, When.MARKING),
        ("bomb drop", lambda night: night.raid_move(5), When.BOMB_DROP),
        ("phase", lambda night: night.raid_move(4), When.RAID_MOVE),
    ],
)
def test_ask_me_stops_whatever_the_hand_holds_and_plays_nothing(berlin, card, stop, scene, when):
    scene(berlin.with_cards(card).with_orders(BRITISH, f"ask {stop}"))
    assert (berlin.waiting, berlin.view(BRITISH).window.when) == ((BRITISH,), when)
    assert berlin.answer(BRITISH).hand(BRITISH) == {card}


def test_first_attack_stops_once_a_turn(berlin):
    berlin.with_cards(41).with_orders(BRITISH, "ask first attack").with_fighter(JUNKERS, raid="A")
    assert scenes.tame_boar(berlin).prompts().count((BRITISH, When.ATTACK)) == 1


@pytest.mark.parametrize(("orders", "damage"), [("", 0), ("policy damage keep", 1)])
def test_flak_damage_is_spent_unless_told_otherwise(berlin, orders, damage):
    """9.8.4"""
    berlin.with_orders(GERMAN, orders).raid().damage = 1
    assert scenes.tame_boar(berlin).raid().damage == damage


@pytest.mark.parametrize(("orders", "pool"), [("", []), ("policy patrols hold", [3])])
def test_patrols_go_out_unless_held(downfall, orders, pool):
    """9.2.4"""
    downfall.with_orders(BRITISH, orders).state.air.patrols = [3]
    assert scenes.scramble(downfall).state.air.patrols == pool
    assert len(receipts(downfall, BRITISH)) == 1 - len(pool)


@pytest.mark.parametrize(
    ("orders", "status"), [("", Status.REARMING), ("policy fuel stay", Status.REMOVED)]
)
def test_a_unit_turns_for_home_in_time_unless_told_to_stay(berlin, orders, status):
    """7.5"""
    berlin.with_orders(GERMAN, orders).with_fighter(TWIN, "H9", fuel=1)
    assert berlin.fighter_move().finish().deployment().fighter(TWIN).status is status
