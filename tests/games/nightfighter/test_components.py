"""The built-in components, held to everything that the book says or shows of them."""

from collections import Counter
from statistics import fmean

import pytest

from games.core import catalogue
from games.core.packs import Source
from games.nightfighter import components as rows
from games.nightfighter import grid, pack_checks
from games.nightfighter.kit import TASK_FORCE, Kit
from games.nightfighter.teaching import LESSONS
from games.nightfighter.terms import Altitude, Arc, Gear, Grade, Jamming, Radar, Role, Skill

PACK = catalogue.load("nightfighter").pack
IDS = list(LESSONS)
KITS = {name: Kit(PACK, name) for name in IDS}
VARIANTS = {name: Kit(PACK, name, variant=True) for name in IDS}
ANY = KITS[IDS[0]]
ADDED = [{11}, {13}, {14, 17, 18}, {19}, {22}, {23, 24}, {24}, {25}, {26}, {27}]
JU88G = "Ju 88G-1/G-6"

each_kit = pytest.mark.parametrize(
    "kit", [*KITS.values(), *VARIANTS.values()], ids=[*IDS, *(f"{it} variant" for it in IDS)]
)


def fighters(kit):
    return [kit.fit(row.aircraft, row.fit) for row in kit.defenders.values()]


def raiders(kit):
    return [kit.fit(row.aircraft, row.fit) for row in kit.attackers]


def gear(fits):
    return {item for fit in fits for item in fit.gear}


def test_the_pack_is_sound():
    assert pack_checks.check(PACK) == []


def test_only_rows_that_the_book_gives_whole_are_labelled_as_its():
    labelled = {
        (table, getattr(row, "name", None) or row.item)
        for table, kind in rows.TABLES.items()
        for row in PACK.rows(table, kind)
        if row.source is Source.BOOK
    }
    assert labelled == {
        ("radars", "Freya"),
        ("radars", "Würzburg"),
        ("equipment", "Berlin N1A"),
        ("equipment", "Bremen 0"),
    }


# The map and the chits


def test_zones_are_six_columns_by_four_rows_and_do_not_overlap():
    """14.2"""
    for hexes in ANY.zones.values():
        assert (len(set(map(grid.column, hexes))), len(set(map(grid.row, hexes)))) == (6, 4)
        assert hexes <= grid.MAP
    assert len(frozenset().union(*ANY.zones.values())) == 24 * len(ANY.zones)


def test_the_task_force_lies_across_the_torpedo_lanes():
    """26.1, 26.3.1"""
    assert ANY.lanes == set(range(7, 13))


def test_the_beacon_box_is_beside_one_edge():
    """2.1.3, 23.0"""
    assert {grid.column(hex_) for hex_ in ANY.radio_hexes} in ({1}, {grid.COLUMNS})


def test_each_flare_dropper_crosses_the_task_force_on_a_diagonal_to_the_far_edge():
    """26.2, 26.2.1"""
    assert sorted(ANY.flare_entries) == list(range(1, 19))
    for hex_, facing in ANY.flare_entries.values():
        track = [hex_]
        while (onward := grid.step(track[-1], facing)) in grid.MAP:
            track.append(onward)
        assert {grid.column(track[0]), grid.column(track[-1])} == {1, grid.COLUMNS}
        fastest = max(fit.mp(2) for fit in raiders(KITS["task-force"]))
        assert len(ANY.zones[TASK_FORCE].intersection(track)) >= fastest


def test_forty_chits_each_name_three_columns_on_each_side():
    """2.2.7, 8.1.2, 8.2.1"""
    assert len(ANY.chits) == 40
    for colour in ("red", "yellow"):
        assert all(len(set(chit.side(colour))) == 3 for chit in ANY.chits)
        assert {it for chit in ANY.chits for it in chit.side(colour)} == set(range(1, 19))


@pytest.mark.parametrize("numbers", [1, 3])
def test_the_colours_lean_to_opposite_sides_of_the_centre(numbers):
    """8.1.2"""
    red, yellow = (
        fmean(it for chit in ANY.chits for it in chit.side(colour)[:numbers])
        for colour in ("red", "yellow")
    )
    assert red < 8.5
    assert yellow > 10.5


# Aircraft and equipment


def test_the_search_values_of_the_books_example():
    """13.1.1"""
    values = {row.name: row.value for row in PACK.rows("radars", rows.SearchSet)}
    assert (values["Freya"], values["Würzburg"]) == (2, 1)


def test_there_is_a_set_of_every_kind():
    """13.1, 24.2.3, 24.3.2, 24.4, 25.0"""
    assert {row.kind for row in PACK.rows("radars", rows.SearchSet)} == set(Radar)


