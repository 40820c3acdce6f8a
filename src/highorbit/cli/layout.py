"""Tables and lines for people. Every string is shown as it is, never read as Rich markup."""

from collections.abc import Iterable, Sequence

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from highorbit.cli.text import printable


def say(text: str = "", style: str = "") -> None:
    Console().print(Text(printable(text), style), soft_wrap=True)


def show_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """A heading that starts with `>` is that of a column of figures."""
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for heading in headings:
        figures = heading.startswith(">")
        table.add_column(Text(heading.removeprefix(">")), justify="right" if figures else "left", overflow="fold")
    for row in rows:
        table.add_row(*(_cell(value) for value in row))
    Console().print(table)


def _cell(value: object) -> Text:
    """A list has a line for each item."""
    return Text("\n".join(printable(str(line)) for line in (value if isinstance(value, list) else [value])))
