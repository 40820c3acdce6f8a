"""A game and who plays each seat."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any, Generic, TypeVar

from highorbit.core.bot import Bot, drive, step
from highorbit.core.game import Game
from highorbit.core.names import look_up
from highorbit.core.schema.errors import BadInput, Refused
from highorbit.lab.seeds import derive
from highorbit.server.errors import Stale
from highorbit.server.kinds import Kind
from highorbit.server.schema import PERSON, GameSummary

S = TypeVar("S")

SPECTATOR = ""


@dataclass
class Match(Generic[S]):
    """`players` gives each side `person` or a bot's id. `revision` is the one last stored."""

    kind: Kind[S, Any]
    id: str
    name: str
    players: dict[str, str]
    bot_seed: int
    game: Game[S]
    revision: int = 0

    def summary(self) -> GameSummary:
        shown = self.kind.heading(self.game.view(SPECTATOR))
        return GameSummary(
            self.id,
            self.name,
            shown.scenario,
            self.players,
            shown.fleets,
            shown.turn,
            self.game.result,
            datetime.now(UTC),
            self.game.ruleset.name(),
        )

    def people(self) -> list[str]:
        return [seat for seat, player in self.players.items() if player == PERSON]

    def running(self) -> bool:
        """Whether the game waits for a bot."""
        return self.game.result is None and any(self.players[seat] != PERSON for seat in self.game.waiting())

    def seat_to_show(self, last: str = SPECTATOR) -> str:
        """The person whom the game waits for, or else the one who acted `last`, the first, or the spectator."""
        people = sorted(self.people(), key=lambda seat: seat != last)
        waiting = self.game.waiting()
        return next((seat for seat in people if seat in waiting), people[0] if people else SPECTATOR)

    def check_seat(self, seat: str, version: int | None = None) -> None:
        if seat not in self.people():
            raise BadInput(f"seat: {seat!r} is not a side that a person plays in this game")
        if version is not None and version != self.game.version(seat):
            raise Stale

    def bot(self, name: str, seat: str) -> Bot[S]:
        """Seeded by how far the game has come, so that a restart or an undo does not change what it does."""
        history = self.game.history
        return self.kind.make_bot(name, derive(self.bot_seed, seat, len(history.commands) if history else 0))

    def bots(self) -> dict[str, Bot[S]]:
        return {seat: self.bot(player, seat) for seat, player in self.players.items() if player != PERSON}

    def play_on(self) -> None:
        """Plays bots' commands and forced steps until a person is needed or, with nobody playing, for one stage."""
        game, bots = self.game, self.bots()
        try:
            if self.people():
                drive(game, bots)
            else:
                stage = self.kind.stage(game.state)
                while self.kind.stage(game.state) == stage and step(game, bots):
                    pass
        except Refused as refusal:
            # A refusal in the reply would blame the person's command.
            raise RuntimeError(f"a bot's command was refused: {refusal}") from refusal
        finally:
            game.responders.clear()


def new_match(
    kind: Kind[S, Any], name: str, players: dict[str, str], game: Game[S], seed: int | None = None
) -> Match[S]:
    return Match(kind, secrets.token_hex(8), name, players, secrets.randbits(53) if seed is None else seed, game)


def seated(kind: Kind[S, Any], game: Game[S], names: Mapping[Any, str], where: str) -> dict[str, str]:
    """The players by their ids, from names as a person typed them."""
    known = {name: name for name in (PERSON, *kind.bots)}
    players: dict[str, str] = {}
    for seat, name in names.items():
        if seat not in game.seats():
            raise BadInput(f"{where}: {seat!r} is not a seat of this game")
        try:
            players[seat] = look_up(name, known, "player")
        except BadInput as error:
            raise BadInput(f"{where}.{seat}: {error}") from None
    return players


def dice_secret() -> str:
    return secrets.token_hex(32)
