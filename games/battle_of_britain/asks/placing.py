"""6, 7.3: the British player's cards for the turn."""

from collections.abc import Iterator
from copy import deepcopy
from dataclasses import dataclass, field
from functools import partial
from random import Random

from games.battle_of_britain import faces, limits
from games.battle_of_britain.asks import naming
from games.battle_of_britain.kit import Kit
from games.battle_of_britain.limits import Placing, Target
from games.battle_of_britain.rules.intercepts import moves
from games.battle_of_britain.terms import BRITISH, DEFENCES, MOST_ACES, Area, Directive, Kind
from games.battle_of_britain.view import BattleView, PlaceAsk
from games.core.decisions import Decision, Verb
from games.core.orders import Answer, Args, Order, Refusal
from games.core.shapes import Choice, PickOne, PickSome, Shape
from games.core.words import counted, listed

PLACE_WORDS = ("put", "defend", "send")


@dataclass
class Drafting(Placing):
    """`where` has each copy that is placed, so that picking it for another area moves it."""

    where: dict[str, Area] = field(default_factory=dict)


def orders_for(plan: Placing) -> Answer:
    orders, used = [], list[str]()
    for area, cards in plan.cards.items():
        orders.append(Order.of("place", area.label, naming.values_of(cards, used)))
        used += cards
    if move := plan.move:
        orders.append(Order.of("move", f"{move.card} from {move.start.label}", move.end.label))
    return tuple(orders)


