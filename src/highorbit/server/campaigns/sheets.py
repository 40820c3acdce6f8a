"""A campaign's ships as record sheets, for a game on a real table."""

from highorbit.campaign.schema import Force
from highorbit.gothic.schema.setup import Fleet, FleetShip
from highorbit.server.campaigns.cards import vessel_card
from highorbit.server.fleet_schema import FleetSheets
from highorbit.server.fleet_sheets import fleet_sheets


def force_sheets(force: Force) -> FleetSheets:
    entries = [FleetShip(one.ship_class, one.name, squadron=one.squadron, options=one.options) for one in force.ships]
    sheets = fleet_sheets(Fleet(entries, force.name))
    for sheet, ship in zip(sheets.ships, force.ships, strict=True):
        sheet.leadership = ship.leadership or sheet.leadership
        sheet.damage = [*ship.quadrants] or [ship.damage]
        sheet.fitted += ["Prize"] * ship.prize + ["Sits out the next battle"] * bool(ship.idle)
        sheet.record = vessel_card(ship).record
    return sheets
