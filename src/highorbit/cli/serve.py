"""`highorbit`, `highorbit serve`, `highorbit backup` and `highorbit restore`."""

import os
import sys
import webbrowser
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from threading import Thread
from urllib.parse import quote

from highorbit.cli.text import print_json
from highorbit.core.schema.errors import BadInput
from highorbit.server import backups
from highorbit.server.database import FILE_NAME
from highorbit.server.errors import StorageFault
from highorbit.server.hosting import KEY_FILE, KEY_VARIABLE, Hosting
from highorbit.server.serving import Settings, open_store, serve
from highorbit.server.storage import Store


def run(settings: Settings, browser: bool, as_json: bool) -> None:
    def announce(url: str, database: str, hosting: Hosting) -> None:
        if as_json:
            print_json({"url": url, "database": database, "public": hosting.address if hosting.key else ""})
        else:
            print(f"High Orbit is at {url}\nGames are saved in {database}")
            if hosting.key:
                print(f"Others reach it at {hosting.address}/")
                print(f"The host's key is in {KEY_VARIABLE if os.getenv(KEY_VARIABLE) else settings.folder / KEY_FILE}")
                # Anything but a terminal may be a log.
                if sys.stdout.isatty():
                    print(f"Your own link, not to be shared: {url}#/host/{quote(hosting.key, safe='')}")
            print("Press Ctrl+C to stop.")
        sys.stdout.flush()
        if browser:
            # Some browsers do not return until they are closed.
            Thread(target=webbrowser.open, args=[url], daemon=True).start()

    with suppress(KeyboardInterrupt):
        serve(settings, announce)


def back_up(settings: Settings, file: Path, as_json: bool) -> None:
    if not settings.database and not (settings.folder / FILE_NAME).is_file():
        raise BadInput(f"--data: there are no games in {settings.folder}")
    with _opened(settings) as store:
        games = backups.back_up(store, file)
    if as_json:
        print_json({"games": games, "file": str(file)})
    else:
        print(f"Games copied to {file}: {games}")


def restore(settings: Settings, file: Path, replace: bool, as_json: bool) -> None:
    with _opened(settings) as store:
        restored, kept = backups.restore(store, file, replace)
    if as_json:
        print_json({"restored": restored, "kept": kept})
    else:
        print(f"Games restored: {restored}")
        if kept:
            print(f"Games left as they are now: {kept}. --replace puts those back too.")


@contextmanager
def _opened(settings: Settings) -> Iterator[Store]:
    try:
        with closing(open_store(settings)) as store:
            yield store
    except StorageFault as fault:
        raise BadInput(str(fault)) from None
