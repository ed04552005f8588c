"""2.1, 4.22: chits going from box to box."""

from bisect import insort

from games.fab_bulge.front import Front
from games.fab_bulge.kit import Kit
from games.fab_bulge.terms import RECYCLED, Kind


def shift(chit: str, source: list[str], target: list[str]) -> None:
    source.remove(chit)
    insort(target, chit)


def take(kit: Kit, front: Front, chit: str) -> None:
    """Out of the Available box, and into play."""
    front.ground.boxes[kit.owner(chit)].available.remove(chit)


def discard(kit: Kit, front: Front, chit: str, *, lost: bool = False) -> None:
    """Out of play: an asset is Used unless it is `lost`, and an event is gone for good."""
    boxes = front.ground.boxes[kit.owner(chit)]
    returns = not lost and kit.kind(chit) in (*RECYCLED, Kind.COMMAND)
    insort(boxes.used if returns else boxes.eliminated, chit)


def spend(kit: Kit, front: Front, chit: str) -> None:
    take(kit, front, chit)
    discard(kit, front, chit)
