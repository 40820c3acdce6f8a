"""The odds of a position's commands. Its answers to questions count, and its scripted dice do not."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from msgspec.structs import replace

from highorbit.core.chance import at_least, mixed, thinned
from highorbit.core.names import slug
from highorbit.core.schema.errors import BadInput, Refused
from highorbit.core.schema.messages import Answer
from highorbit.gothic.allocation import stand_alone, victims_of
from highorbit.gothic.damage import BRACE_NEED, save_chance
from highorbit.gothic.gunz import are_independent
from highorbit.gothic.leadership import command_modifiers, pass_chance
from highorbit.gothic.odds import fire_odds
from highorbit.gothic.orders import may_brace
from highorbit.gothic.pieces import Ship
from highorbit.gothic.positions import outcome, play_commands, position_game
from highorbit.gothic.schema.shooting import Fire
from highorbit.gothic.schema.state import Position
from highorbit.gothic.words import ORDER_NAMES
from highorbit.lab.intervals import mean, proportion
from highorbit.lab.seeds import derive


@dataclass(frozen=True)
class ExactOdds:
    """`damage[n]` is the chance that n hits pass shields and brace.

    It allows for the chances of passing the `test` for target priority and the check to `brace`, where they arise.
    """

    ship: str
    target: str
    dice: int
    damage: list[float]
    test: float | None
    brace: float | None


@dataclass(frozen=True)
class ShipOdds:
    """`hits_lost[n]` is the share of samples in which the ship lost n hits."""

    hits_lost: list[float]
    states: dict[str, float]


@dataclass(frozen=True)
class ShipIntervals:
    """The 95% intervals of a ship's odds, and of the `mean` of the hits that it lost."""

    hits_lost: list[tuple[float, float]]
    states: dict[str, tuple[float, float]]
    mean: tuple[float, float]


@dataclass(frozen=True)
class SampledOdds:
    """`stopped` counts the samples that ended early at a command made illegal, and `refusal` is the first such."""

    samples: int
    stopped: int
    refusal: str | None
    ships: dict[str, ShipOdds]
    intervals: dict[str, ShipIntervals]


def exact_odds(position: Position) -> ExactOdds | None:
    """None unless the commands are one shot, perhaps with the target's answer to whether it braces."""
    match position.commands:
        case [Fire() as shot]:
            answer = None
        case [Fire() as shot, Answer(choice=choice)] if slug(choice) in ("yes", "no"):
            answer = slug(choice)
        case _:
            return None
    battle = position_game(replace(position, dice={}), record=False).state
    try:
        odds = fire_odds(battle, shot)
    except Refused as refusal:
        raise Refused(refusal.rule, f"{refusal.reason} (commands[0])") from None
    victims = victims_of(odds.volleys)
    # Bracing, critical hits and explosions change which ship of a squadron the later hits fall on.
    if len(victims) > 1 and (answer == "yes" or not stand_alone(victims)):
        return None
    if not are_independent(odds.volleys):
        return None
    damage, brace = odds.damage, None
    if answer is not None:
        target = battle.piece(shot.target)
        if not isinstance(target, Ship) or not may_brace(battle, target, shot.ship):
            return None
        if answer == "yes":
            modifiers = command_modifiers(battle, target, "brace-for-impact")
            brace = pass_chance(battle, target, modifiers, check=ORDER_NAMES["brace-for-impact"])
            # Bracing replaces any lesser save, which the odds already allow for.
            kept = (1.0 - at_least(BRACE_NEED)) / (1.0 - save_chance(target))
            damage = mixed(thinned(damage, kept), brace, damage, 1.0 - brace)
    return ExactOdds(shot.ship, shot.target, odds.dice, damage, odds.test, brace)


def sampled_odds(
    position: Position, samples: int, seed: int = 0, progress: Callable[[int], None] = lambda done: None
) -> SampledOdds:
    """Plays the commands many times. If no sample can play them all, the position is at fault and is refused."""
    if not position.commands:
        raise BadInput("commands: there are none to give the odds of")
    position = replace(position, dice={})
    hits = {ship.id: ship.hits for ship in position_game(position, record=False).state.ships}
    lost = {ship: Counter[int]() for ship in hits}
    states = {ship: Counter[str]() for ship in hits}
    stopped = 0
    first_refusal: Refused | None = None
    for number in range(samples):
        game = position_game(replace(position, seed=derive(seed, number)), record=False)
        try:
            play_commands(game, position.commands)
        except Refused as refusal:
            stopped += 1
            first_refusal = first_refusal or refusal
            # A refused answer leaves its question open.
            play_commands(game, [])
        after = outcome(game)["ships"]
        for ship, before in hits.items():
            lost[ship][before - after[ship]["hits"]] += 1
            states[ship][after[ship]["state"]] += 1
        progress(number + 1)
    if first_refusal is not None and stopped == samples:
        raise first_refusal
    odds = SampledOdds(samples, stopped, None if first_refusal is None else str(first_refusal), {}, {})
    for ship in hits:
        odds.ships[ship], odds.intervals[ship] = _ship_odds(lost[ship], states[ship], samples)
    return odds


def _ship_odds(lost: Counter[int], states: Counter[str], samples: int) -> tuple[ShipOdds, ShipIntervals]:
    losses = [proportion(lost[count], samples) for count in range(max(lost) + 1)]
    ends = {state: proportion(count, samples) for state, count in states.most_common()}
    average = mean(lost)
    odds = ShipOdds([share.value for share in losses], {state: share.value for state, share in ends.items()})
    return odds, ShipIntervals(
        [(share.low, share.high) for share in losses],
        {state: (share.low, share.high) for state, share in ends.items()},
        (max(min(0.0, *lost), average.low), average.high),
    )
