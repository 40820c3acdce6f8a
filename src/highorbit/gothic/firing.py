"""Rolls the volleys of one attack and lands their hits."""

from typing import Final

from highorbit.core.chance import mean
from highorbit.core.run import Run
from highorbit.core.schema.messages import Modifier
from highorbit.gothic.allocation import allocate, damage_odds, strike, victims_of
from highorbit.gothic.battle import Battle
from highorbit.gothic.damage import take_hits
from highorbit.gothic.formation import members, unit_name
from highorbit.gothic.gunz import roll_firepower
from highorbit.gothic.markers import Marker
from highorbit.gothic.orders import may_brace, offer_brace
from highorbit.gothic.pieces import Piece, Ship
from highorbit.gothic.profile import ARC_NAMES
from highorbit.gothic.schema.shooting import Shot
from highorbit.gothic.volleys import MISS_REROLLED, MOST_PULSES, PHANTOM_DOUBLE, Volley
from highorbit.gothic.words import count, listed

_PULSE: Final = [Modifier(0, "a pulsar lance that hits rolls again")]
_FIRST_MISS: Final = [Modifier(0, "the first miss is re-rolled")]
_LOCK_ON: Final = [Modifier(0, "Lock On re-rolls the misses")]


def open_fire(battle: Battle, run: Run, unit: list[Ship], fired: list[Volley]) -> None:
    if not fired:
        return
    pieces = victims_of(fired)
    for piece in pieces:
        battle.involve(piece)
    _announce(battle, run, unit, fired, pieces[0])
    target = pieces[0]
    if isinstance(target, Ship) and target.hulk:
        _fire_at_hulk(battle, run, unit, fired, target)
        return
    for kind in dict.fromkeys([volley.kind for volley in fired]):
        together = [volley for volley in fired if volley.kind == kind and any(ship.active for ship in volley.ships)]
        if not any(_in_play(battle, piece) for piece in victims_of(together)):
            # Gunnery weapons fire at the same moment, but lances are kept for another target.
            for volley in together:
                if volley.gun.gunnery:
                    _spend(run, volley)
            continue
        hits = [roll_to_hit(run, unit, volley) for volley in together]
        total: int = sum([len(dice) for dice in hits])
        if len(pieces) > 1:
            for index, volley in enumerate(together):
                allocate(battle, run, volley, hits[index])
        elif isinstance(target, Ship):
            firer = min([volley.victims[0] for volley in together], key=lambda victim: victim.range).firer
            strike(battle, run, target, total, together[0].gun, firer)
        elif total and isinstance(target, Marker):
            battle.ordnance.remove(target)
            text = f"The {'mine' if target.is_mine else 'salvo' if target.is_salvo else 'wave'} is shot down."
            run.tell("detonation", text, target=target.id, points=[target.at])


def _announce(battle: Battle, run: Run, unit: list[Ship], fired: list[Volley], target: Piece) -> None:
    for ship in unit:
        aims = [draw.gun.aim for volley in fired for draw in volley.draws if draw.gun.ship is ship]
        if aims:
            for module in battle.setting.modules:
                module.before_fire(battle, run, ship, aims[0])
    for piece in victims_of(fired):
        if isinstance(piece, Ship) and may_brace(battle, piece, unit[0].id):
            threat = f"{unit_name(unit)} is about to fire on {unit_name(members(battle, piece))}."
            offer_brace(battle, run, piece, unit[0].id, threat, mean(damage_odds(battle, fired)))
            if not piece.quadrant:
                return


def _fire_at_hulk(battle: Battle, run: Run, unit: list[Ship], fired: list[Volley], hulk: Ship) -> None:
    """A hulk rolls once for all the fire of one ship or squadron."""
    hits: int = sum([len(roll_to_hit(run, unit, volley)) for volley in fired])
    if hits and hulk.shaken_by != unit[0].id:
        hulk.shaken_by = unit[0].id
        take_hits(battle, run, hulk, hits, fired[0].ships[0])


def _in_play(battle: Battle, piece: Piece) -> bool:
    return battle.whole(piece).active if isinstance(piece, Ship) else piece in battle.ordnance


def roll_to_hit(run: Run, unit: list[Ship], volley: Volley) -> list[int]:
    """The die of each hit."""
    _spend(run, volley)
    if volley.strength == 0:
        return []
    target, ship = volley.victims[0].piece, volley.victims[0].firer
    if volley.gate:
        fires = run.successes("to-fire", 1, volley.gate, by=ship.name) > 0
        outcome = "finds a firing solution" if fires else "finds no firing solution"
        run.tell("test", f"{ship.name} {outcome} for its {volley.gun.name}.", ship.side, ship.id)
        if not fires:
            return []
    hits = _hitting(run, volley, volley.dice, volley.shifts)
    if volley.pattern == "phantom":
        hits += [die for die in hits if die >= PHANTOM_DOUBLE]
    elif volley.pattern == "pulsar":
        pulses = hits
        for _ in range(MOST_PULSES - 1):
            pulses = _hitting(run, volley, len(pulses), _PULSE) if pulses else []
            hits = hits + pulses
    hits = hits * volley.gun.damage
    name = f"a {target.name}"
    if isinstance(target, Ship):
        name = target.squadron if len(volley.victims) > 1 else target.name
    who = [unit_name(unit)] if len(volley.ships) == len(unit) else [each.name for each in volley.ships]
    detail = f"firepower {volley.strength}; {volley.column}" if volley.column else f"strength {volley.strength}"
    verb = "fires" if len(who) == 1 else "fire"
    guns = f"{volley.pattern} {volley.gun.name}".lstrip()
    text = f"{listed(who)} {verb} {guns} at {name} ({detail}): {count(len(hits), 'hit')}."
    run.tell(volley.kind, text, ship.side, ship.id, target.id, [ship.at, target.at], len(hits))
    return hits


def _hitting(run: Run, volley: Volley, dice: int, reasons: list[Modifier]) -> list[int]:
    firer = volley.ships[0].name
    hits = [die for die in run.roll("hit", dice, "each", volley.need, reasons, by=firer) if die >= volley.need]
    if volley.reroll:
        again = run.roll("hit", dice - len(hits), "each", volley.need, _LOCK_ON, by=firer)
        hits += [die for die in again if die >= volley.need]
    elif volley.second_chance and len(hits) < dice and MISS_REROLLED not in volley.ships[0].notes:
        volley.ships[0].note(MISS_REROLLED, True)
        hits += [die for die in run.roll("hit", 1, "each", volley.need, _FIRST_MISS, by=firer) if die >= volley.need]
    return hits


def _spend(run: Run, volley: Volley) -> None:
    roll_firepower(run, volley)
    for draw in volley.draws:
        gun, ship = draw.gun, draw.gun.ship
        spent = list(ship.spent) or [0] * len(ship.profile.weapons)
        spent[gun.weapon.index] += draw.spends
        ship.spent = tuple(spent)
        if gun.weapon.reloads:
            ship.loaded = False
        shot = Shot(gun.aim.id, gun.kind, ARC_NAMES[gun.arc], isinstance(gun.aim, Marker))
        if shot not in ship.shots:
            ship.shots = (*ship.shots, shot)
