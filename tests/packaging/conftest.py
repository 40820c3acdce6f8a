import os
from pathlib import Path

import pytest


@pytest.fixture
def wheel():
    """The compiled wheel that the tests are running against."""
    if "HIGHORBIT_WHEEL" not in os.environ:
        pytest.skip("needs the wheel that `python3 run.py check` builds and installs")
    return Path(os.environ["HIGHORBIT_WHEEL"])
