"""The move note and preview state what blast markers really take off the limit."""

import pytest

from highorbit.core.schema.errors import Refused
from tests.gothic.helpers import a, move, play, then
from tests.gothic.terrain.helpers import AWAY, plotted, shown

ASTERN = [[60, 58]]


@pytest.mark.parametrize(
    ("ship", "cost"),
    [
        (a(), "5 cm"),
        (a(order="burn-retros"), None),
        (a(order="burn-retros", damage=4), None),
        # Crippled and slowed, a battleship of speed 15 has 5 cm left of its 7.5.
        (a("Emperor", order="burn-retros", damage=6), "2.5 cm"),
    ],
)
def test_blast_markers_are_blamed_only_for_what_they_cost(ship, cost):
    game = play("movement", [ship, AWAY], blast_markers=ASTERN)
    note, warnings = shown(game).ships["a"].move_note, plotted(game, (60, 90)).warnings
    if cost is None:
        assert "Blast" not in note + "".join(warnings)
    else:
        assert f"Blast markers have cost it {cost}." in note
        assert f"Blast markers slow it by {cost}." in warnings


def test_a_marker_in_the_last_5_cm_costs_only_the_rest_of_the_move():
    game = play("movement", [a(), AWAY], blast_markers=[[60, 80.85]])
    assert "Blast markers slow it by 2 cm." in plotted(game, (60, 90)).warnings


def test_a_refusal_on_burn_retros_does_not_blame_them():
    with pytest.raises(Refused, match="at most 10 cm, not 11"):
        then(play("movement", [a(order="burn-retros"), AWAY], blast_markers=ASTERN), move(11))
