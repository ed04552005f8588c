# /// script
# requires-python = ">=3.11"
# dependencies = ["numpy", "shapely"]
# ///
"""Lay out The Bulge's areas round their towns, and write the borders that result.

    uv run scripts/fab_bulge_geography.py

The gazetteer beside this script gives each town's position, and how many kilometres it is moved
to make room for counters. The towns are triangulated, main roads first. Each triangle becomes a
corner where three areas meet, and the corners are eased until the areas are of much the same size.
"""

import csv
import json
import random
from itertools import combinations, pairwise
from pathlib import Path

import numpy as np
import shapely
from fab_bulge_geography_routes import BLOWN, EDGE, EXAMPLES, RESTRICTED, RIVERS, ROADS, TRACKS

ROOT = Path(__file__).resolve().parent.parent
Pair = tuple[int, int]
Corner = tuple[int, ...]
"""The areas that meet there. 0 is the land beyond the map."""

WEST, NORTH = 4.7, 50.85
EASTWARD, SOUTHWARD = 71.3, 111.2  # Kilometres in a degree.
OUTSKIRTS = {1: 5.5, 2: 6.5}
"""How far the map runs beyond one town on its edge, and beyond the gap between two."""
SHORTEST = 5.0
ROOMY = {23: 1.15, 47: 1.25, 35: 1.1, 98: 1.2}
"""Long sieges and long names need more space."""


def pairs(*chains: tuple[int, ...]) -> set[Pair]:
    return {(min(pair), max(pair)) for chain in chains for pair in pairwise(chain)}


def locate() -> dict[int, complex]:
    """In kilometres east and south of the map's corner."""
    with (ROOT / "scripts/fab_bulge_gazetteer.csv").open(encoding="utf-8") as file:
        return {
            int(it["number"]): complex(
                (float(it["longitude"]) - WEST) * EASTWARD + float(it["east"]),
                (NORTH - float(it["latitude"])) * SOUTHWARD - float(it["north"]),
            )
            for it in csv.DictReader(file)
        }


def flat(points: list[complex]) -> list[tuple[float, float]]:
    return [(round(float(it.real), 2), round(float(it.imag), 2)) for it in points]


def triangulate(towns: dict[int, complex]) -> set[Pair]:
    """The edge, roads and tracks, and then the shortest links that cross nothing."""
    land = shapely.Polygon(flat([towns[it] for it in EDGE]))
    wanted = pairs((*EDGE, EDGE[0]), *ROADS, *TRACKS)
    rest = sorted(combinations(towns, 2), key=lambda it: abs(towns[it[0]] - towns[it[1]]))
    links: dict[Pair, shapely.Geometry] = {}
    for pair in [*sorted(wanted), *(it for it in rest if it not in wanted)]:
        line = shapely.LineString(flat([towns[it] for it in pair]))
        if land.covers(line) and not shapely.crosses(line, list(links.values())).any():
            links[pair] = line
        elif pair in wanted:
            raise SystemExit(f"{pair} crosses another route. Move a town in the gazetteer.")
    return set(links)


def surround(area: int, towns: dict[int, complex], links: set[Pair]) -> list[Corner]:
    """An area's corners, clockwise. One on the map's edge has a corner of its own out there."""
    near = [sum(pair) - area for pair in links if area in pair]
    near.sort(key=lambda it: np.angle(towns[it] - towns[area]))
    before = EDGE[EDGE.index(area) - 1] if area in EDGE else None
    ring: list[Corner] = []
    for one, other in pairwise([*near, near[0]]):
        if one == before:
            ring += [(0, area, one), (0, area), (0, area, other)]
        else:
            ring.append((area, one, other))
    return [tuple(sorted(it)) for it in ring]


def first_guess(corner: Corner, towns: dict[int, complex]) -> complex:
    inside = [it for it in corner if it]
    middle = sum(towns[it] for it in inside) / len(inside)
    if corner[0]:
        return middle
    along = sum(
        towns[EDGE[(EDGE.index(it) + 1) % len(EDGE)]] - towns[EDGE[EDGE.index(it) - 1]]
        for it in inside
    )
    return middle - 1j * along / abs(along) * OUTSKIRTS[len(inside)]


