/* Timsort with the powersort merge policy (Munro and Wild): finds the runs that are already in order, extends short
 * ones by insertion, and merges them, galloping when one side keeps winning. */
#include "sort.h"

enum { SHORTEST_MERGED = 64, GALLOP_STREAK = 7, MOST_PENDING = 66 };

typedef struct Run {
    int64_t start, count;
    int power; /* the depth, in a perfectly balanced merge tree, of the boundary after it */
} Run;

typedef struct Sorter {
    KeyedItem *items, *spare;
    int64_t count, spare_capacity, gallop_threshold;
    bool failed; /* after which nothing is less, and the sort winds down without losing an item */
    int pending_count;
    Run pending[MOST_PENDING];
} Sorter;

static inline bool less(Sorter *sorter, const KeyedItem *a, const KeyedItem *b) {
    if (pyc_unlikely(sorter->failed)) return false;
    int is_less = pyc_less_item(a->key, b->key);
    sorter->failed = is_less < 0;
    return is_less > 0;
}

static void reverse(KeyedItem *items, int64_t count) { pyc_items_reverse(items, count, sizeof *items); }

static int64_t extend_ascent(Sorter *sorter, const KeyedItem *items, int64_t length, int64_t count) {
    while (length < count && !less(sorter, &items[length], &items[length - 1])) length++;
    return length;
}

/* The length of the run at the start, which it leaves ascending. In a descending run, each group of equal items is
 * reversed on its own first, so that reversing the whole restores their order. */
static int64_t take_run(Sorter *sorter, KeyedItem *items, int64_t count) {
    int64_t length = extend_ascent(sorter, items, 1, count), group = length;
    if (length == count || (length > 1 && less(sorter, &items[0], &items[length - 1]))) return length;
    reverse(items, length);
    for (length++; length < count; length++) {
        if (less(sorter, &items[length], &items[length - 1])) {
            reverse(items + group, length - group);
            group = length;
        } else if (less(sorter, &items[length - 1], &items[length]) || sorter->failed) {
            break;
        }
    }
    reverse(items + group, length - group);
    reverse(items, length);
    return extend_ascent(sorter, items, length, count);
}

/* Whether `item` belongs before `key`; with `after_equals`, also if they are equal. */
static inline bool precedes(Sorter *sorter, const KeyedItem *item, const KeyedItem *key, bool after_equals) {
    return after_equals ? !less(sorter, key, item) : less(sorter, item, key);
}

