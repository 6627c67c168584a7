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

typedef struct Set {
    Object head;
    int64_t length;
    SetEntry *table;
    int64_t mask; /* the size of the table less one */
    int64_t fill; /* slots in use or deleted */
    union {
        int64_t finger; /* of a set: where pop() goes on searching */
        int64_t hash;   /* of a frozenset: 0 until it is computed */
    };
} Set;

static inline bool pyc_is_any_set(Value value) {
    return pyc_is_a(value, &pyc_set_type) || pyc_is_a(value, &pyc_frozenset_type);
}

static inline bool pyc_knows_hashes(Value value) { return pyc_is_any_set(value) || pyc_is_exact(value, &pyc_dict_type); }

/* Copies out the next entry that is in use; the position starts at 0. */
static inline bool pyc_set_next(const Set *set, int64_t *position, SetEntry *entry) {
    while (*position <= set->mask) {
        *entry = set->table[(*position)++];
        if (entry->key) return true;
    }
    return false;
}

/* The same for a set or a plain dict, which both know the hashes of their keys. */
static inline bool pyc_next_hashed(Value keys, int64_t *position, SetEntry *entry) {
    if (!pyc_is_exact(keys, &pyc_dict_type)) return pyc_set_next((Set *)keys, position, entry);
    if (!pyc_dict_next(keys, position, &entry->key, NULL)) return false;
    entry->hash = pyc_dict_hash_at((Dict *)keys, *position - 1);
    return true;
}

Set *pyc_set_allocate(Type *type);
void pyc_set_copy_out(Value set, Value *out);
Value pyc_set_clear(Value set);
int pyc_set_has_entry(Set *set, SetEntry entry);
int pyc_set_add_entry(Set *set, SetEntry entry);
int pyc_set_discard_entry(Set *set, SetEntry entry); /* 1 if it was there */
int pyc_set_shed_deleted(Set *set);                  /* rebuilds the table if much of it is deleted slots */

/* |=, -= and ^= with any iterable. */
int pyc_set_add_all(Set *set, Value iterable);
int pyc_set_remove_all(Set *set, Value iterable);
int pyc_set_toggle_all(Set *set, Value iterable);

Value pyc_set_intersection(Value set, Value others);
Value pyc_set_iter(Value set);
