"""Aircraft, squadrons, Gruppen and raid chits, as printed. Nothing here says which are in play."""

from collections import Counter
from collections.abc import Iterator

from games.burning_blue.components import Aircraft, Chit, Gruppe, Squadron, force, names
from games.burning_blue.terms import Size
from games.core.guide import Guide, Piece, piece
from games.core.words import counted, listed

MINUTES_A_TURN = 5
DIVES = {"no": "", "yes": "It can dive-bomb.", "small": "It can dive-bomb convoys and RDF."}


class BurningBlueGuide(Guide):
    def components(self) -> Iterator[Piece]:
        pack, titles = self.game.pack, {each.id: each.title for each in self.game.scenarios}
        types = {row.name: row for row in pack.rows("aircraft", Aircraft)}
        for row in types.values():
            yield piece("unit", row.name, row, "13.4 17.1", _aircraft(row))
        squadrons: dict[str, list[Squadron]] = {}
        for posting in pack.rows("squadrons", Squadron):
            squadrons.setdefault(posting.name, []).append(posting)
        for name, postings in squadrons.items():
            lines = (f"{titles[each.scenario]}: {_posting(each)}." for each in postings)
            title = f"{name} {'Flight' if postings[0].scout else 'Squadron'}"
            yield piece("unit", title, postings[0], "3.2 10.1.2", lines, f"{name},{name} Sqn")
        for unit in pack.rows("gruppen", Gruppe):
            base = f", based at {unit.base}" * bool(unit.base)
            what = f"A {unit.size} of {unit.aircraft}s in Luftflotte {unit.fleet}{base}."
            shown = unit.name + f" {unit.size}" * (unit.name in types)
            yield piece("unit", shown, unit, "13.4 17.1", [what, *_aircraft(types[unit.aircraft])])
        for chit in pack.rows("chits", Chit):
            name = f"Raid chit {chit.chit} ({titles[chit.scenario]})"
            yield piece(
                "card", name, chit, "6.4.2 20.1", _chit(chit), f"{chit.chit},chit {chit.chit}"
            )


def _aircraft(row: Aircraft) -> Iterator[str]:
    if row.bomber:
        yield f"A {row.column} bomber."
    else:
        yield f"Rating {row.rating}, or {row.small_rating} as a flight or Staffel."
        yield f"Fuel for {row.endurance * MINUTES_A_TURN} minutes."
    thin = f" Its rating is 1 less from angels {row.thin_air} up." if row.thin_air else ""
    yield f"Ceiling angels {row.ceiling}.{thin}"
    yield DIVES[row.dives]
    yield "It keeps its bombs when intercepted." * row.keeps_bombs


def _posting(row: Squadron) -> str:
    facts = [f"{row.aircraft}s at {row.base}"]
    facts += [f"forward to {row.forward}"] * bool(row.forward)
    facts += [f"{'VHF' if row.vhf else 'HF'} radio"]
    return ", ".join(facts + ["in vics"] * row.vic + ["green"] * row.green)


def _chit(row: Chit) -> Iterator[str]:
    aim = listed(names(row.targets)) or "none, since it is a Freie Jagd, of fighters alone"
    yield f"Target: {aim}{f', or else {row.alternate}' * bool(row.alternate)}."
    for task, cell in (("Bombing", row.bombers), ("Fighters", row.fighters)):
        units = [
            f"{counted(count, size, 'Gruppen' if size is Size.GRUPPE else 'Staffeln')} of {kind}s"
            for (size, kind), count in Counter(force(cell)).items()
        ]
        yield f"{task}: {listed(units)}." * bool(units)
    yield f"Luftflotte {row.fleet}. It adds {row.vp} VP to the score that the Luftwaffe must beat."
    yield f"It counts {row.response_flights / 2:g} towards the RAF's response level."


GUIDE = BurningBlueGuide
