"""A pack's components, indexed for one scenario."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from games.burning_blue import components as rows
from games.burning_blue.board import Board
from games.burning_blue.terms import FIGHTER_FIELDS, Picture, Site, Size, Value, Zone
from games.core.packs import Pack
from games.core.words import squash

T = TypeVar("T")
R = TypeVar("R", bound=rows.Rolled)
S = TypeVar("S", bound=rows.Scoped)


def reached(table: Sequence[T], key: Callable[[T], int], amount: int) -> T:
    """The highest row that the amount reaches, or else the lowest."""
    below = [row for row in table if key(row) <= amount]
    return max(below, key=key) if below else min(table, key=key)


def look_up(table: Sequence[R], roll: int) -> R:
    return reached(table, lambda row: row.roll, roll)


class Kit:
    def __init__(self, pack: Pack, scenario: str) -> None:
        def own(table: str, kind: type[S]) -> list[S]:
            return [row for row in pack.rows(table, kind) if row.scenario == scenario]

        self.number = [*map(str, rows.SCENARIOS)].index(scenario) + 1
        self.board = Board(pack, self.number)
        [self.conditions] = own("scenarios", rows.Conditions)
        self.arcs = pack.rows("arcs", rows.Arc)
        self.sectors = {row.name: row for row in pack.rows("sectors", rows.Sector)}
        self.aircraft = {row.name: row for row in pack.rows("aircraft", rows.Aircraft)}
        self.gruppen = {
            row.name: row for row in pack.rows("gruppen", rows.Gruppe) if row.first <= self.number
        }
        self.squadrons = own("squadrons", rows.Squadron)
        self.surges = own("surges", rows.Surge)
        self.warnings = own("warnings", rows.Alert)
        self.chits = {row.chit: row for row in own("chits", rows.Chit)}
        self.patrol_chits = pack.rows("patrol_chits", rows.PatrolChit)
        self.weather = pack.rows("weather", rows.WeatherCounter)
        self.cards = pack.rows("cards", rows.Card)
        self.strengths = pack.rows("strengths", rows.Strength)
        self.form_up_fuel = pack.rows("form_up_fuel", rows.FormUpFuel)
        self.values = {row.name: row.value for row in pack.rows("values", rows.Setting)}
        self.times = pack.rows("times", rows.TimeOfDay)
        self.fronts = pack.rows("fronts", rows.Front)
        self.front_zones = pack.rows("front_zones", rows.FrontZone)
        self.haze = pack.rows("haze", rows.Haze)
        self.wind = pack.rows("wind", rows.Breeze)
        self.events = pack.rows("events", rows.Happening)
        self.form_up = pack.rows("form_up", rows.FormUp)
        self.mishaps = pack.rows("mishaps", rows.Mishap)
        self.navigation = pack.rows("navigation", rows.Navigation)
        self.interception = pack.rows("interception", rows.Interception)
        self.reaction = pack.rows("reaction", rows.Reaction)
        self.attackers_fire = pack.rows("attackers_fire", rows.AttackersFire)
        self.defenders_fire = pack.rows("defenders_fire", rows.Fire)
        self.cohesion = pack.rows("cohesion", rows.Cohesion)
        self.flak = pack.rows("flak", rows.Flak)
        self.bombing = pack.rows("bombing", rows.Bombing)
        self.ground_losses = pack.rows("ground_losses", rows.GroundLoss)
        self.recovery = pack.rows("recovery", rows.Recovery)

        places = self.board.places.values()
        self.fields = {it.name: it for it in places if it.kind in FIGHTER_FIELDS}
        self.transmitters = {
            sector: [
                it.hex
                for it in places
                if it.sector is sector and it.kind in (Site.SECTOR, Site.RELAY)
            ]
            for sector in self.sectors
        }
        self.day = {
            row.name: row for row in sorted(self.times, key=lambda it: (it.hour, it.minute))
        }
        """6.2: the times of day, in order."""
        self.dummies = [1] * self.conditions.small_dummies + [2] * self.conditions.large_dummies
        """9.3.1: the Gruppen that each dummy stands for."""
        self._types = {squash(name): name for name in self.aircraft}

    def force(self, cell: str) -> list[tuple[Size, str]]:
        return [(size, self._types[squash(name)]) for size, name in rows.force(cell)]

    def group(self, sector: Zone) -> int:
        """4.3.2"""
        return 12 if sector is self.conditions.twelve_group else self.sectors[sector].group

    def flies_low(self, gruppe: str) -> bool:
        """9.2.3, 16.2.3"""
        return squash(gruppe) in map(squash, rows.names(self.conditions.low_level))

    def strength(self, gruppen: int, letter: str = "c") -> int:
        """11.5.2"""
        return int(getattr(reached(self.strengths, lambda row: row.gruppen, gruppen), letter))

    @property
    def worst_picture(self) -> int:
        return self.values[Value.GOOD_BOXES] + self.values[Value.DEGRADED_BOXES]

    def picture(self, box: int) -> Picture:
        """12.1.5"""
        if box < self.values[Value.GOOD_BOXES]:
            return Picture.GOOD
        return Picture.DEGRADED if box < self.worst_picture else Picture.POOR
