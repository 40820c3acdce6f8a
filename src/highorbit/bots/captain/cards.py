"""Rough guesses, in hits, at what an advantage card is worth now. They go by its effects, so they suit any deck."""

from typing import Final

from highorbit.bots.captain.craft import threat
from highorbit.bots.captain.estimate import expected_hits, one_arc, past, worth_of_damage
from highorbit.core.chance import binomial, mean, reduced
from highorbit.core.geometry import NEVER
from highorbit.gothic import blast
from highorbit.gothic.battle import Battle, other_side
from highorbit.gothic.gun_kinds import GUN_KINDS
from highorbit.gothic.gunnery import LONG_RANGE, bearing_guns, unspent
from highorbit.gothic.markers import Marker
from highorbit.gothic.modules.advantage_cards.aiming import affected, repairable
from highorbit.gothic.modules.advantage_cards.deck import Card
from highorbit.gothic.modules.advantage_cards.effects import PLAYER, SHIP
from highorbit.gothic.modules.advantage_cards.hands import held
from highorbit.gothic.pieces import Ship
from highorbit.gothic.profile import FRONT, REAR
from highorbit.gothic.torpedoes import contacts, run_of

_A_CARD: Final = 0.4
# The hits that one column on the Gunnery table adds for each point of firepower.
_A_COLUMN: Final = 0.06
_WHOLE_BATTLE: Final = 3.0


class _Straits:
    """How a ship stands. `nearest` is its closest enemy, if it has one."""

    def __init__(self, view: Battle, ship: Ship) -> None:
        self.view = view
        self.ship = ship
        self.enemies = view.fleet(other_side(ship.side))
        self.nearest: Ship | None = min(self.enemies, key=ship.range_to) if self.enemies else None
        self.range = NEVER if self.nearest is None else ship.range_to(self.nearest)
        self.size = 0.3 if ship.profile.escort else 1.0
        self.engaged = self.size if self.range <= ship.profile.reach + ship.profile.speed else 0.0

    def lies(self, arc: int) -> bool:
        return self.nearest is not None and self.ship.arcs_to(self.nearest.x, self.nearest.y) & arc != 0

    def firepower(self, beyond: float) -> int:
        """What its batteries can still fire at the closest enemy that they bear on, if that is `beyond` so far."""
        if self.view.phase != "shooting" or self.ship.has_fired:
            return 0
        for enemy in sorted(self.enemies, key=self.ship.range_to):
            firepower = _batteries(self.ship, enemy)
            if firepower:
                return firepower if self.ship.range_to(enemy) > beyond else 0
        return 0

    def incoming(self, batteries: bool) -> float:
        """The hits, or the battery firepower, that the enemy could turn on it as things stand."""
        ship, total = self.ship, 0.0
        friends = self.view.fleet(ship.side)
        for enemy in self.enemies:
            distance = enemy.range_to(ship)
            if distance <= enemy.profile.reach and not enemy.has_fired:
                arc = one_arc(enemy.arcs_to(ship.x, ship.y))
                screened = any(
                    enemy.range_to(other) < distance and enemy.arcs_to(other.x, other.y) & arc for other in friends
                )
                fire = float(_batteries(enemy, ship)) if batteries else _hits(enemy, ship)
                total += fire * (0.3 if screened else 1.0)
        return total

    def ordnance_near(self) -> int:
        ship = self.ship
        near = [
            each for each in self.view.ordnance if each.side != ship.side and each.range_to(ship) <= each.speed + 15
        ]
        return sum([each.strength for each in near if each.is_salvo or each.strikes])

    def can_launch(self) -> bool:
        ship = self.ship
        bays = ship.craft_loaded and any(weapon.kind == "launch-bays" for weapon in ship.profile.weapons)
        return bays or (ship.loaded and len(ship.profile.tubes) > 0 and self.range <= 55.0)


def worth_of_card(view: Battle, side: str, card: Card, target: str) -> float:
    worth = 0.0
    ships = [_Straits(view, ship) for ship in affected(view, side, card, target)]
    for effect in card.effects:
        amount = card.amounts[effect.id]
        if effect.subject == PLAYER:
            worth += _to_player(view, side, effect.id, amount)
        elif effect.subject != SHIP:
            worth += _to_marker(view, side, target, amount)
        else:
            span = _WHOLE_BATTLE if effect.lasting and card.lasts == "battle" else 1.0
            for straits in ships:
                worth += (-span if card.hostile else span) * _to_owner(straits, effect.id, amount)
    return worth


def _to_player(view: Battle, side: str, effect: str, amount: int) -> float:
    if effect == "renew-orders":
        waiting = [_Straits(view, ship) for ship in view.fleet(side) if not ship.has_moved and not ship.order]
        return 0.25 * sum([straits.engaged for straits in waiting], 0.0) if view.orders_failed else 0.0
    return _A_CARD * (amount if effect == "draw" else min(amount, held(view, other_side(side))))


