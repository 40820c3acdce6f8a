"""Impaler assault modules: attack craft that are outside the fleet's limit, and raid with two dice."""

from typing import Final

from highorbit.core.names import slug
from highorbit.core.run import Run
from highorbit.core.schema.messages import Choice, Modifier, Question
from highorbit.gothic.attack_runs import raid
from highorbit.gothic.battle import Battle
from highorbit.gothic.craft import CRAFT
from highorbit.gothic.criticals import apply_critical
from highorbit.gothic.damage import suffer_criticals
from highorbit.gothic.dogfights import lose_craft
from highorbit.gothic.formation import squadron
from highorbit.gothic.gunnery import remaining
from highorbit.gothic.hit_and_run import saves_raid
from highorbit.gothic.hooks import Module
from highorbit.gothic.markers import Marker
from highorbit.gothic.modules.dark_eldar.slavers import ask_for_slaves, take_slaves
from highorbit.gothic.pieces import Ship
from highorbit.gothic.words import count

# The special rule, and the kind of craft.
IMPALERS: Final = "impalers"
IMPALER_SLAVES: Final = 30
_NEED: Final = 2
_ESCORT_NEED: Final = 4
_AGAINST_TYRANIDS: Final = [Modifier(0, "against Tyranids the lower of two rolls counts")]


class Impalers(Module):
    def __init__(self) -> None:
        summary = (
            f"On {_NEED}+ it scores a critical hit on 2D6, or takes slaves for {IMPALER_SLAVES} victory points. On a 1 "
            "it is lost for good. It saves against fighters on 4+, and comes home as its side's next turn begins."
        )
        super().__init__(IMPALERS, "Impaler assault module", summary)

    def start_of_phase(self, battle: Battle, run: Run) -> None:
        if battle.phase != "movement":
            return
        for wave in [each for each in battle.ordnance if each.side == battle.side and IMPALERS in each.craft]:
            number = wave.craft.count(IMPALERS)
            lose_craft(battle, wave, [IMPALERS] * number)
            run.tell("ordnance-lost", f"Fuel runs out for {count(number, 'Impaler')}.", wave.side, wave.id)

    def replaces_boats(self, battle: Battle, run: Run, wave: Marker, ship: Ship, craft: list[str]) -> bool:
        if IMPALERS not in craft:
            return False
        for _ in range(craft.count(IMPALERS)):
            if ship.active:
                _impale(battle, run, wave, battle.struck(ship, wave))
        raid(battle, run, wave, ship, len([kind for kind in craft if CRAFT[kind].boat and kind != IMPALERS]))
        return True


def _impale(battle: Battle, run: Run, wave: Marker, target: Ship) -> None:
    if not target.active:
        return
    battle.announce_attack(run, target, None)
    for module in battle.setting.modules:
        module.raided(battle, run, wave.side, battle.whole(target))
    if not run.successes("impaler", 1, _NEED):
        run.tell("test", f"The crew of {target.name} wipe out an Impaler's boarders.", target=target.id)
        _lose_module(battle, run, wave)
        return
    run.tell("raid", f"An Impaler drives into {target.name}.", wave.side, wave.id, target.id)
    if ask_for_slaves(battle, run, wave.side, target, 1, IMPALER_SLAVES):
        take_slaves(battle, run, wave, target, IMPALER_SLAVES)
        return
    score = run.total("critical-table", 2)
    if slug(target.profile.data.faction) == "tyranids":
        score = min(score, sum(run.roll("critical-table", 2, "total", 0, _AGAINST_TYRANIDS)))
    if target.profile.fragile and score < _ESCORT_NEED:
        run.tell("test", f"The raid on {target.name} is beaten off.", target=target.id)
    elif not saves_raid(battle, run, target, wave):
        hits_before = target.hits
        apply_critical(battle, run, target, score)
        suffer_criticals(battle, run, target, 0, hits_before)


def _lose_module(battle: Battle, run: Run, wave: Marker) -> None:
    if not wave.carrier:
        return
    carrier = battle.ship(wave.carrier)
    # A combined wave names only the ship that led it, which may have had no Impaler of its own.
    mates = squadron(battle, carrier) if carrier.profile.escort or _module_of(carrier) < 0 else [carrier]
    ships = [ship for ship in mates if ship.hits and _module_of(ship) >= 0]
    if not ships:
        return
    chosen = carrier.id if carrier in ships else ships[0].id
    if len(ships) > 1:
        choices = [Choice(ship.id, ship.name, ship.at) for ship in ships]
        text = f"Which ship of {carrier.squadron} loses its Impaler?"
        chosen = run.ask(Question(wave.side, "impaler", carrier.id, text, choices, chosen, chosen))
    loser = battle.ship(chosen)
    losses = list(loser.weapon_losses) or [0] * len(loser.profile.weapons)
    losses[_module_of(loser)] += 1
    loser.weapon_losses = tuple(losses)
    run.tell("test", f"{loser.name} has lost an Impaler for the rest of the battle.", loser.side, loser.id)


def _module_of(ship: Ship) -> int:
    """The index of a weapon that still has an Impaler, or -1."""
    return next((bay.index for bay in ship.profile.weapons if IMPALERS in bay.ordnance and remaining(ship, bay)), -1)
