"""Fits simcord's page for play. It is made for inspecting a bot, and has no public way to do so.

This is the demo's only use of simcord's private names, which its pinned version keeps still.
"""

from importlib.resources import files

from aiohttp import web
from simcord.preview import Preview, _markdown, _server

BOT_NAME = "Opsroom"
ADDITIONS = {"/preview.css": "live.css", "/app.js": "live.js"}


class Dressed(_server.PreviewServer):
    """Serves simcord's files, with our few lines at the end of two of them."""

    async def _static(self, request: web.Request) -> web.Response:
        response: web.Response = await super()._static(request)
        if name := ADDITIONS.get(request.path):
            ours = (files("bot.demo") / name).read_text(encoding="utf-8")
            response.text = f"{response.text}\n{ours}"
        return response


def dress(preview: Preview) -> Preview:
    preview._server = Dressed(preview)
    preview.env.backend.bot_user.name = BOT_NAME
    # A prompt's small print is in its embed.
    _markdown._FIELD_POLICIES["embed_description"]["subtext"] = True
    return preview
