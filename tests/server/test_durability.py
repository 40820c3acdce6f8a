import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.skipif(sys.platform != "linux", reason="it forks servers and limits their files, as Linux can")
def test_fifty_kills_under_load_and_a_full_disk_lose_nothing_that_was_acknowledged(tmp_path):
    command = [sys.executable, "-m", "tests.server.ordeals", tmp_path]
    done = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True, timeout=600)
    assert done.returncode == 0, done.stderr
    assert "survived 50 kills" in done.stdout and "a full disk lost nothing" in done.stdout
