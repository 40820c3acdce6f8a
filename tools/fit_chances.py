"""Fits the replay's chance of winning to games between captains, and rewrites bots/admiral/chances.toml.

python -m tools.fit_chances [--games 120] [--seed 1]

A quarter of the games are kept out of the fit, to measure it. The Brier score of always saying 50% is 0.25.
"""

import argparse
from importlib.resources import files
from math import exp
from pathlib import Path
from statistics import mean

from highorbit.bots.admiral.chances import ANY_SCENARIO, signs
from highorbit.bots.roster import make_bot
from highorbit.core.bot import step
from highorbit.fleets.stock import default_fleets
from highorbit.gothic.registry import scenarios
from highorbit.gothic.rules import new_game
from highorbit.gothic.schema.setup import Setup
from highorbit.lab.seeds import derive

Rows = list[list[float]]
# How hard each weight is drawn to that of all scenarios together. The turns of one game are far from independent.
STIFFNESS = [2.0, 2.0, 1.0, 1.0, 1.0]


def play(scenario: str, seed: int) -> Rows:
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


def predicted(row: list[float], weights: list[float]) -> float:
    return 1 / (1 + exp(-sum(weight * sign for weight, sign in zip(weights, row, strict=False))))


def fit(rows: Rows, prior: list[float]) -> list[float]:
    """Ridge logistic regression, by a Newton step on each weight in turn."""
    weights = prior.copy()
    for _ in range(20):
        for index, stiffness in enumerate(STIFFNESS):
            slope, bend = stiffness * (weights[index] - prior[index]), stiffness
            for row in rows:
                chance = predicted(row, weights)
                slope += row[index] * (chance - row[-1])
                bend += row[index] ** 2 * chance * (1 - chance)
            weights[index] -= slope / bend
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", type=int, default=120)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    fitted, kept = {}, {}
    for scenario in scenarios():
        games = [play(scenario, derive(arguments.seed, "chances", number)) for number in range(arguments.games)]
        kept[scenario] = [row for game in games[: len(games) // 4] for row in game]
        fitted[scenario] = [row for game in games[len(games) // 4 :] for row in game]
    general = [0.0, 0.0, *fit([row for rows in fitted.values() for row in rows], [0.0] * len(STIFFNESS))[2:]]
    curves = {ANY_SCENARIO: general} | {scenario: fit(rows, general) for scenario, rows in fitted.items()}
    scores = {name: mean((predicted(row, curves[name]) - row[-1]) ** 2 for row in rows) for name, rows in kept.items()}
    for name, brier in (scores | {"mean": mean(scores.values())}).items():
        print(f"{name:24} Brier score {brier:.3f}")
    text = "".join(f"{name} = {[round(each, 2) + 0.0 for each in curve]}\n" for name, curve in curves.items())
    Path(str(files("highorbit.bots.admiral") / "chances.toml")).write_text(text, "utf-8")


if __name__ == "__main__":
    main()
