"""Bomber Command views far more crowded than play makes them."""

import random
from functools import cache
from importlib.resources import files

from games.bomber_command import pieces, routes
from games.bomber_command import view as views
from games.bomber_command.kit import Kit
from games.bomber_command.terms import (
    BRITISH,
    GERMAN,
    JUTLAND,
    AttackKind,
    RaidKind,
    Status,
    Task,
    Weather,
    Zone,
)
from games.core.hexes import centre, distance
from games.core.packs import Pack

PACK = Pack.from_folder(files("games.bomber_command") / "data")


@cache
def kit_of(scenario):
    return Kit(PACK, scenario)


def quiet(kit, seat=None, **changes):
    """A view with nothing in the air."""
    fields = {
        "seat": seat,
        "scenario": kit.scenario,
        "turn": 5,
        "phase": "Fighter Move",
        "waiting": (),
        "result": None,
        "options": {},
        "sky": pieces.Sky(weather=dict(zip(Zone, Weather, strict=True)), dawn=14, visibility=1),
        "air": pieces.Air(jamming=5),
        "score": pieces.Score(),
        "fighters": {name: pieces.Fighter(name) for name in kit.units},
        "in_england": 0,
        "bombers_lost": 0,
        "bombing": None,
        "closing": False,
    }
    fields |= dict.fromkeys(("hand_sizes", "deck_sizes", "discards"), {})  # noqa: RUF024
    fields |= dict.fromkeys(("counters", "markers", "bomb_markers", "sightings", "boxes"), ())
    return views.NightView(**fields | {"turn_cards": (), "cities": ()} | changes)


def _way(kit, start, end):
    way = [start]
    while way[-1] != end:
        goal = complex(*centre(end))
        way.append(min(kit.adjacent(way[-1]), key=lambda h: abs(complex(*centre(h)) - goal)))
    return way


def plot(kit, rng, kind, target):
    out = _way(kit, rng.choice(kit.entries), kit.hex_of(target))
    home = _way(kit, out[-1], rng.choice(kit.exits))
    if kind is RaidKind.DECOY:
        return pieces.Plot(kind, (*out, *home[1:]))
    return pieces.Plot(kind, (*out, *home[1:]), target, len(out) - 1, entry=rng.randint(1, 3))


def plots(kit, rng, city):
    mines = [rng.choice(list(kit.mines)) for _ in range(2)]
    others = rng.sample(list(kit.cities), 2 if kit.scenario == "berlin" else 5)
    kinds = [RaidKind.MAIN, RaidKind.GARDENING, RaidKind.DECOY] + [RaidKind.MOSQUITO] * 5
    return tuple(
        plot(kit, rng, *each) for each in zip(kinds, [city, *mines, *others], strict=False)
    )


def _fighter(kit, rng, name, near):
    hex_ = rng.choice(near) if rng.random() < 0.95 else JUTLAND
    fighter = pieces.Fighter(name, Status.AIRBORNE, hex_, fuel=rng.randint(0, 8))
    fighter.depleted = rng.random() < 0.3
    match rng.randrange(9):
        case 0:
            fighter.hex, fighter.raid = None, rng.choice("AC")
        case 1:
            fighter.gci = hex_ in kit.hexes and kit.hexes[hex_].himmelbett
        case 2:
            fighter.rtb = True
        case 3:
            fighter.scrambling = True
        case 4 | 5 | 6:
            fighter.box = rng.choice(kit.boxes[hex_] or [""])
    return fighter


def crowded(kit, seed, seat, spread=2):
    """Every unit in the air within `spread` hexes of a city that is being bombed."""
    rng = random.Random(seed)
    city = rng.choice([name for name, each in kit.cities.items() if each.map])
    flights, hex_ = plots(kit, rng, city), kit.hex_of(city)
    main = flights[0]
    turn = routes.turn_at(main, main.aim)
    near = [each for each in kit.hexes if distance(each, hex_) <= spread]
    held = routes.held(kit, main, routes.position(main, turn))
    view = quiet(
        kit,
        seat,
        turn=turn,
        fighters={name: _fighter(kit, rng, name, near) for name in kit.units},
        counters=tuple(views.Counter(each, bool(n)) for n, each in enumerate(held)),
        markers=(views.Marker(hex_, AttackKind.FLAK, city), views.Marker(near[0], AttackKind.GCI)),
        bomb_markers=(pieces.BombMarker(city, turn),),
        sightings=tuple(
            pieces.Sighting(then, main.track[routes.position(main, then)], pieces.Seen.HEAD)
            for then in range(main.entry, turn)
        ),
        boxes=(views.RaidBox("A", RaidKind.MAIN, city, False, 12, 7, 2, 0),),
        in_england=1,
        bombers_lost=12,
    )
    if seat == GERMAN:
        movers = [each for each in view.fighters.values() if each.hex in kit.hexes][:8]
        view.missions = {each.name: pieces.Mission(rng.choice(near), Task.LOOSE) for each in movers}
        view.sketch = views.Sketch(
            moves={each.name: rng.choice(kit.adjacent(each.hex)) for each in movers[:4]},
            strikes=((movers[0].hex, hex_),),
        )
    if seat == BRITISH:
        view.targets = (views.Target(city, 12),)
        view.raids = tuple(
            views.OwnRaid(name, each, at, routes.held(kit, each, at), False, 0, 0, 0)
            for name, each in zip("ABCDEFGH", flights, strict=False)
            for at in [routes.position(each, turn)]
        )
    return view


def plotting(kit, seed):
    rng = random.Random(seed)
    city = rng.choice([chit.city for chit in kit.chits if chit.city])
    sketch = views.Sketch(plots=plots(kit, rng, city))
    targets = (views.Target(city, 9),)
    return quiet(kit, BRITISH, turn=0, phase="Set-up", targets=targets, sketch=sketch)


def bombed(kit, seed, city):
    """A follow-up raid's city map, with a draft of shifts."""
    rng, city_map = random.Random(seed), kit.city_map(city)
    ti = rng.choice([area for area in city_map.areas if area not in city_map.rim])
    heading = rng.randrange(6)
    bombing = pieces.Bombing(city, rng.randrange(6), ti, ti, city_map.around(ti)[heading], heading)
    nearest = sorted(city_map.areas, key=lambda area: city_map.distance(area, ti))[:16]
    for area in nearest:
        bombing.piles[area] = pieces.Pile(*rng.choice([(1, 0), (0, 1)]), old_he=rng.randrange(2))
    bombing.piles[ti] = pieces.Pile(2, 3, 4, 1, 1, 2, firestorm=True)
    bombing.piles[0] = pieces.Pile(1, 2)
    moves = ((nearest[-1], ti), (nearest[-3], nearest[2]), (city_map.rim[9], 0))
    sketch = views.Sketch(
        shifts=tuple(pieces.Shift(False, *move) for move in moves), areas=tuple(nearest[7:9])
    )
    return quiet(kit, BRITISH, phase="Bombing", bombing=bombing, sketch=sketch)
