"""A battle as a PettingZoo environment, for two agents that take turns. It needs the `pettingzoo` extra."""

from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from msgspec.structs import replace
from numpy.typing import NDArray
from pettingzoo import AECEnv  # type: ignore[import-untyped]

from highorbit.core.bot import step
from highorbit.core.schema.errors import BadInput
from highorbit.core.schema.messages import Command
from highorbit.gothic.registry import find_scenario
from highorbit.gothic.rules import new_game
from highorbit.gothic.schema.setup import Setup
from highorbit.lab.features import Layout
from highorbit.lab.menus import menu
from highorbit.lab.schema import COMMAND_LIMIT
from highorbit.lab.seeds import derive
from highorbit.lab.setups import make_setup

Observation = dict[str, NDArray[Any]]
SEATS = {"player_0": "a", "player_1": "b"}
_AGENTS = {seat: agent for agent, seat in SEATS.items()}


class BattleEnv(AECEnv):  # type: ignore[misc]
    """An action is a place in `commands`, a menu of legal commands that is drawn up for each decision.

    With `advice`, the first is the captain's choice. With `record`, `game` keeps its history and can be saved.
    The winner's reward is 1 and the loser's −1. A game is truncated after `command_limit` commands.
    """

    metadata: ClassVar[dict[str, Any]] = {"name": "highorbit_v0", "render_modes": ["ansi"], "is_parallelizable": False}

    def __init__(
        self,
        setup: Setup | str = "cruiser-clash",
        *,
        actions: int = 128,
        advice: bool = False,
        record: bool = False,
        command_limit: int = COMMAND_LIMIT,
        render_mode: str | None = None,
    ) -> None:
        super().__init__()
        if actions < 2:
            raise BadInput("actions: there must be at least 2")
        self.setup = make_setup(find_scenario(setup), {}, None, {}, [], {}) if isinstance(setup, str) else setup
        self.advice, self.record, self.command_limit, self.render_mode = advice, record, command_limit, render_mode
        self.game = new_game(self.setup, record=False)
        self.layout = Layout.of(self.game.state, actions)
        self.commands: list[Command] = []
        self.possible_agents = list(SEATS)
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in SEATS}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(-1.0, 1.0, (self.layout.size,), np.float32),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in SEATS
        }
        self._seed, self._episode, self._played = self.setup.seed, 0, 0

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[np.int64]":
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Without a seed, it plays the next game that follows from the last seed."""
        self._seed, self._episode = (self._seed, self._episode + 1) if seed is None else (int(seed), 0)
        self._played = 0
        self.game = new_game(replace(self.setup, seed=derive(self._seed, self._episode)), self.record)
        self.agents = list(SEATS)
        self.rewards = dict.fromkeys(SEATS, 0.0)
        self._cumulative_rewards = dict.fromkeys(SEATS, 0.0)
        self.terminations = dict.fromkeys(SEATS, False)
        self.truncations = dict.fromkeys(SEATS, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in SEATS}
        self.agent_selection = self.agents[0]
        self._skip_agent_selection = None
        self._advance()

    def step(self, action: int | Command | None) -> None:
        """Also takes any command of the rules' own, on the menu or not. An illegal one raises, and changes nothing."""
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        if not isinstance(action, Command):
            if action is None or not 0 <= action < len(self.commands):
                raise BadInput(f"action: it must be from 0 to {len(self.commands) - 1}, as the mask shows")
            action = self.commands[action]
        self.game.play(SEATS[agent], action)
        self._played += 1
        self._cumulative_rewards[agent] = 0.0
        self._advance()
        self._accumulate_rewards()

    def observe(self, agent: str) -> Observation:
        seat = SEATS[agent]
        commands = self.commands if agent == self.agent_selection else []
        mask = np.zeros(self.layout.actions, np.int8)
        mask[: len(commands)] = 1
        question = self.game.question if commands else None
        return {"observation": self.layout.encode(self.game.view(seat), seat, question, commands), "action_mask": mask}

    def render(self) -> str:
        """What a spectator may know."""
        view = self.game.view("")
        lines = [f"Turn {view.turn}, side {view.side}, {view.phase}"]
        for ship in view.ships:
            place = f"at ({ship.x:.0f}, {ship.y:.0f}) heading {ship.heading:.0f}" if ship.active else ship.status
            lines.append(f"{ship.id} {ship.name}: {ship.hits} of {ship.profile.hits} hits, {place}")
        return "\n".join(lines)

    def close(self) -> None:
        """It holds nothing that needs closing."""

    def _advance(self) -> None:
        """Past the steps that leave no choice, to the next decision or the end."""
        while self._played < self.command_limit and step(self.game, {}):
            self._played += 1
        self.commands = []
        if (result := self.game.result) is not None:
            for agent, seat in SEATS.items():
                self.terminations[agent] = True
                self.rewards[agent] = (1.0 if result.winner == seat else -1.0) if result.winner else 0.0
                self.infos[agent] = {"score": result.scores.get(seat, 0)}
        elif self._played >= self.command_limit:
            self.truncations = dict.fromkeys(SEATS, True)
        else:
            seat = self.game.waiting()[0]
            self.agent_selection = _AGENTS[seat]
            seed = derive(self._seed, self._episode, "menu", self._played)
            self.commands = menu(self.game, seat, self.layout.actions, seed, self.advice)
