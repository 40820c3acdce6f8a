"""A battle and who plays each side."""

from dataclasses import dataclass

from highorbit.bots.roster import make_bot
from highorbit.core.bot import Bot, drive, step
from highorbit.core.game import Game
from highorbit.core.schema.errors import BadInput, Refused
from highorbit.gothic.battle import Battle
from highorbit.lab.seeds import derive
from highorbit.server.errors import Stale
from highorbit.server.schema import PERSON

SPECTATOR = ""


@dataclass
class Match:
    """`players` gives each side `person` or a bot's id. `revision` is the one last stored."""

    id: str
    name: str
    players: dict[str, str]
    bot_seed: int
    game: Game[Battle]
    revision: int = 0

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

    def bot(self, name: str, seat: str) -> Bot[Battle]:
        """Seeded by how far the game has come, so that a restart or an undo does not change what it does."""
        history = self.game.history
        return make_bot(name, derive(self.bot_seed, seat, len(history.commands) if history else 0))

    def bots(self) -> dict[str, Bot[Battle]]:
        return {seat: self.bot(player, seat) for seat, player in self.players.items() if player != PERSON}

    def play_on(self) -> None:
        """Plays bots' commands and forced steps until a person is needed or, with nobody playing, for a player turn."""
        game, bots = self.game, self.bots()
        try:
            if self.people():
                drive(game, bots)
            else:
                turn = player_turn(game.state)
                while player_turn(game.state) == turn and step(game, bots):
                    pass
        except Refused as refusal:
            # A refusal in the reply would blame the person's command.
            raise RuntimeError(f"a bot's command was refused: {refusal}") from refusal
        finally:
            game.responders.clear()


def player_turn(battle: Battle) -> tuple[int, str]:
    """All of deployment counts as one, though the sides alternate in it."""
    return (0, "") if battle.phase == "deployment" else (battle.turn, battle.side)
