/* re.Pattern. */
#include "regex.h"

#include <unicase.h>

static inline int start_scan(Scan *scan, Value self, Value string, Value pos, Value endpos) {
    Pattern *pattern = (Pattern *)self;
    int64_t from = 0, to = INT64_MAX;
    if (size_argument(pos, &from) < 0 || size_argument(endpos, &to) < 0) return -1;
    bool is_binary = !pyc_is_str(string);
    if (is_binary && !pyc_has_buffer(string))
        return pyc_fail(&pyc_TypeError, "expected string or bytes-like object, got '%T'", string);
    if (is_binary != pattern->is_binary)
        return pyc_fail(&pyc_TypeError, is_binary ? "cannot use a string pattern on a bytes-like object"
                                                  : "cannot use a bytes pattern on a string-like object");
    Str room;
    const Str *s = subject_units(string, &room);
    if (!s) return -1;
    from = smaller(larger(from, 0), s->length);
    *scan = (Scan){
        .pattern = pattern, .string = string, .pos = from, .endpos = smaller(larger(to, 0), s->length), .next = from};
    return 0;
}

static inline Value next_match(Scan *scan, RegexMode mode) {
    int found = pyc_regex_advance(scan, mode);
    return found > 0 ? pyc_match_new(scan) : pyc_none_unless_failed(found);
}

static inline Value find_one(Value self, Value string, Value pos, Value endpos, RegexMode mode) {
    Scan scan;
    return start_scan(&scan, self, string, pos, endpos) < 0 ? PYC_NULL : next_match(&scan, mode);
}

static Value search(Value self, Value string, Value pos, Value endpos) {
    return find_one(self, string, pos, endpos, REGEX_SEARCH);
}

static Value match(Value self, Value string, Value pos, Value endpos) {
    return find_one(self, string, pos, endpos, REGEX_MATCH);
}

static Value fullmatch(Value self, Value string, Value pos, Value endpos) {
    return find_one(self, string, pos, endpos, REGEX_FULL_MATCH);
}

/* An unset group gives empty text. */
static inline Value group_of(const Scan *scan, int64_t number) {
    return subject_piece(scan->string, larger(scan->spans[2 * number], 0), larger(scan->spans[2 * number + 1], 0));
}

static Value findall(Value self, Value string, Value pos, Value endpos) {
    Scan scan;
    if (start_scan(&scan, self, string, pos, endpos) < 0) return PYC_NULL;
    int64_t count = scan.pattern->group_count;
    Pieces all;
    start_pieces(&all);
    for (int found; (found = pyc_regex_advance(&scan, REGEX_SEARCH));) {
        if (found < 0) return PYC_NULL;
        Value item = count <= 1 ? group_of(&scan, count) : pyc_tuple_new(count);
        for (int64_t i = 0; count > 1 && i < count; i++)
            if (!(pyc_tuple_items(item)[i] = group_of(&scan, i + 1))) return PYC_NULL;
        if (!add_piece(&all, item)) return PYC_NULL;
    }
    return finish_pieces(&all);
}

static Value split(Value self, Value string, Value maxsplit) {
    Scan scan;
    int64_t limit = 0, done = 0;
    if (size_argument(maxsplit, &limit) < 0 || start_scan(&scan, self, string, PYC_NULL, PYC_NULL) < 0) return PYC_NULL;
    Pieces parts;
    start_pieces(&parts);
    for (int64_t found, count = 0; (!limit || count < limit) && (found = pyc_regex_advance(&scan, REGEX_SEARCH));
         count++) {
        if (found < 0 || !add_piece(&parts, subject_piece(string, done, scan.spans[0]))) return PYC_NULL;
        for (int64_t i = 1; i <= scan.pattern->group_count; i++)
            if (!add_piece(&parts, scan.spans[2 * i] < 0 ? PYC_NONE : group_of(&scan, i))) return PYC_NULL;
        done = scan.next;
    }
    return add_piece(&parts, subject_piece(string, done, scan.endpos)) ? finish_pieces(&parts) : PYC_NULL;
}

