"""17.4: a bomber fires back, or corkscrews."""

import pytest

from games.nightfighter.terms import Status
from tests.games.nightfighter.position import on_a_tail, red

FIRE, CORKSCREW, LATE = (6, 3), (6, 1), (1,)
OBLIQUE = ["Oblique guns"]


def happened(game):
    return [event.kind for event in game.told("fired on", "corkscrew", "attack")]


def first(game):
    """What the bomber did before any attack."""
    kinds = [*happened(game), "attack"]
    return [*kinds[: kinds.index("attack")]]


@pytest.mark.parametrize(
    ("bomber", "ai", "needed"),
    [
        ({}, "", 6),
        ({"alert": True}, "", 4),
        ({"gear": ["Monica"]}, "", 5),
        ({"gear": ["Monica"], "alert": True}, "", 3),
        ({"gear": ["Village Inn"]}, "", 5),
        ({"gear": ["Tail warning"]}, "", 5),
        ({"gear": ["Boozer"]}, "BC", 5),
        ({"gear": ["Boozer"]}, "SN-2b", 5),
        ({"gear": ["Boozer"]}, "SN-2c", 6),
        ({"gear": ["Boozer"]}, "", 6),
    ],
)
def test_the_first_die(bomber, ai, needed):
    """17.4, 17.4.4, 24.1.1, 24.2.1, 24.2.2, 24.2.4"""

    def reacts(die):
        return bool(first(on_a_tail(ai=ai, bomber=bomber).roll_next(reaction=[die, 3]).attack()))

    assert (reacts(needed - 1), reacts(needed), reacts(6)) == (False, True, True)


@pytest.mark.parametrize(
    ("changes", "typed", "shift"),
    [
        ({}, "forward", 0),
        ({"bomber": {"alert": True}}, "forward", 0),
        ({}, "oblique", 2),
        ({"skill": "expert"}, "forward", 1),
        ({}, "hold fire", 1),
        ({"skill": "green"}, "forward", -1),
        ({"moon": "half"}, "forward", 0),
        ({"moon": "full"}, "forward", -1),
        ({"flares": "H"}, "forward", -1),
        ({"flares": "H", "moon": "full"}, "forward", -1),
        ({"position": "on"}, "hold fire", 3),
    ],
)
def test_the_second_die(changes, typed, shift):
    """14.3, 17.2, 17.4, 20.0, 28.4.1, 28.5"""
    for die in range(1, 7):
        game = on_a_tail(gear=OBLIQUE, **changes).roll_next(reaction=[6, die])
        total = die + shift
        expected = ["fired on"] * (total <= 4) + ["corkscrew"] * (total <= 2)
        assert first(game.combat().answer(typed)) == expected


def test_a_bomber_may_fire_at_a_fighter_that_has_not_seen_it():
    """17.4"""
    game = red().with_bomber("0912").roll_next(reaction=(6, 1), gunners=[5, 5]).combat()
    assert (game.story(), game.markers) == ("An unseen gunner fires at Red: 2 hits.", [])
    assert game.waiting == ()


@pytest.mark.parametrize("place", ["0912 NE", "0913"])
def test_it_reacts_only_to_a_fighter_in_its_hex_on_its_heading(place):
    """17.4"""
    assert red(place).with_bomber("0912").roll_next(reaction=FIRE).combat().events == []


@pytest.mark.parametrize(
    ("typed", "reaction", "alert"),
    [("fire", LATE, True), ("hold", (6, 2), True), ("hold", (6, 6), False), ("hold", LATE, False)],
)
def test_a_bomber_that_is_attacked_or_reacts_is_alert(typed, reaction, alert):
    """17.4.1"""
    assert on_a_tail().roll_next(reaction=reaction).combat().answer(typed).bomber().alert is alert


@pytest.mark.parametrize("before", [LATE, (6, 5)])
def test_a_bomber_that_did_nothing_rolls_again_after_the_attack_now_alert(before):
    """17.4.1"""
    game = on_a_tail().roll_next(reaction=[*before, 4, 3]).attack()
    assert happened(game) == ["attack", "fired on"]


def test_one_that_fired_first_or_is_destroyed_does_not():
    """17.4.1"""
    fired = on_a_tail().roll_next(reaction=FIRE * 2).attack()
    dead = on_a_tail().roll_next(6, 6, 6, reaction=LATE + FIRE).attack()
    assert (happened(fired), happened(dead)) == (["fired on", "attack"], ["attack"])


def test_any_hit_by_the_gunners_breaks_off_the_attack():
    """17.4.2"""
    game = on_a_tail().roll_next(reaction=FIRE, gunners=[4, 5]).attack()
    assert (happened(game), game.fighter().hits) == (["fired on"], 1)


def test_a_fighter_driven_off_by_one_bomber_is_not_attacking_the_other():
    """17.4, 17.4.2: so the second reaction has +1, and its 4 does nothing."""
    game = on_a_tail().with_bomber("0912", 103).roll_next(reaction=[6, 3, 6, 4], gunners=[4, 5])
    assert happened(game.attack()) == ["fired on"]


@pytest.mark.parametrize(
    ("changes", "typed", "second", "hits"),
    [
        ({"skill": "expert"}, "forward", 3, 1),
        ({}, "oblique", 1, 0),
        ({"bomber": {"gear": ["Village Inn"]}}, "forward", 3, 2),
        ({"position": "on"}, "hold", 1, 0),
        ({}, "forward", 1, 1),
    ],
)
def test_the_gunners_firepower(changes, typed, second, hits):
    """17.1, 17.4.2, 20.0, 24.2.2, 28.4.1: neither skill nor a corkscrew lessens it."""
    game = on_a_tail(gear=OBLIQUE, **changes).roll_next(reaction=[6, second], gunners=[4, 5])
    assert (first(game.combat().answer(typed))[0], game.fighter().hits) == ("fired on", hits)


