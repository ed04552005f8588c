from random import Random

import pytest

from games.core.orders import Refusal
from games.core.shapes import Choice, Number, Path, PickOne, PickSome
from tests.games.core.smugglers import GOODS

CARGO = PickSome("Goods", GOODS, "2.1", most=3)


def test_barred_and_picked_choices_are_not_offered():
    assert [each.value for each in CARGO.offer(("tea-1",))] == ["tea-2", "silk", "lace", "finery"]


@pytest.mark.parametrize(
    ("values", "cause"),
    [
        (("gold",), "too heavy"),
        (("rum",), r"Goods \(2.1\): “rum” is not a choice here. You can name Tea, Silk"),
        (("finery",), "not a choice"),
        (("silk", "silk"), "twice"),
        ((), "Name 1 to 3, not 0"),
        (("tea-1", "tea-2", "silk", "lace"), "Name 1 to 3, not 4"),
    ],
)
def test_a_refusal_names_the_cause(values, cause):
    with pytest.raises(Refusal, match=cause):
        CARGO.check(values)


def test_shorthand_expands_without_doubling():
    assert CARGO.expand(["lace", "finery"]) == ("lace", "silk")


def test_only_a_lone_required_choice_is_forced():
    lone = [Choice("a", "A"), Choice("b", "B", barred="No.")]
    assert PickOne("One", lone).forced() == ("a",)
    assert PickSome("Some", lone, least=0).forced() is None
    assert CARGO.forced() is None


def test_draws_cover_the_legal_values_and_no_others():
    draws = [CARGO.draw(Random(seed)) for seed in range(100)]
    assert {len(values) for values in draws} == {1, 2, 3}
    assert set().union(*draws) == {"tea-1", "tea-2", "silk", "lace"}
    assert PickOne("Empty", []).draw(Random(1)) is None


def test_a_number_states_its_range():
    with pytest.raises(Refusal, match="from 1 to 4"):
        Number("Turn", 1, 4).check(("5",))


def test_a_path_may_come_back_and_ends_where_nothing_is_offered():
    here = [Choice("A1", "A1")]
    path = Path("Route", here, most=9, onward=lambda picked: here if len(picked) < 3 else [])
    assert path.draw(Random(1)) == path.settle(["A1"] * 3) == ("A1", "A1", "A1")
