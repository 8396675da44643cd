// A conventional alpha-beta engine in C for the trapping game: the opponent and the speed
// yardstick that the engine is measured against. Speaks UCI. Build: cc -O3 -march=native sparring.c
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { WIN = 30000, MAXPLY = 100, PASS = 0, TTSIZE = 1 << 21 };
typedef struct {
    uint16_t line[2][18];
    uint64_t key;
    uint8_t n[2], side, quiet;
} Pos;  // lines 0-8 ranks, 9-17 files
typedef struct {
    uint64_t key;
    int16_t score;
    uint16_t move;
    int8_t depth, bound;
} Entry;

static uint16_t slide[9][512], hot[1 << 18];  // hot: the empty squares of a line on which a mover captures
static uint8_t reach[1 << 18];
static uint64_t zobrist[2][81], zside, path[4096], nodes, node_limit;
static Entry tt[TTSIZE];
static int history[2][81 << 7], killer[MAXPLY + 1], played, stopped, root_best;
static double deadline;

static double now(void) {
    struct timespec t;
    clock_gettime(CLOCK_MONOTONIC, &t);
    return t.tv_sec + t.tv_nsec * 1e-9;
}

static inline int taken(int own, int opp, int at) {
    int a = 0, b = 0, mask = 0;
    while (at - a > 0 && opp >> (at - a - 1) & 1) a++;
    while (opp >> (at + b + 1) & 1) b++;
    int m = a < b ? a : b;
    if (!(at - a > 0 && own >> (at - a - 1) & 1)) a = m;
    if (!(own >> (at + b + 1) & 1)) b = m;
    mask |= ((1 << a) - 1) << (at - a);
    return mask | ((1 << b) - 1) << (at + 1);
}

static void init(void) {
    uint64_t s = 88172645463325252ULL;
    for (int i = 0; i <= 162; i++) {
        s ^= s << 13;
        s ^= s >> 7;
        s ^= s << 17;
        if (i < 162)
            zobrist[i / 81][i % 81] = s;
        else
            zside = s;
    }
    for (int at = 0; at < 9; at++)
        for (int occ = 0; occ < 512; occ++) {
            for (int i = at + 1; i < 9 && !(occ >> i & 1); i++) slide[at][occ] |= 1 << i;
            for (int i = at - 1; i >= 0 && !(occ >> i & 1); i--) slide[at][occ] |= 1 << i;
        }
    for (int own = 0; own < 512; own++)
        for (int opp = 0; opp < 512; opp++)
            if (!(own & opp))
                for (int at = 0; at < 9; at++) {
                    if (own >> at & 1)
                        reach[own << 9 | opp] += __builtin_popcount(slide[at][own | opp]);
                    else if (!(opp >> at & 1) && taken(own, opp, at))
                        hot[own << 9 | opp] |= 1 << at;
                }
}

static inline void toggle(Pos* p, int c, int r, int f) {
    p->line[c][r] ^= 1 << f;
    p->line[c][9 + f] ^= 1 << r;
    p->key ^= zobrist[c][r * 9 + f];
}
#define BITS(i, mask) for (int m_##i = (mask), i; m_##i && (i = __builtin_ctz(m_##i), 1); m_##i &= m_##i - 1)
#define OCC(p, l) (p->line[0][l] | p->line[1][l])
#define IDX(p, c, l) (p->line[c][l] << 9 | p->line[!(c)][l])

static inline int gain(const Pos* p, int to) {
    int c = p->side, r = to / 9, f = to % 9;
    if (!(hot[IDX(p, c, r)] >> f & 1) && !(hot[IDX(p, c, 9 + f)] >> r & 1)) return 0;
    return __builtin_popcount(taken(p->line[c][r], p->line[!c][r], f)) +
           __builtin_popcount(taken(p->line[c][9 + f], p->line[!c][9 + f], r));
}

static inline void play(Pos* p, int move) {
    int c = p->side, from = move >> 7, to = move & 127, r = to / 9, f = to % 9;
    p->quiet++;
    if (move != PASS) {
        int across = hot[IDX(p, c, r)] >> f & 1 ? taken(p->line[c][r], p->line[!c][r], f) : 0;
        int along = hot[IDX(p, c, 9 + f)] >> r & 1 ? taken(p->line[c][9 + f], p->line[!c][9 + f], r) : 0;
        toggle(p, c, from / 9, from % 9);
        toggle(p, c, r, f);
        BITS (i, across) {
            toggle(p, !c, r, i);
            p->n[!c]--;
            p->quiet = 0;
        }
        BITS (i, along) {
            toggle(p, !c, i, f);
            p->n[!c]--;
            p->quiet = 0;
        }
    }
    p->side ^= 1;
    p->key ^= zside;
}

