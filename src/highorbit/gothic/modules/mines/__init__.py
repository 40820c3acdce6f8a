"""Orbital mines, minefields, and carriers refitted to lay mines.

`laying` puts those that a side has bought on the table, and says where they may lie.
"""
