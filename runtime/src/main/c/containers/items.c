/* The parts of items.h that are not inline. */
#include "items.h"

Value pyc_sequence_count(Value sequence, ItemReader at, Value item) {
    int64_t count = 0;
    for (int64_t i = 0; i < pyc_size_of(sequence); i++) {
        int equal = pyc_equal_items(at(sequence, i), item);
        if (equal < 0) return PYC_NULL;
        count += equal;
    }
    return pyc_small(count);
}

/* Clamps it below at 0. An omitted argument keeps *bound. */
static int read_bound(Value argument, int64_t length, int64_t *bound) {
    if (!argument) return 0;
    if (!pyc_is_index(argument)) {
        return pyc_fail(&pyc_TypeError, "slice indices must be integers or have an __index__ method");
    }
    if (pyc_to_index_clamped(argument, bound) < 0) return -1;
    if (*bound < 0) *bound = pyc_clamp_index(*bound, length);
    return 0;
}

int pyc_search_bounds(Value sequence, Value start, Value stop, int64_t *first, int64_t *end) {
    *first = 0;
    *end = INT64_MAX;
    if (read_bound(start, pyc_size_of(sequence), first) < 0) return -1;
    return read_bound(stop, pyc_size_of(sequence), end);
}

Value pyc_sequence_repr(Value sequence, ItemReader at, const char *opening, const char *closing) {
    int is_nested = pyc_repr_enter(sequence);
    if (is_nested) return is_nested < 0 ? PYC_NULL : pyc_str_format("%s...%s", opening, closing + (*closing == ','));
    TextBuilder text = {0};
    pyc_text_add_c(&text, opening);
    for (int64_t i = 0; i < pyc_size_of(sequence) && !text.failed; i++) {
        if (i) pyc_text_add_ascii(&text, ", ", 2);
        Value item = at(sequence, i);
        if (pyc_is_small(item)) pyc_text_add_int(&text, pyc_small_value(item));
        else pyc_text_add(&text, pyc_repr(item));
    }
    pyc_text_add_c(&text, closing);
    pyc_repr_leave(sequence);
    return pyc_text_finish(&text);
}

PYC_INLINE void copy_strided(char *to, int64_t to_step, const char *from, int64_t from_step, int64_t count, int size) {
    for (int64_t i = 0; i < count; i++) memcpy(to + i * to_step * size, from + i * from_step * size, size);
}

/* to[i] = last[-i], for items of 1 or 8 bytes. */
PYC_WIDE_VECTORS static void copy_backwards(void *restrict to, const void *restrict last, int64_t count, int size) {
    if (size == 1) for (int64_t i = 0; i < count; i++) ((uint8_t *)to)[i] = ((const uint8_t *)last)[-i];
    else for (int64_t i = 0; i < count; i++) ((Value *)to)[i] = ((const Value *)last)[-i];
}

static void copy_items(char *to, int64_t to_step, const char *from, int64_t from_step, int64_t count, int size) {
    if (to_step == 1 && from_step == 1) {
        memmove(to, from, count * size);
    } else if (to_step == 1 && from_step == -1 && (size == 1 || size == 8)) {
        copy_backwards(to, from, count, size);
    } else if (size == 8) {
        copy_strided(to, to_step, from, from_step, count, 8);
    } else if (size == 1) {
        copy_strided(to, to_step, from, from_step, count, 1);
    } else if (size == 2) {
        copy_strided(to, to_step, from, from_step, count, 2);
    } else if (size == 4) {
        copy_strided(to, to_step, from, from_step, count, 4);
    } else {
        copy_strided(to, to_step, from, from_step, count, size);
    }
}

void pyc_items_gather(void *to, const void *from, const SliceBounds *bounds, int size) {
    if (bounds->count == 0) return; /* and the items may be NULL */
    copy_items(to, 1, (const char *)from + bounds->start * size, bounds->step, bounds->count, size);
}

void pyc_items_scatter(void *to, const SliceBounds *bounds, const void *from, int size) {
    if (bounds->count == 0) return;
    copy_items((char *)to + bounds->start * size, bounds->step, from, 1, bounds->count, size);
}

