"""8.3, 9.1.2: two nights that the rules do not yet tell apart look the same to Germany."""

import pytest

from games.bomber_command.terms import BRITISH, GERMAN, RaidKind
from tests.games.bomber_command import scenes
from tests.games.bomber_command.position import Position
from tests.games.bomber_command.tables import TWIN


def night_of(scenario="downfall", *options, pace="strict"):
    return Position(scenario).laid_out().with_options(*options, pace=pace).with_cards(41, 88)


def as_germany_saw(night):
    """Every view and message, with who was waited on."""
    views = [night.view(GERMAN), night.view(None)]
    while night.waiting:
        views += [night.pass_once().view(GERMAN), night.view(None)]
    return views, night.heard(GERMAN)


@pytest.mark.parametrize("pace", ["standing", "strict"])
def test_flak_does_not_tell_one_kind_of_raid_from_another(pace):
    def passing(kind):
        night = night_of(pace=pace).with_raid(kind, "D6 J6 N4", "N4")
        return as_germany_saw(night.roll_next(6, 5).raid_move(4))

    first, *others = map(passing, RaidKind)
    assert others == [first] * 3


def test_a_bomb_drop_does_not_tell_a_main_force_from_mosquitos():
    main, mosquitos = (night_of().with_raid(it) for it in (RaidKind.MAIN, RaidKind.MOSQUITO))
    assert as_germany_saw(main.raid_move(5)) == as_germany_saw(mosquitos.raid_move(5))


def test_a_fighter_does_not_tell_a_main_force_from_minelayers():
    main, mines = (night_of().with_raid(it) for it in (RaidKind.MAIN, RaidKind.GARDENING))
    assert as_germany_saw(scenes.gci(main)) == as_germany_saw(scenes.gci(mines))


def test_markers_and_counters_do_not_follow_the_order_of_the_plots():
    def crossing(*routes):
        night = night_of().with_fighter(TWIN, "H5", gci=True)
        for name, route in zip("AB", routes, strict=True):
            night.with_raid(RaidKind.MOSQUITO, route, route.split()[-1], id=name)
        moved = as_germany_saw(night.raid_move(1))
        return moved, as_germany_saw(night.roll_next(6, 5).detection())

    assert crossing("G5 G1", "H6 H11") == crossing("H6 H11", "G5 G1")


def test_an_escort_and_a_raid_yet_to_enter_leave_no_trace():
    busy = night_of("berlin").with_raid(RaidKind.DECOY, id="C", entry=9)
    busy.with_raid(RaidKind.MOSQUITO, "C6 H5 I5 I2", "I2", id="B", parent=0, split=6)
    seen = [
        as_germany_saw(night.with_fighter(TWIN, "H5", gci=True).raid_move(3))
        + as_germany_saw(night.roll_next(6, 5).detection())
        for night in (busy, night_of("berlin"))
    ]
    assert seen[0] == seen[1]


def test_neither_side_sees_the_others_hand_or_missions():
    night = scenes.scramble(night_of())
    assert (night.view(GERMAN).hand, night.view(BRITISH).hand) == ((88,), (41,))
    assert (night.view(None).hand, night.view(BRITISH).missions) == ((), {})
    assert night.view(GERMAN).raids == ()
