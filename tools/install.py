"""Keeps .venv in step with the sources, using only the standard library."""

import hashlib
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
SCRIPTS = VENV / ("Scripts" if os.name == "nt" else "bin")
WHEELS = VENV / "wheels"

SOURCES = ("pyproject.toml", "hatch_build.py", "tools/compile_engine.py", "src", "web")
GENERATED = ("__pycache__", "node_modules", "static", "openapi.json", "schema.d.ts")


class Failed(Exception):
    """A command failed. The message is its output."""


class Stamp:
    """Remembers what a step was last done for, so that it is repeated only after a change or an interruption."""

    def __init__(self, step: str, inputs: str) -> None:
        self.file = VENV / f"{step}.stamp"
        self.inputs = inputs.encode()

    def is_current(self) -> bool:
        return self.file.exists() and self.file.read_bytes() == self.inputs

    def clear(self) -> None:
        self.file.unlink(missing_ok=True)

    def save(self) -> None:
        self.file.write_bytes(self.inputs)


def say(message: str) -> None:
    # Standard output belongs to the command, which may be printing JSON.
    print(message, file=sys.stderr, flush=True)


def program(name: str) -> str:
    return str(SCRIPTS / (f"{name}.exe" if os.name == "nt" else name))


def run(*command: str | Path, cwd: Path = ROOT, **variables: str) -> str:
    """A command's output, with .venv first on its PATH."""
    path = os.pathsep.join([str(SCRIPTS), *os.get_exec_path()])
    env = {**os.environ, "PATH": path, "PYTHONUTF8": "1", "NO_COLOR": "1", **variables}
    result = subprocess.run(
        command, cwd=cwd, env=env, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8", errors="replace"
    )
    if result.returncode:
        raise Failed(f"{result.stdout}\nFailed with status {result.returncode}: {' '.join(map(str, command))}")
    return result.stdout


def pip(*arguments: str | Path) -> None:
    run(program("python"), "-m", "pip", "--disable-pip-version-check", *arguments)


def make_venv() -> None:
    # An environment survives neither a move nor a change of Python.
    stamp = Stamp("venv", f"{ROOT} {sys.version}")
    if not (stamp.is_current() and Path(program("python")).exists()):
        say(f"Making a Python environment in {VENV}")
        if stamp.file.exists():
            shutil.rmtree(VENV)
        run(sys.executable, "-m", "venv", VENV)
        stamp.save()


def source_files(path: Path) -> Iterator[Path]:
    if path.is_file():
        yield path
    elif path.is_dir():
        for child in sorted(path.iterdir()):
            if child.name not in GENERATED and not child.name.startswith("."):
                yield from source_files(child)


def fingerprint(root: Path, *names: str) -> str:
    digest = hashlib.sha256()
    for name in names:
        for file in source_files(root / name):
            digest.update(os.fsencode(file.relative_to(root)) + hashlib.sha256(file.read_bytes()).digest())
    return digest.hexdigest()


def wheel() -> Path:
    return next(WHEELS.glob("*.whl"))


def build_wheel() -> None:
    compiling = os.environ.get("HIGHORBIT_COMPILE") != "0"
    stamp = Stamp("wheel", f"{fingerprint(ROOT, *SOURCES)} {compiling}")
    if stamp.is_current():
        return
    engine = " and, if there is a C compiler, compiling the engine" if compiling else ""
    say(f"Building the table{engine}. This can take a few minutes, and is repeated only when the sources change.")
    stamp.clear()
    shutil.rmtree(WHEELS, ignore_errors=True)
    try:
        pip("wheel", "--no-deps", "--wheel-dir", WHEELS, ROOT)
    except Failed as failure:
        if compiling and "compile_engine.py" in str(failure):
            raise Failed(f"{failure}\nThe engine did not compile. HIGHORBIT_COMPILE=0 runs it interpreted.") from None
        raise
    stamp.save()


def install_wheel() -> None:
    stamp = Stamp("install", fingerprint(WHEELS, wheel().name))
    if stamp.is_current() and Path(program("highorbit")).exists():
        return
    engine = "interpreted, and so slower" if wheel().name.endswith("-none-any.whl") else "compiled"
    say(f"Installing High Orbit and its libraries. The engine is {engine}.")
    stamp.clear()
    # pip would keep an installed copy of the same version.
    pip("uninstall", "--yes", "highorbit")
    pip("install", wheel())
    stamp.save()
