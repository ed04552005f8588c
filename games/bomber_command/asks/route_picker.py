"""4.2: a route as a path, typed or picked one waypoint at a time."""

from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache

from games.bomber_command import card_rules, plots, router, routes
from games.bomber_command.kit import Kit
from games.bomber_command.routes import MOST_LEGS, Track
from games.bomber_command.terms import RaidKind
from games.core.hexes import Hex, distance
from games.core.orders import Refusal
from games.core.shapes import Choice, Path, Values
from games.core.words import counted

AUTO = "auto"
MOST_WAYPOINTS = 60


@lru_cache(maxsize=64)
def _places(kit: Kit) -> list[Choice]:
    return [
        *(Choice(hex_, hex_) for hex_ in kit.hexes),
        *(card_rules.city_choice(kit, city) for city in kit.cities),
        *(Choice(beacon, beacon) for beacon in kit.beacons),
        Choice(AUTO, "Shortest route"),
    ]


def _legs(kit: Kit, start: Hex, *, decoy: bool) -> dict[Hex, list[Track]]:
    """4.3.4: a decoy keeps clear of cities and airfields."""
    if not decoy:
        return router.legs_from(kit, start)
    return {
        end: open_
        for end, legs in router.legs_from(kit, start).items()
        if (open_ := [leg for leg in legs if kit.closed_to_decoys.isdisjoint(leg)])
    }


@lru_cache(maxsize=64)
def _legs_to_go(kit: Kit, goals: frozenset[Hex], *, decoy: bool) -> dict[Hex, int]:
    """The fewest legs to a goal, from each hex that has a way there."""
    barred = kit.closed_to_decoys if decoy else ()
    ends = {it: _legs(kit, it, decoy=decoy).keys() for it in kit.hexes if it not in barred}
    found, layer, legs = dict[Hex, int](), goals, 0
    while layer:
        found |= dict.fromkeys(layer, legs)
        layer = frozenset(it for it in ends if it not in found and not ends[it].isdisjoint(layer))
        legs += 1
    return found


@dataclass
class RoutePicker:
    """`goal` is the target's hex, if it is known. An escort has its `parent`'s track."""

    kit: Kit
    kind: RaidKind
    goal: Hex | None
    parent: Track = ()

    def shape(self) -> Path:
        label = "Split hex, then waypoints" if self.parent else "Waypoints"
        default = (AUTO,) if self.goal else None
        return Path(
            label,
            _places(self.kit),
            "4.2.1",
            most=MOST_WAYPOINTS,
            default=default,
            hint="Name each waypoint by its hex, city or beacon.",
            leads=("to", "via", "from"),
            onward=self.onward,
            whole=True,
        )

    def onward(self, picked: Values) -> list[Choice]:
        kit = self.kit
        if not picked:
            starts = filter(self._can_start, dict.fromkeys(self.parent[:-1] or kit.entries))
            auto = [Choice(AUTO, "Shortest route", "Plotted for you")] * bool(self.goal)
            return [
                *auto,
                *(self._choice(hex_, "split" if self.parent else "enter") for hex_ in starts),
            ]
        if AUTO in picked:
            return []
        with suppress(Refusal):
            track = plots.track_through(kit, [kit.hex_of(place) for place in picked], self.kind)
            shared: Track = ()
            if self.parent and track[0] in self.parent:
                split = self.parent.index(track[0])
                shared = self.parent[split + 1 : split + 2] * (len(picked) == 1)
                track = self.parent[:split] + track
            return self._next(track, len(picked), shared)
        return []

    def _can_start(self, hex_: Hex) -> bool:
        if self.kind is RaidKind.DECOY:
            return hex_ in _legs_to_go(self.kit, frozenset(self.kit.exits), decoy=True)
        if not self.parent:
            return True
        passed = self.goal in self.parent[: self.parent.index(hex_) + 1]
        return not passed and bool(self.onward((hex_,)))

    def _next(self, track: Track, picked: int, shared: Track) -> list[Choice]:
        """Only legs after which the route can still be finished within the limit.

        4.4.1: an escort's first leg may not go on into the `shared` hex, with its parent.
        """
        kit, here = self.kit, track[-1]
        outbound = self.goal is not None and self.goal not in track
        if not outbound and here in kit.exits and picked > 1:
            return []
        goals = [self.goal] if outbound and self.goal else list(kit.exits)
        stretch = track[track.index(self.goal) :] if self.goal in track else track
        decoy = self.kind is RaidKind.DECOY
        limit = MOST_LEGS * (2 if decoy else 1)
        to_go = _legs_to_go(kit, frozenset(goals), decoy=decoy)
        ranked = []
        for end, legs in _legs(kit, here, decoy=decoy).items():
            still = to_go.get(end, limit)
            for leg in legs:
                if leg[:1] != shared and len(routes.leg_ends(stretch + leg)) + still <= limit:
                    length = len(leg) + min(distance(end, goal) for goal in goals)
                    ranked.append((still, length, -len(leg), self._leg(here, leg, len(legs) > 1)))
        return [choice for *_, choice in sorted(ranked)]

    def _leg(self, start: Hex, leg: Track, two_sided: bool) -> Choice:
        end = leg[-1]
        role = "target" if end == self.goal else "exit" if end in self.kit.exits else ""
        choice = self._choice(end, role, counted(len(leg), "hex", "hexes"))
        if not two_sided:
            return choice
        usual = plots.flyable(self.kit, start, end, self.kind)[0] == leg
        members = (end,) if usual else (leg[0], end)
        return choice._replace(value=f"{leg[0]} {end}", label=f"{end} by {leg[0]}", members=members)

    def _choice(self, hex_: Hex, *notes: str) -> Choice:
        row = self.kit.hexes[hex_]
        dangers = ["Himmelbett" * row.himmelbett, "area flak" * (row.area_flak is not None)]
        return Choice(
            hex_, hex_, " · ".join(filter(None, [*self.kit.boxes[hex_], *notes, *dangers]))
        )
