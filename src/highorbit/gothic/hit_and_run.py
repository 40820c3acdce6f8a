"""Hit-and-run attacks, whether they come by assault boat, boarding torpedo or teleporter."""

from typing import Final

from highorbit.core.chance import at_least
from highorbit.core.run import Run
from highorbit.core.schema.messages import Choice, Modifier, Question
from highorbit.gothic.battle import Battle
from highorbit.gothic.criticals import apply_critical, critical_row
from highorbit.gothic.damage import BRACE_NEED, suffer_criticals
from highorbit.gothic.holofields import past_holofields, pierce_chance
from highorbit.gothic.markers import Marker
from highorbit.gothic.pieces import Piece, Ship

_CAPITAL_NEED: Final = 2
_ESCORT_NEED: Final = 4
_LOWER: Final = Modifier(0, "each attack takes the lower of its two dice")


def raid_modifiers(battle: Battle, target: Ship, raider: Ship | None) -> list[Modifier]:
    modifiers: list[Modifier] = []
    for module in battle.setting.modules:
        module.raid_modifiers(battle, raider, target, modifiers)
    return modifiers


def raid_chance(battle: Battle, target: Ship, raider: Ship | None) -> float:
    """The chance that one attack causes a critical hit."""
    target = battle.struck(target, raider)
    bonus: int = sum([modifier.amount for modifier in raid_modifiers(battle, target, raider)])
    unsaved = pierce_chance(target) * (1.0 - at_least(BRACE_NEED) if target.saves else 1.0)
    chance = at_least(_need(target) - bonus)
    return (chance * chance if takes_lower(battle, target) else chance) * unsaved


def takes_lower(battle: Battle, target: Ship) -> bool:
    return any(module.raids_roll_twice(battle, target) for module in battle.setting.modules)


def hit_and_run(
    battle: Battle,
    run: Run,
    target: Ship,
    raider: Ship | None,
    side: str,
    attacks: int,
    pick_one: bool = False,
    source: Piece | None = None,
) -> None:
    """`raider` is the attackers' own ship, if any. The caller has announced the attack and offered the brace.

    The `source` is the marker that brings them, if they do not teleport.
    """
    target = battle.struck(target, raider)
    if not target.active or attacks == 0:
        return
    battle.announce_attack(run, target, None)
    for module in battle.setting.modules:
        attacks = module.diverts_raids(battle, run, raider, target, attacks)
    modifiers = raid_modifiers(battle, target, raider)
    if target.profile.slime and isinstance(source, Marker) and source.is_craft:
        modifiers.append(Modifier(-target.profile.slime, "mucous membrane"))
    bonus: int = sum([modifier.amount for modifier in modifiers])
    fleet = battle.fleet_name(side)
    dice = run.roll("hit-and-run", attacks, "each", _need(target) - bonus, modifiers, by=fleet) if attacks else []
    scores = [die + bonus for die in dice]
    if scores and takes_lower(battle, target):
        again = run.roll("hit-and-run", attacks, "each", _need(target) - bonus, [_LOWER], by=fleet)
        scores = [min(score, again[index] + bonus) for index, score in enumerate(scores)]
    if scores:
        run.tell("raid", f"Raiders storm aboard {target.name}.", side, "" if raider is None else raider.id, target.id)
    for module in battle.setting.modules:
        module.raided(battle, run, side, battle.whole(target))
    for score in [_pick(battle, run, target, side, scores)] if pick_one and scores else scores:
        if not target.active:
            break
        if score < _need(target):
            run.tell("test", f"A raid on {target.name} is beaten off.", target=target.id)
        elif not saves_raid(battle, run, target, source or raider or target):
            hits_before = target.hits
            apply_critical(battle, run, target, score)
            suffer_criticals(battle, run, target, 0, hits_before)


def saves_raid(battle: Battle, run: Run, target: Ship, source: Piece) -> bool:
    """Holofields first, and then the brace."""
    if not past_holofields(battle, run, target, 1, source, "raid"):
        return True
    if not target.saves or not run.successes("brace", 1, BRACE_NEED, by=target.name):
        return False
    run.tell("saved", f"Bracing saves {target.name} from a raid.", target=target.id, amount=1.0)
    return True


def _need(target: Ship) -> int:
    return _ESCORT_NEED if target.profile.fragile else _CAPITAL_NEED


def _pick(battle: Battle, run: Run, target: Ship, side: str, scores: list[int]) -> int:
    useful = sorted({score for score in scores if score >= _need(target)}, reverse=True)
    if len(useful) < 2 or target.profile.fragile:
        return max(scores)
    choices = [Choice(str(score), critical_row(battle, target, score).name) for score in useful]
    text = f"Which result do the raiders on {target.name} take?"
    return int(run.ask(Question(side, "raid", target.id, text, choices, choices[0].id, choices[0].id)))
