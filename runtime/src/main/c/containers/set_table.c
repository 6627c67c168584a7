/* Finding, adding and deleting the items of a set. */
#include "set.h"

enum { SMALLEST_TABLE = 8, NEIGHBOURS = 9, PERTURB_SHIFT = 5, QUADRUPLES_UP_TO = 50000, FEW_INTS = 64 };

static Value empty_table[SMALLEST_TABLE]; /* shared by the sets that have never held anything */

Value pyc_set_clear(Value self) {
    Set *set = (Set *)self;
    *set = (Set){.head = set->head, .keys = empty_table, .mask = SMALLEST_TABLE - 1, .finger = set->finger};
    return PYC_NONE;
}

Set *pyc_set_allocate(Type *type) {
    Set *set = pyc_container_new(type, type == &pyc_frozenset_type ? type : &pyc_set_type, sizeof *set);
    if (set) pyc_set_clear((Value)set);
    return set;
}

/* Visits a slot and, if they are within the table, the next few; then jumps, stirring in more of the hash. */
typedef struct Probe {
    uint64_t slot, last, start, perturb, mask;
} Probe;

PYC_INLINE void probe_from(Probe *probe, uint64_t start) {
    probe->slot = probe->start = start & probe->mask;
    probe->last = probe->slot + NEIGHBOURS <= probe->mask ? probe->slot + NEIGHBOURS : probe->slot;
}

PYC_INLINE Probe probe_for(const Set *set, int64_t hash) {
    Probe probe = {.perturb = hash, .mask = set->mask};
    probe_from(&probe, hash);
    return probe;
}

PYC_INLINE void probe_on(Probe *probe) {
    if (probe->slot++ == probe->last) probe_from(probe, probe->start * 5 + 1 + (probe->perturb >>= PERTURB_SHIFT));
}

PYC_INLINE void put(Set *set, bool has_hashes, uint64_t *in_use, uint64_t slot, SetEntry entry) {
    if (has_hashes) set->entries[slot] = entry;
    else set->keys[slot] = entry.key;
    in_use[slot / 64] |= UINT64_C(1) << slot % 64;
}

/* The key is absent, and the table has no deleted slots. */
PYC_INLINE void place(Set *set, bool has_hashes, uint64_t *in_use, SetEntry entry) {
    Probe probe = probe_for(set, entry.hash);
    while (in_use[probe.slot / 64] >> probe.slot % 64 & 1) probe_on(&probe);
    put(set, has_hashes, in_use, probe.slot, entry);
}

/* Both sets have the same kind of table. */
static void place_all(Set *set, const Set *source) {
    Set target = {.keys = set->keys, .mask = set->mask};
    uint64_t *in_use = pyc_set_bitmap(set);
    const void *from = source->keys;
    if (source->has_hashes) FOR_EACH_SLOT(slot, source) place(&target, true, in_use, ((const SetEntry *)from)[slot]);
    else FOR_EACH_SLOT(slot, source) place(&target, false, in_use, pyc_int_entry(((const Value *)from)[slot]));
}

void pyc_set_copy_out(Value self, Value *out) {
    const Set set = *(Set *)self;
    FOR_EACH_SLOT(slot, &set) *out++ = set.keys[slot << set.has_hashes];
}

PYC_INLINE void *new_table(int64_t size, bool has_hashes) {
    if (has_hashes) return pyc_try_allocate(0, size, sizeof(SetEntry), true);
    Value *keys = pyc_try_allocate(0, size, sizeof *keys, false);
    return keys ? memset(keys, 0, size * sizeof *keys) : NULL;
}

/* Changes nothing if it fails. The caller sees to the length and the fill. */
static int give_empty_table(Set *set, int64_t size, bool has_hashes) {
    if (pyc_unlikely(size > UINT32_MAX)) return pyc_raise_no_memory(), -1;
    void *table = new_table(size, has_hashes), *in_use = size > 64 && table ? new_table(size / 64, false) : NULL;
    if (!table || (size > 64 && !in_use)) return -1;
    set->keys = table;
    set->in_use = in_use;
    set->mask = size - 1;
    set->has_hashes = has_hashes;
    return 0;
}

static inline int64_t size_above(int64_t count) {
    return count < SMALLEST_TABLE ? SMALLEST_TABLE : INT64_C(2) << (63 - __builtin_clzll(count));
}

static int resize(Set *set, int64_t more_than) {
    int64_t size = size_above(more_than);
    if (size == SMALLEST_TABLE && set->mask == size - 1 && set->fill == set->length) return 0;
    Set old = *set;
    if (give_empty_table(set, size, set->has_hashes) < 0) return -1;
    set->fill = set->length;
    place_all(set, &old);
    pyc_release_if_large(old.keys, pyc_set_table_size(&old));
    return 0;
}

