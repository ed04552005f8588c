"""Views of The Bulge, built directly: its set-up, and fronts more crowded than play's."""

from importlib.resources import files
from random import Random

from games.core.packs import Pack
from games.fab_bulge.front import Block, Front, Ground, Marks, Post, Trail
from games.fab_bulge.kit import CAMPAIGN, INTRODUCTION, Kit, bridge
from games.fab_bulge.orders import Battle
from games.fab_bulge.terms import ALLIED, GERMAN, Cohesion, Kind, Landing, Supply
from games.fab_bulge.view import BulgeView
from renderers.fab_bulge.geography import shapes

PACK = Pack.from_folder(files("games.fab_bulge") / "data")
KIT, NUTS = Kit(PACK, CAMPAIGN), Kit(PACK, INTRODUCTION)


def block(name, area, kit=KIT, **marks):
    unit = kit.units[name]
    return Block(unit.army.nation, area, Marks(**marks), name, len(unit.steps))


def seen(front, seat=GERMAN, kit=KIT, **fields):
    front = front.copy()
    for it in front.blocks:
        if it.side != seat and not it.shown:
            it.name, it.steps = "", 0
    usual = {"turn": 3, "phase": "German movement", "waiting": (GERMAN,), "result": None}
    return BulgeView(
        seat=seat,
        scenario=kit.scenario,
        options={"edition": "2016"},
        phasing=GERMAN,
        front=front,
        **usual | fields,
    )


def bare(kit=KIT):
    return Front(Ground(german=[n for n, it in kit.areas.items() if it.held == GERMAN]))


def set_up(kit=KIT):
    front, starters = bare(kit), [it for it in kit.arrivals.values() if it.turn == 1]
    front.blocks = [block(it.unit, it.area, kit, reserve=it.reserve) for it in starters]
    ground = front.ground
    ground.blown = [
        bridge(it.one, it.other)
        for it in kit.all_borders
        if it.blown and {it.one, it.other} <= kit.areas.keys()
    ]
    ground.works = {n: ALLIED for n, it in kit.areas.items() if it.works}
    ground.assaults = [n for n, it in kit.areas.items() if it.assault]
    ground.posts = [Post(it.chit, ALLIED, it.area) for it in kit.schedule if it.area]
    ground.boxes[GERMAN].available = [kit.first(Kind.FUEL)] * 5
    return front


def _marks(luck):
    return {
        "cohesion": luck.choices(list(Cohesion), (6, 1, 1))[0],
        "supply": luck.choices(list(Supply), (12, 1, 2))[0],
        **{it: luck.random() < 0.06 for it in ("reserve", "exploit", "waiver", "greif")},
    }


def _walk(luck, end, length):
    route = [end]
    while len(route) <= length:
        route.append(luck.choice([it for it in KIT.borders[route[-1]] if it not in route[-2:]]))
    return tuple(reversed(route))


def high_tide(seed, seat=GERMAN, **fields):
    """Every block in the game round a bulge with Bastogne cut off, and every kind of marker."""
    luck, front = Random(seed), bare()
    ground, middles = front.ground, {n: it.middle for n, it in shapes().items()}
    bulge = {n for n, (x, y) in middles.items() if x > 42 + abs(y - 82) * 1.5 and 50 < y < 112}
    ground.german = sorted((bulge | {46, 64, *ground.german}) - {47})
    line = [
        n for n in KIT.areas if any(front.holder(it) != front.holder(n) for it in KIT.borders[n])
    ]
    battles = [47, *luck.sample([n for n in line if front.holder(n) == ALLIED and n != 47], 7)]
    for side in (GERMAN, ALLIED):
        names = [name for name, it in KIT.units.items() if it.army.nation.side == side]
        luck.shuffle(names)
        areas = [47, *battles, *battles] + [
            n for n in line if front.holder(n) == side and n not in battles
        ] * 2
        for name, area in zip(names, areas, strict=False):
            front.blocks.append(it := block(name, area, **_marks(luck)))
            it.steps, it.shown = luck.randint(1, it.steps), area in battles
            if luck.random() < 0.25:
                kind = luck.choice(["move", "move", "move", "retreat", "strategic"])
                ground.trails.append(
                    Trail(side, _walk(luck, area, luck.randint(1, 3)), kind, side == seat)
                )
    rivers = [bridge(it.one, it.other) for it in KIT.all_borders if it.river]
    *ground.blown, guarded = luck.sample(rivers, 12)
    ground.guarded, ground.assaults = [guarded], battles[1:3]
    ground.works = dict.fromkeys(battles[::2], ALLIED) | {36: GERMAN}
    ground.roadblocks = {76: ALLIED, 24: GERMAN}
    ground.interdicted, ground.airlifted, ground.pooled = [23, 37], [47], [battles[3]]
    ground.posts = [
        Post(KIT.first(Kind.GARRISON), ALLIED, 47),
        Post(KIT.first(Kind.TASK_FORCE), ALLIED, battles[1]),
        Post("US engineers", ALLIED, 81),
        Post(KIT.first(Kind.PARATROOPS), GERMAN, 31, Landing.UNKNOWN),
    ]
    usual = {"turn": 6, "battles": [Battle(it) for it in battles[:3]], "fought": battles[3:5]}
    return seen(front, seat, **usual | fields)
