import pytest
from openskill.models import PlackettLuce

from bot.records import ratings
from bot.records.ratings import Outcome
from db.results import Finished, Played

ADA, BEN, CLEO, COMPUTER = 1, 2, 3, None


def game(winner, red, blue):
    return Finished("any", winner, {"red": Played("red", red), "blue": Played("blue", blue)})


def order(*games):
    return [rung.person for rung in ratings.ladder(games)]


def test_a_rating_is_the_librarys():
    model = PlackettLuce()
    [winner], [loser] = model.rate([[model.rating()], [model.rating()]])
    rungs = ratings.ladder([game("blue", [ADA], [BEN])])
    assert [(rung.person, rung.rating, rung.tally) for rung in rungs] == [
        (BEN, round(1000 + 24 * (winner.mu - 3 * winner.sigma)), {Outcome.WON: 1}),
        (ADA, round(1000 + 24 * (loser.mu - 3 * loser.sigma)), {Outcome.LOST: 1}),
    ]


def test_a_draw_between_equals_leaves_them_equal():
    one, other = ratings.ladder([game(None, [ADA], [BEN])])
    assert one.rating == other.rating
    assert one.tally == {Outcome.DRAWN: 1}


def test_beating_a_winner_is_worth_more():
    assert order(game("red", [ADA], [BEN]), game("red", [CLEO], [ADA])) == [CLEO, ADA, BEN]


@pytest.mark.parametrize(
    ("played", "rated"),
    [
        (game("red", [ADA], [COMPUTER]), []),
        (game("red", [ADA], [BEN, COMPUTER]), [ADA, BEN]),
        (game("red", [ADA], [BEN, CLEO]), [ADA, BEN]),
        (game("blue", [ADA], [BEN, CLEO]), []),
        (game(None, [ADA], [BEN, COMPUTER]), []),
    ],
)
def test_leaving_a_seat_escapes_no_loss_and_earns_nothing(played, rated):
    assert order(played) == rated


def table(winner, **seats):
    return Finished("any", winner, {seat: Played(*played) for seat, played in seats.items()})


def test_team_mates_are_rated_as_a_team():
    model = PlackettLuce()
    [mate, _], [alone] = model.rate([[model.rating(), model.rating()], [model.rating()]])
    played = table("red", a=("red", [ADA]), b=("blue", [BEN]), c=("red", [CLEO]))
    skills = {rung.person: rung.skill.mu for rung in ratings.ladder([played])}
    assert skills == {ADA: mate.mu, CLEO: mate.mu, BEN: alone.mu}


@pytest.mark.parametrize(
    ("played", "outcomes", "rated"),
    [
        (table("red", a=("red", [ADA])), ["won"], False),
        (table("storm", a=("red", [ADA]), b=("red", [BEN])), ["lost", "lost"], False),
        (table("storm", a=("red", [ADA]), b=("blue", [BEN])), ["lost", "lost"], True),
        (table(None, a=("red", [ADA], True), b=("blue", [COMPUTER])), ["lost", "drawn"], False),
        (
            table("red", a=("red", [ADA, None], True), b=("red", [BEN]), c=("blue", [CLEO])),
            ["lost", "won", "lost"],
            False,
        ),
    ],
)
def test_a_side_wins_and_whoever_gave_up_loses(played, outcomes, rated):
    assert [ratings.outcome(played, seat) for seat in played.seats] == outcomes
    assert bool(order(played)) == rated
