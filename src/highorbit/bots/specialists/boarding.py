"""Ramming, boarding, teleport attacks and disengaging."""

from typing import Final

from highorbit.bots.captain.clouds import is_becalmed
from highorbit.bots.captain.objective import stays_to_the_end
from highorbit.bots.captain.withdrawal import quits_while_ahead, strength
from highorbit.bots.specialists.menu import Menu
from highorbit.bots.specialists.specialist import Specialist, enemies_within, ready_of_kind
from highorbit.core.dice import Dice
from highorbit.core.schema.messages import Command, Option, Question
from highorbit.core.track import Track
from highorbit.gothic.battle import Battle, other_side
from highorbit.gothic.boarding_action import margins
from highorbit.gothic.chapters.boarding import alongside, boarders_of
from highorbit.gothic.chapters.disengaging import is_leaderless, makes_for_the_edge
from highorbit.gothic.chapters.ramming import collision_ahead, contact_after, in_the_way, test_dice
from highorbit.gothic.helm import speed
from highorbit.gothic.holofields import pierce_chance
from highorbit.gothic.leadership import pass_chance
from highorbit.gothic.orders import all_ahead_full_dice
from highorbit.gothic.pieces import Ship
from highorbit.gothic.scenarios.exterminatus import EXTERMINATOR
from highorbit.gothic.schema.boarding import DeclareBoarding, Disengage, Teleport
from highorbit.gothic.schema.commands import GiveOrder
from highorbit.gothic.set_up_options import game_length

# The damage that a healthy cruiser's guns would do instead, at point-blank range.
_BROADSIDE: Final = 2.0
# After this many turns of a battle without a limit, nothing more is going to happen.
_STALEMATE: Final = 24


class BoardingSpecialist(Specialist):
    def first(self, view: Battle, seat: str, options: list[Option], dice: Dice) -> Command | None:
        return self.first_from(view, seat, Menu(options), dice)

    def first_from(self, view: Battle, seat: str, menu: Menu, dice: Dice) -> Command | None:
        enemies: list[Ship] | None = None
        # A global is looked up each time that it is read.
        order, teleport, boarding = GiveOrder, Teleport, DeclareBoarding
        for command in menu.ready:
            if type(command) is order:
                ship = view.ship(command.ship) if command.order == "all-ahead-full" else None
                if ship is not None and not ship.squadron and not ship.role:
                    enemies = view.fleet(other_side(ship.side)) if enemies is None else enemies
                    if _would_ram(view, ship, enemies):
                        return command
            elif type(command) is teleport or (
                type(command) is boarding
                and boarding_gain(view, view.ship(command.ship), view.ship(command.target)) > 0.0
            ):
                return command
        return None

    def last(self, view: Battle, seat: str, options: list[Option], dice: Dice) -> Command | None:
        commands = ready_of_kind(options, Disengage)
        free = any(not stays_to_the_end(view, view.ship(command.ship)) for command in commands)
        quitting, beaten = free and quits_while_ahead(view, seat), free and _is_beaten(view, seat)
        for command in commands:
            if _should_leave(view, view.ship(command.ship), quitting, beaten):
                return command
        return None

    def answer(self, view: Battle, question: Question) -> str | None:
        if question.kind != "ram":
            return None
        ship = view.ship(question.subject)
        best, most = "no", 0.3
        for choice in question.choices[1:]:
            gain = ram_gain(view, ship, view.ship(choice.id.removeprefix("ram-")))
            if gain > most:
                best, most = choice.id, gain
        return best

    def appraise(self, view: Battle, ghost: Ship, track: Track) -> float:
        return self.appraise_among(view, ghost, track, view.ships)

    def minds(self, view: Battle, ship: Ship, most: float) -> list[Ship]:
        return enemies_within(view, ship, most + ship.radius)

    def appraise_among(self, view: Battle, ghost: Ship, track: Track, ships: list[Ship]) -> float:
        gain = 0.0
        if any(ghost.touches(other) for other in ships):
            for target in alongside(view, ghost):
                gain = max(gain, boarding_gain(view, ghost, target))
        if view.terrain.interference and is_leaderless(view, ghost) and makes_for_the_edge(view, ghost, track):
            # The burst will pass, and this spares it the test to disengage.
            gain += _BROADSIDE
        return gain


def _would_ram(view: Battle, ship: Ship, enemies: list[Ship]) -> bool:
    # Two centimetres for each die is all but certain.
    reach = speed(view, ship) + 2.0 * all_ahead_full_dice(view, ship)
    for enemy in enemies:
        dx, dy = enemy.x - ship.x, enemy.y - ship.y
        if abs(dx * ship.uy - dy * ship.ux) < ship.radius + enemy.radius + 1.0 and contact_after(ship, enemy) <= reach:
            return any(ram_gain(view, ship, victim) > _BROADSIDE * 0.75 for victim in in_the_way(view, ship, reach))
    return False


def _hit_worth(ship: Ship) -> float:
    """In cruiser hits, of about 22 points each."""
    return max(1.0, ship.profile.points / ship.profile.hits / 22.0)


def ram_gain(view: Battle, ship: Ship, target: Ship) -> float:
    collision = collision_ahead(ship, target)
    dealt = min(collision.dealt, float(target.hits)) * _hit_worth(target)
    taken = collision.taken * _hit_worth(ship) * (3.0 if collision.taken * 2 > ship.hits else 1.0)
    if ship.profile.data.ram_dice:
        # A ship that is built for it can lose no more than itself.
        taken = min(collision.taken, float(ship.hits)) * _hit_worth(ship)
    return (dealt - taken) * pass_chance(view, ship, [], test_dice(ship, target))


def boarding_gain(view: Battle, ship: Ship, target: Ship) -> float:
    if ship.role:
        return 0.0
    outcomes = margins(view, [ship, *boarders_of(view, target)], target)
    total = 0.0
    for margin in outcomes:
        # The loser usually suffers a critical hit as well.
        total += min(margin + 0.5, target.hits + 1.0) if margin > 0 else margin - 1.0
    return total / len(outcomes) * pierce_chance(target) - (1.0 if ship.crippled else _BROADSIDE)


def _should_leave(view: Battle, ship: Ship, quitting: bool, beaten: bool) -> bool:
    """Its fleet may be `quitting` while it is ahead, or `beaten`."""
    turns = game_length(view)
    # An Exterminator may be very slow, and loses the battle by leaving.
    on_its_way = ship.role == EXTERMINATOR and not is_becalmed(view, ship)
    if turns == 0 and view.turn > (2 * _STALEMATE if on_its_way else _STALEMATE):
        return True
    if stays_to_the_end(view, ship) or view.turn == turns:
        return False
    if quitting:
        return True
    if ship.crippled and ship.hits * 4 <= ship.profile.hits:
        return any(ship.range_to(enemy) <= enemy.profile.reach + 25.0 for enemy in view.fleet(other_side(ship.side)))
    return beaten


def _is_beaten(view: Battle, side: str) -> bool:
    own = [each for each in view.ships if each.side == side]
    started: int = sum([each.profile.points for each in own])
    left = strength(own)
    return left < 0.4 * started and left < 0.4 * strength([each for each in view.ships if each.side != side])
