"""5.0, 11.0: the order of a turn, the end of the night, and who has won."""

import pytest

from games.bomber_command.pieces import Bombing, Pile
from games.bomber_command.terms import BRITISH, GERMAN, RaidKind, Status
from games.bomber_command.view import Asked
from tests.games.bomber_command.position import Position
from tests.games.bomber_command.tables import DORNIER, JUNKERS, TWIN


def test_the_phases_come_in_the_books_order(berlin):
    """5.0"""
    berlin.with_fighter(TWIN, raid="A").with_fighter(DORNIER, "I5", fuel=1)
    berlin.with_fighter(JUNKERS, "K3").state.decks[GERMAN].pile = [88]
    berlin.play_from(6).answer(GERMAN, f"send {JUNKERS} to Hannover; send ready to K5", at="fly")
    berlin.pass_until(lambda: berlin.state.turn == 7)
    assert list(dict.fromkeys(event.phase for event in berlin.events)) == [
        "Draw",
        "Fighter Move",
        "Scramble",
        "Raid Move",
        "Detection",
        "Tame Boar",
        "Deployment",
        "Recovery",
        "Bombing",
    ]


def test_the_night_ends_when_the_last_raid_is_home(berlin):
    """11.0"""
    berlin.with_raid(RaidKind.DECOY, id="B", entry=3).play_from(10).finish()
    assert berlin.match.result
    assert berlin.state.turn == 13


def test_fighters_still_aloft_fly_home_and_roll_to_land(berlin):
    """7.4.4, 11.0: nothing more is drawn, but an Accident in hand can be played."""
    berlin.with_fighter(TWIN, "L6").with_cards(46).state.decks[BRITISH].pile = [1]
    berlin.play_from(11).answer(BRITISH, "draw 0").finish()
    assert (berlin.fighter(TWIN).status, berlin.modifiers("landed")) == (Status.REARMING, [2])
    assert (berlin.state.turn, berlin.hand(BRITISH)) == (13, set())


def test_both_sides_may_agree_to_stop_once_the_bombs_are_resolved(berlin):
    """11.0"""
    berlin.with_orders(BRITISH, "policy finish agree").play_from(3)
    berlin.pass_until(lambda: berlin.state.turn == 5).with_orders(GERMAN, "policy finish agree")
    assert (berlin.finish().state.turn, berlin.raid().recovered) == (6, True)
    assert berlin.game.figures(berlin.state)["bombing_vp"] > 0


def test_a_chit_scores_nothing_if_its_raid_never_bombed(berlin):
    """3.3, 11.1"""
    berlin.with_orders(BRITISH, "policy finish agree").with_orders(GERMAN, "policy finish agree")
    berlin.with_fighter(TWIN, raid="A").play_from(3).finish()
    assert berlin.game.figures(berlin.state)["british_vp"] == 0


@pytest.mark.parametrize(
    ("scenario", "british", "german"), [("berlin", 18.5, 10), ("downfall", 16.5, 18)]
)
def test_each_side_adds_up_its_points(scenario, british, german):
    """11.1, 11.2: Britain's half point is dropped. Minelayers count as bombers."""
    night = Position(scenario).laid_out()
    night.with_raid(RaidKind.MOSQUITO, id="B").with_raid(RaidKind.GARDENING, id="C")
    for raid, losses in zip(night.state.raids.values(), (5, 2, 1), strict=True):
        raid.losses, raid.resolved, raid.recovered = losses, True, True
    score = night.state.score
    score.fighters_lost, score.mosquito_vp, score.mines = 3, 4, {"G4": 2}
    night.state.cities["Hannover"] = Bombing("Hannover", piles={3: Pile(fires=1)})
    figures = night.game.figures(night.play_from(12).finish().state)
    assert (figures["british_vp"], figures["german_vp"]) == (british, german)
    assert figures["margin"] == british - 0.5 - german


@pytest.mark.parametrize(
    ("in_berlin", "in_downfall", "winner", "major"),
    [
        ((-5, 0), (0, 10), GERMAN, True),
        ((1, 9), (11, 20), GERMAN, False),
        ((10, 18), (21, 30), None, False),
        ((19, 27), (31, 40), BRITISH, False),
        ((28, 99), (41, 99), BRITISH, True),
    ],
)
def test_the_difference_gives_the_result(in_berlin, in_downfall, winner, major):
    """11.2"""
    for scenario, margins in (("berlin", in_berlin), ("downfall", in_downfall)):
        for margin in margins:
            night = Position(scenario).laid_out()
            night.raid().recovered, night.state.score.mosquito_vp = True, margin
            result = night.play_from(12).pass_to(GERMAN, Asked.FLY).finish().match.result
            assert (result.winner, "Major" in result.headline) == (winner, major)
