"""A hive fleet: which ships are worth a test for control, and closing to contact. Also keeping clear of one."""

from typing import Final

from highorbit.bots.specialists.boarding import boarding_gain
from highorbit.bots.specialists.specialist import Specialist
from highorbit.core.dice import Dice
from highorbit.core.geometry import NEVER
from highorbit.core.schema.messages import Command, Option, Question, Ready
from highorbit.core.track import Track
from highorbit.gothic.battle import Battle, other_side
from highorbit.gothic.helm import trace
from highorbit.gothic.modules.tyranids.contact import CLAWS, TENTACLES, working
from highorbit.gothic.modules.tyranids.hive_mind import HIVE_MIND, IMPERATIVE
from highorbit.gothic.modules.tyranids.instinct import CHARGE, FEED, SHY, STRIKE, instinct_of, prey_of
from highorbit.gothic.modules.tyranids.kinds import HIVE_SHIP, TYRANIDS
from highorbit.gothic.modules.tyranids.synapse import undecided_unit
from highorbit.gothic.phases.movement import hazards
from highorbit.gothic.pieces import Ship
from highorbit.gothic.plotting import plot
from highorbit.gothic.profile import FRONT
from highorbit.gothic.schema.movement import Move, MoveOption
from highorbit.gothic.schema.tyranids import FollowInstinct, LandBrood, SynapticControl
from highorbit.gothic.station_keeping import ghost_of

# The hits that a lunge must promise to be worth more than the ship's usual move.
_WORTH_A_LUNGE: Final = 0.7
_LEASH: Final = 25.0


class TyranidsSpecialist(Specialist):
    def first(self, view: Battle, seat: str, options: list[Option], dice: Dice) -> Command | None:
        if not view.setting.uses(TYRANIDS) and not view.setting.uses(HIVE_MIND):
            return None
        ready = [option.command for option in options if isinstance(option, Ready)]
        for command in ready:
            if isinstance(command, LandBrood):
                return command
        decision = _decision(view, ready)
        if decision is not None:
            return decision
        for option in options:
            if isinstance(option, MoveOption) and view.ship(option.ship).has(TYRANIDS):
                lunge = _lunge(view, view.ship(option.ship), option.maximum)
                if lunge is not None:
                    return lunge
        return None

    def answer(self, view: Battle, question: Question) -> str | None:
        if question.kind != IMPERATIVE:
            return None
        ship = view.ship(question.subject)
        prey = prey_of(view, ship)
        return "yes" if ship.has(HIVE_SHIP) and prey is not None and ship.range_to(prey) <= 45.0 else "no"

    def appraise(self, view: Battle, ghost: Ship, track: Track) -> float:
        """A bio-ship is at its best within 15 cm, so it closes, and its enemies keep out of its path."""
        value = 0.0
        if ghost.has(TYRANIDS):
            prey = None if ghost.crippled else prey_of(view, ghost)
            return (0.0 if prey is None else -0.01 * min(60.0, ghost.range_to(prey))) - _straying(view, ghost)
        for other in view.ships if view.setting.has_spores else []:
            if not other.profile.spores or other.side == ghost.side or not other.active or other.profile.escort:
                continue
            if other.range_to(ghost) <= other.profile.speed + 5.0 and other.arcs_to(ghost.x, ghost.y) & FRONT:
                value -= 0.6
        return value


def _straying(view: Battle, ghost: Ship) -> float:
    """What it costs to end so far from every hive ship that the next turn would be left to instinct."""
    gaps = [ghost.range_to(other) for other in view.fleet(ghost.side) if other.has(HIVE_SHIP)]
    return 0.0 if not gaps or ghost.has(HIVE_SHIP) else min(1.5, 0.08 * max(0.0, min(gaps) - _LEASH))


def _decision(view: Battle, ready: list[Command]) -> Command | None:
    """A hive ship tests until it fails, so the dearest ships whose instinct is of no use come first."""
    best: Command | None = None
    top = 0
    for command in ready:
        if isinstance(command, SynapticControl):
            unit = undecided_unit(view, view.ship(command.ship))
            worth: int = sum([ship.profile.points for ship in unit])
            if worth > top and not _instinct_serves(view, unit):
                best, top = command, worth
    if best is not None:
        return best
    instincts = [command for command in ready if isinstance(command, FollowInstinct) and command.ship]
    for choice in instincts:
        if choice.hold_off and view.ship(choice.ship).profile.escort:
            return choice
    return instincts[0] if instincts else None


def _instinct_serves(view: Battle, unit: list[Ship]) -> bool:
    ship = unit[0]
    instinct, prey = instinct_of(view, unit), prey_of(view, ship)
    if ship.crippled or instinct is SHY:
        return False
    if view.setting.scenario.id == "planetary-assault" and ship.side == "a":
        return instinct is FEED and ship.profile.escort
    if instinct is STRIKE:
        # On Lock On it cannot turn, so it must not be about to swim past.
        return prey is not None and ship.range_to(prey) > ship.profile.speed
    return instinct is CHARGE and prey is not None and boarding_gain(view, ship, prey) > 0.0


def _lunge(view: Battle, ship: Ship, reach: float) -> Move | None:
    if ship.role or (ship.profile.escort and not working(ship, CLAWS) and not working(ship, TENTACLES)):
        return None
    best: Move | None = None
    top = _WORTH_A_LUNGE
    for enemy in view.fleet(other_side(ship.side)):
        if ship.range_to(enemy) <= reach + ship.radius + enemy.radius:
            move = plot(view, ship, enemy.x, enemy.y)
            track, ghost = trace(ship, move.path), ghost_of(ship, move)
            gain = max(0.0, boarding_gain(view, ghost, enemy)) if ghost.touches(enemy) else 0.0
            gain -= sum([hazard.danger for hazard in hazards(view, ship, track)], 0.0)
            if gain > top and view.setting.surface(ship.x).exit(track) == NEVER:
                best, top = move, gain
    return best
