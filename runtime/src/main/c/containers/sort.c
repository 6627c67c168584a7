/* list.sort(). The list looks empty while Python code may run, so that a change to it can be noticed. */
#include "sort.h"

static int sort_by_comparing(List *list, const List *keys, bool is_reversed) {
    enum { ITEMS_ON_STACK = 128 };
    int64_t count = list->length;
    KeyedItem on_stack[ITEMS_ON_STACK];
    KeyedItem *items = count <= ITEMS_ON_STACK ? on_stack : pyc_try_allocate(0, count, sizeof *items, true);
    if (!items) return -1;
    /* Reversing before and after keeps equal items in their order. */
    if (is_reversed) pyc_list_reverse((Value)list);
    for (int64_t i = 0; i < count; i++) {
        Value item = pyc_list_at((Value)list, i);
        items[i] = (KeyedItem){keys == list ? item : pyc_list_at((Value)keys, is_reversed ? count - 1 - i : i), item};
    }
    int status = pyc_merge_sort(items, count);
    if (pyc_storage(list) == PYC_STORE_VALUES) {
        for (int64_t i = 0; i < count; i++) ((Value *)list->items)[i] = items[i].item;
    } else {
        for (int64_t i = 0; i < count; i++) pyc_list_put((Value)list, i, items[i].item);
    }
    if (is_reversed) pyc_list_reverse((Value)list);
    pyc_release_if_large(items, count * sizeof *items);
    return status;
}

/* After one sort, neighbouring items are no longer neighbours in memory. */
static inline void prefetch_ahead(const List *list, int64_t index) {
    enum { LOOK_AHEAD = 12 };
    if (pyc_storage(list) != PYC_STORE_VALUES || index + LOOK_AHEAD >= list->length) return;
    const char *item = ((char **)list->items)[index + LOOK_AHEAD];
    __builtin_prefetch(item);
    __builtin_prefetch(item + 40);
}

static List *compute_keys(const List *list, Value function) {
    Value keys = pyc_list_new();
    Unary direct = pyc_direct_form(function);
    for (int64_t i = 0; i < list->length; i++) {
        prefetch_ahead(list, i);
        Value item = pyc_list_at((Value)list, i), key = direct ? direct(item) : pyc_call_with(function, item);
        if (!key || !pyc_list_append(keys, key) || (i == 0 && pyc_list_reserve((List *)keys, list->length) < 0)) {
            return NULL;
        }
    }
    return (List *)keys;
}

static int sort_detached(List *list, Value function, bool is_reversed) {
    const List *keys = pyc_omitted(function) ? list : compute_keys(list, function);
    if (!keys) return -1;
    if (list->length < 2) return 0;
    int is_sorted = pyc_radix_sort(list, keys, is_reversed);
    return is_sorted ? is_sorted : sort_by_comparing(list, keys, is_reversed);
}

Value pyc_list_sort(Value self, Value function, Value reverse) {
    List *list = (List *)self;
    int is_reversed = reverse ? pyc_truth(reverse) : false;
    if (is_reversed < 0) return PYC_NULL;
    List detached = *list;
    pyc_list_clear(self);
    int status = sort_detached(&detached, function, is_reversed);
    bool was_changed = list->items != NULL;
    if (!pyc_is_exact_list(self)) detached.head = list->head; /* it may have gained attributes */
    *list = detached;
    if (status >= 0 && was_changed) return pyc_raise(&pyc_ValueError, "list modified during sort");
    return pyc_none_unless_failed(status);
}
