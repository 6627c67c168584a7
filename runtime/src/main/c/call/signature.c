/* The signatures of C functions, and the binding of arguments to them, with the complaints that CPython's make. */
#include "builtin.h"

/* Where the parameter after the one at `at` starts, or the closing parenthesis. */
static const char *next_parameter(const char *at) {
    at += strcspn(at, ",)");
    return at + strspn(at, ", ");
}

static size_t name_length(const char *at) { return strcspn(at, "=,()"); }

static bool is_marker(const char *at) { return (*at == '/' || *at == '*') && name_length(at) == 1; }

Signature *pyc_signature_parse(const char *text, BuiltinKind kind) {
    Signature *signature = pyc_allocate(sizeof *signature);
    *signature = (Signature){.star = -1, .double_star = -1, .kind = kind, .text = text};
    bool is_past_star = false, needs_keyword = false;
    for (const char *at = strchr(text, '(') + 1; *at != ')'; at = next_parameter(at)) {
        if (*at == '/') {
            signature->positional_only = signature->count;
            signature->takes_keywords = false;
        } else if (at[0] == '*' && at[1] == '*') {
            signature->double_star = signature->count++;
            signature->takes_keywords = true;
        } else if (*at == '*') {
            is_past_star = true;
            if (!is_marker(at)) signature->star = signature->count++;
        } else {
            if (at[name_length(at)] == '=') signature->optional |= (uint16_t)(1 << signature->count);
            else if (is_past_star) needs_keyword = true;
            else signature->fewest++;
            signature->positional += !is_past_star;
            signature->takes_keywords = true;
            signature->count++;
        }
    }
    signature->most = signature->star >= 0 || needs_keyword ? -1 : signature->positional;
    return signature;
}

static Value name_at(const char *at) { return pyc_intern(pyc_str_from_ascii(at, (int64_t)name_length(at))); }

Value pyc_signature_name(const Signature *signature) { return name_at(signature->text); }

static const Value *parameter_names(const Signature *signature) {
    if (!signature->names) {
        Value names = pyc_tuple_new(signature->count), *next = pyc_tuple_items(names);
        for (const char *at = strchr(signature->text, '(') + 1; *at != ')'; at = next_parameter(at)) {
            if (!is_marker(at)) *next++ = name_at(at);
        }
        ((Signature *)signature)->names = names;
    }
    return pyc_tuple_items(signature->names);
}

static const char *plural(int64_t count) { return count == 1 ? "" : "s"; }

/* "list.append" or "math.sqrt", but "len" and "int". */
static Value qualified_name(const Signature *signature) {
    Value name = pyc_signature_name(signature);
    if (signature->kind == PYC_CREATOR || signature->kind == PYC_INITIALISER) return name;
    if (signature->owner) return pyc_str_format("%S.%S", pyc_type_qualname(signature->owner), name);
    const char *module = signature->module_name;
    return module && strcmp(module, "builtins") != 0 ? pyc_str_format("%s.%S", module, name) : name;
}

static int reject_count_without_keywords(const Signature *signature, int64_t given) {
    bool is_constructor = signature->kind == PYC_CREATOR || signature->kind == PYC_INITIALISER;
    if (signature->count == 0 && is_constructor) {
        return pyc_fail(&pyc_TypeError, "%S() takes no arguments", qualified_name(signature));
    }
    if (signature->count == 0 || (signature->count == 1 && signature->fewest == 1 && !is_constructor)) {
        return pyc_fail(&pyc_TypeError, "%S() takes %s (%ld given)", qualified_name(signature),
                        signature->count ? "exactly one argument" : "no arguments", given);
    }
    bool is_short = given < signature->fewest;
    int limit = is_short ? signature->fewest : signature->positional;
    const char *bound = signature->fewest == signature->most ? "" : is_short ? "at least " : "at most ";
    return pyc_fail(&pyc_TypeError, "%S expected %s%d argument%s, got %ld", pyc_signature_name(signature), bound, limit,
                    plural(limit), given);
}

