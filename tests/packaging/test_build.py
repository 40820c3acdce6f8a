"""What the build compiles, and when it gives up compiling."""

import os
import shutil
import subprocess
import sys

import pytest

from tools import compile_engine, install


def write(root, files):
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)


def compile_in(folder, **variables):
    command = [sys.executable, compile_engine.__file__, "out"]
    return subprocess.run(command, cwd=folder, env=os.environ | variables, capture_output=True, text=True)


BROKEN = {"highorbit/__init__.py": "", "highorbit/core/__init__.py": "", "highorbit/core/dice.py": "SIDES: int = '6'\n"}


def test_the_engine_is_compiled_without_schemas_or_presentation(tmp_path):
    compiled = [
        "bombardment/guns.py",
        "bots/captain.py",
        "core/dice.py",
        "gothic/modules/fort/a.py",
        "gothic/tables.py",
    ]
    interpreted = [
        "cli/main.py",
        "core/schema/record.py",
        "gothic/modules/fort/schema/commands.py",
        "gothic/positions.py",
        "gothic/positions/read.py",
        "gothic/table/log.py",
        "server/app.py",
    ]
    write(tmp_path, dict.fromkeys(compiled + interpreted, ""))
    assert [file.relative_to(tmp_path).as_posix() for file in compile_engine.engine_files(tmp_path)] == compiled


@pytest.mark.skipif(not shutil.which("cc"), reason="there is no C compiler")
def test_a_compile_error_fails_the_build(tmp_path):
    write(tmp_path, BROKEN)
    result = compile_in(tmp_path)
    assert result.returncode != 0
    assert "dice.py:1" in result.stdout + result.stderr


@pytest.mark.skipif(os.name == "nt", reason="CC does not choose the compiler on Windows")
def test_without_a_compiler_nothing_is_compiled(tmp_path):
    write(tmp_path, BROKEN)
    result = compile_in(tmp_path, CC=str(tmp_path / "absent"))
    assert result.returncode == 0
    assert "interpreted" in result.stderr
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("file", "rebuilds"),
    [
        ("src/highorbit/core/dice.py", True),
        ("src/highorbit/gothic/data/ships.toml", True),
        ("web/package-lock.json", True),
        ("pyproject.toml", True),
        ("docs/development.md", False),
        ("src/highorbit/core/__pycache__/dice.pyc", False),
        ("src/highorbit/server/static/index.html", False),
        ("web/node_modules/vite/index.js", False),
        ("web/openapi.json", False),
        ("web/src/api/schema.d.ts", False),
    ],
)
def test_only_a_change_of_source_calls_for_a_new_build(tmp_path, file, rebuilds):
    write(tmp_path, {file: "before"})
    before = install.fingerprint(tmp_path, *install.SOURCES)
    write(tmp_path, {file: "after"})
    assert (install.fingerprint(tmp_path, *install.SOURCES) != before) == rebuilds
