"""6, 7.3, 7.4: the British player moves a defence and places cards."""

from msgspec import field

from games.battle_of_britain import faces, limits
from games.battle_of_britain.battle import Battle
from games.battle_of_britain.limits import Move, Placing, Target
from games.battle_of_britain.rules import script
from games.battle_of_britain.rules.choosing import NOBODY, Deciding
from games.battle_of_britain.terms import BRITISH, TOWNS, Area
from games.core.calls import Call, Offer, Picks
from games.core.seats import Seat
from games.core.state import Question, Step
from games.core.words import counted, listed

NIGHT_CARDS = 2


def moves(at: limits.Position) -> dict[str, Move]:
    """6: by a name for each."""
    return {
        f"{card} from {start.label} to {end.label}": Move(card, start, end)
        for start, sector in at.table.sectors.items()
        for card in sector.defences
        for end in Area
        if end is not start
    }


def _move(battle: Battle, move: Move) -> None:
    sectors = battle.table.sectors
    sectors[move.start].defences.remove(move.card)
    sectors[move.end].defences = battle.kit.in_order([*sectors[move.end].defences, move.card])
    text = f"The RAF moves {move.card} from {move.start.phrase} to {move.end.phrase}."
    battle.announce("moved", text, "6")


class MoveDefence(Deciding, tag="move defence"):
    """6. The scripted RAF never moves one."""

    title, subject = "Moving a defence", "move"

    def question(self, battle: Battle) -> str:
        return "Before the raids are placed, you may move one defence (6)."

    def pose(self, battle: Battle) -> list[Call]:
        moving = self.policy(battle) != "never" and not battle.scripted
        offers = [Offer(NOBODY, "Leave them", declines=True)]
        for name, move in moves(battle).items():
            idle = moving and limits.closed(battle, Target(move.start))
            offers.append(Offer(name, name, weight=2 * bool(idle and move.end is Area.AIRFIELDS)))
        return [Call("move", "Move", "6", tuple(offers))]

    def settle(self, battle: Battle, picks: Picks) -> None:
        if picks["move"] != NOBODY:
            _move(battle, moves(battle)[picks["move"]])


class Intercept(Step, tag="intercept"):
    """The British player is asked whatever the hand holds. `first` is before any raid."""

    single: bool = False
    first: bool = False

    def run(self, battle: Battle) -> None:
        if battle.scripted:
            _place(battle, script.placing(battle, single=self.single))
        else:
            may_move = self.first and bool(moves(battle))
            battle.then(Place(seats=[battle.defender], single=self.single, may_move=may_move))


class Place(Question, tag="place"):
    single: bool
    may_move: bool

    def answer(self, battle: Battle, seat: Seat, plan: Placing) -> None:
        if plan.move:
            _move(battle, plan.move)
        _place(battle, plan)


def _place(battle: Battle, plan: Placing) -> None:
    """12.2.1, 12.2.2: in an event's turn the sides place at once, so even the count waits."""
    if battle.directive:
        battle.sealed = battle.kit.in_order(plan.cards.get(battle.directive.area, ()))
        if not battle.scripted:
            text = f"You place, unseen: {faces.named(battle.sealed) or 'nothing'}."
            battle.tell((battle.defender,), "sealed", text, minor=True)
    else:
        _lay(battle, plan.cards)


def _lay(battle: Battle, cards: dict[Area, list[str]]) -> None:
    """7.3"""
    for area, names in cards.items():
        pile = battle.table.sectors[area].day
        battle.take(BRITISH, *names)
        pile.add(names)
        pile.cards = battle.kit.in_order(pile.cards)
    if any(cards.values()):
        battle.announce("placed", f"The RAF places {_counts(cards, 'card')}.")
    elif not battle.scripted:
        battle.announce("placed", "The RAF places nothing more.", minor=True)


def _counts(cards: dict[Area, list[str]], noun: str) -> str:
    areas = [area for area in Area if cards.get(area)]
    return listed(f"{counted(len(cards[area]), noun)} over {area.phrase}" for area in areas)


class Placed(Step, tag="placed"):
    """7.3: the radar is mended once the British have placed."""

    def run(self, battle: Battle) -> None:
        if battle.directive:
            _lay(battle, {battle.directive.area: battle.sealed})
        battle.sealed, battle.radar = [], 0


class NightCards(Deciding, tag="night cards"):
    """7.4: two in all, placed last and outside the limits. The deck is whole each turn (11)."""

    title, subject = "Night cards", "night"

    cards: list[str] = field(default_factory=list)

    def question(self, battle: Battle) -> str:
        return "Place each of your night cards over London or the other cities (7.4)."

    def pose(self, battle: Battle) -> list[Call]:
        raided = [area for area in script.PRIORITY for _ in battle.table.raids_on(area, True)]
        if raided:
            drawn = battle.dice.shuffled(battle.kit.deck("night"), "night deck")[:NIGHT_CARDS]
            self.cards = battle.kit.in_order(drawn)
            text = f"You draw for the night: {faces.named(self.cards) or 'nothing'}."
            battle.tell((battle.defender,), "drew", text, minor=True)
        calls = []
        for place, name in enumerate(self.cards):
            best, note = (
                raided[place % len(raided)],
                faces.text(battle.kit.cards[name], german=False),
            )
            offers = tuple(Offer(str(it.value), it.label, note, int(it is best)) for it in TOWNS)
            label = f"{name} #{place + 1}" if len(set(self.cards)) < len(self.cards) else name
            calls.append(Call(f"card {place + 1}", label, "7.4", offers))
        return calls

    def settle(self, battle: Battle, picks: Picks) -> None:
        cards: dict[Area, list[str]] = {}
        for name, pick in zip(self.cards, picks.values(), strict=True):
            cards.setdefault(Area(int(pick)), []).append(name)
            battle.table.sectors[Area(int(pick))].night.add([name])
        if cards:
            battle.announce("placed", f"The RAF places {_counts(cards, 'night card')}.", "7.4")
