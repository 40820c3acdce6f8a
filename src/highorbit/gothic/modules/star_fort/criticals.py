"""The results of the fort's critical hits table that reach beyond the quadrant struck."""

from typing import Final

from highorbit.core.run import Run
from highorbit.core.schema.messages import Choice, Question
from highorbit.gothic.battle import Battle, other_side
from highorbit.gothic.criticals import apply_critical
from highorbit.gothic.damage import lose_hits
from highorbit.gothic.modules.special_torpedoes import detonate_magazine, start_fires
from highorbit.gothic.modules.star_fort.forts import standing
from highorbit.gothic.pieces import Ship
from highorbit.gothic.schema.data import CriticalHit
from highorbit.gothic.tables import TABLES

CRITICALS: Final[list[CriticalHit]] = TABLES.fort_criticals
# The fort suffers these as a whole, so they outlast the quadrant.
OF_THE_FORT: Final = ["command-tower", "basilica"]
OF_A_QUADRANT: Final = list(dict.fromkeys([str(row.id) for row in CRITICALS if row.id and row.id not in OF_THE_FORT]))


def spread_critical(battle: Battle, run: Run, quadrant: Ship, row: CriticalHit) -> None:
    fort = battle.whole(quadrant)
    if row.id in OF_THE_FORT:
        quadrant.criticals = tuple([critical for critical in quadrant.criticals if critical != row.id])
        if row.id != "basilica" or not fort.suffers("basilica"):
            fort.criticals = (*fort.criticals, str(row.id))
    if row.id == "basilica":
        _damage_all(battle, run, quadrant, (run.total("extra-damage", 1) + 1) // 2)
        _detonate_torpedoes(battle, run, quadrant)
    elif row is CRITICALS[-1]:
        _damage_all(battle, run, quadrant, run.total("extra-damage", 1))
        if quadrant.hits:
            apply_critical(battle, run, quadrant, None)


def _detonate_torpedoes(battle: Battle, run: Run, struck: Ship) -> None:
    """The enemy shares out their damage. Their fires and critical hit fall on the quadrant struck."""
    fort = battle.whole(struck)
    harm = detonate_magazine(run, fort)
    for left in range(harm.damage, 0, -1):
        able = {each.quadrant: each for each in fort.quadrants if each.hits}
        if able:
            choices = [Choice(name, f"{name.capitalize()} ({each.hits} left)") for name, each in able.items()]
            weakest = min(able, key=lambda name: able[name].hits)
            text = f"Which quadrant of {fort.name} takes the next point of damage from its torpedoes? {left} to go."
            chosen = run.ask(Question(other_side(fort.side), "quadrant", fort.id, text, choices, weakest, weakest))
            _damage(battle, run, able[chosen], struck, 1)
    start_fires(battle, run, struck, harm.fires)
    if harm.criticals and struck.hits:
        apply_critical(battle, run, struck, None)


def _damage_all(battle: Battle, run: Run, struck: Ship, damage: int) -> None:
    fort = battle.whole(struck)
    run.tell("test", f"Every quadrant of {fort.name} takes {damage} damage.", target=fort.id)
    for quadrant in standing(fort):
        _damage(battle, run, quadrant, struck, damage)


def _damage(battle: Battle, run: Run, quadrant: Ship, struck: Ship, damage: int) -> None:
    """What follows for the quadrant `struck` is left to whatever dealt it the critical hit."""
    if quadrant is struck:
        struck.hits = max(0, struck.hits - damage)
    else:
        lose_hits(battle, run, quadrant, damage, 0)
