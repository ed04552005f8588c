"""A save format, frozen: its schema as text, and saves that stop at every kind of step."""

import lzma
from pathlib import Path

import msgspec
from msgspec import Raw, Struct, inspect

from games.core import catalogue
from games.core.match import Match, Save
from games.core.packs import Pack
from tests.suite.recordings import TABLES, recordings


class OldSaves(Struct):
    """A game keeps the components that it started with, so they are frozen too."""

    pack: Pack
    saves: list[Raw]


def schema_file(game, number):
    folder = Path(__file__).parents[1] / "games" / game.id.replace("-", "_") / "formats"
    return folder / f"{number}.schema.txt"


def saves_file(game, number):
    return schema_file(game, number).with_name(f"{number}.saves.json.xz")


def schema(game):
    """A line for each record and enumeration that a save can hold."""
    lines = {}
    for each in inspect.multi_type_info([Save, game.state_type, *game.steps]):
        _name(each, lines)
    return "".join(f"{line}\n" for line in sorted(lines.values()))


def old_saves(game, number):
    data = lzma.decompress(saves_file(game, number).read_bytes())
    return msgspec.json.decode(data, type=OldSaves)


def freeze(game):
    """Write the present format's files. Those of earlier formats are never touched."""
    saves = {}
    for table in (table for table in TABLES if table.game_id == game.id):
        for move in (move for recording in recordings(table) for move in recording.moves):
            saves[table.scenario] = saves.get(table.scenario, move.before)
            saves |= dict.fromkeys(
                map(type, Match.load(game, move.before).state.stack), move.before
            )
    frozen = OldSaves(game.pack, [Raw(save) for save in dict.fromkeys(saves.values())])
    schema_file(game, game.format).parent.mkdir(exist_ok=True)
    schema_file(game, game.format).write_text(schema(game), encoding="utf-8")
    saves_file(game, game.format).write_bytes(lzma.compress(msgspec.json.encode(frozen)))
    print(f"{game.id}: froze format {game.format} with {len(frozen.saves)} saves")


def _name(kind, lines):
    """How a type is written in a field. Records and enumerations add their own lines."""
    match kind:
        case inspect.StructType() | inspect.NamedTupleType():
            name = f"step {tag}" if (tag := getattr(kind, "tag", None)) else kind.cls.__name__
            if kind.cls not in lines:
                lines[kind.cls] = name
                lines[kind.cls] += f"({', '.join(_field(each, lines) for each in kind.fields)})"
            return name
        case inspect.EnumType(cls=enum):
            lines[enum] = f"{enum.__name__} = {' | '.join(str(each.value) for each in enum)}"
            return enum.__name__
        case inspect.LiteralType(values=values):
            return " | ".join(map(repr, values))
        case inspect.UnionType(types=types):
            return " | ".join(_name(each, lines) for each in types)
        case inspect.TupleType(item_types=types):
            return f"[{', '.join(_name(each, lines) for each in types)}]"
        case inspect.DictType(key_type=key, value_type=value):
            return f"{{{_name(key, lines)}: {_name(value, lines)}}}"
        case inspect.CollectionType(item_type=item):
            return f"[{_name(item, lines)}...]"
    return type(kind).__name__.removesuffix("Type").lower()


def _field(field, lines):
    """A default is part of the format, because a save may leave the field out."""
    text = f"{field.encode_name}: {_name(field.type, lines)}"
    if field.default is not msgspec.NODEFAULT:
        return f"{text} = {msgspec.json.encode(field.default).decode()}"
    return text if field.required else f"{text} = ..."


if __name__ == "__main__":
    for game_id in catalogue.ids():
        freeze(catalogue.load(game_id))
