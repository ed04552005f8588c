"""Prompts to type at, each in a small position, and what they make of the typing."""

from games.bomber_command.rules.setup import ChoosePatrols, PlotRaids
from games.bomber_command.terms import BRITISH, GERMAN
from games.bomber_command.view import Asked, Target
from games.core import typed
from tests.games.bomber_command import scenes
from tests.games.bomber_command.position import ROUTE, Position
from tests.games.bomber_command.tables import DORNIER, EASTERN, JUNKERS, SINGLE, TWIN

MAIN = f"main {ROUTE}"


def night(scenario="berlin", **settings):
    return Position(scenario, **settings).laid_out()


def decision(position):
    return position.match.decision(position.waiting[0])


def plan(position, text):
    return decision(position).read(typed.parse(decision(position), text))


def read_back(position, text=""):
    return "\n".join(decision(position).describe(plan(position, text)))


def patrol_pool(**settings):
    return night("downfall", **settings).run(ChoosePatrols(seats=[BRITISH]))


def plot(scenario="berlin"):
    position = night(scenario)
    targets = [Target("Hannover", 7), Target("Kassel", 3)]
    position.state.raids, position.state.targets = {}, targets[: 1 + (scenario != "berlin")]
    return position.run(PlotRaids(seats=[BRITISH]))


def late_plot():
    return plot("downfall")


def draw():
    """Britain holds four cards."""
    position = night().with_cards(7, 13, 27, 41)
    position.state.turn, position.state.decks[BRITISH].pile = 2, [3, 4, 5, 6]
    return position.draw().pass_to(BRITISH, Asked.DRAW)


def reply(*hand):
    """Britain has played Tinsel, which VHF (58, 59) names and 61, 65 and 69 share a symbol with."""
    position = scenes.infiltration(night().strict().with_cards(13, *hand))
    return position.play(13, at="infiltration").pass_to(GERMAN, Asked.REPLY)


def fly(scenario="berlin"):
    return night(scenario).fighter_move().pass_to(GERMAN, Asked.FLY)


def late_fly():
    return fly("downfall")


def intercept():
    """A raid crosses H5 under GCI."""
    return night().with_fighter(TWIN, "H5", gci=True).raid_move(3)


def bomb_drop():
    """One unit can attack over Hannover."""
    return night().with_fighter(SINGLE, "Hannover").raid_move(5)


def tame_boar():
    """One unit, on Ludwig in I5, has contacts in J5, I5 and H5."""
    return night().on_turn(scenes.OUTBOUND).with_counters().with_fighter(TWIN, "Ludwig").tame_boar()


def deploy():
    position = night().with_fighter(TWIN, "L4").with_fighter(SINGLE, "L4")
    position.with_fighter(JUNKERS, "K5").with_fighter(EASTERN, "Heinz").with_fighter(DORNIER, "H5")
    return position.with_orders(GERMAN, "ask deployment").deployment()


def aim():
    return scenes.aiming(night())


def errors(*hand):
    """Germany has two shifts. Area 20 is on the rim, and area 1 three shifts from outside."""
    position = night().with_cards(*hand)
    position.state.sky.visibility = -1
    return scenes.adjusting(position, {1: (1, 0), 20: (1, 0)})


def fires(*hand):
    """Britain has no shift, and three fires to be had in area 2."""
    position = scenes.adjusting(night().with_cards(*hand), {2: (2, 3), 8: (1, 0)})
    return position.pass_to(BRITISH, Asked.FIRES)
