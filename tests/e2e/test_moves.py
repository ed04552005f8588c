"""Making a move by each route, taking it back, and every kind of bad input."""

import asyncio
from datetime import timedelta

import pytest

from bot import referee, wire
from bot.addresses import read
from bot.demo.person import Person, buttons, controls, selects
from bot.prompts import panel
from bot.prompts.desk import Spent
from games.bomber_command import router
from games.bomber_command.plots import flyable, points_of
from games.bomber_command.terms import RaidKind
from tests.e2e.duel import BRITISH, GERMAN, Duel, answers, said, words


async def direct_route(duel):
    """The target, and the waypoints of the shortest legal route to it."""
    asked = await duel.desk(BRITISH)
    kit, target = asked.decision.kit, asked.view.targets[0].city
    return target, points_of(kit, router.direct(kit, RaidKind.MAIN, target))


async def image(message):
    return await message.attachments[0].read()


def labels(select):
    return [option["label"] for option in select["options"]]


async def test_the_british_player_gets_the_target_a_map_and_a_legal_plot(plotting):
    prompt, (target, _) = plotting.prompt(BRITISH), await direct_route(plotting)
    assert f"Plot the main force to {target}" in words(prompt)
    assert "__Suggested__\nRaid 1:" in words(prompt)
    assert prompt.attachments[0].description
    await plotting.confirm(BRITISH)
    assert (await plotting.table()).match.view(BRITISH).raids[0].plot.target == target


async def test_each_side_has_its_cards_explained_by_dm(duel):
    await duel.until_asked("draw")
    table = await duel.table()
    for seat, person in duel.people.items():
        hand, read = table.game.briefing(table.match.view(seat)).hand, map(words, person.dms)
        told = "\n".join(read)
        assert hand
        assert all(f"**{card.name}**: {card.text}" in told for card in hand)
        assert all(card.name in words(duel.prompt(seat)) for card in hand)


async def test_a_typed_plot_is_read_back_and_drawn_before_it_is_confirmed(plotting):
    ada, prompt = plotting.british, plotting.prompt(BRITISH)
    (target, route), suggested = await direct_route(plotting), await image(prompt)
    before = await plotting.save()
    sloppy = " - ".join(route).lower().replace("ü", "u").replace(" - ", ", ", 1)
    [reply] = answers(await ada.command("act", orders=f"clear; {sloppy}"))
    for message in (reply, prompt):
        assert "__Your draft__\nRaid 1:" in words(message)
        assert "Raid 2" not in words(message)
    assert await image(reply) == await image(prompt) != suggested
    assert await plotting.save() == before

    assert "Confirmed" in said(await ada.command("act", plotting.thread, orders="confirm"))
    [raid] = (await plotting.table()).match.view(BRITISH).raids
    assert (raid.plot.track[0], raid.plot.target) == (route[0], target)
    assert not prompt.components


async def test_typing_is_completed_by_hex_or_place(plotting):
    found = await plotting.british.user.autocomplete("act", "orders", "mosquito osnab")
    assert "mosquito Osnabrück" in [each["value"] for each in found]
    assert not await plotting.german.user.autocomplete("act", "orders", "mosquito osnab")


async def test_a_plot_is_picked_from_selects_with_a_step_back(plotting):
    ada, prompt = plotting.british, plotting.prompt(BRITISH)
    await ada.menu(prompt, "Clear")
    assert "Not ready to confirm" in words(prompt)
    assert "(4.0)" in said(await ada.press(prompt, "Confirm"))
    await ada.pick(prompt, selects(prompt)[0], labels(selects(prompt)[0])[1])
    first_legs = labels(selects(prompt)[0])
    await ada.pick(prompt, selects(prompt)[0], first_legs[-2])
    assert "Confirm" not in buttons(prompt)
    await ada.press(prompt, "Back")
    assert labels(selects(prompt)[0]) == first_legs
    for _ in range(8):
        if "Confirm" not in buttons(prompt):
            await ada.pick(prompt, selects(prompt)[0], labels(selects(prompt)[0])[0])
    await plotting.confirm(BRITISH)
    assert len((await plotting.table()).match.view(BRITISH).raids) == 1


