"""The captain prunes, narrows and keeps for speed. Each short cut must choose as the long way does."""

import random
from functools import cache

import pytest

from highorbit.bots.captain.berths import best_berths
from highorbit.bots.captain.captain import Captain
from highorbit.bots.captain.craft import threat
from highorbit.bots.captain.crowd import LEAST_ROOM, Crowd
from highorbit.bots.captain.enemy_fire import EnemyFire
from highorbit.bots.captain.estimate import exposure, past, worth_of_damage
from highorbit.bots.captain.future import Future
from highorbit.bots.captain.guns import best_shot
from highorbit.bots.captain.kept_lanes import KeptLanes
from highorbit.bots.captain.kept_weighings import KeptWeighings
from highorbit.bots.captain.salvo_worth import Tallies
from highorbit.bots.captain.sea_room import Fan, Sectors, open_sea
from highorbit.bots.captain.steering import Situation, best_plan
from highorbit.bots.captain.tubes import best_launch, futures
from highorbit.bots.captain.ways import ways_to_launch
from highorbit.bots.captain.weighing import Shot, Unit
from highorbit.bots.specialists.menu import Menu
from highorbit.bots.specialists.roster import APPRAISERS
from highorbit.bots.specialists.specialist import of_kind
from highorbit.core.bot import drive
from highorbit.core.geometry import NEVER, clamp, within
from highorbit.core.schema.messages import Ready
from highorbit.core.track import straight
from highorbit.fleets.stock import default_fleets
from highorbit.gothic import blast, nova
from highorbit.gothic.battle import SIDES, Survey, other_side
from highorbit.gothic.formation import members
from highorbit.gothic.ground import suggest
from highorbit.gothic.hazard import special_hazards
from highorbit.gothic.hooks import Module
from highorbit.gothic.markers import SALVO_RADIUS, Marker, marker_record
from highorbit.gothic.orders import ENTANGLED
from highorbit.gothic.patrols import patrols
from highorbit.gothic.phases.launching import salvoes, tube_options
from highorbit.gothic.rules import new_game
from highorbit.gothic.scatter import band_of, bounds, lands_within
from highorbit.gothic.schema.boarding import Disengage
from highorbit.gothic.schema.commands import EndPhase
from highorbit.gothic.schema.deployment import UnitOption
from highorbit.gothic.schema.ordnance import LaunchOption
from highorbit.gothic.schema.setup import Setup
from highorbit.gothic.schema.shooting import Fire, FireOption
from highorbit.gothic.schema.templates import NovaCannonOption
from highorbit.gothic.sights import sights_of
from highorbit.gothic.torpedoes import contacts, expected_hits, run_of
from highorbit.gothic.turrets import turret_dice
from tests.gothic.helpers import a, b, play

POINTS = 3000
HANDICAPS = [
    ("hits", 1),
    ("order", "brace-for-impact"),
    ("order", "all-ahead-full"),
    ("replaced_order", "all-ahead-full"),
    ("criticals", ("starboard", "prow")),
    ("notes", {ENTANGLED: True}),
]


class Stranger(Module):
    """Another package's rule, which stops the captain from keeping or leaving out anything."""


def engagement():
    options = {"points": str(POINTS), "turn-limit": "2"}
    return new_game(
        Setup("fleet-engagement", default_fleets("fleet-engagement", POINTS), seed=1, options=options), False
    )


@cache
def played(stranger):
    """A crowded battle between captains, and each view, its options and the command chosen."""
    game = engagement()
    if stranger:
        game.state.setting.add(Stranger("stranger", "Stranger", ""))
    captains = {side: Captain(1) for side in SIDES}
    game.responders = {side: captain.answer for side, captain in captains.items()}
    made = []
    while game.result is None:
        seat = game.waiting()[0]
        view, offered = game.view(seat), game.options(seat)
        made.append((view, offered, captains[seat].decide(view, seat, offered)))
        game.play(seat, made[-1][2])
    return game, made


def decisions(stranger=False):
    return played(stranger)[1]


def offers(kind):
    found = [(view, of_kind(options, kind)) for view, options, _ in decisions() if of_kind(options, kind)]
    assert len(found) > 3
    return found


