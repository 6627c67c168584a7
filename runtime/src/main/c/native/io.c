/* The classes and functions of the module `io` that are written in C. */
#include "../io/stream.h"

static int populate(Value module) {
    if (pyc_module_add(module, "DEFAULT_BUFFER_SIZE", pyc_small(DEFAULT_BUFFER_SIZE)) < 0 ||
        pyc_module_add(module, "open", pyc_get_attribute(pyc_builtins_module, PYC_NAME("open"))) < 0)
        return -1;
    return pyc_module_add(module, "UnsupportedOperation", (Value)pyc_unsupported_operation());
}

const NativeModule pyc_native_io = {
    .name = "_io",
    .functions = (const Method[]){{0}},
    .types = (Type *const[]){&pyc_io_base_type, &pyc_raw_base_type, &pyc_buffered_base_type, &pyc_text_base_type,
                             &pyc_file_type, &pyc_reader_type, &pyc_writer_type, &pyc_random_type,
                             &pyc_text_stream_type, &pyc_bytes_io_type, &pyc_string_io_type, NULL},
    .populate = populate,
};
