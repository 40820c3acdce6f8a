"""Squadrons."""

from highorbit.gothic.table.panels.panel import Panel


class SquadronsPanel(Panel):
    pass
