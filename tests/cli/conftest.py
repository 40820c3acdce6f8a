import json
from types import SimpleNamespace

import pytest

from highorbit.cli import main


@pytest.fixture
def cli(capsys, tmp_path, monkeypatch):
    """Runs the command line in an empty folder, and checks the promises that every command makes."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "120")

    def run(line, status):
        with pytest.raises(SystemExit) as stop:
            main(line.split())
        out, err = capsys.readouterr()
        assert stop.value.code == status, err
        assert (out if status else err) == ""
        assert not status or err.count("\n") == 1
        return err if status else out

    return SimpleNamespace(
        text=lambda line: run(line, 0),
        json=lambda line: json.loads(run(f"{line} --json", 0)),
        error=lambda line: run(line, 2),
    )
