import re
from pathlib import Path
from typing import get_args

from highorbit.campaign.conquest.charter import read_figures
from highorbit.campaign.conquest.commands import AnyCommand
from highorbit.campaign.conquest.schema import Terms

DOCS = Path(__file__).parents[3] / "docs"
REFERENCE = (DOCS / "conquest-reference.md").read_text("utf-8")


def test_every_command_and_term_is_described():
    for command in get_args(AnyCommand):
        row = next(line for line in REFERENCE.splitlines() if line.startswith(f"| `{command.__struct_config__.tag}` |"))
        assert [name for name in command.__struct_encode_fields__ if f"`{name}`" not in row] == []
    assert [name for name in Terms.__struct_fields__ if f"`{name}`" not in REFERENCE] == []


def test_the_example_works():
    names = {}
    exec(re.search(r"```python\n(.*?)```", REFERENCE, re.DOTALL)[1], names)
    assert names["game"].waiting() == ["b"]


def test_the_prices_are_those_of_the_data():
    figures, text = read_figures({}), (DOCS / "conquest.md").read_text("utf-8")
    for id, each in figures.improvements.items():
        assert f"| {figures.names['usual'][id]} | {each.price} | {each.output:+} |".replace("-", "−") in text
