"""Starting the process, with Discord's address pointed at a stand-in on loopback."""

import asyncio
import json
import signal
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import discord
import pytest
from discord.gateway import DiscordWebSocket

from bot import logs
from bot.client import PERMISSIONS, Opsroom
from bot.run import run
from bot.settings import SettingsError

USER = {"id": "42", "username": "Opsroom", "discriminator": "0", "avatar": None}
APPLICATION = {
    **dict.fromkeys(("name", "description", "verify_key"), ""),
    **dict.fromkeys(("bot_public", "bot_require_code_grant"), False),
    "id": "42",
    "icon": None,
    "owner": USER,
}
GATEWAY = {
    "url": "ws://127.0.0.1:9",
    "shards": 1,
    "session_start_limit": {"total": 1000, "remaining": 1000, "reset_after": 0},
}


class Login(BaseHTTPRequestHandler):
    def do_GET(self):
        self.reply({"/users/@me": USER, "/gateway/bot": GATEWAY}.get(self.path, APPLICATION))

    def do_PUT(self):
        self.rfile.read(int(self.headers["Content-Length"]))
        self.reply([])

    def reply(self, body):
        self.send_response(200 if self.headers["Authorization"] == "Bot good" else 401)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())


@pytest.fixture(autouse=True)
def loopback(monkeypatch, tmp_path):
    async def terminated(_):
        signal.raise_signal(signal.SIGTERM)
        await asyncio.Event().wait()

    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DISCORD_TOKEN", "good")
    monkeypatch.setenv("OPSROOM_DATA", str(tmp_path))
    monkeypatch.setattr(Opsroom, "connect", terminated)
    monkeypatch.setattr(logs, "start", lambda *_, **__: None)
    monkeypatch.setattr(DiscordWebSocket, "DEFAULT_GATEWAY", None)
    with HTTPServer(("127.0.0.1", 0), Login) as server:
        monkeypatch.setattr(discord.http.Route, "BASE", f"http://127.0.0.1:{server.server_port}")
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield
        server.shutdown()


def test_it_starts_its_own_database_prints_the_invite_and_stops_on_a_signal(
    monkeypatch, tmp_path, capsys
):
    monkeypatch.delenv("DATABASE_URL", raising=False)
    run()
    printed = capsys.readouterr().out
    assert "client_id=42" in printed
    assert f"permissions={PERMISSIONS.value}" in printed
    assert list(tmp_path.glob("**/PG_VERSION"))
    assert not list(tmp_path.glob("**/postmaster.pid"))


def test_a_rejected_token_says_how_to_get_another(monkeypatch, dsn):
    monkeypatch.setenv("DATABASE_URL", dsn)
    monkeypatch.setenv("DISCORD_TOKEN", "stale")
    with pytest.raises(SettingsError, match=r"(?s)rejected.*Reset Token"):
        run()


@pytest.mark.parametrize("url", ["mysql://elsewhere", "postgresql:///none?host={folder}"])
def test_a_database_that_cannot_be_used_is_named(monkeypatch, tmp_path, url):
    monkeypatch.setenv("DATABASE_URL", url.format(folder=tmp_path))
    with pytest.raises(SettingsError, match="check DATABASE_URL"):
        run()