static int64_t bisect(Sorter *sorter, const KeyedItem *key, const KeyedItem *items, int64_t low, int64_t high,
                      bool after_equals) {
    while (low < high) {
        int64_t middle = (low + high) / 2;
        if (precedes(sorter, &items[middle], key, after_equals)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static void insertion_sort(Sorter *sorter, KeyedItem *items, int64_t sorted, int64_t count) {
    for (; sorted < count; sorted++) {
        KeyedItem next = items[sorted];
        int64_t place = bisect(sorter, &next, items, 0, sorted, true);
        memmove(items + place + 1, items + place, (sorted - place) * sizeof *items);
        items[place] = next;
    }
}

/* How many items, counted from one end of a run, `key` lies beyond. Probes at doubling distances, then bisects. */
static int64_t gallop(Sorter *sorter, const KeyedItem *key, const KeyedItem *end, int64_t count, int direction,
                      bool after_equals) {
    int64_t passed = 0, probe = 0;
    while (probe < count && precedes(sorter, end + probe * direction, key, after_equals) == (direction > 0)) {
        passed = probe + 1;
        probe = 2 * probe + 1;
    }
    if (probe > count) probe = count;
    if (direction > 0) return bisect(sorter, key, end, passed, probe, after_equals);
    return count - bisect(sorter, key, end - (count - 1), count - probe, count - passed, after_equals);
}

/* What is left of a run in a merge. */
typedef struct Side {
    KeyedItem *next;
    int64_t count;
} Side;

PYC_INLINE void take(KeyedItem **out, Side *side, int64_t count, int direction) {
    int64_t back = direction > 0 ? 0 : count - 1;
    memmove(*out - back, side->next - back, count * sizeof **out);
    *out += count * direction;
    side->next += count * direction;
    side->count -= count;
}

/* The held run has been copied out of the way, and wins ties. The first item out is known to be the other run's, and
 * the last to be the held one's. Going backwards is the mirror image of going forwards. */
PYC_INLINE void interleave(Sorter *sorter, KeyedItem **out, Side *held, Side *other, int direction) {
    take(out, other, 1, direction);
    while (other->count > 0 && held->count > 1) {
        int64_t held_wins = 0, other_wins = 0;
        while (held_wins < sorter->gallop_threshold && other_wins < sorter->gallop_threshold) {
            if (direction > 0 ? less(sorter, other->next, held->next) : less(sorter, held->next, other->next)) {
                take(out, other, 1, direction);
                other_wins++;
                held_wins = 0;
            } else {
                take(out, held, 1, direction);
                held_wins++;
                other_wins = 0;
            }
            if (other->count == 0 || held->count == 1) return;
        }
        sorter->gallop_threshold++;
        Side *left = direction > 0 ? held : other, *right = direction > 0 ? other : held;
        int64_t left_wins, right_wins;
        do {
            if (sorter->gallop_threshold > 1) sorter->gallop_threshold--;
            take(out, left, left_wins = gallop(sorter, right->next, left->next, left->count, direction, true),
                 direction);
            if (other->count == 0 || held->count <= 1) return;
            take(out, right, 1, direction);
            if (other->count == 0 || held->count <= 1) return;
            take(out, right, right_wins = gallop(sorter, left->next, right->next, right->count, direction, false),
                 direction);
            if (other->count == 0 || held->count <= 1) return;
            take(out, left, 1, direction);
            if (other->count == 0 || held->count <= 1) return;
        } while (left_wins >= GALLOP_STREAK || right_wins >= GALLOP_STREAK);
        sorter->gallop_threshold++;
    }
}

PYC_INLINE void merge_from(Sorter *sorter, KeyedItem *out, Side held, Side other, int direction) {
    interleave(sorter, &out, &held, &other, direction);
    take(&out, &other, other.count, direction);
    take(&out, &held, held.count, direction);
}

static bool hold(Sorter *sorter, const KeyedItem *items, int64_t count) {
    if (count > sorter->spare_capacity) {
        sorter->spare = pyc_try_allocate(0, sorter->spare_capacity = count, sizeof *items, true);
        if (!sorter->spare) return !(sorter->failed = true);
    }
    memcpy(sorter->spare, items, count * sizeof *items);
    return true;
}

/* Merges pending runs i and i + 1, leaving out the items at both ends that are already in place. */
static void merge_at(Sorter *sorter, int i) {
    Run *runs = sorter->pending;
    KeyedItem *right = sorter->items + runs[i + 1].start;
    int64_t left_count = runs[i].count, right_count = runs[i + 1].count;
    runs[i].count += right_count;
    if (i + 2 < sorter->pending_count--) runs[i + 1] = runs[i + 2];

    left_count -= gallop(sorter, right, right - left_count, left_count, 1, true);
    if (left_count == 0) return;
    right_count -= gallop(sorter, right - 1, right + right_count - 1, right_count, -1, false);
    if (right_count == 0 || sorter->failed) return;
    if (left_count <= right_count) {
        if (!hold(sorter, right - left_count, left_count)) return;
        merge_from(sorter, right - left_count, (Side){sorter->spare, left_count}, (Side){right, right_count}, 1);
    } else if (hold(sorter, right, right_count)) {
        Side held = {sorter->spare + right_count - 1, right_count};
        merge_from(sorter, right + right_count - 1, held, (Side){right - 1, left_count}, -1);
    }
}

/* The first bit in which the midpoints of two neighbouring runs differ, as fractions of the whole. */
static int boundary_power(const Run *left, const Run *right, int64_t total) {
    uint64_t a = ((unsigned __int128)(2 * left->start + left->count) << 63) / total;
    uint64_t b = ((unsigned __int128)(2 * right->start + right->count) << 63) / total;
    return __builtin_clzll(a ^ b);
}

static void push_run(Sorter *sorter, Run run) {
    Run *runs = sorter->pending;
    if (sorter->pending_count > 0) {
        int power = boundary_power(&runs[sorter->pending_count - 1], &run, sorter->count);
        while (sorter->pending_count > 1 && runs[sorter->pending_count - 2].power > power) {
            merge_at(sorter, sorter->pending_count - 2);
        }
        runs[sorter->pending_count - 1].power = power;
    }
    runs[sorter->pending_count++] = run;
}

/* A length that divides the items into a number of runs that is a power of two, or just under one. */
static int64_t least_run_length(int64_t count) {
    int shift = 0;
    while (count >> shift >= SHORTEST_MERGED) shift++;
    return ((count - 1) >> shift) + 1;
}

int pyc_merge_sort(KeyedItem *items, int64_t count) {
    Sorter sorter = {.items = items, .count = count, .gallop_threshold = GALLOP_STREAK};
    int64_t least = least_run_length(count);
    for (int64_t start = 0, length; start < count && !sorter.failed; start += length) {
        int64_t rest = count - start, sorted = take_run(&sorter, items + start, rest);
        length = sorted >= least ? sorted : rest < least ? rest : least;
        insertion_sort(&sorter, items + start, sorted, length);
        push_run(&sorter, (Run){start, length, 0});
    }
    while (sorter.pending_count > 1 && !sorter.failed) {
        int i = sorter.pending_count - 2;
        merge_at(&sorter, i > 0 && sorter.pending[i - 1].count < sorter.pending[i + 1].count ? i - 1 : i);
    }
    return sorter.failed ? -1 : 0;
}
