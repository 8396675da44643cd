"""`network.quantise`'s work on the small networks, for a browser, which has no NumPy.

The finished rows would be a quarter of the app's download. Both ways use doubles, so they round alike.
"""

from parlour.native.jit import Array, helper, inlined
from parlour.trap.engine.kernel.network import PATTERN_SCALE, WIDTH


@inlined
def _add(sums: Array, weights: Array, factor: float) -> None:
    for unit in range(len(weights)):
        sums[unit] += factor * weights[unit]


@inlined
def _start(sums: Array, layer: Array) -> None:
    for unit in range(layer.shape[1]):
        sums[unit] = layer[-1, unit]


@inlined
def _apply(layer: Array, inputs: Array, sums: Array) -> None:
    """With a ReLU on the inputs, which leaves most of them out."""
    _start(sums, layer)
    for unit in range(len(layer) - 1):
        if inputs[unit] > 0:
            _add(sums, layer[unit], inputs[unit])


@helper
def tabulate(seen: Array, first: Array, second: Array, third: Array, sums: Array, rows: Array) -> int:
    """A row for each pattern. A layer has a row of weights for each input, and then its biases."""
    kinds = (len(first) - 1) // seen.shape[1]
    for pattern in range(len(seen)):
        _start(sums[0], first)
        for place in range(seen.shape[1]):
            _add(sums[0], first[place * kinds + seen[pattern, place]], 1.0)
        _apply(second, sums[0], sums[1])
        _apply(third, sums[1], sums[0])
        for unit in range(WIDTH):
            rows[pattern, unit] = round(sums[0, unit] * PATTERN_SCALE)
    return 0


@helper
def spread_rows(rows: Array, which: Array) -> int:
    """From the distinct patterns' rows to every number's, in place: no pattern lies beyond its number."""
    for number in range(len(which) - 1, -1, -1):
        for unit in range(WIDTH):
            rows[number, unit] = rows[which[number], unit]
    return 0
