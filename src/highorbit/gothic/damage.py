"""What hits do: shields, brace saves, damage, and the catastrophe that ends a ship."""

from typing import Final

from highorbit.core.chance import at_least, binomial, mean, reduced
from highorbit.core.geometry import within
from highorbit.core.run import Run
from highorbit.gothic import blast
from highorbit.gothic.battle import Battle
from highorbit.gothic.criticals import critical_hit
from highorbit.gothic.orders import may_brace, offer_brace
from highorbit.gothic.pieces import Piece, Ship
from highorbit.gothic.profile import half
from highorbit.gothic.words import count

LANCE_NEED: Final = 4
BRACE_NEED: Final = 4
WEAVE_NEED: Final = 6
CAPACITOR_NEED: Final = 6


def take_hits(battle: Battle, run: Run, ship: Ship, hits: int, source: Piece, critical_need: int = 6) -> int:
    """Hits that shields can stop. Returns how many critical hits they cause, as do the two steps that follow."""
    ship = battle.struck(ship, source)
    return take_damage(battle, run, ship, past_shields(battle, run, ship, hits, source), critical_need)


def past_shields(battle: Battle, run: Run, ship: Ship, hits: int, source: Piece) -> int:
    if hits:
        battle.announce_attack(run, ship, source)
        if ship.profile.capacitors:
            hits -= _soaked_up(run, ship, hits, blast.shields_up(battle, ship))
    absorbed = min(hits, blast.shields_up(battle, ship)) if hits else 0
    if absorbed:
        for _ in range(absorbed):
            blast.place_against(battle, ship, source.x, source.y)
        run.tell(
            "shields",
            f"The {'spores' if ship.profile.spores else 'shields'} of {ship.name} stop {count(absorbed, 'hit')}.",
            target=ship.id,
            amount=absorbed,
        )
        for module in battle.setting.modules:
            module.shields_struck(battle, run, battle.whole(ship), blast.shields_up(battle, ship))
    return hits - absorbed


def _soaked_up(run: Run, ship: Ship, hits: int, shields: int) -> int:
    """A hit that the capacitors ignore leaves its shield up for the next one."""
    ignored = 0
    while hits and shields:
        dice = min(hits, shields)
        soaked = run.successes("capacitors", dice, CAPACITOR_NEED, by=ship.name)
        hits, shields, ignored = hits - dice, shields - dice + soaked, ignored + soaked
        text = f"The shield capacitors of {ship.name} soak up {count(soaked, 'hit') if soaked else 'nothing'}."
        run.tell("test", text, target=ship.id)
    return ignored


def odds_past_shields(battle: Battle, ship: Ship, hits: list[float]) -> list[float]:
    shields = blast.shields_up(battle, ship)
    if not (shields and ship.profile.capacitors):
        return reduced(hits, shields)
    falls = 1.0 - at_least(CAPACITOR_NEED)
    odds = [0.0] * max(1, len(hits) - shields)
    for spent in range(shields, len(hits)):
        # The chance that this very hit brings down the last shield.
        chance = binomial(spent - 1, falls)[shields - 1] * falls
        for through in range(1, len(hits) - spent):
            odds[through] += chance * hits[spent + through]
    odds[0] = 1.0 - sum(odds, 0.0)
    return odds


def save_chance(ship: Ship) -> float:
    """For each point of damage."""
    return at_least(BRACE_NEED) if ship.saves else at_least(WEAVE_NEED) if ship.profile.weaves else 0.0


def take_damage(battle: Battle, run: Run, ship: Ship, damage: int, critical_need: int = 6) -> int:
    """Hits that are past the shields. A hulk rolls once for a catastrophe, however many there are."""
    ship = battle.struck(ship, None)
    if damage and ship.quadrant and not ship.active:
        run.tell("test", f"The wreckage of {ship.name} soaks up {count(damage, 'hit')}.", target=ship.id)
    if damage == 0 or not ship.on_table:
        return 0
    if ship.hulk:
        catastrophe(battle, run, ship)
        return 0
    battle.announce_attack(run, ship, None)
    return lose_hits(battle, run, ship, brace_against(run, ship, damage), critical_need)


