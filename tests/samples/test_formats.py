"""The examples in docs/formats.md work, and the docs describe every field and command."""

import re
from pathlib import Path
from typing import get_args

import pytest

from highorbit.core.documents import parse
from highorbit.core.schema.record import Save
from highorbit.fleets.files import read_fleet
from highorbit.gothic.positions import play_position, read_position
from highorbit.gothic.schema.any_command import AnyCommand
from highorbit.gothic.schema.ordnance import MarkerRecord
from highorbit.gothic.schema.setup import Fleet, FleetShip
from highorbit.gothic.schema.state import Position, ShipRecord
from highorbit.gothic.schema.terrain import Feature, Terrain

DOCS = Path(__file__).parents[2] / "docs"
TEXT = (DOCS / "formats.md").read_text("utf-8").replace("ships[].", "")
COMMANDS = (DOCS / "commands.md").read_text("utf-8").splitlines()


def test_the_examples_work():
    position, fleet = (text.encode() for text in re.findall(r"```toml\n(.*?)```", TEXT, re.DOTALL))
    # Three sixes beat the armoured prow, and two shields stop all but one.
    assert play_position(read_position(parse(position))).state.ship("prey").hits == 8 - 2 - 1
    assert [ship.ship_class for ship in read_fleet(fleet).ships] == ["Lunar", "Gothic"]


@pytest.mark.parametrize("schema", [Position, ShipRecord, MarkerRecord, Terrain, Feature, Fleet, FleetShip, Save])
def test_every_field_is_described(schema):
    assert [name for name in schema.__struct_encode_fields__ if f"`{name}`" not in TEXT] == []


@pytest.mark.parametrize("command", get_args(AnyCommand))
def test_every_command_is_described(command):
    row = next(line for line in COMMANDS if line.startswith(f"| `{command.__struct_config__.tag}` |"))
    assert [name for name in command.__struct_encode_fields__ if not re.search(rf"`{name}\b", row)] == []
