"""Answers, prompt ids, undo, resigning and migrations."""

import json

import pytest

from games.core.dice import seed_from
from games.core.events import heard_by
from games.core.match import Match
from games.core.orders import Order, Refusal
from tests.games.core.smugglers import CUSTOMS, PACK, SMUGGLER, Smugglers, at_sea, say, started


def test_settings_are_read_in_any_case_and_refused_by_name():
    game = Smugglers(PACK)
    match, _ = Match.start(game, seed_from(1), "COAST", {"Nights": " 3"})
    assert (match.state.scenario, match.state.options) == ("coast", {"nights": "3"})
    with pytest.raises(Refusal, match="Choose 2 or 3"):
        Match.start(game, seed_from(1), options={"nights": "4"})


@pytest.mark.parametrize(("seat", "cause"), [(SMUGGLER, "needs a route"), (CUSTOMS, "your move")])
def test_a_refused_answer_changes_nothing(seat, cause):
    match = at_sea()
    before = match.save()
    with pytest.raises(Refusal, match=cause):
        match.answer(seat, ())
    assert match.save() == before


def test_an_event_reaches_its_audience_alone():
    events = say(at_sea(), SMUGGLER, "Köln")
    assert [len(heard_by(seat, events)) for seat in (SMUGGLER, CUSTOMS, None)] == [1, 0, 0]


def test_a_prompt_keeps_its_id_while_the_other_seat_answers_or_orders_change():
    match = started()
    asked = match.prompt(CUSTOMS)
    say(match, SMUGGLER, "2")
    match.instruct(CUSTOMS, (Order.of("alarm", 2),))
    assert (match.prompt(CUSTOMS), match.prompt(SMUGGLER)) == (asked, None)


def test_prompt_ids_are_never_reused_across_undo_and_loading():
    match, seen = at_sea(), []
    for _ in range(2):
        seen.append(match.prompt(SMUGGLER))
        say(match, SMUGGLER, "Köln")
        seen.append(match.prompt(SMUGGLER))
        match = Match.load(match.game, match.save())
        match.undo(SMUGGLER)
    assert seen == sorted(set(seen))


def test_undo_steps_back_over_quiet_answers_one_at_a_time():
    match = at_sea()
    say(match, SMUGGLER, "Köln")
    say(match, SMUGGLER, "3")
    assert not match.can_undo(CUSTOMS)
    match.undo(SMUGGLER)
    assert (match.waiting, match.state.route) == ((SMUGGLER,), ("Köln",))
    match.undo(SMUGGLER)
    assert match.state == at_sea().state
    assert not match.can_undo(SMUGGLER)


@pytest.mark.parametrize("answers", [3, 4], ids=["a hand-off", "a roll"])
def test_undo_stops_for_both_seats_at(answers):
    match = at_sea()
    for text in ("Köln", "3", "3", "2")[:answers]:
        say(match, match.waiting[0], text)
    for seat in match.seats:
        with pytest.raises(Refusal, match="cannot reach back"):
            match.undo(seat)


def test_a_sealed_answer_comes_back_without_touching_the_other_seat():
    match = started()
    say(match, SMUGGLER, "2")
    match.instruct(CUSTOMS, (Order.of("alarm", 3),))
    asked = match.prompt(CUSTOMS)
    match.undo(SMUGGLER)
    assert match.state.bids == {}
    assert (match.prompt(CUSTOMS), match.view(CUSTOMS).alarm) == (asked, "3")


def test_resigning_ends_the_game_for_good():
    match = at_sea()
    say(match, SMUGGLER, "Köln")
    match.resign(CUSTOMS)
    assert (match.result.winner, match.waiting) == (SMUGGLER, ())
    for late in (match.undo, match.resign, match.decision):
        with pytest.raises(Refusal, match="game is over"):
            late(SMUGGLER)


class ThirdFormat(Smugglers):
    """As if format 1 had counted `crates` in dozens, and format 2 singly."""

    migrations = (
        lambda raw: raw.update(crates=raw["crates"] * 12),
        lambda raw: raw.update(landed=raw.pop("crates")),
    )


@pytest.mark.parametrize(("saved_format", "landed"), [(1, 24), (2, 2)])
def test_migrations_run_in_turn_from_the_saved_format_and_reach_undo(saved_format, landed):
    match = at_sea()
    say(match, SMUGGLER, "Köln")
    save = json.loads(match.save()) | {"format": saved_format}
    for state in (save["state"], *save["earlier"]):
        state["crates"] = state.pop("landed") + 2
    match = Match.load(ThirdFormat(PACK), json.dumps(save))
    assert (match.state.landed, json.loads(match.save())["format"]) == (landed, 3)
    match.undo(SMUGGLER)
    assert match.state.landed == landed


def test_a_save_from_a_newer_release_is_refused():
    newer, _ = Match.start(ThirdFormat(PACK), seed_from(1))
    with pytest.raises(Refusal, match="Upgrade"):
        Match.load(Smugglers(PACK), newer.save())


def test_a_rewind_restores_the_position_with_new_dice_and_new_prompts():
    match = at_sea()
    save, view, old = match.save(), match.view(SMUGGLER), match.state.dice.seed
    say(match, SMUGGLER, "Köln")
    asked = match.prompt(SMUGGLER)
    events = match.rewind(save, seed_from(99))
    assert match.view(SMUGGLER) == view
    assert match.prompt(SMUGGLER) > asked
    assert not match.can_undo(SMUGGLER)
    assert (match.state.dice.seed, match.state.dice.retired) == (seed_from(99), [old])
    assert [event.kind for event in heard_by(None, events)] == ["rewound"]
