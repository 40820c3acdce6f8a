"""Pools guns into volleys: the dice that they roll, and the ships that those can hit. It changes nothing."""

from typing import Final

from mypy_extensions import mypyc_attr

from highorbit.core.chance import added, at_least, binomial, mean, mixed
from highorbit.core.schema.messages import Modifier
from highorbit.gothic.battle import among
from highorbit.gothic.gun_kinds import GUN_KINDS, GunKind
from highorbit.gothic.gunnery import (
    DEFENCES,
    ORDNANCE,
    gunnery_dice,
    need_to_fire,
    target_column,
    undamaged,
    unspent,
    without_range,
)
from highorbit.gothic.lines import Line, Solution
from highorbit.gothic.orders import halves_guns
from highorbit.gothic.pieces import Piece, Ship
from highorbit.gothic.profile import FRONT, LEFT, REAR, RIGHT, Weapon
from highorbit.gothic.sights import Gun, Sights

MOST_PULSES: Final = 3
PHANTOM_DOUBLE: Final = 5
# The ship's note that it has re-rolled a lance's miss in this turn.
MISS_REROLLED: Final = "miss-rerolled"
# This much rolls a die in every column.
_SURE_FIREPOWER: Final = 3
_BATTERIES: Final = GUN_KINDS["batteries"]
# By the kind that is chosen to hit first.
_HITTING_ORDER: Final = {
    first.id: [first] + [kind for kind in GUN_KINDS.values() if kind is not first] for first in GUN_KINDS.values()
}


@mypyc_attr(acyclic=True)
class Draw:
    """A gun's part in a volley: the strength that it `adds`, and that which it `spends`."""

    def __init__(self, gun: Gun, adds: int, spends: int) -> None:
        self.gun = gun
        self.adds = adds
        self.spends = spends


@mypyc_attr(acyclic=True)
class Victim:
    """Something that a volley can hit, on `need` or more. `firer` is the nearest ship that bears on it."""

    def __init__(self, piece: Piece, need: int, firer: Ship) -> None:
        self.piece = piece.facing(firer.x, firer.y) if isinstance(piece, Ship) else piece
        self.need = need
        self.firer = firer
        self.range = firer.range_to(piece)


class Battery:
    """All the guns of one kind in an attack, in the order in which they are drawn on, and their volleys.

    Only firepower that is rolled needs the `volleys`. Otherwise they are left out, as the cycle is slow to collect.
    """

    def __init__(self, sights: Sights, draws: list[Draw], limit: int) -> None:
        self.sights = sights
        self.draws = draws
        self.limit = limit
        self.volleys: list[Volley] = []

    def pools(self, gun: Gun) -> bool:
        """Whether the gun is added up with its squadron's before it is halved."""
        return len(self.sights.unit) > 1 and _halved_together(gun.ship, gun.weapon)


class Volley:
    """Guns of one kind that roll together. `column` names the column before the `shifts`.

    `victims` are nearest first, and `need` is the lowest of theirs. A `gate` is the roll needed to fire at all.
    A `pattern` is that of lances which can score several hits with each die. `shifted` numbers the column used.
    """

    def __init__(self, battery: Battery, gun: GunKind, reroll: bool, gate: int, pattern: str = "") -> None:
        self.battery = battery
        self.shifted = 0
        self.pattern = pattern
        self.gun = gun
        self.kind = gun.id
        self.reroll = reroll
        self.gate = gate
        self.draws: list[Draw] = []
        self.ships: list[Ship] = []
        self.victims: list[Victim] = []
        self.strength = 0
        self.column = ""
        self.shifts: list[Modifier] = []
        self.dice = 0
        self.need = 0
        # Whether its first miss is rolled again. It is then a single ship's.
        self.second_chance = False

    def hit_chance(self) -> float:
        chance = at_least(self.need)
        return chance * (2.0 - chance) if self.reroll else chance

    def hit_odds(self) -> list[float]:
        """The chance of each number of hits, if it fires, before they are multiplied by the gun's `damage`."""
        if self.second_chance:
            return _rolling_odds(self.pattern, self.dice, self.hit_chance(), MOST_PULSES, True)
        if not self.pattern:
            return binomial(self.dice, self.hit_chance())
        odds, each = [1.0], die_odds(self.pattern, self.hit_chance())
        for _ in range(self.dice):
            odds = added(odds, each)
        return odds

    def fire_chance(self) -> float:
        return at_least(self.gate) if self.gate else 1.0

    def expected_hits(self) -> float:
        if self.second_chance:
            return mean(self.hit_odds()) * self.gun.damage * self.fire_chance()
        each = mean(die_odds(self.pattern, self.hit_chance())) if self.pattern else self.hit_chance()
        return self.dice * each * self.gun.damage * self.fire_chance()


