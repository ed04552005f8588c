"""The Battle of Britain's pictures, of real games and of tables fuller than play makes them."""

from copy import deepcopy
from functools import cache
from itertools import combinations

import pytest
from msgspec.structs import replace
from PIL import Image, ImageChops, ImageColor, ImageStat

from games.battle_of_britain.components import Card
from games.battle_of_britain.pieces import Fight, Pair, Pile, Plane, Raid, Score, Sector, Table
from games.battle_of_britain.terms import BRITISH, COLOURS, MODES, Area, Directive, Fate, Kind
from games.core import catalogue
from games.core.dice import seed_from
from games.core.match import Match
from renderers import battle_of_britain
from renderers.battle_of_britain import cards, colours, trays
from renderers.battle_of_britain.fitting import paragraph
from renderers.battle_of_britain.silhouettes import silhouette
from renderers.layout import Layout
from renderers.picture import Scope
from tests.renderers.drawn import Drawing, overlaps

GAME = catalogue.load("battle-of-britain")
KIT = GAME.kit
RED, BLUE, GREEN, YELLOW = COLOURS
WIDEST = "W" * 22
MARKUP = '<svg a="b">&amp;</g>]]>'


def long_named():
    """The built-in cards and a dozen more defences, with names of 24 letters."""
    kit = deepcopy(KIT)
    names = [f"{WIDEST}{n:02}" if n % 2 else f"Ordnance QF 3.7in Mk {n:03}" for n in range(12)]
    for name in names:
        kit.cards[name] = replace(KIT.cards["Heavy Flak"], name=name)
    for name, like in ((MARKUP, "Hurricane I"), ("Messerschmitt Bf 109 E-4", "Bf 109E")):
        kit.cards[name] = replace(KIT.cards[like], name=name)
    name = "Focke-Wulf Fw 200 Condor"
    kit.cards[name] = replace(KIT.cards["Ju 87B"], name=name, special=6, dice=6)
    return kit, names


LONG, GUNS = long_named()


class Drawn(Drawing):
    def __init__(self, view, scope=Scope.ACTION, since=None, kit=KIT, around=None):
        super().__init__(battle_of_britain, kit, view, scope, since, around)


def holds(image, colour):
    wanted = Image.new("RGB", image.size, ImageColor.getrgb(colour))
    return sum(ImageChops.difference(image, wanted).convert("L").histogram()[:3]) > 30


def grey_gap(one, other):
    difference = ImageChops.difference(one.convert("L"), other.convert("L"))
    return ImageStat.Stat(difference).mean[0]


@cache
def played(scenario, pace="standing"):
    """Each prompt's view with its seat's view before, and each turn with the fog lifted."""
    match, _ = Match.start(GAME, seed_from(3), scenario, {"pace": pace})
    prompts, turns, before = [], {}, {}
    while not match.result:
        seat = match.waiting[0]
        view = match.view(seat)
        prompts.append((view, before.get(seat)))
        before[seat] = view
        turns.setdefault(view.turn, GAME.unveiled(match.state))
        match.answer(seat, GAME.computer(view, (), 1))
    return prompts, [*turns.values(), GAME.unveiled(match.state)]


def position(seat=RED, **changes):
    """Red is the RAF on an empty table, and nothing has happened."""
    match, _ = Match.start(GAME, seed_from(1), "rotating-4")
    match.state.marker = RED
    return replace(match.view(seat), **changes)


def raid(seat, area=Area.AIRFIELDS, **facts):
    return Raid(seat=seat, area=area, **{"size": 3, **facts})


def crowded():
    """Three raids of five cards in one area, six fighters, and a dozen defences all unlike."""
    escort, bomber = "Messerschmitt Bf 109 E-4", "Focke-Wulf Fw 200 Condor"
    planes = [Plane(escort, "Experte"), Plane(escort, "Experte"), Plane(bomber, balloons=2)]
    own = [escort, escort, bomber, "Experte", "Experte"]
    raids = [
        raid(BLUE, Area.LONDON, size=5, planes=planes, turned=True, damage=18, points=72),
        raid(GREEN, Area.LONDON, size=5, cards=own),
        raid(YELLOW, Area.LONDON, size=5, cards=own, night=True),
    ]
    fighters = [Plane(MARKUP, "Ace", raid=BLUE) for _ in range(6)]
    table = Table(raids)
    table.sectors[Area.LONDON] = Sector(
        Pile(size=6, planes=fighters, turned=True), Pile(size=2), GUNS, ["40 mm Flak"] * 2
    )
    table.sectors[Area.RADAR].defences = GUNS[:2] * 6
    fought = [replace(it, cards=[], planes=planes, turned=True) for it in raids]
    view = position(
        table=table,
        last=replace(table, raids=fought),
        turn=12,
        radar=12,
        past_events=list(Directive),
        above_london=None,
        hands={BRITISH: [MARKUP, *GUNS[:5]], RED: own},
        scores=dict.fromkeys(COLOURS, Score(128, 128)),
    )
    pair = Pair([0, 1, 2, 3, 4], [0, 1], ["Line Abreast", "Out of the Sun", "Ambush"])
    return view, Fight(BLUE, 2, [pair], offered=5)


