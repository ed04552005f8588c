"""Where the raiders are likely to be, worked out from the briefing and each turn's report."""

from dataclasses import replace
from functools import lru_cache
from math import prod
from typing import NamedTuple

import msgspec

from games.core.hexes import Spot
from games.nightfighter import grid
from games.nightfighter.computer import cells, evidence, raid, senses
from games.nightfighter.computer.cells import HEX_AT, STEPS, Cell, cell_of, span
from games.nightfighter.computer.raid import Kind
from games.nightfighter.computer.tracks import Track, gathered
from games.nightfighter.kit import TASK_FORCE, Kit
from games.nightfighter.pieces import Fighter, Fit, Report, Sky
from games.nightfighter.terms import DISPLACEMENT, HOMERS, PILOT, Gear, Radar, Role, Skill
from games.nightfighter.view import SortieView

ASTRAY = 0.02
"""How much less likely a track is to be a sighting's for each hex between them."""


class Night(NamedTuple):
    """What holds all game. `crews` has each fighter's name, fit and skill."""

    kit: Kit
    sky: Sky
    crews: tuple[tuple[str, Fit, Skill], ...]
    alert: bool

    @property
    def sets(self) -> frozenset[Radar]:
        return frozenset(HOMERS[it] for _, fit, _ in self.crews for it in fit.gear if it in HOMERS)


def night_of(kit: Kit, view: SortieView) -> Night:
    crews = tuple((it.name, it.fit, it.skill) for it in view.fighters.values())
    return Night(kit, view.sky, crews, view.option("alert"))


def believe(kit: Kit, view: SortieView) -> list[Track]:
    """A track for each raider, as the fighters are about to move."""
    night, done = night_of(kit, view), [it for it in view.reports if it.turn < view.turn]
    tracks = list(_after(night, tuple(map(msgspec.json.encode, done))))
    if view.turn:
        tracks = _flown(night, tracks, view.reports[-1])
        tracks = _marked(night, tracks, [Spot(it.hex, it.facing) for it in view.markers])
        for it in view.fighters.values():
            if it.flying and not it.spent and Gear.TAIL_WARNING in it.fit.gear:
                tracks = evidence.of_tail_warning(kit, tracks, Spot(it.hex, it.facing), it.warned)
    return _coloured(kit, tracks)


@lru_cache(maxsize=64)
def _after(night: Night, past: tuple[bytes, ...]) -> tuple[Track, ...]:
    """The tracks at the end of those turns, whose reports are encoded to be the cache's key."""
    kit, sky = night.kit, night.sky
    if not past:
        return tuple(Track(late=late) for late in raid.schedule(kit))
    report = msgspec.json.decode(past[-1], type=Report)
    before = _after(night, past[:-1])
    tracks = _flown(night, list(before), report)
    for search in report.searches:
        tracks = evidence.of_search(kit, tracks, search, report.fighters.get(search.fighter))
    early = [_lost_in_flight(kit, it, report) for it in before]
    for spot in report.lost:
        if spot not in early:
            at, track = _sighted(night, tracks, spot)
            engaged = night.alert and spot in report.fighters.values()
            tracks[at] = _slipped(kit, _alerted(track) if engaged else track)
    for hex_ in report.kills:
        facing = next((it.facing for it in report.fighters.values() if it.hex == hex_), grid.NORTH)
        at, track = _sighted(night, tracks, Spot(hex_, facing))
        tracks[at] = Track(gone=1, lean=track.lean)
        report.lost.append(Spot(hex_, facing))  # It too may have held a light or an AI set.
    tracks = evidence.of_zones(kit, sky, _marked(night, tracks, report.seen), report)
    for name, fit, skill in night.crews:
        if name in report.fighters:
            fighter = Fighter(name=name, number=1, seat=PILOT, fit=fit, skill=skill)
            tracks = evidence.of_looking(kit, sky, tracks, fighter, report)
    return tuple(_leaning(kit, track) for track in tracks)


