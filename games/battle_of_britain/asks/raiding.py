"""7.2: a German player's swap or raid."""

from collections.abc import Iterator
from copy import deepcopy
from functools import partial

from games.battle_of_britain import faces, limits, odds
from games.battle_of_britain.asks import naming
from games.battle_of_britain.kit import Kit
from games.battle_of_britain.limits import TARGETS, RaidPlan, Target
from games.battle_of_britain.pieces import Raid
from games.battle_of_britain.terms import MOST_ACES, MOST_AIRCRAFT, TOWNS, Area, Kind
from games.battle_of_britain.view import BattleView, Stage
from games.core.decisions import Decision, Verb
from games.core.orders import Args, Refusal
from games.core.shapes import Choice, PickOne, PickSome, Shape
from games.core.words import counted, listed

SECOND_SWAP = 2
WORTH = {
    Area.RADAR: "1 point for 2 damage, and the RAF places earlier next turn",
    Area.AIRFIELDS: "Each damage is 1 point and costs the British deck a card",
    Area.LONDON: "A result card for each damage",
    Area.CITIES: "A result card for each damage; some cost the RAF a card",
}
BY_NIGHT = "A result card for 2 damage. Bombers only, and no day fighter meets them"
RAID_WORDS = ("attack", "bomb", "send")
ONE_SWAP = "You can swap only one card. A swap of two is for a hand with no bomber (7.2.1)."


def value_of(target: Target) -> str:
    return f"{target.area.label}{' by night' * target.night}"


BY_VALUE = {value_of(target): target for target in TARGETS}


def _names(target: Target, *, numbered: bool = True) -> tuple[str, ...]:
    night = ("{} by night", "{} at night", "{} night", "night {}")
    ways = night if target.night else ("{}", "{} by day")
    names = naming.area_names(target.area, numbered=numbered)
    return tuple(it.format(name) for it in ways for name in names)


def _day_only() -> list[Choice]:
    why = "Only London and the other cities can be raided by night (7.2.3)."
    targets = (Target(area, night=True) for area in Area if area not in TOWNS)
    return [Choice(value_of(it), value_of(it), "", _names(it), barred=why) for it in targets]


