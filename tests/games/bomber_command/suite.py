"""Bomber Command's part in the shared suite: its secrets, and what no move may change."""

from contextlib import suppress

from msgspec.structs import replace

from games.bomber_command import router, routes
from games.bomber_command.pieces import Mission
from games.bomber_command.terms import BERLIN, BRITISH, GERMAN, SIDES, RaidKind, Status, Task
from games.bomber_command.view import Asked
from games.core import catalogue, typed
from games.core.orders import Order, Refusal
from tests.suite.secrecy import Secret, new_sealed_answer, reseed

PLOT_TRIES = 10
INTRUDERS_FROM = 4

# The kinds of event by which the rules give a secret away.
CARDS_SHOWN = {"card", "cancelled", "exchange"}
BLIND_DRAWS = CARDS_SHOWN | {"drew", "target", "plot", "weather", "left raid"}
RAID_FOUND = {"counters", "no counters", "passage", "bomb drop", "landfall", "mines", "main force"}
ORDERS_OBEYED = CARDS_SHOWN | {"rtb", "moved", "attack", "counters", "british attack"}

OPEN_ORDERS = ("ask:", "carry on", "pairs", "finish")
"""An offer to end early is announced, and these others say at which public event to be asked."""


def conserved(night):
    """Each card is in one place, and each unit of the kit is in play."""
    return set(night.fighters) ^ set(night.kit.units), [
        sorted([*deck.pile, *deck.hand, *deck.discards]) for deck in night.decks.values()
    ]


def nudge(view):
    """12.2: from the middle of the night, every unit that can goes to England and stays there."""
    steering = view.ask.kind in (Asked.FLY, Asked.INTRUDERS, Asked.DEPLOY)
    if not (steering and view.option("intruders") and view.turn >= INTRUDERS_FROM):
        return None
    if view.ask.kind is Asked.DEPLOY:
        return ()
    decision, answer = catalogue.load("bomber-command").decision(view), ()
    if view.ask.kind is Asked.INTRUDERS:
        return (Order.of("intrude", view.ask.among[: 1 if view.scenario == BERLIN else None]),)
    ready = [name for name, unit in view.fighters.items() if unit.status is Status.READY]
    for text in [*(f"{name} to England" for name in ready)]:
        with suppress(Refusal):
            answer = typed.parse(decision, text, answer)
    return answer


def other_hand(seat):
    """Trade the hand for cards from the deck."""

    def change(match, rng):
        deck = match.state.decks[seat]
        if deck.sealed is None:
            cards = rng.sample([*deck.hand, *deck.pile], len(deck.hand) + len(deck.pile))
            deck.pile = sorted(cards[len(deck.hand) :])
            deck.hand = dict(zip(cards, deck.hand.values(), strict=False))

    return change


def other_deck_order(match, rng):
    for seat, deck in match.state.decks.items():
        if deck.pile:
            match.state.dice.counters[f"deck:{seat}"] = rng.randrange(10**6)


def other_chits(match, rng):
    """The same cities, on chits of another value."""
    night = match.state
    night.targets = [replace(each, vp=each.vp + rng.randrange(9)) for each in night.targets]


def other_targets(match, rng):
    night = match.state
    cities = [name for name, city in night.kit.cities.items() if city.map]
    mains = [raid for raid in night.raids.values() if raid.kind is RaidKind.MAIN]
    if not night.targets or (mains and not _unseen(night, mains[0])):
        return
    city = rng.choice([name for name in cities if all(name != x.city for x in night.targets)])
    if not night.targets[-1].follow_up and (not mains or _replot(night, mains[0], city, rng)):
        night.targets[0] = replace(night.targets[0], city=city, oil=False)


def other_plots(match, rng):
    """Each raid that nothing on the table points to flies another route, wherever it has got to."""
    night = match.state
    for raid in night.raids.values():
        if _unseen(night, raid):
            _replot(night, raid, raid.plot.target, rng)


def other_raid_mix(match, rng):
    """Leave out some of the diversions that have yet to enter."""
    night = match.state
    while night.raids:
        last = list(night.raids.values())[-1]
        if last.kind is RaidKind.MAIN or last.at >= 0 or not _unseen(night, last):
            return
        if rng.random() < 0.5:
            return
        del night.raids[last.id]


def other_missions(match, rng):
    night = match.state
    hexes = sorted(night.kit.in_range & night.kit.hexes.keys())
    for unit in night.missions:
        night.missions[unit] = Mission(rng.choice(hexes), Task.LOOSE)


def other_standing_orders(seat):
    def change(match, rng):
        decision = match.game.standing_orders(match.view(seat))
        drawn = decision.read(decision.random(rng))
        held = match.state.standing.get(seat, {})
        orders = {key: order for key, order in held.items() if key.startswith(OPEN_ORDERS)}
        orders |= {key: order for key, order in drawn.items() if not key.startswith(OPEN_ORDERS)}
        match.game.instruct(match.state, seat, orders)

    return change


def _unseen(night, raid):
    attacks = [*night.attacks, *(moment.attack for moment in night.moments if moment.attack)]
    pointed_to = [each.raid for each in (*attacks, *night.openings, *night.drops)]
    pointed_to += [getattr(step, "raid", None) for step in night.stack]
    number = list(night.raids).index(raid.id)
    return not (
        raid.id in pointed_to
        or raid.resolved
        or raid.stretched
        or raid.at >= (raid.plot.aim or len(raid.plot.track))
        or raid.plot.parent is not None
        or any(each.plot.parent == number for each in night.raids.values())
        or night.inside(raid)
        or any(counter.hex in night.hexes_of(raid) for counter in night.counters)
    )


def _replot(night, raid, target, rng):
    """False if no try gave a route on which the raid is still outbound and clear of the rest."""
    others = [each.plot for each in night.raids.values() if each is not raid]
    for _ in range(PLOT_TRIES):
        if found := router.wander(night.kit, rng, raid.kind, target):
            plot = replace(raid.plot, track=found.track, target=found.target, aim=found.aim)
            clear = not any(routes.clash(night.kit, plot, other) for other in others)
            if clear and raid.at < (plot.aim or len(plot.track)):
                raid.plot = plot
                return True
    return False


def _kinds(kinds):
    return lambda event: event.kind in kinds


def _by_chance(event):
    return event.roll is not None or event.kind in BLIND_DRAWS


SECRETS = [
    Secret("seed", None, reseed, _by_chance),
    Secret("deck order", None, other_deck_order, _kinds(CARDS_SHOWN | {"drew"})),
    Secret("chit values", BRITISH, other_chits, _kinds({"result"})),
    Secret("targets", BRITISH, other_targets, _kinds(RAID_FOUND)),
    Secret("plots", BRITISH, other_plots, _kinds(RAID_FOUND)),
    Secret("raid mix", BRITISH, other_raid_mix, _kinds(RAID_FOUND)),
    Secret("missions", GERMAN, other_missions, _kinds({"moved"})),
]
for seat in SIDES:
    SECRETS += [
        Secret(f"{seat} hand", seat, other_hand(seat), _kinds(CARDS_SHOWN)),
        Secret(f"{seat} sealed answer", seat, new_sealed_answer(seat), _kinds(CARDS_SHOWN)),
        Secret(f"{seat} standing orders", seat, other_standing_orders(seat), _kinds(ORDERS_OBEYED)),
    ]
