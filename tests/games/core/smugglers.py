"""A tiny game that uses every part of the core: each night a boat runs and customs search."""

from dataclasses import dataclass, field
from random import Random
from typing import Annotated, ClassVar, Literal

from msgspec import Meta

from games.core.decisions import Decision, Verb
from games.core.dice import seed_from
from games.core.game import Game, Option, Scenario
from games.core.hexes import Hex, distance
from games.core.match import Match
from games.core.orders import Refusal
from games.core.packs import Fault, Pack, PackRules, Row
from games.core.seats import EVERYONE, Seat
from games.core.shapes import Choice, Number, Path, PickOne, PickSome
from games.core.standing import Standing
from games.core.state import Question, State, Step
from games.core.typed import parse
from games.core.views import Briefing, Result, View

SMUGGLER, CUSTOMS = SEATS = (Seat("smuggler"), Seat("customs"))
PACK = Pack(
    {
        "ports": "name,hex,duty,lit\nOsnabrück,A1,1,yes\nBad Essen,A2,-2,\nBad Iburg,B1,3,\n"
        "St. Peter-Ording,B2,4,no\nKöln,C2,5,\n",
        "boats": "name,home,masts\nGull,Köln,1\nTern,Bad Essen,2\n",
    }
)
GOODS = (
    Choice("tea-1", "Tea"),
    Choice("tea-2", "Tea"),
    Choice("silk", "Silk", aliases=("cloth",)),
    Choice("lace", "Lace", aliases=("cloth",)),
    Choice("gold", "Gold", barred="Gold is too heavy for the boat (2.1)."),
    Choice("finery", "Finery", members=("silk", "lace")),
)
UNLISTED = (
    Choice("chests", "Chests", members=("tea-1", "tea-2")),
    Choice("brandy", "Brandy", barred="There is no brandy on this coast (2.1)."),
    Choice("silk", "Silk", barred="A listed choice comes before this."),
)


class Port(Row, frozen=True, kw_only=True):
    name: str
    hex: Hex
    duty: Annotated[int, Meta(ge=-9, le=9)]
    lit: bool = False


class Boat(Row, frozen=True, kw_only=True):
    name: str
    home: str
    masts: Literal[1, 2]


def check_pack(pack):
    ports = {port.name for port in pack.rows("ports", Port)}
    for at, boat in enumerate(pack.rows("boats", Boat)):
        if boat.home not in ports:
            yield Fault("boats", at, "home", f"there is no port “{boat.home}”.")


class Coast(State, kw_only=True):
    bids: dict[Seat, int]
    route: tuple[str, ...] = ()
    landed: int = 0


class Sight(View, kw_only=True):
    asked: str
    route: tuple[str, ...]
    landed: int
    alarm: str


class Bid(Question, tag="bid"):
    def answer(self, state, seat, plan):
        state.bids[seat] = plan.number


class Sail(Question, tag="sail"):
    quiet = True

    def answer(self, state, seat, plan):
        state.route = plan.route
        state.tell((seat,), "sailed", f"You make for {plan.route[-1]}.")


class Signal(Question, tag="signal"):
    quiet = True


class Search(Question, tag="search"):
    def answer(self, state, seat, plan):
        roll = state.roll(1, against=plan.number)
        state.landed += roll.total > plan.number
        state.tell(EVERYONE, "searched", "Customs search the coast.", "3.1", roll)


class Dusk(Step, tag="dusk"):
    def run(self, state):
        if state.turn == int(state.options["nights"]):
            state.result = Result(SMUGGLER if state.landed else CUSTOMS, "Dawn breaks")
            return
        state.turn += 1
        signals = Signal(seats=[SMUGGLER]), Signal(seats=[SMUGGLER])
        state.then(Sail(seats=[SMUGGLER]), *signals, Search(seats=[CUSTOMS]), Dusk())


@dataclass
class Plan:
    route: tuple[str, ...] = ()
    holds: dict[str, tuple[str, ...]] = field(default_factory=dict)
    number: int = 0


