"""The Ordnance Phase: the side whose turn it is moves its markers, and then the other."""

from highorbit.core.geometry import NEVER
from highorbit.core.run import Run
from highorbit.core.schema.errors import Refused
from highorbit.core.schema.messages import Option, Ready
from highorbit.gothic.battle import Battle
from highorbit.gothic.markers import Marker
from highorbit.gothic.schema.ordnance import MoveOrdnance
from highorbit.gothic.torpedoes import contacts, move_salvo, run_of
from highorbit.gothic.turn import require_phase


def unmoved(battle: Battle, side: str) -> list[Marker]:
    return [marker for marker in battle.ordnance if marker.side == side and not marker.has_moved]


def contested(battle: Battle, side: str) -> list[Marker]:
    """The side's salvoes for which it matters which moves first, as they would meet each other or the same thing."""
    salvoes = unmoved(battle, side)
    if len(salvoes) < 2:
        return []
    tracks = [run_of(salvo) for salvo in salvoes]
    met = [{piece.id for _, piece in contacts(battle, salvo, tracks[index])} for index, salvo in enumerate(salvoes)]
    involved: set[int] = set()
    for one, salvo in enumerate(salvoes):
        x, y, _ = tracks[one].end()
        for other in range(len(salvoes)):
            if one == other:
                continue
            crossing = tracks[other].contact(x, y, 2 * salvo.radius) < NEVER
            if crossing or salvo.id in met[other] or met[one] & met[other]:
                involved.update((one, other))
    return [salvoes[index] for index in sorted(involved)]


def ordnance_options(battle: Battle, side: str) -> list[Option]:
    return [Ready(MoveOrdnance(marker.id)) for marker in contested(battle, side)]


def play_move_ordnance(battle: Battle, run: Run, side: str, command: MoveOrdnance) -> None:
    require_phase(battle, "ordnance")
    id = command.marker
    marker = battle.piece(id)
    if not isinstance(marker, Marker) or marker.side != side:
        raise Refused("Moving Ordnance", f"{id!r} is not one of this side's markers.")
    if marker.has_moved:
        raise Refused("Moving Ordnance", "A marker moves once in each Ordnance Phase.")
    move_salvo(battle, run, marker)


def move_the_rest(battle: Battle, run: Run, side: str) -> None:
    """Oldest first, so that a new salvo does not run into the back of one that has yet to move."""
    for salvo in unmoved(battle, side):
        if salvo in battle.ordnance:
            move_salvo(battle, run, salvo)


def finish_ordnance(battle: Battle) -> None:
    for marker in battle.ordnance:
        marker.has_moved = False
