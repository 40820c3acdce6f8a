"""A campaign's battles: their cards, and the stored battles that they are played or watched in."""

from hashlib import sha256
from typing import Any

from highorbit.campaign.arranging import awaited
from highorbit.campaign.engagement import battle_setup, fight, read_outcome
from highorbit.campaign.register import profile_of, strength
from highorbit.campaign.schema import (
    ChooseWay,
    ConfirmResult,
    Engagement,
    Outcome,
    ResultOption,
    TableResult,
    Way,
    WayOption,
    Withdraw,
)
from highorbit.core.changes import patched
from highorbit.core.documents import convert, plain
from highorbit.core.game import Game
from highorbit.core.schema.errors import Refused
from highorbit.core.schema.messages import Option, Ready
from highorbit.gothic.battle import Battle
from highorbit.gothic.profile import QUADRANTS
from highorbit.gothic.registry import find_scenario
from highorbit.gothic.rules import new_game
from highorbit.gothic.words import count, listed
from highorbit.server.campaigns.cards import vessel_card, worded
from highorbit.server.campaigns.schema import Directive, EngagementCard, FateRow, ForceCard
from highorbit.server.errors import NotFound
from highorbit.server.match import Match, dice_secret, new_match
from highorbit.server.matches import Matches
from highorbit.server.schema import PERSON
from highorbit.server.starting import battle_match
from highorbit.server.tables import BATTLE

_BOT = "captain"
_WAYS: dict[Way, tuple[str, str]] = {
    "table": ("Play it on the table", "You command your ships, damage and all."),
    "bots": ("Let bots fight it", "The result is in the report at once."),
    "miniatures": ("Fight it with miniatures", "Enter the result when your game is over."),
}


def battle_id(campaign: str, engagement: str) -> str:
    """It follows from the engagement, so the link between the two games needs no write of its own."""
    return f"{campaign}-{sha256(engagement.encode()).hexdigest()[:12]}"


def linked_battle(campaign: Match[Any], engagement: Engagement) -> Match[Battle]:
    """The battle to be played on the table, or the replay of one that bots have fought."""
    name = f"{campaign.name[:40]}: {engagement.place[:24]}, turn {engagement.turn}"
    if engagement.way == "bots" and engagement.outcome is not None:
        game = fight(engagement, record=True)
        if read_outcome(engagement, game.state).fates != engagement.outcome.fates:
            raise Refused("Battles", "The rules have changed since bots fought this battle, so it has no replay.")
        match = new_match(BATTLE, name, dict.fromkeys(game.seats(), _BOT), game)
    elif engagement.way == "table" and not engagement.settled:
        people = [seat for seat in awaited(engagement) if campaign.players[seat] == PERSON]
        players = {side: PERSON if force.seat in people else _BOT for side, force in engagement.forces.items()}
        match = battle_match(name, players, new_game(battle_setup(engagement, dice_secret())))
    else:
        raise Refused("Battles", "There is no table for this battle. If it had one, that has been deleted.")
    match.id = battle_id(campaign.id, engagement.id)
    match.parent, match.parent_tokens = campaign.id, dict(campaign.company.tokens)
    match.company.played_by = {side: force.seat for side, force in engagement.forces.items()}
    return match


def table_results(matches: Matches, campaign: str, engagements: list[Engagement]) -> list[tuple[str, TableResult]]:
    """Those of battles that have ended on the table and that the campaign has yet to book, with a seat to give each."""
    results = []
    for engagement in engagements:
        if engagement.way != "table" or engagement.settled:
            continue
        try:
            with matches.reading(battle_id(campaign, engagement.id), BATTLE) as battle:
                if battle.game.result is not None:
                    outcome = read_outcome(engagement, battle.game.state)
                    results.append((awaited(engagement)[0], TableResult(engagement.id, outcome)))
        except NotFound:
            continue
    return results


