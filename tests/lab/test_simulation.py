from dataclasses import replace

import pytest

from highorbit.core.schema.errors import BadInput
from highorbit.core.schema.messages import Result
from highorbit.gothic.schema.setup import Fleet, FleetShip, Setup
from highorbit.lab.simulation import Plan, play_games, simulate, tapering
from highorbit.lab.tally import Tally

FLEETS = {"a": Fleet([FleetShip("Lunar")]), "b": Fleet([FleetShip("Murder")])}
PLAN = Plan(Setup("cruiser-clash", FLEETS, seed=3), ("captain", "random"), games=7, swap=True)


def test_a_tally_credits_the_bot_whichever_side_it_played():
    tally = Tally()
    tally.add(Result("a", {"a": 5, "b": 1}, ""), ("a", "b"), 10)
    tally.add(Result("b", {"a": 2, "b": 7}, ""), ("b", "a"), 20)
    tally.add(Result("", {"a": 3, "b": 3}, ""), ("a", "b"), 30)
    tally.add(None, ("b", "a"), 40)
    assert tally == Tally(4, [2, 0], 1, 1, 100, [15, 6], {"a": 1, "b": 1})


def test_swapped_games_share_a_seed():
    assert PLAN.seed(0) == PLAN.seed(1) != PLAN.seed(2) == PLAN.seed(3)
    assert [PLAN.sides(number) for number in range(3)] == [("a", "b"), ("b", "a"), ("a", "b")]
    straight = replace(PLAN, swap=False)
    assert straight.seed(0) != straight.seed(1)
    assert straight.sides(1) == ("a", "b")


def test_runs_with_neighbouring_seeds_share_no_games():
    other = replace(PLAN, setup=Setup("cruiser-clash", FLEETS, seed=4))
    assert not {PLAN.seed(number) for number in range(100)} & {other.seed(number) for number in range(100)}


def test_the_result_is_the_same_for_any_number_of_jobs():
    played = []
    tally = simulate(PLAN, 2, played.append)
    assert tally == play_games(PLAN, range(7))
    assert sum(tally.wins) + tally.draws == tally.games == played[-1] == 7


@pytest.mark.parametrize(("games", "jobs"), [(0, 1), (1, 4), (37, 1), (1200, 2)])
def test_batches_hold_every_game_once_and_end_small(games, jobs):
    batches = list(tapering(games, jobs))
    assert [number for batch in batches for number in batch] == list(range(games))
    assert all(len(batch) == 1 for batch in batches[-jobs:])


def test_a_game_past_the_command_limit_is_unfinished():
    assert simulate(replace(PLAN, command_limit=3)) == Tally(games=7, unfinished=7, commands=21)


def test_a_bad_plan_is_reported_as_such():
    with pytest.raises(BadInput, match="nobody"):
        simulate(replace(PLAN, bots=("captain", "nobody")), 2)
