"""The written form of a station's quadrants."""

from typing import Any, Final

from msgspec import UNSET

from highorbit.core.schema.errors import BadInput
from highorbit.gothic.fields import fields_of, fill
from highorbit.gothic.pieces import Ship
from highorbit.gothic.schema.state import QuadrantRecord, ShipRecord

_FIELDS: Final = list(QuadrantRecord.__struct_fields__)


def write_quadrants(station: Ship, record: ShipRecord) -> None:
    damage: Any = {each.quadrant: each.profile.hits - each.hits for each in station.quadrants}
    quadrants: Any = {each.quadrant: QuadrantRecord(**fields_of(each, _FIELDS)) for each in station.quadrants}
    record.damage, record.quadrants = damage, quadrants


def read_quadrants(station: Ship, record: ShipRecord) -> None:
    where = f"ships[{record.id}]"
    damage: Any = record.damage or {}
    if not isinstance(damage, dict):
        raise BadInput(f"{where}.damage: a {station.profile.name} takes it by quadrant, as in {{west = {damage}}}")
    written: Any = {} if record.quadrants is UNSET else record.quadrants
    for quadrant in station.quadrants:
        quadrant.hits -= damage.get(quadrant.quadrant, 0)
        if quadrant.hits < 0:
            raise BadInput(f"{where}.damage.{quadrant.quadrant}: a quadrant has only {quadrant.profile.hits} hits")
        if quadrant.quadrant in written:
            fill(quadrant, written[quadrant.quadrant], _FIELDS)
        if quadrant.hits == 0:
            quadrant.status = "destroyed"
    station.gather()
