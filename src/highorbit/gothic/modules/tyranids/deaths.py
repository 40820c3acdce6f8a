"""How bio-ships bleed and die, and how their prey can cheat them."""

from typing import Final

from highorbit.core.chance import at_least
from highorbit.core.geometry import within
from highorbit.core.run import Run
from highorbit.core.schema.messages import Choice, Question
from highorbit.gothic import blast
from highorbit.gothic.allocation import strike
from highorbit.gothic.battle import Battle
from highorbit.gothic.boarding_action import margins
from highorbit.gothic.damage import LANCE_NEED, blow_up, mark_hulk, take_damage
from highorbit.gothic.gun_kinds import GUN_KINDS
from highorbit.gothic.gunnery import gunnery_dice, target_column
from highorbit.gothic.leadership import leadership_test
from highorbit.gothic.orders import offer_brace
from highorbit.gothic.pieces import Ship
from highorbit.gothic.profile import half
from highorbit.gothic.words import count

_LAST_ACT: Final = [Choice("yes", "Destroy the ship"), Choice("no", "Fight them off")]


def catastrophe(battle: Battle, run: Run, wreck: Ship) -> None:
    roll, size = run.total("catastrophe", 2), wreck.profile.hits
    if roll <= 9:
        # One in its death throes has had a marker for the move that it has just made.
        if not (wreck.status == "blazing-hulk" and wreck.has_moved):
            mark_hulk(battle, wreck)
        wreck.status = "blazing-hulk" if roll >= 8 else "drifting-hulk"
        fate = "in its death throes" if roll >= 8 else "a drifting carcass"
        run.tell("hulk", f"{wreck.name} is {fate}.", target=wreck.id, points=[wreck.at])
        return
    radius = run.total("explosion", 3)
    wreck.status = "destroyed"
    blast.scatter(battle, wreck.x, wreck.y, size if roll == 12 else half(size))
    text = f"{wreck.name} bursts, spraying {'bio-plasma' if roll == 12 else 'acid'} over every ship within {radius} cm."
    run.tell("explosion", text, target=wreck.id, points=[wreck.at], amount=radius)
    _spray(battle, run, wreck, radius, half(size) if roll == 12 else size, roll < 12)


def haemorrhage(battle: Battle, run: Run, ship: Ship) -> None:
    radius = run.total("explosion", 2)
    run.tell("test", f"Bio-plasma gushes from {ship.name} over every ship within {radius} cm.", target=ship.id)
    _spray(battle, run, ship, radius, 1, False)


def all_is_lost(battle: Battle, run: Run, attackers: list[Ship], ship: Ship) -> None:
    """The stake is the chance that the boarders would finish the ship anyway."""
    outcomes = margins(battle, attackers, ship)
    doom = len([margin for margin in outcomes if margin >= ship.hits]) / len(outcomes)
    text = (
        f"Tyranids are boarding {ship.name}, and will overrun it {int(doom * 100.0 + 0.5)}% of the time. "
        "With a leadership test its crew can blow it up instead."
    )
    advice = "yes" if doom >= 0.6 else "no"
    if run.ask(Question(ship.side, "all-is-lost", ship.id, text, _LAST_ACT, "no", advice, doom)) == "no":
        return
    passed = leadership_test(battle, run, ship, [], alone=True)
    run.tell("test", f"The crew of {ship.name} {'overloads' if passed else 'fails to overload'} its drives.", ship.side)
    if passed:
        blow_up(battle, run, ship, run.total("all-is-lost", 1) >= 4)


def _spray(battle: Battle, run: Run, source: Ship, radius: int, strength: int, acid: bool) -> None:
    """Neither shields nor holofields stop the bio-plasma."""
    for each in battle.ships:
        if (
            each is source
            or not each.on_table
            or not within(each.x - source.x, each.y - source.y, radius + each.radius)
        ):
            continue
        ship = battle.struck(each, source)
        dice, need = strength, LANCE_NEED
        if acid:
            arcs = ship.arcs_to(source.x, source.y)
            aspect = arcs & -arcs
            dice, need = gunnery_dice(strength, target_column(ship, aspect)[0] + int(ship.veiled)), ship.armour(aspect)
        expected = dice * at_least(need) * (0.5 if acid and blast.shields_up(battle, ship) else 1.0)
        offer_brace(battle, run, ship, source.id, f"{source.name} is bursting beside {ship.name}.", expected)
        hits = run.successes("hit", dice, need)
        run.tell("blast", f"The spray scores {count(hits, 'hit')} on {ship.name}.", target=ship.id, amount=hits)
        if acid:
            strike(battle, run, ship, hits, GUN_KINDS["pyro-acid"], source)
        else:
            take_damage(battle, run, ship, hits)
