"""Finds what would keep the bot from working, and changes nothing."""

import asyncio
from collections.abc import Iterator

import discord

from bot.checkup import account, drawing, storage
from bot.checkup.findings import Finding
from bot.settings import Settings


def examine(settings: Settings) -> Iterator[Finding]:
    yield drawing.cairo()
    yield drawing.fonts()
    found, held = storage.database(settings)
    yield found
    if held:
        yield storage.schema(held)
        yield storage.backups(held)
    if settings.api:
        discord.http.Route.BASE = settings.api
    yield from asyncio.run(account.examine(settings.token, held.venues if held else {}))
