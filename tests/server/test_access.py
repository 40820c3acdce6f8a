"""Every operation, tried by everyone who must not get through. A route added later is covered by being listed."""

from contextlib import closing

import msgspec.inspect
import pytest
from fastapi.testclient import TestClient

from highorbit.server import rooms
from highorbit.server.app import create_app
from highorbit.server.hosting import Hosting
from highorbit.server.services import OPERATIONS
from highorbit.server.storage import Store
from tests.server.seat import KEY, Guest, invite, ok

# Opening a route to strangers or spectators is a decision, so it is made twice.
PUBLIC = {"health", "catalogue", "decks", "lobby"}
SPECTATORS_MAY_POST = {"advance", "advance_campaign"}

CARDS = """
phase = "movement"
rules = ["advantage-cards"]
notes = {"a:cards" = "master-gunner", "b:cards" = "reserve-capacitors"}
ships = [
  {id = "one", class = "Murder", side = "a", at = [60, 60]},
  {id = "two", class = "Lunar", side = "b", at = [90, 60]},
]
"""
# By the second step of a route, how to start the kind of game that it serves.
STARTS = {
    "bombardments": ("/api/bombardments", '{"players": {"b": "person"}}'),
    "campaigns": ("/api/campaigns", '{"entrants": [{"faction": "Imperial"}, {"faction": "Chaos"}]}'),
    "renown": ("/api/campaigns", '{"ruleset": "renown", "entrants": [{"faction": "Eldar"}, {"faction": "Chaos"}]}'),
}


class Club:
    """A public server with a game of each kind, both seats given away."""

    def __init__(self, store, static):
        self.store = store
        self.host = TestClient(create_app(store, static, Hosting(KEY)), headers={"x-host-key": KEY})
        self.games = {}
        for kind, (route, content) in {"games": ("/api/games/import", CARDS), **STARTS}.items():
            game = ok(self.host.post(route, content=content))
            sides = [side for side, player in game["players"].items() if player == "person"]
            self.games[kind] = game["id"], sides[0], [invite(self.host, game["id"], side) for side in [*sides[:2], ""]]
        self.outsider = invite(self.host, ok(self.host.post("/api/games"))["id"], "a")

    def game(self, operation):
        return self.games.get(operation.path.split("/")[2], self.games["games"])

    def ask(self, who, operation, seat):
        body = None if operation.body in (None, bytes) else example(msgspec.inspect.type_info(operation.body), seat)
        path = operation.path.replace("{id}", self.game(operation)[0])
        query = {"seat": seat} if "seat" in operation.query else {}
        return who.request(operation.method, path, params=query, json=body)


def example(kind, seat):
    """The least value of a type."""
    types = msgspec.inspect
    match kind:
        case types.StructType():
            given = {each.encode_name: example(each.type, seat) for each in kind.fields if each.required}
            named = {"seat": seat} if any(each.name == "seat" for each in kind.fields) else {}
            return given | named | ({kind.tag_field: kind.tag} if kind.tag_field else {})
        case types.Metadata():
            return example(kind.type, seat)
        case types.UnionType():
            return example(kind.types[0], seat)
        case types.LiteralType():
            return kind.values[0]
        case types.TupleType():
            return [example(each, seat) for each in kind.item_types]
        case types.CollectionType():
            return [example(kind.item_type, seat)] * (kind.min_length or 0)
        case types.IntType() | types.FloatType():
            return max(kind.ge or 0, 1)
    return {types.StrType: "x", types.BoolType: True, types.DictType: {}}[type(kind)]


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    folder = tmp_path_factory.mktemp("club")
    with closing(Store(folder)) as store:
        club = Club(store, folder)
        with club.host:
            yield club


def each(operations):
    return pytest.mark.parametrize("operation", operations, ids=lambda operation: operation.name)


def test_only_these_routes_are_public():
    assert {operation.name for operation in OPERATIONS if operation.access == "public"} == PUBLIC


def test_a_spectators_routes_only_read_or_let_bots_play():
    changing = [each for each in OPERATIONS if each.access == "spectator" and each.method != "GET"]
    assert {each.handler or each.name for each in changing} == SPECTATORS_MAY_POST


def test_every_route_of_the_api_is_a_declared_operation(club):
    paths = {route.path for route in club.host.app.routes if route.path.startswith("/api")}
    assert paths - {operation.path for operation in OPERATIONS} == {"/api/openapi.json", "/api/live"}


@each([operation for operation in OPERATIONS if operation.access != "public"])
def test_nobody_else_can_act_for_a_seat_or_look_through_its_eyes(club, operation):
    _, seat, (owner, opponent, spectator) = club.game(operation)
    before = club.store.heads()
    for stranger in (Guest(club.host, ""), Guest(club.host, "guessed"), club.outsider):
        assert club.ask(stranger, operation, seat).status_code in (401, 403)
    if operation.access == "host":
        refused = [owner, opponent, spectator]
    else:
        refused = [opponent, spectator, club.host] if operation.access == "seat" or "seat" in operation.query else []
    for other in refused:
        assert club.ask(other, operation, seat).status_code == 403
    if operation.access == "seat":
        assert club.ask(spectator, operation, "").status_code in (400, 403)
    assert club.store.heads() == before


@each([operation for operation in OPERATIONS if operation.access == "seat"])
def test_the_seat_itself_gets_through(club, operation):
    _, seat, (owner, *_) = club.game(operation)
    assert club.ask(owner, operation, seat).status_code in (200, 400, 409, 422)


@each([operation for operation in OPERATIONS if operation.access != "host" or operation.method == "GET"])
def test_no_reply_holds_another_seats_card_the_dice_or_a_token(club, operation):
    id, _, guests = club.game(operation)
    head, pages = club.store.read(id)
    secrets = [msgspec.json.decode(pages[0])["state"]["dice"]["secret"], KEY, str(head.bot_seed)]
    secrets += [guest.token for guest in guests] + list(head.company.tokens.values())
    # The whole deck is public, and is the same whatever the hands.
    secrets += [] if operation.name in ("decks", "game_decks") else ["master-gunner", "Master Gunner"]
    for who, seat in ((Guest(club.host, ""), ""), (guests[1], "b"), (guests[2], ""), (club.host, "")):
        text = club.ask(who, operation, seat).text
        assert [secret for secret in secrets if secret in text] == []


@each([operation for operation in OPERATIONS if operation.path.startswith("/api/campaigns/")])
def test_the_renown_campaign_is_guarded_like_the_other(club, operation, monkeypatch):
    monkeypatch.setitem(club.games, "campaigns", club.games["renown"])
    test_nobody_else_can_act_for_a_seat_or_look_through_its_eyes(club, operation)
    test_no_reply_holds_another_seats_card_the_dice_or_a_token(club, operation)


def test_the_owner_does_see_the_card(club):
    id, _, (owner, opponent, spectator) = club.games["games"]
    tables = [who.get(f"/api/games/{id}") for who in (owner, opponent, spectator, club.host)]
    assert [ok(table)["seat"] for table in tables] == ["a", "b", "", ""]
    assert ["Master Gunner" in table.text for table in tables] == [True, False, False, False]


def test_a_route_that_declares_nothing_is_the_hosts():
    assert rooms.Operation("GET", "/api/new", "new", "", None).access == "host"
