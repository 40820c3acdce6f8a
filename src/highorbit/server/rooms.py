"""The operations that bring people together at a game of any kind: invitations, chat, consent and stand-ins."""

import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any

from highorbit.core.schema.errors import BadInput, Refused
from highorbit.core.schema.record import Count
from highorbit.server import limits, matches
from highorbit.server.callers import Caller, caller, digest
from highorbit.server.company import SPECTATOR, Head, Message
from highorbit.server.errors import Forbidden, Repeated, Stale
from highorbit.server.match import Match, seated
from highorbit.server.operations import GAME, Operation
from highorbit.server.room_schema import (
    Attendance,
    Consent,
    HandOver,
    Invitation,
    InviteRequest,
    Lobby,
    Patience,
    Replacement,
    Room,
    Say,
    Tokens,
)
from highorbit.server.schema import PERSON
from highorbit.server.storage import Store

_CHAT = f"{GAME}/chat"

OPERATIONS = [
    Operation("POST", "/api/lobby", "lobby", "The caller's shared games", Lobby, Tokens, access="public"),
    Operation("GET", f"{GAME}/room", "room", "Who plays a game, and whose turn it is", Room, access="spectator"),
    Operation("GET", f"{GAME}/attendance", "attendance", "Who is at the table", Attendance, access="spectator"),
    Operation("POST", f"{GAME}/invitations", "invite", "Issues or replaces a token", Invitation, InviteRequest),
    Operation("GET", _CHAT, "chat", "The chat", list[Message], query={"since": Count}, access="spectator"),
    Operation("POST", _CHAT, "say", "Says something", Room, Say, access="seat", rate=limits.MESSAGES),
    Operation("POST", f"{GAME}/consent", "consent", "Answers a wish to undo", Room, Consent, access="seat"),
    Operation("POST", f"{GAME}/patience", "patience", "Has reactions wait for the seat", Room, Patience, access="seat"),
    Operation(
        "POST", f"{GAME}/hand-over", "hand_over", "Gives the seat to a bot, or back", Room, HandOver, access="seat"
    ),
    Operation("POST", f"{GAME}/replace", "replace", "Gives an abandoned seat to a bot", Room, Replacement),
]


def room(head: Head, who: Caller) -> Room:
    tokens, company = head.tokens(), head.company
    seats = who.seats(head.summary.players, tokens)
    return Room(
        game=head.summary_for(seats),
        seats=seats,
        invited=list(tokens),
        shared=bool(tokens),
        versions={seat: company.versions.get(seat, 0) for seat in (*seats, SPECTATOR)},
        undos=company.undos,
        messages=company.messages,
        takeback=company.takeback,
        waited_for=[seat for seat in company.waited_for if seat in seats],
        dice_known=company.dice_known,
    )


def opened(heads: list[Head], host: bool, tokens: dict[str, str]) -> dict[str, Room]:
    """The rooms of those shared games that the host's key or these tokens open."""
    rooms = {}
    for head in heads:
        token = tokens.get(head.summary.id) or tokens.get(head.parent or "-", "")
        who = Caller(host, digest(token))
        if head.tokens() and who.admitted(head.tokens()):
            rooms[head.summary.id] = room(head, who)
    return rooms


def all_opened(store: Store, host: bool, tokens: dict[str, str]) -> dict[str, Room]:
    heads = store.heads(limits.MOST_WATCHED) if host else []
    return opened(heads + store.families(tokens), host, tokens)


