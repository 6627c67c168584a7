/* re.Match, and replacement templates. */
#include "regex.h"

Value pyc_regex_piece_slowly(Value string, int64_t start, int64_t stop) {
    Str room;
    const Str *s = subject_units(string, &room);
    return s ? piece(s, smaller(start, s->length), smaller(stop, s->length)) : PYC_NULL;
}

Value pyc_match_new(const Scan *scan) {
    int64_t count = 2 * (scan->pattern->group_count + 1);
    Match *match = pyc_allocate(sizeof *match + (size_t)count * sizeof(int64_t));
    *match = (Match){{&pyc_match_type.shape}, scan->pattern, scan->string, scan->pos, scan->endpos, scan->marked_group};
    copy_bytes(match->spans, scan->spans, count * (int64_t)sizeof(int64_t));
    return (Value)match;
}

Value pyc_regex_template(Pattern *pattern, Value template) {
    if (template == pattern->last_template) return pattern->last_template_parts;
    Value parse = pyc_import_attribute("re._template", "parse");
    Value parts = parse ? pyc_call_with(parse, (Value)pattern, template) : PYC_NULL;
    if (parts && (pyc_is_exact_str(template) || pyc_is_exact(template, &pyc_bytes_type))) {
        pattern->last_template = template;
        pattern->last_template_parts = parts;
    }
    return parts;
}

int pyc_regex_add_text(TextBuilder *out, const Pattern *pattern, Value text) {
    Str room;
    if (pattern->is_binary ? !pyc_has_buffer(text) : !pyc_is_str(text))
        return pyc_fail(&pyc_TypeError, "sequence item %d: expected %s, %T found", out->length > 0,
                        pattern->is_binary ? "a bytes-like object" : "str instance", text);
    pyc_text_add(out, (Value)subject_units(text, &room));
    return out->failed ? -1 : 0;
}

int pyc_regex_add_span(TextBuilder *out, Value string, int64_t start, int64_t stop) {
    Str room;
    const Str *s = subject_units(string, &room);
    if (s && start < smaller(stop, s->length)) pyc_text_add_piece(out, (Value)s, start, smaller(stop, s->length));
    return !s || out->failed ? -1 : 0;
}

int pyc_regex_expand(TextBuilder *out, const Pattern *pattern, Value parts, Value string, const int64_t *spans) {
    for (int64_t i = 0; i < pyc_tuple_length(parts); i++) {
        Value part = pyc_tuple_items(parts)[i];
        const int64_t *span = pyc_is_small(part) ? spans + 2 * pyc_small_value(part) : NULL;
        if ((span ? pyc_regex_add_span(out, string, span[0], span[1]) : pyc_regex_add_text(out, pattern, part)) < 0)
            return -1;
    }
    return 0;
}

static int64_t group_number(const Match *match, Value key) {
    int64_t number = key ? pyc_small_value(key) : 0;
    if (key && !pyc_is_small(key)) {
        if (!pyc_is_exact_str(key) && has_index(key)) {
            if (pyc_to_index_clamped(key, &number) < 0) return -1;
        } else {
            Value found = pyc_dict_find(match->pattern->names, key);
            if (!found) return -1;
            number = found == PYC_DONE ? -1 : pyc_small_value(found);
        }
    }
    return number >= 0 && number <= match->pattern->group_count ? number : pyc_fail(&pyc_IndexError, "no such group");
}

static inline Value group_text(const Match *match, int64_t number, Value otherwise) {
    const int64_t *span = match->spans + 2 * number;
    return span[0] >= 0 ? subject_piece(match->string, span[0], span[1]) : otherwise ? otherwise : PYC_NONE;
}

static Value get_item(Value self, Value key) {
    int64_t number = group_number((Match *)self, key);
    return number < 0 ? PYC_NULL : group_text((Match *)self, number, PYC_NONE);
}

static Value group(Value self, Value keys) {
    int64_t count = pyc_tuple_length(keys);
    if (count <= 1) return get_item(self, count ? pyc_tuple_items(keys)[0] : PYC_NULL);
    Value texts = pyc_tuple_new(count);
    for (int64_t i = 0; i < count; i++)
        if (!(pyc_tuple_items(texts)[i] = get_item(self, pyc_tuple_items(keys)[i]))) return PYC_NULL;
    return texts;
}

static Value groups(Value self, Value otherwise) {
    const Match *match = (Match *)self;
    Value texts = pyc_tuple_new(match->pattern->group_count);
    for (int64_t i = 0; i < match->pattern->group_count; i++)
        if (!(pyc_tuple_items(texts)[i] = group_text(match, i + 1, otherwise))) return PYC_NULL;
    return texts;
}

