/* Finding, adding and deleting the entries of a dict. See Dict for the layout. */
#include "dict.h"

enum { SMALL_CAPACITY = 8, LARGEST_CAPACITY = 1 << 29 };

#define EMPTY_SLOT 0
#define DELETED_SLOT UINT32_MAX /* no tag has its top bit set */
#define EVERY_BYTE UINT64_C(0x0101010101010101)

/* Small ints keep their value, so that neighbouring keys have neighbouring slots. */
static inline uint32_t fold(int64_t hash) { return hash + (hash >> 32) * 0x9e3779b1; }

/* The tag, and the stride between probes. Keys that share a first slot, such as multiples of 2**k, part at the second. */
static inline uint32_t scramble(uint32_t hash) { return hash * UINT64_C(0x9e3779b97f4a7c15) >> 33; }

static inline uint64_t small_tag(uint32_t hash) { return scramble(hash) >> 24 | 0x80; }
static inline bool suits_small(Value key) { return !pyc_is_pointer(key) || pyc_is_exact_str(key); }
static inline uint32_t *hashes_of(const Dict *dict) { return dict->index + dict->mask + 1; }

static uint32_t hash_at(const Dict *dict, int64_t position) {
    return dict->mask ? hashes_of(dict)[position] : fold(pyc_hash_item(dict->entries[position].key));
}

enum { RESTART = -3, MISMATCH = -4 };

static __attribute__((noinline)) int64_t match_slowly(Dict *dict, int64_t position, Value key, uint32_t hash) {
    if (hash_at(dict, position) != hash) return MISMATCH;
    Dict before = *dict;
    Value stored = dict->entries[position].key;
    int equal = pyc_same_or_equal(stored, key);
    if (equal < 0) return PYC_SEARCH_FAILED;
    bool is_intact = dict->entries == before.entries && dict->index == before.index && dict->mask == before.mask &&
                     position < dict->used && dict->entries[position].key == stored;
    return !is_intact ? RESTART : equal ? position : MISMATCH;
}

PYC_INLINE int64_t match(Dict *dict, int64_t position, Value key, uint32_t hash) {
    int equal = pyc_equal_quickly(dict->entries[position].key, key);
    if (pyc_unlikely(equal != true)) return equal ? match_slowly(dict, position, key, hash) : MISMATCH;
    dict->last_key = key;
    dict->last_position = position;
    return position;
}

PYC_INLINE int64_t search(Dict *dict, Value key, uint32_t hash) {
    uint32_t mask = dict->mask;
    if (mask == 0) {
        /* A byte can be flagged wrongly only beside a true match, and never if it is vacant. */
        uint64_t differences = dict->tags ^ small_tag(hash) * EVERY_BYTE;
        for (uint64_t flags = (differences - EVERY_BYTE) & ~differences & EVERY_BYTE << 7; flags; flags &= flags - 1) {
            int64_t outcome = match(dict, __builtin_ctzll(flags) / 8, key, hash);
            if (outcome != MISMATCH) return outcome;
        }
        return PYC_ABSENT;
    }
    uint32_t tag = scramble(hash);
    for (uint32_t probe = hash, slot; (slot = dict->index[probe & mask]) != EMPTY_SLOT; probe += tag | 1) {
        if ((slot ^ tag) > mask) continue;
        int64_t outcome = match(dict, (slot & mask) - 1, key, hash);
        if (outcome != MISMATCH) return outcome;
    }
    return PYC_ABSENT;
}

static __attribute__((noinline)) int64_t locate_hashed(Dict *dict, Value key, uint32_t hash) {
    int64_t outcome;
    do outcome = search(dict, key, hash);
    while (outcome == RESTART);
    return outcome;
}

/* The key's position, PYC_ABSENT or PYC_SEARCH_FAILED. If it is absent, *hash is its hash. The search is written out
 * for each common kind of key, so that the compiler drops what that kind cannot need. */
