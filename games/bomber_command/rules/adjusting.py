"""10.5, 10.5.2: errors, accuracy and fires."""

from collections import Counter

from games.bomber_command import conditions, fires
from games.bomber_command.asks.shifts import ShiftPlan, shift_in_words
from games.bomber_command.card_types import Effect
from games.bomber_command.cards import use_of
from games.bomber_command.fires import Conversion
from games.bomber_command.night import Moment, Night
from games.bomber_command.pieces import Method, Play, Shift
from games.bomber_command.rules.windows import CardQuery, handles, open_window, played
from games.bomber_command.terms import (
    BRITISH,
    COUNTRYSIDE,
    DOWNFALL,
    GERMAN,
    NATION,
    Signature,
    Terrain,
)
from games.bomber_command.view import Ask, Asked, When
from games.core.seats import Seat
from games.core.state import Step
from games.core.words import counted

POINTS = 2  # 10.5.2: what each condition is worth.
FOLLOW_UP_FIRES = 2


def _tally(night: Night, what: str, terms: dict[str, int]) -> int:
    total = sum(terms.values())
    why = ", ".join(f"{points} for {reason}" for reason, points in terms.items() if points)
    night.announce(what, f"Shifts for {what}: {why or 'none'}.", "10.5.2")
    return total


def _move(night: Night, seat: Seat, shifts: list[Shift]) -> None:
    for shift in shifts:
        fires.move(night.bombing, shift)
    if shifts:
        times = Counter(map(shift_in_words, shifts))
        moves = "; ".join(move + f" (×{n})" * (n > 1) for move, n in times.items())
        night.announce("shifted", f"{NATION[seat]} moves bombs: {moves}.", "10.5.1")


class CountErrors(Step, tag="count errors"):
    def run(self, night: Night) -> None:
        assert night.resolving is not None
        disruption = night.raids[night.resolving.raid].disruption
        signature = night.kit.cities[night.bombing.city].signature
        terms = {
            "poor visibility": POINTS * (night.sky.visibility < 0),
            "a poor radar signature": POINTS * (signature is Signature.POOR),
            f"{disruption} disruption": fires.errors_from(disruption),
        }
        night.bombing.errors = _tally(night, "errors", terms)
        night.then(CountAccuracy())
        if night.bombing.errors or night.decks[GERMAN].hand:
            night.moments.append(Moment(When.ERRORS))
            night.then(Errors(seats=[GERMAN]))


class Errors(CardQuery, tag="errors"):
    def ask(self, night: Night, seat: Seat) -> Ask:
        return Ask(Asked.ERRORS, leftover=self.rest)

    def carry_out(self, night: Night, plan: ShiftPlan) -> None:
        night.moments.pop()
        _move(night, GERMAN, plan.shifts)


class CountAccuracy(Step, tag="count accuracy"):
    def run(self, night: Night) -> None:
        bombing = night.bombing
        signature = night.kit.cities[bombing.city].signature
        moon = conditions.moonlit(night.sky, night.turn) and bombing.method is Method.NEWHAVEN
        terms = {
            "late-war methods": night.scenario == DOWNFALL,
            "good visibility": night.sky.visibility > 0,
            "a good radar signature": signature is Signature.GOOD,
            "moonlight": moon,
            "the first raid's fires": fires.fires_in(bombing) >= FOLLOW_UP_FIRES,
        }
        bombing.accuracy = _tally(
            night, "accuracy", {why: POINTS * it for why, it in terms.items()}
        )
        night.moments.append(Moment(When.ACCURACY))
        night.then(Fires(seats=[BRITISH]), Firestorms())


class Fires(CardQuery, tag="fires"):
    """In a conversion window it asks again for the conversions alone."""

    def ask(self, night: Night, seat: Seat) -> Ask:
        return Ask(Asked.FIRES, leftover=self.rest)

    def carry_out(self, night: Night, plan: ShiftPlan) -> None:
        night.moments.pop()
        _move(night, BRITISH, plan.shifts)
        night.bombing.piles.pop(COUNTRYSIDE, None)
        _creep_back(night)
        night.then(Convert(list(fires.burn(night.kit, night.bombing, plan.fires).conversions)))


class Convert(Step, tag="convert"):
    """10.5.3: one conversion at a time, each open to cards."""

    todo: list[Conversion]

    def run(self, night: Night) -> None:
        if self.todo:
            moment = Moment(When.CONVERSION, area=self.todo[0].area)
            open_window(night, moment, GERMAN, Ignite(self.todo))


class Ignite(Step, tag="ignite"):
    """A card that changes when creepback comes sends the rest back to Britain."""

    todo: list[Conversion]

    def run(self, night: Night) -> None:
        bombing, moment = night.bombing, night.moments.pop()
        first, *rest = self.todo
        changed = bool(played(moment, Effect.CREEPBACK))
        doused = len(played(moment, Effect.STOP_FIRE))
        if not (changed and _creep_back(night) and first.area == bombing.ti):
            lit = first.fires - doused
            fires.convert(bombing, Conversion(first.area, first.he, first.incendiaries, lit))
            terrain = night.kit.city_map(bombing.city).terrain(first.area)
            burning = counted(bombing.pile(first.area).fires, "fire")
            text = f"Area {first.area} ({terrain}) now has {burning}."
            if not lit:
                text = f"The new fire in area {first.area} ({terrain}) is put out."
            night.announce("fire", text, "10.5.3", minor=True)
            _creep_back(night)
        if not changed and not (doused and first.area == bombing.ti):
            night.then(Convert(rest))
        elif fires.burn(night.kit, bombing).conversions:
            night.moments.append(Moment(When.CONVERSION))
            night.then(Fires(seats=[BRITISH]))


def _creep_back(night: Night) -> int:
    """10.5.4"""
    moved, approach = fires.creep_back(night.bombing), night.bombing.approach
    if moved:
        where = f"area {approach}" if approach else "the countryside"
        night.announce("creepback", f"Creepback: {counted(moved, 'bomb')} to {where}.", "10.5.4")
    return moved


class Firestorms(Step, tag="firestorms"):
    """10.5.5, 10.6, and the end of the raid's bombing."""

    def run(self, night: Night) -> None:
        bombing, city = night.bombing, night.kit.city_map(night.bombing.city)
        for area, pile in sorted(bombing.piles.items()):
            burning = pile.fires + pile.old_fires
            ripe = pile.fires and burning >= fires.FIRESTORM_FIRES and not pile.firestorm
            if ripe and city.terrain(area) is Terrain.CENTRE and not night.sky.bad:
                roll = night.roll(2)
                pile.firestorm = roll.total < burning
                pile.fires += burning * pile.firestorm
                outcome = f"a firestorm doubles them to {2 * burning}" * pile.firestorm
                text = f"Area {area} has {burning} fires: {outcome or 'no firestorm'}."
                night.announce("firestorm", text, "10.5.5", roll)
        burning, vp = fires.fires_in(bombing), fires.score(night.kit, bombing)
        text = f"{bombing.city} has {counted(burning, 'fire')}. The bombing is worth {vp:g} VP."
        night.announce("bombed", text, "11.1.2" if night.scenario == DOWNFALL else "11.1.1")
        assert night.resolving is not None
        night.drops.remove(night.resolving)
        night.resolving = None


@handles(Effect.CREEPBACK)
def _change_creepback(night: Night, play: Play) -> None:
    night.bombing.creepback += use_of(play).amount