static Value groupdict(Value self, Value otherwise) {
    const Match *match = (Match *)self;
    Value texts = pyc_dict_new(), name, number;
    for (int64_t position = 0; pyc_dict_next(match->pattern->names, &position, &name, &number);) {
        Value text = group_text(match, pyc_small_value(number), otherwise);
        if (!text || pyc_dict_store(texts, name, text) < 0) return PYC_NULL;
    }
    return texts;
}

static inline Value edge(Value self, Value key, int side) {
    int64_t number = group_number((Match *)self, key);
    return number < 0 ? PYC_NULL : pyc_small(((Match *)self)->spans[2 * number + side]);
}

static Value start(Value self, Value key) { return edge(self, key, 0); }

static Value end(Value self, Value key) { return edge(self, key, 1); }

static Value span(Value self, Value key) {
    int64_t number = group_number((Match *)self, key);
    const int64_t *spans = ((Match *)self)->spans;
    return number < 0 ? PYC_NULL : pyc_tuple_of(pyc_small(spans[2 * number]), pyc_small(spans[2 * number + 1]));
}

static Value expand(Value self, Value template) {
    const Match *match = (Match *)self;
    Value parts = pyc_regex_template(match->pattern, template);
    TextBuilder out = {0};
    return !parts || pyc_regex_expand(&out, match->pattern, parts, match->string, match->spans) < 0
               ? PYC_NULL
               : finish_for(match->pattern, &out);
}

/* Where the translation left no mark, the last group to close is the one that ends furthest, and then latest in the
 * pattern. */
static Value get_lastindex(Value self) {
    const Match *match = (Match *)self;
    if (match->marked_group) return pyc_small(match->marked_group);
    Value last = PYC_NONE;
    for (int64_t i = 0, furthest = 0; i < match->pattern->group_count; i++) {
        Value number = pyc_tuple_items(match->pattern->closing_order)[i];
        if (match->spans[2 * pyc_small_value(number) + 1] < furthest) continue;
        furthest = match->spans[2 * pyc_small_value(number) + 1];
        last = number;
    }
    return last;
}

static Value get_lastgroup(Value self) {
    Value last = get_lastindex(self), name, number;
    for (int64_t position = 0; pyc_dict_next(((Match *)self)->pattern->names, &position, &name, &number);)
        if (number == last) return name;
    return PYC_NONE;
}

static Value get_regs(Value self) {
    Value spans = pyc_tuple_new(((Match *)self)->pattern->group_count + 1);
    for (int64_t i = 0; i < pyc_tuple_length(spans); i++) pyc_tuple_items(spans)[i] = span(self, pyc_small(i));
    return spans;
}

static Value get_string(Value self) { return ((Match *)self)->string; }

static Value get_re(Value self) { return (Value)((Match *)self)->pattern; }

static Value get_pos(Value self) { return pyc_small(((Match *)self)->pos); }

static Value get_endpos(Value self) { return pyc_small(((Match *)self)->endpos); }

static Value repr(Value self) {
    Value text = get_item(self, PYC_NULL);
    if (!text || !(text = pyc_repr(text))) return PYC_NULL;
    return pyc_str_format("<re.Match object; span=%R, match=%S>", span(self, PYC_NULL),
                          pyc_str_slice(text, PYC_NULL, pyc_small(50), PYC_NULL));
}

Value pyc_regex_copy(Value self) { return self; }

Value pyc_regex_deep_copy(Value self, Value memo) {
    (void)memo;
    return self;
}

static const Method methods[] = {
    {"group(*args)", group},
    {"groups(default=)", groups},
    {"groupdict(default=)", groupdict},
    {"start(group=, /)", start},
    {"end(group=, /)", end},
    {"span(group=, /)", span},
    {"expand(template)", expand},
    {"__copy__()", pyc_regex_copy},
    {"__deepcopy__(memo, /)", pyc_regex_deep_copy},
    {0},
};

static const Property properties[] = {
    {"lastindex", get_lastindex, NULL},
    {"lastgroup", get_lastgroup, NULL},
    {"regs", get_regs, NULL},
    {"string", get_string, NULL},
    {"re", get_re, NULL},
    {"pos", get_pos, NULL},
    {"endpos", get_endpos, NULL},
    {0},
};

Type pyc_match_type = {
    PYC_TYPE(pyc_match_type, "re.Match"),
    .size = sizeof(Match),
    .flags = PYC_TYPE_GENERIC | PYC_TYPE_HAS_ITEMS,
    .methods = methods,
    .properties = properties,
    .repr = repr,
    .get_item = get_item,
};
