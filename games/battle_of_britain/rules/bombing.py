"""10: the bombers that are left roll, and the damage is scored."""

from games.battle_of_britain import faces, odds, tactics
from games.battle_of_britain.battle import Battle
from games.battle_of_britain.pieces import Plane, Raid
from games.battle_of_britain.rules import commands
from games.battle_of_britain.rules.choosing import (
    NOBODY,
    Deciding,
    place_of,
    title,
    told_apart,
    whose,
)
from games.battle_of_britain.rules.drawing import british_card, pool
from games.battle_of_britain.terms import Area, Effect
from games.core.calls import Call, Offer, Picks
from games.core.dice import signed
from games.core.seats import Seat
from games.core.words import listed


class Bomb(Deciding, tag="bomb"):
    """One raid, whose player may first play a command on a bomber (12.1)."""

    title, subject, window = "Bombing", "commands", True

    def question(self, battle: Battle) -> str:
        return "Your bombers are over the target. You may play commands before they roll (12.1)."

    def chooser(self, battle: Battle, calls: list[Call]) -> Seat | None:
        return super().chooser(battle, calls) if self._bombers(battle) else None

    def pose(self, battle: Battle) -> list[Call]:
        cards, bombers, calls = battle.kit.cards, self._bombers(battle), []
        playing = self.policy(battle) != "hold"
        for key, (label, card) in commands.held(battle, self.hand, [Effect.AIM]).items():
            able = {at: it.card for at, it in enumerate(bombers) if odds.is_for(card, it)}
            offers = [
                Offer(
                    value, name, weight=tactics.weight(playing * cards[able[place_of(value)]].dice)
                )
                for value, name in told_apart(able).items()
            ]
            hold = Offer(NOBODY, "Hold", faces.text(card, german=True), declines=True)
            calls += [Call(key, label, "12.1", (hold, *offers))] * bool(offers)
        return calls

    def settle(self, battle: Battle, picks: Picks) -> None:
        raid, bombers = battle.table.raid(self.hand), self._bombers(battle)
        bonus = [0] * len(bombers)
        for key, (_, card) in commands.held(battle, self.hand, [Effect.AIM]).items():
            if picks.get(key, NOBODY) != NOBODY:
                bonus[place_of(picks[key])] += card.amount
                commands.play(battle, self.hand, card, bombers[place_of(picks[key])].card)
        raid.damage = sum(_drop(battle, raid, *each) for each in zip(bombers, bonus, strict=True))
        if raid.damage:
            _score(battle, raid)

    def _bombers(self, battle: Battle) -> list[Plane]:
        return [plane for plane in battle.table.raid(self.hand).planes if plane.flying]


def _drop(battle: Battle, raid: Raid, bomber: Plane, bonus: int) -> int:
    """9.2: each balloon that it has dodged costs one."""
    card = battle.kit.cards[bomber.card]
    needed = card.hit + bonus - bomber.balloons
    roll = pool(battle, card.dice)
    damage = sum(die <= needed for die in roll.dice)
    changes = ((bonus, "command"), (-bomber.balloons, "balloons"))
    why = ", ".join(f"{signed(amount)} {reason}" for amount, reason in changes if amount)
    aim = f"needing {needed} or less{f' ({why})' * bool(why)}"
    text = f"{whose(raid.seat, card.name)} bombs, {aim}: {damage or 'no'} damage."
    battle.announce("bombed", text, "10", roll, minor=not damage)
    return damage


def _halved(battle: Battle, raid: Raid) -> int:
    """An odd point of damage passes to the next such raid in the area."""
    alike = battle.table.raids_on(raid.area, raid.night)
    before = sum(it.damage for it in alike[: alike.index(raid)])
    return (raid.damage + before % 2) // 2


def _score(battle: Battle, raid: Raid) -> None:
    if raid.area is Area.RADAR:
        battle.radar += raid.damage
        raid.points, effect = _halved(battle, raid), f"The radar has {battle.radar} damage"
    elif raid.area is Area.AIRFIELDS:
        raid.points, effect = raid.damage, _burn(battle, raid.damage)
    else:
        raid.points, effect = _cities(battle, raid)
    battle.scores[raid.seat].german += raid.points
    text = f"{effect}. {title(raid.seat)} scores {raid.points or 'nothing'}."
    battle.announce("scored", text, "10")


def _burn(battle: Battle, count: int) -> str:
    cards = battle.kit.in_order(card for _ in range(count) if (card := british_card(battle)))
    battle.discard(*cards)
    return f"The British deck loses {faces.named(cards)}" if cards else "The British deck is empty"


def _cities(battle: Battle, raid: Raid) -> tuple[int, str]:
    """3.4: a result card for each damage, or for each two by night. None comes back."""
    count = min(_halved(battle, raid) if raid.night else raid.damage, len(battle.results))
    drawn = [battle.kit.results[battle.dice.draw(battle.results, "results")] for _ in range(count)]
    if raid.area is Area.LONDON:
        hits, factories = [(it.london, it.london_vp) for it in drawn], 0
    else:
        hits = [(it.elsewhere, it.elsewhere_vp + it.factory) for it in drawn]
        factories = sum(it.factory for it in drawn)
    told = [f"Bombs fall on {listed(f'{place} ({vp})' for place, vp in hits)}"] * bool(hits)
    none = "A result card takes 2 damage by night" if battle.results else "No result card is left"
    told = told or [none]
    if factories:
        told.append(_burn(battle, factories))
    told += ["The last result card has gone, so the cities close"] * bool(
        hits and not battle.results
    )
    return sum(vp for _, vp in hits), ". ".join(told)
