"""5.0: the sequence of play."""

from games.bomber_command import conditions
from games.bomber_command.asks.standing import subject_in_words
from games.bomber_command.night import Moment, Night
from games.bomber_command.rules.aftermath import set_down
from games.bomber_command.rules.detection import Detection
from games.bomber_command.rules.fighters import Deployment, FighterMove
from games.bomber_command.rules.hands import DrawPhase
from games.bomber_command.rules.intruders import AirDefence
from games.bomber_command.rules.marking import BombingPhase
from games.bomber_command.rules.raid_move import RaidMove
from games.bomber_command.rules.recovery import RecoverRaids
from games.bomber_command.rules.results import order_home
from games.bomber_command.rules.tame_boar import TameBoarPhase
from games.bomber_command.rules.victory import Victory
from games.bomber_command.rules.windows import (
    AskCards,
    CloseWindow,
    phase_window,
    policy,
    stops,
)
from games.bomber_command.terms import BRITISH, SIDES, Phase
from games.bomber_command.view import When
from games.core.policies import expire
from games.core.state import Step


class Turn(Step, tag="turn"):
    """Recovery follows from Deployment, and Scramble from Fighter Move, each with its orders."""

    def run(self, night: Night) -> None:
        _next_turn(night)
        if night.turn == night.sky.dawn:
            text = f"Dawn breaks: +{conditions.DAWN_LIGHT} on every attack and infiltration."
            night.announce("dawn", text, "3.4.5")
        # On turn 1 Britain has just chosen its hand, and no fighter is up to play a card on.
        night.then(
            *[DrawPhase()] * (night.turn > 1),
            *[BritishHand()] * (night.turn > 1 or stops(night, BRITISH, "phase")),
            FighterMove(),
            RaidMove(),
            Detection(),
            TameBoarPhase(),
            AirDefence(),
            Deployment(),
            BombingPhase(),
            EndPhase(),
        )


def _next_turn(night: Night) -> None:
    night.turn += 1
    night.turn_cards, night.attacks_this_turn = [], 0
    for patrol in [each for each in night.air.spent_patrols if each[1] <= night.turn]:  # 9.2.4
        night.air.spent_patrols.remove(patrol)
        night.air.patrols.append(patrol[0])


class BritishHand(Step, tag="british hand"):
    """Britain's one prompt of a quiet turn: cards for the start of Fighter Move, and orders."""

    def run(self, night: Night) -> None:
        night.phase = Phase.FIGHTER_MOVE
        if night.strict:
            phase_window(night)
        elif night.decks[BRITISH].hand:
            night.moments.append(Moment(When.PHASE))
            night.then(AskCards(seats=[BRITISH]), CloseWindow())


class EndPhase(Step, tag="end phase"):
    def run(self, night: Night) -> None:
        night.phase = Phase.END
        agreed = all(policy(night, seat, "finish") == "agree" for seat in SIDES)
        expire(night, subject_in_words)
        if night.drops or not (agreed or all(raid.recovered for raid in night.raids.values())):
            night.then(Turn())
            return
        if not all(raid.recovered for raid in night.raids.values()):
            self._recall(night)
        night.counters = []
        night.then(RecoverRaids(), FlyHome())

    def _recall(self, night: Night) -> None:
        """11.0: by agreement. Raids in the air land at once, and the rest never fly."""
        night.announce("agreed", "Both sides agree to end the night here.", "11.0")
        for name, fighter in night.fighters.items():
            if fighter.raid:
                hexes = night.hexes_of(night.raids[fighter.raid])
                set_down(night, name, night.dice.pick(hexes, "drop-off"), "breaks off")
                order_home(night, fighter)
        for raid in night.raids.values():
            raid.recovered |= raid.at < 0
            raid.at, raid.stretched = 2 * len(raid.plot.track) + 2, False


class FlyHome(Step, tag="fly home"):
    """11.0: turns with no draw, until every nightfighter has landed."""

    def run(self, night: Night) -> None:
        if not any(fighter.airborne for fighter in night.fighters.values()):
            night.then(Victory())
            return
        first, night.closing = not night.closing, True
        _next_turn(night)
        if first:
            night.announce("closing", "The raids are home. Only the landings remain.", "11.0")
        night.then(FighterMove(orders=first), Deployment(), FlyHome())