static inline int add_replacement(TextBuilder *out, const Scan *scan, Value replacement, Value parts) {
    if (parts) return pyc_regex_expand(out, scan->pattern, parts, scan->string, scan->spans);
    Value text = pyc_is_callable(replacement) ? pyc_call_with(replacement, pyc_match_new(scan)) : replacement;
    return !text ? -1 : text == PYC_NONE ? 0 : pyc_regex_add_text(out, scan->pattern, text);
}

static Value substitute(Value self, Value replacement, Value string, Value most, int64_t *count) {
    Scan scan;
    int64_t limit = 0, done = 0;
    Value parts = PYC_NULL;
    bool is_literal = pyc_is_exact_str(replacement) && !pyc_str_contains(replacement, pyc_str_from_code_point('\\'));
    if (size_argument(most, &limit) < 0 ||
        (!is_literal && !pyc_is_callable(replacement) && !(parts = pyc_regex_template((Pattern *)self, replacement))) ||
        start_scan(&scan, self, string, PYC_NULL, PYC_NULL) < 0)
        return PYC_NULL;
    TextBuilder out;
    start_text(&out);
    for (int found; (!limit || *count < limit) && (found = pyc_regex_advance(&scan, REGEX_SEARCH)); ++*count) {
        if (found < 0 || pyc_regex_add_span(&out, string, done, scan.spans[0]) < 0 ||
            add_replacement(&out, &scan, replacement, parts) < 0)
            return PYC_NULL;
        done = scan.next;
    }
    if (!*count) return subject_piece(string, 0, scan.endpos);
    return pyc_regex_add_span(&out, string, done, scan.endpos) < 0 ? PYC_NULL : finish_for(scan.pattern, &out);
}

static Value sub(Value self, Value replacement, Value string, Value most) {
    return substitute(self, replacement, string, most, &(int64_t){0});
}

static Value subn(Value self, Value replacement, Value string, Value most) {
    int64_t count = 0;
    Value text = substitute(self, replacement, string, most, &count);
    return text ? pyc_tuple_of(text, pyc_small(count)) : PYC_NULL;
}

typedef struct Scanner {
    Object head;
    Scan scan;
} Scanner;

static inline Value scan_on(Value self, RegexMode mode) {
    Scan *scan = &((Scanner *)self)->scan;
    Value found = next_match(scan, mode);
    if (found == PYC_NONE) scan->next = INT64_MAX;
    return found;
}

static Value scanner_search(Value self) { return scan_on(self, REGEX_SEARCH); }

static Value scanner_match(Value self) { return scan_on(self, REGEX_MATCH); }

static Value scanner_next(Value self) {
    Value found = scanner_search(self);
    return found == PYC_NONE ? PYC_DONE : found;
}

static Value scanner_pattern(Value self) { return (Value)((Scanner *)self)->scan.pattern; }

static Type scanner_type = {
    PYC_TYPE(scanner_type, "_sre.SRE_Scanner"),
    .size = sizeof(Scanner),
    .methods = (const Method[]){{"search()", scanner_search}, {"match()", scanner_match}, {0}},
    .properties = (const Property[]){{"pattern", scanner_pattern, NULL}, {0}},
};

static Type iterator_type = {PYC_TYPE(iterator_type, "callable_iterator"), .size = sizeof(Scanner), .iter = pyc_self,
                             .next = scanner_next};

static Value new_scanner(Type *type, Value self, Value string, Value pos, Value endpos) {
    Scanner *scanner = pyc_instantiate(type, sizeof *scanner);
    return start_scan(&scanner->scan, self, string, pos, endpos) < 0 ? PYC_NULL : (Value)scanner;
}

static Value scanner(Value self, Value string, Value pos, Value endpos) {
    return new_scanner(&scanner_type, self, string, pos, endpos);
}

static Value finditer(Value self, Value string, Value pos, Value endpos) {
    return new_scanner(&iterator_type, self, string, pos, endpos);
}

static Value get_pattern(Value self) { return ((Pattern *)self)->source; }

static Value get_flags(Value self) { return ((Pattern *)self)->flags; }

static Value get_groups(Value self) { return pyc_small(((Pattern *)self)->group_count); }

