"""6.0: the 110 cards, as rows over a few kinds of effect."""

from games.bomber_command.card_types import Card, Effect, Need, Use
from games.bomber_command.pieces import Play
from games.bomber_command.view import When

CARDS: dict[int, Card] = {}

# Cards that a rule or a roll knows by number.
MANDREL = (7, 8)
LOW_LEVEL_MARKING = 47
WILD_BOAR = 54
SN2 = (60, 61, 62, 63, 64)
STRAGGLERS = 89
VISUAL_SIGNALS = 103
DROPPED_GUARD = 108
FAULTY_WINDS = 110


def use_of(play: Play) -> Use:
    return next(use for use in CARDS[play.card].uses if use.name == play.use)


def play_name(play: Play) -> str:
    """The card, with its use if it has several."""
    card = CARDS[play.card]
    return f"{card.name} ({use_of(play).label})" if len(card.uses) > 1 else card.name


def _card(numbers: list[int], name: str, text: str, *uses: Use, major: bool = False) -> None:
    for number in numbers:
        CARDS[number] = Card(number, name, text, uses, major)


def _modify(when: When, amount: int, *needs: Need, automatic: bool = True) -> Use:
    return Use(when.value, Effect.MODIFY, (when,), amount, needs, automatic=automatic)


def _attack(amount: int, *needs: Need) -> Use:
    return _modify(When.ATTACK, amount, *needs)


def _after(name: str, effect: Effect, amount: int, *needs: Need) -> Use:
    return Use(name, effect, (When.AFTER_ATTACK,), amount, needs)


def _cancel(*numbers: int) -> Use:
    return Use("cancel", Effect.CANCEL, (When.REPLY,), cancels=numbers)


def _jamming(amount: int) -> Use:
    return Use("jamming", Effect.JAMMING, amount=amount)


def _bombing(when: When, amount: int) -> Use:
    """Offered in the owner's own bombing prompts."""
    return _modify(when, amount, automatic=False)


def _creepback(amount: int, *needs: Need) -> Use:
    windows = (When.CONVERSION, When.ACCURACY)
    return Use("creepback", Effect.CREEPBACK, windows, amount, needs, automatic=False)


_STALK = Use("attack", Effect.STALK, amount=2)
_FIGHTER_ON_HEAVIES = (Need.FIGHTER, Need.NO_MOSQUITO)
_TWIN_ON_HEAVIES = (Need.TWIN, Need.NO_MOSQUITO)
_GUNNERS = (Need.NO_MOSQUITO, Need.AWAKE)

# fmt: off
_card([1], "Corona Controllers", "False orders deplete one airborne unit.",
      Use("deplete", Effect.DEPLETE), major=True)
_card([2], "Corona Jamming", "Jamming +1, by way of insults. Germany may answer in kind.",
      _jamming(+1), major=True)
_card([3, 4, 5], "Corkscrew", "After a fighter attack: one bomber fewer is lost.",
      _after("evade", Effect.SAVE_BOMBER, 1, Need.LOSS, Need.UNLADEN))
_card([6], "Airborne Cigar", "Jamming +1.", _jamming(+1), major=True)
_card([7, 8], "Mandrel", "−2 on a detection roll in turn 1 or 2, later −1.",
      _modify(When.DETECTION, -2))
_card([9], "High-Rate Window",
      "Raid Move: twin-engine attacks without SN-2 get −1 this turn, but every raid is seen.",
      Use("window", Effect.WINDOW, (When.RAID_MOVE,), -1), major=True)
_card([10], "High-Altitude Bombers", "Calls off one attack by Me110s or Do217s.",
      Use("climb", Effect.OUT_OF_REACH, (When.ATTACK,), 0, (Need.OLDER_TYPE, Need.UNLADEN)))
_card([11], "Drumstick", "−2 on an infiltration roll, or cancels Morse.",
      _modify(When.INFILTRATION, -2), _cancel(71))
_card([12], "Southern Germany", "After a successful detection roll: nothing is seen in 7JD.",
      Use("hide", Effect.HIDE_SOUTH, (When.DETECTED,)))
