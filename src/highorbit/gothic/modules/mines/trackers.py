"""A minefield's motion trackers: detecting ships, and waking a mine for each."""

from typing import Final

from highorbit.core.chance import at_least
from highorbit.core.geometry import TOLERANCE, clamp, length
from highorbit.core.run import Run
from highorbit.core.schema.errors import Refused
from highorbit.core.schema.messages import Modifier
from highorbit.gothic.battle import Battle, other_side
from highorbit.gothic.helm import helm_order
from highorbit.gothic.markers import SALVO_RADIUS
from highorbit.gothic.modules.mines.homing import home
from highorbit.gothic.modules.mines.laying import MINEFIELD, MINEFIELDS, make_mine
from highorbit.gothic.pieces import BLAST_RADIUS, Ship
from highorbit.gothic.schema.mines import ActivateMine
from highorbit.gothic.terrain.features import chart
from highorbit.gothic.terrain.region import Region

# The start of a note of how many mines a field has still to place. The rest of the key is its number.
WAKING: Final = "mines/waking/"
_ORDERS: Final = {"all-ahead-full": Modifier(1, "All Ahead Full"), "burn-retros": Modifier(-1, "Burn Retros")}
_ESCORT: Final = Modifier(-1, "escort")
_BLINDED: Final = Modifier(-1, "blast markers on the minefield")


def in_range(field: Region, ship: Ship) -> bool:
    return ship.side != field.side and field.touches(ship.x, ship.y, MINEFIELD.range)


def blinded(battle: Battle, field: Region) -> bool:
    return any(field.touches(marker.x, marker.y, BLAST_RADIUS) for marker in battle.blast_markers)


def modifiers(battle: Battle, field: Region, ship: Ship) -> list[Modifier]:
    order = helm_order(ship)
    found = [_ORDERS[order]] if order in _ORDERS else []
    if ship.profile.escort:
        found.append(_ESCORT)
    if blinded(battle, field):
        found.append(_BLINDED)
    return found


def detection_chance(battle: Battle, field: Region, ship: Ship) -> float:
    need = _need(modifiers(battle, field, ship))
    return at_least(need) if need <= 6 and in_range(field, ship) else 0.0


def detect(battle: Battle, run: Run, field: Region) -> None:
    detected = 0
    for ship in battle.fleet(other_side(field.side)):
        if in_range(field, ship):
            shown = modifiers(battle, field, ship)
            found = run.successes("detection", 1, _need(shown), shown)
            detected += found
            text = f"A minefield {'detects' if found else 'fails to detect'} {ship.name}."
            run.tell("test", text, field.side, target=ship.id)
    battle.note(f"{WAKING}{field.number}", detected or None)


def waking(battle: Battle, field: Region) -> int:
    number = battle.notes.get(f"{WAKING}{field.number}", 0)
    return number if isinstance(number, int) else 0


def next_to_wake(battle: Battle) -> Region | None:
    for field in chart(battle).minefields:
        if waking(battle, field) > 0:
            return field
    return None


def intruders(battle: Battle, field: Region) -> list[Ship]:
    return [ship for ship in battle.fleet(other_side(field.side)) if field.touches(ship.x, ship.y, ship.radius)]


def against_edge(battle: Battle, field: Region, x: float, y: float) -> tuple[float, float]:
    """The nearest place to a point for a mine that touches the edge, from whichever side the point is on."""
    corners = field.corners()
    spots: list[tuple[float, float]] = []
    for index, (from_x, from_y) in enumerate(corners):
        dx, dy = corners[index - 1][0] - from_x, corners[index - 1][1] - from_y
        part = clamp(((x - from_x) * dx + (y - from_y) * dy) / (dx * dx + dy * dy), 0.0, 1.0)
        spots.append((from_x + dx * part, from_y + dy * part))
    edge_x, edge_y = min(spots, key=lambda spot: length(spot[0] - x, spot[1] - y))
    part = min(1.0, SALVO_RADIUS / max(TOLERANCE, length(x - edge_x, y - edge_y)))
    x, y = edge_x + (x - edge_x) * part, edge_y + (y - edge_y) * part
    return clamp(x, 0.0, battle.setting.width), clamp(y, 0.0, battle.setting.height)


def usual_activation(battle: Battle, field: Region) -> ActivateMine:
    """Facing the enemy ship that is nearest to the field."""
    enemies = intruders(battle, field) or battle.fleet(other_side(field.side))
    if not enemies:
        return ActivateMine(field.number, against_edge(battle, field, field.x, field.y))
    ship = min(enemies, key=lambda enemy: field.gap(enemy.x, enemy.y))
    return ActivateMine(field.number, against_edge(battle, field, ship.x, ship.y))


def first_target(battle: Battle, field: Region, command: ActivateMine) -> str:
    """The ship inside the field that the mine goes for, if there is one. Raises Refused if the command's is not."""
    inside = intruders(battle, field)
    if command.target and all(ship.id != command.target for ship in inside):
        raise Refused(MINEFIELDS, "A mine can be given only a target that is inside its minefield.")
    if command.target or not inside:
        return command.target
    x, y = command.at
    return min(inside, key=lambda ship: length(ship.x - x, ship.y - y)).id


def activate(battle: Battle, run: Run, field: Region, command: ActivateMine) -> None:
    if command.field != field.number:
        raise Refused(MINEFIELDS, f"The next mine comes from feature {field.number}.")
    target = first_target(battle, field, command)
    x, y = against_edge(battle, field, command.at[0], command.at[1])
    mine = make_mine(battle, field.side, x, y)
    mine.quarry = target
    home(battle, mine)
    battle.note(f"{WAKING}{field.number}", waking(battle, field) - 1 or None)
    run.tell("launch", "A mine wakes at the edge of the minefield.", field.side, "", mine.id, [mine.at], 1)


def _need(shown: list[Modifier]) -> int:
    need: int = MINEFIELD.need - sum([modifier.amount for modifier in shown])
    return need
