"""A tiny game with secrets and simultaneous seats, for testing the core without Battlefleet Gothic."""

from copy import deepcopy

from highorbit.core.dice import Dice, restore_dice
from highorbit.core.documents import convert, plain
from highorbit.core.game import start
from highorbit.core.ruleset import Ruleset
from highorbit.core.schema.errors import Refused
from highorbit.core.schema.messages import Choice, Command, Question, Ready, Result
from highorbit.core.schema.record import DiceRecord

SEATS = ["a", "b"]
YES_NO = [Choice("yes", "Yes"), Choice("no", "No")]


class Hide(Command, tag="hide"):
    """Writes down a number in secret."""

    number: int


class Show(Command, tag="show"):
    pass


class Walk(Command, tag="walk"):
    """Scores one, without dice."""


class Haggle(Command, tag="haggle"):
    """Scores two if the other seat agrees, without dice."""


class Attack(Command, tag="attack"):
    """Scores a die, unless the other seat dodges. The attacker may then add a second."""


class Stop(Command, tag="stop"):
    pass


class Toy(Ruleset):
    """Both seats act until each has stopped. A seat with ten points can only stop."""

    def name(self):
        return "toy"

    def seats(self, state):
        return SEATS

    def waiting(self, state):
        return [seat for seat in SEATS if seat not in state["stopped"]]

    def options(self, state, seat):
        return [Ready(Stop())] if state["score"][seat] >= 10 else [Ready(Walk()), Ready(Attack()), Ready(Stop())]

    def begin(self, state, run):
        run.tell("begin", "The game begins.")

    def play(self, state, run, seat, command):
        other = "b" if seat == "a" else "a"
        if isinstance(command, Hide):
            state["hidden"][seat] = command.number
            if command.number < 0:
                raise Refused("Hiding", "The number cannot be negative.")
            run.tell("hide", f"You write {command.number}.", audience=[seat])
        elif isinstance(command, Show):
            state["score"][seat] += state["hidden"].pop(seat)
            run.tell("show", "The number is shown.", reveals=True)
        elif isinstance(command, Walk):
            state["score"][seat] += 1
            run.tell("walk", "A step.")
        elif isinstance(command, Haggle):
            if run.ask(Question(other, "haggle", "", "Agree?", YES_NO, "no", "yes")) == "yes":
                state["score"][seat] += 2
        elif isinstance(command, Attack):
            self.attack(state, run, seat, other)
        else:
            state["stopped"].append(seat)

    def attack(self, state, run, seat, other):
        die = run.total("attack", 1)
        state["score"][seat] += die
        run.tell("attack", f"An attack of {die}.")
        if run.ask(Question(other, "dodge", seat, "Dodge?", YES_NO, "no", "yes", float(die))) == "yes":
            state["score"][seat] -= die
            run.tell("dodge", "It is dodged.")
        if run.ask(Question(seat, "again", "", "Again?", YES_NO, "no", "yes")) == "yes":
            state["score"][seat] += run.total("attack", 1)
            run.tell("attack", "A second attack.")

    def audience(self, state, seat, command):
        return [seat] if isinstance(command, Hide) else None

    def result(self, state):
        score = state["score"]
        return None if self.waiting(state) else Result(max(score, key=score.get), score, "Both have stopped.")

    def dice(self, state):
        return state["dice"]

    def copy(self, state):
        return {key: value.copy() for key, value in state.items()}

    def view(self, state, seat):
        hidden = {owner: number for owner, number in state["hidden"].items() if owner == seat}
        return {**self.copy(state), "hidden": hidden, "dice": Dice()}

    def dump_setup(self, state):
        return {}

    def dump(self, state):
        return plain({**state, "dice": state["dice"].record()})

    def load_setup(self, setup):
        return {}

    def load(self, like, document):
        return {**deepcopy(document), "dice": restore_dice(convert(document["dice"], DiceRecord))}

    def read_command(self, document):
        return convert(document, Hide | Show | Walk | Haggle | Attack | Stop)


def toy_game(*attacks, record=True):
    dice = Dice(1, "", {"attack": list(attacks)})
    return start(Toy(), {"score": {"a": 0, "b": 0}, "hidden": {}, "stopped": [], "dice": dice}, record)


def kinds(game, seat):
    return [event.kind for event in game.events(seat) if event.text]