class Raiding(Decision[RaidPlan]):
    title = "Your raid"

    def __init__(self, kit: Kit, view: BattleView, stage: Stage) -> None:
        super().__init__(view)
        assert view.seat is not None
        self.kit, self.view, self.seat, self.hand = kit, view, view.seat, view.hands[view.seat]
        self.targets = limits.targets_for(kit, view, self.hand)
        bombers = kit.of_kind(self.hand, Kind.BOMBER)
        self.may_swap = stage is Stage.FRESH and bool(view.german_deck and self.hand)
        self.must_show = (
            not bombers
            and stage is not Stage.SHOWN
            and bool(view.german_deck)
            and len(self.hand) >= SECOND_SWAP
        )
        if self.targets:
            able = next(it for it in bombers if not limits.unfit(kit, it, self.targets[0]))
            self.example = f"{value_of(self.targets[0]).lower()} with {able}"
        elif self.hand:
            self.example = f"swap {self.hand[0]}"

    def question(self) -> str:
        if self.targets:
            first = " You may first swap one card with the deck." * self.may_swap
            return f"Send up to three aircraft, one of them a bomber, with any aces.{first}"
        if self.must_show:
            first = "Swap one card, or show" if self.may_swap else "Show"
            return f"You have no bomber. {first} your hand and swap two (7.2.1)."
        return "No bomber of yours can raid this turn." + " You may swap one card." * self.may_swap

    def blank(self) -> RaidPlan:
        return RaidPlan()

    def grammar(self) -> list[Verb[RaidPlan]]:
        verbs: list[Verb[RaidPlan]] = []
        if self.targets:
            parts = [self._target, self._force]
            verbs.append(Verb("raid", "Raid", parts, self._raid, 0, RAID_WORDS))
        if self.may_swap or self.must_show:
            label = "Swap first" if self.targets else "Swap"
            swapped, aliases = [self._unwanted], ("exchange", "discard")
            verbs.append(Verb("swap", label, swapped, self._swap, 0, aliases))
        return verbs

    def barred_verbs(self) -> dict[str, str]:
        reasons = {
            "raid": "No bomber of yours can raid now (7.2.2).",
            "swap": "You can swap only once, and only while the deck has cards (7.2.1).",
            "play": "Commands are played in combat, by your standing orders or when you ask to be.",
        }
        barred = {verb: why for verb, why in reasons.items() if verb not in self.verbs}
        if len(self.targets) > 1:
            verbs = ("raid", *RAID_WORDS)
            barred |= naming.cards_first(self.kit, self.hand, verbs, self._target_first())
        return barred

    def finish(self, plan: RaidPlan) -> None:
        if plan.target or plan.swap:
            return
        if self.targets:
            raise Refusal("With a bomber in hand you must raid (7.2.2). Pick a target.")
        if self.must_show:
            raise Refusal("With no bomber you must swap (7.2.1). Pick the cards.")

    def describe(self, plan: RaidPlan) -> list[str]:
        if plan.swap:
            shown = "Show your hand to everyone. " * (len(plan.swap) > 1)
            swap = f"Put {faces.named(plan.swap)} under the deck and draw."
            return [f"{shown}{swap} You choose your raid after that."]
        if not plan.target:
            return [] if self.targets or self.must_show else ["Sit this turn out."]
        damage = sum(odds.payload(self.kit.cards[name]) for name in plan.cards)
        return [
            f"Raid {plan.target} with {faces.named(plan.cards)}.",
            f"Unopposed, it does {damage:.1f} damage on average. {self._there(plan.target)}",
        ]

    def sketch(self, plan: RaidPlan) -> BattleView:
        if not plan.target:
            return self.view
        view = deepcopy(self.view)
        raid = Raid(seat=self.seat, area=plan.target.area, night=plan.target.night)
        raid.add(plan.cards)
        view.table.raids.append(raid)
        view.drafted = True
        for name in plan.cards:
            view.hands[self.seat].remove(name)
        return view

    def _there(self, target: Target) -> str:
        sector = self.view.table.sectors[target.area]
        facts = [f"{counted(sector.day.size, 'British card')} face down"] * bool(sector.day.size)
        facts += [faces.named(sector.defences)] * bool(sector.defences)
        facts += ["the RAF's cards, placed unseen"] * bool(self.view.directive)
        text = f"Waiting there: {'; '.join(facts)}." if facts else "No British card is there yet."
        if others := [it.seat.capitalize() for it in self.view.table.raids_on(target.area)]:
            text += f" {listed(others)} {'is' if len(others) == 1 else 'are'} raiding there too."
        return text

    def _target_first(self) -> str:
        return f"Name the target first, and then the cards. For example: {self.example}"

    def _target(self, plan: RaidPlan, args: Args) -> Shape:
        choices = []
        for value, target in BY_VALUE.items():
            unable = f"No bomber of yours can raid {target} (7.2.2)." * (target not in self.targets)
            note, barred = (
                BY_NIGHT if target.night else WORTH[target.area],
                limits.closed(self.view, target),
            )
            names = _names(target, numbered=not self.view.directive)
            choices.append(Choice(value, value, note, names, barred=barred or unable))
        only = (value_of(self.targets[0]),) if self.view.directive else None
        return PickOne(
            "Target",
            choices,
            "7.2.2",
            chosen=(value_of(plan.target),) if plan.target else (),
            default=only,
            assumed=bool(only),
            leads=("on", "against", "to"),
            unlisted=_day_only,
        )

    def _force(self, plan: RaidPlan, args: Args) -> Shape:
        """The draft's cards stay picked, so that sending them elsewhere is a change of target."""
        target = BY_VALUE[args[0][0]]
        choices = naming.card_choices(
            self.kit,
            naming.copies(self.hand),
            german=True,
            barred=lambda name: limits.unfit(self.kit, name, target),
        )
        able = [name for name in plan.cards if not limits.unfit(self.kit, name, target)]
        kept = tuple(naming.values_of(able))
        return PickSome(
            "Cards",
            choices,
            "7.2.2",
            "with",
            most=MOST_AIRCRAFT + MOST_ACES,
            chosen=kept,
            default=kept if able and able == plan.cards else None,
            leads=naming.WITH,
            unlisted=partial(self._among_the_cards, choices),
        )

    def _among_the_cards(self, choices: list[Choice]) -> Iterator[Choice]:
        yield from naming.other_ways(self.kit, choices)
        if len(self.targets) > 1:
            yield from naming.misplaced_areas(self._target_first())
            why = "Say “by night” with the target, as in: cities by night with …"
            yield Choice("by night", "by night", aliases=("at night", "night"), barred=why)

    def _raid(self, plan: RaidPlan, args: Args) -> None:
        cards = self.kit.in_order(naming.cards_of(args[1]))
        if fault := limits.raid_fault(self.kit, cards):
            raise Refusal(fault)
        plan.target, plan.cards, plan.swap = BY_VALUE[args[0][0]], cards, []

    def _unwanted(self, plan: RaidPlan, args: Args) -> Shape:
        choices = naming.card_choices(self.kit, naming.copies(self.hand), german=True)
        least, most = 1 if self.may_swap else SECOND_SWAP, SECOND_SWAP if self.must_show else 1

        def others() -> Iterator[Choice]:
            for it in naming.other_ways(self.kit, choices):
                too_many = len(it.members) > 1 == most
                yield it._replace(members=(), barred=ONE_SWAP) if too_many else it

        return PickSome(
            "Cards to give up" if most > 1 else "Card to give up",
            choices,
            "7.2.1",
            least=least,
            most=most,
            unlisted=others,
        )

    def _swap(self, plan: RaidPlan, args: Args) -> None:
        plan.target, plan.cards, plan.swap = None, [], naming.cards_of(args[0])
