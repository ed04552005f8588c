"""`opsroom doctor`, with Discord's address pointed at a stand-in on loopback."""

import asyncio
import json
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import discord
import pytest
from click.testing import CliRunner
from PIL import Image

from bot.checkup import drawing, storage
from bot.cli import main
from bot.client import PERMISSIONS
from db import pool as schemas
from db.cluster import private_cluster
from renderers import lettering, sprites
from tests.upgrades.old_games import contents

TOKEN = "a.good.token"
USER = {"id": "42", "username": "Opsroom", "discriminator": "0", "avatar": None}
APPLICATION = {
    **dict.fromkeys(("name", "description", "verify_key"), ""),
    **dict.fromkeys(("bot_public", "bot_require_code_grant"), False),
    "id": "42",
    "icon": None,
    "owner": USER,
}
FILES = discord.Permissions(attach_files=True)


class Discord(BaseHTTPRequestHandler):
    """It answers only GET, so a doctor that wrote anything would fail."""

    def do_GET(self):
        body = self.server.pages.get(self.path.partition("?")[0])
        known = self.headers["Authorization"] == f"Bot {TOKEN}"
        self.send_response(401 if not known else 403 if body is None else 200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps({"code": 50001} if body is None else body).encode())

    def log_message(self, *_):
        pass


