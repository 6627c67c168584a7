/* Binds the arguments of a call to the parameters of a Python function. */
#include "builtin.h"

int64_t pyc_find_keyword(Value keyword, const Value *names, int64_t start, int64_t stop) {
    for (int64_t i = start; i < stop; i++) {
        if (names[i] == keyword) return i;
    }
    if (((Str *)keyword)->is_interned) return -1;
    for (int64_t i = start; i < stop; i++) {
        if (pyc_str_equal(names[i], keyword)) return i;
    }
    return -1;
}

static const Value *names_of(const Code *code) { return pyc_tuple_items(pyc_code_fact(code, PYC_ABOUT_PARAMETERS)); }
static int64_t default_count(const Function *function) {
    return function->defaults ? pyc_tuple_length(function->defaults) : 0;
}
static const char *plural(int64_t count) { return count == 1 ? "" : "s"; }

static int reject_keyword(Function *function, Value keyword, Value keywords) {
    const Code *code = function->code;
    const Value *names = names_of(code);
    TextBuilder misplaced = {0};
    for (int i = 0; i < code->positional_only; i++) {
        if (pyc_find_keyword(names[i], pyc_tuple_items(keywords), 0, pyc_tuple_length(keywords)) < 0) continue;
        if (misplaced.length) pyc_text_add_c(&misplaced, ", ");
        pyc_text_add(&misplaced, names[i]);
    }
    Value name = pyc_function_qualname(function);
    if (misplaced.length) {
        return pyc_fail(&pyc_TypeError, "%S() got some positional-only arguments passed as keyword arguments: '%S'",
                        name, pyc_text_finish(&misplaced));
    }
    int64_t candidates = code->positional + code->keyword_only - code->positional_only;
    return pyc_fail(&pyc_TypeError, "%S() got an unexpected keyword argument '%S'%S", name, keyword,
                    pyc_keyword_suggestion(keyword, names + code->positional_only, candidates));
}

static int reject_excess(Function *function, int64_t given, const Value *parameters) {
    const Code *code = function->code;
    int64_t defaults = default_count(function), named = 0;
    for (int i = 0; i < code->keyword_only; i++) named += parameters[code->positional + i] != PYC_NULL;
    Value expected =
        defaults ? pyc_str_format("from %ld to %d positional arguments", code->positional - defaults, code->positional)
                 : pyc_str_format("%d positional argument%s", code->positional, plural(code->positional));
    Value actual = named ? pyc_str_format("%ld positional argument%s (and %ld keyword-only argument%s) were", given,
                                          plural(given), named, plural(named))
                         : pyc_str_format("%ld %s", given, given == 1 ? "was" : "were");
    return pyc_fail(&pyc_TypeError, "%S() takes %S but %S given", pyc_function_qualname(function), expected, actual);
}

/* Lists the `missing` parameters from `start` on that have no value. */
static int reject_missing(Function *function, const Value *parameters, int start, int missing, const char *kind) {
    TextBuilder list = {0};
    for (int i = start, listed = 0; listed < missing; i++) {
        if (parameters[i]) continue;
        if (listed++) pyc_text_add_c(&list, listed < missing ? ", " : missing == 2 ? " and " : ", and ");
        pyc_text_add(&list, pyc_repr(names_of(function->code)[i]));
    }
    return pyc_fail(&pyc_TypeError, "%S() missing %d required %s argument%s: %S", pyc_function_qualname(function),
                    missing, kind, plural(missing), pyc_text_finish(&list));
}

static int bind_keywords(Function *function, const Value *values, Value keywords, Value *parameters) {
    const Code *code = function->code;
    const Value *names = names_of(code);
    for (int64_t i = 0; i < pyc_tuple_length(keywords); i++) {
        Value keyword = pyc_tuple_items(keywords)[i];
        int64_t index = pyc_find_keyword(keyword, names, code->positional_only, code->positional + code->keyword_only);
        if (index >= 0 && parameters[index]) {
            return pyc_fail(&pyc_TypeError, "%S() got multiple values for argument '%S'",
                            pyc_function_qualname(function), keyword);
        }
        if (index >= 0) parameters[index] = values[i];
        else if (!code->has_double_star) return reject_keyword(function, keyword, keywords);
        else if (pyc_dict_store(parameters[code->parameter_count - 1], keyword, values[i]) < 0) return -1;
    }
    return 0;
}

static int bind_defaults(Function *function, int given, Value *parameters) {
    const Code *code = function->code;
    int64_t first_default = code->positional - default_count(function);
    int missing = 0;
    for (int i = given; i < code->positional; i++) {
        if (parameters[i]) continue;
        if (i < first_default) missing++;
        else parameters[i] = pyc_tuple_items(function->defaults)[i - first_default];
    }
    if (missing) return reject_missing(function, parameters, 0, missing, "positional");

    for (int i = code->positional; i < code->positional + code->keyword_only; i++) {
        if (parameters[i]) continue;
        Value value =
            function->keyword_defaults ? pyc_dict_find(function->keyword_defaults, names_of(code)[i]) : PYC_DONE;
        if (!value) return -1;
        if (value == PYC_DONE) missing++;
        else parameters[i] = value;
    }
    return missing ? reject_missing(function, parameters, code->positional, missing, "keyword-only") : 0;
}

/* A built-in that is written in Python complains as one that is written in C. */
static __attribute__((noinline)) Value
reword(Function *function, const Value *args, int64_t positional, Value keywords) {
    const Code *code = function->code;
    if ((Value)code->unit != pyc_builtins_module) return PYC_NULL;
    TextBuilder text = {0};
    pyc_text_add(&text, pyc_str_format("%S(", pyc_function_name(function)));
    for (int i = 0; i < code->positional; i++) {
        pyc_text_add(&text, names_of(code)[i]);
        pyc_text_add_c(&text, i >= code->positional - default_count(function) ? "=, " : ", ");
        if (i + 1 == code->positional_only) pyc_text_add_c(&text, "/, ");
    }
    pyc_text_add_c(&text, ")");
    Value bound[PYC_MOST_C_PARAMETERS];
    pyc_signature_bind(pyc_signature_parse(pyc_str_utf8(pyc_text_finish(&text), NULL), PYC_PLAIN_FUNCTION), args,
                       positional, keywords, bound);
    return PYC_NULL;
}

Value pyc_bind_and_run(Function *function, const Value *args, int64_t positional, Value keywords) {
    const Code *code = function->code;
    Value parameters[code->parameter_count + 1];
    int direct = positional < code->positional ? (int)positional : code->positional;
    for (int i = 0; i < code->parameter_count; i++) parameters[i] = i < direct ? args[i] : PYC_NULL;

    if (code->has_star) {
        Value rest = pyc_build_tuple(args + direct, positional - direct);
        if (!rest) return PYC_NULL;
        parameters[code->positional + code->keyword_only] = rest;
    }
    if (code->has_double_star) parameters[code->parameter_count - 1] = pyc_dict_new();
    if (keywords && bind_keywords(function, args + positional, keywords, parameters) < 0) {
        return reword(function, args, positional, keywords);
    }
    bool is_excessive = positional > direct && !code->has_star;
    int status =
        is_excessive ? reject_excess(function, positional, parameters) : bind_defaults(function, direct, parameters);
    return status < 0 ? reword(function, args, positional, keywords) : pyc_run_function(function, parameters);
}
