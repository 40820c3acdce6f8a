"""Whether a game's dice can be trusted, and how each side's fell against expectation."""

from collections.abc import Iterable
from hashlib import sha256
from math import sqrt
from typing import Any, TypeVar

from msgspec import Struct

from highorbit.core.dice import Dice
from highorbit.core.game import Game, start
from highorbit.core.run import Diverged
from highorbit.core.schema.errors import BadInput, Refused
from highorbit.core.schema.messages import Event, Roll

S = TypeVar("S")


class Luck(Struct):
    """`faces` counts the D6s. `spread` is the standard deviation of the successes around those `expected`."""

    faces: list[int]
    tests: int = 0
    successes: int = 0
    expected: float = 0.0
    spread: float = 0.0


class Verdict(Struct):
    """`checked` dice came from the stream, and the players `supplied` the others."""

    commitment: str
    checked: int
    supplied: int
    problems: list[str]


def commitment(dice: Dice) -> str:
    """Empty for a game with an open seed."""
    return sha256(dice.secret.encode()).hexdigest() if dice.secret else ""


def verify(game: Game[Any], promised: str | None = None) -> Verdict:
    """Checks each roll against the stream, then plays the game again to show that none was skipped or made up."""
    dice = game.ruleset.dice(game.state)
    if dice.secret and game.result is None:
        raise BadInput("the game is still running, and its dice stay secret until it ends")
    verdict = Verdict(commitment(dice), 0, 0, [])
    if promised is not None and promised.strip().lower() != verdict.commitment:
        verdict.problems.append("The secret is not the one that was committed to.")
    stream = Dice(dice.seed, dice.secret)
    for number, entry in enumerate(game.entries()):
        for roll in entry.event.rolls:
            if not roll.drawn:
                verdict.supplied += len(roll.dice)
                continue
            verdict.checked += len(roll.dice)
            where = f"entries[{number}]: the {roll.purpose} roll"
            if roll.drawn <= stream.rolled:
                verdict.problems.append(f"{where} uses dice of the stream again.")
            stream.rolled = roll.drawn - 1
            due = stream.roll(roll.purpose, len(roll.dice), roll.sides)
            if due != roll.dice:
                verdict.problems.append(f"{where} shows {roll.dice}, but the stream gives {due}.")
    if not verdict.problems and (difference := _first_difference(game)):
        verdict.problems.append(f"{difference} Either the game was altered, or another release played it.")
    return verdict


def _first_difference(game: Game[S]) -> str:
    rules, history = game.ruleset, game.history
    assert history is not None
    again = start(rules, rules.load(game.state, history.opening))
    rules.dice(again.state).typed_by = rules.dice(game.state).typed_by
    for number, played in enumerate(history.commands):
        try:
            again.attempt(played.seat, rules.read_command(played.command), played.answers.copy(), played.forced)
        except (Diverged, Refused, BadInput):
            return f"commands[{number}] cannot be played again."
        if again.question is not None:
            return f"commands[{number}] leaves a question unanswered."
    ours, theirs = (
        [roll for entry in each for roll in entry.event.rolls] for each in (again.entries(), history.entries)
    )
    return "" if ours == theirs else "Played again, the commands do not lead to the same rolls."


def luck(events: Iterable[Event], seats: list[str]) -> dict[str, Luck]:
    found = {seat: Luck([0] * 6) for seat in seats}
    variance = dict.fromkeys(seats, 0.0)
    for event in events:
        side = found.get(event.seat)
        if side is None:
            continue
        for roll in event.rolls:
            for die in roll.dice if roll.sides == 6 else []:
                side.faces[die - 1] += 1
            for passed, chance in _tests(roll):
                side.tests += 1
                side.successes += passed
                side.expected += chance
                variance[event.seat] += chance * (1 - chance)
    for seat, side in found.items():
        side.spread = sqrt(variance[seat])
    return found


def _tests(roll: Roll) -> list[tuple[bool, float]]:
    if roll.reading == "each":
        chance = min(1.0, max(0.0, (roll.sides + 1 - roll.need) / roll.sides))
        return [(die >= roll.need, chance) for die in roll.dice]
    if roll.reading == "at-most":
        return [(sum(roll.dice) <= roll.need, _at_most(len(roll.dice), roll.sides, roll.need))]
    return []


def _at_most(count: int, sides: int, total: int) -> float:
    if count == 0 or total < count:
        return float(total >= count)
    return sum(_at_most(count - 1, sides, total - face) for face in range(1, sides + 1)) / sides
