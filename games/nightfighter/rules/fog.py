"""5.1, 16.0: markers come and go, and a bomber that is lost slips aside."""

from collections.abc import Iterable

from games.core.calls import Call, Offer, Picks
from games.core.hexes import Hex, Spot
from games.core.state import Step
from games.nightfighter import grid
from games.nightfighter.grid import AHEAD, LEFT, RIGHT
from games.nightfighter.pieces import Bomber, Marker
from games.nightfighter.rules.choosing import Umpiring
from games.nightfighter.sortie import Sortie
from games.nightfighter.terms import DISPLACEMENT, Role

SIDES = (LEFT, AHEAD, RIGHT)


def sighted(bomber: Marker) -> str:
    """All that a message may say of a bomber. It names no type, and not an intruder as such."""
    return f"bomber in {bomber.hex}{heading(bomber)}"


def heading(bomber: Marker) -> str:
    return f", heading {grid.COMPASS[bomber.facing]}" * (bomber.facing != grid.NORTH)


def take_marker(bomber: Bomber) -> None:
    bomber.lit, bomber.fixed_by, bomber.tallied_by = "", [], []
    bomber.shown, bomber.seen_hits = False, 0


def aside(sortie: Sortie, bomber: Bomber, side: str) -> Hex:
    """17.4.3, 26.3.2: where that displacement leads. If it is blocked, the bomber stays."""
    hex_ = grid.displaced(bomber.hex, bomber.facing, side)
    astray = bomber.role is Role.TORPEDO and grid.column(hex_) not in sortie.kit.lanes
    taken = any(other.hex == hex_ for other in sortie.aloft)
    return bomber.hex if hex_ not in grid.MAP or astray or taken else hex_


def displace(sortie: Sortie, bomber: Bomber, side: str) -> None:
    if (hex_ := aside(sortie, bomber, side)) != bomber.hex:
        bomber.hex = hex_
        bomber.track.append(hex_)


class Fade(Step, tag="fade"):
    """Take off the marker of each bomber that nothing holds any longer."""

    def run(self, sortie: Sortie) -> None:
        lost = [bomber for bomber in sortie.shown if not bomber.held]
        slips = sortie.kit.teaches(DISPLACEMENT)
        for bomber in lost:
            text = f"The {sighted(bomber)} is lost{', and may slip aside' * slips}."
            sortie.announce("lost", text, "16.0" if slips else "10.2")
            sortie.report.lost.append(Spot(bomber.hex, bomber.facing))
            take_marker(bomber)
        if lost and slips:
            sortie.then(Slip(bombers=[bomber.id for bomber in lost]))


class Slip(Umpiring, tag="slip"):
    """16.0: as a corkscrew, but with no roll, no fire and no alert. No old fix comes back."""

    title = "Displacement"

    bombers: list[int]

    def question(self, sortie: Sortie) -> str:
        return "You may move each of these to a rear diagonal, unseen (16.0)."

    def pose(self, sortie: Sortie) -> list[Call]:
        return [
            Call(str(bomber.id), bomber.name, "16.0", tuple(_ways(sortie, bomber)))
            for bomber in map(sortie.bombers.__getitem__, self.bombers)
        ]

    def settle(self, sortie: Sortie, picks: Picks) -> None:
        for number in self.bombers:
            bomber = sortie.bombers[number]
            displace(sortie, bomber, picks[str(number)])
            sortie.confide("slipped", f"{bomber.name} is in {bomber.hex}.", "16.0")


def _ways(sortie: Sortie, bomber: Bomber) -> Iterable[Offer]:
    for side in SIDES:
        hex_ = aside(sortie, bomber, side)
        if side == AHEAD or hex_ != bomber.hex:
            label = "Stay" if side == AHEAD else side.capitalize()
            yield Offer(side, label, hex_, spot=Spot(hex_, bomber.facing))
