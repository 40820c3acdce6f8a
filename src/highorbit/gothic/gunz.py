"""Volleys whose firepower is yet to be rolled: their exact odds, and the roll itself."""

from highorbit.core.chance import binomial, mixed
from highorbit.core.run import Run
from highorbit.gothic.gunnery import gunnery_dice, unspent
from highorbit.gothic.pieces import Ship
from highorbit.gothic.random_strength import roll_strength, set_roll, strength_odds, unrolled
from highorbit.gothic.sights import Gun
from highorbit.gothic.volleys import Battery, Volley, draws_of, rounds_up


def is_random(volley: Volley) -> bool:
    return any(unrolled(draw.gun.ship, draw.gun.weapon) for draw in volley.battery.draws)


def are_independent(fired: list[Volley]) -> bool:
    """False where the rolls for one volley can change another, by split fire or by a squadron's rounding."""
    for volley in fired:
        battery = volley.battery
        linked = battery.limit > 0 or any(battery.pools(draw.gun) for draw in battery.draws)
        if linked and len(battery.volleys) > 1 and is_random(volley):
            return False
    return True


def hit_odds(volley: Volley) -> list[float]:
    """As `Volley.hit_odds`, over every roll for firepower."""
    if not is_random(volley):
        return volley.hit_odds()
    dice: dict[int, float] = {}
    for strength, chance in _firepower_odds(volley).items():
        number = _dice(volley, strength)
        dice[number] = dice.get(number, 0.0) + chance
    odds = [0.0]
    for number, chance in dice.items():
        odds = mixed(odds, 1.0, binomial(number, volley.hit_chance()), chance)
    return odds


def firepower_range(volley: Volley) -> tuple[int, int]:
    strengths = _firepower_odds(volley)
    return min(strengths), max(strengths)


def roll_firepower(run: Run, volley: Volley) -> None:
    """Rolls for all the guns of its kind in the attack, and gives each of their volleys its true strength."""
    if not is_random(volley):
        return
    battery = volley.battery
    guns = [draw.gun for draw in battery.draws]
    for gun in guns:
        roll_strength(battery.sights.battle, run, gun.ship, gun.weapon)
    redrawn = draws_of(battery.sights, guns, volley.kind, battery.limit)
    for index, draw in enumerate(battery.draws):
        draw.adds, draw.spends = (redrawn[index].adds, redrawn[index].spends) if index < len(redrawn) else (0, 0)
    for each in battery.volleys:
        each.strength = sum([draw.adds for draw in each.draws])
        each.dice = _dice(each, each.strength)


def _dice(volley: Volley, strength: int) -> int:
    return gunnery_dice(strength, volley.shifted) if volley.gun.gunnery else strength


def _firepower_odds(volley: Volley) -> dict[int, float]:
    """Follows `draws_of`. A state is what the volley has, what is left of any limit, and whether one has rounded up."""
    battery = volley.battery
    states: dict[tuple[int, int, bool], float] = {(0, battery.limit, False): 1.0}
    for draw in battery.draws:
        after: dict[tuple[int, int, bool], float] = {}
        own = draw in volley.draws
        for strength, odd, chance in _outcomes(battery, draw.gun):
            for (total, left, rounded_up), weight in states.items():
                adds = strength - 1 if odd and rounded_up else strength
                if battery.limit:
                    adds = min(adds, left)
                    left -= adds
                state = (total + adds if own else total, left, rounded_up != odd)
                after[state] = after.get(state, 0.0) + weight * chance
        states = after
    odds: dict[int, float] = {}
    for state, chance in states.items():
        odds[state[0]] = odds.get(state[0], 0.0) + chance
    return odds


def _outcomes(battery: Battery, gun: Gun) -> list[tuple[int, bool, float]]:
    """Each strength that the gun could add, whether its squadron shares its rounding, and its chance."""
    if not unrolled(gun.ship, gun.weapon):
        return [_outcome(battery, gun, gun.ship, 1.0)]
    trial = gun.ship.copy()
    outcomes: list[tuple[int, bool, float]] = []
    for strength, chance in enumerate(strength_odds(battery.sights.battle, gun.ship, gun.weapon)):
        if chance > 0.0:
            set_roll(trial, gun.weapon, strength)
            outcomes.append(_outcome(battery, gun, trial, chance))
    return outcomes


def _outcome(battery: Battery, gun: Gun, ship: Ship, chance: float) -> tuple[int, bool, float]:
    return unspent(ship, gun.weapon), battery.pools(gun) and rounds_up(ship, gun.weapon), chance
