"""The state of a conquest campaign, and the questions that every rule asks of it."""

from __future__ import annotations

from copy import copy
from typing import Any, Final

from msgspec.structs import replace

from highorbit.campaign.conquest.atlas import Atlas, apart
from highorbit.campaign.conquest.commands import Order
from highorbit.campaign.conquest.schema import (
    Beachhead,
    Charter,
    Facility,
    Flotilla,
    Gate,
    Hex,
    Phase,
    Planet,
    Player,
    Stance,
)
from highorbit.campaign.register import Register, can_fight, is_transport
from highorbit.campaign.schema import Engagement, Vessel
from highorbit.core.dice import Dice
from highorbit.core.schema.errors import Refused
from highorbit.core.schema.messages import Result
from highorbit.gothic.fleet_lists import find_fleet_list

SEATS: Final = "abcdefgh"
_NO_STANCE: Final = Stance()


class Campaign:
    """`schema.CampaignRecord` stores its fields. The records in its tables are frozen, so a copy shares them."""

    def __init__(self, charter: Charter, dice: Dice) -> None:
        self.charter = charter
        self.terms = charter.terms
        self.figures = charter.figures
        self.atlas = Atlas(charter.chart)
        self.seats = list(SEATS[: len(charter.terms.players)])
        self.names = {seat: player.name for seat, player in zip(self.seats, self.terms.players, strict=True)}
        self.lists = {
            seat: find_fleet_list(player.faction) for seat, player in zip(self.seats, self.terms.players, strict=True)
        }
        # By table, its records as last written and what they were written as. Copies share it.
        self.written: dict[str, tuple[dict[str, Any], dict[str, Any]]] = {}
        self.dice = dice
        self.turn = 0
        self.phase: Phase = "muster"
        self.players: dict[str, Player] = {seat: Player() for seat in self.seats}
        self.planets: dict[str, Planet] = {
            id: Planet(world.founder, (self.figures.home if world.founder else self.figures.neutral).militia)
            for id, world in charter.chart.worlds.items()
        }
        self.ships: Register = {}
        self.fleets: dict[str, Flotilla] = {}
        self.gates: dict[str, Gate] = {}
        # Secret, and not yet carried out. A seat's view shows what its own will do.
        self.orders: dict[str, tuple[Order, ...]] = {}
        # By seat, the planets of others as it last saw them. The inner tables are replaced, never changed.
        self.memory: dict[str, dict[str, Planet]] = {}
        # Those of this turn, which stay until the next one's orders are carried out.
        self.engagements: dict[str, Engagement] = {}
        self.sites: dict[str, Hex] = {}
        self.beachheads: dict[str, Beachhead] = {}
        self.acted: list[str] = []
        self.battles = 0
        self.result: Result | None = None

    def copy(self) -> Campaign:
        other = copy(self)
        other.dice = self.dice.copy()
        other.players, other.planets, other.ships = self.players.copy(), self.planets.copy(), self.ships.copy()
        other.fleets, other.gates, other.orders = self.fleets.copy(), self.gates.copy(), self.orders.copy()
        other.memory, other.engagements, other.sites = self.memory.copy(), self.engagements.copy(), self.sites.copy()
        other.beachheads, other.acted = self.beachheads.copy(), self.acted.copy()
        return other

    def change_player(self, seat: str, **changes: Any) -> None:
        self.players[seat] = replace(self.players[seat], **changes)

    def change_planet(self, id: str, **changes: Any) -> None:
        self.planets[id] = replace(self.planets[id], **changes)

    def change_fleet(self, id: str, **changes: Any) -> None:
        self.fleets[id] = replace(self.fleets[id], **changes)

    def change_ship(self, id: str, **changes: Any) -> None:
        self.ships[id] = replace(self.ships[id], **changes)

    def planet(self, id: str) -> Planet:
        if id not in self.planets:
            raise Refused("The Map", f"There is no planet {id!r}.")
        return self.planets[id]

    def own_planet(self, seat: str, id: str) -> Planet:
        if self.planet(id).owner != seat:
            raise Refused("The Map", f"This side does not hold {self.atlas.name(id)}.")
        return self.planets[id]

    def own_fleet(self, seat: str, id: str) -> Flotilla:
        if id not in self.fleets or self.fleets[id].owner != seat:
            raise Refused("The Map", f"This side has no fleet {id!r}.")
        return self.fleets[id]

    def own_ship(self, seat: str, id: str) -> Vessel:
        if id not in self.ships or self.ships[id].owner != seat:
            raise Refused("The Map", f"This side has no ship {id!r}.")
        return self.ships[id]

    def holdings(self, seat: str) -> list[str]:
        return [id for id, planet in self.planets.items() if planet.owner == seat]

    def homes(self, seat: str) -> list[str]:
        return [id for id in self.holdings(seat) if self.atlas.is_home(id)]

    def fleets_of(self, seat: str) -> list[Flotilla]:
        return [fleet for fleet in self.fleets.values() if fleet.owner == seat]

    def fleets_at(self, at: Hex) -> list[Flotilla]:
        """Those that can act there."""
        return [fleet for fleet in self.fleets.values() if fleet.at == at and not (fleet.in_gate or fleet.beaten)]

    def fleet_with(self, ship: str) -> Flotilla | None:
        """A station is in none."""
        return next((fleet for fleet in self.fleets.values() if ship in fleet.ships), None)

    def ships_in(self, *fleets: Flotilla) -> list[Vessel]:
        return [self.ships[id] for fleet in fleets for id in fleet.ships]

    def forces_at(self, at: Hex) -> dict[str, list[Vessel]]:
        """By seat, the ships and the station that can fight there."""
        ships = self.ships_in(*self.fleets_at(at))
        station = self.ships.get(station_id(self.atlas.planet_at.get(at, "")))
        forces: dict[str, list[Vessel]] = {}
        for ship in ships if station is None else [*ships, station]:
            if can_fight(ship):
                forces.setdefault(ship.owner, []).append(ship)
        return forces

    def commands_orbit(self, seat: str, planet: str) -> bool:
        """Whether the seat is there, and no enemy of it is there armed."""
        forces = self.forces_at(self.atlas.at(planet))
        return seat in forces and not any(self.hostile(seat, other) and armed(forces[other]) for other in forces)

    def stance(self, seat: str, other: str) -> Stance:
        return self.players[seat].stances.get(other, _NO_STANCE)

    def allied(self, seat: str, other: str) -> bool:
        return bool(seat and other) and self.stance(seat, other).alliance and self.stance(other, seat).alliance

    def hostile(self, seat: str, other: str) -> bool:
        """A neutral planet's owner, "", is hostile to everyone."""
        return seat != other and not self.allied(seat, other)

    def precedence(self, seat: str) -> int:
        """For breaking ties. It goes round with the turns, so that no seat is always first."""
        return (self.seats.index(seat) + self.turn) % len(self.seats)

    def watchers(self, at: Hex) -> list[str]:
        """The seats that can see a hex."""
        reach = self.figures.detection
        seats = {fleet.owner for fleet in self.fleets.values() if not fleet.in_gate and apart(fleet.at, at) <= reach}
        seats.update(planet.owner for id, planet in self.planets.items() if apart(self.atlas.at(id), at) <= reach)
        if at in self.atlas.planet_at:
            seats.update(self.planets[self.atlas.planet_at[at]].spies)
        return [seat for seat in self.seats if seat in seats]

    def title(self, seat: str, facility: Facility) -> str:
        """What the seat's faction calls it."""
        own = self.figures.names.get(self.lists[seat].faction, {}) if seat else {}
        return own.get(facility) or self.figures.names["usual"][facility]


def station_id(planet: str) -> str:
    return f"{planet}-station"


def armed(ships: list[Vessel]) -> bool:
    return any(not is_transport(ship) for ship in ships)
