import pytest

from highorbit.core.documents import parse
from highorbit.core.saves import open_game, save_game
from highorbit.core.schema.messages import Award
from highorbit.gothic.leadership import needed
from highorbit.gothic.positions import position_game, read_position, write_position
from highorbit.gothic.rules import RULES
from highorbit.gothic.sequence import score
from highorbit.gothic.table.board import board
from tests.gothic.helpers import END, move, play, ship, state, then, thrown

FAR = [ship("a9", "Blackstone Fortress", (10, 10)), ship("b9", "Blackstone Fortress", (170, 110))]
VICTORY_POINTS = {"scenario": "skirmish", "options": {"scoring": "victory-points"}}


def boarder(id="a", ship_class="Murder", at=(57, 60), target="b", **fields):
    return ship(id, ship_class, at, notes={"boarding": target}, **fields)


def victim(ship_class="Lunar", **fields):
    return ship("b", ship_class, (60, 60), **fields)


def fought(*ships, capture=(4,), boarding=(6, 1), commands=(), **fields):
    """A Murder and a Lunar each add 1, so the usual dice win by 5."""
    played = play("end", list(ships), rules=["boarding-to-capture"], boarding=list(boarding), **fields)
    played.state.dice.script["capture"] = list(capture)
    return then(played, END, *commands)


def test_on_a_four_an_overwhelmed_ship_changes_sides_unharmed():
    played = fought(boarder(), victim(order="reload-ordnance"))
    prize = played.state.ship("b")
    assert (prize.side, prize.hits, prize.criticals, prize.order) == ("a", 8, (), "")
    assert board(played.view("b")).ships["b"].badges == ["Prize"]


def test_on_a_three_the_action_does_its_usual_harm():
    played = fought(boarder(), victim(), capture=[3], critical_table=[2, 2])
    assert (played.state.ship("b").side, state(played)["hits"], state(played)["criticals"]) == ("b", 3, ["port"])


@pytest.mark.parametrize("boarding", [(5, 1), (1, 6)], ids=["stormed", "the attackers are overwhelmed"])
def test_only_an_overwhelmed_defender_is_rolled_for(boarding):
    played = fought(boarder(), victim(), boarding=boarding)
    assert thrown(played, "capture") == []


def test_a_fortress_is_no_vessel_to_take():
    ships = [boarder(id, "Despoiler", (57, 60)) for id in ("a", "a2")]
    played = fought(*ships, victim("Blackstone Fortress", damage=10))
    assert (thrown(played, "capture"), state(played)["hits"]) == ([], 0)


def test_the_prize_has_leadership_six_and_tests_at_minus_one():
    played = fought(boarder(), victim(leadership=9))
    assert (state(played)["leadership"], needed(played.state, played.state.ship("b"), [])) == (6, 5)


def test_the_prize_sails_and_disengages_for_its_new_side():
    played = fought(boarder(), victim(), *FAR, commands=[END] * 4)
    then(played, move(10, id="b"), {"do": "disengage", "ship": "b"})
    assert (played.state.side, state(played)["state"]) == ("a", "disengaged")


def test_its_commander_and_squadron_are_left_behind_in_a_position_too():
    sister = ship("b2", "Lunar", (70, 60), squadron="Line")
    played = fought(boarder(), victim(options=["admiral", "one-extra-re-roll"], squadron="Line"), sister)
    reopened = position_game(read_position(parse(write_position(played.state).encode())))
    for prize in (state(played), state(reopened)):
        assert [prize[key] for key in ("commander", "rerolls", "squadron", "leadership")] == [None, 0, None, 6]


def test_a_lone_captor_loses_two_leadership():
    assert state(fought(boarder(leadership=8), victim()), "a")["leadership"] == 6


def test_so_does_the_whole_of_a_lone_escort_squadron():
    pack = [boarder(f"a{n}", "Infidel", (57, 60), squadron="Pack") for n in (1, 2)]
    played = fought(*pack, ship("a3", "Infidel", (50, 60), squadron="Pack"), victim("Transport"))
    assert [state(played, f"a{n}")["leadership"] for n in (1, 2, 3)] == [5, 5, 5]


def test_several_captors_lose_one_each():
    played = fought(boarder(), boarder("a2", at=(63, 60)), victim())
    assert [state(played, id)["leadership"] for id in ("a", "a2")] == [6, 6]


def test_boarders_who_were_waiting_their_turn_do_not_attack_the_prize():
    ships = boarder(), boarder("a2", at=(63, 60)), victim()
    played = fought(*ships, commands=[{"do": "answer", "choice": "separately"}])
    assert (thrown(played, "boarding"), [state(played, id)["leadership"] for id in ("a", "a2")]) == ([1, 1], [5, 7])


@pytest.mark.parametrize(("damage", "points", "by_damage"), [(0, 360, 22), (3, 360, 22), (4, 270, 17)])
def test_a_prize_scores_double_or_half_as_much_again_if_crippled(damage, points, by_damage):
    ships = boarder(), victim(damage=damage), *FAR
    assert [score(fought(*ships, **VICTORY_POINTS).state, side) for side in "ab"] == [points, 0]
    assert [score(fought(*ships, scenario="skirmish").state, side) for side in "ab"] == [by_damage, 0]


def test_a_prize_that_is_destroyed_scores_its_cost_and_its_old_side_gains_nothing():
    played = fought(boarder(), victim(), *FAR, **VICTORY_POINTS)
    played.state.ship("b").hits, played.state.ship("b").status = 0, "destroyed"
    assert [score(played.state, side) for side in "ab"] == [180, 0]


def test_a_prize_that_is_won_back_scores_nothing():
    prize = ship("b", "Lunar", (60, 60), side="a", notes={"prize-first-side": "b"})
    played = fought(boarder("b2"), prize, *FAR, side="b", **VICTORY_POINTS)
    assert (played.state.ship("b").side, [score(played.state, side) for side in "ab"]) == ("b", [0, 0])


def test_the_saved_result_records_the_prize_and_its_captors():
    played = fought(boarder(), boarder("a2", at=(63, 60)), victim(), **VICTORY_POINTS)
    assert open_game(RULES, save_game(played)).result.awards == [Award("prize", "a", "b", 360, ("a", "a2"))]
