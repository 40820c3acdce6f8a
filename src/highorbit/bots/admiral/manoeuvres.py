"""The orders and moves that the admiral considers, and what each is worth whatever the rest of the fleet does."""

from typing import Final

from highorbit.bots.admiral.forces import Force, Pose, pose_of, salvo_hits
from highorbit.bots.admiral.foresight import Forecast
from highorbit.bots.admiral.garrison import coming_about, is_left_behind
from highorbit.bots.admiral.grappling import boarding_worth, may_board, ways_alongside
from highorbit.bots.admiral.weights import Weights
from highorbit.bots.captain.objective import Goal
from highorbit.bots.captain.steering import on_order
from highorbit.bots.specialists.boarding import BoardingSpecialist
from highorbit.bots.specialists.roster import APPRAISERS
from highorbit.core.dice import Dice
from highorbit.core.geometry import NEVER, clamp, length
from highorbit.core.track import Track
from highorbit.gothic import blast
from highorbit.gothic.battle import Battle
from highorbit.gothic.chapters.boarding import alongside
from highorbit.gothic.gunnery import UNDER_WAY, why_no_line
from highorbit.gothic.helm import may_be_slowed, move_option, trace, why_not_path
from highorbit.gothic.phases.launching import salvo_strength
from highorbit.gothic.phases.movement import hazards
from highorbit.gothic.pieces import Ship
from highorbit.gothic.plotting import fitted, swung
from highorbit.gothic.profile import FRONT
from highorbit.gothic.schema.movement import MoveOption, Step

# What a second target in an arc adds, as the guns can fire at only one.
_SAME_ARC: Final = 0.35
_VARIATIONS: Final = 6
_LOADED: Final = 0.45


class Manoeuvre:
    """`fire` is the hits that it scores this turn and `threat` those that it may suffer, both by the enemy's index."""

    def __init__(self, order: str, path: list[Step], pose: Pose, foes: int) -> None:
        self.order = order
        self.path = path
        self.pose = pose
        self.own_value = 0.0
        # The ship that it boards instead of firing.
        self.boards = ""
        self.forecast: Forecast | None = None
        self.fire: list[tuple[int, float]] = []
        # What its torpedoes are worth if no friend is in their lane, which ends at `mark`.
        self.salvo = 0.0
        self.mark = pose
        self.exposed = 1.0
        self.worst = [0.0] * foes
        self.threat = [0.0] * foes
        # How strongly it draws each enemy's fire away from its friends.
        self.lure = [0.0] * foes
        # Totals over the replies that it has been weighed against.
        self.replies = 0
        self.suffered = [0.0] * foes
        self.outlook = 0.0
        self.value = 0.0


def manoeuvres(
    view: Battle, force: Force, order: str, foes: list[Force], goal: Goal | None, weights: Weights
) -> list[Manoeuvre]:
    """The moves on a new order, or with none those of the ship as it is. None of them leaves the table."""
    trial = on_order(view, view.ship(force.lead.id), order)
    option = move_option(view, trial)
    paths = _paths(option)
    opened = swung(view, trial, paths[::2])
    closed = [fitted(view, trial, [*path, path[0]]) for path in opened[:-1] if path and path[0].free]
    closing = ways_alongside(view, trial, option.maximum) if may_board(force.ships) and option.turns else []
    return _along(view, force, trial, paths + opened + closed + closing, foes, goal, weights)


def variations(
    view: Battle, force: Force, best: Manoeuvre, foes: list[Force], goal: Goal | None, weights: Weights, dice: Dice
) -> list[Manoeuvre]:
    """Moves a little longer or shorter than one that is good, or that turn a little more or less, sooner or later."""
    ship = view.ship(force.lead.id)
    trial = on_order(view, ship, "" if best.order == ship.order else best.order)
    option = move_option(view, trial)
    turns = [step.turn for step in best.path if step.turn]
    if len(turns) > 1 or any(step.free for step in best.path) or option.minimum == option.maximum:
        return []
    whole, first = sum([step.ahead for step in best.path], 0.0), best.path[0].ahead if best.path else 0.0
    paths: list[list[Step]] = []
    for _ in range(_VARIATIONS if option.turns else 2):
        total = clamp(whole + dice.below(11) - 5, option.minimum, option.maximum)
        turn = clamp(sum(turns, 0.0) + 4 * dice.below(11) - 20, -option.turn, option.turn)
        run = clamp(first + dice.below(11) - 5, option.run_up, total)
        turning = option.turns and total >= option.run_up
        paths.append([Step(run), Step(turn=turn), Step(total - run)] if turning else [Step(total)])
    legal = [path for path in paths if why_not_path(view, trial, path) is None]
    return _along(view, force, trial, legal, foes, goal, weights)


