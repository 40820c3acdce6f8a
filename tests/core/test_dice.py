from collections import Counter

import pytest

from highorbit.core.dice import Dice, restore_dice
from highorbit.core.schema.errors import BadInput

# Chi-squared values that fair dice pass 9,999 times in 10,000, by the number of outcomes.
CRITICAL = {6: 25.74, 36: 74.93}


def fair(outcomes, kinds):
    counts, expected = Counter(outcomes), len(outcomes) / kinds
    return len(counts) == kinds and sum((n - expected) ** 2 / expected for n in counts.values()) < CRITICAL[kinds]


@pytest.mark.parametrize(("seed", "secret"), [(0, ""), (1, ""), (2**53, ""), (0, "key")])
def test_faces_and_successive_pairs_are_uniform(seed, secret):
    dice = Dice(seed, secret).roll("any", 12_000)
    assert set(dice) == {1, 2, 3, 4, 5, 6}
    assert fair(dice, 6)
    assert fair(list(zip(dice[::2], dice[1::2], strict=True)), 36)


@pytest.mark.parametrize("gap", [1, 2**32])
@pytest.mark.parametrize("lag", [0, 1])
def test_neighbouring_seeds_are_independent(gap, lag):
    first, second = Dice(5).roll("any", 6000 + lag)[lag:], Dice(5 + gap).roll("any", 6000)
    assert fair(list(zip(first, second, strict=True)), 36)


def test_the_first_roll_is_uniform_over_seeds():
    assert fair([tuple(Dice(seed).roll("any", 2)) for seed in range(6000)], 36)


def test_a_script_serves_its_purpose_in_order_and_then_the_stream_takes_over():
    dice, stream = Dice(3, "", {"hit": [6, 5, 4]}), Dice(3).roll("any", 3)
    assert dice.roll("hit", 2) == [6, 5]
    assert dice.roll("brace", 1) == stream[:1]
    assert dice.roll("hit", 3) == [4, *stream[1:]]


def test_a_scripted_die_must_exist():
    with pytest.raises(BadInput, match=r"dice\.hit: a D6 cannot roll 7"):
        Dice(0, "", {"hit": [7]}).roll("hit", 1)


def test_with_a_secret_the_seed_tells_nothing():
    rolls = Dice(1, "key").roll("any", 30)
    assert rolls == Dice(2, "key").roll("any", 30)
    assert rolls != Dice(1, "kez").roll("any", 30)
    assert rolls != Dice(1).roll("any", 30)


@pytest.mark.parametrize("secret", ["", "key"])
def test_a_copy_and_a_record_go_on_alike_and_apart(secret):
    dice = Dice(9, secret, {"hit": [1, 2, 3]})
    dice.roll("hit", 1)
    dice.roll("any", 4)
    copy, restored = dice.copy(), restore_dice(dice.record())
    assert dice.roll("hit", 20) == copy.roll("hit", 20) == restored.roll("hit", 20)
