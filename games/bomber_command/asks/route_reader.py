"""4.2: the places that a player names become a plot, or a refusal with the nearest routes."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

from games.bomber_command import plots, router, routes
from games.bomber_command.asks.plot_draft import MOST_MENDS
from games.bomber_command.asks.route_picker import AUTO
from games.bomber_command.kit import Kit
from games.bomber_command.pieces import Plot
from games.bomber_command.terms import RaidKind
from games.core.hexes import distance
from games.core.orders import Order, Refusal
from games.core.words import listed

MENDS_TRIED = 50


@dataclass
class RouteReader:
    """`chits` are the main forces' cities. An empty `target` is taken from the route."""

    kit: Kit
    chits: Sequence[str]
    kind: RaidKind
    target: str
    parent: Plot | None = None

    def read(self, order: Order) -> Plot:
        """The route is the order's last part."""
        *before, route = order.args
        if self.kind is RaidKind.MAIN:
            route = self._without_city(order)
        elif self.kind is RaidKind.GARDENING and not self.target:
            self._check_mines(order)
        try:
            return self._plot(route)
        except Refusal as refusal:
            mends = []
            for places in islice(self._near(route), MENDS_TRIED):
                with suppress(Refusal):
                    self._plot(places)
                    mends.append(Order(order.verb, (*before, tuple(places))))
            raise Refusal(str(refusal), mends[:MOST_MENDS]) from None

    def _without_city(self, order: Order) -> tuple[str, ...]:
        """A lone main force's city need not be named, but may be: alone, or before the route."""
        *before, (first, *rest) = order.args
        if first not in self.kit.cities or self.kit.hex_of(first) in self.kit.entries:
            return (first, *rest)
        if first not in self.chits and not rest:
            cities = listed(dict.fromkeys(self.chits))
            raise Refusal(
                f"A main force bombs the city on its chit (3.3): {cities}, not {first}.",
                [Order(order.verb, (*before, (AUTO,)))] * bool(self.target),
            )
        named = first == self.target and (not rest or rest[0] in (AUTO, *self.kit.entries))
        return (tuple(rest) or (AUTO,)) if named else (first, *rest)

    def _check_mines(self, order: Order) -> None:
        mines, route = self.kit.mines, order.args[-1]
        hexes = [self.kit.hex_of(place) for place in route if place != AUTO]
        if hexes and mines.keys().isdisjoint(hexes):
            routed = hexes[0] in self.kit.entries and len(hexes) > 1
            fault = "No waypoint is a mine hex" if routed else f"{hexes[0]} is not a mine hex"
            near = sorted(mines, key=lambda it: distance(it, hexes[len(hexes) // 2 * routed]))
            raise Refusal(
                f"{fault} (4.3.3). Mines are laid in {listed(mines, 'or')}.",
                [Order.of(order.verb, hex_, AUTO) for hex_ in near[:MOST_MENDS]],
            )

    def _near(self, route: Sequence[str]) -> Iterator[list[str]]:
        """The route with any missing end supplied, and its crooked legs made straight."""
        kit, places = self.kit, list(route)
        if AUTO in places:
            return
        hexes = [kit.hex_of(place) for place in places]
        if self.target and kit.hex_of(self.target) not in hexes:
            places.insert((len(places) + 1) // 2, self.target)
        if self.parent is None and hexes[0] not in kit.entries:
            places.insert(0, min(kit.entries, key=lambda hex_: distance(hex_, hexes[0])))
        last = kit.hex_of(places[-1])
        if last not in kit.exits:
            places.append(min(kit.exits, key=lambda hex_: distance(hex_, last)))
        yield from router.straightened(kit, places, self.kind)
        for spare in range(1, len(places) - 1) if len(places) > 3 else ():
            yield from islice(
                router.straightened(kit, places[:spare] + places[spare + 1 :], self.kind), 1
            )

    def _plot(self, places: Sequence[str]) -> Plot:
        kit, parent = self.kit, self.parent
        if AUTO in places:
            if len(places) > 1 or not self.target:
                raise Refusal("Name a target for the shortest route, or every waypoint (4.2).")
            return self._split_off(parent) if parent else router.direct(kit, self.kind, self.target)
        track = plots.track_through(kit, places, self.kind)
        target = self.target or self._target_in(places)
        if parent is None:
            return plots.plotted(kit, self.kind, target, track)
        if track[0] not in parent.track[:-1]:
            raise Refusal(
                f"An escort's route starts where it splits (4.4.1), and {track[0]} is not on its "
                f"parent's path. Start at {listed(dict.fromkeys(parent.track[:-1]), 'or')}."
            )
        split = parent.track.index(track[0])
        if track[1:2] == parent.track[split + 1 : split + 2]:
            raise Refusal(f"Both go on to {track[1]}. Start at the last hex they share (4.4.1).")
        return plots.plotted(kit, self.kind, target, parent.track[:split] + track, split)

    def _split_off(self, parent: Plot) -> Plot:
        """An escort is safe until it splits (4.4.1), so a hex on the way out alone counts twice."""

        def rank(plot: Plot) -> tuple[bool, bool, int, int]:
            clash = routes.clash(self.kit, plots.escorting(plot, 0, parent), parent)
            split = plot.split or 0
            return bool(clash), not split, len(plot.track) + (plot.aim or 0) - split, -split

        best = min(router.escorts(self.kit, parent, self.target), key=rank, default=None)
        if best is None:
            raise Refusal(f"No one leg leaves that raid for {self.target} (4.4.1). Give waypoints.")
        return best

    def _target_in(self, places: Sequence[str]) -> str:
        kit, hexes = self.kit, [self.kit.hex_of(place) for place in places]
        if self.kind is RaidKind.DECOY:
            return ""
        found: list[str] = [hex_ for hex_ in hexes if hex_ in kit.mines]
        if self.kind is not RaidKind.GARDENING:
            main = self.kind is RaidKind.MAIN
            cities = [city for city in kit.cities if (city in self.chits) == main]
            found = [city for city in cities if city in places]
            found = found or [city for city in cities if kit.hex_of(city) in hexes]
        if len(set(found)) != 1:
            could = f"could be for {listed(dict.fromkeys(found), 'or')}" * bool(found)
            raise Refusal(
                f"That route {could or 'has no target'} (3.5.2). Name the target before the route."
            )
        return found[0]
