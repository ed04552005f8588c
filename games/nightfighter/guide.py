"""Aircraft and radar sets, as their charts give them."""

from collections.abc import Iterator

from games.core.guide import Guide, Piece, piece
from games.core.words import counted, listed
from games.nightfighter.components import Aircraft, AiSet, Equipment, SearchSet
from games.nightfighter.terms import Arc, Grade, Radar

ARCS = {Arc.NARROW: "the line ahead", Arc.WIDE: "the 120° ahead", Arc.HEMI: "the 180° ahead"}
SEARCHES = {
    Radar.SEARCH: ("Ground radar. A miss points towards the nearest bomber", "13.1"),
    Radar.GCI: ("Ground control. A miss plots the nearest bomber to within a hex", "25.1"),
    Radar.MEW: ("Ground control that plots up to five bombers at once", "25.2"),
    Radar.FLENSBURG: ("Homes on tail-warning sets in the 120° ahead", "24.2.3"),
    Radar.NAXOS: ("Homes on bombers with H2S", "24.3.2"),
    Radar.SERRATE: ("Homes on German AI in the 120° ahead", "24.4"),
}


class NightfighterGuide(Guide):
    def components(self) -> Iterator[Piece]:
        pack = self.game.pack
        equipment = pack.rows("equipment", Equipment)
        for row in pack.rows("aircraft", Aircraft):
            fits = [each for each in equipment if each.aircraft == row.name]
            yield piece("unit", row.name, row, "6.0 11.0", _aircraft(row, fits))
        for ai in pack.rows("ai_sets", AiSet):
            yield piece("unit", ai.name, ai, "19.1 19.1.3", _ai(ai), "AI radar")
        for radar in pack.rows("radars", SearchSet):
            does, rule = SEARCHES[radar.kind]
            hexes = counted(radar.value, "hex", "hexes")
            reach = f"A contact means that it finds something within {hexes} of its search."
            yield piece("unit", radar.name, radar, rule, [f"{does}.", reach])


def _aircraft(row: Aircraft, fits: list[Equipment]) -> Iterator[str]:
    yield f"Speed in hexes: {_speed(row.mp)}."
    for height, speed in (("low", row.mp_low), ("high", row.mp_high)):
        if speed and speed != row.mp:
            yield f"At {height} altitude, {_speed(speed)}."
    if row.least_mp > 2:
        yield f"It must fly at least {row.least_mp} hexes."
    guns = {"forward": row.guns, "oblique": row.oblique, "defensive": row.defensive}
    power = [f"{value} {kind}" for kind, value in guns.items() if value is not None]
    yield f"Firepower {listed(power)}.".replace("-", "−") if power else "Unarmed."
    yield "Oblique guns count only when they are fitted." * (row.oblique is not None)
    yield f"Destroyed by {counted(row.damage, 'hit')}."
    yield "A good view: one more die to see a bomber." * row.view
    for grade in Grade:
        if items := [each.item for each in fits if each.grade is grade]:
            yield f"{grade.capitalize()}: {listed(items)}."


def _speed(printed: str) -> str:
    mp = int(printed[0])
    return f"{mp}, or {mp + 1} on even turns" if printed.endswith("*") else str(mp)


def _ai(row: AiSet) -> Iterator[str]:
    yield f"A fighter's own radar, in {row.band} band."
    hexes = counted(row.range, "hex", "hexes")
    yield f"It fixes the nearest bomber within {hexes}, in {ARCS[row.arc]}."
    if row.modifier:
        yield f"Dice to see that bomber: {row.modifier:+}.".replace("-", "−")
    yield "It resists jamming." * row.resistant
    if heard := ["Boozer"] * row.boozer + ["Serrate"] * row.serrate:
        yield f"{listed(heard)} can hear it."


GUIDE = NightfighterGuide