_card([13, 14], "Tinsel", "−2 on an infiltration roll.", _modify(When.INFILTRATION, -2))
_card([15], "Special Tinsel", "−1 on every infiltration roll this turn.",
      Use("infiltration", Effect.ALL_INFILTRATIONS, amount=-1))
_card([16], "Command Confusion", "After a successful detection roll: on 3-6 no stream is shown.",
      Use("confuse", Effect.CONFUSE, (When.DETECTED,), 3))
_card([17], "Weather", "Redraws a random division's weather, or lights FIDO against English fog.",
      Use("weather", Effect.WEATHER, table=(3, 3, 2, 1, 4, 7), title="redraw"),
      Use("FIDO", Effect.FIDO))
_card([18], "Jostle IV", "−3 on an infiltration roll.", _modify(When.INFILTRATION, -3))
_card([19, 20], "Fuel Famine", "A scrambling unit of strength 0 or 1 leaves the game.",
      Use("ground", Effect.GROUND, (When.SCRAMBLE,)), major=True)
_card([21], "Firebash", "The unused patrol joins the pool.",
      Use("patrol", Effect.GAIN_PATROL, needs=(Need.SPARE_PATROL,)), major=True)
_card([22], "Low Fuel and Ammo", "Depletes a unit that has just attacked.",
      _after("deplete", Effect.DEPLETE, 0))
_card([23], "Lucky Crews", "Removes up to two flak damage from one raid.",
      Use("repair", Effect.REPAIR, amount=2))
_card([24], "Dartboard", "−2 on a detection roll, or cancels Anne-Marie.",
      _modify(When.DETECTION, -2), _cancel(73))
_card([25], "Radio Silence", "Cancels Naxburg or Naxos, or removes the Naxos marker.",
      Use("remove", Effect.NAXOS, needs=(Need.NAXOS,), title="remove Naxos"),
      _cancel(76, 77), major=True)
_card([26], "Dina and Piperack", "−1 on a detection roll, or cancels SN-2c.",
      _modify(When.DETECTION, -1), _cancel(60, 61))
for _number, _name in ((27, "Monica"), (28, "Boozer"), (29, "Fishpond")):
    _card([_number], _name, "−1 on a fighter attack, but not for Mosquitos.",
          _attack(-1, *_FIGHTER_ON_HEAVIES))
_card([30], "Village Inn", "After a fighter attack: the gunners fire, at +2. Not for Mosquitos.",
      _after("fire", Effect.GUNNERS_FIRE, 2, *_GUNNERS))
_card([31, 32], "Rear Gunner",
      "After a fighter attack: +3 on defensive fire, or a shot without a 6. Not for Mosquitos.",
      _after("aim", Effect.GUNNERS, 3, *_GUNNERS, Need.FIRING)._replace(title="better aim"),
      _after("fire", Effect.GUNNERS_FIRE, 0, *_GUNNERS, Need.SILENT)._replace(title="extra shot"))
for _numbers, _name in (([33], "Serrate"), ([34, 35], "Perfectos")):
    _card(_numbers, _name, "Depletes a twin-engine unit outside the raids, and attacks it at 2.",
          _STALK, major=True)
_card([36], "Decoy Flares", "−2 on an infiltration roll.", _modify(When.INFILTRATION, -2))
_card([37], "Carpet", "−2 on a flak attack.", _attack(-2, Need.FLAK))
_card([38, 39], "Flower",
      "Shuts in a unit scrambling in 2JD, 3JD or 4JD, but not in fog or heavy cloud.",
      Use("close", Effect.CLOSE_AIRFIELD, (When.SCRAMBLE,)), major=True)
_card([40], "Mahmoud", "One die: 3-5 shoots down a nightfighter, and 6 two.",
      Use("attack", Effect.CASUALTIES, table=(0, 0, 1, 1, 1, 2)))
_card([41], "Master of Ceremonies", "One more accuracy shift.", _bombing(When.ACCURACY, 1))
_card([42, 43], "Master Bomber", "Three more accuracy shifts.", _bombing(When.ACCURACY, 3),
      major=True)
_card([44], "5 Group Marking", "−1 on the marking roll, or two more bombs on the indicator.",
      _bombing(When.MARKING, -1), _bombing(When.CONCENTRATION, 2), major=True)
