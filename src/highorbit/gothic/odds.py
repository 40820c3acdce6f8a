"""The exact odds of a shot, from the same volleys that firing it would roll."""

from highorbit.core.chance import at_least, mixed, thinned
from highorbit.core.game import forbid
from highorbit.gothic.battle import Battle
from highorbit.gothic.damage import BRACE_NEED
from highorbit.gothic.gunnery import Volley, bearing_guns, past_shields, volleys
from highorbit.gothic.leadership import pass_chance
from highorbit.gothic.phases.shooting import why_not_fire
from highorbit.gothic.pieces import Piece, Ship
from highorbit.gothic.priority import free_guns, needs_test
from highorbit.gothic.schema.shooting import Fire
from highorbit.gothic.turn import commanded


class FireOdds:
    """`damage[n]` is the chance that n hits pass shields and brace. `test` is that of passing for target priority."""

    def __init__(self, fired: list[Volley], damage: list[float], test: float | None) -> None:
        self.volleys = fired
        self.dice: int = sum([volley.dice for volley in fired])
        self.damage = damage
        self.test = test


def fire_odds(battle: Battle, command: Fire) -> FireOdds:
    """Raises Refused if the acting side may not give the command. The target is taken not to brace, unless it has."""
    ship = commanded(battle, battle.acting_side, command.ship, "shooting")
    target = battle.piece(command.target)
    forbid(why_not_fire(battle, ship, target, command.weapon, command.strength or 0))
    return shot_odds(battle, ship, target, command.weapon, command.strength or 0)


def shot_odds(battle: Battle, ship: Ship, target: Piece, weapon: str = "all", limit: int = 0) -> FireOdds:
    guns = bearing_guns(ship, target, weapon)
    fired = volleys(battle, ship, target, guns, limit)
    damage = past_shields(battle, target, fired)
    test: float | None = None
    if needs_test(battle, ship, target, guns, limit):
        untested = volleys(battle, ship, target, free_guns(battle, ship, target, guns))
        if ship.priority_test == "failed":
            fired, damage = untested, past_shields(battle, target, untested)
        else:
            test = pass_chance(battle, ship, [])
            damage = mixed(damage, test, past_shields(battle, target, untested), 1.0 - test)
    if isinstance(target, Ship) and target.braced:
        damage = thinned(damage, 1.0 - at_least(BRACE_NEED))
    return FireOdds(fired, damage, test)
