"""Prints a hash of each of many seeded games. A change made for speed must leave every line as it is.

python -m benchmarks.digest [--seeds 2] [--turns 8] [WORD ...] > before.txt

A hash covers every option offered, question asked and command chosen, and the final state with its dice. The first
game of each battle also keeps a history, and its hash covers the log. Words pick the lines that hold them all.
"""

import argparse
from collections.abc import Iterator
from hashlib import blake2b

from highorbit.bots.roster import make_bot
from highorbit.core.bot import Bot, drive
from highorbit.core.schema.messages import Command, Option, Question
from highorbit.gothic.battle import SIDES, Battle
from highorbit.gothic.registry import OPTIONAL_RULES, find_scenario, scenarios
from highorbit.gothic.rules import new_game
from highorbit.gothic.schema.setup import Setup
from highorbit.lab.seeds import derive
from highorbit.lab.setups import make_setup

PAIRINGS = [("Eldar", "Orks"), ("Tyranids", "Space Marines"), ("Dark Eldar", "Imperial")]
POINTS = 750


class Witness(Bot[Battle]):
    """Plays as another bot does, and notes all that passes."""

    def __init__(self, bot: Bot[Battle], notes: list[object]) -> None:
        self.bot = bot
        self.notes = notes

    def decide(self, view: Battle, seat: str, options: list[Option]) -> Command:
        command = self.bot.decide(view, seat, options)
        self.notes.append((options, command))
        return command

    def answer(self, view: Battle, question: Question) -> str:
        choice = self.bot.answer(view, question)
        self.notes.append((question, choice))
        return choice

    def borrows(self) -> bool:
        return self.bot.borrows()


def battles(turns: int) -> Iterator[tuple[str, Setup]]:
    limit = {"turn-limit": str(turns)}
    for scenario in scenarios().values():
        yield scenario.id, make_setup(scenario, {}, None, {}, [], {} if scenario.dealt_factions else limit)
    engagement = find_scenario("fleet-engagement")
    for first, second in PAIRINGS:
        yield f"{first} against {second}", make_setup(engagement, {}, POINTS, {"a": first, "b": second}, [], limit)
    yield "every rule", make_setup(find_scenario("skirmish"), {}, None, {}, [rule.id for rule in OPTIONAL_RULES], limit)


def digest(setup: Setup, bot: str, record: bool) -> str:
    notes: list[object] = []
    game = new_game(setup, record)
    commands = drive(game, {side: Witness(make_bot(bot, derive(setup.seed, side)), notes) for side in SIDES})
    notes += [game.ruleset.dump(game.state), game.entries()]
    return f"{blake2b(repr(notes).encode(), digest_size=8).hexdigest()} {commands:5}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("words", nargs="*", metavar="WORD")
    parser.add_argument("--seeds", type=int, default=2)
    parser.add_argument("--turns", type=int, default=8)
    arguments = parser.parse_args()
    for name, setup in battles(arguments.turns):
        for bot in ("random", "captain"):
            for seed in range(arguments.seeds):
                label = f"{name}, {bot}, seed {seed}"
                if all(word.lower() in label.lower() for word in arguments.words):
                    setup.seed = seed
                    print(digest(setup, bot, seed == 0), label, flush=True)


if __name__ == "__main__":
    main()
