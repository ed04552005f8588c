"""What the rules need of a pack's tables, taken together, to play every scenario through."""

from games.burning_blue.components import TABLES
from games.burning_blue.pack_checks import charts, forces, geography, scenarios
from games.core.packs import Fault, Pack, PackRules


def check(pack: Pack) -> list[Fault]:
    """Each stage reads only what the stages before it have passed."""
    for stage in (
        (charts.unfilled,),
        (charts.check, geography.check, forces.check, scenarios.check_rows),
        (scenarios.check_each,),
    ):
        if faults := [fault for each in stage for fault in each(pack)]:
            return list(dict.fromkeys(faults))
    return []


RULES = PackRules(
    TABLES,
    {
        ("exits", "box"): ("boxes", "name"),
        ("arcs", "station"): ("places", "name"),
        ("gruppen", "aircraft"): ("aircraft", "name"),
        ("squadrons", "aircraft"): ("aircraft", "name"),
        ("squadrons", "base"): ("places", "name"),
        ("squadrons", "forward"): ("places", "name"),
    },
    check,
)
