import pytest

from highorbit.core.geometry import NEVER
from highorbit.core.track import straight


def dog_leg():
    track = straight(10, 10, 0, 10)
    track.turn(90)
    track.ahead(20)
    return track


def test_poses_along_a_turn():
    track = dog_leg()
    assert track.length == 30
    assert [track.pose(4), track.pose(10), track.end()] == [(10, 14, 0), (10, 20, 90), (30, 20, 90)]
    assert track.points(4, 15) == [(10, 14), (10, 20), (15, 20)]


@pytest.mark.parametrize(
    ("x", "y", "distance"), [(10, 9, 0), (10, 17, 5), (20, 20, 18), (32, 20, 30), (33, 20, NEVER), (10, 25, NEVER)]
)
def test_contact_is_swept_along_each_leg_and_no_further(x, y, distance):
    assert dog_leg().contact(x, y, 2) == distance


@pytest.mark.parametrize(("width", "height", "distance"), [(30, 20, NEVER), (25, 20, 25), (30, 15, 5)])
def test_leaving_the_table_but_not_by_touching_its_edge(width, height, distance):
    assert dog_leg().leaves(width, height) == distance


@pytest.mark.parametrize(("heading", "distance"), [(180, 4), (270, 3)])
def test_leaving_by_the_near_edges(heading, distance):
    assert straight(3, 4, heading, 10).leaves(100, 100) == distance


def test_nothing_outside_the_bounds_is_in_contact():
    track = dog_leg()
    left, bottom, right, top = track.bounds(3.0)
    assert (left, bottom, right, top) == pytest.approx((7, 7, 33, 23), abs=0.1)
    for x, y in ((left, 15), (10, bottom), (right, 20), (20, top)):
        assert track.contact(x, y, 3.0) == NEVER
