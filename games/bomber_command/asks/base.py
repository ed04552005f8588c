"""What the game's decisions share: the view, a single choice, and orders for cards."""

from abc import abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
from typing import TypeVar

from msgspec.structs import replace

from games.bomber_command import card_policy, card_rules, policies, unit_names
from games.bomber_command.card_types import Use
from games.bomber_command.cards import CARDS, play_name
from games.bomber_command.kit import Kit
from games.bomber_command.pieces import Fighter, Play
from games.bomber_command.terms import DOWNFALL, GERMAN, Status, UnitId, Zone
from games.bomber_command.view import NightView, Sketch, When
from games.core.decisions import Decision, Verb
from games.core.orders import Answer, Args, Order, Refusal
from games.core.shapes import Choice, PickOne, PickSome, Shape
from games.core.words import capitalised, listed

P = TypeVar("P")

ALL = "all"
STANDING_VERBS = ("ask", "unask", "stop asking", "carry on", "carry", "policy", "card", "briefly")


@dataclass
class Plan:
    """`armed` holds card orders for this turn. `rest` is every order but the plays."""

    plays: list[Play] = field(default_factory=list)
    armed: dict[int, str] = field(default_factory=dict)
    rest: list[Order] = field(default_factory=list, compare=False)


C = TypeVar("C", bound=Plan)


def card_choice(kit: Kit, number: int, barred: str = "") -> Choice:
    card = CARDS[number]
    return Choice(str(number), card.name, f"{card.text} [{kit.symbols[number]}]", barred=barred)


def card_modes(kit: Kit, view: NightView, number: int) -> list[Choice]:
    """The standing orders that a card can be put under."""
    default = card_policy.default_in_words(number)
    modes = [
        Choice(policies.AUTO, "Default", default.capitalize()),
        Choice(policies.HOLD, "Hold", "Never played or discarded for you"),
    ]
    windows = {when for use in CARDS[number].uses for when in card_policy.windows_of(use)}
    if windows:
        modes.append(Choice(policies.FIRST_CHANCE, "First chance", "As soon as it is legal"))
    if windows & {When.ATTACK, When.AFTER_ATTACK, When.INFILTRATION}:
        whose = "On its roll" if view.seat == GERMAN else "Against its roll"
        modes += [
            Choice(name, name, whose, unit_names.aliases(kit, name))
            for name, fighter in view.fighters.items()
            if fighter.status is not Status.REMOVED
        ]
    return modes


def mode_in_words(number: int, mode: str) -> str:
    words = {
        policies.AUTO: card_policy.default_in_words(number),
        policies.HOLD: "held",
        policies.FIRST_CHANCE: "played at the first chance",
    }
    return words.get(mode, f"kept for {mode}'s roll")


def units_of(values: Iterable[str]) -> list[UnitId]:
    return [UnitId(value) for value in values]


class Prompt(Decision[P]):
    def __init__(self, kit: Kit, view: NightView) -> None:
        super().__init__(view)
        assert view.ask is not None
        self.kit, self.view, self.ask = kit, view, view.ask

    def leftover(self) -> Answer:
        return self.salvage(self.ask.leftover)

    def barred_verbs(self) -> Mapping[str, str]:
        where = "is not part of a move. Give it with /orders, or in a terminal with act --orders."
        return {verb: f"“{verb}” starts a standing order, which {where}" for verb in STANDING_VERBS}

    def drawn(self, sketch: Sketch) -> NightView:
        return replace(self.view, sketch=sketch)

    def cards_not_held(self) -> list[Choice]:
        return [
            card_choice(self.kit, number, f"{CARDS[number].name} is not in your hand (6.1).")
            for number in self.kit.symbols
            if CARDS[number].side == self.view.seat
        ]

    def unit_choices(self, bar: Callable[[Fighter], str]) -> list[Choice]:
        """Every unit. `bar` says why one will not do, after its name."""
        return [
            Choice(name, name, "", unit_names.aliases(self.kit, name), barred=f"{name} {why}")
            if (why := bar(fighter))
            else card_rules.unit_choice(self.kit, fighter)
            for name, fighter in self.view.fighters.items()
        ]

    def unit_groups(self, able: Collection[str], rule: str, lack: str) -> list[Choice]:
        """`all`, and each Geschwader, airfield and division, as shorthand for its `able` units.

        `lack` says what is true of no unit in an empty group.
        """
        groups = {
            ALL: list(self.kit.units),
            **{zone.value: [] for zone in Zone if zone[0].isdigit()},
        }
        choices = []
        for name, units in (groups | unit_names.groups(self.kit)).items():
            members = tuple(unit for unit in units if unit in able)
            why = f"No unit{f' of {name}' * (name != ALL)} {lack} ({rule})."
            if name == Zone.JD4 and self.view.scenario == DOWNFALL and not units:
                why = "In Downfall 4JD is in Allied hands, and has no units (7.4.8)."
            aliases = (f"all {name}", f"all of {name}") if name != ALL else ("all units",)
            choices.append(Choice(name, name, "", aliases, members, "" if members else why))
        return choices

    def some_units(
        self, label: str, rule: str, bar: Callable[[Fighter], str], chosen: Iterable[str] = ()
    ) -> PickSome:
        choices = self.unit_choices(bar)
        open_ = tuple(choice.value for choice in choices if not choice.barred)
        if len(open_) > 1:
            choices.insert(0, Choice(ALL, "All", listed(open_), members=open_))
        return PickSome(
            label,
            choices,
            rule,
            most=len(choices),
            chosen=tuple(chosen),
            unlisted=lambda: self.unit_groups(open_, rule, "can be given that order now"),
        )


