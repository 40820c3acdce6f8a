import pytest

from highorbit.campaign.engagement import battle_setup
from highorbit.campaign.register import profile_of
from highorbit.campaign.renown.forces import available, engagement_of, suggested
from highorbit.campaign.renown.schema import Hideout
from highorbit.campaign.schema import Fate
from highorbit.gothic.rules import new_game
from tests.campaign.renown.helpers import campaign, choices, choose, duel, fight, fort, hold, ship, step, take


@pytest.mark.parametrize(("renown", "allowed"), [(10, False), (11, True)])
def test_a_fort_may_be_asked_for_at_renown_eleven(renown, allowed):
    game, *_ = duel(renown=renown)
    take(game, "a", "appeal")
    assert ("fort" in choices(game, "a")) == allowed


def test_the_appeal_for_a_fort_needs_a_five_and_its_place_is_secret():
    game, *_ = duel(renown=11)
    assert not take(game, "a", "hearing", "fort", appeal=[4]).commanders["a"].fort
    state = take(game, "a", "hearing", "fort", appeal=[5])
    assert state.ships[state.commanders["a"].fort].ship_class == "Ramilies"
    choose(game, "a", "gaol")
    assert [game.view(seat).commanders["a"].hideouts["fort"].system for seat in ("a", "b", "")] == ["gaol", "", ""]
    take(game, "a", "appeal")
    assert "fort" not in choices(game, "a")


def test_a_forge_or_hive_world_can_be_given_up_for_a_fort():
    game = campaign()
    hold(game.state, "a", "mid", "spire")
    take(game, "a", "trade")
    assert choices(game, "a") == ["none", "anvil", "spire"]
    state = choose(game, "a", "spire")
    assert (state.holdings("a"), bool(state.commanders["a"].fort)) == (["anvil", "mid"], True)


def test_a_fort_repairs_as_a_pirate_base_does_and_is_itself_mended_by_quadrant():
    game = campaign(renown=11)
    id = fort(game, "a")
    game.state.change_ship(id, damage=9, quadrants=(0, 7, 2, 0))
    assert take(game, "a", "dock").commanders["a"].repair_points == 4 + 4
    assert choose(game, "a", f"repair {id} 8").ships[id].quadrants == (0, 0, 1, 0)


@pytest.mark.parametrize(("roll", "idle"), [(3, 1), (4, 0)])
def test_a_fort_returns_one_withdrawn_ship_early_on_a_four(roll, idle):
    game, *_ = duel()
    fort(game, "a")
    ids = [ship(game, "a", "Lunar", damage=7) for _ in range(2)]
    take(game, "a", "dock", early_return=[roll])
    for choice in [*(f"withdraw {id} 0" for id in ids), ids[1]]:
        choose(game, "a", choice)
    assert [game.state.ships[id].idle for id in ids] == [1, idle]


def hunting(system="mid", found_by=(), renown=21):
    game, *_ = duel(renown=renown)
    game.state.change("b", renown=30)
    id = fort(game, "b", system, found_by)
    take(game, "a", "hunt")
    return game, id


def test_only_an_admiral_may_hunt():
    assert [step(hunting(renown=renown)[0], "a") == "hunt" for renown in (20, 21)] == [False, True]


@pytest.mark.parametrize(
    ("roll", "system", "found", "target"),
    [(3, "mid", False, ""), (2, "mid", True, "fort"), (2, "anvil", True, "fort"), (2, "spire", True, "")],
)
def test_a_fort_is_found_under_its_owners_renown_and_attacked_unless_sheltered(roll, system, found, target):
    game, _ = hunting(system)
    assert choose(game, "a", "hunt", search=[roll]).game.target == target
    assert game.view("a").commanders["b"].hideouts["fort"].system == (system if found else "")


def test_a_fort_once_found_fights_in_a_siege_and_only_there():
    game, id = hunting(found_by=("a",))
    assert game.state.ships[id] not in available(game.state, game.state.game, "b")
    choose(game, "a", "hunt", search=[6])
    for seat in "ab":
        state = choose(game, seat, "1250")
    battle = new_game(battle_setup(engagement_of(state, state.game, suggested(state, state.game))), False).state
    assert battle.setting.scenario.stronghold(battle).name == state.ships[id].name


@pytest.mark.parametrize(("winner", "stands"), [("a", False), ("b", True)])
def test_a_fort_is_destroyed_if_the_attacker_wins(winner, stands):
    game, id = hunting(found_by=("a",))
    choose(game, "a", "hunt")
    state = fight(game, winner, {id: Fate("active", 4)})
    assert (id in state.ships, bool(state.commanders["b"].fort), bool(state.commanders["b"].hideouts)) == (stands,) * 3


def test_a_fort_that_moves_is_lost_on_a_one_and_otherwise_must_be_found_again():
    game = campaign()
    id = fort(game, "a", found_by=("b",))
    take(game, "a", "relocate")
    lost = game.copy()
    assert id not in choose(lost, "a", "move", relocate=[1]).ships
    choose(game, "a", "move", relocate=[2])
    assert choose(game, "a", "void").commanders["a"].hideouts == {"fort": Hideout("void")}
    take(game, "a", "relocate")
    assert step(game, "a") != "relocate"


def test_a_fort_rolls_an_engine_refit_again_and_refits_every_quadrant():
    game = campaign()
    id = fort(game, "a")
    refitted = take(game, "a", "refit", refit=[3, 4, 1], refit_table=[2]).ships[id]
    assert (refitted.options, profile_of(refitted).quadrant.shields) == (("additional-shield-generator",), 5)


def test_a_pirate_base_is_found_attacked_and_destroyed():
    game = campaign("Imperial", "Orks", renown=21)
    ship(game, "a", "Lunar", flagship=True), ship(game, "b", "Kill Kroozer", flagship=True)
    take(game, "a", "hunt")
    choose(game, "a", "hunt", search=[2])
    assert choices(game, "a") == ["planetary-assault", "exterminatus"]
    assert choose(game, "a", "planetary-assault").game.system == "void"
    assert fight(game).commanders["b"].hideouts == {}


def test_a_finder_may_tell_another_commander():
    game, *_ = duel("Imperial", "Chaos", "Orks", renown=21)
    fort(game, "b")
    take(game, "a", "hunt")
    choose(game, "a", "hunt", search=[1])
    assert game.view("c").commanders["b"].hideouts["fort"].system == ""
    choose(game, "a", "c")
    assert game.view("c").commanders["b"].hideouts["fort"].system == "mid"
