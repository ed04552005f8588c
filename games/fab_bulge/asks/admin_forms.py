"""How each job of the Admin phase is ordered."""

from typing import NamedTuple

from games.fab_bulge.staffwork import Job

UNIT, AREA, BEYOND, TARGET, CHIT, ASSETS = "unit", "area", "beyond", "target", "chit", "assets"


class Form(NamedTuple):
    """How a job is ordered. `needs` says what it takes, for a refusal."""

    label: str
    parts: tuple[str, ...]
    needs: str
    aliases: tuple[str, ...] = ()


REAR = "an engineer of its army, and a supplied, friendly, uncontested area"
FORMS = {
    Job.REPLACE: Form(
        "Replace a step",
        (UNIT, CHIT),
        "a supplied, reduced unit and a chit for its army and class; only a Special Action "
        "gives an elite step",
    ),
    Job.REBUILD: Form(
        "Rebuild a unit",
        (UNIT, AREA, CHIT),
        "a Rebuild for a one-step unit and a supplied objective, or the division's own "
        "regiment and an entry",
    ),
    Job.RELEASE: Form(
        "Release a reserve division", (UNIT, AREA, CHIT), "its event, and room at entry Y or Z"
    ),
    Job.RALLY: Form(
        "Rally",
        (AREA, CHIT),
        "a Special Action, and a supplied area with disordered units in it or next to it",
    ),
    Job.BLOW: Form("Blow bridges", (AREA, BEYOND, CHIT), f"{REAR} by the bridge", ("demolish",)),
    Job.REPAIR: Form(
        "Repair a bridge",
        (AREA, BEYOND, CHIT),
        f"{REAR} by a blown bridge whose far end you hold or contest",
    ),
    Job.FORTIFY: Form(
        "Build field works", (AREA, CHIT), f"{REAR} with a unit in it", ("dig", "works")
    ),
    Job.ROADBLOCK: Form(
        "Roadblock", (AREA, CHIT), f"{REAR} that is vacant, with terrain of 1 or more", ("block",)
    ),
    Job.GUARD: Form(
        "Defended roadblock",
        (AREA, CHIT),
        f"{REAR} that is vacant, with terrain of 1 or more",
        ("defend", "defended roadblock"),
    ),
    Job.SCOUT: Form(
        "Staff: look at a block",
        (TARGET, CHIT),
        "the staff, and a hidden enemy block",
        ("look", "look at"),
    ),
    Job.RESERVE: Form(
        "Staff: reserve a unit",
        (UNIT, CHIT),
        "the staff, a marker for the zone, and a fit unit out of contact",
    ),
    Job.WAIVE: Form(
        "Staff: let a unit leave its zone",
        (UNIT, CHIT),
        "the German staff, and a supplied unit of an army",
    ),
    Job.POOL: Form("Staff: pool US assets", (AREA, CHIT), "the Allied staff, and a supplied area"),
    Job.DROP: Form(
        "Drop von der Heydte",
        (AREA, CHIT),
        "his chit as it is first drawn, and a vacant Allied landing ground",
        ("heydte",),
    ),
    Job.CONFUSE: Form(
        "Greif: mislead a block", (TARGET, CHIT), "its event, and a US block", ("greif", "mislead")
    ),
    Job.SEIZE: Form(
        "Greif: guard a bridge",
        (AREA, BEYOND, CHIT),
        "its event, and a bridge that stands",
        ("greif bridge",),
    ),
    Job.BODENPLATTE: Form("Bodenplatte", (CHIT,), "its event"),
    Job.INTERDICT: Form("Air: interdict an area", (AREA, CHIT), "an air mission"),
    Job.TRADE: Form(
        "Trade an event for lost assets", (CHIT, ASSETS), "an event, and an eliminated asset"
    ),
}
