"""What the rules need of a pack's tables, taken together, to play every scenario through."""

from games.core.packs import Fault, Pack, PackRules
from games.fab_bulge.components import TABLES
from games.fab_bulge.pack_checks import forces, geography, scenarios


def check(pack: Pack) -> list[Fault]:
    """The scenarios are tried only on components that hold together."""
    return [*geography.check(pack), *forces.check(pack)] or list(scenarios.check(pack))


RULES = PackRules(
    TABLES,
    {
        ("arrivals", "unit"): ("units", "name"),
        ("chits", "unit"): ("units", "name"),
        ("schedule", "chit"): ("chits", "name"),
    },
    check,
)
