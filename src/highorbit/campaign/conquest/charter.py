"""From the players' terms to a campaign that is ready to begin."""

from importlib.resources import files
from typing import Final, get_args

from msgspec.structs import replace

from highorbit.campaign.conquest.generate import generate
from highorbit.campaign.conquest.schema import Charter, Contender, Facility, Figures, Scope, Terms
from highorbit.campaign.conquest.state import SEATS, Campaign
from highorbit.campaign.register import design
from highorbit.core.changes import patched
from highorbit.core.dice import Dice
from highorbit.core.documents import convert, parse, plain
from highorbit.core.schema.errors import BadInput
from highorbit.gothic.fleet_lists import find_fleet_list
from highorbit.gothic.registry import find_rule
from highorbit.gothic.words import singular

# It demands transports that a fleet on the map need not have.
_BARRED: Final = ("logistic-support",)


def read_figures(overrides: dict[str, object]) -> Figures:
    usual = parse((files("highorbit.campaign.conquest") / "figures.toml").read_bytes())
    figures = convert(patched(usual, overrides), Figures, "figures")
    check_figures(figures)
    return figures


def check_figures(figures: Figures) -> None:
    complete = len(figures.improvements) == len(figures.names.get("usual", {})) == len(get_args(Facility))
    if not complete or len(figures.scopes) < len(get_args(Scope)):
        raise BadInput("figures: every improvement needs a price and a name, and every scope its dice")
    try:
        if not design(figures.station).stationary or design(figures.station).quadrant is not None:
            raise BadInput("the station must be an orbital defence")
        for name in figures.transports:
            if design(name).name != name:
                raise BadInput(f"a transport goes by its class's own name, here {design(name).name!r}")
    except BadInput as error:
        raise BadInput(f"figures: {error}") from None


def chartered(terms: Terms) -> Campaign:
    terms = convert(plain(terms), Terms)
    figures = read_figures(terms.figures)
    dice, scope = Dice(terms.seed, terms.secret), figures.scopes[terms.scope]
    agreed = replace(
        terms,
        players=_named(terms.players),
        rules=_rules([*figures.battle_rules, *terms.rules]),
        turn_limit=terms.turn_limit or scope.turns,
        figures={},
        seed=0,
        secret="",
    )
    return Campaign(Charter(agreed, figures, generate(dice, list(SEATS[: len(terms.players)]), scope)), dice)


def _named(players: tuple[Contender, ...]) -> tuple[Contender, ...]:
    """A player without a name takes its faction's, and any that would be the same are told apart by their seats."""
    lists = []
    for index, player in enumerate(players):
        try:
            lists.append(find_fleet_list(player.faction))
        except BadInput as error:
            raise BadInput(f"players[{index}].faction: {error}") from None
    names = [player.name.strip() or singular(each.faction) for player, each in zip(players, lists, strict=True)]
    return tuple(
        Contender(each.id, name if names.count(name) == 1 else f"{name[:76]} {seat.upper()}")
        for each, name, seat in zip(lists, names, SEATS, strict=False)
    )


def _rules(names: list[str]) -> tuple[str, ...]:
    try:
        rules = tuple(dict.fromkeys(find_rule(name).id for name in names))
    except BadInput as error:
        raise BadInput(f"rules: {error}") from None
    for rule in rules:
        if rule in _BARRED:
            raise BadInput(f"rules: {rule} cannot be used in this campaign")
    return rules
