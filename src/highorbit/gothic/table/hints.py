"""Puts a suggested command into words and marks for the table."""

from msgspec import Struct

from highorbit.core.schema.messages import Answer, Command, Point, Question
from highorbit.gothic.battle import Battle
from highorbit.gothic.formation import members, unit_name
from highorbit.gothic.helm import trace
from highorbit.gothic.modules.advantage_cards.deck import deck_of
from highorbit.gothic.phases.movement import describe
from highorbit.gothic.pieces import Ship
from highorbit.gothic.schema.any_command import AnyCommand
from highorbit.gothic.schema.cards import PlayCard
from highorbit.gothic.schema.commands import GiveOrder, Special
from highorbit.gothic.schema.deployment import Deploy, DeployUnit
from highorbit.gothic.schema.movement import Move
from highorbit.gothic.schema.squadrons import MoveSquadron
from highorbit.gothic.schema.table import Ghost
from highorbit.gothic.words import ORDER_NAMES

# By the command's tag. Any other is named by its tag.
_WORDS = {
    "fire": "{piece} fires at {target}.",
    "fire-nova-cannon": "{piece} fires its nova cannon at the marked spot.",
    "launch": "{piece} launches torpedoes.",
    "launch-craft": "{piece} launches attack craft.",
    "run-salvoes": "Run the torpedoes.",
    "move-ordnance": "Move the marked salvo.",
    "fly": "Fly the marked attack craft along the line.",
    "board": "{piece} boards {target}.",
    "teleport": "{piece} makes a teleport attack on {target}.",
    "disengage": "{piece} tries to disengage.",
    "enter-low-orbit": "{piece} enters low orbit.",
    "deploy": "Deploy {piece} as shown.",
    "deploy-unit": "Deploy as shown.",
    "place-contact": "Place the contact marker at the marked spot.",
    "end-phase": "End the phase.",
}


class Hint(Struct):
    """`pieces` are those that the command names, `line` is a place or a route, and `ghosts` is where ships end up."""

    command: AnyCommand
    text: str
    pieces: list[str]
    line: list[Point]
    ghosts: list[Ghost]


def hint_for(view: Battle, command: Command, question: Question | None) -> Hint:
    named = [getattr(command, field, "") for field in ("ship", "marker", "target", "patrol")]
    pieces = [id for id in named if isinstance(id, str) and view.find(id) is not None]
    line: list[Point] = [at] if (at := getattr(command, "at", None)) else []
    if pieces and not isinstance(command, Move) and (route := getattr(command, "path", None)):
        line = [view.piece(pieces[0]).at, *route]
    if isinstance(command, Answer) and question is not None:
        choice = next(each for each in question.choices if each.id == command.choice)
        text, line = f"Answer “{choice.label}”.", [choice.at] if choice.at else []
    else:
        text = _in_words(view, command)
    return Hint(command, text, pieces, line, _ghosts(view, command))  # type: ignore[arg-type]


def _in_words(view: Battle, command: Command) -> str:
    if isinstance(command, Move):
        return describe(view.ship(command.ship), command.path)
    if isinstance(command, MoveSquadron):
        return f"{view.ship(command.moves[0].ship).squadron} moves as shown."
    if isinstance(command, GiveOrder):
        return f"{unit_name(members(view, view.ship(command.ship)))} goes on {ORDER_NAMES[command.order]}."
    if isinstance(command, PlayCard):
        return f"Play {deck_of(view).cards[command.card].name}."
    if isinstance(command, Special):
        offers = [offer for module in view.setting.modules for side in "ab" for offer in module.commands(view, side)]
        return next((f"{label}." for label, offered in offers if offered == command), "Take this rule's step.")
    tag = str(command.__struct_config__.tag)
    piece, target = (_name(view, getattr(command, field, "")) for field in ("ship", "target"))
    plain = tag.replace("-", " ").capitalize() + (": {piece}." if hasattr(command, "ship") else ".")
    return _WORDS.get(tag, plain).format(piece=piece, target=target)


def _name(view: Battle, id: str) -> str:
    piece = view.find(id)
    return piece.name if isinstance(piece, Ship) else "the marked ordnance"


def _ghosts(view: Battle, command: Command) -> list[Ghost]:
    if isinstance(command, DeployUnit):
        return [Ghost(berth.ship, berth.at, berth.heading or 0.0) for berth in command.ships]
    if isinstance(command, Deploy):
        return [Ghost(command.ship, command.at, view.zones[view.ship(command.ship).side].heading)]
    ghosts = []
    for move in command.moves if isinstance(command, MoveSquadron) else [command] if isinstance(command, Move) else []:
        track = trace(view.ship(move.ship), move.path)
        x, y, heading = track.end()
        ghosts.append(Ghost(move.ship, (x, y), heading, track.points(0.0, track.length)))
    return ghosts
