"""6.2: each of the 110 cards is refused outside the moments that its text gives it."""

import pytest

from games.bomber_command.cards import CARDS
from games.bomber_command.view import When
from tests.games.bomber_command import scenes
from tests.games.bomber_command.tables import TWIN

ANY_TIME = {
    *(1, 2, 6, 15, 17, 21, 23, 25, 33, 34, 35, 40, 48, 55),
    *(56, 57, 69, 70, 71, 72, 73, 76, 77, 78, 79, 83, 94, 102, 104),
}
NEEDS_SOMETHING = {1, 21, 23, 25, 33, 34, 35, 48, 55, 56, 57, 94}


def opening(night, card):
    night.strict().with_cards(card)
    return scenes.any_time(night).pass_to(CARDS[card].side, When.PHASE)


@pytest.mark.parametrize("card", range(1, 111))
def test_only_a_card_with_no_stated_moment_is_played_as_a_phase_opens(berlin, card):
    air = berlin.on_turn(4).with_counters().with_fighter(TWIN, "K5").state.air
    air.naxos = air.beleuchter = True
    air.patrols, air.spare_patrols, berlin.raid().damage = [3], [2], 1
    offered = opening(berlin, card).match.decision(CARDS[card].side).open_verbs(())
    assert ("play" in [verb.name for verb in offered]) == (card in ANY_TIME)
    if card not in ANY_TIME:
        assert "6.2" in berlin.refusal(CARDS[card].side, f"play {card}")


@pytest.mark.parametrize("card", sorted(NEEDS_SOMETHING))
def test_a_card_with_nothing_to_act_on_is_refused(berlin, card):
    assert CARDS[card].name in opening(berlin, card).refusal(CARDS[card].side, f"play {card}")


@pytest.mark.parametrize("card", sorted(ANY_TIME))
def test_a_card_with_no_stated_moment_is_still_refused_in_the_draw(berlin, card):
    berlin.strict().with_cards(card).draw().refusal(CARDS[card].side, f"play {card}")
    assert berlin.hand(CARDS[card].side) == {card}
