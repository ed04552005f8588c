"""The part of Discord's markup that the bot writes, as HTML. All else stays text."""

import re
from collections.abc import Mapping
from datetime import UTC, datetime, timedelta
from html import escape

from bot.timing.durations import span

INLINE = re.compile(
    r"\\(?P<literal>[^\w\s]|_)"
    r"|`(?P<code>[^`]+)`"
    r"|\*\*(?P<b>(?:\\.|[^\\])+?)\*\*"
    r"|__(?P<u>(?:\\.|[^\\])+?)__"
    r"|<[@#](?P<mention>\d+)>"
    r"|<t:(?P<relative>\d+):R>"
    r"|<t:(?P<time>\d+):\w>"
)
LINE_STYLES = {"-# ": "small", "### ": "headline"}


def html(text: str, names: Mapping[int, str], now: datetime) -> str:
    """`names` are those of the people and channels that may be mentioned. It is read `now`."""
    lines = []
    for line in text.split("\n"):
        mark = next((mark for mark in LINE_STYLES if line.startswith(mark)), "")
        style = f' class="{LINE_STYLES[mark]}"' if mark else ""
        lines.append(f"<p{style}>{_inline(line.removeprefix(mark), names, now)}</p>")
    return "".join(lines)


def _inline(text: str, names: Mapping[int, str], now: datetime) -> str:
    parts, at = [], 0
    for found in INLINE.finditer(text):
        kind = found.lastgroup or ""
        parts += [escape(text[at : found.start()]), _element(kind, found[kind], names, now)]
        at = found.end()
    return "".join(parts) + escape(text[at:])


def _element(kind: str, inner: str, names: Mapping[int, str], now: datetime) -> str:
    match kind:
        case "b" | "u":
            return f"<{kind}>{_inline(inner, names, now)}</{kind}>"
        case "code":
            return f"<code>{escape(inner)}</code>"
        case "mention":
            return f"<mark>{escape(names.get(int(inner), inner))}</mark>"
        case "relative":
            wait = datetime.fromtimestamp(int(inner), UTC) - now
            words = f"in {span(wait)}" if wait > timedelta() else f"{span(-wait)} ago"
            return f"<time>{words}</time>"
        case "time":
            return f"<time>{datetime.fromtimestamp(int(inner), UTC):%a %H:%M}</time>"
    return escape(inner)
