/* The calling halves of functools.partial and functools.lru_cache, which the library subclasses. */
#include "pyc.h"

static int64_t keyword_count(Value keywords) { return keywords ? pyc_tuple_length(keywords) : 0; }

typedef struct Partial {
    Object head;
    Value function, arguments, keywords;
} Partial;

static Value partial_new(Value type) {
    Partial *partial = pyc_instantiate((Type *)type, sizeof *partial);
    partial->function = PYC_NONE;
    partial->arguments = pyc_tuple_new(0);
    partial->keywords = pyc_dict_new();
    return (Value)partial;
}

static Value partial_configure(Partial *partial, Value function, Value arguments, Value keywords) {
    partial->function = function;
    partial->arguments = arguments;
    partial->keywords = keywords;
    return PYC_NONE;
}

/* For a call that has to merge keywords, or has too many arguments for the stack. */
static Value partial_call_spread(const Partial *partial, const Value *args, int64_t positional, Value keywords) {
    Value merged = pyc_dict_copy(partial->keywords);
    for (int64_t i = 0; merged && i < keyword_count(keywords); i++) {
        if (pyc_dict_store(merged, pyc_tuple_items(keywords)[i], args[positional + i]) < 0) return PYC_NULL;
    }
    Value all = merged ? pyc_binary(partial->arguments, pyc_build_tuple(args, positional), PYC_ADD) : PYC_NULL;
    return all ? pyc_op_call_spread(partial->function, all, merged) : PYC_NULL;
}

enum { ARGUMENTS_ON_STACK = 12 };

static Value partial_call(Value self, const Value *args, int64_t positional, Value keywords) {
    const Partial *partial = (Partial *)self;
    int64_t bound = pyc_tuple_length(partial->arguments), given = positional + keyword_count(keywords);
    if (pyc_recursion_enter(" while calling a Python object") < 0) return PYC_NULL;
    Value result;
    if (pyc_dict_length(partial->keywords) || bound + given > ARGUMENTS_ON_STACK) {
        result = partial_call_spread(partial, args, positional, keywords);
    } else {
        Value all[ARGUMENTS_ON_STACK];
        for (int64_t i = 0; i < bound; i++) all[i] = pyc_tuple_items(partial->arguments)[i];
        for (int64_t i = 0; i < given; i++) all[bound + i] = args[i];
        result = pyc_call(partial->function, all, bound + positional, keywords);
    }
    pyc_recursion_leave();
    return result;
}

static Value partial_function(Value self) { return ((Partial *)self)->function; }
static Value partial_arguments(Value self) { return ((Partial *)self)->arguments; }
static Value partial_keywords(Value self) { return ((Partial *)self)->keywords; }

static Type partial_type = {
    PYC_TYPE(partial_type, "functools.Partial"),
    .size = sizeof(Partial),
    .flags = PYC_TYPE_SUBCLASSABLE,
    .create = {"Partial()", partial_new},
    .methods = (const Method[]){{"_configure(func, args, keywords, /)", partial_configure}, {0}},
    .properties = (const Property[]){{"func", partial_function, NULL},
                                     {"args", partial_arguments, NULL},
                                     {"keywords", partial_keywords, NULL},
                                     {0}},
    .call = partial_call,
};

/* An entry of a bounded cache, in a ring that runs from the least recently used to the most. */
typedef struct Link {
    Object head;
    struct Link *previous, *next;
    Value key, result;
} Link;

enum { UNBOUNDED = -1 };

typedef struct CallCache {
    Object head;
    Value function;
    Value entries; /* a dict from keys to results, or to Links if there is a limit */
    Link *ring;    /* holds no entry itself */
    int64_t limit, hits, misses;
    bool is_typed;
} CallCache;

static Link *link_new(void) {
    Link *link = pyc_allocate(sizeof *link);
    *link = (Link){.head = {&pyc_object_type.shape}, .previous = link, .next = link};
    return link;
}

static void detach(Link *link) {
    link->previous->next = link->next;
    link->next->previous = link->previous;
}

static void attach_last(Link *ring, Link *link) {
    link->previous = ring->previous;
    link->next = ring;
    ring->previous = ring->previous->next = link;
}

