"""What a fleet's plan is worth: its fire now, the enemy's reply, and the fire that it sets up for the turn after."""

from typing import Final

from highorbit.bots.admiral.forces import Force, Pose
from highorbit.bots.admiral.foresight import Forecast, Foresight, can_foresee, is_ashore
from highorbit.bots.admiral.garrison import holds_a_world, is_last_stand
from highorbit.bots.admiral.manoeuvres import Manoeuvre
from highorbit.bots.admiral.weights import Weights
from highorbit.core.geometry import NEVER, crosses, length
from highorbit.gothic.battle import Battle, other_side
from highorbit.gothic.sequence import score
from highorbit.gothic.set_up_options import game_length
from highorbit.gothic.surface import is_low_orbit

# Where each enemy stands after its move, by its index, or None if it is gone.
Reply = list[Pose | None]

# The share of a hit that passes shields, for fire that is too far ahead to be added up by target.
_PASSES: Final = 0.7
_CORNERED: Final = -8.0
_LANE: Final = 4.0
_BERTH: Final = 5.0
_IN_COMPANY: Final = 18.0
# After this turn a battle without a limit is dragging, and it takes ever more risks to finish it.
_PATIENCE: Final = 9
_CLOSING_TURNS: Final = 3
# How many of a force's choices get a forecast, which costs more than all the rest of their weighing.
_FORESEEN: Final = 24


