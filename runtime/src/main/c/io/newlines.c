/* Line ends in text streams. */
#include "stream.h"

Value pyc_newline_name(Newline newline) {
    static const char *const names[] = {NULL, "", "\n", "\r", "\r\n"};
    return newline == NEWLINE_TRANSLATED ? PYC_NONE : pyc_str_from_c(names[newline]);
}

int pyc_newline_named(Value name) {
    if (name == PYC_NONE) return NEWLINE_TRANSLATED;
    for (Newline newline = NEWLINE_ANY; newline <= NEWLINE_CRLF; newline++)
        if (pyc_str_equal(name, pyc_newline_name(newline))) return (int)newline;
    return -1;
}

int64_t pyc_newline_find(Newline newline, const Str *text, int64_t start, int64_t stop) {
    if (is_universal(newline)) {
        for (int64_t i = start; i < stop; i++) {
            if (at(text, i) == '\n') return i + 1;
            if (at(text, i) == '\r') return i + 1 + (i + 1 < stop && at(text, i + 1) == '\n');
        }
        return -1;
    }
    const Str *mark =
        newline == NEWLINE_CRLF ? str_of(PYC_NAME("\r\n")) : &pyc_characters[newline == NEWLINE_LF ? '\n' : '\r'];
    int64_t found = pyc_text_find(text, mark, start, stop);
    return found < 0 ? -1 : found + mark->length;
}

Value pyc_newline_normalise(Value text) {
    if (text) text = pyc_str_replace(text, PYC_NAME("\r\n"), PYC_NAME("\n"), PYC_NULL);
    return text ? pyc_str_replace(text, PYC_NAME("\r"), PYC_NAME("\n"), PYC_NULL) : PYC_NULL;
}

Value pyc_newline_expand(Newline newline, Value text) {
    return newline <= NEWLINE_LF ? text : pyc_str_replace(text, PYC_NAME("\n"), pyc_newline_name(newline), PYC_NULL);
}

unsigned pyc_newline_kinds(const Str *text) {
    if (pyc_newline_find(NEWLINE_CR, text, 0, text->length) < 0)
        return pyc_newline_find(NEWLINE_LF, text, 0, text->length) < 0 ? 0 : SEEN_LF;
    unsigned seen = 0;
    for (int64_t i = 0; (i = pyc_newline_find(NEWLINE_ANY, text, i, text->length)) >= 0;)
        seen |= at(text, i - 1) == '\r' ? SEEN_CR : i > 1 && at(text, i - 2) == '\r' ? SEEN_CRLF : SEEN_LF;
    return seen;
}

Value pyc_newline_report(unsigned seen) {
    Value names[3];
    int count = 0;
    if (seen & SEEN_CR) names[count++] = pyc_newline_name(NEWLINE_CR);
    if (seen & SEEN_LF) names[count++] = pyc_newline_name(NEWLINE_LF);
    if (seen & SEEN_CRLF) names[count++] = pyc_newline_name(NEWLINE_CRLF);
    return count == 0 ? PYC_NONE : count == 1 ? names[0] : pyc_build_tuple(names, count);
}
