import random
from collections import Counter

import pytest

from highorbit.lab.curve import fit
from highorbit.lab.intervals import mean, paired_share, proportion, student


def limits(estimate):
    return estimate.low, estimate.high


def test_wilsons_interval():
    # The roots of (p - 0.5)² = 1.96² p (1 - p) / 100, and 1.96² / (20 + 1.96²).
    assert limits(proportion(50, 100)) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert limits(proportion(0, 20)) == pytest.approx((0, 0.1611), abs=1e-4)
    assert limits(proportion(0, 0)) == (0, 1)


def test_a_mean_uses_students_t():
    assert [student(each) for each in (1, 4, 10, 1000)] == pytest.approx([12.706, 2.776, 2.228, 1.962], rel=0.003)
    # 1 to 5 have a variance of 2.5.
    reach = 2.776 * (2.5 / 5) ** 0.5
    assert limits(mean(dict.fromkeys(range(1, 6), 1))) == pytest.approx((3 - reach, 3 + reach), abs=0.01)


def test_pairs_that_all_agree_do_not_claim_certainty():
    few, many = paired_share({0: 10}), paired_share({0: 1000})
    assert few.low < many.low < 0 == many.value < many.high < few.high


def test_the_paired_interval_covers_the_truth_95_times_in_100():
    dice = random.Random(1)
    trials = [paired_share(Counter(dice.choices([2, 1, 0, -2], [20, 10, 60, 10], k=50))) for _ in range(1000)]
    assert 930 <= sum(each.low <= 0.15 <= each.high for each in trials) <= 975


def test_the_even_point_is_covered_95_times_in_100():
    dice = random.Random(2)

    def step(points):
        return points, sum(dice.random() < 1 / (1 + (900 / points) ** 4) for _ in range(30)), 30

    found = [fit([step(points) for points in (500, 700, 1000, 1400, 2000)]).even() for _ in range(200)]
    assert 184 <= sum(each is not None and each.low <= 900 <= each.high for each in found) <= 198
    assert sorted(each.value for each in found if each)[100] == pytest.approx(900, rel=0.02)


def test_a_clean_break_is_placed_between_its_steps():
    even = fit([(100, 0, 40), (200, 0, 40), (400, 40, 40), (800, 40, 40)]).even()
    assert 200 < even.low < even.value == pytest.approx(200 * 2**0.5)
    assert even.high < 400


@pytest.mark.parametrize("wins", [(10, 10, 10), (20, 10, 0), (0, 0, 0), (20, 20, 20)])
def test_a_curve_that_does_not_rise_has_no_even_point(wins):
    assert fit([(100 * 2**step, won, 20) for step, won in enumerate(wins)]).even() is None
