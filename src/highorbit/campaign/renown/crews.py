"""Ship experience, and the reward for taking a prize."""

from typing import Final

from highorbit.campaign.aftermath import CAPTORS_RANKS
from highorbit.campaign.register import BEST_LEADERSHIP, fitted, profile_of, promoted, with_deed
from highorbit.campaign.renown.duties import Act, Duty, Pick
from highorbit.campaign.renown.figures import FIGURES
from highorbit.campaign.renown.fitting import OPTIONS, install
from highorbit.campaign.renown.losses import LOST
from highorbit.campaign.renown.schema import Step
from highorbit.campaign.renown.state import Campaign, unit_name, units_of
from highorbit.campaign.schema import Deed, Force, Outcome, Vessel


def tables_for(ship: Vessel) -> dict[str, list[str]]:
    """A prize keeps those of its builders. A ship of no faction, as a star fort is, uses the general ones."""
    faction = FIGURES.factions.get(profile_of(ship).data.faction)
    return FIGURES.upgrades.get("general" if faction is None else faction.upgrades, {})


def lessons(state: Campaign, force: Force, outcome: Outcome) -> list[Step]:
    """A step for each ship or squadron that fought and came back."""
    captors = {id for fate in outcome.fates.values() if fate.state == "captured" for id in fate.by}
    steps = []
    for unit in units_of(force.ships):
        left = [ship for ship in unit if outcome.fates[ship.id].state not in LOST]
        ship = next((each for each in left or unit if each.id in state.ships), None)
        if ship is None or not _learners(state, ship.id):
            continue
        profile, damage = profile_of(ship), outcome.fates[ship.id].damage
        crippled = 2 * len(left) <= len(unit) if ship.squadron else 2 * damage >= profile.hits
        if any(each.id in captors for each in left):
            steps.append(Step("reward", ship.id))
        elif not crippled:
            steps.append(Step("experience", ship.id))
        elif ship.squadron or 2 * ship.damage < profile.hits or damage > ship.damage:
            steps.append(Step("crippled", ship.id))
    return steps


def _learners(state: Campaign, id: str) -> list[Vessel]:
    """A class with a fixed leadership has no crew to season."""
    return [ship for ship in state.unit(id) if not profile_of(ship).leadership]


def _leadership(state: Campaign, id: str) -> int:
    return max(ship.leadership for ship in _learners(state, id))


def _test(act: Act) -> None:
    leadership = _leadership(act.state, act.subject)
    if act.run.total("experience", 2) > leadership:
        act.state.next(act.seat, Step("learn", act.subject))
        act.tell("experience", f"{unit_name(act.state.unit(act.subject))} gains experience.", act.subject)
    else:
        act.tell("test", f"{unit_name(act.state.unit(act.subject))} learns nothing new.", act.subject)


def _may_learn(state: Campaign, id: str, skill: str) -> bool:
    return any(fitted(ship, [skill]) for ship in state.unit(id))


def _gains(state: Campaign, id: str, ranks: int, skilled: bool) -> list[Pick]:
    name, now, picks = unit_name(state.unit(id)), _leadership(state, id), []
    if now < BEST_LEADERSHIP:
        better = min(BEST_LEADERSHIP, now + ranks)
        picks.append(Pick(str(ranks), f"{name}: leadership {better}", f"It is now {now}.", ship=id))
    skills = [skill for skill in tables_for(state.ships[id]).get("skill", []) if _may_learn(state, id, skill)]
    if skilled and skills:
        reason = f"Rolled from: {', '.join(OPTIONS[skill].name for skill in skills)}."
        picks.append(Pick("skill", f"{name}: a crew skill", reason, ship=id))
    return picks


def _improve(act: Act) -> None:
    state, unit = act.state, act.state.unit(act.subject)
    if act.choice != "skill":
        for ship in _learners(state, act.subject):
            state.ships[ship.id] = promoted(ship, state.turn, int(act.choice))
        act.tell("experience", f"{unit_name(unit)} has leadership {_leadership(state, act.subject)}.", act.subject)
        return
    table = tables_for(state.ships[act.subject])["skill"]
    skill = act.roll_on("crew-skill", table, lambda skill: _may_learn(state, act.subject, skill))
    assert skill is not None
    for ship in unit:
        install(act, ship.id, [skill])
    act.tell("experience", f"{unit_name(unit)} gains a skill: {OPTIONS[skill].name}.", act.subject)


def _shaken(act: Act) -> None:
    state = act.state
    ships = [ship for ship in _learners(state, act.subject) if ship.leadership > FIGURES.new_leadership]
    for ship in ships:
        state.ships[ship.id] = with_deed(ship, Deed(state.turn, "scar", f"Leadership {ship.leadership - 1}"))
        state.change_ship(ship.id, leadership=ship.leadership - 1)
    if ships:
        text = f"{unit_name(ships)} was crippled, and has leadership {_leadership(state, act.subject)}."
        act.tell("experience", text, act.subject)


DUTIES: Final = {
    "experience": Duty(_test),
    "crippled": Duty(_shaken),
    "learn": Duty(
        _improve,
        "A crew has gained experience",
        lambda state, _, id: _gains(state, id, 1, _leadership(state, id) > FIGURES.green_leadership),
    ),
    "reward": Duty(_improve, "A crew has taken a prize", lambda state, _, id: _gains(state, id, CAPTORS_RANKS, True)),
}
