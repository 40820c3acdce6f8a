"""When to brace, when to spend a re-roll, and when to take a ship out of the battle."""

from typing import Final

from highorbit.bots.admiral.weights import Weights
from highorbit.bots.admiral.worth import Milestones, hit_worth
from highorbit.bots.captain.estimate import expected_hits, one_arc
from highorbit.bots.captain.objective import is_prize, stays_to_the_end
from highorbit.bots.captain.withdrawal import quits_while_ahead, strength
from highorbit.gothic.battle import Battle, other_side
from highorbit.gothic.formation import members, squadron
from highorbit.gothic.phases.flight_deck import capacity
from highorbit.gothic.phases.launching import salvo_strength
from highorbit.gothic.pieces import Ship
from highorbit.gothic.profile import FRONT, LEFT, RIGHT
from highorbit.gothic.scenarios.skirmish import Clash
from highorbit.gothic.scenarios.victory import value
from highorbit.gothic.sequence import score
from highorbit.gothic.set_up_options import chosen, game_length

# Roughly the chance that an enemy shoots past a closer ship.
_PICKED_OUT: Final = 0.35
_IN_THE_FIGHT: Final = 60.0
_LONG_ENOUGH: Final = 20
# A deficit and a lead in victory points, as shares of the fleet's price.
_HOPELESS: Final = 0.45
_CLEAR: Final = 0.05
# Its strength, against the enemy's.
_SURE: Final = 1.15


def worth_bracing(view: Battle, ship: Ship, stake: float, weights: Weights) -> bool:
    """Half of all that is still to come this turn, against the fire that it would lose in its next."""
    ships = members(view, ship)
    if is_prize(ship):
        return True
    coming = stake + (_still_to_fire(view, ship) if view.phase == "shooting" and view.side != ship.side else 0.0)
    if ship.profile.fragile:
        coming = stake + 0.5 * (coming - stake)
    left: int = sum([each.hits for each in ships])
    saved = (min(coming, left + 1.0) - min(coming / 2, left + 1.0)) * hit_worth(view, ship)
    milestones = Milestones(view, ship)
    saved += milestones.reached(coming) - milestones.reached(coming / 2)
    saved = max(saved, 0.25 * min(coming, float(left)))
    if view.turn == game_length(view) and (view.side != view.first_side or view.side == ship.side):
        return view.side != ship.side or view.phase != "movement"
    cost = weights.brace_cost * sum([_next_fire(view, each) for each in ships], 0.0)
    cost *= 0.6 if ship.profile.fragile else 1.0
    # It cannot reload either.
    torpedoes: int = sum([salvo_strength(each) for each in ships if each.profile.tubes])
    return saved > cost + 0.03 * torpedoes + 0.24 * capacity(ships)


def should_leave(view: Battle, ship: Ship) -> bool:
    """A cripple or the last of a squadron gives up a quarter of its points by leaving, and all if it is lost."""
    if stays_to_the_end(view, ship) or view.turn == game_length(view):
        return False
    if isinstance(view.setting.scenario, Clash) and not chosen(view, "scoring", "victory-points"):
        return False
    if has_won(view, ship.side):
        return True
    enemies = view.fleet(other_side(ship.side))
    threats = len([enemy for enemy in enemies if ship.range_to(enemy) <= enemy.profile.reach + 15.0])
    if ship.profile.escort:
        ships = squadron(view, ship)
        left = len([each for each in ships if each.active])
        return threats > 0 and 3 * left <= len(ships)
    return ship.crippled and threats > (2 if ship.hits <= 3 else 3) and not ship.has("venerable")


def has_won(view: Battle, side: str) -> bool:
    """Whether it would still be well ahead if it left now, and is not sure to win a longer fight."""
    if view.setting.scenario.id != "fleet-engagement":
        return False
    own = view.ships_of(side)
    if strength(own) > _SURE * strength([ship for ship in view.ships if ship.side != side]):
        return False
    after = view.copy()
    for ship in after.fleet(side):
        ship.status = "disengaged"
    return score(after, side) - score(after, other_side(side)) > _CLEAR * value(own)


def fights_on(view: Battle, ship: Ship) -> bool:
    """Whether a sound capital ship stays though the captain would give up, as leaving concedes the field."""
    if ship.crippled or ship.profile.escort or view.turn > _LONG_ENOUGH or view.setting.scenario.dealt_factions:
        return False
    behind = score(view, other_side(ship.side)) - score(view, ship.side)
    hopeless = behind > _HOPELESS * value([each for each in view.ships if each.side == ship.side])
    return not (hopeless or quits_while_ahead(view, ship.side) or has_won(view, ship.side))


def worth_a_reroll(view: Battle, ship: Ship) -> bool:
    """They are kept for orders in the thick of the fight, and not spent on picking a target or closing the range."""
    if view.phase == "shooting" and view.side == ship.side:
        return False
    return any(ship.range_to(enemy) <= _IN_THE_FIGHT for enemy in view.fleet(other_side(ship.side)))


def _still_to_fire(view: Battle, ship: Ship) -> float:
    hits = 0.0
    friends = view.fleet(ship.side)
    for enemy in view.fleet(other_side(ship.side)):
        distance = enemy.range_to(ship)
        if enemy.has_fired or distance > enemy.profile.reach:
            continue
        arc = one_arc(enemy.arcs_to(ship.x, ship.y))
        screened = any(enemy.range_to(each) < distance and enemy.arcs_to(each.x, each.y) & arc for each in friends)
        aspect = one_arc(ship.arcs_to(enemy.x, enemy.y))
        share = _PICKED_OUT if screened else 0.75
        hits += expected_hits(enemy, arc, distance, ship, aspect, share, enemy.order == "lock-on")
    return hits


def _next_fire(view: Battle, ship: Ship) -> float:
    best = 0.0
    for enemy in view.fleet(other_side(ship.side)):
        distance = max(20.0, ship.range_to(enemy) - 0.6 * ship.profile.speed)
        arcs = ship.arcs_to(enemy.x, enemy.y)
        for arc in (FRONT, LEFT, RIGHT):
            best = max(best, expected_hits(ship, arc, distance, enemy, RIGHT, 1.25 if arc & arcs else 0.8))
    return best
