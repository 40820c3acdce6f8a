"""Where a volley's hits land, both when its dice are rolled and as exact odds."""

from highorbit.core.chance import added, at_least, binomial, mixed, multiplied, thinned
from highorbit.core.run import Run
from highorbit.gothic import blast
from highorbit.gothic.battle import Battle
from highorbit.gothic.criticals import set_alight
from highorbit.gothic.damage import CAPACITOR_NEED, odds_past_shields, save_chance, take_damage, take_hits
from highorbit.gothic.gun_kinds import GunKind
from highorbit.gothic.gunz import hit_odds
from highorbit.gothic.holofields import past_holofields, pierce_chance
from highorbit.gothic.pieces import Piece, Ship
from highorbit.gothic.volleys import Victim, Volley


def victims_of(fired: list[Volley]) -> list[Piece]:
    pieces: list[Piece] = []
    for volley in fired:
        pieces.extend([victim.piece for victim in volley.victims if victim.piece not in pieces])
    return pieces


def stand_alone(pieces: list[Piece]) -> bool:
    """Whether no critical hit, explosion or shared blast marker can change how hits spread among these ships."""
    for piece in pieces:
        if isinstance(piece, Ship) and (piece.hits > 1 or not piece.profile.fragile):
            return False
        if any(other is not piece and piece.touches(other) for other in pieces):
            return False
    return True


def strike(battle: Battle, run: Run, ship: Ship, hits: int, kind: GunKind, firer: Ship) -> None:
    if kind.deflectable:
        hits = past_holofields(battle, run, ship, hits, firer)
    if kind.ignores_shields:
        take_damage(battle, run, ship, hits, kind.critical_need)
        return
    criticals = take_hits(battle, run, ship, hits, firer, kind.critical_need)
    if kind.corrosive:
        set_alight(run, battle.struck(ship, firer), criticals, "Acid")


def allocate(battle: Battle, run: Run, volley: Volley, hits: list[int]) -> None:
    """Lowest die first, each on the nearest ship that it can affect, with its critical hit before the next die."""
    for die in sorted(hits):
        for victim in _affected(volley, die):
            ship = victim.piece
            if isinstance(ship, Ship) and ship.active:
                strike(battle, run, ship, 1, volley.gun, victim.firer)
                break


def damage_odds(battle: Battle, fired: list[Volley]) -> list[float]:
    """The chance of each number of hits that shields, holofields and bracing do not stop.

    Among several ships, hits are followed from one to the next, as they fall if no critical hit or explosion cuts in.
    """
    pieces = victims_of(fired)
    if not pieces:
        return [1.0]
    if len(pieces) > 1:
        return _spread_odds(battle, fired, [piece for piece in pieces if isinstance(piece, Ship)])
    target = pieces[0]
    shielded, direct = [1.0], [1.0]
    for volley in fired:
        hits = multiplied(hit_odds(volley), volley.gun.damage)
        if volley.gun.deflectable and isinstance(target, Ship) and target.veiled:
            hits = thinned(hits, pierce_chance(target))
        if volley.gate:
            hits = mixed(hits, volley.fire_chance(), [1.0], 1.0 - volley.fire_chance())
        if volley.gun.ignores_shields:
            direct = added(direct, hits)
        else:
            shielded = added(shielded, hits)
    if not isinstance(target, Ship):
        return added(shielded, direct)
    if target.status == "destroyed":
        return [1.0]
    damage = added(odds_past_shields(battle, target, shielded), direct)
    return thinned(damage, 1.0 - save_chance(target)) if save_chance(target) else damage


def _affected(volley: Volley, die: int) -> list[Victim]:
    return [victim for victim in volley.victims if victim.need <= die]


def _spread_odds(battle: Battle, fired: list[Volley], ships: list[Ship]) -> list[float]:
    """A state lists each ship's shields and then its hits, and maps to its chance."""
    start: list[int] = []
    for ship in ships:
        start += [blast.shields_up(battle, ship), ship.hits]
    states: dict[tuple[int, ...], float] = {tuple(start): 1.0}
    for volley in fired:
        after: dict[tuple[int, ...], float] = {}
        _gather(after, _after_volley(states, volley, ships), volley.fire_chance())
        _gather(after, states, 1.0 - volley.fire_chance())
        states = after
    odds = [0.0]
    whole: int = sum(start[1::2])
    for state, chance in states.items():
        lost: int = whole - sum(state[1::2])
        odds += [0.0] * (lost + 1 - len(odds))
        odds[lost] += chance
    return odds


def _after_volley(
    states: dict[tuple[int, ...], float], volley: Volley, ships: list[Ship]
) -> dict[tuple[int, ...], float]:
    """Takes the hits a band of armour at a time, from the lowest. `by_left[n]` has n hits still to land."""
    by_left: list[dict[tuple[int, ...], float]] = []
    for chance in hit_odds(volley):
        by_left.append({state: weight * chance for state, weight in states.items()})
    needs = sorted({victim.need for victim in volley.victims})
    for index, need in enumerate(needs):
        above = needs[index + 1] if index + 1 < len(needs) else 7
        order = [ships.index(victim.piece) for victim in _affected(volley, need) if isinstance(victim.piece, Ship)]
        later: list[dict[tuple[int, ...], float]] = [{} for _ in by_left]
        if above == 7:
            # All that are left fall in the last band, so the states can share their steps.
            for left in range(len(by_left) - 1, -1, -1):
                later[0] = _after_die(later[0], order, ships, volley.gun)
                _gather(later[0], by_left[left], 1.0)
        else:
            for left, current in enumerate(by_left):
                for number, chance in enumerate(binomial(left, (above - need) / (7 - need))):
                    _gather(later[left - number], current, chance)
                    current = _after_die(current, order, ships, volley.gun)
        by_left = later
    return by_left[0]


def _after_die(
    states: dict[tuple[int, ...], float], order: list[int], ships: list[Ship], kind: GunKind
) -> dict[tuple[int, ...], float]:
    for _ in range(kind.damage):
        states = _after_hit(states, order, ships, kind)
    return states


def _after_hit(
    states: dict[tuple[int, ...], float], order: list[int], ships: list[Ship], kind: GunKind
) -> dict[tuple[int, ...], float]:
    after: dict[tuple[int, ...], float] = {}
    for state, chance in states.items():
        changed = list(state)
        saved = 0.0
        for index in order:
            if state[2 * index + 1]:
                if kind.deflectable and ships[index].veiled:
                    after[state] = after.get(state, 0.0) + chance * (1.0 - pierce_chance(ships[index]))
                    chance *= pierce_chance(ships[index])
                shielded = state[2 * index] > 0 and not kind.ignores_shields
                changed[2 * index if shielded else 2 * index + 1] -= 1
                if not shielded:
                    saved = save_chance(ships[index])
                elif ships[index].profile.capacitors:
                    saved = at_least(CAPACITOR_NEED)
                if saved:
                    after[state] = after.get(state, 0.0) + chance * saved
                break
        key = tuple(changed)
        after[key] = after.get(key, 0.0) + chance * (1.0 - saved)
    return after


def _gather(total: dict[tuple[int, ...], float], part: dict[tuple[int, ...], float], weight: float) -> None:
    if weight > 0.0:
        for state, chance in part.items():
            total[state] = total.get(state, 0.0) + chance * weight
