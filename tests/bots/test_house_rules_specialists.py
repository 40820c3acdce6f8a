from highorbit.bots.captain.captain import Captain
from highorbit.bots.random import RandomBot
from highorbit.gothic.schema.boarding import DeclareBoarding, Disengage
from highorbit.gothic.schema.house_rules import FireHeavyShot, FireLink, LinkFortresses, SendRepairParty
from highorbit.gothic.schema.templates import FireArmageddonGun
from tests.gothic.helpers import END, a, asked, b, play, ship

FAR = b("Lunar", (170, 110), 225)
KILLER = a("Planet Killer", (60, 10), options=["heavy-shot"])
STRICKEN = [a(damage=3, criticals=["port"]), ship("a2", "Lunar", (68, 60)), FAR]


def fortresses(side="a", **fields):
    return [ship(f"{side}{n}", "Blackstone Fortress", (20, 14 * n), **fields) for n in (1, 2)]


def commands(game):
    """All that the captain does in this phase."""
    captain, phase, given = Captain(1), game.state.phase, []
    game.responders = dict.fromkeys("ab", captain.answer)
    while game.state.phase == phase and game.result is None:
        (seat,) = game.waiting()
        given.append(captain.decide(game.view(seat), seat, game.options(seat)))
        game.play(seat, given[-1])
    return given


def test_fortresses_link_while_out_of_range_stay_together_and_fire():
    game = play("movement", [*fortresses(), FAR], rules=["blackstone-link"], turn=3)
    assert commands(game)[0] == LinkFortresses("a1", ("a2",))
    assert "link" in game.state.ship("a1").notes
    charged = fortresses(notes={"link": "a1", "link-turns": 1})
    assert commands(play("shooting", [*charged, b()], rules=["blackstone-link"]))[0] == FireLink("a1")


def test_they_do_not_link_with_a_target_at_hand():
    given = commands(play("movement", [*fortresses(), b()], rules=["blackstone-link"], turn=3))
    assert LinkFortresses("a1", ("a2",)) not in given


def test_a_battered_cruiser_breaks_a_link_and_an_escort_keeps_out_of_it():
    enemy = fortresses("b", notes={"link": "b1", "link-turns": 1})
    for ours, broken in ((a("Lunar", (35, 21), 270, damage=5), True), (a("Sword", (35, 21), 270), False)):
        game = play("movement", [ours, *enemy], rules=["blackstone-link"])
        commands(game)
        assert ("link" not in game.state.ship("b1").notes, game.state.ship("a").hits > 0) == (broken, True)


def test_a_repair_party_is_sent_in_either_end_phase():
    assert SendRepairParty("a2", "a") in commands(play("end", STRICKEN, rules=["repair-parties"]))
    game = play("end", STRICKEN, rules=["repair-parties"], side="b")
    question = asked(game, END)
    assert Captain(1).answer(game.view("a"), question) == "send-a"


def test_a_cruiser_goes_alongside_a_crippled_ship_to_take_it_and_the_prize_leaves():
    game = play("movement", [a("Murder"), b("Lunar", (65, 79), damage=5)], rules=["boarding-to-capture"])
    assert DeclareBoarding("a", "b") in commands(game)
    game = play("movement", [a(notes={"prize-first-side": "b"}), FAR], rules=["boarding-to-capture"])
    assert Disengage("a") in commands(game)


def test_a_transport_keeps_its_distance():
    def gap(rules):
        game = play("movement", [a("Transport"), b(at=(60, 115), heading=180)], rules=rules)
        commands(game)
        return game.state.ship("a").range_to(game.state.ship("b"))

    assert gap(["logistic-support"]) > gap([]) + 3


def test_the_heavy_shot_is_fired_only_where_it_does_more():
    assert FireHeavyShot("a") in commands(play("shooting", [KILLER, b("Lunar", (60, 40))], rules=["planet-killer"]))
    assert FireArmageddonGun("a") in commands(play("shooting", [KILLER, b("Lunar", (60, 80))], rules=["planet-killer"]))


def test_random_samples_each_command():
    for phase, ships, rule, wanted in [
        ("movement", [*fortresses(), FAR], "blackstone-link", LinkFortresses),
        ("shooting", [*fortresses(notes={"link": "a1", "link-turns": 1}), b()], "blackstone-link", FireLink),
        ("shooting", [KILLER, b("Lunar", (60, 40))], "planet-killer", FireHeavyShot),
        ("end", STRICKEN, "repair-parties", SendRepairParty),
    ]:
        game = play(phase, ships, rules=[rule])
        view, options = game.view("a"), game.options("a")
        assert wanted in {type(RandomBot(seed).decide(view, "a", options)) for seed in range(40)}
