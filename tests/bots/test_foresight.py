import numpy as np
import pytest

from highorbit.bots.admiral.admiral import Admiral
from highorbit.bots.admiral.bearings import MIRROR, Stance, bearings
from highorbit.bots.admiral.forces import Force
from highorbit.bots.admiral.foresight import TRAINED, Foresight, Network, can_foresee
from highorbit.bots.admiral.weights import TUNED, Weights
from highorbit.bots.admiral.worth import CRUISER_HIT
from highorbit.bots.captain.captain import Captain
from highorbit.fleets.stock import default_fleets
from highorbit.gothic.rules import new_game
from highorbit.gothic.schema.setup import Setup
from highorbit.gothic.surface import LOW_ORBIT
from tests.bots.test_captain import battle, ship
from tools.foresight import fitting
from tools.foresight.lessons import lesson, lost, tabled

MELEE = [
    ship("a1", "Lunar", 80, 40, 20),
    ship("a2", "Gothic", 100, 45, 300, damage=2),
    ship("b1", "Murder", 85, 70, 150),
    ship("b2", "Carnage", 120, 60, 200),
]


def forces(*ships):
    view = battle("movement", *ships).view("a")
    return view, *([Force(view, [each], n) for n, each in enumerate(view.fleet(side))] for side in "ab")


def lead(*ships, network=TRAINED):
    view, own, foes = forces(*ships)
    foresight = Foresight(view, own, foes, network)
    first, *rest = [foresight.forecast(force, force.pose) for force in own]
    return foresight.lead(first, foresight.among(rest)) + sum(each.gain for each in rest)


@pytest.fixture(scope="module")
def clash():
    game = new_game(Setup("cruiser-clash", default_fleets("cruiser-clash"), seed=4), record=False)
    return game, lesson(game, {"a": Admiral(1, 1), "b": Captain(2)})


def test_a_position_and_its_mirror_image_have_one_forecast():
    mirrored = [each | {"at": [180 - each["at"][0], each["at"][1]], "heading": 360 - each["heading"]} for each in MELEE]
    assert lead(*mirrored) == pytest.approx(lead(*MELEE))


def test_bearings_from_the_other_end_are_the_same_figures_in_another_order():
    _, own, foes = forces(*MELEE)
    one, other = Stance(own[0], own[0].pose), Stance(foes[0], foes[0].pose)
    assert bearings(other, one) == pytest.approx([bearings(one, other)[place] for place in MIRROR])


def test_it_would_rather_be_on_an_enemys_tail_than_under_its_broadside():
    enemy = ship("b1", "Carnage", 90, 60)
    assert lead(ship("a1", "Carnage", 85, 42, 45), enemy) > lead(ship("a1", "Carnage", 115, 72, 90), enemy)


def test_it_is_not_asked_about_low_orbit():
    _, own, foes = forces(*MELEE)
    assert can_foresee(own, foes)
    foes[0].pose.x = LOW_ORBIT.left + 10
    assert not can_foresee(own, foes)


def test_weights_from_before_the_network_still_serve():
    assert Weights({name: each for name, each in TUNED.figures.items() if name != "foresight"}).foresight == 1.0


def test_a_lesson_lays_every_hit_after_the_first_turn_to_the_force_that_suffered_it(clash):
    game, taught = clash
    dealt, suffered = taught.harm.sum(0)
    assert suffered == pytest.approx(sum(lost(each) for each in game.state.ships))
    # Fires and explosions have no author.
    assert 0.5 * suffered < dealt <= suffered * 1.0001


@pytest.mark.parametrize(("damage", "share"), [(0, 0.0), (2, 0.25), (4, 0.5 + 0.2)])
def test_a_ship_loses_its_price_by_the_hit_and_more_when_crippled(damage, share):
    view, _, _ = forces(ship("a1", "Lunar", 80, 40, damage=damage), MELEE[2])
    assert lost(view.ship("a1")) == pytest.approx(share * 180 / CRUISER_HIT)


def test_the_bot_and_the_trainer_work_out_the_same_lead(clash):
    layers = fitting.fit(fitting.batches([clash[1]]), 20, 1)
    batch = fitting.Batch([tabled([forces(*MELEE)[0]], [], ["a"])])
    gains = fitting.Pass(layers, batch).forecast @ [0.5, -0.5]
    expected = gains[:2].sum() - gains[2:].sum()
    assert lead(*MELEE, network=Network(fitting.as_stored(layers))) == pytest.approx(expected, abs=0.01)


def test_the_gradients_are_those_of_the_squared_error(clash):
    batch = fitting.Batch([clash[1]])
    layers = {name: each.astype(float) for name, each in fitting.fit([batch], 2, 1).items()}
    start = fitting.Pass(layers, batch)

    def error(name, change):
        forecast = fitting.Pass(layers | {name: layers[name] + change}, batch).forecast
        return ((forecast - start.targets()) ** 2).sum(1).mean() / 2

    for name, gradient in start.gradients().items():
        nudge = 1e-7 * np.random.default_rng(1).normal(size=gradient.shape)
        assert (error(name, nudge) - error(name, -nudge)) / 2 == pytest.approx((gradient * nudge).sum(), 1e-3, 0)


def test_fitting_explains_the_game_that_it_was_fitted_to(clash):
    batches = fitting.batches([clash[1]])
    assert fitting.explained(fitting.fit(batches, 300, 1), batches) > 0.5
