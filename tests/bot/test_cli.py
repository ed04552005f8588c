"""The command line, as a person or a script uses it."""

import json
import os
import subprocess
import sys

import pytest
from click.testing import CliRunner
from PIL import Image

from bot.cli import main
from bot.gamefile import GameFile

GAME = "bomber-command"
BLIND = ("--player", "british=random", "--player", "german=random")


def opsroom(*arguments, status=0):
    result = CliRunner().invoke(main, [str(each) for each in arguments], catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.stderr if status else result.stdout


def shown(file, *arguments):
    return json.loads(opsroom("show", file, "--json", *arguments))


def mover(file):
    return shown(file)["waiting"][0]


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "game.json"
    opsroom("new", GAME, path, "--seed", 1)
    return path


@pytest.fixture
def pack(tmp_path):
    opsroom("pack", "export", GAME, tmp_path / "pack")
    return tmp_path / "pack"


def test_games_lists_scenarios_seats_and_options():
    game = next(each for each in json.loads(opsroom("games", "--json")) if each["id"] == GAME)
    seats = {scenario["id"]: scenario["seats"] for scenario in game["scenarios"]}
    assert seats == {"berlin": ["british", "german"], "downfall": ["british", "german"]}
    assert "pace" in game["options"]
    assert "--option pace=standing|strict" in opsroom("games")


def test_a_seed_repeats_a_game_and_no_seed_does_not(file, tmp_path):
    opsroom("new", "Bomber Command", tmp_path / "same", "--seed", 1, "--scenario", "BERLIN")
    for name in ("one", "two"):
        opsroom("new", GAME, tmp_path / name)
    assert (tmp_path / "same").read_bytes() == file.read_bytes()
    assert (tmp_path / "one").read_bytes() != (tmp_path / "two").read_bytes()


def test_new_replaces_a_game_only_when_forced(file):
    before = file.read_bytes()
    assert "--force" in opsroom("new", GAME, file, status=1)
    assert file.read_bytes() == before
    opsroom("new", GAME, file, "--force")
    assert file.read_bytes() != before


def test_show_gives_each_reader_only_their_own(file):
    for _ in range(2):
        opsroom("act", file, "--seat", mover(file), "--auto", "random")
    public, german, british = (
        shown(file),
        shown(file, "--seat", "german"),
        shown(file, "--seat", "british"),
    )
    assert {"finished", "waiting", "view", "events", "decision"} <= set(public)
    assert (public["finished"], public["decision"]) == (False, None)
    assert british["view"]["targets"] and not german["view"]["targets"]
    assert {tuple(event["audience"]) for event in public["events"]} == {("*",)}
    assert ["british"] in [event["audience"] for event in british["events"]]
    assert ["british"] not in [event["audience"] for event in german["events"]]


def test_the_page_has_what_it_takes_to_answer(file):
    seat = mover(file)
    asked = shown(file, "--seat", seat)["decision"]
    page = " ".join(opsroom("show", file, "--seat", seat.upper()).split())
    part = asked["verbs"][0]["parts"][0]
    for needed in (asked["question"], part["choices"][0]["label"], "Suggested:", "Waiting for"):
        assert " ".join(needed.split()) in page


def test_a_whole_game_is_played_by_typing_the_suggestions(file):
    while not (public := shown(file))["finished"]:
        seat = public["waiting"][0]
        opsroom("act", file, "--seat", seat, shown(file, "--seat", seat)["decision"]["suggestion"])
    assert "Game over" in opsroom("show", file)
    assert "is over" in opsroom("act", file, "--seat", "german", "pass", status=1)
    assert [path.name for path in file.parent.iterdir()] == [file.name]


def test_a_preview_and_a_refused_answer_change_nothing(file):
    seat, before = mover(file), file.read_bytes()
    assert "preview" in opsroom("act", file, "--seat", seat, "--auto", "computer", "--preview")
    assert "xyzzy" in opsroom("act", file, "--seat", seat, "xyzzy", status=1)
    assert "british or german" in opsroom("act", file, "--seat", "french", "pass", status=1)
    assert "Give one of" in opsroom("act", file, "--seat", seat, "pass", "--resign", status=2)
    assert "cannot reach" in opsroom("act", file, "--seat", seat, "--undo", status=1)
    assert file.read_bytes() == before


def test_undo_takes_back_an_answer(file):
    while True:
        seat = mover(file)
        before = shown(file, "--seat", seat)["view"]
        opsroom("act", file, "--seat", seat, "--auto", "random")
        if shown(file, "--seat", seat)["can_undo"]:
            break
    opsroom("act", file, "--seat", seat, "--undo")
    assert shown(file, "--seat", seat)["view"] == before


def test_standing_orders_are_listed_and_set_out_of_turn(file):
    assert "Low fuel" in opsroom("show", file, "--seat", "german", "--orders")
    waiting, before = shown(file)["waiting"], shown(file, "--seat", "german")["view"]
    opsroom("act", file, "--seat", "german", "--orders", "policy low fuel stay")
    assert shown(file, "--seat", "german")["view"]["standing"] != before["standing"]
    assert shown(file)["waiting"] == waiting


def test_resigning_ends_the_game(file):
    opsroom("act", file, "--seat", "german", "--resign")
    assert shown(file)["view"]["result"]["winner"] == "british"


def test_show_draws_the_map_but_never_over_the_game(file, tmp_path):
    opsroom("show", file, "--seat", "british", "--image", tmp_path / "map.png")
    with Image.open(tmp_path / "map.png") as image:
        assert len(image.convert("RGB").getcolors(1 << 24)) > 20
    assert "own file" in opsroom("show", file, "--image", file, status=1)
    assert "No such file" in opsroom("show", file, "--image", tmp_path / "no" / "a.png", status=1)


def test_the_image_is_the_city_while_it_is_bombed_unless_the_whole_map_is_wanted(file, tmp_path):
    game_file = GameFile.read(file)
    while not game_file.match.view(None).bombing:
        seat = game_file.match.waiting[0]
        game_file.match.answer(seat, game_file.answer_by("random", seat))
    game_file.write(file)
    images = []
    for flags in ((), ("--crop",), ("--whole",)):
        opsroom("show", file, "--image", tmp_path / "map.png", *flags)
        images.append((tmp_path / "map.png").read_bytes())
    assert images[0] == images[1] != images[2]
    assert "--image" in opsroom("show", file, "--whole", status=2)


def test_an_answer_in_which_one_order_would_replace_another_is_refused(file):
    text = "main; gardening H3; gardening H3"
    assert "would take the place of" in opsroom("act", file, "--seat", "british", text, status=1)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: data[:500], "damaged"),
        (lambda data: b"\xff\xd8 a photograph", "not an Opsroom game"),
        (lambda data: data.replace(b'"scenario":"berlin"', b'"scenario":"ruhr"'), "damaged"),
        (lambda data: b'{"opsroom_file": 99}', "newer Opsroom"),
    ],
)
def test_a_file_that_cannot_be_read_is_explained(file, spoil, cause):
    file.write_bytes(spoil(file.read_bytes()))
    assert cause in opsroom("show", file, status=1)


