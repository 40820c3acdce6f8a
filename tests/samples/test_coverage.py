"""The table in docs/coverage.md points at files that exist."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
LINES = (ROOT / "docs/coverage.md").read_text("utf-8").splitlines()
ROWS = [[cell.strip() for cell in line.split("|")[1:-1]] for line in LINES if line.startswith("| ")][1:]


def test_every_path_exists():
    paths = [
        ROOT / folder / path
        for _, code, tests, _ in ROWS
        for folder, cell in [("src/highorbit", code), ("tests", tests)]
        for path in re.findall(r"`(.*?)`", cell)
    ]
    assert paths
    assert [path for path in paths if not path.exists()] == []


def test_every_heading_has_code_and_a_test_or_is_left_out():
    for heading, code, tests, left_out in ROWS:
        assert heading.startswith("**") or (code and tests) or left_out.startswith("All: "), heading