async def test_a_crooked_leg_gets_the_nearest_legal_routes(plotting):
    ada, (target, route) = plotting.british, await direct_route(plotting)
    decision, kept = (await plotting.desk(BRITISH)).decision, await plotting.spelled(BRITISH)
    kit = decision.kit
    entry = next(each for each in kit.entries if not flyable(kit, each, kit.hex_of(target), None))
    crooked = " ".join([entry, *route[route.index(target) :]])
    [refusal] = answers(await ada.command("act", orders=crooked))
    assert "is not straight" in words(refusal)
    assert "4.2.1" in words(refusal)
    assert await plotting.spelled(BRITISH) == kept

    mend = labels(selects(refusal)[0])[0]
    await ada.pick(refusal, selects(refusal)[0], mend)
    assert (await plotting.spelled(BRITISH))[-1] == mend
    assert "Confirm" in buttons(refusal)
    assert words(refusal).endswith(plotting.prompt(BRITISH).embeds[0].description.replace("\\", ""))


async def test_a_whole_force_is_moved_in_three_taps_and_keeps_going(duel):
    await duel.until(lambda view: view.ask.kind == "fly")
    ben, prompt = duel.german, duel.prompt(GERMAN)
    await ben.command("act", orders="clear")
    await ben.pick(prompt, selects(prompt)[0], "All Ready")
    await ben.write(prompt, "berlin")
    await duel.confirm(GERMAN)
    missions = (await duel.table()).match.view(GERMAN).missions
    assert len(missions) >= 20
    assert {mission.box for mission in missions.values()} == {"Berlin"}


async def test_undo_steps_back_through_the_draft_then_the_answer_then_stops(duel):
    await duel.until_asked("draw")
    ben, prompt = duel.german, duel.prompt(GERMAN)
    suggested, deadline = await duel.spelled(GERMAN), (await duel.table()).sittings[GERMAN].due_at
    assert "Undo" not in buttons(prompt)
    await ben.write(prompt, f"clear; discard {labels(selects(prompt)[0])[0]}; draw 0")
    typed = await duel.spelled(GERMAN)
    await ben.menu(prompt, "Clear")
    await ben.press(prompt, "Undo")
    assert await duel.spelled(GERMAN) == typed != suggested

    await duel.confirm(GERMAN)
    await duel.stage.wait(timedelta(hours=1))
    waiting = ben.dms[-1]
    await ben.press(waiting, "Undo")
    assert not waiting.components
    assert await duel.spelled(GERMAN) == typed
    assert (await duel.table()).sittings[GERMAN].due_at == deadline

    await duel.confirm(GERMAN)
    waiting = ben.dms[-1]
    await duel.confirm(BRITISH)
    assert not waiting.components
    assert "Undo" not in buttons(duel.prompt(await duel.until(lambda _: True)))


async def test_a_plot_that_cannot_be_confirmed_is_offered_its_mends(plotting):
    ada, (_, route) = plotting.british, await direct_route(plotting)
    asked = await plotting.desk(BRITISH)
    kit = asked.decision.kit
    passed = router.direct(kit, RaidKind.MAIN, asked.view.targets[0].city).track
    city = next(it for at in passed for it in kit.cities_in(at) if it not in route)
    orders = f"clear; {' '.join(route)}; mosquito {city} {' '.join(route)}; confirm"
    refusal, _ = answers(await ada.command("act", orders=orders))
    assert "(4.4)" in words(refusal)
    await ada.pick(refusal, selects(refusal)[0], labels(selects(refusal)[0])[0])
    await plotting.confirm(BRITISH)


