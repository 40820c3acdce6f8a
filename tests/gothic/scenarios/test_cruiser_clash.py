import pytest

from highorbit.core.schema.errors import BadInput
from highorbit.gothic.rules import new_game
from highorbit.gothic.schema.setup import Fleet, FleetShip, Setup
from tests.gothic.helpers import END, a, asked, b, fire, play, refused, rolls, ship, then, thrown


def clash(first=("Lunar", "Tyrant"), second=("Murder", "Carnage"), seed=0):
    fleets = {side: Fleet([FleetShip(name) for name in names]) for side, names in (("a", first), ("b", second))}
    return new_game(Setup("cruiser-clash", fleets, seed=seed))


@pytest.mark.parametrize(
    ("first", "second", "words"),
    [
        (["Lunar"], ["Murder"] * 2, "same number"),
        (["Lunar"] * 5, ["Murder"] * 5, "at most 4"),
        (["Dominator"], ["Murder"], "185"),
        (["Sword"], ["Murder"], "only cruisers"),
    ],
)
def test_forces(first, second, words):
    with pytest.raises(BadInput, match=words):
        clash(first, second)


def roll_offs(game, purpose):
    dice = [roll.dice[0] for roll in rolls(game, purpose)]
    return list(zip(dice[::2], dice[1::2], strict=True))


@pytest.mark.parametrize("seed", range(12))
def test_set_up_follows_its_dice(seed):
    game = clash(seed=seed)
    north = "a" if rolls(game, "zone")[0].dice[0] <= 3 else "b"
    *ties, (one, other) = roll_offs(game, "deployment")
    assert one != other and all(len(set(tie)) == 1 for tie in ties)
    assert thrown(game, "starting-leadership") == [1] * 4
    for number, side in enumerate("abab" if one < other else "baba"):
        assert game.waiting() == [side]
        id, (y, heading) = f"{side}{number // 2 + 1}", (90, 180) if side == north else (30, 0)
        for at, facing in [([90, 60], heading), ([44, y], heading), ([136, y], heading), ([90, y], 90)]:
            with refused("Set-up"):
                asked(game, {"do": "deploy", "ship": id, "at": at, "heading": facing})
        question = asked(game, {"do": "deploy", "ship": id, "at": [45 + 30 * number, y], "heading": heading})
    one, other = roll_offs(game, "first-turn")[-1]
    winner, loser = "ab" if one > other else "ba"
    assert question.seat == winner
    assert then(game, {"do": "answer", "choice": "second"}).waiting() == [loser]


def last_turn(ships, **fields):
    return play("end", ships, END, **{"scenario": "cruiser-clash", "turn": 8, "side": "b", **fields})


def test_example_five_damage_scores_six():
    result = last_turn([a(), b(damage=5)]).result
    assert (result.winner, result.scores) == ("a", {"a": 6, "b": 0})


def test_a_destroyed_ship_scores_three_more_and_not_the_point_for_crippling():
    result = last_turn([a(damage=3), b(damage=8), ship("b2", "Murder", (9, 9))]).result
    assert result.scores == {"a": 11, "b": 3}


def test_equal_scores_draw():
    assert last_turn([a(damage=2), b(damage=2)]).result.winner == ""


@pytest.mark.parametrize("fields", [{"turn": 7}, {"side": "a"}, {"first_side": "b"}])
def test_both_sides_get_eight_turns(fields):
    assert last_turn([a(), b()], **fields).result is None


def test_the_game_ends_when_a_fleet_is_destroyed():
    game = play("shooting", [a(), b(damage=7)], fire(), hit=[6] * 4, scenario="cruiser-clash")
    assert game.result.winner == "a"
    with refused("Ending the Battle"):
        then(game, END)


def test_the_turn_sequence():
    game = play("movement", [a(damage=8, at=(60, 10))])
    seen = [(then(game, END).state.turn, game.state.side, game.state.phase) for _ in range(8)]
    turns = [(1, side, phase) for side in "ab" for phase in ("movement", "shooting", "ordnance", "end")]
    assert seen == [*turns[1:], (2, "a", "movement")]
