"""Placing ships and contact markers where the scenario calls for them, and the roll for who begins."""

from typing import Final

from msgspec.structs import replace

from highorbit.core.game import forbid
from highorbit.core.run import Run
from highorbit.core.schema.errors import Refused
from highorbit.core.schema.messages import Ban, Choice, Option, Question
from highorbit.gothic.battle import Battle, other_side
from highorbit.gothic.formation import chain, unit_name
from highorbit.gothic.ground import allows, fits, middle, with_room
from highorbit.gothic.pieces import Ship
from highorbit.gothic.schema.deployment import (
    Area,
    Berth,
    Call,
    ContactOption,
    Deploy,
    DeployOption,
    DeployUnit,
    Ground,
    PlaceContact,
    UnitOption,
)
from highorbit.gothic.staging import contact, drop_subject, due, open_calls, put_contact, unit_of

_FIRST_OR_SECOND: Final = [Choice("first", "Take the first turn"), Choice("second", "Take the second turn")]
_IN_ZONE: Final = "A ship is set up inside its own deployment zone, facing the opposite table edge."
_WHOLE: Final = Ban("Squadron Composition", "A squadron is placed as one, with each of its ships named once.")
_FORMATION: Final = Ban("Squadron Formation", "Each ship must be within 15 cm of another, in one unbroken chain.")


def roll_off(battle: Battle, run: Run, purpose: str) -> str:
    """The side that rolls higher. Ties are rolled again."""
    while True:
        first, second = _roll_for(battle, run, "a", purpose), _roll_for(battle, run, "b", purpose)
        if first != second:
            return "a" if first > second else "b"


def _roll_for(battle: Battle, run: Run, side: str, purpose: str) -> int:
    die = run.total(purpose, 1, by=battle.fleet_name(side))
    run.tell("set-up", f"{battle.fleet_name(side)} rolls {die} for {purpose.replace('-', ' ')}.", side)
    return die


def lower_roll_deploys(battle: Battle, run: Run) -> None:
    battle.acting_side = other_side(roll_off(battle, run, "deployment"))
    run.tell("set-up", f"{battle.fleet_name(battle.acting_side)} rolled lower and deploys first.")


def undeployed(battle: Battle, side: str) -> list[Ship]:
    return [ship for ship in battle.ships if ship.side == side and ship.status == "undeployed"]


def still_to_deploy(battle: Battle, side: str) -> bool:
    return len(undeployed(battle, side)) > 0 if battle.zones else any(call.side == side for call in due(battle))


def ground_for(battle: Battle, call: Call) -> Ground | None:
    if call.kind == "zone":
        zone = battle.zones[call.side]
        area = Area(zone.left, zone.bottom, zone.right, zone.top, zone.heading, 0.0)
        return Ground(
            _IN_ZONE, (area,), (middle(area)[0], zone.top if zone.heading == 0 else zone.bottom), zone.heading
        )
    ground = battle.setting.scenario.ground(battle, call)
    return None if ground is None else with_room(battle, ground)


def option_for(battle: Battle, call: Call) -> Option | None:
    ground = ground_for(battle, call)
    if ground is None:
        return None
    if battle.find(call.subject) is None:
        return ContactOption(call.subject, ground, contact(battle, call.subject).holds == "torpedoes", call.optional)
    ships = [ship.id for ship in unit_of(battle, call.subject)]
    if call.kind == "zone" and len(ships) == 1:
        return DeployOption(call.subject, battle.zones[call.side])
    return UnitOption(call.subject, ships, call.kind, ground, call.optional)


def deploy_options(battle: Battle, side: str) -> list[Option]:
    options = [option_for(battle, call) for call in open_calls(battle, side)]
    return [option for option in options if option is not None]


