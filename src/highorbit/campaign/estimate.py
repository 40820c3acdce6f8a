"""A quick stand-in for a battle, for forecasts and for tuning: the fleets trade damage in proportion to strength."""

from typing import Any, Final

from highorbit.campaign.register import hits_left, is_transport, profile_of, strength
from highorbit.campaign.schema import Engagement, Fate, FateState, Outcome
from highorbit.core.dice import Dice
from highorbit.gothic.scenarios.fast_assault import FAST_ASSAULT

_ROUNDS: Final = 5
# The points of damage that a point of strength does in a round, on average.
_LETHALITY: Final = 0.11
# A fleet quits the field when it is down to this share of the enemy's strength.
_BREAKS_AT: Final = 0.25
_LEAST_POINTS: Final = 25
_STEEPNESS: Final = 4


def win_chance(attack: int, defence: int) -> float:
    """Roughly, from the two strengths."""
    return attack**_STEEPNESS / (attack**_STEEPNESS + defence**_STEEPNESS) if attack else 0.0


def estimate(engagement: Engagement) -> Outcome:
    dice = Dice(engagement.seed)
    fleets = [engagement.attacker.ships, engagement.defender.ships]
    ships = {ship.id: ship for fleet in fleets for ship in fleet}
    hits = {id: hits_left(ship) for id, ship in ships.items()}
    worth = {id: max(_LEAST_POINTS, profile_of(ship).points) / profile_of(ship).hits for id, ship in ships.items()}
    luck = [0.6 + dice.below(81) / 100 for _ in fleets]
    power = [float(strength(fleet)) for fleet in fleets]
    lost = [0.0, 0.0]
    for _ in range(_ROUNDS):
        for side, fleet in enumerate(fleets):
            damage = power[1 - side] * _LETHALITY * luck[1 - side]
            while damage > 0 and (targets := [ship.id for ship in fleet if hits[ship.id]]):
                id = targets[dice.below(len(targets))]
                taken = min(hits[id], int(damage / worth[id] + dice.below(100) / 100))
                hits[id] -= taken
                lost[side] += taken * worth[id]
                damage = 0 if hits[id] else damage - taken * worth[id]
        power = [sum(hits[ship.id] * worth[ship.id] for ship in fleet if not is_transport(ship)) for fleet in fleets]
        if min(power) <= _BREAKS_AT * max(power):
            break
    loser = 0 if (lost[0] >= lost[1] and power[1]) or not power[0] else 1
    fates = {}
    for side, fleet in enumerate(fleets):
        for ship in fleet:
            profile = profile_of(ship)
            state: FateState = "disengaged" if side == loser and not profile.stationary else "active"
            if not hits[ship.id]:
                state = "hulk" if not profile.fragile and dice.below(36) < 26 else "destroyed"
            elif engagement.scenario == FAST_ASSAULT:
                state = "landed" if side == 0 and is_transport(ship) else "active"
            fates[ship.id] = Fate(state, profile.hits - hits[ship.id], ship.criticals if hits[ship.id] else ())
    winner: Any = "ba"[loser]
    return Outcome(winner, fates, {"a": round(lost[1]), "b": round(lost[0])})
