"""A governor's orders in the making."""

from highorbit.campaign.conquest.commands import MAX_ORDERS, Order
from highorbit.campaign.conquest.forecast import enemy_strength
from highorbit.campaign.conquest.orders import with_order
from highorbit.campaign.conquest.schema import Hex
from highorbit.campaign.conquest.state import Campaign
from highorbit.campaign.register import is_warship, strength
from highorbit.core.schema.errors import Refused


class Desk:
    """`view` shows the orders given so far."""

    def __init__(self, view: Campaign, seat: str) -> None:
        self.view = view
        self.seat = seat
        self.orders: list[Order] = []
        self.contacts = [
            (fleet.at, strength(filter(is_warship, view.ships_in(fleet))))
            for fleet in view.fleets.values()
            if view.hostile(seat, fleet.owner)
        ]

    def give(self, order: Order) -> bool:
        """False if the rules or the treasury forbid it."""
        if len(self.orders) == MAX_ORDERS:
            return False
        try:
            self.view = with_order(self.view, self.seat, order)[0]
        except Refused:
            return False
        self.orders.append(order)
        return True

    def funds(self) -> int:
        """In FP."""
        return self.view.players[self.seat].treasury // self.view.figures.io_per_fp

    def threat(self, at: Hex) -> int:
        """The strength of the enemies in sight that could be there after one move."""
        near = (at, *self.view.atlas.steps[at])
        return sum(points for place, points in self.contacts if place in near)

    def guard(self, at: Hex) -> int:
        return strength(self.view.forces_at(at).get(self.seat, []))

    def opposition(self, at: Hex) -> int:
        return enemy_strength(self.view, self.seat, at)
