package dev.pyc.typecheck.imports;

import java.util.Set;

/** The one public module that the runtime holds whole, so that no source tells its names. */
public final class SysModule {
    static final String NAME = "sys";

    /** Those without leading underscores. */
    public static final Set<String> NAMES = Set.of("""
            abiflags argv audit base_exec_prefix base_prefix builtin_module_names byteorder displayhook \
            dont_write_bytecode exc_info excepthook exception exec_prefix executable exit flags float_info \
            float_repr_style get_int_max_str_digits getdefaultencoding getfilesystemencodeerrors \
            getfilesystemencoding getprofile getrecursionlimit getsizeof gettrace hash_info hexversion \
            implementation int_info intern maxsize maxunicode meta_path modules orig_argv path path_hooks platform \
            platlibdir prefix pycache_prefix set_int_max_str_digits setrecursionlimit stderr stdin stdout version \
            version_info warnoptions\
            """.split(" "));

    private SysModule() {}
}
