import math

import pytest

from games.core.hexes import centre, direction, distance, neighbours, reading_order

BOARD = [f"{column}{row}" for column in "BCDEFG" for row in range(1, 8)]


def test_every_other_column_sits_half_a_hex_lower():
    assert neighbours("C3") == ("C2", "D2", "D3", "C4", "B3", "B2")
    assert neighbours("D3") == ("D2", "E3", "E4", "D4", "C4", "C3")


def test_each_direction_has_its_opposite_and_its_bearing():
    for hex_ in BOARD:
        for way, other in enumerate(neighbours(hex_)):
            assert direction(other, hex_) == (way + 3) % 6
            (x1, y1), (x2, y2) = centre(hex_), centre(other)
            bearing = math.radians(60 * way)
            assert (x2 - x1, y1 - y2) == pytest.approx((math.sin(bearing), math.cos(bearing)))


def test_distance_is_the_fewest_steps():
    steps, queue = {"D4": 0}, ["D4"]
    for hex_ in queue:
        for other in neighbours(hex_):
            if other in BOARD and other not in steps:
                steps[other] = steps[hex_] + 1
                queue.append(other)
    assert steps == {hex_: distance("D4", hex_) for hex_ in BOARD}


def test_row_ten_comes_after_row_nine():
    assert sorted(["B1", "A10", "A9"], key=reading_order) == ["A9", "A10", "B1"]


def test_numbered_hexes_lie_as_lettered_ones_do():
    assert neighbours("0303") == ("0302", "0402", "0403", "0304", "0203", "0202")
    assert distance("0101", "1827") == distance("A1", "R27")


def test_a_line_can_run_far_off_a_lettered_map():
    here = "A5"
    for _ in range(12):
        here = neighbours(here)[4]
    assert distance("A5", here) == 12
