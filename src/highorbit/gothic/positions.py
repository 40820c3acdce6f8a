"""Positions: a moment of a battle as a file, with commands to play from it."""

from collections.abc import Callable
from copy import copy
from functools import partial
from typing import Any, TypeVar, get_args

import msgspec
import tomli_w

from highorbit.core.dice import Dice
from highorbit.core.documents import convert, plain, tidied
from highorbit.core.game import Game, start
from highorbit.core.names import slug
from highorbit.core.schema.errors import BadInput, Refused
from highorbit.core.schema.messages import Answer, Command, Question
from highorbit.core.schema.record import DiceRecord
from highorbit.gothic import records
from highorbit.gothic.battle import SIDES, Battle
from highorbit.gothic.classes import find_class, is_own, shipyard_for
from highorbit.gothic.fields import fields_of
from highorbit.gothic.fortifying.terms import classes_for_sale
from highorbit.gothic.leadership import leadership
from highorbit.gothic.markers import marker_record
from highorbit.gothic.muster import as_first_spelt, faction_of, fleet_names, make_setting
from highorbit.gothic.optional_forces import adjusted_shipyard
from highorbit.gothic.own_classes import check_classes, written_class
from highorbit.gothic.pieces import Ship
from highorbit.gothic.profile import Profile
from highorbit.gothic.registry import NO_SCENARIO, find_rule, find_scenario
from highorbit.gothic.rules import RULES
from highorbit.gothic.schema.ordnance import MarkerRecord
from highorbit.gothic.schema.state import BattleRecord, Position, QuadrantRecord, ShipRecord
from highorbit.gothic.schema.terms import Quadrant
from highorbit.gothic.shipyard import commander_of, rerolls_of

T = TypeVar("T")
K = TypeVar("K")

# Keys whose values come from a closed list, and so may be typed in any case and with spaces for hyphens.
_WORDS = {
    "phase",
    "side",
    "first_side",
    "acting_side",
    "status",
    "order",
    "replaced_order",
    "criticals",
    "do",
    "weapon",
    "kind",
    "craft",
    "battlezone",
    "sunward",
    "size",
    "warhead",
    "quadrants",
}
_MARKER_KEYS = ("kind", "side", "at", "heading", "strength", "craft", "patrol", "warhead")


def read_position(document: dict[str, Any]) -> Position:
    document = tidied(document, _WORDS, verbatim={"notes"})
    ships = document.get("ships")
    for ship in ships if isinstance(ships, list) else []:
        if isinstance(ship, dict) and ship.get("order") in (None, "none"):
            ship.pop("order", None)
    position = convert(document, Position)
    position.dice = {slug(purpose): dice for purpose, dice in position.dice.items()}
    for side in SIDES:
        fleet = [record for record in position.ships if record.side == side]
        for record, squadron in zip(fleet, as_first_spelt([record.squadron for record in fleet]), strict=True):
            record.squadron = squadron
    ids: dict[str, str] = {}
    for id in [ship.id for ship in position.ships] + [marker.id for marker in position.ordnance]:
        if id.casefold() in ids:
            raise BadInput(f"id: {id!r} is used twice")
        ids[id.casefold()] = id
    for command in position.commands:
        for key in ("ship", "target", "marker"):
            name = getattr(command, key, None)
            if name is not None:
                setattr(command, key, ids.get(name.casefold(), name))
    return position


def position_game(position: Position, record: bool = True) -> Game[Battle]:
    """The position before its commands."""
    return start(RULES, _battle(position), record)


def play_position(position: Position, record: bool = True) -> Game[Battle]:
    """The position after its commands. A question that the next command does not answer takes its default."""
    game = position_game(position, record)
    play_commands(game, position.commands)
    return game


def table_game(position: Position, secret: str) -> Game[Battle]:
    """The position after its commands, to be played on with fresh dice. Without a scenario it becomes a Skirmish."""
    battle = _battle(msgspec.structs.replace(position, scenario=position.scenario or "skirmish"))
    if not position.commands:
        battle.dice = Dice(position.seed, secret, position.dice or None)
    game = start(RULES, battle)
    play_commands(game, position.commands)
    return game


