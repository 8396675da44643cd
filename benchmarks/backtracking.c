// A plain search for covers of up to 64 squares, with the usual heuristics as switches, to measure each alone.
// Arguments: the area's mask, its width, every tile's size, and letters: c, n and r, as the searches explain.
// Standard input has a tile's number and a mask for each placement. It prints the covers and the tiles laid.
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST = 4096, NEIGHBOURS = 8, MOST_TILES = 32 };
typedef struct { uint64_t squares, tile; } Placement;
typedef struct { Placement *all; int count; } List;

static List starting[64][1 << NEIGHBOURS];  // by first square, and by which of its neighbours are filled
static int neighbours[NEIGHBOURS], width, size, by_constraint, by_neighbours, by_regions;
static uint64_t not_left, not_right, covers, laid;
static Placement remaining[MOST_TILES][MOST];

static int filled_near(uint64_t filled, int square) {
    int bits = 0;
    for (int i = 0; i < NEIGHBOURS; i++) bits |= (filled >> square >> neighbours[i] & 1) << i;
    return bits;
}

static int has_odd_region(uint64_t empty) {
    while (empty) {
        uint64_t region = empty & -empty, before = 0;
        while (region != before) {
            before = region;
            region |= empty & (region << width | region >> width | (region & not_right) << 1 | (region & not_left) >> 1);
        }
        if (__builtin_popcountll(region) % size) return 1;
        empty ^= region;
    }
    return 0;
}

// It fills the first empty square. With n, it tries only what the square's neighbours leave. With r, it gives
// up where a region is no multiple of the size.
static void search(uint64_t empty, uint64_t used) {
    if (!empty) { covers++; return; }
    if (by_regions && has_odd_region(empty)) return;
    int square = __builtin_ctzll(empty);
    List list = starting[square][by_neighbours ? filled_near(~empty, square) : 0];
    for (Placement *p = list.all; p < list.all + list.count; p++)
        if (!(p->squares & ~empty) && !(p->tile & used)) laid++, search(empty ^ p->squares, used | p->tile);
}

// With c, it fills the square that the fewest placements can still cover.
static void search_constrained(uint64_t empty, int depth, int count) {
    if (!empty) { covers++; return; }
    if (by_regions && has_odd_region(empty)) return;
    Placement *all = remaining[depth], *next = remaining[depth + 1];
    int ways[64] = {0}, best = __builtin_ctzll(empty);
    for (int i = 0; i < count; i++)
        for (uint64_t left = all[i].squares; left; left &= left - 1) ways[__builtin_ctzll(left)]++;
    for (uint64_t left = empty; left; left &= left - 1)
        if (ways[__builtin_ctzll(left)] < ways[best]) best = __builtin_ctzll(left);
    for (int i = 0; i < count && ways[best]; i++) {
        if (!(all[i].squares >> best & 1)) continue;
        int kept = 0;
        for (int j = 0; j < count; j++)
            next[kept] = all[j], kept += !((all[j].squares & all[i].squares) | (all[j].tile & all[i].tile));
        laid++, search_constrained(empty ^ all[i].squares, depth + 1, kept);
    }
}

int main(int word_count, char **words) {
    if (word_count != 5) return 2;
    uint64_t area = strtoull(words[1], 0, 10), squares;
    width = atoi(words[2]), size = atoi(words[3]);
    by_constraint = !!strchr(words[4], 'c'), by_neighbours = !!strchr(words[4], 'n'), by_regions = !!strchr(words[4], 'r');
    memcpy(neighbours, (int[]){1, 2, 3, width - 1, width, width + 1, width + 2, 2 * width}, sizeof neighbours);
    for (int square = 0; square < 64; square++) {
        not_left |= (uint64_t)(square % width != 0) << square;
        not_right |= (uint64_t)(square % width != width - 1) << square;
    }
    int count = 0, tile;
    while (count < MOST && scanf("%d %" SCNu64, &tile, &squares) == 2) {
        Placement placement = remaining[0][count++] = (Placement){squares, 1ull << tile};
        int first = __builtin_ctzll(squares);
        for (int near = 0; near < 1 << NEIGHBOURS; near++) {
            List *list = &starting[first][near];
            if (near & filled_near(squares, first)) continue;
            list->all = realloc(list->all, (list->count + 1) * sizeof placement);
            list->all[list->count++] = placement;
        }
    }
    by_constraint ? search_constrained(area, 0, count) : search(area, 0);
    printf("%" PRIu64 " %" PRIu64 "\n", covers, laid);
}
