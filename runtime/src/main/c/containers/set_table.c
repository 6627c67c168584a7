/* Finding, adding and deleting the items of a set. */
#include "set.h"

enum { SMALLEST_TABLE = 8, NEIGHBOURS = 9, PERTURB_SHIFT = 5, QUADRUPLES_UP_TO = 50000, DELETED_HASH = -1 };

static SetEntry empty_table[SMALLEST_TABLE]; /* shared by the sets that have never held anything */

Value pyc_set_clear(Value self) {
    Set *set = (Set *)self;
    *set = (Set){.head = set->head, .table = empty_table, .mask = SMALLEST_TABLE - 1, .finger = set->finger};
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

/* The key is absent, and the table has no deleted slots. */
static inline void place(Set *set, SetEntry entry) {
    Probe probe = probe_for(set, entry.hash);
    while (set->table[probe.slot].key) probe_on(&probe);
    set->table[probe.slot] = entry;
}

/* Which slots are in use cannot be predicted, so these two loops copy every slot, and count only those. */
static void place_all(Set *set, const Set *source) {
    Set target = *set;
    const SetEntry *next = source->table;
    for (int64_t left = source->length; left > 0;) {
        SetEntry batch[64];
        int64_t count = left < 64 ? left : 64;
        for (int64_t i = 0; i < count; i += next++->key != PYC_NULL) batch[i] = *next;
        for (int64_t i = 0; i < count; i++) place(&target, batch[i]);
        left -= count;
    }
}

void pyc_set_copy_out(Value self, Value *out) {
    const SetEntry *next = ((Set *)self)->table;
    for (const Value *end = out + pyc_size_of(self); out < end; out += next++->key != PYC_NULL) *out = next->key;
}

static int resize(Set *set, int64_t more_than) {
    int64_t size = SMALLEST_TABLE;
    while (size <= more_than) size *= 2;
    if (size == SMALLEST_TABLE && set->mask == size - 1 && set->fill == set->length) return 0;
    SetEntry *table = pyc_try_allocate(0, size, sizeof *table, true);
    if (!table) return -1;
    Set old = *set;
    set->table = table;
    set->mask = size - 1;
    set->fill = set->length;
    place_all(set, &old);
    pyc_release_if_large(old.table, old.mask * sizeof *table);
    return 0;
}

static int grow(Set *set) { return resize(set, set->length * (set->length > QUADRUPLES_UP_TO ? 2 : 4)); }
static inline bool is_crowded(const Set *set, int64_t more) { return (set->fill + more) * 5 >= set->mask * 3; }

static inline void own_table(Set *set) {
    if (pyc_unlikely(set->table == empty_table)) set->table = pyc_allocate(sizeof empty_table);
}

int pyc_set_shed_deleted(Set *set) { return set->fill - set->length > set->mask / 4 ? grow(set) : 0; }

enum { CHANGED = 2 };

static __attribute__((noinline)) int match_slowly(Set *set, int64_t slot, Value key) {
    Set before = *set;
    Value stored = set->table[slot].key;
    int equal = pyc_same_or_equal(stored, key);
    if (equal < 0) return -1;
    return set->table == before.table && set->mask == before.mask && set->table[slot].key == stored ? equal : CHANGED;
}

/* 1 with the key's slot, or 0 with the slot that it would take. */
PYC_INLINE int search(Set *set, SetEntry sought, int64_t *slot) {
restart:
    *slot = -1;
    for (Probe probe = probe_for(set, sought.hash);; probe_on(&probe)) {
        SetEntry entry = set->table[probe.slot];
        if (entry.hash == sought.hash && entry.key) {
            int equal = pyc_equal_quickly(entry.key, sought.key);
            if (pyc_unlikely(equal == PYC_UNDECIDED)) equal = match_slowly(set, probe.slot, sought.key);
            if (pyc_unlikely(equal == CHANGED)) goto restart;
            if (equal) return *slot = probe.slot, equal;
        } else if (!entry.key) {
            bool is_deleted = entry.hash == DELETED_HASH;
            if (is_deleted || *slot < 0 || set->table[*slot].key) *slot = probe.slot;
            if (!is_deleted) return false;
        }
    }
}

PYC_INLINE int add(Set *set, SetEntry entry) {
    int64_t slot;
    int found = search(set, entry, &slot);
    if (found) return found < 0 ? -1 : 0;
    own_table(set);
    bool was_unused = set->table[slot].hash != DELETED_HASH;
    set->table[slot] = entry;
    set->length++;
    set->fill += was_unused;
    return was_unused && is_crowded(set, 0) ? grow(set) : 0;
}

int pyc_set_add_entry(Set *set, SetEntry entry) { return add(set, entry); }

int pyc_set_has_entry(Set *set, SetEntry entry) {
    int64_t slot;
    return search(set, entry, &slot);
}

static inline void delete_at(Set *set, int64_t slot) {
    set->table[slot] = (SetEntry){PYC_NULL, DELETED_HASH};
    set->length--;
}

int pyc_set_discard_entry(Set *set, SetEntry entry) {
    int64_t slot;
    int found = search(set, entry, &slot);
    if (found > 0) delete_at(set, slot);
    return found;
}

Value pyc_set_add(Value self, Value item) {
    int64_t hash = pyc_hash_item(item);
    return hash == -1 ? PYC_NULL : pyc_none_unless_failed(add((Set *)self, (SetEntry){item, hash}));
}

/* A set cannot be hashed, but it can be looked for: it stands for the equal frozenset. */
static __attribute__((noinline)) int retry_as_frozen(Value self, Value item, int (*operation)(Set *, SetEntry)) {
    if (!pyc_is_a(item, &pyc_set_type) || !pyc_absorb(&pyc_TypeError) || !(item = pyc_frozenset_from(item))) return -1;
    return operation((Set *)self, (SetEntry){item, pyc_hash(item)});
}

int pyc_set_contains(Value self, Value item) {
    int64_t slot;
    if (pyc_is_small(item)) return search((Set *)self, (SetEntry){item, pyc_hash_item(item)}, &slot);
    int64_t hash = pyc_hash_item(item);
    return hash == -1 ? retry_as_frozen(self, item, pyc_set_has_entry)
                      : search((Set *)self, (SetEntry){item, hash}, &slot);
}

static int discard(Value self, Value item) {
    int64_t hash = pyc_hash_item(item);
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
    int64_t slot = set->finger & set->mask;
    while (!set->table[slot].key) slot = (slot + 1) & set->mask;
    Value item = set->table[slot].key;
    delete_at(set, slot);
    set->finger = slot + 1;
    return item;
}

static int expect(Set *set, int64_t more) { return is_crowded(set, more) ? resize(set, (set->length + more) * 2) : 0; }

static int add_set(Set *set, const Set *source) {
    if (set == source || source->length == 0) return 0;
    if (expect(set, source->length) < 0) return -1;
    SetEntry entry;
    if (set->fill > 0) {
        for (int64_t position = 0; pyc_set_next(source, &position, &entry);) {
            if (pyc_set_add_entry(set, entry) < 0) return -1;
        }
        return 0;
    }
    own_table(set);
    if (set->mask == source->mask && source->fill == source->length) {
        memcpy(set->table, source->table, (set->mask + 1) * sizeof entry);
    } else {
        place_all(set, source);
    }
    set->fill = set->length = source->length;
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
    if (pyc_is_any_set(iterable)) return add_set(set, (Set *)iterable);
    if (pyc_is_exact(iterable, &pyc_dict_type)) return add_keys(set, iterable);
    Walk walk = pyc_walk_over(iterable);
    Value item;
    while (pyc_walk(&walk, &item)) {
        if (!pyc_set_add((Value)set, item)) return -1;
    }
    return item ? 0 : -1;
}

/* Above the next slot, a cursor holds the length that the set had at the start, plus one so that it is not 0. */
static inline int64_t stamp_of(const Set *set) { return (set->length + 1) << 32; }

Value pyc_set_step(Value self, int64_t *cursor) {
    const Set *set = (Set *)self;
    int64_t position = *cursor ? *cursor ^ stamp_of(set) : 0;
    if (pyc_unlikely(position >> 32)) return pyc_raise(&pyc_RuntimeError, "Set changed size during iteration");
    SetEntry entry;
    if (!pyc_set_next(set, &position, &entry)) return PYC_DONE;
    *cursor = stamp_of(set) | position;
    return entry.key;
}

static PYC_COUNTING_CURSOR_TYPE(iterator_type, "set_iterator");
Value pyc_set_iter(Value self) { return pyc_cursor_at(&iterator_type, self, pyc_set_step, stamp_of((Set *)self)); }
