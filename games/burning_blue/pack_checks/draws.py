"""6.4.2: whether a scenario's chits can be supplied, alone and together."""

from collections import Counter
from collections.abc import Sequence

from games.burning_blue import components as rows
from games.burning_blue.kit import Kit
from games.burning_blue.terms import Size, Value

MOST_TRIES = 5000
"""A draw that takes more than this to find would hardly come up in play."""


def shortfall(kit: Kit, chits: Sequence[rows.Chit]) -> list[str]:
    """The aircraft of which these chits want more than their Luftflotten have (4.2.1)."""
    wanted: Counter[tuple[str, int]] = Counter()
    for chit in chits:
        for size, aircraft in kit.force(f"{chit.bombers},{chit.fighters}"):
            wanted[aircraft, chit.fleet] += size.sixths

    def lacks(aircraft: str, fleets: set[int]) -> bool:
        return sum(wanted[aircraft, fleet] for fleet in fleets) > sum(
            Size(it.size).sixths
            for it in kit.gruppen.values()
            if it.aircraft == aircraft
            and (it.fleet in fleets or (it.transfer and kit.conditions.transfers))
        )

    types = sorted({aircraft for aircraft, _ in wanted})
    return [each for each in types if any(lacks(each, fleets) for fleets in ({2}, {3}, {2, 3}))]


def staffeln(kit: Kit, chit: rows.Chit) -> int:
    """3.3.2: the counters that it needs, with those split off to cover its targets."""
    bombers = kit.force(chit.bombers)
    uncovered = max(0, len(rows.names(chit.targets)) - len(bombers))
    named = sum(size is Size.STAFFEL for size, _ in bombers + kit.force(chit.fighters))
    return named + 3 * -(-uncovered // 2)


def can_draw(kit: Kit, draw: rows.Draw) -> bool:
    chits = sorted(kit.chits.values(), key=lambda chit: -chit.vp)
    tries = iter(range(MOST_TRIES))

    def extends(hand: list[rows.Chit], start: int) -> bool:
        worth, room = sum(chit.vp for chit in hand), draw.most_chits - len(hand)
        if draw.least_chits <= len(hand) and draw.least_vp <= worth:
            return True
        return any(
            next(tries, None) is not None
            and _agree(kit, [*hand, chit])
            and extends([*hand, chit], at + 1)
            for at, chit in enumerate(chits[start:] if room else (), start)
            if worth + chit.vp <= draw.most_vp and worth + room * chit.vp >= draw.least_vp
        )

    return extends([], 0)


def _agree(kit: Kit, hand: list[rows.Chit]) -> bool:
    hexes = [
        spot for chit in hand for spot in {*map(kit.board.spot, kit.board.named(chit.targets))}
    ]
    erpro = sum(
        any(kit.aircraft[name].keeps_bombs for _, name in kit.force(chit.bombers)) for chit in hand
    )
    return (
        len({*hexes}) == len(hexes)
        and erpro <= 1
        and sum(staffeln(kit, chit) for chit in hand) <= kit.values[Value.STAFFELN]
        and not shortfall(kit, hand)
    )
