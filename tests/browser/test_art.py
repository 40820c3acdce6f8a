"""A design under a name that no class has is never drawn, and the ship silently gets a plain hull."""

import re
from pathlib import Path

from highorbit.gothic.classes import ship_classes

HULLS = Path(__file__).parents[2] / "web/src/art/hulls"


def test_every_design_is_named_after_a_class():
    sources = "".join(path.read_text("utf-8") for path in HULLS.glob("*.ts"))
    tables = "".join(re.findall(r"^  classes: \{\n(.*?)^  \},", sources, re.DOTALL | re.MULTILINE))
    designs = set(re.findall(r'^    "?([a-z][^":,]*)"?[:,]', tables, re.MULTILINE))
    assert "space hulk" in designs
    assert designs <= {data.name.lower() for data in ship_classes()}