@pytest.fixture(autouse=True)
def nothing_is_left_off(monkeypatch):
    """A sheet drops a sprite that would overlap another or leave the page."""
    take = Layout.take

    def strictly(layout, size, spots, suits):
        box = take(layout, size, spots, suits)
        assert box, f"no room for a sprite of {size}"
        return box

    monkeypatch.setattr(Layout, "take", strictly)


@pytest.mark.parametrize("scenario", MODES)
def test_a_game_is_drawn_with_its_hands_and_raids(scenario):
    prompts, _ = played(scenario)
    for view, since in prompts[::3]:
        drawn = Drawn(view, since=since)
        hand = BRITISH if view.seat == view.defender else view.seat
        held = [name for name in drawn.names if name.startswith(f"hand {hand} ")]
        assert held == [f"hand {hand} {name}" for name in view.hands[hand]]
        assert all(f"raid {each.seat}" in drawn.names for each in view.table.raids)
        assert all(name in drawn.alt for name in view.hands[hand])
        assert f"German {view.german_deck}, British {view.british_deck}" in drawn.alt
        assert drawn.page.size[0] == 960 < drawn.page.size[1] < 2400


@pytest.mark.parametrize("scenario", ["rotating-4", "fixed-3", "co-op-2"])
def test_a_replay_keeps_one_size_and_shows_every_hand(scenario):
    frames = [Drawn(view, Scope.FRAME) for view in played(scenario)[1]]
    assert len({frame.page.size for frame in frames}) == 1
    for frame in frames:
        for hand, names in frame.view.hands.items():
            assert sum(it.startswith(f"hand {hand} ") for it in frame.names) == len(names)
    for frame in frames[1:]:
        assert all(f"raid {each.seat}" in frame.names for each in frame.view.last.raids)


def test_a_finished_game_names_its_winner_and_opens_the_hands():
    view = played("rotating-4")[1][-1]
    drawn = Drawn(view)
    assert view.result.headline in drawn.alt
    assert f"How turn {view.turn} went" in drawn.alt
    assert holds(drawn.crop(f"seat {view.result.winner}"), colours.AMBER)
    assert all(f"hand of {hand}" in drawn.names for hand in view.hands)


def test_each_combat_of_a_strict_game_shows_its_pairs_and_the_offer():
    views = [view for view, _ in played("fixed-4", "strict")[0] if view.fight]
    assert any(view.fight.pairs for view in views)
    for view in views[::3]:
        drawn = Drawn(view)
        assert sum(name.startswith("pair ") for name in drawn.names) == len(view.fight.pairs)
        assert ("offered" in drawn.names) == (view.fight.offered is not None)
        assert f"Round {view.fight.round} against" in drawn.alt


@pytest.mark.parametrize("scope", Scope)
@pytest.mark.parametrize("fighting", [False, True])
def test_the_fullest_table_loses_nothing(scope, fighting):
    view, fight = crowded()
    drawn = Drawn(replace(view, fight=fight if fighting else None), scope, position(), LONG)
    assert all(f"card {name}" in drawn.names for name in GUNS)
    assert drawn.names.count(f"card {MARKUP}") >= 6
    assert not overlaps(drawn.placed)
    assert len(drawn.alt) <= 1024
    assert len(drawn.page.png()) < 700_000


def test_the_fullest_frame_is_the_size_of_the_emptiest():
    full, empty = Drawn(crowded()[0], Scope.FRAME, kit=LONG), Drawn(position(), Scope.FRAME)
    assert full.page.size == empty.page.size


def test_trays_hold_their_cards_and_keep_clear_of_each_other():
    face = cards.small(KIT.cards["Balloons"], False)
    full = [trays.Tray("", face, [("", face)] * n, "", "", n > 3) for n in (1, 3, 12, 5, 4)]
    spread = trays.spread(full, 700)
    boxes = [box for _, box in spread.trays]
    assert not any(one.overlaps(other) for one, other in combinations(boxes, 2))
    assert all(box.left >= 0 and box.right <= 700 for box in boxes)
    for _, card in spread.sprites:
        corners = card[:2], card[2:]
        assert any(all(box.nearest(at) == at for at in corners) for box in boxes)


@pytest.mark.parametrize("name", [GUNS[0], GUNS[1], MARKUP])
def test_a_long_name_is_whole_on_its_card(name):
    room = (108, 42)
    whole, other = (paragraph(text, 23, "black", room) for text in (name, name[:-1] + "#"))
    assert whole.width <= room[0] and whole.height <= room[1]
    assert whole.tobytes() != other.tobytes()