PYC_INLINE int64_t locate_anew(Dict *dict, Value key, uint32_t *hash) {
    int64_t outcome = RESTART;
    if (pyc_is_small(key)) {
        outcome = search(dict, key, *hash = fold(pyc_hash_int64(pyc_small_value(key))));
    } else if (pyc_is_exact_str(key)) {
        outcome = search(dict, key, *hash = fold(pyc_str_hash(key)));
    } else {
        int64_t full_hash = pyc_hash_item(key);
        if (full_hash == -1) return PYC_SEARCH_FAILED;
        outcome = search(dict, key, *hash = fold(full_hash));
    }
    return pyc_likely(outcome != RESTART) ? outcome : locate_hashed(dict, key, *hash);
}

static __attribute__((noinline)) int64_t locate_and_hash(Dict *dict, Value key, uint32_t *hash) {
    return locate_anew(dict, key, hash);
}

static __attribute__((noinline)) int64_t locate_only(Dict *dict, Value key) {
    uint32_t unused;
    return locate_anew(dict, key, &unused);
}

static inline int64_t locate(Dict *dict, Value key) {
    return key == dict->last_key ? dict->last_position : locate_only(dict, key);
}

int64_t pyc_dict_locate_entry(Dict *dict, const Dict *source, int64_t position) {
    return locate_hashed(dict, source->entries[position].key, hash_at(source, position));
}

/* There is room, and the key is absent. */
PYC_INLINE void place(Dict *dict, uint32_t position, Value key, uint32_t hash, Value value) {
    uint32_t mask = dict->mask;
    dict->entries[position] = (DictEntry){key, value};
    dict->length++;
    dict->room--;
    if (mask == 0) {
        dict->tags |= small_tag(hash) << position * 8;
        return;
    }
    uint32_t tag = scramble(hash), probe = hash, *index = dict->index;
    while (index[probe & mask] != EMPTY_SLOT && index[probe & mask] != DELETED_SLOT) probe += tag | 1;
    index[probe & mask] = (tag & ~mask) | (position + 1);
    hashes_of(dict)[position] = hash;
}

static inline int64_t index_size(int64_t capacity) { return 3 * capacity * sizeof(uint32_t); }

/* Gives the dict empty tables with room for at least `wanted` entries. */
static inline int allocate_tables(Dict *dict, int64_t wanted, bool needs_index) {
    if (wanted <= SMALL_CAPACITY && !needs_index) {
        DictEntry *entries = pyc_allocate(wanted * sizeof(DictEntry));
        *dict = (Dict){.head = dict->head, .entries = entries, .capacity = wanted, .room = wanted};
        return 0;
    }
    if (wanted > LARGEST_CAPACITY) return pyc_raise_no_memory(), -1;
    int64_t capacity = wanted <= 4 ? 4 : INT64_C(2) << (63 - __builtin_clzll(wanted - 1));
    DictEntry *entries = pyc_try_allocate(0, capacity, sizeof(DictEntry), true);
    uint32_t *index = entries ? pyc_try_allocate(0, index_size(capacity), 1, false) : NULL;
    if (!index) return -1;
    memset(index, EMPTY_SLOT, 2 * capacity * sizeof *index);
    *dict = (Dict){.head = dict->head, .entries = entries, .index = index, .mask = 2 * capacity - 1,
                   .capacity = capacity, .room = capacity};
    return 0;
}

static void append_all(Dict *dict, const Dict *source) {
    Dict table = *dict; /* which the compiler can keep in registers */
    for (int64_t i = source->first; i < source->used; i++) {
        const DictEntry *entry = &source->entries[i];
        if (entry->key) place(&table, table.used++, entry->key, hash_at(source, i), entry->value);
    }
    *dict = table;
}

static __attribute__((noinline)) int make_room(Dict *dict, Value key) {
    Dict old = *dict;
    bool needs_index = !suits_small(key) || (old.mask && old.length);
    int64_t wanted = old.length + old.length / 2 + 1;
    if (wanted <= SMALL_CAPACITY) wanted = wanted <= 4 ? 4 : SMALL_CAPACITY;
    if (allocate_tables(dict, wanted, needs_index) < 0) return -1;
    if (old.length) append_all(dict, &old);
    if (old.mask) {
        pyc_release_if_large(old.entries, old.capacity * sizeof(DictEntry));
        pyc_release_if_large(old.index, index_size(old.capacity));
    }
    return 0;
}

