from highorbit.gothic.ground import allows, entry, has_room, nearest
from highorbit.gothic.schema.deployment import Circle, Ground
from tests.gothic.helpers import a, play


def test_a_narrow_gap_that_counts_as_room_is_found_from_anywhere():
    battle = play("movement", [a()]).state
    # These leave only about a centimetre of the south edge, around x = 92.
    away = (Circle((42.0, 30.0), 57.9), Circle((142.0, 30.0), 57.9))
    ground = Ground("", (entry(battle, "south"),), (92.0, 0.0), away=away)
    assert has_room(battle, ground)
    assert allows(battle, ground, *nearest(battle, ground, 60.0, 10.0))
