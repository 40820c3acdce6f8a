"""A decision's options, sorted by kind once, as a large battle offers a thousand and most specialists want a few."""

from highorbit.core.schema.messages import Command, Option, Ready
from highorbit.gothic.schema.boarding import Disengage
from highorbit.gothic.schema.commands import GiveOrder
from highorbit.gothic.schema.movement import MoveOption
from highorbit.gothic.schema.shooting import FireOption


class Menu:
    """`ready` holds the commands of `Ready` options. `unusual` is all but the shots, moves and special orders.

    `rare` also leaves out disengaging, which is offered to every ship.
    """

    def __init__(self, options: list[Option]) -> None:
        shots: list[FireOption] = []
        moves: list[MoveOption] = []
        commands: list[Command] = []
        unusual: list[Option] = []
        rare: list[Option] = []
        # A global is looked up each time that it is read.
        shot, move, ready, order, leave = FireOption, MoveOption, Ready, GiveOrder, Disengage
        for option in options:
            if type(option) is shot:
                shots.append(option)
            elif type(option) is ready:
                command: Command = option.command
                commands.append(command)
                if type(command) is not order:
                    unusual.append(option)
                    if type(command) is not leave:
                        rare.append(option)
            elif type(option) is move:
                moves.append(option)
            else:
                unusual.append(option)
                rare.append(option)
        self.options = options
        self.shots = shots
        self.moves = moves
        self.ready = commands
        self.unusual = unusual
        self.rare = rare