def die_odds(pattern: str, chance: float) -> list[float]:
    """The hits from one point of a weapon's strength, if a roll hits with that chance."""
    if pattern == "pulsar":
        return [chance**hits * (1.0 - chance if hits < MOST_PULSES else 1.0) for hits in range(MOST_PULSES + 1)]
    if pattern == "phantom":
        # Of the three faces that hit, two score twice.
        return [1.0 - chance, chance / 3.0, chance * 2.0 / 3.0]
    return [1.0 - chance, chance]


def _rolling_odds(pattern: str, dice: int, chance: float, pulses: int, second_chance: bool) -> list[float]:
    """Follows the dice a roll at a time, since a re-roll is worth more to a pulsar the earlier it comes."""
    odds = [0.0]
    for first, likelihood in enumerate(binomial(dice, chance)):
        again = second_chance and first < dice
        for extra, weight in enumerate(binomial(int(again), chance)):
            hits, more = first + extra, [1.0]
            if pattern == "phantom":
                more = binomial(hits, 2.0 / 3.0)
            elif pattern == "pulsar" and pulses > 1:
                more = _rolling_odds(pattern, hits, chance, pulses - 1, second_chance and not again)
            odds = mixed(odds, 1.0, [0.0] * hits + more, likelihood * weight)
    return odds


def strength_of(sights: Sights, guns: list[Gun], kind: str) -> int:
    """What `draws_of` would add up to."""
    strength = odd = 0
    pooled = len(sights.unit) > 1
    for gun in guns:
        if gun.kind == kind:
            strength += unspent(gun.ship, gun.weapon)
            odd += int(pooled and rounds_up(gun.ship, gun.weapon))
    return strength - odd // 2


def volleys(sights: Sights, guns: list[Gun], limit: int = 0, first: str = "batteries") -> list[Volley]:
    """In the order in which they hit. A `limit` holds back the rest of the strength."""
    result: list[Volley] = []
    for kind in _HITTING_ORDER[first]:
        if any(gun.weapon.gun_kind is kind for gun in guns):
            result.extend(_pooled(sights, kind, draws_of(sights, guns, kind.id, limit), limit))
    return result


def deciding_guns(sights: Sights, guns: list[Gun]) -> tuple[bool, list[Gun]]:
    """Whether their volleys would roll any dice, and the guns whose column shifts could change that."""
    pooled = len(sights.unit) > 1
    for gun in guns:
        least = unspent(gun.ship, gun.weapon) - int(pooled and rounds_up(gun.ship, gun.weapon))
        if least >= (_SURE_FIREPOWER if GUN_KINDS[gun.kind].gunnery else 1):
            return True, []
    for kind in _HITTING_ORDER["batteries"]:
        if any(gun.weapon.gun_kind is kind for gun in guns):
            rolling = _rolling(sights, kind, draws_of(sights, guns, kind.id, 0))
            if rolling:
                return True, rolling
    return False, guns


