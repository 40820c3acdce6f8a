"""Makes a fleet of a roster, and accounts for every selection and every point in it."""

import re
from difflib import get_close_matches
from typing import Any, Final, TypeVar

import msgspec

from highorbit.core.names import slug
from highorbit.core.schema.errors import BadInput
from highorbit.fleets.legality import flagship_choices, fleet_list_of
from highorbit.fleets.reading import Reading
from highorbit.fleets.rosters.fitting import Pick, fit
from highorbit.fleets.rosters.ledger import Ledger, label, plain
from highorbit.fleets.rosters.schema import Cost, Force, Game, Roster, Selection
from highorbit.fleets.rosters.vocabulary import Vocabulary, vocabulary_of
from highorbit.gothic.classes import fleet_profile
from highorbit.gothic.schema.setup import Fleet, FleetShip
from highorbit.gothic.schema.terms import MAX_SHIPS

T = TypeVar("T")

MAX_SELECTIONS: Final = 10_000
_GAME_ID: Final = "de5d6c5f-ae7b-4dd1-841e-5f1193fb5176"
_GAME: Final = re.compile(r"battlefleet-gothic|\bbfg\b")
_LONGEST_NAME: Final = 80
_MAX_PURCHASES: Final = 50


def read_roster(document: dict[str, Any]) -> Reading:
    game = _converted(document, Game)
    if slug(game.game_system_id) != _GAME_ID and not _GAME.search(slug(game.game_system_name)):
        name = plain(game.game_system_name) or "a game that it does not name"
        raise BadInput(f"this is a roster for {name}, not for Battlefleet Gothic")
    return _Import(_converted(document, Roster)).reading()


def _converted(document: dict[str, Any], schema: type[T]) -> T:
    try:
        # XML holds its numbers as text.
        return msgspec.convert(document["roster"], schema, strict=False)
    except msgspec.ValidationError as error:
        problem, _, path = str(error).partition(" - at ")
        raise BadInput(f"roster{path.strip('`$')}: {problem}") from None