@pytest.fixture(autouse=True)
def pages(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
    monkeypatch.setenv("OPSROOM_DATA", str(tmp_path / "data"))
    monkeypatch.delenv("DATABASE_URL", raising=False)
    with HTTPServer(("127.0.0.1", 0), Discord) as server:
        server.pages = {
            "/users/@me": USER,
            "/oauth2/applications/@me": dict(APPLICATION),
            "/users/@me/guilds": [],
        }
        address = f"http://127.0.0.1:{server.server_port}"
        # A doctor that ignored the setting would find nothing here, and still stay on loopback.
        monkeypatch.setattr(discord.http.Route, "BASE", f"{address}/elsewhere")
        monkeypatch.setenv("OPSROOM_DISCORD_API", address)
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server.pages
        server.shutdown()


def join(pages, number, name, granted=PERMISSIONS, **denied):
    """A server with a channel for each of `denied`, whose ids run on from the server's own."""
    role = {"id": number, "name": "@everyone", "permissions": granted.value, "colors": {}}
    guild = {"id": number, "name": name, "owner_id": 1, "roles": [role]}
    pages["/users/@me/guilds"].append(guild)
    pages[f"/guilds/{number}"] = guild
    pages[f"/guilds/{number}/members/42"] = {"user": USER, "roles": [], "flags": 0}
    pages[f"/guilds/{number}/channels"] = [
        {
            "id": at,
            "type": 0,
            "name": channel,
            "position": at,
            "permission_overwrites": [{"id": number, "type": 0, "deny": deny.value}],
        }
        for at, (channel, deny) in enumerate(denied.items(), number + 1)
    ]


async def doctor(status, **env):
    done = await asyncio.to_thread(
        CliRunner().invoke, main, ["doctor"], env=env, catch_exceptions=False
    )
    assert done.exit_code == status, done.output
    assert TOKEN not in done.output
    return [" ".join(line.split()) for line in done.output.splitlines()]


def failures(lines):
    return [line.removeprefix("FAIL ") for line in lines if line.startswith("FAIL")]


async def test_a_sound_installation_passes(pages, dsn, pool):
    join(pages, 100, "Wargamers", rules=FILES, games=discord.Permissions())
    lines = await doctor(0, DATABASE_URL=dsn)
    subjects = ["Cairo", "Fonts", "Database", "Schema", "Backups", "Token", "Permissions"]
    assert [line.split()[:2] for line in lines] == [["ok", each] for each in subjects]


async def test_before_the_first_start_nothing_is_made_and_the_invite_is_given(tmp_path, dsn):
    *_, invite = await doctor(0)
    assert f"permissions={PERMISSIONS.value}" in invite
    assert not list(tmp_path.iterdir())
    assert "ok Schema None yet. The first start makes it." in await doctor(0, DATABASE_URL=dsn)
    assert await contents(dsn) == {"sequences": []}


async def test_the_private_database_is_checked_running_or_stopped(tmp_path):
    with private_cluster(tmp_path / "data" / "postgres"):
        running = await doctor(0)
    assert running[2].startswith("ok Database PostgreSQL")
    assert await doctor(0) == running
    assert not list(tmp_path.glob("**/postmaster.pid"))


async def test_each_server_at_fault_has_a_line(pages, dsn, pool):
    join(pages, 100, "Sound", games=discord.Permissions())
    join(pages, 200, "Mean\n\x1b", PERMISSIONS & ~FILES, games=discord.Permissions())
    join(pages, 300, "Chosen", chat=discord.Permissions(), games=FILES)
    join(pages, 400, "Bare")
    join(pages, 500, "Gone")
    join(pages, 600, "Blind", games=discord.Permissions(view_channel=True))
    del pages["/guilds/500"]
    await pool.execute("INSERT INTO servers (guild_id, channel_id) VALUES (300, 302)")
    lines = await doctor(1, DATABASE_URL=dsn)
    assert "ok Permissions It can open tables in 1 server." in lines
    found = dict(line.removeprefix("Permissions ").split(": ") for line in failures(lines))
    assert found.keys() == {"Mean ", "Chosen", "Bare", "Gone", "Blind"}
    assert found["Mean "] == found["Chosen"] == "Grant it Attach Files in #games."
    assert "no text channel" in found["Bare"]
    assert "HTTP 403" in found["Gone"]
    assert "View Channel" in found["Blind"]


@pytest.mark.parametrize(
    ("token", "fault"),
    [(None, "not set"), (f"{TOKEN}.stale", "rejected"), (f"{TOKEN}\nx", "rejected")],
)
async def test_a_bad_token_says_how_to_get_another(token, fault):
    [line] = failures(await doctor(1, DISCORD_TOKEN=token))
    assert fault in line and "Reset Token" in line


async def test_an_endpoint_that_would_take_the_commands_is_found(pages):
    pages["/oauth2/applications/@me"]["interactions_endpoint_url"] = "https://example.invalid"
    [line] = failures(await doctor(1))
    assert "clear its Interactions Endpoint URL" in line


async def test_discord_hanging_up_is_not_blamed_on_the_token(monkeypatch):
    monkeypatch.setattr(Discord, "do_GET", lambda _: None)
    [line] = failures(await doctor(1))
    assert "Cannot reach Discord" in line


@pytest.mark.parametrize(
    "url", ["postgresql://ada:hunter2@/none?host={folder}", "postgresql://ada:hunter2/x@/none"]
)
async def test_an_unusable_database_is_named_without_its_password(tmp_path, url):
    [line] = failures(await doctor(1, DATABASE_URL=url.format(folder=tmp_path)))
    assert "DATABASE_URL" in line and "hunter2" not in line


async def test_an_older_schema_is_left_alone_and_a_newer_one_fails(dsn, pool, monkeypatch):
    before, known = await contents(dsn), schemas.migrations()
    for module in (schemas, storage):
        monkeypatch.setattr(module, "migrations", lambda: {**known, 99: "CREATE TABLE later ()"})
    assert "takes it to 99, so back up first" in (await doctor(0, DATABASE_URL=dsn))[3]
    assert await contents(dsn) == before
    await pool.execute("INSERT INTO migrations VALUES (100)")
    [line] = failures(await doctor(1, DATABASE_URL=dsn))
    assert "Upgrade Opsroom" in line


async def test_cairo_must_load_and_draw(monkeypatch):
    monkeypatch.setattr(sprites, "rasterise", lambda _, *size: Image.new("RGBA", size))
    assert "draws wrongly" in failures(await doctor(1))[0]
    monkeypatch.delitem(sys.modules, "renderers.sprites")
    monkeypatch.setitem(sys.modules, "cairosvg", None)
    assert "apt install libcairo2" in failures(await doctor(1))[0]


async def test_fonts_must_load_and_draw(monkeypatch, tmp_path):
    monkeypatch.setattr(lettering, "FONTS", tmp_path)
    monkeypatch.setattr(lettering.ImageFont, "truetype", lambda path, *_, **__: path.open())
    for cached in (lettering._font, lettering._advance, lettering._glyph):
        cached.cache_clear()
    assert "Reinstall" in failures(await doctor(1))[0]
    monkeypatch.setattr(drawing, "written", lambda *_: Image.new("RGBA", (9, 9), "black"))
    assert "Reinstall" in failures(await doctor(1))[0]
