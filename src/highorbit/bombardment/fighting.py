"""The end of an assault phase: fights, demolition and capture."""

from typing import Final

from highorbit.bombardment.city import section_at
from highorbit.bombardment.figures import CITY, DEFENDER, INFANTRY, SIDE_NAMES, SURFACE, counted
from highorbit.bombardment.firing import kill_in_the_open
from highorbit.bombardment.harm import damage, lose, need_to_hit, successes
from highorbit.bombardment.schema.state import Piece, Squads
from highorbit.bombardment.siege import Siege, enemy_of, joined, size_of, spot, survivors
from highorbit.bombardment.troops import engaged, nearest_foe, new_party, set_squads, squads_of
from highorbit.core.run import Run
from highorbit.core.schema.messages import Choice, Question

# The log numbers its dice, so a secret roll always uses up this many: more than any garrison has.
_SECRET_DICE: Final = 5000


def dice_of(squads: Squads) -> int:
    return squads.assault + 2 * squads.heavy


def resolve_assaults(siege: Siege, run: Run) -> None:
    for piece in siege.active():
        if size_of(piece.boarders):
            _fight_inside(siege, run, piece)
    for party in siege.of(siege.side, "troops"):
        foe = nearest_foe(siege, party)
        if foe is not None:
            dealt = _volley(run, party.side, party.troops, party, False)
            taken = _volley(run, foe.side, foe.troops, foe, False)
            kill_in_the_open(siege, run, foe, dealt)
            kill_in_the_open(siege, run, party, taken)


def _fight_inside(siege: Siege, run: Run, piece: Piece) -> None:
    invader, boarders = enemy_of(piece.side), piece.boarders
    pressing = siege.side == invader
    demolishing = pressing and piece.kind == "section" and piece.hull > 0
    if engaged(siege, piece):
        demolishing = demolishing and _chooses_demolition(run, piece)
        killed = 0 if demolishing else _volley(run, invader, boarders, piece, False)
        lost = min(size_of(boarders), _volley(run, piece.side, piece.troops, piece, piece.uncounted))
        killed = min(killed, size_of(piece.troops))
        piece.troops, piece.boarders = survivors(piece.troops, killed), survivors(boarders, lost)
        text = f"In {piece.name} the boarders lose {counted(lost, 'squad')} and the garrison {killed}."
        run.tell("fight", text, invader, target=piece.id, points=[spot(piece)])
    if demolishing:
        hits = successes(run, SIDE_NAMES[invader], "demolition", dice_of(boarders), need_to_hit(CITY.aspect))
        run.tell("demolition", f"Troops set charges in {piece.name}.", invader, target=piece.id, amount=hits)
        damage(siege, run, piece, hits)
    elif pressing and piece.kind != "section" and size_of(piece.boarders) and not size_of(piece.troops):
        _capture(siege, run, piece)


def _chooses_demolition(run: Run, section: Piece) -> bool:
    text = f"Your {counted(size_of(section.boarders), 'squad')} in {section.name} meet its garrison."
    choices = [Choice("fight", "Fight the garrison"), Choice("demolish", "Attack the section")]
    return run.ask(Question("a", "assault", section.id, text, choices, "fight", "fight")) == "demolish"


def _volley(run: Run, side: str, squads: Squads, where: Piece, secret: bool) -> int:
    """An uncounted garrison rolls out of sight, since its dice, real ones too, would give its number away."""
    drawn, typists = run.dice.rolled, run.dice.typed_by
    if secret:
        run.dice.typed_by = tuple([seat for seat in typists if seat == DEFENDER])
    try:
        kills = successes(run, SIDE_NAMES[side], "fight", dice_of(squads), INFANTRY.kill)
    finally:
        run.dice.typed_by = typists
    if secret:
        run.dice.rolled = drawn + _SECRET_DICE
    text = f"The {SIDE_NAMES[side].lower()}'s troops fight at {where.name}."
    run.tell("volley", text, side, target=where.id, audience=[DEFENDER] if secret else None)
    return kills


def _capture(siege: Siege, run: Run, prize: Piece) -> None:
    """In flight the boarders stay aboard as its crew. On the ground they come out again."""
    if prize.level == SURFACE:
        around = section_at(siege, prize.x, prize.y) or new_party(siege, siege.side, prize.x, prize.y, prize)
        set_squads(around, siege.side, joined(squads_of(around, siege.side), prize.boarders))
    lose(siege, run, prize, "captured", f"{prize.name} is captured.")
