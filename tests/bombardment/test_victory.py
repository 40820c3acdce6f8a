import pytest

from highorbit.bombardment.designs import points
from highorbit.bombardment.rules import new_game
from highorbit.bombardment.schema.commands import FinishPhase, UseSystem
from highorbit.bombardment.schema.state import SiegeSetup
from highorbit.bombardment.victory import result, score
from highorbit.bots.bombardment.captain import Captain
from highorbit.core.bot import drive
from highorbit.lab.simulation import Plan, simulate
from tests.bombardment.helpers import HULK, play, position, section, unit


@pytest.mark.parametrize(("other", "ends"), [(0, True), (1, False)])
def test_destroying_all_four_industrial_sections_wins_at_once(other, ends):
    city = [section(f"works-{n}", (10 + 2 * n, 10), hull=hull) for n, hull in enumerate([5, 0, 0, other])]
    game = position("fire", unit("ship"), *city, section("homes", (10, 12), "residential"), alone=True, hit=[10, 10])
    play(game, UseSystem("ship", "beams", "works-0"))
    assert (game.result and (game.result.winner, game.result.verdict)) == (("a", "outright") if ends else None)


def test_damage_scores_5_3_or_1_and_what_is_left_scores_1():
    damage = {"industrial": 100, "governmental": 10, "residential": 1}
    city = [section(focus, (10, 10), focus, hull=500 - lost) for focus, lost in damage.items()]
    game = position("fire", *city, alone=True)
    assert (score(game.state, "a"), score(game.state, "b")) == (531, 1500 - 111)
    assert score(game.view("a"), "a") == 111


@pytest.mark.parametrize(("status", "share"), [("destroyed", 1), ("captured", 1.5), ("fled", 0.5), ("away", 0)])
@pytest.mark.parametrize(("owner", "scorer"), ["ab", "ba"])
def test_losses_score_for_the_enemy_but_a_satellite_off_the_table_does_not(status, share, owner, scorer):
    game = position("fire", unit("lost", owner), alone=True)
    game.state.pieces["lost"].status = status
    assert (score(game.state, scorer), score(game.state, owner)) == (points(HULK) * share, 0)


@pytest.mark.parametrize(
    ("works", "homes", "winner", "verdict"),
    [
        (290, 310, "a", "decisive"),
        (290, 331, "a", "marginal"),
        (420, 440, "b", "marginal"),
        (420, 490, "b", "decisive"),
        (400, 450, "b", "marginal"),
        (350, 450, "", ""),
    ],
)
def test_twice_the_enemys_points_is_decisive(works, homes, winner, verdict):
    city = section("works", (10, 10), hull=works), section("homes", (12, 10), "residential", hull=homes)
    ended = result(position("fire", *city, alone=True).state)
    assert (ended.winner, ended.verdict) == (winner, verdict)


def test_exactly_twice_is_decisive():
    city = section("works", (10, 10), hull=300), section("homes", (12, 10), "residential", hull=300)
    ended = result(position("fire", *city, alone=True).state)
    assert (ended.scores, ended.verdict) == ({"a": 1200, "b": 600}, "decisive")


def test_the_game_goes_to_points_after_the_last_turn():
    game = position("assault", side="b")
    game.state.turn = 8
    play(game, FinishPhase())
    assert (game.result.winner, game.view("a").pieces["far"].focus) == ("b", "industrial")


def test_captains_scan_bombard_and_land():
    kinds = set()
    for seed in range(3):
        game = new_game(SiegeSetup("short", seed))
        drive(game, {"a": Captain(1), "b": Captain(2)})
        kinds |= {event.kind for event in game.events("") if event.seat == "a"}
        assert any(section.hull < 250 for section in game.state.sections())
    assert kinds >= {"scan", "beams", "missiles", "land", "pods", "transporters", "demolition"}


def test_the_captain_beats_random_play_from_either_side():
    assert simulate(Plan(SiegeSetup("short"), ("captain", "random"), 10, swap=True)).wins[0] >= 9
