"""How promising each move looks before it is searched: a learned score, from what the move would change.

A slide changes three lines, and no square off them. So each side's ways to capture after it are counted
from those lines alone, without making the move.
"""

from numba import int64, uint64

from parlour.native.bits import count_bits, load_short, lowest_bit
from parlour.native.jit import Record, helper, inlined
from parlour.trap.engine.lines import BOTH_SIDES, CODES, DIGIT, PROSPECTS, SLIDES
from parlour.trap.engine.moves import CAPTURE_RANK, with_rank
from parlour.trap.engine.network import POLICY_ROWS, POLICY_SIZE, WIDTH
from parlour.trap.engine.packing import FILES, SQUARE_LIMIT
from parlour.trap.engine.position import gain
from parlour.trap.engine.survey import OWN_PLANE, captures_in, cross_hot_places, crossing_prospects

_OWN_PLANES = OWN_PLANE | OWN_PLANE << 32
_ALL_PLANES = BOTH_SIDES | BOTH_SIDES << 32
_SQUARES, _TACTICS = CODES, CODES + SQUARE_LIMIT


@inlined
def _prospects(code: int) -> int:
    return int(PROSPECTS[uint64(code)])  # unsigned, or it would be checked for counting from the end


@inlined
def stance_of(position: Record) -> int:
    """Behind, level or ahead: each has its own scores."""
    own, enemy = position.count[position.side], position.count[position.side ^ 1]
    return int(int64(own >= enemy) + int64(own > enemy))


@inlined
def ways_in(captures: int) -> int:
    """The places in each side's planes, counted: the mover's, plus the enemy's times 2 ** 16."""
    return int(count_bits(captures & _OWN_PLANES) + (count_bits(captures & ~_OWN_PLANES) << 16))


@inlined
def tactic_of(threatened: int, ways: int) -> int:
    """Four bits for each side's ways after a move. More would only upset the order."""
    return threatened << 8 | (ways | ways >> 12) & 255


@helper
def count_ways(frame: Record) -> int:
    """On how many squares each side could capture, as `ways_in` counts them. It needs a survey."""
    cross_hot_places(frame)
    twice = 0
    for line in range(18):
        frame.ways[line] = ways_in(captures_in(frame.prospects[line] | crossing_prospects(frame, line)))
        twice += frame.ways[line]
    return twice >> 1


@inlined
def _score_slides(frame: Record, scores: int, origin: int, is_across: int, ways: int, count: int) -> int:
    """Add one ball's slides along its rank or its file to the `count` moves that are listed."""
    position = frame.position
    codes = position.code[position.side]
    rank, file = origin >> 4, origin & 15
    line, start, first_crossing, step = (rank, file, FILES, 1) if is_across else (FILES + file, rank, 0, 16)
    lane, left = (rank, FILES + file) if is_across else (file, rank)
    threatened = int64(ways >> 16 != 0)

    # The line that the ball leaves, which also says who can get to the square that it stood on.
    left_code, lifted = codes[left] - DIGIT[lane], codes[line] - DIGIT[start]
    elsewhere = ~(BOTH_SIDES << lane)
    ways += ways_in(captures_in(_prospects(left_code) | crossing_prospects(frame, left)) & elsewhere)
    ways -= frame.ways[left] + frame.ways[line]
    crossing = crossing_prospects(frame, line)
    before = captures_in(frame.prospects[line] | crossing)
    crossing |= (_prospects(left_code) >> lane & _ALL_PLANES) << start
    base = load_short(scores + 2 * left_code) - load_short(scores + 2 * int64(codes[left]))
    base -= load_short(scores + 2 * int64(codes[line])) + load_short(scores + 2 * (_SQUARES + origin))

    places = int64(SLIDES[codes[line], start])
    while places:
        place = lowest_bit(places)
        places &= places - 1
        entered, target = first_crossing + place, origin + (place - start) * step
        line_code, entered_code = lifted + DIGIT[place], codes[entered] + DIGIT[lane]
        along = captures_in(_prospects(line_code) | crossing) & ~(BOTH_SIDES << place)
        across = captures_in(_prospects(entered_code) | crossing_prospects(frame, entered)) & elsewhere
        # The target lies on two of the lines whose ways are taken off.
        after = ways - frame.ways[entered] + (before >> place & BOTH_SIDES) + ways_in(along | across << 32)
        score = base + load_short(scores + 2 * line_code) + load_short(scores + 2 * (_SQUARES + target))
        score += load_short(scores + 2 * entered_code) - load_short(scores + 2 * int64(codes[entered]))
        score += load_short(scores + 2 * (_TACTICS + tactic_of(threatened, after)))
        if before >> place & 1:
            score = CAPTURE_RANK + gain(position, position.side, target)
        frame.moves[count & 255] = with_rank(origin << 8 | target, score)
        count += 1
    return count


@inlined
def score_moves(network: int, frame: Record) -> int:
    """List the slides of a surveyed position, each under its score, and return their number."""
    position = frame.position
    scores = network + 2 * (POLICY_ROWS * WIDTH + stance_of(position) * POLICY_SIZE)
    ways, count = count_ways(frame), 0
    for slot in range(position.count[position.side]):
        origin = int64(position.balls[position.side, slot])
        count = _score_slides(frame, scores, origin, 1, ways, count)
        count = _score_slides(frame, scores, origin, 0, ways, count)
    return count
