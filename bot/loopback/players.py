"""People at the stand-in. Unlike simcord's own, any number of them can act at once."""

import time
from dataclasses import dataclass
from typing import Any

import discord
from simcord import interactions
from simcord.backend import serializers
from simcord.backend.models import Interaction, Message

from bot.loopback.server import Loopback, until

ACKNOWLEDGE_SECONDS = 3
PATIENCE_SECONDS = 60
TEXT_CHANNEL, SUBCOMMAND, TEXT_OPTION = 0, 1, 3
Kind = discord.InteractionType


def buttons(message: Message) -> dict[str, str]:
    """The custom_id of each that can be pressed, by its label."""
    controls = (each for row in message.components for each in row["components"])
    return {
        it["label"]: it["custom_id"] for it in controls if "label" in it and not it.get("disabled")
    }


class Server:
    """One Discord server with one text channel."""

    def __init__(self, loopback: Loopback, shard: tuple[int, int] = (0, 1)) -> None:
        backend, self.loopback = loopback.backend, loopback
        self.id = backend.create_guild("Wargamers", shard_id=shard[0], shard_count=shard[1]).id
        self.channel = backend.create_channel(self.id, "wargames").id


@dataclass
class Action:
    """One interaction, as it was sent."""

    loopback: Loopback
    record: Interaction
    payload: dict[str, Any]
    sent: float

    @property
    def delay(self) -> float | None:
        """The seconds until it was acknowledged, if it has been."""
        moment = self.loopback.answered.get(self.record.id)
        return moment and moment - self.sent

    async def acknowledged(self) -> bool:
        return await until(lambda: self.record.responded, ACKNOWLEDGE_SECONDS)

    def repeat(self) -> None:
        self.loopback.backend.emit("INTERACTION_CREATE", self.payload)

    @property
    def replies(self) -> list[str]:
        """The private ones."""
        record, stored = self.record, self.loopback.backend.messages[self.record.channel_id]
        own = [record.message_id] * (record.message_id != record.source_message_id)
        found = (stored[it] for it in (*own, *record.followup_ids) if it in stored)
        return [it.content for it in found if it.content]

    async def reply(self, seconds: float = PATIENCE_SECONDS) -> str:
        """The first, or nothing if none comes."""
        if await self.acknowledged():
            await until(lambda: self.replies, seconds)
        return "".join(self.replies[:1])


class Player:
    def __init__(self, server: Server, name: str) -> None:
        self.server, self.loopback, self.backend = server, server.loopback, server.loopback.backend
        self.id = self.backend.make_user(name).id
        self.backend.add_member(server.id, self.id)
        self.dm = self.backend.get_dm_channel(self.id).id

    @property
    def dms(self) -> list[Message]:
        return [it for it in self.backend.messages[self.dm].values() if not it.is_ephemeral]

    def prompt(self) -> Message | None:
        """The last DM that can be confirmed."""
        latest = reversed(self.backend.messages[self.dm].values())
        return next((it for it in latest if "Confirm" in buttons(it)), None)

    def command(self, name: str, where: int | None = None, **options: str) -> Action:
        root, *rest = name.split()
        given = [{"name": key, "type": TEXT_OPTION, "value": it} for key, it in options.items()]
        nested = [{"name": rest[0], "type": SUBCOMMAND, "options": given}] if rest else given
        data = {"id": "1", "name": root, "type": 1, "options": nested}
        return self._act(Kind.application_command, where or self.dm, data)

    def press(self, message: Message, label: str) -> Action:
        data = {"custom_id": buttons(message)[label], "component_type": 2}
        return self._act(Kind.component, message.channel_id, data, message)

    def submit(self, opened: Action, text: str) -> Action:
        """Fill in the modal that an action has opened."""
        modal, record = opened.record.modal, opened.record
        assert modal is not None and record.source_message_id is not None
        [label] = modal["components"]
        box = {"type": 4, "custom_id": label["component"]["custom_id"], "value": text}
        data = {"custom_id": modal["custom_id"], "components": [{"type": 18, "component": box}]}
        message = self.backend.get_message(record.channel_id, record.source_message_id)
        return self._act(Kind.modal_submit, record.channel_id, data, message)

    def _act(
        self, kind: Kind, channel: int, data: dict[str, Any], message: Message | None = None
    ) -> Action:
        self.loopback.tick()
        guild = None if channel == self.dm else self.server.id
        record, payload = interactions.base_payload(
            self.backend,
            type=kind.value,
            channel_id=channel,
            guild_id=guild,
            user_id=self.id,
            data=data,
        )
        if message:
            payload["message"] = dict(serializers.message_payload(self.backend, message))
            record.source_message_id = message.id
        action = Action(self.loopback, record, payload, time.monotonic())
        action.repeat()
        return action
