/* Sorting plain keys by their bits. Each key gives a 64-bit *rank* that orders as the key does: all of a number, or the
 * first few characters of a str. The records are sorted by rank, most significant digit first; those that tie are
 * ranked again by their next characters, or by the next item of their tuples. */
#include <math.h>

#include "sort.h"

enum { INSERTION_LIMIT = 24, WIDEST_DIGIT = 11, DEEPEST_TIE = 64, RECORDS_ON_STACK = 64, LOOK_AHEAD = 12 };

#define SIGN_BIT (UINT64_C(1) << 63)

/* A record is a rank and the key's position, or for a list of bare numbers just the rank. */
typedef struct Record {
    uint64_t rank;
    int64_t position;
} Record;
enum { BARE = 1, POSITIONED = 2 }; /* words in a record */

PYC_INLINE void move_record(uint64_t *to, const uint64_t *from, int words) { memcpy(to, from, words * sizeof *to); }

PYC_INLINE void insertion_sort(uint64_t *records, int64_t count, int words) {
    for (uint64_t *next = records + words; next < records + count * words; next += words) {
        uint64_t held[POSITIONED], *place = next;
        move_record(held, next, words);
        for (; place > records && place[-words] > held[0]; place -= words) move_record(place, place - words, words);
        move_record(place, held, words);
    }
}

static void distribute_bare(uint64_t *records, uint64_t *spare, int64_t count);
static void distribute_positioned(uint64_t *records, uint64_t *spare, int64_t count);

/* Spreads the records over buckets that divide the span of their ranks evenly. Large buckets are spread again, and one
 * pass of insertion finishes all the small ones. */
PYC_INLINE void distribute(uint64_t *records, uint64_t *spare, int64_t count, int words) {
    uint64_t least = UINT64_MAX, most = 0;
    for (int64_t i = 0; i < count; i++) {
        least = records[i * words] < least ? records[i * words] : least;
        most = records[i * words] > most ? records[i * words] : most;
    }
    if (least == most) return;
    int span_bits = 64 - __builtin_clzll(most - least), digit_bits = 64 - __builtin_clzll(count);
    if (digit_bits > WIDEST_DIGIT) digit_bits = WIDEST_DIGIT;
    int shift = span_bits > digit_bits ? span_bits - digit_bits : 0, buckets = ((most - least) >> shift) + 1;

    uint32_t ends[buckets], start = 0;
    memset(ends, 0, sizeof ends);
    for (int64_t i = 0; i < count; i++) ends[(records[i * words] - least) >> shift]++;
    uint32_t fullest = 0;
    for (int bucket = 0; bucket < buckets; bucket++) {
        uint32_t size = ends[bucket];
        fullest = size > fullest ? size : fullest;
        ends[bucket] = start;
        start += size;
    }
    for (int64_t i = 0; i < count; i++) {
        move_record(spare + (int64_t)ends[(records[i * words] - least) >> shift]++ * words, records + i * words, words);
    }
    memcpy(records, spare, count * words * sizeof *records);
    if (shift == 0) return;

    int64_t first = 0, unfinished = 0;
    for (int bucket = 0; fullest > INSERTION_LIMIT && bucket < buckets; first = ends[bucket++]) {
        if (ends[bucket] - first <= INSERTION_LIMIT) continue;
        insertion_sort(records + unfinished * words, first - unfinished, words);
        (words == BARE ? distribute_bare : distribute_positioned)(records + first * words, spare, ends[bucket] - first);
        unfinished = ends[bucket];
    }
    insertion_sort(records + unfinished * words, count - unfinished, words);
}

static void distribute_bare(uint64_t *records, uint64_t *spare, int64_t count) {
    distribute(records, spare, count, BARE);
}

static void distribute_positioned(uint64_t *records, uint64_t *spare, int64_t count) {
    distribute(records, spare, count, POSITIONED);
}

