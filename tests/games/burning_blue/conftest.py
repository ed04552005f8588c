import pytest

from tests.games.burning_blue.position import noon


@pytest.fixture
def day():
    return noon()
