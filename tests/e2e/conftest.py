import pytest

from bot.demo.stage import Stage
from tests.e2e.duel import Duel


@pytest.fixture
async def stage(dsn, no_logged_errors):
    async with Stage.set(dsn) as stage:
        yield stage


@pytest.fixture
async def duel(stage):
    return await Duel.begun(stage)


@pytest.fixture
async def plotting(duel):
    """The British player is asked for the plot."""
    await duel.until_asked("plot")
    return duel
