"""Attack craft against a ship: turrets, bombers, turret suppression and assault boats."""

from typing import Final

from highorbit.core.chance import at_least
from highorbit.core.run import Run
from highorbit.core.schema.messages import Choice, Modifier, Question
from highorbit.gothic import blast
from highorbit.gothic.battle import Battle
from highorbit.gothic.craft import CRAFT, described
from highorbit.gothic.damage import take_damage
from highorbit.gothic.dogfights import lose_craft, survives_blast
from highorbit.gothic.hit_and_run import hit_and_run
from highorbit.gothic.holofields import past_holofields, pierce_chance
from highorbit.gothic.markers import Marker
from highorbit.gothic.orders import may_brace, offer_brace
from highorbit.gothic.patrols import screen
from highorbit.gothic.pieces import Ship
from highorbit.gothic.turrets import fire_turrets, need_against, shot_down_odds, thinned_spores, turret_dice
from highorbit.gothic.words import count

# What a raid is worth in hits: an even chance of destroying an escort, or most of a critical hit.
RAID_WORTH: Final = 0.5
_REROLL: Final = [Modifier(0, "each roll below the average is re-rolled")]


class Sortie:
    """A wave as it starts its run. `forgoing` fighter-bombers suppress turrets instead of bombing."""

    def __init__(self, craft: list[str], forgoing: int) -> None:
        self.escorts = len([kind for kind in craft if CRAFT[kind].fighter and not CRAFT[kind].strikes])
        self.forgoing = forgoing
        suppressing = _fighter_bombers(craft)[:forgoing]
        self.attackers = craft[self.escorts :]
        for kind in suppressing:
            self.attackers.remove(kind)
        self.order_of_loss: list[str] = craft[: self.escorts] + suppressing + self.attackers

    def survivors(self, shot_down: int) -> list[str]:
        return self.attackers[max(0, shot_down - self.escorts - self.forgoing) :]

    def bonus(self, survivors: list[str], ship: Ship) -> int:
        """Turret suppression, to which those that were shot down add too. A fighter-bomber also escorts itself."""
        if ship.profile.holofields:
            # Such a ship has no turrets to suppress.
            return 0
        escorted = min(_bombers(survivors), self.escorts + min(self.forgoing, ship.turrets))
        return escorted + len(_fighter_bombers(survivors))


def weakest_armour(ship: Ship) -> int:
    return min(ship.profile.armour, ship.profile.prow_armour, ship.profile.rear_armour)


def expected_run(craft: list[str], ship: Ship, dice: int, forgoing: int = 0, thinned: int = 0) -> tuple[float, float]:
    """The hits and the raids to expect from those squadrons, in their order of loss, against that many turret dice."""
    sortie = Sortie(craft, forgoing)
    each = _average_attacks(ship, _attack_die(craft))
    if _accurate(craft):
        each = sum([max(each, float(_attacks(ship, die, _attack_die(craft)))) for die in range(1, 7)]) / 6
    attacks = raids = 0.0
    for shot_down, chance in enumerate(shot_down_odds(dice, need_against(craft), thinned)):
        left = sortie.survivors(shot_down)
        bombers = _bombers(left)
        attacks += chance * (bombers * each + sortie.bonus(left, ship))
        raids += chance * _boats(left)
    return attacks * at_least(weakest_armour(ship)) * pierce_chance(ship), raids * pierce_chance(ship)


def best_forgoing(craft: list[str], ship: Ship, dice: int) -> int:
    best, top = 0, -1.0
    for forgoing in range(_most_forgoing(craft, ship) + 1):
        hits = expected_run(craft, ship, dice, forgoing)[0]
        if hits > top + 1e-9:
            best, top = forgoing, hits
    return best


def expected_harm(craft: list[str], ship: Ship, dice: int) -> float:
    hits, raids = expected_run(craft, ship, dice)
    return hits + RAID_WORTH * raids


