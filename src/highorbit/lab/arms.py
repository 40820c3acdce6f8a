"""What each game of a job is: its arm, its set-up and its seed. That depends on nothing but the job and the number."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import msgspec
from msgspec.structs import replace

from highorbit.bots.roster import make_bot
from highorbit.core.documents import convert
from highorbit.core.names import slug
from highorbit.core.schema.errors import BadInput
from highorbit.fleets.generate import stock_fleet
from highorbit.fleets.legality import fleet_list_of
from highorbit.fleets.stock import default_fleets
from highorbit.gothic.modules.advantage_cards import hands
from highorbit.gothic.modules.advantage_cards.deck import RULE as CARDS
from highorbit.gothic.registry import find_rule, find_scenario
from highorbit.gothic.rules import new_game
from highorbit.gothic.schema.setup import Setup
from highorbit.gothic.schema.terms import Side
from highorbit.lab.forces import LARGEST_SIZE, cost, reduced, reinforced, size_needed, sized
from highorbit.lab.schema import BreakEven, Change, Comparison, Job, Match
from highorbit.lab.seeds import derive
from highorbit.lab.setups import NOT_BY_POINTS, SIDES, factions_of, find_faction, rules_and_options

_NO_DEAL = {hands.DEALING: "bought", "cards-bought-a": "0", "cards-bought-b": "0"}
_SMALLEST_BUDGET = 60
_ANY_FLEET = ("skirmish", "fleet-engagement", "the-raiders", "surprise-attack", "blockade-run")


@dataclass(frozen=True)
class Arm:
    """With a `budget`, each game has other stock ships than those in `setup`."""

    label: str
    setup: Setup
    budget: int = 0


def check(job: Job) -> list[Arm]:
    """The job's arms. Raises BadInput, which names the field, if any of them cannot be played."""
    convert(msgspec.to_builtins(job), type(job))
    if job.setup.secret:
        raise BadInput("setup.secret: the lab's games take their dice from the seed, so leave it out")
    with _within("bots: "):
        for name in job.bots:
            make_bot(name, 0)
    with _within("setup."):
        base = sized(job.setup, size_needed(job.setup))
        new_game(base, record=False)
    if isinstance(job, Match):
        return [Arm("Match", base)]
    return _compared(base, job.change) if isinstance(job, Comparison) else _budgets(job)


def setup_of(job: Job, arms: list[Arm], number: int) -> Setup:
    """The arms of a comparison share their seeds. Those of a search do not, since its fit takes them as independent."""
    turn, place = divmod(number, len(arms))
    if not isinstance(job, BreakEven):
        return replace(arms[place].setup, seed=derive(job.setup.seed, turn))
    seed = derive(job.setup.seed, turn, place)
    return replace(_with_budget(job, arms[place].budget, derive(seed, "fleet")), seed=seed)


def other(side: Side) -> Side:
    return "b" if side == "a" else "a"


def _compared(base: Setup, change: Change) -> list[Arm]:
    with _within("change."):
        changed = _changed(base, change)
        if changed == base:
            raise BadInput("nothing would be different, since the set-up is like that already")
        # Both arms get the larger size, so that the change is all that differs.
        size = size_needed(changed)
        base, changed = sized(base, size), sized(changed, size)
        new_game(changed, record=False)
    return [Arm("Without", base), Arm("With", changed)]


def _changed(base: Setup, change: Change) -> Setup:
    scenario = find_scenario(base.scenario)
    fleets = base.fleets | change.fleets
    for side, points in change.points.items():
        if side not in fleets:
            raise BadInput(f"points: {scenario.name} deals its own forces")
        if points:
            fleet = fleets[side]
            fleets[side] = reinforced(fleet, points, scenario.most_ships) if points > 0 else reduced(fleet, -points)
    if not all(slug(card) for cards in change.cards.values() for card in cards):
        raise BadInput("cards: a card's name has a letter or a digit")
    given = {hands.GIVEN[side]: " ".join(map(slug, cards)) for side, cards in change.cards.items() if cards}
    added, asked = rules_and_options(scenario, change.rules, change.options | given)
    had = [find_rule(name).id for name in base.rules]
    wants_dealing = CARDS in had + [find_rule(name).id for name in change.rules] or hands.DEALING in asked
    options = base.options | (_NO_DEAL if given and not wants_dealing else {}) | asked
    rules = base.rules + [rule for rule in added if rule not in had]
    return replace(base, fleets=fleets, rules=rules, options=options)


def _budgets(job: BreakEven) -> list[Arm]:
    scenario = find_scenario(job.setup.scenario)
    if scenario.dealt_factions:
        raise BadInput(f"setup.scenario: {scenario.name} deals its own forces, so it has no points to vary")
    if scenario.id in NOT_BY_POINTS:
        raise BadInput(f"setup.scenario: {scenario.name} does not choose its forces by points; use Skirmish")
    if job.faction:
        find_faction(job.faction, "faction")
    enemy = cost(job.setup.fleets[other(job.side)])
    kept = cost(job.setup.fleets[job.side]) if job.keep else 0
    low = job.low or max(_SMALLEST_BUDGET, enemy // 2 - kept)
    high = job.high or min(LARGEST_SIZE, max(2 * low, 2 * enemy - kept))
    if high - low < job.steps:
        raise BadInput(f"high: it must be well above the lowest budget, which is {low}")
    # Evenly spaced in the logarithm of the whole fleet's points, as the curve is.
    ratio = (kept + high) / (kept + low)
    arms = []
    for step in range(job.steps):
        budget = round((kept + low) * ratio ** (step / (job.steps - 1))) - kept
        with _within(f"at a budget of {budget:,}, "):
            arms.append(Arm(f"{'+' if job.keep else ''}{budget:,} points", _with_budget(job, budget, 0), budget))
            new_game(arms[-1].setup, record=False)
    return arms


def _with_budget(job: BreakEven, budget: int, seed: int) -> Setup:
    own, scenario = job.setup.fleets[job.side], find_scenario(job.setup.scenario)
    faction, size = job.faction or fleet_list_of(own).id, 0
    if job.keep:
        fleet = reinforced(own, budget, scenario.most_ships, faction, seed)
    elif scenario.id in _ANY_FLEET:
        fleet = stock_fleet(faction, budget, seed, most_ships=scenario.most_ships)
    else:
        # These need transports, forts or roles, which only the scenario's default forces have.
        place = SIDES.index(job.side)
        size = bisect_left(range(LARGEST_SIZE), budget, key=lambda size: scenario.budgets(size)[place])
        factions = factions_of(job.setup.fleets) | {job.side: faction}
        fleet = default_fleets(scenario.id, size, (factions["a"], factions["b"]), job.setup.rules)[job.side]
    setup = replace(job.setup, fleets=job.setup.fleets | {job.side: fleet})
    needed = size_needed(setup)
    return sized(setup, needed and max(needed, size))


@contextmanager
def _within(prefix: str) -> Iterator[None]:
    """A prefix that ends in a dot joins the field that the message starts with, if there is one."""
    try:
        yield
    except BadInput as error:
        if prefix.endswith(".") and not re.match(r"\S+: ", str(error)):
            prefix = f"{prefix[:-1]}: "
        raise BadInput(f"{prefix}{error}") from None