def _along(
    view: Battle,
    force: Force,
    trial: Ship,
    paths: list[list[Step]],
    foes: list[Force],
    goal: Goal | None,
    weights: Weights,
) -> list[Manoeuvre]:
    ship = view.ship(trial.id)
    ghost, slowed, surface = trial.copy(), may_be_slowed(view, ship), view.setting.surface(ship.x)
    behind, boards = is_left_behind(view, ship), may_board(force.ships)
    found: list[Manoeuvre] = []
    for path in paths:
        legal = fitted(view, trial, path) if slowed else path
        track = trace(trial, legal)
        if surface.exit(track) < NEVER:
            continue
        x, y, heading = track.end()
        ghost.place(x, y, heading)
        ghost.moved = track.length
        value = _surroundings(view, ghost, track, boards) * len(force.ships)
        if goal is not None:
            value += goal.value(ghost) - (goal.pull * coming_about(ghost, goal) if behind else 0.0)
        if trial.order != ship.order:
            value -= weights.order_cost
        targets: list[Ship | None] = [None]
        if boards:
            targets += alongside(view, ghost)
        for target in targets:
            manoeuvre = Manoeuvre(trial.order, legal, pose_of(ghost), len(foes))
            manoeuvre.own_value = value
            if track.length < UNDER_WAY:
                manoeuvre.exposed = 1.8
            if target is None:
                _aim(view, force, ghost, foes, manoeuvre, weights)
            else:
                manoeuvre.boards = target.id
                manoeuvre.own_value += boarding_worth(view, ghost, target)
            found.append(manoeuvre)
    return found


def _paths(option: MoveOption) -> list[list[Step]]:
    least: float = option.minimum
    most: float = option.maximum
    run_up: float = option.run_up
    turn: float = min(90.0, option.turn)
    if least < UNDER_WAY < most:
        least = UNDER_WAY
    if option.turns > 1 and most >= 2 * run_up:
        # One turn needs no order.
        return [
            [Step(run_up), Step(turn=side), Step(run_up), Step(turn=side * part), Step(total - 2 * run_up)]
            for total in sorted({most, max(least, 2 * run_up)})
            for side in (turn, -turn)
            for part in (1.0, 0.5)
        ]
    totals = [most] if most <= least else [most, least] if most - least < 6.0 else [most, (least + most) / 2, least]
    paths: list[list[Step]] = [[Step(total)] if total > 0.0 else [] for total in totals]
    for total in totals:
        if option.turns == 0 or total < run_up:
            continue
        for side in (turn, -turn):
            paths.append([Step(run_up), Step(turn=side), Step(total - run_up)])
            if run_up > 0.0 or least > UNDER_WAY:
                paths.append([Step(run_up), Step(turn=side / 2), Step(total - run_up)])
            if total > run_up + 5.0 and not option.swerve:
                paths.append([Step(total), Step(turn=side)])
    return paths


def _surroundings(view: Battle, ghost: Ship, track: Track, boards: bool) -> float:
    value = -0.4 if blast.touches_any(view, ghost) else 0.0
    for specialist in APPRAISERS:
        if not (boards and isinstance(specialist, BoardingSpecialist)):
            value += specialist.appraise(view, ghost, track)
    for hazard in hazards(view, ghost, track):
        value -= 1.5 * hazard.danger
    return value


def _aim(view: Battle, force: Force, ghost: Ship, foes: list[Force], manoeuvre: Manoeuvre, weights: Weights) -> None:
    """Each arc fires at its closest enemy, or tries for a better target beyond it."""
    pose = manoeuvre.pose
    strength = 0
    if force.armed or (force.tubes and ghost.order == "reload-ordnance"):
        strength = sum([salvo_strength(ship) for ship in force.ships if ship.profile.tubes])
        manoeuvre.own_value += _LOADED if strength else 0.0
    seen: list[tuple[float, int]] = []
    for foe in foes:
        distance = length(foe.pose.x - pose.x, foe.pose.y - pose.y) - foe.spread
        if distance <= force.reach + 2.0 and why_no_line(view, ghost, foe.lead) is None:
            seen.append((distance, foe.index))
    seen.sort()
    arcs_used = 0
    shots: list[tuple[float, int, int]] = []
    for distance, index in seen:
        foe = foes[index]
        arc = ghost.arcs_to(foe.pose.x, foe.pose.y)
        if strength and arc & FRONT and distance <= 31.0:
            hits = salvo_hits(strength, foe.lead, foe.lead.arcs_to(pose.x, pose.y))
            salvo = weights.torpedoes * foe.damage(hits, 0.0) * (0.5 if foe.lead.profile.fragile else 1.0)
            if salvo > manoeuvre.salvo:
                manoeuvre.salvo, manoeuvre.mark = salvo, foe.pose
        hits = force.hits_on(pose, foe, foe.pose, False) * pose.fire * (force.picks_target if arc & arcs_used else 1.0)
        shots.append((hits * (0.8 if blast.in_line(view, ghost, foe.lead) else 1.0), index, arc))
        arcs_used |= arc
    shots.sort(reverse=True)
    other = 0.15 + 0.85 * force.second_broadside
    arcs_used = 0
    for shot in shots:
        share = 1.0 if not arcs_used else _SAME_ARC if shot[2] & arcs_used else other
        manoeuvre.fire.append((shot[1], shot[0] * share))
        arcs_used |= shot[2]
