"""Lets commands share a whole group of options, declared once as a dataclass."""

from collections.abc import Callable
from dataclasses import is_dataclass
from functools import wraps
from inspect import Parameter, signature
from typing import Any


def grouped(command: Callable[..., None]) -> Callable[..., None]:
    """Typer sees the fields of each parameter that is a dataclass, and the command gets them as one object."""
    own = signature(command).parameters
    grouping = [name for name in own if is_dataclass(own[name].annotation)]
    groups = {name: signature(own[name].annotation).parameters for name in grouping}

    @wraps(command)
    def flat(**values: Any) -> None:
        built = {name: own[name].annotation(**{key: values.pop(key) for key in keys}) for name, keys in groups.items()}
        command(**built, **values)

    parameters = [each for name in own for each in groups.get(name, {name: own[name]}).values()]
    named = [each.replace(kind=Parameter.KEYWORD_ONLY) for each in parameters]
    vars(flat)["__signature__"] = signature(command).replace(parameters=named)
    return flat
