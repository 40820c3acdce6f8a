"""The exact odds of a shot, from the same volleys that firing it would roll."""

from highorbit.core.chance import mixed
from highorbit.core.game import forbid
from highorbit.gothic.allocation import damage_odds
from highorbit.gothic.battle import Battle
from highorbit.gothic.leadership import pass_chance
from highorbit.gothic.phases.shooting import Attack, why_not_attack
from highorbit.gothic.priority import priority_modifiers
from highorbit.gothic.schema.shooting import Fire
from highorbit.gothic.sights import sights_of
from highorbit.gothic.turn import commanded
from highorbit.gothic.volleys import Volley


class FireOdds:
    """`damage[n]` is the chance that n hits pass shields and brace. `test` is that of passing for target priority."""

    def __init__(self, fired: list[Volley], damage: list[float], test: float | None) -> None:
        self.volleys = fired
        self.dice: int = sum([volley.dice for volley in fired])
        self.damage = damage
        self.test = test


def fire_odds(battle: Battle, command: Fire) -> FireOdds:
    """Raises Refused if the acting side may not give the command. The target is taken not to brace, unless it has."""
    ship = commanded(battle, battle.acting_side, command.ship, "shooting")
    attack = Attack(sights_of(battle, ship), ship, battle.piece(command.target), command)
    forbid(why_not_attack(attack))
    return attack_odds(attack)


def attack_odds(attack: Attack) -> FireOdds:
    battle = attack.sights.battle
    tested = attack.needs_test()
    fired = attack.untested() if tested and attack.sights.priority_test == "failed" else attack.as_ordered()
    damage = damage_odds(battle, fired)
    if not tested or attack.sights.priority_test == "failed":
        return FireOdds(fired, damage, None)
    test = pass_chance(battle, attack.ship, priority_modifiers(battle, attack.ship, attack.target))
    return FireOdds(fired, mixed(damage, test, damage_odds(battle, attack.untested()), 1.0 - test), test)
