/* The storage of lists, for the files that work on it directly. See List for the rules. */
#pragma once

#include "items.h"

static inline Storage pyc_storage(const List *list) { return list->head.shape->storage; }
static inline int pyc_item_size(Storage storage) { return storage == PYC_STORE_BOOLS ? 1 : 8; }

static inline void *pyc_list_address(const List *list, int64_t index) {
    return (char *)list->items + index * pyc_item_size(pyc_storage(list));
}

PYC_INLINE void pyc_list_move(void *to, const List *list, int64_t start, int64_t count) {
    if (pyc_unlikely(pyc_storage(list) == PYC_STORE_BOOLS)) memmove(to, (uint8_t *)list->items + start, count);
    else pyc_copy_words(to, (Value *)list->items + start, count);
}

/* A list of `length` items for the caller to fill in, or NULL. */
List *pyc_list_allocate(Storage storage, int64_t length);
Value pyc_list_piece(const List *list, int64_t start, int64_t count); /* list[start:start + count], within bounds */
Value pyc_list_reversed_piece(const List *list, int64_t start, int64_t count); /* the same items, last first */
Value pyc_list_drain_reversed(Value iterator); /* list(iterator) for one from reversed(list); else PYC_DONE */
/* Gives a list that was just built the narrowest storage that its items allow. Passes on NULL. */
Value pyc_list_narrow(List *list);
int pyc_list_reserve(List *list, int64_t capacity);
/* Readies a list to take items of the given storage. If it then has another, that is PYC_STORE_VALUES. */
int pyc_list_admit(List *list, Storage storage);
/* Copies all of `source`, which the list has admitted, to the positions start, start + step and so on. */
void pyc_list_copy_in(List *list, int64_t start, int64_t step, const List *source);
void pyc_list_copy_out(const List *list, Value *out);

static inline void pyc_list_truncate(List *list, int64_t length) {
    if (pyc_storage(list) == PYC_STORE_VALUES && length < list->length) {
        Value *dropped = (Value *)list->items + length;
        if (length + 1 == list->length) *dropped = PYC_NULL;
        else memset(dropped, 0, (list->length - length) * sizeof *dropped);
    }
    list->length = length;
}