_card([45], "Backers-Up", "One more accuracy shift.", _bombing(When.ACCURACY, 1))
_card([46], "Accident", "+2 on a unit's scramble or recovery roll, and it loses at least one.",
      _modify(When.SCRAMBLE, 2), _modify(When.RECOVERY, 2))
_card([47], "Low-Level Marking", "−2 on the marking roll, or −1 with Wanganui.",
      _bombing(When.MARKING, -2), major=True)
_card([48], "Dogleg", "−1 on an infiltration roll, or cancels or removes Beleuchter.",
      _modify(When.INFILTRATION, -1),
      Use("remove", Effect.BELEUCHTER, needs=(Need.BELEUCHTER,), title="remove Beleuchter"),
      _cancel(69))
_card([49], "Pathfinder", "−1 on the marking roll.", _bombing(When.MARKING, -1))
_card([50], "Offset Bombing", "Creepback starts two fires later.", _creepback(2))
_card([51, 52], "Full Throttle", "−2 on a fighter attack on a decoy or a homebound raid.",
      _attack(-2, Need.FIGHTER, Need.RUNNING))
_card([53], "Sector Bombing", "Two more bombs on the indicator, or creepback one fire later.",
      _bombing(When.CONCENTRATION, 2), _creepback(1), major=True)
_card([54], "Wild Boar", "−1 on a Wild Boar attack; flak then downs a fighter on 3-4, two on 5-6.",
      _attack(-1, Need.WILD_BOAR)._replace(table=(0, 0, 1, 1, 2, 2)))
_card([55], "Trigger-Happy Flak",
      "A unit over a defended city loses one fighter on 2-5, and two on 6.",
      Use("flak", Effect.CASUALTIES, table=(0, 1, 1, 1, 1, 2)))

_card([56, 57], "Straying Bombers",
      "Searchlights, or a city not being bombed, fire flak at a counter in their hex.",
      Use("flak", Effect.STRAY_FLAK))
_card([58, 59], "VHF", "+1 on an infiltration roll, or cancels either Tinsel.",
      _modify(When.INFILTRATION, 1), _cancel(13, 14, 15))
_card([60, 61], "SN-2c", "+3 on a twin-engine attack, but not on Mosquitos.",
      _attack(3, *_TWIN_ON_HEAVIES), major=True)
_card([62, 63, 64], "SN-2b", "+3 on a twin-engine attack, not on Mosquitos; or cancels Serrate.",
      _attack(3, *_TWIN_ON_HEAVIES), _cancel(33), major=True)
_card([65, 86, 87], "Experten", "+3 on a fighter attack.", _attack(3, Need.FIGHTER), major=True)
_card([66], "High-Altitude Marking", "+2 on the marking roll.", _modify(When.MARKING, 2),
      major=True)
_card([67, 68], "Y Guidance", "+2 on an infiltration roll, or on a GCI attack.",
      _modify(When.INFILTRATION, 2), _attack(2, Need.GCI))
_card([69], "Beleuchter", "Flare droppers: +1 on every infiltration roll from now on.",
      Use("place", Effect.BELEUCHTER, amount=1), major=True)
_card([70], "Weather", "Redraws the weather of a random zone, which may be England.",
      Use("weather", Effect.WEATHER, table=(3, 2, 1, 4, 7, 0)))
for _number, _name in ((71, "Morse"), (72, "Würzlaus"), (73, "Anne-Marie"), (76, "Naxburg"),
                       (102, "Route Markers"), (104, "Y Battalion West")):
    _card([_number], _name, "Jamming −1.", _jamming(-1), major=True)
_card([74, 75], "Flensburg", "+2 on an infiltration roll, or +1 on a detection roll.",
      _modify(When.INFILTRATION, 2), _modify(When.DETECTION, 1, automatic=False))
_card([77], "Naxos", "From now on, streams show on a lower detection roll.",
      Use("place", Effect.NAXOS, amount=1), major=True)
_card([78, 79], "Searchlights and Flares",
      "This turn in one city hex: +1 on Wild Boar, and on flak under clear or broken skies.",
      Use("light", Effect.SEARCHLIGHTS, amount=1))
