"""Weapons that are aimed at a point, not at a ship."""

from highorbit.core.schema.messages import Command, Point


class FireTemplate(Command, tag="fire-template"):
    ship: str
    at: Point


TemplateCommand = FireTemplate
