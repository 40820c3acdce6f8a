from highorbit.gothic.watch import Watch
from tests.gothic.helpers import a, b, play
from tests.snapshots import fields

# The unit vector follows from the heading.
DERIVED = ("ux", "uy")


def another(value, ship):
    if isinstance(value, bool):
        return not value
    if isinstance(value, int | float):
        return value + 1
    if isinstance(value, str):
        return value + "x"
    if isinstance(value, tuple | dict | list):
        return {tuple: (1,), dict: {"x": 1}, list: [ship]}[type(value)]
    return ship.profile


def test_a_change_to_any_field_of_a_ship_is_seen():
    ship, other = play("movement", [a("Sword"), b()]).state.ships
    assert ship.copy().same_as(ship)
    for name in fields(ship):
        if name not in DERIVED:
            changed = ship.copy()
            setattr(changed, name, another(getattr(ship, name), other))
            assert not changed.same_as(ship), name


def test_a_watch_tells_each_change_once():
    battle, watch = play("movement", [a(), b("Ramilies")]).state, Watch()
    assert watch.changes(battle) is None
    assert watch.changes(battle.copy()) == []
    battle.ship("b").quadrants[2].hits = 1
    (change,) = watch.changes(battle)
    assert (change.place, change.was.quadrants[2].hits, change.now.quadrants[2].hits) == (1, 12, 1)
    assert watch.changes(battle) == []
    battle.ship("a").side = "b"
    assert watch.changes(battle) is None