class Evaluation:
    """`plan` holds a manoeuvre for each of `own`."""

    def __init__(self, view: Battle, own: list[Force], foes: list[Force], weights: Weights) -> None:
        self.view = view
        self.own = own
        self.foes = foes
        self.weights = weights
        self.plan: list[Manoeuvre] = []
        self.last_turn = view.turn == game_length(view)
        self.unanswered = self.last_turn and view.side != view.first_side
        self.nerve = 1.0 + 0.15 * max(0, view.turn - _PATIENCE)
        if is_last_stand(view, view.side):
            self.nerve *= 3.0
        if holds_a_world(view, view.side):
            self.nerve *= 1.3
        if 0 <= game_length(view) - view.turn < _CLOSING_TURNS:
            # A lead is worth guarding now, and a fleet that is behind has little more to lose.
            self.nerve *= 0.7 if score(view, view.side) > score(view, other_side(view.side)) else 1.5
        self.caution = 0.0 if self.unanswered else weights.caution / self.nerve
        self.approach = weights.approach * self.nerve
        self._answers = [foe.next_poses(foe.pose, foe.braced) for foe in foes]
        foreseen = weights.foresight > 0.0 and not self.unanswered and can_foresee(own, foes)
        self.foresight = Foresight(view, own, foes) if foreseen else None

    def fear_the_worst(self, force: Force, manoeuvre: Manoeuvre) -> None:
        """Finds what each enemy could do to it, by moving as suits that best."""
        pose = manoeuvre.pose
        for foe in self.foes:
            if length(foe.pose.x - pose.x, foe.pose.y - pose.y) <= foe.reach + foe.speed:
                worst = 0.0
                for answer in self._answers[foe.index]:
                    hits = foe.hits_on(answer, force, pose, foe.armed) * answer.fire
                    if hits > worst and not foe.is_screened(answer, pose):
                        worst = hits
                manoeuvre.worst[foe.index] = worst
        self._blend(manoeuvre)

    def weigh_against(self, force: Force, manoeuvre: Manoeuvre, reply: Reply) -> None:
        pose = manoeuvre.pose
        near: list[tuple[Force, Pose]] = []
        gap, facing = NEVER, 1.0
        for foe in self.foes:
            there = reply[foe.index]
            if there is None or is_low_orbit(there.x) != is_low_orbit(pose.x):
                continue
            dx, dy = there.x - pose.x, there.y - pose.y
            distance = max(1.0, length(dx, dy))
            if distance <= max(foe.reach, force.reach) + force.speed:
                near.append((foe, there))
                if not foe.is_screened(there, pose):
                    manoeuvre.suffered[foe.index] += foe.hits_on(there, force, pose, foe.armed) * there.fire
            if distance < gap:
                gap, facing = distance, (dx * pose.ux + dy * pose.uy) / distance
        manoeuvre.replies += 1
        self._blend(manoeuvre)
        if self.last_turn:
            return
        armed = (force.armed or (force.tubes and manoeuvre.order == "reload-ordnance")) and not manoeuvre.salvo
        manoeuvre.outlook += self._next_turn(force, pose, near, armed)
        if gap < NEVER and not force.lead.crippled:
            # Facing away costs about the moves that it takes to come round.
            way = gap + force.speed * (1.0 - facing) - min(force.reach, 45.0)
            manoeuvre.outlook -= self.approach * max(0.0, way)

    def rank(self, slot: int, choices: list[Manoeuvre]) -> None:
        """Values each choice for one force, with the others keeping to the plan, and sorts the best first."""
        force, count = self.own[slot], len(self.foes)
        others = [each for index, each in enumerate(self.plan) if index != slot]
        dealt, lures = [0.0] * count, [1e-6] * count
        for other in others:
            for index, hits in other.fire:
                dealt[index] += hits
            for index in range(count):
                lures[index] += other.lure[index]
        stakes = self._stakes(slot, lures)
        for choice in choices:
            value = choice.own_value + choice.outlook / max(1, choice.replies) + self._company(choice, others)
            for index, hits in choice.fire:
                foe = self.foes[index]
                value += foe.damage(dealt[index] + hits, foe.shields_now) - foe.damage(dealt[index], foe.shields_now)
            taken = loss = 0.0
            for index in range(count):
                drawn = lures[index] + choice.lure[index]
                taken += choice.threat[index] * (0.15 + 0.85 * choice.lure[index] / drawn)
                loss += stakes[index] / drawn
            choice.value = value - self.caution * (loss + force.damage(taken, force.shields))
        choices.sort(key=lambda choice: -choice.value)
        if self.foresight is not None and choices and choices[0].replies:
            self._look_further(self.foresight, slot, choices)

    def _look_further(self, foresight: Foresight, slot: int, choices: list[Manoeuvre]) -> None:
        """Adds the forecast to the likeliest choices. The rest are taken to have the worst of those."""
        others = [index for index in range(len(self.plan)) if index != slot and not is_ashore(self.own[index])]
        sums = foresight.among([self._forecast(foresight, index, self.plan[index]) for index in others])
        leads = [foresight.lead(self._forecast(foresight, slot, each), sums) for each in choices[:_FORESEEN]]
        worst = min(leads)
        for index, lead in enumerate(leads):
            choices[index].value += self.weights.foresight * (lead - worst)
        choices.sort(key=lambda choice: -choice.value)

    def _forecast(self, foresight: Foresight, slot: int, manoeuvre: Manoeuvre) -> Forecast:
        if manoeuvre.forecast is None:
            manoeuvre.forecast = foresight.forecast(self.own[slot], manoeuvre.pose)
        return manoeuvre.forecast

    def _blend(self, manoeuvre: Manoeuvre) -> None:
        pessimism = self.weights.pessimism if manoeuvre.replies else 1.0
        pose = manoeuvre.pose
        for foe in self.foes:
            likely = manoeuvre.suffered[foe.index] / max(1, manoeuvre.replies)
            threat = (pessimism * manoeuvre.worst[foe.index] + (1.0 - pessimism) * likely) * manoeuvre.exposed
            manoeuvre.threat[foe.index] = threat
            if threat > 0.0:
                ahead = self._answers[foe.index][0]
                manoeuvre.lure[foe.index] = threat * threat / (5.0 + length(ahead.x - pose.x, ahead.y - pose.y))
            else:
                manoeuvre.lure[foe.index] = 0.0

    def _stakes(self, slot: int, lures: list[float]) -> list[float]:
        """By enemy, the harm that it would do to the other forces, times their pull on its fire."""
        count = len(self.foes)
        stakes = [0.0] * count
        mine = self.plan[slot]
        for other, planned in enumerate(self.plan):
            if other == slot:
                continue
            force, taken = self.own[other], 0.0
            for index in range(count):
                taken += planned.threat[index] * planned.lure[index] / (lures[index] + mine.lure[index])
            rate = force.damage(taken + 0.5, force.shields) - force.damage(max(0.0, taken - 0.5), force.shields)
            for index in range(count):
                stakes[index] += 0.85 * rate * planned.threat[index] * planned.lure[index]
        return stakes

    def _company(self, choice: Manoeuvre, others: list[Manoeuvre]) -> float:
        """Keeps the fleet together, but out of each other's blast markers and torpedo lanes."""
        pose, salvo = choice.pose, choice.salvo
        value = apart = 0.0
        friends = 0
        for other in others:
            distance = length(other.pose.x - pose.x, other.pose.y - pose.y)
            if distance < _BERTH:
                value -= 0.5
            if salvo and _in_lane(choice, other.pose):
                salvo = 0.0
            if other.salvo and _in_lane(other, pose):
                value -= other.salvo
            if is_low_orbit(other.pose.x) == is_low_orbit(pose.x):
                apart += max(0.0, distance - _IN_COMPANY)
                friends += 1
        return value + salvo - (0.0 if self.last_turn else self.weights.cohesion * apart / max(1, friends))

    def _next_turn(self, force: Force, pose: Pose, near: list[tuple[Force, Pose]], armed: bool) -> float:
        surface = self.view.setting.surface(pose.x)
        room = 1.6 * force.lead.profile.run_up
        best = _CORNERED
        for after in force.next_poses(pose, False):
            if not surface.holds(after.x, after.y):
                continue
            most = total = taken = 0.0
            for foe, there in near:
                value = force.hits_on(after, foe, there, armed) * foe.worth
                hits = foe.hits_on(there, force, after, False)
                if value + hits > 0.0 and not force.is_screened(after, there):
                    most, total, taken = max(most, value), total + value, taken + hits
            dealt = (most + 0.25 * min(most, total - most)) * after.fire
            risk = self.weights.later_caution * self.caution * force.worth * taken / (1.0 + 0.1 * taken)
            value = self.weights.outlook * _PASSES * (dealt - risk)
            if not surface.holds(after.x + after.ux * room, after.y + after.uy * room):
                value -= 1.5
            best = max(best, value)
        return best


def _in_lane(firer: Manoeuvre, friend: Pose) -> bool:
    """A salvo runs on past its mark."""
    x, y = firer.pose.x, firer.pose.y
    dx, dy = firer.mark.x - x, firer.mark.y - y
    scale = 35.0 / max(1.0, length(dx, dy))
    return crosses(friend.x - x, friend.y - y, dx * scale, dy * scale, _LANE)