def write_position(battle: Battle) -> str:
    setting = records.setting_record(battle.setting)
    position = Position(
        scenario=setting.scenario,
        rules=setting.rules,
        options=setting.options,
        table=setting.table,
        fleets=setting.fleets,
        ships=[records.ship_record(ship) for ship in battle.ships],
        ordnance=[marker_record(marker) for marker in battle.ordnance],
        blast_markers=[(marker.x, marker.y) for marker in battle.blast_markers],
        **fields_of(battle, records.MOMENT),
    )
    if position.acting_side == position.side:
        position.acting_side = ""
    for record, ship in zip(position.ships, battle.ships, strict=True):
        if record.rerolls == _usual_rerolls(ship.profile):
            record.rerolls = msgspec.UNSET
    document = _without_defaults(position)
    document["ships"] = [_without_defaults(ship) for ship in position.ships]
    if position.ordnance:
        document["ordnance"] = [_without_defaults(marker) for marker in position.ordnance]
    if own := [written_class(data) for data in setting.classes if is_own(data)]:
        document["classes"] = own
    return tomli_w.dumps(document)


def outcome(game: Game[Battle]) -> dict[str, Any]:
    """What `highorbit resolve --json` prints."""
    battle = game.state
    events = game.events("")
    return {
        "ships": {ship.id: _ship_outcome(ship) for ship in battle.ships},
        "ordnance": {marker.id: _marker_outcome(marker_record(marker)) for marker in battle.ordnance},
        "blast_markers": [[marker.x, marker.y] for marker in battle.blast_markers],
        "rolls": [plain(roll) for event in events for roll in event.rolls],
        "log": [event.text for event in events if event.text],
        "turn": battle.turn,
        "side": battle.side,
        "phase": battle.phase,
        "result": None if battle.result is None else plain(battle.result),
    }


def _state(ship: Ship) -> str:
    return "hulk" if ship.hulk else "crippled" if ship.active and ship.crippled else ship.status


def _quadrant_outcome(quadrant: Ship) -> dict[str, Any]:
    return {
        "hits": quadrant.hits,
        "state": _state(quadrant),
        "criticals": list(quadrant.criticals),
        "order": quadrant.order or None,
        "craft_loaded": quadrant.craft_loaded,
    }


def _ship_outcome(ship: Ship) -> dict[str, Any]:
    quadrants = {quadrant.quadrant: _quadrant_outcome(quadrant) for quadrant in ship.quadrants}
    return {
        **({"quadrants": quadrants} if quadrants else {}),
        "hits": ship.hits,
        "state": _state(ship),
        "status": ship.status,
        "at": [round(ship.x, 6), round(ship.y, 6)],
        "heading": round(ship.heading, 6),
        "order": ship.order or None,
        "leadership": leadership(ship),
        "loaded": ship.loaded,
        "criticals": list(ship.criticals),
        "class": ship.profile.name,
        "options": list(ship.profile.options),
        "points": ship.profile.points,
        "craft_loaded": ship.craft_loaded,
        "squadron": ship.squadron or None,
        "commander": ship.commander or None,
        "flagship": ship.flagship,
        "rerolls": ship.rerolls,
    }


def _marker_outcome(marker: MarkerRecord) -> dict[str, Any]:
    shown = {key: value for key, value in plain(marker).items() if key in _MARKER_KEYS}
    # A salvo has no craft, and most craft are not on patrol.
    return {key: value for key, value in shown.items() if value not in ("", [])}


def _without_defaults(record: msgspec.Struct) -> dict[str, Any]:
    document = plain(record)
    for field in msgspec.structs.fields(record):
        default = field.default if field.default_factory is msgspec.NODEFAULT else field.default_factory()
        if getattr(record, field.name) == default:
            document.pop(field.encode_name, None)
    return document


def _found(find: Callable[[K], T], name: K, where: str) -> T:
    try:
        return find(name)
    except BadInput as error:
        raise BadInput(f"{where}: {error}") from None


