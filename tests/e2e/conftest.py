import sys

import discord
import pytest

from bot.demo.person import Person
from bot.demo.stage import Stage
from games.core import catalogue
from games.core.packs import Pack
from tests import discord_rules
from tests.e2e import convoy
from tests.e2e.duel import Duel
from tests.e2e.party import Party


@pytest.fixture
async def stage(dsn, no_logged_errors):
    async with Stage.set(dsn) as stage:
        yield stage
        sent = stage.env.backend.http_requests
        assert not [
            fault for it in sent for fault in discord_rules.faults(it.method, it.path, it.json)
        ]


@pytest.fixture
async def duel(stage):
    return await Duel.begun(stage)


@pytest.fixture
async def plotting(duel):
    """The British player is asked for the plot."""
    await duel.until_asked("plot")
    return duel


@pytest.fixture
def sea(stage, monkeypatch):
    """The stage, with Convoy in the catalogue."""
    game, ids, load = convoy.Convoy(Pack({})), catalogue.ids(), catalogue.load
    monkeypatch.setattr(catalogue, "ids", lambda: [*ids, game.id])
    monkeypatch.setattr(catalogue, "load", lambda it, *a: game if it == game.id else load(it, *a))
    monkeypatch.setitem(sys.modules, "renderers.convoy", convoy)
    return stage


@pytest.fixture
async def party(sea):
    """Ada and Ben have bid, and the game waits for Ada, who is the Navy."""
    party = await Party.begun(sea)
    await party.move(convoy.NAVY, convoy.WOLVES)
    return party


@pytest.fixture
async def moderator(stage):
    role = stage.guild.create_role("Mods", permissions=discord.Permissions(manage_threads=True))
    person = Person(stage, "Mo", roles=[role])
    await stage.env.settle()
    return person
