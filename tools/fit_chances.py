"""Fits the replay's chance of winning to games between captains, and rewrites bots/admiral/chances.toml.

python -m tools.fit_chances [--games 40] [--seed 1]

A quarter of the games are kept out of the fit, to measure it. The Brier score of always saying 50% is 0.25.
"""

import argparse
from importlib.resources import files
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from highorbit.bots.admiral.chances import ANY_SCENARIO, signs
from highorbit.bots.roster import make_bot
from highorbit.core.bot import step
from highorbit.fleets.stock import default_fleets
from highorbit.gothic.registry import scenarios
from highorbit.gothic.rules import new_game
from highorbit.gothic.schema.setup import Setup
from highorbit.lab.seeds import derive

Array = NDArray[np.float64]
# How hard each weight is drawn to that of all scenarios together. The turns of one game are far from independent.
STIFFNESS = np.array([2.0, 2.0, 1.0, 1.0, 1.0])


def play(scenario: str, seed: int) -> list[list[float]]:
    """A row for each player's turn: the signs, and then side a's share of the win."""
    game = new_game(Setup(scenario, default_fleets(scenario), seed=seed), record=False)
    bots = {side: make_bot("captain", derive(seed, side)) for side in "ab"}
    game.responders = {side: bot.answer for side, bot in bots.items()}
    rows: dict[tuple[int, str], list[float]] = {}
    while step(game, bots) and game.result is None:
        turn = (game.state.turn, game.state.side)
        if game.state.phase != "deployment" and turn not in rows:
            rows[turn] = signs(game.view(""))
    assert game.result is not None
    return [[*row, {"a": 1.0, "b": 0.0, "": 0.5}[game.result.winner]] for row in rows.values()]


def predicted(rows: Array, weights: Array) -> Array:
    return np.asarray(1 / (1 + np.exp(-rows[:, :-1] @ weights)))


def fit(rows: Array, prior: Array) -> Array:
    """Ridge logistic regression, by damped Newton steps."""
    x, weights = rows[:, :-1], prior.copy()
    for _ in range(60):
        p = predicted(rows, weights)
        slope = x.T @ (p - rows[:, -1]) + STIFFNESS * (weights - prior)
        weights -= 0.3 * np.linalg.solve((x.T * p * (1 - p)) @ x + np.diag(STIFFNESS), slope)
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", type=int, default=40)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    fitted, kept = {}, {}
    for scenario in scenarios():
        games = [play(scenario, derive(arguments.seed, "chances", number)) for number in range(arguments.games)]
        kept[scenario] = np.array([row for game in games[: len(games) // 4] for row in game])
        fitted[scenario] = np.array([row for game in games[len(games) // 4 :] for row in game])
    general = fit(np.vstack(list(fitted.values())), np.zeros(len(STIFFNESS))) * [0, 0, 1, 1, 1]
    curves = {ANY_SCENARIO: general} | {scenario: fit(rows, general) for scenario, rows in fitted.items()}
    scores = {name: np.mean((predicted(rows, curves[name]) - rows[:, -1]) ** 2) for name, rows in kept.items()}
    for name, brier in (scores | {"mean": np.mean(list(scores.values()))}).items():
        print(f"{name:24} Brier score {brier:.3f}")
    text = "".join(f"{name} = {[round(float(each), 2) + 0.0 for each in curve]}\n" for name, curve in curves.items())
    Path(str(files("highorbit.bots.admiral") / "chances.toml")).write_text(text, "utf-8")


if __name__ == "__main__":
    main()
