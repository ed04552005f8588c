"""The stand-in's REST side: simcord's backend, with a real clock and what it leaves out."""

import asyncio
import io
import json
import re
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from types import SimpleNamespace
from typing import Any

from aiohttp import web
from simcord.backend import Backend, serializers
from simcord.backend.errors import BackendError
from simcord.http.router import dispatch

from bot.loopback.gateway import Gateway

MOST_BYTES = 25 * 2**20
MESSAGES = re.compile(r"/channels/(\d+)/messages")


@dataclass(frozen=True)
class Request:
    """`sizes` are those of its files."""

    method: str
    path: str
    body: Any
    sizes: tuple[int, ...] = ()


Serve = Callable[[], web.Response]
Meddler = Callable[[Request, Serve], Awaitable[web.Response]]


def reply(body: object, status: int = 200, **headers: str) -> web.Response:
    """discord.py wants this content type with no charset."""
    headers["Content-Type"] = "application/json"
    return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)


async def honestly(request: Request, serve: Serve) -> web.Response:
    return serve()


class Loopback:
    """`meddler` stands between each request and its answer. `barred` gives the error code with
    which a channel refuses the bot. `answered` has the moment of each acknowledgement.
    """

    def __init__(self) -> None:
        self.backend = Backend()
        self.gateway = Gateway(self.backend)
        self.api = ""
        self.meddler: Meddler = honestly
        self.barred: dict[int, int] = {}
        self.answered: dict[int, float] = {}
        self.last_request = self._last_tick = time.monotonic()
        self._nonces: dict[str, object] = {}

    @classmethod
    @asynccontextmanager
    async def open(cls) -> AsyncIterator["Loopback"]:
        self, app = cls(), web.Application(client_max_size=MOST_BYTES)
        app.router.add_get("/gateway", self.gateway.serve)
        app.router.add_get("/gateway/", self.gateway.serve)
        app.router.add_route("*", "/api/{path:.*}", self._rest)
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await runner.setup()
        try:
            await web.TCPSite(runner, "127.0.0.1", 0).start()
            address = f"127.0.0.1:{runner.addresses[0][1]}"
            self.api, self.gateway.url = f"http://{address}/api", f"ws://{address}/gateway"
            yield self
        finally:
            await runner.cleanup()

    def tick(self) -> None:
        now = time.monotonic()
        self.backend.advance_clock(now - self._last_tick)
        self._last_tick = now

    async def _rest(self, http: web.Request) -> web.Response:
        body, files = await _read(http)
        sizes = tuple(it.size for it in files)
        request = Request(http.method, f"/{http.match_info['path']}", body, sizes)
        self.last_request = time.monotonic()
        return await self.meddler(request, lambda: self._serve(request, dict(http.query), files))

    def _serve(self, request: Request, query: dict[str, str], files: list[Any]) -> web.Response:
        backend, method, path = self.backend, request.method, request.path
        self.tick()
        if path == "/users/@me":
            return reply(serializers.user_payload(backend.bot_user))
        if path == "/gateway/bot":
            return reply(self.gateway.advice())
        nonce = request.body.get("nonce") if isinstance(request.body, dict) else None
        try:
            self._check_channel(request)
            done = self._nonces.get(nonce) if nonce else None
            done = done or dispatch(
                backend, method, path, json=request.body, params=query, files=files
            )
        except BackendError as error:
            return reply(error.to_json(), error.status)
        finally:
            backend.http_requests.clear()
            backend.transcript.clear()
        if nonce:
            self._nonces[nonce] = done
        if path.endswith("/callback"):
            self.answered[int(path.split("/")[2])] = time.monotonic()
        return web.Response(status=204) if done is None else reply(done)

    def _check_channel(self, request: Request) -> None:
        """A send reopens an archived thread, unless it is locked. An edit does not."""
        if not (found := MESSAGES.match(request.path)):
            return
        if code := self.barred.get(int(found[1])):
            raise BackendError(403, code, "Barred")
        thread = self.backend.get_channel(int(found[1])).thread_metadata
        if thread and thread.locked:
            raise BackendError(403, 160005, "Thread is locked")
        if thread and thread.archived:
            if request.method != "POST":
                raise BackendError(400, 50083, "Thread is archived")
            thread.archived = False


async def _read(http: web.Request) -> tuple[Any, list[Any]]:
    """Files keep their names and sizes, but not their bytes."""
    if not http.content_type.startswith("multipart"):
        return (await http.json() if http.can_read_body else None), []
    body, files = None, []
    async for part in await http.multipart():
        data = await part.read()  # type: ignore[union-attr]
        if (name := getattr(part, "filename", None)) is None:
            body = json.loads(data)
        else:
            files.append(
                SimpleNamespace(fp=io.BytesIO(), filename=name, description=None, size=len(data))
            )
    return body, files


async def until(condition: Callable[[], object], seconds: float) -> bool:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            return False
        await asyncio.sleep(0.01)
    return True
