"""Dark Eldar boarders, and slavetaking."""

from typing import Final

from highorbit.core.names import slug
from highorbit.core.run import Run
from highorbit.core.schema.messages import Choice, Modifier, Question
from highorbit.gothic.battle import SIDES, Battle, other_side
from highorbit.gothic.chapters.boarding import GRAPPLED
from highorbit.gothic.damage import lose_hits
from highorbit.gothic.hit_and_run import saves_raid
from highorbit.gothic.hooks import Module
from highorbit.gothic.modules.colossi.counters import check_counters, counter, set_counter
from highorbit.gothic.pieces import Piece, Ship
from highorbit.gothic.schema.table import ScoreLine
from highorbit.gothic.words import count

SLAVERS: Final = "slavers"
RAID_SLAVES: Final = 10
# An escort is lost when it has given up this many victory points.
_EMPTIED: Final = 30
# With the side that took them, a ship's counter of the victory points for its crew.
_TAKEN: Final = "slaves-taken-by-"
_INHUMAN: Final = ("tyranids", "necrons")
_FRENZY: Final = Modifier(1, "Dark Eldar frenzy")
_SPENT_FRENZY: Final = Modifier(-1, "Dark Eldar frenzy spent")
_RAIDERS: Final = Modifier(1, "Dark Eldar raiders")


class Slavers(Module):
    def __init__(self) -> None:
        summary = (
            "+1 in the first round of a boarding action and −1 after it. +1 to its hit-and-run attacks, each of which "
            f"may take slaves for {RAID_SLAVES} victory points instead."
        )
        super().__init__(SLAVERS, "Slavers", summary)

    def check(self, battle: Battle) -> None:
        for ship in battle.ships:
            check_counters(ship, {_TAKEN + side: 100_000 for side in SIDES})

    def boarding_modifiers(
        self, battle: Battle, ships: list[Ship], enemies: list[Ship], modifiers: list[Modifier]
    ) -> None:
        crews = [battle.whole(ship) for ship in ships if ship.has(SLAVERS)]
        if crews:
            modifiers.append(_SPENT_FRENZY if any(GRAPPLED in ship.notes for ship in crews) else _FRENZY)

    def raid_modifiers(self, battle: Battle, raider: Ship | None, target: Ship, modifiers: list[Modifier]) -> None:
        if raider is not None and raider.has(SLAVERS):
            modifiers.append(_RAIDERS)

    def diverts_raids(self, battle: Battle, run: Run, raider: Ship | None, target: Ship, attacks: int) -> int:
        if raider is None or not raider.has(SLAVERS):
            return attacks
        slavers = ask_for_slaves(battle, run, raider.side, target, attacks, RAID_SLAVES)
        for _ in range(slavers):
            take_slaves(battle, run, raider, target, RAID_SLAVES)
        return attacks - slavers if target.active else 0

    def other_losses(self, battle: Battle, side: str) -> list[ScoreLine]:
        key = _TAKEN + other_side(side)
        return [ScoreLine(ship.id, "crew enslaved", counter(ship, key)) for ship in battle.ships if key in ship.notes]


def is_inhuman(ship: Ship) -> bool:
    """Whether it is of a race that can be neither enslaved nor mimicked."""
    return slug(ship.profile.data.faction) in _INHUMAN


def slaves_lost(ship: Ship) -> int:
    """In victory points."""
    return sum([counter(ship, _TAKEN + side) for side in SIDES])


def ask_for_slaves(battle: Battle, run: Run, side: str, target: Ship, attacks: int, points: int) -> int:
    """How many of the attacks take slaves, each for that many victory points."""
    whole = battle.whole(target)
    if is_inhuman(whole) or not all(module.has_crew(battle, whole) for module in battle.setting.modules):
        return 0
    choices = [Choice("0", "Wreck the ship")]
    for number in range(1, attacks + 1):
        who = "Take slaves" if attacks == 1 else f"{number} for slaves"
        choices.append(Choice(str(number), f"{who} ({number * points} points)"))
    text = f"{count(attacks, 'raid')} on {target.name} may take slaves instead, for {points} victory points each."
    scores = _slaves_score(battle, whole, side)
    text += "" if scores else " This scenario does not count them."
    kills = target.profile.fragile and attacks * points + slaves_lost(whole) >= _EMPTIED
    if target.profile.fragile:
        text += f" It is lost once it has given up {_EMPTIED}."
    advice = attacks if kills or (scores and not target.profile.fragile) else 0
    return int(run.ask(Question(side, "slaves", target.id, text, choices, "0", str(advice))))


def take_slaves(battle: Battle, run: Run, source: Piece, target: Ship, points: int) -> None:
    if not target.active or saves_raid(battle, run, target, source):
        return
    whole, key = battle.whole(target), _TAKEN + source.side
    set_counter(whole, key, counter(whole, key) + points)
    text = f"Raiders take slaves from {target.name}, for {points} victory points."
    run.tell("raid", text, source.side, source.id, target.id)
    if target.profile.fragile and slaves_lost(whole) >= _EMPTIED:
        lose_hits(battle, run, target, target.hits, 0)


def _slaves_score(battle: Battle, target: Ship, side: str) -> bool:
    trial = battle.copy()
    trial.ship(target.id).note(_TAKEN + side, counter(target, _TAKEN + side) + 1)
    scenario = battle.setting.scenario
    return scenario.score(trial, side) != scenario.score(battle, side)
