"""3.7, 6.1, 6.2.3: what a card is worth tonight, and so what to keep, discard or cancel with."""

from random import Random
from statistics import fmean

from games.bomber_command import card_policy, card_rules, policies, routes
from games.bomber_command.asks.hands import HAND, MOST_DRAWN
from games.bomber_command.card_types import Effect, Need, Use
from games.bomber_command.cards import CARDS, use_of
from games.bomber_command.kit import Kit
from games.bomber_command.terms import BERLIN, BRITISH, RaidKind, Symbol, Weather, Zone
from games.bomber_command.view import NightView, When
from games.core.orders import Answer, Order

# Rough worths in VP, for a card that is played at a good moment.
EFFECTS = {
    Effect.JAMMING: 3.0,
    Effect.BELEUCHTER: 2.5,
    Effect.NAXOS: 1.5,
    Effect.STOP_FIRE: 4.0,
    Effect.GROUND: 1.5,
    Effect.STALK: 1.5,
    Effect.DEPLETE: 1.3,
    Effect.CLOSE_AIRFIELD: 1.2,
    Effect.GAIN_PATROL: 1.5,
    Effect.REMOVE_PATROL: 1.5,
    Effect.SAVE_BOMBER: 1.1,
    Effect.OUT_OF_REACH: 1.0,
    Effect.ALL_ATTACKS: 1.5,
    Effect.ALL_INFILTRATIONS: 1.0,
    Effect.SECOND_PASS: 1.0,
    Effect.STRAGGLERS: 1.2,
    Effect.GCI_STRAGGLERS: 1.0,
    Effect.CREEPBACK: 0.8,
    Effect.CANCEL: 0.3,
    Effect.WEATHER: 0.2,
    Effect.MOSQUITO_HUNT: 0.3,
    Effect.HIDE_SOUTH: 0.3,
}
OTHER_EFFECT = 0.5
PER_POINT = {
    When.ATTACK: 0.45,
    When.INFILTRATION: 0.45,
    When.DETECTION: 0.35,
    When.MARKING: 1.6,
    When.CONCENTRATION: 1.0,
    When.ERRORS: 1.5,
    When.ACCURACY: 2.0,
}
OVER_THE_CITY = (When.MARKING, When.CONCENTRATION, When.ERRORS, When.ACCURACY, When.CONVERSION)
NARROW = (Need.GCI, Need.WILD_BOAR, Need.RUNNING, Need.PERHAPS_HOMEBOUND)
IDLE = 0.75
"""What is left of a card's worth after each turn on which it found no use."""
STRONG = 1.3
"""A modifier worth this much keeps its worth, since any attack will do for it."""
BIRD_IN_HAND = 0.85
"""A discard is lost for good, while the card that it makes room for would come later anyway."""
PAIR_MARGIN = 0.8
"""The cards of a pair are replaced at the next draw, so they cost less than they are worth."""


def bombing_to_come(view: NightView) -> bool:
    return sum(city.raids for city in view.cities) < (1 if view.scenario == BERLIN else 2)


def _for_bombing(use: Use) -> bool:
    return any(when in OVER_THE_CITY for when in use.windows)


def _dead(kit: Kit, view: NightView, use: Use) -> bool:
    match use.effect:
        case Effect.JAMMING:
            return view.air.jamming + use.amount not in kit.jamming
        case Effect.NAXOS:
            return view.air.naxos == bool(use.amount)
        case Effect.BELEUCHTER:
            return view.air.beleuchter == bool(use.amount)
        case Effect.FIDO:
            return view.sky.fido or view.sky.weather[Zone.ENGLAND] is not Weather.FOG
        case Effect.GAIN_PATROL:
            return not view.air.spare_patrols
        case Effect.REMOVE_PATROL:
            return not view.air.patrols and not view.air.spent_patrols
        case Effect.MOBILE_FLAK | Effect.RESTORE_FLAK | Effect.SECOND_PASS | Effect.SEARCHLIGHTS:
            return not bombing_to_come(view)
    return _for_bombing(use) and view.bombing is None and not bombing_to_come(view)


