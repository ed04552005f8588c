"""Battle of Britain in Discord. Nothing here counts on what the computer happens to suggest."""

import io

import pytest
from click.testing import CliRunner
from PIL import Image

from bot.cli import main
from bot.demo.person import Person, buttons, selects
from games.battle_of_britain.decks import GermanDeck
from games.battle_of_britain.rules.setup import SetUp
from games.battle_of_britain.terms import BRITISH, COLOURS
from tests.e2e.duel import answers, pings, said, words
from tests.e2e.party import Party
from tests.e2e.test_records import whole_log

RED, BLUE, GREEN, YELLOW = COLOURS
RAIDERS = ["Bf 109E", "Bf 110C", "He 111H", "Ju 88A", "Ju 87B"]
DEFENDERS = ["Hurricane I", "Hurricane II", "Spitfire I", "Spitfire II", "Defiant I", "Ambush"]


@pytest.fixture
def deal(monkeypatch):
    """Changes the position as it stands after the set-up."""
    set_up = SetUp.run

    def dealing(change):
        def run(step, battle):
            set_up(step, battle)
            change(battle)

        monkeypatch.setattr(SetUp, "run", run)

    return dealing


async def seated(stage, scenario):
    """Ada is Red and Ben is Blue. The computer has any other seat."""
    ada, ben = Person(stage, "Ada"), Person(stage, "Ben")
    await ada.command("game new", stage.channel, game="battle-of-britain", scenario=scenario)
    party = await Party.at(stage, stage.channel.threads[-1], ada)
    party.people[BLUE] = ben
    await ben.press(party.posts[0], "Join as Blue")
    while free := [it for it in buttons(party.posts[0]) if it.startswith("Computer as")]:
        await ada.press(party.posts[0], free[0])
    return party


async def pick(party, seat, caption, *labels):
    prompt = party.prompt(seat)
    [select] = [it for it in selects(prompt) if it["placeholder"].startswith(caption)]
    assert not said(await party.people[seat].pick(prompt, select, *labels))


def ticked(prompt):
    return [it["label"] for it in selects(prompt)[0]["options"] if it.get("default")]


async def shown_to(party, seat):
    """All that commands tell a seat of the present, the words for its map among it."""
    person, texts = party.people[seat], []
    for command in ("hand", "status", "map"):
        for message in answers(await person.command(command)):
            texts += [words(message), *(it.description for it in message.attachments)]
    for start in ("", "airfields with "):
        texts += [it["name"] for it in await person.user.autocomplete("act", "orders", start)]
    return "\n".join(texts)


async def test_a_raid_and_a_placing_by_the_lists_and_then_the_role_passes(stage, deal):
    def known_hands(battle):
        battle.marker, battle.british_deck = BLUE, ["Hurricane I"] * 30
        battle.hands |= {RED: list(RAIDERS), BLUE: ["Do 17Z"] * 5, BRITISH: list(DEFENDERS)}
        battle.hands[GREEN], battle.hands[YELLOW] = ["Do 17Z"] * 5, []
        battle.german_deck = GermanDeck(["Do 17Z"] * 30)

    deal(known_hands)
    party = await seated(stage, "rotating-4")
    ada, ben = party.people[RED], party.people[BLUE]
    assert "(7.2.1): Name only one" in said(await ada.command("act", orders="swap 110, Stuka"))
    await pick(party, RED, "Swap first", "Bf 110C")
    await party.confirm(RED)
    assert "You give up Bf 110C, and draw Do 17Z." in words(party.prompt(RED))
    assert len(pings(ada.dms)) == 1

    await pick(party, RED, "Raid", "Radar")
    assert ticked(party.prompt(RED))
    await pick(party, RED, "Cards", "Bf 109E", "He 111H")
    await pick(party, RED, "Raid", "Airfields")
    assert ticked(party.prompt(RED)) == ["Bf 109E", "He 111H"]
    await ada.press(party.prompt(RED), "Done")
    assert "Raid the airfields with Bf 109E and He 111H." in words(party.prompt(RED))
    await party.confirm(RED)

    await pick(party, BLUE, "Place over", "Airfields")
    await pick(party, BLUE, "Cards", "Spitfire I", "Spitfire II")
    await pick(party, BLUE, "Place over", "Radar")
    await pick(party, BLUE, "Cards", "Hurricane I", "Hurricane II")
    assert "Airfields: Spitfire I and Spitfire II. Coming: " in words(party.prompt(BLUE))
    assert "Defiant" in await shown_to(party, BLUE)
    assert "Spitfire" not in await shown_to(party, RED)
    await party.confirm(BLUE)

    battle = (await party.table()).match.state
    assert battle.defender == GREEN and "Ju 87B" in battle.hands[RED]
    assert "RAF: Spitfire I and Spitfire II." in "\n".join(map(words, party.posts))
    shown = await shown_to(party, BLUE)
    assert "Defiant" not in shown and "Ju 87B" not in shown + await whole_log(ben)
    assert "Defiant" not in await shown_to(party, RED) + await whole_log(ada)


async def test_a_co_operative_game_to_its_result_replay_and_record(stage, tmp_path):
    party = await seated(stage, "co-op-2")
    await party.play()
    result = (await party.table()).match.result
    assert result.headline in words(party.posts[-1])
    [replay] = party.posts[-2].attachments
    assert Image.open(io.BytesIO(await replay.read())).n_frames > 2
    tally = "1 won, 0 drawn, 0 lost" if result.winner == "german" else "0 won"
    assert all([tally in await party.command(seat, "stats") for seat in (RED, BLUE)])
    assert not pings(party.posts[1:])

    [export] = answers(await party.people[RED].command("export", party.thread))
    (tmp_path / "record.json").write_bytes(await export.attachments[0].read())
    verdict = CliRunner().invoke(main, ["verify", str(tmp_path / "record.json"), "--rerun"])
    assert verdict.exit_code == 0 and "hidden draws and all" in " ".join(verdict.output.split())


async def test_a_shared_win_names_every_winner_and_counts_for_each(stage, deal):
    """11.1"""

    def level_and_spent(battle):
        battle.german_deck = GermanDeck([])
        battle.hands |= {seat: [] for seat in COLOURS}
        for seat in (RED, BLUE, GREEN):
            battle.scores[seat].british = 5

    deal(level_and_spent)
    party = await seated(stage, "rotating-4")
    await party.play()
    for message in (party.posts[-1], *(person.dms[-1] for person in party.people.values())):
        headline, winners = words(message).splitlines()[1:3]
        assert all(name in headline and name in winners for name in ("Red", "Blue", "Green"))
        assert all(f"<@{person.user.id}>" in winners for person in party.people.values())
        assert "Yellow" not in headline + winners
    for seat in (RED, BLUE):
        assert "1 won, 0 drawn, 0 lost" in await party.command(seat, "stats")