/* Gives the set a table of its own, with hashes if it will need them. Every item keeps its slot. */
static int make_writable(Set *set, bool needs_hashes) {
    void *table = new_table(set->mask + 1, needs_hashes);
    if (!table) return -1;
    for (int64_t slot = 0; set->fill && slot <= set->mask; slot++) ((SetEntry *)table)[slot] = pyc_set_entry(set, slot);
    set->keys = table;
    set->has_hashes = needs_hashes;
    return 0;
}

static int grow(Set *set) { return resize(set, set->length * (set->length > QUADRUPLES_UP_TO ? 2 : 4)); }

static inline bool is_crowded(const Set *set, int64_t more) { return (set->fill + more) * 5 >= set->mask * 3L; }

int pyc_set_shed_deleted(Set *set) { return set->fill - set->length > set->mask / 4 ? grow(set) : 0; }

enum { CHANGED = 2 };

static __attribute__((noinline)) int match_slowly(Set *set, int64_t slot, Value key) {
    Set before = *set;
    Value stored = pyc_set_entry(set, slot).key;
    int equal = pyc_same_or_equal(stored, key);
    if (equal < 0) return -1;
    return set->keys == before.keys && set->mask == before.mask && pyc_set_entry(set, slot).key == stored ? equal
                                                                                                          : CHANGED;
}

/* The searches give 1 with the key's slot, or 0 with the slot that it would take: the last deleted one, if any. */
PYC_INLINE bool search_ints(const Set *set, Value sought, int64_t *slot) {
    int64_t deleted = -1;
    for (Probe probe = probe_for(set, pyc_int_entry(sought).hash);; probe_on(&probe)) {
        Value key = set->keys[probe.slot];
        if (key == sought) return *slot = probe.slot, true;
        if (!key) return *slot = deleted < 0 ? (int64_t)probe.slot : deleted, false;
        if (key == PYC_DELETED_INT) deleted = probe.slot;
    }
}

PYC_INLINE int search_once(Set *set, bool has_hashes, SetEntry sought, int64_t *slot) {
    int64_t deleted = -1;
    for (Probe probe = probe_for(set, sought.hash);; probe_on(&probe)) {
        SetEntry entry = has_hashes ? set->entries[probe.slot] : pyc_set_entry(set, probe.slot);
        if (entry.hash == sought.hash && entry.key) {
            int equal = pyc_equal_quickly(entry.key, sought.key);
            if (pyc_unlikely(equal == PYC_UNDECIDED)) equal = match_slowly(set, probe.slot, sought.key);
            if (equal) return *slot = probe.slot, equal;
        } else if (!entry.key) {
            if (entry.hash != PYC_DELETED_HASH) return *slot = deleted < 0 ? (int64_t)probe.slot : deleted, false;
            deleted = probe.slot;
        }
    }
}

/* A comparison may change the set in any way. */
static __attribute__((noinline)) int search_patiently(Set *set, SetEntry sought, int64_t *slot) {
    int found;
    while ((found = search_once(set, false, sought, slot)) == CHANGED) {}
    return found;
}

static inline bool is_bare(SetEntry entry) { return entry.key == pyc_small(entry.hash); }

PYC_INLINE int search(Set *set, SetEntry sought, int64_t *slot) {
    if (!set->has_hashes && is_bare(sought)) return search_ints(set, sought.key, slot);
    if (set->keys == empty_table) return *slot = sought.hash & set->mask, false;
    int found = set->has_hashes ? search_once(set, true, sought, slot) : CHANGED;
    return pyc_likely(found != CHANGED) ? found : search_patiently(set, sought, slot);
}

PYC_INLINE int occupy(Set *set, int64_t slot, SetEntry entry) {
    bool is_int = is_bare(entry);
    if (!set->has_hashes && pyc_unlikely(!is_int || set->keys == empty_table) && make_writable(set, !is_int) < 0) {
        return -1;
    }
    bool was_unused = set->has_hashes ? set->entries[slot].hash != PYC_DELETED_HASH : set->keys[slot] == PYC_NULL;
    put(set, set->has_hashes, pyc_set_bitmap(set), slot, entry);
    set->length++;
    set->fill += was_unused;
    return was_unused && is_crowded(set, 0) ? grow(set) : 0;
}

PYC_INLINE int add(Set *set, SetEntry entry) {
    int64_t slot;
    int found = search(set, entry, &slot);
    return found ? (found < 0 ? -1 : 0) : occupy(set, slot, entry);
}

int pyc_set_add_entry(Set *set, SetEntry entry) { return add(set, entry); }

int pyc_set_has_entry(Set *set, SetEntry entry) {
    int64_t slot;
    return search(set, entry, &slot);
}

