"""Commanders' re-rolls of failed command checks and leadership tests."""

from highorbit.core.run import Run
from highorbit.core.schema.messages import Choice, Question
from highorbit.gothic.battle import Battle
from highorbit.gothic.formation import members
from highorbit.gothic.pieces import Ship
from highorbit.gothic.words import count


def rerolls_left(ship: Ship) -> int:
    """They are lost with the ship or its bridge."""
    return 0 if ship.hits == 0 or ship.suffers("bridge") else ship.rerolls


def commanders_for(battle: Battle, ship: Ship, command_check: bool) -> list[Ship]:
    """The ships whose commanders may re-roll this ship's test. Lords come first, as theirs have fewer uses."""
    found = [
        other
        for other in battle.ships
        if other.rerolls
        and other.side == ship.side
        and other.active
        and rerolls_left(other)
        and (other.flagship or other in members(battle, ship) or _lends(battle, other))
        and all(module.may_reroll(battle, other, ship, command_check) for module in battle.setting.modules)
    ]
    return sorted(found, key=lambda other: other.flagship)


def offer_reroll(battle: Battle, run: Run, ship: Ship, name: str, check: str, chance: float) -> bool:
    """True if a re-roll is spent. `check` names the order of a command check, and is empty for any other test."""
    commanders = commanders_for(battle, ship, check != "")
    if not commanders or chance <= 0.0:
        return False
    failure = f"The dice go against {name} in its {f'command check for {check}' if check else 'leadership test'}."
    run.tell("test", failure, ship.side, ship.id)
    choices = [
        Choice(f"yes-{index + 1}" if index else "yes", f"Re-roll: {_title(each)} has {each.rerolls}")
        for index, each in enumerate(commanders)
    ]
    text = f"{failure} A re-roll passes {int(chance * 100.0 + 0.5)}% of the time. Spend one?"
    kind = "reroll-order" if check else "reroll-test"
    answer = run.ask(
        Question(ship.side, kind, ship.id, text, [*choices, Choice("no", "Let it fail")], "no", "yes", chance)
    )
    if answer == "no":
        return False
    commander = commanders[[choice.id for choice in choices].index(answer)]
    commander.rerolls -= 1
    battle.involve(commander)
    text = f"{_title(commander)} spends a re-roll, and has {count(commander.rerolls, 're-roll')} left."
    run.tell("reroll", text, ship.side, commander.id, ship.id)
    return True


def _lends(battle: Battle, ship: Ship) -> bool:
    return any(module.lends_rerolls(battle, ship) for module in battle.setting.modules)


def _title(ship: Ship) -> str:
    return f"{ship.commander or 'Commander'} ({ship.name})"
