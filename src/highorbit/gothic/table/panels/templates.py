"""Weapons that are aimed at a point."""

from highorbit.gothic.table.panels.panel import Panel


class TemplatesPanel(Panel):
    pass