/* Merges the sorted records after the first `head` into those, from the back. */
PYC_INLINE void merge_tail(uint64_t *records, uint64_t *spare, int64_t head, int64_t count, int words) {
    memcpy(spare, records + head * words, (count - head) * words * sizeof *records);
    for (int64_t tail = count - head; tail > 0;) {
        bool takes_head = head > 0 && records[(head - 1) * words] > spare[(tail - 1) * words];
        move_record(records + --count * words, takes_head ? records + --head * words : spare + --tail * words, words);
    }
}

/* Lists are often sorted already, or were before a few items were added, or are sorted the other way. */
PYC_INLINE void sort_ranks(uint64_t *records, uint64_t *spare, int64_t count, int words) {
    if (count <= INSERTION_LIMIT) return insertion_sort(records, count, words);
    int64_t rising = 1, falling = 1;
    while (rising < count && records[(rising - 1) * words] <= records[rising * words]) rising++;
    while (falling < count && records[(falling - 1) * words] > records[falling * words]) falling++;
    if (rising == count) return;
    if (falling == count) return pyc_items_reverse(records, count, words * sizeof *records);
    int64_t head = rising > count / 2 ? rising : 0;
    (words == BARE ? distribute_bare : distribute_positioned)(records + head * words, spare, count - head);
    if (head) merge_tail(records, spare, head, count, words);
}

static inline uint64_t rank_of_float_bits(uint64_t bits) { return bits & SIGN_BIT ? ~bits : bits | SIGN_BIT; }

static inline uint64_t rank_of_float(double x) {
    uint64_t bits;
    x += 0.0; /* which turns -0.0 into 0.0 */
    memcpy(&bits, &x, sizeof bits);
    return rank_of_float_bits(bits);
}

/* What to rank the keys of a group by. */
typedef struct Place {
    int64_t column; /* of a tuple or list; WHOLE_KEY for other keys */
    int64_t offset; /* in a str */
    int depth;
} Place;
enum { WHOLE_KEY = -1 };

typedef struct Sorter {
    const List *keys;
    Type *row_type; /* list, tuple or a named tuple, if the keys are */
    uint64_t flip;  /* all ones for a reversed sort */
    Record *spare;
} Sorter;

/* PYC_DONE past the end of a row; PYC_NULL for a key that is not a row. */
PYC_INLINE Value part_of(const Sorter *sorter, int64_t position, int64_t column) {
    Value key = pyc_list_at((Value)sorter->keys, position);
    if (column == WHOLE_KEY) return key;
    if (!pyc_is_exact(key, sorter->row_type)) return PYC_NULL;
    if (column >= pyc_size_of(key)) return PYC_DONE;
    return sorter->row_type == &pyc_list_type ? pyc_list_at(key, column) : pyc_tuple_items(key)[column];
}

/* A str's rank is its next characters, then how many are left, up to one more than fit. */
typedef enum { INTEGERS, REALS, NARROW_TEXT, WIDE_TEXT, ENDS, UNRANKED } Ranking;
enum { NARROW_CHARACTERS = 7, WIDE_CHARACTERS = 2, LEFT_MASK = 0xff };

PYC_INLINE uint64_t rank_of_text(Value text, int64_t offset, int characters) {
    int64_t left = pyc_str_length(text) - offset;
    const uint8_t *bytes = (uint8_t *)((Str *)text)->data + offset;
    uint64_t rank = 0;
    if (characters == NARROW_CHARACTERS && left > characters) {
        memcpy(&rank, bytes, sizeof rank);
        return (__builtin_bswap64(rank) & ~(uint64_t)LEFT_MASK) | (characters + 1);
    }
    if (characters == NARROW_CHARACTERS && left >= 4) {
        uint32_t first, last;
        memcpy(&first, bytes, sizeof first);
        memcpy(&last, bytes + left - 4, sizeof last);
        return __builtin_bswap64(first | (uint64_t)last << (left - 4) * 8) | left;
    }
    for (int i = 0; i < characters && i < left; i++) {
        rank |= (uint64_t)pyc_str_at(text, offset + i) << (64 - (i + 1) * (56 / characters));
    }
    return rank | (left > characters ? characters + 1 : left);
}

