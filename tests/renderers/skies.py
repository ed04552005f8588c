"""Nightfighter views, from an empty sky to one far more crowded than play makes."""

import random

from msgspec.structs import replace

from games.core import catalogue
from games.core.dice import seed_from
from games.core.hexes import Spot, numbered
from games.core.match import Match
from games.nightfighter import grid
from games.nightfighter.pieces import Bomber, Marker, Report, Score, Search, Sky
from games.nightfighter.terms import PILOT, Phase, Radar, Role, Status
from games.nightfighter.view import Ask, Asked, Sketch

GAME = catalogue.load("nightfighter")
TURN = 8


def kit_of(view):
    return GAME.kit(view.scenario, view.options)


def opening(scenario, **options):
    match, _ = Match.start(GAME, seed_from(1), scenario, options)
    return match


def quiet(scenario="himmelbett", hex_="0910", facing=0, **changes):
    """The pilot is to fly Red, alone in a clear sky, with nothing on record."""
    view = opening(scenario).view(PILOT)
    red = replace(view.fighters["Red"], status=Status.FLYING, hex=hex_, facing=facing, dives=0)
    fields = {
        "turn": TURN,
        "phase": Phase.FIGHTERS,
        "ask": Ask(Asked.FLY),
        "sky": Sky(),
        "fighters": {"Red": replace(red, track=[hex_])},
        "markers": [],
        "reports": [Report(turn) for turn in range(1, TURN + 1)],
    }
    return replace(view, **fields | changes)


def searched(turn, *searches, scenario="himmelbett"):
    view = quiet(scenario)
    view.reports[turn - 1].searches += searches
    return view


def bomber(view, id_, hex_, **changes):
    """One that has flown straight up from the entry edge."""
    kit = kit_of(view)
    track = [numbered(grid.column(hex_), row) for row in range(1, grid.row(hex_) + 1)]
    fields = {"status": Status.FLYING, "spent": 3, "track": track} | changes
    return Bomber(id=id_, hex=hex_, fit=kit.fit(kit.attackers[0].aircraft, ""), **fields)


def crowded(scenario, seed, spread, *, unveiled=False):
    """Everything at once, within `spread` hexes of one place."""
    rng, view = random.Random(seed), quiet(scenario)
    kit, near = kit_of(view), grid.within(rng.choice(["0913", "0203", "1625"]), spread)

    def spot():
        return Spot(rng.choice(near), rng.randrange(6))

    def search(kind, fighter=""):
        hex_, contact = rng.choice(near), rng.random() < 0.4
        sweeps = () if contact else (rng.choice(grid.around(hex_)),)
        return Search(kind.title(), kind, hex_, rng.randint(1, 3), fighter, contact, False, sweeps)

    courses, ends = {}, {}
    for number, name in enumerate(("Red", "Blue", "White"), 1):
        at = spot()
        view.fighters[name] = replace(
            view.fighters["Red"], name=name, number=number, hex=at.hex, facing=at.facing,
            track=[at.hex], hits=number - 1, dives=number % 3, warned=number == 2,
            blind_until=TURN * (number == 3),
        )  # fmt: skip
        turned = rng.choice(grid.around(at.hex))
        courses[name] = at.hex, turned, rng.choice(grid.around(turned))
        ends[name] = Spot(courses[name][-1], rng.randrange(6))
    for report in view.reports[:-1]:
        report.searches += [search(Radar.SEARCH), search(Radar.GCI), search(Radar.NAXOS, "Red")]
        report.lost.append(spot())
        report.zones += kit.searchlights[report.turn % 2 :: 3]
    hex_ = view.fighters["Red"].hex
    view.markers = [
        Marker(hex=hex_, lit="H", fixed_by=["Red"], tallied_by=["Blue", "Red"], seen_hits=1),
        Marker(hex=rng.choice(grid.around(hex_)), facing=1, fixed_by=["Blue"]),
    ]
    view.score = Score(kills=[rng.choice(near)])
    view.sketch = Sketch(courses, ends, (search(Radar.SEARCH),))
    if unveiled:
        view.bombers = [
            bomber(view, 101 + n, rng.choice(near), hits=n % 2, alert=n % 3 == 0, shown=n < 2,
                   role=Role.INTRUDER if n % 4 == 1 else Role.BOMBER)
            for n in range(6)
        ]  # fmt: skip
    return view
