"""A small neural network's forecast of the damage that each force will deal and suffer in the next few turns."""

import json
from importlib.resources import files
from typing import Final

from highorbit.bots.admiral.bearings import BEARINGS, MIRROR, TRAITS, Stance, at_rest, bearings, setting, traits
from highorbit.bots.admiral.forces import Force, Pose
from highorbit.gothic.battle import Battle
from highorbit.gothic.surface import is_low_orbit

# Ships and squadrons on a side.
MOST_FORCES: Final = 12


class Network:
    """Each matrix has a row for each of its inputs. `pair` and `force` end with a row of biases.

    A force's view of one enemy goes through `pair`. Its views are added up and go through `pooled`, beside its own
    figures through `force`, and `gain` turns that into the hits by which its side will be the better off.
    """

    def __init__(self, layers: dict[str, list[list[float]]]) -> None:
        self.pair = layers["pair"]
        self.pooled = layers["pooled"]
        self.force = layers["force"]
        self.gain = layers["gain"][0]


TRAINED: Final = Network(json.loads(files("highorbit.bots.admiral").joinpath("foresight.json").read_bytes()))


def is_ashore(force: Force) -> bool:
    return force.speed == 0.0 and is_low_orbit(force.pose.x)


def can_foresee(own: list[Force], foes: list[Force]) -> bool:
    """The network knows nothing of low orbit, nor of very large battles."""
    afloat = [force for force in own if not is_ashore(force)]
    return max(len(afloat), len(foes)) <= MOST_FORCES and not any(is_low_orbit(each.pose.x) for each in afloat + foes)


class Forecast:
    """One force at one pose. `gain` is its own, and `seen` what it adds to each enemy's sums."""

    def __init__(self, gain: float, seen: list[list[float]]) -> None:
        self.gain = gain
        self.seen = seen


class Foresight:
    def __init__(self, view: Battle, own: list[Force], foes: list[Force], network: Network = TRAINED) -> None:
        self.network = network
        self.view = view
        self.afloat = len([force for force in own if not is_ashore(force)])
        self.stances = [Stance(foe, at_rest(foe)) for foe in foes]
        ours, theirs = [traits(force, True, True) for force in own], [traits(foe, False, False) for foe in foes]
        pair, force = network.pair, network.force
        self._ours = [_through(pair, BEARINGS, each, pair[-1]) for each in ours]
        self._theirs = [_through(pair, BEARINGS, each, pair[-1]) for each in theirs]
        nothing = [0.0] * len(pair[-1])
        self._ours_seen = [_through(pair, BEARINGS + TRAITS, each, nothing) for each in ours]
        self._theirs_seen = [_through(pair, BEARINGS + TRAITS, each, nothing) for each in theirs]
        self._own_sums = [_through(force, 0, each, force[-1]) for each in ours]
        self._foe_sums = [
            _through(force, 0, theirs[foe.index] + setting(view, foe.pose, len(foes), self.afloat), force[-1])
            for foe in foes
        ]

    def forecast(self, force: Force, pose: Pose) -> Forecast:
        network, stance = self.network, Stance(force, pose)
        views = [0.0] * len(network.pooled)
        nothing = [0.0] * len(network.gain)
        seen: list[list[float]] = []
        for index, foe in enumerate(self.stances):
            figures = bearings(stance, foe)
            ours = _through(network.pair, 0, figures, _sum(self._ours[force.index], self._theirs_seen[index]))
            for place in range(len(views)):
                views[place] += max(0.0, ours[place])
            mirrored = [figures[place] for place in MIRROR]
            theirs = _through(network.pair, 0, mirrored, _sum(self._theirs[index], self._ours_seen[force.index]))
            seen.append(_through(network.pooled, 0, [max(0.0, each) for each in theirs], nothing))
        around = setting(self.view, pose, self.afloat, len(self.stances))
        sums = _through(network.pooled, 0, views, _through(network.force, TRAITS, around, self._own_sums[force.index]))
        return Forecast(self._gain(sums, nothing), seen)

    def among(self, others: list[Forecast]) -> list[list[float]]:
        """Each enemy's sums, with those forces in sight."""
        sums = self._foe_sums
        for other in others:
            sums = [_sum(each, other.seen[index]) for index, each in enumerate(sums)]
        return sums

    def lead(self, forecast: Forecast, sums: list[list[float]]) -> float:
        """The part of the fleet's coming lead, in hits, that one force's move can change."""
        lead = forecast.gain
        for index, each in enumerate(sums):
            lead -= self._gain(each, forecast.seen[index])
        return lead

    def _gain(self, sums: list[float], more: list[float]) -> float:
        total = 0.0
        gain = self.network.gain
        for place in range(len(gain)):
            total += gain[place] * max(0.0, sums[place] + more[place])
        return total


def _through(matrix: list[list[float]], first: int, inputs: list[float], start: list[float]) -> list[float]:
    """`start`, plus the inputs times the rows from `first` on."""
    rows = [matrix[first + index] for index in range(len(inputs)) if inputs[index] != 0.0]
    values = [each for each in inputs if each != 0.0]
    outputs: list[float] = []
    for place in range(len(start)):
        total = start[place]
        for index in range(len(rows)):
            total += values[index] * rows[index][place]
        outputs.append(total)
    return outputs


def _sum(one: list[float], other: list[float]) -> list[float]:
    return [one[place] + other[place] for place in range(len(one))]