def test_only_the_me_262_must_fly_more_than_two_hexes():
    """9.1"""
    assert {it.name: it.least_mp for it in ANY.aircraft.values() if it.least_mp != 2} == {
        "Me 262B": 5
    }
    assert ANY.fit("Me 262B", "").mp(1) >= 5


def test_bombers_fly_at_the_speeds_that_the_book_lists():
    """7.2, 28.2"""
    speeds = {it.mp for it in ANY.aircraft.values() if it.guns is None}
    assert speeds == {"2", "2*", "3", "3*", "4"}


def test_the_mosquito_intruder_has_five_mp_and_ai():
    """27.2.2, 27.2.3"""
    kit = KITS["intruders"]
    [fit] = [kit.fit(it.aircraft, it.fit) for it in kit.attackers if it.role is Role.INTRUDER]
    assert fit.aircraft.startswith("Mosquito")
    assert (fit.speed, bool(fit.ai)) == ("5", True)


def test_beaufighters_and_mosquitos_can_carry_serrate():
    """24.4, 27.0"""
    carriers = {it.aircraft.split()[0] for it in ANY.equipment if it.item == Gear.SERRATE}
    assert carriers == {"Beaufighter", "Mosquito"}


@pytest.mark.parametrize("radar", ["Berlin N1A", "Bremen 0"])
def test_a_centimetric_set_speeds_up_the_ju_88g(radar):
    """24.1.2"""
    assert ANY.ai_sets[radar].band == "S"
    assert ANY.fit(JU88G, radar).speed == "4*"
    assert ANY.fit(JU88G, "").speed in ("3", "3*", "4")


def test_boozer_hears_only_lichtenstein_bc_and_sn_2b():
    """24.1.1, 24.2.4"""
    assert {it.name for it in ANY.ai_sets.values() if it.boozer} == {"Lichtenstein BC", "SN-2b"}


def test_serrate_hears_the_german_sets():
    """24.4"""
    german = {"Lichtenstein BC", "SN-2b", "SN-2c", "Neptun", "Berlin N1A", "Bremen 0"}
    assert {it.name for it in ANY.ai_sets.values() if it.serrate} == german


def test_sn_2_is_an_upgrade_and_sn_2c_the_later():
    """24.1.1"""
    grades = {it.item: it.grade for it in ANY.equipment if it.aircraft == "Bf 110G-4"}
    assert grades["SN-2b"] is grades["SN-2c"] is Grade.UPGRADE
    assert ANY.fit("Bf 110G-4", "", [Grade.UPGRADE]).ai == "SN-2c"


def test_the_ai_sets_use_every_arc_and_band():
    """19.1"""
    sets = ANY.ai_sets.values()
    assert {it.arc for it in sets} == set(Arc)
    assert {it.band for it in sets} == set("PLSX")
    assert any(it.resistant for it in sets)
    assert (2, Arc.NARROW, 0, "L") in {(it.range, it.arc, it.modifier, it.band) for it in sets}


def test_oblique_guns_come_both_as_standard_and_as_an_upgrade():
    """20.1"""
    grades = {it.grade for it in ANY.equipment if it.item == Gear.OBLIQUE}
    assert grades == {Grade.STANDARD, Grade.UPGRADE}


def test_only_the_ta_154_has_its_own_rule_for_looking_behind():
    """28.6"""
    assert [it.name for it in ANY.aircraft.values() if it.sight is not Arc.HEMI] == ["Ta 154"]


# Scenarios


def test_the_scenarios_follow_the_books_order_of_teaching():
    """1.1.1"""
    for kits in (KITS, VARIANTS):
        chapters = [kit.conditions.chapter for kit in kits.values()]
        assert chapters == [11, 13, 18, 21, 22, 24, 24, 25, 26, 27]


def test_the_second_scenario_is_hard_and_the_third_is_not():
    """3.2, 13.1.4"""
    assert [KITS[it].conditions.difficulty for it in IDS[1:3]] == ["hard", "normal"]


def test_the_third_scenario_is_as_it_was_reported():
    kit = KITS[IDS[2]]
    assert [(it.aircraft, it.skill) for it in kit.defenders.values()] == [
        ("Ju 88C-2", Skill.EXPERT)
    ]
    assert [(it.aircraft, it.count) for it in kit.attackers] == [("Wellington IC", 3)]
    assert kit.conditions.kill + kit.conditions.damaged >= kit.conditions.win


