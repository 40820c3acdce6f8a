"""Many games at once on one server: `python -m benchmarks.online`.

Each game gets a command a second from a seat's token, and its other seat listens on a socket. Half of the games start
at turn 1, and half have been played to turn 20. The health route is timed in between.

Ending a turn costs several times what a move does. The games start at different points of the turn, as separate
players' would; with `--in-step` they all end their turns in the same second.
"""

import argparse
import asyncio
import json
import os
import random
import secrets
import statistics
import subprocess
import sys
import time
from collections import defaultdict
from itertools import cycle, islice
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

import websockets

from highorbit.core.bot import step
from highorbit.core.documents import plain
from highorbit.core.saves import open_game, save_game
from highorbit.core.schema.messages import Answer
from highorbit.gothic.positions import read_position, table_game
from highorbit.gothic.rules import RULES
from highorbit.gothic.schema.commands import EndPhase
from highorbit.gothic.schema.movement import MoveOption

KEY = secrets.token_urlsafe(32)
LATE_TURN = 20
# Four moves, and at most two phases that do not end by themselves.
COMMANDS_IN_A_TURN = 6


def play_on(game):
    """Every ship sails in a circle, so the game never ends and a late turn has the same work as an early one."""
    [seat] = game.waiting()
    ship = next((option.ship for option in game.options(seat) if isinstance(option, MoveOption)), None)
    command = Answer(game.question.default) if game.question else EndPhase()
    if ship:
        command = RULES.read_command({"do": "move", "ship": ship, "path": [{"ahead": 15}, {"turn": 45}]})
    game.play(seat, command)
    return seat, plain(command)


def script(turn, played, seconds):
    """A saved game some way into that turn, and the commands that follow but for those that the server plays."""
    ships = [
        {"id": f"{side}{n}", "class": name, "side": side, "at": [x + 8 * n, 50], "heading": 0}
        for side, name, x in (("a", "Lunar", 10), ("b", "Murder", 110))
        for n in range(4)
    ]
    game = table_game(read_position({"phase": "movement", "ships": ships, "options": {"turn-limit": "30"}}), "")
    while game.state.turn < turn:
        play_on(game)
    for _ in range(played):
        while step(game, {}):
            pass
        play_on(game)
    while step(game, {}):
        pass
    save, commands = save_game(game), []
    game = open_game(RULES, save)
    while len(commands) < seconds:
        while step(game, {}):
            pass
        seat = game.waiting()[0]
        version, since = game.version(seat), len(game.events(seat))
        commands.append({"seat": seat, "version": version, "since": since, "command": play_on(game)[1]})
    return save, commands


class Line:
    """One kept-alive connection. A full HTTP client would take more of the machine than the server does."""

    async def open(self, port):
        self.reader, self.writer = await asyncio.open_connection("127.0.0.1", port)
        return self

    async def ask(self, method, path, body=b"", proof=f"X-Host-Key: {KEY}"):
        head = f"{method} {path} HTTP/1.1\r\nHost: 127.0.0.1\r\n{proof}\r\nContent-Length: {len(body)}\r\n"
        self.writer.write(f"{head}Idempotency-Key: {secrets.token_hex(8)}\r\n\r\n".encode() + body)
        headers = await self.reader.readuntil(b"\r\n\r\n")
        content = await self.reader.readexactly(int(headers.split(b"content-length: ")[1].split(b"\r")[0]))
        if headers[9:12] != b"200":
            raise OSError(content.decode())
        return content


async def seat_game(line, save):
    id = json.loads(await line.ask("POST", "/api/games/import", save))["id"]
    tokens = {}
    for side in "ab":
        reply = await line.ask("POST", f"/api/games/{id}/invitations", json.dumps({"side": side}).encode())
        tokens[side] = json.loads(reply)["token"]
    # The host's requests are rationed like anyone's.
    await asyncio.sleep(1 / 60)
    return id, tokens


async def paced(port, start, requests, times):
    """A request is timed from when it was due, so that a server which falls behind cannot hide it."""
    await asyncio.sleep(start - time.perf_counter() - 0.5)
    line = await Line().open(port)
    for due, request in requests:
        wait = start + due - time.perf_counter()
        await asyncio.sleep(wait)
        began = time.perf_counter() if wait > 0 else start + due
        await line.ask(*request)
        times.append(time.perf_counter() - began)
    line.writer.close()


async def listen(port, id, token, heard):
    async with websockets.connect(f"ws://127.0.0.1:{port}/api/live", proxy=None) as socket:
        await socket.send(json.dumps({"tokens": {id: token}, "at": id}))
        async for news in socket:
            heard.append(len(news))


async def run(port, games, seconds, in_step):
    starts = [(turn, played) for played in range(1 if in_step else COMMANDS_IN_A_TURN) for turn in (1, LATE_TURN)]
    scripts = {each: script(*each, seconds) for each in starts}
    line = await Line().open(port)
    seated = [(name, *await seat_game(line, scripts[name][0])) for name in islice(cycle(starts), games)]
    heard, times, chance = [], defaultdict(list), random.Random(1)
    listeners = [asyncio.create_task(listen(port, id, tokens["b"], heard)) for _, id, tokens in seated]
    start = time.perf_counter() + 3
    health = [(n / 20 + chance.random() / 20, ("GET", "/api/health")) for n in range(20 * seconds)]
    jobs = [paced(port, start, health[n::10], times["health"]) for n in range(10)]
    for name, id, tokens in seated:
        path = f"/api/games/{id}/commands"
        requests = [
            (second, ("POST", path, json.dumps(body).encode(), f"Authorization: Bearer {tokens[body['seat']]}"))
            for second, body in enumerate(scripts[name][1])
        ]
        jobs.append(paced(port, start + chance.random(), requests, times[f"turn {name[0]}"]))
    errors = [error for error in await asyncio.gather(*jobs, return_exceptions=True) if error]
    errors += [listener.exception() or "a socket closed" for listener in listeners if listener.done()]
    print(f"{len(seated)} games for {seconds} s: {len(errors)} errors, {len(heard)} socket messages", *errors[:3])
    print(f"{'':10}{'requests':>10}{'median ms':>12}{'99% ms':>10}{'× health':>10}")
    for name, taken in times.items():
        median, worst = statistics.median(taken), statistics.quantiles(taken, n=100, method="inclusive")[98]
        ratio = median / statistics.median(times["health"])
        print(f"{name:10}{len(taken):10}{median * 1000:12.2f}{worst * 1000:10.1f}{ratio:10.1f}")
    return bool(errors)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seconds", type=int, default=30)
    parser.add_argument("--database", default="", help="an empty postgresql:// database")
    parser.add_argument("--in-step", action="store_true")
    options = parser.parse_args()
    with TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "highorbit", "serve", "--port", "0", "--data", folder, "--json"]
        command += ["--public-url", "http://127.0.0.1", "--database", options.database]
        with subprocess.Popen(command, stdout=subprocess.PIPE, env=os.environ | {"HIGHORBIT_HOST_KEY": KEY}) as server:
            try:
                port = urlsplit(json.loads(server.stdout.readline())["url"]).port
                sys.exit(asyncio.run(run(port, options.games, options.seconds, options.in_step)))
            finally:
                server.kill()


if __name__ == "__main__":
    main()
