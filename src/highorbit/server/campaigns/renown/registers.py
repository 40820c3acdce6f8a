"""The commanders and their ships, as the screen shows them."""

from collections.abc import Iterable

from highorbit.campaign.register import is_hulk, profile_of
from highorbit.campaign.renown.commanders import battle_leadership
from highorbit.campaign.renown.figures import FAVOURS, FIGURES, band
from highorbit.campaign.renown.hideouts import LAIR_NAMES
from highorbit.campaign.renown.schema import Lair, Rename
from highorbit.campaign.renown.state import Campaign, points
from highorbit.campaign.schema import Vessel
from highorbit.core.documents import plain
from highorbit.gothic.classes import EARNED
from highorbit.gothic.registry import find_special_rule
from highorbit.gothic.words import count
from highorbit.server.campaigns.cards import vessel_card
from highorbit.server.campaigns.schema import Blank, Directive, RegisterCard, VesselCard

_EXPLAINED = {*EARNED, "bio-enhancement", "mark", "warlord-upgrade"} - {"rank"}


def register_id(seat: str) -> str:
    """No system can have it, since their ids are slugs."""
    return f"register_{seat}"


def lair_name(view: Campaign, seat: str, lair: Lair) -> str:
    commander = view.commanders[seat]
    if lair == "base" and (commander.hulk or lair in commander.havens):
        return "space hulk" if commander.hulk else "Haven"
    return LAIR_NAMES[lair]


def register_card(view: Campaign, seat: str, may_rename: bool) -> RegisterCard:
    commander, row = view.commanders[seat], band(view.renown(seat))
    facts = [
        ("Renown", f"{commander.renown}" + "".join(f", promotion at {n}" for n in _next_rank(view, seat))),
        ("Games won", f"{commander.wins} of {commander.games}"),
        ("Fleet", f"{points(view.fleet(seat)):,} points"),
        ("After a game", count(FIGURES.appeals[row], "appeal")),
    ]
    rebel = ", in rebellion" if view.players[seat].rebel else ""
    notes = [f"Fleet list: {view.lists[seat].name}{rebel}"]
    for lair, hideout in commander.hideouts.items():
        where = f"in {view.stars[hideout.system].name}" if hideout.system else "in hiding"
        found = "".join(f" {view.names[other]} has found it." for other in hideout.found_by)
        notes.append(f"The {lair_name(view, seat, lair)} is {where}.{found}")
    notes += [f"From an appeal: {FAVOURS[id].text}." for id in commander.favours]
    held = "pirate" if view.is_pirate(seat) else count(len(view.holdings(seat)), "system")
    return RegisterCard(
        id=register_id(seat),
        owner=seat,
        name=view.names[seat],
        summary=f"{view.rank(seat).title} · {held}",
        score=commander.renown,
        facts=facts,
        notes=notes,
        units=unit_cards(view, view.fleet(seat), may_rename),
    )


def unit_cards(view: Campaign, ships: Iterable[Vessel], may_rename: bool = False) -> list[tuple[str, list[VesselCard]]]:
    """The capital ships together, and then each squadron."""
    units: dict[str, list[VesselCard]] = {"": []}
    for ship in ships:
        units.setdefault(ship.squadron, []).append(_ship_card(view, ship, may_rename))
    return [(name or "Capital ships", cards) for name, cards in units.items() if cards]


def _next_rank(view: Campaign, seat: str) -> list[int]:
    row = band(view.renown(seat)) + 1
    return FIGURES.bands[row : row + 1] if row < len(FIGURES.ranks[view.factions[seat].ranks]) else []


def _ship_card(view: Campaign, ship: Vessel, may_rename: bool) -> VesselCard:
    rename = Directive("Rename", plain(Rename(ship.id, ship.name)), how="form", blanks=[Blank("name", "Name", "text")])
    card, profile = vessel_card(ship, [rename] * may_rename), profile_of(ship)
    hidden = {ship.squadron, "Hulk", *(option.name for option in profile.fitted if option.group == "rank")}
    card.notes = [note for note in card.notes if note not in hidden] + ["Lost"] * is_hulk(ship)
    card.notes.append(f"{profile.points}\N{NO-BREAK SPACE}pts")
    if ship.id == view.commanders[ship.owner].flagship:
        card.notes.insert(0, "Flagship")
        rerolls = count(view.rank(ship.owner).rerolls, "re-roll")
        card.rules.append(f"With its commander it has leadership {battle_leadership(view, ship)} and {rerolls}.")
    for option in profile.fitted:
        if option.group in _EXPLAINED:
            card.rules += [f"{option.name}: {find_special_rule(id).summary}" for id in option.special]
    return card
