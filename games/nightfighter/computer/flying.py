"""Chooses each fighter's move, one after another, so that they share out the bombers."""

from collections.abc import Iterator
from dataclasses import replace as changed
from random import Random

from msgspec.structs import replace

from games.core.hexes import Spot
from games.nightfighter.computer.cells import cell_of, span
from games.nightfighter.computer.hazards import Hazards
from games.nightfighter.computer.hunter import PATIENCE, Arrival, Hunter
from games.nightfighter.computer.quarry import Quarry
from games.nightfighter.kit import Kit
from games.nightfighter.pieces import Fighter
from games.nightfighter.plans import Leg, envelope
from games.nightfighter.rules.attack import DECONFLICTION
from games.nightfighter.terms import Skill, Status
from games.nightfighter.view import SortieView

SECOND_FIGHTER = 0.35
"""What a bomber is worth to a fighter when another is already after it."""
CROWDING = 0.02
"""11.1: the cost of each hex by which two fighters are too close to be sure of firing."""
A_TURN, AN_EVASION = 0.006, 0.02
"""The share of its prospects that a fighter will give up for a plainer order."""
WHIM = 0.005
"""The seed decides among moves whose prospects are within this share of one another."""
PLAINNESS = 0.01
"""Added to all prospects, so that an idle fighter too prefers a plain move."""
STATIONS = 50