def test_a_failed_write_leaves_the_game_whole(file, monkeypatch):
    def full_disk(handle):
        raise OSError(28, "No space left on device")

    seat, before = mover(file), file.read_bytes()
    monkeypatch.setattr(os, "fsync", full_disk)
    assert "No space" in opsroom("act", file, "--seat", seat, "--auto", "random", status=1)
    assert [path.read_bytes() for path in file.parent.iterdir()] == [before]


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        (["chess"], 1, "Choose battle-of-britain, bomber-command"),
        ([GAME, "--scenario", "ruhr"], 1, "berlin or downfall"),
        ([GAME, "--option", "pace"], 2, "K=V"),
        ([GAME, "--option", "pace=fast"], 1, "standing or strict"),
        ([GAME, "--option", "pace=strict", "--option", "PACE=standing"], 2, "twice"),
        ([GAME, "--games", "0"], 2, "range"),
    ],
)
def test_wrong_settings_are_explained(arguments, status, cause):
    assert cause in opsroom("simulate", *arguments, status=status)


def simulated(*arguments):
    totals = json.loads(opsroom("simulate", GAME, "--games", 1, *BLIND, "--json", *arguments))
    assert totals.pop("seconds") > 0
    return totals


def test_simulate_has_its_public_keys():
    totals = simulated()
    assert (totals["games"], totals["finished"], totals["errors"]) == (1, 1, 0)
    assert set(totals["wins"]) == {"british", "german", "draw"}
    assert sum(totals["prompts_median"].values()) == totals["decisions"] > totals["handoffs_median"]
    assert totals["turns_median"] > 0 and "bombers_lost" in totals["means"]


def test_an_exported_pack_plays_the_same_and_a_changed_cell_does_not(pack):
    assert "changes nothing" in opsroom("pack", "check", GAME, pack)
    assert simulated("--pack", pack) == simulated()
    header = (pack / "combat.csv").read_text(encoding="utf-8").splitlines()[0]
    (pack / "combat.csv").write_text(f"{header}\n2,9,9,9,9,9,0,0,book\n", encoding="utf-8")
    assert "changes combat." in opsroom("pack", "check", GAME, pack)
    assert simulated("--pack", pack)["means"] != simulated()["means"]
    assert "combat.csv" in opsroom("pack", "export", GAME, pack, status=1)


def test_a_game_keeps_its_pack_when_the_folder_changes(pack, tmp_path):
    units = pack / "units.csv"
    units.write_bytes(units.read_bytes().replace(b"\nI./NJG 1,", b"\nStab Falck,"))
    opsroom("new", GAME, tmp_path / "game", "--pack", pack)
    units.write_text("name\n")
    assert "Stab Falck" in shown(tmp_path / "game")["view"]["fighters"]
    assert "units.csv, row 1, column airfield" in opsroom("pack", "check", GAME, pack, status=1)


def test_run_without_a_token_says_how_to_get_one(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)
    assert "discord.com/developers" in opsroom("run", status=1)


def test_starting_up_imports_neither_discord_nor_drawing():
    code = "import sys, bot.cli; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert {"discord", "asyncpg", "cairosvg", "PIL"}.isdisjoint(loaded)
