"""6.2.1: every card that adds to a roll or a count, with what the book's list gives for it."""

from functools import partial

import pytest

from games.bomber_command.cards import CARDS
from games.bomber_command.terms import BRITISH, RaidKind
from games.bomber_command.view import When
from games.core.orders import Refusal
from tests.games.bomber_command import scenes
from tests.games.bomber_command.position import Position
from tests.games.bomber_command.scenes import HOMEBOUND
from tests.games.bomber_command.tables import SINGLE, TWIN


def each(*rows):
    """Rows that start with several cards, as one row for each card."""
    return [(card, *rest) for cards, *rest in rows for card in cards]


def holding(card):
    return Position("berlin").laid_out().strict().with_cards(card)


# Each attack, with what is added to its roll before any card.
ATTACKS = {
    "twin": (scenes.tame_boar, 2),
    "gci": (scenes.gci, 2),
    "single": (partial(scenes.wild_boar, unit=SINGLE), 1),
    "flak": (scenes.flak, 3),
    "twin on mosquitos": (scenes.on_mosquitos, 2),
    "flak on mosquitos": (lambda night: scenes.flak(night.with_raid(RaidKind.MOSQUITO)), 3),
    "twin on a decoy": (lambda night: scenes.tame_boar(night.with_raid(RaidKind.DECOY)), 3),
    "twin homebound": (partial(scenes.tame_boar, turn=HOMEBOUND), 2),
}
ON_HEAVIES = {"twin", "gci", "single", "twin on a decoy", "twin homebound"}
BY_FIGHTERS = ON_HEAVIES | {"twin on mosquitos"}
BY_FLAK = {"flak", "flak on mosquitos"}


@pytest.mark.parametrize(
    ("card", "amount", "legal"),
    each(
        ((27, 28, 29), -1, ON_HEAVIES),
        ((37,), -2, BY_FLAK),
        ((51, 52), -2, {"twin on a decoy", "twin homebound"}),
        ((54,), -1, {"single", "twin on mosquitos"}),
        ((60, 61, 62, 63, 64), 3, ON_HEAVIES - {"single"}),
        ((65, 86, 87), 3, BY_FIGHTERS),
        ((67, 68), 2, {"gci"}),
        ((84, 85), 2, ON_HEAVIES - {"single"}),
        ((98, 99), 3, ON_HEAVIES | BY_FLAK),
        ((100, 101), 2, ON_HEAVIES | BY_FLAK),
        ((105,), 2, BY_FIGHTERS - {"single"}),
        ((106, 107), 1, BY_FIGHTERS - {"single"}),
    ),
)
def test_an_attack_card_works_on_these_attacks_and_no_other(card, amount, legal):
    gains = {}
    for name, (attack, plain) in ATTACKS.items():
        night = attack(holding(card)).pass_to(CARDS[card].side, When.ATTACK)
        try:
            night.play(card)
        except Refusal:
            continue
        [total] = night.finish().modifiers("flak" if name in BY_FLAK else "attack")
        gains[name] = total - plain
    assert gains == dict.fromkeys(legal, amount)


INFILTRATION = each(
    ((11, 13, 14, 36), -2),
    ((18,), -3),
    ((48,), -1),
    ((58, 59, 81), 1),
    ((67, 68, 74, 75), 2),
)
DETECTION = each(((7, 8, 26), -1), ((24,), -2), ((74, 75), 1), ((80, 81, 103), 2))
MARKING = each(((44, 49), -1), ((47,), -2), ((66,), 2), ((110,), 1))
SHIFTS = each(((41, 45), 1), ((42, 43), 3), ((96,), 3), ((97,), 2))


@pytest.mark.parametrize(("card", "amount"), INFILTRATION)
def test_an_infiltration_card(card, amount):
    night = scenes.infiltration(holding(card)).play(card, at=When.INFILTRATION)
    assert night.finish().modifiers("infiltration") == [amount]


@pytest.mark.parametrize(("card", "amount"), DETECTION)
def test_a_detection_card(card, amount):
    night = scenes.detection(holding(card)).play(card, at=When.DETECTION)
    assert night.finish().modifiers("detection") == [amount]


@pytest.mark.parametrize("card", [7, 8])
@pytest.mark.parametrize(("turn", "amount"), [(1, -2), (2, -2), (3, -1)])
def test_mandrel_is_stronger_on_the_first_two_turns(card, turn, amount):
    night = scenes.detection(holding(card), turn).play(card)
    assert night.finish().modifiers("detection") == [amount]


def test_visual_signals_are_weaker_on_a_bad_night():
    night = holding(103)
    night.state.sky.bad = True
    assert scenes.detection(night).play(103).finish().modifiers("detection") == [1]


@pytest.mark.parametrize(("card", "amount"), MARKING)
def test_a_marking_card(card, amount):
    night = scenes.marking(holding(card).with_weather("broken cloud"))
    assert night.play(card, at=When.MARKING).finish().modifiers("marking") == [amount]


@pytest.mark.parametrize(("weather", "total"), [("cloud", 1 - 2), ("fog", 3 - 1)])
def test_low_level_marking_is_weaker_with_wanganui(weather, total):
    night = scenes.aiming(holding(47).with_weather(weather)).answer(BRITISH, "aim 1; play 47")
    assert night.finish().modifiers("marking") == [total]


def test_faulty_wind_reports_also_disrupt_in_time_for_the_errors():
    night = scenes.marking(holding(110)).play(110, at=When.MARKING).finish()
    assert (night.raid().disruption, scenes.city_map(night).errors) == (1 + 3, 1)


@pytest.mark.parametrize("card", [44, 53])
def test_a_concentration_card_adds_two_bombs(card):
    night = scenes.marking(holding(card).roll_next(2, 3))
    night.answer(BRITISH, f"he 6; play {card}", at=When.CONCENTRATION)
    assert scenes.bombs(night)[1] == 9 + 2


@pytest.mark.parametrize(("card", "shifts"), SHIFTS)
def test_an_accuracy_or_error_card_gives_that_many_shifts(card, shifts):
    night, seat = scenes.adjusting(holding(card), {3: (5, 0)}), CARDS[card].side
    orders = [f"play {card}", *["shift HE 3 to 1"] * shifts]
    assert "10.5.2" in night.refusal(seat, "; ".join([*orders, "shift HE 3 to 1"]))
    assert scenes.bombs(night.answer(seat, "; ".join(orders))) == {1: shifts, 3: 5 - shifts}


@pytest.mark.parametrize(
    ("roll", "kind", "when"),
    [(scenes.scramble, "take-off", When.SCRAMBLE), (scenes.landing, "landed", When.RECOVERY)],
)
def test_an_accident_adds_two_and_costs_at_least_one_fighter(roll, kind, when):
    night = roll(holding(46)).play(46, f"on {TWIN}", at=when).finish()
    assert (night.modifiers(kind), night.fighters_lost) == ([2], 1)
