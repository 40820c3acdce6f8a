"""Ramming, boarding, teleport attacks and disengaging."""

from highorbit.gothic.table.panels.panel import Panel


class BoardingPanel(Panel):
    pass