def _rolling(sights: Sights, kind: GunKind, draws: list[Draw]) -> list[Gun]:
    """Guns that are enough to roll a die, or none if all of them would not."""
    by_column = [0] * (ORDNANCE + 1)
    for draw in draws:
        gun = draw.gun
        column = _solve(sights, kind, gun, sights.line(gun.ship, gun.aim), _drawn_from(gun.ship, draws)).column
        if gunnery_dice(draw.adds, column) if kind.gunnery else draw.adds:
            return [gun]
        by_column[column] += draw.adds
    # Guns add up only if they use the same column, and not always then.
    may = any(gunnery_dice(by_column[column], column) for column in range(len(by_column)))
    if may and any(volley.dice for volley in _pooled(sights, kind, draws, 0, False)):
        return [draw.gun for draw in draws]
    return []


def draws_of(sights: Sights, guns: list[Gun], kind: str, limit: int) -> list[Draw]:
    """Split fire uses the guns with the fewest arcs and the shortest range first, which leaves the most choice."""
    chosen = [gun for gun in guns if gun.kind == kind]
    if limit:
        chosen.sort(key=_versatility)
    draws: list[Draw] = []
    total = 0
    rounded_up = False
    for gun in chosen:
        adds = spends = unspent(gun.ship, gun.weapon)
        if len(sights.unit) > 1 and rounds_up(gun.ship, gun.weapon):
            # Escorts add up before halving, so of two odd strengths only one rounds up.
            adds -= 1 if rounded_up else 0
            rounded_up = not rounded_up
        if limit and total + adds > limit:
            if total < limit:
                draws.append(Draw(gun, limit - total, limit - total + spends - adds))
            break
        draws.append(Draw(gun, adds, spends))
        total += adds
    return draws


def _versatility(gun: Gun) -> tuple[int, float]:
    return gun.weapon.arcs.bit_count(), gun.weapon.range


def rounds_up(ship: Ship, weapon: Weapon) -> bool:
    return _halved_together(ship, weapon) and undamaged(ship, weapon) % 2 == 1


def _halved_together(ship: Ship, weapon: Weapon) -> bool:
    return ship.profile.escort and halves_guns(ship) and not (ship.spent and ship.spent[weapon.index])


def _drawn_from(ship: Ship, draws: list[Draw]) -> int:
    total = 0
    for each in draws:
        if each.gun.ship is ship:
            total += each.adds
    return total


def _pooled(sights: Sights, kind: GunKind, draws: list[Draw], limit: int, spread: bool = True) -> list[Volley]:
    """Ships add their strength together where they see the target alike. Hits `spread` over its squadron."""
    pools: dict[tuple[str, int, int, bool, str, str, str], Volley] = {}
    battery = Battery(sights, draws, limit)
    for draw in draws:
        gun, ship = draw.gun, draw.gun.ship
        strength = _drawn_from(ship, draws)
        solution = _solve(sights, kind, gun, sights.line(ship, gun.aim), strength)
        housing = ship.housing(gun.weapon)
        reroll = housing.order == "lock-on" or housing.replaced_order == "lock-on"
        victim = Victim(gun.aim, solution.need, ship)
        gate = need_to_fire(sights.battle, ship, kind.id)
        second = ship.profile.rerolls_a_lance and kind.id == "lances" and not reroll and MISS_REROLLED not in ship.notes
        pattern = quadrant = ""
        if isinstance(victim.piece, Ship):
            pattern = "" if kind.gunnery else gun.weapon.pattern
            quadrant = victim.piece.quadrant
        apart = ship.id if gate or second else ""
        key = (solution.name, solution.column, solution.need, reroll, apart, quadrant, pattern)
        volley = pools.get(key)
        if volley is None:
            second = second and not any(ship in other.ships for other in pools.values())
            volley = pools[key] = Volley(battery, kind, reroll, gate, pattern)
            volley.second_chance = second
            volley.column, volley.shifts, volley.shifted = solution.name, solution.shifts, solution.column
        volley.draws.append(draw)
        volley.strength += draw.adds
        if not among(ship, volley.ships):
            volley.ships.append(ship)
        _add_victim(volley, victim)
        if spread and isinstance(gun.aim, Ship) and gun.aim.squadron:
            _spread(sights, volley, gun, strength)
    pooled = [_completed(each) for each in pools.values()]
    if any(draw.gun.weapon.dice for draw in draws):
        battery.volleys = pooled
    return pooled


