"""A client that follows a game as the browser does, checking every table that it is sent."""

from functools import partialmethod

import pytest

from highorbit.core.changes import patched

KEY = "the-key-of-the-tests-host"
on_both_databases = pytest.mark.parametrize("place", ["sqlite", "postgresql"], indirect=True)

DUEL = """
phase = "{phase}"
ships = [
  {{id = "one", class = "Murder", side = "a", at = [60, 60], heading = 0}},
  {{id = "two", class = "Lunar", side = "b", at = [74, 60], heading = 0}},
  {{id = "three", class = "Murder", side = "a", at = [90, 60], heading = 0}},
]
dice = {{hit = [6, 6, 6, 6, 1, 1, 1, 1, 1, 1], critical = [1, 1, 1, 1]}}
"""
FIRE = {"do": "fire", "ship": "one", "target": "two", "weapon": "batteries"}


def ahead(ship, distance=15):
    return {"do": "move", "ship": ship, "path": [{"ahead": distance}]}


def ok(response):
    assert response.status_code == 200, response.text
    return response.json()


class Guest:
    """Someone with a token and without the host's key."""

    def __init__(self, server, token):
        self.server = server
        self.token = token

    def request(self, method, url, headers=None, **options):
        proof = {"x-host-key": "", "authorization": f"Bearer {self.token}" if self.token else ""}
        return self.server.request(method, url, headers=proof | (headers or {}), **options)

    get = partialmethod(request, "GET")
    post = partialmethod(request, "POST")


def invite(host, game_id, side):
    return Guest(host, ok(host.post(f"/api/games/{game_id}/invitations", json={"side": side}))["token"])


class Seat:
    def __init__(self, client, game_id):
        self.client = client
        self.url = f"/api/games/{game_id}"
        self.events = []
        self.take(client.get(self.url))

    @classmethod
    def new(cls, client, **body):
        return cls(client, ok(client.post("/api/games", json={"seed": 1, **body}))["id"])

    @classmethod
    def opened(cls, client, content):
        return cls(client, ok(client.post("/api/games/import", content=content))["id"])

    @classmethod
    def duel(cls, client, phase):
        return cls.opened(client, DUEL.format(phase=phase))

    @property
    def board(self):
        return self.table["board"]

    def send(self, route, **body):
        seat = {} if route == "advance" else {"seat": self.table["seat"], "version": self.table["version"]}
        return self.client.post(f"{self.url}/{route}", json={**seat, "since": len(self.events), **body})

    def do(self, route, **body):
        return self.take(self.send(route, **body))

    def play(self, command):
        return self.do("commands", command=command)

    def play_phase(self):
        question = self.table["question"]
        if question:
            return self.play({"do": "answer", "choice": question["advice"]})
        return self.do("delegate", task="phase")

    def deploy(self):
        while self.board["phase"] == "deployment":
            self.play_phase()

    def take(self, response):
        self.table = table = ok(response)
        assert table["since"] <= len(self.events)
        self.events[table["since"] :] = [frame["event"] for frame in table["frames"]]
        board = table["before"]
        for frame in table["frames"]:
            board = patched(board, frame["patch"])
        assert board == table["board"]
        return table

    def stored(self):
        return ok(self.client.get(self.url))