class Intercepting(Decision[Drafting]):
    title = "Fighter Command"

    def __init__(self, kit: Kit, view: BattleView, ask: PlaceAsk) -> None:
        super().__init__(view)
        self.kit, self.view, self.ask, self.hand = kit, view, ask, view.hands[BRITISH]
        self.quota, self.owed = (
            limits.quota(view),
            limits.owed(kit, view, self.hand, single=ask.single),
        )
        usable = kit.of_kind(self.hand, Kind.FIGHTER, *DEFENCES)
        area = view.directive.area if view.directive else Area.AIRFIELDS
        self.example = f"{area.label.lower()} with {usable[0]}" if usable else ""

    def question(self) -> str:
        quota = self.quota
        if not self.owed:
            text = "You have no fighter or defence to place."
        elif self.view.directive:
            text = f"Place {counted(self.owed, 'card')} over {quota.areas[0].phrase}, unseen."
        elif self.ask.single:
            text = "Place one card before the next raid comes."
        else:
            text = f"Place {self._owed_in_words()}, at most {quota.in_area} to an area."
        if self.kit.of_kind(self.hand, Kind.ACE):
            every = self.view.directive is Directive.LONDON
            text += " Aces are extra, and must fly if they can." if every else " Aces are extra."
        return text + " You may also move one defence." * self.ask.may_move

    def blank(self) -> Drafting:
        return Drafting()

    def grammar(self) -> list[Verb[Drafting]]:
        parts = [self._area, self._cards]
        verbs = [Verb("place", "Place over", parts, self._place, 1, PLACE_WORDS)]
        if self.ask.may_move:
            verbs.append(Verb("move", "Move a defence", [self._defence, self._to], self._move, 0))
        return verbs

    def barred_verbs(self) -> dict[str, str]:
        early = "A defence is moved before any card is placed (6). Your standing orders can ask."
        barred = {"play": "Commands are played by your standing orders, or when you ask to be."}
        if not self.ask.may_move:
            barred["move"] = early
        if not self.view.directive:
            verbs = ("place", *PLACE_WORDS)
            barred |= naming.cards_first(self.kit, self.hand, verbs, self._area_first())
        return barred

    def finish(self, plan: Drafting) -> None:
        if more := self.owed - self._count(plan.cards):
            cards = counted(more, "more card")
            raise Refusal(f"Place {cards}: the RAF uses all that it can ({self.quota.rule}).")
        if self.view.directive is Directive.LONDON:
            placed = plan.cards.get(Area.LONDON, [])
            aces, fighters = (self.kit.of_kind(self.hand, it) for it in (Kind.ACE, Kind.FIGHTER))
            if len(self.kit.of_kind(placed, Kind.ACE)) < min(len(aces), len(fighters), MOST_ACES):
                raise Refusal("Place your aces too: every card that can be used is (12.2.2).")

    def describe(self, plan: Drafting) -> list[str]:
        move, lines = plan.move, []
        if move:
            lines.append(f"Move {move.card} from {move.start.phrase} to {move.end.phrase}.")
        for area in Area:
            if plan.cards.get(area) or self.view.table.raids_on(area):
                earlier = self.view.table.sectors[area].day.cards
                cards = faces.named(plan.cards.get(area, ())) or "nothing"
                cards += f", joining {faces.named(earlier)}" * bool(earlier)
                lines.append(f"{area.label}: {cards}. {self._threat(area)}.")
        return lines

    def sketch(self, plan: Drafting) -> BattleView:
        view = deepcopy(self.view)
        view.drafted = True
        for area, cards in plan.cards.items():
            view.table.sectors[area].day.add(cards)
            for name in cards:
                view.hands[BRITISH].remove(name)
        if move := plan.move:
            view.table.sectors[move.start].defences.remove(move.card)
            view.table.sectors[move.end].defences.append(move.card)
        return view

    def random(self, rng: Random) -> Answer:
        """Blind draws would seldom come to exactly the number owed."""
        plan, kit = Placing(), self.kit
        cards = kit.of_kind(rng.sample(self.hand, len(self.hand)), Kind.FIGHTER, *DEFENCES)
        every_ace = self.view.directive is Directive.LONDON
        cards += [it for it in kit.of_kind(self.hand, Kind.ACE) if every_ace or rng.random() < 0.5]
        for name in cards:
            for area in rng.sample(self.quota.areas, len(self.quota.areas)):
                more = plan.cards | {area: [*plan.cards.get(area, ()), name]}
                if not self._fault(more):
                    plan.cards = more
                    break
        if self.ask.may_move and rng.random() < 0.5:
            plan.move = rng.choice(list(moves(self.view).values()))
        return orders_for(plan)

    def _owed_in_words(self) -> str:
        """13.1: where fighters and defences each have a limit, the hand fixes how many of each."""
        if self.quota.fighters + self.quota.defences > self.quota.cards:
            return counted(self.owed, "card")
        fighters = self.kit.of_kind(self.hand, Kind.FIGHTER)
        count = limits.owed(self.kit, self.view, fighters, single=False)
        kinds = {"fighter": count, "defence": self.owed - count}
        return listed(counted(number, kind) for kind, number in kinds.items() if number)

    def _area_first(self) -> str:
        example = f" For example: {self.example}" * bool(self.example)
        return f"Name each area before its cards, with a semicolon between areas.{example}"

    def _threat(self, area: Area) -> str:
        if self.view.directive:
            return "Every raid will come here"
        raids = [
            f"{raid.seat.capitalize()}'s {counted(raid.size, 'card')}{' by night' * raid.night}"
            for raid in self.view.table.raids_on(area)
        ]
        if raids:
            return f"Coming: {listed(raids)}"
        if limits.closed(self.view, Target(area)):
            return "It is closed to raids"
        early = self.ask.single or self.view.radar >= limits.BLINDED
        return "A raid may yet come" if early else "No raid is coming"

    def _count(self, cards: dict[Area, list[str]]) -> int:
        return sum(len(self.kit.of_kind(it, Kind.FIGHTER, *DEFENCES)) for it in cards.values())

    def _fault(self, cards: dict[Area, list[str]]) -> str:
        alone = "With the radar damaged you place one card at a time (7.1)."
        fault = limits.placing_fault(self.kit, self.view, cards)
        return fault or alone * (self._count(cards) > self.owed)

    def _area(self, plan: Drafting, args: Args) -> Shape:
        elsewhere = f"This turn every card goes to {self.quota.areas[0].phrase} (12.2)."
        choices = []
        for area in Area:
            names = naming.area_names(area, numbered=not self.view.directive)
            barred = elsewhere * (area not in self.quota.areas)
            choices.append(Choice(area.label, area.label, self._threat(area), names, (), barred))
        only = (self.quota.areas[0].label,) if self.view.directive else None
        return PickOne(
            "Area", choices, "7.3", default=only, assumed=bool(only), leads=("over", "on", "in")
        )

    def _cards(self, plan: Drafting, args: Args) -> Shape:
        """Free copies come first, so that a name means one of them."""
        area = _area_of(args[0])

        def barred(name: str) -> str:
            command = self.kit.cards[name].kind is Kind.COMMAND
            return f"{name} is a command: it stays in the hand until its moment (7.3)." * command

        values = sorted(naming.copies(self.hand), key=lambda it: plan.where.get(it, area) != area)
        choices = [
            it._replace(note=f"Now over {plan.where[it.value].phrase}")
            if plan.where.get(it.value, area) != area
            else it
            for it in naming.card_choices(self.kit, values, german=False, barred=barred)
        ]
        chosen = tuple(value for value in values if plan.where.get(value) is area)
        others, most = partial(self._among_the_cards, choices), max(1, len(values))
        return PickSome(
            "Cards", choices, "7.3", "with", 0, most, chosen, leads=naming.WITH, unlisted=others
        )

    def _among_the_cards(self, choices: list[Choice]) -> Iterator[Choice]:
        yield from naming.other_ways(self.kit, choices)
        if not self.view.directive:
            yield from naming.misplaced_areas(self._area_first())

    def _place(self, plan: Drafting, args: Args) -> None:
        area = _area_of(args[0])
        where = {value: it for value, it in plan.where.items() if it is not area}
        where |= dict.fromkeys(args[1], area)
        cards = {
            each: self.kit.in_order(
                naming.cards_of(value for value in where if where[value] is each)
            )
            for each in Area
            if each in where.values()
        }
        if fault := self._fault(cards):
            raise Refusal(fault)
        plan.where, plan.cards = where, cards

    def _defence(self, plan: Drafting, args: Args) -> Shape:
        choices = []
        for card, start in dict.fromkeys((it.card, it.start) for it in moves(self.view).values()):
            name, names = f"{card} from {start.label}", naming.names_of(self.kit, card)
            places = [f"{the}{it}" for it in naming.area_names(start) for the in ("", "the ")]
            aliases = (*names, *(f"{it} from {place}" for it in names for place in places))
            choices.append(Choice(name, name, aliases=aliases))
        return PickOne("Defence", choices, "6")

    def _to(self, plan: Drafting, args: Args) -> Shape:
        choices = []
        for it in Area:
            there = f"{args[0][0]} to {it.label}" not in moves(self.view)
            barred = f"That defence is already over {it.phrase} (6)." * there
            choices.append(Choice(it.label, it.label, "", naming.area_names(it), barred=barred))
        return PickOne("To", choices, "6", "to")

    def _move(self, plan: Drafting, args: Args) -> None:
        plan.move = moves(self.view)[f"{args[0][0]} to {args[1][0]}"]


def _area_of(values: tuple[str, ...]) -> Area:
    return next(area for area in Area if area.label == values[0])
