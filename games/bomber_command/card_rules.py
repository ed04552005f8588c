"""6.2: which cards a seat may play now, and on what. It reads that seat's view alone."""

from collections.abc import Callable, Iterator

from games.bomber_command import conditions, flight, unit_names
from games.bomber_command.card_types import Effect, Need, Use
from games.bomber_command.cards import CARDS, LOW_LEVEL_MARKING, MANDREL, VISUAL_SIGNALS, use_of
from games.bomber_command.fires import WORKS
from games.bomber_command.kit import Kit
from games.bomber_command.pieces import Bombing, Fighter, Method, Play, Sky
from games.bomber_command.terms import AttackKind, RaidKind, Status, Zone
from games.bomber_command.view import AttackView, NightView, When, Window
from games.core.shapes import Choice

OLDER_TYPES = ("Me110", "Do217")
FLOWER_DIVISIONS = (Zone.JD2, Zone.JD3, Zone.JD4)
FAMINE_STRENGTH = 2
AT_THE_CLOSE = (When.RECOVERY, When.REPLY)  # 11.0: nothing is drawn, but held cards can be played.

MOMENTS = {
    When.FIGHTER_MOVE: "in Fighter Move",
    When.SCRAMBLE: "as units scramble",
    When.RAID_MOVE: "in Raid Move",
    When.BOMB_DROP: "at a Bomb Drop",
    When.ATTACK: "before an attack is rolled",
    When.AFTER_ATTACK: "after a fighter's attack",
    When.DETECTION: "before the detection roll",
    When.DETECTED: "after a successful detection roll",
    When.TAME_BOAR: "in the Tame Boar phase",
    When.INFILTRATION: "before an infiltration roll",
    When.RECOVERY: "as units land",
    When.MARKING: "before the marking roll",
    When.CONCENTRATION: "as the bombs fall",
    When.ERRORS: "as errors are counted",
    When.ACCURACY: "as accuracy is counted",
    When.CONVERSION: "as fires start",
    When.REPLY: "straight after a card that it names",
}


def amount(play: Play, turn: int, sky: Sky, bombing: Bombing | None = None) -> int:
    """Three cards are one point weaker in some conditions."""
    full = use_of(play).amount
    weaker = (
        (play.card in MANDREL and turn > 2)
        or (play.card == VISUAL_SIGNALS and sky.bad)
        or (play.card == LOW_LEVEL_MARKING and bombing and bombing.method is Method.WANGANUI)
    )
    return full - full // abs(full) if weaker else full


def gunners_fire(attack: AttackView, plays: tuple[Play, ...]) -> bool:
    return attack.six or any(use_of(play).effect is Effect.GUNNERS_FIRE for play in plays)


def _met(kit: Kit, view: NightView, window: Window, need: Need) -> bool:
    match need:
        case Need.NAXOS:
            return view.air.naxos
        case Need.BELEUCHTER:
            return view.air.beleuchter
        case Need.SPARE_PATROL:
            return bool(view.air.spare_patrols)
        case Need.WORKS:
            city = view.bombing
            return bool(city and city.ti and kit.city_map(city.city).terrain(city.ti) in WORKS)
    attack = window.attack
    assert attack is not None
    unit = attack.unit
    mosquito = unit is not None and attack.against is RaidKind.MOSQUITO
    return {
        Need.FIGHTER: unit is not None,
        Need.FLAK: unit is None,
        Need.TWIN: unit is not None and kit.twin_engined(unit),
        Need.GCI: attack.kind is AttackKind.GCI,
        Need.WILD_BOAR: attack.kind is AttackKind.WILD_BOAR,
        Need.OLDER_TYPE: unit is not None and kit.units[unit].aircraft in OLDER_TYPES,
        Need.NO_MOSQUITO: not mosquito,
        Need.MOSQUITO: mosquito,
        Need.UNLADEN: not attack.heavy,
        Need.RUNNING: attack.against is RaidKind.DECOY or bool(attack.homebound),
        Need.AWAKE: not attack.silenced,
        Need.PERHAPS_HOMEBOUND: attack.homebound is not False,
        Need.LOSS: attack.losses > 0,
        Need.FIRING: gunners_fire(attack, window.plays),
        Need.SILENT: not gunners_fire(attack, window.plays),
    }[need]