static inline int add(Dict *dict, Value key, uint32_t hash, Value value) {
    bool has_room = dict->room > 0 && (dict->mask || suits_small(key));
    if (pyc_unlikely(!has_room) && make_room(dict, key) < 0) return -1;
    place(dict, dict->used++, key, hash, value);
    return 0;
}

static Value delete_at(Dict *dict, uint32_t position) {
    Value value = dict->entries[position].value;
    dict->entries[position] = (DictEntry){0};
    dict->length--;
    dict->last_key = PYC_NULL;
    if (dict->mask == 0) {
        dict->tags &= ~(UINT64_C(0xff) << position * 8);
    } else {
        uint32_t probe = hashes_of(dict)[position], stride = scramble(probe) | 1;
        while ((dict->index[probe & dict->mask] & dict->mask) != position + 1) probe += stride;
        dict->index[probe & dict->mask] = DELETED_SLOT;
    }
    while (dict->first < dict->used && !dict->entries[dict->first].key) dict->first++;
    return value;
}

Value pyc_dict_new(void) { return (Value)pyc_container_new(&pyc_dict_type, &pyc_dict_type, sizeof(Dict)); }

Value pyc_dict_find(Value self, Value key) {
    int64_t position = locate((Dict *)self, key);
    return position >= 0 ? ((Dict *)self)->entries[position].value : position == PYC_ABSENT ? PYC_DONE : PYC_NULL;
}

int pyc_dict_contains(Value self, Value key) { return pyc_was_found(locate((Dict *)self, key)); }

Value pyc_dict_get(Value self, Value key, Value fallback) {
    Value value = pyc_dict_find(self, key);
    return value != PYC_DONE ? value : fallback ? fallback : PYC_NONE;
}

static __attribute__((noinline)) Value get_missing(Value self, Value key) {
    bool is_exact = pyc_is_exact(self, &pyc_dict_type);
    Value value = is_exact ? PYC_DONE : pyc_call_special(PYC_NAME("__missing__"), (Value[]){self, key}, 2);
    return value != PYC_DONE ? value : pyc_raise_with(&pyc_KeyError, key);
}

Value pyc_dict_get_item(Value self, Value key) {
    Value value = pyc_dict_find(self, key);
    return pyc_likely(value != PYC_DONE) ? value : get_missing(self, key);
}

static inline int store_at(Dict *dict, int64_t position, Value key, uint32_t hash, Value value) {
    if (position < 0) return position == PYC_ABSENT ? add(dict, key, hash, value) : -1;
    dict->entries[position].value = value;
    return 0;
}

static __attribute__((noinline)) int store_anew(Dict *dict, Value key, Value value) {
    uint32_t hash = 0;
    int64_t position = locate_anew(dict, key, &hash);
    return store_at(dict, position, key, hash, value);
}

int pyc_dict_store(Value self, Value key, Value value) {
    Dict *dict = (Dict *)self;
    if (key != dict->last_key) return store_anew(dict, key, value);
    dict->entries[dict->last_position].value = value;
    return 0;
}

Value pyc_dict_setdefault(Value self, Value key, Value fallback) {
    Dict *dict = (Dict *)self;
    uint32_t hash;
    int64_t position = locate_and_hash(dict, key, &hash);
    if (position >= 0) return dict->entries[position].value;
    if (!fallback) fallback = PYC_NONE;
    return position == PYC_ABSENT && add(dict, key, hash, fallback) == 0 ? fallback : PYC_NULL;
}

Value pyc_dict_remove(Value self, Value key) {
    int64_t position = locate((Dict *)self, key);
    return position >= 0 ? delete_at((Dict *)self, position) : position == PYC_ABSENT ? PYC_DONE : PYC_NULL;
}

Value pyc_dict_pop(Value self, Value key, Value fallback) {
    Value value = pyc_size_of(self) ? pyc_dict_remove(self, key) : PYC_DONE;
    return value != PYC_DONE ? value : fallback ? fallback : pyc_raise_with(&pyc_KeyError, key);
}