def use_worth(use: Use) -> float:
    if use.effect is not Effect.MODIFY:
        return EFFECTS.get(use.effect, OTHER_EFFECT)
    narrow = any(need in NARROW for need in use.needs)
    return abs(use.amount) * PER_POINT.get(use.windows[0], 0.25) * (0.7 if narrow else 1)


def worth(kit: Kit, view: NightView, card: int) -> float:
    """A bombing card or a strong modifier waits for its moment. Any other fades as it lies."""
    idle = max(0, view.turn - max(view.held_since.get(card, view.turn), 2))

    def left(use: Use) -> float:
        if _for_bombing(use):
            return _patience(view)
        return 1 if use.effect is Effect.MODIFY and use_worth(use) >= STRONG else IDLE**idle

    uses = (use for use in CARDS[card].uses if not _dead(kit, view, use))
    return max((use_worth(use) * left(use) for use in uses), default=0)


def _patience(view: NightView) -> float:
    """A place in the hand costs something for each turn until the bombs are resolved."""
    drops = [
        routes.turn_at(raid.plot, raid.plot.aim or 0)
        for raid in view.raids
        if raid.plot.kind is RaidKind.MAIN
    ]
    wait = min((turn - view.turn for turn in drops if turn + 1 >= view.turn), default=2)
    return 0.92 ** max(wait, 0)


def _spare(view: NightView, cards: list[int] | tuple[int, ...]) -> list[int]:
    """Those that their owner has not set aside."""
    return [card for card in cards if policies.card_order(view.standing, card) == policies.AUTO]


def pick(kit: Kit, view: NightView, rng: Random) -> Answer:
    """3.7.1: the best bombing card for certain is worth more than a choice among eight."""
    cards = [
        card
        for card, symbol in kit.symbols.items()
        if symbol is Symbol.BOMBING and CARDS[card].side == BRITISH
    ]
    best = max(cards, key=lambda card: worth(kit, view, card), default=None)
    return (Order.of("pick", best),) if best else ()


def keep(kit: Kit, view: NightView, rng: Random) -> Answer:
    ranked = sorted(view.hand, key=lambda card: -worth(kit, view, card))
    return (Order.of("keep", sorted(ranked[:HAND])),)


def draw(kit: Kit, view: NightView, rng: Random) -> Answer:
    """Make room for a full draw, with the cards that are worth less than an unseen one."""
    assert view.seat is not None
    gone = {*view.hand, *view.discards[view.seat]}
    unseen = [card for card in kit.symbols if CARDS[card].side == view.seat and card not in gone]
    room = min(MOST_DRAWN, view.deck_sizes[view.seat]) - (HAND - len(view.hand))
    if room <= 0 or not unseen:
        return ()
    fresh = BIRD_IN_HAND * fmean(worth(kit, view, card) for card in unseen)
    ranked = sorted((worth(kit, view, card), card) for card in _spare(view, view.hand))
    discards = sorted(card for value, card in ranked[:room] if value < fresh)
    return (Order.of("discard", discards),) if discards else ()


def reply(kit: Kit, view: NightView, rng: Random) -> Answer:
    """A named cancel always; a pair if it costs less than the card that it stops."""
    assert view.seat and view.window and view.window.card
    if named := card_policy.next_play(kit, view):
        return (Order.of("cancel", [named.card]),)
    if pair := card_policy.pair_to_spend(kit, view):
        return (Order.of("cancel", pair),)
    if policies.policy(view.standing, view.seat, "pairs") == "never":
        return ()
    spare = _spare(view, card_rules.pair_for(kit, view))
    pair = sorted(spare, key=lambda card: worth(kit, view, card))[:2]
    cost = PAIR_MARGIN * sum(worth(kit, view, card) for card in pair)
    if len(pair) > 1 and cost < use_worth(use_of(view.window.card)):
        return (Order.of("cancel", sorted(pair)),)
    return ()
