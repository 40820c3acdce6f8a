"""The operations on stored games of any kind: list, export, import and delete."""

from typing import Any

import msgspec

from highorbit import build_info
from highorbit.core.documents import convert, parse
from highorbit.core.names import slug
from highorbit.core.saves import restore_game, save_game
from highorbit.core.schema.errors import BadInput
from highorbit.server.callers import caller
from highorbit.server.errors import Forbidden
from highorbit.server.match import Match, new_match, seated
from highorbit.server.matches import Matches
from highorbit.server.operations import GAME, Operation
from highorbit.server.replies import Download
from highorbit.server.schema import PERSON, GameSummary, Health, Seating
from highorbit.server.starting import position_match

SEATING_KEY = "seating"

OPERATIONS = [
    Operation("GET", "/api/health", "health", "The server's version", Health, access="public"),
    Operation("GET", "/api/games", "list_games", "The stored games, latest first", list[GameSummary]),
    Operation(
        "POST", "/api/games/import", "import_game", "Opens a saved game or a position", GameSummary, bytes, heavy=True
    ),
    Operation("DELETE", GAME, "delete_game", "Deletes a game", None),
    Operation("GET", f"{GAME}/save", "export_save", "Downloads the saved game", bytes, access="spectator"),
]


class Games:
    def __init__(self, matches: Matches) -> None:
        self.matches = matches

    def health(self) -> Health:
        return Health("ok", build_info.VERSION, build_info.compiled())

    def list_games(self) -> list[GameSummary]:
        heads = self.matches.store.heads()
        return [head.summary_for(caller().seats(head.summary.players, head.tokens())) for head in heads]

    def import_game(self, body: bytes) -> GameSummary:
        document = parse(body)
        # Either key marks a save, so that one which has lost the other is not reported as a bad position.
        saved = "format" in document or "entries" in document
        match = self._restored(document) if saved else position_match(document)
        match.company.dice_known = saved or bool(match.game.ruleset.dice(match.game.state).script)
        return self.matches.add(match)

    def delete_game(self, id: str) -> None:
        self.matches.delete(id)

    def export_save(self, id: str) -> Download:
        """The saved game, with its name and players under a key that the engine ignores."""
        match: Match[Any]
        with self.matches.changing(id) as match:
            if match.game.result is None:
                if match.remote() or not caller().host:
                    raise Forbidden("A saved game holds every secret and the dice to come, so it waits for the end.")
                match.company.dice_known = True
            seating = {SEATING_KEY: {"name": match.name, "players": match.players}}
            content = msgspec.json.encode(msgspec.json.decode(save_game(match.game)) | seating)
            return Download(f"{slug(match.name) or 'game'}.json", content)

    def _restored(self, document: dict[str, Any]) -> Match[Any]:
        seating = convert(document.get(SEATING_KEY, {}), Seating, SEATING_KEY)
        kind = self.matches.kind(str(document.get("ruleset", "gothic")))
        try:
            game = restore_game(kind.ruleset, document)
            names = dict.fromkeys(game.seats(), PERSON) | seating.players
            players = seated(kind, game, names, f"{SEATING_KEY}.players")
            match = new_match(kind, seating.name.strip() or "Saved game", players, game)
            # Drawing every moment once finds the damage that would otherwise show in the middle of a replay.
            kind.table(match, match.seat_to_show(), 0)
            if match.people():
                match.play_on()
        except BadInput:
            raise
        except Exception as error:
            raise BadInput(f"state: the saved game is damaged and cannot be played ({error!r})") from error
        return match
