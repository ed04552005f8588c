"""6.4.2: whether any hand of a scenario's chits fits a draw."""

from games.burning_blue import components as rows
from games.burning_blue.forces import mustered
from games.burning_blue.kit import Kit

MOST_TRIES = 300
"""A hand that takes more than this to find would hardly come up in play."""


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
    apart = len({*hexes}) == len(hexes) and erpro <= 1
    return apart and mustered(kit, [chit.chit for chit in hand], ()) is not None
