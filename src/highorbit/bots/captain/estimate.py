"""Quick guesses at what fire is worth, for positions that are only being considered."""

from typing import Final

from highorbit.bots.captain.objective import bounty, is_prize
from highorbit.core.chance import mean
from highorbit.core.geometry import NEVER
from highorbit.gothic import blast
from highorbit.gothic.battle import Battle
from highorbit.gothic.gunnery import CLOSE_RANGE, LONG_RANGE, effective, gunnery_dice, target_column
from highorbit.gothic.holofields import pierce_chance
from highorbit.gothic.pieces import Ship
from highorbit.gothic.profile import FRONT, LEFT, REAR, RIGHT
from highorbit.gothic.volleys import die_odds

# The centimetres that an enemy might gain by turning.
ENEMY_TURN: Final = 4.0


class Contact:
    """An enemy ship, with what does not change from one candidate position to the next."""

    def __init__(self, view: Battle, ship: Ship) -> None:
        self.ship = ship
        self.shields = blast.shields_up(view, ship)
        self.worth = worth_of_damage(ship) * bounty(view, ship)


class Contacts:
    """Each is worked out when it is first wanted, as few enemies are ever the closest."""

    def __init__(self, view: Battle | None, known: list[Contact]) -> None:
        self._view = view
        self._known = {contact.ship: contact for contact in known}

    def of(self, ship: Ship) -> Contact:
        contact = self._known.get(ship)
        if contact is None:
            assert self._view is not None
            contact = self._known[ship] = Contact(self._view, ship)
        return contact


def worth_of_damage(ship: Ship) -> float:
    """Damage counts for more as it nears crippling or destroying a ship, and for less against a brace."""
    hurt = 1.0 - ship.hits / ship.profile.hits
    return (3.0 if is_prize(ship) else 1.0) * (1.0 + hurt * 0.8) * (0.6 if ship.braced else 1.0)


def ruin(view: Battle, ship: Ship, company: int) -> float:
    """No shot that would hit the ship first is worth more, in a squadron of up to that many."""
    return NEVER if ship.quadrants else (ship.hits * company + 1.0) * worth_of_damage(ship) * bounty(view, ship)


def one_arc(arcs: int) -> int:
    return arcs & -arcs


def expected_hits(
    firer: Ship, arc: int, distance: float, target: Ship, aspect: int, scale: float = 1.0, reroll: bool = False
) -> float:
    # Firepower that rolls against armour is added up before it is looked up.
    firepower = 0
    hits = 0.0
    shift = -1 if distance <= CLOSE_RANGE else 1 if distance > LONG_RANGE else 0
    veil = 1 if target.veiled else 0
    column = target_column(target, aspect)[0] + veil
    for gun in firer.profile.guns:
        kind = gun.gun_kind
        if gun.arcs & arc and distance <= gun.range and kind is not None:
            if gun.pattern == "tracking":
                column = target_column(target, FRONT)[0] + veil
            strength = effective(firer, gun)
            if kind.damage > 1:
                dice = gunnery_dice(strength, column + (shift if kind.ranged else 0))
                hits += dice * kind.damage * _chance(kind.need or target.armour(aspect), reroll)
            elif kind.need == 0:
                firepower += strength
            elif kind.gunnery:
                hits += gunnery_dice(strength, column + shift) * _chance(kind.need, reroll)
            else:
                chance = _chance(kind.need, reroll)
                each = mean(die_odds(gun.pattern, chance)) if gun.pattern else chance
                hits += strength * each * (pierce_chance(target) if veil and kind.deflectable else 1.0)
    if firepower:
        dice = gunnery_dice(firepower, column + shift)
        hits += dice * _chance(target.armour(aspect), reroll)
    return hits * scale


def _chance(need: int, reroll: bool) -> float:
    chance = (7 - need) / 6
    return chance * (2.0 - chance) if reroll else chance


def past(hits: float, shields: int) -> float:
    """Hits on shields count for a little, as they open the way for the next ship."""
    return hits - 0.55 * min(hits, float(shields))


def offence(ghost: Ship, contacts: list[Contact], scale: float, reroll: bool) -> float:
    """What the ship's guns are worth from where the ghost is, each arc firing at its closest enemy."""
    return offence_among(ghost, [contact.ship for contact in contacts], Contacts(None, contacts), scale, reroll)


def offence_among(ghost: Ship, enemies: list[Ship], contacts: Contacts, scale: float, reroll: bool) -> float:
    total = 0.0
    best = 0.0
    for arc in (FRONT, RIGHT, LEFT, REAR):
        if not ghost.profile.gun_arcs & arc:
            continue
        closest: Ship | None = None
        least = ghost.profile.reach
        for enemy in enemies:
            if abs(enemy.x - ghost.x) > least + 0.01 or abs(enemy.y - ghost.y) > least + 0.01:
                continue
            distance = ghost.range_to(enemy)
            if distance <= least and ghost.arcs_to(enemy.x, enemy.y) & arc:
                closest, least = enemy, distance
        if closest is not None:
            contact = contacts.of(closest)
            enemy, shields, worth = closest, contact.shields, contact.worth
            if enemy.quadrants:
                enemy = enemy.facing(ghost.x, ghost.y)
                shields, worth = enemy.shields, worth_of_damage(enemy) if enemy.active else 0.0
            hits = expected_hits(ghost, arc, least, enemy, one_arc(enemy.arcs_to(ghost.x, ghost.y)), scale, reroll)
            value = min(past(hits, shields), enemy.hits + 1.0) * worth
            total += value
            best = max(best, value)
    # Some guns cover several arcs and can fire into only one.
    return best + (total - best) * 0.75


def exposure(ghost: Ship, futures: list[Ship]) -> float:
    """The hits to expect from enemies that have moved on to `futures` and can still turn a little."""
    hits = 0.0
    for enemy in futures:
        distance = enemy.range_to(ghost) - ENEMY_TURN
        if distance <= enemy.profile.reach:
            aspect = one_arc(ghost.arcs_to(enemy.x, enemy.y))
            arc = one_arc(enemy.arcs_to(ghost.x, ghost.y))
            hits += fire_on(enemy, arc, distance, ghost, aspect)
    return past(hits, ghost.shields)


def fire_on(enemy: Ship, arc: int, distance: float, ghost: Ship, aspect: int) -> float:
    """From that arc, or with some chance from a broadside after a turn."""
    direct = expected_hits(enemy, arc, distance, ghost, aspect)
    broadside = direct if arc == RIGHT else expected_hits(enemy, RIGHT, distance, ghost, aspect)
    return max(direct, broadside * (0.3 if arc == REAR else 0.6))
