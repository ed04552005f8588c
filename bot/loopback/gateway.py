"""The stand-in's gateway: sessions that can be dropped and resumed, and a count of logins."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from aiohttp import web
from simcord.backend import Backend, serializers

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, HELLO, ACK = 0, 1, 2, 6, 10, 11
HEARD = ("INTERACTION", "GUILD_CREATE", "GUILD_DELETE", "THREAD", "CHANNEL")
"""The events of the one intent that the bot asks for."""
LOGINS_A_DAY = 1000

Payload = dict[str, Any]


@dataclass
class Session:
    """It keeps every event, for a client that resumes."""

    total: int
    events: list[Payload] = field(default_factory=list)
    more: asyncio.Event = field(default_factory=asyncio.Event)
    link: asyncio.BaseTransport | None = None

    def add(self, name: str, data: object) -> None:
        self.events.append({"op": DISPATCH, "s": len(self.events) + 1, "t": name, "d": data})
        self.more.set()


class Gateway:
    def __init__(self, backend: Backend) -> None:
        self.backend, self.url = backend, ""
        self.sessions: dict[int, Session] = {}
        self.logins = 0
        backend.subscribers.append(self.emit)

    def emit(self, name: str, data: Any) -> None:  # noqa: ANN401
        guild = int(
            data.get("guild_id") or (data["id"] if name.startswith("GUILD") and "id" in data else 0)
        )
        for shard, session in self.sessions.items():
            if name.startswith(HEARD) and (guild >> 22) % session.total == shard:
                session.add(name, data)

    def is_up(self, shard: int) -> bool:
        return shard in self.sessions and self.sessions[shard].link is not None

    def drop(self, shard: int) -> None:
        if shard in self.sessions and (link := self.sessions[shard].link):
            link.close()

    def advice(self) -> Payload:
        left = LOGINS_A_DAY - self.logins
        limit = {"total": LOGINS_A_DAY, "remaining": left, "reset_after": 3_600_000}
        return {"url": self.url, "shards": 1, "session_start_limit": limit | {"max_concurrency": 1}}

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        socket, link = web.WebSocketResponse(), request.transport
        await socket.prepare(request)
        await socket.send_json({"op": HELLO, "d": {"heartbeat_interval": 41250}})
        session = pump = None
        try:
            async for frame in socket:
                op, data = (message := frame.json())["op"], message["d"]
                if op == HEARTBEAT:
                    await socket.send_json({"op": ACK})
                elif op in (IDENTIFY, RESUME):
                    session = self._identify(data) if op == IDENTIFY else self._resume(data)
                    session.link = link
                    pump = asyncio.create_task(_pump(session, socket, data.get("seq", 0)))
        finally:
            if session and pump:
                pump.cancel()
                session.link = None if session.link is link else session.link
        return socket

    def _identify(self, data: Payload) -> Session:
        backend, (shard, total) = self.backend, data["shard"]
        self.logins += 1
        session = self.sessions[shard] = Session(total)
        guilds = [it for it in backend.guilds.values() if (it.id >> 22) % total == shard]
        ready = {
            "user": serializers.user_payload(backend.bot_user),
            "guilds": [{"id": str(it.id), "unavailable": True} for it in guilds],
            "session_id": str(shard),
            "resume_gateway_url": self.url,
            "shard": [shard, total],
            "application": {"id": str(backend.application_id), "flags": 0},
        }
        session.add("READY", ready)
        for guild in guilds:
            session.add("GUILD_CREATE", serializers.guild_create_payload(backend, guild))
        return session

    def _resume(self, data: Payload) -> Session:
        session = self.sessions[int(data["session_id"])]
        session.add("RESUMED", {})
        return session


async def _pump(session: Session, socket: web.WebSocketResponse, sent: int) -> None:
    with suppress(ConnectionError):
        while True:
            session.more.clear()
            for event in session.events[sent:]:
                await socket.send_json(event)
                sent += 1
            if sent == len(session.events):
                await session.more.wait()
