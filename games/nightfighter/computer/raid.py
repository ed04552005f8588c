"""8.0, 26.0: what the briefing says of the raid, as odds on where each aircraft comes in."""

from collections import Counter, defaultdict
from functools import lru_cache
from typing import NamedTuple

from games.core.hexes import numbered
from games.nightfighter import grid
from games.nightfighter.components import Attacker
from games.nightfighter.computer.cells import HEX_AT, STEPS, Cell, cell_of
from games.nightfighter.kit import Kit
from games.nightfighter.rules.entry import LONGEST_DELAY
from games.nightfighter.rules.naval import TORPEDO_RUN
from games.nightfighter.terms import Gear, Radar, Role

COLOURS = ("red", "yellow")
H2S_SHARE = 1 / 6  # 24.3.1


class Kind(NamedTuple):
    """All that tells one raider's flight from another's.

    `halves` is twice its MP, and one more for a star. `heard` are the homing sets that hear it.
    """

    halves: int
    facing: int = grid.NORTH
    role: Role = Role.BOMBER
    armed: bool = False
    heard: frozenset[Radar] = frozenset()

    def mp(self, turn: int) -> int:
        """7.2, 26.3"""
        return TORPEDO_RUN if self.armed else self.halves // 2 + (self.halves % 2 > turn % 2)

    def move(self, turn: int) -> Cell:
        return self.mp(turn) * STEPS[self.facing]


Odds = dict[Kind, dict[Cell, float]]
"""The chance that one raider is of each kind and in each hex."""


def schedule(kit: Kit) -> list[dict[int, float]]:
    """8.1.1, 8.1.4: for each raider, the chance that it enters on each turn."""
    raiders: list[dict[int, float]] = []
    for turn, count in sorted(kit.entries.items()):
        turns = range(turn, turn + 1 + LONGEST_DELAY * (count == 1))
        raiders += [dict.fromkeys(turns, 1 / len(turns)) for _ in range(count)]
    return raiders[: sum(row.count for row in kit.attackers)]


@lru_cache(maxsize=64)
def columns(kit: Kit) -> dict[str, Counter[int]]:
    """8.1.3: how often each colour names each column. A lone bomber reads only the top number."""
    read = max(kit.entries.values())
    return {
        colour: Counter(column for chit in kit.chits for column in chit.side(colour)[:read])
        for colour in COLOURS
    }


@lru_cache(maxsize=128)
def entering(kit: Kit, parity: int, sets: frozenset[Radar]) -> Odds:
    """8.2.1: where a raider is after entering on an odd or an even turn, whatever the colour.

    Kinds are told apart only by the homing `sets` that are in play.
    """
    odds: Odds = defaultdict(lambda: defaultdict(float))
    raiders = sum(row.count for row in kit.attackers)
    for row in kit.attackers:
        gates = _gates(kit, row.role)
        for kind, share in _kinds(kit, row, sets):
            each = row.count / raiders * share / gates.total() / kind.mp(parity)
            for (gate, facing), count in gates.items():
                for flown in range(kind.mp(parity)):
                    if (cell := gate + flown * STEPS[facing]) in HEX_AT:
                        odds[kind._replace(facing=facing)][cell] += each * count
    return {kind: dict(cells) for kind, cells in odds.items()}


def _gates(kit: Kit, role: Role) -> Counter[tuple[Cell, int]]:
    sides = [chit.side(colour) for chit in kit.chits for colour in COLOURS]
    if role is Role.DROPPER:  # 26.2.1
        entries = (kit.flare_entries[side[0]] for side in sides)
        return Counter((cell_of(hex_), facing) for hex_, facing in entries)
    if role is Role.TORPEDO:  # 26.3.1
        lanes = kit.lanes
        named = [each for side in sides for each in [it for it in side if it in lanes][:1]]
    else:
        named = [each for counts in columns(kit).values() for each in counts.elements()]
    return Counter((cell_of(numbered(column, 1)), grid.NORTH) for column in named)


def _kinds(kit: Kit, row: Attacker, sets: frozenset[Radar]) -> list[tuple[Kind, float]]:
    fit = kit.fit(row.aircraft, row.fit)
    emits = {
        Radar.FLENSBURG: Gear.MONICA in fit.gear or Gear.VILLAGE_INN in fit.gear,
        Radar.SERRATE: bool(fit.ai) and kit.ai_sets[fit.ai].serrate,
    }
    heard = frozenset(it for it in sets if emits.get(it))
    kind = Kind(fit.mp(1) + fit.mp(2), grid.NORTH, row.role, row.role is Role.TORPEDO, heard)
    if Radar.NAXOS in sets and kit.conditions.h2s and row.role is not Role.INTRUDER:
        return [(kind, 1 - H2S_SHARE), (kind._replace(heard=heard | {Radar.NAXOS}), H2S_SHARE)]
    return [(kind, 1)]


@lru_cache(maxsize=64)
def redness(kit: Kit) -> dict[Cell, float]:
    """8.1.2: the chance of the red side, given a bomber in each hex or slipped there (16.0)."""
    red, yellow = (columns(kit)[colour] for colour in COLOURS)

    def near(counts: Counter[int], column: int) -> int:
        return 1 + counts[column - 1] + 2 * counts[column] + counts[column + 1]

    return {
        cell: near(red, (at := grid.column(hex_))) / (near(red, at) + near(yellow, at))
        for cell, hex_ in HEX_AT.items()
    }
