"""Attack maps. A square is reached along its rank or along its file, so each line needs those that cross it.

`frame.attacks` has each line's own bit planes, from `line_tables.ATTACKS`. `frame.crossing` has, for the same
squares, who reaches them along the nine lines that cross it.
"""

from typing import Any

from llvmlite import ir
from numba import int64

from parlour.native.bits import instruction, splat
from parlour.native.jit import Record, helper, inlined
from parlour.trap.engine.kernel.line_tables import ATTACKS
from parlour.trap.engine.kernel.packing import FILES

OWN_PLANE = 0xFFFF
_FULL_LINE = (1 << 9) - 1
_WORDS = 12
"""Nine, rounded up to whole vectors. The spare ones are written over, or never read."""
_INT32 = ir.IntType(32)
_AS_WORDS, _AS_PLANES = ir.VectorType(_INT32, _WORDS), ir.VectorType(ir.IntType(16), 2 * _WORDS)


def _transpose(builder: Any, source: Any, target: Any) -> Any:
    """Two planes of nine lines, each line 8 bytes after the last, as the nine lines across them."""
    places = ir.Constant(_AS_PLANES, [1 << lane // 2 for lane in range(2 * _WORDS)])
    crossed = nothing = ir.Constant(_AS_PLANES, None)
    # A comparison gives -1, so this takes the missing bits from a full line. Only "equal" is one instruction.
    for line in reversed(range(9)):
        word = builder.load(builder.inttoptr(builder.add(source, source.type(8 * line)), _INT32.as_pointer()))
        bits = builder.and_(builder.bitcast(splat(builder, word, _AS_WORDS), _AS_PLANES), places)
        is_missing = builder.sext(builder.icmp_unsigned("==", bits, nothing), _AS_PLANES)
        crossed = builder.add(builder.add(crossed, crossed), is_missing)
    crossed = builder.add(crossed, ir.Constant(_AS_PLANES, [_FULL_LINE] * 2 * _WORDS))
    builder.store(crossed, builder.inttoptr(target, _AS_PLANES.as_pointer()), align=4)
    return target


_transposed = instruction(int64(int64, int64), _transpose)


@inlined
def _captures_in(attacks: int) -> int:
    """Two planes: the places where each side would capture, and can get to."""
    return attacks & attacks >> 32


@helper
def update_attacks(frame: Record) -> int:
    """Fill in a new position's maps. The own plane of the result is empty if the mover has nothing to take,
    and the enemy's if nothing is threatened."""
    position = frame.position
    for line in range(18):
        frame.attacks[line] = ATTACKS[position.code[position.side, line]]
    planes, crossing = int64(frame.attacks.ctypes.data), int64(frame.crossing.ctypes.data)
    _transposed(planes + 8 * FILES, crossing)
    _transposed(planes, crossing + 4 * FILES)
    found = 0
    for line in range(18):
        found |= _captures_in(frame.attacks[line] | frame.crossing[line])
    return found
