from itertools import combinations
from math import dist, sqrt
from random import Random
from typing import get_args

import pytest

from highorbit.campaign.renown.founding import chartered
from highorbit.campaign.renown.maps import PRINTED_MAPS
from highorbit.campaign.renown.rules import RULES
from highorbit.campaign.renown.schema import Contender, Hideout, Lair, Mission, Step, Terms
from highorbit.campaign.schema import Deed, Fate
from highorbit.gothic.classes import common_options
from highorbit.gothic.registry import find_special_rule
from highorbit.server.campaigns.renown.kind import RENOWN
from highorbit.server.campaigns.renown.subsector import spots
from highorbit.server.campaigns.sheets import force_sheets
from tests.campaign.renown import helpers
from tests.server.campaigning import attack, finish_battle
from tests.server.seat import invite
from tests.server.test_campaigns import Desk, new, ok

DUEL = [{"faction": "Imperial"}, {"faction": "Chaos"}]
FLEET = {"name": "Cyclops", "ships": [{"class": "Lunar", "name": "Agrippa"}, {"class": "Gothic"}]}


def renown(client, entrants=DUEL, **terms):
    return new(client, entrants, ruleset="renown", terms={"map": helpers.MAP, "estimated": True, **terms})


def buttons(desk):
    """The commands of all that the screen offers to move the campaign on, with battles left to the bots."""
    decision = desk.table["situation"]["decision"]
    if decision is None:
        ways = [each["command"] for each in desk.table["engagements"][0]["directives"]]
        return [way for way in ways if way.get("way") == "bots"]
    return [decision["levy"]["command"]] if decision["levy"] else [each["command"] for each in decision["directives"]]


def met(client, way, opponent="governor"):
    desk = Desk(client, ok(client.post("/api/games/import", json=attack(opponent))))
    while not desk.table["engagements"]:
        desk.play(**buttons(desk)[0])
    desk.engagement = desk.table["engagements"][0]["id"]
    desk.play("choose-way", engagement=desk.engagement, way=way)
    return desk


def register(table, seat):
    return next(each for each in table["situation"]["registers"] if each["owner"] == seat)


def test_two_people_and_a_bot_play_to_the_end_with_only_the_screens_buttons(client):
    entrants = [{"faction": "Imperial"}, {"faction": "Eldar"}, {"faction": "Chaos", "player": "governor"}]
    desk, dice, steps = renown(client, entrants, turn_limit=3), Random(1), set()
    while desk.table["result"] is None:
        command = dice.choice(buttons(desk))
        steps.add(command.get("step", command["do"]))
        desk.play(**command)
    assert steps >= {"home", "hide", "flagship", "challenge", "size", "pick-force", "choose-way", "repair", "appeal"}
    shown, scores = desk.table["situation"], desk.table["result"]["scores"]
    assert len(desk.events("battle")) == 3
    assert [each["score"] for each in shown["registers"]] == sorted(scores.values(), reverse=True)
    assert {seat: series[2:] for seat, series in shown["trends"][0]["series"].items()} == {
        seat: [[3, score]] for seat, score in scores.items()
    }


@pytest.mark.parametrize(
    ("step", "label", "asks_first"),
    [
        (Step("trade"), "Give up Anvil", True),
        (Step("hunt"), "Search for the star fort", False),
        (Step("reinforcements"), "Sword squadron", False),
        (Step("repair"), "Finish repairs", True),
        (Step("repair"), "Withdraw Ship s1", False),
        (Step("reward", "s1"), "Ship s1: a crew skill", False),
        (Step("refit"), "Ship s1", False),
    ],
)
def test_a_later_step_has_its_button_which_asks_first_if_something_is_lost(step, label, asks_first):
    game, lunar, _ = helpers.duel(renown=21)
    helpers.ship(game, "a", "Gothic")
    helpers.fort(game, "b")
    game.state.change_ship(lunar, damage=2)
    game.state.change("a", repair_points=1)
    game.state.steps["a"] = (step, helpers.STOP)
    shown = RENOWN.situation(game, "a", game.options("a"))
    button = next(each for each in shown.decision.directives if each.label == label)
    assert bool(button.warning) == asks_first
    assert button.ship_class in ("", *shown.likenesses)
    game.play("a", RULES.read_command(button.command))


