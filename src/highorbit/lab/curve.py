"""A logistic curve of a side's share of the wins against the logarithm of its points."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import exp, log, sqrt, tanh

from highorbit.lab.intervals import Z, student
from highorbit.lab.schema import Estimate

_ITERATIONS = 100
_LONGEST_STEP = 2.0


@dataclass(frozen=True)
class Curve:
    """The log-odds are `level + slope * (log(points) - centre)`. The rest is the covariance of those two figures."""

    centre: float
    level: float
    slope: float
    level_variance: float
    covariance: float
    slope_variance: float

    def share(self, points: float) -> Estimate:
        x = log(points) - self.centre
        odds = self.level + self.slope * x
        reach = Z * sqrt(self.level_variance + 2 * x * self.covariance + x * x * self.slope_variance)
        return Estimate(_logistic(odds), _logistic(odds - reach), _logistic(odds + reach))

    def even(self) -> Estimate | None:
        """Fieller's interval: the points at which the band holds a half. None unless the curve clearly rises."""
        square = self.slope**2 - Z * Z * self.slope_variance
        if self.slope <= 0 or square <= 0:
            return None
        linear = self.level * self.slope - Z * Z * self.covariance
        root = sqrt(linear**2 - square * (self.level**2 - Z * Z * self.level_variance))
        places = (-self.level / self.slope, (-linear - root) / square, (-linear + root) / square)
        # A curve that barely rises has a limit too far off to write down.
        return Estimate(*(exp(self.centre + x) for x in places)) if max(map(abs, places)) < log(100) else None


def fit(steps: Sequence[tuple[float, float, int]]) -> Curve | None:
    """From each step's points, wins and games. None if the points do not vary.

    Firth's penalty keeps the slope finite when every step is all wins or all losses. Where the steps scatter more than
    dice explain, as fleets that come in whole ships do, the covariance grows to match.
    """
    steps = [step for step in steps if step[2] and step[0] > 0]
    if len({points for points, _, _ in steps}) < 2:
        return None
    centre = sum(log(points) for points, _, _ in steps) / len(steps)
    data = [(log(points) - centre, wins, games) for points, wins, games in steps]
    level = slope = 0.0
    for _ in range(_ITERATIONS):
        shares = [min(1 - 1e-9, max(1e-9, _logistic(level + slope * x))) for x, _, _ in data]
        weights = [games * share * (1 - share) for (_, _, games), share in zip(data, shares, strict=True)]
        s0, s1, s2 = (sum(w * x**power for w, (x, _, _) in zip(weights, data, strict=True)) for power in range(3))
        determinant = s0 * s2 - s1 * s1
        v00, v01, v11 = s2 / determinant, -s1 / determinant, s0 / determinant
        g0 = g1 = scatter = 0.0
        for (x, wins, games), share, weight in zip(data, shares, weights, strict=True):
            leverage = weight * (v00 + 2 * x * v01 + x * x * v11)
            residual = wins - games * share + leverage * (0.5 - share)
            g0, g1 = g0 + residual, g1 + residual * x
            scatter += (wins - games * share) ** 2 / weight
        step = (v00 * g0 + v01 * g1, v01 * g0 + v11 * g1)
        # Half steps, since with a game or two at each budget whole ones swing about the answer.
        damping = 0.5 / max(1.0, max(map(abs, step)) / _LONGEST_STEP)
        level, slope = level + damping * step[0], slope + damping * step[1]
    freedom = len(data) - 2
    widening = scatter / freedom * (student(freedom) / Z) ** 2 if freedom and scatter > 2 * freedom else 1.0
    return Curve(centre, level, slope, v00 * widening, v01 * widening, v11 * widening)


def _logistic(odds: float) -> float:
    return (1 + tanh(odds / 2)) / 2
