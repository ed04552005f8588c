"""Whatever is picked from a route's lists comes to a legal plot, so no list is a dead end."""

from random import Random

import pytest

from games.bomber_command import router
from games.bomber_command.asks.route_picker import AUTO, RoutePicker
from games.bomber_command.asks.route_reader import RouteReader
from games.bomber_command.terms import RaidKind
from games.core import catalogue
from games.core.orders import Order


@pytest.mark.parametrize("scenario", ["berlin", "downfall"])
@pytest.mark.parametrize(
    ("kind", "target", "escorted"),
    [
        (RaidKind.MAIN, "Berlin", None),
        (RaidKind.DECOY, "", None),
        (RaidKind.MOSQUITO, "Augsburg", "Stuttgart"),
        (RaidKind.MOSQUITO, "Hannover", "Berlin"),
    ],
)
def test_every_route_that_the_lists_offer_is_accepted(scenario, kind, target, escorted):
    """4.2.1, 4.3.4, 4.4.1"""
    kit, rng = catalogue.load("bomber-command").kit(scenario), Random(1)
    parent = escorted and router.direct(kit, RaidKind.MAIN, escorted)
    goal = kit.hex_of(target) if target else None
    shape = RoutePicker(kit, kind, goal, parent.track if parent else ()).shape()
    reader = RouteReader(kit, [escorted or target], kind, target, parent)
    starts = [it.values for it in shape.offer() if it.value != AUTO]
    assert len(starts) > 3
    for picked in starts:
        while offered := shape.offer(picked):
            picked += rng.choice(offered).values
        assert reader.read(Order("raid", (picked,))).track[-1] in kit.exits
