"""Builds, installs and checks the project. None of this is in the wheel."""
