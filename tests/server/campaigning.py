"""Prepared campaigns."""

from highorbit.campaign.conquest.commands import Finish, Proceed
from highorbit.campaign.conquest.fleets import attach, new_fleet
from highorbit.campaign.conquest.rules import RULES, new_campaign
from highorbit.campaign.conquest.schema import Contender, Terms
from highorbit.campaign.renown.schema import Step
from highorbit.campaign.schema import Vessel
from highorbit.core.documents import parse
from highorbit.core.game import Game
from highorbit.core.history import History
from highorbit.core.saves import save_game
from tests.campaign.renown import helpers


def add_fleet(state, seat, at, name, *classes):
    fleet = new_fleet(state, seat, at, name)
    for ship_class in classes:
        state.change_player(seat, made=state.players[seat].made + 1)
        id = f"{seat}{state.players[seat].made}"
        state.ships[id] = Vessel(id, seat, f"{ship_class} {id}", ship_class, leadership=8)
        attach(state, fleet, [id])
    return fleet


def front(fronts, opponent="governor"):
    """A conquest save, and the hex of each enemy fleet. Side b has given its orders, and has no money for more.

    Side a's `Fleet n` faces enemy n. Its `Invaders` are in orbit round a neutral planet. Ship a1 has lost 2 hits.
    """
    terms = Terms((Contender("Imperial"), Contender("Chaos")), seed=3, figures={"home": {"output": 100}})
    state = new_campaign(terms, record=False).state
    free = [at for at in sorted(state.atlas.steps) if at not in state.atlas.planet_at | state.atlas.body_at]
    pairs = [(at, (at[0] + 1, at[1])) for at in free if at[0] == 0 and (1, at[1]) in free][:fronts]
    for number, (ours, theirs) in enumerate(pairs, 1):
        add_fleet(state, "a", ours, f"Fleet {number}", "Lunar")
        add_fleet(state, "b", theirs, f"Enemy {number}", "Murder")
    add_fleet(state, "a", state.atlas.at(state.holdings("")[0]), "Invaders", "Retribution", "Lunar", "Lunar")
    state.change_ship("a1", damage=2)
    game = Game(RULES, state, History(RULES.dump(state)))
    for seat, command in (("a", Finish()), ("b", Finish()), ("a", Proceed()), ("b", Finish())):
        game.play(seat, command)
    document = parse(save_game(game))
    return document | {"seating": {"name": "The Front", "players": {"b": opponent}}}, [theirs for _, theirs in pairs]


def attack(opponent="governor", orders="raid", scenario="cruiser-clash", reserve=()):
    """A renown save. Side a's Lunar, which has lost 2 hits, is to attack a Carnage, once it has chosen where."""
    game, lunar, _ = helpers.duel()
    for ship_class in reserve:
        helpers.ship(game, "a", ship_class)
    state = game.state
    state.phase, state.steps["a"] = "build-up", (Step("system"),)
    state.change_mission(orders=orders, scenario=scenario, system="", size=0)
    state.change_ship(lunar, damage=2)
    document = parse(save_game(Game(game.ruleset, state, History(game.ruleset.dump(state)))))
    return document | {"seating": {"name": "The Attack", "players": {"b": opponent}}}


def finish_battle(get, post, id):
    """Has the captain play side a of a stored battle to its end, through the battle's own routes."""
    table = get(f"/api/games/{id}?patches=false")
    while table["result"] is None:
        seat = {"seat": table["seat"], "since": table["since"] + len(table["frames"])}
        if table["question"]:
            answer = {"do": "answer", "choice": table["question"]["advice"]}
            table = post(f"/api/games/{id}/commands", seat | {"command": answer})
        else:
            table = post(f"/api/games/{id}/delegate", seat | {"task": "phase"})
    return table
