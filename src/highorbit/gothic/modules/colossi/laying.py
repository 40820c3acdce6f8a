"""What a beam is worth, and the best way to point one. The table starts there, and bots fire there."""

from typing import Final

from highorbit.core.geometry import NEVER, heading_of
from highorbit.gothic.battle import Battle
from highorbit.gothic.modules.colossi.fortress_link import LANCES, beam_of, clear_heading, middle
from highorbit.gothic.modules.colossi.worlds import reaches_surface
from highorbit.gothic.pieces import Ship
from highorbit.gothic.template import Struck, along, expected_damage

_OWN_LOSSES: Final = 2.0
_MARKER: Final = 0.6
_PLANET: Final = 30.0


def gun_worth(battle: Battle, side: str, struck: list[Struck]) -> float:
    """Roughly the hits that an ordinary Armageddon shot gains. Shields knocked down count for a little."""
    total = 0.0
    for each in struck:
        ship = each.piece
        value = _MARKER
        if isinstance(ship, Ship):
            value = min(expected_damage(battle, ship, each.hole) + 0.4, ship.hits * 2.0)
        total += -_OWN_LOSSES * value if ship.side == side else value
    return total


def ruin_worth(side: str, struck: list[Struck], lances: int = 0) -> float:
    """For a beam that destroys all that it touches or, given `lances`, all that its hole does."""
    total = 0.0
    for each in struck:
        ship = each.piece
        value = _MARKER
        if isinstance(ship, Ship):
            whole = ship.hits + 2.0 if ship.active else 0.0
            value = min(whole, lances / 2) if lances and not each.hole else whole
        total += -_OWN_LOSSES * value if ship.side == side else value
    return total


def best_heading(battle: Battle, link: list[Ship]) -> tuple[float, float]:
    """The heading for a fortress's charged shot, and what it is worth."""
    x, y = middle(link)
    side = link[0].side
    headings = [heading_of(ship.x - x, ship.y - y) for ship in battle.ships if ship.active and ship.side != side]
    best, most = 0.0, -NEVER
    for wanted in [*headings, 180.0, 225.0, 135.0, 270.0, 90.0, 315.0, 45.0, 0.0]:
        heading = clear_heading(link, wanted)
        beam = beam_of(battle, link, heading)
        value = ruin_worth(side, along(battle, beam, [ship.id for ship in link], stems=True), LANCES * len(link))
        if reaches_surface(battle, beam) and kills_planets(battle, side):
            value += _PLANET
        if value > most:
            best, most = heading, value
    return best, most


def kills_planets(battle: Battle, side: str) -> bool:
    return side == "a" and battle.setting.scenario.id == "exterminatus"
