"""A prompt of small choices, each from a list that the rules have drawn up."""

from msgspec.structs import replace

from games.core.decisions import Decision, Verb
from games.core.orders import Args
from games.core.shapes import Choice, PickOne, Shape
from games.core.words import squash
from games.nightfighter.asks import places
from games.nightfighter.view import Call, Offer, Sketch, SortieView

Picks = dict[str, str]


class Calls(Decision[Picks]):
    def __init__(self, view: SortieView) -> None:
        super().__init__(view)
        assert view.ask is not None
        self.view, self.ask, self.title = view, view.ask, view.ask.title
        self.calls = {call.key: call for call in view.ask.calls}
        self.open = [call for call in view.ask.calls if len(call.offers) > 1]
        if self.open:
            which = f"{self.open[0].key} " * (len(self.open) > 1)
            self.example = f"{which}{self.open[0].offers[-1].label}"

    def question(self) -> str:
        if self.open:
            return self.ask.question
        return "You have no choice here. You are asked so that the player cannot tell."

    def blank(self) -> Picks:
        """An answer with no order declines, where it can: “no” must never fire the guns."""
        return {
            key: max(call.offers, key=lambda offer: (offer.declines, offer.weight)).value
            for key, call in self.calls.items()
        }

    def grammar(self) -> list[Verb[Picks]]:
        return [Verb("pick", "Pick", [self._call, self._offer], self._pick, key=1)] * bool(
            self.open
        )

    def describe(self, plan: Picks) -> list[str]:
        return [
            f"{self.calls[key].label}: {offer.label}{f' ({offer.note})' * bool(offer.note)}."
            for key, offer in self._picked(plan).items()
        ]

    def sketch(self, plan: Picks) -> SortieView:
        marks = tuple(offer.spot for offer in self._picked(plan).values() if offer.spot)
        return replace(self.view, sketch=Sketch(marks=marks))

    def _picked(self, plan: Picks) -> dict[str, Offer]:
        return {
            key: next(offer for offer in call.offers if offer.value == plan[key])
            for key, call in self.calls.items()
        }

    def _call(self, plan: Picks, args: Args) -> Shape:
        choices = [Choice(call.key, call.label) for call in self.open]
        alone = len(choices) == 1
        return PickOne(
            "Which", choices, default=choices[0].values if alone else None, assumed=alone
        )

    def _offer(self, plan: Picks, args: Args) -> Shape:
        call = self.calls[args[0][0]]
        taken = {squash(name) for it in call.offers for name in (it.value, it.label)}
        choices = [
            Choice(
                it.value,
                it.label,
                it.note,
                tuple(name for name in _short_names(call, it) if squash(name) not in taken),
            )
            for it in call.offers
        ]
        shape = PickOne(call.label, choices, call.rule, chosen=(plan[call.key],))
        if any(offer.spot for offer in call.offers):
            why = str(shape.refusal("That hex is not open."))
            shape.unlisted = lambda: [it._replace(barred=why) for it in places.every_hex()]
        return shape

    def _pick(self, plan: Picks, args: Args) -> None:
        plan[args[0][0]] = args[1][0]


def _short_names(call: Call, offer: Offer) -> list[str]:
    """Such as `fire` or `fire oblique`, the hex that the offer leads to, and `yes`."""
    words = offer.label.split()
    names = [" ".join(words[:length]) for length in range(1, len(words))]
    if offer.spot:
        names += [offer.spot.hex, *places.hex_choice(offer.spot.hex).aliases]
    return names + ["yes"] * (not offer.declines and any(it.declines for it in call.offers))