int pyc_dict_set_item(Value self, Value key, Value value) {
    if (value) return pyc_dict_store(self, key, value);
    Value old = pyc_dict_remove(self, key);
    if (old == PYC_DONE) old = pyc_raise_with(&pyc_KeyError, key);
    return old ? 0 : -1;
}

static Value pop_entry(Dict *dict, bool is_last) {
    if (dict->length == 0) return pyc_raise(&pyc_KeyError, "popitem(): dictionary is empty");
    while (is_last && !dict->entries[--dict->used].key) continue;
    uint32_t position = is_last ? dict->used : dict->first;
    Value key = dict->entries[position].key;
    return pyc_tuple_of(key, delete_at(dict, position));
}

Value pyc_dict_popitem(Value self) { return pop_entry((Dict *)self, true); }
Value pyc_dict_pop_first(Value self) { return pop_entry((Dict *)self, false); }

/* A rebuild leaves a gap before the first entry, so that many more moves need none. */
Value pyc_dict_move_to_front(Value self, Value key) {
    Dict *dict = (Dict *)self;
    if (dict->length > 0 && (dict->first == 0 || dict->room == 0)) {
        Dict old = *dict;
        if (allocate_tables(dict, 2 * old.length + 2, old.mask != 0) < 0) return PYC_NULL;
        dict->room -= dict->first = dict->used = old.length / 2 + 1;
        append_all(dict, &old);
    }
    int64_t position = locate(dict, key);
    if (position < 0) return position == PYC_ABSENT ? pyc_raise_with(&pyc_KeyError, key) : PYC_NULL;
    if (dict->first == 0 || dict->room == 0) return pyc_raise(&pyc_RuntimeError, "OrderedDict mutated during iteration");
    uint32_t hash = hash_at(dict, position);
    key = dict->entries[position].key;
    Value value = delete_at(dict, position);
    place(dict, --dict->first, key, hash, value);
    return PYC_NONE;
}

Value pyc_dict_clear(Value self) {
    *(Dict *)self = (Dict){.head = ((Dict *)self)->head};
    return PYC_NONE;
}

Value pyc_build_dict(const Value *items, int64_t count) {
    Value dict = pyc_dict_new();
    if (count && allocate_tables((Dict *)dict, count / 2, !suits_small(items[0])) < 0) return PYC_NULL;
    for (int64_t i = 0; i < count; i += 2) {
        if (store_anew((Dict *)dict, items[i], items[i + 1]) < 0) return PYC_NULL;
    }
    return dict;
}

static int copy_into_empty(Dict *dict, const Dict *source) {
    bool is_dense = source->length == source->used && source->length > source->capacity / 2;
    if (allocate_tables(dict, is_dense ? source->capacity : source->length, source->mask != 0) < 0) return -1;
    if (!is_dense) return append_all(dict, source), 0;
    memcpy(dict->entries, source->entries, source->used * sizeof(DictEntry));
    if (source->mask) {
        memcpy(dict->index, source->index, index_size(source->capacity));
    } else {
        dict->tags = source->tags;
    }
    dict->length = dict->used = source->used;
    dict->room = source->room;
    return 0;
}

int pyc_dict_store_all(Dict *dict, const Dict *source) {
    if (dict == source || source->length == 0) return 0;
    if (dict->length == 0) return copy_into_empty(dict, source);
    for (int64_t i = source->first, used = source->used; i < used; i++) {
        DictEntry entry = source->entries[i];
        if (!entry.key) continue;
        uint32_t hash = hash_at(source, i);
        if (store_at(dict, locate_hashed(dict, entry.key, hash), entry.key, hash, entry.value) < 0) return -1;
        if (source->used != used) return pyc_fail(&pyc_RuntimeError, "dict mutated during update");
    }
    return 0;
}

bool pyc_dict_next(Value self, int64_t *position, Value *key, Value *value) {
    const Dict *dict = (Dict *)self;
    if (*position < dict->first) *position = dict->first;
    while (*position < dict->used) {
        const DictEntry *entry = &dict->entries[(*position)++];
        if (!entry->key) continue;
        if (key) *key = entry->key;
        if (value) *value = entry->value;
        return true;
    }
    return false;
}
