"""Slow, obvious versions of the rules, which share no code with the product."""

import itertools

DIRECTIONS = [(0, 1), (0, -1), (1, 0), (-1, 0)]


def name_of(square):
    return "abcdefghi"[square[0]] + str(square[1] + 1)


class TrapReferee:
    def __init__(self, fen):
        rows, self.turn, quiet, _ = fen.split()
        self.quiet, self.balls = int(quiet), {}
        for rank, row in enumerate(reversed(rows.split("/"))):
            marks = "".join("." * int(mark) if mark.isdigit() else mark for mark in row)
            self.balls |= {(file, rank): mark for file, mark in enumerate(marks) if mark != "."}
        self.history = [(dict(self.balls), self.turn)]

    def winner(self):
        counts = [list(self.balls.values()).count(mark) for mark in "ox"]
        return "1-0" if counts[1] < 2 else "0-1" if counts[0] < 2 else None

    def result(self):
        is_drawn = self.quiet >= 100 or self.history.count(self.history[-1]) >= 3
        return self.winner() or ("1/2-1/2" if is_drawn else "*")

    def moves(self):
        found = {}
        for (file, rank), mark in self.balls.items():
            for across, up in DIRECTIONS if mark == self.turn else ():
                to = file + across, rank + up
                while 0 <= min(to) <= max(to) < 9 and to not in self.balls:
                    found[name_of((file, rank)) + name_of(to)] = (file, rank), to
                    to = to[0] + across, to[1] + up
        return {} if self.winner() else found or {"0000": None}

    def play(self, move):
        enemy, taken = "x" if self.turn == "o" else "o", set()
        if slide := self.moves()[move]:
            self.balls[slide[1]] = self.balls.pop(slide[0])
            runs = {}
            for across, up in DIRECTIONS:
                run, at = [], (slide[1][0] + across, slide[1][1] + up)
                while self.balls.get(at) == enemy:
                    run.append(at)
                    at = at[0] + across, at[1] + up
                runs[across, up] = run
                if self.balls.get(at) == self.turn:
                    taken |= set(run)
            for (across, up), run in runs.items():
                taken |= set(run[: len(runs[-across, -up])])
        self.balls = {square: mark for square, mark in self.balls.items() if square not in taken}
        self.turn, self.quiet = enemy, 0 if taken else self.quiet + 1
        self.history.append((dict(self.balls), self.turn))
        return sorted(map(name_of, taken))


def cells_of(rows):
    return frozenset((r, c) for r, row in enumerate(rows) for c, mark in enumerate(row) if mark == "#")


def pushed(cells):
    top, left = min(r for r, _ in cells), min(c for _, c in cells)
    return frozenset((r - top, c - left) for r, c in cells)


def turns_of(cells, flip=False):
    found = set()
    for _ in range(4):
        cells = [(c, -r) for r, c in cells]
        found |= {pushed(cells), pushed([(r, -c) for r, c in cells] if flip else cells)}
    return found


def tilings(area, tiles, flip=False):
    """Every way to cut an area into the tiles, each as a set of pieces."""

    def cover(empty, left):
        if not empty or not left:
            return {frozenset()} if not empty and not left else set()
        row, column = min(empty)
        found = set()
        for kind in set(left):
            others = list(left)
            others.remove(kind)
            for lying in kind:
                top, start = min(lying)
                piece = frozenset((r - top + row, c - start + column) for r, c in lying)
                if piece <= empty:
                    found |= {rest | {piece} for rest in cover(empty - piece, others)}
        return found

    return cover(cells_of(area), [frozenset(turns_of(cells_of(rows), flip)) for rows in tiles.values()])


def loose_tilings(area, tiles, flip, spare, gaps):
    """By brute force: for each choice of the squares that stay empty, and of the tiles that are used."""
    cells, found = cells_of(area), set()
    sizes = range(len(tiles) + 1) if spare else [len(tiles)]
    for names in (names for size in sizes for names in itertools.combinations(tiles, size)):
        if sum("".join(tiles[name]).count("#") for name in names) + gaps == len(cells):
            for empty in itertools.combinations(cells, gaps):
                rest = [
                    "".join("." if (row, column) in empty else mark for column, mark in enumerate(line))
                    for row, line in enumerate(area)
                ]
                found |= tilings(rest, {name: tiles[name] for name in names}, flip)
    return found


def distinct_tilings(area, tiles, flip=False):
    """Of the cuts that turning or mirroring the whole makes alike, one each."""

    def look(tiling, turns, is_mirrored):
        pieces = [[(r, -c) if is_mirrored else (r, c) for r, c in piece] for piece in tiling]
        for _ in range(turns):
            pieces = [[(c, -r) for r, c in piece] for piece in pieces]
        top, left = (min(cell[axis] for piece in pieces for cell in piece) for axis in (0, 1))
        return frozenset(frozenset((r - top, c - left) for r, c in piece) for piece in pieces)

    return {
        frozenset(look(tiling, turns, is_mirrored) for turns in range(4) for is_mirrored in (False, True))
        for tiling in tilings(area, tiles, flip)
    }