class Sailing(Decision):
    title = "Sailing"
    example = "route Köln"

    def __init__(self, view, ports):
        super().__init__(view)
        self.ports = {port.name: port.hex for port in ports}

    def question(self):
        return "Where do you sail?"

    def blank(self):
        return Plan()

    def grammar(self):
        places = [Choice(name, name, aliases=(hex_,)) for name, hex_ in self.ports.items()]

        def onward(picked):
            return [x for x in places if not picked or self._near(picked[-1], x.value)]

        def route(plan, args):
            return Path("Route", places, "2.2", most=3, onward=onward)

        def goods(plan, args):
            return PickSome(
                "Goods", GOODS, "2.1", "with", most=3, leads=("full of",), unlisted=lambda: UNLISTED
            )

        holds = PickOne("Hold", [Choice("fore", "Fore"), Choice("aft", "Aft")])
        return [
            Verb("route", "Set the route", [route], self._route, 0, ("set sail", "go")),
            Verb("load", "Load a hold", [lambda *_: holds, goods], self._load, 1, ("go",)),
        ]

    def barred_verbs(self):
        return {"open fire": "Smugglers are unarmed (2.3)."}

    def describe(self, plan):
        return [" → ".join(plan.route)]

    def finish(self, plan):
        if not plan.route:
            raise Refusal("The boat needs a route (2.2).")

    def _near(self, one, other):
        return distance(self.ports[one], self.ports[other]) == 1

    def _route(self, plan, args):
        if not all(map(self._near, args[0], args[0][1:])):
            raise Refusal("A boat sails to a port next door (2.2).")
        plan.route = args[0]

    def _load(self, plan, args):
        plan.holds[args[0][0]] = args[1]


class Counting(Decision):
    title = "Counting"

    def question(self):
        return "How many?"

    def blank(self):
        return Plan()

    def grammar(self):
        def count(plan, args):
            plan.number = int(args[0][0])

        return [Verb("count", "Count", [lambda *_: Number("Lamps", 0, 6)], count, key=0)]

    def describe(self, plan):
        return [str(plan.number)]


class Alarm(Counting):
    def blank(self):
        return {}

    def grammar(self):
        def alarm(plan, args):
            plan["alarm"] = Standing(args[0][0])

        return [Verb("alarm", "Alarm", [lambda *_: Number("Bells", 1, 3)], alarm, key=0)]


class Smugglers(Game):
    id, title, credit = "smugglers", "Smugglers", "All of it is ours."
    scenarios = (Scenario("coast", "The coast", SEATS, "A boat and a watch."),)
    options = (Option("nights", "Nights", ("2", "3")),)
    seat_titles: ClassVar = {seat: seat.title() for seat in SEATS}
    steps = (Bid, Sail, Signal, Search, Dusk)
    pack_rules = PackRules(
        {"ports": Port, "boats": Boat}, {("boats", "home"): ("ports", "name")}, check_pack
    )
    state_type, view_type = Coast, Sight

    def start(self, scenario, options, dice):
        state = Coast(scenario=scenario, options=options, dice=dice, bids={})
        state.then(Bid(seats=list(SEATS)), Dusk())
        return state

    def attach(self, state):
        """The state reads no components."""

    def view(self, state, seat):
        return Sight(
            seat=seat,
            scenario=state.scenario,
            turn=state.turn,
            phase=state.phase,
            waiting=state.waiting,
            result=state.result,
            asked=type(state.question).__name__ if seat in state.waiting else "",
            route=state.route if seat == SMUGGLER else (),
            landed=state.landed,
            alarm=state.standing.get(seat, {}).get("alarm", Standing("")).value,
        )

    def instruct(self, state, seat, orders):
        state.standing[seat] = orders

    def figures(self, state):
        return {"landed": state.landed}

    def decision(self, view):
        if view.asked == "Sail":
            return Sailing(view, self.pack.rows("ports", Port))
        return Counting(view) if view.asked else None

    def standing_orders(self, view):
        return Alarm(view)

    def briefing(self, view):
        return Briefing((f"{view.landed} landed",), (), (), ())

    def computer(self, view, history, seed):
        return self.decision(view).random(Random(seed))

    def baselines(self):
        return {"lazy": lambda view, history, seed: ()}


def say(match, seat, text):
    return match.answer(seat, parse(match.decision(seat), text))


def started():
    return Match.start(Smugglers(PACK), seed_from(1))[0]


def at_sea():
    """The smuggler is asked for the first route."""
    match = started()
    for seat in SEATS:
        say(match, seat, "1")
    return match
