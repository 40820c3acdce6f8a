"""Exact distributions of small whole numbers: `odds[n]` is the chance of n."""

from functools import lru_cache


def at_least(need: int, sides: int = 6) -> float:
    """The chance that one die scores `need` or more."""
    return min(sides, max(0, sides + 1 - need)) / sides


@lru_cache
def total_at_most(count: int, need: int, sides: int = 6) -> float:
    odds = [1.0]
    for _ in range(count):
        odds = added(odds, [0.0] + [1 / sides] * sides)
    return sum(odds[: max(0, need + 1)], 0.0)


@lru_cache
def lowest_at_most(count: int, need: int) -> float:
    """The chance that `count` + 1 D6, without the highest of them, total `need` or less."""
    ways: dict[tuple[int, int], int] = {(0, 0): 1}
    for _ in range(count + 1):
        after: dict[tuple[int, int], int] = {}
        for (total, highest), number in ways.items():
            for die in range(1, 7):
                key = (total + die, max(highest, die))
                after[key] = after.get(key, 0) + number
        ways = after
    return sum([number for (total, highest), number in ways.items() if total - highest <= need]) / sum(ways.values())


def binomial(count: int, chance: float) -> list[float]:
    odds = [1.0]
    for _ in range(count):
        odds = added(odds, [1.0 - chance, chance])
    return odds


def added(first: list[float], second: list[float]) -> list[float]:
    """The sum of two independent numbers."""
    odds = [0.0] * (len(first) + len(second) - 1)
    for one in range(len(first)):
        for other in range(len(second)):
            odds[one + other] += first[one] * second[other]
    return odds


def reduced(odds: list[float], amount: int) -> list[float]:
    """The number less `amount`, but not below zero."""
    return [sum(odds[: amount + 1], 0.0), *odds[amount + 1 :]]


def multiplied(odds: list[float], factor: int) -> list[float]:
    result = [0.0] * ((len(odds) - 1) * factor + 1)
    for value in range(len(odds)):
        result[value * factor] = odds[value]
    return result


def thinned(odds: list[float], chance: float) -> list[float]:
    """How many are left when each stays with that chance."""
    result = [0.0]
    for count in range(len(odds)):
        result = mixed(result, 1.0, binomial(count, chance), odds[count])
    return result


def mixed(first: list[float], first_weight: float, second: list[float], second_weight: float) -> list[float]:
    odds = [0.0] * max(len(first), len(second))
    for value in range(len(first)):
        odds[value] += first[value] * first_weight
    for value in range(len(second)):
        odds[value] += second[value] * second_weight
    return odds


def mean(odds: list[float]) -> float:
    total = 0.0
    for value in range(len(odds)):
        total += value * odds[value]
    return total
