"""`highorbit verify`."""

from pathlib import Path

import msgspec

from highorbit.cli.inputs import blaming, read
from highorbit.cli.text import print_json
from highorbit.core.documents import parse
from highorbit.core.names import look_up
from highorbit.core.saves import restore_game
from highorbit.lab.audit import verify
from highorbit.server.services import KINDS


def run(path: Path, promised: str | None, as_json: bool) -> bool:
    with blaming(path):
        document = parse(read(path))
        rulesets = {kind.ruleset.name(): kind.ruleset for kind in KINDS}
        ruleset = look_up(str(document.get("ruleset", "gothic")), rulesets, "ruleset")
        verdict = verify(restore_game(ruleset, document), promised)
    if as_json:
        print_json(msgspec.to_builtins(verdict))
        return not verdict.problems
    from highorbit.cli.layout import say

    say(f"Commitment: {verdict.commitment or 'none, as the seed was open'}")
    for problem in verdict.problems:
        say(problem)
    if not verdict.problems:
        say(f"All {verdict.checked} dice that the program rolled follow from it.")
    if verdict.supplied:
        say(f"The players supplied {verdict.supplied} dice, which cannot be checked.")
    return not verdict.problems
