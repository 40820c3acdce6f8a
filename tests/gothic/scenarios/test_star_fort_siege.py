import pytest

from highorbit.core.schema.errors import BadInput
from highorbit.fleets.stock import default_fleets
from highorbit.gothic.classes import fleet_profile
from highorbit.gothic.scenarios.star_fort_siege import SIEGE, breach_for
from tests.gothic.fortifying.helpers import FINISH, buy
from tests.gothic.helpers import END, a, asked, b, play, refused
from tests.gothic.scenarios.staging import begin, put


@pytest.mark.parametrize("defenders", [["Lunar"], ["Ramilies", "Ramilies"]])
def test_the_defender_has_one_fort(defenders):
    with pytest.raises(BadInput, match="one star fort"):
        begin("star-fort-siege", ["Murder"], defenders, {"points": "2000"})


@pytest.mark.parametrize("size", [size.points for size in SIEGE.sizes])
def test_default_forces_spend_nearly_all_their_points(size):
    for fleet in default_fleets("star-fort-siege", size).values():
        assert size - 40 <= sum(fleet_profile(ship).points for ship in fleet.ships) <= size


def test_the_fort_takes_the_place_of_a_planet():
    options = {"points": "1250", "defences": "scenario"}
    game = begin("star-fort-siege", ["Murder"], ["Lunar", "Ramilies"], options, defence_allowance=[6, 6, 6])
    while game.question:
        asked(game, {"do": "answer", "choice": game.question.default})
    edge = 60 + game.state.ship("b2").radius
    with refused("High Orbit Defences"):
        buy(game, "laser-platform", edge + 30.1, 60)
    with refused("Planetary Defences"):
        buy(game, "laser-platform", edge + 1, 60)
    buy(game, "laser-platform", edge + 30, 60)
    buy(game, "orbital-mine", 60, 80)
    buy(game, "minefield", 60, 42)
    asked(game, FINISH)
    with refused("Set-up"):
        put(game, ("b1", 19, 60, 0))
    put(game, ("b1", 20, 60, 0))


def siege(damage, turn, attacker=None):
    quadrants = {name: max(0, min(12, damage - 12 * n)) for n, name in enumerate(["north", "east", "south", "west"])}
    ships = [attacker or a(), b("Ramilies", (150, 60), damage=quadrants)]
    return play("end", ships, END, scenario="star-fort-siege", side="b", turn=turn, options={"points": "1500"}).result


def test_a_breach_wins_at_once_and_otherwise_the_fort_holds_to_the_last_turn():
    breach = breach_for(1500)
    assert siege(breach, 1).winner == "a"
    assert siege(breach - 1, SIEGE.turns - 1) is None
    assert siege(breach - 1, SIEGE.turns).winner == "b"
    assert siege(breach - 1, 1, a(status="disengaged")).winner == "b"


def test_the_breach_between_two_sizes_lies_between_theirs():
    low, high = SIEGE.sizes[:2]
    assert (breach_for(low.points), breach_for(high.points)) == (low.breach, high.breach)
    assert breach_for((low.points + high.points) // 2) == (low.breach + high.breach) // 2