async def test_a_map_that_cannot_be_drawn_holds_up_no_prompt(stage, monkeypatch):
    monkeypatch.setattr(wire, "_drawn", None)
    monkeypatch.setattr(wire.logger, "disabled", True)
    duel = await Duel.begun(stage)
    assert not duel.prompt(BRITISH).attachments
    await duel.confirm(BRITISH)


@pytest.mark.parametrize(
    ("orders", "mend"),
    [
        ("C6 Z99 C6", "I do not know “Z99”"),
        ("mosquito Berlim", "Did you mean Berlin"),
        ("clear; @everyone **x** <#1>", "I do not know"),
    ],
)
async def test_a_typing_slip_changes_nothing_and_is_handed_back(plotting, orders, mend):
    ada, prompt = plotting.british, plotting.prompt(BRITISH)
    before = await plotting.save(), (await plotting.desk(BRITISH)).draft, words(prompt)
    results = [
        await ada.command("act", plotting.thread, orders=orders),
        await ada.write(prompt, orders),
    ]
    for [refusal] in map(answers, results):
        assert mend in words(refusal)
        assert refusal.embeds[0].footer.text == orders
        assert "@everyone" not in refusal.content
    assert (await plotting.save(), (await plotting.desk(BRITISH)).draft, words(prompt)) == before
    await plotting.confirm(BRITISH)


async def test_a_move_out_of_turn_is_refused(plotting):
    before = await plotting.save()
    result = await plotting.german.command("act", orders="confirm")
    assert "waiting for the British player" in said(result)
    assert await plotting.save() == before


async def test_somebody_elses_button_does_nothing(plotting):
    """No prompt is ever public, so the test has the bot post one in the thread."""
    thread = plotting.stage.client.get_partial_messageable(plotting.thread.id)
    await thread.send(view=wire.controls(panel.post(await plotting.desk(BRITISH)).rows))
    before, stray = await plotting.save(), plotting.posts[-1]
    for person in (plotting.german, Person(plotting.stage, "Cleo")):
        for label in ("Confirm", "Map", "Type…"):
            [refusal] = answers(await person.press(stray, label))
            assert "another player's" in refusal.content
            assert not refusal.attachments
    assert await plotting.save() == before


async def test_an_old_button_changes_nothing_and_is_brought_up_to_date(plotting):
    ada, home = plotting.british, plotting.prompt(BRITISH)
    old, older = [answers(await ada.command("status"))[-1] for _ in range(2)]
    before = await plotting.save()
    await ada.menu(home, "Suggest")
    assert "nothing changed" in said(await ada.press(old, "Confirm"))
    assert await plotting.save() == before
    assert old.components == home.components

    await ada.press(old, "Confirm")
    after = await plotting.save()
    assert "already been answered" in said(await ada.press(older, "Confirm"))
    assert not older.components
    assert await plotting.save() == after != before


async def test_a_double_click_counts_once(plotting):
    [confirm] = [
        each for each in controls(plotting.prompt(BRITISH)) if each.get("label") == "Confirm"
    ]
    room, user = plotting.stage.room, plotting.british.user.id
    count = "SELECT count(*) FROM log"
    before = await room.pool.fetchval(count)
    clicks = [referee.confirm(room, user, read(confirm["custom_id"]), None) for _ in range(2)]
    outcomes = await asyncio.gather(*clicks, return_exceptions=True)
    assert sum(isinstance(each, Spent) for each in outcomes) == 1
    assert await room.pool.fetchval(count) == before + 1


async def test_a_fault_in_the_middle_of_an_answer_rolls_it_back(plotting, monkeypatch):
    def fail(*_):
        raise KeyError("a secret")

    before = await plotting.save()
    with monkeypatch.context() as patch:
        patch.setattr("bot.settling.dispatches.ask", fail)
        patch.setattr("bot.faults.logger.disabled", True)
        reply = said(await plotting.british.press(plotting.prompt(BRITISH), "Confirm"))
    assert "went wrong" in reply
    assert "secret" not in reply
    assert await plotting.save() == before
    await plotting.confirm(BRITISH)
