"""Dealing, the moments for playing, secrecy and players' own decks."""

import re
from pathlib import Path

import pytest

from highorbit.bots.captain.captain import Captain
from highorbit.core.bot import step
from highorbit.core.documents import parse
from highorbit.core.saves import open_game, save_game
from highorbit.core.schema.errors import BadInput, Refused
from highorbit.core.schema.messages import Answer
from highorbit.gothic.modules.advantage_cards.deck import STANDARD, read_deck
from highorbit.gothic.modules.advantage_cards.effects import EFFECTS
from highorbit.gothic.modules.advantage_cards.wording import rules_text
from highorbit.gothic.positions import position_game, read_position, write_position
from highorbit.gothic.registry import find_scenario
from highorbit.gothic.rules import RULES, new_game
from highorbit.gothic.scenarios.forces import fleet_value
from highorbit.gothic.schema.cards import PlayCard
from highorbit.gothic.schema.setup import Fleet, FleetShip
from highorbit.lab.setups import make_setup
from tests.gothic.helpers import BRACE, END, a, asked, b, move, refused, ship, then
from tests.gothic.modules.advantage import card, holding, ids, next_turn
from tests.snapshots import snapshot

RULE = "Advantage Cards"
DOC = (Path(__file__).parents[3] / "docs" / "cards.md").read_text("utf-8")
PER_TURN = {"card-dealing": "one-per-turn"}
ONE_CARD = '[[cards]]\nname = "Gale"\nwhen = "movement"\ntarget = "own-ship"\neffects = { speed = 5 }\n'
THREE_CARDS = "".join(ONE_CARD.replace("Gale", name) for name in ("Gale", "Gust", "Squall"))


def dealt(lunars=(3, 4), points=None, seed=0, scenario="skirmish", **options):
    """A Lunar costs 180 points."""
    fleets = {side: Fleet([FleetShip("Lunar")] * number) for side, number in zip("ab", lunars, strict=False)}
    options = {key.replace("_", "-"): value for key, value in options.items()}
    setup = make_setup(find_scenario(scenario), fleets, points, {}, [], options)
    setup.seed = seed
    return new_game(setup)


def sizes(game):
    return [len(ids(game, side)) for side in "ab"]


def window(theirs, **fields):
    """Side a ends its movement with its guns bearing on b."""
    game = holding("", "movement", [a(has_moved=True), b()], theirs=theirs, **fields)
    asked(game, END)
    return game


def test_each_side_draws_one_at_the_start_of_its_turn():
    assert sizes(dealt(card_dealing="one-per-turn")) == [0, 0]
    game = holding("", "end", [a(), b()], options=PER_TURN)
    assert [sizes(next_turn(game)) for _ in range(3)] == [[0, 1], [1, 1], [1, 2]]
    assert game.why_not_undo("a") is not None


def test_one_card_for_each_250_points_to_the_nearest():
    assert sizes(dealt((4, 7), card_dealing="One per 250 points")) == [3, 5]


def test_cards_cost_15_of_the_fleets_points():
    assert sizes(dealt(points=750, card_dealing="bought", cards_bought_a="3", cards_bought_b="2")) == [3, 2]
    with pytest.raises(BadInput, match=r"fleets.b: this side may spend 750 points, but .* 720 and 3 cards 45"):
        dealt(points=750, card_dealing="bought", cards_bought_b="3")


def test_spare_points_buy_cards_unless_a_number_is_given():
    assert sizes(dealt(points=750, card_dealing="bought")) == [10, 2]
    assert sizes(dealt((4, 4), card_dealing="bought")) == [0, 0]


def test_default_forces_leave_room_for_the_cards():
    game = dealt((), scenario="the-raiders", points=1000, card_dealing="bought", cards_bought_a="4")
    assert 380 < fleet_value(game.state, "a") <= 500 - 60
    assert sizes(game)[0] == 4


@pytest.mark.parametrize(
    ("options", "message"),
    [({"card_dealing": "stolen"}, "choose from one-per-turn"), ({"cards_bought_a": "2"}, "needs card-dealing=bought")],
)
def test_bad_choices_are_refused(options, message):
    with pytest.raises(BadInput, match=message):
        dealt(**options)


