#!/usr/bin/env python3
"""Installs High Orbit into .venv, if it has changed, and runs it. Only Python is needed.

python3 run.py             opens the table
python3 run.py ships       or any other `highorbit` command
python3 run.py check       runs every check
"""

import os
import subprocess
import sys


def main() -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 (pip has not checked this yet)
        sys.exit("High Orbit needs Python 3.11 or later, and this is " + sys.version.split()[0] + ".")
    from tools import check, install

    try:
        install.make_venv()
        if sys.argv[1:] == ["check"]:
            return check.main()
        install.build_wheel()
        install.install_wheel()
        command = [install.program("highorbit"), *sys.argv[1:]]
        if os.name == "posix":
            os.execv(command[0], command)
        return subprocess.call(command)
    except install.Failed as failure:
        sys.exit(str(failure))
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main())
