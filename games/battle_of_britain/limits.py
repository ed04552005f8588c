"""7.2, 7.3: what may be placed where. The prompts, the rules and the computer all ask here."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from games.battle_of_britain.battle import Battle
from games.battle_of_britain.kit import Kit
from games.battle_of_britain.terms import (
    BRITISH_HAND,
    DEFENCES,
    MOST_ACES,
    MOST_AIRCRAFT,
    MOST_RAIDS,
    TOWNS,
    Area,
    Directive,
    Kind,
)
from games.battle_of_britain.view import BattleView

ADLER_CARDS = 4  # 12.2.1
BLINDED = 2  # 7.1: the radar damage at which the British place first, one card to an area.

Position = Battle | BattleView


class Target(NamedTuple):
    area: Area
    night: bool = False

    def __str__(self) -> str:
        return f"{self.area.phrase}{' by night' * self.night}"


TARGETS = (*map(Target, Area), *(Target(area, night=True) for area in TOWNS))


@dataclass
class RaidPlan:
    """A raid, or with `swap` the cards to put under the deck."""

    target: Target | None = None
    cards: list[str] = field(default_factory=list)
    swap: list[str] = field(default_factory=list)


class Move(NamedTuple):
    card: str
    start: Area
    end: Area


@dataclass
class Placing:
    cards: dict[Area, list[str]] = field(default_factory=dict)
    move: Move | None = None


def closed(at: Position, target: Target) -> str:
    """Why no raid may go there now, if none may."""
    if at.directive:
        fault = f"This turn every raid goes to {at.directive.area.phrase}, by day (12.2)."
        return fault * (target != Target(at.directive.area))
    if target.area is Area.LONDON and Directive.LONDON not in at.past_events:
        return "London cannot be raided before the Target London event (7.2.2)."
    if target.area in TOWNS and not at.results:
        return "The cities are closed, since no bombing result card is left (10)."
    if len(at.table.raids_on(target.area)) >= MOST_RAIDS:
        return f"Two raids are already bound for {target.area.phrase} (7.2.2)."
    if target.night and Directive.ADLER not in at.past_events:
        return "Night raids begin after the Adlerangriff event (7.2.3)."
    if target.night and sum(raid.night for raid in at.table.raids) >= MOST_RAIDS:
        return "Two raids are already flying by night (7.2.3)."
    return ""


def unfit(kit: Kit, name: str, target: Target) -> str:
    """Why that card cannot fly in such a raid, if it cannot."""
    card = kit.cards[name]
    if card.kind is Kind.COMMAND:
        return f"{name} is a command: it stays in your hand until its moment (12.1)."
    if target.night and card.kind is not Kind.BOMBER:
        return f"Only bombers fly by night, so {name} cannot (7.2.3)."
    if target.night and card.day_only:
        return f"The {name} cannot fly by night (3.1.2)."
    if card.kind is not Kind.ACE and card.range < target.area:
        return f"The {name} cannot reach {target.area.phrase} (7.2.2)."
    return ""


def raid_fault(kit: Kit, cards: Sequence[str]) -> str:
    if not kit.of_kind(cards, Kind.BOMBER):
        return "A raid needs a bomber (7.2.2)."
    if len(kit.of_kind(cards, Kind.BOMBER, Kind.FIGHTER)) > MOST_AIRCRAFT:
        return f"A raid has at most {MOST_AIRCRAFT} aircraft, not counting aces (7.2.2)."
    return ace_fault(kit, cards)


def ace_fault(kit: Kit, cards: Sequence[str]) -> str:
    aces = len(kit.of_kind(cards, Kind.ACE))
    if aces > len(kit.of_kind(cards, Kind.FIGHTER)):
        return "Each ace needs a fighter of its own beside it (12.3)."
    return f"At most {MOST_ACES} aces can fly together (7.2.2, 7.3)." * (aces > MOST_ACES)


def targets_for(kit: Kit, at: Position, hand: Sequence[str]) -> list[Target]:
    """Where this hand can raid. If anywhere, it must (7.2.2)."""
    bombers = kit.of_kind(hand, Kind.BOMBER)
    return [
        target
        for target in TARGETS
        if not closed(at, target) and any(not unfit(kit, name, target) for name in bombers)
    ]


class Quota(NamedTuple):
    """The limits on a turn's British cards, aces apart, and the rule that sets them."""

    areas: tuple[Area, ...]
    cards: int
    in_area: int
    fighters: int
    defences: int
    rule: str


def quota(at: Position) -> Quota:
    """7.3, 12.2.1, 12.2.2, 13.1, 13.3"""
    if at.directive:
        adler = at.directive is Directive.ADLER
        most = ADLER_CARDS if adler else BRITISH_HAND
        return Quota((at.directive.area,), most, most, most, most, "12.2.1" if adler else "12.2.2")
    mode = at.mode
    in_area = 1 if at.radar >= BLINDED else mode.in_area
    rule = "13.1" if mode.extras else "7.3"
    return Quota(tuple(Area), mode.cards, in_area, mode.fighters, mode.defences, rule)


def owed(kit: Kit, at: Position, hand: Sequence[str], *, single: bool) -> int:
    """7.3: the British player places as many cards as can be placed."""
    limit = quota(at)
    placed = [card for sector in at.table.sectors.values() for card in sector.day.cards]
    fighters, defences = len(kit.of_kind(placed, Kind.FIGHTER)), len(kit.of_kind(placed, *DEFENCES))
    able = min(len(kit.of_kind(hand, Kind.FIGHTER)), limit.fighters - fighters)
    able += min(len(kit.of_kind(hand, *DEFENCES)), limit.defences - defences)
    return min(able, limit.cards - fighters - defences, 1 if single else able)


def placing_fault(kit: Kit, at: Position, cards: dict[Area, list[str]]) -> str:
    """Why these cannot join what has been placed this turn, if they cannot."""
    limit, placed = quota(at), list[str]()
    for area, sector in at.table.sectors.items():
        here = [*sector.day.cards, *cards.get(area, ())]
        placed += here
        if len(kit.of_kind(here, Kind.FIGHTER, *DEFENCES)) > limit.in_area:
            down = at.radar >= BLINDED
            why, rule = ("With the radar down, an", "7.3") if down else ("An", limit.rule)
            most = f"{limit.in_area} new card{'s' * (limit.in_area > 1)}"
            return f"{why} area takes at most {most}, not counting aces ({rule})."
        if fault := ace_fault(kit, here):
            return fault
    fighters, defences = len(kit.of_kind(placed, Kind.FIGHTER)), len(kit.of_kind(placed, *DEFENCES))
    if fighters + defences > limit.cards:
        return (
            f"At most {limit.cards} cards are placed in a turn, not counting aces ({limit.rule})."
        )
    if fighters > limit.fighters or defences > limit.defences:
        return f"At most {limit.fighters} fighters and {limit.defences} defence are placed (13.1)."
    return ""
