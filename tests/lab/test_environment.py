import warnings

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from highorbit.core.schema.errors import BadInput, Refused
from highorbit.gothic.schema.commands import EndPhase
from highorbit.lab.environment import SEATS, BattleEnv
from tests.lab.jobs import duel


def test_it_passes_pettingzoos_own_tests():
    with warnings.catch_warnings():
        # Advice against an observation that comes with its mask, as in PettingZoo's own board games.
        warnings.filterwarnings("ignore", "Observation (space|is not a NumPy)")
        api_test(BattleEnv(duel("Dictator")), num_cycles=200)
        seed_test(lambda: BattleEnv(duel()), num_cycles=10)


def test_the_winner_gains_what_the_loser_pays():
    env, rewards = BattleEnv(duel("Retribution"), actions=2, advice=True), {}
    env.reset(seed=1)
    for agent in env.agent_iter():
        _, rewards[SEATS[agent]], over, _, _ = env.last(observe=False)
        env.step(None if over else 0)
    winner = env.game.result.winner
    assert winner and rewards == {side: 1 if side == winner else -1 for side in "ab"}


def test_an_illegal_action_changes_nothing():
    env = BattleEnv(duel())
    env.reset()
    before = env.last()[0]
    with pytest.raises(BadInput, match="mask"):
        env.step(int(before["action_mask"].sum()))
    with pytest.raises(Refused):
        env.step(EndPhase())
    assert np.array_equal(env.last()[0]["observation"], before["observation"])


def test_only_the_agent_to_act_sees_a_menu():
    env = BattleEnv(duel())
    env.reset()
    masks = {agent: env.observe(agent)["action_mask"].sum() for agent in env.agents}
    assert masks.pop(env.agent_selection) == len(env.commands) > 1
    assert list(masks.values()) == [0]


def test_a_long_game_is_truncated():
    env = BattleEnv(duel(), command_limit=1)
    env.reset()
    env.step(0)
    assert all(env.truncations.values()) and not any(env.terminations.values())
