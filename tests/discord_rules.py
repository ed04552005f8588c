"""Discord's rules for a request: its limits, and its published schema where that is at hand.

The numbers are written out, so that a slip in the bot's own copies shows.
"""

import json
import re
from functools import cache
from pathlib import Path

from jsonschema import Draft202012Validator

SPEC = Path(__file__).parents[2] / "shared" / "discord" / "openapi.json"


def length(text):
    """Counted in UTF-16, which is never the shorter way."""
    return len((text or "").encode("utf-16-le")) // 2


def faults(method, path, body, sizes=()):
    """What Discord would refuse, or what would ping someone who was not meant."""
    found = [] if len(sizes) <= 10 and all(it <= 10 * 2**20 for it in sizes) else ["files"]
    if isinstance(body, list):
        found += commands(body)
    elif body and path.endswith("/callback"):
        found += _callback(body.get("data") or {})
    elif body and ("/messages" in path or "/webhooks/" in path):
        found += _message(body)
    return [f"{method} {path}: {it}" for it in (*found, *_schema_faults(method, path, body))]


def _over(limits):
    return [f"{name} is {size}, over {most}" for name, size, most in limits if size > most]


def _callback(data):
    if "choices" in data:
        texts = [it[key] for it in data["choices"] for key in ("name", "value")]
        return _over(
            [
                ("choices", len(data["choices"]), 25),
                *(("choice", length(str(it)), 100) for it in texts),
            ]
        )
    if "title" in data:
        parts = data["components"]
        labels = [("label", length(it.get("label")), 45) for it in parts]
        return _over([("title", length(data["title"]), 45), ("fields", len(parts), 5), *labels])
    return _message(data)


def _message(body):
    embeds, rows = body.get("embeds") or [], body.get("components") or []
    controls = [it for row in rows for it in row["components"]]
    options = [option for it in controls for option in it.get("options", ())]
    texts = [
        (it.get("title"), it.get("description"), it.get("footer", {}).get("text")) for it in embeds
    ]
    ids = [it["custom_id"] for it in controls]
    limits = [
        ("content", length(body.get("content")), 2000),
        ("nonce", length(body.get("nonce")), 25),
        ("embeds", len(embeds), 10),
        ("embed text", sum(length(it) for each in texts for it in each), 6000),
        *(
            ("embed part", length(it), most)
            for each in texts
            for it, most in zip(each, (256, 4096, 2048), strict=True)
        ),
        ("rows", len(rows), 5),
        *(("row", len(row["components"]), 5) for row in rows),
        ("repeated ids", len(ids) - len(set(ids)), 0),
        *(("custom_id", length(it), 100) for it in ids),
        *(("label", length(it.get("label")), 80) for it in controls),
        *(("placeholder", length(it.get("placeholder")), 150) for it in controls),
        *(("options", len(it.get("options", ())), 25) for it in controls),
        *(
            ("option", length(it.get(key)), 100)
            for it in options
            for key in ("label", "value", "description")
        ),
        *(
            ("alt text", length(it.get("description")), 1024)
            for it in body.get("attachments") or ()
        ),
    ]
    mentions = body.get("allowed_mentions")
    loose = "@" in (body.get("content") or "") and (mentions is None or mentions.get("parse"))
    return _over(limits) + ["mentions are not restricted"] * bool(loose)


def commands(tree):
    def parts(node, depth=0):
        yield node, depth
        for child in node.get("options", ()):
            yield from parts(child, depth + (child["type"] in (1, 2)))

    limits, found = [("commands", len(tree), 100)], []
    for root in tree:
        nodes = list(parts(root))
        choices = [it for node, _ in nodes for it in node.get("choices", ())]
        words = [str(it[key]) for it in choices for key in ("name", "value")]
        limits += [("choice", length(it), 100) for it in words]
        words += [node.get(key, "") for node, _ in nodes for key in ("name", "description")]
        limits.append((f"/{root['name']}", sum(map(length, words)), 8000))
        for node, depth in nodes:
            name = node["name"]
            found += [f"{name} is no valid name"] * (not re.fullmatch(r"[-_a-z0-9]{1,32}", name))
            limits += [
                (f"{name}'s description", length(node["description"]), 100),
                (f"{name}'s depth", depth, 2),
            ]
            limits += [
                (f"{name}'s {key}", len(node.get(key, ())), 25) for key in ("options", "choices")
            ]
            limits.append((f"{name}'s length", node.get("max_length") or 0, 6000))
    return found + _over(limits)


@cache
def _routes():
    """Those with the fewest blanks come first. discord.py sends some ids as numbers."""
    spec = json.loads(SPEC.read_text()) if SPEC.exists() else {"paths": {}}
    if "components" in spec:
        spec["components"]["schemas"]["SnowflakeType"]["type"] = ["string", "integer"]
    routes = []
    for template, methods in sorted(spec["paths"].items(), key=lambda it: it[0].count("{")):
        for method, operation in methods.items():
            content = (
                operation.get("requestBody", {}).get("content", {})
                if method != "parameters"
                else {}
            )
            if schema := content.get("application/json", {}).get("schema"):
                validator = Draft202012Validator(schema | {"components": spec["components"]})
                routes.append(
                    (method.upper(), re.compile(re.sub(r"\{\w+\}", "[^/]+", template)), validator)
                )
    return routes


def _schema_faults(method, path, body):
    for verb, pattern, validator in _routes() if body is not None else ():
        if verb == method and pattern.fullmatch(path):
            return [error.message[:300] for error in validator.iter_errors(body)]
    return []
