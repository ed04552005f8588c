"""Finding players, rematches and matches, and tables of one to four seats."""

import discord
import pytest

from bot.demo.person import Person, buttons
from bot.timing.durations import DAY, HOUR
from tests.e2e.convoy import NAVY, PIRATES, WOLVES
from tests.e2e.duel import GAME, answers, said, words
from tests.e2e.party import Party


def notified(stage, channel):
    """The users and the roles that each message sent to the channel was allowed to ping."""
    path = f"/channels/{channel.id}/messages"
    sent = [it.json["allowed_mentions"] for it in stage.env.http_requests if it.path == path]
    return [{int(id_) for kind in ("users", "roles") for id_ in it.get(kind, ())} for it in sent]


async def test_an_open_table_is_listed_pings_the_role_and_is_joined_from_the_list(sea, moderator):
    role, ben = sea.guild.create_role("Players", mentionable=True), Person(sea, "Ben")
    await sea.env.settle()
    await moderator.command("mod settings", sea.channel, role=role)
    first, second = await Party.opened(sea), await Party.opened(sea, time="2 days")
    await Party.opened(sea, challenge=moderator.member)
    assert notified(sea, sea.channel) == [{role.id}, set()]
    await sea.wait(HOUR)
    await Party.opened(sea, opponent="computer")
    await second.people[NAVY].press(second.posts[0], "Close table")
    await Party.opened(sea, time="3d+4h")
    assert notified(sea, sea.channel)[2:] == [{role.id}]

    listing, hint = answers(await ben.command("game list", sea.channel))
    assert buttons(listing) == ["Atlantic 5 · Wolves", "Atlantic 1 · Wolves"]
    assert "Chess clock: 3 days each" in listing.content and f"<@&{role.id}>" in hint.content
    assert f"<#{first.thread.id}>" in said(await ben.press(listing, "Atlantic 1 · Wolves"))
    assert ben.prompts() and not first.posts[0].components
    assert "is taken" in said(await ben.press(listing, "Atlantic 1 · Wolves"))

    hidden = {sea.guild.default_role: discord.PermissionOverwrite(view_channel=False)}
    staff = sea.guild.create_text_channel("staff", overwrites=hidden)
    await sea.env.settle()
    await sea.room.pool.execute("UPDATE tables SET channel_id = $1", staff.id)
    assert "No table has a free seat" in said(await ben.command("game list", sea.channel))


async def test_a_server_sets_its_channel_and_defaults(sea, moderator):
    barred = {sea.guild.default_role: discord.PermissionOverwrite(attach_files=False)}
    general = sea.guild.create_text_channel("general")
    bare = sea.guild.create_text_channel("no-pictures", overwrites=barred)
    await sea.env.settle()

    async def settings(**options):
        return said(await moderator.command("mod settings", general, **options))

    assert "I need Attach Files" in await settings(channel=bare)
    assert "not everyone" in await settings(role=sea.guild.default_role)
    assert "has no unit" in await settings(channel=sea.channel, time="48")
    assert "where they are asked for" in await settings()
    await settings(channel=sea.channel, time="48h", timeout="wait")
    for options, limit in (({}, 2 * DAY), ({"time": "3h"}, 3 * HOUR)):
        await Person(sea, "Ada").command("game new", general, game="convoy", **options)
        row = (await (await Party.at(sea, sea.channel.threads[-1])).table()).row
        assert (row.time_limit, row.timeout, general.threads) == (limit, "wait", [])
    assert "1 day for each move, then the computer" in await settings(reset=True)

    thread = sea.channel.threads[-1]
    await moderator.press(answers(await moderator.command("mod end", thread))[0], "End it")
    assert "Closed" in sea.messages(thread)[0].content


