"""Ground combat, rolled and exact."""

from collections import Counter
from functools import cache
from itertools import product
from typing import Final

from highorbit.campaign.conquest.commands import GroundOdds
from highorbit.campaign.conquest.schema import Terms
from highorbit.campaign.conquest.state import Campaign
from highorbit.core.run import Run

ATTACKERS_DICE: Final = 3
DEFENDERS_DICE: Final = 2


def losses(attack: list[int], defence: list[int], defender_wins_ties: bool) -> tuple[int, int]:
    """Those of the attacker and the defender from one throw: highest against highest, then the next."""
    pairs = list(zip(sorted(attack, reverse=True), sorted(defence, reverse=True), strict=False))
    beaten = sum(ours < theirs or (ours == theirs and defender_wins_ties) for ours, theirs in pairs)
    return beaten, sum(ours > theirs for ours, theirs in pairs)


@cache
def throws(attack: int, defence: int, defender_wins_ties: bool) -> dict[tuple[int, int], int]:
    """In how many of the throws of so many dice each pair of `losses` comes up."""
    every = product(range(1, 7), repeat=attack + defence)
    return dict(Counter(losses(list(dice[:attack]), list(dice[attack:]), defender_wins_ties) for dice in every))


def fight_round(run: Run, terms: Terms, attackers: int, defenders: int, guns: bool) -> tuple[int, int]:
    """What each side has left. With `guns`, a ground defence installation kills one more attacker."""
    attack = run.roll("ground-attack", min(attackers, ATTACKERS_DICE))
    lost, killed = losses(attack, run.roll("ground-defence", min(defenders, DEFENDERS_DICE)), terms.defender_wins_ties)
    return max(0, attackers - lost - guns), defenders - killed


def fight_on_the_ground(run: Run, terms: Terms, attackers: int, defenders: int, guns: bool) -> tuple[int, int]:
    """Until one side has nothing left. The attacker has won if it has any units."""
    while attackers and defenders:
        attackers, defenders = fight_round(run, terms, attackers, defenders, guns)
        guns = guns and not terms.installation_kills_once
    return attackers, defenders


def ground_odds(terms: Terms, attackers: int, defenders: int, installation: bool) -> GroundOdds:
    survivors = [0.0] * (attackers + 1)
    # By the units of both sides together, which every round lowers once ties are thrown again.
    stages: list[dict[tuple[int, bool], float]] = [{} for _ in range(attackers + defenders + 1)]
    stages[-1][attackers, installation] = 1.0
    for total in range(attackers + defenders, 0, -1):
        for (left, guns), chance in stages[total].items():
            if left in (0, total):
                survivors[left] += chance if left else 0.0
                continue
            ways = throws(min(left, ATTACKERS_DICE), min(total - left, DEFENDERS_DICE), terms.defender_wins_ties)
            ways = {pair: number for pair, number in ways.items() if guns or any(pair)}
            share = chance / sum(ways.values())
            for (lost, killed), number in ways.items():
                after = max(0, left - lost - guns)
                stage, key = stages[total - left - killed + after], (after, guns and not terms.installation_kills_once)
                stage[key] = stage.get(key, 0.0) + share * number
    lost_on_average = attackers - sum(left * chance for left, chance in enumerate(survivors))
    return GroundOdds(attackers, defenders, installation, min(1.0, sum(survivors)), lost_on_average, survivors)


def odds_against(state: Campaign, planet: str, attackers: int) -> GroundOdds:
    """If its defenders leave their installation standing."""
    found = state.planets[planet]
    return ground_odds(state.terms, attackers, found.militia + found.troops, "installation" in found.improvements)


def kill_defenders(state: Campaign, planet: str, number: int) -> None:
    """The defence force falls first."""
    found = state.planets[planet]
    militia = min(number, found.militia)
    state.change_planet(planet, militia=found.militia - militia, troops=found.troops - (number - militia))
