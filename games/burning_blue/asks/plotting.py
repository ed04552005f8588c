"""6.4.5, 9.2: the Luftwaffe plots its raids."""

from games.burning_blue import coverage, plots
from games.burning_blue.asks import places, plan_words
from games.burning_blue.asks.forming import Forming
from games.burning_blue.plot_checks import JABO_CEILING
from games.burning_blue.raids import Feint, Plan, Plot
from games.burning_blue.terms import AIRFIELDS, HIGHEST, LEVEL, Method, Spot, Task
from games.core.decisions import Verb
from games.core.orders import Args, Refusal
from games.core.shapes import Choice, Number, PickOne, Shape

OFF = Choice("off", "None", aliases=("off", "nowhere"))
AT_SET_UP = Choice("turn -1", "Set-up", "Before the RAF deploys", ("the start",))
MOST_STAY, MOST_FEINTS, ESCAPE_POINTS = 12, 12, 3


class Plotting(Forming):
    title = "Plot the raids"
    example = "route A via Dungeness, Tonbridge; height A 16; time A 10:40"

    def question(self) -> str:
        return (
            f"Plot the {self.mission.time_of_day} raids. Once they are off they fly as plotted, "
            "and your standing orders fight for them."
        )

    def grammar(self) -> list[Verb[Plan]]:
        raid, hunter, bombing = self.raid, self._hunter, self.bombing_raid
        verbs: list[Verb[Plan]] = [
            Verb("route", "Route out", [raid, self._out], self._set_out, 1, ("out",)),
            Verb("time", "Form-up time", [self._lead, self._time], self._set_time, 1),
            Verb("height", "Height", [self._lead, self._height], self._set_height, 1, ("angels",)),
            Verb("home", "Route home", [raid, self._home], self._set_home, 1, ("back", "return")),
            Verb(
                "form", "Form-up point", [self._lead, self._point], self._set_form, 1, ("form up",)
            ),
            Verb("recover", "Recovery point", [raid, self._point], self._set_recovery, 1),
            Verb("method", "Way of bombing", [bombing, self._method], self._set_method, 1),
            *super().grammar(),
            Verb("orbit", "Orbit", [hunter, self._on_route, self._stay], self._set_orbit, 1),
            Verb("strafe", "Strafe an airfield", [hunter, self._field], self._strafe, 2),
            Verb("balloons", "Attack balloons", [hunter, self._barrage], self._balloons, 2),
            Verb("speed", "Fighters' speed", [hunter, self._speed], self._set_speed, 1),
            Verb(
                "descend",
                "Jabos come down",
                [self._jabos, self._on_way, self._low],
                self._descend,
                1,
            ),
            Verb("cover", "Top cover after a dive", [self._divers, self._low], self._cover, 1),
            Verb(
                "dummy",
                "A dummy form-up",
                [self._dummy, self._fake, self._from, self._stay],
                self._feint,
            ),
        ]
        if self.view.option("escape"):
            verbs.append(Verb("escape", "Way home if broken", [raid, self._way], self._escape, 1))
        return verbs

    def describe(self, plan: Plan) -> list[str]:
        plan = self.tidied(plan)
        lines = plan_words.plan_lines(self.kit, plan, self.start)
        return lines + [f"⚠ {fault}" for fault in self.faults(plan)]

    def _plot(self, plan: Plan, args: Args) -> Plot:
        return plan.plots[args[0][0]]

    def _lead(self, plan: Plan, args: Args) -> Shape:
        bar = "It flies inside raid {}, and takes its time, place and height from that (9.2.5)."
        return self.raids(plan, lambda plot: bar.format(plot.inside) * bool(plot.inside))

    def _hunter(self, plan: Plan, args: Args) -> Shape:
        bar = "Only a Freie Jagd or Jabos can do that (9.4.1, 9.4.4)."
        return self.raids(plan, lambda plot: bar * self.has_bombers(plan, plot))

    def _jabos(self, plan: Plan, args: Args) -> Shape:
        bar = "Only Jabos can come down before the target (9.4.4)."
        return self.raids(plan, lambda it: bar * (not it.target or self.has_bombers(plan, it)))

    def _divers(self, plan: Plan, args: Args) -> Shape:
        bar = "Top cover takes a new height only after dive bombing (9.2.3)."
        return self.raids(plan, lambda plot: bar * (plot.method is not Method.DIVE))

    def _turning_point(self, plot: Plot) -> Spot:
        return self.board.spot(plot.target) if plot.target else (plot.form, *plot.out)[-1]

    def _out(self, plan: Plan, args: Args) -> Shape:
        plot = self._plot(plan, args)
        end = self._turning_point(plot) if plot.target else plot.form
        return places.route(self.board, "Waypoints out", plot.form, end)

    def _set_out(self, plan: Plan, args: Args) -> None:
        plot = self._plot(plan, args)
        plot.out = self._short_of(args[1], self._turning_point(plot) if plot.target else "")

    def _home(self, plan: Plan, args: Args) -> Shape:
        plot = self._plot(plan, args)
        return places.route(self.board, "Waypoints home", self._turning_point(plot), plot.recover)

    def _set_home(self, plan: Plan, args: Args) -> None:
        plot = self._plot(plan, args)
        plot.home = self._short_of(args[1], plot.recover)

    @staticmethod
    def _short_of(spots: tuple[Spot, ...], end: Spot) -> tuple[Spot, ...]:
        """A route may be typed with its end or without."""
        return spots[:-1] if spots[-1:] == (end,) else spots

    def _time(self, plan: Plan, args: Args) -> Shape:
        choices = places.times(self.start, range(self.latest + 1))
        hint = f"Give a time from {choices[0].label} to {choices[-1].label}, in steps of 5 minutes."
        return places.Bounded("Forms up at", choices, "9.2.7", lead="at", hint=hint)

    def _set_time(self, plan: Plan, args: Args) -> None:
        self._plot(plan, args).delay = places.turn_of(args[1][0])

    def _height(self, plan: Plan, args: Args) -> Shape:
        return places.heights(LEVEL, HIGHEST, rule="9.2.3")

    def _set_height(self, plan: Plan, args: Args) -> None:
        plot = self._plot(plan, args)
        plot.method = Method.LEVEL if plot.method is Method.LOW else plot.method
        self.move_to(plan, plot, int(args[1][0]))

    def _point(self, plan: Plan, args: Args) -> Shape:
        plot = self._plot(plan, args)
        where = "Cherbourg or Caen" if plot.fleet == 3 else "a French landmark, airfield or its box"
        bar = f"Luftflotte {plot.fleet} forms up and recovers at {where} (9.2.4)."
        return places.somewhere(
            self.board, "Where", plot.form, lambda it: bar * (not self.board.forms(plot.fleet, it))
        )

    def _set_form(self, plan: Plan, args: Args) -> None:
        self._plot(plan, args).form = args[1][0]

    def _set_recovery(self, plan: Plan, args: Args) -> None:
        self._plot(plan, args).recover = args[1][0]

    def _method(self, plan: Plan, args: Args) -> Shape:
        plot = self._plot(plan, args)
        bombing = [it for it in plots.crew(plan, plot) if it.task is Task.BOMB]
        stiff = [it.name for it in bombing if not plots.can_dive(self.kit, it, plot.target)]
        high = [it.name for it in bombing if not self.kit.flies_low(it.parent)]
        no_dive = f"{stiff[0]} cannot dive on {plot.target} (16.2.2)." if stiff else ""
        no_low = f"{high[0]} is no low-level raider (16.2.3)." if high else ""
        return PickOne(
            "Bombing",
            [
                Choice(Method.LEVEL, "Level", "From any height"),
                Choice(Method.DIVE, "Dive", "Best from angels 8 to 14", barred=no_dive),
                Choice(Method.LOW, "Low-level", "At angels 0 all the way", ("low",), barred=no_low),
            ],
            "16.2",
        )

    def _set_method(self, plan: Plan, args: Args) -> None:
        plot = self._plot(plan, args)
        plot.method = Method(args[1][0])
        if plot.method is Method.LOW:
            self.move_to(plan, plot, 0)
        elif not plot.height or (plot.method is Method.DIVE and not plot.descent):
            self.move_to(plan, plot, min(plot.height or HIGHEST, plots.DIVE_HEIGHTS[-1]))

    def _along(self, spots: list[Spot], label: str, rule: str) -> PickOne:
        known = places.gazetteer(self.board)
        choices = [known[it]._replace(note=self.board.name(it)) for it in dict.fromkeys(spots)]
        hint = "Name a hex or place that is on its route."
        return places.Bounded(label, [*choices, OFF], rule, lead="at", leads=("over",), hint=hint)

    def _free_stretch(self, plan: Plan, args: Args) -> list[Spot]:
        """9.4.4: where it flies as a Freie Jagd."""
        track = plots.track_of(self.board, self._plot(plan, args))
        return [it for it in track.spots[max(track.target, 1) : -1] if it in self.board.hexes]

    def _on_route(self, plan: Plan, args: Args) -> Shape:
        return self._along(self._free_stretch(plan, args), "Orbit", "9.4.1")

    def _stay(self, plan: Plan, args: Args) -> Shape | None:
        shape = Number("Turns", 1, MOST_STAY)
        shape.lead, shape.default = "for", ("4",)
        shape.choices = [it._replace(aliases=(f"{it.value} turns",)) for it in shape.choices]
        return None if args[1] == OFF.values else shape

    def _set_orbit(self, plan: Plan, args: Args) -> None:
        plot = self._plot(plan, args)
        plot.orbit, plot.stay = (args[1][0], int(args[2][0])) if args[2] else ("", 0)

    def _field(self, plan: Plan, args: Args) -> Shape:
        fields = [it for it in self._free_stretch(plan, args) if self.board.has(it, *AIRFIELDS)]
        return self._along(fields, "Airfield", "16.2.4")

    def _strafe(self, plan: Plan, args: Args) -> None:
        plot = self._plot(plan, args)
        plot.strafes = () if args[1] == OFF.values else tuple(sorted({*plot.strafes, *args[1]}))

    def _barrage(self, plan: Plan, args: Args) -> Shape:
        barrages = [it for it in self._free_stretch(plan, args) if self.board.has_balloons(it)]
        return self._along(barrages, "Balloons", "15.2")

    def _balloons(self, plan: Plan, args: Args) -> None:
        plot = self._plot(plan, args)
        plot.balloons = () if args[1] == OFF.values else tuple(sorted({*plot.balloons, *args[1]}))

    def _speed(self, plan: Plan, args: Args) -> Shape:
        return Number("Hexes a turn", plots.BOMBER_MP, plots.FIGHTER_MP, rule="9.3.3")

    def _set_speed(self, plan: Plan, args: Args) -> None:
        self._plot(plan, args).speed = int(args[1][0])

    def _on_way(self, plan: Plan, args: Args) -> Shape:
        track = plots.track_of(self.board, self._plot(plan, args))
        return self._along(track.spots[1 : track.target][::-1], "Comes down", "9.4.4")

    def _low(self, plan: Plan, args: Args) -> Shape | None:
        return None if args[-1] == OFF.values else places.heights(LEVEL, JABO_CEILING)

    def _descend(self, plan: Plan, args: Args) -> None:
        plot = self._plot(plan, args)
        plot.descent, plot.attack_height = (args[1][0], int(args[2][0])) if args[2] else ("", 0)

    def _cover(self, plan: Plan, args: Args) -> None:
        self._plot(plan, args).cover_home = int(args[1][0])

    def _dummy(self, plan: Plan, args: Args) -> Shape:
        return PickOne("Dummy", plan_words.dummies(self.kit), "9.3.1")

    def _fake(self, plan: Plan, args: Args) -> Shape:
        near = next(iter(plan.plots.values())).form if plan.plots else next(iter(self.board.boxes))
        dead = self.view.room.dead_stations
        return places.somewhere(
            self.board, "Where", near, lambda it: coverage.no_dummy(self.kit, dead, it)
        )

    def _from(self, plan: Plan, args: Args) -> Shape:
        choices = [AT_SET_UP, *places.times(self.start, range(self.latest + 1))]
        return places.Bounded("From", choices, lead="from", leads=("at",), default=AT_SET_UP.values)

    def _feint(self, plan: Plan, args: Args) -> None:
        new = Feint(int(args[0][0]), args[1][0], places.turn_of(args[2][0]), int(args[3][0]))
        kept = [
            old
            for old in plan.feints
            if old.dummy != new.dummy
            or max(old.delay, new.delay) >= min(old.delay + old.stay, new.delay + new.stay)
        ]
        if len(kept) >= MOST_FEINTS:
            raise Refusal(f"A plan holds at most {MOST_FEINTS} dummy form-ups.")
        plan.feints = [*kept, new]

    def _way(self, plan: Plan, args: Args) -> Shape:
        plot = self._plot(plan, args)
        start = self._turning_point(plot)
        return places.route(self.board, "Way home", start, plot.recover, ESCAPE_POINTS)

    def _escape(self, plan: Plan, args: Args) -> None:
        plot = self._plot(plan, args)
        plot.escape = plan_words.escape_route(self.board, plot, args[1])
