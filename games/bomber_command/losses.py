"""9.9.1: the night's losses as a seat knows them. A Mosquito is only a claim until it is home."""

from games.bomber_command.terms import RaidKind
from games.bomber_command.view import NightView, RaidBox
from games.core.words import counted


def unconfirmed(box: RaidBox) -> bool:
    return box.kind is RaidKind.MOSQUITO and not box.recovered


def claims(view: NightView) -> int:
    """Those on raids that this seat knows to be Mosquitos."""
    if view.raids:
        flying = (raid for raid in view.raids if not raid.recovered)
        return sum(raid.losses for raid in flying if raid.plot.kind is RaidKind.MOSQUITO)
    return sum(box.losses or 0 for box in view.boxes if unconfirmed(box))


def bombers(view: NightView) -> int:
    return view.bombers_lost - claims(view)


def in_words(view: NightView) -> list[str]:
    """Under 12.5 only Britain knows which raid was hit, and so which losses are claims."""
    blind = view.options.get("fog") == "on" and not view.raids and not view.closing
    doubt = " (claims included)" * (blind and bombers(view) > 0)
    fighters = counted(view.score.fighters_lost, "fighter")
    facts = [f"lost: {counted(bombers(view), 'bomber')}{doubt}, {fighters}"]
    return facts + [f"claimed: {counted(claims(view), 'Mosquito')}"] * bool(claims(view))
