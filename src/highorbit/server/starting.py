"""Makes a match from the new-game screen's choices or from a file, and writes that file."""

import secrets

import msgspec

from highorbit.bots.roster import BOTS
from highorbit.core.documents import convert, parse
from highorbit.core.game import Game
from highorbit.core.names import look_up
from highorbit.core.saves import restore_game, save_game
from highorbit.core.schema.errors import BadInput
from highorbit.gothic.battle import Battle
from highorbit.gothic.modules.advantage_cards.deck import DECK_OPTION
from highorbit.gothic.positions import read_position, table_game
from highorbit.gothic.registry import find_scenario
from highorbit.gothic.rules import RULES, new_game
from highorbit.gothic.schema.terms import Side
from highorbit.lab.setups import make_setup
from highorbit.server.match import Match
from highorbit.server.schema import PERSON, NewGame, Seating
from highorbit.server.tables import table

QUICK_PLAYERS: dict[Side, str] = {"a": PERSON, "b": "captain"}
TWO_PEOPLE: dict[Side, str] = {"a": PERSON, "b": PERSON}
# The referee picks which blast markers fade.
FIRST_STANDING_ORDERS = {"blast-marker": 0.0}
SEATING_KEY = "seating"


def new_match(request: NewGame) -> Match:
    scenario = find_scenario(request.scenario)
    players = _players(QUICK_PLAYERS | request.players, "players")
    options = request.options | ({DECK_OPTION: request.deck} if request.deck else {})
    setup = make_setup(scenario, request.fleets, request.points, request.factions, request.rules, options)
    setup.seed, setup.secret = request.seed or 0, _secret() if request.seed is None else ""
    return _begin(_match(request.name.strip() or scenario.name, players, new_game(setup), request.seed))


def imported_match(data: bytes) -> Match:
    document = parse(data)
    # Either key marks a save, so that one which has lost the other is not reported as a bad position.
    if "format" not in document and "entries" not in document:
        game = table_game(read_position(document), _secret())
        return _begin(_match("Position", _players(TWO_PEOPLE, "players"), game))
    seating = convert(document.get(SEATING_KEY, {}), Seating, SEATING_KEY)
    players = _players(TWO_PEOPLE | seating.players, f"{SEATING_KEY}.players")
    try:
        match = _match(seating.name.strip() or "Saved game", players, restore_game(RULES, document))
        # Drawing every moment once finds the damage that would otherwise show in the middle of a replay.
        table(match, match.seat_to_show(), 0)
        if match.people():
            match.play_on()
    except BadInput:
        raise
    except Exception as error:
        raise BadInput(f"state: the saved game is damaged and cannot be played ({error!r})") from error
    return match


def exported(match: Match) -> bytes:
    """The saved game, with its name and players under a key that the engine ignores."""
    seating = {"name": match.name, "players": match.players}
    return msgspec.json.encode(msgspec.json.decode(save_game(match.game)) | {SEATING_KEY: seating})


def _match(name: str, players: dict[str, str], game: Game[Battle], seed: int | None = None) -> Match:
    return Match(secrets.token_hex(8), name, players, secrets.randbits(53) if seed is None else seed, game)


def _begin(match: Match) -> Match:
    for seat in match.people():
        for kind, threshold in FIRST_STANDING_ORDERS.items():
            match.game.set_standing_order(seat, kind, threshold)
    if match.people():
        match.play_on()
    return match


def _players(names: dict[Side, str], where: str) -> dict[str, str]:
    known = {name: name for name in (PERSON, *BOTS)}
    players: dict[str, str] = {}
    for side, name in names.items():
        try:
            players[side] = look_up(name, known, "player")
        except BadInput as error:
            raise BadInput(f"{where}.{side}: {error}") from None
    return players


def _secret() -> str:
    return secrets.token_hex(32)
