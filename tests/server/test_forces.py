import pytest

from highorbit.gothic.registry import scenarios
from tests.server.seat import ok

LUNAR = {"class": "Lunar"}


def table(client, **new_game):
    game = ok(client.post("/api/games", json={"players": {"b": "person"}, "seed": 1} | new_game))
    return ok(client.get(f"/api/games/{game['id']}"))


def report(client, *ships):
    return ok(client.post("/api/fleets/check", json={"ships": list(ships)}))


def offer(offers, id):
    return next(each for each in offers if each["id"] == id)


@pytest.mark.parametrize("scenario", scenarios())
def test_a_scenario_starts_from_its_id_alone(client, scenario):
    assert table(client, scenario=scenario)["board"]["scenario"] == scenarios()[scenario].name


def test_the_catalogue_has_sizes_budgets_factions_and_sub_plots(client):
    catalogue = ok(client.get("/api/catalogue"))
    bait = offer(catalogue["scenarios"], "the-bait")
    assert bait["sizes"][0] == {"points": 750, "budgets": {"a": 750, "b": 500}}
    assert sorted(bait["factions"].values()) == ["Chaos", "Imperial"]
    ratings = {faction["name"]: faction["attack_rating"] for faction in catalogue["factions"]}
    assert ratings == {
        "Chaos": 2,
        "Imperial": 2,
        "Space Marines": 3,
        "Orks": 3,
        "Tyranids": 3,
        "Eldar": 4,
        "Dark Eldar": 4,
    }
    assert (len(catalogue["battlezones"]), len(catalogue["sub_plots"])) == (6, 18)


def test_the_forces_shown_are_those_that_a_game_gets(client):
    choice = {"scenario": "fleet-engagement", "points": 750, "factions": {"b": "space marines"}}
    forces = ok(client.post("/api/forces", json=choice))
    assert forces["factions"] == {"a": "Imperial", "b": "Space Marines"}
    assert 650 < report(client, *forces["fleets"]["b"]["ships"])["points"] <= 750
    ships = table(client, **choice)["board"]["ships"].values()
    assert [ship["ship_class"] for ship in ships] == [
        ship["class"] for side in "ab" for ship in forces["fleets"][side]["ships"]
    ]


def test_options_reach_the_game_and_a_named_sub_plot_brings_its_rule(client):
    options = {"Turn Limit": " 5 ", "battlezone": "deep space", "sub-plot-a": "no-quarter", "sub-plot-b": "none"}
    shown = table(client, scenario="fleet-engagement", options=options)
    assert shown["board"]["turns"] == 5
    assert any("deep space" in frame["event"]["text"].lower() for frame in shown["frames"])
    titles = [notice["title"] for notice in shown["board"]["notices"] if notice["title"].startswith("Sub-plot")]
    assert titles == ["Sub-plot: No Quarter"]


def test_a_fleet_is_costed_with_options_and_commander(client):
    checked = report(client, LUNAR | {"options": ["nova-cannon", "one-extra-re-roll"], "commander": "Admiral"}, LUNAR)
    assert (checked["points"], checked["problems"]) == (180 + 20 + 25 + 100 + 180, [])
    flagship, plain = checked["ships"]
    assert flagship["without_commander"] == ["nova-cannon"]
    assert offer(flagship["commanders"], "admiral")["chosen"]
    assert offer(flagship["options"], "nova-cannon")["options"] == ["one-extra-re-roll"]
    assert offer(plain["options"], "nova-cannon") == {
        "id": "nova-cannon",
        "name": "Nova cannon",
        "points": 20,
        "chosen": False,
        "options": ["nova-cannon"],
    }
    offered = {each["id"] for each in plain["options"] + plain["commanders"]}
    assert not offered & {"one-extra-re-roll", "chaos-lord", "experimental-faster", "exterminator"}


def test_a_broken_restriction_is_only_advice(client):
    fleet = {"ships": [{"class": "Retribution"}]}
    assert "battleship" in " ".join(report(client, *fleet["ships"])["problems"])
    assert (
        table(client, scenario="skirmish", fleets={"a": fleet})["board"]["ships"]["a1"]["ship_class"] == "Retribution"
    )


def test_the_best_single_die_of_the_attack_ratings_decides(client):
    draws = 0
    for seed in range(40):
        request = {"factions": {"a": "Chaos", "b": "Space Marines"}, "seed": seed}
        roll = ok(client.post("/api/attack-roll", json=request))
        first, second = roll["rolls"]["a"], roll["rolls"]["b"]
        assert (len(first), len(second), roll["chooses"]) == (2, 3, max(first) != max(second))
        assert not roll["chooses"] or roll["attacker"] == ("a" if max(first) > max(second) else "b")
        assert roll["scenario"] in scenarios()
        draws += not roll["chooses"]
    assert 0 < draws < 40


@pytest.mark.parametrize(
    ("route", "body", "named"),
    [
        ("games", {"points": 5}, "points"),
        ("games", {"factions": {"b": "Necrons"}}, "factions.b: unknown faction"),
        ("games", {"options": {"turn-limt": "5"}}, "did you mean 'turn-limit'"),
        ("games", {"options": {"turn-limit": "soon"}}, "options.turn-limit"),
        ("games", {"options": {"turn-limit": "5", "Turn limit": "6"}}, "given twice"),
        ("games", {"options": {"points": "500"}}, "`points`"),
        ("games", {"options": {"sub-plot-b": "feud"}}, "options.sub-plot-b"),
        ("games", {"options": {"battlezone": "moon"}}, "options.battlezone"),
        ("forces", {"scenario": "picnic"}, "picnic"),
        ("fleets/check", {"ships": [LUNAR, LUNAR | {"commander": "chaos-lord"}]}, "ships[1].commander"),
        ("attack-roll", {"factions": {"a": "Chaos"}}, "factions.b"),
    ],
)
def test_bad_input_is_named(client, route, body, named):
    reply = client.post(f"/api/{route}", json=body)
    assert reply.status_code == 400 and named in reply.json()["message"]


def test_a_fleet_is_priced_and_checked_under_the_optional_rules(client):
    def checked(*ships, rules=("Logistic Support",)):
        return ok(client.post("/api/fleets/check", json={"ships": ships, "scenario": "skirmish", "rules": rules}))

    (shortfall,) = checked(*[LUNAR] * 6)["shortfalls"]
    mended = checked(*[LUNAR] * 6, *shortfall["ships"])
    assert (mended["points"], mended["shortfalls"]) == (6 * 180 + 20, [])
    for rules, offered in (((), False), (("planet-killer",), True)):
        options = checked({"class": "Planet Killer"}, rules=rules)["ships"][0]["options"]
        assert ("heavy-shot" in [option["id"] for option in options]) == offered
