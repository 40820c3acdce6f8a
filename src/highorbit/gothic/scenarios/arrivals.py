"""Face-down markers that come to a table edge and bring ships on, as in Escalating Engagement."""

from msgspec.structs import replace

from highorbit.core.geometry import clamp
from highorbit.gothic.battle import Battle, other_side
from highorbit.gothic.ground import around, covers, entry, facing, has_room, interior, middle, strip
from highorbit.gothic.schema.deployment import Call, Circle, Contact, Ground
from highorbit.gothic.staging import contact, contacts_of, put_contact, remove_contact
from highorbit.gothic.words import figure


def ground(battle: Battle, call: Call, slide: float) -> Ground:
    """For a call to `join`, `approach`, `shift` by up to `slide`, or place the first marker."""
    if call.kind == "join":
        return _berths(battle, call)
    marker, name = contact(battle, call.subject), battle.setting.scenario.marker_name
    if call.kind == "approach":
        return _approaches(battle, marker, name)
    if call.kind == "shift":
        rule = f"The {name} moves along its edge, by up to {figure(slide)} cm."
        return Ground(rule, (entry(battle, marker.edge or "west"),), marker.at, near=(Circle(marker.at, slide),))
    area = interior(battle, 30.0)
    away = tuple([Circle(each.at, 60.0) for each in contacts_of(battle, other_side(call.side), "face-down")])
    x, y = middle(area)
    rule = f"The {name} goes at least 30 cm from every edge and 60 cm from the enemy's."
    return Ground(rule, (area,), (x - 40.0 if call.side == "a" else x + 40.0, y), away=away)


def tick_off(battle: Battle, side: str) -> None:
    """A marker goes when the last of its units is on the table."""
    for marker in contacts_of(battle, side, "face-up"):
        left = tuple([id for id in marker.units if not battle.ship(id).active])
        put_contact(battle, replace(marker, units=left))
        if not left:
            remove_contact(battle, marker.id)


def _berths(battle: Battle, call: Call) -> Ground:
    found = [marker for marker in battle.staging.contacts if marker.id == call.detail]
    marker = found[0] if found else Contact("none", call.side)
    area = entry(battle, marker.edge) if marker.edge else interior(battle, 0.0)
    how = "move on from the edge" if marker.edge else "start"
    rule = f"Ships {how} within 10 cm of their {battle.setting.scenario.marker_name}."
    heading = facing(marker.at, middle(interior(battle, 0.0)))
    return Ground(rule, (area,), marker.at, heading, (Circle(marker.at, 10.0),))


def _approaches(battle: Battle, marker: Contact, name: str) -> Ground:
    edge = marker.edge or "west"
    area, margin = entry(battle, edge), strip(battle, edge, 30.0)
    fleet = [ship for ship in battle.fleet(marker.side) if battle.setting.table.holds(ship.x, ship.y)]
    friends = [ship for ship in fleet if covers(margin, ship.x, ship.y)]
    x, y = (friends or fleet)[0].at if fleet else middle(area)
    wish = (clamp(x, area.left, area.right), clamp(y, area.bottom, area.top))
    rule = f"The {name} goes on the {edge} edge, 60 cm from enemy ships and within 30 cm of any friends near that edge."
    away = around(battle.fleet(other_side(marker.side)), 60.0)
    found = Ground(rule, (area,), wish, near=around(friends, 30.0), away=away)
    # Where the two limits clash, keeping away from the enemy comes first.
    return found if has_room(battle, found) else replace(found, near=())
