"""One person plays each side of The Burning Blue against the computer, by a phone's controls."""

from datetime import timedelta

import pytest

from bot import wire
from bot.demo.person import Person, buttons, selects
from db import tables
from games.burning_blue.terms import LUFTWAFFE, RAF
from tests.e2e.duel import said, words


@pytest.fixture(autouse=True)
def undrawn(monkeypatch):
    """A map for every press would double the time, and the maps have tests of their own."""
    monkeypatch.setattr(wire, "render", lambda *_: (b"", "A map"))
    monkeypatch.setattr(wire, "animate", lambda *_: b"")


class Solo:
    def __init__(self, stage, ada, seat, number):
        self.stage, self.ada, self.seat, self.number = stage, ada, seat, number

    @classmethod
    async def seated(cls, stage, seat):
        ada, settings = Person(stage, "Ada"), {"game": "burning-blue", "opponent": "computer"}
        await ada.command("game new", stage.channel, side=seat, scenario="convoys", **settings)
        number = await tables.in_thread(stage.room.pool, stage.channel.threads[-1].id)
        solo = cls(stage, ada, seat, number)
        await solo.wait()
        return solo

    @property
    def prompt(self):
        [prompt] = self.ada.prompts()
        return prompt

    @property
    def text(self):
        return words(self.prompt)

    @property
    def lists(self):
        return [it["placeholder"].partition(":")[0] for it in selects(self.prompt)]

    @property
    def offered(self):
        """What the first list holds."""
        return [it["label"] for it in selects(self.prompt)[0]["options"]]

    async def match(self):
        return (await self.stage.room.table(self.number)).match

    async def view(self):
        return (await self.match()).view(self.seat)

    async def wait(self):
        """Until the computer has answered all that it is asked."""
        while set((await self.match()).waiting) - {self.seat}:
            await self.stage.wait(timedelta(seconds=5))

    async def pick(self, heading, *labels):
        """The first label from the list so headed, and the others from the lists that follow."""
        for label in labels:
            select = next(
                it for it in selects(self.prompt) if it["placeholder"].startswith(heading)
            )
            assert not said(await self.ada.pick(self.prompt, select, label))
            heading = ""

    async def press(self, label):
        assert not said(await self.ada.press(self.prompt, label))
        await self.wait()

    async def write(self, text):
        return said(await self.ada.write(self.prompt, text))

    def story(self):
        return "\n".join(map(words, self.ada.dms))

    def public(self):
        return "\n".join(map(words, self.stage.messages(self.stage.channel.threads[-1])))


async def test_the_luftwaffe_plots_by_place_names_and_calls_its_raid_home(stage):
    solo = await Solo.seated(stage, LUFTWAFFE)
    await solo.press("Confirm")
    await solo.pick("Other orders", "Clear")
    plots = (await solo.view()).staff.missions[0].plan.plots
    name, target = next((name, it.target) for name, it in plots.items() if it.target)
    raid = f"Raid {name}"

    await solo.pick("Route out", raid)
    waypoint = solo.offered[-2]
    await solo.pick("Waypoints out", waypoint)
    await solo.press("Done")
    await solo.pick("Height", raid, "angels 12")
    planned = solo.text
    assert f"→ {waypoint} → {target} →" in planned and "angels 12" in planned
    assert "in steps of 5 minutes" in await solo.write(f"time {name} 10:07")
    assert "I do not know “Narnia”" in await solo.write(f"route {name} via Narnia")
    assert not await solo.write(f"route {name} via dungeness, rye")
    assert f"→ Dungeness → Rye CH → {target} →" in solo.text
    await solo.press("Undo")
    assert solo.text == planned
    await solo.pick("Form-up time", raid)
    await solo.pick("Forms up at", solo.offered[4])
    await solo.press("Confirm")

    plot = (await solo.view()).staff.raids[name].plot
    assert (len(plot.out), plot.delay, plot.height) == (1, 4, 12)
    assert "Orders to the raids" in solo.text
    assert raid in solo.story() and raid not in solo.public()
    await solo.pick("Send home", raid)
    await solo.press("Keep: The whole raid")
    await solo.pick("A policy", "Stop for my orders: never")
    assert f"{raid}: turn for home." in solo.text
    await solo.press("Confirm")
    assert "for home, as ordered" in solo.story() and f"{target} is bombed" not in solo.story()
    assert not solo.ada.prompts() and f"{target} (" in solo.public()


async def test_the_raf_gives_orders_that_no_suggestion_undoes_and_runs_the_clock(stage):
    solo = await Solo.seated(stage, RAF)
    await solo.pick("Other orders", "Clear")
    assert "All start at their bases." in solo.text
    await solo.press("Confirm")

    assert "Intercept a raid" not in solo.lists
    assert "No raid is on the table" in await solo.write("intercept 32 hostile 1")
    assert "32 Sqn is not in the air" in await solo.write("pancake 32")
    await solo.pick("Other orders", "Clear")
    first, second, third, *_ = solo.offered
    await solo.pick("Orbit a place", first)
    post = solo.offered[0]
    await solo.pick("Orbit", post, "angels 20")
    assert not await solo.write(f"{second} orbit Maidstone")
    assert f"{first}: scramble now, orbit {post} at angels 20" in solo.text
    assert f"{second}: scramble in turn, orbit Maidstone" in solo.text
    given = {name.removesuffix(" Sqn") for name in (first, second)}
    await solo.press("Confirm")
    orders = {name: (await solo.view()).desk.orders[name] for name in given}

    while "Intercept a raid" not in solo.lists:
        await solo.press("Confirm")
    await solo.pick("Intercept a raid", third)
    if "Keep: Above it" not in buttons(solo.prompt):
        await solo.pick("Raid", solo.offered[0])
    await solo.press("Keep: Above it")
    assert "intercept Hostile" in solo.text
    await solo.pick("Run the clock", "The next turn")
    await solo.press("Confirm")

    assert orders.items() <= (await solo.view()).desk.orders.items()
    assert f"Scramble {first} from" in solo.public() and "Raid A" not in solo.story()
    await solo.pick("Run the clock", "The end")
    await solo.press("Confirm")
    assert not solo.ada.prompts() and "its response level was" in words(solo.ada.dms[-1])
