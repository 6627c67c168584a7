/* The layout of array.array, and its kinds of item. */
#pragma once

#include "../containers/items.h"

typedef enum { SIGNED_ITEM, UNSIGNED_ITEM, FLOAT_ITEM, CHARACTER_ITEM } ItemClass;

typedef struct TypeCode {
    char code;
    int size;
    ItemClass class;
} TypeCode;

typedef struct Array {
    Object head;
    int64_t length;
    char *items;
    int64_t capacity;
    TypeCode kind;
} Array;

const TypeCode *pyc_array_kind(uint32_t code); /* NULL if there is none */
Value pyc_array_at(Value array, int64_t index);
/* Converts an item to the word whose first bytes the array stores. */
int pyc_array_encode(const TypeCode *kind, Value item, uint64_t *word);