static inline void delete_at(Set *set, uint64_t slot) {
    pyc_set_bitmap(set)[slot / 64] ^= UINT64_C(1) << slot % 64;
    if (set->has_hashes) set->entries[slot] = (SetEntry){PYC_NULL, PYC_DELETED_HASH};
    else set->keys[slot] = PYC_DELETED_INT;
    set->length--;
}

int pyc_set_discard_entry(Set *set, SetEntry entry) {
    int64_t slot;
    int found = search(set, entry, &slot);
    if (found > 0) delete_at(set, slot);
    return found;
}

static __attribute__((noinline)) int add_object(Set *set, Value item) {
    int64_t hash = pyc_hash_item(item);
    return hash == -1 ? -1 : add(set, (SetEntry){item, hash});
}

PYC_INLINE int add_int(Set *set, Value item) {
    int64_t slot;
    return search_ints(set, item, &slot) ? 0 : occupy(set, slot, pyc_int_entry(item));
}

PYC_INLINE int add_item(Set *set, Value item) {
    return !set->has_hashes && pyc_is_own_hash(item) ? add_int(set, item) : add_object(set, item);
}

Value pyc_set_add(Value self, Value item) { return pyc_none_unless_failed(add_item((Set *)self, item)); }

/* A set cannot be hashed, but it can be looked for: it stands for the equal frozenset. */
static __attribute__((noinline)) int retry_as_frozen(Value self, Value item, int (*operation)(Set *, SetEntry)) {
    if (!pyc_is_a(item, &pyc_set_type) || !pyc_absorb(&pyc_TypeError) || !(item = pyc_frozenset_from(item))) return -1;
    return operation((Set *)self, (SetEntry){item, pyc_hash(item)});
}

static __attribute__((noinline)) int contains_object(Value self, Value item) {
    int64_t slot, hash = pyc_hash_item(item);
    return hash == -1 ? retry_as_frozen(self, item, pyc_set_has_entry)
                      : search((Set *)self, (SetEntry){item, hash}, &slot);
}

int pyc_set_contains(Value self, Value item) {
    int64_t slot;
    return pyc_is_small(item) && !((Set *)self)->has_hashes ? search_ints((Set *)self, item, &slot)
                                                            : contains_object(self, item);
}

static inline int discard(Value self, Value item) {
    int64_t hash = pyc_is_small(item) ? pyc_hash_int64(pyc_small_value(item)) : pyc_hash(item);
    if (hash == -1) return retry_as_frozen(self, item, pyc_set_discard_entry);
    return pyc_set_discard_entry((Set *)self, (SetEntry){item, hash});
}

Value pyc_set_discard(Value self, Value item) { return pyc_none_unless_failed(discard(self, item)); }

Value pyc_set_remove(Value self, Value item) {
    int found = discard(self, item);
    return found ? pyc_none_unless_failed(found) : pyc_raise_with(&pyc_KeyError, item);
}

Value pyc_set_pop(Value self) {
    Set *set = (Set *)self;
    if (set->length == 0) return pyc_raise(&pyc_KeyError, "pop from an empty set");
    int64_t position = set->finger & set->mask;
    SetEntry entry;
    while (!pyc_set_next(set, &position, &entry)) position = 0;
    delete_at(set, position - 1);
    set->finger = position;
    return entry.key;
}

int pyc_set_toggle_ints(Set *set, const Set *source) {
    FOR_EACH_SLOT(from, source) {
        int64_t slot;
        if (search_ints(set, source->keys[from], &slot)) delete_at(set, slot);
        else if (occupy(set, slot, pyc_int_entry(source->keys[from])) < 0) return -1;
    }
    return 0;
}

/* If no two ints want the same slot, the order in which they came and the tables that they passed through cannot
 * matter. That is usual for small ones. This fills a new set's table of the given size so, or leaves it new. */
static bool place_at_home(Set *set, int64_t size, const Value *keys, int64_t count) {
    give_empty_table(set, size, false); /* too small to fail */
    Value *table = set->keys;
    uint64_t *in_use = pyc_set_bitmap(set), length = 0;
    for (int64_t i = 0; i < count; i++) {
        uint64_t slot = pyc_small_value(keys[i]) & (size - 1);
        if (table[slot] && table[slot] != keys[i]) return pyc_set_clear((Value)set), false;
        length += table[slot] != keys[i];
        table[slot] = keys[i];
        in_use[slot / 64] |= UINT64_C(1) << slot % 64;
    }
    set->fill = set->length = length;
    return true;
}

static inline int64_t size_after_adding(int64_t count) {
    int64_t size = SMALLEST_TABLE;
    while (count * 5 >= (size - 1) * 3) size *= 4;
    return size;
}

