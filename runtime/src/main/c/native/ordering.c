/* What OrderedDict needs beyond a dict's own methods. */
#include "../containers/dict.h"

static bool check_dict(Value value) {
    return pyc_is_dict(value) || pyc_raise(&pyc_TypeError, "expected a dict, not '%T'", value);
}

static Value move_to_front(Value dict, Value key) {
    return check_dict(dict) ? pyc_dict_move_to_front(dict, key) : PYC_NULL;
}
static Value pop_first(Value dict) { return check_dict(dict) ? pyc_dict_pop_first(dict) : PYC_NULL; }

static const Method functions[] = {
    {"move_to_front(dict, key, /)", move_to_front}, {"pop_first(dict, /)", pop_first}, {0}};

const NativeModule pyc_native_ordering = {.name = "collections", .functions = functions};
