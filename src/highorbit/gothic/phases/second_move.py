"""The last step of the Ordnance Phase, for a side with ships that move twice in a turn."""

from typing import Final

from highorbit.core.run import Run
from highorbit.core.schema.errors import BadInput
from highorbit.gothic.battle import SECOND_MOVE, Battle
from highorbit.gothic.pieces import Ship

# The ship's note of how far it went in its first move.
_FIRST_MOVE: Final = "first-move"


def second_movers(battle: Battle) -> list[Ship]:
    # Asked in every turn of every battle, so the cheaper test comes first.
    ships = [ship for ship in battle.fleet(battle.side) if ship.profile.sails]
    return [ship for ship in ships if battle.moves_again(ship) and battle.why_not_act(ship, "move") is None]


def start_second_move(battle: Battle, run: Run) -> bool:
    """False if there is none to start. The markers stay as having moved."""
    ships = [] if battle.second_move else second_movers(battle)
    if not ships:
        return False
    battle.ordnance = [marker for marker in battle.ordnance if not marker.short_burn]
    battle.note(SECOND_MOVE, True)
    battle.acting_side = battle.side
    for ship in ships:
        ship.note(_FIRST_MOVE, ship.moved)
    run.tell("phase", "Second move", battle.side)
    return True


def finish_second_move(battle: Battle) -> None:
    """Both moves count towards the 5 cm that keep a ship from being shot at as a defence."""
    battle.note(SECOND_MOVE, None)
    for ship in battle.ships:
        if _FIRST_MOVE in ship.notes:
            ship.moved += float(ship.notes[_FIRST_MOVE]) if ship.has_moved else 0.0
            ship.note(_FIRST_MOVE, None)
        ship.has_moved = False


def check_second_move(battle: Battle) -> None:
    if SECOND_MOVE in battle.notes and (battle.phase != "ordnance" or battle.acting_side != battle.side):
        raise BadInput(f"notes.{SECOND_MOVE}: it belongs in the Ordnance Phase, to the side whose turn it is")
    for ship in battle.ships:
        distance = ship.notes.get(_FIRST_MOVE, 0.0)
        if isinstance(distance, str) or not 0.0 <= distance <= 1000.0:
            raise BadInput(f"ships[{ship.id}].notes.{_FIRST_MOVE}: it must be a distance")
