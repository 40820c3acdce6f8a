"""The step in which the side that holds the planet buys and places its defences, before any ship deploys."""

from typing import Final

from highorbit.core.game import forbid
from highorbit.core.geometry import normal
from highorbit.core.run import Run
from highorbit.core.schema.errors import BadInput, Refused
from highorbit.core.schema.messages import Ban, Command, Option, Ready
from highorbit.gothic.battle import SIDES, Battle
from highorbit.gothic.fortifying import groups
from highorbit.gothic.fortifying.lists import RULE, entries, find_entry, on_the_ground, price
from highorbit.gothic.fortifying.opening import FORTIFYING, check_fleets, open_step
from highorbit.gothic.fortifying.purse import LOTS, Purse
from highorbit.gothic.fortifying.sites import LOW, any_site, why_not_site
from highorbit.gothic.fortifying.works import (
    BROUGHT,
    FIELD_SIZES,
    Work,
    blueprint,
    build,
    scrap,
    shift,
    spending,
    works,
)
from highorbit.gothic.hooks import Module
from highorbit.gothic.schema.fortifying import (
    BuyDefence,
    BuyDefenceOption,
    DefenceEntry,
    FinishDefences,
    PlaceDefence,
    PlaceDefenceOption,
    SellDefence,
)
from highorbit.gothic.words import count

_MOST_LOTS: Final = 7


class Fortifying(Module):
    def __init__(self) -> None:
        super().__init__("fortifying", RULE, "The side that holds the planet buys and places its defences.")

    def fleets_chosen(self, battle: Battle, run: Run) -> None:
        check_fleets(battle)

    def begin(self, battle: Battle, run: Run) -> None:
        open_step(battle, run)

    def check(self, battle: Battle) -> None:
        if FORTIFYING in battle.notes and (battle.notes[FORTIFYING] not in SIDES or battle.phase != "deployment"):
            raise BadInput(f"notes.{FORTIFYING}: it names the side that is placing defences, during deployment")
        for key, most in ((LOTS, _MOST_LOTS), (FIELD_SIZES, 200)):
            figures = str(battle.notes.get(key, "")).split()
            if len(figures) > most or not all(each.isdecimal() and len(each) < 4 and int(each) for each in figures):
                raise BadInput(f"notes.{key}: it holds up to {most} whole numbers from 1 to 999")

    def interrupts(self, battle: Battle) -> str:
        return str(battle.notes.get(FORTIFYING, "")) if battle.phase == "deployment" else ""

    def options(self, battle: Battle, side: str) -> list[Option]:
        if self.interrupts(battle) != side:
            return []
        owned = works(battle, side)
        options: list[Option] = []
        for entry in entries(battle, side):
            if why_not_buy(battle, entry, owned) is None:
                site = any_site(battle, blueprint(battle, entry, owned))
                if site is not None:
                    options.append(BuyDefenceOption(entry.id, price(battle, entry), site))
        for work in owned:
            site = (work.x, work.y) if work.placed else any_site(battle, work)
            if site is not None:
                options.append(PlaceDefenceOption(work.id, site))
            if work.entry is not None:
                options.append(Ready(SellDefence(work.id)))
        if why_not_finish(battle, owned) is None:
            options.append(Ready(FinishDefences()))
        return options

    def handle(self, battle: Battle, run: Run, side: str, command: Command) -> bool:
        if not isinstance(command, BuyDefence | PlaceDefence | SellDefence | FinishDefences):
            return False
        if self.interrupts(battle) != side:
            raise Refused(RULE, "Defences are bought and placed at the start of the set-up, by the planet's holder.")
        owned = works(battle, side)
        if isinstance(command, BuyDefence):
            _buy(battle, run, side, command, owned)
        elif isinstance(command, PlaceDefence):
            _place(battle, run, side, command, owned)
        elif isinstance(command, SellDefence):
            _sell(battle, run, side, find_work(owned, command.id))
        else:
            _finish(battle, run, side, owned)
        return True


def find_work(owned: list[Work], id: str) -> Work:
    for work in owned:
        if work.id == id:
            return work
    raise Refused(RULE, f"This side has no defence {id!r}.")


def number_owned(entry: DefenceEntry, owned: list[Work]) -> int:
    return len(
        [
            each
            for each in owned
            if each.entry is entry or (each.profile is not None and each.profile.name == entry.ship_class)
        ]
    )


def why_not_buy(battle: Battle, entry: DefenceEntry, owned: list[Work]) -> Ban | None:
    if on_the_ground(battle, entry) and not battle.terrain.low_orbit:
        return Ban(LOW, "This scenario has no low orbit table.")
    if 0 < entry.most <= number_owned(entry, owned):
        return Ban(RULE, f"The list allows no more than {count(entry.most, entry.name.lower())}.")
    return Purse(battle).why_not_pay([*spending(battle, owned), price(battle, entry)])


def why_not_put(battle: Battle, work: Work, join: str, owned: list[Work]) -> Ban | None:
    ban = why_not_site(battle, work)
    return groups.why_not_join(battle, work, find_work(owned, join)) if ban is None and join else ban


def why_not_finish(battle: Battle, owned: list[Work]) -> Ban | None:
    for work in owned:
        if not work.placed and any_site(battle, work) is not None:
            return Ban(RULE, f"{work.name} came with the fleet, and has yet to be placed.")
    return None


def _buy(battle: Battle, run: Run, side: str, command: BuyDefence, owned: list[Work]) -> None:
    entry = find_entry(battle, side, command.defence)
    forbid(why_not_buy(battle, entry, owned))
    work = blueprint(battle, entry, owned).at(command.at[0], command.at[1], normal(command.heading))
    forbid(why_not_put(battle, work, command.join, owned))
    build(battle, run, side, work, entry)
    if work.kind == "ship":
        _tell_placed(battle, run, side, work, command.join, f"is placed for {price(battle, entry)} points")


def _place(battle: Battle, run: Run, side: str, command: PlaceDefence, owned: list[Work]) -> None:
    before = find_work(owned, command.id)
    work = before.at(command.at[0], command.at[1], normal(command.heading))
    forbid(why_not_put(battle, work, command.join, owned))
    if work.profile is not None:
        groups.leave(battle, work.id)
    shift(battle, work)
    _tell_placed(battle, run, side, work, command.join, "is moved" if before.placed else "is placed")


def _tell_placed(battle: Battle, run: Run, side: str, work: Work, join: str, verb: str) -> None:
    group = f", in {groups.join(battle, work.id, join)}" if join else ""
    run.tell("defence", f"{work.name} {verb}{group}.", side, work.id, points=[(work.x, work.y)])


def _sell(battle: Battle, run: Run, side: str, work: Work) -> None:
    if work.entry is None:
        raise Refused(RULE, f"{work.name} came with the fleet, so it cannot be sold.")
    if work.profile is not None:
        groups.leave(battle, work.id)
    scrap(battle, work)
    run.tell("defence", f"{work.name} is sold back for {price(battle, work.entry)} points.", side)


def _finish(battle: Battle, run: Run, side: str, owned: list[Work]) -> None:
    forbid(why_not_finish(battle, owned))
    for work in owned:
        battle.note(BROUGHT + work.id, None)
        if not work.placed:
            scrap(battle, work)
            run.tell("set-up", f"There is no room for {work.name}, which takes no part.", side)
    battle.note(FORTIFYING, None)
    battle.note(FIELD_SIZES, None)
    ready = count(len([work for work in owned if work.placed]), "defence")
    run.tell("set-up", f"{battle.fleet_name(side)} has {ready} in place.", side)
    for module in battle.setting.modules:
        module.defences_placed(battle, run, side)
