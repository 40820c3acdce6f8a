"""Seeded random play of every ruleset, scenario and optional rule, checked against the engine's promises.

Each game is played whole without a history, which is fast. Short stretches of it, around each kind of thing that
happened, are then played again with a history and with every check at every step, so that a larger battle costs little
more. `HIGHORBIT_SOAK=50` plays fifty times as many seeds. A failure names its seed, and `HIGHORBIT_SEED=N` plays it.
"""

import os
import random
from contextlib import suppress
from dataclasses import dataclass
from functools import cache

import msgspec
import pytest

from highorbit.bombardment.schema.state import SiegeSetup
from highorbit.core.dice import Dice
from highorbit.core.documents import plain
from highorbit.core.game import Game
from highorbit.core.history import History
from highorbit.core.saves import open_game, save_game
from highorbit.core.schema.errors import BadInput, Refused
from highorbit.core.schema.messages import Answer, Command
from highorbit.fleets.stock import default_fleets
from highorbit.gothic.battle import Setting
from highorbit.gothic.profile import Profile
from highorbit.gothic.registry import optional_rules, scenarios
from highorbit.gothic.schema.setup import Setup
from tests.snapshots import DELETED, SCALARS, edited, fields, places, snapshot
from tests.subjects import BOMBARDMENT, GOTHIC, subject_of

# How often the captain decides, by seed. Random fleets seldom meet.
CAPTAINS_SHARE = (0.9, 0.5, 0.0)
SEEDS = range(len(CAPTAINS_SHARE) * int(os.environ.get("HIGHORBIT_SOAK", "1")))
if "HIGHORBIT_SEED" in os.environ:
    SEEDS = [int(os.environ["HIGHORBIT_SEED"])]
FACTIONS = [("Eldar", "Dark Eldar"), ("Tyranids", "Imperial")]
FACTION_POINTS = 400
COMMANDS_PER_SHIP = 500
# The stretches of a game times its ships, since each check costs in proportion to the ships.
EFFORT = 60
FEWEST_STRETCHES = 3
OPTIONS_TRIED = 6
EVENTS = {"batteries", "lances", "launch", "shields", "brace", "damage", "critical", "crippled", "hulk", "explosion"}
# These follow from other fields, so neither a copy nor the record needs to carry them.
DERIVED = {"Ship.radius", "Ship.ux", "Ship.uy", "Marker.radius", "Marker.ux", "Marker.uy", "Marker.name"}
# A quadrant is named by its place in its station.
DERIVED |= {"Ship.quadrant"}


def cases():
    rules = tuple(optional_rules())
    mixes = dict.fromkeys([*[(rule,) for rule in rules], rules])
    return [(scenario, ()) for scenario in scenarios()] + [("skirmish", mix) for mix in mixes if mix]


@dataclass
class Step:
    before: object
    seat: str
    command: Command
    answers: list
    after: object

    def kind(self, subject):
        was, now = subject.fates(self.before), subject.fates(self.after)
        changed = {fate[1:] for fate in now - was}
        asked = {question.kind for question, _ in self.answers}
        return type(self.command), self.before.phase, frozenset(changed), frozenset(asked)


@pytest.mark.parametrize(("scenario", "rules"), cases(), ids=["+".join([name, *rules]) for name, rules in cases()])
def test_random_play(scenario, rules):
    for seed in SEEDS:
        checked_game(scenario, rules, seed)


@pytest.mark.parametrize("factions", FACTIONS, ids="+".join)
def test_random_play_of_factions(factions):
    # One seed in three, which is the one that the captain and the novice share evenly.
    for seed in SEEDS[1::3] or SEEDS:
        checked_game("skirmish", (), seed, factions)


@pytest.mark.parametrize(("scale", "every"), [("short", 1), ("full", 4)])
def test_random_play_of_planetary_bombardment(scale, every):
    for seed in SEEDS[::every]:
        checked(BOMBARDMENT, SiegeSetup(scale, seed, "secret" * (seed % 2)), f"bombardment+{scale}")


def test_the_checks_reach_the_thick_of_battle():
    missing = EVENTS | {"(question)", "(undo)", "(refusal)", "result"}
    # The games above come first and cost nothing again. More are played only while something is missing.
    for seed in range(30):
        for scenario, rules in cases():
            missing -= checked_game(scenario, rules, seed)
            if not missing:
                return
    pytest.fail(f"no checked stretch had {sorted(missing)}")


@cache
def checked_game(scenario, rules, seed, factions=None):
    fleets = default_fleets(scenario, FACTION_POINTS if factions else None, factions, rules)
    setup = Setup(scenario, fleets, list(rules), seed, "secret" * (seed % 2))
    return checked(GOTHIC, setup, "+".join([scenario, *rules]))


