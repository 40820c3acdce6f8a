"""The screen, from a seat's view."""

from msgspec import Struct

from highorbit.campaign.renown.schema import Commander, System
from highorbit.campaign.renown.state import Campaign, points
from highorbit.campaign.reports import TURN
from highorbit.campaign.schema import Engagement, Outcome
from highorbit.core.changes import patched
from highorbit.core.documents import convert
from highorbit.core.game import Game
from highorbit.core.schema.messages import Option
from highorbit.gothic.registry import find_scenario
from highorbit.gothic.words import listed
from highorbit.server.campaigns.cards import likenesses, worded
from highorbit.server.campaigns.renown.decisions import decision
from highorbit.server.campaigns.renown.registers import lair_name, register_card
from highorbit.server.campaigns.renown.subsector import chart
from highorbit.server.campaigns.schema import Decision, Fact, PowerCard, Situation, Trend


def situation(game: Game[Campaign], seat: str, options: list[Option]) -> Situation:
    view = game.view(seat)
    asked, map = decision(view, seat, options), chart(view, seat, options)
    shown = [ship.ship_class for ship in view.ships.values()]
    shown += [one.ship_class for each in view.engagements.values() for f in each.forces.values() for one in f.ships]
    shown += [each.ship_class for each in asked.directives if each.ship_class] if asked else []
    site = view.mission.system if view.mission and view.result is None else ""
    return Situation(
        turn=view.turn,
        turns=view.terms.turn_limit,
        phases=["Founding"] if view.phase == "founding" else ["Build-up", "Battle", "Aftermath"],
        phase=view.phase.capitalize(),
        prompt=_prompt(game, view, asked, bool(options)),
        focus="",
        figures=_figures(view, seat) if seat in view.players else [],
        powers={each: PowerCard(view.names[each], view.lists[each].faction, "", []) for each in view.seats},
        chart=map,
        orders=[],
        directives=[],
        finish=None,
        accounts=[],
        trends=_trends(game),
        sites={place.id: place.at for place in map.places if place.id == site},
        likenesses=likenesses(shown),
        papers=["Charts"],
        registers=[
            register_card(view, each, each == seat and asked is not None)
            for each in sorted(view.seats, key=view.renown, reverse=True)
        ],
        mission=_mission(view, seat),
        decision=asked,
    )


def _prompt(game: Game[Campaign], view: Campaign, asked: Decision | None, awaited: bool) -> str:
    if view.result is not None:
        return f"{view.result.reason} {view.result.verdict}."
    if asked is not None:
        return asked.title if asked.title.endswith("?") else f"{asked.title}."
    if awaited:
        return "The fleets have met. Settle the battle to go on."
    return f"Waiting for {listed([view.names[each] for each in game.waiting()])}."


def _figures(view: Campaign, seat: str) -> list[Fact]:
    left = view.commanders[seat].repair_points
    return [
        *([("Repair points", str(left))] if left else []),
        ("Renown", str(view.renown(seat))),
        ("Systems", str(len(view.holdings(seat)))),
        ("Fleet", f"{points(view.fleet(seat)):,} pts"),
    ]


def _mission(view: Campaign, seat: str) -> list[Fact]:
    mission = view.mission
    if mission is None or view.result is not None:
        return []
    for engagement in view.engagements.values():
        if engagement.outcome is not None:
            return _aftermath(view, seat, engagement, engagement.outcome)
    # Until the defender has named a size too, it is only the attacker's wish.
    agreed = not any(step.kind == "size" for steps in view.steps.values() for step in steps)
    target = mission.target and f"Attack the {lair_name(view, mission.defender, mission.target)}"
    facts = [
        ("Attacker", view.names[mission.attacker]),
        ("Defender", view.names[mission.defender]),
        ("Orders", target or worded(mission.orders).capitalize()),
        ("Scenario", mission.scenario and find_scenario(mission.scenario).name),
        ("System", mission.system and view.stars[mission.system].name),
        ("Size", f"{mission.size:,} points" if mission.size and agreed else ""),
    ]
    return [fact for fact in facts if fact[1]]


def _aftermath(view: Campaign, seat: str, engagement: Engagement, outcome: Outcome) -> list[Fact]:
    winner = f"{engagement.forces[outcome.winner].name} won" if outcome.winner else "A draw"
    facts = [(f"{find_scenario(engagement.scenario).name} at {engagement.place}", winner)]
    if seat in engagement.seats:
        facts.append(("Your renown", f"{view.game.renown[seat]} before, {view.renown(seat)} now"))
    return facts


class _Standing(Struct):
    turn: int
    commanders: dict[str, Commander]
    systems: dict[str, System]


def _trends(game: Game[Campaign]) -> list[Trend]:
    """As each turn ended, or as this one stands. Both are public, so the history needs no sifting."""
    now, ends = game.history.opening if game.history else {}, []
    for entry in game.entries():
        ends += [now] * (entry.event.kind == TURN)
        now = patched(now, {key: entry.changes[key] for key in _Standing.__struct_fields__ if key in entry.changes})
    standings = [convert(end, _Standing, "entries") for end in [*ends, now][1:]]
    renown, held = Trend("Renown", {}), Trend("Systems held", {})
    for each in standings:
        for seat, commander in each.commanders.items():
            renown.series.setdefault(seat, []).append((each.turn, commander.renown))
            held.series.setdefault(seat, []).append((each.turn, sum(s.owner == seat for s in each.systems.values())))
    return [renown, held]