def test_the_gunners_can_destroy_the_fighter():
    """17.4.2"""
    game = on_a_tail().roll_next(reaction=CORKSCREW, gunners=[6, 6]).attack()
    assert (game.fighter().status, game.waiting, game.markers) == (Status.DOWN, (), [])


def test_an_aircraft_with_no_defensive_guns_does_not_fire():
    """17.4.4"""
    game = on_a_tail(bomber={"aircraft": "Unarmed"}).roll_next(reaction=CORKSCREW).attack()
    assert happened(game) == ["corkscrew"]


def corkscrewing(die=1, reaction=CORKSCREW, **changes):
    return on_a_tail(**changes).roll_next(reaction=reaction, corkscrew=[die])


@pytest.mark.parametrize(
    ("die", "hex_"), list(enumerate(["0811", "0811", "0912", "0912", "1011", "1011"], 1))
)
def test_a_corkscrew_fires_first_and_then_sheds_every_marker(die, hex_):
    """10.2, 14.2.3, 17.4.3"""
    game = corkscrewing(die, bomber={"lit": "H", "fixed_by": ["Red"]}).attack()
    assert (happened(game), game.place(102), game.markers) == (["fired on", "corkscrew"], hex_, [])


def test_a_corkscrew_onto_a_bomber_or_off_the_map_goes_straight():
    """17.4.3"""
    edge = red("0112").with_bomber("0112").roll_next(reaction=(6, 1), corkscrew=[1]).combat()
    assert edge.place(102) == "0112"
    assert corkscrewing().with_bomber("0811", 103).attack().place(102) == "0912"


def test_a_right_guess_regains_tally_and_ai_fix_and_fires_at_firepower_0():
    """17.1, 17.4.3"""
    game = corkscrewing(bomber={"lit": "H", "fixed_by": ["Red"]}).attack().answer("left")
    [marker] = game.view().markers
    assert (marker.hex, marker.tallied_by, marker.fixed_by) == ("0811", ["Red"], ["Red"])
    assert (marker.lit, game.place(), game.modifiers()) == ("", "0811", [0])


@pytest.mark.parametrize(("typed", "place"), [("1011", "1011"), ("let it go", "0912")])
def test_a_wrong_guess_finds_nothing(typed, place):
    """17.4.3"""
    game = corkscrewing().attack().answer(typed)
    assert (game.place(), game.markers, game.told("attack")) == (place, [], [])


def test_letting_it_go_is_not_a_guess_of_straight():
    """17.4.3"""
    assert corkscrewing(3).attack().answer("let it go").markers == []


def test_following_after_an_attack_gives_no_second_one():
    """17.4.3"""
    game = corkscrewing(reaction=LATE + CORKSCREW).attack().answer("left")
    assert (game.markers, len(game.told("attack")), game.waiting) == (["0811"], 1, ())


def test_a_fighter_that_held_its_fire_may_still_fire_after_following():
    """17.4.3"""
    game = corkscrewing().combat().answer("hold").answer("left")
    assert game.answer("fire").modifiers() == [0]


def test_a_fighter_hit_by_the_opening_fire_may_follow_but_not_fire():
    """17.4.2, 17.4.3"""
    game = corkscrewing().roll_next(gunners=[4, 5]).attack().answer("left")
    assert (game.markers, game.told("attack")) == (["0811"], [])


def test_an_oblique_attack_is_lost_to_a_corkscrew():
    """17.4.3, 20.0"""
    game = corkscrewing(gear=OBLIQUE, moon="full").attack("oblique").answer("left")
    assert (game.markers, game.told("attack"), game.waiting) == (["0811"], [], ())


def test_after_an_oblique_attack_a_fighter_cannot_follow():
    """17.4.3"""
    game = corkscrewing(reaction=LATE + CORKSCREW, gear=OBLIQUE, moon="full").attack("oblique")
    assert (happened(game), game.waiting) == (["attack", "fired on", "corkscrew"], ())


def pair(*reaction):
    game = red().with_fighter("Blue", "0912").with_bomber("0912", tallied_by=["Blue", "Red"])
    return game.roll_next(reaction=reaction, corkscrew=[1]).combat().answer("Red")


def test_a_second_fighter_sees_where_the_first_found_it_and_keeps_its_hits():
    """17.4.3"""
    game = pair(*CORKSCREW).roll_next(5, 5).answer("fire").answer("left")
    assert "It is in 0811" in game.view().ask.docket.question
    assert (game.answer("left").asked, game.view().markers[0].seen_hits) == ("Attack", 1)


def test_nobody_is_asked_to_follow_a_wreck():
    """17.4.3"""
    game = pair(*CORKSCREW).roll_next(6, 6, 6).answer("fire").answer("left")
    assert (game.bomber().status, game.waiting) == (Status.DOWN, ())


def test_a_fighter_that_waited_may_fire_after_a_corkscrew_that_another_caused():
    """17.4.3"""
    game = pair(*LATE, *CORKSCREW).answer("hold").answer("fire").answer("right").answer("left")
    assert game.answer("fire").told("attack")[0].text.startswith("Red fires")
