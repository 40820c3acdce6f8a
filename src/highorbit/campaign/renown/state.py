"""The state of a renown campaign, and the questions that every rule asks of it."""

from __future__ import annotations

from collections.abc import Iterable
from copy import copy
from typing import Any, Final

from msgspec.structs import replace

from highorbit.campaign.register import Register, profile_of
from highorbit.campaign.renown.figures import FIGURES, Rank, band
from highorbit.campaign.renown.schema import Charter, Commander, Mission, Phase, Step, System
from highorbit.campaign.schema import Engagement, Vessel
from highorbit.core.dice import Dice
from highorbit.core.schema.messages import Result
from highorbit.gothic.fleet_lists import find_fleet_list

SEATS: Final = "abcdefgh"


class Campaign:
    """`schema.CampaignRecord` stores its fields. The records in its tables are frozen, so a copy shares them."""

    def __init__(self, charter: Charter, dice: Dice) -> None:
        self.charter = charter
        self.terms = charter.terms
        self.stars = charter.chart.systems
        self.players = dict(zip(SEATS, self.terms.players, strict=False))
        self.seats = list(self.players)
        self.names = {seat: player.name for seat, player in self.players.items()}
        self.lists = {seat: find_fleet_list(player.faction) for seat, player in self.players.items()}
        self.factions = {seat: FIGURES.factions[each.faction] for seat, each in self.lists.items()}
        self.dice = dice
        self.turn = 0
        self.phase: Phase = "founding"
        self.commanders = {seat: Commander() for seat in self.seats}
        self.systems = {id: System(star.type) for id, star in self.stars.items()}
        self.ships: Register = {}
        self.steps: dict[str, tuple[Step, ...]] = dict.fromkeys(self.seats, ())
        self.engagements: dict[str, Engagement] = {}
        self.paused = ""
        self.serial = 0
        self.battles = 0
        self.mission: Mission | None = None
        self.result: Result | None = None

    def copy(self) -> Campaign:
        other = copy(self)
        other.dice = self.dice.copy()
        for table in ("commanders", "systems", "ships", "steps", "engagements"):
            setattr(other, table, getattr(self, table).copy())
        return other

    @property
    def game(self) -> Mission:
        """The mission, in a rule that only runs when there is one."""
        assert self.mission is not None
        return self.mission

    def enemy_of(self, seat: str) -> str:
        return self.game.defender if seat == self.game.attacker else self.game.attacker

    def is_pirate(self, seat: str) -> bool:
        return self.lists[seat].id in FIGURES.pirates

    def renown(self, seat: str) -> int:
        return self.commanders[seat].renown

    def rank(self, seat: str) -> Rank:
        ranks = FIGURES.ranks[self.factions[seat].ranks]
        return ranks[min(band(self.renown(seat)), len(ranks) - 1)]

    def holdings(self, seat: str) -> list[str]:
        return [id for id, system in self.systems.items() if system.owner == seat]

    def describe(self, system: str) -> str:
        """`Hive world, held by Chaos`."""
        owner, kind = self.systems[system].owner, self.systems[system].type
        kind_name = kind if kind == "agri-world" else kind.replace("-", " ")
        return f"{kind_name.capitalize()}, {f'held by {self.names[owner]}' if owner else 'neutral'}"

    def fleet(self, seat: str) -> list[Vessel]:
        return [ship for ship in self.ships.values() if ship.owner == seat]

    def units(self, seat: str) -> list[list[Vessel]]:
        return units_of(self.fleet(seat))

    def unit(self, id: str) -> list[Vessel]:
        """The ship, or the squadron that it is in."""
        ship = self.ships[id]
        return [each for each in self.fleet(ship.owner) if each.squadron == ship.squadron] if ship.squadron else [ship]

    def change(self, seat: str, **changes: Any) -> None:
        self.commanders[seat] = replace(self.commanders[seat], **changes)

    def change_ship(self, id: str, **changes: Any) -> None:
        self.ships[id] = replace(self.ships[id], **changes)

    def change_mission(self, **changes: Any) -> None:
        self.mission = replace(self.game, **changes)

    def next(self, seat: str, *steps: Step) -> None:
        """They come before those that the seat already has."""
        self.steps[seat] = (*steps, *self.steps[seat])

    def new_id(self) -> str:
        self.serial += 1
        return f"s{self.serial}"


def units_of(ships: Iterable[Vessel]) -> list[list[Vessel]]:
    """Each capital ship alone, and each squadron's escorts together."""
    units: dict[tuple[str, str], list[Vessel]] = {}
    for ship in ships:
        units.setdefault((ship.squadron, "" if ship.squadron else ship.id), []).append(ship)
    return list(units.values())


def unit_name(unit: list[Vessel]) -> str:
    return unit[0].squadron or unit[0].name


def points(ships: Iterable[Vessel]) -> int:
    return sum(profile_of(ship).points for ship in ships)
