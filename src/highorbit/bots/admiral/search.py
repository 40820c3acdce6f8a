"""Plans a Movement Phase. It plays its plan out on the engine, sees how the enemy answers, and plans again."""

from typing import Final

from highorbit.bots.admiral.budget import Budget
from highorbit.bots.admiral.evaluation import Evaluation, Reply
from highorbit.bots.admiral.forces import Force, Pose, pose_of
from highorbit.bots.admiral.garrison import can_wait, is_last_stand, is_left_behind
from highorbit.bots.admiral.grappling import may_board
from highorbit.bots.admiral.guesses import imagined
from highorbit.bots.admiral.manoeuvres import Manoeuvre, manoeuvres, variations
from highorbit.bots.admiral.stations import is_searched, squadron_move, station_of
from highorbit.bots.admiral.weights import Weights
from highorbit.bots.captain.captain import Captain
from highorbit.bots.specialists.roster import SPECIALISTS
from highorbit.core.bot import Bot, step
from highorbit.core.dice import Dice
from highorbit.core.game import Game
from highorbit.core.geometry import NEVER
from highorbit.core.schema.errors import Refused
from highorbit.core.schema.messages import Command, Option, Ready
from highorbit.gothic.battle import SIDES, Battle, other_side
from highorbit.gothic.formation import members, units
from highorbit.gothic.leadership import command_modifiers, pass_chance
from highorbit.gothic.orders import ORDERS, why_not_order
from highorbit.gothic.rules import RULES
from highorbit.gothic.scenarios.victory import value
from highorbit.gothic.schema.boarding import DeclareBoarding
from highorbit.gothic.schema.commands import GiveOrder
from highorbit.gothic.schema.movement import MoveOption

_SHORTLIST: Final = 10
# It keeps this many moves without an order, in case the check fails.
_FALLBACKS: Final = 3
_MOST_REPLIES: Final = 12
# The nodes kept back, for each force, to vary its best manoeuvres.
_REFINING: Final = 18
_LONGEST_LINE: Final = 2000