static Value cache_clear(CallCache *cache) {
    cache->entries = pyc_dict_new();
    cache->ring = link_new();
    cache->hits = cache->misses = 0;
    return PYC_NONE;
}

static Value cache_new(Value type, Value function, Value limit, Value typed) {
    CallCache *cache = pyc_instantiate((Type *)type, sizeof *cache);
    cache->function = function;
    cache->limit = UNBOUNDED;
    int is_typed = pyc_truth(typed);
    if (is_typed < 0 || (limit != PYC_NONE && pyc_to_index(limit, &pyc_OverflowError, &cache->limit) < 0)) {
        return PYC_NULL;
    }
    cache->is_typed = is_typed;
    cache_clear(cache);
    return (Value)cache;
}

static Value cache_statistics(CallCache *cache) {
    Value limit = cache->limit == UNBOUNDED ? PYC_NONE : pyc_int(cache->limit);
    return pyc_tuple_of(pyc_int(cache->hits), pyc_int(cache->misses), limit, pyc_int(pyc_dict_length(cache->entries)));
}

/* A lone int or str is its own key, so that f(1) and f(1.0) are cached apart, as they are in CPython. */
static Value key_of(const CallCache *cache, const Value *args, int64_t positional, Value keywords) {
    int64_t named = keyword_count(keywords), count = positional + named;
    if (!named && !cache->is_typed) {
        bool is_lone = positional == 1 && (pyc_is_exact(args[0], &pyc_int_type) || pyc_is_exact_str(args[0]));
        return is_lone ? args[0] : pyc_build_tuple(args, positional);
    }
    Value key = pyc_tuple_new(count + 2 * (named > 0) + (cache->is_typed ? count : 0));
    Value *item = pyc_tuple_items(key);
    for (int64_t i = 0; i < count; i++) *item++ = args[i];
    for (int64_t i = 0; cache->is_typed && i < count; i++) *item++ = (Value)pyc_type_of(args[i]);
    if (named) {
        static Object keyword_mark = {&pyc_object_type.shape};
        *item++ = (Value)&keyword_mark;
        *item = keywords;
    }
    return key;
}

static int remember_recent(CallCache *cache, Value key, Value result) {
    int is_known = pyc_dict_contains(cache->entries, key); /* the call may have stored this key itself */
    if (is_known) return is_known < 0 ? -1 : 0;
    Link *link = cache->ring->next;
    if (pyc_dict_length(cache->entries) < cache->limit || link == cache->ring) {
        link = link_new();
    } else {
        detach(link);
        link->previous = link->next = link;
        if (!pyc_dict_remove(cache->entries, link->key)) return -1;
    }
    link->key = key;
    link->result = result;
    if (pyc_dict_store(cache->entries, key, (Value)link) < 0) return -1;
    attach_last(cache->ring, link);
    return 0;
}

static Value cache_call(Value self, const Value *args, int64_t positional, Value keywords) {
    CallCache *cache = (CallCache *)self;
    Value key = cache->limit ? key_of(cache, args, positional, keywords) : PYC_NULL;
    Value found = key ? pyc_dict_find(cache->entries, key) : PYC_DONE;
    if (!found) return PYC_NULL;
    if (found != PYC_DONE) {
        cache->hits++;
        if (cache->limit == UNBOUNDED) return found;
        detach((Link *)found);
        attach_last(cache->ring, (Link *)found);
        return ((Link *)found)->result;
    }
    cache->misses++;
    Value result = pyc_call(cache->function, args, positional, keywords);
    if (!result || !key) return result;
    int status =
        cache->limit == UNBOUNDED ? pyc_dict_store(cache->entries, key, result) : remember_recent(cache, key, result);
    return status < 0 ? PYC_NULL : result;
}

static Type cache_type = {
    PYC_TYPE(cache_type, "functools.CallCache"),
    .size = sizeof(CallCache),
    .flags = PYC_TYPE_SUBCLASSABLE,
    .create = {"CallCache(function, maxsize, typed, /)", cache_new},
    .methods = (const Method[]){{"cache_clear()", cache_clear}, {"_statistics()", cache_statistics}, {0}},
    .call = cache_call,
};

const NativeModule pyc_native_functools = {
    .name = "functools",
    .functions = (const Method[]){{0}},
    .types = (Type *const[]){&partial_type, &cache_type, NULL},
};
