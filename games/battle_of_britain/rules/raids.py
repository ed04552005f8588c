"""7.2: each German player in turn may swap, and then must raid."""

from games.battle_of_britain import faces, limits
from games.battle_of_britain.battle import Battle
from games.battle_of_britain.limits import RaidPlan
from games.battle_of_britain.pieces import Raid
from games.battle_of_britain.rules.choosing import title
from games.battle_of_britain.rules.drawing import german_card
from games.battle_of_britain.view import Stage
from games.core.seats import Seat
from games.core.state import Question
from games.core.words import counted


class Muster(Question, tag="muster"):
    """A swap is an answer of its own, since the raid depends on what it draws."""

    stage: Stage = Stage.FRESH

    def answer(self, battle: Battle, seat: Seat, plan: RaidPlan) -> None:
        if plan.target:
            _place(battle, seat, plan)
        elif plan.swap:
            _swap(battle, seat, plan.swap)
        else:
            battle.announce("sat out", f"{title(seat)} has no bomber that can raid.", "7.2.1")


def _place(battle: Battle, seat: Seat, plan: RaidPlan) -> None:
    """7.2.2, 7.2.3"""
    assert plan.target is not None
    raid = Raid(seat=seat, area=plan.target.area, night=plan.target.night)
    battle.take(seat, *plan.cards)
    raid.add(battle.kit.in_order(plan.cards))
    battle.table.raids.append(raid)
    cards = counted(raid.size, "card")
    battle.announce("raid", f"{title(seat)} sends {cards} against {plan.target}.")


def _swap(battle: Battle, seat: Seat, cards: list[str]) -> None:
    """7.2.1: one card freely. Two only after showing a hand with no bomber."""
    shown = len(cards) > 1
    if shown:
        hand = faces.named(battle.hands[seat])
        battle.announce("shown", f"{title(seat)} shows a hand with no bomber: {hand}.", "7.2.1")
    battle.take(seat, *cards)
    battle.german_deck.under += cards
    battle.announce("swap", f"{title(seat)} swaps {counted(len(cards), 'card')}.", minor=True)
    drawn = [card for _ in cards if (card := german_card(battle))]
    battle.give(seat, *drawn)
    battle.tell(
        (seat,), "drew", f"You give up {faces.named(cards)}, and draw {faces.named(drawn)}."
    )
    if shown and not limits.targets_for(battle.kit, battle, battle.hands[seat]):
        battle.announce("sat out", f"{title(seat)} still has no bomber that can raid.", "7.2.1")
    else:
        battle.then(Muster(seats=[seat], stage=Stage.SHOWN if shown else Stage.SWAPPED))
