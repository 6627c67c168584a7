/* The hint for a misspelt keyword argument: the nearest name by edit distance, if it is near enough. */
#include <ctype.h>

#include "builtin.h"

enum { CASE_COST = 1, EDIT_COST = 2, LONGEST_NAME = 40 };

static int64_t least(int64_t a, int64_t b) { return a < b ? a : b; }

static int64_t replacement_cost(unsigned char a, unsigned char b) {
    return a == b ? 0 : tolower(a) == tolower(b) ? CASE_COST : EDIT_COST;
}

static int64_t edit_distance(const char *a, int64_t a_size, const char *b, int64_t b_size) {
    int64_t row[LONGEST_NAME + 1];
    for (int64_t j = 0; j <= b_size; j++) row[j] = j * EDIT_COST;
    for (int64_t i = 0; i < a_size; i++) {
        int64_t diagonal = row[0];
        row[0] += EDIT_COST;
        for (int64_t j = 1; j <= b_size; j++) {
            int64_t replaced = diagonal + replacement_cost((unsigned char)a[i], (unsigned char)b[j - 1]);
            diagonal = row[j];
            row[j] = least(replaced, least(row[j], row[j - 1]) + EDIT_COST);
        }
    }
    return row[b_size];
}

Value pyc_closest_name(Value keyword, const Value *candidates, int64_t count) {
    int64_t size, candidate_size, best_distance = INT64_MAX;
    const char *text = pyc_str_utf8(keyword, &size);
    Value best = PYC_NULL;
    for (int64_t i = 0; i < count && size <= LONGEST_NAME; i++) {
        const char *candidate = pyc_str_utf8(candidates[i], &candidate_size);
        if (candidate_size > LONGEST_NAME || *candidate == '*') continue;
        int64_t distance = edit_distance(text, size, candidate, candidate_size);
        int64_t tolerance = (size + candidate_size + 3) * EDIT_COST / 6; /* about a third of the characters */
        if (distance == 0 || distance > tolerance || distance >= best_distance) continue;
        best = candidates[i];
        best_distance = distance;
    }
    return best;
}

Value pyc_keyword_suggestion(Value keyword, const Value *candidates, int64_t count) {
    Value best = pyc_closest_name(keyword, candidates, count);
    return best ? pyc_str_format(". Did you mean '%S'?", best) : PYC_EMPTY_STR;
}
