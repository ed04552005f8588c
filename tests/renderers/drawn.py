"""A page under test. Its pixels and its words are made only if a test asks for them."""

import io
from functools import cached_property

from PIL import Image, ImageChops, ImageColor

from renderers.alt import joined
from renderers.boards import Crop
from renderers.picture import Scope

SOLID = [255 * (alpha > 250) for alpha in range(256)]


def overlaps(placed):
    """The names of each two things whose boxes share a pixel."""
    found, above = [], []
    for each in sorted(placed, key=lambda it: it.box.top):
        above = [it for it in above if it.box.bottom > each.box.top]
        found += [(it.name, each.name) for it in above if it.box.overlaps(each.box)]
        above.append(each)
    return found


class Drawing:
    def __init__(self, renderer, kit, view, scope=Scope.ACTION, since=None, around=None):
        self.kit, self.view = kit, view
        self.page = renderer.compose(kit, view, scope, since, around)
        self._sentences = lambda: renderer.sentences(kit, view, scope, since)
        self.placed = self.page.placed
        self.names = [each.name for each in self.placed]
        self.boxes = {each.name: each.box for each in reversed(self.placed)}
        self.key = {name[5:] for name in self.names if name.startswith("key: ")}
        self.charts = [sheet for sheet in self.page.sheets if isinstance(sheet, Crop)]

    @property
    def chart(self):
        return self.charts[0]

    @property
    def top(self):
        """Where the chart starts on the page."""
        return sum(
            it.ground.height for it in self.page.sheets[: self.page.sheets.index(self.chart)]
        )

    @cached_property
    def alt(self):
        return joined(self._sentences())

    @cached_property
    def png(self):
        return self.page.png()

    @cached_property
    def image(self):
        return Image.open(io.BytesIO(self.png)).convert("RGB")

    def placed_as(self, name):
        """With its box on the chart."""
        return next(each for each in self.chart.placed if each.name == name)

    def crop(self, name):
        return self.image.crop(self.boxes[name])

    def grey(self, name):
        sprite = self.placed_as(name).sprite
        return sprite.size, sprite.convert("LA").tobytes()

    def count(self, colour):
        """Pixels of the chart itself."""
        assert self.png
        counts = self.chart.ground.getcolors(2**18)
        return sum(count for count, each in counts if each == ImageColor.getrgb(colour))

    def check(self):
        """Nothing overlaps, and each label and counter is there in the pixels."""
        assert overlaps(self.placed) == []
        for name, box, sprite in self.placed:
            if not name.isdigit():
                error = ImageChops.difference(self.image.crop(box), sprite.convert("RGB"))
                solid = sprite.getchannel("A").point(SOLID)
                assert ImageChops.darker(error.convert("L"), solid).getextrema()[1] < 60, name
        assert len(self.png) < 1_000_000
        assert 40 < len(self.alt) < 1024
