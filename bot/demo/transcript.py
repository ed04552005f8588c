"""Keeps what each reader saw and did, since an edit leaves no trace in Discord itself."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from bot.demo.person import Person
from bot.demo.stage import Stage

CHANNEL = "Channel"


@dataclass(frozen=True)
class Shown:
    """A message as it stood at one moment. `images` are pairs of address and alt text."""

    text: str
    embeds: list[dict[str, Any]]
    rows: list[dict[str, Any]]
    images: list[tuple[str, str]]
    ephemeral: bool


@dataclass(frozen=True)
class Seen:
    """A new message, or with `before` an edit."""

    now: Shown
    before: Shown | None
    at: datetime


@dataclass
class Chapter:
    """By reader: what they saw, and in words what they did."""

    title: str
    columns: dict[str, list[Seen | str]] = field(default_factory=dict)


class Transcript:
    def __init__(self, stage: Stage) -> None:
        self.chapters = [Chapter("Opening the table")]
        self.people: list[Person] = []
        self.images: dict[str, bytes] = {}
        self._stage = stage
        self._last: dict[int, Shown] = {}

    def begin(self, title: str) -> None:
        if title != self.chapters[-1].title:
            self.chapters.append(Chapter(title))

    def narrate(self, person: Person, deed: str) -> None:
        self.look()
        self._column(person.name).append(f"{person.name} {deed}")

    def look(self) -> None:
        """Note every message that is new or has changed."""
        stage, backend = self._stage, self._stage.env.backend
        public = [stage.channel, *stage.channel.threads]
        readers = [(each.id, CHANNEL) for each in public]
        readers += [(person.user.dm_channel.id, person.name) for person in self.people]
        for channel, reader in readers:
            for message in backend.messages.get(channel, {}).values():
                images = [(each["url"], each["description"] or "") for each in message.attachments]
                private = not message.visible_to(0)
                now = Shown(
                    message.content, list(message.embeds), list(message.components), images, private
                )
                before = self._last.get(message.id)
                if now == before:
                    continue
                self._last[message.id] = now
                self.images |= {url: backend.cdn.get(url) or b"" for url, _ in images}
                viewers = (each.name for each in self.people if message.visible_to(each.user.id))
                seen = Seen(now, before, self._stage.now)
                self._column(next(viewers) if private else reader).append(seen)

    def _column(self, reader: str) -> list[Seen | str]:
        return self.chapters[-1].columns.setdefault(reader, [])
