"""8.0: jamming, and the one roll a turn that may show the raids."""

from games.bomber_command.card_types import Effect
from games.bomber_command.cards import use_of
from games.bomber_command.night import Moment, Night, Query, Raid
from games.bomber_command.pieces import Play, Seen
from games.bomber_command.rules.windows import (
    card_modifiers,
    handles,
    open_window,
    phase_window,
    played,
    policy,
    stops,
)
from games.bomber_command.terms import BRITISH, DOWNFALL, GERMAN, Phase, RaidKind, Zone
from games.bomber_command.view import Ask, Asked, Counter, When
from games.core.hexes import reading_order
from games.core.seats import Seat
from games.core.state import Step
from games.core.words import counted, listed

STREAMING = (RaidKind.MAIN, RaidKind.DECOY)


class Detection(Step, tag="detection"):
    def run(self, night: Night) -> None:
        night.phase = Phase.DETECTION
        if any(use_of(play).effect is Effect.WINDOW for play in night.turn_cards):
            night.announce("detection", "The clouds of Window give every raid away.", "8.2")
            night.then(Stretch(), ShowCounters(everyone=True, streams=True))
            phase_window(night, GERMAN)
        else:
            open_window(night, Moment(When.DETECTION), GERMAN, RollDetection())


class RollDetection(Step, tag="roll detection"):
    """8.2"""

    def run(self, night: Night) -> None:
        roll = night.roll(2, card_modifiers(night, night.moments.pop()), night.air.jamming)
        margin = roll.total - night.air.jamming
        streams = margin >= (1 if night.air.naxos else 2)
        if margin < 0:
            night.announce("detection", "The radar is jammed: nothing is seen.", "8.2", roll)
            return
        if margin == 0:
            what = "only infiltrated raids" + " and, by Naxos, large ones" * night.air.naxos
        else:
            what = "every raid and its stream" if streams else "every raid, but no stream"
        night.announce("detection", f"The radar can see {what}.", "8.2", roll)
        moment = Moment(When.DETECTED, streams=streams)
        open_window(night, moment, BRITISH, Detected(margin > 0, night.air.naxos))


class Detected(Step, tag="detected"):
    """`naxos` is as it stood at the roll, which a later card cannot change (6.2)."""

    everyone: bool
    naxos: bool = False

    def run(self, night: Night) -> None:
        moment = night.moments.pop()
        south = not played(moment, Effect.HIDE_SOUTH)
        show = ShowCounters(self.everyone, moment.streams, south, self.naxos)
        night.then(*[Stretch()] * moment.streams, show)


def _stretchable(night: Night) -> list[Raid]:
    """7.2.3. A stream may not be laid over another raid (4.4)."""
    held = [hex_ for raid in night.raids.values() for hex_ in night.hexes_of(raid)]
    return [
        raid
        for raid in night.raids.values()
        if raid.kind in STREAMING
        and 0 < raid.at < len(raid.plot.track)
        and raid.plot.track[raid.at - 1] not in held
    ]


class Stretch(Step, tag="stretch"):
    def run(self, night: Night) -> None:
        if night.scenario != DOWNFALL:
            return
        if stops(night, BRITISH, "hex"):
            night.then(AskStreams(seats=[BRITISH]))
        elif policy(night, BRITISH, "streams") == "long":
            AskStreams().answer(night, BRITISH, list(night.raids))


class AskStreams(Query, tag="ask streams"):
    def ask(self, night: Night, seat: Seat) -> Ask:
        return Ask(Asked.STREAMS, among=tuple(raid.id for raid in _stretchable(night)))

    def answer(self, night: Night, seat: Seat, plan: list[str]) -> None:
        for raid in night.raids.values():
            raid.stretched = raid.id in plan and raid in _stretchable(night)


class ShowCounters(Step, tag="show counters"):
    """8.2, 8.2.1. Counters are anonymous."""

    everyone: bool
    streams: bool
    south: bool = True
    naxos: bool = False

    def run(self, night: Night) -> None:
        counters = [
            counter
            for raid in night.raids.values()
            if self._seen(night, raid)
            for counter in self._counters(night, raid)
            if self.south or night.kit.zone(counter.hex) is not Zone.JD7
        ]
        night.counters = sorted(counters, key=lambda it: (reading_order(it.hex), it.stream))
        for counter in counters:
            night.sight(counter.hex, Seen.STREAM if counter.stream else Seen.HEAD)
        heads = [night.kit.locate(it.hex) for it in night.counters if not it.stream]
        tails = dict.fromkeys(it.hex for it in night.counters if it.stream)
        parts = [f"{counted(len(heads), 'raid')} at {listed(heads)}"] * bool(heads)
        parts += [f"bomber stream in {listed(tails)}"] * bool(tails)
        if parts:
            text = f"Detected: {'; '.join(parts)}."
            night.announce("counters", text, "8.2.1" if tails else "8.2")
        else:
            night.announce("no counters", "Nothing shows on the screens.", "8.2")

    def _seen(self, night: Night, raid: Raid) -> bool:
        by_naxos = self.naxos and raid.kind in STREAMING
        return self.everyone or by_naxos or bool(night.inside(raid))

    def _counters(self, night: Night, raid: Raid) -> list[Counter]:
        hexes = night.hexes_of(raid)
        head = int(bool(hexes) and raid.at < len(raid.plot.track))
        tail = hexes[head:]
        if night.scenario == DOWNFALL and raid.kind in STREAMING:
            tail = hexes[-1:]
        return [
            *(Counter(hex_, stream=False) for hex_ in hexes[:head]),
            *(Counter(hex_, stream=True) for hex_ in tail if self.streams),
        ]


@handles(Effect.CONFUSE)
def _command_confusion(night: Night, play: Play) -> None:
    roll = night.roll(1, against=use_of(play).amount)
    confused = roll.total >= use_of(play).amount
    night.moment.streams &= not confused
    text = "The controllers are confused: no stream is shown." if confused else "It has no effect."
    night.announce("confusion", text, "8.2.1", roll)


@handles(Effect.JAMMING)
def _jam(night: Night, play: Play) -> None:
    """8.1: the marker stays on its track."""
    track = night.kit.jamming
    night.air.jamming = max(min(track), min(max(track), night.air.jamming + use_of(play).amount))
    needed = track[night.air.jamming]
    text = f"Jamming is now {night.air.jamming}, and infiltration needs {needed}."
    night.announce("jamming", text, "8.1")


@handles(Effect.NAXOS)
def _naxos(night: Night, play: Play) -> None:
    night.air.naxos = bool(use_of(play).amount)


@handles(Effect.BELEUCHTER)
def _beleuchter(night: Night, play: Play) -> None:
    night.air.beleuchter = bool(use_of(play).amount)