static int reject_positional_count(const Signature *signature, const char *bound, int limit, int64_t given) {
    Value name = pyc_signature_name(signature);
    if (limit == 0) return pyc_fail(&pyc_TypeError, "%S() takes no positional arguments", name);
    return pyc_fail(&pyc_TypeError, "%S() takes %s %d positional argument%s (%ld given)", name, bound, limit,
                    plural(limit), given);
}

/* In CPython these count their positional arguments by hand, before they look at any keyword. */
static bool counts_first(const Signature *signature) {
    Value name = pyc_signature_name(signature);
    return name == PYC_NAME("sorted") || name == PYC_NAME("int") || name == PYC_NAME("str");
}

static int check_counts(const Signature *signature, int64_t positional, int64_t named) {
    bool is_excessive = signature->star < 0 && positional > signature->positional;
    if (!signature->takes_keywords) {
        if (named) return pyc_fail(&pyc_TypeError, "%S() takes no keyword arguments", qualified_name(signature));
        return is_excessive || positional < signature->fewest ? reject_count_without_keywords(signature, positional)
                                                              : 0;
    }
    int required = signature->fewest < signature->positional_only ? signature->fewest : signature->positional_only;
    if ((is_excessive || positional < required) && (signature->double_star >= 0 || counts_first(signature))) {
        return reject_count_without_keywords(signature, positional);
    }
    if (signature->star < 0 && signature->double_star < 0 && positional + named > signature->count) {
        return pyc_fail(&pyc_TypeError, "%S() takes at most %d %sargument%s (%ld given)", pyc_signature_name(signature),
                        signature->count, positional ? "" : "keyword ", plural(signature->count), positional + named);
    }
    if (is_excessive) {
        const char *bound = signature->fewest < signature->positional ? "at most" : "exactly";
        return reject_positional_count(signature, bound, signature->positional, positional);
    }
    if (positional >= required) return 0;
    return reject_positional_count(signature, required == signature->most ? "exactly" : "at least", required,
                                   positional);
}

static int bind_keyword(const Signature *signature, Value keyword, Value value, Value *bound) {
    const Value *names = parameter_names(signature);
    int first = signature->positional_only;
    int64_t index = pyc_find_keyword(keyword, names, first, signature->count);
    if (index >= 0 && index != signature->star && index != signature->double_star) {
        if (bound[index]) {
            return pyc_fail(&pyc_TypeError, "argument for %S() given by name ('%S') and position (%ld)",
                            pyc_signature_name(signature), keyword, index + 1);
        }
        bound[index] = value;
        return 0;
    }
    if (signature->double_star < 0) {
        return pyc_fail(&pyc_TypeError, "%S() got an unexpected keyword argument '%S'%S", pyc_signature_name(signature),
                        keyword, pyc_keyword_suggestion(keyword, names + first, signature->count - first));
    }
    Value *rest = &bound[signature->double_star];
    if (!*rest) *rest = pyc_dict_new();
    return pyc_dict_store(*rest, keyword, value);
}

int pyc_signature_bind(const Signature *signature, const Value *args, int64_t positional, Value keywords,
                       Value *bound) {
    int64_t named = keywords ? pyc_tuple_length(keywords) : 0;
    if (check_counts(signature, positional, named) < 0) return -1;
    int64_t direct = positional < signature->positional ? positional : signature->positional;
    for (int i = 0; i < signature->count; i++) bound[i] = i < direct ? args[i] : PYC_NULL;
    if (signature->star >= 0 && !(bound[signature->star] = pyc_build_tuple(args + direct, positional - direct))) {
        return -1;
    }
    for (int64_t i = 0; i < named; i++) {
        if (bind_keyword(signature, pyc_tuple_items(keywords)[i], args[positional + i], bound) < 0) return -1;
    }
    for (int i = (int)direct; i < signature->count; i++) {
        if (bound[i] || signature->optional >> i & 1 || i == signature->double_star) continue;
        return pyc_fail(&pyc_TypeError, "%S() missing required argument '%S' (pos %d)", pyc_signature_name(signature),
                        parameter_names(signature)[i], i + 1);
    }
    return 0;
}
