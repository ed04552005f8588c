"""2.4, 9.2, 16.13: areas changing hands, and units leaving play."""

from games.core.dice import Modifier
from games.fab_bulge import chits, fire, telling
from games.fab_bulge.ardennes import Ardennes
from games.fab_bulge.front import Block, Post
from games.fab_bulge.terms import GERMAN, LARGE, TITLES, Kind, Once, enemy

DUMP, CACHE = 1, 5  # 16.13


def claim(state: Ardennes, area: int) -> None:
    if not (taker := state.front.claim(area)):
        return
    row = state.kit.areas[area]
    if row.objective:
        state.announce("objective", f"{telling.PLURAL[taker]} take {row.name}.", "19.1")
    if taker == GERMAN and area not in state.reached:
        state.reached.append(area)
    if taker == GERMAN and row.star and area not in state.ground.looted and state.option("fuel"):
        state.ground.looted.append(area)
        _search_for_fuel(state, row.name)


def _search_for_fuel(state: Ardennes, place: str) -> None:
    boxes, fuel, roll = state.ground.boxes[GERMAN], state.kit.first(Kind.FUEL), state.d10()
    source = next((box for box in (boxes.used, boxes.cup) if fuel in box), None)
    if roll.total == DUMP and Once.DUMP not in state.ground.spent:
        state.ground.spent.append(Once.DUMP)
        source, text = [fuel], f"A fuel dump is captured at {place}: one more fuel, for good."
    elif roll.total <= CACHE and source:
        text = f"Fuel is captured at {place}: one is available again."
    else:
        source, text = None, f"No fuel is gained at {place}."
    if source:
        chits.shift(fuel, source, boxes.available)
    state.announce("fuel", text, "16.13", roll, minor=not source)


def wound(state: Ardennes, block: Block, rule: str) -> None:
    """2.3"""
    if block.steps == 1:
        eliminate(state, block, "is eliminated", rule)
        return
    block.steps -= 1
    state.losses[block.side] += 1
    state.announce(
        "loss", f"{block.name} loses a step: {telling.steps(state.kit, block)} left.", rule
    )


def eliminate(state: Ardennes, block: Block, how: str, rule: str) -> None:
    """19.2"""
    state.front.blocks.remove(block)
    state.ground.dead.append(block.name)
    state.losses[block.side] += block.steps
    large = len(state.kit.units[block.name].steps) >= LARGE and not state.kit.goals
    point = f": 1 {TITLES[enemy(block.side)]} VP" * large
    state.announce("eliminated", f"{block.name} {how}{point}.", rule)


def lose_post(state: Ardennes, post: Post, how: str, rule: str) -> None:
    state.ground.posts.remove(post)
    chits.discard(state.kit, state.front, post.chit, lost=True)
    text = f"{post.chit} in {state.kit.name(post.area)} {telling.is_(post.chit)} {how}."
    state.announce("asset lost", text, rule)


def steady(state: Ardennes, who: fire.Fighter, text: str, rule: str, bonus: str = "") -> int:
    """6.7: a morale check, which shows who takes it. Gives the die if it fails, or else 0."""
    modifiers = [*fire.morale(state.kit, who, state.options), Modifier(2 * bool(bonus), bonus)]
    roll = state.test(modifiers)
    passed = fire.hits(roll)
    state.announce("morale", f"{text}: {'passed' if passed else 'failed'}.", rule, roll)
    return 0 if passed else roll.dice[0]


def tidy(state: Ardennes) -> None:
    """5.23, 6.29: as a phase or a battle ends."""
    front, ground = state.front, state.ground
    for area in sorted({it.area for it in front.blocks}):
        claim(state, area)
    contested = front.contested()
    ground.engaged = [it for it in ground.engaged if it in contested]
    ground.assaults = [it for it in ground.assaults if it in contested]
    ground.works = {area: side for area, side in ground.works.items() if front.at(area, side)}
    for block in front.blocks:
        block.shown = block.area in ground.engaged