def test_a_shared_deck_has_one_of_each_card_and_runs_out():
    shared = dealt((6, 6), card_dealing="one-per-250-points", card_deck=THREE_CARDS)
    assert sizes(shared) == [2, 1]
    assert sorted(ids(shared, "a") + ids(shared, "b")) == ["gale", "gust", "squall"]
    each = dealt((6, 6), card_dealing="one-per-250-points", card_deck=THREE_CARDS, card_decks="one-each")
    assert sizes(each) == [3, 3]


def test_a_card_is_spent_for_good():
    game = holding("gale", "movement", [a(), b()], card("Gale", "a"), options=PER_TURN | {"card-deck": ONE_CARD})
    with refused(RULE):
        then(game, card("gale", "a"))
    assert sizes(next_turn(next_turn(game))) == [0, 0]


def test_a_star_fort_is_no_target_and_a_mine_is_no_salvo():
    mine = {"id": "a-mine", "side": "a", "kind": "mine", "at": [20, 20]}
    game = holding(
        "late-runners wall-of-flak", "movement", [a(), ship("a2", "Ramilies", (120, 60)), b()], ordnance=[mine]
    )
    commands = [getattr(option, "command", None) for option in game.options("a")]
    assert [command for command in commands if isinstance(command, PlayCard)] == [PlayCard("wall-of-flak", "a")]


def test_a_card_waits_for_its_moment():
    for id in ("master-gunner", "reserve-capacitors"):
        with refused(RULE):
            holding(id, "movement", [a(), b()], card(id, "a"))


@pytest.mark.parametrize("phase", ["movement", "shooting", "ordnance", "end"])
def test_a_phase_never_waits_just_for_a_card(phase):
    ships = [a("Murder", has_moved=True, damage=1), b(at=(170, 110))]
    plain, full = (holding(cards, phase, ships) for cards in ("", " ".join(STANDARD.cards)))
    assert full.options("a") == plain.options("a")


def test_the_window_opens_alike_for_any_hand_that_is_not_empty():
    useful, useless = window("reserve-capacitors"), window("jury-rig")
    assert useful.question.text == useless.question.text
    for look in (
        lambda game: snapshot(game.view("a")),
        lambda game: (game.events("a"), game.commands("a"), game.version("a"), game.waiting()),
    ):
        assert look(useful) == look(useless)
    for game in (useful, useless):
        game.play("b", Answer("pass"))
    assert (useful.events("a"), useful.commands("a")) == (useless.events("a"), useless.commands("a"))
    assert window("").question is None


def test_no_window_opens_while_no_guns_bear():
    assert asked(holding("", "movement", [a(has_moved=True), b(at=(170, 110))], theirs="evasive-pattern"), END) is None


@pytest.mark.parametrize("theirs", ["reserve-capacitors", "jury-rig"])
def test_the_standing_order_passes_whatever_the_hand(theirs):
    game = window(theirs)
    game.set_standing_order("b", "card", 0.0)
    assert (game.question, ids(game, "b")) == (None, [theirs])


def test_a_player_may_keep_passing_until_the_hand_changes():
    game = window("jury-rig")
    game.play("b", Answer("keep-passing"))
    next_turn(next_turn(game))
    then(game, move(10))
    assert asked(game, END) is None


def test_the_window_stays_open_after_a_card_which_cannot_be_undone():
    game = window("reserve-capacitors jury-rig")
    game.play("b", Answer("play-reserve-capacitors b"))
    assert [choice.id for choice in game.question.choices] == ["pass", "keep-passing"]
    assert game.why_not_undo("a") is not None


def test_a_refusal_does_not_say_where_a_card_is():
    game, reasons = holding("", "movement", [a(), b()], theirs="jury-rig"), set()
    for id in ("jury-rig", "hard-over", "no-such-card"):
        with pytest.raises(Refused) as refusal:
            game.play("a", PlayCard(id, "a"))
        reasons.add(refusal.value.reason)
    assert len(reasons) == 1


def test_nothing_that_a_side_sees_depends_on_the_other_hand():
    games = [dealt(seed=seed, card_dealing="bought", cards_bought_a="0", cards_bought_b="3") for seed in (1, 2)]
    assert ids(games[0], "b") != ids(games[1], "b")
    for game in games:
        for seat in ("a", ""):
            first, later = game.replay(seat)
            seen = str([snapshot(first), snapshot(later), write_position(game.view(seat))])
            assert not [id for id in STANDARD.cards if id in seen or STANDARD.cards[id].name in seen]
        assert all(not event.rolls for event in game.events("b") if event.kind == "card-drawn")


