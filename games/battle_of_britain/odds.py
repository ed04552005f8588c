"""8.2, 9, 10, 12.3: the number that each roll needs, from face-up cards alone."""

from collections.abc import Sequence
from typing import NamedTuple

from games.battle_of_britain.components import Card
from games.battle_of_britain.kit import Kit
from games.battle_of_britain.pieces import Plane
from games.battle_of_britain.terms import Effect, Kind
from games.core.dice import signed


class Shot(NamedTuple):
    """A die of `kill` or less kills, and one of exactly `special` repels or damages."""

    kill: int
    special: int | None
    reasons: tuple[str, ...]

    @property
    def chance(self) -> float:
        return min(max(self.kill, 0), 6) / 6

    def __str__(self) -> str:
        return f"kills on {self.kill} or less{''.join(f', {it}' for it in self.reasons)}"


def is_for(command: Card, plane: Plane) -> bool:
    return plane.card.casefold().startswith(command.only.casefold())


def suits(kit: Kit, command: Card, own: Plane, enemy: Plane) -> bool:
    """12.1: whether that command can be played for one plane against another."""
    if not is_for(command, own):
        return False
    mine, theirs = kit.cards[own.card].kind, kit.cards[enemy.card].kind
    return {
        Effect.ABREAST: theirs is Kind.BOMBER,
        Effect.AMBUSH: theirs is Kind.FIGHTER,
        Effect.BOUNCE: mine is Kind.FIGHTER,
        Effect.FORMATION: mine is Kind.BOMBER,
    }.get(command.effect, False)


def shot(
    kit: Kit, firer: Plane, target: Plane, own: Sequence[str] = (), theirs: Sequence[str] = ()
) -> Shot:
    """`own` and `theirs` are the commands played for each. A change moves both numbers (12.3)."""
    card = kit.cards[firer.card]
    changes = [(int(bool(firer.ace)), "ace"), (-bool(target.ace), "enemy ace")]
    changes.append((int(kit.cards[target.card].clumsy), "easy target"))  # 3.1.2
    for names, sign, effects in (
        (own, 1, (Effect.ABREAST, Effect.BOUNCE)),
        (theirs, -1, (Effect.FORMATION,)),
    ):
        commands = map(kit.cards.__getitem__, names)
        changes += [(sign * it.amount, it.name) for it in commands if it.effect in effects]
    change = sum(amount for amount, _ in changes)
    reasons = tuple(f"{signed(amount)} {why}" for amount, why in changes if amount)
    return Shot(card.rating + change, card.special and card.special + change, reasons)


def defence_hit(defence: Card, bomber: Card, *, night: bool) -> int:
    """9.1: flak at its own height, by day. 9.2: balloons, which cannot be seen by night."""
    if defence.kind is Kind.BALLOONS:
        return defence.hit + night
    return defence.hit + (
        not night and defence.height is not None and defence.height == bomber.height
    )


def defence_chance(defence: Card, bomber: Card, *, night: bool) -> float:
    return 1 - (1 - min(defence_hit(defence, bomber, night=night), 6) / 6) ** defence.dice


def payload(card: Card) -> float:
    """The damage that a bomber does, on average."""
    return card.hit * card.dice / 6 if card.kind is Kind.BOMBER else 0
