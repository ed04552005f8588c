"""The machine's own Chromium, headless. Playwright never downloads a browser."""

import shutil
from contextlib import asynccontextmanager

from playwright.async_api import async_playwright

NAMES = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)
QUIET = (
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
)
PATIENCE_MS = 120_000


def find():
    if found := next(filter(None, map(shutil.which, NAMES)), None):
        return found
    raise FileNotFoundError("There is no Chromium on PATH. scripts/test installs it.")


@asynccontextmanager
async def tab():
    async with (
        async_playwright() as playwright,
        await playwright.chromium.launch(executable_path=find(), args=QUIET) as browser,
    ):
        page = await browser.new_page(
            viewport={"width": 1100, "height": 700}, reduced_motion="reduce"
        )
        page.set_default_timeout(PATIENCE_MS)
        yield page
