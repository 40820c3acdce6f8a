"""The house rules' figures."""

from typing import Final

from highorbit.gothic.schema.house_rules import HouseRuleFigures
from highorbit.gothic.tables import read_data

FIGURES: Final = read_data("house_rules.toml", HouseRuleFigures)
