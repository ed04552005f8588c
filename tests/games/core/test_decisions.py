from random import Random

import pytest

from games.core.decisions import MOST_ORDERS
from games.core.orders import Order, Refusal
from tests.games.core.smugglers import SMUGGLER, at_sea

ROUTE = Order.of("route", ["Köln"])
FORE, AFT = Order.of("load", "fore", "silk"), Order.of("load", "aft", "lace")


@pytest.fixture
def sailing():
    return at_sea().decision(SMUGGLER)


def test_an_order_replaces_only_the_one_with_its_key(sailing):
    tea = Order.of("load", "fore", "tea-1")
    assert sailing.add((FORE, AFT, ROUTE), tea) == (AFT, ROUTE, tea)


def test_an_order_overrules_only_one_that_it_leaves_with_no_effect(sailing):
    assert sailing.overruled((FORE, AFT), Order.of("load", "fore", "tea-1")) == FORE
    assert sailing.overruled((FORE, ROUTE), AFT) is None


def test_a_legal_draft_need_not_be_a_whole_answer(sailing):
    assert sailing.plan((FORE,)).holds == {"fore": ("silk",)}
    with pytest.raises(Refusal, match="needs a route"):
        sailing.read((FORE,))


@pytest.mark.parametrize(
    ("order", "cause"),
    [
        (Order.of("scuttle"), "Use route or load"),
        (Order.of("route", "Köln", "fast"), "more than “route” takes"),
        (Order.of("load", "fore"), "Name 1 to 3"),
        (Order.of("route", ["Köln", "Osnabrück"]), "next door"),
    ],
)
def test_a_malformed_order_is_refused(sailing, order, cause):
    with pytest.raises(Refusal, match=cause):
        sailing.add((), order)


def test_a_draft_has_a_limit(sailing):
    with pytest.raises(Refusal, match=f"at most {MOST_ORDERS}"):
        sailing.add((FORE,) * MOST_ORDERS, ROUTE)


def test_salvage_keeps_what_is_still_legal(sailing):
    assert sailing.salvage([FORE, Order.of("load", "aft", "gold"), ROUTE]) == (FORE, ROUTE)


def test_controls_walk_an_order_part_by_part(sailing):
    assert sailing.next_part((), Order.of("load"))[1].label == "Hold"
    assert sailing.next_part((), Order.of("load", "fore"))[1].label == "Goods"
    assert sailing.next_part((), FORE) == (FORE, None)


def test_random_answers_are_legal_varied_and_repeatable(sailing):
    answers = [sailing.random(Random(seed)) for seed in range(50)]
    assert all(sailing.read(answer).route for answer in answers)
    assert {order.verb for answer in answers for order in answer} == {"route", "load"}
    assert answers[7] == sailing.random(Random(7))
