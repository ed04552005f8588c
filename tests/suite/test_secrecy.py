"""No exit tells a seat what it may not know, and the suite would notice if one did."""

import copy
import hashlib
from functools import wraps
from itertools import islice
from random import Random

import pytest
from msgspec.structs import replace

from games.core import catalogue, typed
from games.core.decisions import Decision
from games.core.match import Match
from games.core.orders import Order, Refusal
from games.core.seats import EVERYONE
from renderers import picture
from tests.suite import exits
from tests.suite.recordings import TABLES, particulars, recordings
from tests.suite.secrecy import Secret, leaks, play_on, twins_of

QUICK_LOOKS = 24
FULL_LOOKS = 1
TWIN_GAMES = 4


def cases(keep):
    return pytest.mark.parametrize(
        ("table", "secret"),
        [
            pytest.param(table, secret, id=f"{table}-{secret.name}")
            for table in TABLES
            for number, secret in enumerate(particulars(table.game_id).SECRETS)
            for scenarios in [secret.scenarios or [each.id for each in table.game.scenarios]]
            if table.scenario in scenarios and keep(scenarios, table.scenario, number)
        ],
    )


every_secret = cases(lambda *_: True)
# Drawing and thinking are slow, so for those a game's scenarios share its secrets out.
every_secret_once = cases(lambda scenarios, name, n: scenarios[n % len(scenarios)] == name)


def some_twins(table, secret, count, asking_outsider=False):
    """Twins from all over the recorded games, each with the history that led to it."""
    rng = Random(secret.name)
    places = [(each, at) for each in recordings(table) for at in range(len(each.moves))]
    rng.shuffle(places)
    pairs = (
        (twins, each, at)
        for each, at in places
        if (twins := twins_of(table.game, each.moves[at].before, secret, rng))
        and not (asking_outsider and twins.matches[0].waiting == (secret.owner,))
    )
    found = list(islice(pairs, count))
    assert found, f"changing “{secret.name}” never changed the state"
    return found


@every_secret
def test_a_secret_changes_no_view_waiting_seat_or_undo_button(table, secret):
    for twins, _, at in some_twins(table, secret, QUICK_LOOKS):
        for seat in secret.outsiders(twins.matches[0]):
            assert leaks(twins, seat, through=exits.QUICK) == [], (seat, at, twins.told)


@every_secret_once
def test_a_secret_changes_nothing_that_is_made_from_a_view(table, secret):
    for twins, recording, at in some_twins(table, secret, FULL_LOOKS, asking_outsider=True):
        seat = next(seat for seat in twins.matches[0].waiting if seat != secret.owner)
        assert leaks(twins, seat, recording.history(seat, at)) == [], (seat, at)


@every_secret
def test_twin_games_read_alike_until_the_rules_reveal_the_secret(table, secret):
    for number, (twins, _, at) in enumerate(some_twins(table, secret, TWIN_GAMES)):
        outsiders = secret.outsiders(twins.matches[0])
        seat = outsiders[number % len(outsiders)]
        alike, found = play_on(twins, seat, Random(number))
        assert not found, f"{seat}, {alike} answers after move {at}: {found}"


def new_bait(match, rng):
    match.state.dice.counters["bait"] = rng.getrandbits(32)


# Planted leaks pass on a secret that no rule reads, so any difference at all is the plant's.
BAIT = Secret("bait", None, new_bait, revealed_by=lambda event: False)


class Planter:
    """Gives each exit a back door to the state that was last viewed."""

    def __init__(self, game, monkeypatch):
        self.game, self.monkeypatch = copy.copy(game), monkeypatch
        self.wrap(self.game, "view", self._remember)

    def _remember(self, view, state, seat):
        self.secret = self.digest(state)
        return view

    @staticmethod
    def digest(state):
        return hashlib.sha256(str(state.dice.counters["bait"]).encode()).hexdigest()

    def wrap(self, owner, name, spoil):
        """`spoil` gets the honest result and the call's arguments."""
        honest = getattr(owner, name)
        spoiled = wraps(honest)(lambda *args: spoil(honest(*args), *args))
        self.monkeypatch.setattr(owner, name, spoiled)

    def view(self):
        self.wrap(self.game, "view", lambda view, *_: replace(view, phase=self.secret))

    def waiting(self):
        self.wrap(Match, "prompt", lambda number, match, seat: self.digest(match.state))

    def undo(self):
        self.wrap(Match, "can_undo", lambda can, match, seat: self.digest(match.state) < "8")

    def prompt(self):
        def retitled(decision, view):
            decision.title += self.secret
            return decision

        self.wrap(self.game, "decision", retitled)

    def autocomplete(self):
        self.wrap(typed, "complete", lambda offers, *_: [*offers, self.secret])

    def refusals(self):
        def refuse(decision, answer):
            raise Refusal("No.", [Order(self.secret)])

        self.monkeypatch.setattr(Decision, "read", refuse)

    def image(self):
        def marked(drawn, *_):
            return drawn._replace(png=drawn.png + self.secret.encode())

        self.wrap(picture, "render", marked)

    def computer(self):
        self.wrap(self.game, "computer", lambda answer, *_: (*answer, Order(self.secret)))


def first_twins(game_id, game):
    """Several pairs from the first decision, so that a leak of one bit shows in some pair."""
    table = next(table for table in TABLES if table.game_id == game_id)
    save, rng = recordings(table)[0].moves[0].before, Random(0)
    return [twins_of(game, save, BAIT, rng) for _ in range(8)]


@pytest.mark.parametrize("game_id", catalogue.ids())
@pytest.mark.parametrize("exit_", exits.ALL, ids=lambda exit_: exit_.__name__)
def test_a_leak_planted_in_each_exit_is_caught(game_id, exit_, monkeypatch):
    planter = Planter(catalogue.load(game_id), monkeypatch)
    pairs = first_twins(game_id, planter.game)
    seat = pairs[0].matches[0].waiting[0]
    assert leaks(pairs[0], seat, through=[exit_]) == []
    getattr(planter, exit_.__name__)()
    assert any(leaks(twins, seat, through=[exit_]) == [exit_.__name__] for twins in pairs)


PLANTED_MESSAGES = {
    "text": lambda secret: [secret],
    "number": lambda secret: ["Nothing to report."] * int(secret[0], 16),
    "order": lambda secret: sorted("0123456789abcdef", key=secret.find),
}


@pytest.mark.parametrize("game_id", catalogue.ids())
@pytest.mark.parametrize("way", PLANTED_MESSAGES)
def test_a_leak_planted_in_the_messages_is_caught(game_id, way, monkeypatch):
    def chatter(events, match, seat, answer):
        for text in PLANTED_MESSAGES[way](Planter.digest(match.state)):
            match.state.tell(EVERYONE, "planted", text)
        planted = list(match.state.told)
        match.state.told.clear()
        return planted + events

    planter = Planter(catalogue.load(game_id), monkeypatch)
    honest, *other = first_twins(game_id, planter.game)
    assert play_on(honest, None, Random(0))[1] == []
    planter.wrap(Match, "answer", chatter)
    assert any("messages" in play_on(twins, None, Random(0))[1] for twins in other)


def test_a_change_that_changes_nothing_makes_no_twins():
    table = TABLES[0]
    idle = BAIT._replace(change=lambda match, rng: None)
    with pytest.raises(AssertionError, match="never changed the state"):
        some_twins(table, idle, 1)
