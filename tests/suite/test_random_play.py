"""Random play ends, conserves what it should, and survives saving, typing and undo."""

import re
from importlib import import_module

import msgspec
import pytest

from games.core import catalogue, typed
from games.core.match import Match
from tests.suite.recordings import (
    GAMES_A_SCENARIO,
    TABLES,
    particulars,
    positions,
    record,
    recordings,
    sampled_positions,
)

MOST_GAMES_TO_REACH_EVERY_STEP = 40

every_table = pytest.mark.parametrize("table", TABLES, ids=str)


@every_table
def test_random_games_end_with_a_result_and_figures(table):
    for recording in recordings(table):
        match = Match.load(table.game, recording.moves[-1].after)
        assert match.result.winner in (*table.game.sides(table.scenario), None)
        assert match.waiting == ()
        assert table.game.figures(match.state)


@every_table
def test_exactly_the_seats_waited_on_are_asked(table):
    for match, _ in positions(table):
        seats = (*match.seats, None)
        asked = {seat for seat in seats if table.game.decision(match.view(seat))}
        assert asked == set(match.waiting) != set()


@every_table
def test_cards_and_units_are_conserved(table):
    conserved = particulars(table.game_id).conserved
    for recording in recordings(table):
        start = conserved(Match.load(table.game, recording.moves[0].before).state)
        for move in recording.moves:
            assert conserved(Match.load(table.game, move.after).state) == start, move.events


@every_table
def test_saving_and_loading_at_every_decision_changes_nothing(table):
    for match, move in positions(table):
        assert match.save() == move.before
        assert move.make(match) == move.events
        assert match.save() == move.after


@every_table
def test_every_answer_can_be_typed_and_is_read_back_without_changing_the_game(table):
    for match, move in sampled_positions(table):
        decision = move.decision(match)
        plan = decision.read(move.answer)
        draft = ()
        for line in typed.spell(decision, move.answer):
            draft = typed.parse(decision, line, draft)
        assert decision.read(draft) == plan, typed.spell(decision, move.answer)
        assert decision.question() and all(decision.describe(plan))
        decision.sketch(plan)
        assert match.save() == move.before


@every_table
def test_a_view_survives_the_outbox(table):
    for match, move in positions(table):
        view = match.view(move.seat)
        frozen = msgspec.json.encode(view)
        thawed = msgspec.json.decode(frozen, type=table.game.view_type)
        assert msgspec.json.encode(thawed) == frozen
        assert table.game.briefing(thawed) == table.game.briefing(view)


@every_table
def test_undo_restores_the_position_and_never_crosses_a_roll(table):
    undone = 0
    for match, move in positions(table):
        before = Match.load(table.game, move.before).state
        move.make(match)
        if not move.standing and match.can_undo(move.seat):
            assert match.state.dice == before.dice
            match.undo(move.seat)
            before.standing = match.state.standing
            assert match.state == before
            undone += 1
    assert undone or not getattr(particulars(table.game_id), "UNDOES", True)


@every_table
def test_no_event_shows_a_raw_python_value(table):
    for recording in recordings(table):
        for event in (event for move in recording.moves for event in move.events):
            assert event.text and not re.search(r"\bNone\b(?! of)|[{}<>]|\['|\('", event.text)


@pytest.mark.parametrize("game_id", catalogue.ids())
def test_random_play_reaches_every_kind_of_step(game_id):
    """A game's `RARE_STEPS` are excused. Each names its own test, as `module::function`."""
    game, suite = catalogue.load(game_id), particulars(game_id)
    rare = getattr(suite, "RARE_STEPS", {})
    for name in rare.values():
        module, test = name.split("::")
        assert hasattr(import_module(f".{module}", suite.__package__), test), name
    unreached = set(game.steps) - rare.keys()

    tables = [table for table in TABLES if table.game_id == game_id]
    for recording in (each for table in tables for each in recordings(table)):
        unreached -= recording.reached
    for number in range(len(tables) * GAMES_A_SCENARIO, MOST_GAMES_TO_REACH_EVERY_STEP):
        if unreached:
            seed, table = divmod(number, len(tables))
            unreached -= record(game, tables[table].scenario, seed).reached
    assert not unreached, sorted(step.__name__ for step in unreached)
