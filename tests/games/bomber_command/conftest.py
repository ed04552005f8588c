import pytest

from tests.games.bomber_command.position import Position


@pytest.fixture
def berlin():
    return Position("berlin").laid_out()


@pytest.fixture
def downfall():
    return Position("downfall").laid_out()
