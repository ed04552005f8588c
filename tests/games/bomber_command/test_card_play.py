"""6.0: drawing, playing and cancelling cards. Cards 5, 9, 13, 57, 61 and 65 share a symbol here."""

import pytest

from games.bomber_command.cards import CARDS
from games.bomber_command.terms import BRITISH, GERMAN, SIDES
from games.bomber_command.view import Asked, When
from tests.games.bomber_command import scenes
from tests.games.bomber_command.tables import TWIN

NAMED_CANCELS = {
    11: {71},
    24: {73},
    25: {76, 77},
    26: {60, 61},
    48: {69},
    **dict.fromkeys((58, 59), frozenset({13, 14, 15})),
    **dict.fromkeys((62, 63, 64), frozenset({33})),
    81: {18},
    88: {33, 34, 35, 40},
}


def drawing(night, hand, pile):
    night.with_cards(*hand).state.decks[BRITISH].pile = list(pile)
    return night.draw()


def played(night, card):
    """Each card that can be cancelled by name, played where it is legal."""
    if card in (13, 14, 15, 18):
        return scenes.infiltration(night).play(card, at=When.INFILTRATION)
    if card in (60, 61):
        return scenes.tame_boar(night).play(card, at=When.ATTACK)
    scenes.any_time(night.with_fighter(TWIN, "K5"))
    return night.play(card, f"on {TWIN}" * (card in (33, 34, 35)), at=When.PHASE)


def test_each_side_has_fifty_five_cards():
    """2.7, 6.0"""
    assert [CARDS[number].side for number in sorted(CARDS)] == [BRITISH] * 55 + [GERMAN] * 55


@pytest.mark.parametrize(
    ("hand", "pile", "text", "size"),
    [
        ([], range(10, 20), "", 3),
        ([1, 2, 3, 4], range(10, 20), "", 5),
        ([1, 2, 3, 4, 5], range(10, 20), "discard 1", 5),
        ([1], range(10, 20), "draw 1", 2),
        ([1], [10], "", 2),
    ],
)
def test_a_side_draws_up_to_three_to_a_hand_of_five(berlin, hand, pile, text, size):
    """6.1"""
    assert len(drawing(berlin, hand, pile).answer(BRITISH, text).hand(BRITISH)) == size


def test_a_sixth_card_is_refused(berlin):
    """6.1"""
    assert "6.1" in drawing(berlin, [1, 2, 3, 4], range(10, 20)).refusal(BRITISH, "draw 2")


def test_discards_are_shown_together_and_never_come_back(berlin):
    """6.1, 6.2"""
    drawing(berlin.with_cards(88), [27, 28], []).answer(BRITISH, "discard Monica, Boozer")
    assert berlin.view(GERMAN).discards[BRITISH] == ()
    assert berlin.answer(GERMAN).view(GERMAN).discards[BRITISH] == (27, 28)
    assert berlin.draw().finish().hand(BRITISH) == set()


@pytest.mark.parametrize(("turn", "draws"), [(1, False), (2, True)])
def test_there_is_no_draw_on_turn_one(berlin, turn, draws):
    """5.0, 6.1"""
    assert (berlin.with_cards(6).play_from(turn).asked == Asked.DRAW) == draws


def test_no_card_is_played_in_the_draw(berlin):
    """6.2"""
    assert drawing(berlin.strict(), [6], []).refusal(BRITISH, "play Airborne Cigar")
    assert berlin.finish().hand(BRITISH) == {6}


def test_a_card_is_read_out_and_discarded_face_up(berlin):
    """6.2"""
    scenes.any_time(berlin.with_cards(6)).answer(BRITISH, "play airborne cigar")
    assert berlin.view(None).discards[BRITISH] == (6,)
    assert "Airborne Cigar" in berlin.heard(None)[0].text


def test_a_jamming_card_counts_if_it_comes_before_the_roll(berlin):
    """6.2"""
    scenes.detection(berlin.strict().with_cards(6, 2).roll_next(2, 4)).play(6)
    berlin.play(2, at=When.DETECTED).finish()
    assert berlin.told("detection")[0].roll.against == 6


