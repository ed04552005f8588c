"""Whether Discord takes the token, and what the bot may do in each server.

It only reads, and never joins the gateway, so it costs none of the day's logins.
"""

import asyncio

import aiohttp
import discord

from bot.checkup.findings import Finding, Verdict
from bot.client import PERMISSIONS
from games.core.words import listed

PATIENCE_SECONDS = 60
PORTAL = "https://discord.com/developers/applications"
TROUBLE = (discord.HTTPException, aiohttp.ClientError, OSError)


async def examine(token: str, venues: dict[int, int]) -> list[Finding]:
    """`venues` gives the channel that a server has chosen for its tables."""
    mend = f"Choose Reset Token on the Bot page at {PORTAL}, and put it in .env."
    if not token:
        return [Finding(Verdict.FAIL, "Token", f"DISCORD_TOKEN is not set. {mend}")]
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    async with discord.Client(intents=discord.Intents(guilds=True)) as client:
        try:
            await asyncio.wait_for(client.login(token), PATIENCE_SECONDS)
        except (discord.LoginFailure, ValueError):
            return [Finding(Verdict.FAIL, "Token", f"Discord rejected DISCORD_TOKEN. {mend}")]
        except TROUBLE as error:
            return [Finding(Verdict.FAIL, "Token", _unanswered(error))]
        found = [_application(client)]
        try:
            return found + await _servers(client, venues)
        except TROUBLE as error:
            return [*found, Finding(Verdict.FAIL, "Permissions", _unanswered(error))]


def _application(client: discord.Client) -> Finding:
    assert client.application and client.user
    text = f"Discord knows it as {client.user.name}."
    if client.application.interactions_endpoint_url:
        text += f" No command can reach it: clear its Interactions Endpoint URL at {PORTAL}."
        return Finding(Verdict.FAIL, "Token", text)
    return Finding(Verdict.OK, "Token", text)


async def _servers(client: discord.Client, venues: dict[int, int]) -> list[Finding]:
    assert client.application_id
    servers = [each async for each in client.fetch_guilds(limit=None, with_counts=False)]
    if not servers:
        link = discord.utils.oauth_url(client.application_id, permissions=PERMISSIONS)
        return [Finding(Verdict.NOTE, "Permissions", f"It is in no server. Invite it: {link}")]
    found = []
    for server in servers:
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                fault = await _fault(client, server.id, venues.get(server.id))
        except discord.HTTPException as error:
            fault = _unanswered(error)
        if fault:
            found.append(Finding(Verdict.FAIL, "Permissions", f"{server.name}: {fault}"))
    if well := len(servers) - len(found):
        text = f"It can open tables in {well} server{'s' * (well != 1)}."
        found.insert(0, Finding(Verdict.OK, "Permissions", text))
    return found


async def _fault(client: discord.Client, server: int, venue: int | None) -> str | None:
    """What the server's chosen channel lacks or, with none chosen, its best channel."""
    assert client.user
    guild = await client.fetch_guild(server, with_counts=False)
    me = await guild.fetch_member(client.user.id)
    channels = [it for it in await guild.fetch_channels() if isinstance(it, discord.TextChannel)]
    lacking = {
        channel: [name for name, lacked in PERMISSIONS & ~channel.permissions_for(me) if lacked]
        for channel in [it for it in channels if it.id == venue] or channels
    }
    if not lacking:
        return "It sees no text channel. Make one, or let it view one."
    best = min(lacking, key=lambda channel: len(lacking[channel]))
    if not lacking[best]:
        return None
    # discord.py gives View Channel under its old name.
    names = (it.replace("read_messages", "view_channel") for it in lacking[best])
    return f"Grant it {listed(it.replace('_', ' ').title() for it in names)} in #{best.name}."


def _unanswered(error: Exception) -> str:
    """The error's own text is left out, since it can quote the request's headers."""
    if isinstance(error, discord.HTTPException):
        return f"Discord answered HTTP {error.status}, code {error.code}. Try again later."
    return f"Cannot reach Discord ({type(error).__name__}). Check the network."