def unit_call(battle: Battle, side: str, id: str, kind: str) -> tuple[Call, Ground]:
    ship = battle.ship(id)
    ids = [each.id for each in unit_of(battle, id)]
    for call in open_calls(battle, side):
        if call.subject in ids and kind in ("", call.kind):
            ground = ground_for(battle, call)
            if ground is not None:
                return call, ground
    raise Refused(
        "Set-up", f"{ship.name} is already deployed." if ship.active else f"{ship.name} cannot be placed now."
    )


def contact_call(battle: Battle, side: str, id: str) -> tuple[Call, Ground]:
    for call in open_calls(battle, side):
        if call.subject == id and battle.find(id) is None:
            ground = ground_for(battle, call)
            if ground is not None:
                return call, ground
    raise Refused("Set-up", "That contact marker cannot be placed now.")


def as_unit(battle: Battle, side: str, command: Deploy) -> DeployUnit:
    heading = unit_call(battle, side, command.ship, "")[1].heading if command.heading is None else command.heading
    return DeployUnit([Berth(command.ship, command.at, heading)])


def why_not_berths(battle: Battle, call: Call, ground: Ground, berths: list[Berth]) -> Ban | None:
    if sorted([berth.ship for berth in berths]) != sorted([ship.id for ship in unit_of(battle, call.subject)]):
        return _WHOLE
    if not fits(battle, ground, berths):
        return Ban("Set-up", ground.rule)
    ghosts = [battle.ship(berth.ship).copy() for berth in berths]
    for index in range(len(berths)):
        ghosts[index].place(berths[index].at[0], berths[index].at[1], 0.0)
    return None if len(chain(ghosts, ghosts[0])) == len(ghosts) else _FORMATION


def deploy(battle: Battle, run: Run, side: str, command: DeployUnit) -> None:
    call, ground = unit_call(battle, side, command.ships[0].ship, command.kind)
    forbid(why_not_berths(battle, call, ground, command.ships))
    ships = unit_of(battle, call.subject)
    for berth in command.ships:
        ship = battle.ship(berth.ship)
        ship.status = "active"
        ship.place(berth.at[0], berth.at[1], berth.heading)
    _met(battle, run, call, ships)
    kind, verb = ("deploy", "deploys") if battle.phase == "deployment" else ("arrive", "arrives")
    text = f"{unit_name(ships)} {'takes its heading' if ground.pinned else verb}."
    run.tell(kind, text, ships[0].side, ships[0].id, points=[ship.at for ship in ships])


def place_contact(battle: Battle, run: Run, side: str, command: PlaceContact) -> None:
    call, ground = contact_call(battle, side, command.contact)
    if not allows(battle, ground, command.at[0], command.at[1]):
        raise Refused("Set-up", ground.rule)
    marker = contact(battle, command.contact)
    holds = command.holds if marker.holds == "torpedoes" else marker.holds
    put_contact(battle, replace(marker, state="face-down", at=command.at, holds=holds))
    verb = "places" if marker.state == "held" else "moves"
    run.tell(
        "contact",
        f"{battle.fleet_name(side)} {verb} a {battle.setting.scenario.marker_name}.",
        side,
        points=[command.at],
    )
    _met(battle, run, call, [])


def decide_first_turn(battle: Battle, run: Run) -> None:
    battle.zones = {}
    first = battle.setting.scenario.first_turn(battle)
    if first:
        battle.side = battle.first_side = first
        return
    winner = roll_off(battle, run, "first-turn")
    text = f"{battle.fleet_name(winner)} won the roll. Go first or second?"
    choice = run.ask(Question(winner, "first-turn", "", text, _FIRST_OR_SECOND, "first", "first"))
    battle.side = battle.first_side = winner if choice == "first" else other_side(winner)
    run.tell("set-up", f"{battle.fleet_name(winner)} chooses to go {choice}.", winner)


def _met(battle: Battle, run: Run, call: Call, ships: list[Ship]) -> None:
    drop_subject(battle, call.subject)
    if battle.phase == "deployment":
        battle.acting_side = other_side(call.side)
    battle.setting.scenario.placed(battle, run, call, ships)
