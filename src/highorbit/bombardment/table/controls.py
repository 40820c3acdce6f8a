"""What a seat can do now, as tasks for its pieces."""

from collections.abc import Callable

from highorbit.bombardment.aiming import beam_need, likely_damage, measured_range, targets
from highorbit.bombardment.courses import chart, in_tow, pull, why_not_fly
from highorbit.bombardment.figures import SIDE_NAMES, counted, inches
from highorbit.bombardment.flight import unmoved
from highorbit.bombardment.rules import RULES
from highorbit.bombardment.schema.commands import (
    Arrange,
    ArrangeOption,
    Drive,
    FlyOption,
    FlyShip,
    SendOption,
    SendSquads,
    System,
    SystemOption,
    UseSystem,
)
from highorbit.bombardment.schema.state import Piece
from highorbit.bombardment.schema.table import SiegeChoice, SiegeControls, SiegeTask
from highorbit.bombardment.siege import SETTING_UP, Siege, distance, size_of, spot
from highorbit.bombardment.troops import destinations
from highorbit.core.schema.messages import Command, Option, Question, Result

# What a good player would do with an option. It ends the phase where it would do nothing.
Adviser = Callable[[Option], Command]

PROMPTS = {
    "city": "Lay out the city. Drag its sections, or take this layout.",
    "defences": "Place your satellites, batteries and blanks. Drag them, or take these places.",
    "approach": "Place your ships, and choose any that will come by interspatial drive.",
    "movement": "Move your ships. Any that flies too slowly will fall.",
    "fire": "Scan and fire.",
    "assault": "Move your troops. They fight when the phase ends.",
}
SYSTEMS = {"scan": "Scan", "beams": "Beams", "missiles": "Missiles", "tractor": "Tractor"}
MEANS = {"foot": "On foot", "transporters": "Transporters", "pods": "Pods"}
DRIVES: dict[Drive, tuple[str, str]] = {
    "main": ("Main drive", ""),
    "thrusters": ("Thrusters", "further, but not two turns running"),
    "tunnelling": ("Tunnel", "climbs at any speed"),
    "blast-off": ("Blast off", "straight up, with everything shut down"),
    "interspatial": ("Jump away", "flees the battle"),
    "withdraw": ("Withdraw", "flees over the table's edge"),
}


def controls(
    view: Siege, seat: str, question: Question | None, result: Result | None, advise: Adviser
) -> SiegeControls:
    if result is not None:
        return SiegeControls(result.reason, [])
    acting = view.side if question is None else question.seat
    if acting != seat:
        return SiegeControls(f"Waiting for the {SIDE_NAMES[acting].lower()}.", [])
    if question is not None:
        return SiegeControls(question.text, [])
    tasks = [task for option in RULES.options(view, seat) if (task := _task(view, option, advise)) is not None]
    prompt = PROMPTS[view.phase] if tasks else "Nothing more can act. End the phase."
    return SiegeControls(prompt, tasks, view.phase not in SETTING_UP, _peril(view) if view.phase == "movement" else "")


def _peril(view: Siege) -> str:
    fates = [(ship.name, chart(view, ship, FlyShip(ship.id)).fate) for ship in unmoved(view)]
    doomed = {fate: [name for name, its in fates if its == fate] for fate in ("crash", "fall", "land")}
    parts = [f"{', '.join(names)} will {fate}" for fate, names in doomed.items() if names]
    return f"If the phase ends now, {'; '.join(parts)}." if parts else ""


def _task(view: Siege, option: Option, advise: Adviser) -> SiegeTask | None:
    if not isinstance(option, ArrangeOption | FlyOption | SystemOption | SendOption):
        return None
    advice = advise(option)
    if isinstance(option, SystemOption):
        return _system_task(view, option, advice)
    if isinstance(option, SendOption):
        return _send_task(view, option, advice)
    if isinstance(option, ArrangeOption):
        assert isinstance(advice, Arrange)
        return SiegeTask("", "Set up", advice, [], True, option.troops)
    assert isinstance(advice, FlyShip)
    ship = view.pieces[option.ship]
    towed = in_tow(view, ship)
    return SiegeTask(ship.id, "Move", advice, _manoeuvres(view, ship), True, towing=towed.name if towed else "")


def _manoeuvres(view: Siege, ship: Piece) -> list[SiegeChoice]:
    moves = [SiegeChoice(*words, FlyShip(ship.id, drive=drive)) for drive, words in DRIVES.items()]
    moves += [
        SiegeChoice(f"Ram {other.name}", inches(distance(ship, other)), FlyShip(ship.id, ram=other.id))
        for other in view.active()
        if other.side != ship.side and other.level == ship.level
    ]
    return [move for move in moves if isinstance(move.command, FlyShip) and not why_not_fly(view, ship, move.command)]


def shot_detail(view: Siege, piece: Piece, system: System, target: Piece) -> str:
    if system == "scan":
        return "its type and garrison" if target.hidden else "its garrison"
    if system == "tractor":
        return f"{'friend, ' if target.side == piece.side else ''}pull of {inches(pull(view, piece, target))}"
    harm = f"about {likely_damage(view, piece, system, target):.0f} {'killed' if target.kind == 'troops' else 'damage'}"
    if system == "missiles":
        return f"{inches(distance(piece, target))}, {harm}"
    return f"{inches(measured_range(piece, target))}, {beam_need(view, piece, target)}+, {harm}"


def _label(piece: Piece) -> str:
    return f"{piece.name} ({piece.focus})" if piece.focus else piece.name


def _system_task(view: Siege, option: SystemOption, advice: Command) -> SiegeTask:
    piece, system = view.pieces[option.piece], option.system
    found = sorted(targets(view, piece, system), key=lambda target: measured_range(piece, target))
    commands = {target.id: UseSystem(piece.id, system, target.id) for target in found}
    choices = [SiegeChoice(_label(t), shot_detail(view, piece, system, t), commands[t.id], t.id) for t in found]
    first = advice if isinstance(advice, UseSystem) else choices[0].command
    return SiegeTask(piece.id, SYSTEMS[system], first, choices, first is advice)


def _send_task(view: Siege, option: SendOption, advice: Command) -> SiegeTask:
    piece = view.pieces[option.piece]
    choices = [
        SiegeChoice(_label(t), _garrison(view, t), SendSquads(piece.id, option.squads, option.by, t.id), t.id)
        for t in destinations(view, piece, option.by)
    ]
    spare = choices[0].command if choices else SendSquads(piece.id, option.squads, option.by, to=spot(piece))
    first = advice if isinstance(advice, SendSquads) else spare
    return SiegeTask(piece.id, MEANS[option.by], first, choices, first is advice, option.squads)


def _garrison(view: Siege, piece: Piece) -> str:
    unknown = piece.uncounted and piece.side != view.side
    held = "garrison unknown" if unknown else f"garrison {size_of(piece.troops)}"
    return held + (f", {counted(size_of(piece.boarders), 'boarder')}" if size_of(piece.boarders) else "")
