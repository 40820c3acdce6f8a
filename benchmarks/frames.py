"""Frame times while panning and dragging in a 3,000-point battle, beside those on a nearly empty table.

Build the table, then run `python -m benchmarks.frames` from the checkout.
"""

import math
import os
import shutil
import statistics
import tempfile
import time
from collections.abc import Callable
from itertools import pairwise
from typing import Any

from playwright.sync_api import sync_playwright

from highorbit.fleets.generate import stock_fleet
from tests.browser.server import Server
from tests.browser.table import TablePage, centre, ship

POINTS = 3000
MARKERS = 100
MOVES = 120
TERRAIN = [
    {"kind": "planet", "size": "medium", "at": [150, 60]},
    {"kind": "moon", "at": [170, 95]},
    {"kind": "gas-cloud", "at": [30, 60], "length": 24, "width": 8},
    {"kind": "asteroid-field", "at": [95, 62], "length": 20, "width": 10},
    {"kind": "warp-rift", "at": [10, 78], "length": 16, "width": 6},
]
RECORD = """() => {
  const times = (window.frameTimes = []);
  const tick = (now) => times === window.frameTimes && times.push(now) && requestAnimationFrame(tick);
  requestAnimationFrame(tick);
}"""


def great_battle() -> dict[str, Any]:
    ships = []
    for side, faction, y, forward in [("a", "imperial", 38, 1), ("b", "chaos", 82, -1)]:
        for n, entry in enumerate(stock_fleet(faction, POINTS).ships):
            at = [25 + 8 * (n // 2), y - forward * 9 * (n % 2)]
            heading = 90 - 90 * forward
            ships.append(
                ship(f"{side}{n}", entry.ship_class, side, at, heading, name=entry.name, squadron=entry.squadron)
            )
    kinds = ["torpedoes", "fighters", "bombers", "assault-boats"]
    ordnance = [
        {
            "id": f"m{n}",
            "side": "ab"[n >= MARKERS // 2],
            "at": [20 + 5.5 * (n % 20), 49 + 5.5 * (n // 20)],
            "heading": 180 * (n >= MARKERS // 2),
            "kind": kinds[n % 4],
            "strength": 1 + n % 3,
        }
        for n in range(MARKERS)
    ]
    return {"ships": ships, "ordnance": ordnance, "terrain": {"features": TERRAIN, "sunward": "west"}}


def duel() -> dict[str, Any]:
    return {"ships": [ship("a0", "Lunar", "a", [40, 30]), ship("b0", "Murder", "b", [140, 90], 180)]}


def frame_times(table: TablePage, start: tuple[float, float]) -> list[float]:
    """Milliseconds between frames while the mouse drags round a circle."""
    page, (x, y) = table.page, start
    page.mouse.move(x, y)
    page.mouse.down()
    page.evaluate(RECORD)
    for step in range(MOVES):
        angle = 4 * math.pi * step / MOVES
        page.mouse.move(x + 60 * math.sin(angle), y + 40 * (1 - math.cos(angle)))
    times = page.evaluate("() => { const times = window.frameTimes; window.frameTimes = null; return times; }")
    page.mouse.up()
    table.settle()
    return [after - before for before, after in pairwise(times)]


def reply_times(request: Callable[[], object]) -> list[float]:
    times = []
    for _ in range(10):
        start = time.perf_counter()
        request()
        times.append(1000 * (time.perf_counter() - start))
    return times


def measure(table: TablePage, position: dict[str, Any]) -> dict[str, list[float]]:
    table.set_up("movement", *position.pop("ships"), **position)
    url, request = f"/api/games/{table.state()['id']}", table.page.request
    aim = {"seat": "a", "aim": {"aim": "move", "ship": "a0", "to": [35, 55]}}
    plot = table.page.get_by_label("Plotting table").bounding_box()
    return {
        "dragging, per frame": frame_times(table, centre(table.grip("ghost"))),
        "panning, per frame": frame_times(table, (plot["x"] + plot["width"] / 2, plot["y"] + 70)),
        "preview reply": reply_times(lambda: request.post(f"{url}/preview", data=aim)),
        "table reply": reply_times(lambda: request.get(f"{url}?since=1000000")),
    }


def main() -> None:
    with tempfile.TemporaryDirectory() as data, Server(data) as server, sync_playwright() as playwright:
        path = os.environ.get("HIGHORBIT_BROWSER") or shutil.which("chromium")
        browser = playwright.chromium.launch(executable_path=path)
        window = browser.new_context(base_url=server.url, viewport={"width": 1366, "height": 768})
        empty, full = (measure(TablePage(window.new_page()), position) for position in (duel(), great_battle()))
    print(f"{'ms: mean (95th percentile)':28}{'two ships':>16}{'great battle':>16}{'ratio':>8}")
    for name in empty:
        means = [statistics.mean(run[name]) for run in (empty, full)]
        worst = [statistics.quantiles(run[name], n=20, method="inclusive")[-1] for run in (empty, full)]
        cells = "".join(f"{f'{mean:.1f} ({high:.1f})':>16}" for mean, high in zip(means, worst, strict=True))
        print(f"{name:28}{cells}{means[1] / means[0]:8.2f}")


if __name__ == "__main__":
    main()
