"""One game in progress: it runs the steps, takes answers, and saves and loads."""

from collections.abc import Mapping, Sequence
from functools import cache, reduce
from operator import or_
from typing import Any

import msgspec
from msgspec import Raw, Struct, field

from games.core.decisions import Decision
from games.core.dice import Dice
from games.core.events import Event
from games.core.game import Game
from games.core.orders import Answer, Refusal
from games.core.seats import EVERYONE, Seat
from games.core.standing import CARRY_ON
from games.core.state import State, Step
from games.core.views import Result
from games.core.words import listed, squash


class Save(Struct):
    """`format` is the game's. `earlier` are the states that `undoer` may step back to."""

    game: str
    format: int
    state: Raw
    prompts: dict[Seat, int]
    undoer: Seat | None = None
    earlier: list[Raw] = field(default_factory=list)


@cache
def stack_type(steps: tuple[type[Step], ...]) -> Any:  # noqa: ANN401 - a type made at run time
    return list[reduce(or_, steps)]  # type: ignore[misc]


class Match:
    """Each method that changes the game returns the events that it caused, or raises a Refusal
    and changes nothing."""

    def __init__(self, game: Game[Any, Any], state: State) -> None:
        self.game = game
        self.state = state
        self.seating = game.seating(state.scenario, state.options)
        self.seats = tuple(self.seating)
        self._prompts = dict.fromkeys(self.seats, 0)
        self._undoer: Seat | None = None
        self._earlier: list[bytes] = []
        game.attach(state)

    @classmethod
    def start(
        cls,
        game: Game[Any, Any],
        seed: str,
        scenario: str | None = None,
        options: Mapping[str, str] | None = None,
    ) -> tuple["Match", list[Event]]:
        scenario_id, chosen = settings(game, scenario, options or {})
        match = cls(game, game.start(scenario_id, chosen, Dice(seed)))
        match._advance()
        return match, match._settle(already=())

    @classmethod
    def load(cls, game: Game[Any, Any], data: bytes | str) -> "Match":
        save = msgspec.json.decode(data, type=Save)
        if save.format > game.format:
            raise Refusal("This game was saved by a newer Opsroom. Upgrade to open it.")
        states = [_migrated(game, bytes(raw), save.format) for raw in (save.state, *save.earlier)]
        match = cls(game, _decoded(game, states[0]))
        match._prompts, match._undoer, match._earlier = save.prompts, save.undoer, states[1:]
        return match

    def save(self) -> bytes:
        state = Raw(msgspec.json.encode(self.state))
        earlier = [Raw(each) for each in self._earlier]
        return msgspec.json.encode(
            Save(self.game.id, self.game.format, state, self._prompts, self._undoer, earlier)
        )

    @property
    def waiting(self) -> tuple[Seat, ...]:
        return self.state.waiting

    @property
    def result(self) -> Result | None:
        return self.state.result

    def prompt(self, seat: Seat) -> int | None:
        """The id of what this seat is asked. Ids are per seat, and undo never reuses one."""
        return self._prompts[seat] if seat in self.waiting else None

    def view(self, seat: Seat | None) -> Any:  # noqa: ANN401 - the game's own view type
        return self.game.view(self.state, seat)

    def decision(self, seat: Seat) -> Decision[Any]:
        self._check_running()
        decision = self.game.decision(self.view(seat))
        if decision is None:
            names = listed(self.game.seat_titles[each] for each in self.waiting)
            raise Refusal(f"It is not your move: the game is waiting for the {names} player.")
        return decision

    def answer(self, seat: Seat, answer: Answer) -> list[Event]:
        return self.follow(seat, self.decision(seat).read(answer))

    def follow(self, seat: Seat, plan: object) -> list[Event]:
        """Answer with a plan that the seat's present decision has made and closed."""
        question = self.state.question
        assert question is not None
        others = [each for each in question.seats if each != seat]
        quiet = question.quiet or bool(others)
        before = msgspec.json.encode(self.state)
        self._carry_out(seat, plan)
        if not others:
            quiet = self._advance() and quiet and not self.result
        # Once the move has passed on, an undo would take away another seat's prompt and draft.
        quiet = quiet and set(self.waiting) <= {seat, *others}
        kept = self._earlier if self._undoer == seat else []
        self._undoer, self._earlier = (seat, [*kept, before]) if quiet else (None, [])
        return self._settle(already=others)

    def can_undo(self, seat: Seat) -> bool:
        return self._undoer == seat and bool(self._earlier) and not self.result

    def undo(self, seat: Seat) -> list[Event]:
        self._check_running()
        if not self.can_undo(seat):
            raise Refusal("Undo cannot reach back past a roll, a secret or the other side's move.")
        standing, waiting = self.state.standing, self.waiting
        self.state = _decoded(self.game, self._earlier.pop())
        self.state.standing = standing
        self.game.attach(self.state)
        title = self.game.seat_titles[seat]
        self.state.tell(EVERYONE, "undone", f"The {title} player takes back an answer.", minor=True)
        return self._settle(already=[each for each in waiting if each != seat])

    def rewind(self, save: bytes, seed: str) -> list[Event]:
        """Go back to an earlier save of this game, on fresh dice. Every prompt is a new one.

        The old seed stays secret, since it would show what was drawn before.
        """
        self._check_running()
        retired = [*self.state.dice.retired, self.state.dice.seed]
        self.state = Match.load(self.game, save).state
        self.state.dice = Dice(seed, retired=retired)
        self._undoer, self._earlier = None, []
        self.state.tell(EVERYONE, "rewound", "The game goes back to here, with fresh dice.")
        return self._settle(already=())

    def instruct(self, seat: Seat, answer: Answer) -> list[Event]:
        """Change standing orders, in turn or out of it."""
        self._check_running()
        orders = self.game.standing_orders(self.view(seat)).read(answer)
        self.game.instruct(self.state, seat, orders)
        return self._settle(already=self.waiting)

    def resign(self, seat: Seat, how: str = "resigns") -> list[Event]:
        """The seat's whole side loses."""
        rest = [each for each in self.game.sides(self.state.scenario) if each != self.seating[seat]]
        headline = f"The {self.game.seat_titles[seat]} player {how}"
        return self.end(Result(rest[0] if len(rest) == 1 else None, headline), "resigned")

    def end(self, result: Result, kind: str = "ended") -> list[Event]:
        """Stop the game for a reason outside its rules."""
        self._check_running()
        self.state.result = result
        self.state.tell(EVERYONE, kind, f"{result.headline}.")
        return self._settle(already=())

    def _check_running(self) -> None:
        if self.result:
            raise Refusal(f"This game is over: {self.result.headline}.")

    def _advance(self) -> bool:
        """Run steps until a seat is asked or the game ends. True if all of them were quiet."""
        state, quiet = self.state, True
        heard = 0
        while True:
            while not state.result and not state.question:
                step = state.stack.pop()
                quiet = quiet and step.quiet
                step.run(state)
            self._wake(state.told[heard:])
            heard = len(state.told)
            if not any(self._carry_on(seat) for seat in self.waiting):
                return quiet
            quiet = False

    def _carry_out(self, seat: Seat, plan: object) -> None:
        question = self.state.question
        assert question is not None
        question.seats.remove(seat)
        if not question.seats:
            self.state.stack.pop()
        question.answer(self.state, seat, plan)

    def _wake(self, events: Sequence[Event]) -> None:
        kinds = {event.kind for event in events if event.audience == EVERYONE}
        for seat, orders in self.state.standing.items():
            wake = self.game.wakes[orders[CARRY_ON].value] if CARRY_ON in orders else None
            if wake and not kinds.isdisjoint(wake.kinds):
                del orders[CARRY_ON]
                self.state.tell((seat,), "woken", f"You were carrying on until {wake.label}.")

    def _carry_on(self, seat: Seat) -> bool:
        """Answer a routine prompt for a seat that is carrying on, and give it a receipt."""
        if CARRY_ON not in self.state.standing.get(seat, {}):
            return False
        answer = self.game.routine(self.view(seat))
        if answer is None:
            return False
        decision = self.decision(seat)
        plan = decision.read(answer)
        text = f"Carrying on. {decision.title}: {' '.join(decision.describe(plan))}"
        self.state.tell((seat,), "receipt", text, minor=True)
        self._carry_out(seat, plan)
        return True

    def _settle(self, already: Sequence[Seat]) -> list[Event]:
        for seat in self.waiting:
            if seat not in already:
                self._prompts[seat] += 1
        events = list(self.state.told)
        self.state.told.clear()
        return events