PYC_INLINE bool rank_part(Value part, Ranking ranking, int64_t offset, uint64_t *rank) {
    if (ranking == ENDS) return *rank = 0, part == PYC_DONE;
    if (part == PYC_NULL || part == PYC_DONE) return false;
    if (ranking == NARROW_TEXT || ranking == WIDE_TEXT) {
        if (!pyc_is_exact_str(part) || (ranking == NARROW_TEXT && ((Str *)part)->width != 1)) return false;
        *rank = rank_of_text(part, offset, ranking == NARROW_TEXT ? NARROW_CHARACTERS : WIDE_CHARACTERS);
        return true;
    }
    if (ranking == REALS && pyc_is_exact(part, &pyc_float_type)) {
        *rank = rank_of_float(pyc_float_value(part));
        return !isnan(pyc_float_value(part));
    }
    int64_t n = pyc_small_value(part);
    if (!pyc_is_small(part)) {
        bool is_int = pyc_is_exact(part, &pyc_int_type) || pyc_is_exact(part, &pyc_bool_type);
        if (!is_int || !pyc_int_to_int64(part, &n)) return false;
    }
    *rank = ranking == REALS ? rank_of_float(n) : n ^ SIGN_BIT;
    return ranking == INTEGERS || (n >= -(INT64_C(1) << 53) && n <= INT64_C(1) << 53);
}

/* Keys lie all over the heap. Fetches a later record's key, and the str in a nearer one's row. */
PYC_INLINE void prefetch_parts(const Sorter *sorter, const Record *records, int64_t column, Ranking ranking) {
    if (pyc_storage(sorter->keys) != PYC_STORE_VALUES) return;
    __builtin_prefetch((void *)((Value *)sorter->keys->items)[records[2 * LOOK_AHEAD].position]);
    if (ranking == NARROW_TEXT) __builtin_prefetch((Str *)part_of(sorter, records[LOOK_AHEAD].position, column) + 1);
}

PYC_INLINE bool rank_all(const Sorter *sorter, Record *records, int64_t count, Place place, Ranking ranking) {
    for (int64_t i = 0; i < count; i++) {
        uint64_t rank;
        if (i + 2 * LOOK_AHEAD < count) prefetch_parts(sorter, records + i, place.column, ranking);
        if (!rank_part(part_of(sorter, records[i].position, place.column), ranking, place.offset, &rank)) return false;
        records[i].rank = rank ^ sorter->flip;
    }
    return true;
}

/* A ranking that does not suit the keys nearly always fails at the first one. */
static Ranking rank_group(const Sorter *sorter, Record *records, int64_t count, Place place) {
    if (rank_all(sorter, records, count, place, INTEGERS)) return INTEGERS;
    if (rank_all(sorter, records, count, place, NARROW_TEXT)) return NARROW_TEXT;
    if (rank_all(sorter, records, count, place, REALS)) return REALS;
    if (rank_all(sorter, records, count, place, ENDS)) return ENDS;
    return rank_all(sorter, records, count, place, WIDE_TEXT) ? WIDE_TEXT : UNRANKED;
}

static bool sort_group(const Sorter *sorter, Record *records, int64_t count, Place place) {
    Ranking ranking = place.depth < DEEPEST_TIE ? rank_group(sorter, records, count, place) : UNRANKED;
    if (ranking == ENDS || ranking == UNRANKED) return ranking == ENDS;
    sort_ranks((uint64_t *)records, (uint64_t *)sorter->spare, count, POSITIONED);
    int characters = ranking == NARROW_TEXT ? NARROW_CHARACTERS : ranking == WIDE_TEXT ? WIDE_CHARACTERS : 0;
    if (!characters && place.column == WHOLE_KEY) return true;
    for (int64_t first = 0, end; first < count; first = end) {
        for (end = first + 1; end < count && records[end].rank == records[first].rank;) end++;
        bool has_more_text = characters && (int)((records[first].rank ^ sorter->flip) & LEFT_MASK) > characters;
        if (end - first == 1 || (!has_more_text && place.column == WHOLE_KEY)) continue;
        Place next = {place.column + !has_more_text, has_more_text ? place.offset + characters : 0, place.depth + 1};
        if (!sort_group(sorter, records + first, end - first, next)) return false;
    }
    return true;
}

