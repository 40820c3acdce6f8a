"""What a salvo or a wave would meet, and the result to expect."""

from highorbit.gothic import blast
from highorbit.gothic.attack_runs import best_forgoing, expected_run
from highorbit.gothic.battle import Battle
from highorbit.gothic.craft import CRAFT, described
from highorbit.gothic.dogfights import interact
from highorbit.gothic.hazard import special_hazards
from highorbit.gothic.markers import BOARDING_TORPEDOES, Marker
from highorbit.gothic.patrols import patrols
from highorbit.gothic.pieces import Piece, Ship
from highorbit.gothic.routes import Route, in_own_lane
from highorbit.gothic.schema.table import Lane, Preview, Shape
from highorbit.gothic.torpedoes import contacts, expected_hits, run_of
from highorbit.gothic.turrets import thinned_spores, turret_dice
from highorbit.gothic.warheads import WARHEADS
from highorbit.gothic.words import count, figure, listed

_BLAST = "It must roll for blast markers, and is lost on a 6."


def salvo_forecast(view: Battle, salvoes: list[Marker], result: Preview, attack_hulks: bool = False) -> None:
    """Adds their lanes, their warnings and the summary."""
    struck: list[str] = []
    first = ""
    for salvo in salvoes:
        track = run_of(salvo)
        met = [piece for _, piece in contacts(view, salvo, track, attack_hulks)]
        x, y, _ = track.end()
        result.lanes.append(Lane(salvo.at, (x, y), salvo.strength, [piece.id for piece in met]))
        result.warnings += [f"It would hit your own {piece.name}." for piece in met if piece.side == salvo.side]
        result.warnings += [hazard.warning for hazard in special_hazards(view, salvo, track) if hazard.warning]
        struck += [piece.name if isinstance(piece, Ship) else f"a {piece.name}" for piece in met]
        if met and isinstance(met[0], Ship):
            first += _salvo_on(view, salvo, met[0])
    result.summary = f"The salvo reaches {listed(struck) or 'nothing'} this turn.{first}"


def _salvo_on(view: Battle, salvo: Marker, ship: Ship) -> str:
    if patrols(view, ship):
        return f" The patrol of {ship.name} will destroy it."
    need = ship.armour(ship.arcs_to(salvo.x, salvo.y))
    hits = expected_hits(view, salvo, ship, turret_dice(view, ship, salvo), need)
    what = "raids" if salvo.kind == BOARDING_TORPEDOES else "hits"
    if salvo.warhead:
        warhead = WARHEADS[salvo.warhead]
        what = "fires" if warhead.burns else "critical hits" if warhead.implodes else what
        what += ", before shields," if warhead.bombards else ""
    return f" Expect {figure(hits)} {what} on {ship.name}."


def wave_forecast(view: Battle, wave: Marker, route: Route, target: Piece | None, result: Preview) -> list[str]:
    """Adds warnings and shapes, and returns a sentence for each fight. Saves are taken to fail."""
    left = wave.copy()
    lines: list[str] = []
    for meeting in route.met:
        piece = meeting.piece
        if not left.craft:
            break
        if piece is None:
            result.warnings.append(_BLAST if meeting.hazard is None else meeting.hazard.warning)
        elif isinstance(piece, Marker) and interact(left, piece):
            if piece.side == wave.side:
                result.warnings.append("Its fighters would destroy your own torpedoes.")
            lines.append(_fight(left, piece, f"a {piece.name}"))
        elif isinstance(piece, Ship):
            for guard in patrols(view, piece):
                if left.craft:
                    lines.append(_fight(left, guard, f"the patrol of {piece.name}"))
            if left.craft and meeting is route.met[-1]:
                lines.append(_run_on(view, left, piece, result))
        if piece is not None:
            ring = Shape("circle", "objective" if piece is target else "danger", [piece.at], piece.radius + 0.6)
            result.shapes.append(ring)
    if left.has_fighters and in_own_lane(view, left, route):
        result.warnings.append("It would end in the path of your own torpedoes.")
    result.warnings = list(dict.fromkeys(result.warnings))
    return lines


def _fight(wave: Marker, enemy: Marker, name: str) -> str:
    """Takes the losses off the wave."""
    ours, theirs = list(wave.craft), list(enemy.craft)
    number = 1
    if enemy.is_craft:
        fighters = max(sum(CRAFT[kind].fighter for kind in craft) for craft in (ours, theirs))
        number = min(fighters, len(ours), len(theirs))
    wave.form(ours[number:])
    saves = " A resilient craft saves half the time." if any(CRAFT[kind].save for kind in ours + theirs) else ""
    return f"Meets {name}: trades {described(ours[:number])} for {described(theirs[:number]) or 'the salvo'}.{saves}"


def _run_on(view: Battle, wave: Marker, ship: Ship, result: Preview) -> str:
    if not wave.strikes:
        return f"Stops at {ship.name}, which it cannot attack."
    if blast.in_contact(view, ship):
        result.warnings.append(_BLAST)
    craft, dice = list(wave.craft), turret_dice(view, ship, wave)
    hits, raids = expected_run(craft, ship, dice, best_forgoing(craft, ship, dice), thinned_spores(view, ship))
    parts = [f"{figure(hits)} hits"] if any(CRAFT[kind].bomber for kind in craft) else []
    parts += [f"{figure(raids)} raids"] if any(CRAFT[kind].boat for kind in craft) else []
    defence = count(dice, "spore" if ship.profile.spores else "turret")
    return f"Attacks {ship.name} through {defence}: expect {listed(parts)}."
