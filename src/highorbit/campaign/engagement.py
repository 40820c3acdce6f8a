"""From an engagement to a real battle, and from the finished battle to an outcome."""

from collections import Counter
from typing import Any, Final

from msgspec.structs import replace

from highorbit.bots.roster import make_bot
from highorbit.campaign.register import is_transport, profile_of
from highorbit.campaign.schema import Engagement, Fate, FateState, Force, Outcome, Vessel
from highorbit.core.bot import drive
from highorbit.core.game import Game
from highorbit.core.schema.errors import BadInput, Refused
from highorbit.gothic.battle import Battle
from highorbit.gothic.modules.house_rules.boarding_to_capture import CAPTORS, is_captured, survives
from highorbit.gothic.modules.service_record import SERVICE_RECORD, STRUCK_BY
from highorbit.gothic.pieces import Ship
from highorbit.gothic.profile import QUADRANTS
from highorbit.gothic.rules import new_game
from highorbit.gothic.scenarios.victory import ESCAPED
from highorbit.gothic.schema.setup import Fleet, FleetShip, Scars, Setup
from highorbit.lab.seeds import derive

LARGEST_SQUADRON: Final = 6
_COMMAND_LIMIT: Final = 200_000


def vessels(engagement: Engagement) -> dict[str, Vessel]:
    """By their ids in the battle."""
    return {
        f"{side}{number}": ship
        for side, force in engagement.forces.items()
        for number, ship in enumerate(force.ships, 1)
    }


def battle_setup(engagement: Engagement, secret: str = "") -> Setup:
    """A battle between people needs a `secret` for its dice."""
    scars: dict[str, Scars] = {}
    for id, ship in vessels(engagement).items():
        if ship.damage or ship.criticals:
            by_quadrant: Any = dict(zip(QUADRANTS, ship.quadrants, strict=False))
            scars[id] = Scars(by_quadrant or ship.damage, ship.criticals)
    fleets = {side: _fleet(force) for side, force in engagement.forces.items()}
    rules = [*engagement.rules, SERVICE_RECORD]
    return Setup(engagement.scenario, fleets, rules, engagement.seed, secret, dict(engagement.options), scars)


def fight(engagement: Engagement, record: bool = False, bot: str = "captain") -> Game[Battle]:
    """Bots play the battle to its end. It is the same each time, so with `record` it gives the replay."""
    game = new_game(battle_setup(engagement), record)
    bots = {side: make_bot(bot, derive(engagement.seed, side)) for side in game.seats()}
    try:
        # A command at a time, since compiled code never gives up the GIL and would hold up a server's other requests.
        for _ in range(_COMMAND_LIMIT):
            if not drive(game, bots, 1):
                break
    except Refused as refusal:
        # A refusal would blame the command that asked for the battle.
        raise RuntimeError(f"{engagement.id} (seed {engagement.seed}): a bot was refused: {refusal}") from refusal
    game.responders.clear()
    return game


def read_outcome(engagement: Engagement, battle: Battle) -> Outcome:
    """Ships that the battle added, such as bought defences, are left out."""
    if battle.result is None:
        raise BadInput("the battle is not over")
    ids = {id: ship.id for id, ship in vessels(engagement).items()}
    fates = {ship.id: Fate("disengaged", ship.damage, ship.criticals) for ship in vessels(engagement).values()}
    fates |= {ids[ship.id]: _fate(ship, ids) for ship in battle.ships if ship.id in ids}
    awards = tuple(
        replace(award, subject=ids.get(award.subject, ""), by=tuple(ids[id] for id in award.by if id in ids))
        for award in battle.result.awards
    )
    winner: Any = battle.result.winner
    scores: Any = battle.result.scores
    return Outcome(winner, fates, scores, awards)


def _fate(ship: Ship, ids: dict[str, str]) -> Fate:
    damage = ship.profile.hits - ship.hits
    if not survives(ship):
        killer = ids.get(str(ship.notes.get(STRUCK_BY)))
        kept = ship.hulk and not is_captured(ship)
        return Fate("hulk" if kept else "destroyed", ship.profile.hits, by=(killer,) if killer else ())
    criticals: Any = ship.criticals
    quadrants = tuple(each.profile.hits - each.hits for each in ship.quadrants)
    if is_captured(ship):
        captors = tuple(ids[id] for id in str(ship.notes.get(CAPTORS, "")).splitlines() if id in ids)
        return Fate("captured", damage, criticals, quadrants, captors)
    landed = ship.status == "landed" or ESCAPED in ship.notes
    state: FateState = "active" if ship.active else "landed" if landed else "disengaged"
    return Fate(state, damage, criticals, quadrants)


def _fleet(force: Force) -> Fleet:
    ships = [
        FleetShip(ship.ship_class, ship.name, ship.leadership or None, squadron, ship.role, ship.options)
        for ship, squadron in zip(force.ships, _squadrons(force.ships), strict=True)
    ]
    return Fleet(ships, force.name)


def _squadrons(ships: tuple[Vessel, ...]) -> list[str]:
    seen: Counter[str] = Counter()
    given = {ship.squadron.casefold() for ship in ships}
    names = []
    for ship in ships:
        name = ship.squadron
        if not name and profile_of(ship).escort:
            group = "Convoy" if is_transport(ship) else f"{ship.ship_class} group"
            while (name := f"{group} {seen[group] // LARGEST_SQUADRON + 1}").casefold() in given:
                seen[group] += LARGEST_SQUADRON
            seen[group] += 1
        names.append(name)
    sizes = Counter(names)
    return [name if sizes[name] > 1 else "" for name in names]