class Choose(Prompt[list[str]]):
    """A prompt with one thing to pick. If its shape allows none, an empty answer is legal."""

    verb: str
    nothing = "Nothing chosen."

    @abstractmethod
    def shape(self) -> Shape: ...

    def blank(self) -> list[str]:
        return []

    def grammar(self) -> list[Verb[list[str]]]:
        def part(plan: list[str], args: Args) -> Shape:
            shape = self.shape()
            shape.chosen = tuple(plan)
            return shape

        return [Verb(self.verb, self.title, [part], self.choose, key=0)]

    def choose(self, plan: list[str], args: Args) -> None:
        if len(set(args[0])) < len(args[0]):
            raise Refusal("That names one thing twice.")
        plan[:] = args[0]

    def finish(self, plan: list[str]) -> None:
        self.shape().check(tuple(plan))

    def describe(self, plan: list[str]) -> list[str]:
        shape = self.shape()
        labels = listed(shape.find(value).label for value in plan)
        return [f"{shape.label}: {labels}." if plan else self.nothing]


class CardPrompt(Prompt[C]):
    """A prompt in which cards can be played, or given orders for the turn."""

    def obey(self, plan: C, order: Order) -> None:
        super().obey(plan, order)
        if order.verb != "play":
            plan.rest.append(order)

    def portable(self, draft: Answer) -> Answer:
        return tuple(order for order in draft if order.verb not in ("play", "order"))

    def play_verb(self) -> Verb[C]:
        return Verb("play", "Play a card now", [self._card, self._use, self._target], self._play)

    def card_verbs(self) -> list[Verb[C]]:
        parts = [self._held_card, self._mode]
        return [self.play_verb(), Verb("order", "Card order for this turn", parts, self._arm, 1)]

    def describe_cards(self, plan: Plan) -> list[str]:
        lines = []
        for play in plan.plays:
            target = play.target.replace("@", " at ")
            lines.append(f"Play {play_name(play)}{f' on {target}' if target else ''}.")
        for number, mode in plan.armed.items():
            lines.append(f"This turn, {CARDS[number].name} is {mode_in_words(number, mode)}.")
        return lines

    def _bars(self, number: int) -> list[str]:
        return [card_rules.bar(self.kit, self.view, number, use) for use in CARDS[number].uses]

    def _card(self, plan: C, args: Args) -> Shape:
        choices = []
        for number in self.view.hand:
            bars = self._bars(number)
            if any(play.card == number for play in plan.plays):
                bars = [f"{CARDS[number].name} is in this draft already."]
            choices.append(card_choice(self.kit, number, bars[0] if all(bars) else ""))
        return PickOne("Card", choices, "6.2", unlisted=self.cards_not_held)

    def _use(self, plan: C, args: Args) -> Shape | None:
        card = CARDS[int(args[0][0])]
        uses = zip(card.uses, self._bars(card.number), strict=True)
        choices = [
            Choice(use.name, capitalised(use.label), card.text, barred=bar) for use, bar in uses
        ]
        return PickOne("Play it for", choices, "6.2.4", lead="for") if len(choices) > 1 else None

    def _chosen_use(self, args: Args) -> Use:
        uses = CARDS[int(args[0][0])].uses
        return next(use for use in uses if not args[1] or use.name == args[1][0])

    def _target(self, plan: C, args: Args) -> Shape | None:
        choices = card_rules.targets(self.kit, self.view, self._chosen_use(args))
        return PickOne("Play it on", choices, f"card {args[0][0]}", lead="on") if choices else None

    def _play(self, plan: C, args: Args) -> None:
        number = int(args[0][0])
        plan.plays.append(Play(number, self._chosen_use(args).name, "".join(args[2])))
        plan.armed.pop(number, None)

    def _held_card(self, plan: C, args: Args) -> Shape:
        playing = {play.card for play in plan.plays}
        hand = [] if self.view.closing else [it for it in self.view.hand if it not in playing]
        return PickOne("Card", [card_choice(self.kit, number) for number in hand], "6.2")

    def _mode(self, plan: C, args: Args) -> Shape:
        return PickOne("When", card_modes(self.kit, self.view, int(args[0][0])), lead="on")

    def _arm(self, plan: C, args: Args) -> None:
        plan.armed[int(args[0][0])] = args[1][0]
