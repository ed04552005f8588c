"""Finding room for plaques. Those of one pin stand in a stack, on one leader."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from renderers.burning_blue import colours as c
from renderers.burning_blue.chart import LEADER, Chart, Plaque
from renderers.layout import Box, Point, Size, around, beside
from renderers.sheet import Pen

TALLEST = 4  # Plaques in a stack.
CLOSE, NEAR, FAR = (5, 20, 38), (56, 80), (108, 140, 180)  # Pixels from the pin.
PERSONAL_SPACE = 12
CASING = Pen(c.WHITE, 4.5)


class Stand(NamedTuple):
    box: Box
    pin: Box

    @property
    def leader(self) -> tuple[Point, Point]:
        return self.pin.middle, self.box.grown(-8).nearest(self.pin.middle)


def _stacks(plaques: Sequence[Plaque]) -> list[list[Plaque]]:
    """In the order in which they choose: minor ones last."""
    by_pin: dict[Box, list[Plaque]] = {}
    for plaque in sorted(plaques, key=lambda it: it.minor):
        by_pin.setdefault(plaque.pin, []).append(plaque)
    return [it[at : at + TALLEST] for it in by_pin.values() for at in range(0, len(it), TALLEST)]


def _room(chart: Chart, size: Size, pin: Box, pins: list[Box], stood: list[Stand]) -> Box | None:
    """Best is beside its pin and off every line. Next best is a leader in plain view."""
    strangers = [it for it in pins if it != pin]
    others, leaders = [it.box for it in stood], [it.leader for it in stood]

    def unhidden(box: Box) -> bool:
        own = Stand(box, pin).leader
        hidden = any(other.is_crossed(*own) for other in others)
        return not hidden and not any(box.is_crossed(*leader) for leader in leaders)

    def traceable(box: Box) -> bool:
        own = Stand(box, pin).leader
        return unhidden(box) and not any(it.is_crossed(*own) for it in strangers)

    def plain(box: Box) -> bool:
        """Next to another's pin, it would seem to be that one's."""
        return not any(map(box.grown(PERSONAL_SPACE).overlaps, strangers)) and traceable(box)

    def spots(gaps: Sequence[int]) -> Iterator[Point]:
        return (at for gap in gaps for at in beside(pin, size, gap))

    choices: list[tuple[Iterator[Point], Callable[[Box], bool] | None]] = [
        (spots(CLOSE), lambda box: chart.is_clear(box) and plain(box)),
        (spots(CLOSE + NEAR), plain),
        (spots(CLOSE + NEAR + FAR), traceable),
        (spots(CLOSE + NEAR + FAR), unhidden),
        (around(pin.middle, max(chart.ground.size)), None),
    ]
    return next(filter(None, (chart.room(size, *choice) for choice in choices)), None)


def _fan(chart: Chart, stack: Sequence[Plaque], stand: Stand) -> None:
    """Each plaque keeps to the side of the pin, so that the leader meets one."""
    (left, top, right, _), (x, _) = stand.box, stand.pin.middle
    for name, sprite, *_ in stack:
        half = sprite.width / 2
        middle = min(max(round(x - half), left), right - sprite.width) + half
        chart.place(name, sprite, [(middle, top + sprite.height / 2)])
        top += sprite.height


def stand_plaques(chart: Chart) -> None:
    pins, waiting = list({it.pin: None for it in chart.plaques}), _stacks(chart.plaques)
    stood: list[Stand] = []
    while waiting:
        stack = waiting.pop(0)
        size = max(it.sprite.width for it in stack), sum(it.sprite.height for it in stack)
        if box := _room(chart, size, stack[0].pin, pins, stood):
            stood.append(Stand(box, stack[0].pin))
            _fan(chart, stack, stood[-1])
        elif len(stack) > 1:
            waiting[:0] = [[it] for it in stack]
    for pen in (CASING, LEADER):
        for stand in stood:
            chart.line(stand.leader, pen)