@pytest.mark.parametrize("lair", get_args(Lair))
def test_every_kind_of_hideout_can_be_hidden_shown_and_attacked(lair):
    game = helpers.campaign("Eldar", "Chaos")
    game.state.mission = Mission("b", "a", {"a": 1, "b": 1}, "battle", target=lair)
    game.state.change("a", hideouts={lair: Hideout("gaol", ("b",))})
    game.state.steps["a"] = (Step("hide", lair), helpers.STOP)
    shown = {seat: RENOWN.situation(game, seat, game.options(seat)) for seat in ("a", "b", "")}
    assert len(shown["a"].decision.directives) == len(game.state.stars)
    assert [[place.id for place in each.chart.places if place.marks] for each in shown.values()] == [
        ["gaol"],
        ["gaol"],
        [],
    ]


def test_no_two_systems_of_a_built_in_map_are_drawn_on_each_other():
    for name in PRINTED_MAPS:
        state = chartered(Terms((Contender("Imperial"), Contender("Chaos")), name))
        centres = [(q + r / 2, r * sqrt(3) / 2) for q, r in spots(state).values()]
        assert min(dist(*pair) for pair in combinations(centres, 2)) > 1, name


def test_a_map_file_a_saved_fleet_and_a_rebel_are_used(client):
    entrants = [DUEL[0] | {"terms": {"fleet": FLEET, "rebel": True}}, {"faction": "Space Marines"}]
    table = renown(client, entrants).table
    places = {each["name"]: each["summary"] for each in table["situation"]["chart"]["places"]}
    assert (places["Anvil"], places["Void"]) == ("Forge world", "Uninhabited")
    [(_, ships)] = register(table, "a")["units"]
    assert (ships[0]["name"], len(ships)) == ("Agrippa", 2)
    assert ["rebellion" in register(table, seat)["notes"][0] for seat in "ab"] == [True, False]


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"terms": {"map": "[[system]"}}, "map: "),
        ({"terms": {"turn_limit": 201}}, "terms.turn_limit"),
        ({"entrants": [{"faction": "Chaos", "terms": {"fleet": FLEET}}] * 2}, "players[0].fleet"),
    ],
)
def test_bad_terms_name_the_field(client, fields, words):
    reply = client.post("/api/campaigns", json={"ruleset": "renown", "entrants": DUEL, **fields})
    assert (reply.status_code, words in reply.json()["message"]) == (400, True)


def test_the_usual_terms_and_every_battle_rule_on_offer_can_be_played(client):
    card = ok(client.get("/api/campaign-kinds"))[1]
    rules = [rule["id"] for blank in card["blanks"] if blank["key"] == "rules" for rule in blank["choices"]]
    desk = renown(client, **card["terms"] | {"rules": rules})
    while desk.table["situation"]["decision"]:
        desk.play(**buttons(desk)[0])
    assert len(desk.table["engagements"]) == 1


def shown_after(host, desk, secret):
    """What each guest is shown once seat a has given the first command that `secret` can fill in."""
    guests = {seat: invite(host, desk.table["id"], seat) for seat in ("a", "b", "")}
    while True:
        seat = ok(guests[""].get(desk.path))["waiting"][0]
        desk.client = guests[seat]
        version, command = desk.read()["version"], buttons(desk)[0]
        last = seat == "a" and all(key in command for key in secret) and command.get("step", "hide") == "hide"
        ok(desk.post("commands", command=command | secret if last else command, version=version))
        if last:
            return {seat: ok(guest.get(desk.path)) | {"id": ""} for seat, guest in guests.items()}