def _battle(position: Position) -> Battle:
    check_classes(position.classes)
    find = partial(find_class, own=position.classes)
    classes = [_found(find, ship.ship_class, f"ships[{n}].class") for n, ship in enumerate(position.ships)]
    scenario = _found(find_scenario, position.scenario, "scenario") if position.scenario else NO_SCENARIO
    rules = [_found(find_rule, name, "rules").id for name in position.rules]
    modules = [scenario, *map(find_rule, rules)]
    for_sale = classes_for_sale(scenario, position.options, classes) if position.phase == "deployment" else []
    shipyard = shipyard_for(
        classes + for_sale + [data for module in modules for data in module.classes_needed(classes)]
    )
    shipyard = adjusted_shipyard(scenario, rules, shipyard)
    ships = [
        (ship, _found(partial(shipyard.profile, data.name), ship.options, f"ships[{n}].options"))
        for n, (ship, data) in enumerate(zip(position.ships, classes, strict=True))
    ]
    factions = {side: faction_of([profile for ship, profile in ships if ship.side == side]) for side in SIDES}
    names = fleet_names({str(side): name for side, name in position.fleets.items()}, factions)
    record = BattleRecord(
        ships={ship.id: _completed(position, ship, profile) for ship, profile in ships},
        ordnance={marker.id: marker for marker in position.ordnance},
        blast_markers={f"blast-{number}": at for number, at in enumerate(position.blast_markers, 1)},
        markers_made=len(position.blast_markers),
        dice=DiceRecord(position.seed, "", 0, position.dice),
        **fields_of(position, records.MOMENT),
    )
    battle = records.read_battle(
        make_setting(scenario, rules, position.table, names, shipyard, position.options), record
    )
    records.check_battle(battle)
    return battle


def _usual_rerolls(profile: Profile) -> int:
    """A position that names its commander says how many he has left."""
    return rerolls_of(profile) if commander_of(profile) is None else profile.data.rerolls


def _completed(position: Position, ship: ShipRecord, profile: Profile) -> ShipRecord:
    """Fills in what follows from the fields that people write."""
    data, commander = profile.data, commander_of(profile)
    ship = msgspec.structs.replace(ship, ship_class=data.name)
    if commander is not None and not ship.commander:
        ship.commander, ship.flagship, ship.rerolls = commander.title, commander.flagship, rerolls_of(profile)
        ship.leadership = commander.leadership or ship.leadership
    if ship.rerolls is msgspec.UNSET:
        ship.rerolls = _usual_rerolls(profile)
    if data.quadrants:
        return _completed_station(position, ship, data.hits)
    if isinstance(ship.damage, int) and ship.damage >= data.hits and ship.status == "active":
        ship.status = "destroyed" if profile.fragile else "drifting-hulk"
    if ship.status in ("drifting-hulk", "blazing-hulk", "destroyed") and ship.damage == 0:
        ship.damage = data.hits
    _time_brace(ship, ship.side == position.side)
    return ship


def _completed_station(position: Position, ship: ShipRecord, hits: int) -> ShipRecord:
    """A quadrant that is not written down has the station's order and bays."""
    names: tuple[Quadrant, ...] = get_args(Quadrant)
    if ship.status == "destroyed" and not ship.damage:
        ship.damage = dict.fromkeys(names, hits)
    wrecked = [name for name, damage in ship.damage.items() if damage >= hits] if isinstance(ship.damage, dict) else []
    if len(wrecked) == len(names) and ship.status == "active":
        ship.status = "destroyed"
    written = {} if ship.quadrants is msgspec.UNSET else ship.quadrants
    ship.quadrants = {}
    for name in names:
        usual = QuadrantRecord((), ship.order, ship.replaced_order, ship.braced_turns, craft_loaded=ship.craft_loaded)
        quadrant = copy(written.get(name, QuadrantRecord() if name in wrecked else usual))
        _time_brace(quadrant, ship.side == position.side)
        ship.quadrants[name] = quadrant
    return ship


def _time_brace(record: ShipRecord | QuadrantRecord, own_turn: bool) -> None:
    if record.order == "brace-for-impact" and record.braced_turns == 0:
        # It braced in the enemy's turn, which is this one or the last.
        record.braced_turns = 1 if own_turn else 2


def play_commands(game: Game[Battle], commands: list[Any]) -> None:
    for index, command in enumerate(commands):
        if not isinstance(command, Answer):
            _take_defaults(game)
        try:
            _play(game, command)
        except Refused as refusal:
            raise Refused(refusal.rule, f"{refusal.reason} (commands[{index}])") from None
    _take_defaults(game)


def _play(game: Game[Battle], command: Command) -> None:
    question: Question | None = game.question
    if question is not None and isinstance(command, Answer):
        ids = {slug(choice.id): choice.id for choice in question.choices}
        game.play(question.seat, Answer(ids.get(slug(command.choice), command.choice)))
    else:
        game.play((game.waiting() or [game.state.acting_side])[0], command)


def _take_defaults(game: Game[Battle]) -> None:
    while (question := game.question) is not None:
        game.play(question.seat, Answer(question.default))
