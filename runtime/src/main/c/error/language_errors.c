/* The exceptions of the language itself that carry attributes: a result, an exit code, a name or a place. */
#include "exception.h"

/* Initialises an exception whose fields, from `first_field` on, are keyword-only parameters. `names` ends with NULL. */
static Value init_with_keywords(Value self, Value arguments, Value keywords, const char *class_name, int first_field,
                                const char *const *names) {
    pyc_exception_init(self, arguments, PYC_NULL);
    Value *fields = as_exception(self)->fields + first_field, name, value;
    for (int i = 0; names[i]; i++) fields[i] = PYC_NULL;
    for (int64_t position = 0; keywords && pyc_dict_next(keywords, &position, &name, &value);) {
        int i = 0;
        while (names[i] && strcmp(names[i], pyc_str_utf8(name, NULL)) != 0) i++;
        if (!names[i]) {
            return pyc_raise(&pyc_TypeError, "%s() got an unexpected keyword argument '%S'", class_name, name);
        }
        fields[i] = value;
    }
    return PYC_NONE;
}

static Value first_of(Value tuple) { return pyc_tuple_length(tuple) ? pyc_tuple_items(tuple)[0] : PYC_NULL; }

static Value stop_iteration_init(Value self, Value arguments, Value keywords) {
    as_exception(self)->fields[0] = first_of(arguments);
    return pyc_exception_init(self, arguments, keywords);
}
EXCEPTION_TYPE(StopIteration, Exception, 1, EXCEPTION_INITIALISER(stop_iteration_init),
               .properties = (const Property[]){EXCEPTION_FIELD("value", 0), {0}});

static Value system_exit_init(Value self, Value arguments, Value keywords) {
    as_exception(self)->fields[0] = pyc_tuple_length(arguments) > 1 ? arguments : first_of(arguments);
    return pyc_exception_init(self, arguments, keywords);
}
EXCEPTION_TYPE(SystemExit, BaseException, 1, EXCEPTION_INITIALISER(system_exit_init),
               .properties = (const Property[]){EXCEPTION_FIELD("code", 0), {0}});

static Value attribute_error_init(Value self, Value arguments, Value keywords) {
    return init_with_keywords(self, arguments, keywords, "AttributeError", 0, (const char *[]){"name", "obj", NULL});
}
EXCEPTION_TYPE(AttributeError, Exception, 2, EXCEPTION_INITIALISER(attribute_error_init),
               .properties = (const Property[]){EXCEPTION_FIELD("name", 0), EXCEPTION_FIELD("obj", 1), {0}});

static Value name_error_init(Value self, Value arguments, Value keywords) {
    return init_with_keywords(self, arguments, keywords, "NameError", 0, (const char *[]){"name", NULL});
}
EXCEPTION_TYPE(NameError, Exception, 1, EXCEPTION_INITIALISER(name_error_init),
               .properties = (const Property[]){EXCEPTION_FIELD("name", 0), {0}});
EXCEPTION_TYPE(UnboundLocalError, NameError, 1, EXCEPTION_INITIALISER(name_error_init));

static Value import_error_init(Value self, Value arguments, Value keywords) {
    as_exception(self)->fields[0] = pyc_tuple_length(arguments) == 1 ? first_of(arguments) : PYC_NULL;
    return init_with_keywords(self, arguments, keywords, "ImportError", 1,
                              (const char *[]){"name", "path", "name_from", NULL});
}

static Value import_error_str(Value self) {
    Value message = as_exception(self)->fields[0];
    return message && pyc_is_exact_str(message) ? message : pyc_exception_str(self);
}

EXCEPTION_TYPE(ImportError, Exception, 4, EXCEPTION_INITIALISER(import_error_init), .str = import_error_str,
               .properties = (const Property[]){EXCEPTION_FIELD("msg", 0), EXCEPTION_FIELD("name", 1),
                                                EXCEPTION_FIELD("path", 2), EXCEPTION_FIELD("name_from", 3), {0}});
EXCEPTION_TYPE(ModuleNotFoundError, ImportError, 4, EXCEPTION_INITIALISER(import_error_init));

static Value syntax_error_init(Value self, Value arguments, Value keywords) {
    if (!pyc_exception_init(self, arguments, keywords)) return PYC_NULL;
    Value *fields = as_exception(self)->fields;
    fields[SYNTAX_MESSAGE] = first_of(arguments);
    if (pyc_tuple_length(arguments) != 2) return PYC_NONE;

    Value place = pyc_tuple_from(pyc_tuple_items(arguments)[1]);
    if (!place) return PYC_NULL;
    int64_t count = pyc_tuple_length(place);
    if (count < 4) return pyc_raise(&pyc_TypeError, "function takes at least 4 arguments (%ld given)", count);
    if (count > 6) return pyc_raise(&pyc_TypeError, "function takes at most 6 arguments (%ld given)", count);
    if (count == 5) return pyc_raise(&pyc_TypeError, "end_offset must be provided when end_lineno is provided");
    memcpy(fields + SYNTAX_FILE, pyc_tuple_items(place), (size_t)count * sizeof(Value));
    return PYC_NONE;
}

static Value syntax_error_str(Value self) {
    const Value *fields = as_exception(self)->fields;
    Value message = pyc_or_none(fields[SYNTAX_MESSAGE]), file = pyc_or_none(fields[SYNTAX_FILE]);
    Value line = fields[SYNTAX_LINE];
    if (!pyc_is_str(file)) {
        return pyc_is_small(line) ? pyc_str_format("%S (line %S)", message, line) : pyc_str(message);
    }
    const char *name = pyc_str_utf8(file, NULL), *slash = strrchr(name, '/');
    if (slash) name = slash + 1;
    if (pyc_is_small(line)) return pyc_str_format("%S (%s, line %S)", message, name, line);
    return pyc_str_format("%S (%s)", message, name);
}

EXCEPTION_TYPE(SyntaxError, Exception, 8, EXCEPTION_INITIALISER(syntax_error_init), .str = syntax_error_str,
               .properties = (const Property[]){EXCEPTION_FIELD("msg", 0), EXCEPTION_FIELD("filename", 1),
                                                EXCEPTION_FIELD("lineno", 2), EXCEPTION_FIELD("offset", 3),
                                                EXCEPTION_FIELD("text", 4), EXCEPTION_FIELD("end_lineno", 5),
                                                EXCEPTION_FIELD("end_offset", 6),
                                                EXCEPTION_FIELD("print_file_and_line", 7), {0}});
EXCEPTION_TYPE(IndentationError, SyntaxError, 8, EXCEPTION_INITIALISER(syntax_error_init));
EXCEPTION_TYPE(TabError, IndentationError, 8, EXCEPTION_INITIALISER(syntax_error_init));
