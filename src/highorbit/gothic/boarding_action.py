"""Fighting a boarding action."""

from typing import Final

from highorbit.core.run import Run
from highorbit.core.schema.messages import Choice, Modifier, Question
from highorbit.gothic import blast
from highorbit.gothic.battle import Battle
from highorbit.gothic.damage import overrun, suffer_criticals
from highorbit.gothic.pieces import Ship
from highorbit.gothic.words import listed

_ALWAYS: Final = 1
_NEVER: Final = 0
# By the difference in scores: the result, and what the winners and the losers need to score a critical hit.
_RESULTS: Final = [
    ("a stalemate", 5, 5),
    ("heavy fighting", 4, 5),
    ("the losers are driven back", 3, 6),
    ("the losers are stormed", 2, 6),
    ("the losers are overwhelmed", _ALWAYS, _NEVER),
]
OVERWHELMING: Final = len(_RESULTS)
AMONG_BLAST_MARKERS: Final = Modifier(1, "enemy among blast markers")
_ODDS: Final = ["higher", "twice the enemy's", "three times the enemy's", "four times the enemy's"]


class Boarders:
    """One side of a boarding action."""

    def __init__(self, battle: Battle, ships: list[Ship], defending: bool) -> None:
        self.ships = ships
        self.names = listed([ship.name for ship in ships])
        self.value = 0
        self.rolls = True
        self.two_dice = False
        self.rerolls = False
        self.critical_bonus = 0
        self.modifiers: list[Modifier] = []
        crew = Modifier(0, "")
        for ship in ships:
            value = battle.whole(ship).hits if defending else ship.hits
            for module in battle.setting.modules:
                value = module.boarding_value(battle, ship, value)
                self.rolls = self.rolls and module.has_crew(battle, ship)
                self.two_dice = self.two_dice or module.boards_with_two_dice(battle, ship)
                self.rerolls = self.rerolls or module.rerolls_boarding(battle, ship)
                self.critical_bonus = max(self.critical_bonus, module.boarding_critical_bonus(battle, ship))
                bonus = module.boarding_bonus(battle, ship)
                if bonus is not None and bonus.amount > crew.amount:
                    crew = bonus
            self.value += value + (ship.turrets if defending else 0)
        if crew.amount:
            self.modifiers.append(crew)

    def face(self, battle: Battle, enemy: "Boarders") -> None:
        if self.value > enemy.value:
            times = min(4, self.value // max(1, enemy.value))
            self.modifiers.append(Modifier(times, f"boarding value {_ODDS[times - 1]}"))
        if any(blast.touches_any(battle, ship) for ship in enemy.ships):
            self.modifiers.append(AMONG_BLAST_MARKERS)
        if any(ship.crippled for ship in enemy.ships):
            self.modifiers.append(Modifier(2, "enemy crippled"))
        if any(ship.order for ship in enemy.ships):
            self.modifiers.append(Modifier(1, "enemy on special orders"))
        for module in battle.setting.modules:
            module.boarding_modifiers(battle, self.ships, enemy.ships, self.modifiers)

    @property
    def bonus(self) -> int:
        return sum([modifier.amount for modifier in self.modifiers])

    def scores(self) -> list[int]:
        """Each equally likely. Any re-roll is taken on a score below the average."""
        once = self.first_scores()
        if not self.rerolls:
            return once
        total: int = sum(once)
        return [second if first * len(once) < total else first for first in once for second in once]

    def first_scores(self) -> list[int]:
        bonus = self.bonus
        if self.two_dice:
            return [max(one, other) + bonus for one in range(1, 7) for other in range(1, 7)]
        return [die + bonus for die in range(1, 7)] if self.rolls else [bonus]


def sides(battle: Battle, attackers: list[Ship], target: Ship) -> tuple[Boarders, Boarders]:
    crews: list[Ship] = []
    for ship in attackers:
        own = [ship]
        for module in battle.setting.modules:
            own = module.boarders(battle, ship, own)
        crews.extend(own)
    attack, defence = Boarders(battle, crews, False), Boarders(battle, [battle.struck(target, attackers[0])], True)
    attack.face(battle, defence)
    defence.face(battle, attack)
    return attack, defence


def margins(battle: Battle, attackers: list[Ship], target: Ship) -> list[int]:
    """Each equally likely difference between the attackers' score and the defender's."""
    attack, defence = sides(battle, attackers, target)
    against = defence.scores()
    return [ours - theirs for ours in attack.scores() for theirs in against]


def fight(battle: Battle, run: Run, attackers: list[Ship], target: Ship) -> bool:
    """Returns whether it was a draw."""
    if not battle.struck(target, attackers[0]).active:
        return False
    for ship in attackers:
        battle.announce_attack(run, ship, target)
    battle.announce_attack(run, target, attackers[0])
    attack, defence = sides(battle, attackers, target)
    first = attackers[0]
    run.tell(
        "boarding",
        f"Boarders from {attack.names} assault {defence.names}.",
        first.side,
        first.id,
        target.id,
        [first.at, target.at],
    )
    for module in battle.setting.modules:
        module.boarded(battle, run, attackers, target)
    if not target.active:
        return False
    ours, theirs = _score(run, attack), _score(run, defence)
    ours = _final_score(run, attack, ours, theirs)
    margin = ours - _final_score(run, defence, theirs, ours)
    if margin == 0 and target.profile.scenery:
        run.tell("test", "It is a draw, and the boarders fall back.")
        return False
    if margin == 0:
        run.tell("test", "It is a draw: the ships grapple, and fight on until one is finished.")
        return True
    winners, losers = (attack, defence) if margin > 0 else (defence, attack)
    result, winners_need, losers_need = _RESULTS[min(abs(margin), len(_RESULTS)) - 1]
    run.tell("test", f"The crew of {winners.names} wins by {abs(margin)}: {result}.", winners.ships[0].side)
    if margin >= OVERWHELMING and any(
        each.overwhelmed(battle, run, attackers, target) for each in battle.setting.modules
    ):
        return False
    for ship, damage in _shared_out(run, losers.ships, abs(margin)):
        overrun(battle, run, ship, damage)
    _roll_criticals(battle, run, losers.ships, winners_need, winners.critical_bonus)
    _roll_criticals(battle, run, winners.ships, losers_need, losers.critical_bonus)
    for module in battle.setting.modules if margin > 0 else []:
        module.boarding_won(battle, run, attackers, target)
    return False


def _score(run: Run, boarders: Boarders) -> int:
    score: int = sum(
        run.roll("boarding", 1 if boarders.rolls else 0, "total", 0, boarders.modifiers, by=boarders.ships[0].name)
    )
    if boarders.two_dice:
        higher = [Modifier(0, "the higher of the two dice counts")]
        score = max(score, run.roll("boarding", 1, "total", 0, higher, by=boarders.ships[0].name)[0])
    score += boarders.bonus
    run.tell(
        "test",
        f"With a boarding value of {boarders.value}, the crew of {boarders.names} scores {score}.",
        boarders.ships[0].side,
    )
    return score


def _final_score(run: Run, boarders: Boarders, score: int, enemy: int) -> int:
    if not boarders.rerolls or score == max(boarders.first_scores()):
        return score
    ship, scores = boarders.ships[0], boarders.first_scores()
    text = f"The crew of {boarders.names} has {score} against {enemy}. It may roll again, and the second roll stands."
    choices = [Choice("yes", "Roll again"), Choice("no", f"Keep {score}")]
    advice = "yes" if score * len(scores) < sum(scores) else "no"
    again = run.ask(Question(ship.side, "reroll-boarding", ship.id, text, choices, "no", advice)) == "yes"
    return _score(run, boarders) if again else score


def _shared_out(run: Run, ships: list[Ship], damage: int) -> list[tuple[Ship, int]]:
    crews = {ship.quadrant or ship.id: ship for ship in ships}
    hits = {id: ship.hits for id, ship in crews.items()}
    for left in range(damage, 0, -1):
        able = sorted([id for id in crews if hits[id]], key=lambda id: -hits[id])
        if not able:
            break
        choices = [Choice(id, f"{crews[id].name} ({hits[id]} left)") for id in able]
        text = f"Which ship takes the next point of boarding damage? {left} to go."
        hits[run.ask(Question(ships[0].side, "allocate", str(left), text, choices, able[0], able[0]))] -= 1
    return [(ship, ship.hits - hits[id]) for id, ship in crews.items() if hits[id] < ship.hits]


def _roll_criticals(battle: Battle, run: Run, ships: list[Ship], need: int, bonus: int) -> None:
    for ship in ships:
        if need == _NEVER or not ship.active or ship.profile.scenery:
            continue
        if need == _ALWAYS or run.successes("critical", 1, need - bonus, by=ship.name):
            run.tell("test", f"The fighting reaches something vital aboard {ship.name}.", target=ship.id)
            suffer_criticals(battle, run, ship, 1, ship.hits)
        else:
            run.tell("test", f"Nothing vital is harmed aboard {ship.name}.", target=ship.id)
