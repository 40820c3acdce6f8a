from math import comb

from pytest import approx

from highorbit.core import chance


def test_one_die():
    assert [chance.at_least(need) for need in (0, 1, 4, 6, 7, 9)] == approx([1, 1, 1 / 2, 1 / 6, 0, 0])


def test_two_dice():
    assert [chance.total_at_most(2, need) * 36 for need in (-3, 1, 2, 7, 10, 12, 20)] == approx(
        [0, 0, 1, 21, 33, 36, 36]
    )


def test_binomial():
    assert chance.binomial(0, 0.3) == [1]
    assert chance.binomial(5, 0.3) == approx([comb(5, n) * 0.3**n * 0.7 ** (5 - n) for n in range(6)])
    assert chance.mean(chance.binomial(5, 0.3)) == approx(1.5)


def test_adding_and_thinning_binomials_gives_binomials():
    assert chance.added(chance.binomial(2, 0.3), chance.binomial(3, 0.3)) == approx(chance.binomial(5, 0.3))
    assert chance.thinned(chance.binomial(4, 0.5), 0.5) == approx(chance.binomial(4, 0.25))


def test_reducing_stops_at_zero():
    assert chance.reduced([0.1, 0.2, 0.3, 0.4], 2) == approx([0.6, 0.4])
    assert chance.reduced([0.5, 0.5], 4) == [1]


def test_mixing_lists_of_different_lengths():
    assert chance.mixed([1.0], 0.5, [0.0, 0.5, 0.5], 0.5) == [0.5, 0.25, 0.25]
