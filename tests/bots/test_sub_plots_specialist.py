import pytest

from highorbit.bots.roster import make_bot
from highorbit.core.bot import drive
from highorbit.core.schema.messages import Question
from highorbit.gothic.schema.boarding import Teleport
from tests.gothic.helpers import a, b, ship
from tests.gothic.modules.sub_plots import begun, during, notes

CAPTAIN = make_bot("captain", 0)


def test_the_captain_takes_the_dearest_help():
    game = begun("unexpected-help", [6])
    drive(game, {"a": CAPTAIN}, 1)
    assert sum(each.profile.points for each in game.state.ships if "reinforcement" in each.notes) == 150


@pytest.mark.parametrize("bot", ["captain", "random"])
def test_bots_place_their_hazards(bot):
    game = begun("navigational-hazards", [6, 5])
    drive(game, {"a": make_bot(bot, 0)}, 5)
    assert len(game.state.terrain.features) == 4


@pytest.mark.parametrize("hideout", ["b", "b2"])
def test_the_captain_teleports_to_the_informant(hideout):
    bare = {"criticals": ["shields"]}
    ships = [a(), b(at=(68, 60), **bare), ship("b2", "Murder", (52, 60), **bare)]
    game = during(notes("secret-intelligence", ship=hideout), "end", ships)
    command = CAPTAIN.decide(game.view("a"), "a", game.options("a"))
    assert isinstance(command, Teleport) and command.target == hideout


@pytest.mark.parametrize(("guarded", "choice"), [("a", "yes"), ("a2", "no")])
def test_the_captain_braces_sooner_for_a_ship_on_a_mission(guarded, choice):
    game = during(notes("desperate-mission", ship=guarded), "movement", [a(), ship("a2", "Lunar", (20, 20)), b()])
    assert CAPTAIN.answer(game.view("a"), Question("a", "brace", "a", "", [], "no", "yes", 1.0)) == choice
