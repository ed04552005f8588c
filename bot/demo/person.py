"""Somebody at a phone: they type commands, and use the controls that they can see."""

from collections.abc import Callable, Sequence
from typing import Any

import discord
import simcord
from simcord import InteractionResult, ResponseMessage

from bot.demo.stage import Stage
from bot.prompts.presses import TEXT_FIELD

Component = dict[str, Any]


def controls(message: ResponseMessage) -> list[Component]:
    return [each for row in message.components for each in row["components"]]


def buttons(message: ResponseMessage) -> list[str]:
    """The labels of the buttons that can be pressed."""
    found = (each for each in controls(message) if "label" in each)
    return [each["label"] for each in found if not each.get("disabled")]


def selects(message: ResponseMessage) -> list[Component]:
    kind = discord.ComponentType.select.value
    return [each for each in controls(message) if each["type"] == kind]


class Person:
    """`narrate` is told of each thing that they do, just before they do it."""

    def __init__(
        self,
        stage: Stage,
        name: str,
        narrate: Callable[["Person", str], None] | None = None,
        roles: Sequence[simcord.RoleHandle] = (),
    ) -> None:
        self.stage = stage
        self.name = name
        self.user = stage.env.create_user(name)
        self.member = stage.guild.add_member(self.user, roles=roles)
        self._narrate = narrate or (lambda *_: None)

    @property
    def dms(self) -> list[ResponseMessage]:
        """The DMs that stay: those that are not ephemeral."""
        return [each for each in self.stage.messages(self.user.dm_channel) if not each.ephemeral]

    def prompts(self) -> list[ResponseMessage]:
        """The DMs that are waiting for an answer."""
        return [each for each in self.dms if selects(each) or "Confirm" in buttons(each)]

    async def command(
        self, name: str, /, where: simcord.ChannelHandle | None = None, **options: object
    ) -> InteractionResult:
        """Run a slash command in a server channel, or by default in the DM."""
        typed = " ".join(f"{option}: {value}" for option, value in options.items())
        self._narrate(self, f"types /{name} {typed}")
        if where:
            return await self.member.slash(where, name, **options)
        result: InteractionResult = await self.user.slash(name, **options)
        return result

    async def press(self, message: ResponseMessage, label: str) -> InteractionResult:
        self._narrate(self, f"presses {label}")
        return await self._actor(message).click(message, label=label)

    async def pick(
        self, message: ResponseMessage, select: Component, *labels: str
    ) -> InteractionResult:
        self._narrate(self, f"picks {', '.join(labels) or 'nothing'}")
        values = {option["label"]: option["value"] for option in select["options"]}
        picked = [values[label] for label in labels]
        return await self._actor(message).select(message, picked, custom_id=select["custom_id"])

    async def menu(self, message: ResponseMessage, label: str) -> InteractionResult:
        return await self.pick(message, selects(message)[-1], label)

    async def write(self, message: ResponseMessage, text: str) -> InteractionResult:
        """Press Type…, and fill in the box."""
        shown = await self.press(message, "Type…")
        self._narrate(self, f"writes {text}")
        return await self._actor(message).submit_modal(shown, {TEXT_FIELD: text})

    def _actor(self, message: ResponseMessage) -> simcord.MemberActor | simcord.UserHandle:
        return self.user if message.channel_id == self.user.dm_channel.id else self.member
