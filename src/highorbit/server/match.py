"""A game and who plays each seat."""

import secrets
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any, Generic, TypeVar

from highorbit.core.bot import Bot, drive, step
from highorbit.core.game import Game, forbid
from highorbit.core.names import look_up
from highorbit.core.schema.errors import BadInput, Refused
from highorbit.core.schema.messages import Answer, Event
from highorbit.lab.seeds import derive
from highorbit.server.callers import caller
from highorbit.server.company import SPECTATOR as SPECTATOR
from highorbit.server.company import Company, Message, Takeback, tokens_of
from highorbit.server.errors import Forbidden, Stale
from highorbit.server.kinds import Kind
from highorbit.server.schema import PERSON, GameSummary

S = TypeVar("S")


@dataclass
class Match(Generic[S]):
    """`players` gives each side `person` or a bot's id. `revision` is the one last stored.

    A battle of a campaign has that as its `parent`, and says in `company.played_by` whose each seat is.
    """

    kind: Kind[S, Any]
    id: str
    name: str
    players: dict[str, str]
    bot_seed: int
    game: Game[S]
    revision: int = 0
    company: Company = field(default_factory=Company)
    parent: str | None = None
    parent_tokens: dict[str, str] = field(default_factory=dict)
    # Chat that is not yet stored.
    said: list[Message] = field(default_factory=list)
    # For each seat, the last event that it was sent and the drawing that followed.
    drawn: dict[str, tuple[Event, Any]] = field(default_factory=dict)
    is_away: Callable[[str, dict[str, float], str], bool] | None = None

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
            self.game.waiting(),
        )

    def people(self) -> list[str]:
        return [seat for seat, player in self.players.items() if player == PERSON]

    def tokens(self) -> dict[str, list[str]]:
        return tokens_of(self.company, self.parent_tokens)

    def remote(self) -> bool:
        """Whether any seat has been given to someone other than the host."""
        return any(seat != SPECTATOR for seat in self.tokens())

    def held(self) -> list[str]:
        """The people's seats that the caller may see and play."""
        return [seat for seat in caller().seats(self.players, self.tokens()) if self.players[seat] == PERSON]

    def title(self, seat: str) -> str:
        return self.kind.heading(self.game.view(SPECTATOR)).fleets.get(seat, seat)

    def announce(self, text: str, seat: str = SPECTATOR) -> None:
        self.said.append(Message(self.company.messages, seat, text, datetime.now(UTC)))
        self.company.messages += 1

    def running(self) -> bool:
        """Whether the game waits for a bot."""
        return self.game.result is None and any(self.players[seat] != PERSON for seat in self.game.waiting())

    def seat_to_show(self, last: str = SPECTATOR) -> str:
        """Of the caller's seats, one that the game waits for, or the one that acted `last`, or the first, or none."""
        people = sorted(self.held(), key=lambda seat: seat != last)
        waiting = self.game.waiting()
        return next((seat for seat in people if seat in waiting), people[0] if people else SPECTATOR)

    def check_seat(self, seat: str, version: int | None = None) -> None:
        if seat not in self.people():
            raise BadInput(f"seat: {seat!r} is not a side that a person plays in this game")
        if seat not in self.held():
            raise Forbidden(f"seat: {seat!r} is not yours to play.")
        if version is not None and version != self.game.version(seat):
            raise Stale

    def undo(self, seat: str) -> None:
        self.game.undo(seat)
        self.company.undos += 1

    def undo_or_ask(self, seat: str) -> None:
        """What other people have seen is taken back only once they agree."""
        forbid(self.game.why_not_undo(seat))
        others = [other for other in self.game.witnesses(seat) if other in self.people() and other not in self.held()]
        if others:
            self.company.takeback = Takeback(seat, self.game.version(seat), others)
        else:
            self.undo(seat)

    def answer_for_absent(self) -> bool:
        """Answers the open question if it is a reaction of someone who is away, and says whether it did."""
        seat, choice = self._reaction()
        if choice is None or self.is_away is None or not self.is_away(self.id, self.company.acted, seat):
            return False
        self.game.play(seat, Answer(choice))
        return True

    def _reaction(self) -> tuple[str, str | None]:
        pending = self.game.pending
        if pending is None or not self.remote():
            return "", None
        question, tokens = pending.question, self.tokens()
        # The host's own seats are at one screen.
        together = tokens.get(question.seat) == tokens.get(pending.seat) and self.players[pending.seat] == PERSON
        if together or question.seat in self.company.waited_for:
            return "", None
        choice = self.kind.absent_answer(pending.state, question)
        return "" if choice is None else question.seat, choice

    def take_stock(self) -> None:
        """Brings the company up to date with the game, before both are stored."""
        game, company = self.game, self.company
        company.versions = game.versions | {SPECTATOR: len(game.events(SPECTATOR))}
        company.reacting = self._reaction()[0]
        company.waits_in_secret = self.kind.waits_in_secret(game.state)
        if company.takeback is not None and company.takeback.version != game.version(company.takeback.seat):
            company.takeback = None
        dice = game.ruleset.dice(game.state)
        company.dice_known |= not (dice.secret or dice.typed_by)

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
                while self.answer_for_absent():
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