def checked(subject, setup, name):
    """The kinds of event that the checks met."""
    try:
        chance = random.Random(setup.seed)
        steps = play_on_the_spot(subject, setup, chance)
        check_same_game_by_suspension(subject, setup, steps)
        busiest = max([step.after for step in steps], key=lambda state: len(subject.loose_pieces(state)))
        check_no_field_is_forgotten(subject.rules, busiest)
        met = check_stretch(subject.new_game(setup), steps[:2], steps, chance)
        for index in chosen_steps(subject, steps, chance):
            state = steps[index - 1].before.copy()
            game = Game(subject.rules, state, History(subject.rules.dump(state)))
            met |= check_stretch(game, steps[index - 1 : index + 1], steps, chance)
        return met
    except BaseException as error:
        error.add_note(f"{name} failed with HIGHORBIT_SEED={setup.seed}")
        raise


def play_on_the_spot(subject, setup, chance):
    game = subject.new_game(setup, record=False)
    captain, novice = subject.make_bot("captain", setup.seed), subject.make_bot("random", setup.seed)
    share = CAPTAINS_SHARE[setup.seed % len(CAPTAINS_SHARE)]
    answers, steps = [], []

    def bot():
        return captain if chance.random() < share else novice

    def respond(view, question):
        answers.append((question, bot().answer(view, question)))
        return answers[-1][1]

    game.responders = dict.fromkeys(game.seats(), respond)
    while game.result is None:
        assert len(steps) < COMMANDS_PER_SHIP * len(subject.ships(game.state)), "the game does not end"
        before, seat = game.state, chance.choice(game.waiting())
        command = bot().decide(game.view(seat), seat, game.options(seat))
        game.play(seat, command)
        steps.append(Step(before, seat, command, answers.copy(), game.state))
        answers.clear()
    assert game.waiting() == []
    return steps


def plays(step):
    return [(step.seat, step.command), *[(question.seat, Answer(choice)) for question, choice in step.answers]]


def check_same_game_by_suspension(subject, setup, steps):
    game = subject.new_game(setup, record=False)
    for step in steps:
        game.play(step.seat, step.command)
        for question, choice in step.answers:
            assert game.question == question
            game.play(question.seat, Answer(choice))
        assert game.question is None
    assert snapshot(game.state) == snapshot(steps[-1].after)


