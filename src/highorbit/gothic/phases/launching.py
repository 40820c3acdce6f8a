"""The end of the Shooting Phase: launching torpedoes."""

from math import asin, degrees
from typing import Final

from highorbit.core.game import forbid
from highorbit.core.geometry import TOLERANCE, direction, heading_of, turn_between, within
from highorbit.core.run import Run
from highorbit.core.schema.messages import Ban, Option
from highorbit.gothic.battle import Battle
from highorbit.gothic.gunnery import effective
from highorbit.gothic.markers import SALVO_RADIUS, Marker
from highorbit.gothic.pieces import Piece, Ship
from highorbit.gothic.profile import FRONT, LEFT, REAR, RIGHT
from highorbit.gothic.schema.ordnance import Launch, LaunchOption
from highorbit.gothic.torpedoes import contacts, run_of
from highorbit.gothic.words import figure

LARGEST_WHOLE_SALVO: Final = 6
SMALLEST_PART: Final = 3

_NO_TUBES: Final = Ban("Launching Ordnance", "This ship has no torpedo tubes.")
_EMPTY: Final = Ban("Reload Ordnance", "The tubes are empty until the ship takes the Reload Ordnance order.")
_DAMAGED: Final = Ban("Critical Hits", "The torpedo tubes are damaged.")
_AT_HULK: Final = Ban("Catastrophic Damage", "Torpedoes cannot be aimed at a friendly hulk.")


def salvo_strength(ship: Ship) -> int:
    return sum([effective(ship, tubes) for tubes in ship.profile.tubes])


def why_no_torpedoes(ship: Ship) -> Ban | None:
    if not ship.profile.tubes:
        return _NO_TUBES
    if not ship.loaded:
        return _EMPTY
    return None if salvo_strength(ship) else _DAMAGED


def launch_arc(ship: Ship) -> tuple[float, float]:
    """The middle of the tubes' arc, and how far either side of it the whole marker still ends inside."""
    tubes = ship.profile.tubes[0]
    x = y = width = 0.0
    for quarter, arc in enumerate((FRONT, RIGHT, REAR, LEFT)):
        if tubes.arcs & arc:
            ux, uy = direction(90.0 * quarter)
            x, y, width = x + ux, y + uy, width + 45.0
    if width == 180.0:
        return 0.0, width
    margin = degrees(asin(SALVO_RADIUS / max(SALVO_RADIUS, tubes.range - SALVO_RADIUS)))
    return turn_between(0.0, heading_of(x, y)), max(0.0, int((width - margin) * 10.0) / 10.0)


def salvoes(ship: Ship, command: Launch) -> list[Marker]:
    """The markers that the command would put on the ship's base, as yet without ids."""
    strength = salvo_strength(ship)
    split = command.split
    if split is None:
        return [_salvo(ship, command.bearing, strength)]
    return [_salvo(ship, command.bearing, strength - split.strength), _salvo(ship, split.bearing, split.strength)]


def in_lane(battle: Battle, salvo: Marker) -> list[Piece]:
    return [contact[1] for contact in contacts(battle, salvo, run_of(salvo))]


def launch_option(battle: Battle, ship: Ship) -> LaunchOption | None:
    if why_no_torpedoes(ship) is not None:
        return None
    centre, spread = launch_arc(ship)
    strength = salvo_strength(ship)
    for part in (0.0, 0.5, -0.5, 1.0, -1.0):
        bearing = centre + spread * part
        if not _aimed_at_own_hulk(battle, _salvo(ship, bearing, strength)):
            speed = ship.profile.tubes[0].range
            return LaunchOption(ship.id, strength, speed, centre, spread, bearing, strength > LARGEST_WHOLE_SALVO)
    return None


def launch_options(battle: Battle, side: str) -> list[Option]:
    options = [launch_option(battle, ship) for ship in battle.fleet(side)]
    return [option for option in options if option is not None]


def why_not_launch(battle: Battle, ship: Ship, command: Launch) -> Ban | None:
    ban = why_no_torpedoes(ship)
    if ban is not None:
        return ban
    centre, spread = launch_arc(ship)
    markers = salvoes(ship, command)
    for salvo in markers:
        if abs(turn_between(ship.heading + centre, salvo.heading)) > spread + TOLERANCE:
            return Ban("Torpedo Rules", f"The whole marker must end in arc: within {figure(spread)}° of its middle.")
        if _aimed_at_own_hulk(battle, salvo):
            return _AT_HULK
    return None if len(markers) == 1 else _why_not_split(battle, markers[0], markers[1])


def launch(battle: Battle, run: Run, ship: Ship, command: Launch) -> None:
    forbid(why_not_launch(battle, ship, command))
    battle.launching = True
    ship.loaded = False
    for salvo in salvoes(ship, command):
        salvo.id = battle.new_id("salvo")
        battle.ordnance.append(salvo)
        text = f"{ship.name} launches a strength {salvo.strength} torpedo salvo."
        run.tell("launch", text, ship.side, ship.id, salvo.id, [ship.at], salvo.strength)


def _salvo(ship: Ship, bearing: float, strength: int) -> Marker:
    salvo = Marker("", ship.side, "torpedoes", strength, ship.profile.tubes[0].range)
    salvo.place(ship.x, ship.y, ship.heading + bearing)
    salvo.launcher = ship.id
    return salvo


def _aimed_at_own_hulk(battle: Battle, salvo: Marker) -> bool:
    if not any(ship.hulk and ship.side == salvo.side for ship in battle.ships):
        return False
    met = in_lane(battle, salvo)
    first = met[0] if met else None
    return isinstance(first, Ship) and first.hulk and first.side == salvo.side


def _why_not_split(battle: Battle, first: Marker, second: Marker) -> Ban | None:
    rule = "Splitting Torpedo Salvoes"
    if first.strength + second.strength <= LARGEST_WHOLE_SALVO:
        return Ban(rule, f"Only a salvo stronger than {LARGEST_WHOLE_SALVO} can be split.")
    if min(first.strength, second.strength) < SMALLEST_PART:
        return Ban(rule, f"Each part needs a strength of at least {SMALLEST_PART}.")
    one, other = run_of(first).end(), run_of(second).end()
    if within(one[0] - other[0], one[1] - other[1], 2 * SALVO_RADIUS):
        return Ban(rule, "The two salvoes must go in different directions.")
    struck = in_lane(battle, first)
    if any(piece in struck for piece in in_lane(battle, second)):
        return Ban(rule, "The two salvoes cannot attack the same target.")
    return None