class Rooms:
    def __init__(self, matches: matches.Matches) -> None:
        self.matches = matches
        self.store = matches.store

    def lobby(self, body: Tokens) -> Lobby:
        host, hosting = caller().host, self.matches.hosting
        rooms = all_opened(self.store, host, body.tokens).values()
        return Lobby(host, bool(hosting.key), hosting.address if host else "", list(rooms))

    def room(self, id: str) -> Room:
        return room(self.store.head(id), caller())

    def attendance(self, id: str) -> Attendance:
        head = self.store.head(id)
        seen = self.matches.last_seen(id, head.company.acted)
        return Attendance(
            {seat: datetime.fromtimestamp(moment, UTC) for seat, moment in seen.items()},
            [seat for seat, moment in seen.items() if time.time() - moment <= matches.AWAY_AFTER],
            self.matches.kind(head.summary.ruleset).stand_in,
        )

    def invite(self, id: str, body: InviteRequest) -> Invitation:
        # The first reply may have been lost, and its token cannot be shown again, so a retry issues another.
        caller().take_request()
        token, side = secrets.token_urlsafe(32), body.side
        match: Match[Any]
        with self.matches.changing(id) as match:
            if side != SPECTATOR:
                _check_side(match, side)
                if side in match.tokens():
                    match.announce(f"The host has issued a new link for {match.title(side)}.")
                elif match.players[side] != PERSON:
                    _seat_player(match, side, PERSON)
            match.company.tokens[side] = digest(token)
        return Invitation(token)

    def chat(self, id: str, since: int = 0) -> list[Message]:
        self.store.head(id)
        return self.store.messages(id, since)

    def say(self, id: str, body: Say) -> Room:
        def say(match: Match[Any]) -> None:
            if not body.text.strip():
                raise BadInput("text: it is empty")
            if match.company.messages >= limits.MOST_MESSAGES:
                raise Forbidden(f"A game's chat holds at most {limits.MOST_MESSAGES} messages.")
            match.announce(body.text.strip(), body.seat)

        return self._change(id, body.seat, say)

    def consent(self, id: str, body: Consent) -> Room:
        def answer(match: Match[Any]) -> None:
            wish = match.company.takeback
            if wish is None or wish.version != body.version:
                raise Stale
            if body.seat not in wish.awaited and (body.agree or body.seat != wish.seat):
                raise Refused("Undo", "It is not for this side to agree.")
            if body.agree:
                wish.awaited.remove(body.seat)
                if not wish.awaited:
                    match.undo(wish.seat)
                    match.announce(f"{match.title(wish.seat)} took back a move, by consent.")
            else:
                match.company.takeback = None
                match.announce(f"{match.title(body.seat)} let the move stand.")

        return self._change(id, body.seat, answer)

    def patience(self, id: str, body: Patience) -> Room:
        def choose(match: Match[Any]) -> None:
            others = [seat for seat in match.company.waited_for if seat != body.seat]
            match.company.waited_for = [*others, body.seat] if body.wait else others

        return self._change(id, body.seat, choose)

    def hand_over(self, id: str, body: HandOver) -> Room:
        return self._change(id, body.seat, lambda match: _seat_player(match, body.seat, body.player))

    def replace(self, id: str, body: Replacement) -> Room:
        def replace(match: Match[Any]) -> None:
            _check_side(match, body.side, "side")
            if body.side in match.tokens() and not self.matches.is_away(id, match.company.acted, body.side):
                raise Refused("Seats", f"{match.title(body.side)} is at the table, so the seat is not abandoned.")
            _seat_player(match, body.side, body.player)

        return self._change(id, None, replace)

    def _change(self, id: str, seat: str | None, action: Callable[[Match[Any]], None]) -> Room:
        match: Match[Any]
        with suppress(Repeated), self.matches.changing(id) as match:
            if seat is not None:
                _check_side(match, seat, "seat")
            action(match)
            if seat is not None:
                match.company.acted[seat] = time.time()
        return self.room(id)


def _check_side(match: Match[Any], side: str, field: str = "side") -> None:
    if side not in match.players:
        raise BadInput(f"{field}: {side!r} is not a seat of this game")


def _seat_player(match: Match[Any], seat: str, name: str) -> None:
    player = seated(match.kind, match.game, {seat: name}, "player")[seat]
    if match.game.result is not None:
        raise Refused("Ending the Battle", "The game is over.")
    if player != match.players[seat]:
        match.players = match.players | {seat: player}
        match.company.takeback = None
        match.announce(
            f"{match.title(seat)} is now played by {'a person' if player == PERSON else f'the {player} bot'}."
        )
        if match.people():
            match.play_on()
