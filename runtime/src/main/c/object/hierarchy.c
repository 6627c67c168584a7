/* How a class relates to its bases: its metaclass, the base that lays its instances out, and its MRO. */
#include "type.h"

bool pyc_is_subtype(Type *type, Type *base) {
    if (type->flags & PYC_TYPE_HEAP) {
        const Tuple *mro = (Tuple *)type->details->mro;
        for (int64_t i = 0; i < mro->length; i++) {
            if (mro->items[i] == (Value)base) return true;
        }
        return false;
    }
    for (; type; type = type->base) {
        if (type == base) return true;
    }
    return base == &pyc_object_type;
}

Type *pyc_choose_metaclass(Type *metaclass, Value bases) {
    for (int64_t i = 0; i < pyc_tuple_length(bases); i++) {
        Type *candidate = pyc_type_of(pyc_tuple_items(bases)[i]);
        if (pyc_is_subtype(metaclass, candidate)) continue;
        if (!pyc_is_subtype(candidate, metaclass)) {
            return (Type *)pyc_raise(&pyc_TypeError, "metaclass conflict: the metaclass of a derived class must be a "
                                                     "(non-strict) subclass of the metaclasses of all its bases");
        }
        metaclass = candidate;
    }
    return metaclass;
}

/* The nearest ancestor, or the type itself, that adds to what an instance holds. */
static Type *solid_base(Type *type) {
    while (pyc_ready(type)->base && type->size == type->base->size && !type->details->slot_names) type = type->base;
    return type;
}

Type *pyc_choose_base(Value bases) {
    Type *chosen = NULL;
    for (int64_t i = 0; i < pyc_tuple_length(bases); i++) {
        Type *base = (Type *)pyc_tuple_items(bases)[i];
        if (!pyc_is_type((Value)base)) return (Type *)pyc_raise(&pyc_TypeError, "bases must be types");
        if (!(pyc_ready(base)->flags & PYC_TYPE_SUBCLASSABLE)) {
            return (Type *)pyc_raise(&pyc_TypeError, "type '%s' is not an acceptable base type", base->name);
        }
        if (chosen && pyc_is_subtype(solid_base(chosen), solid_base(base))) continue;
        if (chosen && !pyc_is_subtype(solid_base(base), solid_base(chosen))) {
            return (Type *)pyc_raise(&pyc_TypeError, "multiple bases have instance lay-out conflict");
        }
        chosen = base;
    }
    return chosen;
}

/* What is left of one of the orders that C3 merges. */
typedef struct Queue {
    const Value *next, *end;
} Queue;

static Queue queue_of(Value tuple) {
    return (Queue){pyc_tuple_items(tuple), pyc_tuple_items(tuple) + pyc_tuple_length(tuple)};
}

static bool is_waiting(const Queue *queue, Value type) {
    for (const Value *at = queue->next + 1; at < queue->end; at++) {
        if (*at == type) return true;
    }
    return false;
}

/* The first head that waits in no queue; PYC_DONE if all are empty, and PYC_NULL if all wait. */
static Value next_in_order(const Queue *queues, int64_t count) {
    Value outcome = PYC_DONE;
    for (int64_t i = 0; i < count; i++) {
        if (queues[i].next == queues[i].end) continue;
        int64_t j = 0;
        while (j < count && !is_waiting(&queues[j], *queues[i].next)) j++;
        if (j == count) return *queues[i].next;
        outcome = PYC_NULL;
    }
    return outcome;
}

static Value raise_inconsistent(const Queue *queues, int64_t count) {
    TextBuilder names = {0};
    for (int64_t i = 0; i < count; i++) {
        bool is_new = queues[i].next != queues[i].end;
        for (int64_t j = 0; is_new && j < i; j++) {
            is_new = queues[j].next == queues[j].end || *queues[j].next != *queues[i].next;
        }
        if (!is_new) continue;
        if (names.length) pyc_text_add_c(&names, ", ");
        pyc_text_add(&names, pyc_type_short_name((Type *)*queues[i].next));
    }
    return pyc_raise(&pyc_TypeError, "Cannot create a consistent method resolution order (MRO) for bases %S",
                     pyc_text_finish(&names));
}

Value pyc_linearise(Type *type) {
    if (!(type->flags & PYC_TYPE_HEAP)) return pyc_list_from(pyc_type_mro(type));
    Value bases = type->details->bases;
    int64_t count = pyc_tuple_length(bases) + 1;
    Queue queues[count];
    queues[count - 1] = queue_of(bases);
    for (int64_t i = 0; i < count - 1; i++) {
        Type *base = (Type *)pyc_tuple_items(bases)[i];
        if (is_waiting(&(Queue){pyc_tuple_items(bases) + i, queues[count - 1].end}, (Value)base)) {
            return pyc_raise(&pyc_TypeError, "duplicate base class %S", pyc_type_short_name(base));
        }
        queues[i] = queue_of(pyc_type_mro(base));
    }

    Value order = pyc_build_list((Value[]){(Value)type}, 1), next;
    while ((next = next_in_order(queues, count)) != PYC_DONE) {
        if (!next) return raise_inconsistent(queues, count);
        pyc_list_append(order, next);
        for (Queue *queue = queues; queue < queues + count; queue++) {
            if (queue->next != queue->end && *queue->next == next) queue->next++;
        }
    }
    return order;
}