def test_cards_on_one_roll_add_up(berlin):
    """6.2.1"""
    scenes.tame_boar(berlin.strict().with_cards(65, 84, 27))
    berlin.answer(GERMAN, "play Experten; play Schrage Musik", at=When.ATTACK)
    assert berlin.play(27, at=When.ATTACK).finish().modifiers("attack") == [2 + 3 + 2 - 1]


@pytest.mark.parametrize(
    ("canceller", "card"), [(by, card) for by, cards in NAMED_CANCELS.items() for card in cards]
)
def test_a_named_cancel_undoes_the_whole_card(berlin, canceller, card):
    """6.2.2"""
    played(berlin.strict().with_cards(canceller, card), card)
    berlin.answer(CARDS[canceller].side, f"cancel {canceller}").finish()
    air = berlin.state.air
    assert (air.jamming, air.naxos, air.beleuchter) == (5, False, False)
    assert berlin.modifiers("infiltration") in ([], [0])
    assert berlin.modifiers("attack") in ([], [2])
    assert not berlin.told("british attack", "casualties", "depleted")
    assert {*sum(berlin.view(None).discards.values(), ())} == {canceller, card}


@pytest.mark.parametrize("canceller", NAMED_CANCELS)
def test_a_canceller_answers_only_the_cards_that_it_names(berlin, canceller):
    """6.2.2: Perfectos for SN-2b, which stops only Serrate."""
    card = 72 if canceller <= 55 else 6 if canceller == 88 else 34
    played(berlin.strict().with_cards(canceller, card), card)
    assert "6.2.2" in berlin.refusal(CARDS[canceller].side, f"cancel {canceller}")


def test_a_cancel_cannot_wait(berlin):
    """6.2.2"""
    played(berlin.strict().with_cards(40, 88), 40).answer(GERMAN)
    assert "6.2" in berlin.refusal(GERMAN, "play Tail Warning")


def test_a_pair_cancels_and_cannot_be_answered(berlin):
    """6.2.3, the example"""
    played(berlin.strict().with_cards(13, 5, 9, 61, 65), 13).answer(GERMAN, "cancel 61, 65")
    assert berlin.asked != Asked.REPLY
    assert berlin.finish().modifiers("infiltration") == [0]
    assert (berlin.hand(BRITISH), berlin.hand(GERMAN)) == ({5, 9}, set())


@pytest.mark.parametrize("cards", ["61", "61, 66", "66, 70"])
def test_a_pair_is_two_cards_with_the_cards_own_symbol(berlin, cards):
    """6.2.3"""
    played(berlin.strict().with_cards(13, 61, 65, 66, 70), 13)
    assert "6.2.3" in berlin.refusal(GERMAN, f"cancel {cards}")


def test_a_named_cancel_cannot_be_answered_either(berlin):
    """6.2.2, 6.2.3: cards 2 and 6 have VHF's symbol."""
    played(berlin.strict().with_cards(13, 2, 6, 58), 13).answer(GERMAN, "cancel VHF")
    assert not {(seat, Asked.REPLY) for seat in SIDES} & set(berlin.prompts())


def test_a_cards_use_is_fixed_when_it_is_played(berlin):
    """6.2.4, the example"""
    scenes.infiltration(berlin.strict().with_cards(13, 58, 88)).play(58, at=When.INFILTRATION)
    assert berlin.answer(BRITISH).play(13).refusal(GERMAN, "cancel VHF")
    assert berlin.finish().modifiers("infiltration") == [1 - 2]


def test_orders_that_followed_a_cancelled_card_come_back_as_a_draft(berlin):
    """6.2.2"""
    berlin.with_cards(71, 11).fighter_move().answer(GERMAN, f"play Morse; send {TWIN} to K5")
    assert (berlin.asked, berlin.fighter(TWIN).airborne) == (Asked.FLY, False)
    assert [order.verb for order in berlin.match.decision(GERMAN).leftover()] == ["send"]
