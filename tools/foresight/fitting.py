"""Fits the network to lessons, by temporal differences and Adam."""

import numpy as np

from highorbit.bots.admiral.bearings import BEARINGS, MIRROR, SETTING, TRAITS
from tools.foresight.lessons import Figures, Lesson

VIEWS = 32
SUMS = 16
# For each player turn.
DISCOUNT = 0.8
# How far a target is what happened, rather than the next forecast.
LAMBDA = 0.6
GAMES_IN_A_BATCH = 4
RATE = 0.004
_HORIZON = 6

Layers = dict[str, Figures]


class Batch:
    """Several lessons as one, with each pair seen from both ends and sorted by the force that sees it."""

    def __init__(self, lessons: list[Lesson]) -> None:
        starts = np.cumsum([0] + [len(each.forces) for each in lessons])[:-1]
        shifted = list(zip(lessons, starts, strict=True))
        self.forces = np.concatenate([each.forces for each in lessons])
        self.harm = np.concatenate([each.harm for each in lessons])
        self.later = np.concatenate([np.where(each.later < 0, -1, each.later + start) for each, start in shifted])
        one = np.concatenate([each.one + start for each, start in shifted])
        other = np.concatenate([each.other + start for each, start in shifted])
        bearings = np.concatenate([each.bearings for each in lessons])
        order = np.argsort(np.concatenate([one, other]), kind="stable")
        self.one, self.other = np.concatenate([one, other])[order], np.concatenate([other, one])[order]
        self.bearings = np.concatenate([bearings, bearings[:, MIRROR]])[order]
        self.firsts = np.searchsorted(self.one, np.arange(len(self.forces)))


class Pass:
    """`forecast` is what each force will deal and suffer."""

    def __init__(self, layers: Layers, batch: Batch) -> None:
        self.layers, self.batch = layers, batch
        traits = batch.forces[:, :TRAITS]
        self.pairs = np.hstack([batch.bearings, traits[batch.one], traits[batch.other]])
        self.views = np.maximum(0, self.pairs @ layers["pair"][:-1] + layers["pair"][-1])
        self.pooled = np.add.reduceat(self.views, batch.firsts)
        own = batch.forces @ layers["force"][:-1] + layers["force"][-1]
        self.sums = np.maximum(0, self.pooled @ layers["pooled"] + own)
        self.forecast = self.sums @ layers["harm"]

    def targets(self, trust: float = LAMBDA) -> Figures:
        """With a `trust` of 1 they are what happened, and nothing else."""
        later, goes_on = self.batch.later, DISCOUNT * (self.batch.later >= 0)[:, None].astype(np.float32)
        targets: Figures = self.forecast * np.float32(trust < 1)
        for _ in range(_HORIZON):
            targets = self.batch.harm + goes_on * (trust * targets + (1 - trust) * self.forecast)[later]
        return targets

    def gradients(self) -> Layers:
        layers = self.layers
        error = (self.forecast - self.targets()) / len(self.forecast)
        sums = error @ layers["harm"].T * (self.sums > 0)
        views = (sums @ layers["pooled"].T)[self.batch.one] * (self.views > 0)
        return {
            "harm": self.sums.T @ error,
            "force": np.vstack([self.batch.forces.T @ sums, sums.sum(0)]),
            "pooled": self.pooled.T @ sums,
            "pair": np.vstack([self.pairs.T @ views, views.sum(0)]),
        }


def batches(lessons: list[Lesson]) -> list[Batch]:
    full = [each for each in lessons if len(each.forces)]
    return [Batch(full[first : first + GAMES_IN_A_BATCH]) for first in range(0, len(full), GAMES_IN_A_BATCH)]


def fit(training: list[Batch], epochs: int, seed: int) -> Layers:
    chance = np.random.default_rng(seed)
    shapes = {
        "pair": (BEARINGS + 2 * TRAITS + 1, VIEWS),
        "pooled": (VIEWS, SUMS),
        "force": (TRAITS + SETTING + 1, SUMS),
        "harm": (SUMS, 2),
    }
    layers = {
        name: (chance.normal(size=shape) * 0.5 / shape[0] ** 0.5).astype(np.float32) for name, shape in shapes.items()
    }
    layers["force"][-1] += 0.5
    means = {name: np.zeros_like(each) for name, each in layers.items()}
    squares = {name: np.zeros_like(each) for name, each in layers.items()}
    order = np.concatenate([chance.permutation(len(training)) for _ in range(epochs)])
    for number, index in enumerate(order, 1):
        rate = RATE * (1.0 - number / len(order)) * (1.0 - 0.99**number) ** 0.5
        for name, gradient in Pass(layers, training[index]).gradients().items():
            means[name] += 0.1 * (gradient - means[name])
            squares[name] += 0.01 * (gradient * gradient - squares[name])
            layers[name] -= rate * (means[name] / (np.sqrt(squares[name]) + 1e-8) + 0.02 * layers[name])
    return layers


def explained(layers: Layers, held_out: list[Batch]) -> float:
    """The share of the variance in what a force dealt, less what it suffered, that the forecast accounts for."""
    passes = [Pass(layers, batch) for batch in held_out]
    came = np.concatenate([each.targets(1.0) @ [1, -1] for each in passes])
    foreseen = np.concatenate([each.forecast @ [1, -1] for each in passes])
    return float(1.0 - np.mean((came - foreseen) ** 2) / np.var(came))


def as_stored(layers: Layers) -> dict[str, list[list[float]]]:
    """Each hit is forecast twice, for the force that deals it and the one that suffers it."""
    stored = {name: layers[name] for name in ("pair", "pooled", "force")}
    stored["gain"] = (layers["harm"] @ np.array([[0.5], [-0.5]], np.float32)).T
    return {name: np.round(each.astype(float), 3).tolist() for name, each in stored.items()}