def _to_marker(view: Battle, side: str, id: str, amount: int) -> float:
    marker = view.piece(id)
    assert isinstance(marker, Marker)
    if marker.is_craft or marker.is_mine:
        return 0.0 if marker.patrol else threat(view, marker, side)
    if all(piece.side == marker.side for _, piece in contacts(view, marker, run_of(marker))):
        return 0.02 * marker.strength
    return 0.3 * (amount if marker.side == side else marker.strength)


def _to_owner(straits: _Straits, effect: str, amount: int) -> float:
    """What the effect is worth to the side that owns the ship."""
    view, ship = straits.view, straits.ship
    near = straits.size if straits.range <= 25.0 else 0.0
    if effect == "speed" or effect == "full-ahead":
        closing = straits.size if ship.profile.reach < straits.range <= 90.0 else 0.3 * straits.engaged
        return 0.035 * amount * closing
    if effect == "turn":
        return amount / 45 * straits.engaged * (0.2 if straits.lies(FRONT) else 0.6 if straits.lies(REAR) else 0.4)
    if effect == "no-run-up":
        return 0.0 if straits.lies(FRONT) else 0.35 * straits.engaged
    if effect == "no-minimum-move":
        return 0.0 if straits.lies(FRONT) or straits.lies(REAR) else 0.35 * near
    if effect == "ignore-blast-markers":
        return 0.45 * straits.engaged if blast.in_contact(view, ship) else 0.0
    if effect == "disengage":
        return 0.1 * amount if ship.crippled else 0.0
    if effect == "leadership" or effect == "re-rolls":
        return 0.15 * amount * straits.engaged
    if effect == "pass-tests":
        return 0.0 if ship.order or view.orders_failed else 0.15 * (10 - ship.leadership) * straits.engaged
    if effect == "no-orders":
        return 0.0 if ship.braced else -0.5 * straits.engaged
    if effect == "no-brace":
        return 0.0 if ship.braced else -0.25 * past(straits.incoming(False), ship.shields)
    if effect == "gunnery":
        return _A_COLUMN * amount * straits.firepower(0.0)
    if effect == "ignore-long-range":
        return _A_COLUMN * straits.firepower(LONG_RANGE)
    if effect == "evasion":
        return _A_COLUMN * amount * straits.incoming(True)
    if effect == "free-targeting":
        marks = [enemy for enemy in straits.enemies if bearing_guns(ship, enemy, "all")]
        return 0.2 * straits.size if len(marks) > 1 and not ship.has_fired else 0.0
    if effect == "shields":
        change = max(amount, -blast.shields_up(view, ship))
        return change * min(1.0, straits.incoming(False) / (1.0 + ship.shields)) * (0.8 if ship.braced else 1.0)
    if effect == "no-criticals":
        return 0.25 * past(straits.incoming(False), ship.shields)
    if effect == "turrets":
        return amount * min(0.25, 0.04 * straits.ordnance_near()) * straits.size
    if effect == "boarding" or effect == "raids":
        return 0.06 * amount * near
    if effect == "guided-torpedoes":
        return 0.45 * straits.size if straits.can_launch() and ship.profile.tubes and straits.lies(FRONT) else 0.0
    if effect == "no-launch":
        return -0.6 * straits.size if straits.can_launch() else 0.0
    return _at_once(straits, effect, amount)


def _at_once(straits: _Straits, effect: str, amount: int) -> float:
    view, ship = straits.view, straits.ship
    if effect == "repair":
        return 0.6 * min(amount, len(repairable(view, ship)))
    if effect == "restore":
        regained = min(amount, ship.profile.hits - ship.hits)
        uncripples = ship.crippled and (ship.hits + regained) * 2 > ship.profile.hits
        return regained * 0.3 + (2.0 if uncripples else 0.0)
    if effect == "reload":
        return 0.0 if ship.loaded and ship.craft_loaded else 0.3 + 0.4 * straits.engaged
    if effect == "stand-down":
        return 0.8 * straits.engaged if ship.braced else 0.0
    if effect == "clear-blast-markers":
        return 0.25 * blast.in_contact(view, ship) * straits.engaged
    if effect == "blast-markers":
        return -0.3 * amount * straits.engaged
    if effect == "raid":
        return -0.7 * amount * worth_of_damage(ship)
    if effect == "strike":
        through = mean(reduced(binomial(amount, 0.5), blast.shields_up(view, ship)))
        return -(through + 0.1 * min(float(amount), straits.incoming(False))) * worth_of_damage(ship)
    return 0.0


def _batteries(firer: Ship, target: Ship) -> int:
    return sum([unspent(firer, gun) for gun in bearing_guns(firer, target, "all") if GUN_KINDS[gun.kind].gunnery])


def _hits(firer: Ship, target: Ship) -> float:
    arc, aspect = one_arc(firer.arcs_to(target.x, target.y)), one_arc(target.arcs_to(firer.x, firer.y))
    return expected_hits(firer, arc, firer.range_to(target), target, aspect, 1.0, firer.order == "lock-on")
