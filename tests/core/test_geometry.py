import pytest
from pytest import approx

from highorbit.core import geometry
from highorbit.core.geometry import NEVER, TOLERANCE, tenths


@pytest.mark.parametrize(("heading", "vector"), [(0, (0, 1)), (90, (1, 0)), (180, (0, -1)), (270, (-1, 0))])
def test_headings_run_clockwise_from_north_and_are_exact_on_the_axes(heading, vector):
    assert geometry.direction(heading) == vector
    assert geometry.heading_of(*vector) == heading


def test_heading_of_undoes_direction():
    for heading in range(1, 360, 7):
        assert geometry.heading_of(*geometry.direction(heading)) == approx(heading)


@pytest.mark.parametrize(("heading", "same"), [(-90, 270), (360, 0), (725, 5), (-1e-20, 0)])
def test_normal(heading, same):
    assert geometry.normal(heading) == same


@pytest.mark.parametrize(("start", "end", "turn"), [(350, 10, 20), (10, 350, -20), (0, 181, -179), (45, 405, 0)])
def test_a_turn_goes_the_short_way_and_starboard_is_positive(start, end, turn):
    assert geometry.turn_between(start, end) == turn


def test_a_touch_is_within_reach_but_no_overlap():
    for reach in (5 - TOLERANCE / 2, 5.0, 5 + TOLERANCE / 2):
        assert geometry.within(3, 4, reach) and not geometry.overlaps(3, 4, reach)
    assert not geometry.within(3, 4, 5 - 2 * TOLERANCE)
    assert geometry.overlaps(3, 4, 5 + 2 * TOLERANCE)


@pytest.mark.parametrize(
    ("x", "y", "distance"), [(0, 20, 15), (3, 20, 16), (5, 20, 20), (5.1, 20, NEVER), (0, -20, NEVER), (0, -4, 0)]
)
def test_first_contact_heading_north_with_a_reach_of_five(x, y, distance):
    assert geometry.first_contact(x, y, 0, 1, 5) == approx(distance)


@pytest.mark.parametrize(("x", "y", "crossed"), [(1, 5, True), (2, 5, False), (0, 11, True), (0, 13, False)])
def test_a_line_crosses_a_circle_only_between_its_ends(x, y, crossed):
    assert geometry.crosses(x, y, 0, 10, 2) == crossed


def test_tenths_are_rounded_exactly_as_python_rounds_them():
    values = [step / 200 + nudge for step in range(-2000, 2000) for nudge in (0.0, 1e-13, -1e-13, 0.0013)]
    for value in [*values, 179.95, 999_999.85, 1e12, float("inf")]:
        assert repr(tenths(value)) == repr(round(value, 1))