static int moves(const Pos* p, int* out) {
    int n = 0;
    for (int r = 0; r < 9; r++)
        BITS (f, p->line[p->side][r]) {
            BITS (i, slide[f][OCC(p, r)]) out[n++] = (r * 9 + f) << 7 | (r * 9 + i);
            BITS (i, slide[r][OCC(p, 9 + f)]) out[n++] = (r * 9 + f) << 7 | (i * 9 + f);
        }
    if (!n) out[n++] = PASS;
    return n;
}

static int captures(const Pos* p, int c, int* out) {
    uint16_t t[18] = {0};
    int n = 0;
    for (int l = 0; l < 18; l++) {
        int h = hot[IDX(p, c, l)];
        t[l] |= h;
        BITS (i, h) t[l < 9 ? 9 + i : i] |= 1 << l % 9;
    }
    for (int r = 0; r < 9; r++)
        BITS (f, p->line[c][r]) {
            BITS (i, slide[f][OCC(p, r)] & t[r]) out[n++] = (r * 9 + f) << 7 | (r * 9 + i);
            BITS (i, slide[r][OCC(p, 9 + f)] & t[9 + f]) out[n++] = (r * 9 + f) << 7 | (i * 9 + f);
        }
    return n;
}

static uint64_t perft(const Pos* p, int depth) {  // leaves are counted from move lists, with no hashing
    if (p->n[0] < 2 || p->n[1] < 2) return 0;
    int list[160], n = moves(p, list);
    if (depth == 1) return n;
    uint64_t total = 0;
    for (int i = 0; i < n; i++) {
        Pos q = *p;
        play(&q, list[i]);
        total += perft(&q, depth - 1);
    }
    return total;
}

static int evaluate(const Pos* p) {
    int c = p->side, a = p->n[c], b = p->n[!c], mobility = 0, list[160];
    for (int l = 0; l < 18; l++) mobility += reach[IDX(p, c, l)] - reach[IDX(p, !c, l)];
    int threats = captures(p, !c, list);
    int score = (a - b) * (100 + 4 * (18 - a - b)) + mobility + 10 - 8 * (threats > 4 ? 4 : threats);
    if (a != b) {  // the leader wins by taking away room: without this, eight balls fail to catch two
        int behind = a > b ? !c : c, room = 0, least = 16, own = 0;
        for (int r = 0; r < 9; r++)
            BITS (f, p->line[behind][r]) {
                int m = __builtin_popcount(slide[f][OCC(p, r)]) + __builtin_popcount(slide[r][OCC(p, 9 + f)]);
                room += m;
                if (m < least) least = m;
            }
        for (int l = 0; l < 18; l++) own += reach[IDX(p, !behind, l)];
        int squeeze =
            4 * (16 - least) + 4 * (16 * p->n[behind] - room) / p->n[behind] - own * 3 / 4 + 40 * abs(a - b);
        score += behind == c ? -squeeze : squeeze;
    }
    return score * (300 - p->quiet) / 300;
}

static inline int pick(int* list, int* order, int i, int n) {
    int best = i;
    for (int j = i + 1; j < n; j++)
        if (order[j] > order[best]) best = j;
    int m = list[best], o = order[best];
    list[best] = list[i];
    order[best] = order[i];
    list[i] = m;
    order[i] = o;
    return m;
}

static int quiesce(const Pos* p, int alpha, int beta, int ply) {
    nodes++;
    if (p->n[p->side] < 2) return ply - WIN;
    int best = evaluate(p), list[160], order[160];
    if (best >= beta || ply >= MAXPLY) return best;
    int n = captures(p, p->side, list);
    for (int i = 0; i < n; i++) order[i] = gain(p, list[i] & 127);
    for (int i = 0; i < n && best < beta; i++) {
        Pos q = *p;
        play(&q, pick(list, order, i, n));
        int s = -quiesce(&q, -beta, -(best > alpha ? best : alpha), ply + 1);
        if (s > best) best = s;
    }
    return best;
}