async def test_a_challenge_keeps_its_seat_and_can_be_declined(sea):
    ada, ben, cleo = (Person(sea, name) for name in ("Ada", "Ben", "Cleo"))
    party = await Party.opened(sea, ada, challenge=ben.member)
    assert ben.user.id in notified(sea, party.thread)[0]
    assert "kept for someone else" in said(await cleo.press(party.posts[0], "Join as Wolves"))
    assert "none is kept for you" in said(await cleo.press(party.posts[0], "Decline"))
    await ben.press(party.posts[0], "Decline")
    assert (await party.table()).row.status == "cancelled"
    assert notified(sea, party.thread)[-1] >= {ada.user.id}

    party = await Party.opened(sea, ada, challenge=ben.member)
    await ben.press(party.posts[0], "Join as Wolves")
    assert ben.prompts()
    for options, cause in (
        ({"challenge": ada.member}, "yourself"),
        ({"challenge": ben.member, "opponent": "computer"}, "one other seat"),
        ({"challenge": ben.member, "scenario": "arctic"}, "nobody to challenge"),
        ({"match": True, "scenario": "indies"}, "A match needs two sides"),
    ):
        assert cause in said(await ada.command("game new", sea.channel, game="convoy", **options))
    assert len(sea.channel.threads) == 2


async def test_a_rematch_swaps_whole_teams_and_keeps_the_terms(sea):
    party = await Party.begun(sea, options="crews=double days=1", time="3d+4h", timeout="wait")
    ada, ben, cleo, dev = party.people.values()
    assert "Navy__ · Escort:" in party.posts[0].content
    await party.command("escort", "act", orders="count 20; confirm")
    await party.play()
    assert f"Winner: {ada.user.mention} and {ben.user.mention} (Navy)" in party.posts[-1].content
    ladder = said(await dev.command("ladder", sea.channel, game="convoy")).splitlines()[1:]
    assert ["1 won" in line for line in ladder] == [True, True, False, False]
    assert "Beta: 0 won, 0 drawn, 1 lost" in await party.command("beta", "stats")

    assert "no seat" in said(await Person(sea, "Eve").press(party.offering("Rematch"), "Rematch"))
    for person in (ben, ben, ada, cleo, dev):
        assert "Atlantic 2" in said(await person.press(party.offering("Rematch"), "Rematch"))
    [_, thread] = sea.channel.threads
    again = await Party.at(sea, thread, cleo, dev, ada, ben)
    assert list(again.people) == list(party.people)
    old, new = await party.table(), await again.table()
    assert (new.options, new.time, new.row.status) == (old.options, old.time, "playing")


@pytest.fixture
async def match(sea):
    first = await Party.begun(sea, match=True, options="days=1")
    return first, await Party.at(sea, sea.channel.threads[1], *first.people.values())


async def test_a_match_is_two_games_with_sides_swapped_and_scores_summed(match):
    first, second = match
    ada, ben = first.people.values()
    assert second.people == {WOLVES: ada, NAVY: ben}
    untouched = await second.save()
    await ada.write(first.prompt(NAVY), "count 20")
    await first.confirm(NAVY)
    assert await second.save() == untouched and second.prompt(WOLVES)

    await first.play()
    assert "The match is decided when" in first.posts[-1].content
    await second.command(NAVY, "act", orders="count 6; confirm")
    await second.play()
    one, two = [(await each.table()).match.result for each in match]
    assert (one.winner, two.winner) == (NAVY, NAVY)
    for last in (second.posts[-1], ada.dms[-1], ben.dms[-1]):
        assert f"Match winner:** {ada.user.mention}" in last.content
        assert f"(Wolves): {one.scores[NAVY] + two.scores[WOLVES]} points" in last.content

    await ben.press(ben.dms[-1], "Rematch")
    await ada.press(first.offering("Rematch"), "Rematch")
    assert len(first.stage.channel.threads) == 4 and len(ada.prompts()) == 2


async def test_resigning_one_game_of_a_match_hides_no_score(match):
    first, second = match
    await first.command(NAVY, "act", orders="count 20; confirm")
    await first.play()
    await second.ask_and_press(WOLVES, "resign", "Resign")
    assert f"Match winner:** {second.people[NAVY].user.mention}" in second.posts[-1].content


async def test_a_match_with_an_abandoned_game_has_no_result(match):
    first, second = match
    await first.agree("abandon")
    await second.play()
    assert "The match has no result" in second.posts[-1].content


