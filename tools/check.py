"""Installs what the checks need and runs them all, going on past a failure."""

import os
import shutil
import time
import tomllib
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from pathlib import Path

from tools import install, postgres
from tools.install import ROOT, Failed, Stamp, program, run, say

WEB = ROOT / "web"
SHARED = ROOT.parent / "shared"
CASES = ("core.toml", "defences.toml")

# Ahead of the installed wheel on Python's path, the sources run interpreted.
SOURCE = str(ROOT / "src")


class Skipped(Exception):
    """A check cannot run here. The message says why."""


class Report:
    def __init__(self) -> None:
        self.outcomes: dict[str, str] = {}

    def check(self, name: str, step: Callable[[], str | None]) -> bool:
        start = time.monotonic()
        try:
            outcome, output = "passed", step() or ""
        except Skipped as reason:
            outcome, output = "skipped", str(reason)
        except Failed as failure:
            outcome, output = "failed", str(failure)
        self.outcomes[name] = outcome
        print(f"\n== {name}: {outcome} in {time.monotonic() - start:.0f} s\n{output.strip()}".rstrip(), flush=True)
        return outcome == "passed"

    def finish(self) -> int:
        print()
        for name, outcome in self.outcomes.items():
            print(f"{outcome:8}{name}")
        count = Counter(self.outcomes.values())
        skipped = f", {count['skipped']} skipped" if count["skipped"] else ""
        print(f"checks: {count['passed']} passed, {count['failed']} failed{skipped}")
        return 1 if count["failed"] else 0


def install_python_tools() -> None:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    requirements = [*project["project"]["dependencies"], *project["dependency-groups"]["dev"]]
    stamp = Stamp("tools", " ".join(requirements))
    if not stamp.is_current():
        say("Installing the libraries and the checking tools")
        install.pip("install", *requirements)
        stamp.save()


def root_on(*systems: str) -> bool:
    release = Path("/etc/os-release")
    lines = release.read_text().splitlines() if release.exists() else []
    return any(f"ID={system}" in lines for system in systems) and os.geteuid() == 0


def apt_install(package: str) -> None:
    run("apt-get", "update")
    run("apt-get", "install", "--yes", "--no-install-recommends", package, DEBIAN_FRONTEND="noninteractive")


def install_postgresql() -> str:
    if postgres.programs() is None and root_on("debian", "ubuntu"):
        apt_install("postgresql")
    if postgres.programs() is None:
        raise Failed("The storage tests need PostgreSQL. Install it, and put its `initdb` on the path.")
    return str(postgres.programs())


def install_browser() -> str:
    """Provides the browser that tests/browser looks for."""
    if browser := os.environ.get("HIGHORBIT_BROWSER") or shutil.which("chromium"):
        return browser
    for name in ("chromium-browser", "google-chrome"):
        if browser := shutil.which(name):
            os.environ["HIGHORBIT_BROWSER"] = browser
            return browser
    # Only Debian itself: Ubuntu's package of that name is a snap.
    if root_on("debian"):
        apt_install("chromium")
        return "Debian's chromium"
    run(program("playwright"), "install", "chromium")
    return "Playwright's chromium"


def npm(*arguments: str) -> str:
    return run(program("npm"), *arguments, cwd=WEB)


def generate_api_types() -> None:
    npm("ci", "--include=dev", "--ignore-scripts", "--prefer-offline", "--no-audit", "--no-fund")
    schema = run(program("python"), "-W", "ignore", "-m", "highorbit.server.openapi", PYTHONPATH=SOURCE)
    (WEB / "openapi.json").write_text(schema, encoding="utf-8")
    npm("run", "types")


def pytest(*arguments: str, **variables: str) -> str:
    return run(program("pytest"), "-q", "-ra", "--durations=5", *arguments, cwd=ROOT, **variables)


def test_wheel() -> str:
    say("\nRunning the tests")
    spread = ["--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal"]
    programs = postgres.programs()
    with postgres.running(programs) if programs else nullcontext("") as database:
        return pytest(*spread, HIGHORBIT_WHEEL=str(install.wheel()), PYTHONPATH="", **{postgres.VARIABLE: database})


def test_interpreted() -> str:
    """The compiled tests play the other seeds, and show that the checks reach every kind of event."""
    only = ["tests/test_random_play.py", "-k", "not the_checks_reach"]
    return pytest(*only, PYTHONPATH=SOURCE, HIGHORBIT_SEED="1")


def check_cases() -> str:
    if not (SHARED / "check_cases.py").exists():
        raise Skipped("../shared, which holds the cases, is absent")
    cases = [SHARED / "cases" / name for name in CASES]
    return run(program("python"), SHARED / "check_cases.py", *cases, HIGHORBIT=program("highorbit"), PYTHONPATH="")


def check_sources(report: Report) -> None:
    report.check("ruff check", lambda: run(program("ruff"), "check"))
    report.check("ruff format", lambda: run(program("ruff"), "format", "--check"))
    report.check("mypy", lambda: run(program("mypy")))
    report.check("import-linter", lambda: run(program("lint-imports"), "--no-cache", PYTHONPATH=SOURCE))
    if report.check("API types", generate_api_types):
        report.check("svelte-check", lambda: npm("run", "check"))
        report.check("ESLint", lambda: npm("run", "lint"))
    report.check("random play, interpreted", test_interpreted)
    report.check("browser", install_browser)
    report.check("PostgreSQL", install_postgresql)


def main() -> int:
    os.environ.pop("HIGHORBIT_COMPILE", None)
    install_python_tools()
    report = Report()
    # Compiling is slow and takes one core, so everything that needs no wheel runs beside it.
    with ThreadPoolExecutor() as pool:
        built = pool.submit(report.check, "build", install.build_wheel)
        check_sources(report)
    if built.result() and report.check("install", install.install_wheel):
        report.check("shared cases", check_cases)
        report.check("tests, compiled", test_wheel)
    return report.finish()
