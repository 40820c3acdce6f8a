from contextlib import suppress
from pathlib import Path

import pytest

from highorbit.core.schema.errors import BadInput
from highorbit.gothic.classes import EARNED, common_options, fleet_profile
from highorbit.gothic.registry import SPECIAL_RULES
from highorbit.gothic.schema.setup import Fleet, FleetShip, Setup
from tests.gothic.helpers import a, b, play
from tests.subjects import GOTHIC
from tests.test_random_play import SEEDS, checked

# A commander's rank is no skill or refit, and the campaign's tests cover it.
OPTIONS = [option for option in common_options() if option.group in EARNED and option.group != "rank"]


def built(ship_class, *options, commander=""):
    return fleet_profile(FleetShip(ship_class, options=options, commander=commander))


def veteran(ship_class):
    """With all that it can earn."""
    options = ()
    for option in OPTIONS:
        with suppress(BadInput):
            options = built(ship_class, *options, option.id).options
    return FleetShip(ship_class, options=options)


def test_each_refit_adds_a_tenth_of_the_ships_own_price():
    refits = ("extra-turrets", "evasive-jets", "expert-gunnery", "space-marine-company")
    assert built("Lunar", *refits).points == 180 + 36
    assert built("Lunar", *refits, commander="Admiral").points == built("Lunar", commander="Admiral").points + 36
    assert built("Shadow", "special-torpedo-refit").points == 210 + 42


@pytest.mark.parametrize(
    ("ship_class", "options"),
    [
        ("Sword", ["extra-turrets"]),
        ("Murder", ["auto-loaders"]),
        ("Lunar", ["excellent-pilots"]),
        ("Strike Cruiser", ["excellent-pilots"]),
        ("Lunar", ["warlock"]),
        ("Shadow", ["extra-turrets"]),
        ("Torture", ["bonesinger"]),
        ("Haven", ["drunken-weave"]),
        ("Kraken", ["expert-gunnery"]),
        ("Mars", ["targeting-matrix", "targeting-matrix-refit"]),
        *[("Ramilies", [option.id]) for option in OPTIONS if option.group == "engine-refit"],
    ],
)
def test_what_must_be_rolled_again(ship_class, options):
    with pytest.raises(BadInput, match="cannot take"):
        built(ship_class, *options)


def test_a_star_forts_refits_serve_every_quadrant():
    refits = ["reinforced-hull", "additional-shield-generator", "extra-turrets"]
    fort = play("shooting", [a("Ramilies", options=refits), b(at=(100, 60))]).state.ship("a")
    assert [(each.hits, each.shields, each.turrets) for each in fort.quadrants] == [(15, 5, 5)] * 4


def test_each_has_a_line_on_the_card_a_test_and_a_row_in_the_manual(pytestconfig):
    tests = "".join(path.read_text(encoding="utf-8") for path in Path(__file__).parent.glob("*.py"))
    manual = (pytestconfig.rootpath / "docs" / "refits.md").read_text(encoding="utf-8")
    for option in OPTIONS:
        assert SPECIAL_RULES[option.special[0]].summary
        assert f'"{option.id}"' in tests
        assert f"`{option.id}`" in manual


@pytest.mark.parametrize("seed", SEEDS[:1] if len(SEEDS) <= 3 else SEEDS)
def test_bots_play_ships_that_have_earned_everything(seed):
    classes = {"a": ["Dictator", "Murder"], "b": ["Eclipse", "Torture"]}
    fleets = {side: Fleet([veteran(name) for name in names]) for side, names in classes.items()}
    assert "damage" in checked(GOTHIC, Setup("skirmish", fleets, [], seed), "veterans")


@pytest.mark.parametrize("ship_class", ["Lunar", "Dictator", "Shadow"])
def test_an_exterminator_gives_up_the_weapon_that_its_refits_needed(ship_class):
    profile = built(ship_class, *veteran(ship_class).options, "exterminator")
    assert [weapon for weapon in profile.weapons if weapon.mount == "prow"] == []


def test_so_does_a_warlord_with_looted_torpedoes():
    assert not built("Kill Kroozer", "torpedoes", "looted-torpedoes", "exterminator", commander="ork-warlord").tubes
