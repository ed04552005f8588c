"""Positions that many tests share, each run up to one kind of roll."""

from games.bomber_command.night import Drop
from games.bomber_command.pieces import Bombing, Pile
from games.bomber_command.rules.adjusting import CountErrors
from games.bomber_command.rules.turn import BritishHand
from games.bomber_command.terms import BRITISH, GERMAN, Phase, RaidKind
from games.bomber_command.view import Asked
from tests.games.bomber_command.tables import TWIN

OUTBOUND, HOMEBOUND = 4, 7
"""Turns on which all of raid A is short of Hannover, and past it."""


def any_time(night):
    return night.run(BritishHand())


def scramble(night, unit=TWIN):
    return night.fighter_move().answer(GERMAN, f"send {unit} to Hannover", at=Asked.FLY)


def landing(night, unit=TWIN, place="H6"):
    night.with_fighter(unit, place).with_orders(GERMAN, "ask deployment").deployment()
    return night.answer(GERMAN, f"land {unit}", at=Asked.DEPLOY)


def detection(night, turn=OUTBOUND):
    return night.on_turn(turn).detection()


def infiltration(night, unit=TWIN, place="Ludwig", contact="J5"):
    """Raid A is seen in J5, I5 and H5."""
    night.on_turn(OUTBOUND).with_counters().with_fighter(unit, place).tame_boar()
    return night.answer(GERMAN, f"infiltrate {unit} at {contact}", at=Asked.TAME_BOAR)


def tame_boar(night, unit=TWIN, turn=OUTBOUND):
    night.on_turn(turn).with_fighter(unit, raid="A").tame_boar()
    return night.answer(GERMAN, at=Asked.TAME_BOAR)


def gci(night, unit=TWIN):
    night.with_fighter(unit, "H5", gci=True).raid_move(3)
    return night.answer(GERMAN, f"gci H5 with {unit}", at=Asked.INTERCEPT)


def wild_boar(night, unit=TWIN, place="Hannover"):
    """The flak holds its fire."""
    night.with_fighter(unit, place).raid_move(5)
    text = f"boar {unit} over Hannover; silence Hannover"
    return night.answer(GERMAN, text, at=Asked.INTERCEPT)


def flak(night, turn=5):
    return night.raid_move(turn).answer(GERMAN, at=Asked.INTERCEPT)


def on_mosquitos(night, unit=TWIN):
    """They end their move over Hannover."""
    return wild_boar(night.with_raid(RaidKind.MOSQUITO, slow=True), unit)


def aiming(night, city="Hannover"):
    """Raid A has come straight to the city from the south, and is to be resolved."""
    hex_ = night.kit.hex_of(city)
    if city != night.raid().plot.target:
        night.with_raid(route=f"{hex_[0]}{int(hex_[1:]) + 1} {city}", target=city)
    night.state.turn, night.state.drops = 6, [Drop(city, 5, "A")]
    return night.bombing().pass_to(BRITISH, Asked.AIM)


def marking(night, aim="1 from 6", city="Hannover"):
    return aiming(night, city).answer(BRITISH, f"aim {aim}")


def adjusting(night, piles, *, ti=1, approach=6, city="Hannover"):
    """The bombs have fallen. `piles` gives each area its HE and incendiaries, or a whole Pile."""
    state = night.state
    state.turn, state.phase, state.resolving = 6, Phase.BOMBING, Drop(city, 5, "A")
    state.drops = [state.resolving]
    piles = {area: it if isinstance(it, Pile) else Pile(*it) for area, it in piles.items()}
    state.cities[city] = Bombing(city, aimpoint=ti, ti=ti, approach=approach, piles=piles)
    return night.run(CountErrors())


def city_map(night):
    [bombing] = night.state.cities.values()
    return bombing


def bombs(night):
    piles = city_map(night).piles
    return {area: it.he + it.incendiaries for area, it in piles.items() if it.he or it.incendiaries}


def fires(night):
    return {area: pile.fires for area, pile in city_map(night).piles.items() if pile.fires}