@pytest.mark.parametrize("size", [cards.large, cards.small])
@pytest.mark.parametrize(
    ("name", "change"),
    [
        ("Bf 110C", {"rating": 1}),
        ("Bf 110C", {"special": 6}),
        ("Bf 110C", {"rounds": 1}),
        ("Bf 110C", {"range": 2}),
        ("Ju 88A", {"hit": 6}),
        ("Ju 88A", {"dice": 6}),
        ("Ju 88A", {"height": "low"}),
        ("Ju 88A", {"clumsy": True}),
        ("Ju 88A", {"day_only": True}),
        ("Pathfinders", {"amount": 5}),
    ],
)
def test_a_face_shows_each_value(size, name, change):
    card = KIT.cards[name]
    assert grey_gap(size(card, True), size(replace(card, **change), True)) > 0.2


def test_each_type_has_its_own_outline_and_a_packs_card_that_of_its_kind():
    names = ["Spitfire I", "Hurricane I", "Defiant I", "Blenheim IF", "Beaufighter IF"]
    names += ["Bf 109E", "Bf 110C", "He 111H", "Do 17Z", "Ju 88A", "Ju 87B"]
    unknown = [Card(name="Unknown", kind=kind, source="opsroom") for kind in Kind]
    outlines = [silhouette(it, 60, "black") for it in (*map(KIT.cards.get, names), *unknown)]
    assert len({each.tobytes() for each in outlines}) == len(outlines)
    assert all(ImageStat.Stat(each.getchannel("A")).mean[0] > 25 for each in outlines)


def test_side_and_fate_read_in_greyscale():
    card = KIT.cards["Hurricane I"]
    assert grey_gap(cards.small(card, True), cards.small(card, False)) > 120
    assert grey_gap(cards.fan(1, True), cards.fan(1, False)) > 20
    fates = [cards.small(card, False, fate) for fate in Fate]
    assert all(grey_gap(one, other) > 8 for one, other in combinations(fates, 2))


def test_a_raid_lies_in_its_area_with_its_owners_colour_and_its_count():
    drawn = Drawn(position(table=Table([raid(GREEN, Area.CITIES, size=4, night=True)])))
    assert drawn.boxes["area 3 closed"].bottom < drawn.boxes["raid green"].top
    assert holds(drawn.crop("raid green"), colours.GREEN)
    assert holds(drawn.crop("raid green"), colours.NIGHT)
    assert "4 face down" in drawn.names
    assert "Other cities: Green by night 4 face down" in drawn.alt


@pytest.mark.parametrize(
    ("facts", "closed"),
    [
        ({}, [3]),
        ({"past_events": list(Directive)}, []),
        ({"past_events": list(Directive), "results": []}, [3, 4]),
        ({"directive": Directive.LONDON}, [1, 2, 4]),
    ],
)
def test_closed_areas_are_marked(facts, closed):
    drawn = Drawn(position(**facts))
    image = drawn.image
    for area in Area:
        _, y = drawn.boxes[f"area {area.value}{' closed' * (area in closed)}"].middle
        assert holds(image.crop((200, y, 400, y + 4)), colours.SKY) == (area not in closed)


def test_a_deck_is_as_long_as_its_cards():
    def length(count):
        drawn = Drawn(position(british_deck=count))
        _, y = drawn.boxes["British deck"].middle
        track = drawn.image.convert("L").crop((250, y, 900, y + 1))
        return sum(track.histogram()[200:])

    assert length(0) == 0
    assert length(30) == pytest.approx(3 * length(10), rel=0.1)


def test_an_onlooker_sees_the_last_turn_until_a_raid_is_placed():
    last = Table([raid(BLUE, planes=[Plane("Do 17Z", fate=Fate.DOWN)], turned=True)])
    view = position(None, turn=4, last=last)
    assert "How turn 3 went" in Drawn(view).alt
    assert holds(Drawn(view).crop("card Do 17Z"), colours.RED)
    later = Drawn(replace(view, table=Table([raid(GREEN)])))
    assert "card Do 17Z" not in later.names
    assert {"raid green", "last blue"} <= set(later.names)
    assert {"raid green", "raid blue"} <= set(Drawn(later.view, Scope.WHOLE).names)


def test_only_what_is_new_is_marked():
    since = position(table=Table([raid(GREEN)]))
    view = replace(since, table=Table([raid(GREEN), raid(YELLOW)]))
    drawn = Drawn(view, since=since)
    assert holds(drawn.crop("raid yellow"), colours.NEW)
    assert not holds(drawn.crop("raid green"), colours.NEW)
    assert Drawn(view, since=view).page.png() == Drawn(view).page.png()


def test_a_draft_is_marked_as_one():
    table = Table([raid(BLUE, size=1, cards=["Ju 88A"])])
    drafted, placed = (Drawn(position(BLUE, table=table, drafted=it)) for it in (True, False))
    assert holds(drafted.crop("raid blue"), colours.AMBER)
    assert not holds(placed.crop("raid blue"), colours.AMBER)
    assert "with your draft" in drafted.alt
