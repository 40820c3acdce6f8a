import pytest

from highorbit.core.names import look_up, slug
from highorbit.core.schema.errors import BadInput

ORDERS = {"lock-on": 1, "burn-retros": 2}


@pytest.mark.parametrize("typed", ["lock-on", " Lock  On! ", "LOCK_ON", "lock\u00a0on", "lock–on", "\uff2cock on"])
def test_a_name_matches_however_it_is_typed(typed):
    assert slug(typed) == "lock-on"
    assert look_up(typed, ORDERS, "order") == 1


def test_an_unknown_name_gets_a_suggestion_or_the_choices():
    with pytest.raises(BadInput, match="unknown order 'Lok On'; did you mean 'lock-on'"):
        look_up("Lok On", ORDERS, "order")
    with pytest.raises(BadInput, match="choose from lock-on, burn-retros"):
        look_up("", ORDERS, "order")