def chapters_used(kit):
    it, crews = kit.conditions, kit.defenders.values()
    radars = {row.kind for row in kit.ground_radars.values()}
    jammed = {it.radar_jamming, it.ai_jamming} != {Jamming.NONE}
    uses = {
        11: it.deconfliction,
        13: radars,
        14: kit.searchlights or kit.flares,
        17: any(row.skill is Skill.EXPERT for row in crews),
        18: any(row.high for row in crews),
        19: any(fit.ai for fit in fighters(kit)),
        21: it.altitude is not Altitude.MEDIUM,
        22: it.flak,
        23: any(row.start == "box" for row in crews),
        24: jammed or it.h2s or gear(fighters(kit) + raiders(kit)) - {Gear.OBLIQUE},
        25: radars & {Radar.GCI, Radar.MEW},
        26: it.task_force,
        27: kit.has_intruders,
    }
    return {chapter for chapter, used in uses.items() if used}


@each_kit
def test_a_scenario_uses_no_chapter_that_it_has_not_taught(kit):
    """1.1.1"""
    assert max(chapters_used(kit)) <= kit.conditions.chapter


@pytest.mark.parametrize(
    ("scenario", "chapters"),
    list(zip(IDS, ADDED, strict=True)),
)
def test_a_scenario_and_its_variant_use_the_chapters_that_it_adds(scenario, chapters):
    assert chapters <= chapters_used(KITS[scenario])
    assert chapters & chapters_used(VARIANTS[scenario])


def test_each_homing_set_has_something_to_hear():
    """24.2.3, 24.3.2, 24.4"""
    for kit in (*KITS.values(), *VARIANTS.values()):
        carried = gear(fighters(kit))
        if Gear.FLENSBURG in carried:
            assert gear(raiders(kit)) & {Gear.MONICA, Gear.VILLAGE_INN}
        if Gear.NAXOS in carried:
            assert kit.conditions.h2s
        if Gear.SERRATE in carried:
            assert all(kit.ai_sets[fit.ai].serrate for fit in raiders(kit))


def test_every_piece_of_gear_and_special_rule_is_met_somewhere():
    kits = [*KITS.values(), *VARIANTS.values()]
    assert gear(fit for kit in kits for fit in fighters(kit) + raiders(kit)) == set(Gear)
    assert {kit.conditions.altitude for kit in kits} == set(Altitude)
    for rule in ("guided", "flares", "contrails", "guidance_jammed"):
        assert any(getattr(kit.conditions, rule) for kit in kits)


@pytest.mark.parametrize("scenario", IDS)
def test_each_scenario_has_a_variant(scenario):
    """1.3"""
    parts = ("conditions", "defenders", "attackers")
    assert any(getattr(KITS[scenario], it) != getattr(VARIANTS[scenario], it) for it in parts)


@each_kit
def test_raiders_enter_singly_or_in_threes_until_none_is_left(kit):
    """8.1.1, 8.1.3"""
    assert set(kit.entries.values()) <= {1, 3}
    assert sum(kit.entries.values()) == sum(row.count for row in kit.attackers)


@each_kit
def test_a_game_fits_the_turn_track_and_can_be_won_decisively(kit):
    """2.1.5, 4.1"""
    it = kit.conditions
    assert 10 <= it.turns <= 20
    assert it.win < it.decisive <= it.kill * sum(kit.entries.values())


@each_kit
def test_flak_can_tell_the_fighters_apart_and_each_can_fire(kit):
    """2.2.1, 22.0"""
    assert max(Counter(it.number for it in kit.defenders.values()).values()) == 1
    assert all(kit.aircraft[fit.aircraft].guns is not None for fit in fighters(kit))


def test_the_naval_scenario_is_low_and_has_only_torpedoes_and_flares():
    """26.0, 26.1, 26.3"""
    for kit in (KITS["task-force"], VARIANTS["task-force"]):
        assert (kit.conditions.altitude, kit.conditions.theatre) == (Altitude.LOW, "pacific")
        assert {row.role for row in kit.attackers} == {Role.TORPEDO, Role.DROPPER}
        assert TASK_FORCE not in kit.searchlights
        assert {kit.ai_sets[fit.ai].band for fit in fighters(kit)} == {"X"}


@each_kit
def test_contrails_form_only_high_up_and_flak_only_among_searchlights(kit):
    """21.2.1, 22.0"""
    assert not kit.conditions.contrails or kit.conditions.altitude is Altitude.HIGH
    assert not kit.conditions.flak or kit.searchlights


def test_the_moon_table_is_modified_from_april_1942():
    """3.3.1"""
    early = [name for name, kit in KITS.items() if kit.conditions.theatre == "early europe"]
    assert early == [name for name, lesson in LESSONS.items() if "1941" in lesson.background]
