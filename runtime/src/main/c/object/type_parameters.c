/* Finds and replaces the type variables in the arguments of `list[T]` or `T | None`. The variables are the typing
 * module's, and are known by their __typing_subst__ and __typing_prepare_subst__ methods.
 */
#include "type.h"

/* An attribute that classes are not asked for, and that counts only if it is a tuple; else PYC_DONE. */
static Value tuple_attribute(Value object, Value name) {
    Value found = pyc_is_type(object) ? PYC_DONE : pyc_find_attribute(object, name);
    return !found || (found != PYC_DONE && pyc_is_a(found, &pyc_tuple_type)) ? found : PYC_DONE;
}

static Value substituter_of(Value argument) {
    return pyc_is_type(argument) ? PYC_DONE : pyc_find_attribute(argument, PYC_NAME("__typing_subst__"));
}

Value pyc_collect_type_parameters(Value arguments) {
    Value found = pyc_dict_new(); /* by address, as they need not be hashable */
    for (int64_t i = 0; i < pyc_tuple_length(arguments); i++) {
        Value argument = pyc_tuple_items(arguments)[i], inner = substituter_of(argument);
        if (inner == PYC_DONE) inner = tuple_attribute(argument, PYC_NAME("__parameters__"));
        else if (inner) inner = pyc_tuple_of(argument);
        if (!inner) return PYC_NULL;
        for (int64_t j = 0; inner != PYC_DONE && j < pyc_tuple_length(inner); j++) {
            pyc_dict_store(found, pyc_int((int64_t)pyc_tuple_items(inner)[j]), pyc_tuple_items(inner)[j]);
        }
    }
    return pyc_tuple_from(pyc_dict_values(found));
}

/* Spreads each *tuple[A, B] of the subscript. */
static Value spread_subscript(Value subscript) {
    Value items = pyc_is_a(subscript, &pyc_tuple_type) ? subscript : pyc_tuple_of(subscript), spread = pyc_list_new();
    for (int64_t i = 0; i < pyc_tuple_length(items); i++) {
        Value item = pyc_tuple_items(items)[i];
        Value inner = tuple_attribute(item, PYC_NAME("__typing_unpacked_tuple_args__"));
        if (!inner) return PYC_NULL;
        int64_t count = inner == PYC_DONE ? 0 : pyc_tuple_length(inner);
        bool is_kept = inner == PYC_DONE || (count && pyc_tuple_items(inner)[count - 1] == PYC_ELLIPSIS);
        pyc_list_extend(spread, is_kept ? pyc_tuple_of(item) : inner);
    }
    return pyc_tuple_from(spread);
}

/* A tuple with one value for each parameter. */
static Value match_parameters(Value alias, Value parameters, Value subscript) {
    int64_t expected = pyc_tuple_length(parameters);
    if (expected == 0) return pyc_raise(&pyc_TypeError, "%R is not a generic class", alias);
    Value values = spread_subscript(subscript);
    for (int64_t i = 0; values && i < expected; i++) {
        Value prepare = pyc_find_attribute(pyc_tuple_items(parameters)[i], PYC_NAME("__typing_prepare_subst__"));
        if (prepare == PYC_DONE || prepare == PYC_NONE) continue;
        values = prepare ? pyc_call_with(prepare, alias, values) : PYC_NULL;
        if (values && !pyc_is_a(values, &pyc_tuple_type)) values = pyc_tuple_of(values);
    }
    if (!values || pyc_tuple_length(values) == expected) return values;
    return pyc_raise(&pyc_TypeError, "Too %s arguments for %R; actual %ld, expected %ld",
                     pyc_tuple_length(values) > expected ? "many" : "few", alias, pyc_tuple_length(values), expected);
}

static Value value_for(Value parameter, Value parameters, Value values) {
    for (int64_t i = 0; i < pyc_tuple_length(parameters); i++) {
        if (pyc_tuple_items(parameters)[i] == parameter) return pyc_tuple_items(values)[i];
    }
    return parameter;
}

static Value substitute_in(Value argument, Value parameters, Value values) {
    Value substituter = substituter_of(argument);
    if (substituter != PYC_DONE) {
        return substituter ? pyc_call_with(substituter, value_for(argument, parameters, values)) : PYC_NULL;
    }
    Value inner = tuple_attribute(argument, PYC_NAME("__parameters__"));
    if (!inner || inner == PYC_DONE || pyc_tuple_length(inner) == 0) return inner ? argument : PYC_NULL;
    Value subscript = pyc_list_new();
    for (int64_t i = 0; i < pyc_tuple_length(inner); i++) {
        Value parameter = pyc_tuple_items(inner)[i], value = value_for(parameter, parameters, values);
        bool is_variadic = pyc_slots_of(parameter)->iter && pyc_is_a(value, &pyc_tuple_type);
        pyc_list_extend(subscript, is_variadic ? value : pyc_tuple_of(value));
    }
    return pyc_op_get_item(argument, pyc_tuple_from(subscript));
}

static int is_unpacked_variadic(Value argument) {
    Value mark = pyc_find_attribute(argument, PYC_NAME("__typing_is_unpacked_typevartuple__"));
    return mark == PYC_DONE ? 0 : mark ? pyc_truth(mark) : -1;
}

Value pyc_substitute_type_parameters(Value alias, Value arguments, Value parameters, Value subscript) {
    Value values = match_parameters(alias, parameters, subscript), results = pyc_list_new();
    if (!values) return PYC_NULL;
    for (int64_t i = 0; i < pyc_tuple_length(arguments); i++) {
        Value argument = pyc_tuple_items(arguments)[i];
        int is_spread = pyc_is_type(argument) ? 0 : is_unpacked_variadic(argument);
        Value result = is_spread < 0 ? PYC_NULL : substitute_in(argument, parameters, values);
        if (!result || !(is_spread ? pyc_list_extend(results, result) : pyc_list_append(results, result))) {
            return PYC_NULL;
        }
    }
    return pyc_tuple_from(results);
}