def bar(kit: Kit, view: NightView, card: int, use: Use) -> str:
    """Why this use of a card cannot be played now, or nothing if it can."""
    name, window = CARDS[card].name, view.window
    if window is None or (view.closing and window.when not in AT_THE_CLOSE):
        return f"{name} cannot be played now (6.2)."
    if use.windows and window.when not in use.windows:
        return f"{name} is played {MOMENTS[use.windows[0]]} (6.2). A standing order can do that."
    if window.card and window.card.card not in use.cancels:
        return f"{name} does not cancel {CARDS[window.card.card].name} (6.2.2)."
    for need in use.needs:
        if not _met(kit, view, window, need):
            return f"{name} works only {need.value} (card {card})."
    if targets(kit, view, use) == []:
        return f"{name} has nothing to be played on now (card {card})."
    return ""


def legal(kit: Kit, view: NightView, card: int) -> Iterator[Play]:
    for use in CARDS[card].uses:
        if not bar(kit, view, card, use):
            for choice in targets(kit, view, use) or [Choice("", "")]:
                yield Play(card, use.name, choice.value)


def pair_for(kit: Kit, view: NightView) -> list[int]:
    """6.2.3: the cards in hand that share the symbol of the card to be answered."""
    if view.window is None or view.window.card is None:
        return []
    symbol = kit.symbols[view.window.card.card]
    return [card for card in view.hand if kit.symbols[card] is symbol]


def unit_choice(kit: Kit, fighter: Fighter) -> Choice:
    unit = kit.units[fighter.name]
    facts = [f"{unit.aircraft}, strength {flight.strength(kit, fighter)}"]
    facts += ["detachment" if unit.full is None else "depleted"] * fighter.depleted
    if fighter.airborne:
        where = f"in {fighter.hex}" if fighter.hex else f"inside raid {fighter.raid}"
        where = f"on {fighter.box} ({fighter.hex})" if fighter.box else where
        facts += [where, "on GCI" if fighter.gci else f"fuel {fighter.fuel}"]
        facts += ["RTB"] * fighter.rtb
    else:
        facts.append(f"{fighter.status} at {unit.airfield} ({unit.hex})")
    aliases = unit_names.aliases(kit, fighter.name)
    return Choice(fighter.name, fighter.name, " · ".join(facts), aliases)


def targets(kit: Kit, view: NightView, use: Use) -> list[Choice] | None:
    """What a use can be played on, or None if it takes no target."""
    if (test := _unit_test(kit, view, use)) is not None:
        fighters = [fighter for fighter in view.fighters.values() if test(fighter)]
        fighters.sort(key=lambda fighter: -flight.strength(kit, fighter))
        return [unit_choice(kit, fighter) for fighter in fighters]
    bombed = [marker.city for marker in view.bomb_markers]
    match use.effect:
        case Effect.REPAIR:
            raids = sorted(view.raids, key=lambda raid: -raid.damage)
            return [
                Choice(raid.id, f"Raid {raid.id}", f"{raid.plot.kind}, {raid.damage} damage")
                for raid in raids
                if raid.damage and not raid.recovered
            ]
        case Effect.REMOVE_PATROL:
            patrols = {*view.air.patrols, *(strength for strength, _ in view.air.spent_patrols)}
            return [Choice(str(each), f"Patrol {each}") for each in sorted(patrols, reverse=True)]
        case Effect.RESTORE_FLAK:
            return [city_choice(kit, city) for city in view.air.redeployed]
        case Effect.MOBILE_FLAK:
            return [
                city_choice(kit, city)
                for city in kit.cities
                if city not in bombed and conditions.city_flak(kit, view.air, city) is not None
            ]
        case Effect.SEARCHLIGHTS:
            return [city_choice(kit, city) for city in dict.fromkeys([*bombed, *kit.cities])]
        case Effect.STRAY_FLAK:
            return _guns_under_counters(kit, view, bombed)
        case Effect.STRAGGLERS:
            return [
                Choice(
                    f"{name}@{hex_}",
                    f"{name} at {hex_}",
                    unit_choice(kit, fighter).note,
                    tuple(f"{alias} at {hex_}" for alias in unit_names.aliases(kit, name)),
                )
                for name, fighter in view.fighters.items()
                for hex_ in dict.fromkeys(counter.hex for counter in view.counters)
                if fighter.free and flight.within(kit, fighter.hex, hex_, use.amount)
            ]
    return None


