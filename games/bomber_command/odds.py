"""What is added to an attack (9.7) or an infiltration (9.4.1), from facts that are public."""

from collections.abc import Sequence

from games.bomber_command import conditions, flight
from games.bomber_command.card_types import Effect
from games.bomber_command.cards import CARDS, SN2, use_of
from games.bomber_command.kit import Kit
from games.bomber_command.pieces import Fighter, Play
from games.bomber_command.terms import AttackKind, RaidKind, Weather
from games.bomber_command.view import AttackView, NightView
from games.core.dice import Modifier
from games.core.hexes import Hex

OFF_BEACON = -2  # 9.4.1


def lasting(plays: Sequence[Play], effect: Effect) -> list[Modifier]:
    return [
        Modifier(use_of(play).amount, CARDS[play.card].name)
        for play in plays
        if use_of(play).effect is effect
    ]


def infiltration_modifiers(
    kit: Kit, view: NightView, fighter: Fighter, hex_: Hex
) -> list[Modifier]:
    """All but the roll's own cards and the wind. 9.4.2: a bombed city serves as a beacon."""
    guided = fighter.box in kit.beacons or flight.burning(
        kit, view.turn, view.bomb_markers, fighter.hex
    )
    return [
        Modifier(0 if guided else OFF_BEACON, "no beacon"),
        Modifier(int(view.air.beleuchter), "Beleuchter"),
        conditions.weather_modifier(kit, view.sky, hex_),
        *conditions.light_modifiers(view.sky, view.turn),
        *lasting(view.turn_cards, Effect.ALL_INFILTRATIONS),
    ]


def attack_modifiers(
    kit: Kit, view: NightView, attack: AttackView, plays: Sequence[Play] = ()
) -> list[Modifier]:
    """All but the roll's own cards, and the weather of a hex that is kept secret (9.4.4)."""
    modifiers = [Modifier(attack.strength, "strength" if attack.unit else "flak")]
    if attack.hex:
        modifiers.append(conditions.weather_modifier(kit, view.sky, attack.hex))
        lit = [play for play in view.turn_cards if kit.hex_of(play.target) == attack.hex]
        open_sky = conditions.weather_in(kit, view.sky, attack.hex) in (
            Weather.CLEAR,
            Weather.BROKEN,
        )
        if attack.kind is AttackKind.WILD_BOAR or (attack.kind is AttackKind.FLAK and open_sky):
            modifiers += lasting(lit, Effect.SEARCHLIGHTS)
    modifiers += conditions.light_modifiers(view.sky, view.turn)
    if attack.unit is None:
        return modifiers
    modifiers += [
        Modifier(int(attack.against is RaidKind.DECOY), "decoy"),  # 4.3.4
        Modifier(int(attack.heavy), "heavy load"),  # 12.3.1
        Modifier(int(attack.spending and attack.damaged), "flak damage"),  # 9.8.4
        Modifier(attack.bonus, "stragglers"),
        *lasting(view.turn_cards, Effect.ALL_ATTACKS),
    ]
    if kit.twin_engined(attack.unit) and not any(play.card in SN2 for play in plays):
        modifiers += lasting(view.turn_cards, Effect.WINDOW)
    return modifiers
