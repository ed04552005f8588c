"""8, 8.1, 8.3, 8.4: the rounds of air combat over one raid, and their pairing."""

from games.battle_of_britain import faces, odds, tactics
from games.battle_of_britain.battle import Battle
from games.battle_of_britain.pieces import Fight, Pair, Plane
from games.battle_of_britain.rules import fighting
from games.battle_of_britain.rules.choosing import (
    NOBODY,
    Deciding,
    place_of,
    title,
    told_apart,
    whose,
)
from games.battle_of_britain.rules.commands import PlayCommands
from games.battle_of_britain.rules.firing import Fire
from games.battle_of_britain.rules.losses import send_home
from games.battle_of_britain.terms import BRITISH, Fate, Kind
from games.core.calls import Call, Offer, Picks
from games.core.seats import Seat
from games.core.state import Step
from games.core.words import listed

ROUNDS = 2


class Engage(Step, tag="engage"):
    raid: Seat

    def run(self, battle: Battle) -> None:
        battle.fight = Fight(self.raid)
        battle.then(Round())


class Round(Step, tag="round"):
    """8.3: a fighter whose rounds are spent goes home, and all do when the combat is over."""

    def run(self, battle: Battle) -> None:
        fight, raid = fighting.current(battle)
        fight.pairs = []
        sides = (BRITISH, raid.seat)
        if _goes_on(battle):
            for hand in sides:
                _go_home(battle, hand, fight.round)
        if _goes_on(battle):
            fight.round += 1
            text = f"Round {fight.round} against {title(raid.seat)}."
            battle.announce("round", text, "8.4" if raid.night else "8", minor=True)
            supports = (Support(hand=hand) for hand in sides)
            commands = (PlayCommands(hand=hand) for hand in sides)
            battle.then(OfferFighter(), *supports, *commands, Fire(), Round())
        else:
            for hand in sides:
                _go_home(battle, hand, ROUNDS)
            battle.fight = None


def _goes_on(battle: Battle) -> bool:
    fight, raid = fighting.current(battle)
    both = all(fighting.unpaired(battle, hand) for hand in (BRITISH, raid.seat))
    return both and fight.round < (1 if raid.night else ROUNDS)


def _go_home(battle: Battle, hand: Seat, rounds: int) -> None:
    """Night cards belong to no hand."""
    _, raid = fighting.current(battle)
    for plane in fighting.unpaired(battle, hand).values():
        card = battle.kit.cards[plane.card]
        if card.kind is not Kind.FIGHTER or card.rounds > rounds:
            continue
        if raid.night:
            plane.fate = Fate.HOME
            continue
        if rounds < ROUNDS:
            text = f"{whose(hand, plane.card)} turns for home, short of fuel."
            battle.announce("fuel", text, "8.3", minor=True)
        send_home(battle, hand, plane)


def _offers(battle: Battle, hand: Seat, weights: dict[int, float]) -> tuple[Offer, ...]:
    """Planes that are alike are one choice."""
    planes, seen = fighting.planes(battle, hand), dict[str, Offer]()
    for place, worth in weights.items():
        plane = planes[place]
        note = faces.text(battle.kit.cards[plane.card], german=hand != BRITISH)
        seen.setdefault(plane.name, Offer(f"card {place}", plane.name, note, tactics.weight(worth)))
    return tuple(seen.values())


class OfferFighter(Deciding, tag="offer fighter"):
    """8.1: the British put up a fighter, until one side has no card left to pair."""

    title, subject = "Pairing", "offer"

    def question(self, battle: Battle) -> str:
        _, raid = fighting.current(battle)
        left = dict.fromkeys(it.name for it in fighting.unpaired(battle, raid.seat).values())
        return f"Offer a fighter. {title(raid.seat)} will meet it with {listed(left, 'or')} (8.1)."

    def pose(self, battle: Battle) -> list[Call]:
        sign = 1 if self.policy(battle) == "best" or battle.scripted else -1
        planes = fighting.unpaired(battle, BRITISH)
        weights = {place: sign * tactics.punch(battle.kit, it) for place, it in planes.items()}
        return [Call("fighter", "Offer", "8.1", _offers(battle, BRITISH, weights))]

    def settle(self, battle: Battle, picks: Picks) -> None:
        fight, raid = fighting.current(battle)
        fight.offered = place_of(picks["fighter"])
        battle.then(Meet(hand=raid.seat))


