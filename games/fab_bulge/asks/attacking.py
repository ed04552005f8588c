"""The attacker declares all of a phase's battles."""

from functools import partial

from msgspec.structs import replace

from games.core.decisions import Verb
from games.core.orders import Args
from games.core.shapes import PickOne, Shape
from games.fab_bulge import armies, battles, telling
from games.fab_bulge.asks import choices
from games.fab_bulge.asks.fighting import Fighting, Stands
from games.fab_bulge.kit import Kit
from games.fab_bulge.orders import Battle, Stand
from games.fab_bulge.terms import ACTIONS
from games.fab_bulge.view import BulgeView, Part

STANCES = {"press": "Press on whatever the losses", "abort": "Abort rather than lose a second step"}


class Attacking(Fighting):
    """New battles are fought first and then those that are added, unless one is put `first`."""

    title = "Attacks"
    attacking = True

    def __init__(self, kit: Kit, view: BulgeView) -> None:
        super().__init__(kit, view)
        self.declaring = Part.DECLARE in self.parts
        declared = [it.area for it in view.battles]
        self.areas = (
            battles.possible(view.front, self.side, view.fought) if self.declaring else declared
        )
        self.optional = [
            it for it in self.areas if self.declaring and it in view.front.ground.engaged
        ]
        self.example = f"attack {kit.name(self.areas[0])}" + " with artillery" * (
            Part.CHITS in self.parts
        )

    def question(self) -> str:
        if not self.declaring:
            what = "chits" if Part.CHITS in self.parts else "point unit"
            return f"Choose your {what} for the battle in {self.kit.name(self.areas[0])}."
        cost = ", for a Special Action" * self.view.breakthrough
        old = f"You may attack again in an old battle{cost}."
        sentences = {
            "New battles must be fought.": len(self.optional) < len(self.areas),
            old: self._attackable(self.blank()),
            "Give each attack its chits and point unit.": Part.CHITS in self.parts,
            "The first is fought now.": Part.CHITS not in self.parts,
        }
        return " ".join(text for text, wanted in sentences.items() if wanted)

    def blank(self) -> Stands:
        return super().blank() or {it: Stand() for it in self.areas if it not in self.optional}

    def grammar(self) -> list[Verb[Stands]]:
        verbs = [
            Verb(
                "attack",
                "Attack, with chits",
                [self._area, self.chits_shape, self._action],
                self._attack,
                1,
                ("fight",),
            )
        ]
        verbs = (verbs if self.declaring or Part.CHITS in self.parts else []) + self.shared_verbs()
        if self.declaring:
            verbs.append(
                Verb("skip", "Call off an attack", [self._optional], self._skip, 1, ("cancel",))
            )
        if self.view.options["pace"] != "strict":
            verbs += [
                Verb(name, label, [self._declared], partial(self._stance, name), 1)
                for name, label in STANCES.items()
            ]
        first = Verb("first", "Fight a battle first", [self._later], self._first, 0)
        return verbs + [first] * self.declaring

    def describe(self, plan: Stands) -> list[str]:
        kit, lines = self.kit, []
        theirs = {it.area: it.defence for it in self.view.battles}
        for area, stand in plan.items():
            forces, chances = self.summary(plan, area, theirs.get(area, Stand()))
            lines.append(
                f"{self.place(area)}: {forces}{f', by {stand.action}' * bool(stand.action)}."
            )
            lines.append(chances + (f" {STANCES[stand.stance]}." if stand.stance else ""))
        if quiet := [it for it in self._attackable(plan) if it not in plan]:
            lines.append(f"No attack in {telling.places(kit, quiet)}.")
        return (lines or ["No attack."]) + self.footnotes(plan, lines)

    def sketch(self, plan: Stands) -> BulgeView:
        return replace(self.view, battles=[Battle(area, stand) for area, stand in plan.items()])

    def actions(self, plan: Stands, area: int) -> list[str]:
        """8.22"""
        free = self.unclaimed(plan, area, *ACTIONS)
        able = armies.for_blocks(self.kit, self.view.front, self.side, self.blocks(plan, area))
        return [it for it in able if it in free]

    def _refights(self, area: int) -> bool:
        return self.view.breakthrough and area in self.optional

    def _attackable(self, plan: Stands) -> list[int]:
        """The old battles that could be fought."""
        return [it for it in self.optional if not self._refights(it) or self.actions(plan, it)]

    def _area(self, plan: Stands, args: Args) -> Shape:
        areas = [it for it in self.areas if not self._refights(it) or self.actions(plan, it)]
        offered = [self.battle_choice(it, "optional, " * (it in self.optional)) for it in areas]

        def why(area: int) -> str:
            if area in self.areas:
                return (
                    "Fighting there again takes a Special Action for those units, and supply "
                    "(8.22)."
                )
            return (
                "You have no unit in good order in a battle there that is yet to be fought (6.1)."
            )

        bare = [it for it in areas if it in plan and not self.usable(plan, it)]
        return choices.Shortlist(
            "Battle",
            offered,
            "6.1",
            idle=[str(it) for it in bare],
            lead="in",
            leads=("at",),
            unlisted=choices.other_areas(self.kit, why),
        )

    def _action(self, plan: Stands, args: Args) -> Shape | None:
        if not self._refights(area := int(args[0][0])):
            return None
        shape = choices.paying(self.kit, self.actions(plan, area))
        shape.label, shape.lead = "Special Action", "by"
        return shape

    def _attack(self, plan: Stands, args: Args) -> None:
        area = int(args[0][0])
        chits = self.assigned(plan, area, args[1])
        stand = plan.setdefault(area, Stand())
        stand.chits, stand.action = chits, "".join(args[2]) or stand.action

    def _later(self, plan: Stands, args: Args) -> Shape:
        shape = self._declared(plan, args)
        shape.idle = [str(it) for it in plan][:1]
        return shape

    def _declared(self, plan: Stands, args: Args) -> choices.Shortlist:
        return choices.Shortlist(
            "Battle",
            [self.battle_choice(it) for it in plan],
            lead="in",
            leads=("at", "on at", "on in"),
            hint="Name a battle that you have declared.",
        )

    def _optional(self, plan: Stands, args: Args) -> Shape:
        why = choices.other_areas(
            self.kit,
            lambda area: (
                "Only an attack that you chose can be called off: a new battle must be "
                "fought (6.1)."
            ),
        )
        return PickOne(
            "Battle", [self.battle_choice(it) for it in plan if it in self.optional], unlisted=why
        )

    def _first(self, plan: Stands, args: Args) -> None:
        for area in [it for it in plan if it != int(args[0][0])]:
            plan[area] = plan.pop(area)

    def _skip(self, plan: Stands, args: Args) -> None:
        del plan[int(args[0][0])]

    def _stance(self, stance: str, plan: Stands, args: Args) -> None:
        plan[int(args[0][0])].stance = stance