def _shares(selections: list[Selection], place: int, among: int) -> list[Pick]:
    """What falls to the ship in that place when several share the selections. The first ships get any odd ones."""
    picks = [
        Pick(one, one.number // among + (place < one.number % among)) for top in selections for one in top.family()
    ]
    return [pick for pick in picks if pick.count]


def _pieces(selection: Selection, words: Vocabulary) -> list[Selection]:
    if words.options_for_several(selection, 1) or selection.chosen() or selection.number > _MAX_PURCHASES:
        return [selection]
    each = Cost("pts", selection.points() / selection.number)
    return [msgspec.structs.replace(selection, number=1, costs=[each])] * selection.number


class _Import:
    def __init__(self, roster: Roster) -> None:
        self.roster = roster
        self.forces = [force for top in roster.forces for force in top.family()]
        self.selections = [one for force in self.forces for top in force.selections for one in top.family()]
        self.fleet = Fleet([])
        self.ledger = Ledger()
        self.squadrons: set[str] = set()
        self.ships_seen = 0
        # Commanders and the like, which a roster buys for the fleet and puts on no ship.
        self.purchases: list[tuple[Selection, Vocabulary]] = []

    def reading(self) -> Reading:
        if len(self.selections) > MAX_SELECTIONS:
            raise BadInput(f"the roster has more than the limit of {MAX_SELECTIONS:,} selections")
        if not self.selections:
            raise BadInput("the roster is empty")
        self.fleet.name = self._name(self.roster.name)
        for force in self.forces:
            self._add_force(force)
        if len(self.purchases) > _MAX_PURCHASES:
            raise BadInput(f"the roster has more than the limit of {_MAX_PURCHASES} purchases for the whole fleet")
        self._choose_list()
        for selection, words in self.purchases:
            self._put_aboard(selection, words)
        for ship in self.fleet.ships:
            fitted = fleet_profile(ship).fitted
            ship.options = tuple(option.id for option in fitted if option.commander is None)
            ship.commander = next((option.id for option in fitted if option.commander is not None), "")
        summed = sum(one.points() for one in self.selections if one.number)
        return self.ledger.closed(self.fleet, self.roster.points() if self.roster.costs else summed, summed)

    def _add_force(self, force: Force) -> None:
        words = vocabulary_of(force)
        for selection in [one for one in force.selections if one.number]:
            if words is None:
                self._leave_out(selection, f"the catalogue {plain(force.catalogue_name)!r} is not supported")
            elif self._holds_ship(selection, words):
                self._add(selection, words, "", [])
            elif slug(selection.name) in words.separate and not selection.points():
                self.purchases += [(piece, words) for one in selection.chosen() for piece in _pieces(one, words)]
            elif words.options_for(selection, "") is not None:
                self.purchases.append((selection, words))
            else:
                self._leave_out(selection, self._why_unknown(selection, words))

    def _holds_ship(self, selection: Selection, words: Vocabulary) -> bool:
        return any(one.has_hits() or words.class_of(one) for one in selection.family())

    def _add(self, selection: Selection, words: Vocabulary, squadron: str, shared: list[Pick]) -> None:
        """A ship, or a group of them. The group's other selections, such as its leadership, are for all its ships."""
        if ship_class := words.class_of(selection):
            self._add_ships(selection, words, ship_class, squadron, shared)
            return
        if selection.has_hits():
            self._leave_out(selection, self._why_unknown(selection, words))
            return
        members: list[Selection] = []
        others: list[Selection] = []
        for one in selection.chosen():
            known = words.options_for(one, "") is not None or not one.points()
            (members if self._holds_ship(one, words) or not known else others).append(one)
        shared = shared + _shares(others, 0, 1)
        first = len(self.fleet.ships)
        if words.options_for(selection, ""):
            # It is not a squadron but a refit, bought round the ship that has it.
            shared = [Pick(selection, selection.number), *shared]
            members = [
                msgspec.structs.replace(one, custom_name=one.custom_name or selection.custom_name) for one in members
            ]
        else:
            squadron = squadron or self._squadron_name(selection)
            if selection.points():
                self.ledger.differences.append(
                    f"{squadron}: the roster charges {selection.points():g} points for the squadron itself."
                )
            if selection.number > 1:
                self.ledger.notes.append(
                    f"{squadron} is {selection.number} squadrons in the roster, and has become one."
                )
        for member in members:
            if self._holds_ship(member, words):
                self._add(member, words, squadron, shared)
            else:
                self._leave_out(member, self._why_unknown(member, words))
        if len(self.fleet.ships) == first:
            for pick in shared:
                if pick.points:
                    self.ledger.refuse(pick, "", "its ship is left out")

    def _add_ships(
        self, selection: Selection, words: Vocabulary, ship_class: str, squadron: str, shared: list[Pick]
    ) -> None:
        number, name = selection.number, self._name(selection.custom_name)
        self._count(number)
        for one in selection.family():
            if one.number % number:
                sharing = f"{number} × {ship_class} share {one.number} × {plain(one.name)}"
                self.ledger.notes.append(f"{sharing}, so the first of them have more.")
        for place in range(number):
            own_name = f"{name[:76]} {place + 1}" if name and number > 1 else name
            picks = shared + _shares(selection.chosen(), place, number)
            fitting = fit(FleetShip(ship_class, own_name, squadron=squadron), picks, words)
            self.fleet.ships.append(fitting.ship)
            self.ledger.account(fitting, label(fitting.ship), selection.points() / number, 0)

    def _put_aboard(self, selection: Selection, words: Vocabulary) -> None:
        ships, what = self.fleet.ships, plain(selection.name)
        if not ships:
            self._leave_out(selection, "there is no ship to carry it")
            return
        profiles = [fleet_profile(ship) for ship in ships]
        flagships = flagship_choices(fleet_list_of(self.fleet), profiles)
        order = sorted(range(len(ships)), key=lambda place: (place not in flagships, -profiles[place].points))
        # Like ships need only one trial.
        designs = {(ships[place].ship_class, ships[place].options): place for place in reversed(order)}
        picks = _shares([selection], 0, 1)
        places = sorted(designs.values(), key=order.index)[:20]
        trials = {place: fit(ships[place], picks, words, own=False) for place in places}
        place = min(trials, key=lambda place: len(trials[place].refused))
        self.ledger.account(trials[place], what, 0.0, profiles[place].points)
        if trials[place].ship != ships[place]:
            ships[place] = trials[place].ship
            self.ledger.notes.append(f"{what}: the roster names no ship, so the {label(ships[place])} was chosen.")
        if selection.custom_name:
            self.ledger.notes.append(
                f"{what}: the name {plain(selection.custom_name)!r} is not kept, since only ships have names."
            )

    def _leave_out(self, selection: Selection, reason: str) -> None:
        self._count(sum(one.number for one in selection.family() if one.has_hits()))
        self.ledger.leave_out(selection, reason)

    def _why_unknown(self, selection: Selection, words: Vocabulary) -> str:
        names = {name: ours for ours, theirs in words.ships.items() for name in theirs}
        close = get_close_matches(slug(selection.name)[:100], names, n=1, cutoff=0.9)
        return (
            f"High Orbit does not know it (did you mean {names[close[0]]!r}?)"
            if close
            else "High Orbit does not support it"
        )

    def _count(self, ships: int) -> None:
        self.ships_seen += ships
        if self.ships_seen > MAX_SHIPS:
            raise BadInput(f"the roster has more than the limit of {MAX_SHIPS} ships")

    def _name(self, text: str) -> str:
        name = plain(text)
        if len(name) > _LONGEST_NAME:
            self.ledger.notes.append(f"The name {name[:30]!r}… is cut to {_LONGEST_NAME} characters.")
        return name[:_LONGEST_NAME].strip()

    def _squadron_name(self, selection: Selection) -> str:
        """Squadrons are told apart by name here, and by their place in a roster."""
        stem = self._name(selection.custom_name)
        number = 1
        name = stem or "Squadron 1"
        while name.casefold() in self.squadrons:
            number += 1
            name = f"{stem[:74] or 'Squadron'} {number}"
        self.squadrons.add(name.casefold())
        return name

    def _choose_list(self) -> None:
        forces = [(force, words) for force in self.forces if (words := vocabulary_of(force))]
        named = [words.list_of(force) for force, words in forces]
        self.fleet.fleet_list = next((id for id in named if id), "")
        if not self.fleet.ships:
            return
        used = fleet_list_of(self.fleet)
        self.fleet.fleet_list = used.id
        for (force, _), id in zip(forces, named, strict=True):
            if id != used.id:
                why = "A fleet has one list" if id else "High Orbit does not have that list"
                self.ledger.notes.append(f"{plain(force.name)}: {why}, so its ships are checked against {used.name}.")
