"""8 to 10: what a raid can expect from given fighters and defences, with no commands played."""

from collections import defaultdict
from functools import lru_cache
from itertools import product
from math import prod
from typing import NamedTuple

from games.battle_of_britain import odds, tactics
from games.battle_of_britain.kit import Kit
from games.battle_of_britain.pieces import Plane
from games.battle_of_britain.terms import DEFENCES, Kind

Cards = tuple[str, ...]
REMEMBERED = 20_000


class Flyer(NamedTuple):
    card: str
    ace: str = ""


Flight = tuple[Flyer, ...]


class Forecast(NamedTuple):
    """Mean cards lost and damage done, and the chances of no damage and of exactly one."""

    german_lost: float = 0
    british_lost: float = 0
    damage: float = 0
    none: float = 0
    one: float = 0


class Combat(NamedTuple):
    """`through` is the chance of each set of bombers being left."""

    german_lost: float
    british_lost: float
    through: dict[Cards, float]


class Duel(NamedTuple):
    """Each of `endings` is the German planes that stay, the British that do, and its chance."""

    german_lost: float
    british_lost: float
    endings: list[tuple[Flight, Flight, float]]


@lru_cache(REMEMBERED)
def forecast(kit: Kit, raid: Cards, british: Cards, night: bool) -> Forecast:
    """`british` has the fighters, aces and defences that meet this raid."""
    combat = _combat(kit, _flight(kit, raid), _flight(kit, british)[::-1], night, 1)
    defences = tuple(kit.of_kind(british, *DEFENCES))
    lost, damage, none, one = combat.german_lost, 0.0, 0.0, 0.0
    for bombers, chance in combat.through.items():
        run = _bomb_run(kit, bombers, defences, night)
        lost += chance * run.german_lost
        damage += chance * run.damage
        none += chance * run.none
        one += chance * run.one
    return Forecast(lost, combat.british_lost, damage, none, one)


@lru_cache(REMEMBERED)
def _flight(kit: Kit, cards: Cards) -> Flight:
    """The best fighters first, with the aces, and then the bombers that can best be spared."""
    fighters = sorted(
        kit.of_kind(cards, Kind.FIGHTER), key=lambda it: -tactics.punch(kit, Plane(it))
    )
    aces = kit.of_kind(cards, Kind.ACE) + [""] * len(fighters)
    bombers = sorted(kit.of_kind(cards, Kind.BOMBER), key=lambda it: odds.payload(kit.cards[it]))
    return (*map(Flyer, fighters, aces), *map(Flyer, bombers))


@lru_cache(REMEMBERED)
def _combat(kit: Kit, german: Flight, british: Flight, night: bool, round_: int) -> Combat:
    """8.1, 8.3: planes pair off in order, and spare fighters support."""
    bombers = tuple(it for it in german if kit.cards[it.card].kind is Kind.BOMBER)
    if round_ > 1:
        german = tuple(it for it in german if it in bombers or kit.cards[it.card].rounds > 1)
        british = tuple(it for it in british if kit.cards[it.card].rounds > 1)
    if not (german and british) or round_ > (1 if night else 2):
        return Combat(0, 0, {tuple(it.card for it in bombers): 1})
    pairs = min(len(german), len(british))
    escort = german[: max(pairs, len(german) - len(bombers))]
    duels = [_duel(kit, escort[at::pairs], british[at::pairs], night) for at in range(pairs)]
    german_lost = sum(duel.german_lost for duel in duels)
    british_lost = sum(duel.british_lost for duel in duels)
    through = defaultdict[Cards, float](float)
    for endings in product(*(duel.endings for duel in duels)):
        germans, britons, chances = zip(*endings, strict=True)
        left, chance = sum(germans, ()) + german[len(escort) :], prod(chances)
        after = _combat(kit, left, sum(britons, ()), night, round_ + 1)
        german_lost += chance * after.german_lost
        british_lost += chance * after.british_lost
        for survivors, share in after.through.items():
            through[survivors] += chance * share
    return Combat(german_lost, british_lost, through)


@lru_cache(REMEMBERED)
def _duel(kit: Kit, german: Flight, british: Flight, night: bool) -> Duel:
    """8.2: the first of each side is the one that can be hit. A bomber fires second."""
    downed, damaged = _volley(kit, british, german[0])
    kills, repels = (0, 0) if night else _volley(kit, german, british[0])
    gone, driven = downed + damaged, kills + repels
    parting = kit.cards[german[0].card].kind is Kind.FIGHTER
    endings = [
        (german, british, (1 - gone) * (1 - driven)),
        (german, british[1:], (1 - gone) * driven),
        (german[1:], british, gone * (1 - driven * parting)),
        (german[1:], british[1:], gone * driven * parting),
    ]
    return Duel(
        (downed + damaged / 2) * (1 + 5 / 6 * bool(german[0].ace)),  # 12.3
        kills * (1 if parting else 1 - gone) * (1 + 4 / 6 * bool(british[0].ace)),
        [ending for ending in endings if ending[2]],
    )


def _volley(kit: Kit, firers: Flight, target: Flyer) -> tuple[float, float]:
    """The chances that the best roll kills, and that it is the special number."""
    shots = [odds.shot(kit, Plane(*firer), Plane(*target)) for firer in firers]
    alive = prod(1 - it.chance for it in shots)
    untouched = prod(1 - it.chance - (it.special in range(1, 7)) / 6 for it in shots)
    return 1 - alive, alive - untouched


@lru_cache(REMEMBERED)
def _bomb_run(kit: Kit, bombers: Cards, defences: Cards, night: bool) -> Forecast:
    """9, 10: each defence takes the bomber that it is likeliest to down."""
    cards = [kit.cards[name] for name in bombers]
    alive, aim = [1.0] * len(cards), [card.hit for card in cards]
    for defence in (kit.cards[name] for name in defences if cards):
        chances = [odds.defence_chance(defence, card, night=night) for card in cards]
        at = max(range(len(cards)), key=lambda it: (chances[it] * alive[it], it))
        alive[at] *= 1 - chances[at]
        aim[at] -= defence.kind is Kind.BALLOONS and not night
    damage, none, one = 0.0, 1.0, 0.0
    for card, there, needed in zip(cards, alive, aim, strict=True):
        hit = max(needed, 0) / 6
        misses = 1 - there + there * (1 - hit) ** card.dice
        single = there * card.dice * hit * (1 - hit) ** (card.dice - 1)
        damage += there * card.dice * hit
        none, one = none * misses, one * misses + none * single
    return Forecast(len(cards) - sum(alive), 0, damage, none, one)
