/* What happens when an object is collected: the callbacks of its weak references, and then its __del__. */
#include "lifetime.h"

#include "descriptor.h"
#include "type.h"

typedef struct LinkNode {
    WeakLinks *links;
    struct LinkNode *older;
} LinkNode;

typedef struct Watch {
    LinkNode *references;
    int64_t until_pruning; /* how many more references there may be before the dead ones are dropped */
    bool awaits_del;
    Finalizer finalizer; /* or NULL */
} Watch;

/* A dict from the addresses of objects to their Watches. It is in order of creation, and keeps no object alive. */
static Value watches;

static Value key_of(Value object) { return pyc_small((int64_t)object); }

static Watch *find_watch(Value object) {
    Value watch = watches && pyc_is_pointer(object) ? pyc_dict_find(watches, key_of(object)) : PYC_DONE;
    return watch == PYC_DONE ? NULL : (Watch *)watch;
}

static void run_del(Value object, Watch *watch) {
    if (!watch->awaits_del) return;
    watch->awaits_del = false;
    Value method = pyc_type_lookup(pyc_type_of(object), PYC_NAME("__del__"));
    if (method && !pyc_call_member(method, &object, 1, PYC_NULL)) pyc_report_unraisable(method);
}

static void on_death(Value object) {
    Watch *watch = (Watch *)pyc_dict_remove(watches, key_of(object));
    for (const LinkNode *node = watch->references; node; node = node->older) node->links->target = PYC_NULL;
    for (const LinkNode *node = watch->references; node; node = node->older) {
        WeakReference *reference = (WeakReference *)node->links->reference;
        Value callback = reference ? reference->callback : PYC_NULL;
        if (!callback) continue;
        reference->callback = PYC_NULL;
        if (!pyc_call_with(callback, (Value)reference)) pyc_report_unraisable(callback);
    }
    run_del(object, watch);
    if (watch->finalizer) watch->finalizer(object);
}

static Watch *watch_over(Value object) {
    Watch *watch = find_watch(object);
    if (watch) return watch;
    if (!watches) watches = pyc_dict_new();
    watch = pyc_allocate(sizeof *watch);
    pyc_dict_store(watches, key_of(object), (Value)watch);
    watch->finalizer = pyc_swap_finalizer(object, on_death);
    return watch;
}

void pyc_set_finalizer(Value object, Finalizer finalizer) {
    Watch *watch = find_watch(object);
    if (watch) watch->finalizer = finalizer;
    else pyc_swap_finalizer(object, finalizer);
}

void pyc_finalise_later(Value object) { watch_over(object)->awaits_del = true; }

void pyc_finalise_survivors(void) {
    if (!watches) return;
    Value survivors = pyc_dict_copy(watches), key, watch;
    for (int64_t position = 0; pyc_dict_next(survivors, &position, &key, &watch);) {
        run_del((Value)pyc_small_value(key), (Watch *)watch);
    }
}

void pyc_watch_weakly(WeakReference *reference, Value target) {
    Watch *watch = watch_over(target);
    if (watch->until_pruning-- == 0) watch->until_pruning = 2 * pyc_list_length(pyc_weak_references_to(target)) + 8;
    reference->links = pyc_allocate_raw(sizeof(WeakLinks));
    pyc_link_weakly(&reference->links->target, target);
    pyc_link_weakly(&reference->links->reference, (Value)reference);
    LinkNode *node = pyc_allocate(sizeof *node);
    *node = (LinkNode){reference->links, watch->references};
    watch->references = node;
}

Value pyc_weak_references_to(Value target) {
    Value references = pyc_list_new();
    Watch *watch = find_watch(target);
    for (LinkNode **link = watch ? &watch->references : NULL; link && *link;) {
        Value reference = (*link)->links->reference;
        if (reference) pyc_list_append(references, reference);
        if (reference) link = &(*link)->older;
        else *link = (*link)->older;
    }
    pyc_list_reverse(references);
    return references;
}

static Value first_reference(Value self) {
    Value references = pyc_weak_references_to(self);
    return pyc_list_length(references) ? pyc_list_at(references, 0) : PYC_NONE;
}

const Property pyc_weakref_property = {"__weakref__", first_reference, NULL};
