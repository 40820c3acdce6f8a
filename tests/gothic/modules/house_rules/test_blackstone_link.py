import pytest

from highorbit.core.schema.errors import BadInput
from highorbit.gothic.table.board import board
from tests.gothic.helpers import END, fire, move, refused, salvo, ship, state, then, thrown
from tests.gothic.modules.colossi import next_turn, scripted

RULE = "Linked Blackstone Fortresses"
FIRE = {"do": "fire-link", "ship": "a1"}
TURN = [END] * 4


def fortresses(number=2, gap=14, **fields):
    return [ship(f"a{n + 1}", "Blackstone Fortress", (20, 20 + gap * n), **fields) for n in range(number)]


def anvil(distance=60, id="b"):
    """It may stay where it is."""
    return ship(id, "Blackstone Fortress", (20 + distance, 20))


def link(number=2):
    return {"do": "link-fortresses", "ship": "a1", "partners": [f"a{n}" for n in range(2, number + 1)]}


def game(phase, ships, *commands, **fields):
    return scripted(phase, ships, *commands, rules=["blackstone-link"], **fields)


def linked(turns=1, **fields):
    return fortresses(notes={"link": "a1", "link-turns": turns}, **fields)


def crossing(ship_class, **fields):
    """Side b's ship sails between the fortresses."""
    return game(
        "movement",
        [*linked(), ship("b", ship_class, (35, 27), 270), anvil(id="b2")],
        move(15, id="b"),
        side="b",
        **fields,
    )


@pytest.mark.parametrize(("number", "strength", "reach"), [(2, 20, 105), (3, 30, 120), (4, 40, 135)])
def test_each_extra_fortress_costs_a_full_turn_and_adds_strength_and_range(number, strength, reach):
    played = game("movement", [*fortresses(number), anvil(reach)], link(number))
    played.state.dice.script["hit"] = [1] * 50
    for _ in range(number - 1):
        with refused(RULE):
            then(played.copy(), END, FIRE)
        next_turn(played)
    assert played.state.turn == number
    beyond = played.copy()
    beyond.state.ship("b").place(20 + reach + 0.5, 20, 0)
    with refused(RULE):
        then(beyond, END, FIRE)
    then(played, END, FIRE)
    assert sum(thrown(played)) == strength
    assert thrown(played, "leadership") == []


def test_the_shots_hit_on_four_and_ignore_shields():
    played = game("shooting", [*linked(), anvil()], FIRE, hit=[4, 5, 6, 3, 2])
    assert state(played)["hits"] == 16 - 3
    assert played.state.blast_markers == []


def test_either_fortress_may_fire_the_shot_and_then_neither_fires_again():
    played = game("shooting", [*linked(), anvil()], FIRE | {"ship": "a2"})
    assert sum(thrown(played)) == 20
    for command, rule in [(FIRE, RULE), (fire(id="a1"), "Direct Fire"), (fire(id="a2"), "Direct Fire")]:
        with refused(rule):
            then(played, command)


def test_it_fires_at_the_closest_ship_until_that_is_destroyed_and_then_at_the_next():
    enemies = [ship("b3", "Lunar", (100, 20)), ship("b1", "Sword", (5, 20)), ship("b2", "Lunar", (20, 80))]
    played = game("shooting", [*linked(), *enemies], FIRE, hit=[1, 1, 6, *[6] * 8, 6, 6, *[1] * 7])
    assert [state(played, id)["hits"] for id in ("b1", "b2", "b3")] == [0, 0, 6]
    assert sum(thrown(played)) == 20


def test_a_crippled_fortress_brings_half_its_cannons():
    assert sum(thrown(game("shooting", [*linked(damage=8), anvil()], FIRE))) == 4 + 4 + 2 + 2


def test_an_unlinked_fortress_still_splits_its_fire_all_round():
    ships = [*fortresses(), ship("b", "Lunar", (60, 20)), ship("b2", "Lunar", (2, 20))]
    played = game("shooting", ships, fire("warp-cannon", id="a1", strength=3), fire(target="b2", id="a1"))
    assert thrown(played) == [3, 5]


def test_the_link_is_announced_before_any_ship_moves():
    played = game("movement", [*fortresses(), ship("a9", "Lunar", (90, 60)), anvil()], move(10, id="a9"))
    with refused(RULE):
        then(played, link())


