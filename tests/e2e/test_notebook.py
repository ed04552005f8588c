"""Private notes, saved orders, and carrying on."""

from bot import notebook
from bot.demo.person import Person, selects
from games.core.standing import Standing
from tests.e2e.duel import BRITISH, GERMAN, Duel, answers, said, words


async def test_notes_are_one_seats_own_and_stay_text(duel):
    note = "**feint** @everyone'; DROP TABLE notes"
    result = await duel.british.command("notes", duel.thread, add=note)
    assert "\\*\\*feint\\*\\*" in answers(result)[0].content
    assert "@everyone" not in answers(result)[0].content
    await duel.british.command("notes", add="go north")

    assert "None yet" in said(await duel.german.command("notes"))
    assert "no seat" in said(await Person(duel.stage, "Cy").command("notes", duel.thread))
    assert "no note 3" in said(await duel.british.command("notes", remove=3, add="lost?"))
    left = said(await duel.british.command("notes", remove=1))
    assert "go north" in left
    assert "feint" not in left
    assert not any("feint" in words(each) for each in duel.posts + duel.german.dms)


async def test_notes_past_the_limit_are_refused_and_handed_back(duel, monkeypatch):
    monkeypatch.setattr(notebook, "MOST_NOTES", 1)
    await duel.british.command("notes", add="one")
    assert "Remove one to add: two" in said(await duel.british.command("notes", add="two"))


async def test_a_saved_plot_comes_back_whole_or_not_at_all(plotting):
    duel, ada = plotting, plotting.british
    await ada.command("act", orders="clear; main; gardening H3")
    plot = await duel.spelled(BRITISH)
    assert "Saved as" in said(await ada.command("saved keep", name="Über Helgoland"))

    await ada.command("act", orders="clear; main; mosquito Emden")
    await ada.command("saved use", name="uber helgoland")
    assert await duel.spelled(BRITISH) == plot
    assert "saved no" in said(await duel.german.command("saved use", name="Über Helgoland"))

    await duel.stage.room.pool.execute("UPDATE saved_orders SET orders = 'mosquito Kiel; main A1'")
    assert "mosquito Kiel; main A1" in said(await ada.command("saved use", name="Über Helgoland"))
    assert await duel.spelled(BRITISH) == plot

    await duel.confirm(BRITISH)
    assert "answers Plot" in said(await ada.command("saved use", name="Über Helgoland"))
    await ada.command("saved delete", name="ÜBER HELGOLAND")
    assert "saved no" in said(await ada.command("saved use", name="Über Helgoland"))


async def set_orders(duel, seat, text, table):
    person = duel.people[seat]
    [panel] = answers(await person.command("orders", table=table))
    await person.write(panel, text)
    await person.press(panel, "Save")


async def test_standing_orders_go_from_one_game_to_the_next(duel):
    ada, first = duel.british, str(duel.number)
    await set_orders(duel, BRITISH, "ask detection; policy pairs spend", first)
    await ada.command("saved keep", name="wary", what="standing orders")

    second = await Duel.begun(duel.stage, ada, duel.german)
    assert "Which table" in said(await ada.command("saved use", name="wary"))
    [panel] = answers(await ada.command("saved use", name="wary", table=str(second.number)))
    await ada.press(panel, "Save")
    standing = (await second.table()).match.view(BRITISH).standing
    assert standing == (await duel.table()).match.view(BRITISH).standing
    assert standing["pairs"].value == "spend"


async def test_a_player_who_carries_on_is_next_asked_after_the_bombs_fall(duel):
    await duel.until_asked("fly")
    await set_orders(duel, BRITISH, "carry on until bombs fall", str(duel.number))
    await duel.confirm(GERMAN)
    await duel.until(lambda view: view.seat == BRITISH)

    view = (await duel.table()).match.view(BRITISH)
    assert view.turn > 2
    assert view.bomb_markers
    story = "\n".join(words(each) for each in duel.british.dms)
    assert "Carrying on. Draw:" in story
    assert "You were carrying on until bombs fall." in story


async def test_a_policy_is_one_pick_and_can_be_limited_to_this_turn(duel):
    await duel.until_asked("fly")
    ben = duel.german
    [panel] = answers(await ben.command("orders"))
    if not any("policy to" in select["placeholder"] for select in selects(panel)):
        await ben.menu(panel, "A policy")
    [policies] = [select for select in selects(panel) if "policy to" in select["placeholder"]]
    await ben.pick(panel, policies, "Low fuel: stay")
    await ben.press(panel, "These changes for this turn only")
    await ben.press(panel, "Save")
    assert (await duel.table()).match.view(GERMAN).standing == {"fuel": Standing("stay", until=1)}

    in_force = set()

    def note(view):
        if view.seat == GERMAN:
            in_force.add((view.turn, "fuel" in view.standing))
        return view.turn == 2 and view.seat == GERMAN

    await duel.until(note)
    assert in_force == {(1, True), (2, False)}
    assert any("Expired: Low fuel" in words(each) for each in ben.dms)
    assert not any("Expired" in words(each) for each in duel.posts + duel.british.dms)
