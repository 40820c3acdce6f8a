"""A scenario's objectives and special steps."""

from highorbit.gothic.table.panels.panel import Panel


class ScenarioPanel(Panel):
    pass