_card([80], "Jagdschloss", "+2 on a detection roll.", _modify(When.DETECTION, 2))
_card([81], "Bernhardine", "+2 on a detection roll, +1 on an infiltration, or cancels Jostle IV.",
      _modify(When.DETECTION, 2), _modify(When.INFILTRATION, 1), _cancel(18))
_card([82], "Civil Defence", "Puts out one fire as it starts.",
      Use("douse", Effect.STOP_FIRE, (When.CONVERSION,)), major=True)
_card([83], "Contrails", "For the rest of the turn: +1 on fighter attacks, or on infiltrations.",
      Use("attacks", Effect.ALL_ATTACKS, amount=1),
      Use("infiltration", Effect.ALL_INFILTRATIONS, amount=1), major=True)
_card([84, 85], "Schräge Musik", "+2 on a twin-engine attack, but not on Mosquitos.",
      _attack(2, *_TWIN_ON_HEAVIES))
_card([88], "Tail Warning", "Cancels Serrate, Perfectos or Mahmoud.", _cancel(33, 34, 35, 40))
_card([89], "Stragglers: Tame Boar",
      "Any free unit within two hexes of a counter attacks it once, without infiltrating.",
      Use("attack", Effect.STRAGGLERS, (When.TAME_BOAR,), 2, automatic=False))
_card([90], "Ta154 Moskito", "A twin-engine attack on Mosquitos is a hunt: most claims stand.",
      Use("hunt", Effect.MOSQUITO_HUNT, (When.ATTACK,), 0, (Need.TWIN, Need.MOSQUITO)))
_card([91, 92], "Stragglers: Himmelbett",
      "Every GCI unit within three hexes joins a GCI attack, each at +1.",
      Use("gather", Effect.GCI_STRAGGLERS, (When.ATTACK,), 3, (Need.GCI,)), major=True)
_card([93], "Mobile Flak", "Fighter Move: +1 to a city's flak, or redeployed flak returns.",
      Use("add", Effect.MOBILE_FLAK, (When.FIGHTER_MOVE,), automatic=False, title="more flak"),
      Use("restore", Effect.RESTORE_FLAK, (When.FIGHTER_MOVE,), automatic=False,
          title="flak returns"))
_card([94], "Orgelpfeife", "Removes one British patrol for good.",
      Use("remove", Effect.REMOVE_PATROL), major=True)
_card([95], "Quick Reaction Alert",
      "Fighter Move: a unit scrambles past any intruder, flies one hex and can fight at once.",
      Use("scramble", Effect.QUICK_SCRAMBLE, (When.FIGHTER_MOVE,), automatic=False))
_card([96], "Decoy", "Three more error shifts.", _bombing(When.ERRORS, 3), major=True)
_card([97], "Smoke Pot",
      "Two more error shifts, or creepback one fire sooner on industry or transport.",
      _bombing(When.ERRORS, 2), _creepback(-1, Need.WORKS), major=True)
_card([98, 99], "Stirling", "+3 on any attack, but not by fighters on Mosquitos.",
      _attack(3, Need.NO_MOSQUITO), major=True)
_card([100, 101], "Halifax", "+2 on any attack, but not by fighters on Mosquitos.",
      _attack(2, Need.NO_MOSQUITO))
_card([103], "Visual Signals", "+2 on a detection roll, or +1 on a night of bad weather.",
      _modify(When.DETECTION, 2))
_card([105], "He219 Uhu", "+2 on a twin-engine attack.", _attack(2, Need.TWIN))
_card([106, 107], "Ju88G", "+1 on a twin-engine attack.", _attack(1, Need.TWIN))
_card([108], "Dropped Guard",
      "+2 on an attack on a homebound raid, with no return fire. Otherwise you keep the card.",
      _attack(2, Need.PERHAPS_HOMEBOUND))
_card([109], "Early Arrival at Target",
      "At a Bomb Drop: one Wild Boar unit attacks again, as if stacked. Not on Mosquitos.",
      Use("again", Effect.SECOND_PASS, (When.BOMB_DROP,), automatic=False), major=True)
_card([110], "Faulty Wind Reports", "+1 on the marking roll, and three disruption.",
      _modify(When.MARKING, 1), major=True)
# fmt: on
