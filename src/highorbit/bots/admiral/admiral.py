"""Searches for the fleet's moves, and leaves to the captain and its specialists whatever it does not search."""

from highorbit.bots.admiral.budget import NODES
from highorbit.bots.admiral.forming import close_line, closest_order, escorts_astern, one_block
from highorbit.bots.admiral.garrison import can_wait, holds_a_world, improved, without
from highorbit.bots.admiral.grappling import is_tempting, may_board
from highorbit.bots.admiral.guesses import imagined
from highorbit.bots.admiral.prudence import fights_on, should_leave, worth_a_reroll, worth_bracing
from highorbit.bots.admiral.search import Search, specialists_first
from highorbit.bots.admiral.silos import best_buy, silo_launch, without_silos
from highorbit.bots.admiral.sorties import redirected
from highorbit.bots.admiral.targets import concentrated, ships_first
from highorbit.bots.admiral.weights import TUNED, Weights
from highorbit.bots.captain.captain import Captain
from highorbit.bots.specialists.specialist import ready_of_kind
from highorbit.core.bot import OWN_STREAM, Bot
from highorbit.core.dice import Dice
from highorbit.core.game import Game
from highorbit.core.schema.errors import Refused
from highorbit.core.schema.messages import Command, Option, Question, Ready
from highorbit.gothic.battle import Battle
from highorbit.gothic.formation import members
from highorbit.gothic.rules import RULES
from highorbit.gothic.schema.boarding import DeclareBoarding, Disengage
from highorbit.gothic.schema.commands import EndPhase
from highorbit.gothic.schema.movement import MoveOption
from highorbit.gothic.schema.shooting import FireOption
from highorbit.gothic.stragglers import in_formation


class Admiral(Bot[Battle]):
    """`nodes` and `seconds` are its `Budget`. Without `seconds`, the same seed plays the same game."""

    def __init__(self, seed: int, nodes: int = NODES, seconds: float = 0.0, weights: Weights = TUNED) -> None:
        self.captain = Captain(seed)
        self.dice = Dice(seed ^ (OWN_STREAM >> 1))
        self.nodes = nodes
        self.seconds = seconds
        self.weights = weights
        self.search: Search | None = None

    def decide(self, view: Battle, seat: str, options: list[Option]) -> Command:
        formed = one_block(view, options) or close_line(view, seat, options) or escorts_astern(view, options)
        return formed or best_buy(view, seat, options) or improved(view, self._wish(view, seat, options))

    def _wish(self, view: Battle, seat: str, options: list[Option]) -> Command:
        if view.phase != "movement" or view.side != seat:
            self.search = None
        for boarding in ready_of_kind(options, DeclareBoarding) if view.phase == "movement" else []:
            if self._boards(view, boarding):
                return boarding
        options = [option for option in options if not self._declines(option)] or options
        if view.phase == "movement" and view.side == seat and any(isinstance(option, MoveOption) for option in options):
            command = specialists_first(view, seat, options, self.dice)
            if command is not None:
                return in_formation(view, command)
            command = self._search(view, seat).command(view, options, True)
            if command is not None:
                return command
        offered = options
        if view.phase == "shooting":
            options = without_silos(view, ships_first(view, concentrated(view, options, can_wait(view, seat))))
        elif view.phase == "movement":
            options = [option for option in options if not _gives_up(view, option)] or options
        wish = self._at_the_warships(view, seat, options) or self.captain.decide(view, seat, options)
        if view.phase == "ordnance" and holds_a_world(view, seat):
            return redirected(view, wish, can_wait(view, seat))
        if isinstance(wish, EndPhase) and view.phase == "shooting":
            return silo_launch(view, offered) or wish
        if isinstance(wish, EndPhase):
            for option in options:
                leave = option.command if isinstance(option, Ready) else None
                if isinstance(leave, Disengage) and should_leave(view, view.ship(leave.ship)):
                    return leave
        return wish

    def answer(self, view: Battle, question: Question) -> str:
        if question.kind == "set-up":
            return closest_order(question)
        if question.kind == "first-turn" and view.setting.scenario.id == "fleet-engagement":
            # There is no last turn to have the last word in, and long guns reach from the first move.
            return "first"
        if question.kind in ("reroll-order", "reroll-test") and not worth_a_reroll(view, view.ship(question.subject)):
            return "no"
        if question.kind == "brace":
            ship = view.ship(question.subject)
            if not ship.quadrants and not ship.profile.sails and not ship.profile.stationary:
                return "yes" if worth_bracing(view, ship, question.stake, self.weights) else "no"
        return self.captain.answer(view, question)

    def _boards(self, view: Battle, boarding: DeclareBoarding) -> bool:
        if self.search is not None:
            return self.search.wants(boarding) is True
        # A hint is asked of a new admiral, which did not plan the move.
        ship = view.ship(boarding.ship)
        return may_board(members(view, ship)) and is_tempting(view, ship, view.ship(boarding.target))

    def _declines(self, option: Option) -> bool:
        command = option.command if isinstance(option, Ready) else None
        return isinstance(command, DeclareBoarding) and self.search is not None and self.search.wants(command) is False

    def _at_the_warships(self, view: Battle, seat: str, options: list[Option]) -> Command | None:
        """What the captain would do if the ships that can wait were not there, provided that the rules allow it."""
        spared = can_wait(view, seat) if view.phase in ("shooting", "ordnance") else []
        if not spared:
            return None
        rest = [option for option in options if not (isinstance(option, FireOption) and option.target in spared)]
        if not rest:
            return None
        try:
            command = self.captain.decide(without(view, spared), seat, rest)
            Game(RULES, imagined(view, seat, self.dice)).play(seat, command)
        except Refused:
            return None
        return command

    def _search(self, view: Battle, seat: str) -> Search:
        search = self.search
        if search is None or search.view.turn != view.turn or search.side != seat:
            search = self.search = Search(view, seat, self.weights, self.dice)
            search.think(self.nodes, self.seconds)
        return search


def _gives_up(view: Battle, option: Option) -> bool:
    command = option.command if isinstance(option, Ready) else None
    return isinstance(command, Disengage) and fights_on(view, view.ship(command.ship))