def fought(game: Game[Any], seat: str) -> dict[str, Engagement]:
    """The seat's battles that have had an outcome, from the history, since a state keeps only the latest."""
    documents: dict[str, Any] = dict(game.history.opening.get("engagements", {})) if game.history else {}
    for entry in game.entries():
        for id, changes in (entry.changes.get("engagements") or {}).items():
            if changes is not None:
                documents[id] = patched(documents.get(id, {}), changes)
    return {
        id: convert(each, Engagement)
        for id, each in documents.items()
        if "outcome" in each and seat in (each["attacker"]["seat"], each["defender"]["seat"])
    }


def engagement_card(engagement: Engagement, seat: str, options: list[Option], scored: bool) -> EngagementCard:
    id, directives, form = engagement.id, [], []
    if Ready(ConfirmResult(id)) in options:
        directives.append(Directive("Confirm this result", plain(ConfirmResult(id))))
    for option in options:
        if isinstance(option, WayOption) and option.engagement == id:
            directives += _ways(engagement)
        elif isinstance(option, ResultOption) and option.engagement == id:
            form = _form(engagement, option)
    if Ready(Withdraw(id)) in options:
        warning = "Your fleet falls back, and leaves behind its hulks and any station."
        directives.append(Directive("Withdraw", plain(Withdraw(id)), detail="Give up the field.", warning=warning))
    forces = [
        ForceCard(force.seat, force.name, strength(force.ships), [vessel_card(ship) for ship in force.ships])
        for force in engagement.forces.values()
    ]
    return EngagementCard(
        id=id,
        title=f"Battle at {engagement.place}",
        scenario=find_scenario(engagement.scenario).name,
        forces=forces,
        status=_status(engagement, seat),
        on_table=engagement.way == "table" and seat in awaited(engagement),
        form=form,
        claim=[] if engagement.claim is None else _claim(engagement, engagement.claim),
        directives=directives,
        scored=scored,
    )


def _ways(engagement: Engagement) -> list[Directive]:
    group = "Or change the way" if engagement.way else ""
    warning = "The result that was entered is thrown out, and both sides choose again." if engagement.claim else ""
    return [
        Directive(label, plain(ChooseWay(engagement.id, way)), group, detail=detail, warning=warning)
        for way, (label, detail) in _WAYS.items()
        if way != engagement.way or engagement.claim
    ]


def _status(engagement: Engagement, seat: str) -> str:
    if seat not in awaited(engagement):
        return "Waiting for the other side."
    if engagement.claim is not None:
        return "The other side has entered this result."
    return {"table": "It is being fought on the table.", "miniatures": "It is being fought with miniatures."}.get(
        engagement.way, "Choose how to fight it."
    )


def _form(engagement: Engagement, option: ResultOption) -> list[FateRow]:
    return [
        FateRow(
            id=ship.id,
            name=ship.name,
            side=side,
            hits=option.hits[ship.id],
            damage=ship.damage,
            quadrants=[*ship.quadrants] or [0] * (len(QUADRANTS) if profile_of(ship).quadrant else 0),
            criticals=[*ship.criticals],
            states=[*option.states[ship.id]],
            possible_criticals=[*option.criticals[ship.id]],
        )
        for side, force in engagement.forces.items()
        for ship in force.ships
    ]


def _claim(engagement: Engagement, claim: Outcome) -> list[str]:
    lines = [f"{engagement.forces[claim.winner].name} won." if claim.winner else "It was a draw."]
    lines += [f"{engagement.forces[side].name}: {count(n, 'victory point')}." for side, n in claim.scores.items()]
    names = {ship.id: ship.name for force in engagement.forces.values() for ship in force.ships}
    for id, fate in claim.fates.items():
        parts = [fate.state, f"{count(fate.damage, 'hit')} lost", *(f"critical: {worded(c)}" for c in fate.criticals)]
        parts += [f"by {listed([names[each] for each in fate.by])}"] if fate.by else []
        lines.append(f"{names[id]}: {', '.join(parts)}.")
    return lines
