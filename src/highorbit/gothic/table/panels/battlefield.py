"""Celestial phenomena and low orbit."""

from highorbit.gothic.table.panels.panel import Panel


class BattlefieldPanel(Panel):
    pass
