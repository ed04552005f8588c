"""6.2: the cards that are worth playing in the prompt at hand, and on what."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from random import Random
from statistics import fmean

from msgspec.structs import replace

from games.bomber_command import card_policy, card_rules, conditions, flight, policies
from games.bomber_command.card_types import Effect, Use
from games.bomber_command.cards import CARDS, use_of
from games.bomber_command.computer.hands import bombing_to_come
from games.bomber_command.kit import Kit
from games.bomber_command.pieces import Fighter, Play
from games.bomber_command.terms import BRITISH, AttackKind, UnitId, Weather, Zone
from games.bomber_command.view import NightView, When
from games.core.orders import Answer, Order

MANY_ATTACKS = 3
LIKELY_TARGET = 0.3
MURKY = (Weather.CLOUD, *conditions.THICK)


@dataclass
class Intent:
    """What the rest of the answer does, as far as cards can help it.

    `targets` gives each city's chance of being bombed, `boars` each Wild Boar unit's city, and
    `strays` each unit's hex to attack by card. `urgent` is a unit that is needed in the air now.
    """

    targets: Mapping[str, float] = field(default_factory=dict)
    boars: Mapping[UnitId, str] = field(default_factory=dict)
    attacks: int = 0
    strays: bool = False
    urgent: UnitId | None = None


def order_for(play: Play) -> Order:
    use = [play.use] * (len(CARDS[play.card].uses) > 1)
    return Order.of("play", play.card, use, [play.target] * bool(play.target))


def orders_for(plays: Iterable[Play]) -> Answer:
    return tuple(order_for(play) for play in plays)


def playable(kit: Kit, view: NightView, *effects: Effect) -> list[Play]:
    """One legal play of each card that has such an effect now, and is not set aside."""
    return [
        Play(card, use.name)
        for card in view.hand
        if policies.card_order(view.standing, card) != policies.HOLD
        for use in CARDS[card].uses
        if use.effect in effects and not card_rules.bar(kit, view, card, use)
    ]


def timely(kit: Kit, view: NightView, intent: Intent) -> list[Play]:
    """The cards that no standing order would play, where they do something now."""
    plays: list[Play] = []
    for card in view.hand:
        if policies.card_order(view.standing, card) == policies.HOLD:
            continue
        for use in CARDS[card].uses:
            if use.windows and use.automatic:
                continue
            if card_rules.bar(kit, view, card, use):
                continue
            target = _aim(kit, view, intent, use, plays)
            if target is not None:
                plays.append(Play(card, use.name, target))
                break
    return plays


def _aim(kit: Kit, view: NightView, intent: Intent, use: Use, plays: list[Play]) -> str | None:
    """The target, which is empty if the use takes none. None keeps the card."""
    choices = card_rules.targets(kit, view, use)
    if choices is None:
        return "" if _wanted(kit, view, intent, use, plays) else None
    taken = {play.target.split("@")[0] for play in plays}
    merits = {
        choice.value: _merit(kit, view, intent, use, choice.value)
        for choice in choices
        if choice.value.split("@")[0] not in taken or use.effect is Effect.STRAY_FLAK
    }
    best = max(merits, key=merits.__getitem__, default=None)
    return best if best is not None and merits[best] > 0 else None


def _wanted(kit: Kit, view: NightView, intent: Intent, use: Use, plays: list[Play]) -> bool:
    match use.effect:
        case Effect.JAMMING:
            moved = sum(use_of(it).amount for it in plays if use_of(it).effect is Effect.JAMMING)
            return view.air.jamming + moved + use.amount in kit.jamming
        case Effect.NAXOS:
            return view.air.naxos != bool(use.amount)
        case Effect.BELEUCHTER:
            return view.air.beleuchter != bool(use.amount)
        case Effect.GAIN_PATROL | Effect.CASUALTIES:
            return True
        case Effect.ALL_ATTACKS:
            return intent.attacks >= MANY_ATTACKS
        case Effect.WEATHER:
            return _weather_is_against_us(kit, view)
    return False


def _weather_is_against_us(kit: Kit, view: NightView) -> bool:
    """Britain wants to see its target. Germany wants a clear sky for the fighters."""
    if view.seat == BRITISH:
        bombed = [city.city for city in view.cities]
        zones = [kit.zone(kit.hex_of(it.city)) for it in view.targets if it.city not in bombed]
        return any(view.sky.weather[zone] in MURKY for zone in zones)
    faces = [marker.bad if view.sky.bad else marker.good for marker in kit.weather_markers]
    skies = [weather for zone, weather in view.sky.weather.items() if zone is not Zone.ENGLAND]
    now, usual = (fmean(conditions.COMBAT_WEATHER[it] for it in each) for each in (skies, faces))
    return now < usual and not bombing_to_come(view)


def _merit(kit: Kit, view: NightView, intent: Intent, use: Use, target: str) -> float:
    """Above 0 where the card is worth playing on this target."""
    match use.effect:
        case Effect.DEPLETE | Effect.STALK:
            return _blow(kit, view.fighters[UnitId(target)], use)
        case Effect.CASUALTIES:
            return 1
        case Effect.REPAIR:
            return next(raid.damage for raid in view.raids if raid.id == target) - 1
        case Effect.REMOVE_PATROL:
            return int(target)
        case Effect.MOBILE_FLAK | Effect.RESTORE_FLAK:
            return intent.targets.get(target, 0) - LIKELY_TARGET
        case Effect.QUICK_SCRAMBLE:
            return target == intent.urgent
        case Effect.SEARCHLIGHTS:
            guns = any(it.city == target and it.kind is AttackKind.FLAK for it in view.markers)
            boars = sum(city == target for city in intent.boars.values())
            return boars + guns / 2 if intent.targets.get(target, 0) > LIKELY_TARGET else 0
        case Effect.SECOND_PASS:
            city = intent.boars.get(UnitId(target))
            return 1 + flight.strength(kit, view.fighters[UnitId(target)]) if city else 0
        case Effect.STRAY_FLAK:
            flak = conditions.city_flak(kit, view.air, target) if target in kit.cities else 0
            return (1 + (flak or 0)) * _heavies_in(view, kit.hex_of(target))
        case Effect.STRAGGLERS if intent.strays:
            name, hex_ = target.split("@")
            fighter = view.fighters[UnitId(name)]
            idle = not flight.contacts(kit, view, fighter)
            return (2 + flight.strength(kit, fighter)) * _heavies_in(view, hex_) * (0.3 + idle)
    return 0


def _heavies_in(view: NightView, hex_: str) -> bool:
    return any(counter.stream and counter.hex == hex_ for counter in view.counters)


def _blow(kit: Kit, fighter: Fighter, use: Use) -> float:
    """9.8.1: a second depletion sends a unit home, which matters most if it is in a fight."""
    engaged = fighter.raid is not None or fighter.gci
    if use.effect is Effect.DEPLETE and (fighter.rtb or not engaged):
        return 0
    if fighter.rtb:
        return 0.1
    unit = kit.units[fighter.name]
    lost = 2 + unit.depleted if fighter.depleted else (unit.full or 0) - unit.depleted + 0.5
    turns = 3 if fighter.gci else min(fighter.fuel, 4)
    return 0.2 + lost * turns * (2 if fighter.raid else 1)


def window(kit: Kit, view: NightView, rng: Random) -> Answer:
    """A stop at a card window: what the standing orders would do there, and any timely cards."""
    assert view.window is not None
    plays = timely(kit, view, Intent()) if view.window.when is When.PHASE else []
    while play := card_policy.next_play(kit, _after(view, plays)):
        plays.append(play)
    return orders_for(plays)


def _after(view: NightView, plays: list[Play]) -> NightView:
    """The view once these cards have been played into its window."""
    assert view.window is not None
    attack = view.window.attack
    if attack:
        saved = sum(use_of(it).amount for it in plays if use_of(it).effect is Effect.SAVE_BOMBER)
        attack = replace(attack, losses=attack.losses - saved)
    spent = [play.card for play in plays]
    return replace(
        view,
        hand=tuple(card for card in view.hand if card not in spent),
        window=replace(view.window, plays=(*view.window.plays, *plays), attack=attack),
    )
