"""7.0: bombers fly straight on, and the searchlights try to stay with them."""

from games.core.calls import Call, Picks
from games.core.dice import Modifier
from games.core.hexes import Hex
from games.core.state import Step
from games.nightfighter import grid
from games.nightfighter.grid import AHEAD, TURNS
from games.nightfighter.pieces import Bomber
from games.nightfighter.rules import naval
from games.nightfighter.rules.choosing import Piloting
from games.nightfighter.rules.fog import Fade, displace, heading, sighted, take_marker
from games.nightfighter.rules.searchlights import can_fix, holds_a_fix
from games.nightfighter.sortie import Sortie
from games.nightfighter.terms import Role, Status

HANDOFF_DICE = 4


class BomberPhase(Step, tag="bomber phase"):
    """7.2.1: nearest the exit first."""

    def run(self, sortie: Sortie) -> None:
        bombers = [bomber for bomber in sortie.aloft if bomber.role is not Role.INTRUDER]
        bombers.sort(key=lambda bomber: -grid.row(bomber.hex))
        sortie.then(*(Advance(bomber=bomber.id) for bomber in bombers))


class Advance(Step, tag="advance"):
    """7.1, 7.2: a bomber flies all of its MP. An intruder is given its `moves` and `sidestep`.

    A move is broken off for a handoff, and this step then holds the rest of it.
    """

    bomber: int
    moves: list[str] | None = None
    sidestep: str = AHEAD

    def run(self, sortie: Sortie) -> None:
        bomber = sortie.bombers[self.bomber]
        if self.moves is None:
            bomber.spent = _speed(sortie, bomber)
            self.moves = [AHEAD] * bomber.spent
        start = bomber.hex
        displace(sortie, bomber, self.sidestep)
        self.sidestep = AHEAD
        while self.moves and not _out_of_its_light(sortie, bomber):
            move = self.moves.pop(0)
            if move in TURNS:
                bomber.facing = (bomber.facing + TURNS[move]) % 6
            elif not _onward(sortie, bomber):
                return
        if _out_of_its_light(sortie, bomber):
            sortie.then(Handoff(bomber=bomber.id), Fade(), self)
            return
        if bomber.shown and bomber.hex != start:
            text = f"The bomber in {start} flies on to {bomber.hex}{heading(bomber)}."
            sortie.announce("flew on", text, minor=True)
        naval.end_move(sortie, bomber)


def _speed(sortie: Sortie, bomber: Bomber) -> int:
    """28.2: an alert bomber hurries, unless that would leave it on another."""
    usual = naval.mp(bomber, sortie.turn)
    fast = naval.mp(bomber, sortie.turn, hurrying=bomber.alert and sortie.option("alert"))
    end: Hex = bomber.hex
    for _ in range(fast):
        end = grid.step(end, bomber.facing) if end in grid.MAP else end
    return usual if any(other.hex == end for other in sortie.aloft) else fast


def _onward(sortie: Sortie, bomber: Bomber) -> bool:
    """7.2.2: false if it has left the map, which is told only if it had a marker."""
    hex_ = grid.step(bomber.hex, bomber.facing)
    if hex_ in grid.MAP:
        bomber.hex = hex_
        bomber.track.append(hex_)
        return True
    if bomber.shown:
        sortie.announce("escaped", f"A bomber leaves the map from {bomber.hex}.", "7.2.2")
    sortie.confide("left", f"{bomber.name} leaves the map.", "7.2.2")
    bomber.status = Status.LEFT
    take_marker(bomber)
    return False


def _out_of_its_light(sortie: Sortie, bomber: Bomber) -> bool:
    return bool(bomber.lit) and sortie.kit.zone_of(bomber.hex) != bomber.lit


class Handoff(Piloting, tag="handoff"):
    """14.2.3, 14.2.4: a lit bomber has left its zone. Flares take no handoff (14.3)."""

    title, subject = "Handoff", "handoff"

    bomber: int

    def question(self, sortie: Sortie) -> str:
        return f"The lit {sighted(sortie.bombers[self.bomber])} has entered another zone."

    def pose(self, sortie: Sortie) -> list[Call]:
        zone = sortie.kit.zone_of(sortie.bombers[self.bomber].hex)
        if not can_fix(sortie, zone) or holds_a_fix(sortie, zone):
            return []
        return self.roll_or_not(sortie, f"Handoff to zone {zone}", "14.2.4")

    def settle(self, sortie: Sortie, picks: Picks) -> None:
        bomber = sortie.bombers[self.bomber]
        old, zone, bomber.lit = bomber.lit, sortie.kit.zone_of(bomber.hex), ""
        if picks.get("roll") != "roll":
            text = f"The {sighted(bomber)} has flown out of zone {old}'s light."
            sortie.announce("unlit", text, "14.2.3", minor=True)
            return
        roll = sortie.roll_pool([Modifier(HANDOFF_DICE, "handoff")])
        bomber.lit = zone if bomber.number in roll.dice else ""
        does = "takes over" if bomber.lit else "fails to take over"
        sortie.announce("handoff", f"Zone {zone} {does} the {sighted(bomber)}.", "14.2.4", roll)
