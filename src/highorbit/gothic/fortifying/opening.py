"""What happens before any defence is bought: the planet, who holds it, and what that side has to spend."""

from typing import Final

from highorbit.core.run import Run
from highorbit.core.schema.errors import BadInput
from highorbit.gothic.battle import Battle
from highorbit.gothic.fortifying import terms
from highorbit.gothic.fortifying.lists import entries, price
from highorbit.gothic.fortifying.purse import Purse, allotment, fill_purse, holder
from highorbit.gothic.fortifying.works import BROUGHT, FIELD_SIZES
from highorbit.gothic.modules.defences.kinds import is_ground, is_planetary_defence
from highorbit.gothic.modules.mines.laying import MINEFIELD, roll_minefield_size
from highorbit.gothic.scenarios.forces import DEFENCE_ALLOWANCE, roll_defence_allowance, ships_of, unfit
from highorbit.gothic.scenarios.victory import value
from highorbit.gothic.scenarios.worlds import hulk_base, planet_size
from highorbit.gothic.staging import drop_subject
from highorbit.gothic.terrain.features import planet
from highorbit.gothic.terrain.generate import add_planet
from highorbit.gothic.words import figure, listed

# The battle's note of the side that is buying and placing its defences.
FORTIFYING: Final = "fortifying"


def check_fleets(battle: Battle) -> None:
    """A fleet may list defences of its own. The defender of a siege places them with those that it buys."""
    scenario = battle.setting.scenario
    terms.check_terms(scenario, battle.setting.options)
    for ship in battle.ships:
        if is_ground(ship.profile) and not (scenario.defended and ship.side == "b"):
            raise BadInput(f"fleets.{ship.side}: {ship.name} needs a planet of its own to stand on")
    if not scenario.defended:
        return
    listed = [entry for entry in entries(battle, "b") if entry.kind == "ship"]
    brought = [ship for ship in ships_of(battle, "b") if any(ship.profile.name == each.ship_class for each in listed)]
    brought = [ship for ship in brought if ship is not hulk_base(battle)]
    if value(brought) > allotment(battle, "b") // 3:
        raise unfit(battle, "b", f"up to a third of the points may go on defences, and these cost {value(brought)}")
    for entry in listed:
        if 0 < entry.most < len([ship for ship in brought if ship.profile.name == entry.ship_class]):
            raise unfit(battle, "b", f"a fleet may have no more than {entry.most} of the {entry.ship_class}")


def open_step(battle: Battle, run: Run) -> None:
    scenario = battle.setting.scenario
    method = terms.method_of(scenario, battle.setting.options)
    if method == "none" and not scenario.defended:
        return
    if planet(battle) is None and scenario.stronghold(battle) is None:
        add_planet(battle, run, planet_size(battle, run))
    side = "b" if scenario.defended else holder(battle, run, method)
    if scenario.defended and method in ("scenario", "fleet-points") and DEFENCE_ALLOWANCE not in battle.notes:
        roll_defence_allowance(battle, run)
    elif method not in ("scenario", "fleet-points"):
        battle.note(DEFENCE_ALLOWANCE, None)
    fill_purse(battle, run, side, method)
    purse = Purse(battle)
    affordable = [entry for entry in entries(battle, side) if purse.why_not_pay([price(battle, entry)]) is None]
    for entry in affordable:
        if entry.kind == "minefield":
            _survey_minefields(battle, run, side, entry.most or MINEFIELD.most)
    brought = [ship for ship in ships_of(battle, side) if not ship.active and is_planetary_defence(ship.profile)]
    for ship in brought if scenario.defended else []:
        drop_subject(battle, ship.id)
        battle.note(BROUGHT + ship.id, True)
        # Squadrons of defences are formed as they are placed.
        ship.squadron = ""
        battle.regrouped()
    if affordable or (brought and scenario.defended):
        battle.note(FORTIFYING, side)


def _survey_minefields(battle: Battle, run: Run, side: str, number: int) -> None:
    """Sizes are rolled beforehand, so that selling a field and buying it again changes nothing."""
    sizes = [roll_minefield_size(run) for _ in range(number)]
    battle.note(FIELD_SIZES, " ".join([f"{figure(long)} {figure(wide)}" for long, wide in sizes]))
    measures = listed([f"{figure(long)} × {figure(wide)}" for long, wide in sizes])
    run.tell("set-up", f"The minefields on sale measure {measures} cm.", side)
