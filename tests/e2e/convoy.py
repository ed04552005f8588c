"""A game of a few lines that seats one to four, so that tests of tables need draw no real map.

Each turn all seats bid at once. Then each in turn signals and fires, and scores its bid and a die.
"""

import io
from typing import ClassVar

from PIL import Image

from games.core.decisions import Decision, Verb
from games.core.game import Game, Option, Scenario
from games.core.seats import EVERYONE
from games.core.shapes import Number
from games.core.state import Question, State, Step
from games.core.views import Briefing, Result, View
from renderers.picture import Picture

NAVY, WOLVES, PIRATES, STORM = "navy", "wolves", "pirates", "storm"
SEATINGS = {
    "duel": {NAVY: NAVY, WOLVES: WOLVES},
    "solo": {NAVY: NAVY},
    "allies": {"escort": NAVY, "merchant": NAVY},
    "three": {NAVY: NAVY, WOLVES: WOLVES, PIRATES: PIRATES},
    "teams": {"escort": NAVY, "merchant": NAVY, "alpha": WOLVES, "beta": WOLVES},
}
SIDES = {"atlantic": (NAVY, WOLVES), "arctic": (NAVY, STORM), "indies": (NAVY, WOLVES, PIRATES)}
CREWS = {"atlantic": ("duel", "teams"), "arctic": ("solo", "allies"), "indies": ("three", "three")}
STORM_SCORE = 100


class Sea(State, kw_only=True):
    codes: dict[str, str]
    scores: dict[str, int]
    bids: dict[str, int]


class Lookout(View, kw_only=True):
    code: str


class Bid(Question, tag="bid"):
    def answer(self, state, seat, plan):
        state.bids[seat] = plan["count"]


class Signal(Question, tag="signal"):
    quiet = True


class Fire(Question, tag="fire"):
    def answer(self, state, seat, plan):
        roll = state.roll(1)
        state.scores[seating(state.scenario, state.options)[seat]] += roll.total + state.bids[seat]
        state.tell(EVERYONE, "fired", f"{seat.title()} fires.", "1.1", roll)


class Dawn(Step, tag="dawn"):
    def run(self, state):
        seats = list(seating(state.scenario, state.options))
        if state.turn == int(state.options["days"]):
            winner = max(state.scores, key=state.scores.get)
            state.result = Result(winner, "Landfall", scores=state.scores)
            return
        if not state.turn:
            for seat in seats:
                state.codes[seat] = f"code-{state.dice.below(10**9, seat)}"
                state.tell((seat,), "coded", f"Your secret is {state.codes[seat]}.")
        state.turn, state.phase = state.turn + 1, "At sea"
        shots = [step(seats=[seat]) for seat in seats for step in (Signal, Fire)]
        state.then(Bid(seats=seats), *shots, Dawn())


class Counting(Decision):
    title = "Counting"

    def question(self):
        return "How many?"

    def blank(self):
        return {"count": 0}

    def grammar(self):
        def count(plan, args):
            plan["count"] = int(args[0][0])

        return [Verb("count", "Count", [lambda *_: Number("Ships", 0, 20)], count, key=0)]

    def describe(self, plan):
        return [str(plan["count"])]


def seating(scenario, options):
    return SEATINGS[CREWS[scenario][options["crews"] == "double"]]


class Convoy(Game):
    id, title, credit = "convoy", "Convoy", "All of it is ours."
    scenarios = tuple(
        Scenario(it, it.title(), tuple(SEATINGS[CREWS[it][0]]), "Sail.") for it in CREWS
    )
    options = (Option("days", "Days", ("9", "1")), Option("crews", "Crews", ("single", "double")))
    seat_titles: ClassVar = {
        name: name.title() for name in (*SEATINGS["teams"], *SEATINGS["three"], STORM)
    }
    steps = (Bid, Signal, Fire, Dawn)
    state_type, view_type = Sea, Lookout

    def seating(self, scenario, options):
        return seating(scenario, options)

    def sides(self, scenario):
        return SIDES[scenario]

    def start(self, scenario, options, dice):
        scores = {side: STORM_SCORE * (side == STORM) for side in SIDES[scenario]}
        state = Sea(scenario=scenario, options=options, dice=dice, codes={}, scores=scores, bids={})
        state.then(Dawn())
        return state

    def attach(self, state):
        """It has no components."""

    def view(self, state, seat):
        return Lookout(
            seat=seat,
            scenario=state.scenario,
            turn=state.turn,
            phase=state.phase,
            waiting=state.waiting,
            result=state.result,
            code=state.codes.get(seat, ""),
        )

    def instruct(self, state, seat, orders):
        """It has no standing orders."""

    def figures(self, state):
        return state.scores

    def decision(self, view):
        return Counting(view) if view.seat in view.waiting else None

    def standing_orders(self, view):
        return Counting(view)

    def briefing(self, view):
        return Briefing((view.code,) if view.code else (), (), (), ())

    def computer(self, view, history, seed):
        return ()


def render(game, view, scope, since):
    file = io.BytesIO()
    Image.new("P", (4, 4)).save(file, "PNG")
    return Picture(file.getvalue(), "The sea")
