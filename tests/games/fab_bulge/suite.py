"""The Bulge's part in the shared suite: its secrets, and what no move may change."""

from collections import Counter

from games.core import catalogue
from games.core.standing import Standing
from games.fab_bulge.policies import POLICIES
from games.fab_bulge.rules.retreat import Thin
from games.fab_bulge.terms import ALLIED, GERMAN, SIDES, Kind, Once, enemy
from games.fab_bulge.view import Asked
from tests.suite.secrecy import Secret, reseed

UNDOES = False
RARE_STEPS = {
    # Three units must come on together, and none of them be moved.
    Thin: "test_reinforcement::test_three_divisions_overstack_at_z_until_the_germans_have_moved",
}

SHOWN = {"forces", "morale", "seen", "eliminated"}
"""The kinds of event that turn a block's face up."""
HANDLED = {"moved", "dig", "reserve", "replace", "waive", "rally", "retreat", "reinforces"}
"""Those in which a block is picked up, by an order that named its unit."""
CHOSEN = {"loss", "asset lost", "aborted", "gives way", "disordered", "retreat", "bridge", "fire"}


def conserved(state):
    """No unit is in two places, and every chit that has been issued is somewhere."""
    kit, ground = state.kit, state.ground
    waiting = [it.unit for side in SIDES for it in state.due[side]]
    waiting += [it for side in SIDES for it in state.pool[side]]
    units = Counter([*(it.name for it in state.front.blocks), *ground.dead, *waiting])
    issued = Counter(
        it.chit for it in kit.schedule if it.turn <= state.turn for _ in range(it.count)
    )
    issued[kit.first(Kind.FUEL)] += Once.DUMP in ground.spent
    boxes = [
        box
        for it in ground.boxes.values()
        for box in (it.cup, it.available, it.used, it.eliminated)
    ]
    stands = [it for battle in state.battles for it in (battle.attack, battle.defence) if it.named]
    places = [
        *boxes,
        *(it.chits for it in stands),
        state.task_forces,
        [it.chit for it in ground.posts],
    ]
    found = Counter(chit for place in places for chit in place)
    return (
        [name for name, count in units.items() if count > 1],
        [it.name for it in state.front.blocks if not 0 < it.steps <= len(kit.units[it.name].steps)],
        +(issued - found),
        +(found - issued),
    )


def nudge(view):
    """Blind moves seldom force a river or break through."""
    if view.ask.kind not in (Asked.MOVE, Asked.ATTACK) or view.turn > 3:
        return None
    return catalogue.load("fab-bulge").computer(view, (), view.turn)


def _hidden(match, side):
    """A side's hidden blocks, while no order that is under way names them."""
    state = match.state
    settled = not state.battles and not state.going.left and not state.going.stride
    calm = settled and match.waiting == (enemy(side),)
    return [it for it in state.front.forces(side) if calm and not it.shown]


def other_names(side):
    def change(match, rng):
        blocks = _hidden(match, side)
        for nation in sorted({it.nation for it in blocks}):
            alike = [it for it in blocks if it.nation is nation]
            faces = rng.sample([(it.name, it.steps) for it in alike], len(alike))
            for block, face in zip(alike, faces, strict=True):
                block.name, block.steps = face

    return change


def other_steps(side):
    def change(match, rng):
        for block in _hidden(match, side):
            block.steps = rng.randint(1, len(match.state.kit.units[block.name].steps))

    return change


def other_order(match, rng):
    """How the umpire's own list runs, which would show which block had gone where."""
    rng.shuffle(match.state.front.blocks)


def other_plans(side):
    def change(match, rng):
        state = match.state
        for battle in state.battles if match.waiting == (enemy(side),) else ():
            stand = battle.attack if state.phasing == side else battle.defence
            blocks = [it for it in state.front.at(battle.area, side) if not it.disordered]
            if blocks and not (stand.named or stand.declared):
                stand.point = rng.choice(blocks).name
                stand.stance = rng.choice(
                    ["press", "abort"] if stand is battle.attack else ["hold", "yield"]
                )

    return change


def other_policies(side):
    def change(match, rng):
        orders = match.state.standing.setdefault(side, {})
        for subject in ("point", "losses", "ground"):
            values = [it for it in POLICIES[subject].values if it != "ask"]
            orders[subject] = Standing(rng.choice(values))

    return change


def other_arrivals(match, rng):
    """18.9: which of the Allied units in the cup have been drawn, to come on or on the map."""
    state = match.state
    pool, due = state.pool[ALLIED], state.due[ALLIED]
    if pool and due:
        index = rng.randrange(len(pool))
        pool[index], due[0].unit = due[0].unit, pool[index]
        return
    kit = state.kit
    swaps = [
        (block, index)
        for block in _hidden(match, ALLIED)
        for index, name in enumerate(pool)
        if kit.arrivals[block.name].turn > 1 and kit.units[name].army.nation is block.nation
    ]
    if swaps:
        block, index = rng.choice(swaps)
        pool[index], block.name = block.name, pool[index]
        block.steps = len(kit.units[block.name].steps)


def _among(kinds):
    return lambda event: event.kind in kinds


SECRETS = [
    Secret(
        "seed", None, reseed, lambda it: bool(it.roll) or it.kind in ("draw", "arrivals", "seen")
    ),
    Secret("order of blocks", None, other_order, lambda it: False),
    Secret(
        "random arrivals",
        ALLIED,
        other_arrivals,
        _among(SHOWN | HANDLED | {"arrivals", "delayed"}),
        ("campaign",),
    ),
    *(
        Secret(f"{side} {name}", side, change(side), _among(kinds))
        for side in (GERMAN, ALLIED)
        for name, change, kinds in (
            ("identities", other_names, SHOWN | HANDLED),
            ("strengths", other_steps, SHOWN | {"moved", "reinforces"}),
            ("battle plans", other_plans, SHOWN | CHOSEN),
            ("policies", other_policies, SHOWN | CHOSEN),
        )
    ),
]