static int search(const Pos* p, int depth, int alpha, int beta, int ply, int may_null) {
    if (p->n[p->side] < 2) return ply - WIN;
    path[played + ply] = p->key;
    if (ply) {
        if (p->quiet >= 100) return 0;
        for (int i = 4; i <= p->quiet && i <= played + ply; i += 2)
            if (path[played + ply - i] == p->key) return 0;
    }
    if (depth <= 0 || ply >= MAXPLY) return quiesce(p, alpha, beta, ply);
    static int tick;
    if (nodes++ >= node_limit || (!(++tick & 255) && now() > deadline)) stopped = root_best >= 0;
    if (stopped) return 0;
    Entry* e = &tt[p->key & (TTSIZE - 1)];
    int pv = beta - alpha > 1, first = e->key == p->key ? e->move : -1, list[160], order[160];
    if (first >= 0 && !pv && e->depth >= depth) {
        int s = e->score + (e->score > WIN - 200 ? -ply : e->score < 200 - WIN ? ply : 0);
        if (e->bound & (s >= beta ? 1 : 2)) return s;
    }
    int stand = evaluate(p);
    if (!pv && depth <= 3 && stand - 70 * depth >= beta && abs(beta) < WIN - 200) return stand;
    if (!pv && may_null && depth >= 2 && stand >= beta && p->n[p->side] > 2) {
        Pos q = *p;
        play(&q, PASS);
        if (-search(&q, depth - 3 - depth / 4, -beta, 1 - beta, ply + 1, 0) >= beta) return beta;
    }
    int n = moves(p, list), best = -WIN, best_move = 0, floor = alpha, *h = history[p->side];
    for (int i = 0; i < n; i++) {
        int m = list[i], g = m ? gain(p, m & 127) : 0;
        order[i] = m == first ? 1 << 30 : g ? (1 << 20) + g : m == killer[ply] ? 1 << 19 : h[m];
    }
    for (int i = 0; i < n; i++) {
        int m = pick(list, order, i, n), calm = order[i] < 1 << 19, s = 0;
        Pos q = *p;
        play(&q, m);
        int r = calm && depth >= 3 && i >= 3 ? 1 + (i >= 10) + (i >= 30 && depth >= 5) - pv : 0;
        if (i) s = -search(&q, depth - 1 - r, -alpha - 1, -alpha, ply + 1, 1);
        if (!i || (s > alpha && (r || pv))) s = -search(&q, depth - 1, -beta, -alpha, ply + 1, 1);
        if (stopped) return 0;
        if (s > best) {
            best = s;
            best_move = m;
            if (!ply) root_best = m;
        }
        if (s > alpha) alpha = s;
        if (alpha >= beta) {
            if (q.quiet) {
                int bonus = depth * depth;
                killer[ply] = m;
                h[m] += bonus * 16 - h[m] * bonus / 1024;
                for (int j = 0; j < i; j++) h[list[j]] -= bonus * 16 + h[list[j]] * bonus / 1024;
            }
            break;
        }
    }
    *e = (Entry){p->key,
                 best + (best > WIN - 200   ? ply
                         : best < 200 - WIN ? -ply
                                            : 0),
                 best_move, depth,
                 best >= beta   ? 1
                 : best > floor ? 3
                                : 2};
    return best;
}

static void set(Pos* p, const char* fen) {
    memset(p, 0, sizeof *p);
    for (int r = 8, f = 0; *fen != ' '; fen++)
        if (*fen == '/')
            r--, f = 0;
        else if (*fen <= '9')
            f += *fen - '0';
        else
            toggle(p, *fen == 'x', r, f++), p->n[*fen == 'x']++;
    if (fen[1] == 'x') p->side = 1, p->key ^= zside;
    p->quiet = atoi(fen + 3);
}

static long arg(const char* line, const char* word, long otherwise) {
    const char* s = strstr(line, word);
    return s ? atol(s + strlen(word)) : otherwise;
}

int main(void) {
    static char line[65536];
    const char* start = "xxxxxxxxx/9/9/9/9/9/9/9/ooooooooo o 0 1";
    Pos p;
    init();
    set(&p, start);
    setvbuf(stdout, 0, _IOLBF, 0);
    while (fgets(line, sizeof line, stdin) && strncmp(line, "quit", 4)) {
        if (!strncmp(line, "ucinewgame", 10))
            memset(tt, 0, sizeof tt), memset(history, 0, sizeof history);
        else if (!strncmp(line, "uci", 3))
            puts("id name sparring\nuciok");
        else if (!strncmp(line, "isready", 7))
            puts("readyok");
        else if (!strncmp(line, "position", 8)) {
            char* s = strstr(line, "fen ");
            set(&p, s ? s + 4 : start);
            played = 0;
            if ((s = strstr(line, "moves")))
                for (s = strtok(s + 5, " \n"); s; s = strtok(0, " \n")) {
                    path[played++] = p.key;
                    play(&p, *s == '0'
                                 ? PASS
                                 : ((s[1] - '1') * 9 + s[0] - 'a') << 7 | ((s[3] - '1') * 9 + s[2] - 'a'));
                }
        } else if (!strncmp(line, "go perft", 8))
            printf("Nodes searched: %llu\n", (unsigned long long)perft(&p, atoi(line + 8)));
        else if (!strncmp(line, "go", 2)) {
            double began = now();
            deadline = began + arg(line, "movetime", 1e9) / 1e3;
            node_limit = arg(line, "nodes", 1e18);
            nodes = stopped = 0;
            root_best = -1;
            for (int d = 1, top = arg(line, "depth", 30); d <= top && !stopped; d++) {
                int s = search(&p, d, -WIN, WIN, 0, 0);
                if (!stopped)
                    printf("info depth %d score cp %d nodes %llu nps %.0f\n", d, s, (unsigned long long)nodes,
                           nodes / (now() - began));
            }
            int a = root_best >> 7, b = root_best & 127;
            if (root_best == PASS)
                puts("bestmove 0000");
            else
                printf("bestmove %c%d%c%d\n", 'a' + a % 9, a / 9 + 1, 'a' + b % 9, b / 9 + 1);
        }
    }
}
