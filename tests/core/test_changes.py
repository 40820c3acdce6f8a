import random
from copy import deepcopy

from highorbit.core.changes import difference, patched


def test_a_difference_holds_only_what_changed():
    before = {"ship": {"hits": 8, "at": [1, 2], "name": "x"}, "gone": 1, "same": {"y": 1}}
    after = {"ship": {"hits": 7, "at": [1, 3], "name": "x"}, "new": {}, "same": {"y": 1}}
    assert difference(before, after) == {"ship": {"hits": 7, "at": [1, 3]}, "gone": None, "new": {}}


def document(chance, depth):
    return {
        key: document(chance, depth - 1) if depth and chance.random() < 0.5 else chance.choice([0, 2, "", "x", [], [1]])
        for key in chance.sample("abcd", chance.randrange(5))
    }


def test_a_difference_patches_one_document_into_the_other_and_changes_neither():
    chance = random.Random(1)
    for _ in range(500):
        before, after = document(chance, 3), document(chance, 3)
        kept = deepcopy((before, after))
        assert patched(before, difference(before, after)) == after
        assert (before, after) == kept
