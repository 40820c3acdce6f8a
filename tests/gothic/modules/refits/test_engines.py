import pytest

from highorbit.core.run import Run
from highorbit.gothic.helm import speed
from highorbit.gothic.plotting import plot
from highorbit.gothic.schema.movement import Step
from highorbit.gothic.terrain.sun import solar_flare
from tests.gothic.craft_helpers import answer
from tests.gothic.helpers import END, a, asked, b, markers, move, order, play, refused, state, then, thrown, turn

SUN = {"sunward": "north"}


def moved(ship_class, refit, *commands, heading=0, **fields):
    ships = [a(ship_class, heading=heading, options=[refit] if refit else []), b(at=(150, 20))]
    return play("movement", ships, *commands, **{"terrain": SUN} | fields)


@pytest.mark.parametrize(
    ("ship_class", "refit", "more"), [("Lunar", "secondary-reactors", 2), ("Torture", "phoenix-sails", 1)]
)
def test_more_dice_on_all_ahead_full(ship_class, refit, more):
    assert thrown(moved(ship_class, refit, order("all-ahead-full")), "speed") == [4 + more]


@pytest.mark.parametrize(
    ("ship_class", "refit", "heading", "distance"),
    [
        ("Lunar", "auxiliary-power-relays", 0, 25),
        ("Lunar", "reinforced-hull", 0, 15),
        ("Torture", "stream-flow-enhancers", 0, 40),
        ("Torture", "phoenix-sails", 0, 35),
        ("Shadow", "phoenix-sails", 0, 15),
        ("Shadow", "phoenix-sails", 90, 30),
        ("Shadow", "stream-flow-enhancers", 0, 20),
        ("Shadow", "stream-flow-enhancers", 180, 25),
        ("Shadow", "stream-flow-enhancers", 90, 25),
    ],
)
def test_speed(ship_class, refit, heading, distance):
    battle = moved(ship_class, refit, heading=heading).state
    assert speed(battle, battle.ship("a")) == distance
    assert moved(ship_class, refit, move(distance), heading=heading).state.ship("a").moved == distance


def test_manoeuvring_thrusters():
    assert state(moved("Lunar", "manoeuvring-thrusters", move(5, turn(45), 5)), "a")["heading"] == 45


def test_navigational_shields():
    assert state(moved("Lunar", "navigational-shields", move(20), blast_markers=[[60, 68]]), "a")["at"] == [60, 80]


@pytest.mark.parametrize(("refit", "hits"), [("", 5), ("polarization-field", 6)])
def test_a_polarization_field_among_blast_markers(refit, hits):
    assert state(moved("Torture", refit, move(20), blast_markers=[[60, 68]], blast_damage=[6]), "a")["hits"] == hits


def test_a_polarization_field_in_a_solar_flare():
    game = moved("Shadow", "polarization-field")
    solar_flare(game.state, Run(game.state.dice, lambda question: question.default, [], None))
    assert (state(game, "a")["hits"], state(game, "a")["at"], len(markers(game))) == (6, [60, 60], 1)


def test_a_celestial_dragon_engine_turns_at_the_end_instead():
    after = state(moved("Shadow", "celestial-dragon-engine", move(25, turn(-90)), heading=90), "a")
    assert (after["at"], after["heading"]) == ([85, 60], 0)
    for path in [(5, turn(91)), (5, turn(45), 1)]:
        with refused("Solar Sails"):
            moved("Shadow", "celestial-dragon-engine", move(*path))
    with refused("Turning"):
        moved("Shadow", "celestial-dragon-engine", move(turn(10), 5, turn(10)))


def test_moon_gossamer_rigging_turns_on_the_way_instead():
    assert state(moved("Shadow", "moon-gossamer-rigging", move(10, turn(45), 15), heading=90), "a")["heading"] == 135
    with refused("Solar Sails"):
        moved("Shadow", "moon-gossamer-rigging", move(5, turn(46)))


def test_a_drag_with_a_heading_finds_the_late_turn():
    battle = moved("Shadow", "celestial-dragon-engine", heading=90).state
    assert plot(battle, battle.ship("a"), 80, 60, 0).path == [Step(20), Step(turn=-90)]


def under_fire(*commands, **dice):
    return play("movement", [a(has_moved=True), b(options=["evasive-jets"])], *commands, **dice)


def test_evasive_jets_cost_the_next_turns_order():
    game = under_fire(END, answer("starboard"), END, END, END)
    assert state(game)["heading"] == 315
    with refused("Evasive jets"):
        then(game, order("lock-on", "b"))
    then(game, move(15, id="b"), END, END, END, END)
    assert not game.state.ship("b").notes


def test_evasive_jets_need_a_test():
    game = under_fire(END, answer("port"), END, END, END, order("lock-on", "b"), leadership=[6, 6])
    assert (state(game)["heading"], state(game)["order"]) == (270, "lock-on")


def test_the_advice_is_to_evade_only_if_it_spoils_the_enemys_aim():
    def advice(at):
        ships = [a("Dominator", has_moved=True), b(at=at, heading=290, options=["evasive-jets"])]
        return asked(play("movement", ships), END).advice

    assert (advice((80, 60)), advice((150, 60))) == ("starboard", "no")
