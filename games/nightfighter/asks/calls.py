"""Small choices whose offers are places on the map."""

from msgspec.structs import replace

from games.core.calls import Call, Calls, Docket, Offer, Picks
from games.core.orders import Args
from games.core.shapes import Shape
from games.nightfighter.asks import places
from games.nightfighter.terms import Guns
from games.nightfighter.view import Sketch, SortieView

FIRE = ["shoot", "attack", "open fire"]


class MapCalls(Calls):
    def __init__(self, view: SortieView, docket: Docket) -> None:
        super().__init__(view, docket)
        self.view = view

    def sketch(self, plan: Picks) -> SortieView:
        marks = tuple(offer.spot for offer in self.picked(plan).values() if offer.spot)
        return replace(self.view, sketch=replace(self.view.sketch or Sketch(), marks=marks))

    def offer_shape(self, plan: Picks, args: Args) -> Shape:
        shape = super().offer_shape(plan, args)
        if any(offer.spot for offer in self.calls[args[0][0]].offers):
            why = str(shape.refusal("That hex is not open."))
            shape.unlisted = lambda: [it._replace(barred=why) for it in places.every_hex()]
        return shape

    def short_names(self, call: Call, offer: Offer) -> list[str]:
        hexes = [offer.spot.hex, *places.hex_choice(offer.spot.hex).aliases] if offer.spot else []
        return super().short_names(call, offer) + hexes + FIRE * (offer.value in tuple(Guns))
