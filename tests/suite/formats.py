"""A save format, frozen: its schema as text, and saves that stop in every phase and question."""

import argparse
import lzma
import sys
from pathlib import Path

import msgspec
from msgspec import Raw, Struct, inspect

from games.core import catalogue
from games.core.match import Match, Save
from games.core.packs import Pack
from games.core.state import Question
from tests.suite.recordings import GAMES_A_SCENARIO, particulars, record

MOST_SEEDS = 40


class OldSaves(Struct):
    """A game keeps the components that it started with, so they are frozen too."""

    pack: Pack
    saves: list[Raw]


def schema_file(game, number):
    folder = Path(__file__).parents[1] / "games" / game.id.replace("-", "_") / "formats"
    return folder / f"{number}.schema.txt"


def saves_files(game, number):
    return sorted(schema_file(game, number).parent.glob(f"{number}.saves*.json.xz"))


def schema(game):
    """A line for each record and enumeration that a save can hold."""
    lines = {}
    for each in inspect.multi_type_info([Save, game.state_type, *game.steps]):
        _name(each, lines)
    return "".join(f"{line}\n" for line in sorted(lines.values()))


def old_matches(game, number):
    """Every frozen save of that format, opened."""
    for file in saves_files(game, number):
        frozen = msgspec.json.decode(lzma.decompress(file.read_bytes()), type=OldSaves)
        played = catalogue.load(game.id, frozen.pack)
        yield from (Match.load(played, bytes(save)) for save in frozen.saves)


def unasked(game, matches):
    """The kinds of question at which none of these waits."""
    questions = {step for step in game.steps if issubclass(step, Question)}
    return questions - {type(match.state.stack[-1]) for match in matches}


def freeze(game):
    """Add a file of the saves that the present format lacks. No file is ever rewritten."""
    snapshot = schema_file(game, game.format)
    if not snapshot.exists():
        snapshot.parent.mkdir(exist_ok=True)
        snapshot.write_text(schema(game), encoding="utf-8")
    if snapshot.read_text(encoding="utf-8") != schema(game):
        sys.exit(
            f"{game.id}: format {game.format} is frozen, and the saved state has changed. Add a "
            f"migration or, if it was never released, run scripts/freeze-format --redo {game.id}"
        )
    if saves := _lacking(game):
        earlier = len(saves_files(game, game.format))
        name = f"{game.format}.saves{f'-{earlier + 1}' if earlier else ''}.json.xz"
        with snapshot.with_name(name).open("xb") as file:
            file.write(lzma.compress(msgspec.json.encode(OldSaves(game.pack, saves))))
    print(f"{game.id}: added {len(saves)} saves to format {game.format}")


def _lacking(game):
    """Saves that each show something new. Play goes on while a kind of question is unasked."""
    matches, saves = list(old_matches(game, game.format)), []
    shown = {mark for match in matches for mark in _marks(match)}

    def consider(save):
        match = Match.load(game, save)
        if not shown >= _marks(match):
            shown.update(_marks(match))
            matches.append(match)
            saves.append(Raw(save))

    for save in getattr(particulars(game.id), "staged", lambda _: ())(game):
        consider(save)
    for seed in range(MOST_SEEDS):
        if seed >= GAMES_A_SCENARIO and not unasked(game, matches):
            break
        for scenario in game.scenarios:
            for move in record(game, scenario.id, seed).moves:
                consider(move.before)
    return saves


def _marks(match):
    state = match.state
    marks = {("scenario", state.scenario), ("phase", state.phase), ("asks", type(state.stack[-1]))}
    return marks | {("holds", type(step)) for step in state.stack}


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


def main():
    parser = argparse.ArgumentParser("scripts/freeze-format", description=freeze.__doc__)
    parser.add_argument(
        "--redo", choices=catalogue.ids(), help="first delete this game's unreleased format"
    )
    redo = parser.parse_args().redo
    for game in map(catalogue.load, [redo] if redo else catalogue.ids()):
        if redo:
            for file in (schema_file(game, game.format), *saves_files(game, game.format)):
                file.unlink(missing_ok=True)
        freeze(game)


if __name__ == "__main__":
    main()