def attack_ship(
    battle: Battle, run: Run, wave: Marker, ship: Ship, tested: bool = False, under_way: bool = False
) -> None:
    """The wave touches an enemy base. It is `tested` if it has rolled for blast markers in this move."""
    if not screen(battle, run, ship, wave) or not wave.strikes:
        return
    ship = battle.struck(ship, wave)
    if not tested and blast.in_contact(battle, ship) and not survives_blast(battle, run, wave):
        return
    battle.announce_attack(run, ship, wave)
    craft = list(wave.craft)
    dice = turret_dice(battle, ship, wave, under_way)
    sortie = Sortie(craft, _ask_forgoing(run, wave, ship, dice))
    if may_brace(battle, ship, wave.id):
        hits, raids = expected_run(craft, ship, dice, sortie.forgoing, thinned_spores(battle, ship))
        threat = f"A {wave.name} is about to attack {ship.name}."
        offer_brace(battle, run, ship, wave.id, threat, hits + RAID_WORTH * raids)
    shot_down = fire_turrets(battle, run, ship, wave, under_way)
    if shot_down >= 0:
        lost = sortie.order_of_loss[:shot_down]
        lose_craft(battle, wave, lost)
        text = f"The turrets of {ship.name} shoot down {described(lost) or 'nothing'}."
        run.tell("turrets", text, ship.side, ship.id, wave.id, [ship.at, wave.at], shot_down)
    if wave in battle.ordnance:
        battle.ordnance.remove(wave)
    left = sortie.survivors(shot_down)
    if _bombers(left):
        _bomb(battle, run, wave, ship, left, sortie.bonus(left, ship))
    if not any(module.replaces_boats(battle, run, wave, ship, left) for module in battle.setting.modules):
        raid(battle, run, wave, ship, _boats(left))


def raid(battle: Battle, run: Run, marker: Marker, ship: Ship, attacks: int) -> None:
    if attacks and ship.active:
        raider = battle.ship(marker.carrier) if marker.carrier else None
        hit_and_run(battle, run, ship, raider, marker.side, attacks, source=marker)


def _bomb(battle: Battle, run: Run, wave: Marker, ship: Ship, craft: list[str], bonus: int) -> None:
    bombers = _bombers(craft)
    modifiers = [Modifier(-ship.turrets, "turrets, from each die")] if ship.turrets else []
    if ship.profile.slime:
        modifiers.append(Modifier(-ship.profile.slime, "mucous membrane, from each die"))
    if bonus:
        modifiers.append(Modifier(bonus, "turret suppression"))
    attacks, sides = bonus, _attack_die(craft)
    if sides == 3:
        modifiers.insert(0, Modifier(0, "a D3 is half the die"))
    fleet = battle.fleet_name(wave.side)
    dice = run.roll("attack-run", bombers, "total", 0, modifiers, by=fleet)
    if _accurate(craft):
        kept = [die for die in dice if _attacks(ship, die, sides) >= _average_attacks(ship, sides)]
        dice = kept + run.roll("attack-run", bombers - len(kept), "total", 0, _REROLL, by=fleet)
    for die in dice:
        attacks += max(0, _attacks(ship, die, sides))
    hits = run.successes("hit", attacks, weakest_armour(ship), by=fleet)
    who = "1 bomber squadron makes" if bombers == 1 else f"{bombers} bomber squadrons make"
    text = f"{who} {count(attacks, 'attack')} on {ship.name}: {count(hits, 'hit')}."
    run.tell("bombers", text, wave.side, wave.id, ship.id, [wave.at, ship.at], hits)
    take_damage(battle, run, ship, past_holofields(battle, run, ship, hits, wave))


def _deterrent(ship: Ship) -> int:
    """What is taken off each bomber's die."""
    return ship.turrets + ship.profile.slime


def _attacks(ship: Ship, die: int, sides: int) -> int:
    return (die * sides + 5) // 6 - _deterrent(ship)


def _average_attacks(ship: Ship, sides: int) -> float:
    return sum([max(0, face - _deterrent(ship)) for face in range(1, sides + 1)]) / sides


def _attack_die(craft: list[str]) -> int:
    return min([CRAFT[kind].attack_die for kind in craft], default=6)


def _accurate(craft: list[str]) -> bool:
    return any(CRAFT[kind].accurate for kind in craft)


def _ask_forgoing(run: Run, wave: Marker, ship: Ship, dice: int) -> int:
    craft = list(wave.craft)
    most = _most_forgoing(craft, ship)
    if most == 0:
        return 0
    choices = [Choice(str(number), f"{number} suppress" if number else "All attack") for number in range(most + 1)]
    text = f"How many of the {wave.name} give up their attack runs to suppress the turrets of {ship.name}?"
    advice = str(best_forgoing(craft, ship, dice))
    return int(run.ask(Question(wave.side, "suppression", wave.id, text, choices, "0", advice)))


def _most_forgoing(craft: list[str], ship: Ship) -> int:
    """More could, but would add nothing."""
    return max(0, min(len(_fighter_bombers(craft)), ship.turrets, _bombers(craft) - 1))


def _fighter_bombers(craft: list[str]) -> list[str]:
    return [kind for kind in craft if CRAFT[kind].fighter and CRAFT[kind].bomber]


def _bombers(craft: list[str]) -> int:
    return len([kind for kind in craft if CRAFT[kind].bomber])


def _boats(craft: list[str]) -> int:
    return len([kind for kind in craft if CRAFT[kind].boat and not CRAFT[kind].bomber])