def brace_against(run: Run, ship: Ship, damage: int) -> int:
    """The hits that are left after any saves."""
    if damage and (ship.saves or ship.profile.weaves):
        purpose, need = ("brace", BRACE_NEED) if ship.saves else ("weave", WEAVE_NEED)
        saved = run.successes(purpose, damage, need, by=ship.name)
        damage -= saved
        share = f"{saved} of {count(damage + saved, 'hit')}" if damage else count(saved, "hit")
        how = "regenerates" if ship.profile.regenerates else "is braced" if ship.braced else "weaves"
        text = f"{ship.name} {how}, and saves {share}." if saved else f"{ship.name} {how}, but saves nothing."
        run.tell("saved", text, target=ship.id, amount=saved)
    return damage


def lose_hits(battle: Battle, run: Run, ship: Ship, damage: int, critical_need: int) -> int:
    """Damage that nothing can save. Each point is a critical hit on `critical_need` or more, or with 0 never."""
    if damage == 0:
        return 0
    if ship.profile.scenery:
        run.tell("test", f"{ship.name} is too vast to be harmed.", target=ship.id)
        return 0
    ship = battle.struck(ship, None)
    hits_before = ship.hits
    ship.hits = max(0, ship.hits - damage)
    for module in battle.setting.modules if critical_need else []:
        critical_need = module.critical_need(battle, ship, critical_need)
    critical_hits = run.successes("critical", damage, critical_need, by=ship.name) if critical_need and ship.hits else 0
    text = f"{ship.name} takes {damage} damage and has {count(ship.hits, 'hit')} left."
    run.tell("damage", text, target=ship.id, amount=damage)
    suffer_criticals(battle, run, ship, critical_hits, hits_before)
    return critical_hits


def suffer_criticals(battle: Battle, run: Run, ship: Ship, number: int, hits_before: int) -> None:
    """Applies critical hits, then whatever follows from the hits that the ship has lost since it had `hits_before`."""
    for _ in range(number):
        if ship.hits:
            critical_hit(battle, run, ship)
    if ship.hits == hits_before:
        return
    if ship.quadrant:
        _quadrant_damaged(battle, run, ship, hits_before)
        return
    for module in battle.setting.modules:
        module.damaged(battle, run, ship, hits_before)
    if ship.hits == 0:
        _put_out_of_action(battle, run, ship)
    elif ship.crippled and hits_before * 2 > ship.profile.hits:
        run.tell("crippled", f"{ship.name} is crippled.", target=ship.id)


def overrun(battle: Battle, run: Run, ship: Ship, damage: int) -> None:
    """Damage from losing a boarding action, which leaves a drifting hulk with no roll for a catastrophe."""
    if damage < ship.hits or ship.profile.fragile or ship.quadrant or ship.profile.scenery:
        lose_hits(battle, run, ship, damage, 0)
        return
    _finish_off(battle, run, ship)
    ship.status = "drifting-hulk"
    mark_hulk(battle, ship)
    run.tell("hulk", f"{ship.name} is overrun and left a drifting hulk.", target=ship.id, points=[ship.at])


def destroy(battle: Battle, run: Run, ship: Ship, text: str) -> None:
    """Removes a ship or hulk outright, with no catastrophe and no blast marker."""
    if ship.profile.scenery:
        return
    _finish_off(battle, run, ship)
    ship.status = "destroyed"
    run.tell("destroyed", text, target=ship.id, points=[ship.at])


def scuttle(battle: Battle, run: Run, ship: Ship, rolls: int) -> None:
    """Its own crew wrecks it. The highest of the rolls counts, and the hits that it had left power any explosion."""
    hits = ship.hits
    _finish_off(battle, run, ship)
    catastrophe(battle, run, ship, False, rolls, hits)


def catastrophe(battle: Battle, run: Run, ship: Ship, marked: bool = False, rolls: int = 1, hits: int = 0) -> None:
    """Rolls on the Catastrophic Damage table. A `marked` hulk has just had its blast marker for moving."""
    if any(module.takes_catastrophe(battle, run, ship) for module in battle.setting.modules):
        return
    roll = max([run.total("catastrophe", 2, by=ship.name) for _ in range(rolls)])
    if roll >= 9 and any(module.replaces_explosion(battle, run, ship, roll) for module in battle.setting.modules):
        return
    if roll >= 9:
        blow_up(battle, run, ship, roll == 12, hits)
    else:
        ship.status = "blazing-hulk" if roll >= 7 else "drifting-hulk"
        if not marked:
            mark_hulk(battle, ship)
        run.tell("hulk", f"{ship.name} is a {ship.status.replace('-', ' ')}.", target=ship.id, points=[ship.at])


