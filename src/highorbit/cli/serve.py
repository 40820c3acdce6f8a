"""`highorbit` and `highorbit serve`."""

import sys
import webbrowser
from contextlib import suppress
from pathlib import Path
from threading import Thread

from highorbit.cli.text import print_json
from highorbit.server.serving import serve


def run(port: int | None, data: Path | None, browser: bool, as_json: bool) -> None:
    def announce(url: str, database: Path) -> None:
        if as_json:
            print_json({"url": url, "database": str(database)})
        else:
            print(f"High Orbit is at {url}\nGames are saved in {database}\nPress Ctrl+C to stop.")
        sys.stdout.flush()
        if browser:
            # Some browsers do not return until they are closed.
            Thread(target=webbrowser.open, args=[url], daemon=True).start()

    with suppress(KeyboardInterrupt):
        serve(port, data, announce)