def back_and_forth(views):
    """In order, and then jumping about as undoing and searching do."""
    return views + random.Random(1).sample(views, len(views) // 2)


def plain_value(view, shot, option, support):
    target = view.piece(shot.victim)
    if isinstance(target, Marker):
        if target.is_craft:
            threatens = not target.patrol and threat(view, target, other_side(target.side)) > 0.0
        else:
            threatens = any(piece.side != target.side for _, piece in contacts(view, target, run_of(target)))
        return min(1.0, shot.hits) * target.strength * (0.3 if threatens else 0.02)
    if not target.active:
        return 0.0
    shields = blast.shields_up(view, target)
    gain = past(shot.hits + support, shields) - past(support, shields) if support > 0.0 else past(shot.hits, shields)
    return min(gain, target.hits * (1 + shot.spare) + 1.0) * worth_of_damage(target) * (0.7 if option.test else 1.0)


def plain_best_shot(view, options):
    shots, support = {}, {}
    for option in options:
        sights = sights_of(view, view.ship(option.ship))
        if (key := (sights.unit[0].id, option.target)) not in shots:
            shot = Shot(sights, view.piece(option.target), {})
            shots[key] = option, shot, Unit(sights.unit)
            support[option.target] = support.get(option.target, 0.0) + shot.hits * (0.6 if option.test else 1.0)
    firing = [ship.id for ship in members(view, view.ship(view.acting_ship))] if view.acting_ship else []
    best, top = None, 0.0
    for option, shot, unit in shots.values():
        value = plain_value(view, shot, option, support[option.target] - shot.hits)
        rank = value + 1000.0 * (option.ship in firing) + 100.0 * unit.battery_share
        if value > 0.0 and rank > top:
            best, top = Fire(option.ship, option.target), rank
    return best


def plain_salvo_worth(view, salvo, later):
    value, strength = 0.0, float(salvo.strength)
    lane = straight(salvo.x, salvo.y, salvo.heading, 2 * salvo.speed)
    doom = min([hazard.distance for hazard in special_hazards(view, salvo, lane)], default=NEVER)
    for piece in [piece for distance, piece in contacts(view, salvo, run_of(salvo)) if distance <= doom]:
        hostile = piece.side != salvo.side
        if isinstance(piece, Marker):
            return value + (0.15 * piece.strength if hostile else -1.0)
        if patrols(view, piece):
            return value + (0.3 if hostile else -1.0)
        need = piece.armour(piece.arcs_to(salvo.x, salvo.y))
        damage = expected_hits(view, salvo, piece, turret_dice(view, piece, salvo), need, int(strength + 0.5))
        if piece.active:
            value += min(damage, piece.hits) if hostile else -3.0 * damage
        strength = max(0.0, strength - damage - piece.turrets / 2)
    for ship in later:
        if salvo.speed - ship.radius < lane.contact(ship.x, ship.y, ship.radius + salvo.radius) < doom:
            damage = expected_hits(view, salvo, ship, ship.turrets, ship.profile.armour, int(strength + 0.5))
            if ship.side != salvo.side:
                value += (0.4 if salvo.spares_friends else 0.25) * damage
            elif not salvo.spares_friends:
                value -= 3.0 * damage
    return value


def test_a_battle_played_in_place_ends_as_one_played_on_copies():
    game = engagement()
    drive(game, {side: Captain(1) for side in SIDES})
    assert game.ruleset.dump(game.state) == game.ruleset.dump(played(False)[0].state)


def test_a_rule_that_does_nothing_changes_no_command():
    assert [command for *_, command in decisions(True)] == [command for *_, command in decisions()]


def test_the_best_shot_is_the_best_of_all_whatever_view_came_before():
    cases = []
    for view, options in offers(FireOption):
        with Survey(view):
            cases.append((view, options, plain_best_shot(view, options)))
    kept = KeptWeighings()
    for view, options, plain in back_and_forth(cases):
        assert best_shot(view, options, kept) == plain


def test_the_best_shot_is_found_among_options_in_any_order():
    dice, kept = random.Random(1), KeptWeighings()
    for view, options in offers(FireOption)[::4]:
        for some in (options, options[: len(options) // 2], options, dice.sample(options, len(options))):
            assert best_shot(view, some, kept) == plain_best_shot(view, some)


def test_the_enemys_fire_is_the_same_whether_or_not_it_is_remembered():
    dice, view = random.Random(1), offers(FireOption)[-1][0].copy()
    enemies, exposures = view.fleet("b"), set()
    for enemy in enemies[::2]:
        field, value = dice.choice(HANDICAPS)
        setattr(enemy, field, value)
    for ship in view.fleet("a")[::3]:
        fire, ghost = EnemyFire([Future(view, enemy) for enemy in enemies]), ship.copy()
        from_ships = EnemyFire(futures(view, enemies))
        for mark in enemies:
            ghost.place(
                mark.x + dice.uniform(-50.0, 50.0), mark.y + dice.uniform(-50.0, 50.0), dice.uniform(0.0, 360.0)
            )
            ghost.moved = dice.choice([0.0, 20.0])
            assert fire.exposure(ghost) == from_ships.exposure(ghost) == exposure(ghost, futures(view, enemies))
            exposures.add(fire.exposure(ghost))
    assert len(exposures) > 50


def test_a_plan_heeds_a_caller_who_moves_the_enemys_futures():
    ships = [a("Gothic", (90, 20)), b(at=(90, 75), heading=180)]
    view = play("movement", ships).state
    usual, edited, replaced = (Situation(view, "a") for _ in range(3))
    edited.futures[0].place(170.0, 110.0, 0.0)
    replaced.futures = [edited.futures[0].copy()]
    first, second, third = (best_plan(each, view.ship("a"), "") for each in (usual, edited, replaced))
    assert (second.path, second.value) == (third.path, third.value)
    assert second.path != first.path


def test_a_salvo_that_is_turned_from_lane_to_lane_is_worth_what_a_new_one_is():
    dice, worths, combined = random.Random(1), set(), 0
    for view, options in offers(LaunchOption)[::8]:
        view, side = view.copy(), view.side
        for ship in view.fleet(side):
            # Close enough to combine their torpedoes, and among the enemy.
            mate, enemy = members(view, ship)[0], dice.choice(view.fleet(other_side(side)))
            x, y = (enemy.x - ship.ux * 20.0, enemy.y - ship.uy * 20.0) if mate is ship else mate.at
            ship.place(x + dice.uniform(-1.0, 1.0), y + dice.uniform(-1.0, 1.0), mate.heading)
        sea_room, tallies = open_sea(view, side, futures(view, view.fleet(other_side(side)))), Tallies(view)
        for ship in [view.ship(option.ship) for option in options]:
            for option in tube_options(view, ship):
                sectors = Sectors(sea_room, Fan(ship, option.centre, option.spread, option.speed))
                for way in ways_to_launch(view, ship, option, tallies):
                    for bearing in [option.centre + option.spread * dice.uniform(-1.0, 1.0) for _ in range(8)]:
                        trial, new = way.trial(bearing), salvoes(view, ship, way.command(bearing))[0]
                        assert marker_record(trial.salvo) == marker_record(new)
                        worth = trial.worth(sectors.room_for(trial.salvo))
                        assert worth == plain_salvo_worth(view, new, sea_room.later)
                        worths.add(worth)
                        combined += new.lag > 0.0
    assert len(worths) > 30
    assert combined > 10


def test_a_kept_shot_stands_only_while_it_would_be_weighed_the_same():
    kept, stood = KeptWeighings(), 0
    for view, options in offers(FireOption):
        kept.catch_up(view)
        for option in options:
            unit, target = kept.unit_of(view, option.ship), view.piece(option.target)
            old, new = kept.find(unit, target.id), Shot(sights_of(view, view.ship(option.ship)), target, {})
            if old is not None and old.stands(view, {marker.id: marker for marker in view.ordnance}):
                assert (old.hits, old.victim, old.spare) == (new.hits, new.victim, new.spare)
                stood += 1
            else:
                kept.keep(unit, target.id, new)
    assert stood > 100


def test_kept_lanes_give_the_launch_that_fresh_ones_do():
    kept = KeptLanes()
    views = [(view, options) for view, options in offers(LaunchOption) if view.launching]
    launches = [
        (best_launch(view, options, kept), best_launch(view, options)) for view, options in back_and_forth(views)
    ]
    assert all(one == other for one, other in launches)
    assert any(one is not None for one, _ in launches)


@pytest.mark.parametrize("spread", [0.0, 42.5, 90.0, 132.5, 180.0])
def test_a_fan_leaves_out_nothing_that_its_lanes_meet(spread):
    dice, view = random.Random(1), offers(LaunchOption)[-1][0]
    met = 0
    for ship in view.ships:
        centre = dice.choice([0.0, 90.0, -90.0])
        fan = Fan(ship, centre, spread, 30.0)
        for bearing in (-spread, spread, dice.uniform(-spread, spread)):
            lane = straight(ship.x, ship.y, ship.heading + centre + bearing, 60.0)
            for other in view.ships:
                if lane.contact(other.x, other.y, other.radius + SALVO_RADIUS) < NEVER:
                    assert fan.may_meet(other, 60.0)
                    met += other is not ship
    assert met > 10


def test_the_best_placing_of_a_nova_cannon_is_the_best_of_all():
    for view, options in offers(NovaCannonOption)[:5]:
        ship = view.ship(options[0].ship)
        cannon = nova.cannon_of(ship)
        with Survey(view):
            spots = nova.places(view, ship, cannon)
            pairs = [(one, other) for index, one in enumerate(spots) for other in spots[:index]]
            spots += [((a[0] + b[0]) / 2, (a[1] + b[1]) / 2) for a, b in pairs if within(a[0] - b[0], a[1] - b[1], 7.0)]
            worths = {
                at: nova.worth(view, ship, *at) for at in spots if not nova.why_not_place(view, ship, cannon, *at)
            }
            assert nova.best_place(view, ship, cannon) == max(worths, key=worths.get)


def test_the_bounds_on_a_scatter_hold():
    dice = random.Random(1)
    for reach in (1.6, 2.2, 4.1, 5.5):
        edges = [abs(miss + way * reach + nudge) for miss in range(19) for way in (1, -1) for nudge in (-0.004, 0.004)]
        for distance in edges + [dice.uniform(0.0, 25.0) for _ in range(100)]:
            for number in (1, 2, 3):
                low, high = (bounds(reach, upper)[number - 1].at(band_of(distance)) for upper in (False, True))
                assert low - 1e-12 <= lands_within(distance, reach, number) <= high + 1e-12


def test_the_best_berths_are_those_suggested_however_crowded_the_ground():
    dice, kept = random.Random(1), {}
    for view, options in offers(UnitOption)[::4]:
        view, option = view.copy(), dice.choice(options)
        x, y = option.ground.wish
        room = dice.choice([8.0, 20.0, 40.0])
        ships = [view.ship(id) for id in option.ships]
        others = [ship for ship in view.ships if ship not in ships]
        # Ships that are on the table move, others come on, and last of all one leaves.
        for some in (others[:10], others[10::2], others[11::2], []):
            for ship in some:
                ship.status = "active"
                ship.place(x + dice.uniform(-room, room), y + dice.uniform(-room, room), 0.0)
            others[0].status = "active" if some else "disengaged"
            berths = best_berths(view, option.ground, ships, x + 1, y - 2, kept)
            assert berths == suggest(view, option.ground, ships, x + 1, y - 2)


def test_a_place_that_a_crowd_has_packed_is_taken():
    dice, ships = random.Random(1), offers(FireOption)[0][0].copy().ships
    crowd, packed = Crowd(10.0, 20.0, 50.3, 45.0, 1.6), 0
    for ship in ships:
        ship.place(dice.uniform(7.0, 53.0), dice.uniform(17.0, 48.0), 0.0)
    crowd.catch_up(ships)
    for _ in range(5000):
        x, y = dice.uniform(8.0, 52.0), dice.uniform(18.0, 47.0)
        if crowd.is_packed(x, y):
            assert crowd.has_taken(clamp(round(x, 1), 10.0, 50.3), clamp(round(y, 1), 20.0, 45.0), LEAST_ROOM)
            packed += 1
    assert packed > 1000


def test_disengaging_is_unusual_but_not_rare():
    leave, end = Ready(Disengage("a")), Ready(EndPhase())
    menu = Menu([leave, end])
    assert (menu.unusual, menu.rare) == ([leave, end], [end])


def test_a_specialist_minds_every_ship_that_bears_on_its_appraisal():
    dice, view = random.Random(1), offers(FireOption)[-1][0]
    for ship in view.fleet("a") + view.fleet("b"):
        track, ghost = straight(ship.x, ship.y, dice.uniform(0.0, 360.0), 25.0), ship.copy()
        ghost.place(*track.end())
        for specialist in APPRAISERS:
            minded = specialist.minds(view, ship, 25.1)
            assert specialist.appraise_among(view, ghost, track, minded) == specialist.appraise(view, ghost, track)
