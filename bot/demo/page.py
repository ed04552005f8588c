"""Writes a transcript as one page, with the channel and each DM side by side."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from html import escape
from importlib.resources import files
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import discord

from bot.demo import markup
from bot.demo.transcript import Chapter, Seen, Shown, Transcript

INTRODUCTION = (
    "A whole game, played through the real bot by commands and clicks. Discord edits a prompt in "
    "place and removes spent controls; this page keeps every state. On a phone, swipe sideways."
)


@dataclass
class Page:
    """`readers` gives each column its heading, and `names` each mention its text."""

    title: str
    transcript: Transcript
    readers: Mapping[str, str]
    names: Mapping[int, str]

    def write(self, out: Path) -> Path:
        (out / "images").mkdir(parents=True, exist_ok=True)
        for url, png in self.transcript.images.items():
            (out / self._file(url)).write_bytes(png)
        chapters = list(enumerate(self.transcript.chapters))
        links = "".join(f'<a href="#part-{n}">{escape(each.title)}</a>' for n, each in chapters)
        style = (files("bot.demo") / "page.css").read_text(encoding="utf-8")
        index = out / "index.html"
        index.write_text(
            '<!doctype html><html lang="en"><meta charset="utf-8">'
            '<meta name="viewport" content="width=device-width, initial-scale=1">'
            f"<title>{escape(self.title)}</title><style>{style}</style>"
            f"<header><h1>{escape(self.title)}</h1><p>{INTRODUCTION}</p><nav>{links}</nav></header>"
            + "".join(self._chapter(number, chapter) for number, chapter in chapters)
            + "</html>\n",
            encoding="utf-8",
        )
        return index

    def _file(self, url: str) -> str:
        mark = hashlib.sha256(self.transcript.images[url]).hexdigest()[:16]
        return f"images/{mark}{Path(urlsplit(url).path).suffix}"

    def _chapter(self, number: int, chapter: Chapter) -> str:
        columns = "".join(
            f'<section class="column"><h3>{escape(heading)}</h3>'
            + "\n".join(map(self._entry, chapter.columns.get(reader, ())))
            + "</section>"
            for reader, heading in self.readers.items()
        )
        title = f'<h2 id="part-{number}">{escape(chapter.title)}</h2>'
        return f'\n{title}<div class="columns">{columns}</div>'

    def _entry(self, entry: Seen | str) -> str:
        """An edit shows only the parts that changed."""
        if isinstance(entry, str):
            return f'<p class="deed">{escape(entry)}</p>'
        now, before = entry.now, entry.before or Shown("", [], [], [], ephemeral=False)
        notes = ["edited"] * bool(entry.before) + ["only you can see this"] * now.ephemeral
        if before.rows and not now.rows:
            notes.append("controls removed")
        parts = [f'<p class="note">{" · ".join(notes)}</p>'] if notes else []
        if now.text != before.text:
            parts.append(markup.html(now.text, self.names, entry.at))
        if now.images != before.images:
            parts += [self._image(url, alt) for url, alt in now.images]
        if now.embeds != before.embeds:
            parts += (self._card(embed, entry.at) for embed in now.embeds)
        parts += [
            f'<div class="row">{"".join(map(_control, r["components"]))}</div>' for r in now.rows
        ]
        style = " ".join(["edit"] * bool(entry.before) + ["private"] * now.ephemeral)
        return f'<article class="{style}">{"".join(parts)}</article>'

    def _image(self, url: str, alt: str) -> str:
        file = self._file(url)
        return f'<a href="{file}"><img src="{file}" alt="{escape(alt)}"></a>'

    def _card(self, embed: dict[str, Any], at: datetime) -> str:
        title = f"<p><b>{escape(embed['title'])}</b></p>" if embed.get("title") else ""
        body = markup.html(embed.get("description", ""), self.names, at)
        footer = (
            f'<p class="small">{escape(embed["footer"]["text"])}</p>' if "footer" in embed else ""
        )
        return f'<div class="card{" live" * bool(embed.get("color"))}">{title}{body}{footer}</div>'


def _control(control: dict[str, Any]) -> str:
    if "options" not in control:
        style = discord.ButtonStyle(control["style"]).name + " disabled" * control["disabled"]
        return f'<span class="button {style}">{escape(control["label"])}</span>'
    ticked = [option["label"] for option in control["options"] if option.get("default")]
    options = "".join(
        f"<p>{'☑ ' * option.get('default', False)}{escape(option['label'])} "
        f'<span class="small">{escape(option.get("description") or "")}</span></p>'
        for option in control["options"]
    )
    summary = escape(", ".join(ticked) or control["placeholder"])
    return f"<details><summary>{summary}</summary>{options}</details>"