def test_an_exported_position_deals_hands_of_the_same_size_afresh():
    game = holding("fouled-drives jury-rig", "movement", [a(), b()], card("fouled-drives", "b"), theirs="hard-over")
    opened = position_game(read_position(parse(write_position(game.view("")).encode())))
    assert sizes(opened) == [1, 1]
    assert opened.state.ship("b").notes == game.state.ship("b").notes


@pytest.mark.parametrize(
    "notes", [{"a:cards": "no-such-card"}, {"a:cards": 3}, {"cards-played-b": "jury-rig"}, {"cards-held-a": 41}]
)
def test_a_position_with_impossible_cards_is_refused(notes):
    with pytest.raises(BadInput, match=r"notes\."):
        holding("jury-rig", "movement", [a(), b()], notes=notes)


def test_a_save_holds_its_deck():
    game = dealt(card_dealing="one-per-250-points", card_deck=THREE_CARDS)
    assert ids(open_game(RULES, save_game(game)), "a") == ids(game, "a")


def test_the_manual_has_a_working_deck_and_every_effect():
    deck = read_deck(re.findall(r"```toml\n(.*?)```", DOC, re.DOTALL)[0].encode())
    assert all(rules_text(each) in " ".join(DOC.replace("> ", "").split()) for each in deck.cards.values())
    assert [id for id in EFFECTS if f"`{id}`" not in DOC] == []


def test_a_deck_may_be_typed_loosely():
    loose = '\ufeff[[Cards]]\r\nName = " Gale "\r\nWhen = "Movement"\r\nTarget = "Own ship"\r\nEffects = { Speed = 5 }'
    assert rules_text(read_deck(loose.encode()).cards["gale"]) == rules_text(read_deck(ONE_CARD.encode()).cards["gale"])


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("speed", "sped", "effects: unknown effect 'sped'; did you mean 'speed'"),
        ("= 5", "= 21", "effects.speed: it must be a whole number from -20 to 20"),
        ("= 5", "= true", "effects.speed: it must be a whole number"),
        ("speed = 5", "reload = false", "effects.reload: it has no amount"),
        ("speed = 5", "draw = 1", "target: none of the effects takes one"),
        ("own-ship", "own-salvo", "target: for the effect speed"),
        ("movement", "moving", "when: "),
        ("effects", "range = 30\neffects", "range: it needs an enemy"),
        ("effects = { speed = 5 }", 'lasts = "round"\neffects = { repair = 1 }', "lasts: none of the effects"),
        ("target", "colour", "unknown field `colour`"),
    ],
)
def test_an_error_names_the_card_and_the_field(old, new, message):
    with pytest.raises(BadInput) as error:
        read_deck((ONE_CARD.replace("Gale", "Gust") + ONE_CARD.replace(old, new)).encode())
    assert str(error.value).startswith("card 2 ('Gale'): ")
    assert message in str(error.value)


@pytest.mark.parametrize(
    ("text", "message"),
    [(ONE_CARD * 2, "another card has it"), (ONE_CARD * 201, "<= 200"), ("#" * 200_001, "200 kB")],
    ids=["twice", "many", "large"],
)
def test_a_decks_limits(text, message):
    with pytest.raises(BadInput, match=message):
        read_deck(text.encode())


@pytest.mark.parametrize(
    ("id", "phase", "ships", "target"),
    [
        ("not-dead-yet", "movement", [a(damage=1), ship("a2", "Lunar", (50, 50), damage=4), b()], "a2"),
        ("all-clear", "movement", [a(order=BRACE), b()], "a"),
        ("master-gunner", "shooting", [ship("a2", "Lunar", (20, 20)), a("Dominator"), b()], "a"),
        ("shield-harmonics", "shooting", [a(), b(), ship("b2", "Murder", (60, 20))], "b"),
        ("signal-general-action", "shooting", [a(), b(at=(60, 110))], None),
    ],
)
def test_the_captain_plays_a_card_where_it_counts(id, phase, ships, target):
    game = holding(id, phase, ships)
    command = Captain(0).decide(game.view("a"), "a", game.options("a"))
    assert command == PlayCard(id, target) if target else not isinstance(command, PlayCard)


def test_the_captain_shields_the_ship_that_is_under_the_guns():
    ships = [a(has_moved=True), ship("b2", "Murder", (170, 110)), b()]
    game = holding("", "movement", ships, theirs="reserve-capacitors")
    asked(game, END)
    step(game, {"b": Captain(0)})
    assert [each.shields for each in game.state.fleet("b")] == [2, 3]