class Meet(Deciding, tag="meet"):
    """8.1: the German player picks its opponent."""

    title, subject = "Pairing", "escort"

    def question(self, battle: Battle) -> str:
        return f"The RAF offers a {self._offered(battle).name}. Which of yours meets it (8.1)?"

    def pose(self, battle: Battle) -> list[Call]:
        kit, (_, raid), enemy = battle.kit, fighting.current(battle), self._offered(battle)
        first = Kind.BOMBER if self.policy(battle) == "bombers" else Kind.FIGHTER
        weights = {
            place: 10 * (kit.cards[plane.card].kind is first)
            + odds.shot(kit, plane, enemy).chance
            - odds.shot(kit, enemy, plane).chance * tactics.prize(kit, raid, plane)
            for place, plane in fighting.unpaired(battle, self.hand).items()
        }
        return [Call("plane", "Meet it with", "8.1", _offers(battle, self.hand, weights))]

    def settle(self, battle: Battle, picks: Picks) -> None:
        fight, _ = fighting.current(battle)
        assert fight.offered is not None
        fight.pairs.append(Pair([fight.offered], [place_of(picks["plane"])]))
        fight.offered = None
        if fighting.unpaired(battle, BRITISH) and fighting.unpaired(battle, self.hand):
            battle.then(OfferFighter())

    def _offered(self, battle: Battle) -> Plane:
        fight, _ = fighting.current(battle)
        assert fight.offered is not None
        return fighting.planes(battle, BRITISH)[fight.offered]


class Support(Deciding, tag="support"):
    """8.1: a spare fighter may back up any pair. A bomber may not."""

    title, subject = "Support", "support"

    def question(self, battle: Battle) -> str:
        return (
            "Choose the pair that each spare fighter supports. It cannot be hit, and the better "
            "of the two rolls counts (8.2)."
        )

    def pose(self, battle: Battle) -> list[Call]:
        kit, (fight, raid), calls = battle.kit, fighting.current(battle), []
        spare = {
            place: plane
            for place, plane in fighting.unpaired(battle, self.hand).items()
            if kit.cards[plane.card].kind is Kind.FIGHTER
        }
        leads = [fighting.leads(battle, pair, self.hand) for pair in fight.pairs]
        missed = [1 - odds.shot(kit, own, enemy).chance for own, enemy in leads]
        for key, label in told_apart({place: it.name for place, it in spare.items()}).items():
            chances = [odds.shot(kit, spare[place_of(key)], enemy).chance for _, enemy in leads]
            offers = [
                Offer(
                    value,
                    name,
                    weight=tactics.weight(1 + miss * chance * tactics.prize(kit, raid, enemy)),
                )
                for (value, name), miss, chance, (_, enemy) in zip(
                    fighting.pair_names(battle, self.hand).items(),
                    missed,
                    chances,
                    leads,
                    strict=True,
                )
            ]
            calls.append(
                Call(
                    key, label, "8.1", (*offers, Offer(NOBODY, "Stay out", weight=0, declines=True))
                )
            )
            backed = place_of(calls[-1].favourite)
            missed[backed] *= 1 - chances[backed]
        return calls

    def settle(self, battle: Battle, picks: Picks) -> None:
        fight, _ = fighting.current(battle)
        for key, pick in picks.items():
            if pick != NOBODY:
                fighting.members(fight.pairs[place_of(pick)], self.hand).append(place_of(key))