class Formation:
    """`ends` has each fighter whose move is settled, with its prospects from there."""

    def __init__(self, kit: Kit, view: SortieView, quarry: Quarry, rng: Random) -> None:
        self.kit, self.view, self.quarry, self.rng = kit, view, quarry, rng
        self.ends: dict[str, tuple[Hunter, Arrival]] = {}
        self._hopes: dict[str, float] = {}

    @property
    def prospects(self) -> float:
        return max(self._hopes.values(), default=0)

    def deploy(self) -> dict[str, Spot]:
        """3.2: a station for each fighter that starts on the map."""
        spots = {}
        for fighter in sorted(self.view.fighters.values(), key=lambda it: not it.flying):
            hexes = self.kit.start_hexes(fighter.name)
            tried = self.rng.sample(hexes, min(len(hexes), STATIONS))
            choices = [Spot(hex_, facing) for hex_ in tried for facing in range(6)]
            if fighter.flying:
                choices = [Spot(fighter.hex, fighter.facing)]
            if choices:
                hunter = Hunter(self.kit, self.view, fighter, self.quarry)
                ends = [(hunter, self._arrival(spot), 0.0) for spot in choices]
                spots[fighter.name] = choices[self._settle(fighter, ends)]
        return spots

    def fly(self) -> dict[str, Leg]:
        """A leg for each fighter that has yet to move. A team-mate's is what it is likely to do."""
        view, legs = self.view, {}
        boxed = [it for it in view.own if it.status is Status.WAITING and view.box_open]
        boxed.sort(key=lambda it: it.skill is not Skill.EXPERT)
        flying = sorted((it for it in view.fighters.values() if it.flying), key=self._precedence)
        for fighter in flying + boxed[:1]:
            if self._stays(fighter):
                end = self._arrival(Spot(fighter.hex, fighter.facing))
                self._settle(fighter, [(Hunter(self.kit, view, fighter, self.quarry), end, 0)])
            elif options := list(self._options(fighter)):
                best = self._settle(fighter, [option[1:] for option in options])
                legs[fighter.name] = options[best][0]
        return legs

    def _stays(self, fighter: Fighter) -> bool:
        """17.3.1: it misses this move, or else its pilot has made it."""
        moved = fighter.seat not in self.view.waiting
        return fighter.flying and (moved or fighter.stalled == self.view.turn)

    def _precedence(self, fighter: Fighter) -> tuple[bool, float]:
        """The fighter that is best placed for a marker chooses first."""
        hunter = Hunter(self.kit, self.view, fighter, self.quarry)
        at = cell_of(fighter.hex)
        claims = (
            (fighter.name in marker.tallied_by)
            + (fighter.name in marker.fixed_by)
            + hunter.chase(at + lead.kind.move(self.view.turn), fighter.facing, lead)
            for marker, lead, _ in self.quarry.shown
        )
        return not self._stays(fighter), -max(claims, default=0)

    def _options(self, fighter: Fighter) -> Iterator[tuple[Leg, Hunter, Arrival, float]]:
        """Each move that stays on the map, with a small cost that favours a plain one."""
        kit, turn = self.kit, self.view.turn
        launches = [Spot(hex_, facing) for hex_ in kit.radio_hexes for facing in range(6)]
        dives = sorted({0, min(1, fighter.dives), fighter.dives}) if fighter.flying else [0]
        evasions = [False, True][: 1 + fighter.warned]
        for pace in (Leg(dives=count, evades=evades) for count in dives for evades in evasions):
            shaken = turn if pace.evades else fighter.shaken
            after = replace(fighter, dives=fighter.dives - pace.dives, shaken=shaken)
            hunter, reached = Hunter(kit, self.view, after, self.quarry), set()
            for launch in [None] if fighter.flying else launches:
                leg = changed(pace, launch=launch)
                for course in envelope(kit, turn, fighter, leg).courses():
                    if course.leaves or (course.end, bool(course.turns)) in reached:
                        continue
                    reached.add((course.end, bool(course.turns)))
                    end = self._arrival(course.end, len(course.hexes) + bool(launch), course.turns)
                    fuss = A_TURN * (course.turns + pace.dives) + AN_EVASION * pace.evades
                    yield Leg(course, launch, pace.dives, pace.evades), hunter, end, fuss

    def _arrival(self, spot: Spot, spent: int = 0, turns: int = 0) -> Arrival:
        cell = cell_of(spot.hex)
        barred = self.kit.conditions.deconfliction and any(
            span(end.cell - cell) <= DECONFLICTION for _, end in self.ends.values()
        )
        return Arrival(cell, spot.facing, spent, turns > 0, barred)

    def _settle(self, fighter: Fighter, options: list[tuple[Hunter, Arrival, float]]) -> int:
        """Picks the best, and leaves the others less to find where it is looking."""
        hazards = Hazards(self.kit, self.view, fighter)
        hopes = [hunter.worth(end) for hunter, end, _ in options]
        scores = [
            (hope + PLAINNESS) * (1 - fuss + WHIM * self.rng.random())
            - hazards.cost(end.cell, end.facing)
            - self._crowding(end)
            for hope, (_, end, fuss) in zip(hopes, options, strict=True)
        ]
        best = scores.index(max(scores))
        hunter, end, _ = options[best]
        self.ends[fighter.name], self._hopes[fighter.name] = (hunter, end), hopes[best]
        self.quarry = self._left_by(hunter, end)
        return best

    def _crowding(self, end: Arrival) -> float:
        """11.1: it would also spoil the other fighter's shot."""
        if not self.kit.conditions.deconfliction:
            return 0
        cost = 0.0
        for name, (_, other) in self.ends.items():
            apart = span(other.cell - end.cell)
            cost += CROWDING * max(0, DECONFLICTION + 2 - apart)
            cost += self._hopes[name] ** 2 * (apart <= DECONFLICTION)
        return cost

    def _left_by(self, hunter: Hunter, end: Arrival) -> Quarry:
        it = self.quarry
        if len(self.view.fighters) == 1:
            return it
        worths = [hunter.marker_worth(end, *each) for each in it.shown]
        shown = list(it.shown)
        if any(worths):
            marker, lead, share = shown[at := worths.index(max(worths))]
            shown[at] = (
                marker,
                lead,
                share * SECOND_FIGHTER * (not self.kit.conditions.deconfliction),
            )
            return Quarry(shown, it.unseen, it.leads)
        finds = hunter.finds(end) if hunter.looks else {}
        unseen = {
            kind: {cell: odds * (1 - finds.get(cell, 0)) for cell, odds in places.items()}
            for kind, places in it.unseen.items()
        }
        leads = {
            lead: weight * (1 - hunter.chase(end.cell, end.facing, lead, hidden=True) * PATIENCE)
            for lead, weight in it.leads.items()
        }
        return Quarry(shown, unseen, leads)
