"""Who wins Planetary Bombardment between captains, and what they do: `python -m benchmarks.bombardment`."""

from collections import Counter

from highorbit.bombardment.figures import FIGURES
from highorbit.bombardment.rules import new_game
from highorbit.bombardment.schema.state import SiegeSetup
from highorbit.bombardment.siege import size_of
from highorbit.bots.bombardment.captain import Captain
from highorbit.core.bot import Bot, step
from highorbit.lab.seeds import derive

GAMES = 200


def happenings(scale: str, seed: int) -> set[str]:
    game = new_game(SiegeSetup(scale, seed), record=False)
    bots: dict[str, Bot] = {side: Captain(derive(seed, side)) for side in "ab"}
    seen = set()
    before = game.state
    while step(game, bots):
        for section in game.state.sections():
            was = before.pieces.get(section.id, section)
            facts = {
                "scanning": not section.uncounted,
                "bombardment": before.phase == "fire" and section.hull < was.hull,
                "landings": size_of(section.boarders) > 0,
            }
            seen |= {fact for fact, holds in facts.items() if holds}
        before = game.state
    assert game.result is not None
    return seen | {f"won by {game.result.winner or 'nobody'}", game.result.verdict or "drawn"}


if __name__ == "__main__":
    for scale in FIGURES.scales:
        counts = Counter(fact for number in range(GAMES) for fact in happenings(scale, derive(0, number)))
        print(f"{scale}, of {GAMES} games: {', '.join(f'{fact} {count}' for fact, count in sorted(counts.items()))}")
