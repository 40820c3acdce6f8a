"""The fire phase: beams, missiles, scans and tractor beams."""

from highorbit.bombardment.aiming import RULES, beam_need, is_target, measured_range, obstacle, ready_systems
from highorbit.bombardment.courses import pull
from highorbit.bombardment.figures import GUNNERY, LEVELS, counted, inches
from highorbit.bombardment.harm import lose, strike, successes
from highorbit.bombardment.hiding import reveal, scan
from highorbit.bombardment.schema.commands import UseSystem
from highorbit.bombardment.schema.state import Piece
from highorbit.bombardment.siege import Siege, band, distance, size_of, spot, survivors
from highorbit.core.geometry import TOLERANCE, heading_of
from highorbit.core.run import Run
from highorbit.core.schema.errors import Refused
from highorbit.core.schema.messages import Modifier


def check_use(siege: Siege, command: UseSystem) -> None:
    system, rule = command.system, RULES[command.system]
    piece, target = siege.own(command.piece, rule), siege.find(command.target, rule)
    if system not in ready_systems(siege, piece):
        raise Refused(rule, f"{piece.name} does not have that ready.")
    if not is_target(piece, system, target):
        raise Refused(rule, f"{target.name} is not a target for that.")
    reason = obstacle(siege, piece, system, target)
    if reason:
        raise Refused(rule, f"{target.name}: {reason}")


def use(siege: Siege, run: Run, command: UseSystem) -> None:
    check_use(siege, command)
    piece, target, system = siege.pieces[command.piece], siege.pieces[command.target], command.system
    piece.used += (system,)
    if system == "scan":
        scan(siege, run, piece, target)
    elif system == "tractor":
        target.held_by = piece.id
        text = (
            f"{piece.name} locks a tractor beam on {target.name}, with a pull of {inches(pull(siege, piece, target))}."
        )
        run.tell("tractor", text, piece.side, piece.id, target.id, [spot(piece), spot(target)])
    else:
        reveal(siege, run, piece, "opens fire")
        if system == "beams":
            _fire_beams(siege, run, piece, target)
        else:
            _launch(siege, run, piece, target)


def _fire_beams(siege: Siege, run: Run, piece: Piece, target: Piece) -> None:
    beams = siege.design(piece).beams
    assert beams is not None
    measured = measured_range(piece, target)
    modifiers = [
        Modifier(siege.design(target).aspect, "aspect"),
        Modifier(-int(measured / GUNNERY.range_step), f"range {inches(measured)}"),
    ]
    hits = successes(run, piece.name, "hit", beams.count, beam_need(siege, piece, target), modifiers)
    text = f"{piece.name} fires at {target.name}: {counted(hits, 'hit')}."
    run.tell("beams", text, piece.side, piece.id, target.id, [spot(piece), spot(target)], hits)
    if target.kind == "troops":
        kill_in_the_open(siege, run, target, hits)
    else:
        strike(siege, run, target, hits, beams.strength)


def kill_in_the_open(siege: Siege, run: Run, party: Piece, killed: int) -> None:
    if killed >= size_of(party.troops):
        lose(siege, run, party, "destroyed", f"{party.name} is wiped out.")
    elif killed:
        party.troops = survivors(party.troops, killed)
        run.tell("casualties", f"{party.name} loses {counted(killed, 'squad')}.", party.side, target=party.id)


def _launch(siege: Siege, run: Run, piece: Piece, target: Piece) -> None:
    missiles = siege.design(piece).missiles
    assert missiles is not None
    salvo = Piece(siege.new_id("salvo"), f"Salvo {siege.made}", piece.side, "missiles", piece.design, "active")
    salvo.x, salvo.y, salvo.level, salvo.hull = piece.x, piece.y, band(piece), missiles.count
    salvo.heading = heading_of(target.x - piece.x, target.y - piece.y)
    salvo.target, salvo.due = target.id, siege.turn + GUNNERY.missile_turns - 1
    siege.add(salvo)
    text = f"{piece.name} launches {counted(missiles.count, 'missile')} at {target.name}."
    run.tell("launch", text, piece.side, piece.id, target.id, [spot(piece)])


def fly_missiles(siege: Siege, run: Run) -> None:
    """At the end of a side's fire phase its salvos home on their targets."""
    for salvo in siege.of(siege.side, "missiles"):
        target = siege.pieces[salvo.target]
        lost = target.status != "active" or not target.hull
        if not lost and _home(run, salvo, target):
            del siege.pieces[salvo.id]
            _detonate(siege, run, salvo, target)
        elif lost or salvo.due <= siege.turn:
            del siege.pieces[salvo.id]
            run.tell("spent", f"{salvo.name} {'loses its target' if lost else 'burns out'}.", salvo.side)


def _home(run: Run, salvo: Piece, target: Piece) -> bool:
    start, speed, text = spot(salvo), GUNNERY.missile_speed, ""
    if salvo.level != band(target):
        rising = salvo.level < band(target)
        salvo.level += 1 if rising else -1
        speed -= GUNNERY.missile_level_cost
        text = f"{salvo.name} {'climbs' if rising else 'dives'} to {LEVELS[salvo.level]}."
    apart = distance(salvo, target)
    if apart > TOLERANCE:
        part = min(1.0, speed / apart)
        salvo.heading = heading_of(target.x - salvo.x, target.y - salvo.y)
        salvo.x, salvo.y = salvo.x + (target.x - salvo.x) * part, salvo.y + (target.y - salvo.y) * part
    run.tell("ordnance-move", text, salvo.side, salvo.id, points=[start, spot(salvo)])
    return apart <= speed + TOLERANCE and salvo.level == band(target)


def _detonate(siege: Siege, run: Run, salvo: Piece, target: Piece) -> None:
    missiles = siege.design(salvo).missiles
    assert missiles is not None
    guns = 0 if target.dark else siege.design(target).point_defence
    hits = max(0, salvo.hull - successes(run, target.name, "point-defence", guns, GUNNERY.point_defence))
    text = f"{salvo.name} reaches {target.name}: {counted(hits, 'hit')}."
    run.tell("missiles", text, salvo.side, target=target.id, points=[spot(target)], amount=hits)
    strike(siege, run, target, hits, missiles.strength)
