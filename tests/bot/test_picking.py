"""The controls' logic, on a small decision that has every shape."""

import pytest

from bot.posts import MOST_ITEMS
from bot.prompts import fitting, picking
from bot.prompts.completion import completions
from bot.prompts.draft import Draft
from games.core.decisions import Decision, Verb
from games.core.orders import Order, Refusal
from games.core.shapes import Choice, Path, PickOne, PickSome

UNITS = [Choice(f"u{number}", f"Unit {number}") for number in range(60)]
WING = Choice("wing", "First wing", members=("u0", "u1", "u2"))
TOWNS = [Choice(f"t{number}", f"Town {number}") for number in range(200)]


class Errands(Decision):
    title = "Errands"

    def question(self):
        return "Well?"

    def blank(self):
        return {}

    def describe(self, plan):
        return [f"{key}: {value}" for key, value in plan.items()]

    def grammar(self):
        def send(plan, args):
            plan.update(dict.fromkeys(args[0], args[1][0]))

        def guard(plan, args):
            plan[args[0][0]] = "guarded"

        def onward(picked):
            return TOWNS[len(picked) : len(picked) + 2] if len(picked) < 3 else []

        def units(*_):
            return PickSome("Units", [WING, *UNITS], most=60)

        def town(*_):
            return PickOne("Town", TOWNS, lead="to")

        def gate(plan, _):
            return PickOne("Town", TOWNS * (list(plan.values()).count("guarded") < 2), lead="to")

        def route(*_):
            return Path("Route", TOWNS, least=2, most=9, onward=onward)

        return [
            Verb("send", "Send", [units, town], send),
            Verb("walk", "Walk", [route], lambda plan, args: plan.update(walk=args[0]), key=0),
            Verb("guard", "Guard", [gate], guard),
            Verb("rest", "Rest", [], lambda plan, _: plan.update(rest=True)),
        ]


DECISION = Errands(None)


def shown(draft):
    step = draft.steps[-1]
    return picking.page(picking.shape_at(DECISION, draft, step), step)


def pick(draft, *values, verb="send"):
    return picking.pick(DECISION, draft, verb, values)


def test_two_picks_make_the_usual_order_and_shorthand_is_expanded():
    draft = pick(pick(Draft(), "=wing", "=u1", "=u5"), "=t3")
    assert draft.orders == (Order.of("send", ["u0", "u1", "u2", "u5"], "t3"),)
    assert not draft.steps


def test_ticks_are_kept_across_pages_and_can_be_unticked():
    draft = pick(Draft(), "=u3", "=u4", picking.MORE)
    assert "=u30" in [item.value for item in shown(draft).items]
    draft = pick(pick(draft, "=u30", picking.MORE), picking.MORE)
    assert [item.value for item in shown(draft).items if item.ticked] == ["=u3", "=u4"]
    draft = pick(pick(draft, "=u4"), "=t0")
    assert draft.orders == (Order.of("send", ["u4", "u30"], "t0"),)


def test_paging_reaches_every_choice():
    draft, seen = pick(Draft(), "=u0"), set()
    for _ in range(9):
        assert len(shown(draft).items) <= MOST_ITEMS
        seen |= {item.value for item in shown(draft).items}
        draft = pick(draft, picking.MORE)
    assert seen == {picking.MORE, *(f"={town.value}" for town in TOWNS)}


def test_a_part_can_be_typed_instead():
    draft = picking.pick_typed(DECISION, pick(Draft(), "=u0"), "town 150", None)
    assert draft.orders == (Order.of("send", "u0", "t150"),)


def test_a_path_is_walked_stepped_back_and_finished_early():
    draft = pick(pick(Draft(), "=t0", verb="walk"), "=t1")
    assert picking.so_far(DECISION, draft) == [("Route", "Town 0 → Town 1")]
    draft = pick(draft.at(*draft.steps[:-1]), "=t2")
    assert picking.done(DECISION, draft).orders == (Order.of("walk", ["t0", "t2"]),)
    assert pick(draft, "=t3").orders == (Order.of("walk", ["t0", "t2", "t3"]),)


def test_a_verb_with_no_parts_is_an_order_at_once():
    assert picking.begin(DECISION, Draft(), "rest").orders == (Order("rest"),)


def test_an_order_is_removed_and_undo_brings_it_back():
    full = fitting.add_text(DECISION, Draft(), "rest; guard town 1")
    draft = picking.begin(DECISION, full, picking.REMOVE)
    assert [item.label for item in shown(draft).items] == ["rest", "guard to Town 1"]
    draft = pick(draft, "=1")
    assert draft.orders == (Order.of("guard", "t1"),)
    assert draft.undone().orders == full.orders


def test_a_suggestion_gives_way_to_the_player_but_their_own_orders_do_not():
    suggested = Draft().suggesting(
        (Order.of("guard", "t1"), Order.of("guard", "t2"), Order("rest"))
    )
    draft = fitting.add_text(DECISION, suggested, "guard town 7")
    assert draft.orders == (Order.of("guard", "t1"), Order("rest"), Order.of("guard", "t7"))
    assert pick(suggested, "=t7", verb="guard").orders == draft.orders
    with pytest.raises(Refusal, match="None is open"):
        fitting.add_text(DECISION, draft, "guard town 8; guard town 9")


@pytest.mark.parametrize("word", ["clear", "Pass"])
def test_typed_text_can_drop_the_suggestion(word):
    suggested = Draft().suggesting((Order.of("guard", "t1"),))
    draft = fitting.add_text(DECISION, suggested, f"{word}; rest")
    assert draft.orders == (Order("rest"),)
    assert draft.undone().orders == suggested.orders


def test_completion_keeps_what_was_typed_first():
    offers = completions(DECISION, Draft(), "guard Town 1")
    assert offers[:2] == ["guard Town 1", "guard Town 10"]
    assert len(offers) == MOST_ITEMS