static Value get_groupindex(Value self) {
    Value names = ((Pattern *)self)->names;
    return pyc_dict_length(names) ? pyc_mappingproxy_new(names) : pyc_dict_new();
}

static Value identity(Value self) { return pyc_tuple_of(get_pattern(self), get_flags(self)); }

static int64_t hash(Value self) { return pyc_hash(identity(self)); }

static Value compare(Value self, Value other, CompareOp op) {
    if ((op != PYC_EQ && op != PYC_NE) || !pyc_is_exact(other, &pyc_pattern_type)) return PYC_NOT_IMPLEMENTED;
    return pyc_compare(identity(self), identity(other), op);
}

static Value repr(Value self) {
    Value describe = pyc_import_attribute("re", "_describe");
    return describe ? pyc_call_with(describe, self) : PYC_NULL;
}

static Value reduce(Value self) {
    Value compile = pyc_import_attribute("re", "_compile");
    return compile ? pyc_tuple_of(compile, identity(self)) : PYC_NULL;
}

static const Method methods[] = {
    {"search(string, pos=, endpos=)", search},
    {"match(string, pos=, endpos=)", match},
    {"fullmatch(string, pos=, endpos=)", fullmatch},
    {"findall(string, pos=, endpos=)", findall},
    {"finditer(string, pos=, endpos=)", finditer},
    {"scanner(string, pos=, endpos=)", scanner},
    {"split(string, maxsplit=)", split},
    {"sub(repl, string, count=)", sub},
    {"subn(repl, string, count=)", subn},
    {"__copy__()", pyc_regex_copy},
    {"__deepcopy__(memo, /)", pyc_regex_deep_copy},
    {"__reduce__()", reduce},
    {0},
};

static const Property properties[] = {
    {"pattern", get_pattern, NULL},
    {"flags", get_flags, NULL},
    {"groups", get_groups, NULL},
    {"groupindex", get_groupindex, NULL},
    {0},
};

Type pyc_pattern_type = {
    PYC_TYPE(pyc_pattern_type, "re.Pattern"),
    .size = sizeof(Pattern),
    .flags = PYC_TYPE_GENERIC | PYC_TYPE_WEAK,
    .methods = methods,
    .properties = properties,
    .repr = repr,
    .hash = hash,
    .compare = compare,
};

static Value new_pattern(Value source, Value flags, Value names, Value closing_order, Value translate,
                         Value is_unicode) {
    Pattern *pattern = pyc_instantiate(&pyc_pattern_type, sizeof *pattern);
    *pattern = (Pattern){.head = pattern->head,
                         .source = source,
                         .flags = flags,
                         .names = names,
                         .translate = translate,
                         .closing_order = closing_order,
                         .group_count = pyc_tuple_length(closing_order),
                         .is_binary = !pyc_is_str(source),
                         .is_unicode = is_unicode == PYC_TRUE};
    return (Value)pattern;
}

/* Characters that match each other when case is ignored have the same key. */
static uint32_t case_key(uint32_t c) {
    if (c == 0x1FD3 || c == 0x1FE3 || c == 0xFB05) return c == 0x1FD3 ? 0x390 : c == 0x1FE3 ? 0x3B0 : 0xFB06;
    return uc_tolower(uc_toupper(c));
}

/* A dict from each character up to `highest` that is not its own key to that key. */
static Value case_keys(Value highest) {
    enum { LAST_CASED = 0x1FFFF };
    Value keys = pyc_dict_new();
    for (uint32_t c = 0; c <= smaller(pyc_small_value(highest), LAST_CASED); c++)
        if (case_key(c) != c && pyc_dict_store(keys, pyc_small(c), pyc_small(case_key(c))) < 0) return PYC_NULL;
    return keys;
}

const NativeModule pyc_native_regex = {
    .name = "re",
    .functions =
        (const Method[]){{"new_pattern(source, flags, names, closing_order, translate, is_unicode, /)", new_pattern},
                         {"case_keys(highest, /)", case_keys},
                         {0}},
    .types = (Type *const[]){&pyc_pattern_type, &pyc_match_type, NULL},
};
