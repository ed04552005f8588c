"""The cards that a seat holds, and everyone's once the game is over."""

from games.battle_of_britain.kit import Kit
from games.battle_of_britain.terms import BRITISH, BRITISH_HAND
from games.battle_of_britain.view import BattleView
from games.core.seats import Seat
from games.core.words import counted
from renderers.battle_of_britain import cards, tags
from renderers.battle_of_britain import colours as c
from renderers.battle_of_britain.changes import Changes
from renderers.battle_of_britain.trays import GAP
from renderers.panel import MARGIN, panel
from renderers.sheet import Sheet
from renderers.sprites import Sprite, column, resized, row
from renderers.strips import PHONE_WIDTH

SLIPS = 122
"""Where a line of slips starts."""


def held(view: BattleView) -> list[Seat]:
    """The seat's hands, with the one in use first."""
    british = [BRITISH] * (view.seat == view.defender)
    return british + [seat for seat in view.mode.colours if seat == view.seat]


def own(kit: Kit, view: BattleView, changes: Changes) -> list[Sheet]:
    sheets = []
    for at, hand in enumerate(held(view)):
        german, fresh, faces = hand != BRITISH, changes.drawn(hand), []
        for name in view.hands[hand]:
            face = (cards.small if at else cards.large)(kit.cards[name], german)
            if fresh[name]:
                fresh[name] -= 1
                face = column(face, tags.new(), gap=3)
            faces.append((f"card {name}" if at else f"hand {hand} {name}", face))
        title = "Your German hand, for a later turn" if at else "Your hand"
        words = tags.note(title if faces else "Your hand is empty", c.CHALK)
        sheets.append(panel(PHONE_WIDTH, c.FRAME, [(title, row(tags.owner(hand), words, gap=10))]))
        tallest = max((face.height for _, face in faces), default=0)
        level = [(name, Sprite((face.width, tallest), [(face, 0, 0)])) for name, face in faces]
        sheets.append(panel(PHONE_WIDTH, c.FRAME, level, gap=GAP))
    return sheets


def everyones(kit: Kit, view: BattleView) -> Sheet:
    """A line for each hand, whatever is in it. One that the view lacks is only counted."""
    owners, line = (BRITISH, *view.mode.colours), cards.SLIP[1] + 4
    sheet = Sheet.plain((PHONE_WIDTH, line * len(owners) + GAP), c.FRAME)
    for at, hand in enumerate(owners):
        x, y, names = SLIPS, line * (at + 0.5) + 4, view.hands.get(hand, [])
        sheet.start(f"hand of {hand}", tags.owner(hand), MARGIN, y)
        if not names:
            size = tags.note(counted(view.hand_sizes[hand], "card"), c.CHALK_DIM)
            sheet.start(f"size of {hand}", size, x, y)
        for name in names:
            slip = resized(cards.slip(kit.cards[name], hand != BRITISH), BRITISH_HAND / len(names))
            x = sheet.start(f"hand {hand} {name}", slip, x, y) + 4
    return sheet
