"""How standing orders play cards in a window at which their owner is not asked.

It reads the owner's view alone. Apart from what a card requires, the British defaults take no
notice of the plots, so that a card's timing gives no route away.
"""

from games.bomber_command import card_rules, fires, policies
from games.bomber_command.card_types import Effect, Use
from games.bomber_command.cards import CARDS, DROPPED_GUARD, use_of
from games.bomber_command.kit import Kit
from games.bomber_command.pieces import Play, Seen
from games.bomber_command.routes import SPEED
from games.bomber_command.terms import GERMAN, AttackKind, RaidKind, Weather, Zone
from games.bomber_command.view import AttackView, NightView, When, Window
from games.core.hexes import distance

WORTHWHILE_FLAK = 3
WINDOW_INFILTRATORS = 3
GUNNERY = (Effect.GUNNERS, Effect.GUNNERS_FIRE)
COLUMN_WORTH = {AttackKind.TAME_BOAR: 3, AttackKind.INTRUDER: 3, AttackKind.WILD_BOAR: 1}
# Any-time uses that standing orders play, and the window in which they do.
ANY_TIME_AT = {Effect.ALL_INFILTRATIONS: When.INFILTRATION, Effect.FIDO: When.RECOVERY}

IN_WORDS = {
    When.ATTACK: "the first attack that it can help against",
    When.AFTER_ATTACK: "the first attack where it changes something",
    When.DETECTION: "the next detection roll",
    When.DETECTED: "the next successful detection",
    When.INFILTRATION: "the next infiltration roll",
    When.SCRAMBLE: "the strongest unit to scramble",
    When.RECOVERY: "the strongest unit to land",
    When.RAID_MOVE: "a turn with three or more infiltrators",
    When.MARKING: "the marking roll",
    When.CONVERSION: "the costliest fire",
    When.REPLY: "a card that it cancels",
}


def windows_of(use: Use) -> tuple[When, ...]:
    """The windows in which standing orders can play this use."""
    when = ANY_TIME_AT.get(use.effect)
    return use.windows or ((when,) if when else ())


def default_in_words(card: int) -> str:
    moments = []
    for use in CARDS[card].uses:
        if use.effect is Effect.FIDO:
            moments.append("a landing in fog")
        elif use.automatic and windows_of(use):
            when = windows_of(use)[0]
            best = when is When.ATTACK and CARDS[card].side == GERMAN
            moments.append("your best attack" if best else IN_WORDS[when])
    return f"ready for {' or '.join(moments)}" if moments else "offered in your prompts"


def next_play(kit: Kit, view: NightView) -> Play | None:
    window = view.window
    assert window is not None
    wanted = []
    for card in view.hand:
        order = policies.card_order(view.standing, card)
        for play in card_rules.legal(kit, view, card):
            if order == policies.HOLD or window.when not in windows_of(use_of(play)):
                continue
            if order == policies.AUTO:
                if use_of(play).automatic and _sound(kit, view, window, play):
                    wanted.append(play)
            elif order == policies.FIRST_CHANCE or order in window.units:
                return play
    return max(wanted, key=lambda play: _size(view, play), default=None)


def pair_to_spend(kit: Kit, view: NightView) -> list[int]:
    """6.2.3: the two least valuable cards that match, if the policy spends pairs."""
    assert view.seat and view.window and view.window.card
    if policies.policy(view.standing, view.seat, "pairs") != "spend":
        return []
    spare = [
        card
        for card in card_rules.pair_for(kit, view)
        if policies.card_order(view.standing, card) == policies.AUTO
    ]
    spare.sort(key=lambda card: CARDS[card].major)
    return spare[:2] if len(spare) > 1 and CARDS[view.window.card.card].major else []


def _size(view: NightView, play: Play) -> int:
    use = use_of(play)
    if use.effect is Effect.MODIFY:
        return abs(card_rules.amount(play, view.turn, view.sky))
    return 1 if use.effect is Effect.GUNNERS_FIRE and not use.amount else 3


def _sound(kit: Kit, view: NightView, window: Window, play: Play) -> bool:
    own = [each for each in window.plays if CARDS[each.card].side == view.seat]
    match use_of(play).effect:
        case Effect.FIDO:
            foggy = view.sky.weather[Zone.ENGLAND] is Weather.FOG
            return foggy and not view.sky.fido and not window.units
        case Effect.CONFUSE:
            return window.streams
        case Effect.WINDOW:
            inside = [each for each in view.fighters.values() if each.raid and not each.rtb]
            return len(inside) >= WINDOW_INFILTRATORS
        case Effect.STOP_FIRE:
            return _dearest_fire(kit, view, window)
        case Effect.SAVE_BOMBER:
            return bool(window.attack and window.attack.against is not RaidKind.MOSQUITO)
        case Effect.GUNNERS | Effect.GUNNERS_FIRE:
            return all(use_of(each).effect not in GUNNERY for each in own)
        case Effect.DEPLETE:
            return not view.fighters[window.units[0]].rtb
    if window.when in (When.SCRAMBLE, When.RECOVERY):
        return all(each.target != play.target for each in own)
    if window.when is When.MARKING:
        return True
    if own:  # One modifier a roll.
        return False
    if window.when is not When.ATTACK or window.attack is None:
        return True
    if view.seat == GERMAN:
        return _best_attack(view, window.attack, play)
    harmless = (RaidKind.DECOY, RaidKind.MOSQUITO)
    return window.attack.unit is None or window.attack.against not in harmless


def _best_attack(view: NightView, attack: AttackView, play: Play) -> bool:
    """Among the attacks still declared, this is one of as many as there are cards for."""
    if use_of(play).effect is not Effect.MODIFY:
        return (
            use_of(play).effect is Effect.MOSQUITO_HUNT or attack.against is not RaidKind.MOSQUITO
        )
    if play.card == DROPPED_GUARD and not (view.cities and attack.against is None):
        return False
    if attack.against is RaidKind.MOSQUITO:
        return False
    if attack.unit is None and not _worthwhile_flak(view, attack):
        return False

    def worth(each: AttackView) -> int:
        return each.strength + COLUMN_WORTH.get(each.kind, 0) + each.stacked

    cards = sum(any(When.ATTACK in use.windows for use in CARDS[card].uses) for card in view.hand)
    return sum(worth(each) > worth(attack) for each in view.attacks) < cards


def _worthwhile_flak(view: NightView, attack: AttackView) -> bool:
    """Flak is not told what it fires at (9.9), so it gets a card only where heavies have shown.

    9.1.2: only a stream is still over its city on the turn after the drop.
    """
    lingering = any(it.city == attack.city and it.turn < view.turn for it in view.bomb_markers)
    streams = [it for it in view.sightings if it.how is Seen.STREAM and it.turn == view.turn - 1]
    near = any(attack.hex and distance(it.hex, attack.hex) <= SPEED for it in streams)
    return (lingering or near) and attack.strength >= WORTHWHILE_FLAK


def _dearest_fire(kit: Kit, view: NightView, window: Window) -> bool:
    assert view.bombing is not None and window.area is not None
    coming = fires.burn(kit, view.bombing).conversions
    dearest = max((fires.values(kit, view.bombing, each.area)[1] for each in coming), default=0)
    return fires.values(kit, view.bombing, window.area)[1] >= dearest