def _flown(night: Night, tracks: list[Track], report: Report) -> list[Track]:
    """7.2, 8.2, 26.3: after the bombers' move and entry."""
    kit, turn = night.kit, report.turn
    ships = senses.zone_cells(kit, *[TASK_FORCE] * kit.conditions.task_force)
    flown = []
    for track in tracks:
        if _lost_in_flight(kit, track, report):
            track = _slipped(kit, track)
        guesses = []
        for kind, places in track.aloft.items():
            move, launched = kind.move(turn), kind._replace(armed=False)
            if kind.role is Role.INTRUDER:  # 27.2.2: it sidesteps towards a fighter.
                places = _slipped(kit, Track({kind: places})).aloft[kind]
            guesses += [
                (launched if cell in ships else kind, cell, odds)
                for start, odds in places.items()
                if (cell := start + move) in HEX_AT
            ]
        late = dict(track.late)
        if due := late.pop(turn, 0):
            entrants = Track(raid.entering(kit, turn % 2, night.sets))
            guesses += [(kind, cell, odds * due) for kind, cell, odds in entrants]
        gone = max(0.0, 1 - sum(late.values()) - sum(odds for _, _, odds in guesses))
        flown.append(Track(gathered(guesses), late, gone, lean=track.lean))
    return flown


def _lost_in_flight(kit: Kit, track: Track, report: Report) -> Spot | None:
    """14.2.3: where a lit bomber was lost, as it flew out of its zone and before any search."""
    zone = "" if track.marked is None else kit.zone_of(HEX_AT[track.marked])
    if track.marked is None or zone not in (*kit.searchlights, *kit.flares):
        return None
    kind = max(track.aloft, key=lambda kind: kind.halves)
    for flown in range(1, kind.mp(report.turn) + 1):
        hex_ = HEX_AT.get(track.marked + flown * STEPS[kind.facing])
        if hex_ and kit.zone_of(hex_) != zone and Spot(hex_, kind.facing) in report.lost:
            return Spot(hex_, kind.facing)
    return None


def _slipped(kit: Kit, track: Track) -> Track:
    """16.0"""
    if not kit.teaches(DISPLACEMENT):
        return replace(track, marked=None)
    guesses = (
        (kind, each, odds / 3) for kind, at, odds in track for each in cells.slips(at, kind.facing)
    )
    return replace(track, aloft=gathered(guesses), marked=None)


def _alerted(track: Track) -> Track:
    """28.2"""
    guesses = (
        (kind._replace(halves=kind.halves + extra), cell, odds / 2)
        for kind, cell, odds in track
        for extra in (0, 1)
    )
    return replace(track, aloft=gathered(guesses))


def _marked(night: Night, tracks: list[Track], spots: list[Spot]) -> list[Track]:
    tracks = list(tracks)
    for spot in spots:
        at, track = _sighted(night, tracks, spot)
        tracks[at] = track
    return tracks


def _sighted(night: Night, tracks: list[Track], spot: Spot) -> tuple[int, Track]:
    """The unmarked track that best explains a marker, and that track pinned to it."""
    at = cell_of(spot.hex)

    def kinds(track: Track) -> dict[Kind, float]:
        return {
            kind: sum(odds * ASTRAY ** span(cell - at) for cell, odds in places.items())
            * (1 if kind.facing == spot.facing or kind.role is Role.INTRUDER else ASTRAY**2)
            for kind, places in track.aloft.items()
        }

    fits = [kinds(track) if track.marked is None else {} for track in tracks]
    best = max(
        range(len(tracks)), key=lambda it: (tracks[it].marked is None, sum(fits[it].values()))
    )
    found = fits[best] or kinds(Track(raid.entering(night.kit, 0, night.sets)))
    whole = sum(found.values())
    aloft = gathered(
        (it._replace(facing=spot.facing), at, odds / whole) for it, odds in found.items()
    )
    return best, _leaning(night.kit, Track(aloft, marked=at))


def _leaning(kit: Kit, track: Track) -> Track:
    """8.1.2. It keeps the lean that it had once it has probably left."""
    if track.gone > 0.1 or not track.aloft:
        return track
    redness = raid.redness(kit)
    red = track.absent / 2 + sum(odds * _red(redness, kind, cell) for kind, cell, odds in track)
    return replace(track, lean=red / (1 - red))


def _red(redness: dict[Cell, float], kind: Kind, cell: Cell) -> float:
    return 0.5 if kind.role is Role.DROPPER else redness[cell]


def red_chance(tracks: list[Track]) -> float:
    lean = prod(track.lean for track in tracks)
    return lean / (1 + lean)


def tinted(kit: Kit, track: Track, red: float) -> Track:
    """With its columns weighed by the chance that the chits are read on their red side."""
    redness = raid.redness(kit)

    def likelihood(kind: Kind, cell: Cell) -> float:
        share = _red(redness, kind, cell)
        return 2 * (red * share + (1 - red) * (1 - share))

    return track.given(likelihood)


def _coloured(kit: Kit, tracks: list[Track]) -> list[Track]:
    return [
        tinted(kit, track, red_chance([it for it in tracks if it is not track]))
        if track.aloft and track.marked is None
        else track
        for track in tracks
    ]