def city_choice(kit: Kit, name: str) -> Choice:
    city = kit.cities[name]
    flak = "no flak" if city.flak is None else f"flak {city.flak}"
    return Choice(name, name, f"{city.hex} · {flak}", tuple(filter(None, city.also.split("/"))))


def _unit_test(kit: Kit, view: NightView, use: Use) -> Callable[[Fighter], bool] | None:
    """For a use that is played on a unit: which units will do."""
    window = view.window
    assert window is not None

    def scrambling(fighter: Fighter) -> bool:
        return fighter.name in window.units and fighter.airborne

    def flowered(fighter: Fighter) -> bool:
        airfield = kit.units[fighter.name].hex
        quick = any(play.target == fighter.name for play in _lasting(view, Effect.QUICK_SCRAMBLE))
        weather = conditions.weather_in(kit, view.sky, airfield)
        exposed = kit.zone(airfield) in FLOWER_DIVISIONS and weather not in conditions.THICK
        return scrambling(fighter) and exposed and not quick

    def over_flak(fighter: Fighter) -> bool:
        cities = kit.cities_in(fighter.hex) if fighter.hex else []
        return any(conditions.city_flak(kit, view.air, city) is not None for city in cities)

    def at_a_drop(fighter: Fighter) -> bool:
        fresh = {marker.city for marker in view.bomb_markers if marker.turn == view.turn}
        return not fresh.isdisjoint(flight.wild_boar_cities(kit, view, fighter))

    match use.effect:
        case Effect.MODIFY if When.SCRAMBLE in use.windows:
            return scrambling
        case Effect.MODIFY if When.RECOVERY in use.windows:
            return lambda fighter: fighter.name in window.units
        case Effect.DEPLETE if not use.windows:
            return lambda fighter: fighter.airborne
        case Effect.STALK:
            return lambda fighter: fighter.hex is not None and kit.twin_engined(fighter.name)
        case Effect.CASUALTIES if use.name == "flak":
            return over_flak
        case Effect.GROUND:
            return lambda it: scrambling(it) and flight.strength(kit, it) < FAMINE_STRENGTH
        case Effect.CLOSE_AIRFIELD:
            return flowered
        case Effect.QUICK_SCRAMBLE:
            return lambda fighter: fighter.status is Status.READY
        case Effect.SECOND_PASS:
            return at_a_drop
    return None


def _lasting(view: NightView, effect: Effect) -> list[Play]:
    return [play for play in view.turn_cards if use_of(play).effect is effect]


def _guns_under_counters(kit: Kit, view: NightView, bombed: list[str]) -> list[Choice]:
    """9.6.2"""
    guns = []
    for hex_ in dict.fromkeys(counter.hex for counter in view.counters):
        for city in kit.cities_in(hex_):
            flak = conditions.city_flak(kit, view.air, city)
            if flak is not None and city not in bombed:
                guns.append((flak, city_choice(kit, city)))
        if kit.hexes[hex_].searchlights:
            guns.append((0, Choice(hex_, f"Searchlights in {hex_}", "flak 0")))
    return [choice for _, choice in sorted(guns, key=lambda gun: -gun[0])]