def chosen_steps(subject, steps, chance):
    """The last step, and one of each kind of step, the rarest kinds first but for a few taken at random."""
    kinds = {}
    for index in range(1, len(steps)):
        kinds.setdefault(steps[index].kind(subject), []).append(index)
    groups = sorted(kinds.values(), key=lambda group: (len(group), chance.random()))
    count = max(FEWEST_STRETCHES, EFFORT // len(subject.ships(steps[-1].after)))
    rare, common = groups[: count // 2], groups[count // 2 :]
    taken = rare + chance.sample(common, min(len(common), count - len(rare)))
    return sorted({len(steps) - 1, *[chance.choice(group) for group in taken]})


def check_stretch(game, stretch, steps, chance):
    """Plays a few steps with a history, beside a twin that is saved and opened again before each."""
    met = set()
    for step in stretch:
        before = snapshot(game.state)
        assert before == snapshot(step.before)
        for number, (seat, command) in enumerate(plays(step)):
            twin = reopened(game)
            if number < 2:
                check_moment(game, chance)
                met |= check_refusals(game, [command, chance.choice(steps).command], chance)
            earlier = game.state
            game.play(seat, command)
            twin.play(seat, command)
            assert snapshot(earlier) == before, "playing changed the state that it had copied"
            assert save_game(twin) == save_game(game)
            met |= check_undo(twin, step.seat, before)
            met |= {"(question)"} if game.question else set()
        assert snapshot(game.state) == snapshot(step.after)
    reopened(game)
    check_moment(game, chance)
    check_refusals(game, [subject_of(game).end_phase], chance)
    check_replay(game, chance.choice(game.seats()))
    return met | {entry.event.kind for entry in game.entries()}


def reopened(game):
    saved = save_game(game)
    twin = open_game(game.ruleset, saved)
    assert snapshot(twin.state) == snapshot(game.state)
    assert twin.question == game.question
    assert save_game(twin) == saved
    if game.question:
        assert snapshot(twin.view(game.question.seat)) == snapshot(game.view(game.question.seat))
    return twin


def check_moment(game, chance):
    before = snapshot(game.state)
    assert snapshot(game.copy().state) == before
    check_options(game, chance)
    check_views(game)
    if game.question is None and game.result is None:
        subject_of(game).check_position(game.state)
    assert snapshot(game.state) == before, "looking, or playing on a copy, changed the game"


def check_options(game, chance):
    bot = subject_of(game).make_bot("random", chance.getrandbits(32))
    for seat in game.seats():
        options = game.options(seat)
        assert bool(options) == (seat in game.waiting())
        shuffled = chance.sample(options, len(options))
        one_of_each = {(type(option), type(getattr(option, "command", None))): option for option in shuffled}
        for option in [*one_of_each.values(), *shuffled[:OPTIONS_TRIED]]:
            game.copy().play(seat, bot.sample(game.view(seat), option))


def check_views(game):
    for seat in [*game.seats(), ""]:
        view = game.view(seat)
        assert snapshot(view.dice) == snapshot(Dice())
        shown = subject_of(game).controls(game, seat)
        assert shown.prompt
        assert msgspec.json.encode(shown)
    subject_of(game).check_board(game.view(""))


def check_refusals(game, commands, chance):
    saved, before, met = save_game(game), snapshot(game.state), set()
    subject = subject_of(game)
    ids = [piece.id for piece in [*subject.ships(game.state), *subject.loose_pieces(game.state)]]
    mutants = [mutated(subject, command, ids, chance) for command in commands * 3]
    for command in [*commands, *mutants, Answer("maybe"), subject.nonsense]:
        for seat in [*game.seats(), "nobody"]:
            try:
                game.copy().play(seat, command)
            except Refused as refusal:
                assert refusal.rule and refusal.reason
                with pytest.raises(Refused):
                    game.play(seat, command)
                met.add("(refusal)")
            else:
                assert seat in game.waiting()
    assert save_game(game) == saved
    assert snapshot(game.state) == before
    return met


def mutated(subject, command, ids, chance):
    """The command with one value changed, as long as its schema would let it in."""
    document = plain(command)
    numbers = [0, 1, 0.004, -45, 45.1, 90, 360, 1000, -100_000, chance.uniform(0, 30)]
    values = [DELETED, [], "", *subject.words, *chance.choices(ids, k=6), *numbers]
    paths = list(places(document))
    for _ in range(20):
        with suppress(BadInput):
            return subject.rules.read_command(edited(document, chance.choice(paths), chance.choice(values)))
    return command


def check_undo(game, seat, before):
    if game.why_not_undo(seat) is not None:
        with pytest.raises(Refused):
            game.undo(seat)
        return set()
    game.undo(seat)
    assert game.question is None
    assert snapshot(game.state) == before
    assert game.history.latest == game.ruleset.dump(game.state)
    return {"(undo)"}


def check_replay(game, seat):
    first, later = game.replay(seat)
    assert [event for event, _ in later] == game.events(seat)
    frames = [first, *[view for _, view in later]]
    assert snapshot(frames[-1]) == snapshot(game.view(seat))
    for view in frames:
        assert snapshot(view.dice) == snapshot(Dice())
        assert subject_of(game).board(view).turn == view.turn


def check_no_field_is_forgotten(rules, state):
    """Changes each field in turn, so that even one that play seldom touches must reach the copy and the record."""
    state = rules.load(state, rules.dump(state))
    record = rules.dump(state)
    for path, owner in parts(state).values():
        for name in fields(owner):
            label, value = f"{type(owner).__name__}.{name}", getattr(owner, name)
            if label in DERIVED or (other := another(value)) is None:
                continue
            setattr(owner, name, other)
            assert getattr(part_at(state.copy(), path), name) == other, f"copy() forgets {label}"
            assert rules.dump(state) != record, f"the record forgets {label}"
            setattr(owner, name, value)


def parts(owner, path=()):
    """One object of each class in the state, with the way to it."""
    found = {type(owner): (path, owner)}
    for name in fields(owner):
        value, way = getattr(owner, name), (*path, name)
        if isinstance(value, list) and value:
            value, way = value[0], (*way, 0)
        if not isinstance(value, (*SCALARS, list, tuple, dict, set, frozenset, msgspec.Struct, Setting, Profile)):
            found = parts(value, way) | found
    return found


def part_at(owner, path):
    for key in path:
        owner = owner[key] if isinstance(key, int) else getattr(owner, key)
    return owner


def another(value):
    if isinstance(value, bool):
        return not value
    if isinstance(value, int | float):
        return value + 1
    if isinstance(value, str):
        return value + "x"
    if isinstance(value, tuple):
        return (*value[1:], "x")
    if not isinstance(value, dict):
        return None
    # A table of pieces can take only another piece.
    return {**value, "x": next((item for item in value.values() if isinstance(item, msgspec.Struct)), 1)}
