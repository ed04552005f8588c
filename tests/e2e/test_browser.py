"""`opsroom demo --play` as a process of its own, clicked through in Chromium."""

import asyncio
import os
import re
import signal
import sys
from asyncio.subprocess import PIPE
from contextlib import asynccontextmanager

import pytest
from playwright.async_api import expect

from tests import chromium

HOSTILE = '<img src=x onerror="window.hacked=1"><script>window.hacked=1</script> **b** <b>'

expect.set_options(timeout=chromium.PATIENCE_MS)


@asynccontextmanager
async def demo(folder):
    """The address that it prints and opens. Ctrl-C must then leave nothing behind."""
    scratch = folder / "scratch"
    scratch.mkdir()
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "bot", "demo", "--play", "--seed", "1"),
        env=os.environ | {"TMPDIR": str(scratch), "BROWSER": "echo Opened %s"},
        stdout=PIPE,
        stderr=PIPE,
    )
    try:
        async with asyncio.timeout(chromium.PATIENCE_MS / 1000):
            line = (await process.stdout.readline()).decode()
            [address] = re.findall(r"^Play at (http://127\.0\.0\.1:\d+/#\S+)$", line)
            assert await process.stdout.readline() == f"Opened {address}\n".encode()
        [pid_file] = scratch.glob("*/data/postmaster.pid")
        postgres = int(pid_file.read_text().split()[0])
        yield address
    finally:
        if process.returncode is None:
            process.send_signal(signal.SIGINT)
        said = (await process.communicate())[1].decode()
        print(said)
    assert process.returncode == 0
    assert "Traceback" not in said
    assert not list(scratch.iterdir())
    with pytest.raises(ProcessLookupError):
        os.kill(postgres, 0)


async def settled(page):
    await page.wait_for_function(
        "() => window.simcordPreview?.ready && !window.simcordPreview.pendingAction", polling=250
    )


async def press(page, within, name, role="button"):
    await settled(page)
    await within.get_by_role(role, name=name).first.click()


async def check_map(page, message, alt):
    """The picture has been fetched and decoded, and is in sight."""
    image = message.get_by_role("img", name=re.compile(alt))
    await expect(image).to_be_in_viewport()
    await settled(page)
    assert await image.evaluate("it => it.decode().then(() => it.naturalWidth)") > 400


async def test_the_opening_of_the_first_lesson_in_a_browser(tmp_path):
    async with demo(tmp_path) as address, chromium.tab() as page:
        asked, errors = [], []
        page.on("request", lambda request: asked.append(request.url))
        page.on("pageerror", lambda error: errors.append(error))
        await page.goto(address)
        newest = page.locator(".channel-message").last
        await expect(newest).to_contain_text("Take station")
        await expect(page.get_by_role("log")).to_contain_text("· Lesson")
        await check_map(page, newest, "Set-up")

        await press(page, newest, "Fighter", "combobox")
        await press(page, page, "Red", "option")
        await expect(newest).to_contain_text("Fighter: Red")
        await press(page, newest, "Type…")
        await page.get_by_role("dialog").get_by_role("textbox").fill("1208")
        await press(page, page, "Submit")
        await press(page, newest, "Keep: ")
        await expect(newest).to_contain_text("Red starts in 1208")

        await press(page, newest, "Confirm")
        await expect(newest).to_contain_text("Turn 1")
        await expect(newest.get_by_role("button", name="Confirm")).to_be_in_viewport()
        await check_map(page, newest, "Red is in 1208")

        await page.get_by_role("textbox", name="Message").fill("/notes")
        await press(page, page, "/notes", "option")
        await press(page, page, "add", "option")
        await page.keyboard.insert_text(HOSTILE)
        await press(page, page, "Send")
        await expect(newest).to_contain_text(HOSTILE)
        assert not await newest.locator("img[src=x], script, b").count()
        assert await page.evaluate("window.hacked") is None

        origin = address.partition("#")[0]
        assert not [url for url in asked if not url.removeprefix("blob:").startswith(origin)]
        assert not errors
