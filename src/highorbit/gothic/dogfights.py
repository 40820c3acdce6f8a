"""What happens when one marker meets another, or a blast marker."""

from typing import Final

from highorbit.core.run import Run
from highorbit.core.schema.messages import Choice, Question
from highorbit.gothic.battle import Battle
from highorbit.gothic.craft import CRAFT, described, without
from highorbit.gothic.markers import BOARDING_TORPEDOES, Marker
from highorbit.gothic.warheads import WARHEADS

_ORDER: Final = [Choice("fresh", "Send in another squadron"), Choice("same", "Spend the one that has saved")]


def interact(one: Marker, other: Marker) -> bool:
    """Whether two markers fight on touching. One that is still in its ship, or on patrol, is not met on its own."""
    if other is one or other.launcher or other.patrol:
        return False
    friends = one.side == other.side
    if one.is_craft and other.is_craft:
        return not friends and (one.has_fighters or other.has_fighters)
    if one.is_mine or other.is_mine:
        return not friends and (one.has_fighters or other.has_fighters)
    if one.is_salvo and other.is_salvo:
        return not (friends and one.kind == BOARDING_TORPEDOES and other.kind == BOARDING_TORPEDOES)
    wave, salvo = (one, other) if one.is_craft else (other, one)
    return wave.has_fighters and not (friends and salvo.kind == BOARDING_TORPEDOES)


def clash(battle: Battle, run: Run, attacker: Marker, defender: Marker) -> None:
    for module in battle.setting.modules:
        module.intercepts(battle, run, attacker, defender)
    if attacker.is_craft and defender.is_craft:
        _dogfight(battle, run, attacker, defender)
    elif attacker.is_craft:
        _intercept(battle, run, attacker, defender)
    elif defender.is_craft:
        _intercept(battle, run, defender, attacker)
    else:
        battle.ordnance.remove(defender)
        lose(battle, run, attacker, "Two salvoes meet and destroy each other.")


def survives_blast(battle: Battle, run: Run, marker: Marker) -> bool:
    """One roll serves a whole salvo or wave."""
    need: int = WARHEADS[marker.warhead].blast_need if marker.warhead else 6
    name = "salvo" if marker.is_salvo and not marker.is_mine else marker.name
    if run.successes(
        "premature-detonation" if marker.is_salvo else "craft-in-blast", 1, need, by=battle.fleet_name(marker.side)
    ):
        fate = f"A {name} detonates" if marker.is_salvo else f"A {marker.name} is lost"
        lose(battle, run, marker, f"{fate} among the blast markers.")
        return False
    run.tell("test", f"A {name} comes through the blast markers.", marker.side, marker.id)
    return True


def lose(battle: Battle, run: Run, marker: Marker, text: str) -> None:
    battle.ordnance.remove(marker)
    run.tell("detonation", text, target=marker.id, points=[marker.at])


def lose_craft(battle: Battle, wave: Marker, kinds: list[str]) -> None:
    """Those of each kind that have used their saves go first."""
    wave.form(without(wave.craft, kinds))
    wave.stopped = tuple(without(wave.stopped, kinds))
    if not wave.craft:
        battle.ordnance.remove(wave)


def fresh(wave: Marker) -> list[str]:
    """The squadrons that have not used a save in this phase."""
    return without(wave.craft, list(wave.stopped))


def _next_up(wave: Marker) -> tuple[str, bool]:
    """The squadron that fights next, and whether it has used its save: fighters first, and fresh ones before others."""
    for kind in fresh(wave):
        if CRAFT[kind].fighter or not wave.has_fighters:
            return kind, False
    return wave.craft[0], True


def _stays(battle: Battle, run: Run, wave: Marker, kind: str, spent: bool, may_save: bool) -> bool:
    """One squadron has fought. It is removed unless it is resilient and saves."""
    need = CRAFT[kind].save
    if need and may_save and not spent and run.successes("resilience", 1, need, by=battle.fleet_name(wave.side)):
        wave.stopped = (*wave.stopped, kind)
        return True
    stopped = wave.stopped
    lose_craft(battle, wave, [kind])
    if not spent:
        wave.stopped = stopped
    return False


def _intercept(battle: Battle, run: Run, wave: Marker, salvo: Marker) -> None:
    kind, spent = _next_up(wave)
    battle.ordnance.remove(salvo)
    fate = "stays in play" if _stays(battle, run, wave, kind, spent, True) else "goes home"
    what = salvo.name if salvo.is_mine else f"strength {salvo.strength} {salvo.name}"
    text = f"A {CRAFT[kind].name} squadron destroys a {what} and {fate}."
    run.tell("dogfight", text, wave.side, wave.id, salvo.id, [wave.at, salvo.at])


def _dogfight(battle: Battle, run: Run, attacker: Marker, defender: Marker) -> None:
    """Marker to marker, until no fighter is left with anything to fight."""
    before = attacker.craft, defender.craft
    text = f"A {attacker.name} meets a {defender.name}."
    saves = 0
    while attacker.craft and defender.craft and (attacker.has_fighters or defender.has_fighters):
        ours, we_saved = _next_up(attacker)
        theirs, they_saved = _next_up(defender)
        # Those that have saved against each other stand off, but saves made elsewhere are no protection.
        if we_saved and they_saved and saves:
            break
        veteran = attacker.stopped[0] if attacker.stopped else ""
        if veteran and CRAFT[veteran].fighter and not we_saved and _spends(run, attacker, veteran):
            ours, we_saved = veteran, True
        # A squadron that has saved takes the next one to attack it with it.
        saves += int(_stays(battle, run, attacker, ours, we_saved, not they_saved))
        saves += int(_stays(battle, run, defender, theirs, they_saved, True))
    for wave, craft in ((attacker, before[0]), (defender, before[1])):
        lost = without(craft, list(wave.craft))
        text += f" {battle.fleet_name(wave.side)} loses {described(lost) or 'nothing'}."
    if saves:
        text += f" Saves made: {saves}."
    run.tell("dogfight", text, attacker.side, attacker.id, defender.id, [attacker.at, defender.at])


def _spends(run: Run, wave: Marker, kind: str) -> bool:
    text = (
        f"A {CRAFT[kind].name} has made its save, and there is another enemy to fight. "
        "If it fights again it is removed, but the rest of the wave can fly on."
    )
    return run.ask(Question(wave.side, "dogfight", wave.id, text, _ORDER, "fresh", "fresh")) == "same"
