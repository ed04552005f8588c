"""A server's own components."""

import io
import zipfile

import discord
import pytest
from simcord.backend.errors import SetupError

from bot.demo.person import Person
from games.core import catalogue, pack_files
from tests.e2e.duel import GAME, Duel, said, words

WIND = b"\xef\xbb\xbfRoll;Bearing\r\n5;0\r\n6;30\r\n\r\n7;60\r\n8;90\r\n9;330\r\n"
PATROLS = b"kind,strength\npatrol,4\npatrol,4\npatrol,4\nadgb,2\n"


@pytest.fixture
async def admin(stage):
    role = stage.guild.create_role("Staff", permissions=discord.Permissions(manage_guild=True))
    member = stage.guild.add_member(stage.env.create_user("Cy"), roles=[role])
    await stage.env.settle()
    return member


def zipped(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return buffer.getvalue()


async def upload(stage, member, name, data):
    return said(await member.slash(stage.channel, "pack upload", game=GAME, file=(name, data)))


async def kit_of(duel):
    return (await duel.table()).game.kit("berlin")


async def test_new_tables_use_the_upload_and_running_ones_keep_their_components(stage, admin):
    ada = Person(stage, "Ada")
    before = await Duel.opened(stage, ada)
    assert "own wind" in await upload(stage, admin, "Wind.csv", WIND)
    archive = zipped({"my box/patrols.csv": PATROLS, "__MACOSX/my box/._patrols.csv": b"\0"})
    assert "own patrols and wind" in await upload(stage, admin, "box.zip", archive)

    during = await Duel.opened(stage, ada)
    assert "this server's own patrols and wind" in words(during.posts[0])
    assert "built-in" in said(await admin.slash(stage.channel, "pack reset", game=GAME))
    after = await Duel.opened(stage, ada)

    await stage.restart()
    usual = catalogue.load(GAME).kit("berlin")
    assert (await kit_of(during)).wind[9] == 330 != usual.wind[9]
    assert (await kit_of(during)).patrols == [4, 4, 4]
    assert (await kit_of(before)).digest == (await kit_of(after)).digest == usual.digest


async def test_an_export_goes_back_in_unchanged(stage, admin):
    result = await admin.slash(stage.channel, "pack export", game=GAME)
    data = await result.response.attachments[0].read()
    assert "built-in components" in await upload(stage, admin, "bomber-command.zip", data)


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("wind.csv", WIND.replace(b"330", b"45"), "wind.csv, row 7, column bearing"),
        ("box.zip", b"not a zip", "not a zip file"),
        ("box.zip", zipped({"a/wind.csv": WIND, "b/wind.csv": WIND}), "twice"),
        ("box.zip", zipped({"wind.csv": b" " * (pack_files.MOST_BYTES + 1)}), "limit"),
        ("wind.csv", b" " * (pack_files.MOST_BYTES + 1), "limit"),
    ],
    ids=["cell", "broken", "twice", "large when unpacked", "large"],
)
async def test_a_faulty_upload_names_its_cause_and_changes_nothing(stage, admin, name, data, cause):
    assert cause in await upload(stage, admin, name, data)
    assert await stage.room.pool.fetchval("SELECT count(*) FROM server_packs") == 0


async def test_only_a_manager_can_upload(stage):
    with pytest.raises(SetupError, match="default-member-permissions"):
        await upload(stage, Person(stage, "Ada").member, "wind.csv", WIND)