async def test_closing_a_match_closes_both_games(sea):
    party = await Party.opened(sea, match=True)
    ada, second = party.people[NAVY], await Party.at(sea, sea.channel.threads[1])
    assert not second.posts[0].components
    [listing] = answers(await ada.command("game list", sea.channel))
    assert buttons(listing) == ["Atlantic 1 · Wolves"]
    await ada.press(answers(await ada.command("resign", second.thread))[0], "Close table")
    assert "in no game" in said(await ada.command("games"))


async def test_a_solo_game_begins_at_once_agrees_at_once_and_is_not_rated(sea):
    party = await Party.opened(sea, scenario="arctic", options="days=1")
    assert "No time limit" in party.posts[0].content
    await party.confirm(NAVY)
    for what in ("pause", "resume", "rewind"):
        assert "Agreed" in await party.command(NAVY, "propose", what=what)
    await party.play()
    assert "A loss." in party.posts[-1].content
    assert (await party.command(NAVY, "stats")).endswith("Navy, solo: 0 won, 0 drawn, 1 lost")
    ada = party.people[NAVY]
    await ada.press(ada.dms[-1], "Play again")
    assert ada.prompts()


async def test_a_late_solo_player_loses_one_turn_and_not_the_game(sea):
    party = await Party.opened(sea, scenario="arctic", time="1 day")
    await sea.wait(DAY)
    assert ((await party.table()).row.turn, await party.due(NAVY)) == (2, DAY)
    await party.confirm(NAVY)


async def test_a_seated_player_leaves_or_gives_a_free_seat_to_the_computer(sea):
    party, ben = await Party.opened(sea, scenario="indies", side="Pirates"), Person(sea, "Ben")
    notice = party.posts[0]
    assert "Only a player seated" in said(await ben.press(notice, "Computer as Navy"))
    await ben.press(notice, "Join as Wolves")
    await ben.press(notice, "Leave seat")
    await ben.press(notice, "Join as Navy")
    await ben.press(notice, "Computer as Wolves")
    assert "Wolves: the computer" in notice.content and not notice.components
    assert (await party.table()).match.waiting == (NAVY, PIRATES)


async def test_of_three_who_resign_or_forfeit_only_the_last_ends_the_game(sea):
    party = await Party.begun(sea, scenario="indies", timeout="forfeit")
    await party.ask_and_press(NAVY, "resign", "Resign")
    await party.move(PIRATES)
    await sea.wait(DAY)
    table = await party.table()
    assert table.people == [PIRATES] == list(table.match.waiting)
    assert not party.prompts(NAVY) and not party.prompts(WOLVES)
    assert "forfeits on time" in "".join(map(words, party.posts))

    await party.ask_and_press(PIRATES, "resign", "Resign")
    assert "No winner" in party.posts[-1].content
    for seat in party.people:
        assert "0 won, 0 drawn, 1 lost" in await party.command(seat, "stats")


async def test_a_team_mate_plays_on_with_the_computer(sea):
    party = await Party.begun(sea, scenario="arctic", options="crews=double days=1")
    await party.ask_and_press("escort", "resign", "Resign")
    await party.play()
    assert (await party.table()).row.ending == "played"
    assert "Nobody is rated" in await party.command("merchant", "ladder", game="convoy")


async def test_a_friend_joins_ones_own_side_against_the_computer(sea):
    ben = Person(sea, "Ben")
    party = await Party.opened(
        sea, options="crews=double", side="wolves", opponent="computer", challenge=ben.member
    )
    await ben.press(party.posts[0], "Join as Beta")
    assert (await party.table()).people == ["alpha", "beta"]


async def test_what_is_offered_suits_the_game_scenario_and_options_picked(sea):
    ada = Person(sea, "Ada")

    async def offers(option, **given):
        found = await ada.member.autocomplete(sea.channel, "game new", option, "", **given)
        return [each["value"] for each in found]

    assert not await offers("scenario")
    assert await offers("scenario", game="Convoy") == ["atlantic", "arctic", "indies"]
    assert await offers("options", game="convoy") == ["days=1", "crews=double"]
    assert await offers("side", game=GAME) == ["british", "german"]
    assert await offers("side", game="convoy", scenario="indies") == [NAVY, WOLVES, PIRATES]
    crews = await offers("side", game="convoy", scenario="arctic", options="crews=double")
    assert crews == ["escort", "merchant"]
    assert not await offers("side", game="convoy", scenario="berlin")
