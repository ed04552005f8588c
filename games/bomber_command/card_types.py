"""6.0: what a card is made of: one or more uses, each with an effect and its conditions."""

from enum import Enum, auto
from typing import NamedTuple

from games.bomber_command.terms import BRITISH, GERMAN
from games.bomber_command.view import When
from games.core.seats import Seat

BRITISH_CARDS = 55


class Effect(Enum):
    MODIFY = auto()  # Adds its amount to whatever its window is about to roll or count.
    CANCEL = auto()
    JAMMING = auto()
    NAXOS = auto()
    BELEUCHTER = auto()
    WEATHER = auto()
    FIDO = auto()
    DEPLETE = auto()
    STALK = auto()
    CASUALTIES = auto()
    GROUND = auto()
    CLOSE_AIRFIELD = auto()
    QUICK_SCRAMBLE = auto()
    GAIN_PATROL = auto()
    REMOVE_PATROL = auto()
    MOBILE_FLAK = auto()
    RESTORE_FLAK = auto()
    STRAY_FLAK = auto()
    REPAIR = auto()
    SAVE_BOMBER = auto()
    OUT_OF_REACH = auto()
    GUNNERS = auto()
    GUNNERS_FIRE = auto()
    MOSQUITO_HUNT = auto()
    GCI_STRAGGLERS = auto()
    STRAGGLERS = auto()
    SECOND_PASS = auto()
    HIDE_SOUTH = auto()
    CONFUSE = auto()
    WINDOW = auto()
    SEARCHLIGHTS = auto()
    ALL_ATTACKS = auto()
    ALL_INFILTRATIONS = auto()
    CREEPBACK = auto()
    STOP_FIRE = auto()


class Need(Enum):
    """A condition of play. Each value ends the sentence "It works only ..."."""

    FIGHTER = "on a nightfighter's attack"
    FLAK = "on a flak attack"
    TWIN = "on a twin-engine unit's attack"
    GCI = "on a GCI attack"
    WILD_BOAR = "on a Wild Boar attack"
    OLDER_TYPE = "on an attack by Me110s or Do217s"
    NO_MOSQUITO = "where fighters are not attacking Mosquitos"
    MOSQUITO = "on an attack on Mosquitos"
    UNLADEN = "for a raid that is not carrying a heavy load (12.3.1)"
    RUNNING = "for a decoy, or a raid that is wholly past its target"
    LOSS = "on an attack that cost a bomber"
    FIRING = "when the gunners are about to fire"
    SILENT = "when the gunners have no shot"
    AWAKE = "where Dropped Guard has not silenced the gunners"
    PERHAPS_HOMEBOUND = "on a raid that is wholly past its target"
    NAXOS = "while the Naxos marker is on the track"
    BELEUCHTER = "while the Beleuchter marker is on the track"
    SPARE_PATROL = "while a patrol is unused"
    WORKS = "when the target indicator lies on industry or transport"


class Use(NamedTuple):
    """6.2.4: one function of a card. With no windows it is played at any time.

    `table` is read with one die. A use that is not `automatic` is left to its owner's prompts.
    `title` is what players read, where the `name` that saves hold would say too little.
    """

    name: str
    effect: Effect
    windows: tuple[When, ...] = ()
    amount: int = 0
    needs: tuple[Need, ...] = ()
    cancels: tuple[int, ...] = ()
    table: tuple[int, ...] = ()
    automatic: bool = True
    title: str = ""

    @property
    def label(self) -> str:
        return self.title or self.name


class Card(NamedTuple):
    """A `major` card is one whose effect lasts or is heavy: it is worth a pair to cancel."""

    number: int
    name: str
    text: str
    uses: tuple[Use, ...]
    major: bool

    @property
    def side(self) -> Seat:
        return BRITISH if self.number <= BRITISH_CARDS else GERMAN