void pyc_items_delete(void *items, int64_t length, const SliceBounds *bounds, int size) {
    int64_t count = bounds->count, stride = bounds->step < 0 ? -bounds->step : bounds->step;
    int64_t first = bounds->step < 0 ? bounds->start - (count - 1) * stride : bounds->start;
    for (int64_t i = stride == 1 && count ? count - 1 : 0; i < count; i++) {
        int64_t kept = first + i * stride + 1, end = i + 1 < count ? kept + stride - 1 : length;
        memmove((char *)items + (kept - i - 1) * size, (char *)items + kept * size, (end - kept) * size);
    }
}

PYC_INLINE void reverse(char *items, int64_t length, int size) {
    for (int64_t i = 0; i < length / 2; i++) {
        char *low = items + i * size, *high = items + (length - 1 - i) * size, held[16];
        memcpy(held, low, size);
        memcpy(low, high, size);
        memcpy(high, held, size);
    }
}

PYC_WIDE_VECTORS static void exchange_backwards(Value *restrict first, Value *restrict last, int64_t count) {
    for (int64_t i = 0; i < count; i++) {
        Value held = first[i];
        first[i] = last[-i];
        last[-i] = held;
    }
}

void pyc_items_reverse(void *items, int64_t length, int size) {
    if (size == 8 && length >= PYC_WORTH_VECTORS) {
        return exchange_backwards(items, (Value *)items + length - 1, length / 2);
    }
    switch (size) {
    case 1: reverse(items, length, 1); break;
    case 8: reverse(items, length, 8); break;
    case 16: reverse(items, length, 16); break;
    default: reverse(items, length, size);
    }
}

void pyc_items_repeat(void *items, int64_t filled, int64_t total) {
    enum { CACHED = 8192 }; /* once the pattern is this long, it is quicker to keep copying from the same place */
    enum { WORD = 8, WORTH_A_CALL = 512 };
    if (filled == 1) return (void)memset(items, *(char *)items, total);
    if (filled == WORD) {
        uint64_t *words = items, word = words[0];
        filled = total < WORTH_A_CALL ? total : WORTH_A_CALL;
        for (int64_t i = 1; i < filled / WORD; i++) words[i] = word;
    }
    for (int64_t pattern = filled; filled < total;) {
        int64_t size = pattern < total - filled ? pattern : total - filled;
        memcpy((char *)items + filled, items, size);
        filled += size;
        if (pattern < CACHED) pattern = filled;
    }
}

Value pyc_reduce_to(Value self, Value arguments) {
    Value state = pyc_call_named(PYC_NAME("__getstate__"), &self, 1);
    return state ? pyc_tuple_of((Value)pyc_type_of(self), arguments, state) : PYC_NULL;
}

Value pyc_cursor_at(Type *type, Value container, Value (*step)(Value, int64_t *), int64_t cursor) {
    CountingCursor *iterator = pyc_allocate(sizeof *iterator);
    *iterator = (CountingCursor){{&type->shape}, container, step, cursor, pyc_size_of(container)};
    return (Value)iterator;
}

Value pyc_counting_cursor_next(Value self) {
    CountingCursor *iterator = (CountingCursor *)self;
    Value item = iterator->container ? iterator->step(iterator->container, &iterator->cursor) : PYC_DONE;
    if (item == PYC_DONE) iterator->container = PYC_NULL;
    iterator->remaining = item && item != PYC_DONE ? iterator->remaining - 1 : 0;
    return item;
}

static Value cursor_length_hint(Value self) { return pyc_small(((CountingCursor *)self)->remaining); }

static Value cursor_reduce(Value self) {
    CountingCursor copy = *(CountingCursor *)self;
    Value rest = pyc_list_from((Value)&copy), iter = rest ? pyc_import_attribute("builtins", "iter") : PYC_NULL;
    return iter ? pyc_tuple_of(iter, pyc_tuple_of(rest)) : PYC_NULL;
}

const Method pyc_counting_cursor_methods[] = {
    {"__length_hint__()", cursor_length_hint}, {"__reduce__()", cursor_reduce}, {0}};
