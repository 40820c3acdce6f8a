"""95% intervals, from counts."""

from collections.abc import Mapping
from math import sqrt
from statistics import NormalDist

from highorbit.lab.schema import Estimate

Z = NormalDist().inv_cdf(0.975)
_FIRST_T = (12.706, 4.303, 3.182)


def student(freedom: int) -> float:
    """Student's t at 97.5%, by Fisher's expansion where that is good to 0.3%."""
    if freedom <= len(_FIRST_T):
        return _FIRST_T[max(freedom, 1) - 1]
    terms = (Z, (Z**3 + Z) / 4, (5 * Z**5 + 16 * Z**3 + 3 * Z) / 96, (3 * Z**7 + 19 * Z**5 + 17 * Z**3 - 15 * Z) / 384)
    return sum(term / float(freedom**power) for power, term in enumerate(terms))


def proportion(successes: float, trials: int) -> Estimate:
    """Wilson's interval. It errs on the wide side if draws count as half a success."""
    if not trials:
        return Estimate(0.0, 0.0, 1.0)
    share, weight = successes / trials, Z * Z / trials
    centre = (share + weight / 2) / (1 + weight)
    reach = Z * sqrt(share * (1 - share) / trials + weight / (4 * trials)) / (1 + weight)
    return Estimate(share, min(share, max(0.0, centre - reach)), max(share, min(1.0, centre + reach)))


def mean(counts: Mapping[int, int]) -> Estimate:
    """Of values that occurred so many times each. One value has no spread to go by, and gets no width."""
    size = sum(counts.values())
    if not size:
        return Estimate(0.0, 0.0, 0.0)
    total = sum(value * times for value, times in counts.items())
    squares = sum(value * value * times for value, times in counts.items())
    variance = (size * squares - total * total) / (size * max(1, size - 1))
    reach = student(size - 1) * sqrt(variance / size)
    return Estimate(total / size, total / size - reach, total / size + reach)


def paired_share(halves: Mapping[int, int]) -> Estimate:
    """From the number of pairs that differed by each number of half wins, −2 to 2.

    As Agresti and Min do, it adds half a pair to each corner, so a few pairs that all agree do not claim certainty.
    """
    size = sum(halves.values())
    total = sum(value * times for value, times in halves.items()) / 2
    squares = sum(value * value * times for value, times in halves.items()) / 4 + 1
    centre = total / (size + 2)
    reach = Z * sqrt((squares / (size + 2) - centre * centre) / (size + 2))
    value = total / max(1, size)
    return Estimate(value, min(value, max(-1.0, centre - reach)), max(value, min(1.0, centre + reach)))