static void rearrange(List *list, const Record *records, void *spare) {
    int size = pyc_item_size(pyc_storage(list));
    if (size == 1) {
        for (int64_t i = 0; i < list->length; i++) {
            ((uint8_t *)spare)[i] = ((uint8_t *)list->items)[records[i].position];
        }
    } else {
        for (int64_t i = 0; i < list->length; i++) ((Value *)spare)[i] = ((Value *)list->items)[records[i].position];
    }
    memcpy(list->items, spare, list->length * size);
}

static bool is_row(const Type *type) { return type->compare == pyc_tuple_type.compare || type == &pyc_list_type; }

static bool sort_by_keys(List *list, const List *keys, uint64_t flip, Record *records) {
    Type *type = pyc_type_of(pyc_list_at((Value)keys, 0));
    Sorter sorter = {keys, type, flip, records + list->length};
    for (int64_t i = 0; i < list->length; i++) records[i].position = i;
    if (!sort_group(&sorter, records, list->length, (Place){.column = is_row(type) ? 0 : WHOLE_KEY})) return false;
    rearrange(list, records, sorter.spare);
    return true;
}

/* Whether equal items are identical, so that their order cannot matter and they can be their own ranks. */
static bool holds_bare_numbers(const List *list) {
    if (pyc_storage(list) != PYC_STORE_FLOATS) return pyc_storage(list) == PYC_STORE_INTS;
    bool is_odd = false;
    for (int64_t i = 0; i < list->length; i++) {
        is_odd |= isnan(((double *)list->items)[i]) | (((uint64_t *)list->items)[i] == SIGN_BIT);
    }
    return !is_odd;
}

static void sort_bare_numbers(List *list, uint64_t flip, uint64_t *spare) {
    uint64_t *words = list->items;
    int64_t count = list->length;
    bool are_floats = pyc_storage(list) == PYC_STORE_FLOATS;
    for (int64_t i = 0; i < count; i++) {
        words[i] = (are_floats ? rank_of_float_bits(words[i]) : words[i] ^ SIGN_BIT) ^ flip;
    }
    sort_ranks(words, spare, count, BARE);
    for (int64_t i = 0; i < count; i++) {
        uint64_t rank = words[i] ^ flip;
        words[i] = are_floats && !(rank & SIGN_BIT) ? ~rank : rank ^ SIGN_BIT;
    }
}

static bool holds_rising_ints(const List *list) {
    if (pyc_storage(list) != PYC_STORE_INTS) return false;
    const int64_t *items = list->items, *last = items + list->length - 1;
    while (items < last && items[0] <= items[1]) items++;
    return items == last;
}

int pyc_radix_sort(List *list, const List *keys, bool is_reversed) {
    if (keys == list && holds_rising_ints(list)) return !is_reversed || pyc_list_reverse((Value)list);
    const Type *type = pyc_type_of(pyc_list_at((Value)keys, 0));
    if (list->length > UINT32_MAX || (type->flags & PYC_TYPE_HEAP && !is_row(type))) return false;
    bool is_bare = keys == list && holds_bare_numbers(list), is_sorted = true;
    uint64_t flip = is_reversed ? UINT64_MAX : 0,
             size = list->length * (is_bare ? sizeof(uint64_t) : 2 * sizeof(Record));
    Record on_stack[2 * RECORDS_ON_STACK];
    void *room = size <= sizeof on_stack ? on_stack : pyc_try_allocate(0, size, 1, false);
    if (!room) return -1;
    if (is_bare) {
        sort_bare_numbers(list, flip, room);
    } else {
        is_sorted = sort_by_keys(list, keys, flip, room);
    }
    pyc_release_if_large(room, size);
    return is_sorted;
}
