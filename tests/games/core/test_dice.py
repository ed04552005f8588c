import hashlib
import hmac
from collections import Counter

import pytest

from games.core.dice import Dice, Modifier, Roll, seed_from


def rolls(dice, count=20):
    return [dice.d6() for _ in range(count)]


def test_anyone_can_check_the_dice_from_the_seed():
    seed = bytes(range(32))
    dice = Dice(seed.hex())
    digests = [hmac.digest(seed, f"public:{n}".encode(), "sha256") for n in range(20)]
    assert rolls(dice) == [int(digest.hex(), 16) % 6 + 1 for digest in digests]
    assert dice.commitment == hashlib.sha256(seed).hexdigest()


def test_a_hidden_roll_shifts_nothing_public():
    plain, busy = Dice(seed_from(1)), Dice(seed_from(1))
    busy.shuffled(range(50), "deck")
    assert rolls(plain) == rolls(busy)


def test_streams_and_seeds_differ():
    dice = Dice(seed_from(1))
    hidden = [dice.d6("hidden") for _ in range(20)]
    assert hidden != rolls(dice) != rolls(Dice(seed_from(2)))


def test_every_face_is_about_as_likely():
    faces = Counter(rolls(Dice(seed_from(1)), 6000))
    assert sorted(faces) == [1, 2, 3, 4, 5, 6]
    assert all(900 < count < 1100 for count in faces.values())


def test_a_shuffle_reaches_every_order_and_leaves_its_input_alone():
    dice, cards = Dice(seed_from(1)), [1, 2, 3]
    assert len({tuple(dice.shuffled(cards, "deck")) for _ in range(100)}) == 6
    assert cards == [1, 2, 3]


def test_a_draw_takes_the_item_out_of_the_cup():
    cup = ["a", "b", "c"]
    drawn = Dice(seed_from(1)).draw(cup, "cup")
    assert sorted([drawn, *cup]) == ["a", "b", "c"]


@pytest.mark.parametrize(
    ("roll", "text"),
    [
        (Roll((4,)), "rolled 4"),
        (Roll((1,), (Modifier(-3, "fog"),)), "1, −3 fog = −2"),
        (Roll((4, 3), (Modifier(1, "moon"),), 7), "4+3, +1 moon = 8 against 7"),
    ],
)
def test_a_roll_explains_itself(roll, text):
    assert str(roll) == text
