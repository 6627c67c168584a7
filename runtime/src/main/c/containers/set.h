/* The layout of sets and frozensets, for the files that work on it directly.
 *
 * Programs can see the order of a set, which is the order of its table. So the table's sizes, its probe sequence, and
 * the steps by which each operation builds its result are those of CPython. */
#pragma once

#include "dict.h"

/* A slot that was never used is all zero. One whose key was deleted has no key, and the hash -1. */
typedef struct SetEntry {
    Value key;
    int64_t hash;
} SetEntry;

enum { PYC_DELETED_HASH = -1, PYC_DELETED_INT = 2 };

/* While a set has held only ints that are their own hashes, a slot is just the key, or PYC_DELETED_INT. The table is
 * then half the size, and the collector does not scan it.
 *
 * Which slots are in use cannot be predicted, so loops read that from a bitmap, and need no branch for each slot. */
typedef struct Set {
    Object head;
    int64_t length;
    union {
        Value *keys;
        SetEntry *entries; /* if it has hashes */
    };
    union {
        uint64_t few_in_use; /* for up to 64 slots */
        uint64_t *in_use;
    };
    uint32_t mask;      /* the size of the table less one */
    uint32_t fill : 31; /* slots in use or deleted */
    bool has_hashes : 1;
    union {
        int64_t finger; /* of a set: where pop() goes on searching */
        int64_t hash;   /* of a frozenset: 0 until it is computed */
    };
} Set;

static inline uint64_t *pyc_set_bitmap(const Set *set) {
    return set->mask < 64 ? (uint64_t *)&set->few_in_use : set->in_use;
}
static inline int64_t pyc_set_table_size(const Set *set) { return (set->mask + 1L) * sizeof(Value) << set->has_hashes; }
static inline bool pyc_hold_only_ints(const Set *a, const Set *b) { return !(a->has_hashes | b->has_hashes); }
static inline SetEntry pyc_int_entry(Value key) { return (SetEntry){key, pyc_small_value(key)}; }
static inline bool pyc_is_own_hash(Value key) {
    return pyc_is_small(key) && pyc_hash_int64(pyc_small_value(key)) == pyc_small_value(key);
}

static inline SetEntry pyc_set_entry(const Set *set, int64_t slot) {
    if (set->has_hashes) return set->entries[slot];
    Value key = set->keys[slot];
    return pyc_is_small(key) ? pyc_int_entry(key) : (SetEntry){PYC_NULL, key ? PYC_DELETED_HASH : 0};
}

static inline bool pyc_is_any_set(Value value) {
    Type *type = pyc_type_of(value);
    if (type == &pyc_set_type || type == &pyc_frozenset_type) return true;
    if (!(type->flags & PYC_TYPE_HEAP)) return false;
    return pyc_is_subtype(type, &pyc_set_type) || pyc_is_subtype(type, &pyc_frozenset_type);
}

static inline bool pyc_knows_hashes(Value value) { return pyc_is_any_set(value) || pyc_is_exact(value, &pyc_dict_type); }

/* Loops over the slots in use of a set that nothing changes meanwhile. */
#define FOR_EACH_SLOT(slot, set)                                                                                       \
    for (int64_t first_ = 0, slot; first_ <= (set)->mask; first_ += 64)                                                \
        for (uint64_t bits_ = pyc_set_bitmap(set)[first_ / 64];                                                        \
             bits_ && (slot = first_ + __builtin_ctzll(bits_), true); bits_ &= bits_ - 1)

/* Copies out the next entry that is in use; the position starts at 0. */
PYC_INLINE bool pyc_set_next(const Set *set, int64_t *position, SetEntry *entry) {
    for (uint64_t slot = *position; slot <= set->mask; slot = (slot | 63) + 1) {
        uint64_t in_use = pyc_set_bitmap(set)[slot / 64] >> slot % 64;
        if (!in_use) continue;
        slot += __builtin_ctzll(in_use);
        *entry = set->has_hashes ? set->entries[slot] : pyc_int_entry(set->keys[slot]);
        *position = slot + 1;
        return true;
    }
    return false;
}

/* Above the next slot, a cursor holds the length that the set had at the start, plus one so that it is not 0. */
static inline int64_t pyc_set_stamp(const Set *set) { return (set->length + 1) << 32; }

PYC_INLINE Value pyc_set_step_inline(Value self, int64_t *cursor) {
    const Set *set = (Set *)self;
    int64_t position = *cursor ? *cursor ^ pyc_set_stamp(set) : 0;
    if (pyc_unlikely(position >> 32)) return pyc_raise(&pyc_RuntimeError, "Set changed size during iteration");
    SetEntry entry;
    if (!pyc_set_next(set, &position, &entry)) return PYC_DONE;
    *cursor = pyc_set_stamp(set) | position;
    return entry.key;
}

/* As pyc_set_next, for a set or a plain dict, which both know the hashes of their keys. */
static inline bool pyc_next_hashed(Value keys, int64_t *position, SetEntry *entry) {
    if (!pyc_is_exact(keys, &pyc_dict_type)) return pyc_set_next((Set *)keys, position, entry);
    if (!pyc_dict_next(keys, position, &entry->key, NULL)) return false;
    entry->hash = pyc_dict_hash_at((Dict *)keys, *position - 1);
    return true;
}

Set *pyc_set_allocate(Type *type);
void pyc_set_copy_out(Value set, Value *out);
int pyc_set_has_entry(Set *set, SetEntry entry);
int pyc_set_add_entry(Set *set, SetEntry entry);
int pyc_set_discard_entry(Set *set, SetEntry entry); /* 1 if it was there */
int pyc_set_shed_deleted(Set *set);                  /* rebuilds the table if much of it is deleted slots */

int pyc_set_merge(Set *set, const Set *source);
/* For sets of only ints: adds to a new set the items of `source` that `other` has, or those that it lacks. With no
 * result, says whether there are any. */
int pyc_set_select_ints(Set *result, const Set *source, const Set *other, bool is_shared);
bool pyc_set_unite_few_ints(Set *result, const Set *a, const Set *b); /* into a new set, if that is quick */
int pyc_set_toggle_ints(Set *set, const Set *source);

/* |=, -= and ^= with any iterable. */
int pyc_set_add_all(Set *set, Value iterable);
int pyc_set_remove_all(Set *set, Value iterable);
int pyc_set_toggle_all(Set *set, Value iterable);

Value pyc_set_intersection(Value set, Value others);
Value pyc_set_iter(Value set);
