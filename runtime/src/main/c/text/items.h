/* Numbers as machine words in memory, named by the format characters of `struct`. */
#pragma once

#include "internal.h"

typedef enum { ITEM_SIGNED, ITEM_UNSIGNED, ITEM_FLOAT, ITEM_BOOL, ITEM_CHAR } ItemKind;

typedef struct Item {
    uint8_t kind; /* an ItemKind */
    uint8_t size; /* 0 if the character names no item */
    bool is_big_endian;
} Item;

Item pyc_item_native(uint32_t format);
Value pyc_item_load(Item item, const uint8_t *from);

/* These are false, with no error, for a number that is out of range. */
bool pyc_item_store_int(Item item, Value integer, uint8_t *to);
bool pyc_item_store_float(Item item, double x, uint8_t *to);
