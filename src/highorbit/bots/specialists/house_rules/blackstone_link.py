"""Linking fortresses, keeping them linked, and breaking an enemy's link."""

from typing import Final

from highorbit.bots.specialists.house_rules.distances import nearest_enemy
from highorbit.bots.specialists.specialist import Specialist
from highorbit.core.dice import Dice
from highorbit.core.geometry import NEVER
from highorbit.core.schema.messages import Command, Option, Ready
from highorbit.core.track import Track
from highorbit.gothic.battle import Battle
from highorbit.gothic.modules.colossi.fortress_link import FORTRESS
from highorbit.gothic.modules.colossi.laying import kills_planets
from highorbit.gothic.modules.house_rules import links
from highorbit.gothic.modules.house_rules.link_beam import caught
from highorbit.gothic.pieces import Ship
from highorbit.gothic.schema.deployment import Deploy, DeployOption
from highorbit.gothic.schema.house_rules import FireLink, LinkFortresses
from highorbit.gothic.set_up_options import game_length

# Fortresses open a battle by linking if the enemy is still this far off.
_DISTANT: Final = 35.0
_ASTERN: Final = 10.0


class LinkSpecialist(Specialist):
    def first(self, view: Battle, seat: str, options: list[Option], dice: Dice) -> Command | None:
        if isinstance(options[0], DeployOption):
            return _in_linking_range(view, options[0])
        for command in [option.command for option in options if isinstance(option, Ready)]:
            if isinstance(command, FireLink):
                return command
            if isinstance(command, LinkFortresses):
                link = [view.ship(id) for id in [command.ship, *command.partners]]
                if _worth_linking(view, link):
                    return command
        return None

    def appraise(self, view: Battle, ghost: Ship, track: Track) -> float:
        return _near_links(view, ghost, track)


def _worth_linking(view: Battle, link: list[Ship]) -> bool:
    """A link gives up more shots than it gains, so it is for the opening, or for when nothing is in range."""
    ship, turns = link[0], game_length(view)
    if 0 < turns < view.turn + len(link) - 1 or kills_planets(view, ship.side):
        return False
    if any(piece.side == ship.side for piece in caught(view, link)):
        return False
    nearest = min([nearest_enemy(view, each) for each in link])
    return nearest > (_DISTANT if view.turn == 1 else ship.profile.reach + ship.profile.speed)


def _in_linking_range(view: Battle, option: DeployOption) -> Deploy | None:
    """Astern of the last fortress, where the beam is clear of a line abreast."""
    placed = [ship for ship in view.fleet(view.ship(option.ship).side) if ship.has(FORTRESS)]
    if not placed or not view.ship(option.ship).has(FORTRESS):
        return None
    x, y = placed[-1].x - placed[-1].ux * _ASTERN, placed[-1].y - placed[-1].uy * _ASTERN
    zone = option.zone
    return Deploy(option.ship, (x, y)) if zone.left <= x <= zone.right and zone.bottom <= y <= zone.top else None


def _near_links(view: Battle, ghost: Ship, track: Track) -> float:
    value = 0.0
    for link in links.all_links(view):
        if any(ship.id == ghost.id for ship in link):
            moved = [ghost if ship.id == ghost.id else ship for ship in link]
            if not links.holds_together(moved) or any(piece.side == ghost.side for piece in caught(view, moved)):
                value -= links.strength(link) / 2
        elif link[0].side != ghost.side and not ghost.profile.escort and links.meets_beam(link, ghost, track) < NEVER:
            # Breaking the link spares the fleet its shot, and a battered ship has less to lose than the beam deals.
            value += links.strength(link) / 2 + max(0.0, links.disruption_lances(link) / 2 - ghost.hits)
    return value