def test_only_different_fortresses_within_15_cm_of_another_link():
    assert "link" in game("movement", [*fortresses(3, 15), anvil()], link(3)).state.ship("a3").notes
    for ships, command in [
        (fortresses(2, 15.1), link()),
        (fortresses(3, 14), link() | {"partners": ["a3"]}),
        (fortresses(), link() | {"partners": ["a1"]}),
        (fortresses(), link() | {"partners": []}),
        ([*fortresses(1), ship("a2", "Murder", (25, 20))], link()),
    ]:
        with refused(RULE):
            game("movement", [*ships, anvil()], command)


def test_charging_fortresses_move_and_keep_their_shields_but_do_not_fire():
    played = game("movement", [*fortresses(), anvil()], link(), move(10, id="a2"), move(10, id="a1"), END)
    assert (state(played, "a1")["at"], played.state.ship("a1").shields) == ([20, 30], 6)
    with refused(RULE):
        then(played, fire(id="a2"))


def test_ending_a_move_too_far_apart_loses_the_charge():
    played = game("movement", [*linked(), anvil()], move(2, id="a2"), END)
    with refused(RULE):
        then(played, FIRE)


def test_a_link_can_be_let_go_and_ends_with_any_of_its_fortresses():
    unlink = {"do": "special", "rule": "blackstone-link", "action": "unlink", "ship": "a2"}
    assert thrown(game("movement", [*linked(), anvil()], unlink, END, fire(id="a1"))) == [8]
    ships = [*linked(damage=15), ship("b", "Blackstone Fortress", (60, 10))]
    played = game("shooting", ships, fire(target="a1", id="b"), side="b", hit=[6])
    assert played.state.ship("a2").notes == {}


def test_the_beam_destroys_escorts_and_ordnance_and_stays():
    played = crossing("Sword")
    assert (state(played)["state"], "link" in played.state.ship("a1").notes) == ("destroyed", True)
    played = game("ordnance", [*linked(), anvil()], END, side="b", ordnance=[salvo("b-salvo", (35, 27), 270)])
    assert played.state.ordnance == []


def test_it_also_destroys_what_is_there_when_it_is_lit_or_carried_onto():
    played = game("movement", [*fortresses(), ship("a9", "Infidel", (20, 27)), anvil()], link())
    assert state(played, "a9")["state"] == "destroyed"
    ships = [*linked(), ship("b1", "Sword", (20, 39)), anvil()]
    assert state(game("movement", ships, move(10, id="a2"), move(10, id="a1"), END), "b1")["state"] == "destroyed"


def test_a_capital_ship_takes_eight_lances_for_each_fortress_and_each_fortress_one_hit():
    played = crossing("Lunar", hit=[4, 4, 4, 3])
    assert thrown(played) == [16]
    assert [state(played, id)["hits"] for id in ("b", "a1", "a2")] == [8 - 3, 15, 15]


def test_a_disruption_disables_the_fortresses_for_a_turn_and_then_they_may_link_again():
    played = crossing("Lunar")
    assert [played.state.ship(id).shields for id in ("a1", "a2")] == [0, 0]
    played.state.ship("b").place(100, 100, 90)
    then(played, *TURN)
    assert played.state.side == "a"
    for commands in ([move(5, id="a1")], [link()], [END, fire(target="b2", id="a2")]):
        with refused(RULE):
            then(played.copy(), *commands)
    then(played, *TURN)
    assert [played.state.ship(id).shields for id in ("a1", "a2")] == [6, 6]
    then(played, move(10, id="b"), *TURN, link())
    assert played.state.ship("a2").notes == {"link": "a1"}


def test_the_table_shows_the_beam_and_the_charge():
    drawn = board(game("movement", [*fortresses(3), anvil()], link(3)).view("b"))
    assert [shape.label for id, shape in drawn.overlays.items() if id.startswith("beam")] == ["Charging 1 of 2", ""]
    assert "strength 30 at 120 cm" in drawn.notices[-1].text


def test_a_position_with_half_a_link_is_refused():
    with pytest.raises(BadInput, match="two or more fortresses"):
        game("movement", [linked()[0], anvil()])