def ease(rings: dict[int, list[Corner]], towns: dict[int, complex]) -> dict[Corner, complex]:
    """Even out the sizes, round off the shapes and stretch the short borders."""
    corners = sorted({it for ring in rings.values() for it in ring})
    home = np.array([first_guess(it, towns) for it in corners])
    loops = {area: np.array([corners.index(it) for it in ring]) for area, ring in rings.items()}
    tether = np.array([0.06 if it[0] else 0.5 for it in corners])
    at = home.copy()
    for _ in range(400):
        sizes = {n: (at[it].conj() * np.roll(at[it], -1)).imag.sum() / 2 for n, it in loops.items()}
        usual = sum(sizes.values()) / len(sizes)
        push = (home - at) * tether
        for area, loop in loops.items():
            ahead, behind = np.roll(at[loop], -1) - at[loop], np.roll(at[loop], 1) - at[loop]
            push[loop] += -1j * (ahead - behind) * (ROOMY.get(area, 1) - sizes[area] / usual)
            for side in (ahead, behind):
                push[loop] += side * (0.12 - np.maximum(0, SHORTEST / abs(side) - 1))
        at += 0.08 * push
    return dict(zip(corners, at, strict=True))


def roughen(start: complex, end: complex, name: str, *, river: bool) -> list[complex]:
    """A river meanders, and a border on land only wanders."""
    luck = random.Random(name)
    steps = np.linspace(0, 1, 17)
    sways = (0.04, 0.07, 0.045, 0.015) if river else (0.08, 0.05, 0.025, 0.016, 0.012, 0.01)
    aside = sum(
        luck.choice((-1, 1)) * luck.uniform(0.4, 1) * sway * np.sin(np.pi * wave * steps)
        for wave, sway in enumerate(sways, 1)
    )
    return list(start + (end - start) * (steps + 1j * aside))


def river(one: int, other: int) -> str:
    for name, left, right in RIVERS:
        if (one in left and other in right) or (other in left and one in right):
            return name
    return ""


def outline(ring: list[Corner], corners: dict[Corner, complex]) -> list[tuple[float, float]]:
    points: list[complex] = []
    for ends in pairwise([*ring, ring[0]]):
        start, end = sorted(ends)
        between = sorted(set(start) & set(end))
        line = roughen(corners[start], corners[end], f"{start}{end}", river=bool(river(*between)))
        points += (line if start == ends[0] else line[::-1])[:-1]
    return flat(points)


def write_borders(shapes: dict[int, shapely.Polygon]) -> None:
    roads, examples = pairs(*ROADS), pairs(*EXAMPLES)
    with (ROOT / "games/fab_bulge/data/borders.csv").open("w", encoding="utf-8") as file:
        table = csv.writer(file, lineterminator="\n")
        table.writerow(["one", "other", "road", "river", "restricted", "blown", "source"])
        for pair in combinations(shapes, 2):
            if not shapes[pair[0]].intersection(shapes[pair[1]]).length:
                continue
            road, restricted, blown = ("yes" * (pair in it) for it in (roads, RESTRICTED, BLOWN))
            source = "reported" if pair in examples else "opsroom"
            source = "book" if restricted or blown else source
            table.writerow([*pair, road, river(*pair), restricted, blown, source])


def main() -> None:
    towns = locate()
    links = triangulate(towns)
    rings = {area: surround(area, towns, links) for area in towns}
    corners = ease(rings, towns)
    outlines = {area: outline(ring, corners) for area, ring in rings.items()}
    write_borders({area: shapely.Polygon(it) for area, it in outlines.items()})
    text = json.dumps({"outlines": outlines}, separators=(",", ":"))
    (ROOT / "renderers/fab_bulge/geography.json").write_text(text + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
