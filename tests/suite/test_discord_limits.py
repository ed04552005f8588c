"""Discord's limits hold for the prompts that random play reaches, and each can be worked."""

import re
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from random import Random

import msgspec
import pytest

from bot import reports, story, wire
from bot.addresses import DraftAddress, read
from bot.people import notices
from bot.posts import Post, Select, pages
from bot.prompts import panel, picking, wording
from bot.prompts.completion import completions
from bot.prompts.desk import Desk
from bot.prompts.draft import Draft
from bot.table import Table
from db.drafts import Kind
from db.seats import SeatRow
from db.sittings import Sitting
from db.tables import TableRow
from games.core.calls import Calls
from games.core.guide import guide_to
from games.core.orders import Refusal
from tests.suite.recordings import TABLES, positions, recordings, sampled_positions

NOW = datetime(2026, 1, 1, tzinfo=UTC)
HUGE = 10**9
SNOWFLAKE = 2**63 - 1
MOST_PICKS = 6
IN_BRACKETS = re.compile(r"\((\d+(?:\.\d+)+)[,)]")


def length(text):
    """Counted in UTF-16, which is never the shorter way."""
    return len(text.encode("utf-16-le")) // 2


def check(post):
    """The numbers are Discord's, written out so that a slip in the bot's own copies shows."""
    assert length(post.text) <= 2000
    if post.card:
        embed = wire.embed(post.card)
        assert length(embed.title or "") <= 256
        assert 0 < length(embed.description) <= 4096
        assert len(embed) <= 6000
    rows = wire.controls(post.rows).to_components()
    assert len(rows) == len(post.rows) <= 5
    controls = [control for row in rows for control in row["components"]]
    ids = [control["custom_id"] for control in controls]
    assert len(set(ids)) == len(ids)
    assert all(length(each) <= 100 and str(read(each)) == each for each in ids)
    assert all(1 <= len(row["components"]) <= 5 for row in rows)
    for control in controls:
        if "options" in control:
            check_select(control)
        else:
            assert 1 <= length(control["label"]) <= 80


def check_select(select):
    options = select["options"]
    assert length(select["placeholder"]) <= 150
    assert 0 <= select["min_values"] <= select["max_values"] <= len(options) <= 25
    assert sum(option["default"] for option in options) <= select["max_values"] >= 1
    assert len({option["value"] for option in options}) == len(options)
    for option in options:
        assert 1 <= length(option["label"]) <= 100
        assert 1 <= length(option["value"]) <= 100
        assert length(option.get("description", "")) <= 100


def check_explain_button(post):
    buttons = [button for row in post.rows if isinstance(row, list) for button in row]
    assert [button.label for button in buttons].count("What does this mean?") == 1


def table_for(match):
    game, scenario = match.game, match.state.scenario
    options, clock = msgspec.json.encode(match.state.options), (timedelta(59, 86340),) * 2
    row = TableRow(HUGE, game.id, scenario, options, "", 1, 1, SNOWFLAKE, 1, "", NOW, *clock)
    seats = {seat: SeatRow(seat, side, SNOWFLAKE) for seat, side in match.seating.items()}
    table = Table(row, game, seats, dict.fromkeys(match.waiting, Sitting(NOW, since=NOW)))
    table.match = match
    return table


def wander(desk, rng):
    """The posts on the way through one order, picked at random from the selects."""
    decision, draft = desk.decision, desk.draft
    verbs = [verb.name for verb in decision.open_verbs(draft.orders)]
    verbs += [picking.REMOVE] * bool(draft.orders)
    if not verbs:
        return
    with suppress(Refusal):
        draft = picking.begin(decision, draft, rng.choice(verbs))
        for _ in range(MOST_PICKS):
            midway = Desk(desk.table, desk.address, desk.view, decision, draft)
            post = panel.post(midway)
            check_explain_button(post)
            yield post
            if not draft.steps:
                return
            yield wording.explanation(midway)
            select = post.rows[0]
            assert isinstance(select, Select)
            ticked = rng.sample(select.items, rng.randint(1, min(3, select.most)))
            draft = picking.pick(decision, draft, "", [item.value for item in ticked])


@pytest.mark.parametrize("played", TABLES, ids=str)
def test_every_prompt_fits(played):
    rng, checked, guide = Random(0), 0, guide_to(played.game)
    explained, cited = set(), set()
    for match, move in sampled_positions(played):
        table, decision = table_for(match), move.decision(match)
        kind = Kind.ORDERS if move.standing else Kind.MOVE
        address = DraftAddress(HUGE, move.seat, kind, HUGE, HUGE)
        draft = Draft(move.answer, suggested=move.answer, explained=True)
        desk = Desk(table, address, match.view(move.seat), decision, draft)
        posts = [panel.post(desk), *wander(desk, rng)]
        check_explain_button(posts[0])
        if (subject := guide.subject(decision)) not in explained:
            assert subject, f"{decision.title} has no explanation"
            explained.add(subject)
            posts.append(wording.explanation(desk))
        if isinstance(decision, Calls):
            cited.update(call.rule for call in decision.docket.calls)
        posts.append(Post(card=wording.receipt(decision, decision.plan(move.answer), "Confirmed")))
        texts = [*reports.status(table, move.seat, NOW), *reports.hand(table, move.seat)]
        texts += pages(table.heading(move.seat), story.told(move.events))
        for post in [*posts, *map(Post, texts)]:
            check(post)
            checked += 1
        offers = completions(decision, desk.draft, "")
        assert len(offers) <= 25
        assert all(1 <= length(offer) <= 100 for offer in offers)
    assert checked
    assert not [rule for rule in cited if rule and not guide.covering(rule)]


@pytest.mark.parametrize("played", TABLES, ids=str)
def test_every_rule_that_an_event_cites_is_explained(played):
    cited = set()
    for opening, moves, _ in recordings(played):
        for event in (*opening, *(event for move in moves for event in move.events)):
            cited.update(re.findall(r"\d+(?:\.\d+)*", event.rule), IN_BRACKETS.findall(event.text))
    assert cited
    assert not [rule for rule in cited if not guide_to(played.game).covering(rule)]


@pytest.mark.parametrize("played", TABLES, ids=str)
def test_the_opening_notice_fits(played):
    match, _ = next(positions(played))
    table = table_for(match)
    table.seats = {it: SeatRow(it, side, invited=SNOWFLAKE) for it, side in match.seating.items()}
    check(notices.notice(table))
