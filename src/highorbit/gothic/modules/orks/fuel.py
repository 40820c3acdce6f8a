"""Launch bays of random strength, and the attack craft that run out of fuel when there are too many."""

from typing import Final

from highorbit.core.run import Run
from highorbit.core.schema.errors import BadInput
from highorbit.core.schema.messages import Choice, Question
from highorbit.gothic.battle import Battle
from highorbit.gothic.craft import CRAFT
from highorbit.gothic.dogfights import lose_craft
from highorbit.gothic.markers import Marker
from highorbit.gothic.phases.flight_deck import bays, craft_limit, in_play
from highorbit.gothic.random_strength import roll_strength, set_roll, throw
from highorbit.gothic.words import count

# The battle's note of how many squadrons the side whose turn it is may keep when the turn ends.
CAPACITY: Final = "launch-capacity"


def check(battle: Battle) -> None:
    value = battle.notes.get(CAPACITY, 0)
    if not isinstance(value, int) or value < 0:
        raise BadInput(f"notes.{CAPACITY}: it must be a whole number of squadrons")


def roll_bays(battle: Battle, run: Run) -> None:
    """Before anything is launched, so that the player can choose among the squadrons that are ready."""
    for ship in battle.fleet(battle.side):
        for bay in bays(ship):
            if ship.craft_loaded and not ship.silenced(bay):
                roll_strength(battle, run, ship, bay)


def roll_capacity(battle: Battle, run: Run) -> None:
    side = battle.side
    if not in_play(battle, side) or not any(bay.dice for ship in battle.fleet(side) for bay in bays(ship)):
        return
    trial = battle.copy()
    for ship in trial.fleet(side):
        for bay in bays(ship):
            if bay.dice:
                set_roll(ship, bay, throw(run, ship, bay))
    capacity = craft_limit(trial, side, True)
    battle.note(CAPACITY, capacity)
    text = (
        f"{battle.fleet_name(side)} has fuel for {count(capacity, 'squadron')}, with {in_play(battle, side)} in play."
    )
    run.tell("test", text, side)


def excess(battle: Battle) -> int:
    """The squadrons that would run out of fuel if the turn ended now."""
    capacity = battle.notes.get(CAPACITY)
    return max(0, in_play(battle, battle.side) - capacity) if isinstance(capacity, int) else 0


def run_dry(battle: Battle, run: Run) -> None:
    side = battle.side
    for left in range(excess(battle), 0, -1):
        waves = [marker for marker in battle.ordnance if marker.side == side and marker.is_craft]
        waves.sort(key=lambda wave: -_range_to_enemy(battle, wave))
        squadrons = {f"{wave.id}-{kind}": (wave, kind) for wave in waves for kind in wave.craft}
        choices = [Choice(id, f"{CRAFT[kind].name} of {wave.id}", wave.at) for id, (wave, kind) in squadrons.items()]
        text = f"Which squadron runs out of fuel? {left} to go."
        wave, kind = squadrons[run.ask(Question(side, "fuel", str(left), text, choices, choices[0].id, choices[0].id))]
        lose_craft(battle, wave, [kind])
        run.tell("ordnance-lost", f"One {CRAFT[kind].name} squadron runs out of fuel.", side, wave.id)
    if CAPACITY in battle.notes:
        battle.note(CAPACITY, None)


def _range_to_enemy(battle: Battle, wave: Marker) -> float:
    return min([wave.range_to(ship) for ship in battle.ships if ship.side != wave.side and ship.active], default=0.0)