def test_only_its_owner_is_shown_where_a_base_is_hidden(host):
    entrants = [{"faction": "Eldar"}, {"faction": "Chaos"}]
    first, second = (shown_after(host, renown(host, entrants), {"choice": id}) for id in ("void", "gaol"))
    assert [each["id"] for each in first["a"]["situation"]["chart"]["places"] if each["marks"]] == ["void"]
    assert (first["b"], first[""]) == (second["b"], second[""])


def test_nobody_else_is_shown_a_force_until_both_are_picked(host):
    save = attack("person", "battle", "fleet-engagement", ["Dauntless"])
    desks = [Desk(host, ok(host.post("/api/games/import", json=save))) for _ in range(2)]
    first, second = (shown_after(host, desk, {"ships": [id]}) for desk, id in zip(desks, ("s1", "s3"), strict=True))
    assert first["a"]["situation"]["prompt"] == "Waiting for Chaos."
    assert (first["b"], first[""]) == (second["b"], second[""])


def test_victory_points_from_miniatures_are_confirmed_and_become_renown(client):
    desk = met(client, "miniatures", "person")
    desk.play("choose-way", engagement=desk.engagement, way="miniatures")
    [card] = desk.table["engagements"]
    assert card["scored"]
    sheets = ok(client.get(f"{desk.path}/sheets?of={desk.engagement}"))
    assert [[ship["damage"] for ship in each["ships"]] for each in sheets] == [[[2]], [[0]]]
    fates = {row["id"]: {"damage": row["damage"]} for row in card["form"]}
    desk.play("enter-result", engagement=desk.engagement, outcome={"winner": "a", "fates": fates, "scores": {"a": 300}})
    [card] = desk.table["engagements"]
    assert "Imperial: 300 victory points." in card["claim"]
    desk.play(**card["directives"][0]["command"])
    # One to begin with, one for the raid and one for each 100 points.
    assert register(desk.table, "a")["score"] == 1 + 1 + 3


def test_a_battle_that_bots_fought_has_a_replay(client):
    desk = met(client, "bots")
    assert [id for report in desk.table["reports"] for id in report["replays"]] == [desk.engagement]
    assert ok(desk.post("battles", engagement=desk.engagement))["result"]["winner"] == desk.events("battle")[0]["seat"]


def test_a_result_from_the_table_is_booked_once_by_whichever_server_is_asked(start):
    client = start()
    desk = met(client, "table")
    id = ok(desk.post("battles", engagement=desk.engagement))["id"]
    end = finish_battle(lambda path: ok(client.get(path)), lambda path, body: ok(client.post(path, json=body)), id)
    for desk.client in (start(), client):
        desk.read()
        assert [event["seat"] for event in desk.events("battle")] == [end["result"]["winner"]]


def test_a_ships_battles_kills_scars_and_refits_are_on_its_card_and_its_sheet():
    game = helpers.campaign()
    lunar = helpers.ship(game, "a", "Lunar", 7, True, options=("extra-turrets",))
    game.state.change_ship(lunar, record=(Deed(0, "refit", "Extra Turrets"),))
    enemy = helpers.ship(game, "b", "Carnage")
    helpers.fight(game, fates={lunar: Fate("active", 3), enemy: Fate("destroyed", 8, by=(lunar,))})
    record = ["Turn 0: refitted with Extra Turrets", "Turn 1: Victory at Mid; killed Ship s2 (Carnage); 3 hits lost"]
    shown = RENOWN.situation(game, "", []).registers[0]
    [(_, [card])] = shown.units
    assert (card.record, card.left) == (record, 8 - 3)
    [sheet] = force_sheets(*RENOWN.printed(game.view(""), shown.id)).ships
    # A Lunar has 2 turrets, and its commander's leadership replaces its crew's.
    assert (sheet.record, sheet.damage, sheet.card.turrets, sheet.leadership) == (record, [3], 2 + 1, 8)


def test_whatever_a_ship_can_earn_has_words_for_its_card():
    assert all(find_special_rule(id).summary for option in common_options() for id in option.special)


def test_a_conquest_fleet_is_secret_so_it_does_not_print(client):
    desk = new(client)
    assert ok(client.get(f"{desk.path}/sheets?of=register_a")) == []