class Search:
    """`choices` holds, for each force, the manoeuvres still in the running. A force with none is the captain's."""

    def __init__(self, view: Battle, side: str, weights: Weights, dice: Dice) -> None:
        self.view = view
        self.side = side
        self.weights = weights
        self.dice = dice
        self.own = [Force(view, ships, index) for index, ships in enumerate(units(view, side))]
        for force in self.own:
            force.worth *= weights.escorts if force.lead.profile.escort else 1.0
        spared = can_wait(view, side)
        enemies = [ships for ships in units(view, other_side(side)) if any(ship.id not in spared for ship in ships)]
        self.foes = [Force(view, ships, index) for index, ships in enumerate(enemies)]
        self.evaluation = Evaluation(view, self.own, self.foes, weights)
        self.choices: list[list[Manoeuvre]] = [[] for _ in self.own]
        self.replies: list[Reply] = []

    def think(self, nodes: int, seconds: float) -> None:
        searched = [force for force in self.own if is_searched(self.view, force)]
        budget = Budget(nodes, seconds, len(searched), value(self.view.fleet(self.side)))
        self.evaluation.plan = [self._holding_course(force) for force in self.own]
        for force in searched:
            # The other half of the time is for weighing what has been found.
            if budget.is_late(0.5):
                break
            for order in self._orders(force):
                found = self._manoeuvres(self.view, force, order)
                self.choices[force.index] += found
                budget.spend(len(found))
        self._agree()
        while searched and len(self.replies) < _MOST_REPLIES and not budget.is_spent(_REFINING * len(searched)):
            reply = None if self.evaluation.unanswered else self._play_out(budget)
            if reply is None:
                break
            self._consider(reply, budget)
        if not self.replies:
            self._consider([foe.next_poses(foe.pose, foe.braced)[0] for foe in self.foes], budget)
        self._refine(searched, budget)

    def wants(self, boarding: DeclareBoarding) -> bool | None:
        """None if the ship's move was not searched."""
        for force in self.own:
            if force.lead.id == boarding.ship and self.choices[force.index] and may_board(force.ships):
                return self.evaluation.plan[force.index].boards == boarding.target
        return None

    def command(self, view: Battle, options: list[Option], rethink: bool) -> Command | None:
        """The plan's next command. A failed check ends the fleet's orders, so sure and gainful ones come first."""
        movable = {option.ship for option in options if isinstance(option, MoveOption)}
        ready = [option.command for option in options if isinstance(option, Ready)]
        offered = [(each.ship, str(each.order)) for each in ready if isinstance(each, GiveOrder)]
        best: tuple[Force, list[Manoeuvre]] | None = None
        most = -NEVER
        for force in self.own:
            if not self.choices[force.index] or force.lead.id not in movable:
                continue
            lead = view.ship(force.lead.id)
            if [ship.id for ship in members(view, lead)] != [ship.id for ship in force.ships]:
                continue
            held = [each for each in self.choices[force.index] if each.order == lead.order]
            if rethink and (not held or lead.order == "all-ahead-full"):
                # It is on an order that was not in the plan, or now knows what its engines have rolled.
                held = self._manoeuvres(view, force, "")
            if held:
                open_to_it = held + [each for each in self.choices[force.index] if (lead.id, each.order) in offered]
                gain = max([each.value for each in open_to_it]) - max([each.value for each in held])
                if gain > 0.0 and rethink:
                    chance = pass_chance(view, lead, command_modifiers(view, lead, "lock-on"))
                    gain *= chance / (1.02 - chance)
                if gain > most:
                    best, most = (force, open_to_it), gain
        if best is None:
            return None
        force, open_to_it = best
        if rethink:
            self.evaluation.rank(force.index, open_to_it)
            self.evaluation.plan[force.index] = open_to_it[0]
        lead, choice = view.ship(force.lead.id), max(open_to_it, key=lambda each: each.value)
        for order in ORDERS:
            if order == choice.order and order != lead.order:
                return GiveOrder(lead.id, order)
        return squadron_move(view, lead, choice.path)

    def _orders(self, force: Force) -> list[str]:
        ship = force.lead
        gap = min([ship.range_to(foe.lead) for foe in self.foes], default=NEVER)
        wanted: list[str] = []
        if gap <= force.reach + force.speed:
            wanted.append("lock-on")
        if any(not each.craft_loaded or (each.profile.tubes and not each.loaded) for each in force.ships):
            wanted.append("reload-ordnance")
        wanted.append("all-ahead-full")
        if not ship.profile.escort:
            wanted += ["come-to-new-heading", "burn-retros"]
        # Another ship may be in the middle of its order, which bars this one only for now.
        later = self.view.copy()
        later.acting_ship = ""
        return [""] + [order for order in wanted if why_not_order(later, later.ship(ship.id), order) is None]

    def _manoeuvres(self, view: Battle, force: Force, order: str) -> list[Manoeuvre]:
        return self._weighed(
            force, manoeuvres(view, force, order, self.foes, station_of(view, force.lead), self.weights)
        )

    def _refine(self, searched: list[Force], budget: Budget) -> None:
        """The fan is coarse, and ranges and arcs have sharp edges."""
        for force in searched:
            choices = self.choices[force.index]
            if not choices or budget.is_late():
                continue
            goal = station_of(self.view, force.lead)
            fallback = [each for each in choices[2:] if each.order == force.lead.order][:1]
            for best in choices[:2] + fallback:
                found = variations(self.view, force, best, self.foes, goal, self.weights, self.dice)
                choices += self._weighed(force, found)
                budget.spend(len(found))
            self.evaluation.rank(force.index, choices)
            self.evaluation.plan[force.index] = choices[0]

    def _weighed(self, force: Force, found: list[Manoeuvre]) -> list[Manoeuvre]:
        for manoeuvre in found:
            self.evaluation.fear_the_worst(force, manoeuvre)
            for reply in self.replies:
                self.evaluation.weigh_against(force, manoeuvre, reply)
        return found

    def _holding_course(self, force: Force) -> Manoeuvre:
        at, run = force.pose, 0.0 if force.lead.has_moved else 0.75 * force.speed
        manoeuvre = Manoeuvre("", [], Pose(at.x + at.ux * run, at.y + at.uy * run, at.ux, at.uy, 1.0), len(self.foes))
        self.evaluation.fear_the_worst(force, manoeuvre)
        return manoeuvre

    def _agree(self) -> None:
        """Each force in turn takes its best manoeuvre, given the others'."""
        for slot, choices in enumerate(self.choices):
            if choices:
                self.evaluation.rank(slot, choices)
                self.evaluation.plan[slot] = choices[0]

    def _consider(self, reply: Reply, budget: Budget) -> None:
        """Weighs every choice against one more reply, and drops the worse half."""
        self.replies.append(reply)
        for force in self.own:
            if len(self.replies) > 1 and budget.is_late():
                return
            choices = self.choices[force.index]
            for choice in choices:
                self.evaluation.weigh_against(force, choice, reply)
            budget.spend(len(choices))
        self._agree()
        for force in self.own:
            choices = self.choices[force.index]
            kept = max(_SHORTLIST, len(choices) // 2)
            fallbacks = [each for each in choices if each.order == force.lead.order][:_FALLBACKS]
            self.choices[force.index] = choices[:kept] + [each for each in choices[kept:] if each in fallbacks]

    def _play_out(self, budget: Budget) -> Reply | None:
        """The rest of this turn and the enemy's moves, with the captain standing in for the enemy."""
        game = Game(RULES, imagined(self.view, self.side, self.dice))
        captain = Captain(self.dice.below(1 << 30))
        bots: dict[str, Bot[Battle]] = dict.fromkeys(SIDES, captain)
        game.responders = dict.fromkeys(SIDES, captain.answer)
        try:
            for _ in range(_LONGEST_LINE):
                state = game.state
                if state.result is not None or (state.side != self.side and state.phase != "movement"):
                    break
                if budget.is_late():
                    return None
                command: Command | None = None
                if state.phase == "movement" and state.side == self.side and game.waiting() == [self.side]:
                    options = game.options(self.side)
                    command = specialists_first(state, self.side, options, self.dice)
                    command = command or self.command(state, options, False)
                if command is None:
                    step(game, bots)
                else:
                    game.play(self.side, command)
                budget.spend(1)
        except Refused:
            # A guess at what is hidden can make a position that the rules would not have allowed.
            return None
        return [_whereabouts(game.state, foe) for foe in self.foes]


def specialists_first(view: Battle, seat: str, options: list[Option], dice: Dice) -> Command | None:
    for specialist in SPECIALISTS:
        command = specialist.first(view, seat, options, dice)
        if command is not None and not _delays_a_rescue(view, command):
            return command
    return None


def _delays_a_rescue(view: Battle, command: Command) -> bool:
    """A carrier that reloads every turn can never use an order to hurry back to its world."""
    if not isinstance(command, GiveOrder) or command.order != "reload-ordnance":
        return False
    ship = view.ship(command.ship)
    return is_last_stand(view, ship.side) and is_left_behind(view, ship)


def _whereabouts(state: Battle, foe: Force) -> Pose | None:
    ids = [ship.id for ship in foe.ships]
    left = [ship for ship in state.ships if ship.active and ship.id in ids]
    if not left:
        return None
    ship = next((each for each in left if each.id == foe.lead.id), left[0])
    pose = pose_of(ship)
    pose.fire *= len(left) / len(ids) * (0.5 if ship.crippled and not foe.lead.crippled else 1.0)
    return pose
