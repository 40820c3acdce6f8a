"""The examples in docs/formats.md work, and it describes every field."""

import re
from pathlib import Path

import pytest

from highorbit.core.documents import parse
from highorbit.core.schema.record import Save
from highorbit.fleets.files import read_fleet
from highorbit.gothic.positions import play_position, read_position
from highorbit.gothic.schema.ordnance import MarkerRecord
from highorbit.gothic.schema.state import Position, ShipRecord

TEXT = (Path(__file__).parents[2] / "docs/formats.md").read_text("utf-8")


def test_the_examples_work():
    position, fleet = (text.encode() for text in re.findall(r"```toml\n(.*?)```", TEXT, re.DOTALL))
    # Three sixes beat the armoured prow, and two shields stop all but one.
    assert play_position(read_position(parse(position))).state.ship("prey").hits == 8 - 2 - 1
    assert [ship.ship_class for ship in read_fleet(fleet).ships] == ["Lunar", "Gothic"]


@pytest.mark.parametrize("schema", [Position, ShipRecord, MarkerRecord, Save])
def test_every_field_is_described(schema):
    assert [name for name in schema.__struct_encode_fields__ if f"`{name}`" not in TEXT] == []