def settings(
    game: Game[Any, Any], scenario: str | None, options: Mapping[str, str]
) -> tuple[str, dict[str, str]]:
    """The scenario's id and a value for every option, however they were typed."""
    scenarios = [each.id for each in game.scenarios]
    known = {option.id: option for option in game.options}
    chosen = {option.id: option.values[0] for option in game.options}
    for key, value in options.items():
        option = known[among(key, list(known), "option")]
        chosen[option.id] = among(value, option.values, f"value for {option.id}")
    return among(scenario or scenarios[0], scenarios, "scenario"), chosen


def among(typed: str, names: Sequence[str], what: str) -> str:
    """The name that was meant."""
    for name in names:
        if squash(name) == squash(typed):
            return name
    raise Refusal(f"“{typed}” is no {what}. Choose {listed(names, 'or')}.")


def _migrated(game: Game[Any, Any], state: bytes, saved_format: int) -> bytes:
    if saved_format == game.format:
        return state
    raw = msgspec.json.decode(state)
    for migrate in game.migrations[saved_format - 1 :]:
        migrate(raw)
    return msgspec.json.encode(raw)


def _decoded(game: Game[Any, Any], data: bytes) -> State:
    state: State = msgspec.json.decode(data, type=game.state_type)
    state.stack = msgspec.convert(state.stack, stack_type(game.steps))
    return state
