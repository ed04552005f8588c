"""After a soak: compares what the players did and were sent with what the database holds."""

import json
from collections import Counter

import msgspec

from bot.loopback.process import TOKEN
from bot.posts import plain
from db import history
from db.log import Deed
from games.core.events import EVERYONE
from games.core.match import Match

ENDING = "Dice seed: "
LONGEST_WHOLE = 1500
"""A longer event may be split between messages."""


def has_the_result(player):
    return any(ENDING in it.content for it in player.dms[-3:])


async def of(rig, games):
    wrong, log = list(rig.broken), rig.log
    if left := await rig.pool.fetch("SELECT table_id, seat, parked FROM outbox"):
        wrong.append(f"unsent: {[tuple(it) for it in left]}")
    entries = [json.loads(it) for it in log.splitlines() if not it.startswith("Invite")]
    wrong += [
        f"logged: {it}"
        for it in entries
        if it["level"] == "ERROR" and "discord" not in it["logger"]
    ]
    wrong += ["the token is in the log"] * (TOKEN in log)
    for game in games:
        table = await rig.room.table(game.party.number)
        logged = await history.entries(rig.pool, table.id)
        events = [event for entry in logged for event in entry.events]
        checks = (
            *_answers(game, table, logged),
            *_story(rig, game, table, events),
            *_leaks(rig, game, table, events, log),
        )
        wrong += [f"{table.name}: {it}" for it in checks]
    return wrong


def _answers(game, table, logged):
    """The log, played again from the seed, must give the saved game."""
    if not table.match.result:
        yield f"stuck, waiting for {table.match.waiting}"
    match, _ = Match.start(
        table.game, table.match.state.dice.seed, table.row.scenario, table.options
    )
    applied, stood_in = set(), set()
    for entry in logged[1:]:
        (applied if entry.deed == Deed.ANSWER else stood_in).add(
            (entry.seat, match.prompt(entry.seat))
        )
        match.answer(entry.seat, entry.answer)
    if msgspec.json.encode(match.state) != msgspec.json.encode(table.match.state):
        yield "the log does not lead to the save"
    if lost := game.receipts - applied:
        yield f"confirmed and lost: {lost}"
    if extra := applied - game.pressed:
        yield f"applied unasked: {extra}"
    late = sum(event.kind == "late" for entry in logged for event in entry.events)
    if late != len(game.overslept) or game.overslept - stood_in:
        yield f"{len(game.overslept)} deadlines were missed, and {late} fired"


def _channels(rig, game):
    stored = rig.discord.backend.messages
    public = [it for it in stored[game.party.thread].values() if not it.is_ephemeral]
    return {None: public} | {side: it.dms for side, it in game.party.players.items()}


def _story(rig, game, table, events):
    """Each reader is told each event that reaches it, in order, and as often as it happened."""
    for side, messages in _channels(rig, game).items():
        text, at = "\n".join(it.content for it in messages), 0
        heard = [
            plain(it.text) for it in events if it.reaches(side) and len(it.text) < LONGEST_WHOLE
        ]
        headline = plain(table.match.result.headline) if table.match.result else "\0"
        heard = [it for it in heard if not it.startswith(headline)]
        for told in heard:
            if (at := text.find(told, at)) < 0:
                yield f"{side or 'the thread'} was not told, or not in order: {told}"
                break
            at += len(told)
        if text.count(ENDING) > 1:
            yield f"{side or 'the thread'} was told the result twice"
        whole = "\n".join(heard)
        for told, count in Counter(it for it in heard if len(it) > 40).items():
            if text.count(told) > max(count, whole.count(told)):
                yield f"{side or 'the thread'} was told too often: {told}"


def _leaks(rig, game, table, events, log):
    seed = table.match.state.dice.seed
    secrets = [it for it in events if it.audience != EVERYONE and len(it.text) > 20]
    if seed in log or any(it.text in log for it in secrets):
        yield "a secret is in the log"
    for side, messages in _channels(rig, game).items():
        text = "\n".join(it.content for it in messages).partition(ENDING)[0]
        allowed = "\n".join(plain(it.text) for it in events if it.reaches(side))
        leaked = [
            it.text for it in secrets if plain(it.text) in text and plain(it.text) not in allowed
        ]
        if leaked or seed in text:
            yield f"leaked to {side or 'the thread'}: {leaked or 'the seed'}"
        if side is None and any(it.embeds for it in messages):
            yield "a draft or a receipt is in the thread"
