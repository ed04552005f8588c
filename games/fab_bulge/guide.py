"""Blocks and chits, as printed. Nothing here says where a block is, or what it has lost."""

from collections.abc import Iterator
from typing import Any, ClassVar

from games.core.decisions import Decision
from games.core.guide import Guide, Piece, piece
from games.core.words import counted
from games.fab_bulge.asks.moving import Moving
from games.fab_bulge.components import Chit, Unit
from games.fab_bulge.terms import LARGE, PIPS, ROOTED, TROOPS, Kind, Motion, Trait

GUNFIRE = "In a battle it rolls one die before the troops fire, and takes no hits."
BATTALION = "In a battle it fires, and takes a hit, as one more step."
BLOCKING = "It never moves. Alone it must be fought, and with units it is one more step."
ACTION = "It adds a step, rallies, withdraws, reinforces, exploits or attacks again."
REPLACEMENT = "In Admin it adds a step to a supplied unit of its army and arm, but no elite step."
REBUILD = "In Admin it returns a lost one-step unit of its arm to an objective, or adds a step."
CHITS = {
    Kind.ARTILLERY: (GUNFIRE, "6.23 16.12"),
    Kind.ROCKETS: (GUNFIRE, "6.23 16.12"),
    Kind.INFANTRY: (BATTALION, "6.32"),
    Kind.ARMOUR: (f"{BATTALION} It is armour.", "6.32"),
    Kind.ENGINEER: (
        f"In Admin it works on bridges, field works or a roadblock. {BATTALION}",
        "4.3 6.33",
    ),
    Kind.PARATROOPS: ("When first drawn it may drop behind the lines, to block a road.", "16.11"),
    Kind.GARRISON: (BLOCKING, "16.21"),
    Kind.TASK_FORCE: (f"It is placed in Reinforcement. {BLOCKING}", "16.22"),
    Kind.FUEL: ("It pays for one move of over 3 MP, or a strategic move.", "16.13"),
    Kind.BID_FUEL: ("Fuel that was won in the bid for sides, for one use.", "16.13 18.2"),
    Kind.STAFF: ("In Admin it can add an infantry step, look at a block or make a reserve.", "8.3"),
    Kind.COMMAND: (f"A Special Action that comes back every turn. {ACTION}", "8.2"),
    Kind.ACTION: (f"A Special Action for its own army, used once. {ACTION}", "8.2"),
    Kind.INFANTRY_STEP: (REPLACEMENT, "17.31"),
    Kind.ARMOUR_STEP: (REPLACEMENT, "17.32"),
    Kind.INFANTRY_REBUILD: (REBUILD, "17.22"),
    Kind.ARMOUR_REBUILD: (REBUILD, "17.22"),
    Kind.REGIMENT: ("In Admin it adds a step to its division, or brings it back.", "17.23"),
    Kind.RELEASE: ("In Admin it brings on its division from the strategic reserve.", "17.13"),
    Kind.GREIF_UNIT: ("It may hold one US unit to a move of one area.", "17.11"),
    Kind.GREIF_BRIDGE: ("It makes one bridge hard to blow.", "17.12"),
    Kind.BODENPLATTE: ("Each Available air mission may be lost, or go back in the cup.", "17.14"),
    Kind.AIR: ("Used once: to help in a battle, slow the Germans or supply a pocket.", "17.21"),
    Kind.DELAY: ("It does nothing but use up a draw.", "17.34"),
}
TRAITS = {
    Trait.DASH: "With the option peiper, it can once exploit with a full move.",
    Trait.RUSE: "With the option brigade, it may disorder its first enemy.",
    Trait.ENDURANCE: "With the option airborne, its morale ignores lack of supply.",
}


class BulgeGuide(Guide):
    decimal = True
    parted: ClassVar = {Moving.__name__: tuple(each.name for each in Motion)}

    def subjects(self, decision: Decision[Any]) -> Iterator[str]:
        """Each phase of movement has a topic of its own."""
        if isinstance(decision, Moving):
            yield decision.motion.name
        yield from super().subjects(decision)

    def components(self) -> Iterator[Piece]:
        for unit in self.game.pack.rows("units", Unit):
            also = f"{unit.short},{unit.aliases}"
            yield piece("unit", unit.name, unit, "2.3 6.27", _unit(unit), also)
        for chit in self.game.pack.rows("chits", Chit):
            does, rules = CHITS[chit.kind]
            quality = f"It is {chit.quality}." * (chit.kind in (*TROOPS, *ROOTED))
            yield piece("card", chit.name, chit, rules, [does, quality])


def _unit(row: Unit) -> Iterator[str]:
    moves = "Armour, with 6 MP" if row.arm.armour else "Infantry, with 3 MP"
    yield f"{row.army.nation} {row.arm}, of {row.army}. {moves}."
    qualities = ", ".join(PIPS[step] for step in row.steps)
    order = ", from full strength down" * (len(row.steps) > 1)
    yield f"{counted(len(row.steps), 'step')}{order}: {qualities}."
    yield "Its loss is 1 VP to the enemy." * (len(row.steps) >= LARGE)
    yield TRAITS[row.trait] if row.trait else ""


GUIDE = BulgeGuide