def blow_up(battle: Battle, run: Run, ship: Ship, warp_drive: bool, hits: int = 0) -> None:
    """With the force of `hits`, or else of its starting hits."""
    hits = hits or ship.profile.hits
    _finish_off(battle, run, ship)
    if warp_drive:
        _explode(battle, run, ship, hits, "warp drive implodes")
    else:
        _explode(battle, run, ship, half(hits), "plasma drive overloads")


def mark_hulk(battle: Battle, ship: Ship) -> None:
    blast.place_against(battle, ship, ship.x - ship.ux, ship.y - ship.uy)


def _finish_off(battle: Battle, run: Run, ship: Ship) -> None:
    hits_before, ship.hits = ship.hits, 0
    if hits_before:
        for module in battle.setting.modules:
            module.damaged(battle, run, ship, hits_before)
    ship.order = ship.replaced_order = ""
    ship.braced_turns = 0
    ship.criticals = ()
    for quadrant in ship.quadrants:
        _wreck_quadrant(quadrant)
    ship.gather()
    if battle.acting_ship == ship.id:
        battle.acting_ship = ""


def _wreck_quadrant(quadrant: Ship) -> None:
    quadrant.hits = quadrant.braced_turns = 0
    quadrant.status = "destroyed"
    quadrant.order = quadrant.replaced_order = ""
    quadrant.criticals = ()


def _quadrant_damaged(battle: Battle, run: Run, quadrant: Ship, hits_before: int) -> None:
    """The station is out of action only with its last quadrant."""
    station = battle.whole(quadrant)
    total_before, wrecked = station.hits, quadrant.hits == 0 and quadrant.active
    if wrecked:
        _wreck_quadrant(quadrant)
    station.gather()
    if wrecked:
        run.tell("wrecked", f"{quadrant.name} is reduced to drifting wreckage.", target=station.id)
    elif quadrant.crippled and hits_before * 2 > quadrant.profile.hits:
        run.tell("crippled", f"{quadrant.name} is crippled.", target=station.id)
    if station.hits < total_before:
        for module in battle.setting.modules:
            module.damaged(battle, run, station, total_before)
    if station.active and not any(each.active for each in station.quadrants):
        _put_out_of_action(battle, run, station)


def _put_out_of_action(battle: Battle, run: Run, ship: Ship) -> None:
    _finish_off(battle, run, ship)
    if ship.profile.fragile:
        ship.status = "destroyed"
        blast.place(battle, ship.x, ship.y)
        run.tell("destroyed", f"{ship.name} is destroyed.", target=ship.id, points=[ship.at])
    else:
        catastrophe(battle, run, ship)


def _explode(battle: Battle, run: Run, wreck: Ship, strength: int, cause: str) -> None:
    radius = run.total("explosion", 3)
    wreck.status = "destroyed"
    blast.scatter(battle, wreck.x, wreck.y, strength)
    text = f"{wreck.name} explodes as its {cause}, striking every ship within {radius} cm."
    run.tell("explosion", text, target=wreck.id, points=[wreck.at], amount=radius)
    strike_around(battle, run, wreck, radius, strength)


def strike_around(battle: Battle, run: Run, wreck: Ship, radius: int, strength: int) -> None:
    """That many lance shots at every ship within the radius."""
    for ship in battle.ships:
        if ship.on_table and within(ship.x - wreck.x, ship.y - wreck.y, radius + ship.radius):
            battle.involve(ship)
            ship = battle.struck(ship, wreck)
            if may_brace(battle, ship, wreck.id):
                expected = mean(reduced(binomial(strength, 0.5), blast.shields_up(battle, ship)))
                offer_brace(battle, run, ship, wreck.id, f"{wreck.name} is exploding beside {ship.name}.", expected)
            hits = run.successes("hit", strength, LANCE_NEED)
            run.tell("blast", f"The explosion scores {count(hits, 'hit')} on {ship.name}.", target=ship.id, amount=hits)
            take_hits(battle, run, ship, hits, wreck)
