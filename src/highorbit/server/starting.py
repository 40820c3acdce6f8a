"""Starts a battle from the new-game screen's choices or from a position."""

from typing import Any

from highorbit.core.game import Game
from highorbit.gothic.battle import Battle
from highorbit.gothic.modules.advantage_cards.deck import DECK_OPTION
from highorbit.gothic.positions import read_position, table_game
from highorbit.gothic.registry import find_scenario
from highorbit.gothic.rules import new_game
from highorbit.gothic.schema.setup import Setup
from highorbit.gothic.schema.terms import Side
from highorbit.lab.setups import make_setup
from highorbit.server.match import Match, dice_secret, new_match, seated
from highorbit.server.schema import PERSON, NewGame
from highorbit.server.tables import BATTLE

QUICK_PLAYERS: dict[Side, str] = {"a": PERSON, "b": "captain"}
TWO_PEOPLE: dict[Side, str] = {"a": PERSON, "b": PERSON}
# The referee picks which blast markers fade.
FIRST_STANDING_ORDERS = {"blast-marker": 0.0}


def setup_for(request: NewGame) -> Setup:
    scenario = find_scenario(request.scenario)
    options = request.options | ({DECK_OPTION: request.deck} if request.deck else {})
    setup = make_setup(scenario, request.fleets, request.points, request.factions, request.rules, options)
    setup.seed = request.seed or 0
    return setup


def new_battle(request: NewGame) -> Match[Battle]:
    setup = setup_for(request)
    setup.secret = dice_secret() if request.seed is None else ""
    name, players = request.name.strip() or find_scenario(setup.scenario).name, QUICK_PLAYERS | request.players
    return battle_match(name, players, new_game(setup), request.seed, request.real_dice)


def position_match(document: dict[str, Any]) -> Match[Battle]:
    return battle_match("Position", TWO_PEOPLE, table_game(read_position(document), dice_secret()))


def battle_match(
    name: str, players: dict[Side, str], game: Game[Battle], seed: int | None = None, real_dice: bool = False
) -> Match[Battle]:
    match = new_match(BATTLE, name, seated(BATTLE, game, players, "players"), game, seed)
    if real_dice:
        game.use_real_dice(match.people())
    for seat in match.people():
        for kind, threshold in FIRST_STANDING_ORDERS.items():
            match.game.set_standing_order(seat, kind, threshold)
    if match.people():
        match.play_on()
    return match