/* Adds up to FEW_INTS to a new set. */
static void add_few_ints(Set *set, const Value *keys, int64_t count) {
    if (count == 0) return;
    int64_t size = size_after_adding(count);
    if (place_at_home(set, size, keys, count) && size_after_adding(set->length) == size) return;
    pyc_set_clear((Value)set);
    for (int64_t i = 0; i < count; i++) add_int(set, keys[i]);
}

int pyc_set_select_ints(Set *result, const Set *source, const Set *other, bool is_shared) {
    const Set from = *source, tested = *other;
    Value kept[FEW_INTS];
    int64_t count = 0, unused;
    FOR_EACH_SLOT(slot, &from) {
        if (search_ints(&tested, from.keys[slot], &unused) != is_shared) continue;
        if (!result) return true;
        if (from.length <= FEW_INTS) kept[count++] = from.keys[slot];
        else if (add_int(result, from.keys[slot]) < 0) return -1;
    }
    add_few_ints(result, kept, count);
    return false;
}

bool pyc_set_unite_few_ints(Set *result, const Set *a, const Set *b) {
    int64_t total = a->length + b->length;
    if (!pyc_hold_only_ints(a, b) || total > FEW_INTS || a == b) return false;
    int64_t size = is_crowded(result, a->length) ? size_above(2 * a->length) : SMALLEST_TABLE;
    if (b->length && total * 5 >= (size - 1) * 3) size = size_above(2 * total);
    Value keys[FEW_INTS];
    pyc_set_copy_out((Value)a, keys);
    pyc_set_copy_out((Value)b, keys + a->length);
    return place_at_home(result, size, keys, total);
}

static int expect(Set *set, int64_t more) { return is_crowded(set, more) ? resize(set, (set->length + more) * 2) : 0; }

/* The set has no slot in use or deleted. */
static int copy_in(Set *set, const Set *source) {
    int64_t size = is_crowded(set, source->length) ? size_above(2 * source->length) : set->mask + 1;
    if (give_empty_table(set, size, source->has_hashes) < 0) return -1;
    set->fill = set->length = source->length;
    if (set->mask != source->mask || source->fill != source->length) return place_all(set, source), 0;
    memcpy(set->keys, source->keys, pyc_set_table_size(source));
    pyc_copy_words(pyc_set_bitmap(set), pyc_set_bitmap(source), set->mask / 64 + 1);
    return 0;
}

int pyc_set_merge(Set *set, const Set *source) {
    if (set == source || source->length == 0) return 0;
    if (set->fill > 0 && expect(set, source->length) < 0) return -1;
    if (set->fill == 0) return copy_in(set, source);
    if (pyc_hold_only_ints(set, source)) {
        FOR_EACH_SLOT(slot, source) add_int(set, source->keys[slot]); /* which has room, so cannot fail */
        return 0;
    }
    SetEntry entry;
    for (int64_t position = 0; pyc_set_next(source, &position, &entry);) {
        if (pyc_set_add_entry(set, entry) < 0) return -1;
    }
    return 0;
}

static int add_keys(Set *set, Value dict) {
    if (expect(set, pyc_size_of(dict)) < 0) return -1;
    SetEntry entry;
    for (int64_t position = 0; pyc_next_hashed(dict, &position, &entry);) {
        if (pyc_set_add_entry(set, entry) < 0) return -1;
    }
    return 0;
}

int pyc_set_add_all(Set *set, Value iterable) {
    if (pyc_is_any_set(iterable)) return pyc_set_merge(set, (Set *)iterable);
    if (pyc_is_exact(iterable, &pyc_dict_type)) return add_keys(set, iterable);
    Walk walk = pyc_walk_over(iterable);
    Value item, ints[FEW_INTS];
    bool has_more = pyc_walk(&walk, &item);
    /* These iterables run no code that could look at the set meanwhile. */
    if (set->keys == empty_table && (pyc_is_exact_list(iterable) || pyc_is_exact(iterable, &pyc_range_type))) {
        int64_t count = 0;
        for (; has_more && count < FEW_INTS && pyc_is_own_hash(item); has_more = pyc_walk(&walk, &item)) {
            ints[count++] = item;
        }
        add_few_ints(set, ints, count);
    }
    for (; has_more; has_more = pyc_walk(&walk, &item)) {
        if (add_item(set, item) < 0) return -1;
    }
    return item ? 0 : -1;
}

Value pyc_set_step(Value self, int64_t *cursor) { return pyc_set_step_inline(self, cursor); }

static PYC_COUNTING_CURSOR_TYPE(iterator_type, "set_iterator");
Value pyc_set_iter(Value self) { return pyc_cursor_at(&iterator_type, self, pyc_set_step, pyc_set_stamp((Set *)self)); }