def _spread(sights: Sights, volley: Volley, gun: Gun, strength: int) -> None:
    for line in sights.lines(gun.ship, sights.group(gun.aim)):
        if line.aim is not gun.aim and not _is_covered(volley, line) and sights.reaches_along(gun, line):
            other = _solve(sights, volley.gun, gun, line, strength)
            # Nothing harder to target than the chosen category can be hit.
            if other.column <= volley.shifted:
                _add_victim(volley, Victim(line.aim, other.need, gun.ship))


def _completed(volley: Volley) -> Volley:
    victims = volley.victims
    volley.need = victims[0].need
    # So few are quicker to sort by insertion.
    for index in range(1, len(victims)):
        victim, place = victims[index], index
        volley.need = min(volley.need, victim.need)
        while place and victims[place - 1].range > victim.range:
            victims[place] = victims[place - 1]
            place -= 1
        victims[place] = victim
    volley.dice = gunnery_dice(volley.strength, volley.shifted) if volley.gun.gunnery else volley.strength
    return volley


def _is_covered(volley: Volley, line: Line) -> bool:
    """Whether the volley can hit its aim already, from a ship that is at least as near."""
    for known in volley.victims:
        if known.piece is line.aim:
            return known.range <= line.range
    return False


def _add_victim(volley: Volley, victim: Victim) -> None:
    for index, known in enumerate(volley.victims):
        if known.piece is victim.piece:
            if victim.range < known.range:
                volley.victims[index] = victim
            return
    volley.victims.append(victim)


def _solve(sights: Sights, kind: GunKind, gun: Gun, line: Line, strength: int) -> Solution:
    ship, target, ordinary = gun.ship, line.aim, kind is _BATTERIES and not gun.weapon.pattern
    if ordinary and line.solution is not None:
        return line.solution
    if not kind.gunnery:
        return Solution(kind.need if isinstance(target, Ship) else kind.ordnance_need, "", 0, [])
    shifts = sights.shifts_along(line)
    if not kind.ranged:
        shifts = without_range(shifts)
    shift = 0
    for modifier in shifts:
        amount: int = modifier.amount
        shift += amount
    if not isinstance(target, Ship):
        return Solution(kind.ordnance_need, "ordnance", _on_table(ORDNANCE + shift), shifts)
    # On the line between two aspects the firer takes the one with more hits to expect.
    aspects = target.arcs_to(ship.x, ship.y)
    if aspects and not aspects & (aspects - 1):
        solution = _at_aspect(kind, gun, target, aspects, shift, shifts)
        if ordinary:
            line.solution = solution
        return solution
    shown = [aspect for aspect in (FRONT, REAR, RIGHT, LEFT) if aspects & aspect]
    return _best([_at_aspect(kind, gun, target, aspect, shift, shifts) for aspect in shown], strength)


def _at_aspect(kind: GunKind, gun: Gun, target: Ship, aspect: int, shift: int, shifts: list[Modifier]) -> Solution:
    column, name = target_column(target, FRONT if gun.weapon.pattern == "tracking" else aspect)
    return Solution(kind.need or target.armour(aspect), name, _on_table(column + shift), shifts)


def _best(solutions: list[Solution], strength: int) -> Solution:
    return max(solutions, key=lambda each: gunnery_dice(strength, each.column) * (7 - each.need))


def _on_table(column: int) -> int:
    return max(DEFENCES, min(ORDNANCE, column))
