/* BaseExceptionGroup and ExceptionGroup: trees of exceptions, which can be split by a condition. */
#include "exception.h"

Value pyc_exception_group_class(void) {
    static Value class;
    if (class) return class;
    Value bases = pyc_tuple_of((Value)&pyc_BaseExceptionGroup, (Value)&pyc_Exception);
    return class = (Value)pyc_exception_class("builtins", "ExceptionGroup", bases);
}

static Value members_of(Value sequence) {
    if (!pyc_is_sequence(sequence)) {
        return pyc_raise(&pyc_TypeError, "second argument (exceptions) must be a sequence");
    }
    Value members = pyc_tuple_from(sequence);
    if (!members || pyc_tuple_length(members)) return members;
    return pyc_raise(&pyc_ValueError, "second argument (exceptions) must be a non-empty sequence");
}

static Value group_new(Value class, Value arguments, Value keywords) {
    if (pyc_tuple_length(arguments) != 2) {
        return pyc_raise(&pyc_TypeError, "BaseExceptionGroup.__new__() takes exactly 2 arguments (%ld given)",
                         pyc_tuple_length(arguments));
    }
    Value message = pyc_tuple_items(arguments)[0];
    if (!pyc_is_str(message)) {
        return pyc_raise(&pyc_TypeError, "BaseExceptionGroup.__new__() argument 1 must be str, not %T", message);
    }
    Value members = members_of(pyc_tuple_items(arguments)[1]);
    if (!members) return PYC_NULL;

    bool all_ordinary = true;
    for (int64_t i = 0; i < pyc_tuple_length(members); i++) {
        Value member = pyc_tuple_items(members)[i];
        if (!pyc_is_a(member, &pyc_BaseException)) {
            return pyc_raise(&pyc_ValueError, "Item %ld of second argument (exceptions) is not an exception", i);
        }
        all_ordinary &= pyc_is_a(member, &pyc_Exception);
    }
    if (all_ordinary && class == (Value)&pyc_BaseExceptionGroup) class = pyc_exception_group_class();
    if (!all_ordinary && pyc_is_subtype((Type *)class, &pyc_Exception)) {
        return class == pyc_exception_group_class()
                   ? pyc_raise(&pyc_TypeError, "Cannot nest BaseExceptions in an ExceptionGroup")
                   : pyc_raise(&pyc_TypeError, "Cannot nest BaseExceptions in '%s'", ((Type *)class)->name);
    }
    Value self = pyc_exception_new(class, arguments, keywords);
    as_exception(self)->fields[GROUP_MESSAGE] = message;
    as_exception(self)->fields[GROUP_EXCEPTIONS] = members;
    return self;
}

static Value group_str(Value self) {
    const Value *fields = as_exception(self)->fields;
    int64_t count = pyc_tuple_length(fields[GROUP_EXCEPTIONS]);
    return pyc_str_format("%S (%ld sub-exception%s)", fields[GROUP_MESSAGE], count, count > 1 ? "s" : "");
}

static Value derive(Value self, Value members) {
    return pyc_call_with((Value)&pyc_BaseExceptionGroup, as_exception(self)->fields[GROUP_MESSAGE], members);
}

/* A group like `original`, with its history, that holds just `members`; None if there are none. */
static Value subset(Value original, Value members) {
    if (!pyc_list_length(members)) return PYC_NONE;
    Value group = pyc_call_named(PYC_NAME("derive"), (Value[]){original, members}, 2);
    if (!group) return PYC_NULL;
    if (!pyc_is_a(group, &pyc_BaseExceptionGroup)) {
        return pyc_raise(&pyc_TypeError, "derive must return an instance of BaseExceptionGroup");
    }
    Exception *from = as_exception(original), *to = as_exception(group);
    if (from->traceback) to->traceback = from->traceback;
    to->context = from->context;
    to->cause = from->cause;
    to->suppress_context = true;

    Value notes = pyc_find_attribute(original, PYC_NAME("__notes__"));
    if (!notes) return PYC_NULL;
    if (notes == PYC_DONE || !pyc_is_sequence(notes)) return group;
    notes = pyc_list_from(notes);
    return notes && pyc_set_attribute(group, PYC_NAME("__notes__"), notes) == 0 ? group : PYC_NULL;
}

static int satisfies(Value exception, Value condition) {
    bool is_classes = pyc_is_type(condition) || pyc_is_a(condition, &pyc_tuple_type);
    Value verdict = is_classes ? pyc_op_matches(exception, condition) : pyc_call_with(condition, exception);
    return verdict ? pyc_truth(verdict) : -1;
}

typedef struct Halves {
    Value matching, rest;
} Halves;

static int split_tree(Value exception, Value condition, bool wants_rest, Halves *out) {
    int matches = satisfies(exception, condition);
    if (matches < 0) return -1;
    *out = matches ? (Halves){exception, PYC_NONE} : (Halves){PYC_NONE, exception};
    if (matches || !pyc_is_a(exception, &pyc_BaseExceptionGroup)) return 0;

    Value members = as_exception(exception)->fields[GROUP_EXCEPTIONS], matching = pyc_list_new(), rest = pyc_list_new();
    for (int64_t i = 0; i < pyc_tuple_length(members); i++) {
        Halves part;
        if (pyc_recursion_enter(" in exceptiongroup_split_recursive") < 0) return -1;
        int status = split_tree(pyc_tuple_items(members)[i], condition, wants_rest, &part);
        pyc_recursion_leave();
        if (status < 0) return -1;
        if (part.matching != PYC_NONE && !pyc_list_append(matching, part.matching)) return -1;
        if (wants_rest && part.rest != PYC_NONE && !pyc_list_append(rest, part.rest)) return -1;
    }
    return (out->matching = subset(exception, matching)) && (out->rest = subset(exception, rest)) ? 0 : -1;
}

static int check_condition(Value condition) {
    bool is_predicate = pyc_is_callable(condition) && !pyc_is_type(condition);
    if (is_predicate || pyc_names_exceptions(condition)) return 0;
    return pyc_fail(&pyc_TypeError,
                    "expected an exception type, a tuple of exception types, or a callable (other than a class)");
}

static Value split(Value self, Value condition) {
    Halves halves;
    if (check_condition(condition) < 0 || split_tree(self, condition, true, &halves) < 0) return PYC_NULL;
    return pyc_tuple_of(halves.matching, halves.rest);
}

static Value subgroup(Value self, Value condition) {
    Halves halves;
    if (check_condition(condition) < 0 || split_tree(self, condition, false, &halves) < 0) return PYC_NULL;
    return halves.matching;
}

Type pyc_BaseExceptionGroup = {
    PYC_TYPE(pyc_BaseExceptionGroup, "BaseExceptionGroup"),
    .base = &pyc_BaseException,
    .size = EXCEPTION_SIZE(2),
    .flags = PYC_TYPE_SUBCLASSABLE | PYC_TYPE_GENERIC,
    .create = {"BaseExceptionGroup(*args, **kwargs)", group_new},
    EXCEPTION_INITIALISER(pyc_exception_init),
    .str = group_str,
    .methods = (const Method[]){{"derive(excs, /)", derive},
                                {"split(matcher_value, /)", split},
                                {"subgroup(matcher_value, /)", subgroup},
                                {0}},
    .properties = (const Property[]){{"message", pyc_exception_get_0, NULL},
                                     {"exceptions", pyc_exception_get_1, NULL},
                                     {0}},
};