static int check_custom_mro(Type *type, Value mro) {
    if (pyc_tuple_length(mro) == 0) return pyc_fail(&pyc_TypeError, "type MRO must not be empty");
    for (int64_t i = 0; i < pyc_tuple_length(mro); i++) {
        Value entry = pyc_tuple_items(mro)[i];
        if (!pyc_is_type(entry)) return pyc_fail(&pyc_TypeError, "mro() returned a non-class ('%T')", entry);
        if (!pyc_is_subtype(solid_base(type), solid_base((Type *)entry))) {
            return pyc_fail(&pyc_TypeError, "mro() returned base with unsuitable layout ('%s')", ((Type *)entry)->name);
        }
    }
    return 0;
}

/* How many calls of a metaclass's mro() are under way. Meanwhile the hierarchy is half changed. */
static int custom_mro_depth;

static Value call_custom_mro(Value type) {
    custom_mro_depth++;
    Value mro = pyc_call_special(PYC_NAME("mro"), &type, 1);
    custom_mro_depth--;
    return mro;
}

int pyc_compute_mro(Type *type) {
    bool is_usual = pyc_find_member(pyc_type_of((Value)type), NULL, PYC_NAME("mro")).owner == &pyc_type_type;
    Value mro = is_usual ? pyc_linearise(type) : call_custom_mro((Value)type);
    if (!mro || !(mro = pyc_tuple_from(mro)) || (!is_usual && check_custom_mro(type, mro) < 0)) return -1;
    type->details->mro = mro;
    type->version++;
    return 0;
}

void pyc_join_bases(Type *type) {
    Value bases = type->details->bases;
    for (int64_t i = 0; i < pyc_tuple_length(bases); i++) {
        TypeDetails *base = ((Type *)pyc_tuple_items(bases)[i])->details;
        if (!base->subclasses) base->subclasses = pyc_list_new();
        pyc_list_append(base->subclasses, (Value)type);
    }
}

static void leave_bases(Type *type, Value bases) {
    for (int64_t i = 0; i < pyc_tuple_length(bases); i++) {
        Value siblings = ((Type *)pyc_tuple_items(bases)[i])->details->subclasses;
        int64_t index = 0;
        while (pyc_list_at(siblings, index) != (Value)type) index++;
        pyc_list_pop(siblings, pyc_small(index));
    }
}

static bool adds_same_slots(const Type *a, const Type *b) {
    Value left = a->details->slot_names, right = b->details->slot_names;
    if (!left || !right || solid_base(a->base) != solid_base(b->base)) return false;
    return pyc_same_or_equal(pyc_set_from(left), pyc_set_from(right)) > 0;
}

int pyc_check_same_layout(Type *old, Type *replacement, const char *attribute) {
    Type *old_solid = solid_base(old), *new_solid = solid_base(replacement);
    bool has_same_extras = !((old->flags ^ replacement->flags) & (PYC_TYPE_HAS_DICT | PYC_TYPE_WEAK));
    if (has_same_extras && (old_solid == new_solid || adds_same_slots(old_solid, new_solid))) return 0;
    return pyc_fail(&pyc_TypeError, "%s assignment: '%s' object layout differs from '%s'", attribute, replacement->name,
                    old->name);
}

static int recompute_mros(Type *type) {
    if (pyc_compute_mro(type) < 0) return -1;
    Value subclasses = pyc_type_subclasses(type);
    for (int64_t i = 0; i < pyc_list_length(subclasses); i++) {
        if (recompute_mros((Type *)pyc_list_at(subclasses, i)) < 0) return -1;
    }
    return 0;
}

static int check_new_bases(Type *type, Value bases) {
    if (custom_mro_depth) return pyc_fail(&pyc_TypeError, "cannot assign to %s.__bases__ during mro()", type->name);
    if (!pyc_is_a(bases, &pyc_tuple_type)) {
        return pyc_fail(&pyc_TypeError, "can only assign tuple to %s.__bases__, not %T", type->name, bases);
    }
    if (pyc_tuple_length(bases) == 0) {
        return pyc_fail(&pyc_TypeError, "can only assign non-empty tuple to %s.__bases__, not ()", type->name);
    }
    for (int64_t i = 0; i < pyc_tuple_length(bases); i++) {
        Value base = pyc_tuple_items(bases)[i];
        if (!pyc_is_type(base)) {
            return pyc_fail(&pyc_TypeError, "%s.__bases__ must be tuple of classes, not '%T'", type->name, base);
        }
        if (pyc_is_subtype((Type *)base, type)) {
            return pyc_fail(&pyc_TypeError, "a __bases__ item causes an inheritance cycle");
        }
    }
    return 0;
}

int pyc_set_bases(Value self, Value bases) {
    Type *type = (Type *)self, *old_base = type->base;
    Type *base = check_new_bases(type, bases) < 0 ? NULL : pyc_choose_base(bases);
    if (!base) return -1;
    if ((base == &pyc_object_type) != (old_base == &pyc_object_type)) {
        return pyc_fail(&pyc_TypeError, "__bases__ assignment: '%s' deallocator differs from '%s'", base->name,
                        old_base->name);
    }
    if (pyc_check_same_layout(old_base, base, "__bases__") < 0) return -1;

    Value old_bases = type->details->bases;
    type->details->bases = bases;
    if (recompute_mros(type) < 0) {
        Value error = pyc_op_catch();
        type->details->bases = old_bases;
        if (recompute_mros(type) == 0) pyc_op_rethrow(error);
        return -1;
    }
    type->base = base;
    leave_bases(type, old_bases);
    pyc_join_bases(type);
    pyc_type_changed(type);
    return 0;
}
