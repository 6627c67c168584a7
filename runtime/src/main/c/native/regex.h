/* re.Pattern and re.Match. The library translates a pattern to PCRE2's syntax, and PCRE2 matches the subject in place.
 */
#pragma once

#include "../text/internal.h"

typedef enum { REGEX_SEARCH, REGEX_MATCH, REGEX_FULL_MATCH, REGEX_MODES } RegexMode;
/* A pattern is translated anew for each range of characters that its subjects hold. */
typedef enum { SUBJECT_ASCII, SUBJECT_LATIN1, SUBJECT_BMP, SUBJECT_ANY, SUBJECT_RANGES } SubjectRange;

typedef struct Program {
    void *code; /* PCRE2's, or NULL until it is needed */
    int width;
    bool is_native; /* the JIT compiled it */
} Program;

typedef struct Pattern {
    Object head;
    Value source, flags, names; /* names: a dict of group numbers */
    Value translate;            /* gives the PCRE2 pattern for subjects up to a code point */
    Value closing_order;        /* a tuple of the group numbers, by closing parenthesis */
    int64_t group_count;
    bool is_binary, is_unicode;
    Value last_template, last_template_parts;
    Program programs[SUBJECT_RANGES][REGEX_MODES];
} Pattern;

/* The state of a scan through one subject. */
typedef struct Scan {
    Pattern *pattern;
    Value string;
    int64_t pos, endpos; /* as given, within bounds */
    int64_t next;
    bool follows_empty;   /* so the next match may not be empty at the same place */
    const int64_t *spans; /* of the latest match, -1 for an unset group; good until any other match is tried */
    int64_t marked_group; /* the last to close, where the translation marks that; else 0 */
} Scan;

typedef struct Match {
    Object head;
    Pattern *pattern;
    Value string;
    int64_t pos, endpos, marked_group;
    int64_t spans[];
} Match;

extern Type pyc_pattern_type, pyc_match_type;

/* The units of a subject, which is a str or bytes-like; NULL on failure. */
static inline const Str *subject_units(Value string, Str *room) {
    if (pyc_likely(pyc_is_str(string))) return str_of(string);
    return pyc_text_operand_slowly(&(Str){.kind = PYC_BYTES}, string, room, "");
}

/* string[start:stop], as an exact str or bytes. */
Value pyc_regex_piece_slowly(Value string, int64_t start, int64_t stop);
static inline Value subject_piece(Value string, int64_t start, int64_t stop) {
    return pyc_likely(pyc_is_exact_str(string)) ? piece(str_of(string), start, stop)
                                                : pyc_regex_piece_slowly(string, start, stop);
}

int pyc_regex_advance(Scan *scan, RegexMode mode); /* 1 if there is a further match */
Value pyc_match_new(const Scan *scan);

/* A tuple of literal text and group numbers. */
Value pyc_regex_template(Pattern *pattern, Value template);
int pyc_regex_add_text(TextBuilder *out, const Pattern *pattern, Value text);
int pyc_regex_add_span(TextBuilder *out, Value string, int64_t start, int64_t stop);
int pyc_regex_expand(TextBuilder *out, const Pattern *pattern, Value parts, Value string, const int64_t *spans);
static inline Value finish_for(const Pattern *pattern, TextBuilder *out) {
    return pattern->is_binary ? pyc_text_finish_bytes(out) : pyc_text_finish(out);
}
Value pyc_regex_copy(Value self), pyc_regex_deep_copy(Value self, Value memo);
