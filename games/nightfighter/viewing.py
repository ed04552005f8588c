"""5.0: builds each seat's view up from nothing."""

from games.core.calls import Put
from games.core.seats import Seat
from games.nightfighter.rules.choosing import Asking
from games.nightfighter.rules.fighters import Fly, box_open
from games.nightfighter.rules.radar import Sweeps
from games.nightfighter.sortie import Sortie
from games.nightfighter.terms import UMPIRE
from games.nightfighter.view import Ask, Asked, Sketch, SortieView


def view_of(sortie: Sortie, seat: Seat | None, *, unveiled: bool = False) -> SortieView:
    """It shares pieces with the state, so the caller copies it."""
    view = SortieView(
        **sortie.outline(seat),
        sky=sortie.sky,
        fighters=sortie.fighters,
        markers=[bomber.marker() for bomber in sortie.shown],
        reports=sortie.reports,
        score=sortie.score,
        leader=sortie.question.leader if isinstance(sortie.question, Fly) else sortie.leader,
        box_open=box_open(sortie),
        flare_until=sortie.flare_until,
    )
    if seat == UMPIRE or unveiled or sortie.result:
        view.bombers = [bomber for bomber in sortie.bombers.values() if bomber.hex]
    if seat:
        view.standing = sortie.standing.get(seat, {})
    question = sortie.question
    if seat and seat in sortie.waiting:
        assert isinstance(question, Asking | Put)
        view.ask = (
            Ask(Asked.CALLS, question.docket) if isinstance(question, Put) else question.ask(seat)
        )
    if isinstance(question, Put) and isinstance(sortie.stack[-2], Sweeps):
        view.sketch = Sketch(searches=tuple(sortie.stack[-2].searches))
    return view
