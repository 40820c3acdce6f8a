"""A throwaway PostgreSQL for the storage tests. It listens only on a socket in its own temporary folder."""

import os
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.install import Failed

VARIABLE = "HIGHORBIT_TEST_DATABASE"


def programs() -> Path | None:
    """Debian keeps the server's programs off the path."""
    found = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default="")
    return Path(found).resolve().parent if found else None


@contextmanager
def running(folder: Path) -> Iterator[str]:
    """Yields the URL of a server that runs the programs in `folder`."""
    # PostgreSQL refuses to run as root.
    user = "nobody" if os.geteuid() == 0 else None
    with TemporaryDirectory(prefix="highorbit-pg-", dir="/tmp") as home:
        if user:
            shutil.chown(home, user)

        def run(program: str, *arguments: str) -> None:
            command = [str(folder / program), "-D", f"{home}/data", *arguments]
            done = subprocess.run(command, user=user, cwd=home, capture_output=True, text=True)
            if done.returncode:
                raise Failed(f"{program}: {done.stdout}{done.stderr}")

        run("initdb", "--no-sync", "--auth=trust", "--username=highorbit", "--encoding=UTF8", "--locale=C")
        run("pg_ctl", "start", "--wait", "--log", f"{home}/log", "-o", f"-k {home} -c listen_addresses=")
        try:
            yield f"postgresql://highorbit@/postgres?host={home}"
        finally:
            run("pg_ctl", "stop", "--mode=immediate")
