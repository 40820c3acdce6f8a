"""The command line."""

from highorbit.cli.app import main

__all__ = ["main"]
